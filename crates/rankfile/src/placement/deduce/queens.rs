//! The deductions where a line takes one queen.

use super::groups;
use super::inference::{Difficulty, Inference};
use super::sheet::Sheet;
use super::squares::SIDE;
use super::units::UnitKind;

impl Sheet<'_> {
    /// The simplest inference of at most this difficulty that is no what-if.
    pub(super) fn find_for_queens(&self, most: Difficulty) -> Option<Inference> {
        let easy = self.forced().or_else(|| self.confined());
        if easy.is_some() || most == Difficulty::Easy || self.is_solved() {
            return easy;
        }
        let group = || groups::smallest(self).filter(|group| group.difficulty() <= most);
        self.wipeout().or_else(group)
    }

    /// A unit that has one free square left, or none.
    pub(super) fn forced(&self) -> Option<Inference> {
        let unit = self.tightest().filter(|&unit| self.left(unit) < 2)?;
        let only = self.options(unit).iter().next();
        Some(only.map_or(Inference::Empty(unit), |square| Inference::Single { unit, square }))
    }

    /// A colour whose free squares all lie in one line, or a line whose free squares have one colour.
    fn confined(&self) -> Option<Inference> {
        self.open(UnitKind::Colour).iter().find_map(|colour| {
            let options = self.options(colour);
            [UnitKind::Row, UnitKind::Column].into_iter().find_map(|kind| {
                let mut shared = [0; SIDE];
                options.iter().find_map(|square| {
                    let line = self.grid.unit(kind, square);
                    shared[line.number] += 1;
                    let is_all_of = |unit| shared[line.number] == self.left(unit);
                    let (inner, outer) = match (is_all_of(colour), is_all_of(line)) {
                        (true, false) => (colour, line),
                        (false, true) => (line, colour),
                        _ => return None,
                    };
                    Some(Inference::Confined { inner: inner.into(), outer: outer.into() })
                })
            })
        })
    }

    /// The squares that attack all that is left of a unit. It prefers the unit with the fewest
    /// squares, where a player looks first.
    fn wipeout(&self) -> Option<Inference> {
        let (mut best, mut fewest) = (None, u16::MAX);
        for unit in self.open_units() {
            if self.left(unit) >= fewest {
                continue;
            }
            let options = self.options(unit);
            let (mut squares, mut rest) = (self.free() - options, options.iter());
            while !squares.is_empty()
                && let Some(option) = rest.next()
            {
                squares = squares & self.covered(option);
            }
            if !squares.is_empty() {
                (best, fewest) =
                    (Some(Inference::Wipeout { area: unit.into(), squares }), self.left(unit));
            }
        }
        best
    }
}
