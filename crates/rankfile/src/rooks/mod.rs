//! N rooks: one to a row and one to a column.

mod check;

pub use check::{check, check_blocked};
