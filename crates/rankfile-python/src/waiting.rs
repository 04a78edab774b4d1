//! Waits for another thread without the GIL, and without going deaf to Ctrl-C.

use crate::values::raised;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use rankfile::{Budget, Cancel};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Duration;

/// The time between two looks for Ctrl-C.
const PATIENCE: Duration = Duration::from_millis(50);

/// The next message, or `None` if it is time to look for Ctrl-C first. A caller stops at the
/// message that ends the work, so a sender that has gone must have panicked.
pub(crate) fn wait<T: Send>(py: Python<'_>, messages: &mut Receiver<T>) -> PyResult<Option<T>> {
    let ready = messages.try_recv();
    match ready.or_else(|_| py.detach(move || messages.recv_timeout(PATIENCE))) {
        Ok(message) => Ok(Some(message)),
        Err(RecvTimeoutError::Timeout) => Ok(None),
        Err(RecvTimeoutError::Disconnected) => Err(PyRuntimeError::new_err("the work panicked")),
    }
}

/// Does `work` on another thread, and cancels it at Ctrl-C, or once `is_wanted` says no.
pub(crate) fn interruptibly<T: Send + 'static>(
    py: Python<'_>,
    is_wanted: impl Fn() -> PyResult<bool>,
    work: impl FnOnce(Budget) -> rankfile::Result<T> + Send + 'static,
) -> PyResult<T> {
    let (cancel, (sender, mut receiver)) = (Cancel::new(), std::sync::mpsc::channel());
    let budget = Budget::unlimited().cancel(cancel.clone());
    std::thread::Builder::new().spawn(move || sender.send(work(budget)).is_ok())?;
    loop {
        if let Some(done) = wait(py, &mut receiver)? {
            return done.map_err(raised);
        }
        if !py.check_signals().and_then(|()| is_wanted()).inspect_err(|_| cancel.cancel())? {
            cancel.cancel();
        }
    }
}
