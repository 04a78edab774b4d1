//! Finds the grids among lines of text.
//!
//! A title can look like a row, so a grid is known by being whole: N rows of N labels in N
//! colours. Lines that are left over are prose, unless they look like a grid with a fault in it.

use super::row::{Row, characters};
use super::{plain, problem};
use crate::regions::Problem;
use crate::{Error, Result};
use rustc_hash::FxHashSet;
use std::borrow::Cow;

/// The grids in these rows, or the fault of the first that is broken.
pub(super) fn grids(rows: &[Row]) -> Result<Vec<Problem>> {
    let mut problems = Vec::new();
    // The rows from `stray` to `at` are alike, and belong to no grid.
    let (mut stray, mut at) = (0, 0);
    while at < rows.len() {
        if let Some((problem, height)) = grid_at(rows, at) {
            refuse_broken(&rows[stray..at])?;
            if at > stray && !rows[at].apart {
                refuse_extra_row(&rows[at - 1], &problem)?;
            }
            at += height;
            if rows.get(at).is_some_and(|row| !row.apart) && grid_at(rows, at).is_none() {
                refuse_extra_row(&rows[at], &problem)?;
            }
            problems.push(problem);
            stray = at;
            continue;
        }
        let too_many = at - stray > 2 * Problem::MAX_SIZE as usize;
        if at > stray && (too_many || !are_alike(&rows[at - 1], &rows[at])) {
            refuse_broken(&rows[stray..at])?;
            stray = at;
        }
        at += 1;
    }
    refuse_broken(&rows[stray..])?;
    Ok(problems)
}

/// For a text in which nothing else was found: a 1×1 grid, or the fault of the likeliest rows.
pub(super) fn last_resort(rows: &[Row]) -> Result<Problem> {
    match rows.chunk_by(are_alike).max_by_key(|run| run.len()) {
        Some([row]) if rows.len() == 1 && row.cells.len() == 1 => problem(&[&row.cells]),
        Some(run) if is_drawing(run) => Err(Error::syntax(
            "this board has queens but no colours: give the grid of colours, and the queens with --place",
        )
        .on_line(run[0].line)),
        Some(run @ [_, _, ..]) => Err(fault(run)),
        _ => Err(Error::syntax(
            "no regions grid was found: write one row a line, with one letter for each square's colour",
        )
        .on_line(rows.first().map_or(1, |row| row.line))),
    }
}

/// The grid that begins at a row, and the number of rows that it takes up.
fn grid_at(rows: &[Row], at: usize) -> Option<(Problem, usize)> {
    let (first, width) = (&rows[at], rows[at].cells.len());
    let block = |height: usize| {
        let block = rows[at..].get(..height).filter(|_| height > 1)?;
        let evenly_spaced = block[1..].iter().all(|row| row.apart == block[1].apart);
        // Across a stray blank line, only a block that stands alone is surely one grid.
        let ends_at = |edge: usize| match (rows[..edge].last(), rows.get(edge)) {
            (Some(above), Some(below)) => below.apart || above.cells.len() != below.cells.len(),
            _ => true,
        };
        let together = evenly_spaced || ends_at(at) && ends_at(at + height);
        let full = |row: &Row| row.cells.len() == width && !row.cells.contains(&"".into());
        (together && block.iter().all(full)).then_some(block)
    };
    let from_column = |block: &[Row], column: usize| {
        let cells: Vec<_> = block.iter().map(|row| &row.cells[column..]).collect();
        Some((problem(&cells).ok()?, block.len()))
    };
    let plain = || {
        let below = rows[at + 1..].iter().take_while(|row| !row.apart && row.cells.len() == width);
        let is_heading = counts(&first.cells) && below.take(width + 1).count() == width;
        from_column(block(width).filter(|_| !is_heading)?, 0)
    };
    let numbered = || {
        let block = block(width - 1)?;
        let numbers: Vec<_> = block.iter().map(|row| row.cells[0].clone()).collect();
        // Among numbers, only a heading tells row numbers from a grid that lacks a row.
        let headed = at > 0 && is_heading(&rows[at - 1]);
        let sure = is_number(&numbers[0]) && (headed || !is_number(&first.cells[1]));
        (sure && counts(&numbers)).then(|| from_column(block, 1))?
    };
    let on_one_line = || {
        let words: Vec<Vec<&str>> =
            first.cells.iter().map(|word| characters(word).collect()).collect();
        let words: Vec<&[&str]> = words.iter().map(Vec::as_slice).collect();
        (width > 3 && words[0].len() == width).then(|| Some((problem(&words).ok()?, 1)))?
    };
    plain().or_else(numbered).or_else(on_one_line)
}

