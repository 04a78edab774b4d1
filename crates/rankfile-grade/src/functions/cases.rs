//! The cases of "is this square safe?". Each group has safe squares and attacked ones, so that a
//! function which always gives one answer passes no test.

use rankfile::internal::Random;
use rankfile::{Piece, Position, is_safe_queen, is_safe_rook};
use serde::Serialize;

/// The last ones are past a chessboard, since the exercise has no size.
const DISTANCES: [i32; 10] = [1, 2, 3, 4, 5, 6, 7, 8, 11, 20];

#[derive(Clone, Serialize)]
pub(super) struct Case {
    pub(super) placed: Vec<Position>,
    pub(super) candidate: Position,
    #[serde(skip)]
    pub(super) piece: Piece,
}

impl Case {
    pub(super) fn is_safe(&self) -> bool {
        let is_safe = if self.piece == Piece::Rook { is_safe_rook } else { is_safe_queen };
        is_safe(&self.placed, self.candidate)
    }

    pub(super) fn attackers(&self) -> impl Iterator<Item = Position> {
        self.placed.iter().copied().filter(|&it| !self.with(vec![it]).is_safe())
    }

    /// The side of the smallest board that holds it.
    pub(super) fn side(&self) -> u32 {
        self.placed
            .iter()
            .chain([&self.candidate])
            .map(|it| it.row.max(it.col) + 1)
            .fold(0, u32::max)
    }

    fn with(&self, placed: Vec<Position>) -> Self {
        Self { placed, ..*self }
    }
}

pub(crate) struct Group {
    pub(crate) name: &'static str,
    cases: fn(Piece, &mut Random) -> Vec<Case>,
}

pub(crate) const GROUPS: [Group; 7] = [
    Group { name: "the classic cases", cases: |piece, _| classic(piece) },
    Group { name: "occupied squares", cases: |piece, random| along((0, 0), piece, random) },
    Group { name: "rows", cases: |piece, random| along((0, 1), piece, random) },
    Group { name: "columns", cases: |piece, random| along((1, 0), piece, random) },
    Group { name: "rising diagonals", cases: |piece, random| along((-1, 1), piece, random) },
    Group { name: "falling diagonals", cases: |piece, random| along((1, 1), piece, random) },
    Group { name: "many pieces or none", cases: many_pieces },
];

/// The cases of each group, the smallest first.
pub(super) fn all(piece: Piece, seed: u64) -> Vec<Vec<Case>> {
    let mut random = Random::new(seed);
    let mut groups = Vec::from_iter(GROUPS.iter().map(|group| (group.cases)(piece, &mut random)));
    groups.iter_mut().for_each(|cases| cases.sort_by_key(|it| (it.placed.len(), it.side())));
    groups
}

fn classic(piece: Piece) -> Vec<Case> {
    let (placed, candidates): (&[_], _) = match piece {
        Piece::Rook => (&[(0, 0), (2, 1), (3, 2)], [(0, 0), (0, 3), (1, 0), (0, 1), (1, 3)]),
        _ => (&[(0, 1), (3, 2)], [(0, 1), (0, 3), (2, 2), (1, 0), (2, 0)]),
    };
    let placed = Vec::from_iter(placed.iter().copied().map(Position::from));
    candidates.map(|it| Case { placed: placed.clone(), candidate: it.into(), piece }).into()
}

/// A piece at each distance on either side of the square, and one that just misses it.
fn along((down, across): (i32, i32), piece: Piece, random: &mut Random) -> Vec<Case> {
    let mut cases = Vec::new();
    for distance in DISTANCES.into_iter().flat_map(|it| [it, -it]) {
        let step = (down * distance, across * distance);
        let is_off_line =
            |&(down, across): &(i32, i32)| down * across * (down.abs() - across.abs()) != 0;
        let mut near = [(0, 1), (1, 0), (1, 2), (2, 1), (0, 3), (3, 0)].into_iter();
        let near = near.find_map(|it| Some((step.0 + it.0, step.1 + it.1)).filter(is_off_line));
        // A rook is safe on a diagonal, so there the other case has two rooks that attack.
        let other = match piece {
            Piece::Rook if down * across != 0 => vec![(step.0, 0), (0, step.1)],
            _ => Vec::from_iter(near),
        };
        let margin = |random: &mut Random| random.below(distance.unsigned_abs().min(4) as usize);
        let margins = (margin(random) as i32, margin(random) as i32);
        cases.extend([vec![step], other].map(|steps| laid_out(&steps, margins, piece)));
    }
    cases
}

/// Pieces at these steps from the candidate, with so many empty rows above and columns before.
fn laid_out(steps: &[(i32, i32)], (above, before): (i32, i32), piece: Piece) -> Case {
    let row = above - steps.iter().map(|step| step.0).fold(0, i32::min);
    let col = before - steps.iter().map(|step| step.1).fold(0, i32::min);
    let square =
        |&(down, across): &(i32, i32)| Position::new((row + down) as u32, (col + across) as u32);
    Case { placed: steps.iter().map(square).collect(), candidate: square(&(0, 0)), piece }
}

/// Pieces that leave the square and each other safe, and then one attacker at each place in the list.
fn many_pieces(piece: Piece, random: &mut Random) -> Vec<Case> {
    let mut squares = Vec::from_iter((0..64).map(|at| Position::new(at / 8, at % 8)));
    let mut cases = Vec::new();
    for count in (0..7).chain(1..7) {
        random.shuffle(&mut squares);
        let mut safe = Case { placed: Vec::new(), candidate: squares[0], piece };
        let attacker = squares[1..].iter().copied().find(|&it| !safe.with(vec![it]).is_safe());
        for &square in &squares {
            let placed =
                safe.placed.iter().copied().chain([safe.candidate]).chain(attacker).collect();
            if safe.placed.len() < count && (Case { placed, candidate: square, piece }).is_safe() {
                safe.placed.push(square);
            }
        }
        let attacked = |at| [&safe.placed[..at], attacker.as_slice(), &safe.placed[at..]].concat();
        cases.extend((0..=safe.placed.len()).map(|at| safe.with(attacked(at))));
        cases.push(safe);
    }
    cases
}
