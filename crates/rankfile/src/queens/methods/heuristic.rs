//! Fill the rows from the top, and try each row's free squares by falling fx. It prunes nothing.

use super::Options;
use crate::Step;
use crate::queens::Board;

pub(super) fn options(board: &Board, row: u32, steps: &mut Vec<Step>) -> Options {
    let fx = board.fx_in_row(row);
    Options::ranked(board, row, steps, |square| Some(fx(square.col) as f64))
}
