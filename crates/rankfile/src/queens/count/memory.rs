//! Keeps a count within its memory: every list and table is paid for before it is made.

use super::simd::Vector;
use crate::search::{Limited, SYSTEM_MEMORY, can_reserve};
use crate::{Budget, Limit};
use std::ops::{Deref, DerefMut, Range};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// The bytes that the threads of a count may use together.
#[derive(Clone)]
pub(super) struct Memory {
    pub cap: u64,
    free: Arc<AtomicU64>,
}

impl Memory {
    /// The budget's memory, or less where more would be of no use.
    pub fn new(size: usize, threads: usize, budget: &Budget) -> Self {
        let megabytes = if size <= 22 { 220.max(8 * threads) } else { 1280 + 256 * threads };
        let system = || if size <= 22 { u64::MAX } else { *SYSTEM_MEMORY / 2 };
        let mut cap = budget.memory_limit().unwrap_or_else(system).min((megabytes as u64) << 20);
        // The allocator reserves far more for each thread than it hands out, and `ulimit -v` counts that.
        while cfg!(unix) && size > 22 && !can_reserve(cap, 4) {
            cap /= 2;
        }
        Self { cap, free: Arc::new(cap.into()) }
    }

    pub fn lease(&self) -> Lease {
        Lease { free: Arc::clone(&self.free), bytes: 0 }
    }
}

/// A share of the [`Memory`], which is given back when it is dropped.
pub(super) struct Lease {
    free: Arc<AtomicU64>,
    bytes: u64,
}

impl Lease {
    /// Pays for this many more values of a type.
    pub fn pay_for<T>(&mut self, values: usize) -> Limited {
        let bytes = values as u64 * size_of::<T>() as u64;
        let taken = self.free.fetch_update(Relaxed, Relaxed, |free| free.checked_sub(bytes));
        taken.map(|_| self.bytes += bytes).map_err(|_| Limit::Memory)
    }

    /// Makes room in `list` for `more` values. What it outgrows stays paid for, since a list that
    /// moves is in memory twice.
    #[inline(always)]
    pub fn reserve<T>(&mut self, list: &mut Vec<T>, more: usize) -> Limited {
        if list.capacity() - list.len() < more {
            let capacity = (list.len() + more).max(2 * list.capacity());
            self.pay_for::<T>(capacity)?;
            list.reserve_exact(capacity - list.len());
        }
        Ok(())
    }

    /// An empty list with room for this many values.
    pub fn list<T>(&mut self, values: usize) -> Limited<Vec<T>> {
        // The allocator keeps about two words with each list, and there can be millions of lists.
        self.pay_for::<usize>(2)?;
        self.pay_for::<T>(values).map(|()| Vec::with_capacity(values))
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        self.free.fetch_add(self.bytes, Relaxed);
    }
}

/// A slice that is paid for, and that starts on a line of the cache.
#[derive(Default)]
pub(super) struct Buffer<T> {
    values: Vec<T>,
    used: Range<usize>,
    _lease: Option<Lease>,
}

impl<T: Copy + Default> Buffer<T> {
    /// This many default values.
    pub fn new(len: usize, memory: &Memory) -> Limited<Self> {
        let (spare, mut lease) = (size_of::<Vector>() / size_of::<T>(), memory.lease());
        lease.pay_for::<T>(len + spare)?;
        let values = vec![T::default(); len + spare];
        let start = values.as_ptr().align_offset(size_of::<Vector>()).min(spare);
        Ok(Self { values, used: start..start + len, _lease: Some(lease) })
    }

    /// Changes the length. The values are then either those last written there or the default.
    #[inline(always)]
    pub fn resize(&mut self, len: usize, memory: &Memory) -> Limited {
        if self.used.start + len > self.values.len() {
            *self = Self::default();
            *self = Self::new(len + len / 16, memory)?;
        }
        self.used.end = self.used.start + len;
        Ok(())
    }
}

impl<T> Deref for Buffer<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        &self.values[self.used.clone()]
    }
}

impl<T> DerefMut for Buffer<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.values[self.used.clone()]
    }
}
