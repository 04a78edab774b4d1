//! Turns the masks of a tile into vectors, with a bit for each placement.

use super::branch::Branch;
use super::cut::Lane;
use super::limits::{DEPTH, LANE};
use crate::queens::count::class::Diagonals;
use crate::queens::count::simd::{Simd, Slots, Task, Vector};
use std::array::from_fn;
use std::hint::black_box;

/// A tile of up to 64 lanes. A layer has eight placements of each lane, one to a bit.
///
/// ```text
///            lane 0     lane 1     lane 2        lane 63
/// layer 0  [ 11111111 | 11111111 | 11111111 | … | 11111111 ]   a vector of 64 bytes
/// layer 1  [ 11111111 | 11111111 | 11111111 | … | 11100000 ]
/// layer 2  [ 11111100 | 11000000 | 00000000 | … | 00000000 ]
///            set 17     set 4      set 17         set 90
/// ```
#[derive(Clone, Copy, Default)]
pub(super) struct Tile {
    /// For each layer, the placements that queens leave standing. [`Slice`] fills the first part,
    /// and the inner loop the second:
    ///
    /// ```text
    /// [ a vector for each square of the branch | one for each pair of squares in its tails ]
    /// ```
    pub standing: [Slots; DEPTH],
    /// For each layer, the bits that stand for placements, as in the diagram.
    present: [Vector; Vector::QUARTER],
    /// For the layer that is being made, 64 vectors: number `8 * i + byte` has that byte of each
    /// lane's mask `i`.
    bytes: [[Vector; Vector::QUARTER]; 4],
    /// For that layer, the placements on each diagonal.
    on: [[Vector; 8]; 8],
}

/// Finds for each square of a branch the placements of a tile that a queen there leaves standing.
///
/// ```text
/// for each layer, square, lane, and placement i of the eight:
///     bit i of byte `lane` of standing[layer][square] = mask & the square's diagonals == 0
/// ```
///
/// It gets there by two transpositions for each layer, first of bytes and then of bits:
///
/// ```text
///           a vector for each       a byte for each    a bit for each
/// masks     lane                    mask and byte      diagonal of the byte
/// bytes     mask and byte           lane               diagonal of the byte
/// on        diagonal                lane               mask
/// ```
pub(super) struct Slice<'a> {
    /// The deepest first.
    pub lanes: &'a [Lane],
    pub masks: &'a [Diagonals],
    /// How many diagonals the colour has.
    pub diagonals: usize,
    pub branch: &'a Branch,
    pub tile: &'a mut Tile,
}

impl Task for Slice<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let Tile { standing, present, bytes, on } = self.tile;
        let masks_from = |start| -> &[[Diagonals; 2]; LANE / 2] {
            self.masks[start..].as_chunks().0.first_chunk().expect("there are spare values")
        };
        let (mut masks, mut bits) = ([masks_from(0); Vector::BYTES], [0; Vector::BYTES]);
        for ((masks, bits), lane) in masks.iter_mut().zip(&mut bits).zip(self.lanes) {
            (*masks, *bits) = (masks_from(lane.start), u64::MAX >> (64 - lane.len));
        }
        simd.transpose(|lane| [bits[lane], 0], present);
        for (layer, standing) in standing.iter_mut().enumerate().take(self.lanes[0].depth()) {
            for (two_masks, bytes) in bytes.iter_mut().enumerate() {
                // Without the hint, the compiler keeps 64 running addresses in memory.
                let at = black_box(4 * layer + two_masks) % (LANE / 2);
                simd.transpose(|lane| masks[lane][at], bytes);
            }
            for (byte, on) in on.iter_mut().enumerate().take(self.diagonals.div_ceil(8)) {
                let bytes = from_fn(|i| &bytes.as_flattened()[8 * i + byte]);
                *on = simd.transpose_runs::<1, 2, 4>(bytes);
            }
            let (on, present) = (on.as_flattened(), simd.load(&present[layer]));
            for (&diagonals, standing) in self.branch.squares.iter().zip(&mut standing.0) {
                let [rising, falling] = diagonals.map(|diagonal| &on[usize::from(diagonal % 64)]);
                let attacked = simd.or(simd.load(rising), simd.load(falling));
                *standing = simd.store(simd.and_not(present, attacked));
            }
        }
    }
}
