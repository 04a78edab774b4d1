//! A teaching method as a stream of steps, which keeps to a budget and can pause.

use super::Limited;
use super::nodes::Nodes;
use super::replay::{Replay, Step};
use crate::{Budget, Limit, Outcome, Position, Reason, Run};
use std::ops::ControlFlow;

/// How a method's steps end.
#[derive(Clone, Debug)]
pub(crate) enum End {
    Solved,
    Impossible(Reason),
    Stuck,
}

/// A method in mid-search, with its state on an explicit stack.
pub(crate) trait Search: Send {
    /// Does a little more work, appends the steps taken, and says if the search has ended.
    /// It does one or the other or both.
    fn advance(&mut self, steps: &mut Vec<Step>) -> Option<End>;
}

/// A search that is over before its first step.
impl Search for End {
    fn advance(&mut self, _: &mut Vec<Step>) -> Option<End> {
        Some(self.clone())
    }
}

/// A search as an iterator of steps, which can pause and resume. `T` is what a solution is.
pub struct Steps<T> {
    /// Makes the search, which is put off until a budget has allowed its `bytes`.
    start: Option<Box<dyn FnOnce() -> Box<dyn Search> + Send>>,
    bytes: u64,
    /// What the method holds for each node of its frontier.
    bytes_a_node: u64,
    /// How many nodes may be held before the budget is asked again.
    nodes_allowed: usize,
    search: Box<dyn Search>,
    build: Box<dyn Fn(Vec<Position>) -> T + Send>,
    /// The steps of the last advance, of which the first `taken` have been given out.
    batch: Vec<Step>,
    taken: usize,
    end: Option<End>,
    replay: Replay,
}

impl<T> Steps<T> {
    /// `build` makes the result from the occupied squares, in the order in which they were filled.
    pub(crate) fn new(
        bytes: u64,
        start: impl FnOnce() -> Box<dyn Search> + Send + 'static,
        build: impl Fn(Vec<Position>) -> T + Send + 'static,
    ) -> Self {
        let (build, replay) = (Box::new(build), Replay::default());
        let search = Box::new(End::Stuck);
        Self {
            start: Some(Box::new(start)),
            bytes,
            bytes_a_node: 0,
            nodes_allowed: 0,
            search,
            build,
            batch: Vec::new(),
            taken: 0,
            end: None,
            replay,
        }
    }

    /// For a method that holds so many bytes for each node, besides the nodes themselves.
    pub(crate) fn with_frontier(self, bytes_a_node: u64) -> Self {
        Self { bytes_a_node, ..self }
    }

    /// The board and the counters after the steps taken so far.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// Goes through a backtracking search, and on past each solution, until `visit` breaks. That is
    /// given each placement with its score, or `None` for a solution, and the pieces that then stand.
    pub(super) fn explore(
        mut self,
        budget: &Budget,
        mut visit: impl FnMut(Option<(Position, Option<f64>)>, usize) -> ControlFlow<()>,
    ) -> Limited {
        let mut meter = budget.meter();
        self.start_within(budget)?;
        loop {
            let flow = match self.ended() {
                Some(End::Solved) => {
                    self.end = None;
                    visit(None, self.replay.positions.len())
                }
                Some(_) => return Ok(()),
                None => match meter.spend(1).map(|()| self.take_one())? {
                    Step::Place { position, score } => {
                        visit(Some((position, score)), self.replay.positions.len())
                    }
                    _ => continue,
                },
            };
            if flow.is_break() {
                return Ok(());
            }
        }
    }

    /// Takes the remaining steps.
    pub fn finish(self, budget: &Budget) -> Run<T> {
        self.watch(budget, |_, _| ControlFlow::Continue(()))
    }

    /// Takes the remaining steps, and shows each to `visit` with the board after it. A visitor
    /// that breaks cancels the run.
    pub fn watch(
        mut self,
        budget: &Budget,
        visit: impl FnMut(&Step, &Replay) -> ControlFlow<()>,
    ) -> Run<T> {
        self.watch_on(budget, visit)
    }

    /// As [`watch`](Self::watch). If the budget runs out, another call goes on from there.
    pub(crate) fn watch_on(
        &mut self,
        budget: &Budget,
        mut visit: impl FnMut(&Step, &Replay) -> ControlFlow<()>,
    ) -> Run<T> {
        let mut meter = budget.meter();
        if let Err(limit) = self.start_within(budget) {
            return meter.finish(Outcome::OutOfBudget(limit), self.replay.stats);
        }
        let end = loop {
            if let Some(end) = self.ended() {
                break Ok(end);
            }
            if let Err(limit) = meter.spend(1) {
                break Err(limit);
            } else if self.replay.nodes.held() > self.nodes_allowed
                && let Err(limit) = self.afford_nodes(budget)
            {
                break Err(limit);
            }
            let step = self.take_one();
            if visit(&step, &self.replay).is_break() {
                break Err(Limit::Cancelled);
            }
        };
        let mut result = || (self.build)(std::mem::take(&mut self.replay.positions));
        let outcome = match end {
            Ok(End::Solved) => Outcome::Solved(result()),
            Ok(End::Stuck) => Outcome::Stuck(result()),
            Ok(End::Impossible(reason)) => Outcome::Impossible(reason),
            Err(limit) => Outcome::OutOfBudget(limit),
        };
        meter.finish(outcome, self.replay.stats)
    }

    /// The method and the replay each hold the nodes. It asks again when they have grown by an eighth.
    #[cold]
    fn afford_nodes(&mut self, budget: &Budget) -> Limited {
        let allowed = self.replay.nodes.held() * 9 / 8;
        let bytes = allowed as u64 * (2 * Nodes::BYTES + self.bytes_a_node);
        budget.afford_frontier(self.bytes + bytes).map(|()| self.nodes_allowed = allowed)
    }

    fn start_within(&mut self, budget: &Budget) -> Limited {
        if self.start.is_some() {
            budget.afford(self.bytes).map(|()| self.start())?;
        }
        Ok(())
    }

    fn start(&mut self) {
        if let Some(start) = self.start.take() {
            self.search = start();
        }
    }

    /// The end if no step is left; otherwise makes the next step ready.
    #[inline(always)]
    fn ended(&mut self) -> Option<End> {
        while self.taken == self.batch.len() {
            if self.end.is_some() {
                return self.end.clone();
            }
            self.batch.clear();
            self.taken = 0;
            self.end = self.search.advance(&mut self.batch);
        }
        None
    }

    #[inline(always)]
    fn take_one(&mut self) -> Step {
        let step = self.batch[self.taken];
        self.taken += 1;
        self.replay.apply(&step);
        step
    }
}

impl<T> Iterator for Steps<T> {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        self.start();
        self.ended().is_none().then(|| self.take_one())
    }
}
