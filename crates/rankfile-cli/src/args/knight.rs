//! `rankfile knight`.

use super::flags::{Check, Common, Comparison, Flags, Reading, Seed, Steps, Target, squares};
use super::plan;
use super::values::{self, choice, whole};
use crate::job::Job;
use anyhow::Result;
use clap::{Args, Subcommand};
use rankfile::knight::{Method, Ties};
use rankfile::request::{Action, Game, Request};

#[derive(Subcommand)]
pub(crate) enum Knight {
    /// Find a tour of any rectangle, such as 8 or 5x6, or say why there is none
    #[command(after_help = "Examples:
  rankfile knight tour 5x6 --start 2,3 --closed
  rankfile knight tour 8 --method naive,heuristic --runs 5 -o moves.txt
  rankfile knight tour 30 -o tour.svg")]
    Tour {
        #[command(flatten)]
        target: Target,
        #[command(flatten)]
        route: Route,
        #[command(flatten)]
        methods: Methods,
        /// Runs of each method: the first from the start, the others from random squares
        #[arg(long, value_name = "K", value_parser = whole::<u32>, allow_negative_numbers = true)]
        runs: Option<u32>,
        #[command(flatten)]
        steps: Steps,
        #[command(flatten)]
        reading: Reading,
        #[command(flatten)]
        common: Common,
    },
    /// Count the tours: a closed one once, an open one once in each direction
    #[command(
        after_help = "Examples:\n  rankfile knight count 6 --closed\n  rankfile knight count 5 --start 0,0"
    )]
    Count {
        #[command(flatten)]
        target: Target,
        #[command(flatten)]
        route: Route,
        #[command(flatten)]
        reading: Reading,
        #[command(flatten)]
        common: Common,
    },
    /// Check tours, in any usual notation
    #[command(after_help = "Example:\n  rankfile knight tour 6 | rankfile knight check")]
    Check {
        /// The move of another leaper, such as 1,3
        #[arg(long, value_name = "A,B", value_parser = values::leap)]
        leap: Option<(u32, u32)>,
        #[command(flatten)]
        check: Check,
    },
    /// Compare methods over sizes and starts; by default naive and heuristic from every square
    #[command(after_help = "Examples:
  rankfile knight compare
  rankfile knight compare 8 --method heuristic,warnsdorff --all-starts -o starts.svg
  rankfile knight compare 5..12 --method warnsdorff --ties random --runs 200")]
    Compare {
        #[command(flatten)]
        comparison: Comparison,
        /// Run from every square [default without --runs, up to 1024 squares]
        #[arg(long, conflicts_with_all = ["start", "same_start"])]
        all_starts: bool,
        #[command(flatten)]
        methods: Methods,
        #[command(flatten)]
        route: Route,
        #[command(flatten)]
        common: Common,
    },
}

impl Knight {
    pub(super) fn plan(self) -> Result<Job> {
        let plan = |action, groups: &[&dyn Flags]| plan(Game::Knight, action, groups);
        match self {
            Self::Tour { target, route, methods, runs, steps, reading, common } => {
                let own = |request: &mut Request| request.runs = runs;
                plan(Action::Tour, &[&route, &target, &methods, &own, &reading, &common, &steps])
            }
            Self::Count { target, route, reading, common } => {
                plan(Action::Count, &[&route, &target, &reading, &common])
            }
            Self::Check { leap, check } => {
                plan(Action::Check, &[&check, &|request: &mut Request| request.leap = leap])
            }
            Self::Compare { comparison, all_starts, methods, route, common } => {
                let own = |request: &mut Request| request.all_starts = all_starts;
                plan(Action::Compare, &[&comparison, &own, &methods, &route, &common])
            }
        }
    }
}

#[derive(Args)]
pub(crate) struct Route {
    /// The first square
    #[arg(long, value_name = "SQUARE", allow_hyphen_values = true)]
    start: Option<String>,
    /// The last square
    #[arg(long, value_name = "SQUARE", allow_hyphen_values = true)]
    end: Option<String>,
    /// Only tours that end a move from their start
    #[arg(long)]
    closed: bool,
    /// Squares that the board lacks, with spaces between them
    #[arg(long, value_name = "SQUARES", allow_hyphen_values = true)]
    hole: Vec<String>,
    /// The move of another leaper, such as 1,3
    #[arg(long, value_name = "A,B", value_parser = values::leap)]
    leap: Option<(u32, u32)>,
}

impl Flags for Route {
    fn apply(&self, Job { request, .. }: &mut Job) -> Result<()> {
        // A slip such as `--start 2 3` would otherwise be blamed on the size.
        for square in self.start.iter().chain(&self.end) {
            rankfile::Position::parse(square, Some(u32::MAX))?;
        }
        request.start = self.start.clone().map(Into::into);
        request.end = self.end.clone().map(Into::into);
        (request.closed, request.holes, request.leap) =
            (self.closed, squares(&self.hole), self.leap);
        Ok(())
    }
}

#[derive(Args)]
pub(crate) struct Methods {
    /// One method, or several with commas between them
    #[arg(long, short, value_name = "M,M", value_delimiter = ',', value_parser = choice!(Method))]
    method: Vec<Method>,
    /// How heuristic and warnsdorff choose among equal squares
    #[arg(long, value_parser = choice!(Ties), default_value_t)]
    ties: Ties,
    /// Start every run on the same square
    #[arg(long)]
    same_start: bool,
    #[command(flatten)]
    seed: Seed,
}

impl Flags for Methods {
    fn apply(&self, job: &mut Job) -> Result<()> {
        job.request.methods = self.method.iter().map(Method::to_string).collect();
        (job.request.ties, job.request.same_start) = (self.ties, self.same_start);
        self.seed.apply(job)
    }
}
