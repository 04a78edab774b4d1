//! Cuts the columns of a series into sections whose lists and tables are expected to fit in memory.

use super::class::side;
use super::cost::{KEPT, Model};
use super::join::{BLOCK, Scratch};
use super::level::{ColumnHalf, Family, Level};
use crate::Limit;
use crate::search::Limited;

/// The columns whose lists are in memory at one time.
pub(super) struct Section<'a> {
    /// The sliced halves of each table.
    pub blocks: Vec<&'a [ColumnHalf]>,
    pub streamed: &'a [ColumnHalf],
    /// Whether flips within the columns keep the counts and stay in the section.
    pub folds: bool,
}

/// How a series is cut up: into a grid of sections of its columns, and its units into batches.
#[derive(Default)]
pub(super) struct Sections<'a> {
    sliced: Vec<&'a [ColumnHalf]>,
    streamed: Vec<&'a [ColumnHalf]>,
    folds: bool,
    /// The units that are counted together, so that there is work for every thread.
    pub batch: usize,
    /// In how many rounds the major colour's lists on a batch's odd rows are built and used.
    pub rounds: usize,
    /// The memory that is expected to be in use.
    pub bytes: u64,
}

impl<'a> Sections<'a> {
    /// The cuts for these even rows that are expected to take at most `most` bytes.
    pub fn new(level: &'a Level, evens: &Family, threads: usize, most: u64) -> Limited<Self> {
        if !level.shape.is_possible() {
            return Ok(Self { batch: usize::MAX, ..Self::default() });
        }
        let columns = [0, 1].map(|parity| level.columns_up_to(evens.rank, parity));
        // The threads wait for each other after each batch, and a small board's units take a moment.
        let per_thread = if level.shape.size <= 20 { 12 } else { 1 };
        let batch = if threads == 1 { 1 } else { (per_thread * threads).div_ceil(3).max(2) };
        let mut load = Load {
            level,
            threads,
            evens: evens.sets.len(),
            odds: level.rows[1].iter().map(|family| family.sets.len()).max().unwrap_or(0),
            all_widths: columns.map(<[ColumnHalf]>::len),
            widths: columns.map(<[ColumnHalf]>::len),
            batch: batch.min(level.rows[1].len()),
            rounds: 1,
        };
        while load.bytes() > most {
            load = load.lighter().ok_or(Limit::Memory)?;
        }
        let (Load { widths, batch, rounds, .. }, folds) = (load, load.folds());
        let [sliced, streamed] = [0, 1].map(|i| split(columns[i], widths[i], folds));
        Ok(Self { sliced, streamed, folds, batch, rounds, bytes: load.bytes() })
    }

    pub fn len(&self) -> usize {
        self.sliced.len() * self.streamed.len()
    }

    pub fn get(&self, index: usize) -> Section<'a> {
        let (across, folds) = (self.streamed.len(), self.folds);
        let blocks = split(self.sliced[index / across], BLOCK, folds);
        Section { blocks, streamed: self.streamed[index % across], folds }
    }
}

/// Cuts a list into parts of about equal length and at most `most`, if need be between families.
fn split(mut halves: &[ColumnHalf], most: usize, by_family: bool) -> Vec<&[ColumnHalf]> {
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

/// What is in memory at one time.
#[derive(Clone, Copy)]
struct Load<'a> {
    level: &'a Level,
    threads: usize,
    /// The even halves of rows, and the most odd ones of a unit.
    evens: usize,
    odds: usize,
    /// The sliced and the streamed halves of columns in the series, and in a section.
    all_widths: [usize; 2],
    widths: [usize; 2],
    batch: usize,
    rounds: usize,
}

impl Load<'_> {
    /// Flips stay within a family, so they need sections that can hold the largest. Rows and
    /// columns have the same families.
    fn folds(&self) -> bool {
        self.level.folds() && (0..2).all(|i| self.widths[i] >= self.odds.min(self.all_widths[i]))
    }

    /// The next smaller load, by the cut that costs the least time.
    fn lighter(self) -> Option<Self> {
        let Self { widths: [sliced, streamed], batch, rounds, threads, .. } = self;
        let halved = |widths| Self { widths, ..self };
        let fewer_sliced = halved([sliced.div_ceil(2), streamed]);
        // Each has its class of harm to the speed, whether it can be made, and what it leaves.
        let cuts = [
            // Some threads idle at the end of a batch.
            (0, batch > (threads / 24).max(1), Self { batch: batch * 3 / 4, ..self }),
            // The streams are built more often.
            (1, sliced > BLOCK / 2, fewer_sliced),
            // Some minor counts are made twice.
            (1, 2 * rounds * threads <= self.odds, Self { rounds: 2 * rounds, ..self }),
            // Narrow tables slow all the work.
            (2, sliced > 1, fewer_sliced),
            (2, streamed > 1, halved([sliced, streamed.div_ceil(2)])),
            // Most threads idle.
            (3, batch > 1, Self { batch: 1, ..self }),
        ];
        let cuts = cuts.into_iter().filter(|&(_, applies, _)| applies);
        cuts.min_by_key(|(harm, _, load)| (*harm, load.bytes())).map(|(_, _, load)| load)
    }

    fn bytes(&self) -> u64 {
        let (shape, folds) = (self.level.shape, self.folds());
        let sets = self.widths.map(|sets| sets as f64 * if folds { KEPT } else { 1.0 });
        let model = |colour| Model { shape, colour, sets, open: 1.0 };
        // A placement takes 8 bytes as a mask, and about 7 in a stream.
        let masks = |colour| 8.0 * (model(colour).placements(0) + sets[0]) + 1024.0;
        let stream = |colour| 7.0 * model(colour).placements(1) + 1024.0;
        let in_round = |colour| if colour == shape.major() { self.rounds as f64 } else { 1.0 };
        let even = masks(0) + stream(1);
        let odd = masks(1) / in_round(1) + stream(0) / in_round(0);
        // A folded term is two places. Any other is a byte, in rows that are rounded up.
        let terms = (self.widths[0] * self.widths[1] * if folds { 8 } else { 2 }) as f64;

        // A thread has three tables and three tallies, which make 15 bytes a cell, and the narrowed
        // lists, which have room for about 2.5 times the masks of a block.
        let block = sets[0].min(BLOCK as f64);
        let narrowed = 2.5 * masks(0).max(masks(1)) * block / sets[0].max(1.0);
        let fixed = (Scratch::LEAST_BYTES + (4 << side(shape.size, 0))) as f64;
        let thread = 15.0 * (block + 64.0) * sets[1] + narrowed + fixed;
        let parts =
            [(self.evens, even), (self.odds * self.batch, odd), (1, terms), (self.threads, thread)];
        parts.iter().map(|&(times, bytes)| times as f64 * bytes).sum::<f64>() as u64
    }
}
