//! A regions problem as plain data.

use crate::error::quoted;
use crate::placement::deduce::{MAX_SIZE, SquareSet};
use crate::placement::{Family, Rules, Setup};
use crate::{Check, Error, Position, Result};
use rustc_hash::FxHashMap;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

pub(crate) const LETTERS: &[u8; MAX_SIZE as usize] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdef";
/// The letter of a square that is in no region.
const HOLE: &str = "#";

/// An N×N board in N colours, some queens perhaps given. A region is all the squares of one
/// colour, and need not be connected.
///
/// It prints as a grid of [letters](Self::letters), and `str::parse` reads any notation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub(crate) setup: Setup,
    /// The red, green and blue that a screenshot gave the letters.
    pub(crate) seen_colours: BTreeMap<char, [u8; 3]>,
}

impl Problem {
    /// The side of the largest board.
    pub const MAX_SIZE: u32 = MAX_SIZE;

    /// The most stars to a row, a column and a region.
    pub const MAX_STARS: u32 = Rules::MAX_STARS;

    /// The board with these rows of labels. Squares with equal labels have one colour.
    ///
    /// ```
    /// let rows = ["AABB", "ACBB", "CCDB", "CDDD"];
    /// let problem = rankfile::regions::Problem::new(rows.map(str::chars))?;
    /// assert_eq!(problem.labels(), ["A", "B", "C", "D"]);
    /// # Ok::<(), rankfile::Error>(())
    /// ```
    pub fn new<Row>(rows: impl IntoIterator<Item = Row>) -> Result<Self>
    where
        Row: IntoIterator<Item: ToString>,
    {
        Self::with_holes(rows, &[])
    }

    /// As [`new`](Self::new), where squares with these labels are in no region and take no piece.
    pub(crate) fn with_holes<Row>(
        rows: impl IntoIterator<Item = Row>,
        holes: &[&str],
    ) -> Result<Self>
    where
        Row: IntoIterator<Item: ToString>,
    {
        let enough = MAX_SIZE as usize + 1;
        let cells = |row: Row| row.into_iter().take(enough).map(|cell| cell.to_string()).collect();
        let rows: Vec<Vec<String>> = rows.into_iter().take(enough).map(cells).collect();
        let size = side(&rows)?;

        let mut numbers = FxHashMap::default();
        let mut labels = Vec::new();
        let mut regions = Vec::new();
        let mut blocked = BTreeSet::new();
        for (label, square) in rows.iter().flatten().zip(SquareSet::board(size as u32).iter()) {
            if holes.contains(&label.as_str()) {
                blocked.insert(square);
                regions.push(0);
                continue;
            }
            regions.push(*numbers.entry(label).or_insert_with(|| {
                labels.push(label.clone());
                labels.len() - 1
            }));
        }
        if labels.len() != size {
            return Err(wrong_colours(size, &labels, &regions));
        }
        let regions = regions.into_iter().map(|region| region as u8).collect();
        let rules = Rules::regions(size as u32, regions, labels.into());
        Ok(Self { setup: Setup { blocked, ..Setup::new(rules) }, seen_colours: BTreeMap::new() })
    }

    /// The problem that [`letters`](Self::letters) wrote.
    pub(crate) fn of_letters(rows: &[String], stars: u32) -> Result<Self> {
        Self::with_holes(rows.iter().map(|row| row.chars()), &[HOLE])?.with_stars(stars.max(1))
    }

    /// Makes it a Star Battle: each row, column and region takes this many stars, from 1 to
    /// [`MAX_STARS`](Self::MAX_STARS). What is said of queens then holds of stars.
    pub fn with_stars(mut self, stars: u32) -> Result<Self> {
        self.setup.rules = self.setup.rules.with_stars(stars)?;
        Ok(self)
    }

    /// The pieces that each row, column and region takes.
    pub fn stars(&self) -> u32 {
        self.setup.rules.per_line as u32
    }

    /// Gives a queen that every solution must keep.
    pub fn place(mut self, square: Position) -> Result<Self> {
        self.setup.place(square)?;
        Ok(self)
    }

    /// The side of the board, which is also the number of colours.
    pub fn size(&self) -> u32 {
        self.setup.size()
    }

    /// The given queens, in order of row.
    pub fn placed(&self) -> impl ExactSizeIterator<Item = Position> {
        self.setup.placed.iter().copied()
    }

