//! Lines that a byte picks from, at the cost of one shift.
#![allow(unsafe_code)]

use super::Line;
use std::ops::{Index, IndexMut};

/// A line for each byte. The few more spread neighbouring tables over the sets of the cache.
#[derive(Clone, Copy)]
pub(in super::super) struct Table(pub [Line; 256 + 5]);

/// Where a line starts in a [`Table`]: always 64 times a byte.
#[derive(Clone, Copy)]
pub(in super::super) struct Offset(u16);

/// Four offsets in a word, since the kernel has no loads to spare.
#[derive(Clone, Copy)]
pub(in super::super) struct Offsets(u64);

impl Offsets {
    #[inline(always)]
    pub fn new(indexes: [u8; 4]) -> Self {
        let word = u64::from(u32::from_le_bytes(indexes));
        let halves = (word | word << 16) & 0x0000_ffff_0000_ffff;
        Self(((halves | halves << 8) & 0x00ff_00ff_00ff_00ff) << 6)
    }

    #[inline(always)]
    pub fn nth(words: &[Self], nth: usize) -> Offset {
        Offset((words[nth / 4].0 >> (nth % 4 * 16)) as u16)
    }
}

impl Index<Offset> for Table {
    type Output = Line;

    #[inline(always)]
    fn index(&self, offset: Offset) -> &Line {
        // SAFETY: an offset is the start of one of the first 256 lines.
        unsafe { &*self.0.as_ptr().byte_add(offset.0.into()) }
    }
}

impl IndexMut<Offset> for Table {
    #[inline(always)]
    fn index_mut(&mut self, offset: Offset) -> &mut Line {
        // SAFETY: an offset is the start of one of the first 256 lines.
        unsafe { &mut *self.0.as_mut_ptr().byte_add(offset.0.into()) }
    }
}
