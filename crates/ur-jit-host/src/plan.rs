//! Chooses how many work-items run together, and in what arrangement.

use anyhow::{Result, anyhow, ensure};
use ur_jit_variant::{DEFAULT_SUB_GROUP_SIZE, Variant, Vectors};

use crate::collective::LaneOp;
use crate::cost::Model;
use crate::entry::Walk;
use crate::inputs::{Input, Known, LOCAL_SPACE};
use crate::ir::{Block, Function, Module, Value};
use crate::shape::{Across, Geometry, Shape, Shapes};
use crate::target::Target;
use crate::{effort, private, regions, widen};

/// The most private memory that a work-item may have for its lanes to fit in cache.
const MAX_PRIVATE_BYTES: u64 = 256 << 10;

/// Bounds a kernel's instructions times the registers that each takes, and so its compile time.
const COLD_SIZE: usize = 300;
const HOT_SIZE: usize = 2500;
/// An access to scattered addresses has instructions for each lane, with and without a mask.
const SCATTERED_SIZE: usize = 24;

/// How many other geometries are tried, besides one work-item at a time.
const RIVALS: usize = 3;
/// Bounds their weights times the registers that a value takes, and so their compile time.
const RIVALS_WEIGHT: usize = 6000;
/// How many times slower than the best a geometry may seem, and still be tried.
const MISJUDGEMENT: f64 = 3.0;

pub struct Plan {
    /// The error is the reason for running one work-item at a time.
    pub geometry: Result<Geometry>,
    /// Others that may prove faster.
    pub rivals: Vec<Geometry>,
}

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
    let is_local = |parameter: &Value| {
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

fn is_scattered(shapes: &Shapes, instruction: Value) -> bool {
    instruction.accessed().is_some_and(|(address, _)| shapes.of(address) == Shape::Varying)
}

impl Planner<'_> {
    pub fn plan(&self) -> Plan {
        let ranking = match self.ranking() {
            Ok(ranking) => ranking,
            Err(reason) => return Plan { geometry: Err(reason), rivals: Vec::new() },
        };
        let geometry = match ranking[0].1 {
            Geometry::SCALAR => Err(anyhow!("it may run faster one work-item at a time")),
            geometry => Ok(geometry),
        };
        Plan { geometry, rivals: self.rivals(&ranking) }
    }

    /// The possible geometries with their estimated cycles, the best first. The error is the
    /// reason why work-items cannot run together.
    fn ranking(&self) -> Result<Vec<(f64, Geometry)>> {
        let only = |geometry| Ok(vec![(0.0, geometry)]);
        widen::check(self.item)?;
        if let Some(size) = self.known.sub_group_size {
            return only(Geometry::row(size as usize));
        }
        ensure!(self.variant.vectors != Vectors::Off, "the vectoriser is turned off");
        let (module, target) = (self.module, self.target);
        let sizes = private::variables(self.item).into_iter().map(|v| private::size_of(module, v));
        let bytes = sizes.fold(0, u64::saturating_add);
        ensure!(bytes <= MAX_PRIVATE_BYTES, "each work-item has {bytes} bytes of private memory");
        let collectives: Vec<_> = LaneOp::calls(module).map(|(call, _)| call).collect();
        if collectives.iter().any(|call| call.ty().is_float()) {
            // Every variant then adds in the same order.
            return only(Geometry::row(DEFAULT_SUB_GROUP_SIZE as usize));
        }
        if let Some([columns, rows]) = self.variant.chunk {
            return only(Geometry { columns, rows });
        }

        let (usual, row_length) =
            (Geometry::row(target.lanes()), self.row_length().unwrap_or(1024));
        let cost = |shapes: &Shapes, geometry: Geometry| {
            let model =
                Model { module, target, shapes, geometry, row_length, is_hot: self.known.hot };
            (model.cycles_per_item() / self.occupancy(geometry), geometry)
        };
        let shapes = Shapes::new(module, self.item, Across::Lanes(usual))?;
        let mut ranking = vec![cost(&shapes, usual)];
        let size = self.size(&shapes);
        for geometry in
            self.candidates(size, collectives.is_empty()).filter(|&other| other != usual)
        {
            ranking.push(cost(&Shapes::new(module, self.item, Across::Lanes(geometry))?, geometry));
        }
        ranking.push(cost(&shapes, Geometry::SCALAR));
        // The simpler geometries come first, and keep a near tie.
        let best = (1..ranking.len()).fold(0, |best, next| {
            let margin = if ranking[next].1 == Geometry::SCALAR { 1.0 / 1.1 } else { 0.96 };
            if ranking[next].0 < margin * ranking[best].0 { next } else { best }
        });
        ranking.swap(0, best);
        ranking[1..].sort_by(|one, other| one.0.total_cmp(&other.0));
        Ok(ranking)
    }

    /// The estimates know nothing of the data or the caches, and are often wrong by half where
    /// there are branches, barriers or scattered accesses.
    fn is_unsure(&self) -> bool {
        let is_choice =
            |block: Block| block.successors().len() > 1 && block.rare_successor().is_none();
        let scatters = |shapes| self.item.instructions().any(|at| is_scattered(&shapes, at));
        let usual = Across::Lanes(Geometry::row(self.target.lanes()));
        !regions::barriers(self.module).is_empty()
            || self.item.blocks().any(is_choice)
            || Shapes::new(self.module, self.item, usual).is_ok_and(scatters)
    }

    fn rivals(&self, ranking: &[(f64, Geometry)]) -> Vec<Geometry> {
        if !(self.variant.is_specialised && self.known.hot && self.is_unsure()) {
            return Vec::new();
        }
        let size = effort::weight(self.item) as usize;
        let (mut rivals, mut spent) = (Vec::<Geometry>::new(), 0);
        for &(cycles, geometry) in &ranking[1..] {
            let is_new = |other: &Geometry| other.lanes() != geometry.lanes();
            let effort = size * geometry.lanes().div_ceil(self.target.lanes());
            let is_vector = geometry != Geometry::SCALAR;
            if cycles < MISJUDGEMENT * ranking[0].0
                && rivals.iter().all(is_new)
                && (rivals.len() < RIVALS || !is_vector)
                && spent + effort <= RIVALS_WEIGHT
            {
                rivals.push(geometry);
                spent += effort;
            }
        }
        rivals
    }

    /// The instructions that a register of work-items takes.
    fn size(&self, shapes: &Shapes) -> usize {
        let each = |at| if is_scattered(shapes, at) { SCATTERED_SIZE } else { 1 };
        self.item.instructions().map(each).sum()
    }

    fn candidates(&self, size: usize, may_stack_rows: bool) -> impl Iterator<Item = Geometry> {
        let lanes = self.target.lanes();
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
