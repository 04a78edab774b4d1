//! The class that the kernel holds bit-sliced, 512 placements to a layer.

use super::class::{Class, KEYS, Pattern, Placement, Set, ones, sorted};
use super::lanes::{Kernel, Lanes, Line, Task};
use super::watch::{Limited, Watch};
use std::ops::Range;

/// How a layer's survivors are counted, which decides how freely it can be packed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Grain {
    /// Eight at a time, so the placements of a byte must fill the same set of columns.
    Byte,
    /// One by one, which pays when few survive.
    Bit,
}

/// Up to 512 placements, one to a bit.
pub(super) struct Layer {
    pub grain: Grain,
    /// Diagonals that all of them take: a placement on one of those need not be tested.
    pub taken: Pattern,
    /// For each diagonal, those that leave it free.
    pub free: Vec<Line>,
    /// The set of columns that each byte, or each bit, fills.
    pub sets: Vec<u16>,
}

/// How to pack a class into layers.
#[derive(Clone, Copy, Debug)]
pub(super) struct Packing {
    pub grain: Grain,
    /// How many of the key diagonals are worth trying.
    pub keys: usize,
}

impl Packing {
    /// Packs greedily, starting with the layers that share the most diagonals.
    pub fn layers(
        self,
        class: &Class,
        sets: &[Set],
        kernel: Kernel,
        watch: &Watch,
    ) -> Limited<Vec<Layer>> {
        // A placement on few key diagonals fits few layers, so it gets the first chance at each.
        let weights: [u8; 256] = std::array::from_fn(|byte| byte.count_ones() as u8);
        let weight = |p: &Placement| {
            p.pattern
                .to_le_bytes()
                .iter()
                .map(|&b| usize::from(weights[usize::from(b)]))
                .sum::<usize>()
        };
        let group = |p: &Placement| if self.grain == Grain::Byte { usize::from(p.set) } else { 0 };
        let placements = sorted(class.placements(sets, watch)?, sets.len() * (KEYS + 1), |p| {
            group(p) * (KEYS + 1) + weight(p)
        });
        let groups = placements.chunk_by(|a, b| group(a) == group(b));
        kernel.run(Packer::new(self, class, groups, watch))
    }
}

/// Sets of placements are bit sets here, in which each group starts a new word.
struct Packer<'a> {
    packing: Packing,
    class: &'a Class,
    watch: &'a Watch,
    /// The placements behind each word.
    words: Vec<&'a [Placement]>,
    /// The words of each group of placements that may share a slot.
    groups: Vec<Range<usize>>,
    /// For each key diagonal, the placements on it.
    on: [Vec<u64>; KEYS],
    unpacked: Vec<u64>,
}

impl<'a> Packer<'a> {
    fn new(
        packing: Packing,
        class: &'a Class,
        placements: impl Iterator<Item = &'a [Placement]>,
        watch: &'a Watch,
    ) -> Self {
        let (mut words, mut groups) = (Vec::new(), Vec::new());
        for group in placements {
            let start = words.len();
            words.extend(group.chunks(64));
            groups.push(start..words.len());
        }
        let unpacked = words.iter().map(|word| u64::MAX >> (64 - word.len())).collect();
        Self { packing, class, watch, words, groups, on: Default::default(), unpacked }
    }

    /// The bits in a slot, which one group fills, and how many of them may be left empty.
    #[inline(always)]
    fn slot(&self, taken: Pattern) -> (usize, usize) {
        let bits = if self.packing.grain == Grain::Byte { 8 } else { Line::BITS };
        (bits, if taken == 0 { bits - 1 } else { bits / 4 })
    }

    /// Sets `pool` to the unpacked placements on all of `taken`, and counts the layers they fill.
    #[inline(always)]
    fn gather(&self, taken: Pattern, pool: &mut [u64]) -> usize {
        pool.copy_from_slice(&self.unpacked);
        for key in ones(taken) {
            for (word, on) in pool.iter_mut().zip(&self.on[key]) {
                *word &= on;
            }
        }
        let ((bits, spare), mut slots) = (self.slot(taken), 0);
        for group in &self.groups {
            slots += (count(&pool[group.clone()]) + spare) >> bits.ilog2();
        }
        if taken == 0 { (slots * bits).div_ceil(Line::BITS) } else { slots * bits / Line::BITS }
    }

