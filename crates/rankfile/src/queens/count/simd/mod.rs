//! The few operations on 512 bits that the join needs, once for each instruction set.

/// Transposes the 16 × 16 bytes in each 128 bits of the registers `$row(0)` to `$row(15)`, by four
/// perfect shuffles. `$low` and `$high` interleave the first eight bytes of two registers, and the
/// last eight. It is spelled out because the compiler keeps a loop's registers in memory.
#[allow(unused_macros)]
macro_rules! transposed {
    (|$i:ident| $row:expr, $low:expr, $high:expr) => {{
        let rows = transposed!(@rows $i $row; 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15);
        let rows = transposed!(@shuffle rows $low, $high; 0 1 2 3 4 5 6 7);
        let rows = transposed!(@shuffle rows $low, $high; 0 1 2 3 4 5 6 7);
        let rows = transposed!(@shuffle rows $low, $high; 0 1 2 3 4 5 6 7);
        transposed!(@shuffle rows $low, $high; 0 1 2 3 4 5 6 7)
    }};
    (@rows $i:ident $row:expr; $($n:literal)*) => {
        [$({ let $i = $n; $row }),*]
    };
    (@shuffle $rows:ident $low:expr, $high:expr; $($n:literal)*) => {
        [$($low($rows[$n], $rows[$n + 8]), $high($rows[$n], $rows[$n + 8])),*]
    };
}

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod kernel;
#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
mod neon;
mod offsets;
mod portable;
#[cfg(target_feature = "simd128")]
mod simd128;

pub use kernel::Kernel;
pub(super) use offsets::{Offset, Places, Slot, Slots};

use std::array::from_fn;

/// Work that is written once. Its `run`, and all that `run` calls with the `simd`, must be
/// `#[inline(always)]` and no closure, or it is compiled without the kernel's instructions.
pub(super) trait Task {
    type Output;

    fn run<S: Simd>(self, simd: S) -> Self::Output;
}

/// 512 bits in memory. Byte `i` is bits `8 * i..8 * i + 8`, counted from the low end of word 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(64))]
pub(super) struct Vector(pub [u64; 8]);

impl Vector {
    pub const BYTES: usize = 64;
    pub const ZERO: Self = Self([0; 8]);

    /// The bytes in a quarter, within which every instruction set can shuffle.
    pub const QUARTER: usize = 16;

    /// Bytes `16 * quarter..16 * quarter + 16`.
    #[inline(always)]
    pub fn quarter(&self, quarter: usize) -> [u64; 2] {
        self.0.as_chunks().0[quarter % 4]
    }
}

/// An instruction set. A value of the type is the proof that the processor has it.
pub(super) trait Simd: Copy {
    /// A [`Vector`] in registers.
    type Register: Copy;

    /// Runs a task as a function of its own, so that its loop has all the registers. Where
    /// `#[inline(never)]` is not honoured, the call goes through `black_box`.
    fn run<T: Task>(self, task: T) -> T::Output;

    fn load(self, vector: &Vector) -> Self::Register;

    fn store(self, a: Self::Register) -> Vector;

    /// Adds to `sums` the 16 bytes of one quarter of a vector.
    fn add_bytes(self, sums: &mut [u32; 16], vector: &Vector, quarter: usize);

    fn and(self, a: Self::Register, b: Self::Register) -> Self::Register;

    fn or(self, a: Self::Register, b: Self::Register) -> Self::Register;

    /// Adds to each byte of `tally` the number of ones in that byte of `bits`. No sum may pass 255.
    fn add_ones(self, tally: Self::Register, bits: Self::Register) -> Self::Register;

    /// Whether some byte is 128 or more.
    fn any_half_full(self, a: Self::Register) -> bool;

    /// Turns 64 rows of 16 bytes into 16 vectors: byte `j` of vector `i` is byte `i` of `row(j)`.
    fn transpose(self, row: impl Fn(usize) -> [u64; 2], vectors: &mut [Vector; 16]);

