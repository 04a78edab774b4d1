//! The deductions of Star Battle, where a line takes two stars or more.

use super::bands;
use super::blocks::{Fit, fit, room};
use super::inference::{Difficulty, Inference, MEDIUM_GROUP};
use super::sheet::{AREAS, Sheet};
use super::squares::MAX_SIZE;
use super::units::{UnitKind, Units};
use crate::bits::ones;

/// So many of the [`AREAS`], which come first, are single units.
const SINGLE_UNITS: usize = 3;

impl Sheet<'_> {
    /// The simplest inference of at most this difficulty that is no what-if.
    pub(super) fn find_for_stars(&mut self, most: Difficulty) -> Option<Inference> {
        let easy = (self.last_squares())
            .or_else(|| self.blocks(SINGLE_UNITS))
            .or_else(|| bands::count(self, 1..=1, false));
        if easy.is_some() || most == Difficulty::Easy || self.is_solved() {
            return easy;
        }
        let medium = (self.any_blocks())
            .or_else(|| bands::count(self, 1..=MEDIUM_GROUP as u32, true))
            .or_else(|| self.crowding());
        if medium.is_some() || most == Difficulty::Medium {
            return medium;
        }
        bands::count(self, MEDIUM_GROUP as u32 + 1..=MAX_SIZE, true)
    }

    /// A unit that has only as many free squares as it needs stars.
    fn last_squares(&self) -> Option<Inference> {
        let mut units = self.changed_areas(SINGLE_UNITS).flat_map(|(_, area)| area.iter());
        let unit = units.find(|&unit| usize::from(self.left(unit)) == self.need(unit))?;
        Some(Inference::Single { unit, square: self.options(unit).iter().next()? })
    }

    /// Whatever the blocks show.
    pub(super) fn any_blocks(&mut self) -> Option<Inference> {
        self.blocks(AREAS.len())
    }

    /// What the blocks show in the first few kinds of area.
    fn blocks(&mut self, kinds: usize) -> Option<Inference> {
        self.changed_areas(kinds).find_map(|(kind, area)| self.cover(kind, area, true))
    }

    /// A dead end that the blocks show, or else a star that they force. It is for a trial sheet
    /// alone, since it marks areas as seen in which squares could still be ruled out.
    pub(super) fn forced_star(&mut self) -> Option<Inference> {
        let mut star = None;
        for (kind, area) in self.changed_areas(AREAS.len()) {
            match self.cover(kind, area, false) {
                Some(found) if found.is_dead_end() => return Some(found),
                found => star = star.or(found),
            }
        }
        star
    }

    /// The open areas that have lost a square since their blocks last showed nothing, each with
    /// its place in [`AREAS`].
    fn changed_areas(&self, kinds: usize) -> impl Iterator<Item = (usize, Units)> + use<> {
        let (open, changed) = (self.marks.open, self.marks.changed);
        AREAS[..kinds].iter().enumerate().flat_map(move |(at, &(kind, shape))| {
            let open = open[kind as usize];
            let firsts = changed[at] & open & open >> (shape >> 1);
            ones(firsts).map(move |first| (at, Units { kind, mask: shape << first }))
        })
    }

    /// What the blocks show in one area, whose place in [`AREAS`] is `kind`. If that is nothing, the
    /// area is not looked at again until it changes.
    fn cover(&mut self, kind: usize, area: Units, may_rule_out: bool) -> Option<Inference> {
        let (need, free) = (self.all_need(area), may_rule_out.then_some(&self.marks.free));
        let left: usize = area.iter().map(|unit| usize::from(self.left(unit))).sum();
        // A block has at most two squares of one line.
        let most = if area.kind == UnitKind::Colour || area.len() > 1 { 4 } else { 2 };
        match (left <= most * need).then(|| fit(self.all_options(area), need, free)) {
            Some(Fit::Cramped) => return Some(Inference::Cramped { area, need }),
            Some(Fit::Tight(filled)) => return Some(Inference::Blocks { area, filled }),
            _ => self.marks.changed[kind] &= !(1 << area.mask.trailing_zeros()),
        }
        None
    }

    /// The squares on which a star would leave some area too little room.
    fn crowding(&self) -> Option<Inference> {
        let lacks_room = |area: Units, square| {
            let options = self.all_options(area);
            let need = self.all_need(area) - usize::from(options.contains(square));
            room(options - self.covered(square), need) < need
        };
        let area = self.free().iter().find_map(|square| {
            let mut trial = self.clone();
            trial.place(square);
            let mut areas = trial.changed_areas(AREAS.len()).map(|(_, area)| area);
            areas.find(|&area| {
                let need = trial.all_need(area);
                room(trial.all_options(area), need) < need
            })
        })?;
        let squares = self.free().iter().filter(|&square| lacks_room(area, square)).collect();
        Some(Inference::Wipeout { area, squares })
    }
}
