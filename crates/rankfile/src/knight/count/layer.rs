//! All the states after some visits, each with the number of ways to reach it.
//!
//! A visit changes the degrees of only a few vertices, so two states can merge only if they agree
//! on the degrees of the others. A layer is sorted into shards by those. Each shard is then advanced
//! on its own, in a table that fits the cache, and is freed as soon as it has been read.

use super::memory::{Lease, Memory};
use super::outlook::Filter;
use super::plan::{MOST_SUCCESSORS, Visit};
use super::state::{Degrees, State};
use crate::{BigUint, Budget, Limit};
use rayon::ThreadPool;
use rustc_hash::FxHashMap;
use std::collections::hash_map::Entry;
use std::sync::Mutex;

/// A record is a state, then its count in 64-bit limbs from the lowest.
const STATE_WORDS: usize = 2;
const CHUNK_WORDS: usize = 384;
const STATES_A_SHARD: usize = 4096;
const MOST_SHARDS: usize = 4096;

/// Fewer than 2¹⁶ states lead to any one, so their sum fits if each leaves this many bits spare.
const HEADROOM: u32 = 16;

/// Records in chunks of one size, which the allocator can reuse as the layers come and go.
struct Pile<'a> {
    full: Vec<Vec<u64>>,
    last: Vec<u64>,
    len: usize,
    lease: Lease<'a>,
}

impl<'a> Pile<'a> {
    fn new(memory: &'a Memory) -> Self {
        Self { full: Vec::new(), last: Vec::new(), len: 0, lease: Lease::empty(memory) }
    }

    #[inline]
    fn push(&mut self, state: State, count: &[u64]) -> Result<(), Limit> {
        let stride = STATE_WORDS + count.len();
        if self.last.capacity() - self.last.len() < stride {
            let words = CHUNK_WORDS.max(stride);
            // A chunk also costs its entry in the list and the allocator's header.
            self.lease.grow_to((self.full.len() + 1) * (words + 8) * size_of::<u64>())?;
            self.full.push(std::mem::replace(&mut self.last, Vec::with_capacity(words)));
        }
        append(&mut self.last, state, count);
        self.len += 1;
        Ok(())
    }
}

pub(super) struct Layer<'a> {
    /// For each shard, what each thread put in it.
    shards: Vec<Vec<Pile<'a>>>,
    limbs: usize,
    /// The bits that are set in the highest limb of any count.
    highest: u64,
    states: usize,
}

/// What all the threads need to advance a layer.
pub(super) struct Advance<'a, 'b> {
    pub(super) visit: &'b Visit,
    /// The slots that the visit after it changes.
    pub(super) next_changes: Degrees,
    pub(super) filter: Option<Filter<'a>>,
    pub(super) memory: &'a Memory,
    pub(super) budget: &'b Budget,
}

impl<'a> Layer<'a> {
    /// The one way to choose no edges.
    pub(super) fn first(memory: &'a Memory) -> Result<Self, Limit> {
        let mut pile = Pile::new(memory);
        pile.push(State::default(), &[1])?;
        Ok(Self { shards: vec![vec![pile]], limbs: 1, highest: 1, states: 1 })
    }

    pub(super) fn states(&self) -> usize {
        self.states
    }

    /// The sum of all the counts.
    pub(super) fn total(&self) -> BigUint {
        let chunks =
            self.shards.iter().flatten().flat_map(|pile| pile.full.iter().chain([&pile.last]));
        let records = chunks.flat_map(|chunk| chunk.chunks_exact(STATE_WORDS + self.limbs));
        let count = |record: &[u64]| {
            let bytes = record[STATE_WORDS..].iter().flat_map(|limb| limb.to_le_bytes());
            BigUint::from_bytes_le(&bytes.collect::<Vec<_>>())
        };
        records.map(count).sum()
    }

    /// The layer after one more visit.
    pub(super) fn advance(
        self,
        step: &Advance<'a, '_>,
        pool: Option<&ThreadPool>,
    ) -> Result<Self, Limit> {
        let limbs = self.limbs + usize::from(self.highest.leading_zeros() < HEADROOM);
        let shard_count = (self.states / STATES_A_SHARD).next_power_of_two().min(MOST_SHARDS);
        let pool = pool.filter(|_| self.shards.len() > 1);
        let waiting = Mutex::new(self.shards);
        let take = || waiting.lock().ok()?.pop();
        let work = || {
            let mut worker = Worker::new(step, limbs, shard_count);
            while let Some(shard) = take() {
                worker.read(shard, self.limbs).and_then(|()| worker.write()).inspect_err(|_| {
                    // The other threads stop when they find nothing to take.
                    while take().is_some() {}
                })?;
            }
            Ok((worker.piles, worker.highest, worker.states))
        };
        let results = pool.map_or_else(|| vec![work()], |pool| pool.broadcast(|_| work()));
        let shards = (0..shard_count).map(|_| Vec::new()).collect();
        let mut next = Self { shards, limbs, highest: 0, states: 0 };
        for result in results {
            let (piles, highest, states) = result?;
            next.shards.iter_mut().zip(piles).for_each(|(shard, pile)| shard.push(pile));
            next.highest |= highest;
            next.states += states;
        }
        Ok(next)
    }
}

