//! The deductions that a person makes, simplest first. They explain regions puzzles, and grade
//! the puzzles of both regions and queens.
//!
//! A `sheet` holds a solver's marks on the `units` of a board, and an `inference` says what follows
//! from them. `find` asks `queens` or `stars` for the simplest, and those draw on `groups`, `blocks`
//! and `bands`. `grade` adds up a puzzle's inferences, `search` is the exact search for stars, and
//! `maker` and `draw` serve the makers of puzzles.

mod bands;
mod blocks;
mod draw;
mod find;
mod grade;
mod groups;
mod inference;
mod maker;
mod queens;
mod search;
mod sheet;
mod squares;
mod stars;
mod units;

pub(crate) use blocks::Filled;
pub(crate) use grade::Grade;
pub use inference::Difficulty;
pub(crate) use inference::{Inference, Tally};
pub(crate) use maker::PuzzleMaker;
pub(crate) use search::StarSearch;
pub(crate) use sheet::Sheet;
pub(crate) use squares::{MAX_SIZE, SquareSet, beside};
pub(crate) use units::{Unit, UnitKind, UnitMap, Units};
