//! Cuts a run of rows into tables, and takes away their rules, frames and labels.

use super::cells::{BREAK, Cell, Form, Row, Rows, usual_gap, widened};
use super::context::Context;
use super::squares::Style;
use super::{Goal, Notation, Reading, columns, coordinates, grid, moves};
use crate::{Position, Result};
use std::ops::ControlFlow;

pub(super) fn read(rows: &Rows, cx: &mut Context) -> ControlFlow<()> {
    let mut rows: Vec<_> = rows.iter().collect();
    if !columns::is_vertical(&rows) {
        drop_rules(&mut rows);
        drop_asides(&mut rows, cx.goal);
    }
    for table in split(&rows, cx.goal) {
        let mut table = Table(table.to_vec());
        if table.0.iter().all(Row::is_bare) && (table.height() != table.width() || !cx.lenient) || !cx.lenient && table.is_slight() {
            continue;
        }
        table.unframe(cx.goal);
        match cx.goal {
            _ if table.is_pairs(cx) => table.offer_pairs(cx)?,
            Goal::Tour => moves::read(table, cx)?,
            Goal::Pieces(_) if grid::is_grid(&table, cx) => grid::read(table, cx)?,
            Goal::Pieces(_) => columns::read(&table, cx)?,
        }
    }
    ControlFlow::Continue(())
}

/// Takes out the rows for which `is_dropped(rows, index)` holds, and leaves a gap for each.
fn drop_rows(rows: &mut Vec<Row>, is_dropped: impl Fn(&[Row], usize) -> bool) {
    let mut dropped = (0..rows.len()).map(|index| is_dropped(rows, index)).collect::<Vec<_>>().into_iter();
    let mut gap = 0u8;
    rows.retain_mut(|row| {
        row.gap = if gap.max(row.gap) == BREAK { BREAK } else { gap.saturating_add(row.gap).min(BREAK - 1) };
        let is_dropped = dropped.next() == Some(true);
        gap = if is_dropped { widened(row.gap) } else { 0 };
        !is_dropped
    });
}

/// Drops lines such as `+---+`, but keeps an empty rank such as `- - - -`.
fn drop_rules(rows: &mut Vec<Row>) {
    if !rows.iter().any(Row::is_rule) {
        return;
    }
    let ranks = || rows.iter().filter(|row| !row.is_rule());
    let widths: rustc_hash::FxHashSet<_> = ranks().map(Row::width).collect();
    let mut symbols: std::collections::BTreeSet<_> = ranks().flat_map(|row| row.cells).copied().filter(|cell| cell.is_one_of(" -=_+*~:")).collect();
    symbols.insert(Cell::of('#'));
    drop_rows(rows, |rows, index| {
        let row = rows[index];
        row.is_rule() && !(widths.contains(&row.width()) && row.cells.iter().all(|cell| symbols.contains(cell)))
    });
}

/// Drops what stands beside a board: the numbers of its columns, its size, or a count.
fn drop_asides(rows: &mut Vec<Row>, goal: Goal) {
    let beside = |index: usize| [index.wrapping_sub(1), index + 1];
    drop_rows(rows, |rows, index| {
        let (row, mut neighbours) = (rows[index], beside(index).into_iter().filter_map(|at| rows.get(at)));
        if row.has_junk() {
            let numbers = row.cells.iter().filter_map(|cell| cell.number()).count();
            return numbers < 3 && !neighbours.any(|other| other.width() == row.width());
        }
        let is_over_square = index == 0 && rows.len() == row.width() + 1;
        neighbours.any(|other| is_header(&row, other, goal, is_over_square))
    });

    let all_digits = rows.iter().all(|row| row.form == Form::Digits);
    let mut widths: Vec<_> = rows.iter().filter(|row| all_digits || row.form != Form::Digits).map(Row::width).collect();
    let middle = widths.len() / 2;
    let usual = if widths.is_empty() { 0 } else { *widths.select_nth_unstable(middle).1 };
    drop_rows(rows, |rows, index| {
        let row = rows[index];
        let is_edge = index == 0 || index + 1 == rows.len();
        // A short string of bits is a row with squares missing, and must be reported as one.
        let is_bits = row.width() > 2 && row.cells.iter().all(|&cell| cell <= Cell::ONE);
        let is_lone = row.form == Form::Digits && !is_bits && (!all_digits || row.width() < 4) || row.width() == 1 && row.is_numbers();
        let is_count = is_lone && row.width() != usual && (usual > 2 || is_edge);
        let is_size = index == 0 && row.width() == 2 && row.is_numbers() && usual > 3;
        is_count || is_size
    });
}

