//! The classroom's one-call solver.

use super::{Method, Problem};
use crate::{Budget, Placement, Position, Result};

/// One solution for this size, in order of row. Only a size past 100,000,000 is an error.
///
/// Below 4 the list is empty, 1 included, as the exercise demands; [`Problem::solve`] gives the
/// mathematical answer, in which one queen on a 1×1 board is a solution.
pub fn get_queens_problem_solution(size: u32) -> Result<Vec<Position>> {
    if size < 4 {
        return Ok(Vec::new());
    }
    let run = Problem::new(size)?.solve(Method::Auto, &Budget::unlimited())?;
    Ok(run.outcome.solved().map(Placement::into_positions).unwrap_or_default())
}
