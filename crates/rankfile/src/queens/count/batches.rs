//! Counts the units of a series, a batch at a time, and shares each batch among the threads.

use super::lists::Lists;
use super::products::Products;
use super::rows::RowPlan;
use super::sections::Sections;
use super::series::{Series, Tables, Unit};
use crate::search::{Limited, Meter, lock};
use crate::{Limit, Result};
use rayon::prelude::*;
use std::sync::Mutex;

impl Series<'_> {
    /// Counts the units on the current pool, and hands each number and value to `finished`.
    /// Returns the limit that cut the work short, if any.
    pub fn count(
        &self,
        mut units: &[Unit],
        mut finished: impl FnMut(u64, u128) -> Result<()>,
    ) -> Result<Option<Limit>> {
        let (mut most_bytes, mut kept) = (self.context.memory.cap, None);
        let progress = Progress { meter: &self.context.meter, counts: Mutex::default() };
        while !units.is_empty() {
            let sections = match self.sections(most_bytes) {
                Ok(sections) => sections,
                Err(limit) => return Ok(Some(limit)),
            };
            let (batch, later) = units.split_at(sections.batch.min(units.len()));
            let before = lock(&progress.counts).done;
            match self.values(batch, &sections, &mut kept, &progress) {
                Ok(values) => {
                    let mut values = batch.iter().zip(values);
                    values.try_for_each(|(unit, value)| finished(unit.number, value))?;
                    units = later;
                }
                // The lists were longer than expected: count the batch again in smaller sections.
                Err(Limit::Memory) => {
                    most_bytes = sections.bytes / 4 * 3;
                    lock(&progress.counts).done = before;
                    // That frees them, and drops the tallies of a join that stopped half-way.
                    self.context.tables.iter().for_each(|it| *lock(it) = Tables::default());
                }
                Err(limit) => return Ok(Some(limit)),
            }
        }
        Ok(None)
    }

    /// The values of a batch of units. The lists of a lone section are `kept` for the next batch.
    fn values<'a>(
        &'a self,
        batch: &[Unit],
        sections: &Sections,
        kept: &mut Option<Lists<'a>>,
        progress: &Progress,
    ) -> Limited<Vec<u128>> {
        self.context.meter.check()?;
        let (values, cost) = (vec![0; batch.len()], batch.iter().map(|unit| unit.cost).sum());
        if sections.len() == 0 {
            progress.advance(cost);
            return Ok(values);
        }
        let plans: Vec<RowPlan> =
            batch.par_iter().map(|unit| RowPlan::new(self.level, self.evens, unit.odds)).collect();
        let values = Mutex::new(values);
        for index in 0..sections.len() {
            let mut lists =
                kept.take().map_or_else(|| Lists::new(self, &sections.get(index)), Ok)?;
            for round in 0..sections.rounds {
                let plans: Vec<RowPlan> =
                    plans.iter().map(|plan| plan.round(round, sections.rounds)).collect();
                lists.build(&plans)?;
                let cost = share(share(cost, index, sections.len()), round, sections.rounds);
                self.add_terms(&lists, &plans, &values, cost, progress)?;
            }
            *kept = (sections.len() == 1).then_some(lists);
        }
        Ok(std::mem::take(&mut lock(&values)))
    }

    /// Adds to each unit's value the terms of its plan on the columns of these lists.
    fn add_terms(
        &self,
        lists: &Lists,
        plans: &[RowPlan],
        values: &Mutex<Vec<u128>>,
        cost: u64,
        progress: &Progress,
    ) -> Limited {
        let mut tasks = Vec::new();
        for (unit, plan) in plans.iter().enumerate() {
            for block in 0..lists.columns.blocks.len() {
                let chains = plan.chains.iter().filter(|chain| !chain.is_empty());
                tasks.extend(chains.map(|chain| (unit, block, chain)));
            }
        }
        let shares = tasks.len();
        if shares == 0 {
            progress.advance(cost);
        }
        tasks.into_iter().enumerate().par_bridge().try_for_each(|(task, (unit, block, chain))| {
            let thread = rayon::current_thread_index().unwrap_or(0) % self.context.threads;
            let tables = &mut lock(&self.context.tables[thread]);
            let sum = Products { lists, block, tables }.of_chain(chain)?;
            lock(values)[unit] += u128::from(plans[unit].weight) * sum;
            progress.advance(share(cost, task, shares));
            Ok(())
        })
    }
}

/// The progress of a series, which stands still while work that was given up is done again.
struct Progress<'a> {
    meter: &'a Meter,
    counts: Mutex<ProgressCounts>,
}

#[derive(Default)]
struct ProgressCounts {
    done: u64,
    reported: u64,
}

impl Progress<'_> {
    fn advance(&self, cost: u64) {
        let ProgressCounts { done, reported } = &mut *lock(&self.counts);
        *done += cost;
        self.meter.advance(done.saturating_sub(*reported));
        *reported = *done.max(reported);
    }
}

/// Share number `index` when `whole` is cut into `shares` that add up to it.
fn share(whole: u64, index: usize, shares: usize) -> u64 {
    let upto = |index| (u128::from(whole) * index as u128 / shares as u128) as u64;
    upto(index + 1) - upto(index)
}
