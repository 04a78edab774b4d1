//! The whole state of a search as a few words, so that one subtraction examines many lines.
//!
//! Each line that needs a piece owns a field: a bit for each of its free squares and, above them,
//! a flag that is set until the line is full. A square has a bit in each such line through it.
//!
//! ```text
//!  word     F . x . x │ F x . . │ F . . . .     F: flag, x: free square
//!  lows             1 │       1 │         1
//! ```
//!
//! Subtracting `lows` borrows from the flag of just those fields that have no square. Clearing
//! each field's lowest bit first does the same for those that have one.

use super::lines::Lines;
use crate::bits::{self, ones};
use std::ops::Range;
use std::sync::Arc;

/// The most words of attack masks that are kept.
const CACHE_WORDS: usize = 1 << 19;

/// Where the fields lie.
struct Layout {
    /// The bits of each field's squares. Its flag is the next bit.
    fields: Vec<Range<u32>>,
    /// For each word, the lowest bit and the flag of each field that lies wholly within it.
    ends: Vec<FieldEnds>,
    /// For the words that hold the first family, mostly the rows, the bits that stand for squares.
    in_rows: Vec<u64>,
    /// The lines whose fields are longer than a word.
    long: Vec<usize>,
    /// Each square's bit in each exact family. The last is repeated if there are fewer than three.
    bits: Vec<[u32; 3]>,
    /// The square that each bit stands for, or the line of a flag.
    owners: Vec<u32>,
}

#[derive(Clone, Copy, Default)]
struct FieldEnds {
    lows: u64,
    flags: u64,
}

impl FieldEnds {
    /// Clears the lowest square of each field, and the flag of a field that has none.
    #[inline]
    fn less_one(self, word: u64) -> u64 {
        word & ((word | self.flags) - self.lows)
    }
}

#[derive(Clone)]
pub(super) struct BitGrid {
    pub(super) lines: Arc<Lines>,
    layout: Arc<Layout>,
    pub(super) words: Vec<u64>,
    /// The squares that hold a piece, in the order in which they were filled.
    pub(super) pieces: Vec<u32>,
    /// How many pieces were ever placed.
    pub(super) placements: u64,
    /// What a piece leaves of `words`, for the square that `cached` names in the same slot.
    masks: Vec<u64>,
    cached: Vec<u32>,
    /// Room for a copy of each word, with its number.
    scratch: Vec<(usize, u64)>,
}

impl Layout {
    fn new(lines: &Lines) -> Self {
        let (mut fields, mut long, mut next) = (Vec::with_capacity(lines.needed), Vec::new(), 0);
        for line in 0..lines.needed {
            let squares = lines.members(line).len() as u32;
            if next % 64 + squares >= 64 {
                next = next.next_multiple_of(64);
            }
            fields.push(next..next + squares);
            next += squares + 1;
        }
        let mut ends = vec![FieldEnds::default(); next.div_ceil(64) as usize];
        let mut bits = vec![[0; 3]; lines.positions.len()];
        let mut owners = vec![0; 64 * ends.len()];
        for (line, field) in fields.iter().enumerate() {
            if field.len() < 64 {
                ends[field.start as usize / 64].lows |= 1 << (field.start % 64);
                ends[field.start as usize / 64].flags |= 1 << (field.end % 64);
            } else {
                long.push(line);
            }
            let family = lines.families.iter().take_while(|family| family.end <= line).count();
            for (&square, bit) in lines.members(line).iter().zip(field.clone()) {
                let bits = &mut bits[square as usize];
                (bits[family], bits[family.max(1)], bits[2]) = (bit, bit, bit);
                owners[bit as usize] = square;
            }
            owners[field.end as usize] = line as u32;
        }
        let mut in_rows = vec![0; ends.len()];
        let rows = fields[lines.families[0].clone()].iter().cloned();
        rows.flat_map(spans).for_each(|(at, mask)| in_rows[at] |= mask);
        in_rows.truncate(in_rows.iter().rposition(|&word| word != 0).map_or(0, |last| last + 1));
        Self { fields, ends, in_rows, long, bits, owners }
    }

    /// Clears the squares and the flag of a full line.
    fn close(&self, lines: &Lines, line: usize, words: &mut [u64]) {
        for &square in lines.members(line) {
            let [first, second, third] = self.bits[square as usize];
            clear(words, [first, second]);
            clear(words, (third != second).then_some(third));
        }
        clear(words, self.fields.get(line).map(|field| field.end));
    }
}

impl BitGrid {
    pub(super) fn new(lines: Lines) -> Self {
        let layout = Layout::new(&lines);
        let len = layout.ends.len();
        let slots = lines.positions.len().min(CACHE_WORDS / len.max(1)).next_power_of_two();
        let mut grid = Self {
            pieces: Vec::with_capacity(lines.pieces()),
            lines: Arc::new(lines),
            layout: Arc::new(layout),
            words: vec![0; len],
            placements: 0,
            masks: vec![u64::MAX; slots * len],
            cached: vec![u32::MAX; slots],
            scratch: vec![(0, 0); len],
        };
        grid.set_up(&[]);
        grid
    }

    /// Whether this row, column or region still needs a piece.
    pub(super) fn is_open(&self, line: usize) -> bool {
        bits::is_set(&self.words, self.layout.fields[line].end as usize)
    }

    /// The number of free squares of a row, column or region.
    pub(super) fn count(&self, line: usize) -> usize {
        let spans = spans(self.layout.fields[line].clone());
        spans.map(|(at, mask)| (self.words[at] & mask).count_ones() as usize).sum()
    }

