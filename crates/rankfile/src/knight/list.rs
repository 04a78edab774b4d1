//! Every tour of a problem, one at a time.
//!
//! It is a depth-first search for paths that cover the board. A free square needs two free
//! neighbours, one to come from and one to go to, unless it is the path's end. So a neighbour of the
//! knight that has fewer must be the next square or the last, and most moves are forced or ruled out.

use super::route::Route;
use super::{Method, Problem, Tour, auto};
use crate::search::Meter;
use crate::{Budget, Limit, Outcome, Position, Reason, Result};
use std::fmt;
use std::iter::FusedIterator;

const MAX_SQUARES: usize = 1_000_000;
/// What a square takes: its moves, its place on the path with the choices there, and its share of a tour.
const BYTES_A_SQUARE: u64 = 256;

/// A square, by its index on the board.
type Square = u32;

/// The next square of a path, and the one that the path must then end on, if any.
type Choice = (Square, Option<Square>);

/// The tours of a problem, as [`Problem::count`] counts them.
#[must_use]
pub struct Tours {
    search: Option<Box<Listing>>,
    stopped: Option<Limit>,
    /// Why there are none, if that was known from the start.
    pub(crate) reason: Option<Reason>,
}

impl Problem {
    /// Lists the tours: a closed one once, and an open one once in each direction that the start and
    /// the end allow. Memory does not grow with their number.
    pub fn tours(&self, budget: &Budget) -> Result<Tours> {
        self.board.check_area(MAX_SQUARES, "to list its tours")?;
        let (meter, mut tours) =
            (budget.meter(), Tours { search: None, stopped: None, reason: None });
        let first = match budget.afford(BYTES_A_SQUARE * self.board.area() as u64) {
            Ok(()) => self.solve(Method::Auto, &meter.budget)?.outcome,
            Err(limit) => Outcome::OutOfBudget(limit),
        };
        match (first, Route::of(self)) {
            (Outcome::OutOfBudget(limit), _) => tours.stopped = Some(limit),
            (Outcome::Impossible(reason), _) | (_, Err(reason)) => tours.reason = Some(reason),
            (Outcome::Solved(first) | Outcome::Stuck(first), Ok(route)) => {
                tours.search = Some(Box::new(Listing::new(self, route, &first, meter)));
            }
        }
        Ok(tours)
    }
}

impl Tours {
    /// The limit that cut the list short, if one has.
    pub fn stopped(&self) -> Option<Limit> {
        self.stopped
    }
}

impl Iterator for Tours {
    type Item = Tour;

    fn next(&mut self) -> Option<Tour> {
        let found = self.search.as_mut()?.next();
        if !matches!(found, Ok(Some(_))) {
            (self.search, self.stopped) = (None, found.as_ref().err().copied());
        }
        found.ok()?
    }
}

impl FusedIterator for Tours {}

impl fmt::Debug for Tours {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tours").field("stopped", &self.stopped).finish_non_exhaustive()
    }
}

struct Listing {
    problem: Problem,
    route: Route,
    meter: Meter,
    moves: Vec<Vec<Square>>,
    /// Each square's two neighbours in one known tour. They are tried first, so that the list starts
    /// at once on a board of any size.
    guide: Vec<[Square; 2]>,
    /// The squares not yet visited that are one move from each.
    free_moves: Vec<u8>,
    is_visited: Vec<bool>,
    path: Vec<Square>,
    /// The choices still to try, each with the length of the path that it goes on from. The next is last.
    stack: Vec<(usize, Choice)>,
}

impl Listing {
    fn new(problem: &Problem, route: Route, known: &Tour, meter: Meter) -> Self {
        let board = &route.board;
        let index = |square: Position| board.index(square) as Square;
        let of = |at| Vec::from_iter(board.moves(board.position(at)).map(index));
        let moves = Vec::from_iter((0..board.area()).map(of));
        let (walk, mut guide) =
            (Vec::from_iter(known.positions().map(index)), vec![[0; 2]; board.area()]);
        for (at, &square) in walk.iter().enumerate() {
            guide[square as usize] = [at + 1, at + walk.len() - 1].map(|at| walk[at % walk.len()]);
        }
        let free_moves = moves.iter().map(|moves| moves.len() as u8).collect();
        let (problem, is_visited) = (problem.clone(), vec![false; board.area()]);
        let (path, stack) = Default::default();
        let mut listing =
            Self { problem, route, meter, moves, guide, free_moves, is_visited, path, stack };
        listing.begin(walk[0]);
        listing
    }

