//! The flags that state a placement problem, and what to do with it.

use super::flags::{Common, Flags, Output, Seed, apply_all, squares};
use super::inputs::{Files, Reading, Target, input};
use super::values::{choice, whole};
use crate::job::Job;
use anyhow::Result;
use clap::Args;
use rankfile::Difficulty;
use rankfile::request::Size;
use std::path::PathBuf;

#[derive(Args)]
struct Place {
    /// Pieces that already stand, with spaces between them: "0,1 3,2" or "b4 d5"
    #[arg(long, value_name = "SQUARES", allow_hyphen_values = true)]
    place: Vec<String>,
}

#[derive(Args)]
pub(crate) struct Safe {
    /// The square to test
    square: String,
    #[command(flatten)]
    place: Place,
    /// The size of the board, which only chess notation and a torus need
    #[arg(long, allow_negative_numbers = true)]
    size: Option<Size>,
    #[command(flatten)]
    output: Output,
}

impl Flags for Safe {
    fn apply(&self, job: &mut Job) -> Result<()> {
        job.request.square = Some(self.square.clone().into());
        (job.request.placed, job.request.size) = (squares(&self.place.place), self.size);
        self.output.apply(job)
    }
}

#[derive(Args)]
pub(crate) struct Problem {
    #[command(flatten)]
    target: Target,
    #[command(flatten)]
    place: Place,
    /// Squares on which no piece may stand
    #[arg(long, value_name = "SQUARES", allow_hyphen_values = true)]
    block: Vec<String>,
    #[command(flatten)]
    reading: Reading,
    /// Exclude only the first M diagonals of a CSPLib file
    #[arg(long, value_name = "M", value_parser = whole::<usize>, allow_negative_numbers = true)]
    first_diagonals: Option<usize>,
    #[command(flatten)]
    common: Common,
}

impl Flags for Problem {
    fn apply(&self, job: &mut Job) -> Result<()> {
        (job.request.placed, job.request.blocked) =
            (squares(&self.place.place), squares(&self.block));
        job.request.first_diagonals = self.first_diagonals;
        apply_all(&[&self.target, &self.reading, &self.common], job)
    }
}

#[derive(Args)]
#[group(skip)]
pub(crate) struct Count {
    /// Count the ways to have K pieces on the board, instead of one to a row
    #[arg(long, value_name = "K", value_parser = whole::<u32>, allow_negative_numbers = true)]
    pieces: Option<u32>,
    #[command(flatten)]
    problem: Problem,
}

impl Flags for Count {
    fn apply(&self, job: &mut Job) -> Result<()> {
        job.request.pieces = self.pieces;
        self.problem.apply(job)
    }
}

#[derive(Args)]
#[group(skip)]
pub(crate) struct List<P: Args = Problem> {
    /// Stop after K solutions
    #[arg(long, value_name = "K", value_parser = whole::<u64>, allow_negative_numbers = true)]
    limit: Option<u64>,
    #[command(flatten)]
    problem: P,
}

impl<P: Args + Flags> Flags for List<P> {
    fn apply(&self, job: &mut Job) -> Result<()> {
        job.request.limit = self.limit;
        self.problem.apply(job)
    }
}

#[derive(Args)]
pub(crate) struct Stars {
    /// Star Battle: K stars in each row, column and region [default: as a file states, or 1]
    #[arg(long, value_name = "K", value_parser = whole::<u32>, allow_negative_numbers = true)]
    stars: Option<u32>,
}

impl Flags for Stars {
    fn apply(&self, job: &mut Job) -> Result<()> {
        job.request.stars = self.stars;
        Ok(())
    }
}

const GRID_FILES: &str =
    "Texts, screenshots, folders of them, or puzz.link addresses; - or nothing for standard input";

#[derive(Args)]
#[command(mut_arg("files", |files| files.help(GRID_FILES)))]
pub(crate) struct Grids {
    #[command(flatten)]
    files: Files,
    #[command(flatten)]
    stars: Stars,
    #[command(flatten)]
    place: Place,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    common: Common,
}

impl Flags for Grids {
    fn apply(&self, job: &mut Job) -> Result<()> {
        job.request.placed = squares(&self.place.place);
        apply_all(&[&self.files, &self.stars, &self.reading, &self.common], job)
    }
}

#[derive(Args)]
pub(crate) struct SavedPuzzles {
    #[command(flatten)]
    files: Files,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    common: Common,
}

impl Flags for SavedPuzzles {
    fn apply(&self, job: &mut Job) -> Result<()> {
        apply_all(&[&self.files, &self.reading, &self.common], job)
    }
}

#[derive(Args)]
pub(crate) struct Marks {
    /// The queens or stars that you have put down, right or wrong: "0,1 3,2"
    #[arg(long, value_name = "SQUARES", allow_hyphen_values = true)]
    played: Vec<String>,
    /// The squares that you have crossed out
    #[arg(long, value_name = "SQUARES", allow_hyphen_values = true)]
    crosses: Vec<String>,
}

impl Flags for Marks {
    fn apply(&self, job: &mut Job) -> Result<()> {
        (job.request.played, job.request.crosses) = (squares(&self.played), squares(&self.crosses));
        Ok(())
    }
}

#[derive(Args)]
pub(crate) struct Answers {
    /// The grid of colours, for answers that show only their queens
    #[arg(long, value_name = "FILE")]
    puzzle: Option<PathBuf>,
    /// Also check that the boards are every solution of their puzzle
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    grids: Grids,
}

impl Flags for Answers {
    fn apply(&self, job: &mut Job) -> Result<()> {
        self.grids.apply(job)?;
        (job.request.puzzle, job.request.all) = (self.puzzle.as_deref().map(input), self.all);
        job.files.extend(self.puzzle.clone());
        Ok(())
    }
}

#[derive(Args)]
#[group(skip)]
pub(crate) struct Puzzle {
    /// The size of the board, or sizes to rise through, such as 7..10 [default: 8, or 4K + 2 with K stars]
    #[arg(allow_negative_numbers = true)]
    size: Option<String>,
    /// The deductions that it needs; several, with commas, to rise through [default: medium]
    #[arg(long, value_parser = choice!(Difficulty), value_delimiter = ',')]
    difficulty: Vec<Difficulty>,
    /// Make K puzzles, with seeds that follow each other
    #[arg(long, value_name = "K", value_parser = whole::<u32>, allow_negative_numbers = true)]
    count: Option<u32>,
    /// Show the solution instead of the empty puzzle; JSON always has both
    #[arg(long)]
    solution: bool,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    common: Common,
}

impl Flags for Puzzle {
    fn apply(&self, job: &mut Job) -> Result<()> {
        match &self.size {
            Some(sizes) if sizes.contains("..") || sizes.contains(',') => {
                job.request.sizes = Some(sizes.clone())
            }
            size => job.request.size = size.as_deref().map(str::parse).transpose()?,
        }
        job.request.difficulties.clone_from(&self.difficulty);
        (job.request.runs, job.request.solution) = (self.count, self.solution);
        self.seed.apply(job)?;
        if self.solution && job.request.seed.is_none() {
            crate::terminal::note(
                "These are new puzzles. For the answers to earlier ones, give their first --seed.",
            );
        }
        self.common.apply(job)
    }
}
