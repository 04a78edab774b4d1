//! The allocator is watched, so this file has one test and a process to itself.

use peak_alloc::PeakAlloc;
use rankfile::Budget;
use rankfile::queens::count::Counter;

#[global_allocator]
static ALLOCATOR: PeakAlloc = PeakAlloc;

/// The threads, and the plans of rows and columns, are not paid for from the budget.
const BOOKKEEPING: usize = 200 << 10;

#[test]
fn a_count_keeps_within_its_memory() {
    for (size, unit, threads) in [(19, 525, 1), (20, 262, 1), (20, 226, 3), (21, 1000, 2)] {
        let counter = Counter::new(size).unwrap();
        let count = |budget: Budget| {
            ALLOCATOR.reset_peak_usage();
            let (before, budget) = (ALLOCATOR.current_usage(), budget.threads(threads));
            let values = counter.count_chunk("colour-split/1", unit..unit + 1, &budget).unwrap();
            (values.unwrap(), ALLOCATOR.peak_usage() - before)
        };
        let (expected, unbounded) = count(Budget::unlimited());
        for cap in [unbounded * 3 / 4, unbounded / 2] {
            let (values, peak) = count(Budget::unlimited().memory(cap as u64));
            assert_eq!(values, expected);
            assert!(peak <= cap + BOOKKEEPING, "size {size} took {peak} bytes of {cap}");
            assert!(unbounded > cap + BOOKKEEPING, "size {size} never needs more than {cap}");
        }
    }
}
