//! Chooses how many work-items run together, and in what arrangement.

use anyhow::{Result, ensure};
use ur_jit_variant::{DEFAULT_SUB_GROUP_SIZE, Variant, Vectors};

use crate::collective::LaneOp;
use crate::cost::Model;
use crate::entry::Walk;
use crate::inputs::{Input, Known, LOCAL_SPACE};
use crate::ir::{Function, Module};
use crate::shape::{Across, Geometry, Shapes};
use crate::target::Target;
use crate::{private, regions};

/// The most private memory that a work-item may have for its lanes to fit in cache.
const MAX_PRIVATE_BYTES: u64 = 256 << 10;

/// Bounds a kernel's instructions times the registers that each takes, and so its compile time.
const COLD_SIZE: usize = 300;
const HOT_SIZE: usize = 2500;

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
                self.fastest()?
            }
        };
        Ok(geometry)
    }

    /// The geometry that should be fastest, where the kernel leaves the choice to us.
    fn fastest(&self) -> Result<Geometry> {
        let usual = Geometry::row(self.target.lanes());
        let collectives: Vec<_> = LaneOp::calls(self.module).map(|(call, _)| call).collect();
        if collectives.iter().any(|call| call.ty().is_float()) {
            // Every variant then adds in the same order.
            return Ok(Geometry::row(DEFAULT_SUB_GROUP_SIZE as usize));
        }
        let (module, target, row_length) =
            (self.module, self.target, self.row_length().unwrap_or(1024));
        let cost = |shapes: &Shapes, geometry: Geometry| {
            Model { module, target, shapes, geometry, row_length, is_hot: self.known.hot }
                .cycles_per_item()
                / self.occupancy(geometry)
        };
        let shapes = Shapes::new(module, self.item, Across::Lanes(usual))?;
        let mut best = (cost(&shapes, usual), usual);
        for geometry in self.candidates(collectives.is_empty()).filter(|&other| other != usual) {
            let cycles = cost(&Shapes::new(module, self.item, Across::Lanes(geometry))?, geometry);
            // The simpler geometries come first, and keep a near tie.
            if cycles < 0.96 * best.0 {
                best = (cycles, geometry);
            }
        }
        ensure!(
            best.0 < 1.1 * cost(&shapes, Geometry::SCALAR),
            "it runs faster one work-item at a time"
        );
        Ok(best.1)
    }

    fn candidates(&self, may_stack_rows: bool) -> impl Iterator<Item = Geometry> {
        let (lanes, size) = (self.target.lanes(), self.item.instructions().count());
        let (budget, most) = if self.known.hot { (HOT_SIZE, 8) } else { (COLD_SIZE, 2) };
        let most = (lanes * (budget / size).clamp(1, most)).min(64);
        let height = self.known.local_size.filter(|_| may_stack_rows).map_or(1, |size| size[1]);
        let row_counts =
            [1, 2, 4, 8, 16].into_iter().filter(move |&rows| height.is_multiple_of(rows as u64));
        let is_narrow = self.row_length().is_some_and(|length| length < lanes as u64);
        let column_counts = (0..=6)
            .map(|power| 1 << power)
            .filter(move |&columns| is_narrow || 2 * columns >= lanes);
        row_counts
            .flat_map(move |rows| {
                column_counts.clone().map(move |columns| Geometry { columns, rows })
            })
            .filter(move |geometry| (lanes / 2..=most).contains(&geometry.lanes()))
    }

    /// The work-items in the rows that chunks run along, or at least in each.
    fn row_length(&self) -> Option<u64> {
        let local = self.known.local_size.map(|size| size[0]);
        match (self.walk, self.known.global_size) {
            (Walk::JoinedRows, Some([width, ..])) => Some(width.min(local.unwrap_or(1).max(256))),
            (Walk::JoinedRows, None) => None,
            _ => local,
        }
    }

    /// The share of the time that goes to work-items, and not to idle lanes or to masking them.
    fn occupancy(&self, geometry: Geometry) -> f64 {
        let usual =
            if self.walk == Walk::JoinedRows { 256 } else { self.target.lanes().max(16) as u64 };
        let (length, columns) = (self.row_length().unwrap_or(usual), geometry.columns as u64);
        let masking = if length.is_multiple_of(columns) { 0 } else { 3 * columns / 2 };
        length as f64 / (length.next_multiple_of(columns) + masking) as f64
    }
}
