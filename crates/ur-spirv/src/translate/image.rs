use super::{Site, Translator};
use crate::Result;
use crate::binary::Instruction;
use crate::emit::Value;

impl<'a> Translator<'a> {
    pub(super) fn image(&mut self, _: Site<'a>) -> Result<Value> {
        Err(unsupported!("images are not supported"))
    }

    pub(super) fn image_write(&mut self, _: Instruction) -> Result<()> {
        Err(unsupported!("images are not supported"))
    }
}
