//! The exact search that queens, rooks and regions share.
//!
//! All three ask for free squares that meet each row, column and region exactly once and each
//! diagonal at most once. `open` cuts the board down to what the given pieces leave, `lines` numbers
//! that, and `grid` packs it into bit masks. `search` walks the tree where `rating` points, and
//! `restarts`, `count` and `solutions` drive it. `matching` and `spread` are proofs without search.

mod count;
mod grid;
mod lines;
mod matching;
mod open;
mod rating;
mod restarts;
mod search;
mod solutions;
mod spread;

pub(crate) use count::sum_parts;
pub(crate) use grid::ones;
pub(crate) use lines::Lines;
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
