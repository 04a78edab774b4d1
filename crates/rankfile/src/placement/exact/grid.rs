//! The free squares of every line as bit masks, with a trail to take changes back.

use super::open::diagonals;
use super::{Open, Rule};
use crate::Position;

/// Added to the count of a line that needs no piece, so that it never looks short of squares.
const AT_EASE: u32 = 1 << 20;
const NONE: u32 = u32::MAX;

/// A free square's lines, and its bit in the mask of each. A kind of line that the rule lacks is
/// a spare line whose mask nobody reads.
#[derive(Clone, Copy)]
struct Square {
    lines: [u32; 4],
    bits: [u32; 4],
}

/// A moment that the grid can go back to.
#[derive(Clone, Copy, Default)]
pub(super) struct Mark {
    removed: usize,
    pieces: usize,
}

/// Lines are numbered rows first, then columns, then regions or diagonals.
#[derive(Clone)]
pub(super) struct Grid {
    pub(super) positions: Vec<Position>,
    squares: Vec<Square>,
    /// Under the regions rule, the squares that touch each square at a corner.
    corners: Vec<[u32; 4]>,
    /// How many of a square's lines are real.
    kinds: usize,
    /// The lines below this number need a piece.
    pub(super) needed: usize,
    /// For each line, and one past the last: its first word in `masks` and entry in `members`.
    starts: Vec<(u32, u32)>,
    members: Vec<u32>,
    masks: Vec<u64>,
    counts: Vec<u32>,
    removed: Vec<u32>,
    pub(super) pieces: Vec<u32>,
    /// Lines that have come down to one square or none.
    urgent: Vec<u32>,
}

impl Grid {
    pub(super) fn new(open: &Open, rule: Rule) -> Self {
        let (size, side) = (open.setup.size, open.rows.len());
        let colour =
            |colours: &[u32], p: Position| colours[(p.row * size + p.col) as usize] as usize;
        let mut line_count = 2 * side as u32;
        let mut numbers = Vec::new();
        let mut clash = open.clash;
        match rule {
            Rule::Queens => numbers.resize(4 * size as usize, NONE),
            Rule::Rooks => {}
            Rule::Regions(colours) => {
                numbers.resize(size as usize, 0);
                for &given in &open.setup.placed {
                    clash |= std::mem::replace(&mut numbers[colour(colours, given)], NONE) == NONE;
                    clash |= touches_given(open, given);
                }
                for number in numbers.iter_mut().filter(|number| **number != NONE) {
                    *number = line_count;
                    line_count += 1;
                }
            }
        }
        // A clash leaves one line that needs a piece and has no square.
        let needed = if clash { 1 } else { line_count as usize };
        line_count = line_count.max(needed as u32);

        let (mut positions, mut squares) = (Vec::new(), Vec::new());
        for (&row, row_line) in open.rows.iter().zip(0..).filter(|_| !clash) {
            for (at, position) in open.free_in_row(row) {
                let [third, fourth] = match rule {
                    Rule::Queens => diagonals(position, size).map(|diagonal| {
                        if numbers[diagonal] == NONE {
                            numbers[diagonal] = line_count;
                            line_count += 1;
                        }
                        numbers[diagonal]
                    }),
                    Rule::Rooks => [NONE; 2],
                    Rule::Regions(colours) => match numbers[colour(colours, position)] {
                        NONE => continue,
                        _ if touches_given(open, position) => continue,
                        region => [region, NONE],
                    },
                };
                positions.push(position);
                let lines = [row_line, (side + at) as u32, third, fourth];
                squares.push(Square { lines, bits: [0; 4] });
            }
        }
        let (kinds, corners) = match rule {
            Rule::Queens => (4, Vec::new()),
            Rule::Rooks => (2, Vec::new()),
            Rule::Regions(_) => (3, corners(&positions, size)),
        };
        let mut grid = Self {
            removed: Vec::with_capacity(squares.len()),
            positions,
            squares,
            corners,
            kinds,
            needed,
            starts: Vec::new(),
            members: Vec::new(),
            masks: Vec::new(),
            counts: Vec::new(),
            pieces: Vec::with_capacity(side),
            urgent: Vec::new(),
        };
        grid.lay_out(line_count as usize);
        grid
    }

    /// Gives each of the `lines` its words and each square its bits.
    fn lay_out(&mut self, lines: usize) {
        let mut counts = vec![0u32; lines + 1];
        for square in &mut self.squares {
            for (line, bit) in square.lines.iter_mut().zip(&mut square.bits).take(self.kinds) {
                *bit = counts[*line as usize];
                counts[*line as usize] += 1;
            }
        }
        let mut next = (0, 0);
        for &count in &counts {
            self.starts.push(next);
            next = (next.0 + count.div_ceil(64), next.1 + count);
        }
        self.masks = vec![0; next.0 as usize + 1];
        self.members = vec![0; next.1 as usize];
        for (square, number) in self.squares.iter_mut().zip(0..) {
            for (line, bit) in square.lines.iter_mut().zip(&mut square.bits) {
                if *line == NONE {
                    (*line, *bit) = (lines as u32, next.0 * 64);
                    continue;
                }
                let (word, member) = self.starts[*line as usize];
                self.members[(member + *bit) as usize] = number;
                *bit += word * 64;
                self.masks[*bit as usize / 64] |= 1 << (*bit % 64);
            }
        }
        counts[lines] = 2 * self.squares.len() as u32;
        counts[self.needed..].iter_mut().for_each(|count| *count += AT_EASE);
        self.urgent = (0..self.needed as u32).filter(|&line| counts[line as usize] < 2).collect();
        self.counts = counts;
    }

