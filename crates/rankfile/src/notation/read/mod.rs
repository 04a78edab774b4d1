//! Finds the boards in what a program printed or a person typed, in four stages.
//!
//! 1. `lines` splits each line into cells or squares, and the words round them.
//! 2. `blocks` gathers neighbouring lines of one shape, and takes away headings and borders.
//! 3. `readers` has a reader for each notation. It offers what a block could be.
//! 4. `choice` decides, by the `trust` that an offer's shape earns, whether it is a board. It
//!    accounts for every other line.
//!
//! Options, then stated sizes, choose among the readings of a block. Words may settle a tie, but
//! never drop a block, add a row to one or enlarge a board that is full. A "no" never rests on a
//! guess: where another reading says yes, the result is an error that names both.

mod answers;
mod blocks;
mod choice;
mod decode;
mod hints;
mod lines;
mod page;
mod problems;
mod provenance;
mod readers;
mod reading;
mod trust;

pub(crate) use answers::answers;
pub(crate) use decode::decode;
pub(crate) use hints::Hints;
pub use hints::Notation;
pub(crate) use problems::{knight_boards, region_problems, setups};
pub(crate) use provenance::{Marks, Provenance};
pub(crate) use reading::{Content, Goal, Reading};

use page::{Page, Span};
use reading::{Offer, Purpose, Setting};
