//! A problem as the deductions see it, and what its placed queens rule out.

use super::Problem;
use crate::placement::deduce::{Sheet, SquareSet, UnitMap};
use crate::{Fault, Position};

impl Problem {
    pub(super) fn grid(&self) -> UnitMap {
        UnitMap::new(&self.setup.rules)
    }

    /// A sheet on which only the holes are ruled out.
    pub(super) fn empty_sheet<'a>(&self, grid: &'a UnitMap) -> Sheet<'a> {
        let holes = self.setup.blocked.iter().copied().collect();
        Sheet::new(grid, SquareSet::board(self.size()) - holes)
    }

    /// A sheet with the placed queens on it, unless they break a rule.
    pub(super) fn sheet<'a>(&self, grid: &'a UnitMap) -> Result<Sheet<'a>, Fault> {
        let mut sheet = self.empty_sheet(grid);
        for queen in self.placed() {
            self.fault(&sheet, queen).map_or(Ok(()), Err)?;
            sheet.place(queen);
        }
        Ok(sheet)
    }

    /// The first rule that one more queen would break.
    pub(super) fn fault(&self, sheet: &Sheet, queen: Position) -> Option<Fault> {
        (!sheet.free().contains(queen)).then_some(())?;
        let queens = Vec::from_iter(sheet.queens().iter().chain([queen]));
        let holes = Vec::from_iter(self.setup.blocked.iter().copied());
        self.setup.rules.check(&queens, &holes).ok()?.faults.into_iter().next()
    }

    /// The empty squares that the placed queens rule out, whether or not those break a rule.
    pub(crate) fn ruled_out(&self) -> Vec<Position> {
        let rules = &self.setup.rules;
        let vacancies = rules.vacancies(self.setup.placed.iter().copied());
        let is_full = |square| {
            let mut lines = rules.families.iter().zip(&vacancies);
            lines.any(|(&family, vacancies)| vacancies[rules.line(family, square)] <= 0)
        };
        let is_placed = |square| self.setup.placed.contains(&square);
        let empty = SquareSet::board(self.size()).iter();
        let empty = empty.filter(|&square| !is_placed(square) && self.region(square).is_some());
        empty.filter(|&square| is_full(square) || rules.leaps_from(square).any(is_placed)).collect()
    }
}
