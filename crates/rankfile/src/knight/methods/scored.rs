//! Greedy search: go to the free square with the lowest score, and never take a move back.

use super::Walk;
use crate::knight::solver::Score;
use crate::knight::{Problem, Solver, Ties};
use crate::search::{End, Random, Search};
use crate::{Position, Step};

pub(super) struct Scored {
    walk: Walk,
    score: Score,
    /// Present if ties are broken at random.
    random: Option<Random>,
    /// The squares that share the lowest score.
    best: Vec<Position>,
}

impl Scored {
    pub(super) fn new(problem: &Problem, score: Score, solver: &Solver) -> Self {
        let random = (solver.ties == Ties::Random).then(|| Random::new(solver.seed));
        Self { walk: Walk::new(problem), score, random, best: Vec::new() }
    }
}

impl Search for Scored {
    fn advance(&mut self, steps: &mut Vec<Step>) -> Option<End> {
        let Self { walk, score, random, best } = self;
        let here = walk.open(steps)?;
        if let Some(end) = walk.ending() {
            return Some(end);
        }
        let mut lowest = f64::INFINITY;
        best.clear();
        for position in walk.board().moves(here) {
            let free = walk.is_free(position);
            // `min` turns NaN into infinity.
            let score = free.then(|| score(walk, position).min(f64::INFINITY));
            steps.push(Step::Try { position, free, score });
            if let Some(score) = score.filter(|&score| score <= lowest) {
                if score < lowest {
                    best.clear();
                }
                lowest = score;
                best.push(position);
            }
        }
        let chosen = random.as_mut().map_or(best.first().copied(), |random| random.pick(best));
        let Some(next) = chosen else { return Some(End::Stuck) };
        walk.place(next, Some(lowest), steps);
        None
    }
}
