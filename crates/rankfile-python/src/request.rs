//! A request: it starts runs, and writes their reports.

use crate::report::Report;
use crate::run::Run;
use crate::values::{Style, keywords, raised};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use rankfile::request::{self, Input, Writer};
use std::io::{self, Write};
use std::path::PathBuf;

#[derive(FromPyObject)]
enum Source {
    Text(PyBackedBytes),
    File(PathBuf),
}

impl From<Source> for Input {
    fn from(source: Source) -> Self {
        match source {
            Source::Text(bytes) => Self::bytes(&*bytes),
            Source::File(path) => Self::file(path),
        }
    }
}

#[pyclass(frozen, module = "rankfile._native")]
pub(crate) struct Request(request::Request);

#[pymethods]
impl Request {
    #[new]
    fn new(
        json: &str,
        inputs: Vec<Source>,
        checkpoint: Option<PathBuf>,
        puzzle: Option<Source>,
    ) -> PyResult<Self> {
        // By way of a value, so that a message names no column of a text that the user never saw.
        let mut request: request::Request = serde_json::from_str(json)
            .and_then(serde_json::from_value)
            .map_err(|error| PyValueError::new_err(error.to_string()))?;
        request.inputs.extend(inputs.into_iter().map(Input::from));
        (request.checkpoint, request.puzzle) = (checkpoint, puzzle.map(Input::from));
        request.spelling = keywords();
        Ok(Self(request))
    }

    fn start(&self, rules: Vec<(String, Py<PyAny>)>, row: Option<Py<PyAny>>) -> PyResult<Run> {
        Run::start(self.0.clone(), rules, row)
    }

    /// With no format it gives what a terminal would show, which includes the notes.
    fn write(
        &self,
        py: Python<'_>,
        reports: Vec<Py<Report>>,
        format: Option<&str>,
        style: Style,
    ) -> PyResult<Vec<u8>> {
        let mut request = self.0.clone();
        let (title, no_caption, no_coordinates, no_letters, plain, paper) = style;
        (request.title, request.no_caption, request.plain) = (title, no_caption, plain);
        (request.no_coordinates, request.no_letters) = (no_coordinates, no_letters);
        request.paper = paper.as_deref().map(str::parse).transpose().map_err(raised)?;
        let format = format.map(str::parse).transpose().map_err(raised)?;
        let mut buffer = Buffer::default();
        let written = py.detach(|| {
            let mut writer = Writer::new(&mut buffer, format, &request)?;
            for report in &reports {
                if let (Some(note), None) = (writer.write(&report.get().report)?, format) {
                    writeln!(writer.get_mut(), "{note}")?;
                }
            }
            writer.finish()
        });
        buffer.interruption.map_or(written.map_err(raised).map(|_| buffer.bytes), Err)
    }
}

/// Memory to write to, which looks for Ctrl-C after each megabyte.
#[derive(Default)]
struct Buffer {
    bytes: Vec<u8>,
    interruption: Option<PyErr>,
}

impl Write for Buffer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let megabytes = self.bytes.len() >> 20;
        self.bytes.extend_from_slice(bytes);
        if self.bytes.len() >> 20 > megabytes && self.interruption.is_none() {
            self.interruption = Python::attach(|py| py.check_signals()).err();
        }
        if self.interruption.is_some() {
            Err(io::Error::other("interrupted"))
        } else {
            Ok(bytes.len())
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
