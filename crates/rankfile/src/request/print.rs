//! Saved puzzles, each solved for a booklet.

use super::game::GameProblem;
use super::job::Job;
use super::options::Request;
use super::problems::Problems;
use crate::picture::Booklet;
use crate::report::{Ending, PrintReport};
use crate::{Budget, Outcome, Placement, Result};

/// How a search ended, and whether its solution is the only one, if that is known.
pub(super) type Searched = (Outcome<Placement>, Option<bool>);

/// `grade` names the difficulty of a problem that has one solution, if the game has a rating.
pub(super) fn job<P: GameProblem>(
    request: &Request,
    search: fn(&P, &Budget) -> Result<Searched>,
    grade: fn(&P, &Budget) -> Result<Option<String>>,
) -> Result<Job> {
    Ok(Problems::of(request)?.job(move |puzzle: P, budget, sink| {
        let (problem, budget) = (puzzle.statement(), &budget.started());
        Booklet::check_size(problem.size.rows, problem.size.cols)?;
        let (outcome, unique) = search(&puzzle, budget)?;
        let difficulty = if unique == Some(true) { grade(&puzzle, budget)? } else { None };
        let (ending, solution) = Ending::of(outcome);
        let solution = solution.map(Placement::into_positions).unwrap_or_default();
        sink.send(PrintReport { ending, problem, solution, unique, difficulty })
    }))
}
