//! `rankfile bench`: each counting kernel against the textbook counter, in one run.

use crate::args::values::choice;
use anyhow::{Context, Result, ensure};
use clap::Args;
use rankfile::queens::count::{Counter, Kernel, textbook};
use rankfile::{BigUint, Budget};
use std::io::Write;
use std::time::Instant;

/// The textbook counter's time at this size is the unit U.
const UNIT_SIZE: u32 = 16;
/// OEIS A000170 from n = 12, which the benchmark holds each count against.
const KNOWN: [u64; 11] = [
    14_200,
    73_712,
    365_596,
    2_279_184,
    14_772_512,
    95_815_104,
    666_090_624,
    4_968_057_848,
    39_029_188_884,
    314_666_222_712,
    2_691_008_701_644,
];

#[derive(Args)]
#[command(after_help = "Examples:\n  rankfile bench 16 17\n  rankfile bench 21 --kernel auto")]
pub(crate) struct Bench {
    /// The sizes to count, from 12 to 22
    #[arg(value_name = "N", default_values_t = [18, 19, 20], value_parser = clap::value_parser!(u32).range(12..=22))]
    sizes: Vec<u32>,
    /// The kernels to time [default: each that this processor has]
    #[arg(long, value_name = "K,K", value_delimiter = ',', value_parser = choice!(Kernel))]
    kernel: Vec<Kernel>,
    /// The threads to count on
    #[arg(long, value_name = "T", default_value_t = 1)]
    threads: usize,
}

impl Bench {
    pub(crate) fn run(mut self) -> Result<u8> {
        if self.kernel.is_empty() {
            self.kernel
                .extend(Kernel::ALL.iter().filter(|&&it| it != Kernel::Auto && it.is_available()));
        }
        let counter = |kernel, size| Counter::new(size)?.kernel(kernel);
        self.kernel.iter().try_for_each(|&kernel| counter(kernel, UNIT_SIZE).map(drop))?;
        let (budget, mut out) = (Budget::unlimited().threads(self.threads), std::io::stdout());
        let unit = timed(UNIT_SIZE, || Ok(textbook(UNIT_SIZE)?.into()))?;
        writeln!(out, "U = {unit:.2} s, the textbook counter at n = {UNIT_SIZE} on one thread.\n")?;
        let header: String =
            self.sizes.iter().map(|size| format!("{:>22}", format!("n = {size}"))).collect();
        writeln!(out, "{:10}{header}", "kernel")?;
        for &kernel in &self.kernel {
            write!(out, "{:10}", counter(kernel, UNIT_SIZE)?.kernel_used())?;
            for &size in &self.sizes {
                out.flush()?;
                let seconds = timed(size, || {
                    counter(kernel, size)?.all(&budget)?.exact().context("the count did not finish")
                })?;
                write!(out, "{:>22}", format!("{:.3} U ({seconds:.2} s)", seconds / unit))?;
            }
            writeln!(out)?;
        }
        writeln!(out, "\nEvery count agrees with OEIS A000170.")?;
        Ok(0)
    }
}

/// The seconds that a count takes, provided that it is right.
fn timed(size: u32, count: impl FnOnce() -> Result<BigUint>) -> Result<f64> {
    let began = Instant::now();
    let (count, known) = (count()?, KNOWN[size as usize - 12]);
    ensure!(count == known.into(), "the count for n = {size} came out as {count}, not {known}");
    Ok(began.elapsed().as_secs_f64())
}
