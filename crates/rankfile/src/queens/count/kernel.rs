//! The inner loops: pairing a stream with layers, and multiplying the two colours' counts.

use super::class::ones;
use super::lanes::{Lanes, Line, Task};
use super::layers::{Grain, Layer};
use super::stream::{BLOCK, MAX_SETS, Stream};
use super::watch::{Limited, Watch};

/// The most pairs of rows in a class. No level that holds a solution has more.
pub(super) const MAX_PAIRS: usize = 6;

/// A byte indexes a table. The few lines more spread the tables over the sets of the cache.
const TABLE: usize = 256 + 5;

/// Counts that are updated together: one side of the squares of bytes that get transposed.
const RUN: usize = 16;

/// Lines with survivors that may wait to be counted.
const QUEUE: usize = 128;

/// One colour's placements by their columns: a row for each set of the layers, and in it a cell
/// for each set of the stream.
#[derive(Default)]
pub(super) struct Counts {
    runs: Vec<Run>,
    runs_in_row: usize,
}

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Run([u32; RUN]);

impl Counts {
    pub fn reset(&mut self, rows: usize, cells: usize) {
        self.runs_in_row = cells.div_ceil(RUN);
        self.runs.clear();
        self.runs.resize(rows * self.runs_in_row, Run::default());
    }

    #[inline(always)]
    fn run(&mut self, row: u16, run: usize) -> &mut [u32; RUN] {
        &mut self.runs[usize::from(row) * self.runs_in_row + run].0
    }
}

/// One thread's working memory. The tally is all zeros between layers.
pub(super) struct Scratch {
    /// For two rows and a column in each, the bits of the layer that those queens leave standing.
    tables: [[Line; TABLE]; MAX_PAIRS],
    /// For each set of the stream, the survivors in each byte of the layer.
    tally: [Line; MAX_SETS],
    survivors: [Line; QUEUE],
    queue: [Waiting; QUEUE],
}

/// A line of survivors, the stream's set that left them, and the words that still hold some.
#[derive(Clone, Copy, Default)]
#[repr(C, align(4))]
struct Waiting {
    words: u8,
    set: u8,
    line: u8,
}

impl Scratch {
    pub fn new() -> Box<Self> {
        Box::new(Self {
            tables: [[Line::ZERO; TABLE]; MAX_PAIRS],
            tally: [Line::ZERO; MAX_SETS],
            survivors: [Line::ZERO; QUEUE],
            queue: [Waiting::default(); QUEUE],
        })
    }
}

/// Adds to `counts` each pair of a placement of the stream and one of the layers that share no
/// diagonal.
pub(super) struct Join<'a> {
    pub stream: &'a Stream,
    pub layers: &'a [Layer],
    pub counts: &'a mut Counts,
    pub scratch: &'a mut Scratch,
    pub watch: &'a Watch,
}

impl Task for Join<'_> {
    type Output = Limited;

    #[inline(always)]
    fn run<L: Lanes>(mut self, lanes: L) -> Limited {
        let mut steps = 0;
        for layer in self.layers {
            self.tabulate(lanes, layer);
            steps += match self.stream.class.rows.len().div_ceil(2) {
                0 | 1 => self.pass::<L, 2>(lanes, layer),
                2 => self.pass::<L, 3>(lanes, layer),
                3 => self.pass::<L, 4>(lanes, layer),
                4 => self.pass::<L, 5>(lanes, layer),
                5 => self.pass::<L, 6>(lanes, layer),
                _ => self.pass::<L, { MAX_PAIRS + 1 }>(lanes, layer),
            } + 1;
            if steps >= Watch::STRIDE {
                self.watch.spend(std::mem::take(&mut steps))?;
            }
        }
        self.watch.spend(steps)
    }
}

