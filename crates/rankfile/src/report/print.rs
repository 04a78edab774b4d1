//! A saved puzzle, solved for a booklet.

use super::kind::{Ending, ReportKind, Status};
use crate::picture::Diagram;
use crate::statement::Statement;
use crate::words::gave_up;
use crate::{Position, Spelling};
use serde::Serialize;

#[derive(Clone, Serialize)]
pub(crate) struct PrintReport {
    #[serde(flatten)]
    pub(crate) ending: Ending,
    #[serde(flatten)]
    pub(crate) problem: Statement,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) solution: Vec<Position>,
    /// Whether that is the only solution, unless the budget ran out first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) unique: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) difficulty: Option<String>,
}

impl ReportKind for PrintReport {
    fn sentence(&self, _: &Spelling) -> String {
        let grade = self.difficulty.as_ref().map(|it| format!("{it} ")).unwrap_or_default();
        let puzzle = format!("The {grade}{} puzzle", self.problem.size);
        match (&self.ending.reason, self.ending.limit, self.unique) {
            (Some(reason), ..) => format!("{puzzle} has no solution, and is left out. {reason}"),
            (_, Some(limit), _) => format!("{}. {puzzle} is left out.", gave_up(limit)),
            (.., Some(true)) => format!("{puzzle} has one solution."),
            (.., Some(false)) => format!(
                "Warning: {} has several solutions. Its answer shows one.",
                puzzle.to_lowercase()
            ),
            (.., None) => format!("{puzzle} is solved, and may have other solutions."),
        }
    }

    fn status(&self) -> Status {
        self.ending.status
    }

    fn diagram(&self) -> Option<Diagram> {
        (self.status() == Status::Yes).then(|| self.problem.diagram(&self.problem.placed))
    }
}
