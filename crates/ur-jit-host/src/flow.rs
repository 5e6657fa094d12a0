//! A function's control flow, in the order in which diverged lanes take their turns.
//!
//! Lanes that part at a branch wait at their targets, and the earliest node with waiting lanes
//! runs next. Branches on which all lanes agree stay branches. This is the partial
//! linearisation of Moll and Hack (PLDI 2018). The order is topological, and keeps each loop
//! and each dominator subtree together, so a definition still dominates its uses.

use std::collections::{BTreeSet, HashMap};

use anyhow::{Result, ensure};

use crate::ir::{Block, Function, Opcode};

pub struct Node {
    /// `None` for the node after a loop's last block, which stands for its back edge.
    pub block: Option<Block>,
    pub successors: Vec<usize>,
    /// An earlier node that always runs the same lanes as this one.
    pub same_lanes_as: Option<usize>,
    /// How many loops the node is in.
    pub depth: u32,
    /// The nodes from this one up to `end` are those that it dominates, within its loop.
    pub end: usize,
    /// The kernel, or a builtin, says that lanes seldom come here.
    pub is_rare: bool,
    /// It is the alternative to such a node.
    pub is_usual: bool,
}

/// The nodes in order. The index one past the last stands for the function's end.
pub struct Flow {
    pub nodes: Vec<Node>,
}

/// For each node, the later nodes at which lanes may be waiting while it runs.
pub struct Waiting(pub Vec<BTreeSet<usize>>);

impl Waiting {
    /// The node to run after `node` has sent lanes to `targets`.
    pub fn next(&self, node: usize, targets: &[usize]) -> usize {
        let earliest = targets.iter().chain(self.0[node].first()).min();
        earliest.copied().unwrap_or(self.0.len())
    }

    /// Whether lanes on this edge may join others that are already at its target.
    pub fn joins(&self, from: usize, to: usize) -> bool {
        self.0[from].contains(&to)
    }
}

impl Flow {
    /// Loops must be reducible, with one back edge each.
    pub fn new(function: Function) -> Result<Self> {
        let graph = Graph::new(function)?;
        let (order, parents, ends) = graph.order();
        let (is_rare, is_usual) = graph.expectations();
        let place: HashMap<Step, usize> =
            order.iter().enumerate().map(|(at, step)| (*step, at)).collect();
        let node = |(index, step): (usize, &Step)| {
            let (Step::Run(at) | Step::Repeat(at)) = *step;
            let edge = |&to| place[&if to <= at { Step::Repeat(to) } else { Step::Run(to) }];
            let (block, successors, end) = match *step {
                Step::Repeat(_) => (None, vec![place[&Step::Run(at)]], index + 1),
                _ if graph.blocks[at].terminator().is(Opcode::LLVMRet) => {
                    (Some(graph.blocks[at]), vec![order.len()], ends[at])
                }
                _ => (
                    Some(graph.blocks[at]),
                    graph.successors[at].iter().map(edge).collect(),
                    ends[at],
                ),
            };
            let (depth, is_rare, is_usual) =
                (graph.loops_of(at).count() as u32, is_rare[at], is_usual[at]);
            Node { block, successors, same_lanes_as: None, depth, end, is_rare, is_usual }
        };
        let mut flow = Self { nodes: order.iter().enumerate().map(node).collect() };
        for block in (1..graph.blocks.len()).filter(|&block| graph.header[block] != Some(block)) {
            let mut above = parents[block];
            if graph.header[above] != graph.header[block] {
                // The block follows a loop, so compare it with the block before that loop.
                above = graph.dominator[above];
            }
            let (from, to) = (place[&Step::Run(above)], place[&Step::Run(block)]);
            if graph.header[above] == graph.header[block] && flow.all_reach(from, to) {
                flow.nodes[to].same_lanes_as = Some(from);
            }
        }
        Ok(flow)
    }

    /// Whether every lane at `from` gets to `to`, which it dominates.
    fn all_reach(&self, from: usize, to: usize) -> bool {
        self.nodes[from..to].iter().rev().all(|node| node.successors.iter().all(|&next| next <= to))
    }

    pub fn blocks(&self) -> impl Iterator<Item = (usize, Block)> {
        self.nodes.iter().enumerate().filter_map(|(index, node)| Some((index, node.block?)))
    }

    /// The sets of targets that a node may send lanes to at one time.
    pub fn outcomes(&self, node: usize, diverges: bool) -> Vec<&[usize]> {
        let successors = &self.nodes[node].successors;
        if diverges || successors.is_empty() {
            vec![successors]
        } else {
            successors.chunks(1).collect()
        }
    }

