//! Reads grids of colours, as text or as JSON.

mod json;
mod row;
mod text;

use crate::regions::Problem;
use crate::{Error, Result};
use row::Row;
use std::str::FromStr;

/// The longest text: tens of thousands of puzzles.
const MAX_BYTES: usize = 8 << 20;

/// Every grid in a text, in order. There is at least one.
pub(crate) fn read(text: &str) -> Result<Vec<Problem>> {
    if text.len() > MAX_BYTES {
        return Err(Error::too_large(format!(
            "the text is longer than {} MiB: split the grids between several files",
            MAX_BYTES >> 20
        )));
    }
    let text = text.replace('\u{feff}', "").replace("\r\n", "\n").replace('\r', "\n");
    let (mut problems, mut rows) = (Vec::new(), Vec::new());
    let (mut rest, mut line, mut previous) = (text.as_str(), 1, "");
    let mut apart = false;
    while !rest.is_empty() {
        if let Some((found, length)) = json::read(rest, previous, line)? {
            problems.extend(text::grids(&std::mem::take(&mut rows))?);
            problems.extend(found);
            line += rest[..length].matches('\n').count();
            rest = &rest[length..];
            continue;
        }
        (previous, rest) = rest.split_once('\n').unwrap_or((rest, ""));
        // A nested list may hold several rows on one line.
        for part in previous.split_inclusive(']').filter(|part| !row::is_border(part)) {
            let cells = row::cells(part);
            if !cells.is_empty() {
                rows.push(Row { cells, line, apart });
                apart = false;
            } else if !previous.contains(']') {
                apart = true;
            }
        }
        apart |= previous.is_empty();
        line += 1;
    }
    problems.extend(text::grids(&rows)?);
    if problems.is_empty() {
        problems.push(text::last_resort(&rows)?);
    }
    Ok(problems)
}

/// The problem with these labels. Capitals tell colours apart only where that is needed.
fn problem<Label: AsRef<str>>(rows: &[&[Label]]) -> Result<Problem> {
    let plain = |label: &Label| plain(label.as_ref());
    Problem::new(rows.iter().map(|row| row.iter().map(plain))).or_else(|error| {
        let mut spellings = rustc_hash::FxHashMap::default();
        let mut first_spelling = |label: &Label| {
            spellings.entry(plain(label).to_lowercase()).or_insert_with(|| plain(label)).clone()
        };
        let folded = rows.iter().map(|row| row.iter().map(&mut first_spelling).collect::<Vec<_>>());
        Problem::new(folded).map_err(|_| error)
    })
}

/// A variation selector changes how an emoji is drawn, not which one it is.
fn plain(label: &str) -> String {
    label.replace(['\u{fe0e}', '\u{fe0f}'], "")
}

/// Reads a text that holds one grid, in any notation.
impl FromStr for Problem {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let [problem] = <[Self; 1]>::try_from(read(text)?).map_err(|all| {
            Error::invalid(format!("the text holds {} grids: give one at a time", all.len()))
        })?;
        Ok(problem)
    }
}
