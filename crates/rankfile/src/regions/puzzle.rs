//! Makes regions puzzles: a random solution, a [first layout](super::layout) round it, and then
//! the [changes of colour](super::colouring) that give it its shapes and its score.

use super::colouring::Colouring;
use super::layout::first_layout;
use super::symmetry::Turns;
use super::{Problem, Symmetry};
use crate::placement::Rules;
use crate::placement::deduce::{Grade, PuzzleMaker, SquareSet};
use crate::search::Stop;
use crate::{Budget, Difficulty, Error, Outcome, Placement, Result, Stats};
use std::sync::Arc;

/// The largest one-star board whose proof by search takes nothing from the deductions. Past it, a
/// search without groups can take minutes.
const UNAIDED: u32 = 16;
/// How often the paths are drawn round one solution before another is tried.
const LAYOUTS: usize = 20;

/// A regions problem with exactly one solution and connected regions.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// What the player is given.
    pub problem: Problem,
    /// Its only solution.
    pub solution: Placement,
    /// The hardest deduction that it needs.
    pub difficulty: Difficulty,
    grade: Grade,
}

impl Puzzle {
    /// The side of the largest puzzle.
    pub const MAX_SIZE: u32 = Problem::MAX_SIZE;

    /// The one-star puzzle that a seed gives, as [`Recipe::make`] does.
    ///
    /// ```
    /// use rankfile::{Budget, Difficulty, regions::Puzzle};
    ///
    /// let budget = Budget::unlimited();
    /// let puzzle = Puzzle::new(7, Difficulty::Easy, 1, &budget)?.solved().unwrap();
    /// assert_eq!(puzzle.problem.solutions(&budget)?.collect::<Vec<_>>(), [puzzle.solution]);
    /// # Ok::<(), rankfile::Error>(())
    /// ```
    pub fn new(
        size: u32,
        difficulty: Difficulty,
        seed: u64,
        budget: &Budget,
    ) -> Result<Outcome<Self>> {
        Recipe::new(size, difficulty).make(seed, budget)
    }

    /// Its [score](super::Rating::score).
    pub fn score(&self) -> f64 {
        self.grade.score(&self.problem.setup.rules)
    }
}

/// The kind of puzzle to make.
///
/// ```
/// use rankfile::regions::{Recipe, Symmetry};
/// use rankfile::{Budget, Difficulty};
///
/// let recipe = Recipe::new(10, Difficulty::Easy).stars(2).symmetry(Symmetry::HalfTurn);
/// let puzzle = recipe.make(1, &Budget::unlimited())?.solved().unwrap();
/// assert_eq!(puzzle.solution.positions().len(), 20);
/// # Ok::<(), rankfile::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Recipe {
    size: u32,
    difficulty: Difficulty,
    stars: u32,
    symmetry: Option<Symmetry>,
}

impl Recipe {
    /// One queen to a line, and no symmetry.
    pub fn new(size: u32, difficulty: Difficulty) -> Self {
        Self { size, difficulty, stars: 1, symmetry: None }
    }

    /// So many stars to a line.
    pub fn stars(self, stars: u32) -> Self {
        Self { stars, ..self }
    }

    /// A layout with this symmetry. The solution then has it too.
    pub fn symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry: Some(symmetry), ..self }
    }

    /// The puzzle that a seed gives. The outcome is `Solved` or `OutOfBudget`. A size that has no
    /// such puzzle is an error, which says what sizes do.
    pub fn make(self, seed: u64, budget: &Budget) -> Result<Outcome<Puzzle>> {
        self.check()?;
        let rules =
            Rules::regions(self.size, Arc::default(), Arc::default()).with_stars(self.stars)?;
        PuzzleMaker::new(self.difficulty, seed, budget).repeat(|maker| self.attempt(&rules, maker))
    }

    /// Refuses a size on which there are no such puzzles, or too few to find one.
    pub fn check(self) -> Result<()> {
        let Self { size, difficulty, stars, symmetry } = self;
        Rules::check_stars(stars)?;
        let kind = if stars > 1 { format!("{stars}-star") } else { "regions".to_owned() };
        let kind = symmetry.map_or(kind.clone(), |symmetry| format!("{symmetry} {kind}"));
        let least = match symmetry {
            None => 0,
            Some(Symmetry::HalfTurn) => 7,
            Some(Symmetry::QuarterTurn) => 12,
        };
        let least = least.max(4 * stars + u32::from(stars > 1));
        let most = if stars > 1 { 4 * stars + 8 } else { Puzzle::MAX_SIZE };
        difficulty.check_size(&kind, size, least..=most.min(Puzzle::MAX_SIZE))?;
        // Regions and stars come in fours, but for a region and a star in the very centre.
        if symmetry == Some(Symmetry::QuarterTurn) && size % 4 > u32::from(stars % 4 < 2) {
            let or_more = if stars % 4 < 2 { ", or one more" } else { "" };
            return Err(Error::invalid(format!(
                "cannot make {kind} puzzles of size {size}: give a multiple of 4{or_more}"
            )));
        }
        Ok(())
    }

    fn attempt(
        self,
        rules: &Rules,
        maker: &mut PuzzleMaker,
    ) -> Result<Option<Puzzle>, Stop<Error>> {
        let Self { size, difficulty, stars, symmetry } = self;
        let turns = Turns { size, symmetry };
        let Some(drawn) = maker.draw_stars(rules, |square| turns.images(square))? else {
            return Ok(None);
        };
        let layout = (0..LAYOUTS)
            .find_map(|_| first_layout(drawn, stars as usize, turns, &mut maker.random));
        let Some(layout) = layout else { return Ok(None) };
        let colouring = Colouring::new(rules, drawn, layout, turns, maker);
        let Some((problem, grade)) = colouring.finish(&Grade::accepted(difficulty, rules))? else {
            return Ok(None);
        };
        let mut search = match (size, stars) {
            (..=UNAIDED, 1) => problem.search(SquareSet::board(size))?,
            _ => problem.narrowed(&maker.meter.budget)?,
        };
        let solution = search.first(&mut maker.meter, &mut Stats::default())?;
        let is_proved = search.next(&mut maker.meter)?.is_none();
        debug_assert!(is_proved && solution.is_some(), "a deduction is unsound");
        Ok(solution.filter(|_| is_proved).map(|solution| Puzzle {
            problem,
            solution,
            difficulty,
            grade,
        }))
    }
}
