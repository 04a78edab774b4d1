//! Two 256-bit registers side by side.
#![allow(unsafe_code)]

use super::{Lanes, Line, NIBBLE_ONES, Task};
use std::arch::x86_64::*;
use std::mem::transmute;

type Pair = [__m256i; 2];

/// Only [`detect`](Self::detect) makes one.
#[derive(Clone, Copy)]
pub(super) struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        let found = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        found.then_some(Self(()))
    }

    #[inline(always)]
    fn add_ones_to_half(self, tally: __m256i, bits: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe {
            let (ones, nibble) = (self.load(&NIBBLE_ONES)[0], _mm256_set1_epi8(0x0f));
            let low = _mm256_and_si256(bits, nibble);
            let high = _mm256_and_si256(_mm256_srli_epi16::<4>(bits), nibble);
            let tally = _mm256_add_epi8(tally, _mm256_shuffle_epi8(ones, low));
            _mm256_add_epi8(tally, _mm256_shuffle_epi8(ones, high))
        }
    }
}

impl Lanes for Avx2 {
    type Vector = Pair;

    fn run<T: Task>(self, task: T) -> T::Output {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn run<T: Task>(task: T) -> T::Output {
            task.run(Avx2(()))
        }
        // SAFETY: `detect` found these features.
        unsafe { std::hint::black_box(run as unsafe fn(T) -> T::Output)(task) }
    }

    #[inline(always)]
    fn load(self, line: &Line) -> Pair {
        // SAFETY: both types are 64 bytes of any value.
        unsafe { transmute(*line) }
    }

    #[inline(always)]
    fn line(self, a: Pair) -> Line {
        // SAFETY: both types are 64 bytes of any value.
        unsafe { transmute(a) }
    }

    #[inline(always)]
    fn add_bytes(self, sums: &mut [u32; 16], line: &Line, quarter: usize) {
        for (sums, &bytes) in sums.as_chunks_mut().0.iter_mut().zip(&line.0[2 * quarter..][..2]) {
            // SAFETY: `self` proves AVX2, and the casts keep the size and allow any value.
            unsafe {
                let more = _mm256_cvtepu8_epi32(_mm_cvtsi64_si128(bytes as i64));
                let sum = _mm256_add_epi32(transmute::<[u32; 8], __m256i>(*sums), more);
                *sums = transmute::<__m256i, [u32; 8]>(sum);
            }
        }
    }

    #[inline(always)]
    fn and(self, a: Pair, b: Pair) -> Pair {
        // SAFETY: `self` proves AVX2.
        unsafe { [_mm256_and_si256(a[0], b[0]), _mm256_and_si256(a[1], b[1])] }
    }

    #[inline(always)]
    fn or(self, a: Pair, b: Pair) -> Pair {
        // SAFETY: `self` proves AVX2.
        unsafe { [_mm256_or_si256(a[0], b[0]), _mm256_or_si256(a[1], b[1])] }
    }

    #[inline(always)]
    fn add_ones(self, tally: Pair, bits: Pair) -> Pair {
        [self.add_ones_to_half(tally[0], bits[0]), self.add_ones_to_half(tally[1], bits[1])]
    }

    #[inline(always)]
    fn any_half_full(self, a: Pair) -> bool {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_movemask_epi8(_mm256_or_si256(a[0], a[1])) != 0 }
    }

    #[inline(always)]
    fn prefetch(self, line: &Line) {
        // SAFETY: every x86-64 processor has SSE.
        unsafe { _mm_prefetch::<_MM_HINT_T1>(std::ptr::from_ref(line).cast()) }
    }

    #[inline(always)]
    fn zip(self, a: Pair, b: Pair) -> [Pair; 2] {
        // SAFETY: `self` proves AVX2.
        unsafe {
            [
                [_mm256_unpacklo_epi8(a[0], b[0]), _mm256_unpacklo_epi8(a[1], b[1])],
                [_mm256_unpackhi_epi8(a[0], b[0]), _mm256_unpackhi_epi8(a[1], b[1])],
            ]
        }
    }
}
