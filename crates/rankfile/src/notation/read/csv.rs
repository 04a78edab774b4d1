//! Tables whose header names a row and a column, as `row,col` or `run,move,row,col`.

use super::cells::{self, BARS};
use super::squares::{COLUMN_NAMES, ROW_NAMES, Style};
use super::tokens::is_among;
use crate::Position;
use crate::position::file_and_rank;

const BOARD_NAMES: &[&str] = &["solution", "run", "board", "tour", "sol", "solution_id", "method"];
const MOVE_NAMES: &[&str] = &["move", "step", "order", "move_number", "number"];
/// No header has more fields than this.
const MAX_FIELDS: usize = 64;

/// Which field is which.
pub(super) struct Header {
    /// A space stands for any run of spaces.
    delimiter: char,
    fields: usize,
    row: usize,
    col: usize,
    board: Option<usize>,
    order: Option<usize>,
    title: Option<usize>,
    pub(super) style: Style,
}

/// What a line under a header is.
pub(super) enum Record<'a> {
    /// A square with the number of its move, or else the field that cannot be read. A board's
    /// first record may hold its title.
    Data { board: &'a str, title: &'a str, square: Result<(Position, Option<u32>), &'a str> },
    /// A line with no data, such as a rule.
    Empty,
    /// No part of the table.
    Other,
}

impl Header {
    pub(super) fn parse(line: &str) -> Option<Self> {
        let mut delimiters = [';', ',', '\t'].into_iter().chain(BARS);
        let delimiter = delimiters.find(|&delimiter| line.contains(delimiter)).unwrap_or(' ');
        let names: Vec<_> = fields(line, delimiter).take(MAX_FIELDS).collect();
        let find = |known: &[&str]| {
            names.iter().position(|name| is_among(name.trim_start_matches(['#', ' ']), known))
        };
        // Single letters are also the squares of a grid, so they need a header of few fields.
        let is_prose = delimiter == ' ' && names.len() > 4;
        let is_grid = names.len() > 3 && names.iter().all(|name| name.chars().nth(1).is_none());
        if is_prose || is_grid || names.iter().any(|name| name.parse::<u32>().is_ok()) {
            return None;
        }
        let (row, col, style) = match (find(&["rank"]), find(&["file"])) {
            (Some(rank), Some(file)) => (rank, file, Style::Chess),
            _ if names.starts_with(&["run", "move", "row", "col"]) => (2, 3, Style::OwnMoves),
            _ => (find(ROW_NAMES)?, find(COLUMN_NAMES)?, Style::Named),
        };
        let (board, order, title) = (find(BOARD_NAMES), find(MOVE_NAMES), find(&["title"]));
        Some(Self { delimiter, fields: names.len(), row, col, board, order, title, style })
    }

    pub(super) fn record<'a>(&self, line: &'a str) -> Record<'a> {
        if !line.contains(char::is_alphanumeric) {
            return Record::Empty;
        }
        let mut values = [""; MAX_FIELDS + 1];
        let count = values
            .iter_mut()
            .zip(fields(line, self.delimiter))
            .map(|(slot, value)| *slot = value)
            .count();
        // pandas prints an index that has no name.
        let values = &values[usize::from(self.delimiter == ' ' && count == self.fields + 1)..count];
        let number = |at: usize| cells::single(values.get(at)?)?.number();
        let square = match self.style {
            Style::Chess => {
                let file = values.get(self.col).and_then(|file| file_and_rank(&format!("{file}1")));
                let col = file.map(|(col, _)| col).or_else(|| number(self.col)?.checked_sub(1));
                (number(self.row).and_then(|rank| rank.checked_sub(1)), col)
            }
            _ => (number(self.row), number(self.col)),
        };
        let field = |at: usize| values.get(at).copied().unwrap_or(line);
        let is_aligned = values.len() == self.fields || self.delimiter != ' ';
        let is_total = || values.iter().any(|value| is_among(value, &["total", "sum", "count"]));
        let square = match square {
            _ if !is_aligned => return Record::Other,
            (Some(row), Some(col)) => Ok((Position::new(row, col), self.order.and_then(number))),
            _ if square == (None, None) || is_total() => return Record::Other,
            (None, _) => Err(field(self.row)),
            (_, None) => Err(field(self.col)),
        };
        let title = self.title.and_then(|at| values.get(at)).copied().unwrap_or_default();
        Record::Data { board: self.board.map_or("", field), title, square }
    }
}

/// The fields of a line, without their quotes. A delimiter inside quotes splits nothing.
fn fields(line: &str, delimiter: char) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    let splits = move |c| {
        is_quoted ^= c == '"';
        c == delimiter && !is_quoted
    };
    let fields = line.split(splits).map(|field| field.trim().trim_matches(['"', '\'']).trim());
    fields.filter(move |field| delimiter != ' ' || !field.is_empty())
}
