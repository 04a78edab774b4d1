//! A walk, kept in one byte a square.

use super::Board;
use super::board::opposite;
use crate::bits::ones;
use crate::{Budget, Position};
use std::fmt;
use std::ops::Range;

/// For each square of a board, a bit for each move that joins it to the square before or after.
/// Links have no direction, so a stretch of a tour can be spliced in either way round.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Links {
    board: Board,
    masks: Vec<u8>,
}

impl Links {
    pub(super) fn new(board: &Board) -> Self {
        Self { board: board.clone(), masks: vec![0; board.area()] }
    }

    pub(super) fn along(board: &Board, walk: &[Position]) -> Self {
        let mut links = Self::new(board);
        walk.windows(2).for_each(|pair| links.toggle(pair[0], pair[1]));
        links
    }

    /// Joins two squares that are a move apart, or parts them if they were joined.
    pub(super) fn toggle(&mut self, a: Position, b: Position) {
        let direction = self.board.direction(a, b).expect("only a move can be a link");
        self.masks[self.board.index(a)] ^= 1 << direction;
        self.masks[self.board.index(b)] ^= 1 << opposite(direction);
    }

    /// The squares that this one is joined to.
    pub(super) fn of(&self, square: Position) -> impl Iterator<Item = Position> + '_ {
        let linked = ones(self.masks[self.board.index(square)]);
        linked.filter_map(move |direction| self.board.neighbour(square, direction))
    }

    /// Adds the links of a smaller board, with its top left square at `corner`.
    pub(super) fn stamp(&mut self, block: &Self, corner: Position) {
        let mut at = self.board.index(corner);
        for row in block.masks.chunks_exact(block.board.cols() as usize) {
            self.masks[at..].iter_mut().zip(row).for_each(|(mask, links)| *mask |= links);
            at += self.board.cols() as usize;
        }
    }
}

/// A knight's walk: a whole tour, or as far as a method came before it stuck.
///
/// It prints as a grid of move numbers, with 0 for a square not visited and `#` for a hole.
#[derive(Clone, PartialEq, Eq)]
pub struct Tour {
    links: Links,
    start: Position,
    end: Position,
    len: usize,
}

impl Tour {
    /// The tour along `links`, which make one path over the whole board from `start` to `end`.
    pub(super) fn new(links: Links, start: Position, end: Position) -> Self {
        Self { len: links.board.squares() as usize, links, start, end }
    }

    /// `walk` holds one square or more, none twice, each a move from the one before.
    pub(crate) fn from_walk(board: &Board, walk: &[Position]) -> Self {
        let (start, end) = (walk[0], walk[walk.len() - 1]);
        Self { links: Links::along(board, walk), start, end, len: walk.len() }
    }

    /// This closed tour, from another of its squares.
    pub(super) fn restarted(mut self, start: Position) -> Self {
        self.links.toggle(self.end, self.start);
        Self::cut(self.links, start)
    }

    /// The tour from `start` along `links`, which make one cycle over the whole board.
    pub(super) fn cut(mut links: Links, start: Position) -> Self {
        let end = links.of(start).next().expect("every square of a cycle has links");
        links.toggle(start, end);
        Self::new(links, start, end)
    }

    pub(super) fn reversed(self) -> Self {
        Self { start: self.end, end: self.start, ..self }
    }

    /// The board that it is on.
    pub fn board(&self) -> &Board {
        &self.links.board
    }

    /// The number of squares visited, the start included.
    #[expect(clippy::len_without_is_empty, reason = "a walk always has its start")]
    pub fn len(&self) -> usize {
        self.len
    }

    /// The first square.
    pub fn start(&self) -> Position {
        self.start
    }

    /// The last square.
    pub fn end(&self) -> Position {
        self.end
    }

    /// Whether it visits every square.
    pub fn is_complete(&self) -> bool {
        self.len as u64 == self.board().squares()
    }

    /// Whether it visits every square and one more move, not yet used, leads back to the start.
    pub fn is_closed(&self) -> bool {
        self.is_complete() && self.len > 2 && self.board().joins(self.end, self.start)
    }

