//! Steepest-ascent hill climbing, with sideways moves and random restarts (Russell and Norvig).

use super::{Crowd, Tuning};
use crate::search::{End, Search};
use crate::{Position, Step};

pub(super) struct HillClimb {
    crowd: Crowd,
    tuning: Tuning,
    /// The sideways moves since the last gain; `None` while the board is empty.
    sideways: Option<u32>,
}

impl HillClimb {
    pub(super) fn new(crowd: Crowd, tuning: Tuning) -> Self {
        Self { crowd, tuning, sideways: None }
    }
}

impl Search for HillClimb {
    fn advance(&mut self, steps: &mut Vec<Step>) -> Option<End> {
        let crowd = &mut self.crowd;
        let Some(sideways) = self.sideways else {
            self.sideways = Some(0);
            return crowd.scatter(steps);
        };
        if crowd.pairs == 0 {
            return Some(End::Solved);
        }

        let (mut fewest, mut best) = (u64::MAX, Vec::new());
        for &row in &crowd.rows {
            let squares = crowd.cols.iter().map(|&col| Position::new(row, col));
            for square in squares.filter(|&square| square != crowd.queen(row)) {
                let Some(pairs) = crowd.try_move(square, steps) else { continue };
                if pairs < fewest {
                    fewest = pairs;
                    best.clear();
                }
                best.extend((pairs == fewest).then_some(square));
            }
        }

        self.sideways = if fewest < crowd.pairs {
            Some(0)
        } else if fewest == crowd.pairs && sideways < self.tuning.sideways {
            Some(sideways + 1)
        } else {
            None
        };
        match (self.sideways, crowd.random.pick(&best)) {
            (Some(_), Some(square)) => crowd.shift(square, steps),
            _ => return crowd.restart(self.tuning.restarts.unwrap_or(0), steps),
        }
        None
    }
}
