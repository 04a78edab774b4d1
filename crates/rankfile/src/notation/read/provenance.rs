//! What a report says of where its board came from.

use crate::{Error, Position};
use std::fmt;

/// Where a board was found in its text, and how it was understood.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Provenance {
    /// Where the board begins, from 1.
    pub(crate) line: usize,
    pub(crate) read_as: String,
    /// The lines that were skipped although they hold digits or marks of a board. Each is given
    /// once: with the board after it, or else with the last.
    pub(crate) skipped_lines: Vec<usize>,
    /// The error to give instead of a "no", if the reading is a guess.
    pub(crate) doubt: Option<Error>,
    /// A player's marks, if it is a picture in which they are clear.
    pub(crate) marks: Option<Marks>,
    /// Why a picture's grid may be wrong.
    pub(crate) warning: Option<&'static str>,
}

/// What a player has put on a board, in order of row.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub(crate) struct Marks {
    pub(crate) pieces: Vec<Position>,
    pub(crate) crosses: Vec<Position>,
}

impl Provenance {
    pub(crate) fn new(read_as: String) -> Self {
        Self {
            line: 1,
            read_as,
            skipped_lines: Vec::new(),
            doubt: None,
            marks: None,
            warning: None,
        }
    }
}

impl fmt::Display for Provenance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MOST_SHOWN: usize = 8;
        write!(f, "read as {}", self.read_as)?;
        let mut runs = self.skipped_lines.chunk_by(|line, next| line + 1 == *next);
        let lines = if self.skipped_lines.len() > 1 { "; skipped lines" } else { "; skipped line" };
        for (index, run) in runs.by_ref().take(MOST_SHOWN).enumerate() {
            write!(f, "{} {}", if index == 0 { lines } else { "," }, run[0])?;
            run[1..].last().map_or(Ok(()), |last| write!(f, "-{last}"))?;
        }
        match runs.flatten().count() {
            0 => Ok(()),
            more => write!(f, " and {more} more"),
        }
    }
}