    /// [`add_ones`](Self::add_ones) for each of several vectors.
    #[inline(always)]
    fn add_ones_of_all<const N: usize>(
        self,
        mut tally: Self::Register,
        all: [Self::Register; N],
    ) -> Self::Register {
        for bits in all {
            tally = self.add_ones(tally, bits);
        }
        tally
    }

    /// Adds byte to byte. No sum may pass 255.
    #[inline(always)]
    fn add(self, a: Self::Register, b: Self::Register) -> Self::Register {
        let (a, b) = (self.store(a).0, self.store(b).0);
        self.load(&Vector(from_fn(|word| a[word] + b[word])))
    }

    /// The bits of `a` that `b` lacks.
    #[inline(always)]
    fn and_not(self, a: Self::Register, b: Self::Register) -> Self::Register {
        self.and(a, self.load(&Vector(self.store(b).0.map(|word| !word))))
    }

    /// Cuts both into runs of `RUN` bits, and swaps run `2 * i + 1` of `a` with run `2 * i` of `b`.
    #[inline(always)]
    fn swap_bits<const RUN: u32>(
        self,
        a: Self::Register,
        b: Self::Register,
    ) -> [Self::Register; 2] {
        let (a, b) = (self.store(a).0, self.store(b).0);
        let differ: [u64; 8] = from_fn(|word| (a[word] >> RUN ^ b[word]) & even_runs(RUN));
        let a = Vector(from_fn(|word| a[word] ^ differ[word] << RUN));
        [self.load(&a), self.load(&Vector(from_fn(|word| b[word] ^ differ[word])))]
    }

    /// Transposes squares of 8 × 8 runs of `ONE` bits, which lie across the eight vectors: run `j`
    /// of vector `i` changes places with run `i` of vector `j`. `TWO` and `FOUR` are that many
    /// times `ONE`.
    #[inline(always)]
    fn transpose_runs<const ONE: u32, const TWO: u32, const FOUR: u32>(
        self,
        [a, b, c, d, e, f, g, h]: [&Vector; 8],
    ) -> [Vector; 8] {
        macro_rules! swap {
            ($run:ident: $($a:ident $b:ident),*) => {
                $(let [$a, $b] = self.swap_bits::<$run>($a, $b);)*
            };
        }
        let [a, b, c, d] = [self.load(a), self.load(b), self.load(c), self.load(d)];
        let [e, f, g, h] = [self.load(e), self.load(f), self.load(g), self.load(h)];
        swap!(ONE: a b, c d, e f, g h);
        swap!(TWO: a c, b d, e g, f h);
        swap!(FOUR: a e, b f, c g, d h);
        let [a, b, c, d] = [self.store(a), self.store(b), self.store(c), self.store(d)];
        [a, b, c, d, self.store(e), self.store(f), self.store(g), self.store(h)]
    }

    /// Copies to the start of `kept` the masks that share no bit with `other`, and returns a bit
    /// for each of those. It may write anything to the rest of `kept`.
    #[inline(always)]
    fn keep_apart(self, masks: &[u64; 8], other: u64, kept: &mut [u64; 8]) -> u8 {
        let (mut len, mut which) = (0, 0);
        for (index, &mask) in masks.iter().enumerate() {
            kept[len % 8] = mask;
            len += usize::from(mask & other == 0);
            which |= u8::from(mask & other == 0) << index;
        }
        which
    }
}

/// The lowest `run` bits of a word, and every second run of that length from there on.
const fn even_runs(run: u32) -> u64 {
    u64::MAX / ((1 << run) + 1)
}

/// The number of ones in each value of four bits, for a byte shuffle to look up.
#[cfg(target_arch = "x86_64")]
const NIBBLE_ONES: Vector = {
    let (low, high) = (0x0302_0201_0201_0100, 0x0403_0302_0302_0201);
    Vector([low, high, low, high, low, high, low, high])
};
