//! Sizes and squares as users write them.

use crate::error::quoted;
use crate::{Error, Position, Result};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;

/// The size of a board. In JSON it is a number for a square board, or text such as `"5x6"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "serde_json::Value", into = "serde_json::Value")]
pub struct Size {
    /// The number of rows.
    pub rows: u32,
    /// The number of columns.
    pub cols: u32,
}

impl Size {
    const MAX_LISTED: usize = 1000;

    pub(crate) fn is_square(self) -> bool {
        self.rows == self.cols
    }

    pub(crate) fn squares(self) -> u64 {
        u64::from(self.rows) * u64::from(self.cols)
    }

    /// Every square, row by row.
    pub(crate) fn positions(self) -> impl Iterator<Item = Position> {
        Position::all(self.rows, self.cols)
    }

    /// Row by row, what `cell` gives for each square.
    pub(crate) fn grid<T>(self, cell: impl Fn(Position) -> T) -> Vec<Vec<T>> {
        let row = |row| (0..self.cols).map(|col| cell(Position::new(row, col))).collect();
        (0..self.rows).map(row).collect()
    }

    /// The side of a board that must be square.
    pub(crate) fn side(self) -> Result<u32> {
        if self.is_square() {
            return Ok(self.rows);
        }
        Err(Error::invalid(format!("{self} is not square, as this board must be: give one number")))
    }

    /// Reads sizes and ranges with commas between them. A range includes both its ends.
    pub fn list(text: &str) -> Result<Vec<Self>> {
        let mut sizes = Vec::new();
        for item in text.split(',') {
            let Some((first, last)) = item.split_once("..") else {
                let advice = |_| {
                    let item = quoted(item);
                    Error::invalid(format!(
                        "{item} is not a size: write sizes as 8, 4..14 or 8,16,32"
                    ))
                };
                sizes.push(item.parse().map_err(advice)?);
                continue;
            };
            let side = |text: &str| text.parse::<Self>()?.side();
            let range = side(first)?..=side(last.trim_start_matches('='))?;
            if range.is_empty() {
                let item = quoted(item);
                return Err(Error::invalid(format!("{item} is empty: put the smaller size first")));
            }
            sizes.extend(range.take(Self::MAX_LISTED + 1).map(Self::from));
            if sizes.len() > Self::MAX_LISTED {
                break;
            }
        }
        if sizes.len() > Self::MAX_LISTED {
            return Err(Error::too_large(format!(
                "too many sizes: give up to {}",
                Self::MAX_LISTED
            )));
        }
        Ok(sizes)
    }
}

impl Default for Size {
    fn default() -> Self {
        8.into()
    }
}

impl From<u32> for Size {
    fn from(side: u32) -> Self {
        Self { rows: side, cols: side }
    }
}

/// Reads `8` or `5x6`, rows first.
impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let side = |side: &str| {
            side.trim().replace('_', "").parse().map_err(|error: std::num::ParseIntError| {
                let text = quoted(text);
                match error.kind() {
                    std::num::IntErrorKind::PosOverflow => Error::too_large(format!(
                        "a size of {text} is too large: no board has more than 100000000 rows"
                    )),
                    _ => Error::invalid(format!(
                        "{text} is not a size: give a whole number from 1, such as 8, or for queens or the knight rows x columns, such as 5x6"
                    )),
                }
            })
        };
        match text.split_once(['x', 'X', '×']) {
            Some((rows, cols)) => Ok(Self { rows: side(rows)?, cols: side(cols)? }),
            None => side(text).map(Self::from),
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.rows, self.cols)
    }
}

impl TryFrom<serde_json::Value> for Size {
    type Error = Error;

    fn try_from(value: serde_json::Value) -> Result<Self> {
        value.as_str().map_or_else(|| value.to_string().parse(), str::parse)
    }
}

impl From<Size> for serde_json::Value {
    fn from(Size { rows, cols }: Size) -> Self {
        if rows == cols { rows.into() } else { format!("{rows}x{cols}").into() }
    }
}

/// A square whose meaning may have to wait for the board's size, as `d5` does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged, expecting = "a square is [row, col], both from 0, or text such as \"d5\"")]
#[non_exhaustive]
pub enum Square {
    /// A row and a column.
    At(Position),
    /// `row,col` or chess notation. In a list, it may be several squares with spaces between them.
    Text(String),
}

impl Square {
    /// The square on a board of so many `rows`, which chess notation needs.
    #[doc(hidden)]
    pub fn on(&self, rows: Option<u32>) -> Result<Position> {
        match self {
            Self::At(position) => Ok(*position),
            Self::Text(text) => Position::parse(text, rows),
        }
    }

    /// The squares of a list, in which one text may name several.
    #[doc(hidden)]
    pub fn all(squares: &[Self], rows: Option<u32>) -> Result<Vec<Position>> {
        let mut positions = Vec::new();
        for square in squares {
            let Self::Text(text) = square else {
                positions.push(square.on(rows)?);
                continue;
            };
            // "(0, 1), (2, 3)" is two squares, and so is "a1, b3".
            let mut word = String::new();
            for part in text.split([' ', '\t', '\n', '\r', ';']).filter(|part| !part.is_empty()) {
                word += part;
                let body = word.trim_start_matches(['(', '[']);
                let is_half = body.strip_suffix(',').is_some_and(|row| row.parse::<u32>().is_ok());
                if !is_half {
                    positions.push(Position::parse(word.trim_end_matches(','), rows)?);
                    word.clear();
                }
            }
            if !word.is_empty() {
                positions.push(Position::parse(&word, rows)?);
            }
        }
        Ok(positions)
    }
}

impl From<Position> for Square {
    fn from(position: Position) -> Self {
        Self::At(position)
    }
}

impl From<String> for Square {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}
