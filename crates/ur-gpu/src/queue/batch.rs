//! Turns a loop of launches into a graph, on a queue that allows batching.
//!
//! Launches go straight to the stream until the same kernels have come round several times. From
//! then on those that follow the loop are held back, and a whole round is one launch of a graph.
//! Anything else issues the held ones singly. So do new arguments, unless the driver can put them
//! into the graph.

use std::sync::Arc;

use ur_core::Result;

use crate::code::Launch;
use crate::device::Device;
use crate::driver::{GraphNode, Stream};
use crate::graph::Graph;

const LONGEST_LOOP: usize = 128;
/// A shorter loop is unrolled, since a graph's launch costs about three of a kernel's.
const SHORTEST_ROUND: usize = 8;
/// The repeating launches that it takes to pay for building a graph.
const EVIDENCE: usize = 64;

#[derive(Default)]
pub struct Batch {
    history: History,
    /// The next round's launches, gathered to become a graph.
    gathered: Vec<Launch<'static>>,
    round: Option<Round>,
    was_interrupted: bool,
    /// Graphs that never paid off. Each doubles the evidence that the next one needs.
    disappointments: u32,
    is_watched: bool,
    has_grown: bool,
}

struct Round {
    launches: Vec<Launch<'static>>,
    graph: Arc<Graph>,
    /// One for each launch, or none if the graph cannot be changed.
    nodes: Vec<GraphNode>,
    held: usize,
    runs: usize,
    /// Launches issued singly since the graph last ran.
    misses: usize,
}

/// Finds the period of the latest launches, from their hashes.
struct History {
    hashes: [u64; LONGEST_LOOP],
    /// By the low bits of a hash, the count when it last came.
    last_seen: [u8; 256],
    count: usize,
    period: usize,
    /// How many launches in a row have repeated the one a period earlier.
    streak: usize,
    since_interruption: usize,
}

impl Default for History {
    fn default() -> Self {
        Self {
            hashes: [0; _],
            last_seen: [0; _],
            count: 0,
            period: 1,
            streak: 0,
            since_interruption: 0,
        }
    }
}

impl History {
    #[inline]
    fn add(&mut self, hash: u64, follows_interruption: bool) {
        let repeats =
            |distance: usize| self.hashes[self.count.wrapping_sub(distance) % LONGEST_LOOP] == hash;
        let last = std::mem::replace(&mut self.last_seen[hash as u8 as usize], self.count as u8);
        let distance = usize::from((self.count as u8).wrapping_sub(last));
        if repeats(self.period) {
            self.streak += 1;
        } else {
            self.streak = 0;
            // The loop's rarest launch gives its period, and then nothing changes that.
            if (1..=LONGEST_LOOP).contains(&distance) && repeats(distance) {
                self.period = distance;
            }
        }
        self.hashes[self.count % LONGEST_LOOP] = hash;
        self.count += 1;
        self.since_interruption =
            if follows_interruption { 0 } else { self.since_interruption + 1 };
    }

    fn round_length(&self) -> usize {
        SHORTEST_ROUND.next_multiple_of(self.period)
    }
}

impl Round {
    /// Whether `launch` is the next of the round, or could be made so.
    fn takes(&mut self, launch: &Launch) -> bool {
        let next = &mut self.launches[self.held];
        if *next == *launch {
            return true;
        }
        let node = self.nodes.get(self.held).filter(|_| next.can_become(launch));
        // A refusal leaves the node as it was, and the launch alone will tell the cause.
        let is_replaced = node.is_some_and(|&node| self.graph.replace(node, launch).is_ok());
        if is_replaced {
            *next = launch.to_owned();
        }
        is_replaced
    }
}

impl Batch {
    #[inline]
    pub fn is_holding(&self) -> bool {
        self.round.as_ref().is_some_and(|round| round.held > 0)
    }

    /// Whether launches must come through [`Self::submit`], and not just [`Self::note`].
    #[inline]
    pub fn is_engaged(&self) -> bool {
        self.round.is_some() || self.history.streak >= EVIDENCE << self.disappointments
    }

