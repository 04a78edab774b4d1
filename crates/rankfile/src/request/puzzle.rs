//! Makes puzzles.

use super::posed::{Posed, Stated};
use super::report::{Ending, Finding, Written};
use super::words::gave_up;
use super::{Game, Request, Sink, Size, Status};
use crate::picture::Diagram;
use crate::search::fresh_seed;
use crate::{Budget, Difficulty, Placement, Position, Result, queens, regions};
use serde::Serialize;
use std::fmt;

#[derive(Clone, Serialize)]
pub(super) struct Made {
    #[serde(flatten)]
    ending: Ending,
    #[serde(flatten)]
    puzzle: Option<Puzzle>,
    difficulty: Difficulty,
    seed: u64,
    #[serde(skip)]
    is_revealed: bool,
    /// Its place among several, from 1.
    #[serde(skip)]
    number: Option<u64>,
}

#[derive(Clone, Serialize)]
struct Puzzle {
    #[serde(flatten)]
    problem: Stated,
    solution: Vec<Position>,
}

pub(super) fn run(request: &Request, budget: &Budget, sink: &mut Sink) -> Result<()> {
    let (size, budget) = (request.size.unwrap_or_default().side()?, budget.started());
    let difficulty = request.difficulty.unwrap_or(Difficulty::Medium);
    let (first, puzzles) =
        (request.seed.unwrap_or_else(fresh_seed), request.run_count()?.unwrap_or(1));
    let puzzle = |posed: Posed, solution: Placement| Puzzle {
        problem: posed.stated(),
        solution: solution.into_positions(),
    };
    // Seeds follow each other, so that each puzzle can be made again alone.
    for seed in (0..puzzles as u64).map(|later| first.wrapping_add(later)) {
        let (ending, puzzle) = Ending::of(match request.game {
            Game::Regions => regions::Puzzle::new(size, difficulty, seed, &budget)?
                .map(|made| puzzle(Posed::Regions(made.problem), made.solution)),
            _ => queens::Puzzle::new(size, difficulty, seed, &budget)?
                .map(|made| puzzle(Posed::Queens(made.problem), made.solution)),
        });
        let is_stopped = puzzle.is_none();
        let number = (puzzles > 1).then(|| seed.wrapping_sub(first) + 1);
        sink.send(Made {
            ending,
            puzzle,
            difficulty,
            seed,
            number,
            is_revealed: request.solution,
        })?;
        if is_stopped {
            break;
        }
    }
    Ok(())
}

impl Made {
    /// The problem, and the queens to show on it.
    fn shown(&self) -> Option<(&Stated, &[Position])> {
        let Puzzle { problem, solution } = self.puzzle.as_ref()?;
        Some((problem, if self.is_revealed { solution } else { &problem.placed }))
    }
}

impl fmt::Display for Made {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { difficulty, seed, .. } = self;
        let Some((problem, _)) = self.shown() else {
            let why = self.ending.limit.map(gave_up).unwrap_or_default();
            return write!(f, "{why}. No puzzle was found yet for seed {seed}.");
        };
        let what = if self.is_revealed { "Solution of the" } else { "The" };
        let (game, size) = (problem.game, Size::from(problem.size));
        write!(f, "{what} {difficulty} {size} {game} puzzle with seed {seed}")
    }
}

impl Finding for Made {
    fn status(&self) -> Status {
        self.ending.status
    }

    fn written(&self) -> Option<Written<'_>> {
        let (problem, queens) = self.shown()?;
        Some(Written::Pieces(problem.with(queens)))
    }

    fn diagram(&self) -> Option<Diagram> {
        let (problem, queens) = self.shown()?;
        let rule = match problem.game {
            Game::Regions => "One queen in each row, column and colour, and no two touch.",
            _ => {
                "One queen in each row and column, none on a hatched square, and no two on a diagonal."
            }
        };
        let title = self.number.map(|number| format!("Puzzle {number}")).unwrap_or_default();
        Some(Diagram { title, caption: format!("{self}. {rule}"), ..problem.diagram(queens) })
    }
}
