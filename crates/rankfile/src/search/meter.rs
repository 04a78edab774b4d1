//! Spends a budget, on one thread or on many.

use super::budget::{Budget, Limited};
use super::host::Instant;
use super::outcome::{Outcome, Run, Stats};
use crate::Limit;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// The clock, the steps and the progress of one piece of work.
pub(crate) struct Meter {
    /// Its clock is running.
    pub(crate) budget: Budget,
    began: Instant,
    steps: AtomicU64,
    /// The count of steps past which `spend` next looks at the budget.
    next_look: u64,
    done: Mutex<u64>,
    total: u64,
}

impl Budget {
    /// Starts the clock and the count of steps for one search.
    pub(crate) fn meter(&self) -> Meter {
        Meter::new(self, 0)
    }
}

impl Meter {
    /// Steps between two looks at the clock.
    const STRIDE: u64 = 1024;

    /// Starts the clock for work whose [progress](Self::advance) will add up to `total`.
    pub(crate) fn new(budget: &Budget, total: u64) -> Self {
        let (steps, next_look, done) = Default::default();
        Self { budget: budget.started(), began: Instant::now(), steps, next_look, done, total }
    }

    /// Pays for steps that are about to be taken, cheaply enough for an inner loop.
    #[inline]
    pub(crate) fn spend(&mut self, steps: u64) -> Limited {
        let spent = self.steps.get_mut();
        *spent += steps;
        if *spent > self.next_look { self.look() } else { Ok(()) }
    }

    #[cold]
    fn look(&mut self) -> Limited {
        self.spend_shared(0)?;
        self.budget.report(self.steps(), None);
        let most = self.budget.step_limit().unwrap_or(u64::MAX);
        self.next_look = most.min(self.steps() + Self::STRIDE);
        Ok(())
    }

    /// Pays for steps from any thread, and looks at the clock each time.
    pub(crate) fn spend_shared(&self, steps: u64) -> Limited {
        let spent = self.steps.fetch_add(steps, Relaxed).saturating_add(steps);
        if self.budget.step_limit().is_some_and(|most| spent > most) {
            return Err(Limit::Steps);
        }
        self.check()
    }

    pub(crate) fn check(&self) -> Limited {
        self.budget.check()
    }

    /// Reports more progress. The lock keeps the reports in order.
    pub(crate) fn advance(&self, work: u64) {
        let mut done = lock(&self.done);
        *done += work;
        self.budget.report(*done, Some(self.total));
    }

    pub(crate) fn steps(&self) -> u64 {
        self.steps.load(Relaxed)
    }

    pub(crate) fn seconds(&self) -> f64 {
        self.began.elapsed().as_secs_f64()
    }

    /// Ends a run, with the time that it took.
    pub(crate) fn finish<T>(&self, outcome: Outcome<T>, stats: Stats) -> Run<T> {
        Run { outcome, stats: Stats { seconds: self.seconds(), ..stats } }
    }
}

/// A panic on another thread reaches the caller through the pool, so poison adds nothing.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