    /// The waiting in the nodes that `root` dominates, if every lane is at `root`.
    pub fn waiting(&self, root: usize, diverges: impl Fn(Block) -> bool) -> Waiting {
        let mut waiting = Waiting(vec![BTreeSet::new(); self.nodes.len()]);
        let (end, mut changed) = (self.nodes[root].end, true);
        while std::mem::take(&mut changed) {
            for index in root..end {
                let mut outcomes =
                    self.outcomes(index, self.nodes[index].block.is_some_and(&diverges));
                // A node is passed over when no lane came to it.
                outcomes.push(&[]);
                for targets in outcomes {
                    let next = waiting.next(index, targets);
                    let others = waiting.0[index].iter().chain(targets).copied();
                    let others = others.filter(|&other| other != next && root < next && next < end);
                    for other in others.collect::<Vec<_>>() {
                        changed |= waiting.0[next].insert(other) && next <= index;
                    }
                }
            }
        }
        waiting
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Step {
    Run(usize),
    /// The back edge to this header.
    Repeat(usize),
}

/// The reachable blocks, numbered in reverse postorder.
struct Graph {
    blocks: Vec<Block>,
    successors: Vec<Vec<usize>>,
    dominator: Vec<usize>,
    /// The header of the innermost loop that holds each block.
    header: Vec<Option<usize>>,
    /// For a header, the header of the loop around its own.
    outer: Vec<Option<usize>>,
}

impl Graph {
    fn new(function: Function) -> Result<Self> {
        // The rare side of a branch comes second, so that it is the one that blends.
        let blocks = reverse_postorder(function.entry(), |block| {
            let mut successors = block.successors();
            if block.rare_successor() == Some(0) {
                successors.reverse();
            }
            successors
        });
        let number: HashMap<Block, usize> =
            blocks.iter().enumerate().map(|(n, block)| (*block, n)).collect();
        let numbered = |block: &Block| block.successors().iter().map(|to| number[to]).collect();
        let successors: Vec<Vec<usize>> = blocks.iter().map(numbered).collect();
        let mut predecessors = vec![Vec::new(); blocks.len()];
        for (from, targets) in successors.iter().enumerate() {
            targets.iter().for_each(|&to| predecessors[to].push(from));
        }

        // Back edges do not change dominance in a reducible graph, so one pass is enough.
        let mut dominator = vec![0; blocks.len()];
        for block in 1..blocks.len() {
            let forward = predecessors[block].iter().copied().filter(|&from| from < block);
            dominator[block] =
                forward.reduce(|a, b| common_dominator(&dominator, a, b)).unwrap_or(0);
        }

        // Outer loops come first, and inner ones then claim their own blocks.
        let (mut header, mut outer) = (vec![None; blocks.len()], vec![None; blocks.len()]);
        for (head, sources) in predecessors.iter().enumerate() {
            let mut work: Vec<usize> =
                sources.iter().copied().filter(|&from| from >= head).collect();
            let Some(&latch) = work.first() else { continue };
            let is_simple = work.len() == 1 && common_dominator(&dominator, head, latch) == head;
            ensure!(is_simple, "it has a loop with several entries or back edges");
            outer[head] = header[head].replace(head);
            while let Some(block) = work.pop() {
                if header[block].replace(head) != Some(head) {
                    work.extend(&predecessors[block]);
                }
            }
        }
        Ok(Self { blocks, successors, dominator, header, outer })
    }

    /// The headers of the loops around a block, from the inside out.
    fn loops_of(&self, block: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(self.header[block], |&inner| self.outer[inner])
    }

    /// Which blocks are rare, and which are the alternatives to them.
    fn expectations(&self) -> (Vec<bool>, Vec<bool>) {
        let count = self.blocks.len();
        let (mut is_rare, mut is_usual, mut entries) =
            (vec![false; count], vec![false; count], vec![0; count]);
        self.successors.iter().flatten().for_each(|&to| entries[to] += 1);
        for block in 1..count {
            let above = self.dominator[block];
            let side =
                self.successors[above].iter().position(|&to| to == block && entries[to] == 1);
            let rare_side = self.blocks[above].rare_successor().filter(|_| side.is_some());
            // A loop's exit is no rarer than the loop.
            let stays = self.header[above] == self.header[block];
            is_rare[block] = is_rare[above] || stays && rare_side.is_some() && rare_side == side;
            is_usual[block] = rare_side.is_some() && rare_side != side;
        }
        (is_rare, is_usual)
    }

    /// The steps in order, and each block's parent in the tree that the order walks: its
    /// dominator, or the header of the outermost loop that is left on the way from there.
    /// Last comes each block's [`Node::end`].
    fn order(&self) -> (Vec<Step>, Vec<usize>, Vec<usize>) {
        let count = self.blocks.len();
        let (mut inside, mut after) = (vec![Vec::new(); count], vec![Vec::new(); count]);
        let mut parents = self.dominator.clone();
        for (block, parent) in parents.iter_mut().enumerate().skip(1) {
            let is_left = |head: &usize| self.loops_of(block).all(|other| other != *head);
            match self.loops_of(*parent).take_while(is_left).last() {
                Some(head) => {
                    *parent = head;
                    after[head].push(Step::Run(block));
                }
                None => inside[*parent].push(Step::Run(block)),
            }
        }
        let (mut order, mut work) = (Vec::new(), vec![Step::Run(0)]);
        // Each block whose nodes are being listed, and the work that is left after them.
        let (mut ends, mut open) = (vec![0; count], Vec::new());
        while let Some(step) = work.pop() {
            order.push(step);
            if let Step::Run(block) = step {
                work.extend(after[block].iter().rev());
                open.push((block, work.len()));
                work.extend((self.header[block] == Some(block)).then_some(Step::Repeat(block)));
                work.extend(inside[block].iter().rev());
            }
            while let Some((block, _)) = open.pop_if(|(_, left)| *left == work.len()) {
                ends[block] = order.len();
            }
        }
        (order, parents, ends)
    }
}

fn common_dominator(dominator: &[usize], mut a: usize, mut b: usize) -> usize {
    while a != b {
        (a, b) = (dominator[a.max(b)], a.min(b));
    }
    a
}

/// The blocks that can be reached from `start`, each before its successors, loops aside.
pub fn reverse_postorder(start: Block, successors: impl Fn(Block) -> Vec<Block>) -> Vec<Block> {
    let mut seen = std::collections::HashSet::from([start]);
    let (mut order, mut path) = (Vec::new(), vec![(start, successors(start))]);
    while let Some((block, rest)) = path.last_mut() {
        match rest.pop() {
            Some(next) if seen.insert(next) => path.push((next, successors(next))),
            Some(_) => {}
            None => {
                order.push(*block);
                path.pop();
            }
        }
    }
    order.reverse();
    order
}
