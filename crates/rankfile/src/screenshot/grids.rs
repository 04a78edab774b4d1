//! Looks for grids all over a picture, and reads each.

use super::edges::{self, Edges};
use super::lattice::{Lattice, MIN_SIZE, MIN_WIDTH};
use super::marks;
use super::partition::{Partition, count_colours, partition};
use super::pixels::{Bounds, Pixels};
use super::squares::{Ground, colours_go_on, sides};
use crate::notation::read::Marks;
use crate::regions::Problem;
use crate::{Error, Result};
use std::collections::BTreeSet;

/// Faint edges are tried second, since JPEG's noise is among them.
const CONTRASTS: [u8; 2] = [24, 8];
/// The boxes that are searched, beside the whole picture.
const MAX_TRIES: usize = 48;

pub(super) struct Grid {
    pub(super) size: usize,
    pub(super) partition: Partition,
    /// The squares of the pieces and of the crosses, if they are clear.
    pub(super) marks: Option<Marks>,
    pub(super) bounds: Bounds,
}

/// A lattice that is no puzzle.
struct Refusal {
    bounds: Bounds,
    /// Whether its lines run through all of it, so that no smaller grid inside can be whole.
    is_ruled: bool,
    /// How likely it is to be what the user meant.
    weight: f32,
    reason: Error,
}

impl Refusal {
    fn new(lattice: &Lattice, edges: &Edges, reason: Error) -> Self {
        let [columns, rows] = lattice.0.each_ref().map(|comb| comb.squares());
        let area = (columns * rows) as f32 * lattice.pitch().powi(2);
        let weight = lattice.fit().powi(3) * area * if columns == rows { 1.5 } else { 1.0 };
        Self {
            bounds: lattice.bounds(),
            is_ruled: lattice.is_ruled_throughout(edges),
            weight,
            reason,
        }
    }

    /// Whether the grid is only a part of this lattice, and so no puzzle either.
    fn swallows(&self, grid: &Grid) -> bool {
        let is_larger = width(self.bounds) > width(grid.bounds) * (1.0 + 0.5 / grid.size as f32);
        self.is_ruled && is_larger && is_within(grid.bounds, self.bounds)
    }
}

fn width([[left, right], _]: Bounds) -> f32 {
    right - left
}

/// The share of the first box that lies in the second.
fn share_within(inner: Bounds, outer: Bounds) -> f32 {
    let share = |([from, to], [start, end]): ([f32; 2], [f32; 2])| {
        (to.min(end) - from.max(start)).max(0.0) / (to - from)
    };
    inner.into_iter().zip(outer).map(share).product()
}

fn is_within(inner: Bounds, outer: Bounds) -> bool {
    share_within(inner, outer) > 0.6
}

fn overlap(one: Bounds, other: Bounds) -> bool {
    share_within(one, other).max(share_within(other, one)) > 0.25
}

