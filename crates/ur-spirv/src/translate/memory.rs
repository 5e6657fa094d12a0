//! Variables, addresses, loads, stores and copies.

use spirv::{MemoryAccess, MemorySemantics, Op, StorageClass};

use super::{Site, Translator};
use crate::binary::Instruction;
use crate::constant::{Form, sign_extend};
use crate::emit::{Name, PURE, Value};
use crate::types::{BOOL, I8, I32, I64, POINTER, Type, VOID};
use crate::{Result, decorations, limits};

pub struct Variable {
    ty: Type,
    align: u32,
    size: u64,
}

/// How memory is reached.
#[derive(Clone, Copy)]
struct Access {
    align: u32,
    volatile: bool,
}

impl Access {
    fn read(at: &mut Instruction, natural: u32) -> Result<Self> {
        let mask = MemoryAccess::from_bits_retain(at.optional().unwrap_or(0));
        let align = if mask.contains(MemoryAccess::ALIGNED) { at.word()? } else { 0 };
        let ids = mask - MemoryAccess::VOLATILE - MemoryAccess::ALIGNED - MemoryAccess::NONTEMPORAL;
        at.operands = at.operands.get(ids.bits().count_ones() as usize..).unwrap_or_default();
        let align = if align == 0 { natural } else { decorations::alignment(align)? };
        Ok(Self { align, volatile: mask.contains(MemoryAccess::VOLATILE) })
    }

    fn keyword(self) -> &'static str {
        if self.volatile { "volatile " } else { "" }
    }
}

impl<'a> Translator<'a> {
    pub(super) fn allocate(&mut self, ty: Type, align: u32) -> Result<Value> {
        require!(ty != VOID, "a variable cannot be void");
        let (address, layout) = (self.b.register(POINTER), self.types.layout(ty));
        self.variables
            .insert(address.name, Variable { ty, align: align.max(layout.align), size: 0 });
        self.reserve(address, layout.size)?;
        Ok(address)
    }

    /// Makes a variable at least this large. Clang gives some the type of their first member.
    fn reserve(&mut self, address: Value, size: u64) -> Result<()> {
        if let Some(variable) =
            self.variables.get_mut(&address.name).filter(|variable| variable.size < size)
        {
            let growth = size - std::mem::replace(&mut variable.size, size);
            self.private_bytes =
                limits::PRIVATE_BYTES.check(self.private_bytes.saturating_add(growth))?;
        }
        Ok(())
    }

    pub(super) fn start_lifetime(&mut self, mut at: Instruction) -> Result<()> {
        let address = self.exact(&mut at, POINTER)?;
        // Compilers write -1 for a size that they do not know.
        self.reserve(address, (at.word()? as i32).max(0) as u64)
    }

    pub(super) fn define_variables(&self) -> String {
        let define = |(&name, &Variable { ty, align, size }): (&Name, &Variable)| {
            let ty =
                if size == self.types.size(ty) { ty.to_string() } else { format!("[{size} x i8]") };
            format!(" {} = alloca {ty}, align {align}\n", Value { ty: POINTER, name })
        };
        self.variables.iter().map(define).collect()
    }

    pub(super) fn variable(&mut self, mut site: Site<'a>) -> Result<Value> {
        let storage = site.at.named(StorageClass::from_u32)?;
        require!(storage == StorageClass::Function, "a function cannot hold {storage:?} variables");
        let ty = self.unit.pointee(site.type_id)?;
        let address = self.allocate(ty, site.decorations.alignment.unwrap_or(1))?;
        if !site.at.operands.is_empty() {
            let size = self.types.size(self.unit.ty(self.next_type(site.at)?)?);
            require!(size <= self.types.size(ty), "its initial value is larger than the variable");
            self.store_at(address, site.at)?;
        }
        Ok(address)
    }

    pub(super) fn load(&mut self, mut site: Site<'a>) -> Result<Value> {
        let (address, ty) = (self.exact(&mut site.at, POINTER)?, site.ty);
        require!(ty != VOID, "it loads void");
        let access = Access::read(&mut site.at, self.types.layout(ty).align)?;
        Ok(emit!(self.b, ty, "load {}{ty}, {address:#}, align {}", access.keyword(), access.align))
    }

    pub(super) fn store(&mut self, mut at: Instruction) -> Result<()> {
        let address = self.exact(&mut at, POINTER)?;
        self.store_at(address, at)
    }

