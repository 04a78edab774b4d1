//! Forward checking: blind search that turns back as soon as any row has lost its last free square.

use super::{Options, backtrack};
use crate::Step;
use crate::queens::Board;

pub(super) fn options(board: &Board, row: u32, steps: &mut Vec<Step>) -> Options {
    match board.dead_row() {
        Some(_) => Options::NONE,
        None => backtrack::options(board, row, steps),
    }
}
