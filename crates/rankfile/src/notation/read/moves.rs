//! Tours as grids of move numbers, and as lists of the squares' own numbers.

use super::cells::{Cell, Row};
use super::context::{Context, FILLS};
use super::table::Table;
use super::{Content, Notation, Reading, grid};
use crate::{Error, Position, Result};
use std::ops::ControlFlow;

const HOLES: &str = "#X■█⬛";
const OTHER_BASE: &str = " (--base 1 reads 0 as never visited)";

pub(super) fn read(table: Table, cx: &mut Context) -> ControlFlow<()> {
    for rows in unstack(&table) {
        let mut table = Table(rows.to_vec());
        trim(&mut table, cx);
        match table.0[..] {
            [row] => cx.offer(row.at, one_line(row, cx))?,
            _ => cx.offer(table.at(), [reading(&table, cx)])?,
        }
    }
    ControlFlow::Continue(())
}

/// Cuts apart grids that have no blank line between them. Each has its own move 1.
fn unstack<'a, 'b>(table: &'b Table<'a>) -> Vec<&'b [Row<'a>]> {
    let starts = |rows: &[Row]| {
        rows.iter().flat_map(|row| row.cells).filter(|&&cell| cell == Cell::ONE).count()
    };
    let boards = starts(&table.0);
    if boards > 1 {
        let apart: Vec<_> = table.0.split(Row::is_bare).filter(|rows| !rows.is_empty()).collect();
        let height = (table.height() / boards).max(1);
        let highest = table.cells().filter_map(Cell::number).max().unwrap_or(0) as usize;
        let even = table.0.chunks(height).collect();
        for parts in [apart, even] {
            if parts.len() == boards
                && highest <= height * table.width()
                && parts.iter().all(|rows| starts(rows) == 1)
            {
                return parts;
            }
        }
    }
    vec![&table.0]
}

/// Drops blank rows and columns from the edges, if that fills the board or makes it square.
fn trim(table: &mut Table, cx: &Context) {
    let shape = |table: &Table| (table.height() as u32, table.width() as u32);
    let is_filled = |row: &Row| !row.is_bare();
    let (Some(top), Some(bottom)) =
        (table.0.iter().position(is_filled), table.0.iter().rposition(is_filled))
    else {
        return;
    };
    let mut trimmed = Table(table.0[top..=bottom].to_vec());
    for left in [false, true] {
        while trimmed.is_blank_edge(left) {
            trimmed.drop_edge(left);
        }
    }
    let (before, after) = (shape(table), shape(&trimmed));
    let is_better = || {
        after.0 == after.1 && before.0 != before.1
            || trimmed.cells().all(|cell| cell != Cell::BLANK)
    };
    if before != after && cx.shape() != Some(before) && is_better() {
        *table = trimmed;
    }
}

/// Whether a number and the next each stand once in a table, one leap apart.
fn is_move(table: &Table, number: u32, (short, long): (u32, u32)) -> bool {
    let square = |number| {
        let mut squares = table.0.iter().zip(0u32..).flat_map(|(rank, row)| {
            let cells = rank.cells.iter().zip(0u32..);
            cells
                .filter(move |(cell, _)| cell.number() == Some(number))
                .map(move |(_, col)| (row, col))
        });
        squares.next().filter(|_| squares.next().is_none())
    };
    let leap = || {
        let (from, to) = (square(number)?, square(number + 1)?);
        Some((from.0.abs_diff(to.0), from.1.abs_diff(to.1)))
    };
    leap().is_some_and(|leap| leap == (short, long) || leap == (long, short))
}

/// Whether a table that should hold pieces begins as a knight's walk. Numbered queens may also
/// stand a knight's move apart, but there is only one to a row.
pub(super) fn looks_like_a_tour(table: &Table) -> bool {
    table.height() > 2
        && (1..8).all(|number| is_move(table, number, (1, 2)))
        && table.cells().filter(|cell| cell.number() > Some(0)).count() > table.height() + 1
}

/// Whether a table of pairs could also be a grid two squares wide.
pub(super) fn could_be_numbers(table: &Table) -> bool {
    let mut seen = rustc_hash::FxHashSet::default();
    let mut numbers = table.cells().filter_map(Cell::number).filter(|&number| number > 0);
    numbers.all(|number| number as usize <= 2 * table.height() && seen.insert(number))
        && seen.contains(&1)
}

