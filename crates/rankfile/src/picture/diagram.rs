//! What is to be drawn on a board.

use super::Figure;
use super::frame::Frame;
use crate::knight::Tour;
use crate::placement::{Rules, Variant};
use crate::{Error, Piece, Placement, Position, Result, regions};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A board and everything on it, as plain data. In JSON any key may be left out.
///
/// ```
/// use rankfile::{Position, picture::Diagram};
///
/// let mut diagram = Diagram::new(4, 4);
/// diagram.queens = vec![Position::new(0, 0), Position::new(2, 2)];
/// diagram.attacks = vec![(diagram.queens[0], diagram.queens[1])];
/// assert!(diagram.draw()?.svg().starts_with("<svg"));
/// # Ok::<(), rankfile::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Diagram {
    /// The number of rows: 8 by default.
    pub rows: u32,
    /// The number of columns: 8 by default.
    pub cols: u32,
    /// Text above the board. Long text is wrapped, and cut short after a few lines.
    pub title: String,
    /// Smaller text below the board.
    pub caption: String,
    /// Labels the edges `a`, `b`, … and `1`, `2`, … as in chess, instead of with numbers from 0.
    pub chess_coordinates: bool,
    /// Leaves the edges without labels.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub no_coordinates: bool,
    /// The squares that hold a queen.
    pub queens: Vec<Position>,
    /// The variants of queens. A torus has a dashed edge, across which its lines of attack wrap.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub variants: Vec<Variant>,
    /// The squares that hold a star.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub stars: Vec<Position>,
    /// The squares that hold a rook.
    pub rooks: Vec<Position>,
    /// The squares that hold a knight.
    pub knights: Vec<Position>,
    /// Squares set apart by a tint and a frame, such as those of the pieces that a puzzle gives.
    pub given: Vec<Position>,
    /// Blocked squares or holes, which are hatched.
    pub blocked: Vec<Position>,
    /// Colour regions: a string for each row, with a character for each square. Empty for none.
    pub regions: Vec<String>,
    /// The red, green and blue of some regions, by character. The others get colours of their own.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub colours: BTreeMap<char, [u8; 3]>,
    /// Writes its region's character on each square, for printing in black and white.
    pub region_letters: bool,
    /// Draws the board with lines only, for a pencil: no colours, chequers or letters.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub plain: bool,
    /// Squares at fault, which are ringed in red.
    pub marked: Vec<Position>,
    /// Squares that are tinted red, as under attack. With a `tour` or `from_zero` they are blue, as
    /// searched.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub shaded: Vec<Position>,
    /// Squares that are pointed out with a green ring, such as a goal.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub ringed: Vec<Position>,
    /// Squares that have a small dot, such as those of a frontier.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub dotted: Vec<Position>,
    /// Pairs of squares to join with a red line.
    pub attacks: Vec<(Position, Position)>,
    /// Squares that are crossed out.
    pub crosses: Vec<Position>,
    /// Numbers to write on squares. On a square of the tour, one replaces the move number.
    pub numbers: Vec<(Position, f64)>,
    /// A tour or part of one, in order of visit. Its squares are numbered from 1.
    pub tour: Vec<Position>,
    /// Numbers the tour from 0 instead, so that each square shows the moves that lead to it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub from_zero: bool,
    /// Adds a dashed move from the tour's last square to its first.
    pub closed: bool,
    /// The legal move, `(1, 2)` by default. Any other move of the tour is drawn as a fault.
    pub leap: (u32, u32),
}

impl Default for Diagram {
    fn default() -> Self {
        Self::new(8, 8)
    }
}

impl Diagram {
    /// The most rows or columns that can be drawn.
    pub const MAX_SIDE: u32 = 512;
    /// The most entries in one list of a diagram: one for each square of the largest board.
    const MAX_ENTRIES: usize = (Self::MAX_SIDE * Self::MAX_SIDE) as usize;
    /// The most pieces, and the most faults: marked squares, attack lines and illegal moves.
    const MAX_SHAPES: usize = 20_000;
    /// The most that all lines may measure, which bounds the time that a PNG takes.
    const MAX_LINE_PIXELS: usize = 16_000_000;

    /// An empty board.
    pub fn new(rows: u32, cols: u32) -> Self {
        Self {
            rows,
            cols,
            title: String::new(),
            caption: String::new(),
            chess_coordinates: false,
            no_coordinates: false,
            shaded: Vec::new(),
            ringed: Vec::new(),
            dotted: Vec::new(),
            from_zero: false,
            queens: Vec::new(),
            variants: Vec::new(),
            stars: Vec::new(),
            rooks: Vec::new(),
            knights: Vec::new(),
            given: Vec::new(),
            blocked: Vec::new(),
            regions: Vec::new(),
            colours: BTreeMap::new(),
            region_letters: false,
            plain: false,
            marked: Vec::new(),
            attacks: Vec::new(),
            crosses: Vec::new(),
            numbers: Vec::new(),
            tour: Vec::new(),
            closed: false,
            leap: (1, 2),
        }
    }

    /// A square board with pieces of one kind.
    fn of(piece: Piece, size: u32, squares: Vec<Position>) -> Self {
        match piece {
            Piece::Queen => Self { queens: squares, ..Self::new(size, size) },
            Piece::Rook => Self { rooks: squares, ..Self::new(size, size) },
        }
    }

    /// The board of these rules, with their pieces.
    pub(crate) fn under(rules: &Rules, squares: Vec<Position>) -> Self {
        let variants = rules.variants().collect();
        Self { cols: rules.cols, variants, ..Self::of(rules.piece, rules.rows, squares) }
    }

