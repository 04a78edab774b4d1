//! Depth-first search on an explicit stack. A choice puts a piece on a square; when nothing more
//! lies below it, the search rules that square out and chooses afresh.

use super::grid::BitGrid;
use super::lines::Lines;
use super::open::Open;
use super::rating::{Rated, Rater};
use crate::placement::Setup;
use crate::search::{Meter, Random};
use crate::{Budget, Error, Limit, Placement, Position, Result, Stats};

/// A rating costs as much as several choices, so it is made only above subtrees of this many.
const WORTH_RATING: f32 = 30.0;
/// With more free squares than this, a board is loose enough for any choice to do.
const MOST_RATED: u32 = 20_000;
/// The most words that are kept to undo choices. Older choices are undone by replaying.
const SAVED_WORDS: usize = 1 << 21;

/// A square that was chosen rather than forced, and where the search stood before it.
#[derive(Clone, Copy)]
struct Choice {
    square: u32,
    pieces: usize,
    excluded: usize,
    nodes: u64,
}

/// The solutions that have a piece on each of some squares, and on none of some others.
#[derive(Clone, Default)]
pub(super) struct Subtree {
    pub(super) pieces: Vec<u32>,
    pub(super) excluded: Vec<u32>,
}

/// What a grid needs next.
pub(super) enum Next {
    Solved,
    /// It has no solution, and `counted` tells if the counting argument showed that.
    Dead {
        counted: bool,
    },
    Branch(usize),
}

/// A search of one board whose lines take one piece each. It can stop and go on.
#[derive(Clone)]
pub(crate) struct Exact {
    given: Vec<Position>,
    pub(super) grid: BitGrid,
    rater: Rater,
    choices: Vec<Choice>,
    /// The squares whose subtrees are finished, on the way to the present grid.
    excluded: Vec<u32>,
    /// Whether everything below the present choices has been seen.
    spent: bool,
    /// A ring of the grid's words before the latest choices, and the depth that each slot holds.
    saved: Vec<u64>,
    saved_depths: Vec<usize>,
    /// By the number of pieces, a running mean of the nodes below a choice.
    efforts: Vec<f32>,
    pub(super) nodes: u64,
    /// Varies the choices of a restart.
    pub(super) noise: Option<Random>,
}

impl Exact {
    /// The most rows without a given piece that the search takes.
    pub(crate) const MAX_OPEN: usize = 2000;

    /// As [`new`](Self::new), but `None` if the search would pass the budget's memory.
    pub(crate) fn within(setup: &Setup, budget: &Budget) -> Result<Option<Self>> {
        let squares = Self::open_squares(setup)?;
        let sides = u64::from(setup.rules.rows) + u64::from(setup.rules.cols);
        // The tables by square, the cached masks and saved grids, and the tables by line.
        let bytes = 72 * squares + (squares * squares / 4).min(40 << 20) + 11 * sides;
        budget.afford(bytes).ok().map(|()| Self::new(setup)).transpose()
    }

    /// The squares where open rows cross open columns, unless they are too many.
    pub(crate) fn open_squares(setup: &Setup) -> Result<u64> {
        let Setup { rules, placed, .. } = setup;
        let full = placed.len() as u64;
        let [rows, cols] =
            [rules.rows, rules.cols].map(|side| u64::from(side).saturating_sub(full));
        let (most, most_squares) = (Self::MAX_OPEN, Self::MAX_OPEN.pow(2));
        if rows * cols <= most_squares as u64 {
            return rules.check_size().map(|()| rows * cols);
        }
        Err(Error::too_large(match rows == cols {
            true => format!("{rows} empty rows are too many to search: the most is {most}"),
            false => format!(
                "{rows}×{cols} open squares are too many to search: the most is {most_squares}"
            ),
        }))
    }

    /// Given pieces that attack each other make a search that finds nothing.
    pub(crate) fn new(setup: &Setup) -> Result<Self> {
        debug_assert_eq!(setup.rules.per_line, 1, "stars have a search of their own");
        Self::open_squares(setup)?;
        let grid = BitGrid::new(Lines::new(&Open::new(setup)));
        let (side, words) = (grid.lines.pieces(), grid.words.len());
        let slots = side.min(SAVED_WORDS / words.max(1)).next_power_of_two();
        Ok(Self {
            given: setup.placed.iter().copied().collect(),
            rater: Rater::new(&grid.lines),
            grid,
            choices: Vec::with_capacity(side),
            excluded: Vec::new(),
            spent: false,
            saved: vec![0; slots * words],
            saved_depths: vec![0; slots],
            efforts: (0..side).map(|pieces| 4.0 * (side - pieces) as f32).collect(),
            nodes: 0,
            noise: None,
        })
    }

    /// The next `cap` solutions, or as many as there are. Many searches can share one meter.
    pub(crate) fn up_to(&mut self, cap: usize, meter: &mut Meter) -> Result<Vec<Placement>, Limit> {
        let mut found = Vec::new();
        while found.len() < cap && self.advance(meter)? {
            found.push(self.placement());
        }
        Ok(found)
    }

    /// Goes on to the next solution, if there is one.
    pub(super) fn advance(&mut self, meter: &mut Meter) -> Result<bool, Limit> {
        Ok(self.advance_within(u64::MAX, meter)? == Some(true))
    }

