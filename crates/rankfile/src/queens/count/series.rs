//! A series is the units that share a family of even rows, and so the lists on those rows.

use super::class::Board;
use super::join::Scratch;
use super::level::{Family, Level};
use super::memory::{Buffer, Memory};
use super::sections::Sections;
use super::simd::Kernel;
use super::table::Table;
use crate::search::{Limited, Meter};
use crate::{Budget, Result};
use std::sync::Mutex;

/// A family of odd rows, to go with the even ones of a series.
#[derive(Clone, Copy)]
pub(super) struct Unit<'a> {
    pub number: u64,
    pub odds: &'a Family,
    pub cost: u64,
}

/// One thread's tables.
#[derive(Default)]
pub(super) struct Tables {
    pub scratch: Scratch,
    /// The latest counts of the major colour and of the minor one.
    pub by_role: [Table; 2],
    /// The sum of the minor counts of a group.
    pub minors: Buffer<u32>,
}

/// What all the series of a count share.
pub(super) struct Context {
    pub board: Board,
    pub kernel: Kernel,
    pub threads: usize,
    pub memory: Memory,
    pub meter: Meter,
    /// One set for each thread, so that they stay in its core's cache.
    pub tables: Vec<Mutex<Tables>>,
}

impl Context {
    /// Starts the clock for work whose progress will add up to `total`.
    pub fn new(board: Board, kernel: Kernel, budget: &Budget, total: u64) -> Result<Self> {
        let (threads, meter) = (budget.thread_count()?, Meter::new(budget, total));
        let memory = Memory::new(board.size(), threads, budget);
        let tables = (0..threads).map(|_| Mutex::default()).collect();
        Ok(Self { board, kernel, threads, memory, meter, tables })
    }
}

pub(super) struct Series<'a> {
    pub context: &'a Context,
    pub level: &'a Level,
    pub evens: &'a Family,
}

impl Series<'_> {
    pub fn sections(&self, most_bytes: u64) -> Limited<Sections<'_>> {
        Sections::new(self.level, self.evens, self.context.threads, most_bytes)
    }
}
