//! The colour split as docs/counting.md states it, with no tables, no sharing and no symmetry.

use std::collections::BTreeSet;

/// The halves of white's lines: the even one and the odd one.
pub type Lines = [u16; 2];

fn side(size: usize, parity: usize) -> usize {
    (parity..size).step_by(2).count()
}

/// The diagonals that each placement on these rows and columns takes.
fn placements(rows: &[usize], cols: &[usize], taken: u128, found: &mut Vec<u128>) {
    let Some((&row, rows)) = rows.split_first() else { return found.push(taken) };
    for (index, &col) in cols.iter().enumerate() {
        let diagonals = 1 << (row + col) | 1 << (96 + row - col);
        if taken & diagonals == 0 {
            placements(
                rows,
                &[&cols[..index], &cols[index + 1..]].concat(),
                taken | diagonals,
                found,
            );
        }
    }
}

/// The placements of one colour, of which white is 0.
fn colour(size: usize, colour: usize, rows: Lines, cols: Lines) -> u128 {
    let lines = |halves: Lines, parity: usize| {
        let is_ours = |line: &usize| usize::from(halves[parity] >> (line / 2) & 1) != colour;
        (parity..size).step_by(2).filter(is_ours).collect::<Vec<_>>()
    };
    let [even, odd] = [0, 1].map(|parity| {
        let mut found = Vec::new();
        placements(&lines(rows, parity), &lines(cols, parity ^ colour), 0, &mut found);
        found
    });
    even.iter().map(|a| odd.iter().filter(|&b| a & b == 0).count() as u128).sum()
}

/// The solutions whose white queens have these rows and columns.
pub fn term(size: usize, rows: Lines, cols: Lines) -> u128 {
    colour(size, 0, rows, cols) * colour(size, 1, rows, cols)
}

fn rank(size: usize, k: usize, parity: usize, half: u16) -> u16 {
    let mut bits: Vec<u16> = (0..side(size, parity)).map(|i| half >> i & 1).collect();
    let mut least = half;
    for _ in 0..if 4 * k == size { 2 } else { 1 } {
        for _ in 0..2 {
            for _ in 0..bits.len() {
                bits.rotate_left(1);
                least = least.min(bits.iter().rev().fold(0, |number, bit| 2 * number + bit));
            }
            bits.reverse();
        }
        bits.iter_mut().for_each(|bit| *bit ^= 1);
    }
    least
}

/// The halves of one parity, each with its rank.
fn halves(size: usize, k: usize, parity: usize) -> Vec<(u16, u16)> {
    let queens = if parity == 0 { k + size % 2 } else { k };
    let halves =
        (0..1u16 << side(size, parity)).filter(|half| half.count_ones() as usize == queens);
    halves.map(|half| (half, rank(size, k, parity, half))).collect()
}

/// Every unit's k and its two ranks, in order.
pub fn units(size: usize) -> Vec<(usize, u16, u16)> {
    let mut units = BTreeSet::new();
    for k in (0..=size / 2).filter(|k| size % 2 == 1 || 4 * k >= size) {
        let [evens, odds] = [0, 1].map(|parity| {
            halves(size, k, parity).iter().map(|half| half.1).collect::<BTreeSet<_>>()
        });
        for &e in &evens {
            units.extend(odds.iter().filter(|&&o| size % 2 == 1 || o <= e).map(|&o| (k, e, o)));
        }
    }
    units.into_iter().collect()
}

pub fn value(size: usize, (k, e, o): (usize, u16, u16)) -> u128 {
    let (evens, odds, mut sum) = (halves(size, k, 0), halves(size, k, 1), 0);
    let pairs = || evens.iter().flat_map(|&even| odds.iter().map(move |&odd| (even, odd)));
    for (even_rows, odd_rows) in pairs().filter(|(even, odd)| (even.1, odd.1) == (e, o)) {
        for (even, odd) in pairs() {
            let rank = if size % 2 == 1 { even.1 } else { even.1.max(odd.1) };
            if rank <= e {
                sum += (1 + u128::from(rank < e))
                    * term(size, [even_rows.0, odd_rows.0], [even.0, odd.0]);
            }
        }
    }
    if size % 2 == 1 { sum } else { sum * (1 + u128::from(o < e)) * (1 + u128::from(4 * k > size)) }
}
