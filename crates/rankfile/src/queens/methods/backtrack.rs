//! Blind search: fill the rows from the top, and try each row's squares from the left.

use super::Options;
use crate::queens::Board;
use crate::{Position, Step};

pub(super) fn options(_: &Board, row: u32, _: &mut Vec<Step>) -> Options {
    Options::Untested(Position::new(row, 0))
}