/// One line is a grid with its rows end to end, or the numbers of the squares in order of visit.
fn one_line(row: Row, cx: &Context) -> Vec<Result<Reading>> {
    let length = row.width();
    let side = length.isqrt();
    let square = (side > 2 && length - side * side <= 1).then_some((side as u32, side as u32));
    let shape = cx.shape().or(square).filter(|_| !row.has_junk());
    let area = shape.map(|(rows, cols)| u64::from(rows) * u64::from(cols));
    let as_indexes =
        shape.filter(|_| row.is_numbers()).and_then(|shape| indexes(row.cells, shape, cx));
    let as_grid = match shape {
        Some((rows, cols)) if rows > 1 && area == Some(length as u64) => {
            let ranks = row.cells.chunks(cols as usize).map(|cells| Row { cells, ..row });
            let flat = reading(&Table(ranks.collect()), cx);
            Some(
                flat.map(|reading| Reading {
                    how: reading.how + ", written on one line",
                    ..reading
                }),
            )
        }
        _ if as_indexes.is_some() && shape.is_some_and(|(rows, _)| rows > 1) => None,
        _ if length > 8 && shape.is_none() && !row.has_junk() => Some(Err(Error::syntax(format!(
            "a line of {length} numbers does not say what shape the board has: give --size"
        )))),
        _ => Some(reading(&Table(vec![row]), cx)),
    };
    as_grid.into_iter().chain(as_indexes.map(Ok)).collect()
}

fn indexes(list: &[Cell], shape @ (rows, cols): (u32, u32), cx: &Context) -> Option<Reading> {
    let numbers = || list.iter().filter_map(|cell| cell.number());
    let area = u64::from(rows) * u64::from(cols);
    // Several zeros are unvisited squares, but a closed tour may start and end on square 0.
    let inner_zeros = numbers().skip(1).filter(|&number| number == 0).count();
    let is_grid = rows == 1 || inner_zeros > 1 || cx.stated.key.as_deref() == Some("numbers");
    if is_grid && !cx.hints.asks_for(Notation::Indexes) {
        return None;
    }
    let base = cx.base().unwrap_or(numbers().any(|number| u64::from(number) == area).into());
    let square = |number: u32| {
        let index = number.checked_sub(base).filter(|&index| u64::from(index) < area)?;
        Some(Position::new(index / cols, index % cols))
    };
    let walk = numbers().map(square).collect::<Option<_>>()?;
    let how = format!("the squares in order of visit, numbered row by row from {base}");
    Some(Reading::new(Notation::Indexes, shape, Content::Squares(walk), how))
}

pub(super) fn reading(table: &Table, cx: &Context) -> Result<Reading> {
    table.check_rows(cx)?;
    let (height, width) = (table.height(), table.width());
    let (mut zeros, mut numbered, mut highest) = (0, 0u32, 0);
    let mut holes = Vec::new();
    for (rank, row) in table.0.iter().zip(0..) {
        for (&cell, col) in rank.cells.iter().zip(0..) {
            match cell.number() {
                Some(0) => zeros += 1,
                Some(number) => (numbered, highest) = (numbered + 1, highest.max(number as usize)),
                None if cell.is_one_of(HOLES) => holes.push(Position::new(row, col)),
                None if cell.is_empty() || cell.is_one_of("*") => {}
                None => {
                    return Err(grid::misplaced(
                        table,
                        cell,
                        "is not a move number: write . for a square and # for a hole",
                        cx,
                    ));
                }
            }
        }
    }

    // One 0 is the start or else a square never visited. Several are never the start.
    let squares = (height * width).saturating_sub(holes.len() + cx.stated.blocked.len());
    let has_gaps = zeros + (numbered as usize) < squares;
    let claim = cx.stated.claim;
    let stated = cx.stated.length.map(|(visited, _)| visited).or(claim.squares);
    let leap = cx.hints.leap.or(cx.stated.leap).unwrap_or((1, 2));
    let (base, why) = match cx.hints.base.or(cx.stated.base.filter(|&base| base == 1)) {
        Some(base) => (base, String::new()),
        None if zeros != 1 || highest == squares => (1, String::new()),
        None if stated == Some(numbered) => (1, format!(", as the text says {numbered} squares")),
        None if has_gaps || stated == Some(numbered + 1) => (0, OTHER_BASE.to_owned()),
        None if claim.is_stuck => (1, ", as the text says that the tour is unfinished".to_owned()),
        // That many moves fit either reading, so the 0 is the start if it can be.
        None if claim.moves == Some(numbered) && !is_move(table, 0, leap) => {
            (1, format!(", as the text says {numbered} moves (--base 0 reads 0 as the start)"))
        }
        None => (0, format!("{FILLS}{OTHER_BASE}")),
    };
    let mut numbers = Vec::with_capacity(height * width);
    for (rank, row) in table.0.iter().zip(1..) {
        numbers.extend(
            rank.cells.iter().map(|cell| cell.number().map_or(0, |number| number + 1 - base)),
        );
        numbers.resize(row * width, 0);
    }
    let mut how = format!("a grid of move numbers from {base}{why}");
    if base == 0 {
        how += "; moves are reported from 1";
    }
    let shape = (height as u32, width as u32);
    Ok(Reading {
        blocked: holes,
        ..Reading::new(Notation::Board, shape, Content::Numbers(numbers), how)
    })
}