    /// The lines that still need a piece, each with its number of free squares.
    pub(super) fn open_lines(&self) -> impl Iterator<Item = (u32, u32)> {
        let counts = self.counts[..self.needed].iter().copied();
        (0..).zip(counts).filter(|&(_, count)| count < AT_EASE)
    }

    /// The free squares of a line.
    pub(super) fn free(&self, line: u32) -> impl Iterator<Item = u32> {
        let ((first, member), (end, _)) =
            (self.starts[line as usize], self.starts[line as usize + 1]);
        let words = self.masks[first as usize..end as usize].iter();
        words
            .zip((member as usize..).step_by(64))
            .flat_map(|(&word, base)| ones(word).map(move |bit| base + bit))
            .map(|member| self.members[member])
    }

    /// About how many free squares a piece on this square would take away.
    pub(super) fn crowding(&self, square: u32) -> u32 {
        let lines = &self.squares[square as usize].lines[..self.kinds];
        lines.iter().map(|&line| self.counts[line as usize] % AT_EASE).sum()
    }

    pub(super) fn mark(&self) -> Mark {
        Mark { removed: self.removed.len(), pieces: self.pieces.len() }
    }

    /// Puts a piece on a free square, and removes the squares that it rules out.
    pub(super) fn place(&mut self, square: u32) {
        self.pieces.push(square);
        let lines = self.squares[square as usize].lines;
        for line in lines {
            self.counts[line as usize] += AT_EASE;
        }
        for &line in &lines[..self.kinds] {
            let (first, member) = self.starts[line as usize];
            for word in first..self.starts[line as usize + 1].0 {
                let base = (member + (word - first) * 64) as usize;
                for bit in ones(self.masks[word as usize]) {
                    self.remove(self.members[base + bit]);
                }
            }
        }
        for corner in self.corners.get(square as usize).copied().into_iter().flatten() {
            if corner != NONE && self.is_free(corner) {
                self.remove(corner);
            }
        }
    }

    fn is_free(&self, square: u32) -> bool {
        let bit = self.squares[square as usize].bits[0];
        self.masks[bit as usize / 64] >> (bit % 64) & 1 == 1
    }

    /// Rules out a free square.
    #[inline]
    pub(super) fn remove(&mut self, square: u32) {
        self.removed.push(square);
        let Square { lines, bits } = self.squares[square as usize];
        for (line, bit) in lines.into_iter().zip(bits) {
            self.masks[bit as usize / 64] ^= 1 << (bit % 64);
            self.counts[line as usize] -= 1;
            if self.counts[line as usize] < 2 {
                self.urgent.push(line);
            }
        }
    }

    /// Places every forced piece. The error is a line that has no square left.
    pub(super) fn settle(&mut self) -> Result<(), u32> {
        while let Some(line) = self.urgent.pop() {
            if self.counts[line as usize] < 2 {
                let only = self.free(line).next().ok_or(line)?;
                self.place(only);
            }
        }
        Ok(())
    }

    /// Goes back to a mark that was taken on a settled grid.
    pub(super) fn undo(&mut self, mark: Mark) {
        for square in self.removed.drain(mark.removed..) {
            let Square { lines, bits } = self.squares[square as usize];
            for (line, bit) in lines.into_iter().zip(bits) {
                self.masks[bit as usize / 64] ^= 1 << (bit % 64);
                self.counts[line as usize] += 1;
            }
        }
        for square in self.pieces.drain(mark.pieces..) {
            for line in self.squares[square as usize].lines {
                self.counts[line as usize] -= AT_EASE;
            }
        }
        self.urgent.clear();
    }
}

/// The places of the set bits, lowest first.
pub(crate) fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(bit)
    })
}

/// The squares at the four corners of this one. Those off the board have a huge row or column.
fn around(Position { row, col }: Position) -> [Position; 4] {
    [(-1, -1), (-1, 1), (1, -1), (1, 1)].map(|(down, right)| {
        Position::new(row.wrapping_add_signed(down), col.wrapping_add_signed(right))
    })
}

fn touches_given(open: &Open, square: Position) -> bool {
    let placed = &open.setup.placed;
    !placed.is_empty() && around(square).iter().any(|corner| placed.contains(corner))
}

fn corners(positions: &[Position], size: u32) -> Vec<[u32; 4]> {
    let index = |p: Position| (p.row * size + p.col) as usize;
    let mut numbers = vec![NONE; (size * size) as usize];
    positions.iter().zip(0..).for_each(|(&position, number)| numbers[index(position)] = number);
    let number = |p: Position| if p.row < size && p.col < size { numbers[index(p)] } else { NONE };
    positions.iter().map(|&position| around(position).map(number)).collect()
}
