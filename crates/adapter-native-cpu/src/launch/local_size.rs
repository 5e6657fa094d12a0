//! The local size of a launch that names none.

use super::MAX_GROUP_SIZE;

/// Large enough to hide a group's set-up, and small enough for the first-level cache.
const IDEAL_ITEMS: usize = 1024;
const ROWS: usize = 4;
/// Enough groups for each thread to even out uneven ones.
const GROUPS_PER_THREAD: usize = 8;

/// Picks divisors of `global` that are at most `sides`.
///
/// Dimension 0 comes first, as it is the one that is contiguous and vectorised: `multiple` items
/// of it fill the vectors.
pub fn choose(
    global: [usize; 3],
    threads: usize,
    multiple: usize,
    sides: [usize; 3],
) -> [usize; 3] {
    let limit = sides[0].clamp(1, MAX_GROUP_SIZE);
    if global[0] <= multiple.min(limit) && global[1..] == [1, 1] {
        return global;
    }
    let items = global.iter().fold(1_usize, |items, &size| items.saturating_mul(size));
    let fair = items / (threads * GROUPS_PER_THREAD);
    let budget = fair.clamp(multiple.min(IDEAL_ITEMS), IDEAL_ITEMS).min(limit);

    let width = global[0];
    let mut x = largest_divisor(width, budget);
    if width.is_multiple_of(multiple) && budget >= multiple {
        x = multiple * largest_divisor(width / multiple, budget / multiple);
    } else if x < multiple {
        // Fewer, fuller groups beat vectors that are mostly empty.
        let wider = (multiple..=width.min(limit)).find(|&size| width.is_multiple_of(size));
        x = wider.unwrap_or(if width <= limit { width } else { x });
    }
    // A few rows together reuse their neighbours' cache lines.
    let budget = budget.max((x * ROWS).min(fair).min(MAX_GROUP_SIZE));
    let y = largest_divisor(global[1], (budget / x).min(sides[1]));
    [x, y, largest_divisor(global[2], (budget / (x * y)).min(sides[2]))]
}

fn largest_divisor(of: usize, at_most: usize) -> usize {
    if of.is_power_of_two() {
        return of.min(1 << at_most.max(1).ilog2());
    }
    (2..=at_most.min(of)).rev().find(|&size| of.is_multiple_of(size)).unwrap_or(1)
}

#[cfg(test)]
mod tests {
    use super::choose;

    #[test]
    fn divides_the_range_within_the_limit() {
        for x in (1..300).chain([1 << 20, 1_000_003, 5_000_000_000]) {
            for (y, z, multiple, limit) in [(1, 1, 16, 8192), (7, 90, 1, 8192), (4096, 3, 16, 10)] {
                let global = [x, y, z];
                let local = choose(global, 4, multiple, [limit; 3]);
                assert!((0..3).all(|d| global[d] % local[d] == 0), "{global:?} {local:?}");
                assert!(
                    local.iter().product::<usize>() <= 8192
                        && local.iter().all(|&side| side <= limit),
                    "{global:?} {local:?}"
                );
            }
        }
    }

    #[test]
    fn fills_vectors_and_feeds_every_thread() {
        assert_eq!(choose([1 << 20, 1, 1], 16, 16, [8192; 3]), [1024, 1, 1]);
        assert_eq!(choose([4096, 1, 1], 16, 16, [8192; 3]), [32, 1, 1]);
        assert_eq!(choose([1_000_000, 1, 1], 2, 16, [8192; 3]), [800, 1, 1]);
        assert_eq!(choose([16, 1, 1], 16, 1, [8192; 3]), [1, 1, 1]);
        assert_eq!(choose([2 * 1031, 1, 1], 2, 16, [8192; 3]), [1031, 1, 1]);
        assert_eq!(choose([4096, 4096, 1], 2, 64, [8192; 3]), [1024, 4, 1]);
        assert_eq!(choose([64, 4096, 1], 2, 16, [8192; 3]), [64, 16, 1]);
    }
}
