//! Lists the placements of a class: one queen in each of its rows, with none attacking another.

use super::class::{COLUMNS, Class, ClassRow, Diagonals, Half, NO_COLUMN, TAIL};
use super::memory::{Buffer, Memory};
use crate::bits::ones;
use crate::search::{Limited, Meter};

/// The queens of a placement in all rows but the two outermost.
#[derive(Clone, Copy, Default)]
pub(super) struct Head {
    /// Four bits for the column of each row's queen. Those of the tail's rows, the lowest, are 0.
    pub columns: u64,
    pub diagonals: Diagonals,
    set: Half,
}

/// Two queens that complete a [`Head`].
#[derive(Clone, Copy, Default)]
pub(super) struct Tail {
    /// Four bits for the column of each.
    pub columns: u8,
    /// Those of the whole placement.
    pub diagonals: Diagonals,
    /// Which of the listed sets of columns the whole placement fills.
    pub set: u16,
}

/// The column that these four-bit columns give to the queen of a row.
#[inline(always)]
pub(super) fn column(columns: impl Into<u64>, row: usize) -> usize {
    (columns.into() >> (4 * row)) as usize % COLUMNS
}

/// Some columns that the queens so far have taken.
#[derive(Clone, Copy, Default)]
struct Subset {
    /// The columns that can be added without leaving every listed set. It is 0 if no listed set
    /// holds these columns, and else has [`NO_COLUMN`] too.
    onward: Half,
    /// Their place in the list, if they have one.
    number: u16,
}

/// A depth-first search that fills the rows from the most central outwards.
pub(super) struct Placements<'a> {
    rows: &'a [ClassRow],
    /// By their columns.
    subsets: Buffer<Subset>,
    meter: &'a Meter,
}

impl<'a> Placements<'a> {
    /// The placements that fill one of these sets of columns.
    pub fn new(
        class: &'a Class,
        sets: &[Half],
        memory: &Memory,
        meter: &'a Meter,
    ) -> Limited<Self> {
        let mut subsets = Buffer::<Subset>::new(1 << class.width, memory)?;
        let all = &mut subsets[..];
        for (number, &set) in (0..).zip(sets) {
            all[usize::from(set)] = Subset { onward: NO_COLUMN, number };
        }
        for set in (0..all.len()).rev() {
            if all[set].onward != 0 {
                for column in ones(set as u64) {
                    all[set ^ 1 << column].onward |= NO_COLUMN | 1 << column;
                }
            }
        }
        Ok(Self { rows: &class.rows, subsets, meter })
    }

    /// Visits each head that has a tail, with its tails. Heads come in ascending order of columns.
    pub fn visit(&self, mut visit: impl FnMut(Head, &[Tail]) -> Limited) -> Limited {
        self.extend(self.rows.len() - 1, Head::default(), &mut [Tail::default(); _], &mut visit)
    }

    fn extend(
        &self,
        row: usize,
        so_far: Head,
        tails: &mut [Tail; COLUMNS * COLUMNS],
        visit: &mut impl FnMut(Head, &[Tail]) -> Limited,
    ) -> Limited {
        // Below this row a walk takes a moment, so the budget is asked often enough.
        if row == 6 {
            self.meter.check()?;
        }
        let subsets = &self.subsets[..];
        for head in children(self.rows, subsets, row, so_far) {
            if row > TAIL {
                self.extend(row - 1, head, tails, visit)?;
                continue;
            }
            let mut found = 0;
            for one in children(self.rows, subsets, 1, Head { columns: 0, ..head }) {
                for Head { columns, diagonals, set } in children(self.rows, subsets, 0, one) {
                    let set = subsets[usize::from(set)].number;
                    tails[found % tails.len()] = Tail { columns: columns as u8, diagonals, set };
                    found += 1;
                }
            }
            if found > 0 {
                visit(head, &tails[..found])?;
            }
        }
        Ok(())
    }
}

/// The ways to add a queen in this row.
#[inline(always)]
fn children(
    rows: &[ClassRow],
    subsets: &[Subset],
    row: usize,
    to: Head,
) -> impl Iterator<Item = Head> {
    let class_row = rows[row];
    let open = class_row.open(to.diagonals) & subsets[usize::from(to.set)].onward;
    ones(open).map(move |column| Head {
        columns: to.columns | (column as u64) << (4 * row),
        diagonals: to.diagonals | class_row.diagonals(column),
        set: (to.set | 1 << column) & !NO_COLUMN,
    })
}
