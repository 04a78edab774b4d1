//! What can be asked.

use super::input::Input;
use super::paused::PausedSearches;
use crate::arguments::{Size, Square};
use crate::knight::Ties;
use crate::lab::Measure;
use crate::notation::{Hints, Notation};
use crate::picture::Paper;
use crate::queens::Tuning;
use crate::queens::count::Kernel;
use crate::regions::Symmetry;
use crate::statement::Game;
use crate::{Budget, Difficulty, Error, Result, Spelling, knight, queens};
use serde::{Deserialize, Serialize};
use std::path::PathBuf;
use std::time::Duration;

choices! {
    /// What a request asks for.
    #[derive(Default)]
    pub enum Action as "action" {
        /// Whether a square is safe from the placed pieces.
        Safe = "safe",
        /// One solution, or the reason that there is none.
        #[default]
        Solve = "solve",
        /// A knight's tour, or the reason that there is none.
        Tour = "tour",
        /// The number of solutions.
        Count = "count",
        /// The count of queens that checkpoints add up to.
        Merge = "merge",
        /// Every solution.
        List = "list",
        /// A verdict on each board of the inputs.
        Check = "check",
        /// A table of methods against sizes.
        Compare = "compare",
        /// A puzzle with exactly one solution.
        Puzzle = "puzzle",
        /// The problem as DIMACS CNF.
        Export = "export",
        /// A method's search tree.
        Tree = "tree",
        /// The board and the counters that a trace leads to.
        Replay = "replay",
        /// What a player needs to know of each square: attackers, fx, moves.
        Survey = "survey",
        /// The knight's fewest moves between two squares.
        Path = "path",
        /// A grid's difficulty, and whether it has one solution.
        Rate = "rate",
        /// The next deduction.
        Hint = "hint",
        /// Saved puzzles as a booklet.
        Print = "print",
    }
}

/// A scoring rule of your own, under the name that reports give it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum OwnRule {
    /// From [`queens::Solver::scored`].
    Queens(String, queens::Solver),
    /// From [`knight::Solver::scored`].
    Knight(String, knight::Solver),
}

/// A piece of work. Each field stands for one of the command's flags, and an action ignores those
/// that it has no use for. A request that was read from JSON cannot name a file.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Request {
    /// The puzzle.
    pub game: Game,
    /// What to do with it.
    pub action: Action,

    /// Texts that hold the problems, or the boards to check.
    pub inputs: Vec<Input>,
    /// The board: 8×8 by default. With inputs, the size to read them at.
    pub size: Option<Size>,
    /// Changes to the rules of queens.
    pub variants: Vec<queens::Variant>,
    /// The pieces to each row, column and region of a regions grid, whatever its text states.
    pub stars: Option<u32>,
    /// Pieces that are given.
    pub placed: Vec<Square>,
    /// Squares on which no queen or rook may stand.
    pub blocked: Vec<Square>,
    /// `safe`: the square in question.
    pub square: Option<Square>,
    /// Squares that the knight's board lacks.
    pub holes: Vec<Square>,
    /// The knight's move, if it is not 1, 2.
    pub leap: Option<(u32, u32)>,
    /// The first square of a tour or a path.
    pub start: Option<Square>,
    /// The last square of a tour or a path.
    pub end: Option<Square>,
    /// Asks for a tour that ends a move from its start.
    pub closed: bool,
    /// A player's moves so far: the knight's walk, or the queens put on a regions puzzle.
    pub played: Vec<Square>,
    /// The squares that a player has crossed out on a regions puzzle.
    pub crosses: Vec<Square>,

    /// Whether the inputs count from 0 or from 1.
    pub base: Option<u32>,
    /// The inputs give columns before rows.
    pub by_column: bool,
    /// The only notation to accept in the inputs.
    pub notation: Option<Notation>,
    /// How many of a CSPLib file's diagonals to exclude.
    pub first_diagonals: Option<usize>,
    /// The mark that stands for a piece in the inputs' grids.
    pub piece_symbol: Option<String>,
    /// The mark that stands for a blocked square or a hole in the inputs' grids.
    pub block_symbol: Option<String>,
    /// `check` of regions: the grid of colours that the inputs are answers to.
    pub puzzle: Option<Input>,

    /// The methods, by name.
    pub methods: Vec<String>,
    /// Rules of your own, which run after the methods.
    #[serde(skip)]
    pub rules: Vec<OwnRule>,
    /// The seed of all random choices. Without one, a random method picks one and reports it.
    pub seed: Option<u64>,
    /// The parameters of the methods for queens.
    pub tuning: Tuning,
    /// How the knight's methods break ties.
    pub ties: Ties,
    /// How many runs to make, or puzzles.
    pub runs: Option<u32>,
    /// Starts every run of the knight on the chosen square.
    pub same_start: bool,
    /// `compare`: runs the knight from every square.
    pub all_starts: bool,
    /// `compare`, `count` and `puzzle`: the sizes, as `8`, `4..14` or `8,16,5x6`.
    pub sizes: Option<String>,
    /// `compare`: the figure that charts and maps show.
    pub measure: Option<Measure>,

    /// Reports each step of the search before its result.
    pub steps: bool,
    /// Puts the steps, or a regions puzzle's deductions, into words.
    pub explain: bool,
    /// Adds to the steps what the search holds: its frontier, and the squares that it has removed.
    pub state: bool,
    /// Passes over this many steps before reporting any.
    pub skip: u64,
    #[doc(hidden)]
    #[serde(skip)]
    pub paused: Option<PausedSearches>,
    /// Also gives reports of the kind `note`, which are for the user and hold no result.
    pub notes: bool,
    /// How errors and hints write the options that they name.
    pub spelling: Spelling,

    /// Makes the picture of a search a page or a board for each placement, removal and move.
    pub frames: bool,
    /// The title of a picture, in the place of its own.
    pub title: Option<String>,
    /// Leaves a picture's captions out.
    pub no_caption: bool,
    /// Leaves the numbers of rows and columns out of a picture.
    pub no_coordinates: bool,
    /// Leaves the letters of the colours out of a picture.
    pub no_letters: bool,
    /// Draws a board with lines only, for a pencil.
    pub plain: bool,
    /// The pages of a booklet.
    pub paper: Option<Paper>,

    /// Counts or lists one solution of each family of rotations and reflections.
    pub unique: bool,
    /// `list`: stops after this many.
    pub limit: Option<u64>,
    /// `count`: this many pieces instead of one to a row.
    pub pieces: Option<u32>,
    /// `count`: the instruction set.
    pub kernel: Kernel,
    /// `count` and `merge`: the file that records finished units.
    #[serde(skip)]
    pub checkpoint: Option<PathBuf>,
    /// `count`: only this part, from 1, of this many.
    pub part: Option<(u32, u32)>,
    /// `count` and `merge`: computes this many of the recorded units again.
    pub recheck: Option<u64>,
    /// `count`: only says how long it would take.
    pub estimate: bool,
    /// `count`: the samples of an estimate.
    pub samples: Option<u32>,
    /// `check`: also checks that the boards are every solution.
    pub all: bool,
    /// `tree`: only up to the first solution.
    pub first: bool,
    /// `tree`: refuses at once a tree that is too large to draw.
    pub drawn: bool,
    /// `puzzle`: how hard it is to be.
    pub difficulty: Option<Difficulty>,
    /// `puzzle`: several difficulties instead, through which the puzzles rise.
    pub difficulties: Vec<Difficulty>,
    /// `puzzle`: the symmetry of its regions.
    pub symmetry: Option<Symmetry>,
    /// `puzzle`: shows it solved.
    pub solution: bool,

    /// Seconds for each problem.
    pub timeout: Option<f64>,
    /// Steps for each search.
    pub max_steps: Option<u64>,
    /// Bytes for tables and frontiers.
    pub memory: Option<u64>,
    /// Threads for parallel work.
    pub threads: Option<usize>,
}

