//! Solve, count, check and draw the classic chessboard puzzles.

#[macro_use]
mod choices;
mod error;
mod lab;
mod placement;
mod position;
mod search;

pub mod knight;
pub mod notation;
pub mod picture;
pub mod queens;
pub mod regions;
pub mod request;
pub mod rooks;

pub use error::{Error, ErrorKind, Result};
pub use num_bigint::BigUint;
pub use placement::public::*;
pub use position::{Attacker, Line, Piece, Position, is_safe_queen, is_safe_rook};
pub use queens::get_queens_problem_solution;
pub use search::{
    Budget, Cancel, Count, Limit, Outcome, Progress, Reason, Replay, Run, Stats, Step, Steps,
};
