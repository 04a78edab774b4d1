//! How long a count would take, from the time of a few of its pieces.

use super::Counter;
use super::band::{Band, Piece, Worker};
use super::class::Board;
use super::level::Half;
use super::pieces::Room;
use super::watch::{Limited, Watch};
use crate::search::Random;
use crate::{Budget, Error, Limit, Result};
use std::time::Instant;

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
        let (room, watch) =
            (Room::new(self.scheme.size, budget)?, Watch::new(budget, samples.into()));
        let (board, bands) = (Board::empty(self.scheme.size), self.scheme.bands());
        let costs: Vec<u64> = bands.iter().map(|band| self.cost(band.units.clone())).collect();
        let total: u64 = costs.iter().sum();

        let (mut random, mut worker) = (Random::new(seed), Worker::new());
        let (mut times, mut steps) = (Vec::new(), 0.0);
        while times.len() < samples as usize {
            // A band is drawn in proportion to its cost, and all within it evenly.
            let (point, mut passed) = (random.bits() % total, 0);
            let index = costs.iter().take_while(|&cost| {
                passed += cost;
                passed <= point
            });
            let index = index.count();
            let (level, evens) = self.scheme.halves(&bands[index]);
            let units = (bands[index].units.end - bands[index].units.start) as usize;
            let band = Band { board: &board, level, evens, kernel: self.kernel, watch: &watch };
            let odd = level.rows[1][random.below(units)];
            match sample(&band, odd, units, room, &mut random, &mut worker) {
                Ok(work) => {
                    let scale = units as f64 * total as f64 / costs[index] as f64;
                    times.push(work.seconds * scale);
                    steps += work.steps * scale;
                    watch.advance(1);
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
            threads: room.threads,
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
        watch: &Watch,
        act: impl FnOnce() -> Limited<T>,
    ) -> Limited<T> {
        let (began, before) = (Instant::now(), watch.steps());
        let result = act()?;
        self.seconds += times * began.elapsed().as_secs_f64();
        self.steps += times * (watch.steps() - before) as f64;
        Ok(result)
    }
}

/// The work in one of a band's `units`, from one even half and one chunk of one piece.
fn sample(
    band: &Band,
    odd: Half,
    units: usize,
    room: Room,
    random: &mut Random,
    worker: &mut Worker,
) -> Limited<Work> {
    let (pieces, watch, mut work) = (band.pieces(room)?, band.watch, Work::default());
    watch.check()?;
    if pieces.is_empty() {
        return Ok(work);
    }
    let piece = pieces.get(random.below(pieces.len()));
    let chunks: Vec<&[Half]> = piece.streamed.chunks(piece.chunk).collect();
    let streamed = chunks[random.below(chunks.len())];
    let partners = &band.evens[band.evens.partition_point(|even| even.rank < odd.rank)..];
    let even = partners[random.below(partners.len())];

    let (pieces, chunks, group) = (pieces.len() as f64, chunks.len() as f64, pieces.group(room));
    let shared = pieces * band.evens.len() as f64 / units.min(group) as f64;
    let (major, minor) = (band.level.shape.major(), 1 - band.level.shape.major());
    let layers = work.add(shared, watch, || band.layers(major, 0, even, even.cut(piece.sliced)))?;
    let minor_stream =
        work.add(shared * chunks, watch, || band.stream(minor, 0, even, even.cut(streamed)))?;
    let minor_layers = work.add(pieces, watch, || band.layers(minor, 1, odd, piece.sliced))?;
    let stream = work.add(pieces * chunks, watch, || band.stream(major, 1, odd, streamed))?;
    let colours = [(&stream, &layers[..]), (&minor_stream, &minor_layers[..])];
    let row_set = || band.row_set(colours, even, Piece { streamed, ..piece }, worker);
    work.add(pieces * chunks * partners.len() as f64, watch, row_set)?;
    Ok(work)
}
