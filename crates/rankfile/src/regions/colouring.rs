//! Turns a first layout into a puzzle.
//!
//! Squares change to a neighbour's colour, by the Metropolis rule, so that each region nears a size
//! drawn for it and keeps a smooth outline. A change stays only if the regions are still connected
//! and the board is no further from the puzzle that is wanted.

use super::Problem;
use super::problem::LETTERS;
use super::symmetry::Turns;
use crate::placement::Rules;
use crate::placement::deduce::{
    Grade, PuzzleMaker, Sheet, SquareSet, Unit, UnitKind, UnitMap, beside,
};
use crate::search::Stop;
use crate::{Difficulty, Error, Limit, Position, Result};
use std::ops::RangeInclusive;

/// How strongly a region is drawn to its size.
const SIZE_PULL: f64 = 3.0;
/// What each side of a square on a border costs.
const BORDER_COST: f64 = 0.7;
/// The sweeps that shape the regions. A sweep proposes as many changes as there are squares.
const SHAPING_SWEEPS: u32 = 40;
/// The sweeps after which a board that still will not do is given up.
const MOST_SWEEPS: u32 = 160;

/// What the deductions make of a board.
#[derive(Clone, Copy)]
enum State {
    Solved(Grade),
    /// They leave these squares undecided.
    Stalled(SquareSet),
}

impl State {
    fn grade(self) -> Option<Grade> {
        if let Self::Solved(grade) = self { Some(grade) } else { None }
    }
}

/// A board whose colours are being changed.
pub(super) struct Colouring<'a> {
    grid: UnitMap,
    board: SquareSet,
    solution: SquareSet,
    stars: u32,
    turns: Turns,
    /// The number of squares that each colour is drawn to.
    targets: Vec<f64>,
    /// The grades to aim for. Until the regions have their shapes they stop short of hard, since
    /// what-ifs are slow to look for.
    aim: RangeInclusive<Grade>,
    state: State,
    maker: &'a mut PuzzleMaker,
}

impl<'a> Colouring<'a> {
    pub(super) fn new(
        rules: &Rules,
        solution: SquareSet,
        mut regions: Vec<SquareSet>,
        turns: Turns,
        maker: &'a mut PuzzleMaker,
    ) -> Self {
        let (size, stars, mut grid) = (rules.rows, rules.per_line as u32, UnitMap::new(rules));
        maker.random.shuffle(&mut regions);
        regions.sort_by_key(SquareSet::len);
        for (colour, region) in regions.iter().enumerate() {
            region.iter().for_each(|square| grid.paint(square, colour));
        }
        // From a third of the mean to five thirds of it, in the order of their sizes so far.
        let target =
            |rank| f64::from(size) * (1.0 + 4.0 * f64::from(rank) / f64::from(size - 1)) / 3.0;
        let targets = (0..size)
            .map(|rank| target(rank).max(f64::from(2 * stars + maker.wanted as u32)))
            .collect();
        let top = Grade::top(maker.wanted.min(Difficulty::Medium));
        let aim = Grade { points: 0, ..top }..=top;
        let board = SquareSet::board(size);
        Self {
            grid,
            board,
            solution,
            stars,
            turns,
            targets,
            aim,
            state: State::Stalled(board),
            maker,
        }
    }

    /// The finished board and its grade, which is an `accepted` one, unless it has to be given up.
    pub(super) fn finish(
        mut self,
        accepted: &RangeInclusive<Grade>,
    ) -> Result<Option<(Problem, Grade)>, Stop<Error>> {
        if !(self.decide()? && self.widen()?) {
            return Ok(None);
        }
        for sweep in 0..MOST_SWEEPS {
            for _ in 0..self.board.len() {
                if let Some((square, from)) = self.propose() {
                    self.repaint(square, from)?;
                    if sweep > SHAPING_SWEEPS && self.is_done(accepted) {
                        break;
                    }
                }
            }
            if sweep >= SHAPING_SWEEPS && self.is_balanced() {
                self.aim = accepted.clone();
            }
            if sweep >= SHAPING_SWEEPS && self.is_done(accepted) {
                // The colours have new numbers, and with them the deductions may take another course.
                let problem = self.problem()?;
                let grade = problem.empty_sheet(&problem.grid()).grade(*accepted.end());
                if let Some(grade) = grade.filter(|grade| accepted.contains(grade)) {
                    return Ok(Some((problem, grade)));
                }
            }
        }
        Ok(None)
    }

    /// Changes undecided squares until the deductions solve the board, and says if they do.
    fn decide(&mut self) -> Result<bool, Limit> {
        self.state = self.assess();
        let mut idle = 0;
        while let State::Stalled(undecided) = self.state
            && idle < 2 * self.board.len()
        {
            let square = self.maker.random.pick(&undecided.to_vec()).unwrap_or_default();
            let from = self.any_beside(square);
            self.repaint(square, from)?;
            let is_nearer = self.distance(self.state) < self.distance(State::Stalled(undecided));
            idle = if is_nearer { 0 } else { idle + 1 };
        }
        Ok(self.state.grade().is_some())
    }

    /// Grows the regions that are too small, before the deductions come to rely on them.
    fn widen(&mut self) -> Result<bool, Limit> {
        for area in 2 * self.stars as usize - 1..self.least_area() {
            for colour in 0..self.targets.len() {
                let edge = |from| beside(from, self.turns.size).map(move |square| (square, from));
                let mut changes = Vec::from_iter(self.region(colour).iter().flat_map(edge));
                self.maker.random.shuffle(&mut changes);
                for (square, from) in changes {
                    if self.area(colour) <= area {
                        self.repaint(square, from)?;
                    }
                }
            }
        }
        Ok(self.too_small() <= self.excused())
    }

