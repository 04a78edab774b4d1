//! Eight plain words, which the compiler turns into whatever vectors the target always has.

use super::{Lanes, Line};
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

    #[inline(always)]
    fn load(self, line: &Line) -> [u64; 8] {
        line.0
    }

    #[inline(always)]
    fn line(self, a: [u64; 8]) -> Line {
        Line(a)
    }

    #[inline(always)]
    fn bytes(self, a: [u64; 8]) -> [u8; Line::BYTES] {
        let mut bytes = [0; Line::BYTES];
        bytes.copy_from_slice(a.map(u64::to_le_bytes).as_flattened());
        bytes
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
    fn occupied_words(self, a: [u64; 8]) -> u8 {
        a.iter().rev().fold(0, |mask, &word| 2 * mask + u8::from(word != 0))
    }

    #[inline(always)]
    fn zip(self, a: [u64; 8], b: [u64; 8]) -> [[u64; 8]; 2] {
        let both = [self.bytes(a), self.bytes(b)];
        [0, 8].map(|from| words(from_fn(|i| both[i % 2][i / 16 * 16 + from + i % 16 / 2])))
    }
}
