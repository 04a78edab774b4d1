//! Counts a band: some halves of even rows, each against many halves of odd rows.
//!
//! The major colour is bit-sliced on the even rows and streamed on the odd ones, and the minor
//! colour the other way round. Both then slice the same half of the columns, so their counts line
//! up. All threads share what is built on the even rows, and each takes odd halves in turn.

use super::class::{Board, Class, Set, others};
use super::kernel::{Counts, Join, Multiply, Scratch, Stretch};
use super::lanes::{Kernel, Line};
use super::layers::Layer;
use super::level::{Half, Level, Shape};
use super::pieces::{Pieces, Room};
use super::stream::Stream;
use super::watch::{Limited, Watch, lock, share};
use rayon::prelude::*;
use std::sync::Mutex;

/// The most even halves in a band.
pub(super) const BAND: usize = 32;

/// One odd half of the rows against the whole band.
#[derive(Clone, Copy)]
pub(super) struct Unit {
    pub number: u64,
    pub odd: Half,
    pub cost: u64,
}

pub(super) struct Band<'a> {
    pub board: &'a Board,
    pub level: &'a Level,
    /// In order of rank, and never empty.
    pub evens: &'a [Half],
    pub kernel: Kernel,
    pub watch: &'a Watch,
}

/// The columns that are dealt with at one time.
#[derive(Clone, Copy)]
pub(super) struct Piece<'a> {
    pub sliced: &'a [Half],
    pub streamed: &'a [Half],
    /// The streamed halves that go into one stream.
    pub chunk: usize,
}

/// The two classes on one half of the rows: one in layers, the other as a stream for each chunk.
pub(super) struct Prepared {
    even: Half,
    layers: Vec<Layer>,
    streams: Vec<Stream>,
}

/// What a thread keeps from one unit to the next.
pub(super) struct Worker {
    scratch: Box<Scratch>,
    major: Counts,
    minor: Counts,
}

impl Worker {
    pub fn new() -> Self {
        Self { scratch: Scratch::new(), major: Counts::default(), minor: Counts::default() }
    }
}

impl<'a> Band<'a> {
    /// Counts the units on the current pool, and hands each value to `finished`.
    pub fn count(
        &self,
        units: &[Unit],
        room: Room,
        finished: &(impl Fn(u64, u128) + Sync),
    ) -> Limited {
        let pieces = self.pieces(room)?;
        if pieces.is_empty() {
            return units.iter().try_for_each(|unit| {
                self.watch.check()?;
                self.watch.advance(unit.cost);
                finished(unit.number, 0);
                Ok(())
            });
        }
        for units in units.chunks(pieces.group(room)) {
            let values = Mutex::new(vec![0; units.len()]);
            for (nth, piece) in pieces.iter().enumerate() {
                let evens = self.evens.par_iter().with_max_len(1);
                let prepared =
                    evens.map(|&even| self.prepare(even, piece)).collect::<Limited<Vec<_>>>()?;
                let queue = units.iter().enumerate().par_bridge();
                queue.try_for_each_init(Worker::new, |worker, (index, unit)| {
                    let cost = share(unit.cost, nth, pieces.len());
                    let value = self.sum(&prepared, unit.odd, piece, cost, worker)?;
                    let value = {
                        let so_far = &mut lock(&values)[index];
                        *so_far += value;
                        *so_far
                    };
                    if nth + 1 == pieces.len() {
                        finished(unit.number, value);
                    }
                    Ok(())
                })?;
            }
        }
        Ok(())
    }

