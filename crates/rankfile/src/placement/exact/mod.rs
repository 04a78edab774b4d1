//! The exact search that queens, rooks and regions share.
//!
//! All three ask for free squares that meet each row, column and region exactly once and each
//! diagonal at most once. [`open`] cuts the board down to what the given pieces leave, [`grid`]
//! keeps a bit mask of the free squares on each line, and [`search`] walks the tree.

mod count;
mod grid;
mod open;
mod search;
mod solutions;

pub(crate) use open::Open;
pub(crate) use search::Exact;
pub use solutions::Solutions;

/// What no two pieces may share, beside a row or a column.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Rule<'a> {
    /// A diagonal.
    Queens,
    /// Nothing.
    Rooks,
    /// A corner, or a colour. These are the colours of the squares row by row, each below the size.
    Regions(&'a [u32]),
}
