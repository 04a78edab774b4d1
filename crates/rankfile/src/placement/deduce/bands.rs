//! Counts stars over a band of neighbouring lines.
//!
//! Each colour that meets the band gives it at most as many stars as it has room for inside, and
//! at least those for which it has no room outside. If the most, or the least, add up to just what
//! the band needs, every colour's share is known.

use super::blocks::{Filled, Fit, fit, room};
use super::inference::{Inference, Tally};
use super::sheet::Sheet;
use super::squares::{MAX_SIZE, SIDE, SquareSet};
use super::units::{Unit, UnitKind, Units};
use crate::bits::ones;
use std::ops::RangeInclusive;

/// The narrowest band of these widths that shows anything. Unless it may count `shares`, it sees
/// only colours that are confined to a band, and bands that are confined to colours.
pub(super) fn count(sheet: &Sheet, widths: RangeInclusive<u32>, shares: bool) -> Option<Inference> {
    let (size, colours) = (sheet.grid.size(), sheet.open(UnitKind::Colour));
    // By colour, the rows and the columns in which it has free squares.
    let mut spans = [[0; SIDE]; 2];
    for colour in colours.iter() {
        [spans[0][colour.number], spans[1][colour.number]] = sheet.options(colour).span();
    }
    for width in widths.take_while(|&width| width < size) {
        for (kind, spans) in [UnitKind::Row, UnitKind::Column].into_iter().zip(&spans) {
            let open = sheet.open(kind).mask;
            for first in ones(open).take_while(|&first| first as u32 + width <= size) {
                let lines = u32::MAX >> (MAX_SIZE - width) << first;
                // A band that ends in a full line is the same as a narrower one.
                if open >> lines.ilog2() & 1 == 1
                    && let Some(found) =
                        in_band(sheet, Units { kind, mask: lines & open }, spans, shares)
                {
                    return Some(found);
                }
            }
        }
    }
    None
}

fn in_band(sheet: &Sheet, band: Units, spans: &[u32], shares: bool) -> Option<Inference> {
    let colours = |test: &dyn Fn(u32) -> bool| {
        let those = ones(sheet.open(UnitKind::Colour).mask).filter(|&at| test(spans[at]));
        Units { kind: UnitKind::Colour, mask: those.fold(0, |mask, at| mask | 1 << at) }
    };
    let meeting = colours(&|span| span & band.mask != 0);
    let within = colours(&|span| span != 0 && span & !band.mask == 0);
    let need = sheet.all_need(band);
    for (inner, outer) in [(within, band), (band, meeting)] {
        let (wanted, offered) = (sheet.all_need(inner), sheet.all_need(outer));
        if wanted > offered {
            return Some(Inference::Crowded { inner, outer, need: wanted });
        } else if wanted == offered && within != meeting {
            return Some(Inference::Confined { inner, outer });
        }
    }
    let squares = (shares && within != meeting).then(|| sheet.all_options(band))?;
    [true, false].into_iter().find_map(|is_most| {
        // The part of a colour that is filled to the brim if the count is tight, and the rest.
        let parts = |colour| {
            let options = sheet.options(colour);
            let (inside, outside) = (options & squares, options - squares);
            if is_most { (inside, outside) } else { (outside, inside) }
        };
        let share = |colour: Unit| match sheet.need(colour) {
            need if within.mask >> colour.number & 1 == 1 => need,
            need if is_most => room(parts(colour).0, need),
            need => need - room(parts(colour).0, need),
        };
        let total: usize = meeting.iter().map(share).sum();
        let tally = || {
            let shares = meeting.iter().map(|colour| (colour, share(colour)));
            Box::new(Tally { band, need, is_most, shares: shares.filter(|it| it.1 > 0).collect() })
        };
        if total != need {
            return (is_most == (total < need)).then(|| Inference::Miscounted(tally()));
        }
        let mut ruled_out = SquareSet::default();
        for colour in (Units { mask: meeting.mask & !within.mask, ..meeting }).iter() {
            let (full, rest) = parts(colour);
            let stars = room(full, sheet.need(colour));
            if stars == sheet.need(colour) {
                ruled_out = ruled_out | rest;
            } else if let Fit::Tight(filled) = fit(full, stars, Some(&sheet.marks.free)) {
                return Some(Inference::Counted { tally: tally(), colour: Some(colour), filled });
            }
        }
        (!ruled_out.is_empty()).then(|| {
            let filled = Filled { ruled_out, ..Filled::default() }.into();
            Inference::Counted { tally: tally(), colour: None, filled }
        })
    })
}
