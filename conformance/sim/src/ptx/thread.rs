//! Executes the instructions of one thread.

use std::sync::atomic::{AtomicU16, AtomicU32, AtomicU64, Ordering::SeqCst, fence};

use super::program::*;
use super::{Fault, GlobalMemory, Launch, stdio};

/// Instructions that a thread runs before the others get a turn, so that spin locks progress.
const TIME_SLICE: usize = 4096;
const STACK_LIMIT: usize = 512 << 10;
const CALL_DEPTH_LIMIT: usize = 1024;
const FRAME_ALIGNMENT: usize = 128;

/// What the threads of one block have in common.
pub struct Surroundings<'a, 'm> {
    pub launch: &'a Launch,
    pub block: [u32; 3],
    pub shared: &'m mut [u8],
    pub global: &'m mut dyn GlobalMemory,
}

#[derive(Clone, Copy)]
pub enum State<'a> {
    Running,
    Waiting { meeting: &'a Meeting, members: Option<u32>, inputs: [u64; 4] },
    Exited,
}

#[derive(Clone, Copy)]
struct Frame<'a> {
    function: &'a Function,
    position: usize,
    first_register: usize,
    start: usize,
    /// Where in the stack the caller wants the result.
    result: Option<usize>,
}

pub struct Thread<'a> {
    pub state: State<'a>,
    pub id: [u32; 3],
    index: usize,
    carry: bool,
    frame: Frame<'a>,
    callers: Vec<Frame<'a>>,
    registers: Vec<u64>,
    stack: Vec<u8>,
}

impl<'a> Thread<'a> {
    pub fn new(launch: &'a Launch, index: usize) -> Self {
        let function = &launch.program.functions[launch.kernel.function];
        Self {
            state: State::Exited,
            id: super::block::coordinates(index as u64, launch.block),
            index,
            carry: false,
            frame: Frame { function, position: 0, first_register: 0, start: 0, result: None },
            callers: Vec::new(),
            registers: vec![0; function.registers],
            stack: vec![0; function.frame_size],
        }
    }

    /// Readies the thread for another block.
    pub fn restart(&mut self, launch: &Launch) {
        self.frame = self.callers.first().copied().unwrap_or(self.frame);
        self.callers.clear();
        self.frame.position = 0;
        self.stack[..launch.arguments.len()].copy_from_slice(&launch.arguments);
        self.state = State::Running;
    }

    pub fn position(&self) -> usize {
        self.frame.position
    }

    pub fn write(&mut self, destination: Destination, value: u64) {
        if let Some(register) = destination {
            self.registers[self.frame.first_register + register] = value;
        }
    }

    #[inline]
    fn read(&self, value: Value, around: &Surroundings) -> u64 {
        match value {
            Value::Register(register) => self.registers[self.frame.first_register + register],
            Value::NotRegister(register) => !self.registers[self.frame.first_register + register],
            Value::Constant(constant) => constant,
            Value::Frame(offset) => (self.frame.start + offset) as u64,
            Value::Shared(variable) => around.launch.kernel.shared_offsets[variable] as u64,
            Value::Special(special) => self.special(special, around),
        }
    }

    fn special(&self, special: Special, around: &Surroundings) -> u64 {
        let lane = self.index as u32 % 32;
        u64::from(match special {
            Special::ThreadId(axis) => self.id[axis],
            Special::BlockSize(axis) => around.launch.block[axis],
            Special::BlockId(axis) => around.block[axis],
            Special::GridSize(axis) => around.launch.grid[axis],
            Special::Lane => lane,
            Special::Warp => self.index as u32 / 32,
            Special::LaneMask(included) => {
                let masks = [(1 << lane) - 1, 1 << lane, u32::MAX << lane << 1];
                masks.iter().zip(included).map(|(mask, include)| mask * u32::from(include)).sum()
            }
            Special::DynamicSharedSize => around.launch.dynamic_shared_size as u32,
            Special::Clock => return crate::clock::nanoseconds(),
        })
    }

    #[inline]
    fn read_all(&self, values: &[Value], around: &Surroundings) -> [u64; 4] {
        let mut inputs = [0; 4];
        for (input, &value) in inputs.iter_mut().zip(values) {
            *input = self.read(value, around);
        }
        inputs
    }

