//! Searches that report their steps. Written as JSON Lines, those reports are a trace.

mod narrator;
mod replay;
mod tree;

pub(super) use narrator::Narrator;
pub(super) use replay::{Replayed, replay};
pub(super) use tree::{Tree, tree};

use super::posed::AnyStated;
use super::report::Finding;
use super::words::figure;
use super::{Request, Sink};
use crate::{Budget, Position, Replay, Result, Run, Stats, Step, Steps};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::ops::ControlFlow;

const FORMAT: &str = "rankfile-trace";
const VERSION: u32 = 1;

/// What comes before a run's steps: the problem, and where the search stands.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Start {
    format: String,
    version: u32,
    #[serde(flatten)]
    pub(super) problem: AnyStated,
    method: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    seed: Option<u64>,
    /// The steps that were passed over, and the squares and counters that they led to.
    skipped: u64,
    filled: Vec<Position>,
    stats: Stats,
}

#[derive(Clone, Serialize)]
pub(super) struct Taken {
    #[serde(flatten)]
    pub(super) step: Step,
    #[serde(skip_serializing_if = "Option::is_none")]
    why: Option<String>,
    /// The scored squares that a placement was chosen from.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    candidates: Vec<(Position, f64)>,
    /// What the method calls its score.
    #[serde(skip)]
    score_name: &'static str,
}

/// Runs a search and reports its steps. It also gives their number.
pub(super) fn watch<T>(
    steps: Steps<T>,
    (problem, method, seed): (AnyStated, &str, Option<u64>),
    mut narrator: Narrator,
    request: &Request,
    budget: &Budget,
    sink: &mut Sink,
) -> Result<(Run<T>, Option<u64>)> {
    let start = |replay: &Replay| Start {
        format: FORMAT.to_owned(),
        version: VERSION,
        problem: problem.clone(),
        method: method.to_owned(),
        seed,
        skipped: request.skip,
        filled: replay.positions.clone(),
        stats: replay.stats,
    };
    if request.skip == 0 {
        sink.send(start(steps.replay()))?;
    }
    let (mut taken, mut sent) = (0, Ok(()));
    let run = steps.watch(budget, |&step, replay| {
        taken += 1;
        if request.explain {
            narrator.follow(&step, replay);
        }
        if taken == request.skip {
            sent = sink.send(start(replay));
        } else if taken > request.skip {
            let why = request.explain.then(|| narrator.why(&step, replay));
            let candidates = narrator.candidates(&step, replay);
            sent = sink.send(Taken { step, why, candidates, score_name: narrator.score_name() });
        }
        if sent.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    sent.map(|()| (run, Some(taken)))
}

impl fmt::Display for Start {
    fn fmt(&self, _: &mut fmt::Formatter<'_>) -> fmt::Result {
        Ok(())
    }
}

impl Finding for Start {}

/// A square that is only looked at gets no line: it shows among the candidates.
impl fmt::Display for Taken {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Some(why), false) = (&self.why, matches!(self.step, Step::Try { .. })) else {
            return Ok(());
        };
        let scores =
            self.candidates.iter().map(|&(square, score)| format!("{square} {}", figure(score)));
        match scores.collect::<Vec<_>>().join(", ") {
            scores if scores.is_empty() => f.write_str(why),
            scores => write!(f, "Candidates by {}: {scores}.\n  {why}", self.score_name),
        }
    }
}

impl Finding for Taken {}
