//! Lists in brackets, as Python, NumPy, JSON, Java, Prolog and MiniZinc print them. However they
//! nest, the innermost lists are the rows, and a list of rows is a board.

use super::cells::{self, BREAK, Cell, Form, Row, Rows};
use super::source::Source;

/// The rows in a passage, and the text before the first of them.
pub(super) struct Listed<'a> {
    pub(super) rows: Rows,
    pub(super) label: &'a str,
    /// Whether a bracket closed round several rows, so that the next row starts a new board.
    pub(super) closed: bool,
}

pub(super) fn read<'a>(passage: &'a str, source: &Source) -> Option<Listed<'a>> {
    let mut reader = Reader { source, rows: Rows::default(), cells: Vec::new(), count: 0, gap: 0 };
    let mut label = None;
    if reader.boxes(passage) {
        return Some(Listed { rows: reader.rows, label: "", closed: false });
    }
    // For each open bracket, how many rows came before it.
    let mut open: Vec<usize> = Vec::new();
    let mut innermost = None;
    for (at, byte) in passage.bytes().enumerate() {
        match byte {
            b'(' | b'[' | b'{' => {
                open.push(reader.count);
                innermost = Some(at);
            }
            b')' | b']' | b'}' => {
                if let Some(start) = innermost.take() {
                    let is_whole = || {
                        passage.trim().trim_matches(['[', ']', '(', ')', '{', '}']).len()
                            == at - start - 1
                    };
                    let has_siblings = open.len() > 1 && open[open.len() - 2] < reader.count;
                    let least = match byte {
                        _ if has_siblings || label.is_none() && at < 16 && is_whole() => 1,
                        b')' => 3,
                        _ => 2,
                    };
                    reader.list(&passage[start + 1..at], least, open.len() == 1);
                    label = label.or((reader.count > 0).then(|| &passage[..start]));
                }
                if open.pop().is_some_and(|before| reader.count > before + 1) {
                    reader.gap = BREAK;
                }
            }
            _ => {}
        }
    }
    Some(Listed { label: label?, closed: reader.gap == BREAK, rows: reader.rows })
}

struct Reader<'a, 's> {
    source: &'a Source<'s>,
    rows: Rows,
    /// The row being read.
    cells: Vec<Cell>,
    count: usize,
    gap: u8,
}

impl Reader<'_, '_> {
    fn push(&mut self, at: &str, form: Form) {
        let (at, gap) = (self.source.offset(at), std::mem::take(&mut self.gap));
        self.rows.push(Row { cells: &self.cells, at, gap, form });
        self.count += 1;
    }

    /// Reads a row whose every square has its own brackets, as `[ ][Q][ ]`, perhaps with a label.
    fn boxes(&mut self, line: &str) -> bool {
        let Some((label, rest)) = line.split_once('[') else { return false };
        let Some(inner) = rest.trim_end().strip_suffix(']') else { return false };
        let cell = |(at, field): (usize, &str)| {
            let field = if at == 0 { field } else { field.trim_start().strip_prefix('[')? };
            cells::single(field.trim()).filter(|cell| !cell.is_one_of("[]"))
        };
        let label = Some(label.trim()).filter(|label| !label.is_empty());
        let label = label.map(|label| label.parse().ok().and_then(Cell::counting));
        let row: Option<Vec<_>> =
            label.into_iter().chain(inner.split(']').enumerate().map(cell)).collect();
        self.cells = row.filter(|_| inner.contains(']')).unwrap_or_default();
        if !self.cells.is_empty() {
            self.push(line, Form::Spaced);
        }
        self.count > 0
    }

    /// Reads what stands in one innermost pair of brackets, if that is at least `least` cells.
    fn list(&mut self, inner: &str, least: usize, is_outermost: bool) {
        if let Some(quote) = inner.trim_start().chars().next().filter(|c| matches!(c, '"' | '\'')) {
            let strings: Vec<_> = inner.split(quote).skip(1).step_by(2).collect();
            if strings.iter().any(|string| {
                cells::single(string.trim()).is_none() || is_row(string, strings.len())
            }) {
                if self.strings(&strings) {
                    return;
                }
            } else if !inner.contains(',') {
                self.cells =
                    strings.iter().filter_map(|string| cells::single(string.trim())).collect();
                return self.push(inner, Form::Delimited);
            }
        }
        // MiniZinc ends a row with a bar, and Matlab with a semicolon or a new line. A semicolon
        // between single items is OCaml's comma.
        let lines = || inner.lines().filter(|line| !line.trim().is_empty());
        let words =
            |text: &str| text.split([' ', ',', '\n']).filter(|word| !word.is_empty()).count();
        let is_square = || lines().all(|line| words(line) == lines().count().max(2));
        let end = match inner.split_once(';') {
            _ if inner.starts_with('|') && inner.contains(',') => '|',
            Some((first, _)) if words(first) > 1 => ';',
            _ if is_outermost
                && !inner.contains(',')
                && lines().nth(100).is_none()
                && is_square() =>
            {
                '\n'
            }
            _ => '\0',
        };
        for row in inner.split(end).map(str::trim).filter(|row| !row.is_empty()) {
            // In `[Q, , , ]` the last square is empty, but in `[1, 2,]` the comma is spare.
            let spare =
                row.strip_suffix(',').filter(|_| !inner.ends_with(' ') || inner.contains('\n'));
            self.row(spare.unwrap_or(row), least);
        }
    }

    fn row(&mut self, text: &str, least: usize) {
        self.cells.clear();
        let parsed = cells::parse(text, &mut self.cells);
        let is_remark = parsed.form == Form::Digits && least > 1 || self.cells.len() < least;
        let is_sibling = least == 1 && self.count > 0 && self.cells.len() > 1;
        if !is_remark && (parsed.mostly_cells || is_sibling) {
            self.push(parsed.junk.unwrap_or(text), parsed.form);
        }
    }

    /// Reads a list of strings, if they are rows.
    fn strings(&mut self, strings: &[&str]) -> bool {
        let is_board = strings.first().is_some_and(|first| {
            self.cells.clear();
            cells::parse(first, &mut self.cells).junk.is_none()
        });
        for string in strings.iter().filter(|_| is_board) {
            self.cells.clear();
            if is_row(string, strings.len()) && !string.contains([',', '|']) {
                self.cells.extend(string.chars().map(Cell::of));
                self.push(string, Form::Spaced);
            } else {
                let parsed = cells::parse(string, &mut self.cells);
                self.push(parsed.junk.unwrap_or(string), parsed.form);
            }
        }
        is_board
    }
}

/// Whether a string is one of `rows` rows with a character for each square, spaces included.
fn is_row(string: &str, rows: usize) -> bool {
    let is_square = |c: char| !c.is_ascii_digit() || c <= '1';
    rows > 3
        && string.chars().count() == rows
        && string.chars().all(is_square)
        && !string.eq_ignore_ascii_case("true")
        && !string.eq_ignore_ascii_case("false")
}