    /// The patterns that enough placements share to fill a layer, those of fewest diagonals first.
    #[inline(always)]
    fn candidates(&self, pool: &mut [u64]) -> Limited<Vec<Pattern>> {
        let (mut found, mut next) = (vec![0 as Pattern], 0);
        let mut is_found = vec![false; 1 << KEYS];
        is_found[0] = true;
        while let Some(&base) = found.get(next) {
            self.watch.check()?;
            for key in KEYS - self.packing.keys..KEYS.min(base.trailing_zeros() as usize) {
                let taken = base | 1 << key;
                if ones(taken).all(|key| is_found[usize::from(taken ^ 1 << key)])
                    && self.gather(taken, pool) > 0
                {
                    is_found[usize::from(taken)] = true;
                    found.push(taken);
                }
            }
            next += 1;
        }
        found.sort_by_key(|taken| (taken.count_ones(), *taken));
        Ok(found)
    }

    /// Moves placements from `pool` into `layers`, filling whole slots before partial ones.
    #[inline(always)]
    fn fill(&mut self, taken: Pattern, pool: &mut [u64], layers: &mut [Layer]) -> Limited {
        let ((bits, spare), mut at) = (self.slot(taken), 0);
        for least in [bits, bits - spare] {
            for group in self.groups.clone() {
                let (mut left, mut word) = (count(&pool[group.clone()]), group.start);
                while left >= least && at < layers.len() * Line::BITS {
                    let layer = &mut layers[at / Line::BITS];
                    for bit in (at % Line::BITS..).take(left.min(bits)) {
                        while pool[word] == 0 {
                            word += 1;
                        }
                        let index = pool[word].trailing_zeros() as usize;
                        pool[word] ^= 1 << index;
                        self.unpacked[word] ^= 1 << index;
                        layer.put(bit, &self.words[word][index], self.class);
                    }
                    (left, at) = (left.saturating_sub(bits), at + bits);
                    if at % (64 * Line::BITS) == 0 {
                        self.watch.check()?;
                    }
                }
            }
        }
        Ok(())
    }
}

impl Task for Packer<'_> {
    type Output = Limited<Vec<Layer>>;

    /// It needs no lanes, but gains from the kernel's instructions that count ones.
    #[inline(always)]
    fn run<L: Lanes>(mut self, _: L) -> Self::Output {
        for key in KEYS - self.packing.keys..KEYS {
            self.watch.check()?;
            for word in &self.words {
                let on = |bits, p: &Placement| bits << 1 | u64::from(p.pattern >> key & 1);
                self.on[key].push(word.iter().rev().fold(0, on));
            }
        }
        let (mut layers, mut pool) = (Vec::new(), vec![0; self.words.len()]);
        for taken in self.candidates(&mut pool)?.into_iter().rev() {
            self.watch.check()?;
            let (start, more) = (layers.len(), self.gather(taken, &mut pool));
            if more > 0 {
                layers.resize_with(start + more, || Layer::new(self.packing, taken, self.class));
                self.fill(taken, &mut pool, &mut layers[start..])?;
                layers[start..].iter_mut().for_each(Layer::finish);
            }
        }
        Ok(layers)
    }
}

#[inline(always)]
fn count(words: &[u64]) -> usize {
    words.iter().map(|word| word.count_ones() as usize).sum()
}

impl Layer {
    fn new(Packing { grain, .. }: Packing, taken: Pattern, class: &Class) -> Self {
        let sets = vec![0; if grain == Grain::Byte { Line::BYTES } else { Line::BITS }];
        Self { grain, taken, free: vec![Line::ZERO; class.no_diagonal + 1], sets }
    }

    /// Until [`finish`](Self::finish), `free` marks the diagonals that are taken.
    #[inline(always)]
    fn put(&mut self, bit: usize, placement: &Placement, class: &Class) {
        let mut mark = |diagonal: usize| self.free[diagonal].0[bit / 64 % 8] |= 1 << (bit % 64);
        mark(class.no_diagonal);
        for (index, row) in class.rows.iter().enumerate() {
            let [rising, falling] = row.diagonals[(placement.columns >> (4 * index) & 15) as usize];
            mark(rising);
            mark(falling);
        }
        self.sets[if self.grain == Grain::Byte { bit / 8 } else { bit }] = placement.set;
    }

    fn finish(&mut self) {
        if let Some((present, diagonals)) = self.free.split_last_mut() {
            for line in diagonals {
                line.0 = std::array::from_fn(|word| line.0[word] ^ present.0[word]);
            }
        }
    }
}
