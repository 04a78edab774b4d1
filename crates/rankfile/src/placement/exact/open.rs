//! The part of a board that the given pieces leave open.

use crate::placement::{Setup, check};
use crate::{Piece, Position, Reason};

impl Setup {
    /// The number of rows without a given piece, if no two are given in one row.
    pub(crate) fn open_rows(&self) -> usize {
        (self.size as usize).saturating_sub(self.placed.len())
    }

    /// Names two given pieces that attack each other, if any do.
    pub(crate) fn clash(&self, piece: Piece) -> Option<Reason> {
        let given: Vec<_> = self.placed.iter().copied().collect();
        let check = check::check(piece, self.size, &given, &[]).ok()?;
        let fault = check.faults.into_iter().next()?;
        let pairs = match check.total_faults {
            1 => "so they attack each other".into(),
            pairs => format!("and {pairs} pairs of the given {piece}s attack each other in all"),
        };
        let text = format!("{}, {pairs}.", fault.message.trim_end_matches('.'));
        Some(Reason::new(text).about(fault.squares))
    }
}

/// The rows, columns and diagonals that hold no given piece.
pub(crate) struct Open<'a> {
    pub(crate) piece: Piece,
    pub(crate) setup: &'a Setup,
    pub(crate) rows: Vec<u32>,
    pub(crate) cols: Vec<u32>,
    /// Whether two given pieces attack each other.
    pub(crate) clash: bool,
    /// Which diagonals hold a given queen. Empty for pieces that ignore diagonals.
    taken: Vec<bool>,
}

impl<'a> Open<'a> {
    pub(crate) fn new(setup: &'a Setup, piece: Piece) -> Self {
        let size = setup.size as usize;
        let (mut rows, mut cols) = (vec![false; size], vec![false; size]);
        let mut taken = vec![false; if piece == Piece::Queen { 4 * size } else { 0 }];
        let mut clash = false;
        let mut take = |line: &mut bool| clash |= std::mem::replace(line, true);
        for &square in &setup.placed {
            take(&mut rows[square.row as usize]);
            take(&mut cols[square.col as usize]);
            if piece == Piece::Queen {
                diagonals(square, setup.size).into_iter().for_each(|at| take(&mut taken[at]));
            }
        }
        let open = |used: &[bool]| (0..setup.size).filter(|&at| !used[at as usize]).collect();
        Self { piece, setup, rows: open(&rows), cols: open(&cols), clash, taken }
    }

    /// The free squares of an open row, from the left, each with its place in `cols`.
    pub(crate) fn free_in_row(&self, row: u32) -> impl Iterator<Item = (usize, Position)> {
        let whole_row = Position::new(row, 0)..Position::new(row + 1, 0);
        let mut blocked = self.setup.blocked.range(whole_row).peekable();
        let squares = self.cols.iter().map(move |&col| Position { row, col }).enumerate();
        squares.filter(move |&(_, square)| {
            while blocked.next_if(|&&block| block < square).is_some() {}
            blocked.peek() != Some(&&square) && !self.on_taken_diagonal(square)
        })
    }

    /// Whether a piece may stand where this open row and this open column cross.
    pub(crate) fn is_free(&self, square: Position) -> bool {
        !self.on_taken_diagonal(square) && !self.setup.blocked.contains(&square)
    }

    fn on_taken_diagonal(&self, square: Position) -> bool {
        let [rising, falling] = diagonals(square, self.setup.size);
        !self.taken.is_empty() && (self.taken[rising] | self.taken[falling])
    }
}

/// The numbers of a square's two diagonals: the rising one below 2 × `size`, and the falling one
/// from there to 4 × `size`.
pub(super) fn diagonals(Position { row, col }: Position, size: u32) -> [usize; 2] {
    [(row + col) as usize, (3 * size + row - col) as usize]
}