    /// As [`advance`](Self::advance), but `None` if this many nodes do not decide it.
    pub(super) fn advance_within(
        &mut self,
        nodes: u64,
        meter: &mut Meter,
    ) -> Result<Option<bool>, Limit> {
        for _ in 0..nodes {
            if self.spent && self.choices.is_empty() {
                return Ok(Some(false));
            }
            meter.spend(self.steps_a_node())?;
            self.nodes += 1;
            if self.spent {
                self.take_back(meter)?;
            }
            self.spent = true;
            match self.examine() {
                Next::Solved => return Ok(Some(true)),
                Next::Dead { .. } => {}
                Next::Branch(line) => self.choose(line),
            }
        }
        Ok(None)
    }

    /// A node of a large board counts as several steps, so that the clock is read often enough.
    fn steps_a_node(&self) -> u64 {
        1 + self.grid.words.len() as u64 / 512
    }

    /// Places the forced pieces, and finds the line to branch on.
    pub(super) fn examine(&mut self) -> Next {
        let grid = &mut self.grid;
        let mut counted = false;
        while grid.settle() {
            let Some(&effort) = self.efforts.get(grid.pieces.len()) else { return Next::Solved };
            if effort < WORTH_RATING
                && let Some(line) = self.rater.shortest(grid)
            {
                return Next::Branch(line);
            }
            if grid.has_more_than(MOST_RATED) {
                // Unrated squares all tie, and always taking the last would crowd one side.
                self.noise.get_or_insert_with(|| Random::new(0));
                let open = (0..grid.lines.needed).filter(|&line| grid.is_open(line));
                return open
                    .min_by_key(|&line| grid.count(line))
                    .map_or(Next::Solved, Next::Branch);
            }
            match self.rater.rate(grid) {
                Rated::Branch(line) => return Next::Branch(line),
                Rated::Narrowed => counted = true,
                Rated::Dead => return Next::Dead { counted: true },
            }
        }
        Next::Dead { counted }
    }

    fn choose(&mut self, line: usize) {
        let Some(square) = self.rater.roomiest(&self.grid, line, self.noise.as_mut()) else {
            return;
        };
        let (depth, words) = (self.choices.len(), &self.grid.words);
        let slot = depth & (self.saved_depths.len() - 1);
        self.saved[slot * words.len()..][..words.len()].copy_from_slice(words);
        self.saved_depths[slot] = depth;
        let (pieces, excluded) = (self.grid.pieces.len(), self.excluded.len());
        self.choices.push(Choice { square, pieces, excluded, nodes: self.nodes });
        self.grid.place(square);
        self.spent = false;
    }

    /// Undoes the latest choice and rules out its square.
    fn take_back(&mut self, meter: &mut Meter) -> Result<(), Limit> {
        let Some(choice) = self.choices.pop() else { return Ok(()) };
        let effort = &mut self.efforts[choice.pieces];
        *effort += 0.1 * ((self.nodes - choice.nodes) as f32 - *effort);
        self.grid.pieces.truncate(choice.pieces);
        self.excluded.truncate(choice.excluded);
        self.excluded.push(choice.square);

        let (depth, words) = (self.choices.len(), self.grid.words.len());
        let slot = depth & (self.saved_depths.len() - 1);
        if self.saved_depths[slot] == depth {
            self.grid.words.copy_from_slice(&self.saved[slot * words..][..words]);
            self.grid.remove(choice.square);
            return Ok(());
        }
        let pieces = self.grid.pieces.clone();
        self.grid.set_up(&pieces);
        self.excluded.iter().for_each(|&square| self.grid.remove(square));
        meter.spend(pieces.len() as u64)
    }

    /// Starts again, to search only this part of the tree.
    pub(super) fn start_from(&mut self, Subtree { pieces, excluded }: &Subtree) {
        self.grid.set_up(pieces);
        excluded.iter().for_each(|&square| self.grid.remove(square));
        self.choices.clear();
        self.excluded.clone_from(excluded);
        self.spent = false;
    }

    pub(super) fn placement(&self) -> Placement {
        let found = self.grid.pieces.iter().map(|&at| self.grid.lines.positions[at as usize]);
        Placement::new(&self.grid.lines.rules, self.given.iter().copied().chain(found).collect())
    }

    pub(super) fn forget_costs(&mut self) {
        (self.grid.placements, self.rater.rated) = (0, 0);
    }

    pub(super) fn stats(&self) -> Stats {
        let placements = self.grid.placements;
        let backtracks = placements - self.grid.pieces.len() as u64;
        let squares_tested = placements + self.rater.rated;
        Stats { placements, backtracks, squares_tested, ..Stats::default() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn replaying_undoes_a_choice_as_a_saved_grid_does() {
        let mut search = Exact::new(&crate::queens::Problem::new(10).unwrap().setup).unwrap();
        search.saved_depths.truncate(2);
        let found = search.up_to(usize::MAX, &mut Budget::unlimited().meter()).unwrap();
        assert_eq!(found.len(), 724);
        assert_eq!(found.iter().collect::<std::collections::HashSet<_>>().len(), 724);
    }
}
