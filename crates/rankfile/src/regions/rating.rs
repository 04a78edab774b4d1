//! How hard a grid is, for a setter.

use super::{Problem, Rule};
use crate::{Budget, Difficulty, Outcome, Placement, Result};
use std::collections::BTreeMap;

/// What a setter wants to know of a grid that has a solution.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rating {
    /// A solution.
    pub solution: Placement,
    /// A second solution. A grid that has one is no puzzle, and gets no difficulty, score or steps.
    pub rival: Option<Placement>,
    /// The hardest deduction that it needs, unless that is beyond hard.
    pub difficulty: Option<Difficulty>,
    /// Its whole part is 1 for easy, 2 for medium, 3 for hard and 4 for beyond. The fraction grows
    /// with the work that is needed at that level.
    pub score: Option<f64>,
    /// The number of steps by each rule in its [explanation](Problem::explain).
    pub steps: BTreeMap<Rule, usize>,
}

impl Problem {
    /// Says whether the solution is the only one, and if so how hard it is to find.
    ///
    /// ```
    /// use rankfile::{Budget, regions::Problem};
    ///
    /// let problem = Problem::from_link("starbattle/6/6/1/4ilbhgdnmhou")?;
    /// let rating = problem.rate(&Budget::unlimited())?.solved().unwrap();
    /// assert!(rating.rival.is_none() && rating.score >= Some(1.0));
    /// # Ok::<(), rankfile::Error>(())
    /// ```
    pub fn rate(&self, budget: &Budget) -> Result<Outcome<Rating>> {
        let budget = budget.started();
        let (run, rival) = self.solve_twice(&budget)?;
        let rival = match rival.transpose() {
            Ok(rival) => rival.flatten(),
            Err(limit) => return Ok(Outcome::OutOfBudget(limit)),
        };
        let (mut outcome, mut grade, mut steps) = (run.outcome, None, BTreeMap::new());
        if rival.is_none() && matches!(outcome, Outcome::Solved(_)) {
            let explanation = self.explain(&budget)?;
            for step in &explanation.deductions {
                *steps.entry(step.rule).or_default() += 1;
            }
            (outcome, grade) = (explanation.outcome, Some(explanation.grade));
        }
        let difficulty = grade.and_then(|grade| grade.difficulty());
        let score = grade.map(|grade| grade.score(&self.setup.rules));
        Ok(outcome.map(|solution| Rating { solution, rival, difficulty, score, steps }))
    }
}
