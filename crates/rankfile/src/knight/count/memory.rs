//! Keeps the tables of a count within a limit.

use crate::{Budget, Limit};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering};

/// The limit when the budget sets none: 4 GiB, or half of the machine's memory if that is less.
static DEFAULT_LIMIT: LazyLock<u64> = LazyLock::new(|| {
    let first_number = |path| -> Option<u64> {
        std::fs::read_to_string(path).ok()?.split_whitespace().find_map(|word| word.parse().ok())
    };
    let machine = first_number("/proc/meminfo").map(|kibibytes| kibibytes << 10);
    let container = first_number("/sys/fs/cgroup/memory.max");
    machine.into_iter().chain(container).map(|bytes| bytes / 2).fold(4 << 30, u64::min)
});

pub(super) struct Memory {
    limit: u64,
    used: AtomicU64,
}

impl Memory {
    pub(super) fn new(budget: &Budget) -> Self {
        let limit = budget.memory_limit().unwrap_or_else(|| *DEFAULT_LIMIT);
        Self { limit, used: AtomicU64::new(0) }
    }

    pub(super) fn lease(&self, bytes: usize) -> Result<Lease<'_>, Limit> {
        let mut lease = Lease::empty(self);
        lease.grow_to(bytes)?;
        Ok(lease)
    }
}

/// A share of the memory, which is given back when this is dropped.
pub(super) struct Lease<'a> {
    memory: &'a Memory,
    bytes: u64,
}

impl<'a> Lease<'a> {
    pub(super) fn empty(memory: &'a Memory) -> Self {
        Self { memory, bytes: 0 }
    }

    #[inline]
    pub(super) fn grow_to(&mut self, bytes: usize) -> Result<(), Limit> {
        let more = (bytes as u64).saturating_sub(self.bytes);
        if more == 0 {
            return Ok(());
        }
        self.bytes += more;
        let used = self.memory.used.fetch_add(more, Ordering::Relaxed) + more;
        if used > self.memory.limit { Err(Limit::Memory) } else { Ok(()) }
    }
}

impl Drop for Lease<'_> {
    fn drop(&mut self) {
        self.memory.used.fetch_sub(self.bytes, Ordering::Relaxed);
    }
}
