//! The flags of long counts, and `rankfile merge`.

use super::flags::{Common, Flags, Seed, apply_all};
use super::inputs::Files;
use super::values::{self, choice, whole};
use crate::job::Job;
use anyhow::{Result, ensure};
use clap::Args;
use rankfile::queens::count::Kernel;
use std::path::{Path, PathBuf};

/// It goes after the flags that name the input files.
#[derive(Args)]
#[command(next_help_heading = "Long counts")]
pub(crate) struct Long {
    /// Record finished units in this file; the same command resumes from it
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
    /// Count only part I, from 1, of K parts of about equal cost, for `rankfile merge`
    #[arg(long, value_name = "I/K", value_parser = values::part, allow_hyphen_values = true)]
    part: Option<(u32, u32)>,
    #[command(flatten)]
    recheck: Recheck,
    /// Do not count, but say from a sample how long it would take here
    #[arg(long)]
    estimate: bool,
    /// Samples for --estimate [default: as many as fit in a few seconds]
    #[arg(long, value_name = "K", value_parser = whole::<u32>, allow_negative_numbers = true)]
    samples: Option<u32>,
}

impl Flags for Long {
    fn apply(&self, job: &mut Job) -> Result<()> {
        job.request.part = self.part;
        (job.request.estimate, job.request.samples) = (self.estimate, self.samples);
        self.recheck.apply(job).and_then(|()| record_in(self.checkpoint.as_deref(), job))
    }
}

#[derive(Args)]
#[group(skip)]
struct Recheck {
    /// Compute K of the recorded units again, drawn at random, and refuse a total if one differs
    #[arg(long, value_name = "K", value_parser = whole::<u64>, allow_negative_numbers = true)]
    recheck: Option<u64>,
    #[command(flatten)]
    seed: Seed,
}

impl Flags for Recheck {
    fn apply(&self, job: &mut Job) -> Result<()> {
        job.request.recheck = self.recheck;
        self.seed.apply(job)
    }
}

#[derive(Args)]
#[group(skip)]
pub(crate) struct Merge {
    #[command(flatten)]
    files: Files,
    /// Count turns and flips of a solution as one
    #[arg(long)]
    unique: bool,
    /// Add the merged units to this checkpoint, which a count can resume from
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    recheck: Recheck,
    /// The instruction set to recheck with
    #[arg(long, value_parser = choice!(Kernel), default_value_t)]
    kernel: Kernel,
    #[command(flatten)]
    common: Common,
}

impl Flags for Merge {
    fn apply(&self, job: &mut Job) -> Result<()> {
        (job.request.unique, job.request.kernel) = (self.unique, self.kernel);
        apply_all(&[&self.files, &self.recheck, &self.common], job)?;
        record_in(self.save.as_deref(), job)
    }
}

/// The checkpoint joins the job's files, so that `--output` cannot replace it.
fn record_in(checkpoint: Option<&Path>, job: &mut Job) -> Result<()> {
    ensure!(checkpoint != Some(Path::new("-")), "a checkpoint cannot be a stream: name a file");
    job.request.checkpoint = checkpoint.map(Path::to_owned);
    job.files.extend(job.request.checkpoint.clone());
    Ok(())
}