    /// The free squares of a row, column or region.
    pub(super) fn free(&self, line: usize) -> impl Iterator<Item = u32> {
        spans(self.layout.fields[line].clone()).flat_map(move |(at, mask)| {
            ones(self.words[at] & mask).map(move |bit| self.layout.owners[64 * at + bit])
        })
    }

    /// The words of the rows without their flags: one bit for each free square.
    fn row_words(&self) -> impl Iterator<Item = u64> {
        self.words.iter().zip(&self.layout.in_rows).map(|(word, squares)| word & squares)
    }

    /// Whether more than this many squares are free.
    pub(super) fn has_more_than(&self, squares: u32) -> bool {
        self.lines.positions.len() > squares as usize
            && self.row_words().map(u64::count_ones).sum::<u32>() > squares
    }

    /// Calls `visit` with every free square.
    #[inline]
    pub(super) fn each_free(&self, mut visit: impl FnMut(u32)) {
        for (word, owners) in self.row_words().zip(self.layout.owners.chunks_exact(64)) {
            ones(word).for_each(|bit| visit(owners[bit]));
        }
    }

    /// Lists the open lines of a settled grid that have the fewest free squares. Lines that are
    /// longer than a word are passed over, so the list may be empty.
    pub(super) fn list_shortest(&mut self, shortest: &mut Vec<usize>) {
        let Layout { ends, owners, .. } = &*self.layout;
        shortest.clear();
        for (((_, rest), &word), ends) in self.scratch.iter_mut().zip(&self.words).zip(ends) {
            *rest = ends.less_one(ends.less_one(word));
        }
        for _ in 2..64 {
            let words = self.scratch.iter_mut().zip(&self.words).zip(ends);
            for ((((_, rest), word), ends), owners) in words.zip(owners.chunks_exact(64)) {
                *rest = ends.less_one(*rest);
                ones(word & !*rest & ends.flags)
                    .for_each(|bit| shortest.push(owners[bit] as usize));
            }
            if !shortest.is_empty() {
                return;
            }
        }
    }

    /// Frees every square and puts back these pieces, which do not count as new placements.
    pub(super) fn set_up(&mut self, pieces: &[u32]) {
        self.pieces.clear();
        for field in &self.layout.fields {
            spans(field.start..field.end + 1).for_each(|(at, mask)| self.words[at] |= mask);
        }
        pieces.iter().for_each(|&square| self.place(square));
        self.placements -= pieces.len() as u64;
    }

    /// Rules out a square.
    pub(super) fn remove(&mut self, square: u32) {
        clear(&mut self.words, self.layout.bits[square as usize]);
    }

    /// Puts a piece on a free square, and removes the squares that it rules out.
    #[inline]
    pub(super) fn place(&mut self, square: u32) {
        self.pieces.push(square);
        self.placements += 1;
        let (slot, len) = (square as usize & (self.cached.len() - 1), self.words.len());
        if self.cached[slot] != square {
            self.fill(slot, square);
        }
        for (word, mask) in self.words.iter_mut().zip(&self.masks[slot * len..][..len]) {
            *word &= mask;
        }
    }

    /// Makes the mask of a square: its leaps, and the lines through it.
    #[cold]
    fn fill(&mut self, slot: usize, square: u32) {
        let Self { lines, layout, .. } = self;
        let mask = &mut self.masks[slot * self.words.len()..][..self.words.len()];
        mask.fill(u64::MAX);
        clear(mask, layout.bits[square as usize]);
        lines.leaps_from(square).for_each(|other| clear(mask, layout.bits[other as usize]));
        for line in lines.through[square as usize] {
            layout.close(lines, line as usize, mask);
        }
        self.cached[slot] = square;
    }

    /// Places every forced piece. False if a line is left with no square.
    pub(super) fn settle(&mut self) -> bool {
        loop {
            let (mut found, mut starved) = (0, 0);
            for (at, (&word, ends)) in self.words.iter().zip(&self.layout.ends).enumerate() {
                let (open, rest) = (word & ends.flags, ends.less_one(word));
                starved |= open & !rest;
                let single = open & !ends.less_one(rest);
                self.scratch[found] = (at, single);
                found += usize::from(single != 0);
            }
            if starved != 0 {
                return false;
            }
            for index in 0..found {
                let (at, mut flags) = self.scratch[index];
                while flags & self.words[at] != 0 {
                    flags &= self.words[at];
                    let flag = flags.trailing_zeros();
                    // An earlier piece of this round may have taken the line's last square.
                    let (word, ends) = (self.words[at], self.layout.ends[at]);
                    if ends.less_one(word) >> flag & 1 == 0 {
                        return false;
                    }
                    let only = (word & ((1 << flag) - 1)).ilog2();
                    self.place(self.layout.owners[64 * at + only as usize]);
                }
            }
            if found == 0 {
                let mut long = self.layout.long.iter().copied();
                let short =
                    long.find(|&line| self.is_open(line) && self.free(line).nth(1).is_none());
                let Some(line) = short else { return true };
                let Some(only) = self.free(line).next() else { return false };
                self.place(only);
            }
        }
    }
}

#[inline]
fn clear(words: &mut [u64], bits: impl IntoIterator<Item = u32>) {
    bits.into_iter().for_each(|bit| bits::clear(words, bit as usize));
}

/// The words that a range of bits touches, each with the range's part of it.
#[inline]
fn spans(Range { start, end }: Range<u32>) -> impl Iterator<Item = (usize, u64)> {
    (start / 64..end.div_ceil(64)).map(move |at| {
        let from_start = u64::MAX << start.saturating_sub(64 * at);
        (at as usize, from_start & u64::MAX >> (64 * at + 64).saturating_sub(end))
    })
}