/// Whether these cells count up or down by one, from or to 0, 1 or A.
fn is_sequence(cells: impl Iterator<Item = Cell>) -> bool {
    let value = |cell: Cell| cell.number().or(cell.symbol().filter(char::is_ascii_uppercase).map(|letter| u32::from(letter) - 64));
    let mut values = cells.map(value);
    let Some(Some(first)) = values.next() else { return false };
    let step = if first <= 1 { 1 } else { -1 };
    let mut last = first;
    let counts = values.all(|value| {
        // Labels from 1 may go down to 0 only if there are two.
        let follows = value.is_some() && (value == last.checked_add_signed(step) || (first, last, value) == (1, 1, Some(0)));
        last = value.unwrap_or(0);
        follows
    });
    counts && first.min(last) <= 1
}

/// Whether a row holds the labels of the columns of the row beside it.
fn is_header(row: &Row, beside: &Row, goal: Goal, is_over_square: bool) -> bool {
    let labels = || row.cells.iter().copied().filter(|&cell| cell != Cell::BLANK && !cell.is_one_of("\\/"));
    if !is_sequence(labels()) || labels().next().is_some_and(|first| first.number() > Some(1)) {
        return false;
    }
    let count = labels().count();
    let is_mark = |cell: &&Cell| cell.number().is_none() && **cell != Cell::UNSET && **cell != Cell::BLANK;
    let empties = beside.cells.iter().filter(|&&cell| cell == Cell::ZERO || cell == Cell::BLANK).count();
    let is_labelled = beside.cells.iter().filter(|&&cell| cell != Cell::BLANK).count() > count || row.cells[0] == Cell::BLANK && beside.cells[0] != Cell::BLANK;
    match goal {
        _ if labels().all(|cell| cell.symbol().is_some()) => count > 1 || row.cells.contains(&Cell::of('A')),
        Goal::Tour => count > 2 && (is_labelled || is_over_square),
        Goal::Pieces(_) if beside.cells.iter().any(|cell| is_mark(&cell)) => count > 2 || is_labelled,
        Goal::Pieces(_) => count > 2 && 2 * empties > count,
    }
}

/// Cuts rows into tables at the gaps that are wider than usual. A stray blank line cuts nothing.
fn split<'a, 'b>(rows: &'b [Row<'a>], goal: Goal) -> Vec<&'b [Row<'a>]> {
    let usual = usual_gap(rows.iter().map(|row| row.gap));
    let mut tables: Vec<&[Row]> = Vec::new();
    let (mut start, mut end) = (0, 0);
    // The highest number in the last table.
    let mut highest = 0;
    for part in rows.chunk_by(|_, next| next.gap <= usual) {
        let (height, width) = (end - start, rows[start].width());
        let is_unfinished = match goal {
            Goal::Pieces(_) if width == 2 && part[0].is_numbers() => highest >= height + part.len() - 1,
            Goal::Pieces(_) => height + part.len() <= width,
            Goal::Tour => highest > height * width,
        };
        if height > 0 && part[0].gap != BREAK && part[0].width() == width && is_unfinished {
            tables.pop();
        } else {
            (start, highest) = (end, 0);
        }
        end += part.len();
        if end < rows.len() {
            let numbers = part.iter().flat_map(|row| row.cells).filter_map(|cell| cell.number());
            highest = highest.max(numbers.max().unwrap_or(0) as usize);
        }
        tables.push(&rows[start..end]);
    }
    tables
}

