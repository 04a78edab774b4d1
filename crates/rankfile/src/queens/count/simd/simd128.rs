//! Four of WebAssembly's 128-bit vectors side by side.
#![allow(unsafe_code)]

use super::{Simd, Task, Vector};
use std::arch::wasm32::*;
use std::array::from_fn;
use std::mem::transmute;

type Four = [v128; 4];

/// A module cannot ask what its host has, so this file is compiled only with `+simd128`.
#[derive(Clone, Copy)]
pub(super) struct Simd128;

impl Simd for Simd128 {
    type Register = Four;

    #[inline(never)]
    fn run<T: Task>(self, task: T) -> T::Output {
        task.run(self)
    }

    #[inline(always)]
    fn load(self, vector: &Vector) -> Four {
        // SAFETY: both types are 64 bytes of any value.
        unsafe { transmute(*vector) }
    }

    #[inline(always)]
    fn store(self, a: Four) -> Vector {
        // SAFETY: both types are 64 bytes of any value.
        unsafe { transmute(a) }
    }

    #[inline(always)]
    fn add_bytes(self, sums: &mut [u32; 16], vector: &Vector, quarter: usize) {
        let bytes = u64x2(vector.0[2 * quarter], vector.0[2 * quarter + 1]);
        let (low, high) = (u16x8_extend_low_u8x16(bytes), u16x8_extend_high_u8x16(bytes));
        let more = [
            u32x4_extend_low_u16x8(low),
            u32x4_extend_high_u16x8(low),
            u32x4_extend_low_u16x8(high),
            u32x4_extend_high_u16x8(high),
        ];
        // SAFETY: both types are 64 bytes of any value.
        unsafe {
            let before = transmute::<[u32; 16], Four>(*sums);
            *sums = transmute::<Four, [u32; 16]>(from_fn(|i| u32x4_add(before[i], more[i])));
        }
    }

    #[inline(always)]
    fn and(self, a: Four, b: Four) -> Four {
        from_fn(|i| v128_and(a[i], b[i]))
    }

    #[inline(always)]
    fn or(self, a: Four, b: Four) -> Four {
        from_fn(|i| v128_or(a[i], b[i]))
    }

    #[inline(always)]
    fn add_ones(self, tally: Four, bits: Four) -> Four {
        from_fn(|i| u8x16_add(tally[i], u8x16_popcnt(bits[i])))
    }

    #[inline(always)]
    fn any_half_full(self, [a, b, c, d]: Four) -> bool {
        u8x16_bitmask(v128_or(v128_or(a, b), v128_or(c, d))) != 0
    }

    #[inline(always)]
    fn transpose(self, row: impl Fn(usize) -> [u64; 2], vectors: &mut [Vector; 16]) {
        let low = u8x16_shuffle::<0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23>;
        let high = u8x16_shuffle::<8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31>;
        let load = |[first, second]: [u64; 2]| u64x2(first, second);
        for quarter in 0..4 {
            let rows = transposed!(|i| load(row(16 * quarter + i)), low, high);
            for (vector, &row) in vectors.iter_mut().zip(&rows) {
                let words = [u64x2_extract_lane::<0>(row), u64x2_extract_lane::<1>(row)];
                vector.0.as_chunks_mut().0[quarter] = words;
            }
        }
    }
}