    /// The host location of a naturally aligned access at a generic address.
    pub fn locate(
        &mut self,
        address: u64,
        size: usize,
        around: &mut Surroundings,
    ) -> Result<*mut u8, Fault> {
        if !address.is_multiple_of(size as u64) {
            return Err(Fault::MisalignedAddress(address));
        }
        let offset = (address & !WINDOW_MASK) as usize;
        match address & WINDOW_MASK {
            SHARED_WINDOW => around.shared.get_mut(offset..offset + size).map(<[u8]>::as_mut_ptr),
            LOCAL_WINDOW => self.stack.get_mut(offset..offset + size).map(<[u8]>::as_mut_ptr),
            _ => around.global.resolve(address, size),
        }
        .ok_or(Fault::IllegalAddress(address))
    }

    fn address(&self, address: &Address, around: &Surroundings) -> u64 {
        self.read(address.base, around).wrapping_add(address.offset)
    }

    /// Runs until the thread exits, has to wait, or has used its time slice.
    pub fn run(&mut self, around: &mut Surroundings<'a, '_>) -> Result<(), Fault> {
        for _ in 0..TIME_SLICE {
            if !matches!(self.state, State::Running) {
                break;
            }
            let instruction = &self.frame.function.body[self.frame.position];
            self.frame.position += 1;
            if instruction.guard.is_none_or(|guard| self.read(guard, around) & 1 == 1) {
                self.execute(&instruction.action, around)?;
            }
        }
        Ok(())
    }

    #[inline]
    fn execute(
        &mut self,
        action: &'a Action,
        around: &mut Surroundings<'a, '_>,
    ) -> Result<(), Fault> {
        match action {
            Action::Compute { operation, result, sources } => {
                self.write(*result, operation(self.read_all(sources, around)));
            }
            &Action::Carry { bits, subtracts, takes, sets, result, ref sources } => {
                let mask = u64::MAX >> (64 - bits);
                let [a, b, ..] =
                    self.read_all(sources, around).map(|value| i128::from(value & mask));
                let b = b + i128::from(takes && self.carry);
                let exact = if subtracts { a - b } else { a + b };
                self.carry = if sets { exact >> bits != 0 } else { self.carry };
                self.write(result, exact as u64 & mask);
            }
            Action::Unpack { bits, results, source } => {
                let whole = self.read(*source, around);
                for (part, &result) in (0..).zip(results) {
                    self.write(result, whole >> (part * bits));
                }
            }
            Action::Load { ty, results, address } => {
                let address = self.address(address, around);
                let place = self.locate(address, ty.size() * results.len(), around)?;
                for (index, &result) in results.iter().enumerate() {
                    // SAFETY: `locate` checked the whole vector.
                    let value = unsafe { load(place.add(index * ty.size()), ty.size()) };
                    self.write(result, ty.integer(value) as u64);
                }
            }
            Action::Store { ty, sources, address } => {
                let address = self.address(address, around);
                let place = self.locate(address, ty.size() * sources.len(), around)?;
                for (index, &source) in sources.iter().enumerate() {
                    let value = self.read(source, around);
                    // SAFETY: `locate` checked the whole vector.
                    unsafe { store(place.add(index * ty.size()), ty.size(), value) };
                }
            }
            Action::Atomic { ty, operation, result, address, sources } => {
                let [a, b, ..] = self.read_all(sources, around);
                let place = self.locate(self.address(address, around), ty.size(), around)?;
                // SAFETY: `locate` checked the bounds and the alignment.
                let old = unsafe { update(place, ty.size(), |old| operation([old, a, b, 0])) }?;
                self.write(*result, ty.integer(old) as u64);
            }
            Action::Branch { index, labels } => {
                let label = labels.get(self.read(*index, around) as u32 as usize);
                let label = label.ok_or(Fault::Aborted("a branch index is out of range"))?;
                self.frame.position = self.frame.function.labels[*label];
            }
            Action::Call { callee, arguments, result } => {
                let index = self.read(*callee, around).wrapping_sub(FUNCTION_WINDOW) as usize;
                let callee = around.launch.program.functions.get(index);
                self.call(
                    callee.ok_or(Fault::Aborted("a call to no function"))?,
                    arguments,
                    *result,
                )?;
                if self.frame.function.body.is_empty() {
                    self.call_provided(around)?;
                }
            }
            Action::Meet(meeting) => {
                let members = meeting.members.map(|mask| self.read(mask, around) as u32);
                let inputs = self.read_all(&meeting.sources, around);
                self.state = State::Waiting { meeting, members, inputs };
            }
            Action::Fence | Action::AwaitPredecessor => fence(SeqCst),
            Action::Return => self.return_to_caller(),
            Action::Exit => self.state = State::Exited,
            Action::Trap => return Err(Fault::Aborted("the kernel trapped")),
        }
        Ok(())
    }

