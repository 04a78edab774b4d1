//! Depth-first search on an explicit stack.

use super::grid::{Grid, Mark};
use super::{Open, Rule};
use crate::placement::Setup;
use crate::search::{Meter, Random};
use crate::{
    Budget, Error, Limit, Outcome, Piece, Placement, Position, Reason, Result, Run, Stats,
};

/// A search of one board, which can stop and go on.
#[derive(Clone)]
pub(crate) struct Exact {
    piece: Piece,
    given: Vec<Position>,
    grid: Grid,
    /// The squares that were chosen rather than forced, each with the moment before it.
    choices: Vec<(u32, Mark)>,
    /// Whether everything below the present choices has been seen.
    spent: bool,
    random: Option<Random>,
    stats: Stats,
}

impl Exact {
    /// The most rows without a given piece that the search takes.
    pub(crate) const MAX_OPEN: usize = 2000;

    /// Given pieces that attack each other make a search that finds nothing.
    pub(crate) fn new(setup: &Setup, rule: Rule) -> Result<Self> {
        let rows = (setup.size as usize).saturating_sub(setup.placed.len());
        if rows > Self::MAX_OPEN {
            return Err(Error::too_large(format!(
                "{rows} empty rows are too many to search: the most is {}",
                Self::MAX_OPEN
            )));
        }
        let open =
            Open::new(setup, if let Rule::Queens = rule { Piece::Queen } else { Piece::Rook });
        Ok(Self {
            piece: if let Rule::Rooks = rule { Piece::Rook } else { Piece::Queen },
            given: setup.placed.iter().copied().collect(),
            grid: Grid::new(&open, rule),
            choices: Vec::new(),
            spent: false,
            random: None,
            stats: Stats::default(),
        })
    }

    /// One solution, or a proof that there is none.
    pub(crate) fn solve(mut self, seed: u64, budget: &Budget) -> Run<Placement> {
        let mut meter = budget.meter();
        self.random = Some(Random::new(seed));
        let outcome = match self.advance(&mut meter) {
            Ok(true) => Outcome::Solved(self.placement()),
            Ok(false) => Outcome::Impossible(Reason::new("A complete search found no solution.")),
            Err(limit) => Outcome::OutOfBudget(limit),
        };
        Run { outcome, stats: Stats { seconds: meter.seconds(), ..self.stats } }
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
        loop {
            meter.spend(1)?;
            if self.spent {
                let Some((square, mark)) = self.choices.pop() else { return Ok(false) };
                self.grid.undo(mark);
                self.grid.remove(square);
            }
            self.spent = true;
            if self.grid.settle().is_err() {
                continue;
            }
            let Some((line, _)) = self.grid.open_lines().min_by_key(|&(_, count)| count) else {
                return Ok(true);
            };
            if let Some(square) = self.grid.free(line).min_by_key(|&s| self.grid.crowding(s)) {
                self.choices.push((square, self.grid.mark()));
                self.grid.place(square);
                self.spent = false;
            }
        }
    }

    pub(super) fn placement(&self) -> Placement {
        let found = self.grid.pieces.iter().map(|&square| self.grid.positions[square as usize]);
        Placement::new(self.piece, self.given.iter().copied().chain(found).collect())
    }
}