    fn store_at(&mut self, address: Value, mut at: Instruction) -> Result<()> {
        let ty = self.unit.ty(self.next_type(at)?)?;
        let (id, layout) = (at.word()?, self.types.layout(ty));
        let access = Access::read(&mut at, layout.align)?;
        let form = self.unit.constant(id).ok().filter(|_| ty.is_aggregate()).map(|c| &c.form);
        if let Some(Form::Zero) = form {
            let size = I64.constant(layout.size.into());
            let values = [address, I8.zero(), size, BOOL.constant(access.volatile.into())];
            self.b.call(VOID, "llvm.memset.p0.i64", &values, "");
        } else if !matches!(form, Some(Form::Undefined)) {
            let value = self.value(id)?;
            emit!(
                self.b,
                VOID,
                "store {}{value:#}, {address:#}, align {}",
                access.keyword(),
                access.align
            );
        }
        Ok(())
    }

    pub(super) fn copy_memory(&mut self, mut at: Instruction) -> Result<()> {
        let ((to, ty), (from, _)) = (self.pointer(&mut at)?, self.pointer(&mut at)?);
        let layout = self.types.layout(ty);
        let (size, natural) = match at.op {
            Op::CopyMemory => (I64.constant(layout.size.into()), layout.align),
            _ => (self.unsigned(&mut at, I64)?, 1),
        };
        self.reserve(to, size.known().unwrap_or(0) as u64)?;
        let target = Access::read(&mut at, natural)?;
        let source = if at.operands.is_empty() { target } else { Access::read(&mut at, natural)? };
        self.b.copy(
            (to, target.align),
            (from, source.align),
            size,
            target.volatile || source.volatile,
        );
        Ok(())
    }

    pub(super) fn access_chain(&mut self, Site { mut at, .. }: Site<'a>) -> Result<Value> {
        let (mut address, mut ty) = self.pointer(&mut at)?;
        let in_bounds = matches!(at.op, Op::InBoundsAccessChain | Op::InBoundsPtrAccessChain);
        let mut stride =
            matches!(at.op, Op::PtrAccessChain | Op::InBoundsPtrAccessChain).then_some(ty);
        while !at.operands.is_empty() {
            let index = self.integer(&mut at)?;
            let known = index.known().map(|bits| sign_extend(bits, index.ty.bits()));
            (ty, address) = match (stride.take().or(self.types.element(ty)), known) {
                (Some(element), _) => {
                    (element, self.b.element(address, self.types.size(element), index, in_bounds))
                }
                (None, Some(member)) => {
                    let (member, offset) = self.types.member(ty, member as u64)?;
                    (member, self.b.element(address, 1, I64.constant(offset.into()), in_bounds))
                }
                (None, None) => return Err(invalid!("only a constant can index {ty}")),
            };
        }
        Ok(address)
    }

    pub(super) fn pointer_query(&mut self, Site { mut at, ty, .. }: Site<'a>) -> Result<Value> {
        let (address, pointee) = self.pointer(&mut at)?;
        let size = I64.constant(self.types.size(pointee).into());
        let number = match at.op {
            Op::GenericCastToPtrExplicit => {
                return match at.named(StorageClass::from_u32)? {
                    StorageClass::CrossWorkgroup => Ok(self.cast_to("global", address)),
                    StorageClass::Workgroup => Ok(self.cast_to("local", address)),
                    StorageClass::Function => Ok(self.cast_to("private", address)),
                    other => Err(invalid!("it cannot cast to {other:?}")),
                };
            }
            Op::GenericPtrMemSemantics => {
                let memories =
                    [MemorySemantics::WORKGROUP_MEMORY, MemorySemantics::CROSS_WORKGROUP_MEMORY];
                self.if_local(address, memories.map(|memory| memory.bits().into()))
            }
            Op::PtrDiff => {
                let other = self.exact(&mut at, POINTER)?;
                let [x, y] = [address, other].map(|pointer| self.b.bitcast(pointer, I64));
                let bytes = self.b.binary("sub", x, y);
                self.b.binary("sdiv", bytes, size)
            }
            _ => size,
        };
        require!(ty.is_int(), "its result must be an integer");
        Ok(self.b.resize(number, ty.element(), true))
    }

