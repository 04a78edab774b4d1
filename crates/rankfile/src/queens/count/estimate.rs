//! How long a count would take, from the time of a few samples of its work.

use super::Counter;
use super::class::Board;
use super::lists::{Lists, MAJOR, MINOR, halves};
use super::products::Products;
use super::rows::{RowGroup, RowPlan};
use super::series::{Context, Series, Tables, Unit};
use crate::search::{Instant, Limited, Meter, Random};
use crate::{Budget, Error, Limit, Result};

const MAX_SAMPLES: u32 = 1_000_000;

/// How long a count would take on this machine.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The time on one thread.
    pub thread_seconds: f64,
    /// The standard error of that time.
    pub standard_error: f64,
    /// The threads that the budget allows, among which the time divides.
    pub threads: usize,
    /// The samples that were timed.
    pub samples: u32,
    /// The steps of the inner loop in the whole count, each of which tests up to 512 pairs.
    pub steps: f64,
}

impl Counter {
    /// Estimates the time of [`all`](Self::all) from 2 or more seeded samples, taken on one thread.
    ///
    /// If the budget runs out, the estimate rests on the samples so far. With fewer than two of
    /// those there is none, and the inner result names the limit.
    pub fn estimate(
        &self,
        samples: u32,
        seed: u64,
        budget: &Budget,
    ) -> Result<Result<Estimate, Limit>> {
        if !(2..=MAX_SAMPLES).contains(&samples) {
            return Err(Error::invalid(format!(
                "cannot estimate from {samples} samples: give 2 to {MAX_SAMPLES}"
            )));
        }
        let context =
            Context::new(Board::empty(self.scheme.size), self.kernel, budget, samples.into())?;
        let all = &self.scheme.series;
        let costs: Vec<u64> = all.iter().map(|series| self.cost(series.units.clone())).collect();
        let total: u64 = costs.iter().sum();

        let (mut random, mut tables) = (Random::new(seed), Tables::default());
        let (mut times, mut steps) = (Vec::new(), 0.0);
        while times.len() < samples as usize {
            // A series is drawn in proportion to its cost, and all within it evenly.
            let (point, mut passed) = (random.bits() % total, 0);
            let index = costs.iter().take_while(|&cost| {
                passed += cost;
                passed <= point
            });
            let index = index.count();
            let (level, evens) = self.scheme.evens(&all[index]);
            let units: Vec<Unit> = self.scheme.units(&all[index], &all[index].units).collect();
            match sample(
                &Series { context: &context, level, evens },
                &units,
                &mut random,
                &mut tables,
            ) {
                Ok(work) => {
                    let scale = units.len() as f64 * total as f64 / costs[index] as f64;
                    times.push(work.seconds * scale);
                    steps += work.steps * scale;
                    context.meter.advance(1);
                }
                Err(limit) if times.len() < 2 || limit == Limit::Memory => return Ok(Err(limit)),
                Err(_) => break,
            }
        }
        let taken = times.len() as f64;
        let mean = times.iter().sum::<f64>() / taken;
        let variance = times.iter().map(|time| (time - mean).powi(2)).sum::<f64>() / (taken - 1.0);
        Ok(Ok(Estimate {
            thread_seconds: mean,
            standard_error: (variance / taken).sqrt(),
            threads: context.threads,
            samples: times.len() as u32,
            steps: steps / taken,
        }))
    }
}

#[derive(Default)]
struct Work {
    seconds: f64,
    steps: f64,
}

impl Work {
    /// Does something once, and adds what it would take to do it this many times.
    fn add<T>(
        &mut self,
        times: f64,
        meter: &Meter,
        act: impl FnOnce() -> Limited<T>,
    ) -> Limited<T> {
        let (began, before) = (Instant::now(), meter.steps());
        let result = act()?;
        self.seconds += times * began.elapsed().as_secs_f64();
        self.steps += times * (meter.steps() - before) as f64;
        Ok(result)
    }
}

/// The work in one unit of a series, from one group of rows and one block of one section.
fn sample(
    series: &Series,
    units: &[Unit],
    random: &mut Random,
    tables: &mut Tables,
) -> Limited<Work> {
    let (Context { memory, meter, .. }, mut work) = (series.context, Work::default());
    meter.check()?;
    let sections = series.sections(memory.cap)?;
    if sections.len() == 0 {
        return Ok(work);
    }
    let mut section = sections.get(random.below(sections.len()));
    let blocks = section.blocks.len() as f64;
    section.blocks = vec![section.blocks[random.below(section.blocks.len())]];
    let odds = units[random.below(units.len())].odds;
    let plans = [work.add(1.0, meter, || Ok(RowPlan::new(series.level, series.evens, odds)))?];
    let groups: Vec<&RowGroup> = plans[0].chains.iter().flatten().collect();
    let Some(group) = random.pick(&groups) else { return Ok(work) };
    let minors: usize = groups.iter().map(|group| group.minors.len() - 1).sum();
    let minors = minors + plans[0].chains.len();

    // How often, for one unit, the work on even rows and that on odd rows is done. White (0)
    // is sliced on the even rows and black (1) on the odd ones, so a colour indexes this too.
    let sharers = if sections.len() == 1 { units.len() } else { sections.batch.min(units.len()) };
    let each = [sections.len() as f64 / sharers as f64, sections.len() as f64];
    let mut lists = work.add(each[0] * blocks, meter, || Lists::new(series, &section))?;
    for (role, rows) in [(MAJOR, group.major), (MINOR, group.minors[0].0)] {
        let colour = lists.colour(role);
        let [sliced, streamed] = halves(colour, rows);
        let [masks, streams] = lists.needed(role, &plans).map(|halves| halves.len() as f64);
        work.add(each[colour] * masks * blocks, meter, || {
            lists.build_masks(role, [sliced].into())
        })?;
        work.add(each[1 - colour] * streams, meter, || {
            lists.build_streams(role, [streamed].into())
        })?;
    }
    let (mut products, each) = (Products { lists: &lists, block: 0, tables }, each[1] * blocks);
    work.add(each * minors as f64, meter, || products.add_minors(&group.minors[..1], &mut None))?;
    work.add(each * groups.len() as f64, meter, || products.multiply_major(group.major))?;
    Ok(work)
}
