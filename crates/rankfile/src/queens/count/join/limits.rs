//! The sizes that the join's buffers and counters are made for.

/// The most rows in an ending.
pub(in super::super) const MAX_ENDING: usize = 6;

/// The most layers in a tile.
pub(super) const DEPTH: usize = 8;

/// The most placements in a lane: a byte of each layer.
pub(super) const LANE: usize = 8 * DEPTH;

/// The most sliced sets in one join. More fill the tiles better, and fewer stay in the cache.
pub(in super::super) const BLOCK: usize = 800;
