//! How far the units of a count have come.

use crate::queens::count::{Ledger, SCHEME};
use crate::request::words::{counted, printable};
use crate::request::{Action, Request};
use serde::Serialize;
use std::fmt;
use std::ops::Range;

/// The ranges that a sentence names. JSON has them all.
const MAX_NAMED: usize = 20;

#[derive(Clone, Serialize)]
pub(in crate::request) struct Tally {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub part: Option<(u32, u32)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    checkpoint: Option<String>,
    scheme: &'static str,
    units: u64,
    finished_units: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    resumed_units: Option<u64>,
    /// The first and the last unit of each gap.
    missing: Vec<(u64, u64)>,
    /// The finished share of the cost.
    progress: f64,
    #[serde(flatten)]
    recheck: Option<Recheck>,
    #[serde(skip)]
    is_merge: bool,
}

#[derive(Clone, Copy, Serialize)]
pub(super) struct Recheck {
    pub rechecked: u64,
    pub seed: u64,
}

impl Tally {
    pub(super) fn new(
        request: &Request,
        ledger: &Ledger,
        units: Range<u64>,
        resumed_units: Option<u64>,
        recheck: Option<Recheck>,
    ) -> Self {
        let progress = ledger.progress(units.clone());
        let total = progress.total.filter(|&total| total > 0);
        Self {
            part: request.part,
            checkpoint: request.checkpoint.as_ref().map(|path| path.display().to_string()),
            scheme: SCHEME,
            units: units.end - units.start,
            finished_units: ledger.values(units.clone()).count() as u64,
            resumed_units,
            missing: ledger.missing(units).iter().map(|gap| (gap.start, gap.end - 1)).collect(),
            progress: total.map_or(1.0, |total| progress.done as f64 / total as f64),
            recheck,
            is_merge: request.action == Action::Merge,
        }
    }

    fn name_missing(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |&(first, last): &(u64, u64)| {
            if first == last { first.to_string() } else { format!("{first}..{last}") }
        };
        let names: Vec<_> = self.missing.iter().take(MAX_NAMED).map(name).collect();
        write!(f, "\nMissing units: {}", names.join(", "))?;
        match self.missing.len() - names.len() {
            0 => f.write_str("."),
            more => write!(f, " and {} (--json names them all).", counted(more, "more range")),
        }
    }
}

/// Lines to follow the count's own sentence.
impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (finished, units) = (self.finished_units, counted(self.units, "unit"));
        match &self.checkpoint {
            Some(file) => write!(f, "\n{} holds {finished} of", printable(file))?,
            None if self.is_merge => write!(f, "\nMerged {finished} of")?,
            None => write!(f, "\nCounted {finished} of")?,
        }
        write!(f, " {}{units}", if self.part.is_some() { "the part's " } else { "" })?;
        if !self.missing.is_empty() {
            write!(f, ", {:.1}% of the work", (100.0 * self.progress).min(99.9))?;
        }
        if let Some(resumed @ 1..) = self.resumed_units {
            write!(f, " ({resumed} from before)")?;
        }
        f.write_str(match (&self.checkpoint, self.missing.is_empty()) {
            _ if self.is_merge => ".",
            (None, _) => ". Nothing was saved for a merge: that takes --checkpoint FILE.",
            (Some(_), true) => ".",
            (Some(_), false) => ". The same command goes on from there.",
        })?;
        if self.is_merge && !self.missing.is_empty() {
            self.name_missing(f)?;
        }
        self.recheck.map_or(Ok(()), |Recheck { rechecked, seed }| {
            write!(f, "\nRechecked {} with seed {seed}: none differs.", counted(rechecked, "unit"))
        })
    }
}
