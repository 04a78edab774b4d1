//! One 512-bit register, with or without the instruction that counts ones.
#![allow(unsafe_code)]

use super::{NIBBLE_ONES, Simd, Task, Vector, even_runs};
use std::arch::x86_64::*;
use std::mem::transmute;

/// Only [`detect`](Self::detect) makes one.
#[derive(Clone, Copy)]
pub(super) struct Avx512<const COUNTS_ONES: bool>(());

impl<const COUNTS_ONES: bool> Avx512<COUNTS_ONES> {
    pub fn detect() -> Option<Self> {
        let base = super::avx2::Avx2::detect().is_some()
            && is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512bw");
        // BITALG is VPOPCNTDQ for bytes. Processors with AVX-512BW have both or neither.
        let counts_ones =
            is_x86_feature_detected!("avx512vpopcntdq") && is_x86_feature_detected!("avx512bitalg");
        (base && (counts_ones || !COUNTS_ONES)).then_some(Self(()))
    }
}

impl<const COUNTS_ONES: bool> Simd for Avx512<COUNTS_ONES> {
    type Register = __m512i;

    fn run<T: Task>(self, task: T) -> T::Output {
        #[target_feature(enable = "avx512f,avx512bw,avx512vpopcntdq,avx512bitalg,bmi1,bmi2,popcnt")]
        fn counting<T: Task>(task: T) -> T::Output {
            task.run(Avx512::<true>(()))
        }
        #[target_feature(enable = "avx512f,avx512bw,bmi1,bmi2,popcnt")]
        fn shuffling<T: Task>(task: T) -> T::Output {
            task.run(Avx512::<false>(()))
        }
        let run: unsafe fn(T) -> T::Output = if COUNTS_ONES { counting } else { shuffling };
        // SAFETY: `detect` found these features.
        unsafe { std::hint::black_box(run)(task) }
    }

    #[inline(always)]
    fn load(self, vector: &Vector) -> __m512i {
        // SAFETY: both types are 64 bytes of any value.
        unsafe { transmute(*vector) }
    }

    #[inline(always)]
    fn store(self, a: __m512i) -> Vector {
        // SAFETY: both types are 64 bytes of any value.
        unsafe { transmute(a) }
    }

    #[inline(always)]
    fn add_bytes(self, sums: &mut [u32; 16], vector: &Vector, quarter: usize) {
        // SAFETY: `self` proves AVX-512F, and the casts keep the size and allow any value.
        unsafe {
            let bytes = transmute::<[u64; 2], __m128i>(vector.0.as_chunks().0[quarter]);
            let sum = _mm512_add_epi32(
                transmute::<[u32; 16], __m512i>(*sums),
                _mm512_cvtepu8_epi32(bytes),
            );
            *sums = transmute::<__m512i, [u32; 16]>(sum);
        }
    }

    #[inline(always)]
    fn and(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` proves AVX-512F.
        unsafe { _mm512_and_si512(a, b) }
    }

    #[inline(always)]
    fn or(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` proves AVX-512F.
        unsafe { _mm512_or_si512(a, b) }
    }

    #[inline(always)]
    fn add_ones(self, tally: __m512i, bits: __m512i) -> __m512i {
        // SAFETY: `self` proves AVX-512F and BW, and with `COUNTS_ONES` also BITALG.
        unsafe {
            if COUNTS_ONES {
                return _mm512_add_epi8(tally, _mm512_popcnt_epi8(bits));
            }
            let (ones, nibble) = (self.load(&NIBBLE_ONES), _mm512_set1_epi8(0x0f));
            let low = _mm512_shuffle_epi8(ones, self.and(bits, nibble));
            let high = _mm512_shuffle_epi8(ones, self.and(_mm512_srli_epi16::<4>(bits), nibble));
            _mm512_add_epi8(tally, _mm512_add_epi8(low, high))
        }
    }

    /// Where counting is slow, a full adder first turns each three vectors into two.
    #[inline(always)]
    fn add_ones_of_all<const N: usize>(self, mut tally: __m512i, all: [__m512i; N]) -> __m512i {
        /// The tables of "an odd number of the three" and "at least two of the three".
        const ODD: i32 = 0x96;
        const MOST: i32 = 0xe8;
        let (mut ones, mut twos) = (all[0], self.load(&Vector::ZERO));
        let (pairs, rest) = if COUNTS_ONES { (&[][..], &all[1..]) } else { all[1..].as_chunks() };
        for &[a, b] in pairs {
            // SAFETY: `self` proves AVX-512F.
            unsafe {
                twos = self.add_ones(twos, _mm512_ternarylogic_epi64::<MOST>(ones, a, b));
                ones = _mm512_ternarylogic_epi64::<ODD>(ones, a, b);
            }
        }
        for &bits in rest {
            tally = self.add_ones(tally, bits);
        }
        self.add(self.add_ones(tally, ones), self.add(twos, twos))
    }

    #[inline(always)]
    fn any_half_full(self, a: __m512i) -> bool {
        // SAFETY: `self` proves AVX-512BW.
        unsafe { _mm512_movepi8_mask(a) != 0 }
    }

    #[inline(always)]
    fn transpose(self, row: impl Fn(usize) -> [u64; 2], vectors: &mut [Vector; 16]) {
        // SAFETY: `self` proves AVX-512F and BW, and the casts keep the size and allow any value.
        unsafe {
            let rows = transposed!(
                |i| {
                    let quarters = [row(i), row(16 + i), row(32 + i), row(48 + i)];
                    let [a, b, c, d] = transmute::<[[u64; 2]; 4], [__m128i; 4]>(quarters);
                    let first_two = _mm512_inserti32x4::<1>(_mm512_castsi128_si512(a), b);
                    _mm512_inserti32x4::<3>(_mm512_inserti32x4::<2>(first_two, c), d)
                },
                _mm512_unpacklo_epi8,
                _mm512_unpackhi_epi8
            );
            *vectors = transmute::<[__m512i; 16], [Vector; 16]>(rows);
        }
    }

    #[inline(always)]
    fn add(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` proves AVX-512BW.
        unsafe { _mm512_add_epi8(a, b) }
    }

    #[inline(always)]
    fn swap_bits<const RUN: u32>(self, a: __m512i, b: __m512i) -> [__m512i; 2] {
        /// The table of "the second where the first has a one, and else the third".
        const SELECT: i32 = 0xca;
        // SAFETY: `self` proves AVX-512F.
        unsafe {
            let even = _mm512_set1_epi64(even_runs(RUN) as i64);
            [
                _mm512_ternarylogic_epi64::<SELECT>(even, a, _mm512_slli_epi64::<RUN>(b)),
                _mm512_ternarylogic_epi64::<SELECT>(even, _mm512_srli_epi64::<RUN>(a), b),
            ]
        }
    }

    #[inline(always)]
    fn keep_apart(self, masks: &[u64; 8], other: u64, kept: &mut [u64; 8]) -> u8 {
        let masks = self.load(&Vector(*masks));
        // SAFETY: `self` proves AVX-512F.
        unsafe {
            let which = _mm512_testn_epi64_mask(masks, _mm512_set1_epi64(other as i64));
            // Zeroing the rest, or compressing straight to memory, is slow on AMD's processors.
            *kept = self.store(_mm512_mask_compress_epi64(masks, which, masks)).0;
            which
        }
    }
}