    /// The pointer if it lies in that space, and otherwise null.
    pub(super) fn cast_to(&mut self, space: &str, address: Value) -> Value {
        let is_there = self.b.call(BOOL, &format!("ur.is_{space}"), &[address], PURE);
        self.b.select(is_there, address, POINTER.zero())
    }

    /// The first number if the pointer lies in local memory, and otherwise the second.
    pub(super) fn if_local(&mut self, address: Value, numbers: [u128; 2]) -> Value {
        let local = self.cast_to("local", address);
        let [yes, no] = numbers.map(|number| I32.constant(number as i128));
        self.b.choose((local, "ne", POINTER.zero()), yes, no)
    }

    /// The work-items share the copy out, and `OpGroupWaitEvents` is a barrier.
    pub(super) fn async_copy(&mut self, Site { mut at, .. }: Site<'a>) -> Result<Value> {
        at.word()?;
        let (storage, _) = self.unit.pointer(self.next_type(at)?)?;
        let ((to, ty), (from, _)) = (self.pointer(&mut at)?, self.pointer(&mut at)?);
        let (count, stride) = (self.unsigned(&mut at, I64)?, self.unsigned(&mut at, I64)?);
        let event = self.exact(&mut at, POINTER)?;
        let size = I64.constant(self.types.size(ty).into());
        let strided = self.b.binary("mul", size, stride);
        let steps =
            if storage == StorageClass::Workgroup { [size, strided] } else { [strided, size] };
        let first = self.local_linear_id();
        let [x, y, z] = [0, 1, 2].map(|dimension| self.b.index("local_size", dimension));
        let plane = self.b.binary("mul", x, y);
        let items = self.b.binary("mul", plane, z);
        self.b.declarations.insert(COPY_ELEMENTS.into());
        self.b.declarations.insert(crate::emit::MEMCPY.into());
        let values =
            crate::emit::arguments(&[to, from, steps[0], steps[1], size, first, count, items]);
        emit!(self.b, VOID, "call void @copy_elements({values})");
        Ok(event)
    }

    /// The address of each lane of a block read or write: the sub-group's lanes come first.
    fn block_addresses(&mut self, base: Value, ty: Type) -> Result<(Vec<Value>, u32)> {
        require!(ty.is_standard(), "it cannot move {ty}");
        let (lane, step) = (self.b.sub_group("lane"), self.b.sub_group("max_size"));
        let size = self.types.size(ty.element());
        let mut addresses = vec![self.b.element(base, size, lane, true)];
        for index in 1..usize::from(ty.lanes) {
            addresses.push(self.b.element(addresses[index - 1], size, step, true));
        }
        Ok((addresses, size as u32))
    }

    pub(super) fn block_read(&mut self, Site { mut at, ty, .. }: Site<'a>) -> Result<Value> {
        let base = self.exact(&mut at, POINTER)?;
        let (addresses, align) = self.block_addresses(base, ty)?;
        let lanes: Vec<_> =
            addresses.iter().map(|&at| self.b.load(ty.element(), at, align)).collect();
        Ok(self.b.vector(&lanes))
    }

    pub(super) fn block_write(&mut self, mut at: Instruction) -> Result<()> {
        let (base, value) = (self.exact(&mut at, POINTER)?, self.any(&mut at)?);
        let (addresses, align) = self.block_addresses(base, value.ty)?;
        for (lane, address) in self.b.lanes(value).into_iter().zip(addresses) {
            self.b.store(lane, address, align);
        }
        Ok(())
    }
}

const COPY_ELEMENTS: &str = "\
define internal void @copy_elements(ptr %to, ptr %from, i64 %to_step, i64 %from_step, i64 %size, \
i64 %first, i64 %count, i64 %items) alwaysinline nounwind {
start:
 br label %test
test:
 %index = phi i64 [%first, %start], [%next, %copy]
 %more = icmp ult i64 %index, %count
 br i1 %more, label %copy, label %done
copy:
 %to_offset = mul i64 %index, %to_step
 %from_offset = mul i64 %index, %from_step
 %target = getelementptr i8, ptr %to, i64 %to_offset
 %source = getelementptr i8, ptr %from, i64 %from_offset
 call void @llvm.memcpy.p0.p0.i64(ptr %target, ptr %source, i64 %size, i1 false)
 %next = add i64 %index, %items
 br label %test
done:
 ret void
}
";
