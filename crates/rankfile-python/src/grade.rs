//! Grading, as the command does it.

use crate::waiting::interruptibly;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use rankfile_grade::{Assignment, Format};
use std::io;
use std::path::PathBuf;

#[pyclass(module = "rankfile._native", frozen)]
pub(crate) struct Grades(rankfile_grade::Grades);

#[pymethods]
impl Grades {
    /// `options` is JSON.
    #[new]
    fn new(
        py: Python<'_>,
        assignment: PathBuf,
        submissions: Vec<PathBuf>,
        options: &str,
        threads: Option<usize>,
    ) -> PyResult<Self> {
        let options =
            serde_json::from_str(options).map_err(|it| PyValueError::new_err(it.to_string()))?;
        let assignment = Assignment::new(assignment, &options).map_err(raised)?;
        let (at_work, ended) = std::sync::mpsc::channel::<()>();
        let grades = interruptibly(
            py,
            || Ok(true),
            move |budget| {
                let (_at_work, budget) =
                    (at_work, threads.into_iter().fold(budget, rankfile::Budget::threads));
                Ok(assignment.grade(&submissions, &budget))
            },
        );
        // After Ctrl-C Python may exit at once, and the students' processes must have ended by then.
        py.detach(move || _ = ended.recv());
        Ok(Self(grades?.map_err(raised)?))
    }

    fn write(&self, format: &str) -> PyResult<String> {
        format.parse().and_then(|format: Format| self.0.write(format)).map_err(raised)
    }
}

fn raised(error: io::Error) -> PyErr {
    match error.kind() {
        io::ErrorKind::InvalidInput => PyValueError::new_err(error.to_string()),
        _ => error.into(),
    }
}
