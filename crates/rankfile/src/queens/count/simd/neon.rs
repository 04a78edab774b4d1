//! Four of Arm's 128-bit vectors side by side.
#![allow(unsafe_code)]

use super::{Simd, Task, Vector};
use std::arch::aarch64::*;
use std::array::from_fn;
use std::mem::transmute;

type Four = [uint8x16_t; 4];

/// This file is compiled only for targets on which every processor has NEON.
#[derive(Clone, Copy)]
pub(super) struct Neon;

impl Simd for Neon {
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
        let bytes = self.load(vector)[quarter];
        // SAFETY: the target has NEON, and both types are 64 bytes of any value.
        unsafe {
            let (low, high) = (vmovl_u8(vget_low_u8(bytes)), vmovl_high_u8(bytes));
            let [a, b, c, d] = transmute::<[u32; 16], [uint32x4_t; 4]>(*sums);
            *sums = transmute::<[uint32x4_t; 4], [u32; 16]>([
                vaddw_u16(a, vget_low_u16(low)),
                vaddw_high_u16(b, low),
                vaddw_u16(c, vget_low_u16(high)),
                vaddw_high_u16(d, high),
            ]);
        }
    }

    #[inline(always)]
    fn and(self, a: Four, b: Four) -> Four {
        // SAFETY: the target has NEON.
        from_fn(|i| unsafe { vandq_u8(a[i], b[i]) })
    }

    #[inline(always)]
    fn or(self, a: Four, b: Four) -> Four {
        // SAFETY: the target has NEON.
        from_fn(|i| unsafe { vorrq_u8(a[i], b[i]) })
    }

    #[inline(always)]
    fn add_ones(self, tally: Four, bits: Four) -> Four {
        // SAFETY: the target has NEON.
        from_fn(|i| unsafe { vaddq_u8(tally[i], vcntq_u8(bits[i])) })
    }

    #[inline(always)]
    fn any_half_full(self, [a, b, c, d]: Four) -> bool {
        // SAFETY: the target has NEON.
        unsafe { vmaxvq_u8(vorrq_u8(vorrq_u8(a, b), vorrq_u8(c, d))) >= 128 }
    }

    #[inline(always)]
    fn transpose(self, row: impl Fn(usize) -> [u64; 2], vectors: &mut [Vector; 16]) {
        for quarter in 0..4 {
            // SAFETY: the target has NEON, and the casts keep the size and allow any value.
            unsafe {
                let load = transmute::<[u64; 2], uint8x16_t>;
                let rows = transposed!(|i| load(row(16 * quarter + i)), vzip1q_u8, vzip2q_u8);
                for (vector, &row) in vectors.iter_mut().zip(&rows) {
                    vector.0.as_chunks_mut().0[quarter] = transmute::<uint8x16_t, [u64; 2]>(row);
                }
            }
        }
    }
}
