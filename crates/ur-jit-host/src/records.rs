//! Joins a work-item's accesses to neighbouring elements, where its neighbours' lie elsewhere.
//! The vectoriser then moves whole records and transposes them, instead of gathering each field.

use std::collections::HashSet;

use crate::address::Address;
use crate::ir::{Builder, Function, Module, Opcode::*, Type, Unroll, Value};
use crate::loops::Loop;
use crate::shape::{Shape, Shapes};

/// The most elements in a record.
pub const LENGTH: usize = 4;

/// How far apart, in instructions, the accesses to one record may be.
const REACH: usize = 64;

struct Field {
    address: Address,
    ty: Type,
}

/// A load or store of a scalar whose lanes are not next to each other.
fn field(module: Module, shapes: &Shapes, access: Value) -> Option<Field> {
    let (pointer, ty) = access.accessed().filter(|_| access.is_plain_access())?;
    let is_word = ty.is_scalar() && matches!(ty.bits(), 8 | 16 | 32 | 64) && !ty.is_pointer();
    let size = u64::from(ty.bits() / 8);
    let is_apart = shapes.of(pointer).stride().is_none_or(|stride| stride.x.unsigned_abs() > size);
    (is_word && is_apart).then(|| Field { address: Address::of(module, pointer), ty })
}

/// Marks the innermost loops in which each work-item reads along a row of its own, to be unrolled
/// by the length of a record. Says whether there are any.
pub fn mark_row_loops(module: Module, shapes: &Shapes) -> bool {
    let reads_along_row = |each: &Loop| {
        let mut loads = each.body().filter(|at| at.is(LLVMLoad));
        loads.any(|at| field(module, shapes, at).is_some() && each.walks(module, at))
    };
    let loops = Loop::all(shapes).filter(|each| {
        each.blocks.len() == 1 && !shapes.diverges(each.blocks[0]) && reads_along_row(each)
    });
    let mark = |each: Loop| {
        if each.turns(module).is_some_and(|turns| !turns.is_multiple_of(LENGTH as u64)) {
            hide_end(module, &each);
        }
        Builder::detached(module).unroll(each.latch, Unroll::By(LENGTH));
    };
    loops.map(mark).count() > 0
}

/// LLVM leaves a loop of known length from the middle of a record, but finishes any other in a
/// second loop. It sees through this load again once it has unrolled.
fn hide_end(module: Module, each: &Loop) {
    let Some(test) = each.latch.block().condition() else { return };
    let Some(end) = test.operand(1).as_int() else { return };
    let stored = module.add_bytes(&i128::from(end).to_le_bytes(), 16);
    let b = Builder::at_top(module, each.blocks[0].function());
    test.set_operand(1, b.load(test.operand(1).ty(), stored));
}

/// Moves each short vector of small elements as one integer, which shifts then take apart.
pub fn pack(module: Module, item: Function) {
    for access in item.instructions().collect::<Vec<_>>() {
        let Some((pointer, ty)) = access.accessed().filter(|_| access.is_plain_access()) else {
            continue;
        };
        let is_small = ty.is_vector() && matches!(ty.bits(), 8 | 16);
        let Some(bits @ (16 | 32 | 64)) = is_small.then(|| ty.bits() * ty.length() as u32) else {
            continue;
        };
        let (b, word, part) =
            (Builder::before(module, access), module.int(bits), module.int(ty.bits()));
        let shifts = (0..bits).step_by(ty.bits() as usize).map(|shift| word.int(shift.into()));
        if access.is(LLVMLoad) {
            let whole = b.load(word, pointer).aligned(access.alignment());
            let element = |shift| {
                b.bitcast(
                    b.resize(b.binary(LLVMLShr, whole, shift), ty.bits(), false),
                    ty.member(0),
                )
            };
            access.replace(b.assemble(ty, &mut shifts.map(element)));
        } else {
            // An element that was never set must not spoil the others.
            let join = |whole, (element, shift)| {
                let wide = b.resize(b.bitcast(b.freeze(element), part), bits, false);
                b.or(whole, b.binary(LLVMShl, wide, shift))
            };
            let whole = b.leaves(access.operand(0)).into_iter().zip(shifts).fold(word.zero(), join);
            b.store(whole, pointer).aligned(access.alignment());
            access.erase();
        }
    }
}

pub fn join(module: Module, shapes: &Shapes) {
    let (mut records, mut taken) = (Vec::new(), HashSet::new());
    for (_, block) in shapes.flow.blocks() {
        let body: Vec<Value> = block.body().collect();
        for start in 0..body.len() {
            if let Some(fields) = record(module, shapes, &body[start..], &taken) {
                taken.extend(fields.iter().copied());
                records.push(fields);
            }
        }
    }
    for fields in records {
        let (pointer, ty) = fields[0].accessed().expect("a field is an access");
        let (whole, alignment) = (ty.vector(fields.len()), fields[0].alignment());
        if fields[0].is(LLVMLoad) {
            let b = Builder::before(module, fields[0]);
            let record = b.load(whole, pointer).aligned(alignment);
            fields.iter().zip(b.leaves(record)).for_each(|(load, value)| load.replace(value));
        } else {
            let b = Builder::before(module, fields[fields.len() - 1]);
            let record = b.assemble(whole, &mut fields.iter().map(|store| store.operand(0)));
            b.store(record, pointer).aligned(alignment);
            fields.into_iter().for_each(Value::erase);
        }
    }
}

/// The accesses that go on from the first through memory, with nothing between to keep them apart.
fn record(
    module: Module,
    shapes: &Shapes,
    code: &[Value],
    taken: &HashSet<Value>,
) -> Option<Vec<Value>> {
    let (&first, later) = code.split_first().filter(|(first, _)| !taken.contains(first))?;
    let Field { mut address, ty, .. } = field(module, shapes, first)?;
    let size = i64::from(ty.bits() / 8);
    let length = match shapes.of(first.accessed()?.0) {
        Shape::Affine { stride, .. } if stride.x == 2 * size || stride.x == 3 * size => {
            stride.x / size
        }
        _ if size < 4 => 4 / size,
        _ => 16 / size,
    };
    let mut fields = vec![first];
    address.offset += size;
    for &at in later.iter().take(REACH) {
        let is_next =
            |next: Field| !taken.contains(&at) && next.ty == ty && next.address == address;
        if at.opcode() == first.opcode() && field(module, shapes, at).is_some_and(is_next) {
            fields.push(at);
            address.offset += size;
            if fields.len() as i64 == length {
                return Some(fields);
            }
        } else if at.touches_memory()
            && !(first.is(LLVMLoad) && at.is(LLVMLoad) && at.is_plain_access())
        {
            return None;
        }
    }
    None
}
