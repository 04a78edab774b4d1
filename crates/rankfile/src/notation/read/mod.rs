//! Reads any notation.

mod decode;
mod hints;
mod problems;
mod reading;

pub(crate) use decode::decode;
pub use hints::{Hints, Notation};
pub(crate) use problems::{knight_boards, setups};
pub(crate) use reading::{Content, Found, Goal, Reading};

use crate::Result;
use std::ops::ControlFlow;

pub(crate) fn boards(
    _text: &str,
    _goal: Goal,
    _as_problems: bool,
    _hints: &Hints,
    _visit: &mut dyn FnMut(Result<Found>) -> ControlFlow<()>,
) -> Result<()> {
    Err(crate::Error::syntax("no reader yet"))
}
