//! How groups of flags make a job, and the groups that several commands share.

use super::values::{self, choice, whole};
use crate::job::Job;
use anyhow::{Result, bail};
use clap::Args;
use rankfile::notation::Format;
use rankfile::request::{Action, Game, Measure, Request, Square};
use std::path::PathBuf;

/// A group of flags, which knows what it means for a job.
pub(super) trait Flags {
    fn apply(&self, job: &mut Job) -> Result<()>;
}

/// A closure serves for the flags of one command alone.
impl<F: Fn(&mut Request)> Flags for F {
    fn apply(&self, job: &mut Job) -> Result<()> {
        self(&mut job.request);
        Ok(())
    }
}

pub(super) fn apply_all(groups: &[&dyn Flags], job: &mut Job) -> Result<()> {
    groups.iter().try_for_each(|flags| flags.apply(job))
}

/// The flags that are not called after their field of the request.
const RENAMED: [(&str, &str); 4] =
    [("placed", "--place"), ("blocked", "--block"), ("holes", "--hole"), ("methods", "--method")];

/// The job that these groups ask for. They are applied in order.
pub(super) fn plan(game: Game, action: Action, groups: &[&dyn Flags]) -> Result<Job> {
    let mut job = Job::new(Request::new(game, action));
    job.request.notes = true;
    let renamed = RENAMED.map(|(field, flag)| (field.to_owned(), flag.to_owned()));
    job.request.spelling.names.extend(renamed);
    apply_all(groups, &mut job)?;
    Ok(job)
}

pub(super) fn squares(texts: &[String]) -> Vec<Square> {
    texts.iter().cloned().map(Square::from).collect()
}

#[derive(Args)]
#[command(next_help_heading = "Limits")]
pub(crate) struct Limits {
    /// Give up after this many seconds, for each problem
    #[arg(long, value_name = "SECONDS", value_parser = values::number, allow_negative_numbers = true)]
    timeout: Option<f64>,
    /// Give up after this many steps, for each search
    #[arg(long, value_name = "K", value_parser = whole::<u64>, allow_negative_numbers = true)]
    max_steps: Option<u64>,
    /// Threads for work that can be shared [default: every core]
    #[arg(long, value_name = "T", value_parser = whole::<usize>, allow_negative_numbers = true)]
    threads: Option<usize>,
    /// Give up where tables would need more than this, such as 500M or 4G
    #[arg(long, value_name = "AMOUNT", value_parser = values::bytes)]
    memory: Option<u64>,
}

impl Flags for Limits {
    fn apply(&self, Job { request, .. }: &mut Job) -> Result<()> {
        (request.timeout, request.max_steps) = (self.timeout, self.max_steps);
        (request.threads, request.memory) = (self.threads, self.memory);
        Ok(())
    }
}

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub(crate) struct Output {
    /// Print one JSON object a line: short for --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
    /// How to write the results [default: board]
    #[arg(long, short, value_parser = choice!(Format))]
    format: Option<Format>,
    /// Write to this file, whole or not at all; its extension picks the format
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Flags for Output {
    fn apply(&self, job: &mut Job) -> Result<()> {
        job.output = self.output.clone().filter(|path| path.as_os_str() != "-");
        let implied = job.output.as_deref().map_or(Ok(None), Format::of_path)?;
        job.format = self.json.then_some(Format::Json).or(self.format).or(implied);
        Ok(())
    }
}

#[derive(Args)]
pub(crate) struct Seed {
    /// The seed of all random choices [default: a fresh one, which is reported]
    #[arg(long, value_name = "S", value_parser = whole::<u64>, allow_negative_numbers = true)]
    seed: Option<u64>,
}

impl Flags for Seed {
    fn apply(&self, job: &mut Job) -> Result<()> {
        job.request.seed = self.seed;
        Ok(())
    }
}

#[derive(Args)]
#[command(next_help_heading = "Steps")]
pub(crate) struct Steps {
    /// Say why each step is taken, with the score of each candidate
    #[arg(long)]
    explain: bool,
    /// Write every step to this file as JSON Lines, for `rankfile replay` or your own tools
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
    /// Write the run as an animated SVG
    #[arg(long, conflicts_with_all = ["explain", "json"])]
    animate: bool,
    /// Draw each placement, removal and move: a page of a PDF for each, or a sheet as SVG or PNG
    #[arg(long, conflicts_with_all = ["explain", "json", "animate"])]
    frames: bool,
}

/// It goes after [`Output`], whose format it depends on.
impl Flags for Steps {
    fn apply(&self, job: &mut Job) -> Result<()> {
        if self.animate && job.format.get_or_insert(Format::Svg) != &Format::Svg {
            bail!("an animation is an SVG file: use -o FILE.svg, or --frames for a PDF");
        }
        if self.frames && !job.format.get_or_insert(Format::Pdf).is_picture() {
            bail!("frames are pictures: use -o FILE.pdf");
        }
        if self.explain && job.format.is_some_and(Format::is_picture) {
            bail!("a picture has no room for --explain: use --animate to watch the run");
        }
        (job.request.explain, job.request.frames) = (self.explain, self.frames);
        job.request.steps = self.animate || self.trace.is_some();
        job.shows_steps = self.animate || self.explain || self.frames;
        job.trace.clone_from(&self.trace);
        Ok(())
    }
}

#[derive(Args)]
pub(crate) struct Comparison {
    /// The sizes: 8, 4..14 or 8,16,32 [default: 4..14 for queens, 8 for the knight]
    #[arg(allow_negative_numbers = true)]
    sizes: Option<String>,
    /// Runs of each method at each size [default: 100 where chance plays a part, else 1]
    #[arg(long, value_name = "K", value_parser = whole::<u32>, allow_negative_numbers = true)]
    runs: Option<u32>,
    /// The figure that charts and maps show
    #[arg(long, value_parser = choice!(Measure))]
    measure: Option<Measure>,
}

impl Flags for Comparison {
    fn apply(&self, Job { request, .. }: &mut Job) -> Result<()> {
        (request.sizes, request.runs, request.measure) =
            (self.sizes.clone(), self.runs, self.measure);
        Ok(())
    }
}

/// The limits and the output, which nearly every command has.
#[derive(Args)]
pub(crate) struct Common {
    #[command(flatten)]
    limits: Limits,
    #[command(flatten)]
    output: Output,
}

impl Flags for Common {
    fn apply(&self, job: &mut Job) -> Result<()> {
        self.limits.apply(job).and_then(|()| self.output.apply(job))
    }
}
