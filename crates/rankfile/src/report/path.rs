//! One search for a knight's path.

use super::kind::{Ending, ReportKind, Status, Written};
use super::standing;
use crate::picture::Diagram;
use crate::search::Standing;
use crate::statement::Statement;
use crate::words::{cost, counted, gave_up};
use crate::{Outcome, Position, Run, Spelling, Stats, knight};
use serde::Serialize;

/// On a larger board, the squares that were expanded are only counted.
const MAX_SHOWN_SIDE: u32 = 128;
/// On a larger board, people are given the path as a list.
const MAX_GRID_SIDE: u32 = 40;

#[derive(Clone, Serialize)]
pub(crate) struct PathReport {
    #[serde(flatten)]
    ending: Ending,
    #[serde(flatten)]
    problem: Statement,
    method: String,
    start: Position,
    end: Position,
    positions: Vec<Position>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<usize>,
    /// Whether the method's path is sure to have the fewest moves.
    fewest: bool,
    /// In the order of their first expansion.
    expanded_squares: Vec<Position>,
    stats: Stats,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<u64>,
    /// Where the search was when it ended.
    #[serde(skip)]
    standing: Standing,
}

impl PathReport {
    pub(crate) fn new(
        problem: &knight::path::Problem,
        method: knight::path::Method,
        run: Run<Vec<Position>>,
        steps: Option<u64>,
        standing: Option<Standing>,
    ) -> Self {
        let is_shown = problem.board.rows().max(problem.board.cols()) <= MAX_SHOWN_SIDE;
        let mut standing = standing.filter(|_| is_shown).unwrap_or_default();
        if !matches!(run.outcome, Outcome::OutOfBudget(_)) {
            standing.filled.clear();
        }
        let (ending, path) = Ending::of(run.outcome);
        Self {
            ending,
            problem: Statement::of_board(&problem.board),
            method: method.to_string(),
            start: problem.start,
            end: problem.end,
            moves: path.as_ref().map(|path| path.len() - 1),
            positions: path.unwrap_or_default(),
            fewest: method.declared().is_none_or(|it| it.is_optimal),
            expanded_squares: standing.expanded.clone(),
            stats: run.stats,
            steps,
            standing,
        }
    }

    /// The path by its move numbers, among an `o` for each other square that was expanded.
    pub(super) fn grid(&self) -> Option<String> {
        let others = self.expanded_squares.iter().map(|&square| (square, "o".to_owned()));
        let path = self.positions.iter().copied().zip((0..).map(|number: u32| number.to_string()));
        let is_small = self.problem.size.rows.max(self.problem.size.cols) <= MAX_GRID_SIDE;
        is_small.then(|| self.problem.grid(others.chain(path), &[]))?
    }

    pub(super) fn headline(&self) -> String {
        let Self { method, start, end, .. } = self;
        let moves = self.moves.map(|moves| counted(moves, "move"));
        let found = moves
            .unwrap_or(if self.ending.limit.is_some() { "no path yet" } else { "no path" }.into());
        let expanded = counted(self.stats.expanded, "node");
        format!("{method}: {found} from {start} to {end}, with {expanded} expanded")
    }
}

impl ReportKind for PathReport {
    fn sentence(&self, _: &Spelling) -> String {
        let Self { method, start, end, .. } = self;
        let cost =
            format!("Searched by {method}: {}.", cost(&Stats { placements: 0, ..self.stats }));
        match (&self.ending.reason, self.ending.limit, self.moves) {
            (Some(reason), ..) if method == "auto" => reason.clone(),
            (Some(reason), ..) => format!("{reason}\n{cost}"),
            (_, Some(limit), _) => format!("{}. There may still be a path. {cost}", gave_up(limit)),
            (.., moves) => {
                let claim = if self.fewest { "the fewest" } else { "which may not be the fewest" };
                let moves = counted(moves.unwrap_or(0), "move");
                format!("{moves} from {start} to {end} on {}, {claim}. {cost}", self.problem.size)
            }
        }
    }

    fn status(&self) -> Status {
        self.ending.status
    }

    fn written(&self) -> Option<Written<'_>> {
        self.moves.map(|_| Written::Path(self.problem.size.rows, &self.positions, self.grid()))
    }

    fn diagram(&self) -> Option<Diagram> {
        let mut standing = self.standing.clone();
        standing.filled.extend(&self.positions);
        let mut caption = self.headline() + ".";
        caption.extend((!standing.expanded.is_empty()).then_some(" Their squares are blue."));
        caption.extend((!standing.waiting.is_empty()).then_some(" Dots mark the frontier."));
        standing.filled.extend(standing.filled.is_empty().then_some(self.start));
        Some(Diagram { caption, ..standing::diagram(&self.problem, &standing, Some(self.end)) })
    }
}
