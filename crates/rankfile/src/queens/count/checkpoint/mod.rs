//! Counts that can be saved, resumed and split. docs/checkpoints.md gives the file's format.

mod journal;
mod ledger;
mod text;

pub(crate) use ledger::Ledger;
pub(crate) use text::is_checkpoint;

use super::{CHUNK, Counter, SCHEME};
use crate::{Budget, Error, Limit, Progress, Result};
use journal::Journal;
use std::fmt;
use std::io::BufReader;
use std::ops::Range;
use std::path::Path;

/// A count comes in about this many chunks, so that workers can share it evenly. Each chunk builds
/// its lists anew, so more of them would cost time.
const CHUNKS: u64 = 32;
/// A long count comes in more, so that a lost chunk is under a minute's work.
const CHUNK_COST: u64 = 50_000_000;
/// The fewest units that are worth the set-up of a call.
const CHUNK_UNITS: u64 = CHUNK.div_ceil(4);

/// A file of the finished units of a count, held against other writers until it is dropped.
///
/// It is the file of `rankfile queens count --checkpoint`. A driver hands out its
/// [`missing`](Self::missing) chunks, and records what the workers send back:
///
/// ```
/// use rankfile::Budget;
/// use rankfile::queens::count::{Checkpoint, Counter};
///
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("q12.ckpt");
/// let budget = Budget::unlimited();
/// let mut checkpoint = Checkpoint::open(path, 12)?;
/// for chunk in checkpoint.missing() {
///     // This line can run on any machine.
///     let values = Counter::new(12)?.count_chunk(checkpoint.scheme(), chunk, &budget)?;
///     checkpoint.record(&values.expect("the budget has no limit"))?;
/// }
/// checkpoint.sync()?;
/// assert_eq!(checkpoint.total(&budget)?, Some(14200));
/// # Ok::<(), rankfile::Error>(())
/// ```
pub struct Checkpoint {
    ledger: Ledger,
    journal: Journal,
    name: String,
}

impl Checkpoint {
    /// Opens the checkpoint of the empty board of this size, or creates it.
    ///
    /// A file that is damaged, in use, another problem's or no checkpoint is an error, and is left
    /// as it was.
    pub fn open(path: impl AsRef<Path>, size: u32) -> Result<Self> {
        let (path, mut ledger) = (path.as_ref(), Ledger::new(size)?);
        let name = path.display().to_string();
        let opened = Journal::open(path, &ledger.header().line()).and_then(|mut journal| {
            let end = ledger.read(&name, BufReader::new(journal.file()))?;
            journal.resume_at(end);
            Ok(journal)
        });
        Ok(Self { journal: opened.map_err(|error| about(&name, &error))?, ledger, name })
    }

    /// The name of the way in which the count is cut into units.
    pub fn scheme(&self) -> &'static str {
        SCHEME
    }

    /// The units that are not yet recorded, in chunks that are each worth a task, costliest first.
    pub fn missing(&self) -> Vec<Range<u64>> {
        let (counter, all) = (self.ledger.counter(), self.ledger.units());
        let enough = CHUNK_COST.min(counter.cost(all.clone()) / CHUNKS);
        let mut chunks = Vec::new();
        for gap in self.ledger.missing(all) {
            let (mut start, mut cost) = (gap.start, 0);
            for end in gap.start + 1..=gap.end {
                cost += counter.cost(end - 1..end);
                if end == gap.end || cost >= enough && end - start >= CHUNK_UNITS {
                    chunks.push((cost, start..end));
                    (start, cost) = (end, 0);
                }
            }
        }
        chunks.sort_by_key(|&(cost, _)| std::cmp::Reverse(cost));
        chunks.into_iter().map(|(_, chunk)| chunk).collect()
    }

    /// Writes units and their values to the file, where they outlast the process.
    ///
    /// A unit that is there already is passed over. If its value differs, that is an error and
    /// nothing is written.
    pub fn record(&mut self, values: &[(u64, u128)]) -> Result<()> {
        let written = self.ledger.news(values).and_then(|news| {
            let header = self.ledger.header();
            let lines: String =
                news.iter().map(|(&unit, &value)| header.record(unit, value)).collect();
            self.journal.append(&lines)?;
            news.into_iter().try_for_each(|(unit, value)| self.ledger.add(unit, value))
        });
        written.map_err(|error| about(&self.name, &error))
    }

    /// Waits until the records are on the disk. [`record`](Self::record) does so every few seconds.
    pub fn sync(&mut self) -> Result<()> {
        self.journal.sync().map_err(|error| about(&self.name, &error))
    }

    /// The recorded share of the work, by estimated cost.
    pub fn progress(&self) -> Progress {
        self.ledger.progress(self.ledger.units())
    }

    /// The count, or `None` while a unit is missing.
    ///
    /// Where that is quick, the count is checked against the board's symmetries.
    pub fn total(&self, budget: &Budget) -> Result<Option<u128>> {
        self.ledger.total(budget)
    }

    pub(crate) fn ledger(&self) -> &Ledger {
        &self.ledger
    }
}

impl fmt::Debug for Checkpoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Checkpoint").field("file", &self.name).finish_non_exhaustive()
    }
}

impl Counter {
    /// Computes a chunk of a [`Checkpoint`] whose scheme is `scheme`: each unit with its value, in
    /// order. Another scheme than this release's is an error. If the budget runs out, the inner
    /// result names the limit.
    pub fn count_chunk(
        &self,
        scheme: &str,
        chunk: Range<u64>,
        budget: &Budget,
    ) -> Result<Result<Vec<(u64, u128)>, Limit>> {
        text::check_scheme(scheme)?;
        let mut values = Vec::new();
        let limit = self.count_units(&[chunk], budget, |unit, value| {
            values.push((unit, value));
            Ok(())
        })?;
        values.sort_unstable();
        Ok(limit.map_or(Ok(values), Err))
    }
}

/// The same error, with the name of its file.
pub(crate) fn about(name: &str, error: &Error) -> Error {
    error.about(crate::words::printable(name))
}