/// One thread's part of the next layer.
struct Worker<'a, 'b> {
    step: &'b Advance<'a, 'b>,
    limbs: usize,
    /// The records of the current shard's successors.
    records: Vec<u64>,
    lease: Lease<'a>,
    piles: Vec<Pile<'a>>,
    highest: u64,
    states: usize,
}

impl<'a, 'b> Worker<'a, 'b> {
    fn new(step: &'b Advance<'a, 'b>, limbs: usize, shard_count: usize) -> Self {
        let piles = (0..shard_count).map(|_| Pile::new(step.memory)).collect();
        let lease = Lease::empty(step.memory);
        Self { step, limbs, records: Vec::new(), lease, piles, highest: 0, states: 0 }
    }

    /// Sums the counts of a shard, which have `limbs` limbs, into their successors.
    fn read(&mut self, shard: Vec<Pile>, limbs: usize) -> Result<(), Limit> {
        let Self { step, records, lease, .. } = self;
        let expected = 2 * shard.iter().map(|pile| pile.len).sum::<usize>();
        // Twice what the tables hold, since either may double during the next chunk.
        let bytes = |entries: usize, words: usize| 2 * (entries * 28 + words * size_of::<u64>());
        lease.grow_to(bytes(expected, 0))?;
        let mut places = FxHashMap::with_capacity_and_hasher(expected, Default::default());
        let mut successors = [State::default(); MOST_SUCCESSORS];
        records.clear();
        for Pile { full, last, lease: _held, .. } in shard {
            for (chunk, done) in full.into_iter().chain([last]).zip(0..) {
                if done % 64 == 0 {
                    step.budget.check()?;
                }
                for record in chunk.chunks_exact(STATE_WORDS + limbs) {
                    let count = &record[STATE_WORDS..];
                    for &next in step.visit.successors(State::from_words(record), &mut successors) {
                        match places.entry(next) {
                            Entry::Occupied(at) => {
                                add(&mut records[*at.get()..][..self.limbs], count)
                            }
                            Entry::Vacant(place) => {
                                place.insert(records.len() + STATE_WORDS);
                                append(records, next, count);
                                if self.limbs > limbs {
                                    records.push(0);
                                }
                            }
                        }
                    }
                }
                lease.grow_to(bytes(places.capacity(), records.capacity()))?;
            }
        }
        Ok(())
    }

    /// Moves the successors to their shards.
    fn write(&mut self) -> Result<(), Limit> {
        let Advance { filter, next_changes, .. } = self.step;
        let shard_bits = self.piles.len().ilog2();
        for record in self.records.chunks_exact(STATE_WORDS + self.limbs) {
            let (state, count) = (State::from_words(record), &record[STATE_WORDS..]);
            let degrees = state.degrees();
            if filter.as_ref().is_none_or(|filter| filter.admits(degrees)) {
                self.piles[degrees.outside(*next_changes).hash(shard_bits)].push(state, count)?;
                self.highest |= count[self.limbs - 1];
                self.states += 1;
            }
        }
        Ok(())
    }
}

#[inline]
fn append(records: &mut Vec<u64>, state: State, count: &[u64]) {
    let [low, high] = state.words();
    match *count {
        // The usual case, spared a call to copy one word.
        [count] => records.extend([low, high, count]),
        _ => records.extend([low, high].iter().chain(count)),
    }
}

/// Adds a number to one that has room for the sum, and as many limbs or one more.
#[inline]
fn add(sum: &mut [u64], term: &[u64]) {
    let mut carry = 0;
    for (limb, &part) in sum.iter_mut().zip(term) {
        let total = u128::from(*limb) + u128::from(part) + carry;
        (*limb, carry) = (total as u64, total >> 64);
    }
    if let Some(top) = sum.get_mut(term.len()) {
        *top += carry as u64;
    }
}
