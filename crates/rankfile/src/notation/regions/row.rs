//! Splits one line into the labels of its squares.

use crate::regions::Problem;
use std::borrow::Cow;
use unicode_segmentation::UnicodeSegmentation;

/// Enough cells to tell that a row is too long, even after a row number is taken off.
const MOST_CELLS: usize = Problem::MAX_SIZE as usize + 2;
/// The most characters and words in a label. Anything longer is prose.
const LONGEST_LABEL: (usize, usize) = (32, 3);

/// A line that may be a row of a grid.
pub(super) struct Row<'a> {
    pub(super) cells: Vec<Cow<'a, str>>,
    pub(super) line: usize,
    /// Whether a blank line or prose lies between it and the row before.
    pub(super) apart: bool,
}

/// Whether a line only draws a table's border or fences a block of code.
pub(super) fn is_border(line: &str) -> bool {
    let drawn = |c: char| matches!(c, '-' | '=' | '+' | '|' | ':' | ' ' | '─'..='╿');
    line.contains(['-', '=', '─', '━', '═']) && line.chars().all(drawn) || line.starts_with("```")
}

/// The labels on a line: none if it is blank or prose.
pub(super) fn cells(line: &str) -> Vec<Cow<'_, str>> {
    let wrapping =
        |c: char| c.is_whitespace() || matches!(c, '[' | ']' | ',' | ';' | '|' | '│' | '\u{200b}');
    // Whatever names a list, such as `grid = np.array(`, is no part of it.
    let line = line.rsplit_once('[').map_or(line, |(_, list)| list).trim_matches(wrapping);
    let mut cells = match ['\t', '|', '│', ';', ','].into_iter().find(|&c| line.contains(c)) {
        Some(separator) => fields(line, separator),
        None if line.starts_with('"') => fields(line, ' '),
        None => line.split_whitespace().take(MOST_CELLS).map(|word| bare(word).into()).collect(),
    };
    if let [word] = &cells[..] {
        cells = match word {
            Cow::Borrowed(word) => characters(word).map(Cow::from).collect(),
            Cow::Owned(word) => characters(word).map(|c| c.to_owned().into()).collect(),
        };
    }
    if cells.iter().all(|cell| is_label(cell)) { cells } else { Vec::new() }
}

/// The characters of a word as a reader sees them: an emoji is one, however it is encoded.
pub(super) fn characters(word: &str) -> impl Iterator<Item = &str> {
    word.graphemes(true).filter(|c| !c.trim().is_empty()).take(MOST_CELLS)
}

/// The fields of a line, without the empty ones with which a spreadsheet pads it.
fn fields(line: &str, separator: char) -> Vec<Cow<'_, str>> {
    let mut fields: Vec<Cow<str>> = match u8::try_from(separator) {
        // A CSV reader is slow to set up, so it gets only the lines with a separator in quotes.
        Ok(delimiter) if line.split(separator).any(|part| part.matches('"').count() % 2 == 1) => {
            let mut format = csv::ReaderBuilder::new();
            let mut reader =
                format.has_headers(false).delimiter(delimiter).from_reader(line.as_bytes());
            let record = reader.records().next().and_then(Result::ok).unwrap_or_default();
            let filled = record.iter().map(bare).skip_while(|field| field.is_empty());
            filled.take(MOST_CELLS).map(|field| field.to_owned().into()).collect()
        }
        _ => line.split(separator).take(MOST_CELLS).map(|field| bare(field).into()).collect(),
    };
    while fields.pop_if(|field| field.is_empty()).is_some() {}
    fields
}

fn bare(field: &str) -> &str {
    field.trim_matches(|c: char| c.is_whitespace() || "\"'“”‘’\u{200b}".contains(c))
}

fn is_label(cell: &str) -> bool {
    let (length, words) = (cell.chars().count(), cell.split_whitespace().count());
    let ends_a_phrase = cell.ends_with(['.', ':']) && cell.contains(char::is_alphabetic);
    length <= LONGEST_LABEL.0 && words <= LONGEST_LABEL.1 && !ends_a_phrase
}
