//! One method at one size: a row of the comparison.

use crate::lab::{Ending, Spread, Tally, Trial, wilson_interval};
use crate::request::report::{Finding, record};
use crate::request::words::counted;
use crate::request::{Game, Measure, Size, Status};
use crate::{Limit, Position};
use serde::{Serialize, Serializer};
use serde_json::Value;
use std::fmt;

/// What was run.
#[derive(Clone)]
pub(super) struct Heading {
    pub(super) game: Game,
    pub(super) size: Size,
    pub(super) method: String,
    /// `None` if chance played no part.
    pub(super) seed: Option<u64>,
    pub(super) max_steps: u64,
    /// The figure for charts and maps.
    pub(super) measure: Measure,
    /// Every square, if the knight started on each, as often on one as on another.
    pub(super) starts: Vec<Position>,
}

#[derive(Clone)]
pub(in crate::request) struct Row {
    pub(super) heading: Heading,
    pub(super) runs: usize,
    pub(super) solved: usize,
    pub(super) stuck: usize,
    impossible: usize,
    pub(super) cut_off: usize,
    /// What stopped the whole table early, if anything did.
    pub(super) limit: Option<Limit>,
    pub(super) figures: Vec<Figures>,
    /// Row by row, the mean of the chosen measure from each start. Empty unless all were run.
    pub(super) by_start: Vec<Option<f64>>,
}

#[derive(Clone)]
pub(super) struct Figures {
    pub(super) measure: Measure,
    pub(super) spread: Option<Spread>,
    pub(super) when_solved: Option<f64>,
    pub(super) when_stuck: Option<f64>,
}

impl Row {
    pub(super) fn new(heading: Heading, trials: &[Trial]) -> Self {
        let (tally, Size { rows, cols }) = (Tally(trials), heading.size);
        let count = |wanted| tally.count(|ending| ending == wanted);
        let applies =
            |measure: &Measure| *measure != Measure::Length || heading.game == Game::Knight;
        let figures = Measure::ALL.iter().copied().filter(applies).map(|measure| Figures {
            measure,
            spread: tally.spread(measure),
            when_solved: tally.mean_when(Ending::Solved, measure),
            when_stuck: tally.mean_when(Ending::Stuck, measure),
        });
        let mut by_start = Vec::new();
        if let Some(each) = trials.len().checked_div(heading.starts.len()) {
            by_start.resize(rows as usize * cols as usize, None);
            for (start, trials) in heading.starts.iter().zip(trials.chunks(each)) {
                let mean = Tally(trials).spread(heading.measure).map(|spread| spread.mean);
                by_start[(start.row * cols + start.col) as usize] = mean;
            }
        }
        Self {
            runs: trials.len(),
            solved: count(Ending::Solved),
            stuck: count(Ending::Stuck),
            impossible: count(Ending::Impossible),
            cut_off: tally.count(|ending| matches!(ending, Ending::CutOff(_))),
            limit: [Limit::Cancelled, Limit::Time]
                .into_iter()
                .find(|&it| count(Ending::CutOff(it)) > 0),
            figures: figures.collect(),
            by_start,
            heading,
        }
    }

    pub(super) fn rate(&self) -> f64 {
        self.solved as f64 / self.runs as f64
    }

    /// The 95% interval of the success rate. Where chance played no part the rate is exact.
    pub(super) fn interval(&self) -> (f64, f64) {
        match self.heading.seed {
            Some(_) => wilson_interval(self.solved, self.runs),
            None => (self.rate(), self.rate()),
        }
    }

    /// The mean of the chosen measure.
    pub(super) fn mean(&self) -> Option<f64> {
        let figures = self.figures.iter().find(|it| it.measure == self.heading.measure)?;
        Some(figures.spread?.mean)
    }
}

impl Finding for Row {
    fn status(&self) -> Status {
        if self.limit.is_some() { Status::Undecided } else { Status::Yes }
    }

    fn record(&self) -> Vec<(String, Value)> {
        let Heading { size, method, seed, max_steps, .. } = &self.heading;
        let (low, high) = self.interval();
        let mut fields = record([
            ("size", (*size).into()),
            ("method", method.as_str().into()),
            ("runs", self.runs.into()),
            ("solved", self.solved.into()),
            ("stuck", self.stuck.into()),
            ("impossible", self.impossible.into()),
            ("cut_off", self.cut_off.into()),
            ("success_rate", self.rate().into()),
            ("success_low", low.into()),
            ("success_high", high.into()),
        ]);
        for Figures { measure, spread, when_solved, when_stuck } in &self.figures {
            let figures = [
                ("mean", spread.map(|it| it.mean)),
                ("deviation", spread.and_then(|it| it.deviation)),
                ("median", spread.map(|it| it.median)),
                ("mean_solved", *when_solved),
                ("mean_stuck", *when_stuck),
            ];
            fields.extend(figures.map(|(name, value)| (format!("{measure}_{name}"), value.into())));
        }
        fields.extend(record([("seed", (*seed).into()), ("max_steps", (*max_steps).into())]));
        fields
    }
}

impl Serialize for Row {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let Heading { game, size, measure, .. } = self.heading;
        let mut fields = self.record();
        fields.extend(record([("game", game.name().into()), ("measure", measure.name().into())]));
        if game == Game::Knight {
            let grid: Vec<Value> =
                self.by_start.chunks(size.cols as usize).map(Value::from).collect();
            let by_start = (!grid.is_empty()).then_some(grid).into();
            fields.extend(record([
                ("rows", size.rows.into()),
                ("cols", size.cols.into()),
                ("by_start", by_start),
            ]));
        }
        to.collect_map(fields)
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Heading { method, size, .. } = &self.heading;
        write!(f, "{method} on {size}: {} of {} solved", self.solved, counted(self.runs, "run"))?;
        if self.cut_off > 0 { write!(f, ", {} cut off", self.cut_off) } else { Ok(()) }
    }
}
