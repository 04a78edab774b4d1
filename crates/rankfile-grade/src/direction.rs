//! The lines between squares, as a student's code tells them apart.

use rankfile::{Line, Position};

/// A program has a test for each of the two diagonals, and often gets only one of them wrong.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Direction {
    Same,
    Row,
    Column,
    /// Up to the right, where row + col is the same.
    Rising,
    Falling,
}

impl Direction {
    pub(crate) fn between(one: Position, other: Position) -> Option<Self> {
        Some(match one.line_to(other)? {
            Line::SameSquare => Self::Same,
            Line::Row => Self::Row,
            Line::Column => Self::Column,
            _ if (one.row < other.row) == (one.col < other.col) => Self::Falling,
            _ => Self::Rising,
        })
    }

    /// Where two pieces are: "in a row".
    pub(crate) fn place(self) -> &'static str {
        match self {
            Self::Same => "on the same square",
            Self::Row => "in a row",
            Self::Column => "in a column",
            Self::Rising => "on a rising diagonal",
            Self::Falling => "on a falling diagonal",
        }
    }
}
