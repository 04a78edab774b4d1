//! One report, whose keys Python reads as it needs them.

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use rankfile::request::{self, Status};
use serde_json::value::RawValue;
use std::collections::HashMap;
use std::sync::OnceLock;

#[pyclass(frozen, module = "rankfile._native")]
pub(crate) struct Report {
    pub(crate) report: request::Report,
    /// The JSON of each key, so that a look at the outcome builds no list of a million squares.
    fields: OnceLock<serde_json::Result<HashMap<String, Box<RawValue>>>>,
}

impl From<request::Report> for Report {
    fn from(report: request::Report) -> Self {
        Self { report, fields: OnceLock::new() }
    }
}

#[pymethods]
impl Report {
    #[getter]
    fn kind(&self) -> &'static str {
        self.report.kind()
    }

    #[getter]
    fn is_yes(&self) -> bool {
        self.report.status() == Status::Yes
    }

    fn sentence(&self) -> String {
        self.report.to_string()
    }

    fn json(&self, py: Python<'_>) -> PyResult<String> {
        py.detach(|| serde_json::to_string(&self.report)).map_err(|error| unwritable(&error))
    }

    fn field(&self, py: Python<'_>, key: &str) -> PyResult<Option<&str>> {
        let split = || serde_json::from_str(&serde_json::to_string(&self.report)?);
        let fields =
            self.fields.get().unwrap_or_else(|| py.detach(|| self.fields.get_or_init(split)));
        Ok(fields.as_ref().map_err(unwritable)?.get(key).map(|value| value.get()))
    }
}

fn unwritable(error: &serde_json::Error) -> PyErr {
    PyRuntimeError::new_err(error.to_string())
}
