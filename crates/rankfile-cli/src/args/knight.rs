//! `rankfile knight`.

use super::figure::Drawn;
use super::flags::{Common, Comparison, Flags, Seed, Steps, plan, squares};
use super::inputs::{Check, Reading, Target};
use super::values::{self, choice, whole};
use crate::job::Job;
use anyhow::Result;
use clap::{Args, Subcommand};
use rankfile::knight::{Method, Ties, path};
use rankfile::request::{Action, Game, Request, Size};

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
        /// One method, or several with commas between them
        #[arg(long, short, value_name = "M,M", value_delimiter = ',', value_parser = choice!(Method))]
        method: Vec<Method>,
        #[command(flatten)]
        chance: Chance,
        /// Runs of each method: the first from the start, the others from random squares
        #[arg(long, value_name = "K", value_parser = whole::<u32>, allow_negative_numbers = true)]
        runs: Option<u32>,
        #[command(flatten)]
        steps: Drawn<Steps>,
        #[command(flatten)]
        reading: Reading,
        #[command(flatten)]
        common: Common,
    },
    /// Find the fewest moves between two squares, or say why no moves lead there
    #[command(after_help = "Examples:
  rankfile knight path a1 h8
  rankfile knight path 0,0 11,7 --size 12 --method bfs,a-star -o expanded.pdf
  rankfile knight path 0,0 19999,19998 --size 20000 --format pairs")]
    Path {
        /// The first square
        #[arg(allow_hyphen_values = true)]
        from: String,
        /// The last square
        #[arg(allow_hyphen_values = true)]
        to: String,
        /// The size of the board, such as 12 or 5x6 [default: 8]
        #[arg(long, allow_negative_numbers = true)]
        size: Option<Size>,
        #[command(flatten)]
        board: Board,
        /// One method, or several with commas between them
        #[arg(long, short, value_name = "M,M", value_delimiter = ',', value_parser = choice!(path::Method))]
        method: Vec<path::Method>,
        #[command(flatten)]
        steps: Drawn<Steps>,
        #[command(flatten)]
        common: Common,
    },
    /// List the tours that count counts, as a stream
    #[command(after_help = "Examples:
  rankfile knight list 3x4
  rankfile knight list 6 --closed --limit 12 -o twelve.pdf")]
    List {
        #[command(flatten)]
        target: Target,
        #[command(flatten)]
        route: Route,
        /// Stop after this many
        #[arg(long, value_name = "K", value_parser = whole::<u64>, allow_negative_numbers = true)]
        limit: Option<u64>,
        #[command(flatten)]
        reading: Reading,
        #[command(flatten)]
        common: Drawn<Common>,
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
        check: Drawn<Check>,
    },
    /// Compare methods over sizes and starts; by default naive and heuristic from every square
    #[command(after_help = "Examples:
  rankfile knight compare
  rankfile knight compare 8 --method heuristic,warnsdorff --all-starts -o starts.svg
  rankfile knight compare 5..12 --method warnsdorff --ties random --runs 200
  rankfile knight compare 12 --method bfs,a-star --start 2,2 --end 9,10")]
    Compare {
        #[command(flatten)]
        comparison: Comparison,
        /// Run from every square [default without --runs, up to 1024 squares]
        #[arg(long, conflicts_with_all = ["start", "same_start"])]
        all_starts: bool,
        /// Methods for a tour, or else for a path from --start to --end, with commas between them
        #[arg(long, short, value_name = "M,M", value_delimiter = ',', value_parser = either_method())]
        method: Vec<String>,
        #[command(flatten)]
        chance: Chance,
        #[command(flatten)]
        route: Route,
        #[command(flatten)]
        common: Drawn<Common>,
    },
}

impl Knight {
    pub(super) fn plan(self) -> Result<Job> {
        let plan = |action, groups: &[&dyn Flags]| plan(Game::Knight, action, groups);
        match self {
            Self::Tour { target, route, method, chance, runs, steps, reading, common } => {
                let own = |request: &mut Request| {
                    (request.methods, request.runs) = (names(&method), runs)
                };
                plan(Action::Tour, &[&route, &target, &chance, &own, &reading, &common, &steps])
            }
            Self::Path { from, to, size, board, method, steps, common } => {
                let own = |request: &mut Request| {
                    (request.start, request.end) =
                        (Some(from.clone().into()), Some(to.clone().into()));
                    (request.size, request.methods) = (size, names(&method));
                };
                plan(Action::Path, &[&own, &board, &common, &steps])
            }
            Self::List { target, route, limit, reading, common } => {
                let own = |request: &mut Request| request.limit = limit;
                plan(Action::List, &[&route, &target, &own, &reading, &common])
            }
            Self::Count { target, route, reading, common } => {
                plan(Action::Count, &[&route, &target, &reading, &common])
            }
            Self::Check { leap, check } => {
                plan(Action::Check, &[&check, &|request: &mut Request| request.leap = leap])
            }
            Self::Compare { comparison, all_starts, method, chance, route, common } => {
                let own = |request: &mut Request| {
                    (request.methods, request.all_starts) = (names(&method), all_starts)
                };
                plan(Action::Compare, &[&comparison, &own, &chance, &route, &common])
            }
        }
    }
}

fn names(methods: &[impl ToString]) -> Vec<String> {
    methods.iter().map(ToString::to_string).collect()
}

/// The library tells from the names whether tours or paths are compared, and checks them.
fn either_method() -> values::Choice<String> {
    let tours = Method::ALL.iter().map(|it| (it.name(), it.summary()));
    let paths = path::Method::ALL[1..].iter().map(|it| (it.name(), it.summary()));
    values::Choice::parsed_by(tours.chain(paths), |name| Ok(name.to_owned()))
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
    #[command(flatten)]
    board: Board,
}

#[derive(Args)]
pub(crate) struct Board {
    /// Squares that the board lacks, with spaces between them
    #[arg(long, value_name = "SQUARES", allow_hyphen_values = true)]
    hole: Vec<String>,
    /// The move of another leaper, such as 1,3
    #[arg(long, value_name = "A,B", value_parser = values::leap)]
    leap: Option<(u32, u32)>,
}

impl Flags for Board {
    fn apply(&self, Job { request, .. }: &mut Job) -> Result<()> {
        (request.holes, request.leap) = (squares(&self.hole), self.leap);
        Ok(())
    }
}

impl Flags for Route {
    fn apply(&self, job: &mut Job) -> Result<()> {
        let request = &mut job.request;
        // A slip such as `--start 2 3` would otherwise be blamed on the size.
        for square in self.start.iter().chain(&self.end) {
            rankfile::Position::parse(square, Some(u32::MAX))?;
        }
        request.start = self.start.clone().map(Into::into);
        request.end = self.end.clone().map(Into::into);
        request.closed = self.closed;
        self.board.apply(job)
    }
}

#[derive(Args)]
pub(crate) struct Chance {
    /// How heuristic and warnsdorff choose among equal squares
    #[arg(long, value_parser = choice!(Ties), default_value_t)]
    ties: Ties,
    /// Start every run on the same square
    #[arg(long)]
    same_start: bool,
    #[command(flatten)]
    seed: Seed,
}

impl Flags for Chance {
    fn apply(&self, job: &mut Job) -> Result<()> {
        (job.request.ties, job.request.same_start) = (self.ties, self.same_start);
        self.seed.apply(job)
    }
}
