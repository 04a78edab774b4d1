//! A budget that many threads spend together.

use crate::{Budget, Limit};
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Work that may be stopped by its budget.
pub(super) type Limited<T = ()> = Result<T, Limit>;

pub(super) struct Watch {
    budget: Budget,
    steps: AtomicU64,
    done: Mutex<u64>,
    total: u64,
}

impl Watch {
    /// Steps that a thread may take between two calls of [`spend`](Self::spend).
    pub const STRIDE: u64 = 1 << 16;

    /// Starts the clock for work whose progress will add up to `total`.
    pub fn new(budget: &Budget, total: u64) -> Self {
        let (steps, done) = Default::default();
        Self { budget: budget.started(), steps, done, total }
    }

    /// Pays for steps that were taken.
    pub fn spend(&self, steps: u64) -> Limited {
        let spent = self.steps.fetch_add(steps, Relaxed).saturating_add(steps);
        if self.budget.step_limit().is_some_and(|most| spent > most) {
            return Err(Limit::Steps);
        }
        self.check()
    }

    pub fn check(&self) -> Limited {
        self.budget.check()
    }

    /// Reports more progress. The lock keeps the reports in order.
    pub fn advance(&self, work: u64) {
        let mut done = lock(&self.done);
        *done += work;
        self.budget.report(*done, Some(self.total));
    }

    pub fn steps(&self) -> u64 {
        self.steps.load(Relaxed)
    }
}

/// A panic on another thread reaches the caller through the pool, so poison adds nothing.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}

/// Share number `index` when `whole` is cut into `shares` that add up to it.
pub(super) fn share(whole: u64, index: usize, shares: usize) -> u64 {
    let upto = |index| (u128::from(whole) * index as u128 / shares as u128) as u64;
    upto(index + 1) - upto(index)
}
