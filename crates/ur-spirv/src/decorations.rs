//! The decorations that affect translation.

use std::sync::Arc;

use spirv::{BuiltIn, Decoration, FPRoundingMode, FunctionParameterAttribute, LinkageType};

use crate::Result;
use crate::binary::Instruction;

/// The number that `HostAccessINTEL` had before it was registered, which icpx still writes.
const EARLY_HOST_ACCESS: u32 = 6147;

/// No memory is aligned further, so a promise of more counts as this.
const MOST_ALIGNMENT: u32 = 4096;

/// What is said about one id.
#[derive(Clone, Debug, Default)]
pub struct Decorations {
    pub linkage: Option<(Arc<str>, LinkageType)>,
    /// The name of a SYCL device global.
    pub host_name: Option<Arc<str>>,
    pub built_in: Option<BuiltIn>,
    pub spec_id: Option<u32>,
    pub alignment: Option<u32>,
    pub rounding: Option<FPRoundingMode>,
    pub fast_math: u32,
    pub packed: bool,
    pub constant: bool,
    pub volatile: bool,
    pub saturated: bool,
    pub no_contraction: bool,
    pub no_signed_wrap: bool,
    pub no_unsigned_wrap: bool,
    pub by_value: bool,
    pub no_alias: bool,
    pub no_write: bool,
}

pub fn alignment(bytes: u32) -> Result<u32> {
    require!(bytes.is_power_of_two(), "the alignment {bytes} is not a power of two");
    Ok(bytes.min(MOST_ALIGNMENT))
}

impl Decorations {
    /// Reads a decoration and its operands. Those that are only hints are ignored.
    pub fn add(&mut self, mut at: Instruction) -> Result<()> {
        use Decoration::*;
        let decoration = match at.word()? {
            EARLY_HOST_ACCESS => Some(HostAccessINTEL),
            number => Decoration::from_u32(number),
        };
        match decoration {
            Some(LinkageAttributes) => {
                self.linkage = Some((at.string()?.into(), at.named(LinkageType::from_u32)?));
            }
            Some(HostAccessINTEL) => {
                at.word()?;
                self.host_name = Some(at.string()?.into());
            }
            Some(BuiltIn) => self.built_in = Some(at.named(spirv::BuiltIn::from_u32)?),
            Some(SpecId) => self.spec_id = Some(at.word()?),
            Some(Alignment) => self.alignment = Some(alignment(at.word()?)?),
            Some(FPRoundingMode) => {
                self.rounding = Some(at.named(spirv::FPRoundingMode::from_u32)?);
            }
            Some(FPFastMathMode) => self.fast_math = at.word()?,
            Some(CPacked) => self.packed = true,
            Some(Constant) => self.constant = true,
            Some(Volatile) => self.volatile = true,
            Some(SaturatedConversion) => self.saturated = true,
            Some(NoContraction) => self.no_contraction = true,
            Some(NoSignedWrap) => self.no_signed_wrap = true,
            Some(NoUnsignedWrap) => self.no_unsigned_wrap = true,
            Some(Restrict) => self.no_alias = true,
            Some(FuncParamAttr) => match FunctionParameterAttribute::from_u32(at.word()?) {
                Some(FunctionParameterAttribute::ByVal) => self.by_value = true,
                Some(FunctionParameterAttribute::NoAlias) => self.no_alias = true,
                Some(FunctionParameterAttribute::NoWrite) => self.no_write = true,
                _ => {}
            },
            _ => {}
        }
        Ok(())
    }

    /// Adds those of a decoration group.
    pub fn merge(&mut self, group: Self) {
        macro_rules! merge {
            ($($option:ident)*; $($flag:ident)*) => {
                $(self.$option = self.$option.take().or(group.$option);)*
                $(self.$flag |= group.$flag;)*
            };
        }
        merge!(linkage host_name built_in spec_id alignment rounding;
            fast_math packed constant volatile saturated no_contraction no_signed_wrap
            no_unsigned_wrap by_value no_alias no_write);
    }

    pub fn symbol(&self) -> Option<&str> {
        self.linkage.as_ref().map(|(name, _)| &**name)
    }

    pub fn is_import(&self) -> bool {
        matches!(self.linkage, Some((_, LinkageType::Import)))
    }
}
