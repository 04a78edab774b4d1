//! A count in numbered units, for checkpoints and for many machines.

use super::Counter;
use super::class::Board;
use super::series::{Context, Series, Unit};
use crate::{Budget, Error, Limit, Result};
use std::ops::Range;

/// With this many consecutive units in one call, its set-up takes under 5% of its time.
pub(crate) const CHUNK: u64 = 16;

impl Counter {
    /// The number of units. They are numbered from 0, and their values add up to the count.
    pub(crate) fn units(&self) -> u64 {
        self.scheme.len()
    }

    /// An estimate of the work in these units: at least 1 for each, and the same on any machine.
    pub(crate) fn cost(&self, units: Range<u64>) -> u64 {
        self.each_unit(units).map(|unit| unit.cost).sum()
    }

    /// Computes these units on the budget's threads, and hands each number and value to `finished`
    /// once, in ascending order. An error from `finished` stops the work and is returned. Progress
    /// is in [`cost`](Self::cost). Returns the limit that cut the work short, if any.
    pub(crate) fn count_units(
        &self,
        units: &[Range<u64>],
        budget: &Budget,
        mut finished: impl FnMut(u64, u128) -> Result<()> + Send,
    ) -> Result<Option<Limit>> {
        let ranges = self.merged(units)?;
        let cost = ranges.iter().map(|range| self.cost(range.clone())).sum();
        let context = Context::new(Board::empty(self.scheme.size), self.kernel, budget, cost)?;
        context.meter.advance(0);
        budget.pool()?.install(|| {
            for numbered in &self.scheme.series {
                let units: Vec<Unit> =
                    ranges.iter().flat_map(|range| self.scheme.units(numbered, range)).collect();
                let (level, evens) = self.scheme.evens(numbered);
                let limit =
                    Series { context: &context, level, evens }.count(&units, &mut finished)?;
                if limit.is_some() {
                    return Ok(limit);
                }
            }
            Ok(None)
        })
    }

    fn each_unit(&self, numbers: Range<u64>) -> impl Iterator<Item = Unit<'_>> {
        let series = &self.scheme.series;
        let first = series.partition_point(|it| it.units.end <= numbers.start);
        let series = series[first..].iter().take_while(move |it| it.units.start < numbers.end);
        series.flat_map(move |series| self.scheme.units(series, &numbers))
    }

    /// The same units in ascending ranges that do not overlap.
    fn merged(&self, ranges: &[Range<u64>]) -> Result<Vec<Range<u64>>> {
        let mut ranges: Vec<_> = ranges.iter().filter(|range| !range.is_empty()).cloned().collect();
        ranges.sort_by_key(|range| range.start);
        ranges.dedup_by(|next, kept| {
            let joins = next.start <= kept.end;
            if joins {
                kept.end = kept.end.max(next.end);
            }
            joins
        });
        match ranges.last() {
            Some(last) if last.end > self.units() => Err(Error::invalid(format!(
                "there is no unit {} in a count of size {}: give units from 0 to {}",
                last.end - 1,
                self.scheme.size,
                self.units() - 1
            ))),
            _ => Ok(ranges),
        }
    }
}
