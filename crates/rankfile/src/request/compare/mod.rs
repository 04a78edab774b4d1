//! Methods against sizes, over seeded runs.

mod chart;
mod row;
mod table;

pub(super) use chart::chart;
pub(super) use row::Row;
pub(super) use table::table;

use super::{Game, Measure, Request, Sink, Size};
use crate::lab::{Cell, Trial, random_starts, run_cells, run_seeds};
use crate::{Budget, Error, Position, Result, knight, queens};
use row::Heading;

/// The steps that one run may take, unless the request says otherwise.
const DEFAULT_STEPS: u64 = 10_000_000;
/// The runs of a method that chance plays a part in, unless the request says otherwise.
const DEFAULT_RUNS: usize = 100;
/// Up to this many squares, the knight starts on each unless a number of runs is given.
const ALL_STARTS_UP_TO: u64 = 1024;
/// Each run's counters are kept until the end, for the medians.
const MAX_TRIALS: usize = 10_000_000;

pub(super) fn run(request: &Request, budget: &Budget, sink: &mut Sink) -> Result<()> {
    let is_knight = request.game == Game::Knight;
    let sizes = match (&request.sizes, request.size) {
        (Some(sizes), _) => Size::list(sizes)?,
        (None, Some(size)) => vec![size],
        (None, None) => Size::list(if is_knight { "8" } else { "4..14" })?,
    };
    let seed = request.seed.unwrap_or_else(crate::search::fresh_seed);
    let max_steps = budget.step_limit().unwrap_or(DEFAULT_STEPS);
    let mut plan = Plan { request, seed, max_steps, headings: Vec::new(), cells: Vec::new() };
    for size in sizes {
        if is_knight { plan.add_knight(size)? } else { plan.add_queens(size)? }
    }
    let trials = run_cells(&plan.cells, &budget.clone().max_steps(max_steps))?;
    let mut rows = plan.headings.into_iter().zip(trials);
    rows.try_for_each(|(heading, trials)| sink.send(Row::new(heading, &trials)))
}

/// The rows of the table, before they are run.
struct Plan<'a> {
    request: &'a Request,
    seed: u64,
    max_steps: u64,
    headings: Vec<Heading>,
    cells: Vec<Cell<'a>>,
}

impl<'a> Plan<'a> {
    fn heading(&self, size: Size, method: String, measure: Measure, is_random: bool) -> Heading {
        let Self { request, max_steps, .. } = *self;
        let (seed, measure) = (is_random.then_some(self.seed), request.measure.unwrap_or(measure));
        Heading { game: request.game, size, method, seed, max_steps, measure, starts: Vec::new() }
    }

    /// The seed of each run, if the table has room for that many more.
    fn seeds(&self, runs: usize) -> Result<Vec<u64>> {
        if self.cells.iter().map(|cell| cell.runs).sum::<usize>().saturating_add(runs) > MAX_TRIALS
        {
            return Err(Error::too_large(format!(
                "a comparison has up to {MAX_TRIALS} runs in all: ask for fewer runs or sizes"
            )));
        }
        Ok(run_seeds(self.seed).take(runs).collect())
    }

    fn add(
        &mut self,
        heading: Heading,
        runs: usize,
        run: impl Fn(usize, &Budget) -> Result<Trial> + Send + Sync + 'a,
    ) {
        self.headings.push(heading);
        self.cells.push(Cell { runs, run: Box::new(run) });
    }

    fn add_queens(&mut self, size: Size) -> Result<()> {
        use queens::Method::{Backtrack, Heuristic};
        let solvers = self.request.queens_solvers(&[Backtrack, Heuristic])?;
        let any_local = solvers.iter().any(|(_, solver)| solver.method().is_local());
        let measure = match (self.request.measure, any_local) {
            (Some(Measure::Length), _) => {
                return Err(Error::invalid("only a knight's walk has a length"));
            }
            (_, true) => Measure::SquaresTested,
            (_, false) => Measure::Placements,
        };
        for (name, solver) in solvers {
            let problem = queens::Problem::new(size.side()?)?;
            solver.method().takes(problem.size())?;
            let is_random = solver.method().is_local();
            let runs =
                self.request.run_count()?.unwrap_or(if is_random { DEFAULT_RUNS } else { 1 });
            let seeds = self.seeds(runs)?;
            self.add(self.heading(size, name, measure, is_random), runs, move |run, budget| {
                Ok(Trial::new(&problem.solve(solver.clone().seed(seeds[run]), budget)?, |_| None))
            });
        }
        Ok(())
    }

    fn add_knight(&mut self, size: Size) -> Result<()> {
        use knight::Method::{Heuristic, Naive};
        let (request, runs) = (self.request, self.request.run_count()?);
        let problem = request.knight_problem(knight::Board::new(size.rows, size.cols)?)?;
        let board = problem.board();
        let is_open = runs.is_none() && request.start.is_none() && !request.same_start;
        let all_starts = request.all_starts || is_open && board.squares() <= ALL_STARTS_UP_TO;
        for (name, solver) in request.knight_solvers(&[Naive, Heuristic])? {
            let wanders =
                !all_starts && !request.same_start && (runs.is_some() || request.start.is_none());
            let is_random = solver.is_random() || wanders;
            let each = runs.unwrap_or(if is_random && !all_starts { DEFAULT_RUNS } else { 1 });
            let seeds = self.seeds(each.saturating_mul(if all_starts {
                board.squares() as usize
            } else {
                1
            }))?;
            let mut heading = self.heading(size, name, Measure::Length, is_random);
            let starts: Vec<Option<Position>> = if all_starts {
                let squares = (0..size.rows)
                    .flat_map(|row| (0..size.cols).map(move |col| Position::new(row, col)));
                heading.starts = squares.filter(|&square| !board.is_hole(square)).collect();
                heading.starts.iter().flat_map(|&start| vec![Some(start); each]).collect()
            } else {
                let later =
                    random_starts(&problem, self.seed).map(|start| wanders.then_some(start));
                [None].into_iter().chain(later).take(each).collect()
            };
            let problem = problem.clone();
            self.add(heading, starts.len(), move |run, budget| {
                let problem =
                    starts[run].into_iter().try_fold(problem.clone(), knight::Problem::start)?;
                let run = problem.solve(solver.clone().seed(seeds[run]), budget)?;
                Ok(Trial::new(&run, |tour| Some(tour.len())))
            });
        }
        Ok(())
    }
}
