//! What queens, rooks and regions share.

pub(crate) mod check;
pub(crate) mod deduce;
pub(crate) mod exact;
mod pieces;
mod problem;
mod setup;

pub(crate) use problem::problem_type;
pub(crate) use setup::Setup;

/// The part that the crate's root exports.
pub(crate) mod public {
    pub use super::check::{Check, Fault, FaultKind, Verdict};
    pub use super::deduce::Difficulty;
    pub use super::exact::Solutions;
    pub use super::pieces::Placement;
}