    fn begin(&mut self, known_start: Square) {
        let Route { board, start, end, closed } = &self.route;
        let index = |square: Position| board.index(square) as Square;
        let mut choices: Vec<Choice> = Vec::new();
        if *closed {
            // Every cycle passes through this square, between one pair of its neighbours.
            let anchor =
                board.positions().map(index).min_by_key(|&it| self.free_moves[it as usize]);
            let anchor = anchor.unwrap_or(0);
            let (mut near, guide) =
                (self.moves[anchor as usize].clone(), self.guide[anchor as usize]);
            near.sort_by_key(|square| !guide.contains(square));
            for (at, &second) in near.iter().enumerate() {
                choices.extend(near[at + 1..].iter().map(|&last| (second, Some(last))));
            }
            self.enter(anchor);
        } else if let Some(given) = start.or(*end) {
            // With only the end given, the search runs backwards from it.
            choices.push((index(given), start.and(*end).map(index)));
        } else {
            choices.extend(board.positions().map(|square| (index(square), None)));
            choices.sort_by_key(|&(square, _)| square != known_start);
        }
        self.stack.extend(choices.into_iter().rev().map(|choice| (self.path.len(), choice)));
    }

    fn next(&mut self) -> Result<Option<Tour>, Limit> {
        while let Some((length, (square, end))) = self.stack.pop() {
            self.meter.spend(1)?;
            while self.path.len() > length {
                self.leave();
            }
            if length == 0 && !self.could_start(square) {
                continue;
            }
            self.enter(square);
            if self.path.len() as u64 == self.route.board.squares() {
                return Ok(Some(self.tour()));
            }
            self.push_choices(square, end);
        }
        Ok(None)
    }

    /// The theorems spare a whole search from a square where no tour starts.
    fn could_start(&self, square: Square) -> bool {
        let from = self.problem.clone().start(self.route.board.position(square as usize));
        self.route.ends().count() > 0
            || from.is_ok_and(|it| Route::of(&it).is_ok_and(|it| it.graph().is_ok()))
    }

    fn enter(&mut self, square: Square) {
        self.is_visited[square as usize] = true;
        self.moves[square as usize].iter().for_each(|&it| self.free_moves[it as usize] -= 1);
        self.path.push(square);
    }

    fn leave(&mut self) {
        let Some(square) = self.path.pop() else { return };
        self.is_visited[square as usize] = false;
        self.moves[square as usize].iter().for_each(|&it| self.free_moves[it as usize] += 1);
    }

    fn push_choices(&mut self, here: Square, end: Option<Square>) {
        let Self { moves, is_visited, free_moves, stack, path, .. } = self;
        let free = || moves[here as usize].iter().copied().filter(|&it| !is_visited[it as usize]);
        let is_needy =
            |it: &Square| free_moves[*it as usize] < if Some(*it) == end { 1 } else { 2 };
        let (first, is_last) = (stack.len(), path.len() as u64 + 1 == self.route.board.squares());
        for next in free().filter(|&next| is_last || Some(next) != end) {
            let mut passed_over = free().filter(|it| *it != next && is_needy(it));
            let choice = match (passed_over.next(), end) {
                (None, _) => (next, end),
                (Some(last), None)
                    if free_moves[last as usize] == 1 && passed_over.next().is_none() =>
                {
                    (next, Some(last))
                }
                _ => continue,
            };
            stack.push((path.len(), choice));
        }
        let guide = self.guide[here as usize];
        let rank =
            |next: Square| (guide.contains(&next), std::cmp::Reverse(free_moves[next as usize]));
        stack[first..].sort_by_key(|&(_, (next, _))| rank(next));
    }

    fn tour(&self) -> Tour {
        let Route { board, start, end, .. } = &self.route;
        let mut walk = Vec::from_iter(self.path.iter().map(|&it| board.position(it as usize)));
        if start.is_none() && end.is_some() {
            walk.reverse();
        }
        auto::completed(&self.problem, &self.route, Tour::from_walk(board, &walk))
    }
}
