//! The first stage: what a single line holds, whatever stands above and below it.

mod cell;
mod program;
pub(super) mod rows;
pub(super) mod squares;
mod stated;
pub(super) mod table;
pub(super) mod words;

pub(super) use cell::{CLOSERS, Cell, OPENERS, PIECES, Value, span_of};
pub(super) use program::is_source;
pub(super) use squares::{Axis, Entry, Gap, Style};
pub(super) use stated::{Object, Stated};
pub(super) use table::Row;

use super::{Page, Span};

const BRACKETS: [char; 6] = ['(', '[', '{', ')', ']', '}'];

/// The line that begins a span. A list that is wrapped inside its brackets is one line.
/// Also gives the bracket of a list that is never closed.
pub(super) fn first(page: &Page, within: Span) -> (Span, Option<Span>) {
    let text = &page[within];
    let end_after = |at: usize| text[at..].find('\n').map_or(text.len(), |end| at + end);
    let (mut start, mut end) = (0, end_after(0));
    while let Some(open) = text[start..end].bytes().rposition(|it| BRACKETS.contains(&it.into())) {
        let open = start + open;
        if !text[open..].starts_with(OPENERS) {
            break;
        }
        let close = text[end..].find(BRACKETS).map(|close| end + close);
        let Some(close) = close.filter(|&close| text[close..].starts_with(CLOSERS)) else {
            // After a comma, the list may go on with one inside it.
            let goes_on = close.is_some() && text[..end].trim_end().ends_with(',');
            let is_list =
                !text[open..].starts_with('(') && text[open + 1..end].contains(',') && !goes_on;
            return (within.part(0..end), is_list.then(|| within.part(open..end)));
        };
        // Otherwise the lines may be the rows of a grid that has one pair of brackets round it.
        let is_nested = text[..open].trim_end().ends_with(['[', ']']);
        let mut parts = text[open + 1..close].split('\n').map(str::trim).rev();
        let ends_alone = parts.next() == Some("");
        let goes_on = |part: &str| part.is_empty() || part.ends_with(',');
        let is_list = is_nested || parts.skip(ends_alone.into()).all(goes_on);
        if !is_list || text[open..close].contains("\n\n") {
            break;
        }
        (start, end) = (close, end_after(close));
    }
    (within.part(0..end), None)
}

/// Whether a line only draws a border, or fences a block of code.
pub(super) fn is_rule(line: &str) -> bool {
    let is_drawn = |c: char| matches!(c, '-' | '=' | '+' | '|' | ':' | '~' | ' ' | '─'..='╿');
    let strokes = ["─", "━", "═", "+-", "|--", "|:-", "| --", "| :-", "==", "~~"];
    line.chars().all(is_drawn) && strokes.iter().any(|it| line.contains(it))
        || line.starts_with("```")
}