/// Rows that belong together. There is at least one.
pub(super) struct Table<'a>(pub(super) Vec<Row<'a>>);

impl<'a> Table<'a> {
    pub(super) fn at(&self) -> u32 {
        self.0[0].at
    }

    pub(super) fn height(&self) -> usize {
        self.0.len()
    }

    /// The width of the widest row.
    pub(super) fn width(&self) -> usize {
        self.0.iter().map(Row::width).max().unwrap_or(0)
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> {
        self.0.iter().flat_map(|row| row.cells).copied()
    }

    /// Whether it is too little to be taken for a board while the text holds others.
    fn is_slight(&self) -> bool {
        let [row] = &self.0[..] else { return false };
        let is_permutation = || {
            let digits: std::collections::BTreeSet<_> = row.cells.iter().collect();
            digits.len() == row.width() && row.cells.iter().all(|cell| cell.number() <= Some(row.width() as u32))
        };
        let is_ellipsis = row.cells.iter().all(|cell| cell.is_empty());
        row.width() < 3 || is_ellipsis || row.form == Form::Digits && row.width() < 10 && !(row.width() > 3 && is_permutation())
    }

    /// The first or the last cell of each row.
    fn edge(&self, left: bool) -> impl Iterator<Item = Cell> {
        let edge = move |row: &Row| if left { row.cells.first() } else { row.cells.last() }.copied();
        self.0.iter().map(move |row| edge(row).unwrap_or(Cell::JUNK))
    }

    pub(super) fn is_blank_edge(&self, left: bool) -> bool {
        self.0.iter().all(|row| row.width() > 1) && self.edge(left).all(|cell| cell == Cell::BLANK)
    }

    pub(super) fn drop_edge(&mut self, left: bool) {
        for row in &mut self.0 {
            row.cells = if left { &row.cells[1..] } else { &row.cells[..row.width() - 1] };
        }
    }

    /// Takes away the bars and the labels at the sides.
    fn unframe(&mut self, goal: Goal) {
        let is_barred = self.0.iter().all(|row| row.form == Form::Barred);
        let has_slack = |table: &Self| goal == Goal::Tour || table.width() != table.height();
        if is_barred && has_slack(self) && self.is_blank_edge(true) && self.is_blank_edge(false) && self.0.iter().all(|row| row.width() > 2) {
            self.drop_edge(true);
            self.drop_edge(false);
        }
        // Indented by a tab, or set off from the corner of a spreadsheet.
        let labels = (0..4).find(|&col| self.0.iter().any(|row| row.cells.get(col) != Some(&Cell::BLANK)));
        if let Some(col) = labels.filter(|&col| self.has_labels(col, goal)) {
            (0..=col).for_each(|_| self.drop_edge(true));
        }
        let is_wide = self.0.iter().all(|row| row.width() > 2);
        let rest_is_grid = goal == Goal::Tour && self.width() == self.height() + 1 && self.height() > 3
            || self.0.iter().all(|row| row.cells.iter().filter(|&&cell| cell > Cell::ONE && cell.number().is_some()).count() <= 1) && self.width() > self.height() && self.height() > 2;
        if is_wide && rest_is_grid && is_sequence(self.edge(false)) {
            self.drop_edge(false);
        }
        if is_barred && has_slack(self) && self.is_blank_edge(false) {
            self.drop_edge(false);
        }
    }

    /// Whether a column holds the labels of the rows.
    fn has_labels(&self, col: usize, goal: Goal) -> bool {
        let (height, width) = (self.height(), self.width() - col.min(self.width()));
        if self.0.iter().any(|row| row.width() < col + 2 || row.form == Form::Digits) || !is_sequence(self.0.iter().map(|row| row.cells[col])) {
            return false;
        }
        let rest = || self.0.iter().flat_map(|row| &row.cells[col + 1..]).copied();
        let is_numbered_pairs = width == 3 && height > 3 && rest().all(|cell| cell.number().is_some());
        let is_lettered = self.0[0].cells[col].symbol().is_some() && height > 2;
        match goal {
            _ if is_numbered_pairs || is_lettered => true,
            Goal::Tour => height > 2 && rest().any(|cell| cell == Cell::ONE) && rest().filter(|cell| cell.number() == Some(2)).count() <= 1,
            Goal::Pieces(_) if height == 1 => width == 2 && rest().all(|cell| cell.symbol().is_some_and(|_| !cell.is_empty())),
            Goal::Pieces(_) => {
                let empties = rest().filter(|&cell| cell.number().is_none_or(|number| number == 0) && cell != Cell::UNSET).count();
                width > height && 2 * empties >= rest().count()
            }
        }
    }

    /// The error for a word that is no cell, or for a row of another width than the rest.
    pub(super) fn check_rows(&self, cx: &Context) -> Result<()> {
        if let Some(row) = self.0.iter().find(|row| row.has_junk()) {
            return Err(cx.source.unreadable(row.at));
        }
        // Some spreadsheets leave out the empty cells at the end of a row.
        let width = self.width();
        let is_trimmed = |row: &Row| row.width() == width || row.form != Form::Barred && row.cells.last() != Some(&Cell::BLANK);
        let has_filler = self.cells().any(|cell| cell == Cell::ZERO || cell.is_empty() && cell != Cell::BLANK);
        let has_blanks = self.cells().any(|cell| cell == Cell::BLANK);
        if self.0.iter().all(|row| row.width() == width) || has_blanks && !has_filler && self.0.iter().all(is_trimmed) && width <= 4 * self.height() && self.height() <= 1000 {
            return Ok(());
        }
        let mut widths: Vec<_> = self.0.iter().map(Row::width).collect();
        let usual = *widths.select_nth_unstable(self.height() / 2).1;
        let odd = self.0.iter().find(|row| row.width() != usual).unwrap_or(&self.0[0]);
        let (squares, plural) = (odd.width(), if odd.width() == 1 { "" } else { "s" });
        Err(cx.source.error(odd.at, format!("this row has {squares} square{plural}, but the others have {usual}")))
    }

    /// Whether most rows are two numbers, and the user has not said that they are something else.
    fn is_pairs(&self, cx: &Context) -> bool {
        let is_pair = |row: &&Row| row.form != Form::Digits && pair(row).is_some();
        let is_short_list = self.height() == 1 && cx.goal != Goal::Tour && cx.shape().is_none_or(|(rows, _)| rows == 2) && self.cells().all(|cell| cell.number() <= Some(2));
        cx.hints.allows(Notation::Pairs)
            && 2 * self.0.iter().filter(is_pair).count() > self.height()
            && (!is_short_list || cx.hints.asks_for(Notation::Pairs))
    }

    fn offer_pairs(&self, cx: &mut Context) -> ControlFlow<()> {
        let rows = self.0.iter().filter(|row| !row.is_bare());
        let square = |row: &Row| pair(row).ok_or_else(|| cx.source.error(row.at, "this should be two numbers, a row and a column, as on the other lines"));
        let pairs: Result<Vec<_>> = rows.map(square).collect();
        let as_grid: Option<Result<Reading>> = match cx.goal {
            Goal::Tour => moves::could_be_numbers(self).then(|| moves::reading(self, cx)),
            Goal::Pieces(_) => {
                let is_bits = self.height() == 2 && self.cells().all(|cell| cell <= Cell::ONE);
                is_bits.then(|| grid::reading(self, cx))
            }
        };
        match (pairs, as_grid) {
            (Ok(pairs), None) => coordinates::offer(self.at(), pairs, Style::Pairs, cx),
            (pairs, as_grid) => {
                let as_pairs = pairs.and_then(|pairs| coordinates::reading(pairs, Style::Pairs, cx));
                cx.offer(self.at(), as_grid.into_iter().chain([as_pairs]))
            }
        }
    }
}

fn pair(row: &Row) -> Option<Position> {
    let [first, second, rest @ ..] = row.cells else { return None };
    let square = Position::new(first.number()?, second.number()?);
    (rest.len() <= 1 && rest.iter().all(|&cell| cell == Cell::BLANK)).then_some(square)
}
