//! Lists that give the column of each row's piece.

use super::cells::{Cell, Form, Row};
use super::context::{Context, FILLS};
use super::table::Table;
use super::{Content, Notation, Reading, grid};
use crate::{Error, ErrorKind, Position, Result};
use std::ops::ControlFlow;

/// Whether the rows are one list, written down the page with a number on each line.
pub(super) fn is_vertical(rows: &[Row]) -> bool {
    let longest = rows.len().checked_ilog10().unwrap_or(0) as usize + 1;
    let is_entry = |row: &Row| {
        row.form == Form::Digits && row.width() <= longest || row.cells == [Cell::UNSET]
    };
    rows.len() > 1 && rows.iter().all(is_entry) && rows.iter().any(|row| row.width() == 1)
}

pub(super) fn read(table: &Table, cx: &mut Context) -> ControlFlow<()> {
    if is_vertical(&table.0) {
        let number = |row: &Row| {
            let digits = row
                .cells
                .iter()
                .try_fold(0u32, |sum, digit| sum.checked_mul(10)?.checked_add(digit.number()?));
            digits.and_then(Cell::counting).unwrap_or(Cell::UNSET)
        };
        let list: Vec<_> = table.0.iter().map(number).collect();
        return cx.offer(table.at(), [reading(&list, cx)]);
    }
    let rows = || table.0.iter().filter(|row| !row.is_bare());
    if table.height() > 1 && !rows().any(Row::has_junk) {
        // Numbers too high for any one line may be one list that was wrapped.
        let highest = table.cells().filter_map(Cell::number).max().unwrap_or(0) as usize;
        let total: usize = rows().map(|row| entries(row).len()).sum();
        if highest > table.width() + 1 && (highest..=highest + 1).contains(&total) {
            let list: Vec<_> = rows().flat_map(entries).copied().collect();
            return cx.offer(table.at(), [reading(&list, cx)]);
        }
    }
    rows().try_for_each(|row| {
        let candidate =
            match row.cells.iter().find(|cell| cell.number().is_none() && !cell.is_empty()) {
                Some(&Cell::JUNK) => Err(cx.source.unreadable(row.at)),
                Some(&symbol) => Err(grid::misplaced(
                    &Table(vec![*row]),
                    symbol,
                    "is not the number of a column",
                    cx,
                )),
                None => reading(entries(row), cx),
            };
        cx.offer(row.at, [candidate])
    })
}

/// The cells of a row, without those that a spare delimiter at either end makes.
fn entries<'a>(row: &Row<'a>) -> &'a [Cell] {
    let start = row.cells.iter().take_while(|&&cell| cell == Cell::BLANK).count();
    let end =
        row.cells.iter().rposition(|&cell| cell != Cell::BLANK).map_or(start, |last| last + 1);
    &row.cells[start..end]
}

/// Reads numbers, and symbols for rows that have no piece yet.
pub(super) fn reading(list: &[Cell], cx: &Context) -> Result<Reading> {
    let length = list.len() as u32;
    let numbers = || list.iter().filter_map(|cell| cell.number());
    let highest = numbers().max().unwrap_or(0);
    let stated = cx.shape().map(|(rows, _)| rows).filter(|&size| size >= length && size >= highest);
    let size = stated.unwrap_or(length);
    let (line, other) = if cx.hints.by_column { ("row", "column") } else { ("column", "row") };
    let off_board = |size: u32, advice: &str| {
        Err(Error::syntax(format!("{line} {highest} is off the {size}×{size} board{advice}")))
    };
    if let Some(given) = cx.hints.size.filter(|&given| given >= length && highest > given) {
        return off_board(given, "");
    }
    let if_unfinished =
        if cx.hints.size.is_some() { "" } else { ", or --size if the list is unfinished" };
    if highest > size {
        return Err(Error::syntax(format!(
            "a list of {length} {line}s cannot hold {highest}: if it is unfinished, give --size"
        )));
    }

    // A list from 1 may have 0 for the rows still to come, but a 0 among the others is a column.
    let zeros = numbers().filter(|&number| number == 0).count();
    let last_zeros = list.iter().rev().take_while(|&&cell| cell == Cell::ZERO).count();
    let (base, why) = match cx.base() {
        Some(0) if highest == size => {
            return off_board(size, &format!(", whose {line}s go from 0 to {}", size - 1));
        }
        Some(base) => (base, ""),
        None if highest < size => (0, ""),
        None if zeros == 0 => (1, if stated.is_none() { FILLS } else { "" }),
        None if zeros > 1 && zeros == last_zeros => (1, ""),
        None => {
            let message = format!(
                "this list holds both 0 and {size}, but {size} {line}s go from 0 to {} or from 1 to {size}: \
                 give --base 1 if 0 is an empty {other}{if_unfinished}",
                size - 1
            );
            return Err(Error::new(ErrorKind::Ambiguous, message));
        }
    };
    let square = |(cell, index): (&Cell, u32)| {
        let value = cell.number()?.checked_sub(base)?;
        Some(if cx.hints.by_column {
            Position::new(value, index)
        } else {
            Position::new(index, value)
        })
    };
    let mut pieces = Vec::with_capacity(list.len());
    pieces.extend(list.iter().zip(0..).filter_map(square));
    let mut how = format!("a list of {line}s from {base}{why}");
    if base == 1 && zeros > 0 {
        how += &format!(", with 0 for an empty {other}");
    } else if zeros > 1 && zeros == last_zeros && cx.base().is_none() && highest > 0 {
        how += &format!("{FILLS} (--base 1 reads 0 as an empty {other})");
    }
    if size > length {
        how += &format!(", on the stated {size}×{size} board");
    }
    Ok(Reading::new(Notation::Columns, (size, size), Content::Squares(pieces), how))
}
