//! Counts with blocked squares and placed queens, which shorten the lists and cost the symmetries.

use super::class::{Board, Half, side};
use super::level::{ColumnHalf, Family, Level, Shape};
use super::plain::{Node, RowsLeft, search};
use super::series::{Context, Series, Unit};
use super::simd::Kernel;
use super::size::{MAX_SIZE, check_size};
use crate::bits::ones;
use crate::search::Random;
use crate::{Budget, Count, Result};

/// The halves of rows whose lists are held together.
const FAMILY: usize = 32;

/// Counts the solutions in which each row's queen stands on a square of `allowed[row]`.
pub(crate) fn constrained(allowed: &[u64], kernel: Kernel, budget: &Budget) -> Result<Count> {
    check_size(allowed.len(), MAX_SIZE)?;
    let (kernel, budget, allowed) =
        (kernel.resolve()?, budget.started(), without_attacked(allowed));
    let levels = levels(&allowed);
    // Each placed queen takes more off a search than off the split.
    if search_cost(&allowed) < split_cost(&Board(allowed.clone()), &levels) {
        search(RowsLeft::new(&allowed), &budget)
    } else {
        by_split(allowed, &levels, kernel, &budget)
    }
}

pub(super) fn by_split(
    allowed: Vec<u64>,
    levels: &[Level],
    kernel: Kernel,
    budget: &Budget,
) -> Result<Count> {
    let board = Board(allowed);
    let open = board.open_share();
    let series =
        || levels.iter().flat_map(|level| level.rows[0].iter().map(move |evens| (level, evens)));
    let costs =
        series().flat_map(|(level, evens)| level.rows[1].iter().map(level.unit_cost(evens, open)));
    let (context, mut total) = (Context::new(board, kernel, budget, costs.sum())?, 0);
    budget.pool()?.install(|| {
        for (level, evens) in series() {
            let cost = level.unit_cost(evens, open);
            let units: Vec<Unit> = level.rows[1]
                .iter()
                .map(|odds| Unit { number: 0, odds, cost: cost(odds) })
                .collect();
            let limit = Series { context: &context, level, evens }.count(&units, |_, value| {
                total += value;
                Ok(())
            })?;
            if limit.is_some() {
                return Ok(Count::of(total, limit));
            }
        }
        Ok(Count::of(total, None))
    })
}

/// The same board without the squares that a row's only square attacks.
fn without_attacked(allowed: &[u64]) -> Vec<u64> {
    let size = allowed.len();
    let mut allowed: Vec<u64> = allowed.iter().map(|row| row & ((1 << size) - 1)).collect();
    let mut settled = vec![false; size];
    while let Some(row) = (0..size).find(|&row| !settled[row] && allowed[row].is_power_of_two()) {
        settled[row] = true;
        let queen = allowed[row];
        for other in (0..size).filter(|&other| other != row) {
            let apart = row.abs_diff(other);
            allowed[other] &= !(queen | queen << apart | queen >> apart);
        }
    }
    allowed
}

/// Every level, with the halves in which each line has a square of the colour that it is given.
pub(super) fn levels(allowed: &[u64]) -> Vec<Level> {
    let size = allowed.len();
    // For rows and then columns, by parity, the lines that have a white square, and a black one.
    let mut lines = [[[0 as Half; 2]; 2]; 2];
    for (row, &squares) in allowed.iter().enumerate() {
        for col in ones(squares) {
            lines[0][row % 2][(row + col) % 2] |= 1 << (row / 2);
            lines[1][col % 2][(row + col) % 2] |= 1 << (col / 2);
        }
    }
    let level = |shape: Shape| {
        let [rows, columns] = lines.map(|lines| {
            [0, 1].map(|parity| {
                let ([white, black], all) = (lines[parity], (1 << side(size, parity)) - 1);
                let fits = |&set: &Half| set & white | !set & black == all;
                shape.sets(parity).filter(fits).collect::<Vec<Half>>()
            })
        });
        let family = |sets: &[Half]| Family { rank: None, sets: sets.to_vec() };
        let half = |set| ColumnHalf { set, rank: None, doubled: false };
        let rows = rows.map(|sets| sets.chunks(FAMILY).map(family).collect());
        Level::new(shape, rows, columns.map(|sets| sets.into_iter().map(half).collect()), false)
    };
    let shapes = (0..=size / 2).map(|odd_whites| Shape { size, odd_whites });
    let has_terms = |level: &Level| !halves(level).as_flattened().contains(&0);
    shapes.filter(|shape| shape.is_possible()).map(level).filter(has_terms).collect()
}

/// About how many cycles backtracking takes, from random paths down its tree (Knuth, 1975).
fn search_cost(allowed: &[u64]) -> f64 {
    const PATHS: usize = 256;
    const CYCLES_A_NODE: f64 = 20.0;
    let (mut random, mut nodes) = (Random::new(0), 0.0);
    for _ in 0..PATHS {
        let (mut node, mut breadth) = (Some(RowsLeft::new(allowed)), 1.0);
        while let Some(parent) = node {
            let children: Vec<RowsLeft> = parent.children().collect();
            breadth *= children.len() as f64;
            nodes += breadth;
            node = random.pick(&children);
        }
    }
    CYCLES_A_NODE * nodes / PATHS as f64
}

/// The rows, or the columns, that a level has halves for, by parity.
fn halves(level: &Level) -> [[usize; 2]; 2] {
    let rows = |families: &Vec<Family>| families.iter().map(|family| family.sets.len()).sum();
    [level.rows.each_ref().map(rows), level.columns.each_ref().map(Vec::len)]
}

/// About how many cycles the colour split takes.
fn split_cost(board: &Board, levels: &[Level]) -> f64 {
    let cost = |level| {
        let [[even, odd], columns] = halves(level);
        (even * odd) as f64 * level.cycles(columns, board.open_share())
    };
    levels.iter().map(cost).sum()
}
