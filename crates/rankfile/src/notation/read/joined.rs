//! Numbers that are joined two by two, as `0,4 1,7`, `[1/5, 2/8]` or `{0: 4, 1: 7}`.

use super::squares::{Listed, Style};
use crate::Position;

/// What may stand between the two numbers of a pair.
const JOINTS: &[&str] = &[",", "", "/", "-", ":", "=", "->", "=>", "→"];
/// What may stand between two pairs.
const SEPARATORS: &[&str] = &[",", "", ";", "->", "=>", "→"];

/// A number and what follows it.
struct Item<'a> {
    number: u32,
    digits: usize,
    /// The text up to the next number, without spaces and quotes.
    after: &'a str,
}

fn take_item<'a>(rest: &mut &'a str) -> Option<Item<'a>> {
    let (digits, tail) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
    let number = digits.parse().ok()?;
    let between;
    (between, *rest) = tail.split_at(tail.find(|c: char| c.is_ascii_digit()).unwrap_or(tail.len()));
    let after = between.trim_matches([' ', '\t', '\n', '"', '\'']);
    let is_minus_sign = after.ends_with('-') && between != "-";
    (!is_minus_sign).then_some(Item { number, digits: digits.len(), after })
}

pub(super) fn read(passage: &str) -> Option<Listed<'_>> {
    let after_title = || {
        let colon = passage.find(':')?;
        passage[..colon].contains(char::is_alphabetic).then_some(colon + 1)
    };
    let (label, list) =
        passage.split_at(passage.find(['[', '{']).or_else(after_title).unwrap_or(0));
    let mut rest = list.trim_start_matches([' ', '\t', '\n', '[', '{', '"', '\'']);
    let is_titled = !label.trim().is_empty();
    let mut found = Listed { style: Some(Style::Pairs), label, is_titled, ..Listed::default() };
    let mut first_joint = None;
    loop {
        let (row, col) = (take_item(&mut rest)?, take_item(&mut rest)?);
        let joint = *first_joint.get_or_insert(row.after);
        if row.after != joint || !JOINTS.contains(&joint) {
            return None;
        }
        found.squares.push(Position::new(row.number, col.number));
        let count = found.squares.len();
        // A comma or a space also stands between the two cells of a row.
        let could_be_row = joint.is_empty() || joint == ",";
        let ends_list = col.after.starts_with([']', '}']);
        if ends_list && count > found.ends.last().map_or(1, |end| end + 1) {
            found.ends.push(count);
        } else if ends_list && could_be_row {
            return None;
        }
        if rest.is_empty() {
            // One pair alone may be a time of day, or a label and a string of digits.
            let is_other = count == 1 && (could_be_row || col.digits > 3 || is_titled);
            let ends_cleanly = col.after.chars().all(|c| "]},;. \n".contains(c));
            return (ends_cleanly && !is_other).then_some(found);
        }
        let ends_matlab_row = col.after == ";" && list.starts_with('[');
        if !ends_list && (!SEPARATORS.contains(&col.after) || col.after == joint || ends_matlab_row)
        {
            return None;
        }
    }
}
