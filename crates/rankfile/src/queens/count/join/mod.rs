//! The join counts the placements of one colour on one set of rows, for many sets of columns.
//!
//! A placement of the colour is one of each of its two classes, so the plain algorithm is
//!
//! ```text
//! for each placement a of the sliced class, and b of the streamed class:
//!     if a and b share no diagonal:
//!         table[columns of b][columns of a] += 1
//! ```
//!
//! The tuned one takes the streamed placements by their prefixes, the queens of the most central
//! rows. Each of those queens rules out about two thirds of the sliced placements.
//!
//! ```text
//! for each prefix, with its branch of endings:                       stream.rs, branch.rs
//!     narrow the sliced lists to what the prefix leaves standing     masks.rs, narrow.rs
//!     cut what is left into lanes, and sort those by depth           cut.rs
//!     for each tile of 64 lanes:
//!         slice it into layers of 512 placements                     slice.rs
//!         test each ending against each layer                        steps.rs
//!         gather the tile's counts                                   tally.rs
//!     deliver the branch's counts                                    tally.rs
//! add all the counts to the table                                    tally.rs
//! ```

mod branch;
mod cut;
mod limits;
mod masks;
mod narrow;
mod slice;
mod steps;
mod stream;
mod tally;

pub(super) use limits::{BLOCK, MAX_ENDING};
pub(super) use {masks::Masks, stream::Stream};

use super::memory::{Buffer, Memory};
use super::simd::{Kernel, Vector};
use super::table::Table;
use crate::search::{Limited, Meter};
use cut::Cut;
use narrow::Narrowed;
use slice::{Slice, Tile};
use steps::TestEndings;
use tally::{Deliver, Finish, Gather, Tally};

/// One thread's working memory.
#[derive(Default)]
pub(super) struct Scratch {
    narrowed: Narrowed,
    cut: Cut,
    tile: Buffer<Tile>,
    tally: Tally,
}

impl Scratch {
    /// What it takes however short the lists are.
    pub const LEAST_BYTES: usize = size_of::<Tile>();
}

/// The two classes of a colour.
pub(super) struct Join<'a> {
    pub sliced: &'a Masks,
    pub stream: &'a Stream,
    pub kernel: Kernel,
    pub memory: &'a Memory,
    pub meter: &'a Meter,
}

impl Join<'_> {
    /// Whether a class has no placement, so that every count is 0.
    pub fn is_empty(&self) -> bool {
        self.sliced.len() == 0 || self.stream.branches.is_empty()
    }

    /// Adds to the table the pairs that fit, in the branches from number `first` on.
    ///
    /// If a later branch could bring what was added to a cell past `most`, it stops before that
    /// branch, and returns its number.
    pub fn count(
        &self,
        first: usize,
        most: u64,
        table: &mut Table,
        scratch: &mut Scratch,
    ) -> Limited<Option<usize>> {
        let Self { sliced, stream, kernel, memory, meter } = *self;
        let Scratch { narrowed, cut, tile, tally } = scratch;
        tile.resize(1, memory)?;
        tally.start_join(sliced.ends.len(), stream.sets, memory)?;
        let (tile, diagonals) = (&mut tile[0], 2 * stream.class.size);
        let has_long_heads = stream.ending == MAX_ENDING;
        let endings_on_a_set: u64 = (1..=stream.ending as u64).product();
        let (mut last, mut added, mut stopped) = (None, 0, None);
        for (number, branch) in stream.branches.iter().enumerate().skip(first) {
            let last = last.replace(branch.prefix);
            let lists = narrowed.by(branch.prefix, last, sliced, stream, kernel, memory)?;
            let longest = cut.cut(lists, memory)?;
            added += longest as u64 * endings_on_a_set;
            if added > most && number > first {
                stopped = Some(number);
                break;
            }
            tally.start_branch(branch, memory)?;
            let mut steps = 0;
            for lanes in cut.lanes.chunks(Vector::BYTES) {
                kernel.run(Slice { lanes, masks: &lists.diagonals, diagonals, branch, tile });
                let standing = &mut tile.standing;
                kernel.run(TestEndings { lanes, standing, branch, has_long_heads, tally, table });
                kernel.run(Gather { tally, lanes, branch, table });
                steps += lanes[0].depth() * branch.tails.len();
            }
            if steps > 0 {
                kernel.run(Deliver { tally, branch, table });
            }
            meter.spend_shared(steps as u64)?;
        }
        kernel.run(Finish { tally, table });
        Ok(stopped)
    }
}
