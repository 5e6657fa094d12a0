//! Finds which of several forms of a kernel is the fastest, from its own launches.
//!
//! A rival and the usual code run neighbouring work-groups one after the other, so that neither the
//! data nor the machine's load differs much between them.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::sync::{Mutex, lock};

/// A rival has at least and at most this many turns.
const FEWEST_TURNS: usize = 8;
const MOST_TURNS: usize = 32;
/// A thread with only one group to run cannot take a turn, and that may be so in every launch.
const MOST_ATTEMPTS: usize = 8 * MOST_TURNS;
/// The most of the usual code's time that a rival may take, and win.
const WINNING_SHARE: f64 = 0.95;

/// Values of `outcome` besides the winning rival's index.
const OPEN: usize = usize::MAX;
const UNBEATEN: usize = usize::MAX - 1;

pub struct Contest<T> {
    rivals: Vec<T>,
    records: Mutex<Vec<Record>>,
    outcome: AtomicUsize,
}

#[derive(Clone, Default)]
struct Record {
    started: usize,
    /// The turns in which the rival ran second, and first. Going first costs more cache misses.
    halves: [Shares; 2],
}

/// For each turn, the rival's time over the usual code's, and the shorter time. In order.
#[derive(Clone, Default)]
struct Shares(Vec<(f64, f64)>);

pub struct Turn<'a, T> {
    index: usize,
    pub rival: &'a T,
    /// The rival runs first, as it does in every other turn.
    pub leads: bool,
}

impl Shares {
    /// Weighted, since the groups that take longest matter most. A thread that lost its core in
    /// one half of a turn adds no weight to it.
    fn quantile(&self, fraction: f64) -> f64 {
        let mut left = fraction * self.0.iter().map(|(_, weight)| weight).sum::<f64>();
        let found = self.0.iter().find(|(_, weight)| {
            left -= weight;
            left <= 0.0
        });
        found.map_or(1.0, |(share, _)| *share)
    }
}

impl Record {
    fn quantile(&self, fraction: f64) -> f64 {
        self.halves.iter().map(|half| half.quantile(fraction)).product::<f64>().sqrt()
    }

    fn turns(&self) -> usize {
        2 * self.halves[0].0.len().min(self.halves[1].0.len())
    }

    fn is_settled(&self) -> bool {
        let is_clear = || self.quantile(0.2) > WINNING_SHARE || self.quantile(0.8) < 0.5;
        self.started >= MOST_ATTEMPTS
            || self.turns() >= MOST_TURNS
            || self.turns() >= FEWEST_TURNS && is_clear()
    }
}

impl<T> Contest<T> {
    pub fn new(rivals: Vec<T>) -> Self {
        let outcome = if rivals.is_empty() { UNBEATEN } else { OPEN };
        let records = Mutex::new(vec![Record::default(); rivals.len()]);
        Self { rivals, records, outcome: AtomicUsize::new(outcome) }
    }

    pub fn is_open(&self) -> bool {
        self.outcome.load(Relaxed) == OPEN
    }

    /// The rival that has won, if any has.
    pub fn winner(&self) -> Option<&T> {
        self.rivals.get(self.outcome.load(Relaxed))
    }

    /// `None` once the contest is over.
    pub fn next_turn(&self) -> Option<Turn<'_, T>> {
        if !self.is_open() {
            return None;
        }
        let mut records = lock(&self.records);
        let open = records.iter_mut().enumerate().filter(|(_, record)| !record.is_settled());
        if let Some((index, record)) = open.min_by_key(|(_, record)| record.started) {
            record.started += 1;
            let leads = record.started % 2 == 0;
            return Some(Turn { index, rival: &self.rivals[index], leads });
        }
        let tried = records.iter().enumerate().filter(|(_, record)| record.turns() >= FEWEST_TURNS);
        let medians = tried.map(|(index, record)| (index, record.quantile(0.5)));
        let best = medians.min_by(|one, other| one.1.total_cmp(&other.1));
        let winner = best.filter(|(_, share)| *share < WINNING_SHARE);
        self.outcome.store(winner.map_or(UNBEATEN, |(index, _)| index), Relaxed);
        None
    }

    /// Takes what a group took in each half of a turn.
    pub fn note(&self, turn: &Turn<T>, [first, second]: [f64; 2]) {
        let (rival, usual) = if turn.leads { (first, second) } else { (second, first) };
        let (share, mut records) = (rival / usual, lock(&self.records));
        let Shares(shares) = &mut records[turn.index].halves[usize::from(turn.leads)];
        shares.insert(shares.partition_point(|known| known.0 < share), (share, rival.min(usual)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each rival is a function from a turn's number to its times.
    fn winner(rivals: &[fn(usize) -> [f64; 2]]) -> Option<usize> {
        let contest = Contest::new((0..rivals.len()).collect());
        let mut turns = vec![0; rivals.len()];
        while let Some(turn) = contest.next_turn() {
            turns[*turn.rival] += 1;
            let [rival, usual] = rivals[*turn.rival](turns[*turn.rival]);
            contest.note(&turn, if turn.leads { [rival, usual] } else { [usual, rival] });
        }
        assert!(!contest.is_open() && turns.iter().all(|&count| count <= MOST_TURNS));
        contest.winner().copied()
    }

    #[test]
    fn the_fastest_wins_if_it_gains_enough() {
        assert_eq!(winner(&[|_| [2.0, 1.0], |_| [0.6, 1.0], |_| [0.8, 1.0]]), Some(1));
        assert_eq!(winner(&[|_| [0.98, 1.0]]), None);
    }

    #[test]
    fn long_groups_count_and_interruptions_do_not() {
        assert_eq!(winner(&[|turn| if turn % 3 == 0 { [120.0, 100.0] } else { [1.0, 2.0] }]), None);
        assert_eq!(winner(&[|turn| if turn % 3 == 0 { [1.1, 1000.0] } else { [1.1, 1.0] }]), None);
    }

    #[test]
    fn it_ends_even_if_no_turn_is_ever_taken() {
        let contest = Contest::new(vec![()]);
        assert_eq!(std::iter::from_fn(|| contest.next_turn()).count(), MOST_ATTEMPTS);
        assert!(!contest.is_open() && contest.winner().is_none());
    }

    #[test]
    fn going_second_is_no_advantage() {
        assert_eq!(winner(&[|turn| if turn % 2 == 0 { [1.6, 1.0] } else { [1.0, 1.5] }]), None);
    }
}
