//! What a check finds, and the check of queens and rooks.

use super::Setup;
use crate::{Line, Piece, Position, Result};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use std::fmt;

choices! {
    /// The judgement on a board.
    pub enum Verdict as "verdict" {
        /// Complete, and no rule is broken.
        Valid = "valid",
        /// No rule is broken, but pieces or moves are still to come.
        Partial = "partial",
        /// A rule is broken.
        Invalid = "invalid",
    }
}

choices! {
    /// The rule that a [`Fault`] breaks.
    pub enum FaultKind as "fault" {
        /// Two pieces share a line.
        Attack = "attack",
        /// A piece stands on a blocked square, or the knight visits a hole.
        Blocked = "blocked",
        /// Two queens share a region.
        SameRegion = "same_region",
        /// Two queens of a regions puzzle touch at a corner.
        Touch = "touch",
        /// Two squares that follow each other in a tour are not one move apart.
        NotAMove = "not_a_move",
        /// A tour comes to a square for the second time.
        Revisit = "revisit",
        /// A move number stands on two squares.
        RepeatedNumber = "repeated_number",
        /// A move number stands on no square.
        MissingNumber = "missing_number",
        /// A move number is higher than the board has squares.
        NumberTooHigh = "number_too_high",
    }
}

/// One thing that is wrong. It prints as its sentence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Fault {
    /// The rule that is broken.
    pub kind: FaultKind,
    /// The squares at fault.
    pub squares: Vec<Position>,
    /// The line along which two pieces attack.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub line: Option<Line>,
    /// The move numbers at fault in a tour.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub moves: Vec<u32>,
    /// The fault in one sentence.
    pub message: String,
}

impl Fault {
    pub(crate) fn new(kind: FaultKind, squares: &[Position], message: String) -> Self {
        Self { kind, squares: squares.to_vec(), line: None, moves: Vec::new(), message }
    }

    pub(crate) fn attack(piece: Piece, one: Position, other: Position, line: Line) -> Self {
        let message = match line {
            Line::SameSquare => format!("Two {piece}s stand on {one}."),
            _ => format!("The {piece}s on {one} and {other} share a {line}."),
        };
        Self { line: Some(line), ..Self::new(FaultKind::Attack, &[one, other], message) }
    }

    pub(crate) fn at_moves(self, moves: &[u32]) -> Self {
        Self { moves: moves.to_vec(), ..self }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

/// What a check found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Check {
    /// The judgement. In JSON it is `outcome`.
    #[serde(rename = "outcome")]
    pub verdict: Verdict,
    /// The faults, cut short at [`MAX_FAULTS`](Self::MAX_FAULTS).
    pub faults: Vec<Fault>,
    /// How many faults there are, listed or not.
    pub total_faults: u64,
    /// How many pairs of pieces attack each other. A piece in between blocks nothing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub attacking_pairs: Option<u64>,
    /// For a valid tour, whether its last square is one move from its first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub closed: Option<bool>,
}

impl Check {
    /// The most faults that a check lists.
    pub const MAX_FAULTS: usize = 100;

    /// A check with no fault so far. `complete` says whether every piece or move is there.
    pub(crate) fn new(complete: bool) -> Self {
        let verdict = if complete { Verdict::Valid } else { Verdict::Partial };
        Self { verdict, faults: Vec::new(), total_faults: 0, attacking_pairs: None, closed: None }
    }

    /// Counts a fault, and describes it only if the list has room.
    pub(crate) fn add(&mut self, fault: impl FnOnce() -> Fault) {
        self.add_many(1, std::iter::once_with(fault));
    }

    /// Counts `count` faults, and lists as many of `faults` as there is room for.
    pub(crate) fn add_many(&mut self, count: u64, faults: impl IntoIterator<Item = Fault>) {
        if count > 0 {
            self.verdict = Verdict::Invalid;
            self.total_faults += count;
            self.faults.extend(faults.into_iter().take(Self::MAX_FAULTS - self.faults.len()));
        }
    }
}

/// Judges `pieces`, in any order, on a board of `size` with `blocked` squares.
pub(crate) fn check(
    piece: Piece,
    size: u32,
    pieces: &[Position],
    blocked: &[Position],
) -> Result<Check> {
    Setup::new(size)?;
    for square in pieces.iter().chain(blocked) {
        square.within(size, size)?;
    }
    let mut check = Check::new(pieces.len() == size as usize);
    let (pairs, listed) = attacks(piece, size, pieces);
    check.attacking_pairs = Some(pairs);
    let fault = |(one, other): (Position, Position)| {
        Some(Fault::attack(piece, one, other, one.line_to(other)?))
    };
    check.add_many(pairs, listed.into_iter().filter_map(fault));
    let blocked: rustc_hash::FxHashSet<_> = blocked.iter().collect();
    for &square in pieces.iter().filter(|square| blocked.contains(square)) {
        check.add(|| {
            let message = format!("The {piece} on {square} stands on a blocked square.");
            Fault::new(FaultKind::Blocked, &[square], message)
        });
    }
    Ok(check)
}

/// The number of attacking pairs, and enough of them to fill a list of faults.
fn attacks(piece: Piece, size: u32, pieces: &[Position]) -> (u64, Vec<(Position, Position)>) {
    let mut sorted = std::borrow::Cow::Borrowed(pieces);
    if !pieces.is_sorted() {
        sorted.to_mut().sort_unstable();
    }
    let (mut stacked, mut listed) = (0, Vec::new());
    for stack in sorted.chunk_by(|a, b| a == b).filter(|stack| stack.len() > 1) {
        let pairs = stack.len() as u64 * (stack.len() as u64 - 1) / 2;
        let room = (Check::MAX_FAULTS - listed.len()) as u64;
        listed.extend(std::iter::repeat_n((stack[0], stack[0]), pairs.min(room) as usize));
        stacked += pairs;
    }

    // A line is numbered `down * row + across * col + shift`.
    let last = i64::from(size) - 1;
    let directions = [(1, 0, 0), (0, 1, 0), (1, 1, 0), (1, -1, last)];
    let mut total = stacked;
    for (down, across, shift) in
        directions.into_iter().take(if piece == Piece::Queen { 4 } else { 2 })
    {
        let line = |square: Position| {
            (down * i64::from(square.row) + across * i64::from(square.col) + shift) as usize
        };
        let mut on_line = vec![0u32; 2 * size as usize];
        let mut pairs = 0;
        for &square in sorted.iter() {
            pairs += u64::from(on_line[line(square)]);
            on_line[line(square)] += 1;
        }
        // Two pieces on one square share every line, but they are one pair.
        total += pairs - stacked;
        if pairs > stacked && stacked < Check::MAX_FAULTS as u64 {
            let crowded = sorted.iter().copied().filter(|&square| on_line[line(square)] > 1);
            listed.extend(first_pairs(crowded, line));
        }
    }
    listed.sort_unstable();
    (total, listed)
}

/// The first pairs of different squares that share a `line`.
fn first_pairs(
    squares: impl Iterator<Item = Position>,
    line: impl Fn(Position) -> usize,
) -> Vec<(Position, Position)> {
    let mut earlier: FxHashMap<usize, Vec<Position>> = FxHashMap::default();
    let mut pairs = Vec::new();
    for square in squares {
        let others = earlier.entry(line(square)).or_default();
        pairs.extend(others.iter().filter(|&&other| other != square).map(|&other| (other, square)));
        others.push(square);
        if pairs.len() >= Check::MAX_FAULTS {
            break;
        }
    }
    pairs
}
