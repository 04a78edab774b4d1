//! Runs many searches on every core, and sums up what they cost.

use super::statistics::Spread;
use crate::search::lock;
use crate::{Budget, Limit, Outcome, Position, Result, Run, Stats};
use Measure::*;
use rayon::prelude::*;
use std::any::Any;
use std::collections::BTreeSet;
use std::sync::Mutex;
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
        /// nodes expanded
        Expanded = "expanded",
        /// frontier peak
        FrontierPeak = "frontier_peak",
        /// moves
        Moves = "moves",
    }
}

/// The measures of each kind of comparison, in the order of a table's columns.
impl Measure {
    pub(crate) const OF_TOURS: [Self; 7] =
        [Length, Placements, Backtracks, SquaresTested, RepairSteps, Restarts, Seconds];
    pub(crate) const OF_QUEENS: [Self; 8] = [
        Placements,
        Backtracks,
        SquaresTested,
        RepairSteps,
        Restarts,
        Expanded,
        FrontierPeak,
        Seconds,
    ];
    pub(crate) const OF_PATHS: [Self; 6] =
        [Moves, Expanded, FrontierPeak, SquaresTested, Restarts, Seconds];
}

/// An outcome without its board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TrialEnd {
    Solved,
    Impossible,
    Stuck,
    CutOff(Limit),
}

/// What sets one run apart: its seed, and for the knight perhaps a start.
pub(crate) type Draw = (u64, Option<Position>);

/// What is kept of one run.
pub(crate) struct Trial {
    end: TrialEnd,
    stats: Stats,
    /// The squares that a knight visited, and the one that it was told to start on.
    length: Option<u32>,
    start: Option<Position>,
    /// Whatever else the caller wants to show of the run.
    shown: Option<Box<dyn Any + Send>>,
}

impl Trial {
    pub(crate) fn new<T>(run: &Run<T>, length: impl Fn(&T) -> Option<u32>) -> Self {
        let (end, length) = match &run.outcome {
            Outcome::Solved(board) => (TrialEnd::Solved, length(board)),
            Outcome::Stuck(board) => (TrialEnd::Stuck, length(board)),
            Outcome::Impossible(_) => (TrialEnd::Impossible, None),
            Outcome::OutOfBudget(limit) => (TrialEnd::CutOff(*limit), None),
        };
        Self { end, stats: run.stats, length, start: None, shown: None }
    }

    pub(crate) fn showing(self, shown: impl Any + Send) -> Self {
        Self { shown: Some(Box::new(shown)), ..self }
    }

    /// `None` for a frontier that the method lacks, and if the run was cut off: then its cost is not
    /// known, only that it is more.
    fn get(&self, measure: Measure) -> Option<f64> {
        Some(match measure {
            _ if matches!(self.end, TrialEnd::CutOff(_)) => return None,
            Measure::Length => self.length?.into(),
            Measure::Placements => self.stats.placements as f64,
            Measure::Backtracks => self.stats.backtracks as f64,
            Measure::SquaresTested => self.stats.squares_tested as f64,
            Measure::RepairSteps => self.stats.repair_steps as f64,
            Measure::Restarts => self.stats.restarts as f64,
            Measure::Seconds => self.stats.seconds,
            Measure::Expanded | Measure::FrontierPeak if self.stats.expanded == 0 => return None,
            Measure::Expanded => self.stats.expanded as f64,
            Measure::FrontierPeak => self.stats.frontier_peak as f64,
            Measure::Moves => (self.length? - 1).into(),
        })
    }
}

fn mean<'a>(trials: impl IntoIterator<Item = &'a Trial>, measure: Measure) -> Option<f64> {
    let values = trials.into_iter().filter_map(|trial| trial.get(measure));
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    (count > 0.0).then(|| sum / count)
}

/// The runs of one method on one board. Those that were never begun are not kept.
pub(crate) struct Trials {
    pub(crate) runs: usize,
    /// What cut the runs short, other than the steps that each may take.
    pub(crate) limit: Option<Limit>,
    made: Vec<Trial>,
}

impl Trials {
    pub(crate) fn count(&self, end: TrialEnd) -> usize {
        self.made.iter().filter(|trial| trial.end == end).count()
    }

    /// What the first run was [`showing`](Trial::showing).
    pub(crate) fn take_shown<T: Any>(&mut self) -> Option<Box<T>> {
        self.made.first_mut()?.shown.take()?.downcast().ok()
    }

