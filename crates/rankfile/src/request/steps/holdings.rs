//! What a search holds besides its board: a frontier, and the squares that inference has removed.

use crate::placement::Setup;
use crate::report::{Frontier, Held, Waiting};
use crate::search::graph::{Node, Order};
use crate::{Position, Replay, Step};
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::BTreeMap;

/// How many of the frontier's next nodes are told.
const MOST_TOLD: usize = 6;

/// Rebuilds the frontier and the removed squares from a search's steps, since no method keeps them
/// in a form that can be shown.
#[derive(Default)]
pub(super) struct Holdings {
    order: Option<Order>,
    is_walk: bool,
    frontier: BTreeMap<(i64, i64, u64), Node>,
    nodes: FxHashMap<u64, Node>,
    /// The problem, if the method infers.
    setup: Option<Setup>,
    /// The squares that were removed with 0, 1, 2, … queens of the search's own.
    removed: Vec<Vec<Position>>,
}

impl Holdings {
    pub(super) fn of_queens(order: Option<Order>, setup: Option<Setup>) -> Self {
        let mut holdings = Self { order, setup, ..Self::default() };
        holdings.remove_attacked(&[]);
        holdings
    }

    pub(super) fn of_path(order: Option<Order>) -> Self {
        Self { order, is_walk: true, ..Self::default() }
    }

    pub(super) fn follow(&mut self, step: &Step, after: &Replay) {
        match (*step, self.order) {
            (Step::Generate { score, .. }, Some(order)) => {
                let (number, cost) = (after.nodes.last_number(), after.nodes.depth() + 1);
                let node = Node { number, cost, score: score.map(|it| it as u32) };
                self.frontier.insert(order.key(node), node);
                self.nodes.insert(number, node);
            }
            (Step::Expand { node, .. } | Step::Discard { node }, Some(order)) => {
                self.nodes.remove(&node).map(|node| self.frontier.remove(&order.key(node)));
            }
            (Step::Restart, _) => (self.frontier, self.nodes) = Default::default(),
            (Step::Place { .. }, _) => self.remove_attacked(&after.positions),
            (Step::Remove { .. }, _) => _ = self.removed.pop(),
            (Step::Prune { position, .. }, _) => {
                self.removed.last_mut().into_iter().for_each(|it| it.push(position))
            }
            _ => {}
        }
    }

    /// Adds a level with the squares of the empty rows that have just come under attack.
    fn remove_attacked(&mut self, own: &[Position]) {
        let Some(Setup { rules, placed, blocked }) = &self.setup else { return };
        let queens = || own.iter().chain(placed).copied();
        let known = FxHashSet::from_iter(self.removed.iter().flatten().chain(blocked));
        let rows = (0..rules.rows).filter(|&row| queens().all(|queen| queen.row != row));
        let squares = rows.flat_map(|row| (0..rules.cols).map(move |col| Position::new(row, col)));
        let attacked = squares
            .filter(|at| !known.contains(at) && rules.attackers(queens(), *at).next().is_some());
        self.removed.push(attacked.collect());
    }

    /// All that it holds, for the start of a window of steps.
    pub(super) fn whole(&self, replay: &Replay) -> Held {
        let standing = replay.standing();
        let (expanded, waiting) = (standing.expanded, standing.waiting);
        Held {
            frontier: self.frontier(replay),
            removed: self.removed.clone(),
            expanded,
            waiting,
            board: None,
        }
    }

    /// What a step has changed.
    pub(super) fn change(&self, step: &Step, after: &Replay) -> Held {
        let mut held = Held::default();
        match step {
            Step::Place { .. } => held.removed.extend(self.removed.last().cloned()),
            Step::Expand { .. } => held.board = Some(after.positions.clone()),
            _ => {}
        }
        if matches!(
            step,
            Step::Generate { .. } | Step::Expand { .. } | Step::Discard { .. } | Step::Restart
        ) {
            held.frontier = self.frontier(after);
        }
        held
    }

    fn frontier(&self, replay: &Replay) -> Option<Frontier> {
        let waiting = |node: &Node| {
            let board = replay.nodes.board(node.number);
            let label = match board.last() {
                Some(square) if self.is_walk => square.to_string(),
                _ => Vec::from_iter(board.iter().map(|queen| queen.col.to_string())).join(" "),
            };
            Waiting { node: node.number, label, score: node.score }
        };
        let next = self.frontier.values().take(MOST_TOLD).map(waiting).collect();
        self.order.map(|_| Frontier { size: self.frontier.len(), next })
    }
}
