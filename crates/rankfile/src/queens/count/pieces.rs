//! Cuts a band's columns into pieces whose tables fit in memory.

use super::band::Piece;
use super::class::side;
use super::level::{Half, Shape};
use super::stream::MAX_SETS;
use super::watch::Limited;
use crate::{Budget, Limit, Result};

/// The threads of a count, and the bytes that they may use together.
#[derive(Clone, Copy)]
pub(super) struct Room {
    pub threads: usize,
    pub bytes: u64,
}

impl Room {
    pub fn new(size: usize, budget: &Budget) -> Result<Self> {
        let threads = budget.thread_count()?;
        let megabytes = if size <= 22 { 200.max(threads) } else { 1024 + 256 * threads };
        let bytes = budget.memory_limit().unwrap_or(u64::MAX).min((megabytes as u64) << 20);
        Ok(Self { threads, bytes })
    }
}

/// A grid of pieces.
pub(super) struct Pieces<'a> {
    sliced: Vec<&'a [Half]>,
    streamed: Vec<&'a [Half]>,
}

impl<'a> Pieces<'a> {
    /// The fewest pieces that fit, for a band of `evens` halves.
    pub fn new(
        shape: Shape,
        sliced: &'a [Half],
        streamed: &'a [Half],
        evens: usize,
        room: Room,
    ) -> Limited<Self> {
        if sliced.is_empty() || streamed.is_empty() {
            return Ok(Self { sliced: Vec::new(), streamed: Vec::new() });
        }
        let bytes =
            |[sliced, streamed]: [usize; 2]| bytes(shape, sliced, streamed, evens, room.threads);
        let mut widths = [sliced.len(), streamed.len()];
        while bytes(widths) > room.bytes as f64 {
            let narrower = [[widths[0].div_ceil(2), widths[1]], [widths[0], widths[1].div_ceil(2)]];
            let narrower = narrower.into_iter().filter(|&narrower| narrower != widths);
            widths =
                narrower.min_by(|&a, &b| bytes(a).total_cmp(&bytes(b))).ok_or(Limit::Memory)?;
        }
        Ok(Self {
            sliced: sliced.chunks(widths[0]).collect(),
            streamed: streamed.chunks(widths[1]).collect(),
        })
    }

    pub fn len(&self) -> usize {
        self.sliced.len() * self.streamed.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The units that go through the pieces together. None ends before the last piece does.
    pub fn group(&self, room: Room) -> usize {
        if self.len() == 1 { usize::MAX } else { 128 * room.threads }
    }

    pub fn get(&self, index: usize) -> Piece<'a> {
        let across = self.streamed.len();
        let (sliced, streamed) = (self.sliced[index / across], self.streamed[index % across]);
        let chunks = streamed.len().div_ceil(MAX_SETS);
        Piece { sliced, streamed, chunk: streamed.len().div_ceil(chunks).next_multiple_of(16) }
    }

    pub fn iter(&self) -> impl Iterator<Item = Piece<'a>> {
        (0..self.len()).map(|index| self.get(index))
    }
}

/// The memory for a piece with this many halves of columns, with a margin for long lists.
fn bytes(shape: Shape, sliced: usize, streamed: usize, evens: usize, threads: usize) -> f64 {
    // Bytes for a placement: in a layer, in a stream, and while its list is sorted.
    let (in_layer, in_stream, in_list) = (shape.size as f64 / 3.0 + 2.0, 6.0, 32.0);
    let (major, chunk) = (shape.major(), streamed.min(MAX_SETS));
    let placements =
        |colour, parity, sets: usize| 2.0 * (shape.placements(colour, parity) + 4.0) * sets as f64;
    let (major_sliced, minor_sliced) =
        (placements(major, 0, sliced), placements(1 - major, 1, sliced));
    let major_streamed = placements(major, 1, chunk);

    let shared = major_sliced * in_layer + placements(1 - major, 0, streamed) * in_stream;
    let lists = major_sliced.max(minor_sliced).max(major_streamed) * in_list;
    let tables = 8 * sliced * (chunk + 16) + (8 << side(shape.size, 0)) + (400 << 10);
    let own = lists + minor_sliced * in_layer + major_streamed * in_stream + tables as f64;
    evens as f64 * (shared + 16384.0) + threads as f64 * own
}