impl Request {
    /// The most runs or puzzles that one request may ask for.
    const MAX_RUNS: u32 = 1_000_000;

    /// A request with every option at its default.
    pub fn new(game: Game, action: Action) -> Self {
        Self { game, action, ..Self::default() }
    }

    /// The budget with this request's limits.
    pub(super) fn narrow(&self, budget: &Budget) -> Result<Budget> {
        let timeout = self.timeout.map(|seconds| match seconds {
            0.0.. => Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX)),
            _ => Err(Error::invalid(format!(
                "a timeout of {seconds} will not do: give seconds, such as 2.5"
            ))),
        });
        let mut budget = budget.narrowed(timeout.transpose()?, self.max_steps, self.memory);
        budget = self.threads.into_iter().fold(budget, Budget::threads);
        budget.thread_count()?;
        Ok(budget)
    }

    pub(super) fn hints(&self) -> Hints {
        let Self { base, by_column, notation, leap, first_diagonals, stars, .. } = *self;
        let cols = self.size.filter(|size| !size.is_square()).map(|size| size.cols);
        let (size, piece_symbol, block_symbol) =
            (self.size.map(|size| size.rows), self.piece_symbol.clone(), self.block_symbol.clone());
        Hints {
            size,
            cols,
            base,
            by_column,
            notation,
            leap,
            first_diagonals,
            piece_symbol,
            block_symbol,
            stars,
        }
    }

    /// The error for an action that the game does not have.
    pub(super) fn unserved<T>(&self) -> Result<T> {
        Err(Error::invalid(format!("{} has no {}", self.game, self.action)))
    }

    pub(super) fn run_count(&self) -> Result<Option<usize>> {
        match self.runs {
            None | Some(1..=Self::MAX_RUNS) => Ok(self.runs.map(|runs| runs as usize)),
            Some(runs) => Err(Error::invalid(format!(
                "cannot make {runs} runs or puzzles: give 1 to {}",
                Self::MAX_RUNS
            ))),
        }
    }

    /// The seed, or a fresh one if chance plays a part.
    pub(super) fn seed_if(&self, is_random: bool) -> Option<u64> {
        self.seed.or_else(|| is_random.then(crate::search::fresh_seed))
    }

    /// The methods named, each once, or `default` if there is neither one nor a rule.
    pub(super) fn named<M: std::str::FromStr<Err = Error> + Copy + PartialEq>(
        &self,
        default: &[M],
    ) -> Result<Vec<M>> {
        let mut methods = Vec::new();
        for name in self.methods.iter().flat_map(|names| names.split(',')) {
            let method = name.parse()?;
            methods.extend((!methods.contains(&method)).then_some(method));
        }
        Ok(if methods.is_empty() && self.rules.is_empty() { default.to_vec() } else { methods })
    }
}
