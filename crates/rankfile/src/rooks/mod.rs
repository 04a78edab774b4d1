//! N rooks: one to a row and one to a column.

mod check;
mod count;
mod permanent;
mod problem;
mod solve;
mod sweep;

pub use check::{check, check_blocked};
pub use problem::Problem;
