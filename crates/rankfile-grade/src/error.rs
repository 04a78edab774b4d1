//! The errors that are for the teacher to mend. A fault of a student's is a mark instead.

use std::io;
use std::path::Path;

/// The error for a fault in what the teacher gave.
pub(crate) fn invalid(cause: impl ToString) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidInput, cause.to_string())
}

/// The same error, said of a file.
pub(crate) fn about(path: &Path, error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("{}: {error}", path.display()))
}