    fn call(
        &mut self,
        function: &'a Function,
        arguments: &[usize],
        result: Option<usize>,
    ) -> Result<(), Fault> {
        let caller = self.frame;
        let start = (caller.start + caller.function.frame_size).next_multiple_of(FRAME_ALIGNMENT);
        if start + function.frame_size > STACK_LIMIT || self.callers.len() >= CALL_DEPTH_LIMIT {
            return Err(Fault::Aborted("a thread's stack overflowed"));
        }
        let first_register = caller.first_register + caller.function.registers;
        self.registers.resize(first_register + function.registers, 0);
        self.stack.resize(start + function.frame_size, 0);
        for (argument, parameter) in arguments.iter().zip(&function.parameters) {
            let from = caller.start + argument;
            self.stack.copy_within(from..from + parameter.len(), start + parameter.start);
        }
        let result = result.map(|offset| caller.start + offset);
        self.callers.push(caller);
        self.frame = Frame { function, position: 0, first_register, start, result };
        Ok(())
    }

    /// Runs the current function, which the driver provides, and returns from it.
    fn call_provided(&mut self, around: &mut Surroundings) -> Result<(), Fault> {
        let Frame { function, start, .. } = self.frame;
        let mut arguments = [0; 4];
        for (argument, parameter) in arguments.iter_mut().zip(&function.parameters) {
            let bytes = &self.stack[start..][parameter.clone()];
            *argument = bytes.iter().rev().fold(0, |value, &byte| value << 8 | u64::from(byte));
        }
        stdio::call(&function.name, arguments, self, around)?;
        self.stack[start..][function.result.clone()].fill(0);
        self.return_to_caller();
        Ok(())
    }

    fn return_to_caller(&mut self) {
        let Frame { function, start, result, .. } = self.frame;
        if let Some(result) = result {
            self.stack
                .copy_within(start + function.result.start..start + function.result.end, result);
        }
        match self.callers.pop() {
            Some(caller) => self.frame = caller,
            None => self.state = State::Exited,
        }
    }
}

/// # Safety
/// `place` is readable for `size` bytes, which is 1, 2, 4 or 8, and aligned to it.
pub unsafe fn load(place: *mut u8, size: usize) -> u64 {
    // SAFETY: the caller's promise.
    unsafe {
        match size {
            1 => place.read_volatile().into(),
            2 => place.cast::<u16>().read_volatile().into(),
            4 => place.cast::<u32>().read_volatile().into(),
            _ => place.cast::<u64>().read_volatile(),
        }
    }
}

/// # Safety
/// As for [`load`], and `place` is writable.
unsafe fn store(place: *mut u8, size: usize, value: u64) {
    // SAFETY: the caller's promise.
    unsafe {
        match size {
            1 => place.write_volatile(value as u8),
            2 => place.cast::<u16>().write_volatile(value as u16),
            4 => place.cast::<u32>().write_volatile(value as u32),
            _ => place.cast::<u64>().write_volatile(value),
        }
    }
}

/// Applies `change` atomically and returns the old value.
///
/// # Safety
/// As for [`store`].
unsafe fn update(place: *mut u8, size: usize, change: impl Fn(u64) -> u64) -> Result<u64, Fault> {
    macro_rules! update_as {
        ($atomic:ty) => {{
            // SAFETY: the caller's promise.
            let atomic = unsafe { <$atomic>::from_ptr(place.cast()) };
            Ok(atomic.update(SeqCst, SeqCst, |old| change(old.into()) as _).into())
        }};
    }
    match size {
        2 => update_as!(AtomicU16),
        4 => update_as!(AtomicU32),
        8 => update_as!(AtomicU64),
        _ => Err(Fault::Aborted("an atomic operation on one byte")),
    }
}
