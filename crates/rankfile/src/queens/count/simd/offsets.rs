//! Indexes that an instruction can use as they are, with no shift and no test of bounds.
//!
//! With shifts and tests, the inner loop takes a twentieth longer, and the sum of products a third.
#![allow(unsafe_code)]

use super::Vector;
use std::ops::Index;

/// The place of a vector in a slice, counted in words.
#[derive(Clone, Copy)]
pub(in super::super) struct Offset(u16);

impl Offset {
    #[inline(always)]
    pub fn new(index: u16) -> Self {
        Self(index.checked_mul(8).expect("no board has 8192 sets of columns"))
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        usize::from(self.0 / 8)
    }

    #[inline(always)]
    pub fn of(self, vectors: &mut [Vector]) -> &mut Vector {
        assert!(usize::from(self.0) < 8 * vectors.len());
        // SAFETY: the offset is a whole number of vectors, and fewer than the slice has.
        unsafe { &mut *vectors.as_mut_ptr().byte_add(8 * usize::from(self.0)) }
    }
}

/// Vectors that a [`Slot`] picks from. A branch needs at most 6 × 15 + 15 × 14.
///
/// The number is no multiple of 64, so that the same slot of each layer falls in another set of
/// the first-level cache.
#[derive(Clone, Copy)]
pub(in super::super) struct Slots(pub [Vector; 5 * 64 + 24]);

impl Default for Slots {
    fn default() -> Self {
        Self([Vector::ZERO; _])
    }
}

/// The place of a vector in [`Slots`], counted in bytes.
#[derive(Clone, Copy)]
pub(in super::super) struct Slot(u16);

impl Slot {
    #[inline(always)]
    pub fn new(index: u16) -> Self {
        assert!(usize::from(index) < size_of::<Slots>() / size_of::<Vector>());
        Self(index * size_of::<Vector>() as u16)
    }
}

impl Index<Slot> for Slots {
    type Output = Vector;

    #[inline(always)]
    fn index(&self, slot: Slot) -> &Vector {
        // SAFETY: a slot is the start of one of the vectors.
        unsafe { &*self.0.as_ptr().byte_add(slot.0.into()) }
    }
}

/// Pairs of places in two slices. Their bounds are tested once for all.
pub(in super::super) struct Places {
    pairs: Vec<[u32; 2]>,
    greatest: [u32; 2],
}

impl Places {
    pub fn new(pairs: Vec<[u32; 2]>) -> Self {
        let greatest = [0, 1].map(|side| pairs.iter().map(|pair| pair[side]).max().unwrap_or(0));
        Self { pairs, greatest }
    }

    /// The sum of `first[a] * second[b]` over the pairs.
    pub fn sum_of_products(&self, first: &[u32], second: &[u32]) -> u128 {
        let [a, b] = self.greatest.map(|place| place as usize);
        assert!(self.pairs.is_empty() || a < first.len() && b < second.len());
        let product = |&[a, b]: &[u32; 2]| {
            // SAFETY: no place is past the greatest, which its slice has.
            let (&a, &b) =
                unsafe { (first.get_unchecked(a as usize), second.get_unchecked(b as usize)) };
            u128::from(u64::from(a) * u64::from(b))
        };
        let (fours, rest) = self.pairs.as_chunks::<4>();
        let sum = |pairs: &[[u32; 2]]| pairs.iter().map(product).sum::<u128>();
        fours.iter().map(|four| sum(four)).sum::<u128>() + sum(rest)
    }
}
