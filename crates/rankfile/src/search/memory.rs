//! How much memory work may take.

use super::budget::{Budget, Limited};
use crate::Limit;
use std::sync::LazyLock;
use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

/// Tables up to this size are made without asking the system.
const SMALL: u64 = 64 << 20;

/// The most that a frontier takes, where the budget sets no limit.
const FRONTIER: u64 = 2 << 30;

/// WebAssembly cannot ask how much memory there is. It can address twice this, which a vector that
/// grows may need.
const WASM_MEMORY: u64 = 2 << 30;

/// The bytes of the machine, or of the tightest control group around this process if that is less.
pub(crate) static SYSTEM_MEMORY: LazyLock<u64> = LazyLock::new(|| {
    if cfg!(target_arch = "wasm32") {
        return WASM_MEMORY;
    }
    let Ok(mut system) = System::new() else { return u64::MAX };
    system.refresh_memory();
    let group = sysinfo::get_current_pid().ok().and_then(|pid| {
        let (process, nothing) = (ProcessesToUpdate::Some(&[pid]), ProcessRefreshKind::nothing());
        system.refresh_processes_specifics(process, false, nothing.without_tasks());
        Some(system.process(pid)?.cgroup_limits()?.total_memory)
    });
    group.unwrap_or(u64::MAX).min(system.total_memory())
});

impl Budget {
    /// Fails unless tables of this many bytes are allowed and can be had. Ask before making them,
    /// since an allocation that fails ends the process.
    pub(crate) fn afford(&self, bytes: u64) -> Limited {
        let is_allowed = match self.memory_limit() {
            Some(most) => bytes <= most,
            None => bytes <= SMALL || bytes <= *SYSTEM_MEMORY,
        };
        // A vector that grows reserves up to twice what it holds.
        if is_allowed && (bytes <= SMALL || can_reserve(bytes, 2)) {
            Ok(())
        } else {
            Err(Limit::Memory)
        }
    }

    /// As [`afford`](Self::afford). A frontier would grow to fill any machine, so it has a default.
    pub(crate) fn afford_frontier(&self, bytes: u64) -> Limited {
        if self.memory_limit().is_none() && bytes > FRONTIER {
            Err(Limit::Memory)
        } else {
            self.afford(bytes)
        }
    }
}

/// Whether the address space, which `ulimit -v` limits, has these bytes so many times over. No page
/// is touched.
pub(crate) fn can_reserve(bytes: u64, times: usize) -> bool {
    let mut pieces = vec![Vec::<u8>::new(); times];
    let bytes = usize::try_from(bytes).unwrap_or(usize::MAX);
    pieces.iter_mut().all(|piece| std::hint::black_box(piece).try_reserve_exact(bytes).is_ok())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn more_than_the_system_has_is_out_of_budget() {
        assert_eq!(Budget::unlimited().afford(SMALL + 1), Ok(()));
        assert_eq!(Budget::unlimited().afford(SYSTEM_MEMORY.saturating_add(1)), Err(Limit::Memory));
        assert_eq!(Budget::unlimited().memory(u64::MAX).afford(1 << 62), Err(Limit::Memory));
    }
}
