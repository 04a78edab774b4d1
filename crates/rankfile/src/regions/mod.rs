//! Colour regions: one queen to each row, column and colour, and no two touch, even at a corner.

mod check;
mod deduction;
mod problem;

pub use deduction::{Deduction, Rule};
pub use problem::Problem;
