//! Marks a program that prints the number of solutions.

use crate::grade::Mark;
use crate::grade::Outcome::{Passed, Unreadable, Wrong};
use crate::shown;
use rankfile::internal::{counted, is_unit_of_time, listed};
use rankfile::{Budget, Result, queens};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Mutex, PoisonError};

/// Of several numbers, these pick the count, the first that picks one. They never make it wrong.
const CLUES: [&str; 3] = ["solutions", "total", "count"];

pub(super) fn mark(size: u32, text: &str) -> Result<Mark> {
    let (expected, text) = (solutions(size)?, text.to_lowercase());
    let all = BTreeSet::from_iter(numbers(&text));
    // The size is echoed in prompts and sentences, and is a count only where it stands alone.
    let is_alone = text.trim() == size.to_string();
    let is_count = |number: &u64| *number != u64::from(size) || *number == expected || is_alone;
    let only = |numbers: BTreeSet<u64>| match Vec::from_iter(numbers.into_iter().filter(is_count))[..]
    {
        [number] => Some(number),
        _ => None,
    };
    let clauses = || text.split(['\n', ';', '(', ')']).flat_map(|line| line.split(", "));
    let found = || clauses().filter(|it| !it.contains("expect"));
    let near =
        |clue: &&str| only(found().filter(|it| it.contains(clue)).flat_map(numbers).collect());
    let truth = format!("{size}×{size} has {}", counted(expected, "solution"));
    Ok(match only(all.clone()).or_else(|| CLUES.iter().find_map(near)) {
        Some(count) if count == expected => Passed.saying(format!("{truth}, as it says.")),
        Some(count) if !all.contains(&expected) => {
            let mut mark = Wrong.saying(format!("It counts {count}, but {truth}."));
            pattern(size, count, expected)?.inspect(|pattern| mark.remark(pattern));
            mark.with("It printed:").with(&shown::tail(&text))
        }
        None if expected == 0 && !all.iter().any(is_count) => {
            Passed.saying(format!("It gives no count, and {truth}."))
        }
        _ if text.trim().is_empty() => Wrong.saying(format!("It prints nothing, but {truth}.")),
        _ if !all.iter().any(is_count) => {
            Unreadable.saying(format!("It prints no count, and {truth}."))
        }
        _ => {
            let numbers = listed(all.into_iter().filter(is_count), 4, 3, "or");
            Unreadable.saying(format!("Its count could be {numbers}, and {truth}."))
        }
    })
}

/// Each is counted once for a whole class.
fn solutions(size: u32) -> Result<u64> {
    static COUNTED: Mutex<BTreeMap<u32, u64>> = Mutex::new(BTreeMap::new());
    let mut counted = COUNTED.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(&count) = counted.get(&size) {
        return Ok(count);
    }
    let count = exact(queens::Problem::new(size)?.count(&Budget::unlimited())?);
    Ok(*counted.entry(size).or_insert(count))
}

/// No count within the exercise's sizes is cut off, or passes 64 bits.
fn exact(count: rankfile::Count) -> u64 {
    count.exact().and_then(|count| count.try_into().ok()).unwrap_or(u64::MAX)
}

fn pattern(size: u32, count: u64, expected: u64) -> Result<Option<&'static str>> {
    let unique = || queens::count::Counter::new(size)?.unique(&Budget::unlimited().threads(1));
    Ok(Some(match count {
        _ if count == (1..=u64::from(size)).product::<u64>() => {
            "That is the count for rooks: the diagonals are not tested."
        }
        _ if size < 6 => return Ok(None),
        _ if count == 2 * expected => "That is twice as many.",
        _ if 2 * count == expected => "That is half of them.",
        _ if (7..=12).contains(&size) && count == exact(unique()?) => {
            "That is the count with rotations and reflections taken as one."
        }
        _ => return Ok(None),
    }))
}

/// The whole numbers of a text, but for sizes such as `8x8`, fractions, clocks and times.
fn numbers(text: &str) -> impl Iterator<Item = u64> {
    text.lines().flat_map(|line| {
        let words = Vec::from_iter(
            // Chinese and Japanese have no spaces between words.
            line.split(|c: char| c.is_whitespace() || c >= '⺀' || "=()[]{}\"'".contains(c))
                .filter(|it| !it.is_empty()),
        );
        let is_time = |at: usize| {
            let next = words.get(at + 1).map(|it| it.trim_end_matches(['.', ',']));
            next.is_some_and(is_unit_of_time)
        };
        Vec::from_iter(
            (0..words.len()).filter(|&at| !is_time(at)).filter_map(|at| number(words[at])),
        )
    })
}

/// Reads `92`, `92.`, `total:92` and `14,200`.
fn number(word: &str) -> Option<u64> {
    let is_wrapping = |c: char| !c.is_ascii_alphanumeric();
    let after_label = word.trim_start_matches(|c: char| c.is_alphabetic()).strip_prefix(':');
    let digits = after_label.unwrap_or(word).trim_matches(is_wrapping);
    let mut groups = digits.split([',', '_']);
    let is_grouped = groups.next().is_some() && groups.all(|group| group.len() == 3);
    digits.replace([',', '_'], "").parse().ok().filter(|_| is_grouped && !word.ends_with('%'))
}
