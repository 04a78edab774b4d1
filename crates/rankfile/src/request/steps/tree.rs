//! The shape of a backtracking method's whole search tree.

use crate::queens::Method;
use crate::request::posed::{Posed, Stated};
use crate::request::report::{Ending, Finding};
use crate::request::words::{counted, gave_up};
use crate::request::{Request, Sink, Size, Status};
use crate::{Budget, Error, Outcome, Result};
use serde::Serialize;
use std::fmt;

#[derive(Clone, Serialize)]
pub(in crate::request) struct Tree {
    #[serde(flatten)]
    problem: Stated,
    method: String,
    /// The boards that the search reaches with 0, 1, 2, … queens of its own.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    nodes: Vec<u64>,
    #[serde(flatten)]
    stopped: Option<Ending>,
}

pub(in crate::request) fn tree(request: &Request, budget: &Budget, sink: &mut Sink) -> Result<()> {
    let solvers = request.queens_solvers(&[Method::Backtrack])?;
    if let Some((name, _)) = solvers.iter().find(|(_, solver)| solver.method().is_local()) {
        return Err(Error::invalid(format!("{name} has no tree: choose one that backtracks")));
    }
    request.each_posed(budget, sink, |posed, sink| {
        let Posed::Queens(problem) = &posed else { return Ok(()) };
        solvers.iter().try_for_each(|(method, solver)| {
            let (nodes, stopped) = match problem.steps(solver.clone())?.profile(budget) {
                Ok(nodes) => (nodes, None),
                Err(limit) => (Vec::new(), Some(Ending::of(Outcome::<()>::OutOfBudget(limit)).0)),
            };
            sink.send(Tree { problem: posed.stated(), method: method.clone(), nodes, stopped })
        })
    })
}

impl fmt::Display for Tree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} on {}: ", self.method, Size::from(self.problem.size))?;
        if let Some(limit) = self.stopped.as_ref().and_then(|ending| ending.limit) {
            return write!(f, "{}.", gave_up(limit));
        }
        write!(
            f,
            "{} in the whole tree; by depth:",
            counted(self.nodes.iter().sum::<u64>(), "node")
        )?;
        self.nodes.iter().try_for_each(|nodes| write!(f, " {nodes}"))
    }
}

impl Finding for Tree {
    fn status(&self) -> Status {
        self.stopped.as_ref().map_or(Status::Yes, |ending| ending.status)
    }
}
