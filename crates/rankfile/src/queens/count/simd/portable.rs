//! Eight plain words, which the compiler turns into whatever vectors the target always has.

use super::{Simd, Task, Vector};
use std::array::from_fn;

#[derive(Clone, Copy)]
pub(super) struct Portable;

const EACH_BYTE: u64 = u64::MAX / 0xff;

impl Simd for Portable {
    type Register = [u64; 8];

    #[inline(never)]
    fn run<T: Task>(self, task: T) -> T::Output {
        task.run(self)
    }

    #[inline(always)]
    fn load(self, vector: &Vector) -> [u64; 8] {
        vector.0
    }

    #[inline(always)]
    fn store(self, a: [u64; 8]) -> Vector {
        Vector(a)
    }

    #[inline(always)]
    fn add_bytes(self, sums: &mut [u32; 16], vector: &Vector, quarter: usize) {
        let bytes = [vector.0[2 * quarter].to_le_bytes(), vector.0[2 * quarter + 1].to_le_bytes()];
        *sums = from_fn(|i| sums[i] + u32::from(bytes[i / 8][i % 8]));
    }

    #[inline(always)]
    fn and(self, a: [u64; 8], b: [u64; 8]) -> [u64; 8] {
        from_fn(|i| a[i] & b[i])
    }

    #[inline(always)]
    fn or(self, a: [u64; 8], b: [u64; 8]) -> [u64; 8] {
        from_fn(|i| a[i] | b[i])
    }

    #[inline(always)]
    fn add_ones(self, tally: [u64; 8], bits: [u64; 8]) -> [u64; 8] {
        from_fn(|i| {
            let twos = bits[i] - (bits[i] >> 1 & (0x55 * EACH_BYTE));
            let fours = (twos & (0x33 * EACH_BYTE)) + (twos >> 2 & (0x33 * EACH_BYTE));
            tally[i] + ((fours + (fours >> 4)) & (0x0f * EACH_BYTE))
        })
    }

    #[inline(always)]
    fn any_half_full(self, a: [u64; 8]) -> bool {
        a.iter().fold(0, |all, word| all | word) & (0x80 * EACH_BYTE) != 0
    }

    #[inline(always)]
    fn transpose(self, row: impl Fn(usize) -> [u64; 2], vectors: &mut [Vector; 16]) {
        for j in 0..Vector::BYTES {
            [vectors[j % 8].0[j / 8], vectors[8 + j % 8].0[j / 8]] = row(j);
        }
        for eight in vectors.as_chunks_mut().0 {
            *eight = self.transpose_runs::<8, 16, 32>(eight.each_ref());
        }
    }
}
