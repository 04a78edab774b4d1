//! Chooses where to branch.
//!
//! A square's *room* estimates how much of the tree is left below a piece on it: each free square
//! that the piece rules out shrinks it, the more so the shorter that square's lines are. The search
//! branches on the line whose squares have the least room between them, and tries the roomiest
//! first. Only +, × and ÷ are used, so every machine gets the same numbers.

use super::grid::BitGrid;
use super::lines::Lines;
use super::spread::Sums;
use crate::search::Random;

/// Losing one square of a line of c shrinks the room by this share over c².
const LOSS: f32 = 0.6;
/// Filling a line of c gains 1 + this over c, since short lines are the ones that fail.
const RELIEF: f32 = 5.0;
/// A diagonal that would use all the slack of the counting argument divides the room by 1 + this.
const THRIFT: f32 = 2.0;
/// A restart multiplies each room by a random number from 1 to 1 + this.
const NOISE: f32 = 0.5;

/// What a rating found.
pub(super) enum Rated {
    /// The line to branch on.
    Branch(usize),
    /// The counting argument removed squares, so the grid must settle again.
    Narrowed,
    /// The counting argument shows that there is no solution.
    Dead,
}

/// The rooms, and working space for finding them.
#[derive(Clone)]
pub(super) struct Rater {
    /// The room of each square when it was last rated.
    rooms: Vec<f32>,
    /// How many squares were ever rated.
    pub(super) rated: u64,
    /// Each free square, with the lines through it.
    free: Vec<(u32, [u32; 4])>,
    /// For each line, the number of its free squares.
    counts: Vec<u32>,
    /// For each line, what the room is multiplied by when the line loses a square.
    shrinks: Vec<f32>,
    /// For each line, what the room is multiplied by when a piece fills it.
    keeps: Vec<f32>,
    /// For each line, the sum of its squares' rooms.
    totals: Vec<f32>,
    /// The offsets of the rising and of the falling diagonals that have a free square.
    usable: [Vec<i64>; 2],
    shortest: Vec<usize>,
}

impl Rater {
    pub(super) fn new(lines: &Lines) -> Self {
        Self {
            rooms: vec![1.0; lines.positions.len()],
            rated: 0,
            free: Vec::new(),
            counts: vec![0; lines.len()],
            shrinks: vec![1.0; lines.len()],
            keeps: vec![1.0; lines.len()],
            totals: vec![0.0; lines.len()],
            usable: Default::default(),
            shortest: Vec::new(),
        }
    }

    /// Rates every free square of a settled grid.
    pub(super) fn rate(&mut self, grid: &mut BitGrid) -> Rated {
        let (through, counts) = (&grid.lines.through[..], &mut self.counts[..]);
        self.free.clear();
        counts.fill(0);
        grid.each_free(|square| {
            let lines = through[square as usize];
            self.free.push((square, lines));
            lines.into_iter().for_each(|line| counts[line as usize] += 1);
        });
        self.rated += self.free.len() as u64;
        self.keeps.fill(1.0);
        if grid.lines.rules.is_on_queens_lines()
            && let Some(verdict) = self.count_diagonals(grid)
        {
            return verdict;
        }

        let (shrinks, keeps) = (&mut self.shrinks[..], &mut self.keeps[..]);
        let (needed, totals) = (grid.lines.needed, &mut self.totals[..]);
        for (line, &count) in self.counts[..needed].iter().enumerate() {
            let share = 1.0 / count.max(1) as f32;
            shrinks[line] = 1.0 - LOSS * share * share;
            keeps[line] = 1.0 + RELIEF * share;
            totals[line] = if count == 0 { f32::INFINITY } else { 0.0 };
        }
        for (_, lines) in &self.free {
            let shrink: f32 = lines[..3].iter().map(|&line| shrinks[line as usize]).product();
            lines.iter().for_each(|&line| keeps[line as usize] *= shrink);
        }
        keeps[grid.lines.len() - 1] = 1.0;
        for &(square, lines) in &self.free {
            let room = lines.iter().map(|&line| keeps[line as usize]).product();
            self.rooms[square as usize] = room;
            lines[..3].iter().for_each(|&line| totals[line as usize] += room);
        }
        // Positive numbers are in the order of their bits.
        (0..needed).min_by_key(|&line| totals[line].to_bits()).map_or(Rated::Dead, Rated::Branch)
    }

    /// Applies the counting argument. If that changes nothing, it still marks down the diagonals
    /// that would use much of its slack.
    fn count_diagonals(&mut self, grid: &mut BitGrid) -> Option<Rated> {
        let Lines { families, offsets, .. } = &*grid.lines;
        let [rows, cols, diagonals @ ..] = &families[..] else { return None };
        let live = |lines: std::ops::Range<usize>| {
            let lines = self.counts[lines.clone()].iter().zip(&offsets[lines]);
            lines.filter(|(count, _)| **count > 0).map(|(_, &offset)| offset)
        };
        for (usable, lines) in self.usable.iter_mut().zip(diagonals) {
            usable.clear();
            usable.extend(live(lines.clone()));
        }
        let Some(spread) = Sums::new(live(rows.clone()), live(cols.clone())).spread(&self.usable)
        else {
            return Some(Rated::Dead);
        };
        let slack = i64::try_from(spread.slack).unwrap_or(i64::MAX);
        let thrift = THRIFT / (slack as f32 + 1.0);
        let mut dearest = 0;
        for (way, lines) in diagonals.iter().enumerate() {
            for line in lines.clone() {
                let cost = spread.cost(way, offsets[line]) * i64::from(self.counts[line] > 0);
                self.keeps[line] = 1.0 / (1.0 + thrift * cost as f32);
                dearest = dearest.max(cost);
            }
        }
        let mut verdict = None;
        for &(square, lines) in self.free.iter().take_while(|_| 2 * dearest > slack) {
            let cost = |way: usize| spread.cost(way, grid.lines.offsets[lines[2 + way] as usize]);
            if cost(0) + cost(1) > slack {
                grid.remove(square);
                verdict = Some(Rated::Narrowed);
            }
        }
        verdict
    }

    /// A line with the fewest free squares. Earlier ratings break the tie.
    pub(super) fn shortest(&mut self, grid: &mut BitGrid) -> Option<usize> {
        grid.list_shortest(&mut self.shortest);
        let total = |line| grid.free(line).map(|square| self.rooms[square as usize]).sum::<f32>();
        self.shortest.iter().copied().min_by_key(|&line| total(line).to_bits())
    }

    /// The square of this line to try first.
    pub(super) fn roomiest(
        &self,
        grid: &BitGrid,
        line: usize,
        mut noise: Option<&mut Random>,
    ) -> Option<u32> {
        grid.free(line).max_by_key(|&square| {
            let draw = noise.as_mut().map_or(0.0, |random| (random.bits() >> 40) as f32);
            (self.rooms[square as usize] * (1.0 + NOISE * draw / (1 << 24) as f32)).to_bits()
        })
    }
}
