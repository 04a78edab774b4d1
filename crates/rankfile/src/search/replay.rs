//! The steps of a search. Its board and its counters follow from those alone.

use super::nodes::Nodes;
use crate::{Position, Stats};
use serde::{Deserialize, Serialize};

/// One thing that a search does. A `score` is the number that the method chooses by, such as fx.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "step", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Step {
    /// Looks at a square.
    Try {
        /// The square.
        position: Position,
        /// Whether it is free: not blocked, attacked or already visited.
        free: bool,
        /// How the method rates it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        score: Option<f64>,
    },
    /// Puts a queen down, or takes the knight to its next square.
    Place {
        /// The square.
        position: Position,
        /// The score behind the choice.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        score: Option<f64>,
    },
    /// Takes the latest placement back.
    Remove {
        /// The square that is left.
        position: Position,
    },
    /// Moves a queen that is already on the board.
    Move {
        /// Where it stood.
        from: Position,
        /// Where it stands now.
        to: Position,
        /// The score behind the choice.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        score: Option<f64>,
    },
    /// Clears the board and the frontier, to start again.
    Restart,
    /// Rates a generation of boards. The steps after it show the best of them.
    Generation {
        /// The squares that were looked at.
        squares_tested: u64,
        /// The score of the best board.
        score: f64,
    },
    /// Adds a child of the board to the frontier. Nodes are numbered from 1 as they are generated.
    Generate {
        /// The square of the child's new piece.
        position: Position,
        /// Whether the queen of that row moves there. Otherwise a piece is added.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        moved: bool,
        /// How the method rates the child.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        score: Option<f64>,
    },
    /// Takes a node from the frontier, and makes it the board. Node 0 is the board as it stands.
    Expand {
        /// Its number.
        node: u64,
        /// The score behind the choice.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        score: Option<f64>,
    },
    /// Drops a node from the frontier.
    Discard {
        /// Its number.
        node: u64,
    },
    /// Rules a free square out by inference, until the latest placement is taken back.
    Prune {
        /// The square.
        position: Position,
        /// The row that a queen there would leave without a square.
        row: u32,
    },
    /// Finds the latest queen to blame for a dead end. The steps after it take her back.
    Backjump {
        /// Her square.
        to: Position,
    },
}

/// The board and the counters that a series of steps leads to.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Replay {
    /// The occupied squares, in the order in which they were filled.
    pub positions: Vec<Position>,
    /// The counters so far.
    pub stats: Stats,
    pub(crate) nodes: Nodes,
}

/// Where a search stands, for a picture of it.
#[derive(Clone, Default)]
pub(crate) struct Standing {
    pub(crate) filled: Vec<Position>,
    /// In a search for a path: the squares that were expanded, in order, and those of the frontier.
    pub(crate) expanded: Vec<Position>,
    pub(crate) waiting: Vec<Position>,
}

impl Replay {
    /// Takes one more step.
    #[inline(always)]
    pub fn apply(&mut self, step: &Step) {
        let Self { positions, stats, .. } = self;
        match *step {
            Step::Try { .. } => stats.squares_tested = stats.squares_tested.saturating_add(1),
            Step::Generation { squares_tested, .. } => {
                stats.squares_tested = stats.squares_tested.saturating_add(squares_tested);
            }
            Step::Place { position, .. } => {
                stats.placements += 1;
                positions.push(position);
            }
            Step::Remove { .. } => {
                stats.backtracks += 1;
                positions.pop();
            }
            Step::Move { from, to, .. } => {
                stats.repair_steps += 1;
                // Searches that move queens fill the rows in order, so bisection finds the piece.
                let sorted = positions.binary_search(&from).ok();
                if let Some(at) = sorted.or_else(|| positions.iter().position(|&p| p == from)) {
                    positions[at] = to;
                }
            }
            _ => self.apply_to_frontier(step),
        }
    }

    /// It is kept out of the inner loop of the methods that have no frontier.
    #[inline(never)]
    fn apply_to_frontier(&mut self, step: &Step) {
        let Self { positions, stats, nodes } = self;
        match *step {
            Step::Generate { position, moved, .. } => {
                stats.squares_tested = stats.squares_tested.saturating_add(1);
                stats.placements += u64::from(!moved);
                nodes.generate(positions, position, moved);
                stats.frontier_peak = stats.frontier_peak.max(nodes.waiting());
            }
            Step::Expand { node, .. } => {
                (stats.expanded, stats.frontier_peak) =
                    (stats.expanded + 1, stats.frontier_peak.max(1));
                if nodes.expand(node, positions) {
                    stats.repair_steps = nodes.depth().into();
                }
            }
            Step::Restart => {
                stats.restarts += 1;
                positions.clear();
                *nodes = Nodes::default();
            }
            Step::Discard { node } => _ = nodes.remove(node),
            _ => {}
        }
    }

    pub(crate) fn standing(&self) -> Standing {
        let [expanded, waiting] = self.nodes.squares();
        Standing { filled: self.positions.clone(), expanded, waiting }
    }
}
