//! Finds the stores that fill a large output, which need not pass through the cache.

use std::collections::HashMap;

use super::Widener;
use crate::address::Address;
use crate::inputs::Input;
use crate::ir::{Function, Opcode::*, Value};
use crate::item::synchronises;

/// More than the share of the last-level cache that an output could hope to keep.
const STREAMING_BYTES: u64 = 48 << 20;

impl Widener<'_> {
    /// For each store to an argument that is never read, whether this launch is large enough.
    pub(super) fn find_streams(&self, item: Function) -> HashMap<Value, Value> {
        let (b, mut streams) = (&self.b, HashMap::new());
        if !self.is_hot || item.instructions().any(synchronises) {
            return streams;
        }
        let root = |pointer| Address::of(self.module, pointer).root;
        let straight =
            self.shapes.flow.nodes.iter().filter(|node| node.depth == 0 && !node.is_rare);
        let stores = straight.filter_map(|node| node.block).flat_map(|block| block.body());
        let stores: Vec<Value> = stores.filter(|at| at.is(LLVMStore)).collect();
        let read: Vec<Value> = item
            .instructions()
            .filter(|at| at.is(LLVMLoad))
            .map(|at| root(at.operand(0)))
            .collect();
        for output in item.parameters().into_iter().filter(|output| !read.contains(output)) {
            let own = || stores.iter().filter(|store| root(store.operand(1)) == output);
            let bytes: u64 = own().map(|store| self.module.size_of(store.operand(0).ty())).sum();
            if bytes == 0 || crate::private::is_local(output) {
                continue;
            }
            let [x, y, z] = [0, 1, 2].map(|d| self.known.get(b, Input::GlobalSize(d)));
            let is_large = b.below(b.i64((STREAMING_BYTES / bytes) as i64), b.mul(b.mul(x, y), z));
            if is_large != b.bool(false) {
                streams.extend(own().map(|&store| (store, is_large)));
            }
        }
        streams
    }
}
