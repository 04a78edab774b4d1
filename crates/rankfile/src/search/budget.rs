//! Limits on long work, and the progress that it reports.

use super::host::Instant;
use crate::{Error, Limit, Result};
use rayon::{ThreadPool, ThreadPoolBuilder};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

const MAX_THREADS: usize = 4096;

/// WebAssembly starts no threads. The one that it runs on can join a pool only once, so all work
/// shares that pool.
static ONLY_THREAD: LazyLock<Arc<ThreadPool>> = LazyLock::new(|| {
    let pool = ThreadPoolBuilder::new().num_threads(1).use_current_thread().build();
    Arc::new(pool.expect("the thread is in no other pool"))
});

/// Work that may be stopped by its budget.
pub(crate) type Limited<T = ()> = Result<T, Limit>;

/// A flag that stops work from another thread. Clones share the flag.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// A flag that is not yet raised.
    pub fn new() -> Self {
        Self::default()
    }

    /// Asks the work to stop.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) was called.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// How far long work has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Progress {
    /// The work done: a share of `total`, or without one the steps taken.
    pub done: u64,
    /// All the work, where that is known.
    pub total: Option<u64>,
}

/// What a call may spend, and who hears of its progress. It holds for each call separately.
#[derive(Clone, Default)]
#[must_use]
pub struct Budget {
    timeout: Option<Duration>,
    deadline: Option<Instant>,
    max_steps: Option<u64>,
    memory: Option<u64>,
    threads: Option<usize>,
    cancel: Cancel,
    progress: Option<Arc<dyn Fn(Progress) + Send + Sync>>,
}

impl Budget {
    /// No limits, and every core.
    pub fn unlimited() -> Self {
        Self::default()
    }

    /// Gives each call this much time.
    pub fn timeout(self, timeout: Duration) -> Self {
        Self { timeout: Some(timeout), ..self }
    }

    /// Stops every call at this moment.
    pub fn deadline(self, deadline: Instant) -> Self {
        Self { deadline: Some(self.deadline.map_or(deadline, |d| d.min(deadline))), ..self }
    }

    /// Stops a search after this many steps.
    pub fn max_steps(self, steps: u64) -> Self {
        Self { max_steps: Some(steps), ..self }
    }

    /// Stops work whose tables would pass this many bytes. The default is at most what the machine,
    /// or the control group of the process, has.
    pub fn memory(self, bytes: u64) -> Self {
        Self { memory: Some(bytes), ..self }
    }

    /// Runs parallel work on this many threads.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// Stops when this flag is raised.
    pub fn cancel(self, cancel: Cancel) -> Self {
        Self { cancel, ..self }
    }

    /// Calls `listener` as the work goes on: often, and from any thread, so keep it cheap.
    pub fn on_progress(self, listener: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        Self { progress: Some(Arc::new(listener)), ..self }
    }

    /// The same budget with each limit that is given, unless its own is tighter.
    pub(crate) fn narrowed(
        &self,
        timeout: Option<Duration>,
        max_steps: Option<u64>,
        memory: Option<u64>,
    ) -> Self {
        Self {
            timeout: self.timeout.into_iter().chain(timeout).min(),
            max_steps: self.max_steps.into_iter().chain(max_steps).min(),
            memory: self.memory.into_iter().chain(memory).min(),
            ..self.clone()
        }
    }

    /// Starts the clock, so that all calls made with the result share one timeout.
    pub(crate) fn started(&self) -> Self {
        let untimed = Self { timeout: None, ..self.clone() };
        match self.timeout.and_then(|timeout| Instant::now().checked_add(timeout)) {
            Some(deadline) => untimed.deadline(deadline),
            None => untimed,
        }
    }

    /// The same limits for a part of the work whose progress the caller reports itself.
    pub(crate) fn quiet(&self) -> Self {
        Self { progress: None, ..self.clone() }
    }

    /// Looks at the flag and the clock of a [`started`](Self::started) budget.
    #[doc(hidden)]
    pub fn check(&self) -> Result<(), Limit> {
        if self.cancel.is_cancelled() {
            Err(Limit::Cancelled)
        } else if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            Err(Limit::Time)
        } else {
            Ok(())
        }
    }

    /// Tells the listener, if there is one, how far the work has come.
    #[doc(hidden)]
    pub fn report(&self, done: u64, total: Option<u64>) {
        if let Some(listener) = &self.progress {
            listener(Progress { done, total });
        }
    }

    pub(crate) fn step_limit(&self) -> Option<u64> {
        self.max_steps
    }

    pub(crate) fn memory_limit(&self) -> Option<u64> {
        self.memory
    }

    /// The threads that parallel work gets. It is an error if too many were asked for, or none.
    #[doc(hidden)]
    pub fn thread_count(&self) -> Result<usize> {
        match self.threads {
            None => Ok(std::thread::available_parallelism().map_or(1, usize::from)),
            Some(1..=MAX_THREADS) if cfg!(target_family = "wasm") => Ok(1),
            Some(threads @ 1..=MAX_THREADS) => Ok(threads),
            Some(threads) => Err(Error::invalid(format!(
                "cannot use {threads} threads: give 1 to {MAX_THREADS}"
            ))),
        }
    }

    /// A pool of the allowed number of threads.
    pub(crate) fn pool(&self) -> Result<Arc<ThreadPool>> {
        let threads = self.thread_count()?;
        if cfg!(target_family = "wasm") {
            return Ok(ONLY_THREAD.clone());
        }
        ThreadPoolBuilder::new().num_threads(threads).build().map(Arc::new).map_err(|error| {
            Error::invalid(format!("cannot start {threads} threads ({error}): ask for fewer"))
        })
    }
}

impl fmt::Debug for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget")
            .field("timeout", &self.timeout)
            .field("max_steps", &self.max_steps)
            .finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn narrowing_keeps_the_tighter_of_each_limit() {
        let second = Duration::from_secs(1);
        let host = Budget::unlimited().timeout(second).max_steps(10);
        let limits = |budget: Budget| (budget.timeout, budget.max_steps, budget.memory);
        let loose = host.narrowed(Some(2 * second), Some(20), None);
        assert_eq!(limits(loose), (Some(second), Some(10), None));
        let tight = host.narrowed(Some(second / 2), Some(5), Some(1));
        assert_eq!(limits(tight), (Some(second / 2), Some(5), Some(1)));
    }
}
