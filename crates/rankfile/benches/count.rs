//! Times seeded samples of the units of a count, and estimates the large sizes.
//!
//! `cargo bench -p rankfile --bench count`, with `-- --slow` for size 26 too. It uses only what the
//! first release had, so that it can time that too. `rankfile bench` times whole counts.

use rankfile::Budget;
use rankfile::queens::count::{Counter, textbook};
use std::error::Error;
use std::time::Instant;

/// The size, its units, how many are drawn, and the sum of their values by the first release.
const SAMPLES: [(u32, u64, usize, u128); 6] = [
    (21, 1475, 64, 14_096_198_960),
    (22, 633, 24, 63_532_644_624),
    (23, 4137, 32, 240_804_747_172),
    (24, 1907, 12, 2_287_957_845_006),
    (25, 12239, 8, 997_029_406_296),
    (26, 5337, 3, 19_393_489_361_072),
];

/// Units drawn evenly, by Knuth's linear congruential generator.
fn drawn(units: u64) -> impl Iterator<Item = u64> {
    let next =
        |x: &u64| Some(x.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407));
    std::iter::successors(Some(1), next).skip(1).map(move |x| (x >> 33) % units)
}

fn main() -> Result<(), Box<dyn Error>> {
    let (budget, began) = (Budget::unlimited().threads(1), Instant::now());
    assert_eq!(textbook(16)?, 14_772_512);
    let u = began.elapsed().as_secs_f64();
    println!("U is {u:.2} s.\n\n| Size | Units | U |\n|---:|---:|---:|");
    let largest = if std::env::args().any(|arg| arg == "--slow") { 26 } else { 25 };
    for (size, units, sample, known) in SAMPLES.into_iter().filter(|it| it.0 <= largest) {
        let (counter, began, mut sum) = (Counter::new(size)?, Instant::now(), 0);
        for unit in drawn(units).take(sample) {
            let values = counter.count_chunk("colour-split/1", unit..unit + 1, &budget)?;
            sum += values.map_err(|limit| limit.summary())?[0].1;
        }
        assert_eq!(sum, known, "size {size}");
        println!("| {size} | {sample} | {:.2} |", began.elapsed().as_secs_f64() / u);
    }
    println!("\n| Size | Hours on one thread | Standard error |\n|---:|---:|---:|");
    for (size, samples) in [(22, 2000), (24, 400), (26, 100), (28, 40)] {
        let estimate = Counter::new(size)?.estimate(samples, 1, &budget)?;
        let estimate = estimate.map_err(|limit| limit.summary())?;
        let [hours, error] = [estimate.thread_seconds, estimate.standard_error].map(|s| s / 3600.0);
        println!("| {size} | {hours:.3} | {error:.3} |");
    }
    Ok(())
}