    /// Notes a launch that went straight to the stream.
    #[inline]
    pub fn note(&mut self, fingerprint: u64) {
        self.history.add(fingerprint, std::mem::take(&mut self.was_interrupted));
    }

    /// True when the monitor has to start watching, so that held launches get issued.
    pub fn needs_watching(&mut self) -> bool {
        self.is_holding() && !std::mem::replace(&mut self.is_watched, true)
    }

    /// Whether a launch was held since the monitor last asked. If not, it stops watching.
    pub fn has_grown(&mut self) -> bool {
        self.is_watched = std::mem::take(&mut self.has_grown);
        self.is_watched
    }

    pub fn submit(&mut self, device: &'static Device, stream: Stream, launch: &Launch) -> Result {
        let follows_interruption = std::mem::take(&mut self.was_interrupted);
        let Some(round) = &mut self.round else {
            launch.issue(stream)?;
            self.learn(device, launch, follows_interruption);
            return Ok(());
        };
        if round.takes(launch) {
            self.has_grown = true;
            round.held += 1;
            if round.held < round.launches.len() {
                return Ok(());
            }
            (round.held, round.misses, round.runs) = (0, 0, round.runs + 1);
            return round.graph.launch(stream);
        }
        round.misses += 1;
        self.issue_held(stream)?;
        launch.issue(stream)
    }

    /// Something other than a launch comes next.
    pub fn interrupt(&mut self, stream: Stream) -> Result {
        self.was_interrupted = true;
        self.issue_held(stream)
    }

    fn issue_held(&mut self, stream: Stream) -> Result {
        let Some(round) = &mut self.round else { return Ok(()) };
        let held = std::mem::take(&mut round.held);
        round.launches[..held].iter().try_for_each(|launch| launch.issue(stream))?;
        round.misses += held;
        if round.misses > 4 * round.launches.len() {
            let paid_off = round.runs * round.launches.len() > 4 * EVIDENCE;
            self.disappointments = if paid_off { 0 } else { (self.disappointments + 1).min(16) };
            (self.round, self.history.streak) = (None, 0);
        }
        Ok(())
    }

    fn learn(&mut self, device: &'static Device, launch: &Launch, follows_interruption: bool) {
        let history = &mut self.history;
        history.add(launch.fingerprint(), follows_interruption);
        let length = history.round_length();
        let is_repeating = history.streak >= (EVIDENCE.max(2 * length) << self.disappointments);
        if !is_repeating || follows_interruption {
            self.gathered.clear();
        }
        // A round starts where the application's does: after its wait, if it has one.
        if !is_repeating || self.gathered.len() != history.since_interruption % length {
            return;
        }
        self.gathered.push(launch.to_owned());
        if self.gathered.len() == length {
            let launches = std::mem::take(&mut self.gathered);
            match Graph::of_launches(device, &launches) {
                Ok((graph, nodes)) => {
                    self.round = Some(Round { launches, graph, nodes, held: 0, runs: 0, misses: 0 })
                }
                Err(error) => {
                    tracing::debug!("a loop of launches stays unbatched: {error}");
                    self.disappointments = (self.disappointments + 1).min(16);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn period_of(round: &[u64]) -> (usize, usize) {
        let mut history = History::default();
        round.iter().cycle().take(20 * round.len()).for_each(|&hash| history.add(hash, false));
        (history.period, history.streak)
    }

    #[test]
    fn finds_the_period_of_a_loop() {
        for round in
            [&[7][..], &[1, 2, 3, 4, 5], &[1, 1, 2], &[1, 2, 1, 3], &[1, 1, 1, 2, 2, 2, 1, 3]]
        {
            let (period, streak) = period_of(round);
            assert!(period.is_multiple_of(round.len()) && streak > 10 * round.len(), "{round:?}");
        }
    }

    #[test]
    fn finds_none_in_changing_launches() {
        let mut history = History::default();
        (1..1000).for_each(|hash| history.add(hash, false));
        assert_eq!(history.streak, 0);
    }
}