    /// Over the runs that were not cut off.
    pub(crate) fn spread(&self, measure: Measure) -> Option<Spread> {
        Spread::of(self.made.iter().filter_map(|trial| trial.get(measure)))
    }

    pub(crate) fn mean_when(&self, end: TrialEnd, measure: Measure) -> Option<f64> {
        mean(self.made.iter().filter(|trial| trial.end == end), measure)
    }

    /// The starts from which a run was solved, in order.
    pub(crate) fn solved_starts(&self) -> Vec<Position> {
        let solved = self.made.iter().filter(|trial| trial.end == TrialEnd::Solved);
        BTreeSet::from_iter(solved.filter_map(|trial| trial.start)).into_iter().collect()
    }

    pub(crate) fn means_by_start(
        &mut self,
        measure: Measure,
    ) -> impl Iterator<Item = (Position, Option<f64>)> {
        self.made.sort_unstable_by_key(|trial| trial.start);
        let groups = self.made.chunk_by(|one, other| one.start == other.start);
        groups.filter_map(move |trials| Some((trials[0].start?, mean(trials, measure))))
    }
}

type Runner = Box<dyn Fn(Draw, &Budget) -> Result<Trial> + Send + Sync>;

/// One method on one board: how many runs, what sets each apart, and how to make one.
pub(crate) struct Experiment {
    pub(crate) runs: usize,
    pub(crate) draws: Box<dyn Iterator<Item = Draw> + Send>,
    pub(crate) run: Runner,
}

/// The memory of a trial, and of the copy of its figure that is sorted to find a median. Both are
/// in lists that double as they grow.
const BYTES_PER_TRIAL: u64 = 2 * (size_of::<Trial>() + size_of::<f64>()) as u64;

/// Each experiment's trials. The budget's steps hold for each run, and its time and memory for
/// all: runs are drawn only as they are begun, so those that never are cost nothing.
pub(crate) fn run_experiments(
    experiments: Vec<Experiment>,
    budget: &Budget,
) -> Result<Vec<Trials>> {
    let budget = budget.started();
    let total = experiments.iter().map(|it| it.runs as u64).sum();
    let (each, done) = (budget.quiet(), AtomicU64::new(0));
    let (slots, batches): (Vec<_>, Vec<_>) = experiments
        .into_iter()
        .map(|Experiment { runs, draws, run }| {
            // Short runs go in batches, or the threads would queue for them.
            let (mut draws, batch) = (draws.take(runs), (runs / 256).clamp(1, 256));
            let next = move || {
                Some(Vec::from_iter(draws.by_ref().take(batch))).filter(|it| !it.is_empty())
            };
            ((runs, run, Mutex::new(Vec::new())), std::iter::from_fn(next))
        })
        .unzip();
    // As many trials are made as the memory holds.
    let mut room: u64 = total;
    while room > 0 && budget.afford(room * BYTES_PER_TRIAL).is_err() {
        room -= room.div_ceil(8);
    }
    let limit = || {
        let has_room = done.load(Ordering::Relaxed) < room;
        each.check().err().or((!has_room).then_some(Limit::Memory))
    };
    let queue = batches.into_iter().enumerate().flat_map(|(at, all)| all.map(move |it| (at, it)));
    let work = |(at, batch): (usize, Vec<Draw>)| {
        let ((_, run, made), mut trials) = (&slots[at], Vec::new());
        for draw in batch.into_iter().take_while(|_| limit().is_none()) {
            trials.push(Trial { start: draw.1, ..run(draw, &each)? });
            budget.report(done.fetch_add(1, Ordering::Relaxed) + 1, Some(total));
        }
        lock(made).extend(trials);
        Result::<()>::Ok(())
    };
    let queue = queue.take_while(|_| limit().is_none());
    budget.pool()?.install(|| queue.par_bridge().try_for_each(work))?;
    let trials = slots.into_iter().map(|(runs, _, made)| {
        let made: Vec<Trial> = std::mem::take(&mut lock(&made));
        let was_hit = |&limit: &Limit| made.iter().any(|it| it.end == TrialEnd::CutOff(limit));
        let hit = [Limit::Cancelled, Limit::Time, Limit::Memory].into_iter().find(was_hit);
        Trials { runs, limit: limit().filter(|_| made.len() < runs).or(hit), made }
    });
    Ok(trials.collect())
}
