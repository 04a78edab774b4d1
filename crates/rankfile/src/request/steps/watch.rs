//! Runs a search, and reports each of its steps.

use super::holdings::Holdings;
use super::narrator::Narrator;
use crate::report::{StepReport, TRACE_FORMAT, TRACE_VERSION, TraceStart};
use crate::request::options::Request;
use crate::request::paused::PausedSearches;
use crate::request::sink::Sink;
use crate::search::Standing;
use crate::statement::Statement;
use crate::{Budget, Limit, Outcome, Position, Replay, Result, Run, Steps};
use std::ops::ControlFlow;

/// What a request wants to be told of the steps of its searches.
#[derive(Clone)]
pub(in crate::request) struct Watcher {
    explain: bool,
    state: bool,
    skip: u64,
    /// Where to keep a search between requests, and its key there: the whole request but for `skip`
    /// and `max_steps`, which are all that differs from one window of steps to the next.
    paused: Option<(PausedSearches, String)>,
}

/// A search that can go on, with all that follows its steps.
struct OpenSearch<T> {
    steps: Steps<T>,
    narrator: Narrator,
    holdings: Option<Holdings>,
    taken: u64,
}

/// What a trace says of its run before the first step.
pub(in crate::request) struct Heading<'a> {
    pub(in crate::request) problem: &'a Statement,
    pub(in crate::request) method: &'a str,
    pub(in crate::request) seed: Option<u64>,
    /// The two ends of a knight's path.
    pub(in crate::request) ends: Option<[Position; 2]>,
}

/// A run that has ended.
pub(in crate::request) struct Ran<T> {
    pub(in crate::request) run: Run<T>,
    /// How many steps it took, if they were reported.
    pub(in crate::request) steps: Option<u64>,
    /// Where it stood, if it was stopped by its limit of steps or has squares that it expanded.
    pub(in crate::request) standing: Option<Standing>,
}

impl<T> From<Run<T>> for Ran<T> {
    fn from(run: Run<T>) -> Self {
        Self { run, steps: None, standing: None }
    }
}

impl<T> Ran<T> {
    /// Takes all the steps, and reports none.
    pub(in crate::request) fn of(mut steps: Steps<T>, budget: &Budget) -> Self {
        Self::after(steps.watch_on(budget, |_, _| ControlFlow::Continue(())), steps.replay())
    }

    fn after(run: Run<T>, replay: &Replay) -> Self {
        let is_shown =
            matches!(run.outcome, Outcome::OutOfBudget(Limit::Steps)) || replay.nodes.is_of_path();
        Self { run, steps: None, standing: is_shown.then(|| replay.standing()) }
    }
}

impl Watcher {
    /// There is none unless the request asks for steps.
    pub(in crate::request) fn of(request: &Request) -> Option<Self> {
        let Request { steps, state, skip, .. } = *request;
        let explain = request.explain || request.frames;
        let is_one_search =
            request.inputs.is_empty() && request.rules.is_empty() && request.runs.is_none();
        let paused = request.paused.clone().filter(|_| is_one_search && explain).map(|paused| {
            let whole = Request { skip: 0, max_steps: None, paused: None, ..request.clone() };
            (paused, format!("{whole:?}"))
        });
        (steps || explain).then_some(Self { explain, state, skip, paused })
    }

    pub(in crate::request) fn run<T: 'static>(
        &self,
        steps: Steps<T>,
        Heading { problem, method, seed, ends }: Heading,
        narrator: Narrator,
        budget: &Budget,
        sink: &mut Sink,
    ) -> Result<Ran<T>> {
        let start = |replay: &Replay, holdings: &Option<Holdings>| TraceStart {
            format: TRACE_FORMAT.to_owned(),
            version: TRACE_VERSION,
            problem: problem.clone(),
            method: method.to_owned(),
            seed,
            ends,
            held: holdings.as_ref().map(|it| it.whole(replay).into()),
            skipped: self.skip,
            filled: replay.positions.clone(),
            stats: replay.stats,
        };
        let paused = self.paused.as_ref().map(|(it, key)| (it, format!("{key} {method} {seed:?}")));
        let most = budget.step_limit().unwrap_or(u64::MAX);
        let is_behind = |it: &OpenSearch<T>| it.taken <= self.skip.min(most);
        let resumed = paused.as_ref().and_then(|(paused, key)| paused.take(key, is_behind));
        let holdings = self.state.then(&narrator.holdings);
        let OpenSearch { mut steps, mut narrator, mut holdings, mut taken } =
            resumed.unwrap_or(OpenSearch { steps, narrator, holdings, taken: 0 });
        if taken == self.skip {
            sink.send(start(steps.replay(), &holdings))?;
        }
        let (mut sent, budget) = (Ok(()), budget.clone().max_steps(most - taken));
        let run = steps.watch_on(&budget, |&step, replay| {
            taken += 1;
            if self.explain {
                narrator.follow(&step, replay);
            }
            holdings.iter_mut().for_each(|it| it.follow(&step, replay));
            if taken == self.skip {
                sent = sink.send(start(replay, &holdings));
            } else if taken > self.skip {
                let why = self.explain.then(|| narrator.why(&step, replay));
                let (candidates, score_name) =
                    (narrator.candidates(&step, replay), narrator.score_name());
                let pairs = self.explain.then(|| narrator.pairs(&step, replay)).flatten();
                let held = holdings.as_ref().map(|it| it.change(&step, replay).into());
                sent = sink.send(StepReport { step, why, candidates, pairs, held, score_name });
            }
            if sent.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        let ran = Ran { steps: Some(taken), ..Ran::after(run, steps.replay()) };
        if let (Some((paused, key)), Outcome::OutOfBudget(Limit::Steps)) =
            (paused, &ran.run.outcome)
        {
            paused.keep(key, OpenSearch { steps, narrator, holdings, taken });
        }
        sent.map(|()| ran)
    }
}
