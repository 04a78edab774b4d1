//! The endings of one prefix, in the form in which the inner loop reads them.

use super::limits::MAX_ENDING;
use crate::queens::count::class::{Class, TAIL};
use crate::queens::count::memory::{Buffer, Lease, Memory};
use crate::queens::count::placements::{Head, Tail, column};
use crate::queens::count::simd::{Offset, Slot};
use crate::search::Limited;
use std::array::from_fn;

/// The endings of one prefix.
///
/// They use few of the squares, pairs of squares and sets of columns, and number those from 0, so
/// that the vectors for them fit the first-level cache.
///
/// ```text
/// heads  [ square  square  square  square  tails ] [ …       sorted by their numbers of tails
///             └───────┴───────┴───────┴──────│─────────► squares[…] = its two diagonals
///            ┌───────────────────────────────┘                ▲
/// tails  [ pair  set ] [ …          pair ──► pairs[…] = its two squares
///                                   set  ──► sets[…]  = its row in the colour's table
/// ```
pub(super) struct Branch {
    /// The columns of the prefix, as in a [`Head`].
    pub prefix: u64,
    pub squares: Vec<[u8; 2]>,
    pub pairs: Vec<[Slot; 2]>,
    pub sets: Vec<u16>,
    pub heads: Vec<NumberedHead>,
    pub tails: Vec<NumberedTail>,
}

/// A [`Head`] without its prefix, in the numbers of its branch.
#[derive(Clone, Copy)]
pub(super) struct NumberedHead {
    /// A head of fewer rows repeats its last square.
    pub squares: [Slot; MAX_ENDING - TAIL],
    /// How many tails it has.
    pub tails: u8,
}

/// A [`Tail`] in the numbers of its branch.
#[derive(Clone, Copy)]
pub(super) struct NumberedTail {
    pub pair: Slot,
    pub set: Offset,
}

/// A branch whose endings are still being found.
pub(super) struct Draft<'a> {
    class: &'a Class,
    ending: usize,
    /// The columns of each, the place of its first tail, and the number of its tails.
    heads: Vec<(u64, u32, u8)>,
    /// The columns and the set of each.
    tails: Vec<(u8, u16)>,
    squares: Numbering,
    pairs: Numbering,
    sets: Numbering,
    lease: Lease,
}

impl<'a> Draft<'a> {
    pub fn new(class: &'a Class, ending: usize, sets: usize, memory: &Memory) -> Limited<Self> {
        let [squares, pairs, sets] =
            [16 * ending, 256, sets].map(|keys| Numbering::new(keys, memory));
        let (heads, tails, lease) = (Vec::new(), Vec::new(), memory.lease());
        Ok(Self {
            class,
            ending,
            heads,
            tails,
            squares: squares?,
            pairs: pairs?,
            sets: sets?,
            lease,
        })
    }

    /// The columns of the prefix, once there is an ending.
    pub fn prefix(&self) -> Option<u64> {
        self.heads.first().map(|head| head.0 >> (4 * self.ending) << (4 * self.ending))
    }

    #[inline(always)]
    pub fn push(&mut self, head: Head, tails: &[Tail]) -> Limited {
        self.lease.reserve(&mut self.heads, 1)?;
        self.lease.reserve(&mut self.tails, tails.len())?;
        self.heads.push((head.columns, self.tails.len() as u32, tails.len() as u8));
        self.tails.extend(tails.iter().map(|tail| (tail.columns, tail.set)));
        Ok(())
    }

    /// Makes the branch, which `lease` pays for, and starts the next.
    pub fn finish(&mut self, lease: &mut Lease) -> Limited<Branch> {
        let prefix = self.prefix().unwrap_or_default();
        for row in TAIL..self.ending {
            self.squares.mark(self.heads.iter().map(|head| square(head.0, row)));
        }
        self.pairs.mark(self.tails.iter().map(|tail| tail.0.into()));
        self.sets.mark(self.tails.iter().map(|tail| tail.1.into()));
        let pairs = self.pairs.number();
        self.squares.mark(pairs.keys.iter().flat_map(|&pair| [0, 1].map(|row| square(pair, row))));
        let (squares, sets) = (self.squares.number(), self.sets.number());
        let first_pair = squares.keys.len() as u16;
        let number = |columns: u64, row| Slot::new(squares.numbers[square(columns, row)]);

        // The processor can foresee the end of a loop that runs as often as the one before it.
        self.heads.sort_unstable_by_key(|&(_, _, tails)| tails);
        let (mut heads, mut tails) = (lease.list(self.heads.len())?, lease.list(self.tails.len())?);
        for (columns, first, count) in self.heads.drain(..) {
            let squares = from_fn(|i| number(columns, (TAIL + i).min(self.ending - 1)));
            heads.push(NumberedHead { squares, tails: count });
            tails.extend(self.tails[first as usize..][..count.into()].iter().map(
                |&(pair, set)| NumberedTail {
                    pair: Slot::new(first_pair + pairs.numbers[usize::from(pair)]),
                    set: Offset::new(sets.numbers[usize::from(set)]),
                },
            ));
        }
        self.tails.clear();
        let diagonals = |square: u16| {
            self.class.rows[usize::from(square / 16)].diagonal_numbers((square % 16).into())
        };
        Ok(Branch {
            prefix,
            squares: squares.map(lease, diagonals)?,
            pairs: pairs.map(lease, |pair| [0, 1].map(|row| number(pair.into(), row)))?,
            sets: sets.map(lease, |set| set)?,
            heads,
            tails,
        })
    }
}

/// The square of a row's queen, as a number below 256.
#[inline(always)]
fn square(columns: impl Into<u64>, row: usize) -> usize {
    16 * row + column(columns, row)
}

/// Finds which keys a branch uses, and numbers those from 0.
struct Numbering {
    is_used: Buffer<bool>,
    numbers: Buffer<u16>,
    keys: Buffer<u16>,
}

struct Numbered<'a> {
    /// For each key that is used, its number.
    numbers: &'a [u16],
    /// For each number, its key.
    keys: &'a [u16],
}

impl Numbering {
    fn new(keys: usize, memory: &Memory) -> Limited<Self> {
        let (numbers, is_used) = (Buffer::new(keys, memory)?, Buffer::new(keys, memory)?);
        Ok(Self { is_used, numbers, keys: Buffer::new(keys, memory)? })
    }

    #[inline(always)]
    fn mark(&mut self, keys: impl Iterator<Item = usize>) {
        let is_used = &mut self.is_used[..];
        keys.for_each(|key| is_used[key] = true);
    }

    /// Numbers the marked keys, and clears their marks.
    fn number(&mut self) -> Numbered<'_> {
        let (keys, mut len) = (&mut self.keys[..], 0);
        for (key, (is_used, number)) in self.is_used.iter_mut().zip(&mut *self.numbers).enumerate()
        {
            (*number, keys[len]) = (len as u16, key as u16);
            len += usize::from(std::mem::take(is_used));
        }
        Numbered { numbers: &self.numbers, keys: &keys[..len] }
    }
}

impl Numbered<'_> {
    /// A value for each key, in the order of their numbers.
    fn map<T>(&self, lease: &mut Lease, value: impl Fn(u16) -> T) -> Limited<Vec<T>> {
        let mut values = lease.list(self.keys.len())?;
        values.extend(self.keys.iter().map(|&key| value(key)));
        Ok(values)
    }
}
