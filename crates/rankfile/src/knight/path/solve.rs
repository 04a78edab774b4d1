//! A method's run on a problem.

use super::{Method, Problem, auto};
use crate::{Budget, Error, Position, Result, Run, Steps};

/// Each step may change the whole path, so the methods with steps take boards up to 1000×1000.
const MAX_SQUARES: usize = 1_000_000;
/// A node's place in the frontier, and its square in the tables of those reached and expanded.
const BYTES_A_NODE: u64 = 160;

impl Problem {
    /// Looks for a path: its squares from the start to the end. It has the fewest moves, unless the
    /// method is [`Greedy`](Method::Greedy).
    pub fn solve(&self, method: Method, budget: &Budget) -> Result<Run<Vec<Position>>> {
        match method {
            Method::Auto => Ok(auto::solve(self, budget)),
            _ => Ok(self.steps(method)?.finish(budget)),
        }
    }

    /// The search, one step at a time. `auto` has no steps, and is an error.
    pub fn steps(&self, method: Method) -> Result<Steps<Vec<Position>>> {
        let auto = || Error::invalid("auto has no steps: choose a method, such as a-star");
        let declared = method.declared().ok_or_else(auto)?;
        self.board.check_area(MAX_SQUARES, "for any method but auto")?;
        let (problem, start) = (self.clone(), self.start);
        // A search from both ends may finish with the path backwards.
        let forwards = move |mut path: Vec<Position>| {
            if path[0] != start {
                path.reverse();
            }
            path
        };
        Ok(Steps::new(0, move || (declared.start)(&problem), forwards).with_frontier(BYTES_A_NODE))
    }
}