impl Join<'_> {
    #[inline(always)]
    fn tabulate<L: Lanes>(&mut self, lanes: L, layer: &Layer) {
        let class = &self.stream.class;
        let no_queen = [[class.no_diagonal; 2]];
        let squares = |row| {
            class.rows.get(row).map_or(&no_queen[..], |row: &super::class::Row| &row.diagonals)
        };
        for pair in 0..class.rows.len().div_ceil(2).max(1) {
            let (first, second) = (squares(2 * pair), squares(2 * pair + 1));
            let mut left_by_first = [lanes.load(&Line::ZERO); 16];
            for (left, &square) in left_by_first.iter_mut().zip(first) {
                *left = left_by(lanes, layer, square);
            }
            for (lines, &square) in self.scratch.tables[pair].chunks_exact_mut(16).zip(second) {
                let left_by_second = left_by(lanes, layer, square);
                for (line, &left) in lines.iter_mut().zip(&left_by_first[..first.len()]) {
                    *line = lanes.line(lanes.and(left, left_by_second));
                }
            }
        }
    }

    /// Tests the stream, of `WIDTH` bytes an entry, against a layer. Returns the steps taken.
    #[inline(always)]
    fn pass<L: Lanes, const WIDTH: usize>(&mut self, lanes: L, layer: &Layer) -> u64 {
        let stream = self.stream;
        let blocks = stream.entries.as_chunks::<WIDTH>().0.as_chunks::<BLOCK>().0;
        let (mut steps, mut waiting) = (0, 0);
        for (blocks, wanted) in blocks.chunks(64).zip(stream.avoiding(layer.taken)) {
            steps += u64::from(wanted.count_ones()) * BLOCK as u64;
            for index in ones(wanted) {
                if layer.grain == Grain::Byte {
                    if self.scratch.tally_block(lanes, &blocks[index]) {
                        self.empty_tally(lanes, layer);
                    }
                } else {
                    waiting = self.scratch.queue_block(lanes, &blocks[index], waiting);
                    if waiting > QUEUE - BLOCK {
                        self.empty_queue(layer, std::mem::take(&mut waiting));
                    }
                }
            }
        }
        match layer.grain {
            Grain::Byte => self.empty_tally(lanes, layer),
            Grain::Bit => self.empty_queue(layer, waiting),
        }
        steps
    }

    /// Transposes the tally, 16 lines at a time, so that a byte's counts can join its set's row.
    #[inline(always)]
    fn empty_tally<L: Lanes>(&mut self, lanes: L, layer: &Layer) {
        let runs = self.scratch.tally.as_chunks_mut::<RUN>().0;
        for (run, lines) in runs.iter_mut().take(self.stream.sets.div_ceil(RUN)).enumerate() {
            let mut vectors = [lanes.load(&Line::ZERO); RUN];
            for (vector, line) in vectors.iter_mut().zip(lines) {
                *vector = lanes.load(&std::mem::take(line));
            }
            // Each perfect shuffle moves one bit of a byte's line number into its position.
            for _ in 0..RUN.ilog2() {
                let before = vectors;
                for i in 0..RUN / 2 {
                    [vectors[2 * i], vectors[2 * i + 1]] =
                        lanes.zip(before[i], before[i + RUN / 2]);
                }
            }
            let mut transposed = [[0; Line::BYTES]; RUN];
            for (bytes, vector) in transposed.iter_mut().zip(vectors) {
                *bytes = lanes.bytes(vector);
            }
            for (byte, &set) in layer.sets[..Line::BYTES].iter().enumerate() {
                let survivors = transposed[byte % RUN].as_chunks::<RUN>().0[byte / RUN];
                let counts = self.counts.run(set, run);
                for cell in 0..RUN {
                    counts[cell] += u32::from(survivors[cell]);
                }
            }
        }
    }

    /// Takes one survivor from each line in turn, which needs no branch that depends on the data.
    #[inline(always)]
    fn empty_queue(&mut self, layer: &Layer, mut waiting: usize) {
        let Scratch { survivors, queue, .. } = &mut *self.scratch;
        let sets = &layer.sets[..Line::BITS];
        while waiting > 0 {
            for index in 0..std::mem::take(&mut waiting) {
                let Waiting { words, set, line } = queue[index % QUEUE];
                let word = words.trailing_zeros() as usize % 8;
                let bits = &mut survivors[usize::from(line) % QUEUE].0[word];
                let row = sets[64 * word + bits.trailing_zeros() as usize % 64];
                *bits &= *bits - 1;
                let words = words & (words - u8::from(*bits == 0));
                self.counts.run(row, usize::from(set) / RUN)[usize::from(set) % RUN] += 1;
                queue[waiting % QUEUE] = Waiting { words, set, line };
                waiting += usize::from(words != 0);
            }
        }
    }
}