fn is_number(cell: &str) -> bool {
    cell.parse::<u32>().is_ok()
}

/// Whether cells count up or down by one, in numbers or in letters.
fn counts(cells: &[Cow<str>]) -> bool {
    let value = |cell: &str| cell.parse().ok().or(cell.parse::<char>().ok().map(u32::from));
    let step = |pair: &[Cow<str>]| Some(i64::from(value(&pair[1])?) - i64::from(value(&pair[0])?));
    [1, -1].into_iter().any(|by| cells.windows(2).all(|pair| step(pair) == Some(by)))
}

/// Whether a row numbers the columns, perhaps after a corner.
fn is_heading(row: &Row) -> bool {
    row.cells.len() > 2 && counts(&row.cells[1..])
}

/// Whether two rows in turn could belong to one grid, even a ragged one.
fn are_alike(above: &Row, below: &Row) -> bool {
    let same_colours = || below.cells.iter().any(|cell| above.cells.contains(cell));
    !below.apart && (above.cells.len() == below.cells.len() || same_colours())
}

/// Prose seldom repeats its words, where a grid's rows repeat their colours.
fn refuse_broken(run: &[Row]) -> Result<()> {
    let cells = || run.iter().flat_map(|row| &row.cells);
    let repetitive = cells().collect::<FxHashSet<_>>().len() * 2 <= cells().count();
    if run.len() > 2 && repetitive && !is_drawing(run) { Err(fault(run)) } else { Ok(()) }
}

/// Whether rows show only queens, as a solution that is drawn beside its puzzle does.
fn is_drawing(run: &[Row]) -> bool {
    let cells = || run.iter().flat_map(|row| &row.cells);
    cells().any(|cell| cell == ".") && cells().all(|cell| cell == "." || cell == "Q")
}

/// A row of colours just above or below a grid leaves in doubt which rows were meant.
fn refuse_extra_row(row: &Row, grid: &Problem) -> Result<()> {
    let size = grid.size() as usize;
    let is_new = |cell: &&Cow<str>| !grid.labels().contains(&plain(cell));
    let known = row.cells.len() - row.cells.iter().filter(is_new).count();
    let in_its_colours = row.cells.len().abs_diff(size) <= 1 && known * 3 > size * 2;
    // Where a column is missing, the row that is left over brings a colour or two of its own.
    let new: FxHashSet<_> = row.cells.iter().filter(is_new).collect();
    let is_sign = |cell: &&Cow<str>| cell.chars().all(|c| c.is_ascii_punctuation());
    let repeats = row.cells.iter().collect::<FxHashSet<_>>().len() < size;
    let in_new_colours =
        row.cells.len() == size && repeats && new.len() <= 2 && !new.iter().any(is_sign);
    if !(in_its_colours || in_new_colours) || is_heading(row) {
        return Ok(());
    }
    let message = format!(
        "this looks like one row too many for a grid of {size} columns: make the grid square, or set this line apart with a blank one"
    );
    Err(Error::syntax(message).on_line(row.line))
}

/// What is wrong with rows that are meant as a grid.
fn fault(run: &[Row]) -> Error {
    let with_width = |width: usize| run.iter().filter(|row| row.cells.len() == width).count();
    let widths = run.iter().take(Problem::MAX_SIZE as usize).map(|row| row.cells.len());
    let width = widths.max_by_key(|&width| (with_width(width), width == run.len())).unwrap_or(0);
    if let Some(row) = run.iter().find(|row| row.cells.len() != width) {
        let found = row.cells.len();
        let message = format!(
            "this row has a length of {found} but the others of {width}: a regions grid is square"
        );
        return Error::syntax(message).on_line(row.line);
    }
    let blank =
        |row: &Row| Some((row.line, row.cells.iter().position(|cell| cell.is_empty())? + 1));
    if let Some((line, cell)) = run.iter().find_map(blank) {
        return Error::syntax(format!("cell {cell} is empty: give every square a colour"))
            .on_line(line);
    }
    let cells: Vec<_> = run.iter().map(|row| &row.cells[..]).collect();
    let unclear =
        || Error::syntax("cannot tell where this grid begins: put a blank line before it");
    problem(&cells).err().unwrap_or_else(unclear).on_line(run[0].line)
}
