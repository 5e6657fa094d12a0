//! Chooses how many work-items run together, and in what arrangement.

use anyhow::{Result, ensure};
use ur_jit_variant::{Variant, Vectors};

use crate::collective::LaneOp;
use crate::entry::Walk;
use crate::inputs::{Input, Known, LOCAL_SPACE};
use crate::ir::{Function, Module};
use crate::shape::{Across, Geometry, Shapes};
use crate::target::Target;
use crate::{private, regions, widen};

/// The most private memory that a work-item may have for its lanes to fit in cache.
const MAX_PRIVATE_BYTES: u64 = 256 << 10;

pub struct Planner<'a> {
    pub module: Module,
    pub item: Function,
    pub known: &'a Known,
    pub target: &'a Target,
    pub variant: &'a Variant,
    pub walk: Walk,
}

/// Joins rows if the kernel cannot tell where one group ends and the next begins.
pub fn walk(module: Module, item: Function, known: &Known) -> Walk {
    let is_local = |parameter: &crate::ir::Value| {
        parameter.ty().is_pointer() && parameter.ty().address_space() == LOCAL_SPACE
    };
    let sees_groups = [Input::LocalId(0), Input::GroupId(0), Input::LocalMemory]
        .iter()
        .any(|input| input.is_used(module))
        || known.sub_group_size.is_some()
        || !regions::barriers(module).is_empty()
        || item.parameters().iter().any(is_local);
    if sees_groups { Walk::Rows } else { Walk::JoinedRows }
}

impl Planner<'_> {
    /// The error is the reason for running one work-item at a time.
    pub fn geometry(&self) -> Result<Geometry> {
        let geometry = match self.known.sub_group_size {
            Some(size) => Geometry::row(size as usize),
            None => {
                ensure!(self.variant.vectors != Vectors::Off, "the vectoriser is turned off");
                let sizes = private::variables(self.item)
                    .into_iter()
                    .map(|v| private::size_of(self.module, v));
                let bytes = sizes.fold(0, u64::saturating_add);
                ensure!(
                    bytes <= MAX_PRIVATE_BYTES,
                    "each work-item has {bytes} bytes of private memory"
                );
                self.free_geometry()
            }
        };
        Ok(geometry)
    }

    fn free_geometry(&self) -> Geometry {
        Geometry::row(self.target.lanes())
    }
}
