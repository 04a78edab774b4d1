//! Times the steps of the counting kernel in cycles, and estimates the large sizes.
//!
//! `cargo bench -p rankfile --bench count`. `rankfile bench` times whole counts.

use rankfile::queens::count::{Counter, Kernel};
use rankfile::{Budget, Count};
use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

/// The seconds of one cycle, from a chain of multiplications, which take three each on x86-64.
fn cycle() -> f64 {
    const LENGTH: u32 = 10_000_000;
    let chain = |_| {
        let began = Instant::now();
        black_box((0..LENGTH).fold(black_box(3u64), |x, _| x.wrapping_mul(x)));
        began.elapsed().as_secs_f64() / f64::from(3 * LENGTH)
    };
    (0..10).map(chain).fold(f64::MAX, f64::min)
}

fn main() -> Result<(), Box<dyn Error>> {
    let (budget, cycle) = (Budget::unlimited().threads(1), cycle());
    let estimate = |counter: &Counter, samples| -> Result<_, Box<dyn Error>> {
        Ok(counter.estimate(samples, 1, &budget)?.map_err(|limit| limit.summary())?)
    };
    println!("Clock: {:.2} GHz\n", 1e-9 / cycle);
    println!("| Kernel | Cycles a step at size 22, with all other work |\n|---|---:|");
    for &kernel in Kernel::ALL[1..].iter().filter(|kernel| kernel.is_available()) {
        let count = Counter::new(16)?.kernel(kernel)?.all(&budget)?;
        assert_eq!(count, Count::Exact(14_772_512u32.into()));
        let estimate = estimate(&Counter::new(22)?.kernel(kernel)?, 200)?;
        println!("| {kernel} | {:.1} |", estimate.thread_seconds / estimate.steps / cycle);
    }
    println!("\n| Size | Hours on one thread | Standard error |\n|---:|---:|---:|");
    for (size, samples) in [(24, 100), (26, 40), (28, 25)] {
        let estimate = estimate(&Counter::new(size)?, samples)?;
        let [hours, error] = [estimate.thread_seconds, estimate.standard_error].map(|s| s / 3600.0);
        println!("| {size} | {hours:.2} | {error:.2} |");
    }
    Ok(())
}
