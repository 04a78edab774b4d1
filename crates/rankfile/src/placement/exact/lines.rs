//! The free squares of a board and the lines through them, each with a number.

use super::open::Open;
use crate::Position;
use crate::placement::{Family, Rules};
use std::ops::Range;

const NONE: u32 = u32::MAX;

/// Lines are numbered family by family, the exact families first. A square under rules with fewer
/// than four families is also on a spare last line, which lists no members.
pub(crate) struct Lines {
    pub(super) rules: Rules,
    /// The free squares, row by row.
    pub(crate) positions: Vec<Position>,
    /// The lines through each square.
    pub(super) through: Vec<[u32; 4]>,
    /// The lines of each family that need a piece, or that may take one and have a free square.
    pub(super) families: Vec<Range<usize>>,
    /// The lines below this number need a piece.
    pub(crate) needed: usize,
    /// The pieces that each line takes. Only the export meets lines that take more than one.
    pub(crate) vacancies: Vec<i8>,
    /// Where each line lies: its row, its column, row + col or row − col.
    pub(super) offsets: Vec<i64>,
    starts: Vec<u32>,
    members: Vec<u32>,
}

impl Lines {
    pub(crate) fn new(open: &Open) -> Self {
        let rules = &open.setup.rules;
        // Given pieces that clash leave no square, and one line that needs a piece.
        let has_clash = open.has_clash();
        let mut positions = Vec::with_capacity(open.rows.len() * open.cols.len());
        for &row in open.rows.iter().filter(|_| !has_clash) {
            open.free_in_row(row).for_each(|(_, square)| positions.push(square));
        }
        let sides = open.rows.len() + open.cols.len();
        let mut lines = Self {
            rules: rules.clone(),
            through: vec![[NONE; 4]; positions.len()],
            positions,
            families: Vec::new(),
            needed: 0,
            vacancies: Vec::with_capacity(3 * sides),
            offsets: Vec::with_capacity(3 * sides),
            starts: Vec::new(),
            members: Vec::new(),
        };
        if has_clash {
            lines.add_family(Family::Rows, &[1], true);
        }
        for is_exact in [true, false].into_iter().filter(|_| !has_clash) {
            for (&family, vacancies) in rules.families.iter().zip(&open.vacancies) {
                if rules.is_exact(family) == is_exact {
                    lines.add_family(family, vacancies, is_exact);
                }
            }
        }
        lines.list_members();
        lines
    }

    fn add_family(&mut self, family: Family, vacancies: &[i8], is_exact: bool) {
        let (at, first) = (self.families.len(), self.vacancies.len());
        let unnumbered = |&vacancies: &i8| if is_exact && vacancies > 0 { 0 } else { NONE };
        let mut numbers: Vec<u32> = vacancies.iter().map(unnumbered).collect();
        for (through, &square) in self.through.iter_mut().zip(&self.positions) {
            through[at] = self.rules.line(family, square) as u32;
            numbers[through[at] as usize] = 0;
        }
        let origin = self.rules.line(family, Position::default()) as i64;
        for (line, number) in numbers.iter_mut().enumerate().filter(|(_, n)| **n != NONE) {
            *number = self.vacancies.len() as u32;
            self.vacancies.push(vacancies[line]);
            self.offsets.push(line as i64 - origin);
        }
        self.through.iter_mut().for_each(|through| through[at] = numbers[through[at] as usize]);
        self.families.push(first..self.vacancies.len());
        self.needed = if is_exact { self.vacancies.len() } else { self.needed };
    }

    /// A counting sort of the squares by line.
    fn list_members(&mut self) {
        let spare = self.vacancies.len();
        self.vacancies.push(1);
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
        self.vacancies.len()
    }

    /// The number of pieces to place, where a line takes one.
    pub(super) fn pieces(&self) -> usize {
        self.families[0].len()
    }

    pub(crate) fn members(&self, line: usize) -> &[u32] {
        &self.members[self.starts[line] as usize..self.starts[line + 1] as usize]
    }

    /// The free squares that are one leap from this one.
    pub(crate) fn leaps_from(&self, square: u32) -> impl Iterator<Item = u32> {
        let squares = self.rules.leaps_from(self.positions[square as usize]);
        squares.filter_map(|square| Some(self.positions.binary_search(&square).ok()? as u32))
    }
}
