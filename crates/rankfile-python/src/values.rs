//! Errors and squares, as they cross between the languages.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use rankfile::{Error, ErrorKind, Position};

/// A row and a column.
pub(crate) type Pair = (u32, u32);

/// A failure to read or write is an `OSError` of its kind, and all other bad input a `ValueError`.
pub(crate) fn raised(error: Error) -> PyErr {
    match error.kind() {
        ErrorKind::Io(kind) => std::io::Error::new(kind, error.to_string()).into(),
        _ => PyValueError::new_err(error.to_string()),
    }
}

pub(crate) fn pairs(squares: impl IntoIterator<Item = Position>) -> Vec<Pair> {
    squares.into_iter().map(Pair::from).collect()
}

#[derive(FromPyObject)]
pub(crate) enum Square {
    At(Pair),
    Text(String),
}

impl Square {
    pub(crate) fn on(self, rows: Option<u32>) -> PyResult<Position> {
        match self {
            Self::At(pair) => Ok(pair.into()),
            Self::Text(text) => Position::parse(&text, rows).map_err(raised),
        }
    }

    /// A text may hold several squares, with spaces between them.
    pub(crate) fn all(squares: Vec<Self>, rows: Option<u32>) -> PyResult<Vec<Position>> {
        let each = squares.into_iter().flat_map(|square| match square {
            Self::Text(text) => text.split_whitespace().map(|it| Self::Text(it.into())).collect(),
            at => vec![at],
        });
        each.map(|square| square.on(rows)).collect()
    }
}
