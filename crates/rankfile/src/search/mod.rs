//! What every search shares: budgets, outcomes, steps, counters and seeded randomness.

mod budget;
mod code;
pub(crate) mod graph;
mod host;
mod memory;
mod meter;
mod nodes;
mod outcome;
mod parallel;
mod random;
mod replay;
mod steps;
mod tree;

pub(crate) use budget::Limited;
pub use budget::{Budget, Cancel, Progress};
pub use code::CodeLine;
pub(crate) use code::code_lines;
pub use host::Instant;
pub(crate) use memory::{SYSTEM_MEMORY, can_reserve};
pub(crate) use meter::{Meter, lock};
pub(crate) use outcome::Stop;
pub use outcome::{Count, Outcome, Reason, Run, Stats};
pub(crate) use parallel::{count_tree, sum_parts};
pub use random::Random;
pub(crate) use random::fresh_seed;
pub(crate) use replay::Standing;
pub use replay::{Replay, Step};
pub use steps::Steps;
pub(crate) use steps::{End, Search};
pub(crate) use tree::{Tree, TreeNode};

/// Orders two lists of scores by their first difference. NaN counts as the highest, and -0 as 0.
pub(crate) fn compare_ranks(one: &[f64], other: &[f64]) -> std::cmp::Ordering {
    let plain = |score: &f64| score.min(f64::INFINITY);
    one.iter().map(plain).partial_cmp(other.iter().map(plain)).unwrap_or(std::cmp::Ordering::Equal)
}
