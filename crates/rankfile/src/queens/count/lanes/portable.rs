//! Eight plain words, which the compiler turns into whatever vectors the target always has.

use super::{Lanes, Line, Task};
use std::array::from_fn;

#[derive(Clone, Copy)]
pub(super) struct Portable;

const EACH_BYTE: u64 = u64::MAX / 0xff;

#[inline(always)]
fn words(bytes: [u8; Line::BYTES]) -> [u64; 8] {
    from_fn(|i| u64::from_le_bytes(bytes.as_chunks().0[i]))
}

impl Lanes for Portable {
    type Vector = [u64; 8];

    #[inline(never)]
    fn run<T: Task>(self, task: T) -> T::Output {
        task.run(self)
    }

    #[inline(always)]
    fn load(self, line: &Line) -> [u64; 8] {
        line.0
    }

    #[inline(always)]
    fn line(self, a: [u64; 8]) -> Line {
        Line(a)
    }

    #[inline(always)]
    fn add_bytes(self, sums: &mut [u32; 16], line: &Line, quarter: usize) {
        let bytes = [line.0[2 * quarter].to_le_bytes(), line.0[2 * quarter + 1].to_le_bytes()];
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
    fn prefetch(self, _: &Line) {}

    #[inline(always)]
    fn zip(self, a: [u64; 8], b: [u64; 8]) -> [[u64; 8]; 2] {
        let both = [a.map(u64::to_le_bytes), b.map(u64::to_le_bytes)];
        [0, 1].map(|from| words(from_fn(|i| both[i % 2][i / 16 * 2 + from][i % 16 / 2])))
    }
}
