//! Warnsdorff's rule (1823): visit the square that is closest to being cut off.

use super::Walk;
use crate::Position;

/// The square's moves that are still free.
pub(super) fn score(walk: &Walk, square: Position) -> f64 {
    f64::from(walk.onward_moves(square))
}
