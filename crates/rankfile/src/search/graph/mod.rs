//! The searches of the textbook that keep a frontier, over any space of boards (Russell and Norvig,
//! chapter 3). Each strategy has a file, and this one has what they share.

pub(crate) mod best_first;
pub(crate) mod breadth_first;
pub(crate) mod deepening;

use super::End;
use crate::{Position, Reason, Replay, Step};
use rustc_hash::FxHashMap;
use std::hash::Hash;

/// The boards that a search goes through.
pub(crate) trait Space: Send + 'static {
    /// What is the same for all the ways to one board.
    type State: Hash + Eq + Send;
    /// Whether a child moves a piece within its row. Otherwise it adds one.
    const MOVES: bool = false;

    fn start(&self) -> Start;

    fn is_goal(&self, board: &[Position]) -> bool;

    fn children(&mut self, board: &[Position]) -> Vec<Child>;

    /// The state of a board after a piece goes to a square. There is none where no two ways meet.
    fn state(&self, board: &[Position], position: Position) -> Option<Self::State>;

    /// Why there is no solution, once every node of so many states has been expanded.
    fn exhausted(&self, states: usize) -> Reason;
}

pub(crate) enum Start {
    /// These pieces are put down, and that board is the first node.
    Board(Vec<Position>),
    /// The first node has one piece, which cost no move.
    Square(Child),
}

/// A square for the next piece.
#[derive(Clone, Copy)]
pub(crate) struct Child {
    pub(crate) position: Position,
    /// The heuristic's value there, or `None` if no piece may go there.
    pub(crate) estimate: Option<u32>,
}

/// A node of the frontier.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Node {
    pub(crate) number: u64,
    /// The moves or placements that led to it.
    pub(crate) cost: u32,
    pub(crate) score: Option<u32>,
}

/// Which node of its frontier a strategy takes next. Of equals it takes the oldest.
#[derive(Clone, Copy)]
pub(crate) enum Order {
    Oldest,
    Deepest,
    /// The lowest score, and of equal scores the deepest.
    LowestScore,
    /// Level by level, and within a level the highest score.
    Levels,
}

impl Order {
    /// The next node has the lowest key.
    pub(crate) fn key(self, Node { number, cost, score }: Node) -> (i64, i64, u64) {
        let (cost, score) = (i64::from(cost), i64::from(score.unwrap_or(0)));
        match self {
            Self::Oldest => (0, 0, number),
            Self::Deepest => (0, -cost, number),
            Self::LowestScore => (score, -cost, number),
            Self::Levels => (cost, -score, number),
        }
    }
}

/// A score from a node's cost and its estimate.
pub(crate) type Score = fn(u32, u32) -> Option<u32>;

/// A space and the nodes made of it so far. It takes the steps, and a strategy keeps the frontier.
pub(crate) struct Graph<S: Space> {
    pub(crate) space: S,
    score: Score,
    replay: Replay,
    /// The cost and the number of the cheapest node of each state.
    reached: FxHashMap<S::State, (u32, u64)>,
}

impl<S: Space> Graph<S> {
    pub(crate) fn new(space: S, score: Score) -> Self {
        Self { space, score, replay: Replay::default(), reached: FxHashMap::default() }
    }

    pub(crate) fn take(&mut self, step: Step, steps: &mut Vec<Step>) {
        self.replay.apply(&step);
        steps.push(step);
    }

    pub(crate) fn board(&self) -> &[Position] {
        &self.replay.positions
    }

    pub(crate) fn states(&self) -> usize {
        self.reached.len()
    }

    /// Gives the first node. After an earlier search, it first forgets all of that.
    pub(crate) fn start(&mut self, steps: &mut Vec<Step>) -> Node {
        if self.replay.nodes.held() > 0 {
            self.reached.clear();
            self.take(Step::Restart, steps);
        }
        match self.space.start() {
            Start::Square(child) => self.generate(child, 0, steps).unwrap_or_default(),
            Start::Board(board) => {
                board
                    .iter()
                    .for_each(|&position| self.take(Step::Place { position, score: None }, steps));
                let state = board.first().and_then(|&piece| self.space.state(&board, piece));
                self.reached.extend(state.map(|state| (state, (0, 0))));
                Node::default()
            }
        }
    }

    /// Whether a node is still in the frontier. A cheaper way to its state takes it out.
    pub(crate) fn is_waiting(&self, node: Node) -> bool {
        self.replay.nodes.is_waiting(node.number)
    }

    /// Makes a node the board, and ends the search if it is a goal.
    pub(crate) fn expand(&mut self, node: Node, steps: &mut Vec<Step>) -> Option<End> {
        self.take(Step::Expand { node: node.number, score: node.score.map(f64::from) }, steps);
        self.space.is_goal(self.board()).then_some(End::Solved)
    }

    /// The children of the node just expanded, but for those whose state has been reached as cheaply.
    pub(crate) fn children(&mut self, parent: Node, steps: &mut Vec<Step>) -> Vec<Node> {
        let children = self.space.children(&self.replay.positions);
        children.into_iter().filter_map(|it| self.generate(it, parent.cost + 1, steps)).collect()
    }

    pub(crate) fn generate(
        &mut self,
        child: Child,
        cost: u32,
        steps: &mut Vec<Step>,
    ) -> Option<Node> {
        let (position, number) = (child.position, self.replay.nodes.last_number() + 1);
        let state = child.estimate.and_then(|_| self.space.state(self.board(), position));
        let known = state.as_ref().and_then(|state| self.reached.get(state)).copied();
        let Some(estimate) = child.estimate.filter(|_| known.is_none_or(|(best, _)| cost < best))
        else {
            self.take(Step::Try { position, free: false, score: None }, steps);
            return None;
        };
        if let Some((_, node)) = known.filter(|&(_, node)| self.replay.nodes.is_waiting(node)) {
            self.take(Step::Discard { node }, steps);
        }
        self.reached.extend(state.map(|state| (state, (cost, number))));
        let score = (self.score)(cost, estimate);
        self.take(Step::Generate { position, moved: S::MOVES, score: score.map(f64::from) }, steps);
        Some(Node { number, cost, score })
    }

    pub(crate) fn exhausted(&self) -> Option<End> {
        Some(End::Impossible(self.space.exhausted(self.states())))
    }
}
