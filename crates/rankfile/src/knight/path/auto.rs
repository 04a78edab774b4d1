//! The `auto` method: A* with the exact distance on an endless board as its bound. Away from edges
//! and holes that bound is the truth, so the search walks straight to the goal.

use super::Problem;
use super::distance::{Endless, at_least, is_on_lattice};
use crate::knight::existence::colour;
use crate::search::{Meter, Stop};
use crate::{Budget, Outcome, Position, Reason, Run, Stats};
use rustc_hash::{FxHashMap, FxHashSet};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A square in the table and in the heap, with the room that both keep spare.
const BYTES_A_SQUARE: u64 = 80;
/// A goal that is walled in with up to so many squares is seen from its own side.
const POCKET: usize = 1024;

pub(super) fn solve(problem: &Problem, budget: &Budget) -> Run<Vec<Position>> {
    let (mut meter, mut stats) = (budget.meter(), Stats::default());
    let found = search(problem, &mut meter, &mut stats);
    meter.finish(found.map_or_else(|stop| stop.explained(|it| it), Outcome::Solved), stats)
}

fn search(
    problem: &Problem,
    meter: &mut Meter,
    stats: &mut Stats,
) -> Result<Vec<Position>, Stop<Reason>> {
    let Problem { ref board, start, end } = *problem;
    let leap @ (short, long) = board.leaps();
    let endless = (long <= Endless::MAX_LEAP).then(|| Endless::new(leap));
    let bound =
        |from| endless.as_ref().map_or(Some(at_least(leap, from, end)), |it| it.between(from, end));
    if (short ^ long) & 1 == 0 && colour(start) != colour(end) {
        let why =
            format!("A leap of {short},{long} keeps to one colour, and the two squares differ.");
        return Err(Stop::Failed(problem.denied(&why)));
    } else if !is_on_lattice(leap, start, end) {
        let why = format!("No leaps of {short},{long} add up to that, even on an endless board.");
        return Err(Stop::Failed(problem.denied(&why)));
    } else if let Some(squares) = pocket(problem) {
        return Err(Stop::Failed(problem.cut_off(end, squares)));
    }

    // Each square's moves so far and the square before it. Of equal sums, the deepest goes first.
    let mut reached = FxHashMap::from_iter([(start, (0, start))]);
    let mut frontier = BinaryHeap::from([(Reverse(0), 0, start)]);
    let mut afforded = 0;
    while let Some((_, moves, here)) = frontier.pop() {
        if reached[&here].0 < moves {
            continue;
        }
        meter.spend(1)?;
        stats.expanded += 1;
        if here == end {
            let back = std::iter::successors(Some(end), |square| Some(reached[square].1));
            let mut path: Vec<_> = back.take(moves as usize + 1).collect();
            path.reverse();
            return Ok(path);
        } else if reached.len() > afforded {
            afforded = reached.len() + reached.len() / 8;
            meter.budget.afford_frontier(afforded as u64 * BYTES_A_SQUARE)?;
        }
        for next in board.moves(here) {
            stats.squares_tested += 1;
            if reached.get(&next).is_none_or(|&(best, _)| moves + 1 < best) {
                reached.insert(next, (moves + 1, here));
                frontier.push((Reverse(moves + 1 + bound(next).unwrap_or(0)), moves + 1, next));
                stats.placements += 1;
            }
        }
        stats.frontier_peak = stats.frontier_peak.max(frontier.len() as u64);
    }
    Err(Stop::Failed(problem.cut_off(start, reached.len())))
}

/// How many squares can be reached from the goal, if they are few and the start is not among them.
fn pocket(&Problem { ref board, start, end }: &Problem) -> Option<usize> {
    let (mut seen, mut waiting) = (FxHashSet::from_iter([end]), vec![end]);
    while let Some(here) = waiting.pop() {
        if here == start || seen.len() > POCKET {
            return None;
        }
        waiting.extend(board.moves(here).filter(|&next| seen.insert(next)));
    }
    Some(seen.len())
}
