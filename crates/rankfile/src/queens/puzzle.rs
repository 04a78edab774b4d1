//! Makes queens puzzles.
//!
//! A board starts as a solution with a few of its queens given and every other square blocked.
//! Squares are then opened in random order, as long as the allowed deductions still solve it.

use super::Problem;
use crate::placement::deduce::{Grid, MAX_SIZE, Sheet, Squares};
use crate::placement::exact::{Exact, Rule};
use crate::search::{Meter, Random};
use crate::{Budget, Difficulty, Limit, Outcome, Placement, Position, Result};

/// A queens problem, of placed queens and blocked squares, with exactly one solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// What the player is given.
    pub problem: Problem,
    /// Its only solution.
    pub solution: Placement,
    /// The hardest deduction that it needs.
    pub difficulty: Difficulty,
}

impl Puzzle {
    /// The side of the largest puzzle.
    pub const MAX_SIZE: u32 = MAX_SIZE;

    /// The puzzle that a seed gives. The outcome is `Solved` or `OutOfBudget`. The least size is 4
    /// for an easy or medium puzzle and 5 for a hard one.
    pub fn new(
        size: u32,
        difficulty: Difficulty,
        seed: u64,
        budget: &Budget,
    ) -> Result<Outcome<Self>> {
        let smallest = if difficulty == Difficulty::Hard { 5 } else { 4 };
        difficulty.check_size("queens", size, smallest, Self::MAX_SIZE)?;
        let (budget, grid) = (budget.started(), Grid::queens(size));
        let (mut meter, mut random) = (budget.meter(), difficulty.random(seed));
        loop {
            let (placed, blocked) = match clues(&grid, difficulty, &mut random, &budget, &mut meter)
            {
                Ok(Some(clues)) => clues,
                Ok(None) => continue,
                Err(limit) => return Ok(Outcome::OutOfBudget(limit)),
            };
            let problem = placed.into_iter().try_fold(Problem::new(size)?, Problem::place)?;
            let problem = blocked.iter().try_fold(problem, Problem::block)?;
            let mut search = Exact::new(&problem.setup, Rule::Queens)?;
            match search.up_to(2, &mut meter).map(<[_; 1]>::try_from) {
                Ok(Ok([solution])) => {
                    return Ok(Outcome::Solved(Self { problem, solution, difficulty }));
                }
                Ok(Err(_)) => {
                    debug_assert!(false, "deductions solved a board without one solution")
                }
                Err(limit) => return Ok(Outcome::OutOfBudget(limit)),
            }
        }
    }
}

/// The placed queens and the blocked squares of one attempt, unless it came out too easy.
fn clues(
    grid: &Grid,
    wanted: Difficulty,
    random: &mut Random,
    budget: &Budget,
    meter: &mut Meter,
) -> Result<Option<(Vec<Position>, Squares)>, Limit> {
    let board = Squares::board(grid.size());
    let mut placed = grid.random_solution(random);
    let mut blocked = board - placed.iter().copied().collect();
    random.shuffle(&mut placed);
    placed.truncate(given_queens(placed.len(), wanted));

    let mut start = Sheet::new(grid, board);
    placed.iter().for_each(|&queen| start.place(queen));
    blocked = blocked & start.free();
    let mut order = blocked.to_vec();
    random.shuffle(&mut order);
    let mut reached = Difficulty::Easy;
    for square in order {
        meter.spend(1)?;
        budget.check()?;
        let (mut sheet, fewer) = (start.clone(), blocked - Squares::of(square));
        sheet.rule_out(fewer);
        if let Some(grade) = sheet.grade(wanted) {
            (blocked, reached) = (fewer, grade);
        }
    }
    Ok((reached == wanted).then_some((placed, blocked)))
}

/// Enough to spare a large board from being mostly blocked squares, and to leave a small one
/// enough open rows for its difficulty.
fn given_queens(size: usize, difficulty: Difficulty) -> usize {
    match difficulty {
        Difficulty::Easy => size / 3,
        Difficulty::Medium => (size - 2) / 3,
        Difficulty::Hard => (size - 4) / 3,
    }
}
