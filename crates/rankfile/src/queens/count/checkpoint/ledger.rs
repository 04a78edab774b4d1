//! The finished units of a count, from any number of files.

use super::text::{End, Header, Reader};
use crate::queens::count::Counter;
use crate::search::Random;
use crate::{Budget, Error, Limit, Progress, Result};
use std::collections::BTreeMap;
use std::io::BufRead;
use std::ops::Range;

/// More than any count up to the largest size, and small enough that no sum of units overflows.
const MAX_VALUE: u128 = 1 << 96;
/// The largest size whose symmetric solutions take a moment to count.
const QUICK_SYMMETRIES: u32 = 22;

pub(crate) struct Ledger {
    counter: Counter,
    header: Header,
    entries: BTreeMap<u64, Entry>,
    /// The names of the files that were read.
    sources: Vec<String>,
}

#[derive(Clone, Copy)]
struct Entry {
    value: u128,
    /// An index of `sources`, or past them for a unit that was counted since.
    source: usize,
}

impl Ledger {
    pub fn new(size: u32) -> Result<Self> {
        let counter = Counter::new(size)?;
        let header = Header::new(&counter);
        Ok(Self { counter, header, entries: BTreeMap::new(), sources: Vec::new() })
    }

    /// Adds a file to `ledger`. The first file decides the size.
    pub fn merge(ledger: &mut Option<Self>, name: &str, file: impl BufRead) -> Result<()> {
        let mut reader = Reader::new(file);
        let found = reader.header()?;
        let ledger = match ledger {
            Some(ledger) => ledger,
            None => ledger.insert(Self::new(found.size)?),
        };
        ledger.take_in(name, &found, reader).map(drop)
    }

    /// Adds a file of this size.
    pub fn read(&mut self, name: &str, file: impl BufRead) -> Result<End> {
        let mut reader = Reader::new(file);
        self.take_in(name, &reader.header()?, reader)
    }

    fn take_in(&mut self, name: &str, found: &Header, reader: Reader<impl BufRead>) -> Result<End> {
        let end = reader.records(found, &self.header.clone(), |unit, value| self.add(unit, value));
        self.sources.push(name.to_owned());
        end
    }

    pub fn counter(&self) -> &Counter {
        &self.counter
    }

    pub(super) fn header(&self) -> &Header {
        &self.header
    }

    /// Every unit of the count, finished or not.
    pub fn units(&self) -> Range<u64> {
        0..self.counter.units()
    }

    pub fn add(&mut self, unit: u64, value: u128) -> Result<()> {
        if self.is_new(unit, value)? {
            self.entries.insert(unit, Entry { value, source: self.sources.len() });
        }
        Ok(())
    }

    /// Those of these values that are not here yet, if all of them agree with what is.
    pub(super) fn news(&self, values: &[(u64, u128)]) -> Result<BTreeMap<u64, u128>> {
        let mut news = BTreeMap::new();
        for &(unit, value) in values {
            if self.is_new(unit, value)?
                && let Some(other) = news.insert(unit, value).filter(|&other| other != value)
            {
                return Err(disagreement(unit, value, other, "another record"));
            }
        }
        Ok(news)
    }

    fn is_new(&self, unit: u64, value: u128) -> Result<bool> {
        if !self.units().contains(&unit) || value > MAX_VALUE {
            return Err(Error::invalid(format!(
                "a count of size {} has no unit {unit} of value {value}: its units go from 0 to {}",
                self.counter.size(),
                self.counter.units() - 1
            )));
        }
        match self.entries.get(&unit) {
            Some(known) if known.value != value => {
                Err(disagreement(unit, value, known.value, self.source(known)))
            }
            known => Ok(known.is_none()),
        }
    }

    fn source(&self, entry: &Entry) -> &str {
        self.sources.get(entry.source).map_or("an earlier record", String::as_str)
    }

    /// The finished ones of these units with their values, in order.
    pub fn values(&self, units: Range<u64>) -> impl Iterator<Item = (u64, u128)> {
        self.entries.range(units).map(|(&unit, entry)| (unit, entry.value))
    }

    pub fn sum(&self, units: Range<u64>) -> u128 {
        self.values(units).map(|(_, value)| value).sum()
    }

    /// The unfinished ones of these units, as the fewest ranges.
    pub fn missing(&self, units: Range<u64>) -> Vec<Range<u64>> {
        let (mut gaps, mut start) = (Vec::new(), units.start);
        for unit in self.values(units.clone()).map(|(unit, _)| unit).chain([units.end]) {
            gaps.extend((start < unit).then_some(start..unit));
            start = unit + 1;
        }
        gaps
    }

    pub fn progress(&self, units: Range<u64>) -> Progress {
        let left: u64 =
            self.missing(units.clone()).into_iter().map(|it| self.counter.cost(it)).sum();
        let total = self.counter.cost(units);
        Progress { done: total - left, total: Some(total) }
    }

    /// The count if no unit is missing, checked by Burnside's lemma where that is quick.
    pub fn total(&self, budget: &Budget) -> Result<Option<u128>> {
        if self.entries.len() as u64 != self.counter.units() {
            return Ok(None);
        }
        let total = self.sum(self.units());
        if self.counter.size() <= QUICK_SYMMETRIES {
            // A check that the budget cuts short takes nothing from the total.
            let _ = self.counter.unique_from(total, &budget.quiet())?;
        }
        Ok(Some(total))
    }

    /// Computes again up to `most` finished units, drawn from `among`. A value that differs is an
    /// error. Gives how many agreed, and the limit that cut the work short, if any.
    pub fn recheck(
        &self,
        counter: &Counter,
        mut among: Vec<u64>,
        most: u64,
        seed: u64,
        budget: &Budget,
    ) -> Result<(u64, Option<Limit>)> {
        let (mut random, mut agreed) = (Random::new(seed), 0);
        let drawn = (0..among.len()).zip(0..most).map(|(nth, _)| random.draw(&mut among, nth));
        let drawn: Vec<_> = drawn.map(|unit| unit..unit + 1).collect();
        let limit = counter.count_units(&drawn, budget, |unit, value| {
            let known = &self.entries[&unit];
            if known.value != value {
                return Err(Error::invalid(format!(
                    "the recheck disagrees: unit {unit} comes to {value}, but to {} in {}; trust nothing that the machine at fault has counted",
                    known.value,
                    self.source(known)
                )));
            }
            agreed += 1;
            Ok(())
        })?;
        Ok((agreed, limit))
    }
}

fn disagreement(unit: u64, value: u128, other: u128, source: &str) -> Error {
    Error::invalid(format!(
        "the records disagree: unit {unit} is {value} here, but {other} in {source}; delete both lines to have it counted again"
    ))
}
