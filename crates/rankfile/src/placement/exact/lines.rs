//! The free squares of a board and the lines through them, each with a number.

use super::open::diagonals;
use super::{Open, Rule};
use crate::Position;
use std::ops::Range;

const NONE: u32 = u32::MAX;

/// Lines are numbered rows first, then columns, then regions or diagonals. A square under a rule
/// with fewer than four kinds of line is also on a spare last line, which lists no members.
pub(crate) struct Lines {
    /// The free squares, row by row.
    pub(crate) positions: Vec<Position>,
    /// The lines through each square.
    pub(super) through: Vec<[u32; 4]>,
    /// The number of open rows.
    pub(super) side: usize,
    /// The lines below this number need a piece.
    pub(crate) needed: usize,
    /// The rising and the falling diagonals that have a free square, in order across the board.
    pub(super) diagonals: [Range<usize>; 2],
    /// Where each line of a queens board lies: its row, its column, row + col or row − col.
    pub(super) offsets: Vec<i64>,
    /// Under the regions rule, the squares that touch each square at a corner.
    corners: Vec<[u32; 4]>,
    starts: Vec<u32>,
    members: Vec<u32>,
}

impl Lines {
    pub(crate) fn new(open: &Open, rule: Rule) -> Self {
        let side = open.rows.len();
        let mut lines = Self {
            positions: Vec::new(),
            through: Vec::new(),
            side,
            needed: 2 * side,
            diagonals: [0..0, 0..0],
            offsets: Vec::new(),
            corners: Vec::new(),
            starts: Vec::new(),
            members: Vec::new(),
        };
        match rule {
            _ if open.clash => lines.refuse(),
            Rule::Queens => lines.add_with_diagonals(open),
            Rule::Rooks => lines.add(open, |_| Some([NONE; 2])),
            Rule::Regions(colours) => lines.add_with_regions(open, colours),
        }
        lines.list_members();
        lines
    }

    /// Leaves one line that needs a piece and has no square.
    fn refuse(&mut self) {
        (self.side, self.needed) = (1, 1);
    }

    /// Adds the free squares to which `more` gives a third and a fourth line.
    fn add(&mut self, open: &Open, more: impl Fn(Position) -> Option<[u32; 2]>) {
        self.positions.reserve(self.side * self.side);
        self.through.reserve(self.side * self.side);
        for (&row, row_line) in open.rows.iter().zip(0..) {
            for (col_line, position) in open.free_in_row(row) {
                if let Some([third, fourth]) = more(position) {
                    self.positions.push(position);
                    self.through.push([row_line, (self.side + col_line) as u32, third, fourth]);
                }
            }
        }
    }

    fn add_with_diagonals(&mut self, open: &Open) {
        let size = open.setup.size;
        self.add(open, |square| Some(diagonals(square, size).map(|diagonal| diagonal as u32)));
        let mut numbers = vec![NONE; 4 * size as usize];
        for &diagonal in self.through.iter().flat_map(|lines| &lines[2..]) {
            numbers[diagonal as usize] = 0;
        }
        self.offsets.extend(open.rows.iter().chain(&open.cols).map(|&at| i64::from(at)));
        let halves = numbers.chunks_mut(2 * size as usize).zip([0, -i64::from(size)]);
        for ((numbers, first), range) in halves.zip(&mut self.diagonals) {
            range.start = self.offsets.len();
            for (number, offset) in numbers.iter_mut().zip(first..).filter(|(n, _)| **n != NONE) {
                *number = self.offsets.len() as u32;
                self.offsets.push(offset);
            }
            range.end = self.offsets.len();
        }
        for diagonal in self.through.iter_mut().flat_map(|lines| &mut lines[2..]) {
            *diagonal = numbers[*diagonal as usize];
        }
    }

    fn add_with_regions(&mut self, open: &Open, colours: &[u32]) {
        let (size, given) = (open.setup.size, &open.setup.placed);
        let index = |square: Position| (square.row * size + square.col) as usize;
        let touches_given = |square| around(square).iter().any(|corner| given.contains(corner));
        let mut regions = vec![0; size as usize];
        for &queen in given {
            let region = &mut regions[colours[index(queen)] as usize];
            if std::mem::replace(region, NONE) == NONE || touches_given(queen) {
                return self.refuse();
            }
        }
        for region in regions.iter_mut().filter(|region| **region != NONE) {
            *region = self.needed as u32;
            self.needed += 1;
        }
        self.add(open, |square| {
            let region = regions[colours[index(square)] as usize];
            (region != NONE && !touches_given(square)).then_some([region, NONE])
        });
        let mut numbers = vec![NONE; colours.len()];
        for (&square, number) in self.positions.iter().zip(0..) {
            numbers[index(square)] = number;
        }
        let number = |p: Position| if p.row.max(p.col) < size { numbers[index(p)] } else { NONE };
        self.corners = self.positions.iter().map(|&square| around(square).map(number)).collect();
    }

    /// A counting sort of the squares by line.
    fn list_members(&mut self) {
        let spare = self.needed.max(self.offsets.len());
        self.starts = vec![0; spare + 2];
        for &line in self.through.as_flattened().iter().filter(|&&line| line != NONE) {
            self.starts[line as usize] += 1;
        }
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }
        self.members = vec![0; total as usize];
        for (square, lines) in self.through.iter_mut().enumerate().rev() {
            for line in lines {
                if *line == NONE {
                    *line = spare as u32;
                } else {
                    self.starts[*line as usize] -= 1;
                    self.members[self.starts[*line as usize] as usize] = square as u32;
                }
            }
        }
    }

    /// The number of lines, with the spare one.
    pub(crate) fn len(&self) -> usize {
        self.starts.len() - 1
    }

    pub(crate) fn members(&self, line: usize) -> &[u32] {
        &self.members[self.starts[line] as usize..self.starts[line + 1] as usize]
    }

    /// The squares that a piece on this one rules out, itself among them, some more than once.
    pub(super) fn ruled_out(&self, square: u32) -> impl Iterator<Item = u32> {
        let lines = self.through[square as usize].into_iter();
        let corners = self.corners.get(square as usize).into_iter().flatten();
        let on_lines = lines.flat_map(|line| self.members(line as usize));
        on_lines.chain(corners.filter(|&&corner| corner != NONE)).copied()
    }
}

/// The squares at the four corners of this one. Those off the board have a huge row or column.
fn around(Position { row, col }: Position) -> [Position; 4] {
    [(-1, -1), (-1, 1), (1, -1), (1, 1)].map(|(down, right)| {
        Position::new(row.wrapping_add_signed(down), col.wrapping_add_signed(right))
    })
}
