//! Keeps masks as wide as the values that they choose among, on processors without mask
//! registers. LLVM would pack and unpack a vector of bits at every block boundary.

use std::collections::HashMap;

use crate::ir::{Builder, Function, IntTest, Module, Opcode::*, Value};

struct Stretcher {
    module: Module,
    /// The width of each lane.
    bits: u32,
    register_lanes: usize,
    stretched: HashMap<Value, Value>,
    /// Phis whose stretched forms still lack their operands.
    unfinished: Vec<Value>,
}

pub fn stretch(module: Module, function: Function, vector_bits: usize) {
    let instructions: Vec<Value> = function.instructions().collect();
    let compared_bits = |bits: u32| {
        let is_test = |at: &&Value| is_mask(**at) && (at.is(LLVMFCmp) || at.is(LLVMICmp));
        let is_choice = |at: &&Value| at.is(LLVMSelect) && is_mask(at.operand(0));
        let sites = instructions.iter().filter(|at| is_test(at) || is_choice(at));
        // Comparisons of ids are mostly off the usual path.
        let weight = |at: &Value| if at.is(LLVMICmp) { 1 } else { 3 };
        sites.filter(|at| at.operand(1).ty().bits() == bits).map(weight).sum::<u32>()
    };
    let bits = if compared_bits(64) > compared_bits(32) { 64 } else { 32 };
    let register_lanes = vector_bits / bits as usize;
    let mut stretcher = Stretcher {
        module,
        bits,
        register_lanes,
        stretched: HashMap::new(),
        unfinished: Vec::new(),
    };
    for user in instructions.into_iter().filter(|&at| !is_logic(at)) {
        if stretcher.test_by_halves(user).is_some() {
            continue;
        }
        for (index, mask) in user.operands().enumerate() {
            if is_mask(mask) && !is_fresh(mask, user) {
                let wide = stretcher.wide(mask);
                user.set_operand(index, signs(&Builder::before(module, user), wide));
            }
        }
    }
    while let Some(phi) = stretcher.unfinished.pop() {
        for (value, from) in phi.incoming() {
            let wide = stretcher.wide(value);
            stretcher.stretched[&phi].add_incoming(wide, from);
        }
    }
}

fn is_mask(value: Value) -> bool {
    let ty = value.ty();
    ty.is_vector() && ty.bits() == 1 && ty.length() >= 4 && ty.length().is_power_of_two()
}

/// Whether it makes a mask from masks.
fn is_logic(value: Value) -> bool {
    is_mask(value)
        && matches!(
            value.opcode(),
            Some(LLVMAnd | LLVMOr | LLVMXor | LLVMSelect | LLVMFreeze | LLVMPHI)
        )
        || is_mask(value)
            && value.is(LLVMShuffleVector)
            && is_mask(value.operand(0))
            && !value.operand(0).is(LLVMInsertElement)
}

/// Whether code generation sees the comparison that a mask comes from, and does best with that.
fn is_fresh(mask: Value, user: Value) -> bool {
    mask.opcode().is_none() || mask.block() == user.block() && !is_logic(mask)
}

fn signs(b: &Builder, wide: Value) -> Value {
    b.compare(IntTest::LLVMIntSLT, wide, wide.ty().zero())
}

impl Stretcher {
    /// Rewrites a test for no lane, or for every lane, to join the mask's registers first.
    fn test_by_halves(&mut self, cast: Value) -> Option<()> {
        let [test] = cast.users()[..] else { return None };
        let is_equality =
            test.is(LLVMICmp) && matches!(test.int_test(), IntTest::LLVMIntEQ | IntTest::LLVMIntNE);
        if !(cast.is(LLVMBitCast) && is_mask(cast.operand(0)) && is_equality) {
            return None;
        }
        let sought = test.operand(1).as_int().filter(|bits| matches!(bits, 0 | -1))?;
        let mut wide = self.wide(cast.operand(0));
        let b = Builder::before(self.module, test);
        while wide.ty().length() > self.register_lanes {
            let half = wide.ty().length() / 2;
            let (low, high) = (b.permute(wide, 0..half), b.permute(wide, half..2 * half));
            wide = if sought == 0 { b.or(low, high) } else { b.and(low, high) };
        }
        let ty = self.module.int(wide.ty().length() as u32);
        test.set_operand(0, b.bitcast(signs(&b, wide), ty));
        test.set_operand(1, ty.int(sought));
        Some(())
    }

    fn wide(&mut self, mask: Value) -> Value {
        if let Some(&wide) = self.stretched.get(&mask) {
            return wide;
        }
        let ty = mask.ty().with_element(self.module.int(self.bits));
        let wide = match mask.opcode() {
            None => Builder::detached(self.module).cast(LLVMSExt, mask, ty),
            Some(LLVMPHI) => {
                self.unfinished.push(mask);
                Builder::before(self.module, mask).empty_phi(ty)
            }
            Some(opcode) if is_logic(mask) => {
                let operands: Vec<Value> = mask
                    .operands()
                    .map(|from| if is_mask(from) { self.wide(from) } else { from })
                    .collect();
                let b = Builder::before(self.module, mask);
                match (opcode, &operands[..]) {
                    (LLVMSelect, &[which, yes, no]) if which.ty().is_vector() => {
                        b.or(b.and(which, b.freeze(yes)), b.and(b.not(which), b.freeze(no)))
                    }
                    (LLVMSelect, &[which, yes, no]) => b.select(which, yes, no),
                    (LLVMShuffleVector, &[left, right]) => b.shuffle(
                        left,
                        right,
                        mask.picks().into_iter().map(|pick| pick.unwrap_or(0)),
                    ),
                    (_, &[left, right]) => b.binary(opcode, left, right),
                    _ => b.freeze(operands[0]),
                }
            }
            Some(_) => Builder::before(self.module, mask.next()).cast(LLVMSExt, mask, ty),
        };
        self.stretched.insert(mask, wide);
        wide
    }
}
