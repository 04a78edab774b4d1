//! Deductions narrow the board, and an exact search does the rest.
//!
//! The deductions are not only for speed. Ten colours in nine rows are seen at once as a group,
//! where a search would try every way to fill the nine.

use super::Problem;
use crate::placement::Setup;
use crate::placement::deduce::{Sheet, SquareSet, StarSearch};
use crate::placement::exact::Exact;
use crate::search::{Meter, Stop};
use crate::{Budget, Limit, Placement, Result, Stats};

/// The exact search for one queen to a line, or the one for stars.
pub(super) enum Search {
    Queens(Box<Exact>),
    Stars(Box<StarSearch>),
}

impl Search {
    /// The first solution, if there is one. What it costs is added to `stats`.
    pub(super) fn first(
        &mut self,
        meter: &mut Meter,
        stats: &mut Stats,
    ) -> Result<Option<Placement>, Limit> {
        match self {
            Self::Queens(search) => match search.solve(0, meter, stats) {
                Err(Stop::OutOfBudget(limit)) => Err(limit),
                found => Ok(found.ok()),
            },
            Self::Stars(search) => {
                let found = search.advance(meter);
                stats.add(&search.stats);
                found
            }
        }
    }

    pub(super) fn next(&mut self, meter: &mut Meter) -> Result<Option<Placement>, Limit> {
        match self {
            Self::Queens(search) => Ok(search.up_to(1, meter)?.pop()),
            Self::Stars(search) => search.advance(meter),
        }
    }
}

impl Problem {
    /// The search for the solutions that keep the placed queens. The budget is a started one.
    pub(super) fn narrowed(&self, budget: &Budget) -> Result<Search> {
        let grid = self.grid();
        let hopeless = |_| Sheet::new(&grid, SquareSet::default());
        self.search_from(self.sheet(&grid).unwrap_or_else(hopeless), budget)
    }

    /// The search for the solutions that agree with a sheet. The budget is a started one.
    pub(super) fn search_from(&self, mut sheet: Sheet, budget: &Budget) -> Result<Search> {
        if sheet.grid.has_stars() {
            return Ok(Search::Stars(StarSearch::new(&self.setup.rules, sheet).into()));
        }
        let alive = sheet.settle(budget);
        self.search(if alive { sheet.free() | sheet.queens() } else { SquareSet::default() })
    }

    /// The search for the solutions that use only the `allowed` squares, with no deduction's aid.
    /// A line must take one queen.
    pub(super) fn search(&self, allowed: SquareSet) -> Result<Search> {
        let mut setup = Setup::new(self.setup.rules.clone());
        setup.blocked.extend((SquareSet::board(self.size()) - allowed).iter());
        Ok(Search::Queens(Exact::new(&setup)?.into()))
    }
}