/// The placements of a layer that a queen on these diagonals leaves standing.
#[inline(always)]
fn left_by<L: Lanes>(lanes: L, layer: &Layer, [rising, falling]: [usize; 2]) -> L::Vector {
    lanes.and(lanes.load(&layer.free[rising]), lanes.load(&layer.free[falling]))
}

impl Scratch {
    /// One step: the placements of the layer that one of the stream leaves standing.
    #[inline(always)]
    fn standing<L: Lanes, const WIDTH: usize>(&self, lanes: L, entry: &[u8; WIDTH]) -> L::Vector {
        let mut standing = lanes.load(&self.tables[0][usize::from(entry[1])]);
        for pair in 1..WIDTH - 1 {
            let left = &self.tables[pair][usize::from(entry[pair + 1])];
            standing = lanes.and(standing, lanes.load(left));
        }
        standing
    }

    /// Says whether the tally must be emptied. A block adds at most 128 to a byte below 128.
    #[inline(always)]
    fn tally_block<L: Lanes, const WIDTH: usize>(
        &mut self,
        lanes: L,
        block: &[[u8; WIDTH]; BLOCK],
    ) -> bool {
        const { assert!(8 * BLOCK <= 128) };
        let mut touched = lanes.load(&Line::ZERO);
        for entry in block {
            let standing = self.standing(lanes, entry);
            let tally = &mut self.tally[usize::from(entry[0])];
            let sum = lanes.add_ones(lanes.load(tally), standing);
            *tally = lanes.line(sum);
            touched = lanes.or(touched, sum);
        }
        lanes.any_half_full(touched)
    }

    /// Queues the lines that have survivors, and returns how many now wait.
    #[inline(always)]
    fn queue_block<L: Lanes, const WIDTH: usize>(
        &mut self,
        lanes: L,
        block: &[[u8; WIDTH]; BLOCK],
        mut waiting: usize,
    ) -> usize {
        for entry in block {
            let standing = self.standing(lanes, entry);
            let words = lanes.occupied_words(standing);
            self.survivors[waiting % QUEUE] = lanes.line(standing);
            self.queue[waiting % QUEUE] = Waiting { words, set: entry[0], line: waiting as u8 };
            waiting += usize::from(words != 0);
        }
        waiting
    }
}

/// The sum of the products of two colours' counts, cell by cell, with a weight for each product.
pub(super) struct Multiply<'a> {
    pub major: &'a Counts,
    pub minor: &'a Counts,
    /// The rows to take, in stretches: their number, their weight, and the weights of their cells.
    pub stretches: &'a [Stretch],
}

pub(super) struct Stretch {
    pub rows: usize,
    pub cells: [u32; MAX_SETS],
}

impl Task for Multiply<'_> {
    type Output = u128;

    #[inline(always)]
    fn run<L: Lanes>(self, _: L) -> u128 {
        let width = self.major.runs_in_row;
        let mut rows = self.major.runs.chunks_exact(width).zip(self.minor.runs.chunks_exact(width));
        let mut total = 0;
        for stretch in self.stretches {
            for (major, minor) in rows.by_ref().take(stretch.rows) {
                // A product is below 2³² × 2²⁵ × 4, and each sum takes at most 2 × 16 of them.
                let mut sums = [0u64; RUN / 2];
                for ((major, minor), weights) in
                    major.iter().zip(minor).zip(stretch.cells.as_chunks::<RUN>().0)
                {
                    for cell in 0..RUN {
                        let weighted = minor.0[cell] * weights[cell];
                        sums[cell % (RUN / 2)] += u64::from(major.0[cell]) * u64::from(weighted);
                    }
                }
                total += sums.into_iter().map(u128::from).sum::<u128>();
            }
        }
        total
    }
}
