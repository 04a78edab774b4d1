//! Bad input, and the limits that stop work. A problem without a solution is an
//! [`Outcome`](crate::Outcome), never an error.

use crate::spelling::Spelling;
pub(crate) use crate::spelling::{option, option_set};
use std::fmt;

/// The result of anything that can be given bad input.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What was wrong, in one line that also says what would do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    message: String,
    line: Option<usize>,
    column: Option<usize>,
}

/// The kinds of [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// An argument that makes no sense, such as a square off the board.
    Invalid,
    /// Input past a stated limit.
    TooLarge,
    /// Text that cannot be read.
    Syntax,
    /// Text with two readings that give different answers.
    Ambiguous,
    /// A file or stream could not be read or written.
    Io(std::io::ErrorKind),
    /// The budget ran out while a file was read or awaited, or a picture was made.
    OutOfBudget(Limit),
}

choices! {
    /// The part of a [`Budget`](crate::Budget) that ran out.
    pub enum Limit as "limit" {
        /// the time ran out
        Time = "time",
        /// the steps ran out
        Steps = "steps",
        /// the memory limit was reached
        Memory = "memory",
        /// it was interrupted
        Cancelled = "cancelled",
    }
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into(), line: None, column: None }
    }

    pub(crate) fn invalid(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Invalid, message)
    }

    pub(crate) fn too_large(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::TooLarge, message)
    }

    pub(crate) fn syntax(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Syntax, message)
    }

    /// "gave up on the PNG: the time ran out", where `work` is "on the PNG".
    pub(crate) fn gave_up(work: &str, limit: Limit) -> Self {
        Self::new(ErrorKind::OutOfBudget(limit), format!("gave up {work}: {}", limit.summary()))
    }

    pub(crate) fn on_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    pub(crate) fn at(self, line: usize, column: usize) -> Self {
        Self { line: Some(line), column: Some(column), ..self }
    }

    /// The same error, said of a file or an option.
    pub(crate) fn about(&self, name: impl fmt::Display) -> Self {
        let place = Self { message: String::new(), ..self.clone() };
        Self::new(self.kind, format!("{name}: {place}{}", self.message))
    }

    /// The same error, with the options that it names written as a front end has them.
    #[must_use]
    pub fn spelled(self, spelling: &Spelling) -> Self {
        Self { message: spelling.apply(&self.message), ..self }
    }

    /// The kind of fault.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The line of the text at fault, from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The column of the text at fault, from 1.
    pub fn column(&self) -> Option<usize> {
        self.column
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.line, self.column) {
            (Some(line), Some(column)) => write!(f, "line {line}, column {column}: ")?,
            (Some(line), None) => write!(f, "line {line}: ")?,
            _ => {}
        }
        f.write_str(&Spelling::default().apply(&self.message))
    }
}

impl std::error::Error for Error {}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        // One of ours comes back as it was, after it has passed through `Read` or `Write`.
        error.downcast().unwrap_or_else(|it| Self::new(ErrorKind::Io(it.kind()), it.to_string()))
    }
}

/// A user's text for a message: in quotes, cut short, and with control characters escaped.
pub(crate) fn quoted(text: &str) -> String {
    const MOST: usize = 40;
    let mut shown = String::new();
    for c in text.chars().take(MOST) {
        if c.is_control() { shown.extend(c.escape_default()) } else { shown.push(c) }
    }
    format!("'{shown}{}'", if text.chars().nth(MOST).is_some() { "…" } else { "" })
}