    /// The band's columns, cut to fit the room.
    pub fn pieces(&self, room: Room) -> Limited<Pieces<'a>> {
        let (shape, top) = (self.shape(), self.evens[self.evens.len() - 1]);
        let columns = |parity: usize| {
            if shape.is_possible() { top.cut(&self.level.columns[parity]) } else { &[] }
        };
        Pieces::new(
            shape,
            columns(shape.major()),
            columns(1 - shape.major()),
            self.evens.len(),
            room,
        )
    }

    pub fn prepare(&self, even: Half, piece: Piece) -> Limited<Prepared> {
        let major = self.shape().major();
        let layers = self.layers(major, 0, even, even.cut(piece.sliced))?;
        let chunks = even.cut(piece.streamed).chunks(piece.chunk);
        let streams = chunks.map(|chunk| self.stream(1 - major, 0, even, chunk));
        Ok(Prepared { even, layers, streams: streams.collect::<Limited<_>>()? })
    }

    /// The weighted terms of one odd half within a piece, whose progress is worth `cost`.
    pub fn sum(
        &self,
        prepared: &[Prepared],
        odd: Half,
        piece: Piece,
        cost: u64,
        worker: &mut Worker,
    ) -> Limited<u128> {
        let major = self.shape().major();
        let layers = self.layers(1 - major, 1, odd, piece.sliced)?;
        let (chunks, mut total) = (piece.streamed.len().div_ceil(piece.chunk), 0);
        for (nth, chunk) in piece.streamed.chunks(piece.chunk).enumerate() {
            let stream = self.stream(major, 1, odd, chunk)?;
            for Prepared { even, layers: major_layers, streams } in prepared {
                let weight = even.weight * odd.weight * even.times(odd.rank);
                if let Some(minor_stream) = streams.get(nth).filter(|_| weight > 0) {
                    let colours = [(&stream, &major_layers[..]), (minor_stream, &layers[..])];
                    let piece = Piece { streamed: chunk, ..piece };
                    total += u128::from(weight) * self.row_set(colours, *even, piece, worker)?;
                }
            }
            self.watch.advance(share(cost, nth, chunks));
        }
        Ok(total)
    }

    /// The weighted terms of one set of rows, given its major and its minor colour.
    pub fn row_set(
        &self,
        colours: [(&Stream, &[Layer]); 2],
        even: Half,
        Piece { sliced, streamed, .. }: Piece,
        Worker { scratch, major, minor }: &mut Worker,
    ) -> Limited<u128> {
        if colours.iter().any(|(stream, layers)| stream.longest == 0 || layers.is_empty()) {
            return Ok(0);
        }
        let mut join = |stream, layers, counts: &mut Counts| {
            counts.reset(sliced.len(), streamed.len());
            self.kernel.run(Join { stream, layers, counts, scratch, watch: self.watch })
        };
        // The minor colour has at most 7! × 7! placements on one set of rows and columns.
        let [(stream, layers), (minor_stream, minor_layers)] = colours;
        join(minor_stream, minor_layers, minor)?;

        let alike =
            |a: &Half, b: &Half| (a.weight, even.times(a.rank)) == (b.weight, even.times(b.rank));
        let stretch = |rows: &[Half]| {
            let mut cells = [0; _];
            for (cell, half) in cells.iter_mut().zip(streamed) {
                *cell = rows[0].weight * half.weight * even.times(rows[0].rank.max(half.rank));
            }
            Stretch { rows: rows.len(), cells }
        };
        let stretches: Vec<Stretch> = even.cut(sliced).chunk_by(alike).map(stretch).collect();
        // The major colour has no such bound, so its counts are used up before they can overflow.
        let mut total = 0;
        for layers in layers.chunks(u32::MAX as usize / Line::BITS / stream.longest) {
            join(stream, layers, major)?;
            total += self.kernel.run(Multiply { major, minor, stretches: &stretches });
        }
        Ok(total)
    }

    fn shape(&self) -> Shape {
        self.level.shape
    }

    pub fn layers(
        &self,
        colour: usize,
        parity: usize,
        rows: Half,
        columns: &[Half],
    ) -> Limited<Vec<Layer>> {
        let (class, sets) = self.class(colour, parity, rows, columns);
        self.shape().packing(colour).layers(&class, &sets, self.kernel, self.watch)
    }

    pub fn stream(
        &self,
        colour: usize,
        parity: usize,
        rows: Half,
        columns: &[Half],
    ) -> Limited<Stream> {
        let (class, sets) = self.class(colour, parity, rows, columns);
        Stream::new(class, &sets, self.watch)
    }

    /// A colour's class on the rows of a parity, and its sets of columns. Black has what white leaves.
    fn class(
        &self,
        colour: usize,
        parity: usize,
        rows: Half,
        columns: &[Half],
    ) -> (Class, Vec<Set>) {
        let lines = |half: &Half, parity| {
            if colour == 0 { half.set } else { others(half.set, self.board.size, parity) }
        };
        let class = Class::new(self.board, lines(&rows, parity), parity, parity ^ colour);
        (class, columns.iter().map(|half| lines(half, parity ^ colour)).collect())
    }
}