    /// Judges the placed queens: valid, partial or invalid, with one fault for each pair that
    /// breaks a rule. With stars, a line that has too many is one fault. A partial board breaks no
    /// rule, but [`solve`](Self::solve) says whether it can be finished.
    pub fn check(&self) -> Check {
        self.setup.check().expect("the placed queens are on the board")
    }

    /// Writes the problem as DIMACS CNF, as [queens](crate::queens::Problem::write_dimacs) do.
    pub fn write_dimacs(&self, out: impl std::io::Write) -> Result<()> {
        self.setup.write_dimacs(out)
    }

    /// The region of a square, as an index into [`labels`](Self::labels). `None` off the board,
    /// and for a square that a text put in no region.
    pub fn region(&self, square: Position) -> Option<usize> {
        let size = self.size();
        let on_board = square.row < size && square.col < size;
        (on_board && !self.setup.blocked.contains(&square))
            .then(|| self.setup.rules.line(Family::Regions, square))
    }

    /// The regions whose squares do not all join by their sides.
    pub(crate) fn disconnected(&self) -> Vec<usize> {
        let board = SquareSet::board(self.size());
        let squares = |region| board.iter().filter(move |&at| self.region(at) == Some(region));
        let regions = 0..self.labels().len();
        regions.filter(|&region| !SquareSet::from_iter(squares(region)).is_connected()).collect()
    }

    /// Each region's label as it was written, in order of first appearance.
    pub fn labels(&self) -> &[String] {
        &self.setup.rules.labels
    }

    /// The grid as one string a row and one letter a colour. Labels that are all single letters
    /// or digits are kept; otherwise the regions are A, B, C and so on. A square in no region is `#`.
    pub fn letters(&self) -> Vec<String> {
        let letters = self.region_letters();
        let letter = |square| self.region(square).map_or(HOLE.as_bytes()[0], |at| letters[at]);
        let spell = |row| (0..self.size()).map(move |col| letter(Position { row, col }));
        (0..self.size()).map(|row| spell(row).map(char::from).collect()).collect()
    }

    /// The letter that [`letters`](Self::letters) gives each region.
    pub(crate) fn region_letters(&self) -> Vec<u8> {
        let single = |label: &String| match label.as_bytes() {
            &[letter] if letter.is_ascii_alphanumeric() => Some(letter),
            _ => None,
        };
        let own: Option<Vec<u8>> = self.labels().iter().map(single).collect();
        own.unwrap_or_else(|| LETTERS[..self.labels().len()].to_vec())
    }
}

/// The side of a grid, if it is square and of a size that will do.
fn side(rows: &[Vec<String>]) -> Result<usize> {
    let size = rows.len();
    if rows.iter().map(Vec::len).fold(size, usize::max) > MAX_SIZE as usize {
        return Err(Error::too_large(format!(
            "the grid is too large: a regions grid has at most {MAX_SIZE} rows and columns"
        )));
    }
    let Some(width) = rows.first().map(Vec::len) else {
        return Err(Error::invalid("the grid is empty: give one row of colours or more"));
    };
    if let Some(row) = rows.iter().position(|row| row.len() != width) {
        let length = rows[row].len();
        return Err(Error::invalid(format!(
            "row {row} has a length of {length} but row 0 of {width}: a regions grid is square"
        )));
    }
    if width != size {
        return Err(Error::invalid(format!(
            "the grid is {size}×{width}: a regions grid is square"
        )));
    }
    Ok(size)
}

/// Lists the colours rarest first, since one too many is most often a slip in one square.
fn wrong_colours(size: usize, labels: &[String], regions: &[usize]) -> Error {
    const SHOWN: usize = 12;
    let mut order: Vec<usize> = (0..labels.len()).collect();
    order.sort_by_cached_key(|region| regions.iter().filter(|&other| other == region).count());
    let shown: Vec<String> = order.iter().take(SHOWN).map(|&at| quoted(&labels[at])).collect();
    let (found, more) = (labels.len(), if labels.len() > SHOWN { ", …" } else { "" });
    Error::invalid(format!(
        "a {size}×{size} grid needs exactly {size} colours, but this one has {found} \
         (rarest first: {}{more})",
        shown.join(", ")
    ))
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spaced = |row: &String| row.chars().map(String::from).collect::<Vec<_>>().join(" ");
        f.write_str(&self.letters().iter().map(spaced).collect::<Vec<_>>().join("\n"))
    }
}