    /// The squares in order of visit. A closed tour does not repeat its start.
    pub fn positions(&self) -> impl ExactSizeIterator<Item = Position> + '_ {
        self.indices().map(|index| self.board().position(index))
    }

    /// Each square's move number, row by row: 1 is the start, 0 a hole or a square not visited.
    pub fn numbers(&self) -> Vec<u32> {
        self.numbers_of(0..self.board().area())
    }

    fn numbers_of(&self, squares: Range<usize>) -> Vec<u32> {
        let mut numbers = vec![0; squares.len()];
        for (index, number) in self.indices().zip(1..) {
            if let Some(slot) = numbers.get_mut(index.wrapping_sub(squares.start)) {
                *slot = number;
            }
        }
        numbers
    }

    fn indices(&self) -> impl ExactSizeIterator<Item = usize> + '_ {
        let board = self.board();
        // Indexed by a link's bit, so that a step is two loads and no branch.
        let mut strides = [0; 256];
        for direction in board.directions() {
            let (down, right) = board.offset(direction);
            strides[1 << direction] = (down * i64::from(board.cols()) + right) as isize;
        }
        let (mut next, mut back) = (board.index(self.start), 0u8);
        (0..self.len).map(move |_| {
            let here = next;
            let onward = self.links.masks[here] ^ back;
            next = here.wrapping_add_signed(strides[usize::from(onward)]);
            back = onward.rotate_left(4);
            here
        })
    }

    /// Writes the part of the grid that these squares make, counted row by row.
    fn write_cells(&self, squares: Range<usize>, f: &mut impl fmt::Write) -> fmt::Result {
        const CELLS_A_WRITE: usize = 4096;
        let board = self.board();
        let cell = board.squares().ilog10() as usize + 2;
        let (numbers, mut text) = (self.numbers_of(squares.clone()), Vec::new());
        let mut digits = itoa::Buffer::new();
        let cols = board.cols() as usize;
        let mut col = squares.start.checked_sub(1).map_or(0, |before| before % cols + 1);
        for (chunk, first) in numbers.chunks(CELLS_A_WRITE).zip(squares.step_by(CELLS_A_WRITE)) {
            text.clear();
            text.resize(chunk.len() * cell, b' ');
            for ((&number, slot), index) in chunk.iter().zip(text.chunks_mut(cell)).zip(first..) {
                let is_hole = number == 0 && board.is_hole(board.position(index));
                let shown = if is_hole { "#" } else { digits.format(number) };
                slot[cell - shown.len()..].copy_from_slice(shown.as_bytes());
                if col == cols {
                    (slot[0], col) = (b'\n', 0);
                }
                col += 1;
            }
            // Each cell begins with its separator, and the very first has none.
            let text = &text[usize::from(first == 0)..];
            f.write_str(str::from_utf8(text).map_err(|_| fmt::Error)?)?;
        }
        Ok(())
    }
}

impl fmt::Display for Tour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The numbers take four times the tour's memory. Where the system lacks that, they are made
        // a part at a time, and each part costs a walk along the tour.
        const PART: usize = 1 << 24;
        let area = self.board().area();
        let part = if Budget::unlimited().afford(4 * area as u64).is_ok() { area } else { PART };
        (0..area)
            .step_by(part)
            .try_for_each(|from| self.write_cells(from..area.min(from + part), f))
    }
}

impl fmt::Debug for Tour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { start, end, len, .. } = self;
        let (rows, cols) = (self.board().rows(), self.board().cols());
        write!(f, "Tour({len} squares of {rows}×{cols}, from {start} to {end})")
    }
}

#[cfg(test)]
mod tests {
    use crate::knight::{Board, Method, Problem};

    #[test]
    fn a_grid_written_in_two_parts_is_the_whole_grid() {
        let problem = Problem::new(Board::new(5, 6).unwrap());
        let run = problem.solve(Method::Auto, &crate::Budget::unlimited()).unwrap();
        let tour = run.outcome.solved().unwrap();
        for cut in 1..30 {
            let mut text = String::new();
            [0..cut, cut..30]
                .into_iter()
                .for_each(|part| tour.write_cells(part, &mut text).unwrap());
            assert_eq!(text, tour.to_string());
        }
    }
}
