//! Errors, squares and styles, as they cross between the languages.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use rankfile::{Error, ErrorKind, Position, Spelling, request};

/// A row and a column.
pub(crate) type Pair = (u32, u32);

/// A picture's title; whether it lacks captions, coordinates, letters and colours; and its paper.
pub(crate) type Style = (Option<String>, bool, bool, bool, bool, Option<String>);

/// Options as keyword arguments: `base=1`, `notation="pairs"`.
pub(crate) fn keywords() -> Spelling {
    let renamed = [
        ("placed", "place"),
        ("blocked", "block"),
        ("holes", "hole"),
        ("methods", "method"),
        ("difficulties", "difficulty"),
    ];
    let mut spelling = Spelling::default();
    spelling.names.extend(renamed.map(|(field, name)| (field.to_owned(), name.to_owned())));
    [spelling.prefix, spelling.joiner, spelling.assign, spelling.quote] =
        ["", "_", "=", "\""].map(String::from);
    spelling
}

/// A failure to read or write is an `OSError` of its kind, and all other bad input a `ValueError`.
pub(crate) fn raised(error: Error) -> PyErr {
    let error = error.spelled(&keywords());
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

impl From<Square> for request::Square {
    fn from(square: Square) -> Self {
        match square {
            Square::At(pair) => Self::At(pair.into()),
            Square::Text(text) => Self::Text(text),
        }
    }
}

impl Square {
    pub(crate) fn on(self, rows: Option<u32>) -> PyResult<Position> {
        request::Square::from(self).on(rows).map_err(raised)
    }

    pub(crate) fn all(squares: Vec<Self>, rows: Option<u32>) -> PyResult<Vec<Position>> {
        let squares: Vec<_> = squares.into_iter().map(Into::into).collect();
        request::Square::all(&squares, rows).map_err(raised)
    }
}