    /// Whether a region is in several parts, so that borders alone do not show it.
    pub(crate) fn has_split_region(&self) -> bool {
        regions::Problem::of_letters(&self.regions, 1).is_ok_and(|it| !it.disconnected().is_empty())
    }

    pub(super) fn frame(&self) -> Frame {
        let has_numbers = !self.tour.is_empty() || !self.numbers.is_empty();
        Frame::new(self.rows, self.cols, has_numbers || self.region_letters)
            .labelled(!self.no_coordinates)
    }

    pub(super) fn pieces(&self) -> [(Figure, &[Position]); 4] {
        [
            (Figure::Queen, &self.queens),
            (Figure::Rook, &self.rooks),
            (Figure::Knight, &self.knights),
            (Figure::Star, &self.stars),
        ]
    }

    /// The tour's moves, with the closing one last if there is one.
    pub(super) fn moves(&self) -> impl Iterator<Item = (Position, Position)> {
        let back = self.tour.first().filter(|_| self.closed && self.tour.len() > 1);
        self.tour.iter().copied().zip(self.tour.iter().skip(1).chain(back).copied())
    }

    pub(super) fn is_legal(&self, from: Position, to: Position) -> bool {
        from.leaps_to(to, self.leap)
    }

    pub(super) fn illegal_moves(&self) -> impl Iterator<Item = (Position, Position)> {
        self.moves().filter(|&(from, to)| !self.is_legal(from, to))
    }

    /// Refuses a board that cannot be drawn.
    pub(crate) fn check_size(rows: u32, cols: u32) -> Result<()> {
        if rows == 0 || cols == 0 {
            return Err(Error::invalid("a picture needs at least one row and one column"));
        }
        if rows.max(cols) > Self::MAX_SIDE {
            let most = Self::MAX_SIDE;
            return Err(Error::too_large(format!(
                "{rows}×{cols} is too large for a picture (at most {most}×{most}): use a text format, such as {}",
                crate::error::option_set("format", "pairs")
            )));
        }
        Ok(())
    }

    pub(super) fn validate(&self) -> Result<()> {
        Self::check_size(self.rows, self.cols)?;
        for (name, squares) in [
            ("queens", &self.queens),
            ("stars", &self.stars),
            ("rooks", &self.rooks),
            ("knights", &self.knights),
            ("given", &self.given),
            ("blocked", &self.blocked),
            ("marked", &self.marked),
            ("crosses", &self.crosses),
            ("shaded", &self.shaded),
            ("ringed", &self.ringed),
            ("dotted", &self.dotted),
            ("tour", &self.tour),
        ] {
            self.check_squares(name, squares.iter().copied())?;
        }
        self.check_squares("attacks", self.attacks.iter().map(|attack| attack.0))?;
        self.check_squares("attacks", self.attacks.iter().map(|attack| attack.1))?;
        self.check_squares("numbers", self.numbers.iter().map(|number| number.0))?;
        let pieces = self.pieces().iter().map(|(_, squares)| squares.len()).sum();
        let faults = self.marked.len() + self.attacks.len() + self.illegal_moves().count();
        check_count("pieces", pieces, Self::MAX_SHAPES)?;
        check_count("faults", faults, Self::MAX_SHAPES)?;
        let length = |(from, to): (Position, Position)| {
            from.row.abs_diff(to.row).max(from.col.abs_diff(to.col)) as usize
        };
        let crossed = self.moves().chain(self.attacks.iter().copied()).map(length).sum();
        let most = Self::MAX_LINE_PIXELS / self.frame().cell as usize;
        check_count("squares' worth of lines", crossed, most)?;
        if let Some((square, _)) = self.numbers.iter().find(|number| !number.1.is_finite()) {
            return Err(Error::invalid(format!("numbers: the one on {square} must be finite")));
        }
        let (rows, cols) = (self.rows as usize, self.cols as usize);
        let fits = |row: &String| row.chars().count() == cols;
        if self.regions.is_empty() || (self.regions.len() == rows && self.regions.iter().all(fits))
        {
            return Ok(());
        }
        Err(Error::invalid(format!(
            "regions: give {rows} strings of {cols} characters, one character for each square"
        )))
    }

    fn check_squares(
        &self,
        name: &str,
        squares: impl ExactSizeIterator<Item = Position>,
    ) -> Result<()> {
        check_count(&format!("entries in {name}"), squares.len(), Self::MAX_ENTRIES)?;
        for square in squares {
            square.within(self.rows, self.cols).map_err(|error| error.about(name))?;
        }
        Ok(())
    }
}

fn check_count(things: &str, count: usize, most: usize) -> Result<()> {
    if count <= most {
        return Ok(());
    }
    Err(Error::too_large(format!(
        "{count} {things} are too many for a picture (at most {most}): use a text format"
    )))
}

impl From<&Placement> for Diagram {
    fn from(placement: &Placement) -> Self {
        let (cols, variants) = (placement.cols(), placement.variants().to_vec());
        let squares = placement.positions().to_vec();
        Self { cols, variants, ..Self::of(placement.piece(), placement.rows(), squares) }
    }
}

/// A tour too large to [`draw`](Diagram::draw) gives only its board's size, to save the memory.
impl From<&Tour> for Diagram {
    fn from(tour: &Tour) -> Self {
        let board = tour.board();
        let mut diagram = Self::new(board.rows(), board.cols());
        if Self::check_size(diagram.rows, diagram.cols).is_ok() {
            diagram.blocked = board.holes().collect();
            diagram.tour = tour.positions().collect();
            diagram.closed = tour.is_closed();
            diagram.leap = board.leaps();
        }
        diagram
    }
}
