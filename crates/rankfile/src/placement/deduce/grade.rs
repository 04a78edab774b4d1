//! How hard a puzzle is: its hardest deduction, and how much of that kind it needs.

use super::inference::{Difficulty, Inference};
use super::sheet::Sheet;
use crate::placement::Rules;
use std::ops::RangeInclusive;

/// The level of a puzzle's hardest step, and the points of all its steps of that level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Grade {
    /// 0 is easy, 1 medium, 2 hard and 3 beyond.
    pub(crate) level: usize,
    pub(crate) points: usize,
}

impl Grade {
    /// The highest grade of a difficulty.
    pub(crate) fn top(difficulty: Difficulty) -> Self {
        Self { level: difficulty as usize, points: usize::MAX }
    }

    pub(crate) fn beyond_hard(points: usize) -> Self {
        Self { level: Difficulty::ALL.len(), points }
    }

    /// The grades of the puzzles that are made: those whose scores end in .30 to .45.
    pub(crate) fn accepted(difficulty: Difficulty, rules: &Rules) -> RangeInclusive<Self> {
        let (level, pieces) = (difficulty as usize, rules.pieces());
        // These solve 0.30 ≤ points / (points + pieces) < 0.46.
        let (least, most) = ((3 * pieces).div_ceil(7), (46 * pieces - 1) / 54);
        Self { level, points: least }..=Self { level, points: most }
    }

    /// The level, counted from 1, plus points / (points + pieces) in whole hundredths.
    pub(crate) fn score(self, rules: &Rules) -> f64 {
        let hundredths = 100 * self.points / (self.points + rules.pieces());
        (100 * (self.level + 1) + hundredths) as f64 / 100.0
    }

    /// The grade with one more step, whose own grade this is.
    pub(crate) fn and(self, step: Self) -> Self {
        if self.level == step.level {
            Self { points: self.points + step.points, ..self }
        } else {
            self.max(step)
        }
    }

    pub(crate) fn difficulty(self) -> Option<Difficulty> {
        Difficulty::ALL.get(self.level).copied()
    }
}

impl From<&Inference> for Grade {
    fn from(inference: &Inference) -> Self {
        Self { level: inference.difficulty() as usize, points: inference.points() }
    }
}

impl Sheet<'_> {
    /// The puzzle's grade, if the deductions solve it with no higher a grade than `most`.
    pub(crate) fn grade(&mut self, most: Grade) -> Option<Grade> {
        let (mut grade, allowed) = (Grade::default(), most.difficulty()?);
        while !self.is_solved() {
            let inference = self.find(allowed).filter(|inference| !inference.is_dead_end())?;
            grade = Some(grade.and((&inference).into())).filter(|&grade| grade <= most)?;
            self.apply(&inference);
        }
        Some(grade)
    }
}
