//! N queens: one to a row, and no two on a line.

pub mod count;
mod problem;
mod puzzle;
mod solver;

pub use problem::Problem;