    /// The area under which a region gives too much away. Its stars alone span `2 * stars - 1`.
    fn least_area(&self) -> usize {
        let is_roomy = self.maker.wanted > Difficulty::Easy && self.turns.size > 6;
        2 * self.stars as usize + usize::from(is_roomy)
    }

    fn too_small(&self) -> usize {
        self.areas().filter(|&area| area < self.least_area()).count()
    }

    /// How many regions may be too small: a hard puzzle has none, and the others one and its images.
    fn excused(&self) -> usize {
        if self.maker.wanted == Difficulty::Hard { 0 } else { self.turns.count() as usize }
    }

    fn any_beside(&mut self, square: Position) -> Position {
        let neighbours = Vec::from_iter(beside(square, self.turns.size));
        self.maker.random.pick(&neighbours).unwrap_or(square)
    }

    /// A square and the neighbour whose colour it is to take, if the Metropolis rule accepts that.
    fn propose(&mut self) -> Option<(Position, Position)> {
        let size = self.turns.size;
        let [row, col] = [(); 2].map(|()| self.maker.random.below(size as usize) as u32);
        let (square, from) = (Position { row, col }, self.any_beside(Position { row, col }));
        let (old, new) = (self.colour(square), self.colour(from));
        if old == new {
            return None;
        }
        let sides =
            |colour| beside(square, size).filter(|&it| self.colour(it) == colour).count() as f64;
        let strain = |colour: usize, change: f64| {
            let (area, target) = (self.area(colour) as f64, self.targets[colour]);
            let misfit = |area: f64| (area - target) * (area - target) / target;
            misfit(area + change) - misfit(area)
        };
        let cost = SIZE_PULL * (strain(old, -1.0) + strain(new, 1.0))
            + BORDER_COST * (sides(old) - sides(new));
        self.maker.random.chance(libm::exp(-cost)).then_some((square, from))
    }

    /// Gives a square its neighbour's colour, and likewise in each turn, if that does no harm.
    fn repaint(&mut self, square: Position, from: Position) -> Result<(), Limit> {
        let (old, new) = (self.colour(square), self.colour(from));
        let is_fixed = self.solution.contains(square) || self.turns.centre() == Some(square);
        if old == new
            || is_fixed
            || self.state.grade().is_some() && self.area(old) <= self.least_area()
        {
            return Ok(());
        }
        self.maker.spend()?;
        let images = self.turns.images(square).zip(self.turns.images(from).cycle());
        let changes =
            Vec::from_iter(images.map(|(at, from)| (at, self.colour(at), self.colour(from))));
        changes.iter().for_each(|&(square, _, new)| self.grid.paint(square, new));
        let is_whole = [old, new].into_iter().all(|colour| self.region(colour).is_connected());
        match is_whole.then(|| self.assess()) {
            Some(state) if self.distance(state) <= self.distance(self.state) => self.state = state,
            _ => changes.iter().for_each(|&(square, old, _)| self.grid.paint(square, old)),
        }
        Ok(())
    }

    fn assess(&self) -> State {
        let mut sheet = Sheet::new(&self.grid, self.board);
        let most = self.state.grade().unwrap_or_default().max(*self.aim.end());
        sheet.grade(most).map_or(State::Stalled(sheet.free()), State::Solved)
    }

    /// How far a board is from the aim: by undecided squares, then by levels, then by points.
    fn distance(&self, state: State) -> [usize; 3] {
        let (least, most) = (self.aim.start(), self.aim.end());
        match state {
            State::Stalled(undecided) => [undecided.len(), 0, 0],
            State::Solved(Grade { level, .. }) if level < least.level => {
                [0, least.level - level, 0]
            }
            State::Solved(Grade { points, .. }) => {
                [0, 0, points.abs_diff(points.clamp(least.points, most.points))]
            }
        }
    }

    fn is_done(&self, accepted: &RangeInclusive<Grade>) -> bool {
        self.state.grade().is_some_and(|grade| accepted.contains(&grade)) && self.is_balanced()
    }

    /// Whether no region takes over the board, and few are so small that they give themselves away.
    fn is_balanced(&self) -> bool {
        let size = self.targets.len();
        let tiny = self.areas().filter(|&area| area <= 2 * self.stars as usize).count();
        // On a large board, small regions have to do more of the work.
        let largest = if size > 14 { size * size * 2 / 5 } else { (size * size / 4).max(2 * size) };
        tiny <= size.div_ceil(4).max(self.excused())
            && self.too_small() <= self.excused()
            && self.areas().all(|area| area <= largest)
    }

    fn colour(&self, square: Position) -> usize {
        self.grid.unit(UnitKind::Colour, square).number
    }

    fn region(&self, number: usize) -> SquareSet {
        self.grid.members(Unit { kind: UnitKind::Colour, number })
    }

    fn area(&self, colour: usize) -> usize {
        self.region(colour).len()
    }

    fn areas(&self) -> impl Iterator<Item = usize> {
        (0..self.targets.len()).map(|colour| self.area(colour))
    }

    /// The letters go by first appearance.
    fn problem(&self) -> Result<Problem> {
        let mut order = Vec::from_iter(0..self.targets.len());
        order.sort_by_key(|&colour| self.region(colour).iter().next());
        let mut letters = vec![' '; order.len()];
        for (colour, &letter) in order.into_iter().zip(LETTERS) {
            letters[colour] = letter.into();
        }
        let cells = Vec::from_iter(self.board.iter().map(|square| letters[self.colour(square)]));
        Problem::new(cells.chunks(letters.len()))?.with_stars(self.stars)
    }
}
