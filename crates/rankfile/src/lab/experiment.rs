//! Runs many searches on every core, and sums up what they cost.

use super::Spread;
use crate::{Budget, Limit, Outcome, Result, Run, Stats};
use rayon::prelude::*;
use std::sync::atomic::{AtomicU64, Ordering};

choices! {
    /// A figure that every run yields.
    pub enum Measure as "measure" {
        /// squares visited
        Length = "length",
        /// placements
        Placements = "placements",
        /// backtracks
        Backtracks = "backtracks",
        /// squares tested
        SquaresTested = "squares_tested",
        /// repair steps
        RepairSteps = "repair_steps",
        /// restarts
        Restarts = "restarts",
        /// seconds
        Seconds = "seconds",
    }
}

/// An outcome without its board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Solved,
    Impossible,
    Stuck,
    CutOff(Limit),
}

/// What is kept of one run.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Trial {
    pub(crate) ending: Ending,
    stats: Stats,
    /// The squares that a knight visited.
    length: Option<usize>,
}

impl Trial {
    pub(crate) fn new<T>(run: &Run<T>, length: impl Fn(&T) -> Option<usize>) -> Self {
        let (ending, length) = match &run.outcome {
            Outcome::Solved(board) => (Ending::Solved, length(board)),
            Outcome::Stuck(board) => (Ending::Stuck, length(board)),
            Outcome::Impossible(_) => (Ending::Impossible, None),
            Outcome::OutOfBudget(limit) => (Ending::CutOff(*limit), None),
        };
        Self { ending, stats: run.stats, length }
    }

    /// `None` if the run was cut off: its cost is not known, only that it is more.
    fn get(&self, measure: Measure) -> Option<f64> {
        if let Ending::CutOff(_) = self.ending {
            return None;
        }
        Some(match measure {
            Measure::Length => self.length? as f64,
            Measure::Placements => self.stats.placements as f64,
            Measure::Backtracks => self.stats.backtracks as f64,
            Measure::SquaresTested => self.stats.squares_tested as f64,
            Measure::RepairSteps => self.stats.repair_steps as f64,
            Measure::Restarts => self.stats.restarts as f64,
            Measure::Seconds => self.stats.seconds,
        })
    }
}

/// Some runs of one method on one board.
#[derive(Clone, Copy)]
pub(crate) struct Tally<'a>(pub(crate) &'a [Trial]);

impl Tally<'_> {
    pub(crate) fn count(self, wanted: impl Fn(Ending) -> bool) -> usize {
        self.0.iter().filter(|trial| wanted(trial.ending)).count()
    }

    /// Over the runs that were not cut off.
    pub(crate) fn spread(self, measure: Measure) -> Option<Spread> {
        Spread::of(self.0.iter().filter_map(|trial| trial.get(measure)))
    }

    /// Over the runs that ended in this way.
    pub(crate) fn mean_when(self, ending: Ending, measure: Measure) -> Option<f64> {
        let trials = self.0.iter().filter(|trial| trial.ending == ending);
        Some(Spread::of(trials.filter_map(|trial| trial.get(measure)))?.mean)
    }
}

type Runner<'a> = Box<dyn Fn(usize, &Budget) -> Result<Trial> + Send + Sync + 'a>;

/// One method on one board: how many runs, and how to make the run of a given number.
pub(crate) struct Cell<'a> {
    pub(crate) runs: usize,
    pub(crate) run: Runner<'a>,
}

/// Each cell's trials, in order. The budget's steps hold for each run, and its time for all.
pub(crate) fn run_cells(cells: &[Cell], budget: &Budget) -> Result<Vec<Vec<Trial>>> {
    let budget = budget.started();
    let (each, done) = (budget.quiet(), AtomicU64::new(0));
    let total = cells.iter().map(|cell| cell.runs as u64).sum();
    let trial = |cell: &Cell, run| {
        let trial = match each.check() {
            Ok(()) => (cell.run)(run, &each)?,
            Err(limit) => {
                Trial { ending: Ending::CutOff(limit), stats: Stats::default(), length: None }
            }
        };
        budget.report(done.fetch_add(1, Ordering::Relaxed) + 1, Some(total));
        Ok(trial)
    };
    let trials = |cell: &Cell| (0..cell.runs).into_par_iter().map(|run| trial(cell, run)).collect();
    budget.pool()?.install(|| cells.par_iter().map(trials).collect())
}
