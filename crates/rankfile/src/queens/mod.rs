//! N queens: one to a row, and no two on a line.

mod check;
pub mod count;
mod problem;
mod puzzle;
mod solver;

pub use check::{check, check_blocked};
pub use problem::Problem;
pub use puzzle::Puzzle;
