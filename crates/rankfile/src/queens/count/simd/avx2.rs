//! Two 256-bit registers side by side.
#![allow(unsafe_code)]

use super::{NIBBLE_ONES, Simd, Task, Vector, even_runs};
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

    #[inline(always)]
    fn keep_four_apart(self, masks: __m256i, other: u64) -> (usize, [u64; 4]) {
        // SAFETY: `self` proves AVX2, and the casts keep the size and allow any value.
        unsafe {
            let shared = _mm256_and_si256(masks, _mm256_set1_epi64x(other as i64));
            let apart = _mm256_cmpeq_epi64(shared, _mm256_setzero_si256());
            let which = _mm256_movemask_pd(_mm256_castsi256_pd(apart)) as usize;
            let order = transmute::<[u32; 8], __m256i>(TO_THE_FRONT[which]);
            (which, transmute::<__m256i, [u64; 4]>(_mm256_permutevar8x32_epi32(masks, order)))
        }
    }
}

/// For each choice among four words, the order of half words that brings the chosen to the front.
static TO_THE_FRONT: [[u32; 8]; 16] = {
    let (mut orders, mut entry) = ([[0; 8]; 16], 0);
    while entry < 16 * 8 {
        let (which, half) = (entry / 8, entry as u32 % 8);
        if which >> (half / 2) & 1 == 1 {
            let before = (which as u32 & ((1 << (half / 2)) - 1)).count_ones();
            orders[which][(2 * before + half % 2) as usize] = half;
        }
        entry += 1;
    }
    orders
};

impl Simd for Avx2 {
    type Register = Pair;

    fn run<T: Task>(self, task: T) -> T::Output {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn run<T: Task>(task: T) -> T::Output {
            task.run(Avx2(()))
        }
        // SAFETY: `detect` found these features.
        unsafe { std::hint::black_box(run as unsafe fn(T) -> T::Output)(task) }
    }

    #[inline(always)]
    fn load(self, vector: &Vector) -> Pair {
        // SAFETY: both types are 64 bytes of any value.
        unsafe { transmute(*vector) }
    }

    #[inline(always)]
    fn store(self, a: Pair) -> Vector {
        // SAFETY: both types are 64 bytes of any value.
        unsafe { transmute(a) }
    }

    #[inline(always)]
    fn add_bytes(self, sums: &mut [u32; 16], vector: &Vector, quarter: usize) {
        for (sums, &bytes) in sums.as_chunks_mut().0.iter_mut().zip(&vector.0[2 * quarter..][..2]) {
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
    fn transpose(self, row: impl Fn(usize) -> [u64; 2], vectors: &mut [Vector; 16]) {
        for half in 0..2 {
            // SAFETY: `self` proves AVX2, and the casts keep the size and allow any value.
            unsafe {
                let rows = transposed!(
                    |i| {
                        let quarters = [row(32 * half + i), row(32 * half + 16 + i)];
                        let [low, high] = transmute::<[[u64; 2]; 2], [__m128i; 2]>(quarters);
                        _mm256_set_m128i(high, low)
                    },
                    _mm256_unpacklo_epi8,
                    _mm256_unpackhi_epi8
                );
                for (vector, &row) in vectors.iter_mut().zip(&rows) {
                    vector.0.as_chunks_mut().0[half] = transmute::<__m256i, [u64; 4]>(row);
                }
            }
        }
    }

    #[inline(always)]
    fn and_not(self, a: Pair, b: Pair) -> Pair {
        // SAFETY: `self` proves AVX2.
        unsafe { [_mm256_andnot_si256(b[0], a[0]), _mm256_andnot_si256(b[1], a[1])] }
    }

    #[inline(always)]
    fn swap_bits<const RUN: u32>(self, mut a: Pair, mut b: Pair) -> [Pair; 2] {
        for (a, b) in a.iter_mut().zip(&mut b) {
            // SAFETY: `self` proves AVX2.
            unsafe {
                let run = _mm_cvtsi32_si128(RUN as i32);
                let differ = _mm256_xor_si256(_mm256_srl_epi64(*a, run), *b);
                let differ = _mm256_and_si256(differ, _mm256_set1_epi64x(even_runs(RUN) as i64));
                *a = _mm256_xor_si256(*a, _mm256_sll_epi64(differ, run));
                *b = _mm256_xor_si256(*b, differ);
            }
        }
        [a, b]
    }

    #[inline(always)]
    fn add(self, a: Pair, b: Pair) -> Pair {
        // SAFETY: `self` proves AVX2.
        unsafe { [_mm256_add_epi8(a[0], b[0]), _mm256_add_epi8(a[1], b[1])] }
    }

    #[inline(always)]
    fn keep_apart(self, masks: &[u64; 8], other: u64, kept: &mut [u64; 8]) -> u8 {
        let [low, high] = self.load(&Vector(*masks));
        let (first, low) = self.keep_four_apart(low, other);
        let (second, high) = self.keep_four_apart(high, other);
        kept[..4].copy_from_slice(&low);
        kept[first.count_ones() as usize..][..4].copy_from_slice(&high);
        (first | second << 4) as u8
    }
}
