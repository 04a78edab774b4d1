//! Cuts a band's columns into pieces whose lists and tables fit in memory.

use super::class::side;
use super::level::{Family, Half, Level, Shape};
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
        let megabytes = if size <= 22 { 220.max(2 * threads) } else { 1280 + 256 * threads };
        let bytes = budget.memory_limit().unwrap_or(u64::MAX).min((megabytes as u64) << 20);
        Ok(Self { threads, bytes })
    }

    /// The units that are worked on together: enough for several chains on each thread.
    pub fn wave(self) -> usize {
        self.threads.div_ceil(3).max(self.threads.min(2))
    }
}

/// The columns that are dealt with at one time.
pub(super) struct Piece<'a> {
    pub sliced: &'a [Half],
    /// The halves of each stream.
    pub streamed: Vec<&'a [Half]>,
    /// Whether flips within the columns keep the counts and stay in the piece.
    pub folds: bool,
}

/// A grid of pieces.
#[derive(Default)]
pub(super) struct Pieces<'a> {
    sliced: Vec<&'a [Half]>,
    streamed: Vec<&'a [Half]>,
    folds: bool,
}

impl<'a> Pieces<'a> {
    /// The fewest pieces that fit, for these even rows.
    pub fn new(level: &'a Level, evens: &Family, room: Room) -> Limited<Self> {
        let shape = level.shape;
        if !shape.is_possible() {
            return Ok(Self::default());
        }
        let [sliced, streamed] =
            shape.colours().map(|parity| level.columns_up_to(evens.rank, parity));
        let largest = level.rows[1].iter().map(|family| family.sets.len()).max().unwrap_or(0);
        let rows = [evens.sets.len(), largest * room.wave().min(level.rows[1].len())];
        let bytes = |widths| bytes(shape, widths, rows, room.threads);
        let mut widths = [sliced.len(), streamed.len()];
        while bytes(widths) > room.bytes as f64 {
            let narrower = [[widths[0].div_ceil(2), widths[1]], [widths[0], widths[1].div_ceil(2)]];
            let narrower = narrower.into_iter().filter(|&narrower| narrower != widths);
            widths =
                narrower.min_by(|&a, &b| bytes(a).total_cmp(&bytes(b))).ok_or(Limit::Memory)?;
        }
        let keeps_families =
            widths[0] >= largest.min(sliced.len()) && widths[1] >= largest.min(streamed.len());
        let folds = level.is_symmetric && shape.size.is_multiple_of(2) && keeps_families;
        Ok(Self {
            sliced: split(sliced, widths[0], folds),
            streamed: split(streamed, widths[1], folds),
            folds,
        })
    }

    pub fn len(&self) -> usize {
        self.sliced.len() * self.streamed.len()
    }

    pub fn get(&self, index: usize) -> Piece<'a> {
        let (across, folds) = (self.streamed.len(), self.folds);
        let streamed = split(self.streamed[index % across], MAX_SETS, folds);
        Piece { sliced: self.sliced[index / across], streamed, folds }
    }
}

/// Cuts a list into parts of about equal length and at most `most`, if need be between families.
fn split(mut halves: &[Half], most: usize, by_family: bool) -> Vec<&[Half]> {
    let mut parts = Vec::new();
    while !halves.is_empty() {
        let even_share = halves.len().div_ceil(halves.len().div_ceil(most));
        let may_end = |&end: &usize| {
            !by_family || end == halves.len() || halves[end - 1].rank != halves[end].rank
        };
        let ends = (even_share..=most.min(halves.len())).chain((1..even_share).rev());
        let (part, rest) =
            halves.split_at(ends.clone().find(may_end).expect("a family fits a part"));
        parts.push(part);
        halves = rest;
    }
    parts
}

/// The memory for a piece of these widths, with lists on this many even and odd halves of rows.
fn bytes(
    shape: Shape,
    [sliced, streamed]: [usize; 2],
    [evens, odds]: [usize; 2],
    threads: usize,
) -> f64 {
    // Bytes for a placement, with a margin for lists that are longer than most.
    let (in_layer, in_stream, in_sorting) = (shape.size as f64 / 2.0, 13.0, 80.0);
    let ([major, minor], chunk) = (shape.colours(), streamed.min(MAX_SETS));
    let placements =
        |colour, parity, sets: usize| (shape.placements(colour, parity) + 4.0) * sets as f64;

    let half = |layers, streams| layers * in_layer + streams * in_stream + 16384.0;
    let even = half(placements(major, 0, sliced), placements(minor, 0, streamed));
    let odd = half(placements(minor, 1, sliced), placements(major, 1, streamed));
    let terms = 12 * sliced * streamed;

    let longest = placements(major, 0, sliced).max(placements(major, 1, chunk));
    let tables = 12 * sliced * (chunk + 16) + (8 << side(shape.size, 0)) + (400 << 10);
    let thread = longest * in_sorting + tables as f64;
    evens as f64 * even + odds as f64 * odd + terms as f64 + threads as f64 * thread
}
