//! What is known while a run is read, and the choice between a board's readings.

use super::prose::Stated;
use super::scan::Run;
use super::source::Source;
use super::{Found, Goal, Hints, Notation, Reading};
use crate::{Error, Result};
use std::ops::ControlFlow;

/// What the text is read for.
#[derive(Clone, Copy)]
pub(super) struct Purpose<'a> {
    pub(super) goal: Goal,
    /// Whether boards are problems to solve, and not answers to check.
    pub(super) as_problems: bool,
    pub(super) hints: &'a Hints,
}

pub(super) struct Context<'a> {
    pub(super) source: &'a Source<'a>,
    pub(super) goal: Goal,
    pub(super) as_problems: bool,
    pub(super) hints: &'a Hints,
    pub(super) stated: &'a Stated,
    /// Whether even a lone number or square counts as a board.
    pub(super) lenient: bool,
    /// The lines beside the board that name a square and were not read.
    pub(super) skipped: Vec<usize>,
    visit: &'a mut dyn FnMut(Result<Found>) -> ControlFlow<()>,
}

impl<'a> Context<'a> {
    pub(super) fn new(
        source: &'a Source<'a>,
        Purpose { goal, as_problems, hints }: Purpose<'a>,
        Run { stated, skipped, .. }: &'a Run,
        lenient: bool,
        visit: &'a mut dyn FnMut(Result<Found>) -> ControlFlow<()>,
    ) -> Self {
        let lenient = lenient || stated.key.is_some() || stated.length.is_some();
        Self { source, goal, as_problems, hints, stated, lenient, skipped: skipped.clone(), visit }
    }

    /// The rows and columns that the user or the text gives.
    pub(super) fn shape(&self) -> Option<(u32, u32)> {
        self.hints.shape().or(self.stated.shape)
    }

    /// As [`shape`](Self::shape), or else the square that "of 64 squares" suggests.
    pub(super) fn likely_shape(&self) -> Option<(u32, u32)> {
        let squares = self.stated.length.map(|(_, squares)| squares);
        let side = squares.map(u32::isqrt).filter(|side| Some(side * side) == squares);
        self.shape().or(side.map(|side| (side, side)))
    }

    /// The shape that a board must have. A size in a title gives way to a board that it cannot fit.
    pub(super) fn required_shape(&self) -> Option<(u32, u32)> {
        self.hints.shape().or(self.stated.shape.filter(|_| self.stated.key.is_some()))
    }

    pub(super) fn base(&self) -> Option<u32> {
        self.hints.base.or(self.stated.base)
    }

    /// Chooses among the `candidates` for the board at an offset, and passes the board on. They
    /// come best first, and the first error is reported if none of them can be read.
    pub(super) fn offer(
        &mut self,
        at: u32,
        candidates: impl IntoIterator<Item = Result<Reading>>,
    ) -> ControlFlow<()> {
        let (mut readings, mut failure) = (Vec::new(), None);
        for candidate in candidates {
            match candidate.and_then(|reading| self.admit(reading)) {
                Ok(reading) => readings.push(reading),
                Err(error) => failure = failure.or(Some(error)),
            }
        }
        if let (true, Some(error)) = (readings.is_empty(), failure) {
            let place = |error: Error| {
                let (line, column) = self.source.locate(at);
                error.at(line, column)
            };
            return (self.visit)(Err(if error.line().is_some() { error } else { place(error) }));
        }
        let length = self.stated.length.map(|(visited, _)| u64::from(visited));
        prefer(&mut readings, "", |reading| {
            Some((reading.rows, reading.cols)) == self.stated.shape
        });
        prefer(&mut readings, "", |reading| Some(reading.len()) == length);
        prefer(&mut readings, FILLS, |reading| reading.fills(self.goal));
        let mut readings = readings.into_iter();
        let Some(reading) = readings.next() else { return ControlFlow::Continue(()) };
        (self.visit)(Ok(Found { line: self.source.locate(at).0, reading, rival: readings.next() }))
    }

    /// Holds a reading against what is known, and adds to it what only the context says.
    fn admit(&self, mut reading: Reading) -> Result<Reading> {
        let (how, shape @ (rows, cols)) = (&reading.how, (reading.rows, reading.cols));
        if let Some(asked) = self.hints.notation.filter(|_| !self.hints.allows(reading.notation)) {
            return Err(Error::syntax(format!(
                "this is {how}, so --notation {asked} does not apply"
            )));
        }
        if let Some((height, width)) = self.required_shape().filter(|&required| required != shape) {
            return Err(Error::syntax(format!(
                "this board is {rows}×{cols}, read as {how}, but its size was given as {height}×{width}"
            )));
        }
        match self.stated.shape.filter(|&stated| stated != shape && self.hints.size.is_none()) {
            Some((height, width)) => {
                reading.how += &format!(", although the text says {height}×{width}")
            }
            None if self.stated.key.as_ref().is_some_and(|key| !key.is_empty()) => {
                let key = crate::error::quoted(self.stated.key.as_deref().unwrap_or(""));
                reading.how = format!("JSON with {key} as {}", reading.how);
            }
            None => {}
        }
        if !matches!(reading.notation, Notation::Board | Notation::Matrix | Notation::Fen) {
            reading.how += &match self.skipped[..] {
                [] => String::new(),
                [line] => format!("; skipped line {line}, which names a square"),
                [line, ref more @ ..] => {
                    format!("; skipped line {line} and {} more that name a square", more.len())
                }
            };
        }
        if !self.stated.blocked.is_empty() {
            reading.blocked.extend(&self.stated.blocked);
            reading.blocked.sort_unstable();
            reading.blocked.dedup();
        }
        reading.leap = self.hints.leap.or(self.stated.leap);
        Ok(reading)
    }
}

/// What `read_as` adds when a reading won over one that leaves the board unfinished.
pub(super) const FILLS: &str = ", the reading that fills the board";

/// Keeps the readings that pass a test, if some do and some do not, and notes why on them.
fn prefer(readings: &mut Vec<Reading>, why: &str, test: impl Fn(&Reading) -> bool) {
    if readings.len() > 1 && readings.iter().any(&test) && !readings.iter().all(&test) {
        readings.retain(test);
        readings
            .iter_mut()
            .filter(|reading| !reading.how.contains(FILLS))
            .for_each(|reading| reading.how += why);
    }
}
