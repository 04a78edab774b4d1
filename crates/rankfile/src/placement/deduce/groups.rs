//! Finds k units of one kind whose free squares all lie in k units of another.
//!
//! The queens match the units of one kind with those of the other. Given any perfect matching,
//! the smallest group around a unit is what it reaches along alternating paths, so no subsets
//! need be tried. Without a perfect matching, the failed search is a group with too little room.

use super::inference::Inference;
use super::sheet::Sheet;
use super::squares::SIDE;
use super::units::{UnitKind, Units};
use crate::bits::ones;

/// For each unit of one kind, the units of another with which it shares a free square.
type Meets = [u32; SIDE];

/// The smallest group that rules out a square, or one that has too little room.
pub(super) fn smallest(sheet: &Sheet) -> Option<Inference> {
    use UnitKind::{Colour, Column, Row};
    let mut best: Option<(Units, Units)> = None;
    for (one, other) in [(Colour, Row), (Colour, Column), (Row, Column)] {
        if sheet.open(one).mask == 0 {
            continue;
        }
        let (mut forward, mut backward) = ([0; SIDE], [0; SIDE]);
        for square in sheet.free().iter() {
            let (a, b) =
                (sheet.grid.unit(one, square).number, sheet.grid.unit(other, square).number);
            forward[a] |= 1 << b;
            backward[b] |= 1 << a;
        }
        for (kinds, meets, met_by) in
            [((one, other), &forward, &backward), ((other, one), &backward, &forward)]
        {
            let named = |(inner, outer)| {
                (Units { kind: kinds.0, mask: inner }, Units { kind: kinds.1, mask: outer })
            };
            let open = sheet.open(kinds.0).mask;
            let mates = match matching(open, meets).map_err(named) {
                Ok(mates) => mates,
                Err((inner, outer)) => {
                    return Some(Inference::Crowded { inner, outer, need: inner.len() });
                }
            };
            let groups = ones(open).map(|unit| group_around(unit, meets, &mates));
            let useful = groups.filter(|&(inner, outer)| union(outer, met_by) != inner);
            // A group that rules out a square has a counterpart the other way round.
            let Some(group) = useful.map(named).min_by_key(|(inner, _)| inner.len()) else { break };
            if best.is_none_or(|(inner, _)| group.0.len() < inner.len()) {
                best = Some(group);
            }
        }
    }
    best.map(|(inner, outer)| Inference::Confined { inner, outer })
}

fn union(units: u32, sets: &Meets) -> u32 {
    ones(units).fold(0, |all, unit| all | sets[unit])
}

/// The inner and the outer units that alternating paths reach from one inner unit.
fn group_around(unit: usize, meets: &Meets, mates: &Meets) -> (u32, u32) {
    let (mut inner, mut outer, mut fresh) = (0, 0, 1 << unit);
    while fresh != 0 {
        inner |= fresh;
        let reached = union(fresh, meets) & !outer;
        outer |= reached;
        fresh = union(reached, mates) & !inner;
    }
    (inner, outer)
}

/// For each outer unit the bit of its inner mate, or else inner units with too few outer ones.
fn matching(inner: u32, meets: &Meets) -> Result<Meets, (u32, u32)> {
    let mut mates = [0; SIDE];
    let mut chosen = [None; SIDE];
    for start in ones(inner) {
        let mut came_from = [0; SIDE];
        let (mut waiting, mut visited, mut seen) = (1u32 << start, 0, 0);
        let mut vacant = None;
        while vacant.is_none() {
            let unit = ones(waiting).next().ok_or((visited, seen))?;
            visited |= 1 << unit;
            waiting &= !visited;
            for outer in ones(meets[unit] & !seen) {
                came_from[outer] = unit;
                waiting |= mates[outer];
                if mates[outer] == 0 {
                    vacant = Some(outer);
                    break;
                }
            }
            seen |= meets[unit];
        }
        while let Some(outer) = vacant {
            mates[outer] = 1 << came_from[outer];
            vacant = chosen[came_from[outer]].replace(outer);
        }
    }
    Ok(mates)
}
