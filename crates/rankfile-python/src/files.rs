//! Saving files, as the command does.

use crate::report::Report;
use crate::waiting::interruptibly;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use rankfile::request::{self, Output, Request, Saved};
use std::io::Write;
use std::path::PathBuf;

/// Writes the bytes that were made of these reports.
#[pyfunction]
pub(crate) fn save(
    py: Python<'_>,
    path: PathBuf,
    bytes: PyBackedBytes,
    reports: Vec<Py<Report>>,
) -> PyResult<()> {
    let name = path.display().to_string();
    let saved = interruptibly(
        py,
        || Ok(true),
        move |budget| {
            let mut output = Output::new(path, &Request::default(), &budget)?;
            reports.iter().for_each(|report| output.notice(&report.get().report));
            output.write_all(&bytes)?;
            output.commit()
        },
    );
    match saved? {
        Saved::Withheld(why) => {
            Err(PyValueError::new_err(format!("{name} was not written: {why}")))
        }
        _ => Ok(()),
    }
}

/// The files of a folder, without the reports on the others.
#[pyfunction]
pub(crate) fn without_reports(py: Python<'_>, files: Vec<PathBuf>) -> Vec<PathBuf> {
    py.detach(|| files.iter().filter(|it| !request::is_report_on(it, &files)).cloned().collect())
}
