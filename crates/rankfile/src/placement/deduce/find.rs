//! Finds the next inference: a direct one if there is any, and else a what-if.

use super::inference::{Difficulty, Inference};
use super::sheet::Sheet;
use crate::{Budget, Position};

/// The most pieces that the what-if of a hard puzzle forces before its dead end.
const HARD_WHAT_IF: usize = 3;
/// The most deductions in a what-if that is offered instead of a guess.
const LONG_WHAT_IF: usize = 5;
/// Up to this size, a search is quicker than the what-ifs that would shorten it.
const SMALL_BOARD: u32 = 12;

impl Sheet<'_> {
    /// The simplest inference that a puzzle of this difficulty may ask for.
    pub(crate) fn find(&mut self, most: Difficulty) -> Option<Inference> {
        let has_stars = self.grid.has_stars();
        let found = if has_stars { self.find_for_stars(most) } else { self.find_for_queens(most) };
        if found.is_some() || most < Difficulty::Hard || self.is_solved() {
            found
        } else if has_stars {
            self.what_if(HARD_WHAT_IF, Sheet::forced_star)
        } else {
            self.what_if(HARD_WHAT_IF, |sheet| sheet.forced())
        }
    }

    /// A what-if that is beyond a hard puzzle: longer, and with any deduction of a medium one.
    pub(crate) fn find_long(&self) -> Option<Inference> {
        self.what_if(LONG_WHAT_IF, Sheet::long_link)
    }

    fn long_link(&mut self) -> Option<Inference> {
        if self.grid.has_stars() { self.any_blocks() } else { self.find(Difficulty::Medium) }
    }

    /// A what-if, as long as those of [`find_long`](Self::find_long), for one free square.
    pub(crate) fn refute(&self, square: Position) -> Option<Inference> {
        let chain = self.follow(square, LONG_WHAT_IF, Sheet::long_link)?;
        Some(Inference::WhatIf { square, chain })
    }

    /// Applies all that a puzzle may ask for, and says if that met no dead end. It stops
    /// early when a started budget runs out, which the search that follows will report.
    pub(crate) fn settle(&mut self, budget: &Budget) -> bool {
        let most =
            if self.grid.size() > SMALL_BOARD { Difficulty::Hard } else { Difficulty::Medium };
        while budget.check().is_ok()
            && let Some(inference) = self.find(most)
        {
            if inference.is_dead_end() {
                return false;
            }
            self.apply(&inference);
        }
        true
    }

    /// The free square that `next` refutes soonest, in at most `most` steps and a dead end.
    fn what_if(
        &self,
        mut most: usize,
        next: fn(&mut Self) -> Option<Inference>,
    ) -> Option<Inference> {
        let mut best = None;
        for square in self.free().iter() {
            let Some(chain) = self.follow(square, most, next) else { continue };
            let steps = chain.len() - 1;
            best = Some(Inference::WhatIf { square, chain });
            if steps <= 1 {
                break;
            }
            most = steps - 1;
        }
        best
    }

    /// The inferences from a piece on a free square to a dead end, if at most `most` lie between.
    fn follow(
        &self,
        square: Position,
        most: usize,
        next: fn(&mut Self) -> Option<Inference>,
    ) -> Option<Vec<Inference>> {
        let (mut trial, mut chain) = (self.clone(), Vec::new());
        trial.place(square);
        while !chain.last().is_some_and(Inference::is_dead_end) {
            let inference = next(&mut trial).filter(|_| chain.len() <= most)?;
            trial.apply(&inference);
            chain.push(inference);
        }
        Some(chain)
    }
}
