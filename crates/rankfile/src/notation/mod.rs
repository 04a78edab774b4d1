//! Text to boards and back. Whether a board keeps the rules is judged elsewhere.

pub(crate) mod csplib;
pub(crate) mod read;
pub(crate) mod write;

pub(crate) use read::Hints;
pub use read::Notation;
pub use write::Format;
