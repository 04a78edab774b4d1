//! The exact search that queens, rooks and regions share.
//!
//! `open` cuts the board down to what the rules and the given pieces leave, `lines` numbers that,
//! and `grid` packs it into bit masks. `search` walks the tree where `rating` points, and
//! `restarts`, `count` and `solutions` drive it. `refute`, `matching` and `spread` prove without
//! search that there is no solution, and `proof` has the words.

mod count;
mod grid;
mod lines;
mod matching;
mod open;
mod proof;
mod rating;
mod refute;
mod restarts;
mod search;
mod solutions;
mod spread;

pub(crate) use lines::Lines;
pub(crate) use open::Open;
pub(crate) use search::Exact;
pub use solutions::Solutions;
