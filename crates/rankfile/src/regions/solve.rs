//! Solves, counts and lists.

use super::Problem;
use super::search::Search;
use crate::search::Meter;
use crate::{Budget, Count, Limit, Outcome, Placement, Result, Run, Solutions, Stats};

/// The second solution if there is one, unless a limit ended the search for it.
pub(crate) type Rival = Result<Option<Placement>, Limit>;

impl Problem {
    /// One solution that keeps the placed queens, or the reason why there is none.
    pub fn solve(&self, budget: &Budget) -> Result<Run<Placement>> {
        Ok(self.begin(&budget.started())?.0)
    }

    /// As [`solve`](Self::solve), and goes on to look for a second solution.
    pub(crate) fn solve_twice(&self, budget: &Budget) -> Result<(Run<Placement>, Option<Rival>)> {
        let (run, mut search, mut meter) = self.begin(&budget.started())?;
        let rival = matches!(run.outcome, Outcome::Solved(_)).then(|| search.next(&mut meter));
        Ok((meter.finish(run.outcome, run.stats), rival))
    }

    fn begin(&self, budget: &Budget) -> Result<(Run<Placement>, Search, Meter)> {
        let (mut meter, mut stats) = (budget.meter(), Stats::default());
        let mut search = self.narrowed(budget)?;
        let outcome = match search.first(&mut meter, &mut stats) {
            Ok(Some(solution)) => Outcome::Solved(solution),
            Ok(None) => Outcome::Impossible(self.why_impossible(budget)),
            Err(limit) => Outcome::OutOfBudget(limit),
        };
        Ok((meter.finish(outcome, stats), search, meter))
    }

    /// The number of solutions that keep the placed queens.
    pub fn count(&self, budget: &Budget) -> Result<Count> {
        let budget = budget.started();
        match self.narrowed(&budget)? {
            Search::Queens(search) => search.count(&budget),
            Search::Stars(search) => search.count(&budget),
        }
    }

    /// The solutions that keep the placed queens, each found when it is asked for.
    pub fn solutions(&self, budget: &Budget) -> Result<Solutions> {
        let budget = budget.started();
        Ok(match self.narrowed(&budget)? {
            Search::Queens(search) => search.solutions(&budget),
            Search::Stars(mut search) => {
                Solutions::new(&budget, move |meter| search.advance(meter))
            }
        })
    }
}
