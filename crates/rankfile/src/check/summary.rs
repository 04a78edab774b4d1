//! What many boards come to: counts, duplicates, and whether they are every solution.

use super::answer::Answer;
use crate::error::option;
use crate::{Count, Error, Limit, Position, Result, Solutions, Verdict};
use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;
use std::collections::hash_map::Entry;
use std::hash::{BuildHasher, Hash, Hasher, RandomState};

const MAX_DUPLICATES: usize = 100;
const MAX_MISSING: usize = 5;
/// Up to this many squares, the solutions are counted even when one is known to be missing.
const QUICK_PLACEMENT_COUNT: u64 = 15 * 15;
const QUICK_TOUR_COUNT: u64 = 30;

/// The file of a board, its number there, and the line where it begins. Both count from 1.
#[derive(Clone, Serialize)]
pub(crate) struct BoardOrigin {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) file: Option<String>,
    pub(crate) board: u64,
    pub(crate) line: usize,
}

/// A board that was seen before, in whatever notation, and the first board like it.
#[derive(Clone, Serialize)]
pub(crate) struct Duplicate {
    pub(crate) copy: BoardOrigin,
    pub(crate) original: BoardOrigin,
}

/// Whether the valid boards are every solution of their problem.
#[derive(Clone, Default, Serialize)]
pub(crate) struct Coverage {
    /// The answer, or none if the budget reached its `limit` first.
    pub(crate) complete: Option<bool>,
    /// How many solutions there are, in decimal, if they were counted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) solutions: Option<String>,
    /// The first few solutions that are not among the boards.
    pub(crate) missing: Vec<Vec<Position>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) limit: Option<Limit>,
}

#[derive(Clone, Default, Serialize)]
pub(crate) struct Totals {
    /// The boards that were judged, duplicates included.
    pub(crate) boards: u64,
    pub(crate) valid: u64,
    pub(crate) partial: u64,
    pub(crate) invalid: u64,
    /// The boards and files that could not be read.
    pub(crate) errors: u64,
    pub(crate) distinct_valid: u64,
    /// How many boards repeat an earlier one. `duplicates` has the first hundred.
    pub(crate) total_duplicates: u64,
    pub(crate) duplicates: Vec<Duplicate>,
}

/// Sums up answers as they come. It keeps a keyed 128-bit hash of each board, not the board.
#[derive(Default)]
pub(crate) struct Summary {
    pub(crate) totals: Totals,
    /// The first valid board, or failing that the first board. It stands for the problem.
    pub(crate) sample: Option<Answer>,
    /// The files that hold anything but valid boards.
    pub(crate) failed: Vec<String>,
    /// The keys of the two halves of a hash.
    keys: [RandomState; 2],
    /// For each distinct board, the index of its file, its number there and its line.
    seen: FxHashMap<u128, (usize, u64, usize)>,
    /// The hashes of the problems that the valid boards solve.
    problems: FxHashSet<u128>,
    files: Vec<Option<String>>,
    boards_in_file: u64,
}

impl Summary {
    /// Counts a board of `file`, or with none an error in it.
    pub(crate) fn add(&mut self, file: Option<&str>, answer: Option<&Answer>) {
        if self.files.last().map(Option::as_deref) != Some(file) {
            self.files.push(file.map(str::to_owned));
            self.boards_in_file = 0;
        }
        self.boards_in_file += 1;
        if !answer.is_some_and(Answer::is_valid) && self.failed.last().map(String::as_str) != file {
            self.failed.extend(file.map(str::to_owned));
        }
        let Some(answer) = answer else {
            self.totals.errors += 1;
            return;
        };
        if self.sample.is_none() || answer.is_valid() && self.totals.valid == 0 {
            self.sample = Some(answer.clone());
        }
        self.totals.boards += 1;
        match answer.check.verdict {
            Verdict::Valid => self.totals.valid += 1,
            Verdict::Partial => self.totals.partial += 1,
            Verdict::Invalid => self.totals.invalid += 1,
        }
        let [problem, board] = self.fingerprints(answer, &answer.positions);
        if answer.is_valid() {
            self.problems.insert(problem);
        }
        let here = (self.files.len() - 1, self.boards_in_file, answer.line);
        match self.seen.entry(board) {
            Entry::Vacant(entry) => {
                entry.insert(here);
                self.totals.distinct_valid += u64::from(answer.is_valid());
            }
            Entry::Occupied(first) => {
                self.totals.total_duplicates += 1;
                if self.totals.duplicates.len() < MAX_DUPLICATES {
                    let [copy, original] = [here, *first.get()].map(|(file, board, line)| {
                        BoardOrigin { file: self.files[file].clone(), board, line }
                    });
                    self.totals.duplicates.push(Duplicate { copy, original });
                }
            }
        }
    }

    /// The hash of an answer's problem, and that of the problem with these positions.
    fn fingerprints(&self, on: &Answer, positions: &[Position]) -> [u128; 2] {
        let [high, low] = self.keys.each_ref().map(|key| {
            let mut hasher = key.build_hasher();
            (&on.problem, &on.numbers).hash(&mut hasher);
            let problem = hasher.finish();
            for square in positions {
                hasher.write_u64(u64::from(square.row) << 32 | u64::from(square.col));
            }
            [problem, hasher.finish()]
        });
        [0, 1].map(|at| u128::from(high[at]) << 64 | u128::from(low[at]))
    }

    /// Holds the boards against the solutions of the sample's problem, which the two functions
    /// list and count. Each is called only if it is needed.
    pub(crate) fn coverage(
        &self,
        sample: &Answer,
        list: impl FnOnce() -> Result<Option<Solutions>>,
        count: impl FnOnce() -> Result<Count>,
    ) -> Result<Coverage> {
        if self.problems.len() > 1 {
            return Err(Error::invalid(format!(
                "{} needs solutions of one problem, and these differ in size, in rules, in colours or in \
                 blocked squares: check one size at a time",
                option("all")
            )));
        }
        let is_missing = |positions: &Vec<Position>| {
            !self.seen.contains_key(&self.fingerprints(sample, positions)[1])
        };
        let is_walk = sample.problem.is_walk();
        let quick = if is_walk { QUICK_TOUR_COUNT } else { QUICK_PLACEMENT_COUNT };
        let is_quick = sample.problem.size.squares() <= quick;
        let mut coverage = Coverage::default();
        if !is_quick || is_walk {
            coverage.missing.extend(sample.counterpart().filter(is_missing));
        }
        if coverage.missing.is_empty() {
            let solutions = list()?.into_iter().flatten();
            let missing = solutions.map(|solution| solution.into_positions()).filter(is_missing);
            coverage.missing.extend(missing.take(MAX_MISSING));
        }
        coverage.complete = (!coverage.missing.is_empty()).then_some(false);
        if is_quick || coverage.complete.is_none() {
            match count()? {
                Count::Exact(count) => {
                    coverage.complete = Some(count == self.totals.distinct_valid.into());
                    coverage.solutions = Some(count.to_string());
                }
                Count::Partial(_, limit) => {
                    coverage.limit = coverage.complete.is_none().then_some(limit);
                }
            }
        }
        Ok(coverage)
    }
}
