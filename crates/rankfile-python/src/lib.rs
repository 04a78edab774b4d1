//! `rankfile._native`, the private module under the Python package. The package checks the types
//! and ranges of arguments, and `_native.pyi` describes what is here.

mod board;
mod cluster;
mod files;
mod grade;
mod report;
mod request;
mod run;
mod values;
mod waiting;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    use crate::values::{Pair, Square, raised};
    use pyo3::exceptions::PyValueError;
    use pyo3::prelude::*;
    use pyo3::types::{PyBytes, PyInt};
    use rankfile::notation::Format;
    use rankfile::{BigUint, Position};
    use std::ffi::OsString;
    use std::io::Write;
    use std::path::PathBuf;

    #[pymodule_export]
    use crate::{
        board::{Board, Walk},
        cluster::{Checkpoint, count_chunk},
        files::{save, without_reports},
        grade::Grades,
        report::Report,
        request::Request,
        run::Run,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pyfunction]
    fn command(py: Python<'_>, args: Vec<OsString>) -> u8 {
        py.detach(|| {
            let status = rankfile_cli::run(args);
            // Only a Rust `main` flushes this on its way out, and it too ignores a failure.
            let _ = std::io::stdout().flush();
            status
        })
    }

    #[pyfunction]
    fn is_safe_rook(placed: Vec<Square>, candidate: Square) -> PyResult<bool> {
        Ok(rankfile::is_safe_rook(&Square::all(placed, None)?, candidate.on(None)?))
    }

    #[pyfunction]
    fn is_safe_queen(placed: Vec<Square>, candidate: Square) -> PyResult<bool> {
        Ok(rankfile::is_safe_queen(&Square::all(placed, None)?, candidate.on(None)?))
    }

    /// The columns alone, which are quicker to hand over than pairs.
    #[pyfunction]
    fn get_queens_problem_solution(py: Python<'_>, size: u32) -> PyResult<Vec<u32>> {
        let positions = py.detach(|| rankfile::get_queens_problem_solution(size));
        Ok(positions.map_err(raised)?.iter().map(|queen| queen.col).collect())
    }

    #[pyfunction]
    fn parse_square(text: &str, rows: Option<u32>) -> PyResult<Pair> {
        Position::parse(text, rows).map(Pair::from).map_err(raised)
    }

    #[pyfunction]
    fn algebraic(square: Pair, rows: u32) -> Option<String> {
        Position::from(square).algebraic(rows)
    }

    #[pyfunction]
    fn format_of_path(path: PathBuf) -> PyResult<Option<&'static str>> {
        Ok(Format::of_path(&path).map_err(raised)?.map(Format::name))
    }

    /// Python's own `int` refuses more than 4,300 digits, and rooks have counts with more.
    #[pyfunction]
    fn parse_count<'py>(py: Python<'py>, digits: &str) -> PyResult<Bound<'py, PyAny>> {
        let count = py.detach(|| digits.parse::<BigUint>());
        let count = count.map_err(|error| PyValueError::new_err(error.to_string()))?;
        let bytes = PyBytes::new(py, &count.to_bytes_le());
        py.get_type::<PyInt>().call_method1("from_bytes", (bytes, "little"))
    }
}
