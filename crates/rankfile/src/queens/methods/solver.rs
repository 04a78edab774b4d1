//! A method with its settings, and its steps on a problem.

use super::own_rule::OwnRule;
use super::{Declaration, Method, Tuning};
use crate::placement::Rules;
use crate::queens::{Board, Problem};
use crate::search::{End, Search};
use crate::{Error, Placement, Position, Result, Steps};
use std::fmt;
use std::sync::Arc;

/// A method with its seed and its parameters. A bare [`Method`] converts into one.
#[derive(Clone, Default)]
#[must_use]
pub struct Solver {
    method: Method,
    pub(in crate::queens) seed: u64,
    tuning: Tuning,
    rule: Option<OwnRule>,
}

impl Solver {
    /// The search of [`Method::Heuristic`] with a rule of your own in the place of fx: the free
    /// squares of a row are tried from the highest score down, ties to the lower column.
    pub fn scored(score: impl Fn(&Board, Position) -> f64 + Send + Sync + 'static) -> Self {
        Self::ranked(move |board, square| vec![score(board, square)])
    }

    /// As [`scored`](Self::scored), with several scores: each breaks the ties of those before it.
    pub fn ranked(scores: impl Fn(&Board, Position) -> Vec<f64> + Send + Sync + 'static) -> Self {
        Self {
            rule: Some(OwnRule { rank: Arc::new(scores), row: None }),
            ..Method::Heuristic.into()
        }
    }

    /// Makes a rule of your own fill next the row that `choose` gives. If that row has a queen or is
    /// off the board, it takes the topmost empty one. A built-in method is left as it is.
    pub fn row(self, choose: impl Fn(&Board) -> u32 + Send + Sync + 'static) -> Self {
        Self { rule: self.rule.map(|rule| OwnRule { row: Some(Arc::new(choose)), ..rule }), ..self }
    }

    /// Sets the seed of the random choices, which is otherwise 0.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the methods' parameters.
    pub fn tuning(self, tuning: Tuning) -> Self {
        Self { tuning, ..self }
    }

    pub(crate) fn method(&self) -> Method {
        self.method
    }

    /// What the method declares. A rule of the user's own is `heuristic` with another score.
    pub(crate) fn declared(&self) -> Option<Declaration> {
        let declared = self.method.declared()?;
        Some(if self.rule.is_some() {
            Declaration { score: "score", ..declared }
        } else {
            declared
        })
    }

    /// Whether the method reads the field of [`Tuning`] with this name.
    pub(crate) fn uses(&self, parameter: &str) -> bool {
        self.declared().is_some_and(|declared| declared.parameters.contains(&parameter))
    }
}

impl Method {
    /// Whether it moves queens about on a full board, by chance.
    pub(crate) fn is_local(self) -> bool {
        self.declared().is_some_and(|declared| declared.is_local)
    }

    /// Whether it goes through its tree depth first, placing and removing queens.
    pub(crate) fn backtracks(self) -> bool {
        self.declared().is_none_or(|declared| !declared.is_local && declared.frontier.is_none())
    }

    /// Refuses a size past the method's limit.
    pub(crate) fn takes(self, size: u32) -> Result<()> {
        match self.declared().map(|declared| declared.max_size) {
            Some(most) if size > most => {
                let advice =
                    if size > Rules::MAX_SIZE { "" } else { ": use auto or min-conflicts" };
                Err(Error::too_large(format!(
                    "{self} takes sizes up to {most}, not {size}{advice}"
                )))
            }
            _ => Ok(()),
        }
    }
}

impl From<Method> for Solver {
    fn from(method: Method) -> Self {
        Self { method, ..Self::default() }
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("method", &self.method).finish_non_exhaustive()
    }
}

impl Problem {
    /// The search of [`solve`](Self::solve) one step at a time, for any method but `auto`. The
    /// given queens stand from the start, and take no steps.
    pub fn steps(&self, solver: impl Into<Solver>) -> Result<Steps<Placement>> {
        let solver = solver.into();
        let auto = || Error::invalid("auto has no steps: choose a method, such as heuristic");
        let declared = solver.declared().ok_or_else(auto)?;
        if declared.is_local || self.rows() != self.cols() {
            self.require_classic(declared.name)?;
        } else if !self.setup.rules.is_classic() {
            Board::takes(&self.setup.rules)?;
        }
        solver.method.takes(self.size())?;
        solver.tuning.validate()?;
        let (setup, refuted) = (self.setup.clone(), self.setup.refute());
        let bytes = if refuted.is_some() { 0 } else { (declared.bytes)(&setup, solver.tuning) };
        let start = move || -> Box<dyn Search> {
            match (refuted, solver.rule) {
                (Some(reason), _) => Box::new(End::Impossible(reason)),
                (_, None) => (declared.start)(&setup, solver.seed, solver.tuning),
                (_, Some(rule)) => rule.search(&setup),
            }
        };
        let (rules, given) = (self.setup.rules.clone(), self.setup.placed.clone());
        let bytes_a_node = declared.frontier.map_or(0, |it| (it.bytes_a_node)(&self.setup));
        let build = move |mut positions: Vec<_>| {
            positions.extend(&given);
            Placement::new(&rules, positions)
        };
        Ok(Steps::new(bytes, start, build).with_frontier(bytes_a_node))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_parameter_changes_the_steps_of_just_the_methods_that_declare_it() {
        let problem = Problem::new(10).unwrap().block(Position::new(0, 0)).unwrap();
        let unsolvable = Problem::new(3).unwrap();
        let changes = r#"{"restarts": 1, "sideways": 9, "temperature": 9, "cooling": 0.5,
            "population": 3, "generations": 1, "mutation": 0, "width": 2}"#;
        let changes: serde_json::Map<_, _> = serde_json::from_str(changes).unwrap();
        for (name, value) in changes {
            let tuning: Tuning =
                serde_json::from_value(serde_json::json!({ &name: value })).unwrap();
            assert_eq!(Vec::from_iter(tuning.changed()), [name.as_str()]);
            for &method in &Method::ALL[1..] {
                let steps = |problem: &Problem, tuning| {
                    problem.steps(Solver::from(method).tuning(tuning)).unwrap().take(30_000)
                };
                let differs =
                    |problem| steps(problem, tuning).ne(steps(problem, Tuning::default()));
                let is_changed = differs(&problem) || differs(&unsolvable);
                assert_eq!(Solver::from(method).uses(&name), is_changed, "{method} {name}");
            }
        }
    }
}
