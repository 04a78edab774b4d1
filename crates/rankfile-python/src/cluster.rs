//! What the Dask driver and its workers need of a long count.

use crate::values::raised;
use crate::waiting::interruptibly;
use pyo3::exceptions::{PyMemoryError, PyValueError};
use pyo3::prelude::*;
use rankfile::queens::count::{self, Counter};
use rankfile::{Budget, Limit, Progress};
use std::path::PathBuf;

/// The first unit, and the one after the last.
type Chunk = (u64, u64);
/// Units and their values.
type Values = Vec<(u64, u128)>;

/// It holds `None` once it is closed, which frees the file for another writer.
#[pyclass(module = "rankfile._native")]
pub(crate) struct Checkpoint(Option<count::Checkpoint>);

impl Checkpoint {
    fn open(&mut self) -> PyResult<&mut count::Checkpoint> {
        self.0.as_mut().ok_or_else(|| PyValueError::new_err("the checkpoint is closed"))
    }
}

#[pymethods]
impl Checkpoint {
    #[new]
    fn new(py: Python<'_>, path: PathBuf, size: u32) -> PyResult<Self> {
        py.detach(|| count::Checkpoint::open(path, size)).map(|it| Self(Some(it))).map_err(raised)
    }

    fn scheme(&mut self) -> PyResult<&'static str> {
        Ok(self.open()?.scheme())
    }

    fn missing(&mut self, py: Python<'_>) -> PyResult<Vec<Chunk>> {
        let checkpoint = self.open()?;
        Ok(py.detach(|| checkpoint.missing()).iter().map(|it| (it.start, it.end)).collect())
    }

    fn record(&mut self, py: Python<'_>, values: Values) -> PyResult<()> {
        let checkpoint = self.open()?;
        py.detach(|| checkpoint.record(&values)).map_err(raised)
    }

    fn progress(&mut self, py: Python<'_>) -> PyResult<f64> {
        let checkpoint = self.open()?;
        let Progress { done, total, .. } = py.detach(|| checkpoint.progress());
        Ok(total.filter(|&total| total > 0).map_or(1.0, |total| done as f64 / total as f64))
    }

    fn close(&mut self, py: Python<'_>) -> PyResult<()> {
        self.0.take().map_or(Ok(()), |mut it| py.detach(|| it.sync())).map_err(raised)
    }
}

/// Counts on one core for as long as `is_wanted` says so, and gives `None` if that was too short.
#[pyfunction]
pub(crate) fn count_chunk(
    size: u32,
    scheme: String,
    chunk: Chunk,
    memory: u64,
    is_wanted: &Bound<'_, PyAny>,
) -> PyResult<Option<Values>> {
    let count = move |budget: Budget| {
        Counter::new(size)?.count_chunk(
            &scheme,
            chunk.0..chunk.1,
            &budget.threads(1).memory(memory),
        )
    };
    match interruptibly(is_wanted.py(), || is_wanted.call0()?.is_truthy(), count)? {
        Err(Limit::Memory) => Err(PyMemoryError::new_err(format!(
            "a worker has {} MB for each thread's tables, too little for size {size}: give it more memory or fewer threads",
            memory >> 20
        ))),
        counted => Ok(counted.ok()),
    }
}
