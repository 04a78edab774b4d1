//! A line without brackets: its label, its row of cells and its closing remark.

use super::Goal;
use super::cells::{self, BARS, Cell, Form, Row};
use super::prose::{Label, names_a_board};
use super::source::Source;
use super::tokens::Tokens;

/// Whether a line is blank, a drawn border, or the names of the columns.
pub(super) fn is_gap(line: &str) -> bool {
    let is_border = |c: char| ('\u{2500}'..='\u{257f}').contains(&c) && !BARS.contains(&c);
    let mut words = line.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let is_next = |file: &&str| words.next().is_some_and(|word| word.eq_ignore_ascii_case(file));
    line.bytes().all(|byte| byte == b' ')
        || line.trim_start().starts_with(is_border) && !line.contains(char::is_alphanumeric)
        || line.trim_start().starts_with("[,1]") // As R prints a matrix.
        // As JavaScript's console.table does.
        || line.split_once("(index)").is_some_and(|(_, rest)| !rest.contains(char::is_alphabetic))
        || line.trim_start().starts_with("```")
        || ["a", "b", "c"].iter().all(is_next)
}

/// The label and the cells of a line, unless it is prose.
pub(super) fn row<'a, 'c>(
    line: &'a str,
    source: &Source,
    goal: Goal,
    cells: &'c mut Vec<Cell>,
) -> Option<(&'a str, Row<'c>)> {
    let (label, body) = split_label(without_remark(line), goal);
    cells.clear();
    let mut parsed = cells::parse(body, cells);
    if (goal, parsed.form) == (Goal::Tour, Form::Digits)
        && let Some(number) = cells::single(body.trim())
    {
        // Move numbers pass 9, so digits are one number and not one for each square.
        (*cells, parsed.form) = (vec![number], Form::Spaced);
    }
    let at = source.offset(parsed.junk.unwrap_or(body.trim_start_matches(' ')));
    let row = Row { cells, at, gap: 0, form: parsed.form };
    let is_prose = !parsed.mostly_cells
        || body.trim() == "[]"
        || is_heading(row, goal)
        || parsed.junk.is_some_and(|junk| is_title(row, junk))
        || !label.is_empty() && is_statistic(label, row);
    (!is_prose).then_some((label, row))
}

/// Whether a row is "8 x 8" or "#2".
fn is_heading(row: Row, goal: Goal) -> bool {
    match row.cells {
        [rows, by, cols] => by.is_one_of("X×") && rows.number().min(cols.number()) > Some(1),
        [hash, number] => hash.is_one_of("#") && number.number().is_some() && goal != Goal::Tour,
        _ => false,
    }
}

/// Whether a row with a word in it is a title, as "=== Solution 1 ===", "Board,,," or "fx 4 2 1 0",
/// and not a row with a slip in it.
fn is_title(row: Row, junk: &str) -> bool {
    let leads =
        row.cells[0] == Cell::JUNK && junk.len() > 1 && junk.chars().all(char::is_alphabetic);
    let is_record =
        row.form != Form::Spaced && row.cells[1..].iter().any(|cell| cell.number().is_some());
    leads && !is_record || row.is_rule() || Tokens::new(junk).next().is_some_and(names_a_board)
}

/// Whether a labelled row is a figure such as "Solutions: 92", and no part of a board.
fn is_statistic(label: &str, row: Row) -> bool {
    let is_count = || {
        row.width() < 4
            || Label::of(label) != Label::Board
            || label.to_lowercase().contains("solutions")
    };
    row.width() < 2
        || row.is_rule()
        || Label::of(label) == Label::Aside
        || row.form == Form::Digits && is_count()
}

/// Where the last two letters in a row begin. A grid has single letters only.
fn last_word(text: &str) -> Option<usize> {
    text.as_bytes().windows(2).rposition(|two| two.iter().all(u8::is_ascii_alphabetic))
}

/// A line without the remark at its end, as in `1 3 0 2  # the first` or `1 3 0 2 (valid)`.
fn without_remark(line: &str) -> &str {
    let Some(word) = last_word(line) else {
        let statement = line.strip_suffix(';');
        return statement
            .filter(|rest| !rest.contains(';') && rest.contains([' ', ',']))
            .unwrap_or(line);
    };
    let starts = [" //", " %", " <-", " ("].iter().filter_map(|mark| line[..word].find(mark));
    let data = starts.chain(line[..word].rfind(" # ")).min().map(|start| &line[..start]);
    let is_list = |data: &&str| data.split([' ', ',']).filter(|word| !word.is_empty()).count() >= 4;
    data.filter(is_list).unwrap_or(line)
}

/// Splits off what leads a row: `Solution 2:`, `q =`, `The solution is`, `3)`, `3.` or R's `[1]`.
fn split_label(line: &str, goal: Goal) -> (&str, &str) {
    let start = line.trim_start();
    let digits = start.bytes().take_while(u8::is_ascii_digit).count();
    if let Some(rest) = start[digits..].strip_prefix(". ").filter(|_| digits > 0) {
        // NumPy's 1. 0. 0. has no label.
        let next = rest.split_whitespace().next().unwrap_or("");
        if !next.ends_with('.') || !next.starts_with(char::is_numeric) {
            return (&start[..digits], rest);
        }
    }
    // Elsewhere a bracket marks one square.
    let is_index = start.starts_with("[1]") && goal != Goal::Tour || line.contains(",]");
    let has_tag = is_index || line.split_once(']').is_some_and(|(tag, _)| last_word(tag).is_some());
    let is_end = |byte: &u8| b":=)".contains(byte) || *byte == b']' && has_tag;
    let end = match line.bytes().rposition(|byte| is_end(&byte)) {
        Some(mark) => mark + 1 + usize::from(line[mark + 1..].starts_with('>')),
        None if last_word(line).is_some() => {
            let verbs = [" is ", " are ", " ->", " - "].into_iter();
            let mut ends = verbs.filter_map(|verb| Some(line.find(verb)? + verb.len()));
            ends.find(|&end| Label::of(&line[..end]) == Label::Board).unwrap_or(0)
        }
        None => 0,
    };
    let (label, body) = line.split_at(end);
    // A colon or an equals sign may also be a shaded square.
    let is_short = label.bytes().filter(is_end).count() == 1
        && start.starts_with(|c: char| c.is_alphanumeric() || "[(#".contains(c));
    if last_word(label).is_some() || is_short { (label, body.trim_start()) } else { ("", line) }
}