/// The largest grid and those about as large, in reading order. Small ones illustrate the rules.
pub(super) fn find(pixels: &Pixels) -> Result<Vec<Grid>> {
    // The search for edges keeps a record for each column, of which a thin picture can have millions.
    if pixels.width.min(pixels.height) < MIN_WIDTH as usize {
        return Err(no_grid());
    }
    let (mut grids, mut refused) = (Vec::<Grid>::new(), Vec::<Refusal>::new());
    for contrast in CONTRASTS {
        let (edges, mut tried) = (edges::find(pixels, contrast), BTreeSet::new());
        let (mut boxes, mut whole) = (edges::boxes(&edges).into_iter(), Some(pixels.bounds()));
        for turn in 0..=MAX_TRIES {
            let is_new = |&bounds: &Bounds| {
                !grids.iter().any(|it| it.partition.doubt.is_none() && is_within(bounds, it.bounds))
            };
            let next = boxes.find(is_new).filter(|_| turn < MAX_TRIES);
            let Some(bounds) = next.or_else(|| whole.take().filter(is_new)) else { break };
            let Some(lattice) = Lattice::within(&edges, bounds) else { continue };
            if !tried.insert(lattice.bounds().map(|ends| ends.map(|end| end as i32 / 2))) {
                continue;
            }
            match read(pixels, &edges, &lattice) {
                Ok(grid) => add(&mut grids, grid),
                Err(error) if lattice.fit() > 0.75 => {
                    refused.push(Refusal::new(&lattice, &edges, error))
                }
                Err(_) => {}
            }
        }
        grids.retain(|grid| !refused.iter().any(|it| it.swallows(grid)));
        refused.retain(|it| !grids.iter().any(|grid| overlap(it.bounds, grid.bounds)));
        if refused.is_empty() && grids.iter().any(|grid| grid.partition.doubt.is_none()) {
            break;
        }
    }
    let refused = refused.into_iter().max_by(|a, b| a.weight.total_cmp(&b.weight));
    let Some(widest) = grids.iter().map(|grid| width(grid.bounds)).reduce(f32::max) else {
        return Err(refused.map_or_else(no_grid, |it| it.reason));
    };
    grids.retain(|grid| width(grid.bounds) > 0.6 * widest);
    if refused.is_some_and(|it| width(it.bounds) > 0.8 * widest) {
        for grid in &mut grids {
            grid.partition.doubt.get_or_insert("the picture has another grid, which was not read");
        }
    }
    let tops = Vec::from_iter(grids.iter().map(|grid| grid.bounds[1][0]));
    grids.sort_by_key(|Grid { bounds: [[left, _], [top, _]], .. }| {
        (tops.iter().filter(|&&other| other < top - widest / 2.0).count(), *left as i32)
    });
    Ok(grids)
}

fn no_grid() -> Error {
    Error::syntax(format!(
        "no grid of {MIN_SIZE} to {} rows was found in the picture: \
         give an upright screenshot of the whole board",
        Problem::MAX_SIZE
    ))
}

/// Adds a grid, or keeps the surer of two readings of one place.
fn add(grids: &mut Vec<Grid>, mut new: Grid) {
    for old in grids.extract_if(.., |old| overlap(old.bounds, new.bounds)).collect::<Vec<_>>() {
        let are_alike = old.partition.regions == new.partition.regions;
        if new.partition.doubt.is_some() {
            new = old;
        } else if old.partition.doubt.is_none() && !are_alike {
            new.partition.doubt = Some("its outline is unclear");
        }
    }
    grids.push(new);
}

fn read(pixels: &Pixels, edges: &Edges, lattice: &Lattice) -> Result<Grid> {
    let [size, rows] = lattice.0.each_ref().map(|comb| comb.squares());
    let refused =
        |why: &str| Err(Error::syntax(format!("the {rows}×{size} grid in the picture {why}")));
    if size != rows {
        return refused("is not square: show the whole board");
    } else if size > Problem::MAX_SIZE as usize {
        return refused(&format!("is too large: a grid has at most {} rows", Problem::MAX_SIZE));
    }
    let grounds = Vec::from_iter((0..size * size).map(|it| Ground::of(pixels, lattice, it)));
    if lattice.is_cut_off(edges, pixels.bounds()) || colours_go_on(pixels, lattice, &grounds) {
        return refused("seems to be cut off: show the whole board");
    } else if grounds.iter().filter(|ground| ground.is_mottled).count() > size {
        return refused("has no plain squares: give a sharper screenshot");
    }
    let Some(partition) = partition(size, &grounds, &sides(pixels, lattice, &grounds)) else {
        let colours = match count_colours(&grounds) {
            1 => "one colour".to_owned(),
            count => format!("{count} colours"),
        };
        return refused(&format!(
            "needs {size} regions, but has {colours} and no thick borders that make {size}: \
             see that nothing covers it, or type it"
        ));
    };
    Ok(Grid {
        size,
        partition,
        marks: marks::find(pixels, lattice, &grounds),
        bounds: lattice.bounds(),
    })
}
