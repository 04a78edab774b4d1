//! Greedy search: go to the free square with the lowest score, and never take a move back.

use super::walk::{self, Walk};
use crate::knight::Problem;
use crate::search::{End, Random, Search, compare_ranks};
use crate::words::figure;
use crate::{Position, Step};
use std::cmp::Ordering::{Greater, Less};
use std::sync::Arc;

/// A square's score. It may also append to the list further scores, which break ties.
pub(in crate::knight) type Score = Arc<dyn Fn(&Walk, Position, &mut Vec<f64>) -> f64 + Send + Sync>;

pub(in crate::knight) struct Scored {
    walk: Walk,
    score: Score,
    /// Present if ties are broken at random.
    random: Option<Random>,
    /// The squares that share the lowest score.
    best: Vec<Position>,
}

impl Scored {
    pub(in crate::knight) fn boxed(
        problem: &Problem,
        score: Score,
        random: Option<Random>,
    ) -> Box<dyn Search> {
        Box::new(Self { walk: Walk::new(problem), score, random, best: Vec::new() })
    }
}

impl Search for Scored {
    fn advance(&mut self, steps: &mut Vec<Step>) -> Option<End> {
        let Self { walk, score, random, best } = self;
        let here = walk.open(steps)?;
        if let Some(end) = walk.ending() {
            return Some(end);
        }
        let (mut lowest, mut lowest_ties) = (f64::INFINITY, Vec::new());
        best.clear();
        for position in walk.board().moves(here) {
            let (free, mut ties) = (walk.is_free(position), Vec::new());
            // `min` turns NaN into infinity.
            let score = free.then(|| score(walk, position, &mut ties).min(f64::INFINITY));
            steps.push(Step::Try { position, free, score });
            if let Some(score) = score.filter(|&score| score <= lowest) {
                let is_first = score < lowest || best.is_empty();
                let order = if is_first { Less } else { compare_ranks(&ties, &lowest_ties) };
                if order == Less {
                    best.clear();
                    (lowest, lowest_ties) = (score, ties);
                }
                best.extend((order != Greater).then_some(position));
            }
        }
        let chosen = random.as_mut().map_or(best.first().copied(), |random| random.pick(best));
        let Some(next) = chosen else { return Some(End::Stuck) };
        walk.place(next, Some(lowest), steps);
        None
    }
}

pub(super) fn why(step: Step, walked: usize, name: &str) -> String {
    match step {
        Step::Try { position, score: Some(score), .. } => {
            format!("{position} is free; its {name}: {}.", figure(score))
        }
        Step::Place { position, score: Some(score) } => format!(
            "Go to {position} as square {walked}: no other free move is lower ({name}: {}).",
            figure(score)
        ),
        _ => walk::why(step, walked, name),
    }
}
