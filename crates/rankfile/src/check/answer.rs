//! One board as it was read, and the judgement on it.

use crate::arguments::{Size, Square};
use crate::notation::read::{Content, Reading};
use crate::placement::Variant;
use crate::statement::{Game, Statement};
use crate::{Check, Error, Position, Result, Verdict, knight, regions};
use serde::Serialize;

#[derive(Clone, Serialize)]
pub(crate) struct Answer {
    #[serde(flatten)]
    pub(crate) check: Check,
    /// The line of the text where the board begins, from 1.
    pub(crate) line: usize,
    #[serde(flatten)]
    pub(crate) problem: Statement,
    /// The pieces in order of row, or the squares of a walk in order of visit.
    pub(crate) positions: Vec<Position>,
    /// For an invalid grid of move numbers, which `positions` may not describe: the grid row by
    /// row, where 1 is the start and 0 was never visited.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) numbers: Option<Vec<u32>>,
}

impl Answer {
    fn new(check: Check, problem: Statement, positions: Vec<Position>) -> Self {
        Self { check, line: 1, problem, positions, numbers: None }
    }

    pub(crate) fn of_pieces(game: Game, reading: Reading, variants: &[Variant]) -> Result<Self> {
        let size = Size { rows: reading.rows, cols: reading.cols };
        let (variants, blocked) = ([variants, &reading.variants].concat(), reading.blocked);
        let mut problem = Statement { variants, blocked, ..Statement::empty(game, size) };
        let rules = problem.rules()?;
        // A variant may have been both given and read, and the rules list each once.
        problem.variants = rules.variants().collect();
        let mut pieces = pieces(reading.content)?;
        pieces.sort_unstable();
        Ok(Self::new(rules.check(&pieces, &problem.blocked)?, problem, pieces))
    }

    /// The queens of `placed` are added to those that were read.
    pub(crate) fn of_regions(reading: Reading, placed: &[Square]) -> Result<Self> {
        let problem = reading.regions.ok_or_else(|| Error::syntax("this board has no colours"))?;
        let mut queens = Square::all(placed, Some(problem.size()))?;
        queens.extend(pieces(reading.content)?);
        let problem = queens.into_iter().try_fold(problem, regions::Problem::place)?;
        let mut statement = Statement::of_regions(&problem);
        let queens = std::mem::take(&mut statement.placed);
        Ok(Self::new(problem.check(), statement, queens))
    }

    pub(crate) fn of_walk(reading: Reading) -> Result<Self> {
        let board = reading.knight_board()?;
        let problem = Statement::of_board(&board);
        match reading.content {
            Content::Squares(mut walk) => {
                let check = knight::check(&board, &walk)?;
                if check.verdict == Verdict::Valid {
                    // A closed tour may have named its start twice.
                    walk.truncate(board.squares() as usize);
                }
                Ok(Self::new(check, problem, walk))
            }
            Content::Numbers(numbers) => {
                let (check, walk) = knight::check_numbers(&board, &numbers)?;
                let numbers = (check.verdict == Verdict::Invalid).then_some(numbers);
                Ok(Self { numbers, ..Self::new(check, problem, walk) })
            }
        }
    }

    pub(crate) fn is_valid(&self) -> bool {
        self.check.verdict == Verdict::Valid
    }

    /// A second solution that costs no search: a tour backwards, or the mirror image of a placement.
    pub(super) fn counterpart(&self) -> Option<Vec<Position>> {
        let (problem, squares) = (&self.problem, self.positions.iter().copied());
        let mirrored =
            |square: Position| Position::new(square.row, problem.size.cols - 1 - square.col);
        match self.is_valid() {
            true if problem.is_walk() => Some(squares.rev().collect()),
            true if problem.blocked.is_empty() && problem.regions.is_empty() => {
                Some(squares.map(mirrored).collect())
            }
            _ => None,
        }
    }
}

fn pieces(content: Content) -> Result<Vec<Position>> {
    match content {
        Content::Squares(pieces) => Ok(pieces),
        Content::Numbers(_) => Err(Error::syntax("these are the move numbers of a tour")),
    }
}
