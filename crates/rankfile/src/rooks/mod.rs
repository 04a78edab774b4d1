//! N rooks: one to a row and one to a column.

mod check;
mod problem;

pub use check::{check, check_blocked};
pub use problem::Problem;
