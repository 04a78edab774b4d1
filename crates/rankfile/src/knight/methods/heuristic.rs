//! The second classic: visit the squares that are hardest to reach first.

use super::Walk;
use crate::Position;

/// The square's moves on the empty board. The table never changes, so the knight keeps to the
/// edges whatever it has visited.
pub(super) fn score(walk: &Walk, square: Position) -> f64 {
    f64::from(walk.board().accessibility(square))
}
