//! What shows that a board has no solution, and the words for it.

use crate::placement::Setup;
use crate::words::listed;
use crate::{Position, Reason};

/// The most rows or columns that a reason lists.
pub(super) const MOST_NAMED: usize = 12;

/// What a search gives in place of a solution.
#[derive(Debug)]
pub(crate) enum Proof {
    /// The counting argument on the diagonals.
    Counting,
    /// The side of a torus shares a factor with 6.
    Polya,
    /// The whole tree was searched.
    Exhausted,
    /// Some `lines`, which are rows or `are_columns`, have too few `crossing` lines between them:
    /// Hall's condition fails. If they are few, `free` has their free squares.
    Shortage { are_columns: bool, lines: Vec<u32>, crossing: Vec<u32>, free: Vec<Position> },
}

impl Setup {
    pub(crate) fn explain(&self, proof: Proof) -> Reason {
        let piece = self.rules.noun();
        let a = if piece.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" };
        match proof {
            Proof::Counting => Reason::new(
                "Too few diagonals near the middle are free. The rows and columns that need a queen \
                 fix the sums of row + col, of row − col and of their squares over those queens, \
                 and no choice of free diagonals gives these sums.",
            ),
            Proof::Polya => {
                let size = self.size();
                let (factor, sum) = match size % 2 {
                    0 => (2, "row + col"),
                    _ => (3, "(row + col)² + (row − col)²"),
                };
                Reason::new(format!(
                    "By Pólya's theorem, a torus has a solution only if its side shares no factor \
                     with 6, and {size} is a multiple of {factor}. Each row, column and wrapped \
                     diagonal would hold one {piece}. Summed over them all, {sum} would then leave \
                     one remainder on division by {size} going by the rows and columns, and \
                     another going by the diagonals."
                ))
            }
            Proof::Exhausted => Reason::new(format!(
                "A complete search shows that every way to place the {piece}s leaves one of them \
                 without a free square."
            )),
            Proof::Shortage { are_columns, lines, crossing, free } => {
                let [kind, other] = if are_columns { ["Column", "row"] } else { ["Row", "column"] };
                let [these, those] = [&lines, &crossing]
                    .map(|numbers| listed(numbers.iter(), MOST_NAMED, MOST_NAMED, "and"));
                let why = match (self.blocked.is_empty(), self.placed.is_empty()) {
                    (true, _) => "attacked",
                    (_, true) => "blocked",
                    _ => "blocked or attacked",
                };
                let text = match crossing.len() {
                    0 => {
                        format!(
                            "{kind} {these} needs {a} {piece}, but each of its squares is {why}."
                        )
                    }
                    1 => format!(
                        "{kind}s {these} each need {a} {piece}, but all their free squares are in \
                         {other} {those}, which can hold only one."
                    ),
                    few => format!(
                        "{kind}s {these} need {} {piece}s, but all their free squares are in \
                         {other}s {those}, which can hold only {few}.",
                        few + 1
                    ),
                };
                Reason::new(text).about(free)
            }
        }
    }
}
