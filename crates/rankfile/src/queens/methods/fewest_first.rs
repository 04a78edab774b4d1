//! Minimum remaining values: fill next the row with the fewest free squares, ties to the top.
//! A row with none is chosen at once, so this checks forward too.

use super::Options;
use crate::Step;
use crate::queens::Board;

pub(super) fn options(board: &Board, _: u32, steps: &mut Vec<Step>) -> Options {
    match board.open_rows().map(|row| (board.free_in_row(row).count(), row)).min() {
        Some((0, _)) | None => Options::NONE,
        Some((free, row)) => Options::ranked(board, row, steps, |_| Some(free as f64)),
    }
}
