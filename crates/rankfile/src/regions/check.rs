//! Judges the queens on a board of regions.

use super::Problem;
use crate::{Check, Fault, FaultKind, Line, Piece, Position};

impl Problem {
    /// Judges the placed queens: valid, partial or invalid, with one fault for each pair that
    /// breaks a rule. A partial board breaks no rule, but [`solve`](Self::solve) says whether it
    /// can be finished.
    pub fn check(&self) -> Check {
        let queens: Vec<Position> = self.placed().collect();
        let mut check = Check::new(queens.len() == self.size() as usize);
        for (at, &one) in queens.iter().enumerate() {
            for fault in queens[at + 1..].iter().filter_map(|&other| self.clash(one, other)) {
                check.add(|| fault);
            }
        }
        check
    }

    /// The first rule that queens on two different squares break.
    pub(crate) fn clash(&self, one: Position, other: Position) -> Option<Fault> {
        let fault = |kind, what: &str| {
            Some(Fault::new(
                kind,
                &[one, other],
                format!("The queens on {one} and {other} {what}."),
            ))
        };
        match (one.line_to(other), self.region(one)?) {
            (Some(line @ (Line::Row | Line::Column)), _) => {
                Some(Fault::attack(Piece::Queen, one, other, line))
            }
            (Some(Line::Diagonal), _) if one.row.abs_diff(other.row) == 1 => {
                fault(FaultKind::Touch, "touch at a corner")
            }
            (_, region) if self.region(other) == Some(region) => {
                fault(FaultKind::SameRegion, &format!("share colour {}", self.labels()[region]))
            }
            _ => None,
        }
    }
}
