//! The rules of a tour and a brute-force count, written from their definitions alone.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rankfile::knight::{Board, Method, Problem, Solver, Tour};
use rankfile::{Budget, Outcome, Position};

pub type Square = (u32, u32);

/// A request, as plain data.
#[derive(Clone, Debug)]
pub struct Case {
    pub rows: u32,
    pub cols: u32,
    pub leap: (u32, u32),
    pub holes: Vec<Square>,
    pub begun: Vec<Square>,
    pub end: Option<Square>,
    pub closed: bool,
}

pub fn board(rows: u32, cols: u32) -> Case {
    Case { rows, cols, leap: (1, 2), holes: vec![], begun: vec![], end: None, closed: false }
}

impl Case {
    pub fn from(&self, start: Square) -> Self {
        Self { begun: vec![start], ..self.clone() }
    }

    pub fn to(&self, end: Square) -> Self {
        Self { end: Some(end), ..self.clone() }
    }

    pub fn closed(&self) -> Self {
        Self { closed: true, ..self.clone() }
    }

    pub fn without(&self, holes: &[Square]) -> Self {
        Self { holes: holes.to_vec(), ..self.clone() }
    }

    pub fn leaping(&self, a: u32, b: u32) -> Self {
        Self { leap: (a, b), ..self.clone() }
    }

    pub fn problem(&self) -> Problem {
        let board = Board::new(self.rows, self.cols).unwrap().leap(self.leap.0, self.leap.1);
        let board =
            self.holes.iter().try_fold(board.unwrap(), |board, &hole| board.hole(hole.into()));
        let begun: Vec<Position> = self.begun.iter().map(|&square| square.into()).collect();
        let mut problem = Problem::new(board.unwrap()).begun(&begun).unwrap();
        if let Some(end) = self.end {
            problem = problem.end(end.into()).unwrap();
        }
        if self.closed { problem.closed().unwrap() } else { problem }
    }

    /// The outcome, after checking any tour in it.
    pub fn solve(&self, solver: impl Into<Solver>) -> Outcome<Tour> {
        let budget = Budget::unlimited().max_steps(200_000_000);
        let outcome = self.problem().solve(solver, &budget).unwrap().outcome;
        if let Outcome::Solved(tour) = &outcome {
            let walk: Vec<Square> = tour.positions().map(Into::into).collect();
            assert!(self.accepts(&walk), "{self:?} is not answered by\n{tour}");
            assert_eq!((tour.start().into(), tour.end().into()), (walk[0], walk[walk.len() - 1]));
            assert!(tour.is_closed() || !self.closed);
        }
        outcome
    }

    /// Whether `auto` gives a tour. It must decide one way or the other.
    pub fn has_tour(&self) -> bool {
        match self.solve(Method::Auto) {
            Outcome::Solved(_) => true,
            Outcome::Impossible(_) => false,
            undecided => panic!("{self:?} gave {undecided:?}"),
        }
    }

    pub fn squares(&self) -> Vec<Square> {
        let all = (0..self.rows).flat_map(|row| (0..self.cols).map(move |col| (row, col)));
        all.filter(|square| !self.holes.contains(square)).collect()
    }

    pub fn is_move(&self, a: Square, b: Square) -> bool {
        let (down, across) = (a.0.abs_diff(b.0), a.1.abs_diff(b.1));
        (down, across) == self.leap || (across, down) == self.leap
    }

    fn accepts(&self, walk: &[Square]) -> bool {
        let mut sorted = walk.to_vec();
        sorted.sort_unstable();
        let (first, last) = (walk[0], walk[walk.len() - 1]);
        sorted == self.squares()
            && walk.windows(2).all(|pair| self.is_move(pair[0], pair[1]))
            && walk.starts_with(&self.begun)
            && self.end.is_none_or(|end| end == last)
            && (!self.closed || (walk.len() > 2 && self.is_move(last, first)))
    }

    /// The number of walks that answer the request, by trying them all.
    pub fn brute_force(&self) -> u64 {
        let squares = self.squares();
        let moves = |&from: &Square| {
            (0..squares.len()).filter(|&to| self.is_move(from, squares[to])).collect()
        };
        let moves: Vec<Vec<usize>> = squares.iter().map(moves).collect();
        let mut walks: Vec<_> = (0..squares.len()).map(|start| (start, 0, 0u64)).collect();
        let (mut walk, mut count) = (Vec::new(), 0);
        while let Some((here, depth, visited)) = walks.pop() {
            if self.begun.get(depth).is_some_and(|&given| given != squares[here]) {
                continue;
            }
            walk.truncate(depth);
            walk.push(squares[here]);
            count += u64::from(walk.len() == squares.len() && self.accepts(&walk));
            let free = moves[here].iter().filter(|&&to| visited >> to & 1 == 0);
            walks.extend(free.map(|&to| (to, depth + 1, visited | 1 << here)));
        }
        count
    }
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

/// Any kind of request on a board that brute force can manage. The squares are mostly those of a
/// random walk, so that many of the boards have tours.
pub fn small_case() -> impl Strategy<Value = Case> {
    let leaps =
        prop::sample::select(vec![(1, 2), (1, 2), (1, 2), (2, 1), (0, 1), (1, 1), (1, 3), (2, 3)]);
    let turns = prop::collection::vec(0..840usize, 1..20);
    let asks = (0..4usize, prop::option::weighted(0.3, 0..40usize), prop::bool::weighted(0.3));
    ((3..=6u32, 3..=6u32), leaps, turns, prop::option::weighted(0.3, 0..36usize), asks).prop_map(
        |((rows, cols), leap, turns, stray, (begun, end, closed))| {
            let full = Case { leap, ..board(rows, cols) };
            let (all, mut walk) = (full.squares(), Vec::new());
            for turn in turns {
                let is_next = |to: &&Square| {
                    !walk.contains(*to) && walk.last().is_none_or(|&from| full.is_move(from, **to))
                };
                let onward: Vec<_> = all.iter().filter(is_next).collect();
                walk.extend(onward.get(turn % onward.len().max(1)).copied());
            }
            let stray = stray.map(|at| all[at % all.len()]);
            let holes =
                all.into_iter().filter(|p| !walk.contains(p) && Some(*p) != stray).collect();
            let end =
                end.map(|at| walk[at.min(walk.len() - 1)]).filter(|&end| !closed || end != walk[0]);
            walk.truncate(begun);
            Case { holes, begun: walk, end, closed, ..full }
        },
    )
}
