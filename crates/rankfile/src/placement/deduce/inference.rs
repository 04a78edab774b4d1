//! What a player can see on a board, how hard it is to see, and the marks that follow from it.

use super::blocks::Filled;
use super::sheet::Sheet;
use super::squares::SquareSet;
use super::units::{Unit, UnitKind, Units};
use crate::Position;

/// The largest group that a medium puzzle asks a player to see.
pub(super) const MEDIUM_GROUP: usize = 3;

choices! {
    /// How hard a puzzle is, by the hardest deduction that it needs. None needs a guess.
    #[derive(Default)]
    pub enum Difficulty as "difficulty" {
        /// Needs only the last square of a row, column or colour, and colours confined to a line.
        Easy = "easy",
        /// Needs a square that would wipe out a row, column or colour, or a group of two or three.
        #[default]
        Medium = "medium",
        /// Needs a short what-if, or a group of four or more.
        Hard = "hard",
    }
}

/// Something that follows from the marks on a sheet.
#[derive(Clone, Debug)]
pub(crate) enum Inference {
    /// A unit has only as many free squares as it needs pieces, and this is the first.
    Single { unit: Unit, square: Position },
    /// The free squares of `inner` lie in `outer` units that need just as many pieces, and so
    /// have no room for others.
    Confined { inner: Units, outer: Units },
    /// A unit, or two neighbouring lines, fit in as many blocks as they need stars.
    Blocks { area: Units, filled: Box<Filled> },
    /// The colours' shares add up to just what a band needs. That fills the blocks of one
    /// `colour`, or else leaves some colours nothing to spare.
    Counted { tally: Box<Tally>, colour: Option<Unit>, filled: Box<Filled> },
    /// A piece on any of `squares` would leave an area too little room.
    Wipeout { area: Units, squares: SquareSet },
    /// A piece on `square` leads through `chain` to a dead end, which is its last link.
    WhatIf { square: Position, chain: Vec<Inference> },
    /// A dead end: a unit has no free square.
    Empty(Unit),
    /// A dead end: the free squares of `inner` lie in `outer` units that need fewer pieces.
    Crowded { inner: Units, outer: Units, need: usize },
    /// A dead end: an area fits in fewer blocks than it needs stars.
    Cramped { area: Units, need: usize },
    /// A dead end: the colours' shares cannot add up to what a band needs.
    Miscounted(Box<Tally>),
}

/// The stars that a band needs, and the most or the least that each colour gives it.
#[derive(Clone, Debug)]
pub(crate) struct Tally {
    pub(crate) band: Units,
    pub(crate) need: usize,
    pub(crate) is_most: bool,
    pub(crate) shares: Vec<(Unit, usize)>,
}

impl Inference {
    pub(crate) fn is_dead_end(&self) -> bool {
        matches!(
            self,
            Self::Empty(_) | Self::Crowded { .. } | Self::Cramped { .. } | Self::Miscounted(_)
        )
    }

    pub(super) fn difficulty(&self) -> Difficulty {
        let least = match self {
            Self::WhatIf { .. } => Difficulty::Hard,
            Self::Wipeout { .. } | Self::Counted { .. } => Difficulty::Medium,
            _ => Difficulty::Easy,
        };
        least.max(match self.points() {
            0 | 1 => Difficulty::Easy,
            2..=MEDIUM_GROUP => Difficulty::Medium,
            _ => Difficulty::Hard,
        })
    }

    /// How much a player must hold in mind: the lines or colours, or the links of a what-if.
    pub(super) fn points(&self) -> usize {
        match self {
            Self::Single { .. } | Self::Empty(_) => 0,
            Self::Confined { inner, outer } | Self::Crowded { inner, outer, .. } => {
                if inner.kind == UnitKind::Colour { outer.len() } else { inner.len() }
            }
            Self::Blocks { area, .. } | Self::Wipeout { area, .. } | Self::Cramped { area, .. } => {
                area.len()
            }
            Self::Counted { tally, .. } | Self::Miscounted(tally) => tally.band.len(),
            Self::WhatIf { chain, .. } => chain.len(),
        }
    }
}

impl Sheet<'_> {
    /// Makes the marks that an inference calls for.
    pub(crate) fn apply(&mut self, inference: &Inference) {
        match *inference {
            Inference::Single { square, .. } => self.place(square),
            Inference::Confined { inner, outer } => {
                self.rule_out(self.all_options(outer) - self.all_options(inner));
            }
            Inference::Wipeout { squares, .. } => self.rule_out(squares),
            Inference::WhatIf { square, .. } => self.rule_out(SquareSet::of(square)),
            Inference::Blocks { ref filled, .. } | Inference::Counted { ref filled, .. } => {
                match filled.star {
                    Some(star) => self.place(star),
                    None => self.rule_out(filled.ruled_out),
                }
            }
            Inference::Empty(_)
            | Inference::Crowded { .. }
            | Inference::Cramped { .. }
            | Inference::Miscounted(_) => {}
        }
    }

    /// Applies all that `next` finds, and gives the dead end if it meets one.
    pub(super) fn exhaust(
        &mut self,
        next: impl Fn(&mut Self) -> Option<Inference>,
    ) -> Option<Inference> {
        loop {
            let inference = next(self)?;
            if inference.is_dead_end() {
                return Some(inference);
            }
            self.apply(&inference);
        }
    }
}
