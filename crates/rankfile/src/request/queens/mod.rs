//! Requests about queens.

mod long;
mod methods;

use super::game::{Amend, GameProblem};
use super::job::{Job, no_effect};
use super::options::{Action, Request};
use super::{check, count, pieces, print, puzzles};
use crate::check::Answer;
use crate::notation::Hints;
use crate::notation::read::{self, Goal, Provenance};
use crate::queens::count::Counter;
use crate::queens::{Board, Method, Problem, Puzzle};
use crate::report::Subject;
use crate::statement::{Game, Statement};
use crate::{Budget, Count, Outcome, Piece, Result, Solutions};

impl GameProblem for Problem {
    fn job(request: &Request) -> Result<Job> {
        match request.action {
            Action::Safe => pieces::safe(request),
            Action::Solve => methods::solve(request),
            Action::List if request.unique => pieces::list(request, Self::unique_solutions),
            Action::List => pieces::list(request, Self::solutions),
            Action::Count => match count::long_option(request)? {
                Some(name) if request.pieces.is_none() => long::count(request, name),
                _ => count_job(request),
            },
            Action::Merge => long::merge(request),
            Action::Check => {
                let variants = request.variants.clone();
                let judge = move |reading| Answer::of_pieces(Game::Queens, reading, &variants);
                check::job::<Self>(request, Goal::Pieces(Piece::Queen), judge)
            }
            Action::Compare => methods::compare(request),
            Action::Tree => methods::tree(request),
            Action::Puzzle => puzzles::job(request, Default::default(), |size, difficulty| {
                Puzzle::check(size, difficulty)?;
                Ok(move |seed, budget: &Budget| {
                    let made = Puzzle::new(size, difficulty, seed, budget)?;
                    Ok(made.map(|it| (it.problem.statement(), it.solution, None)))
                })
            }),
            Action::Print => print::job(request, search_for_print, |it, _| {
                Ok(it.difficulty().map(|it| it.to_string()))
            }),
            Action::Export => pieces::export(request, |it: Self| it.setup),
            Action::Survey => pieces::survey(request, |it: &Self| {
                Some(Board::try_from(it).ok()?.fx_of_next_row())
            }),
            _ => request.unserved(),
        }
    }

    fn pose(statement: &Statement) -> Result<Self> {
        Ok(Self { setup: statement.setup()? })
    }

    fn statement(&self) -> Statement {
        Statement::of_setup(Game::Queens, &self.setup)
    }

    fn read(text: &str, hints: &Hints) -> Result<Vec<(Self, Provenance)>> {
        let setups = read::setups(text, Piece::Queen, hints)?.into_iter();
        Ok(setups.map(|(setup, provenance)| (Self { setup }, provenance)).collect())
    }

    fn amend(request: &Request) -> Result<Amend<Self>> {
        let amend = pieces::amend(request);
        Ok(Box::new(move |problem| Ok(Self { setup: amend(problem.setup)? })))
    }

    fn count_all(&self, budget: &Budget) -> Result<Count> {
        self.count(budget)
    }

    fn list_all(&self, budget: &Budget) -> Result<Option<Solutions>> {
        self.solutions(budget).map(Some)
    }
}

fn search_for_print(problem: &Problem, budget: &Budget) -> Result<print::Searched> {
    let outcome = problem.solve(Method::Auto, budget)?.outcome;
    if !matches!(outcome, Outcome::Solved(_)) {
        return Ok((outcome, None));
    }
    let mut solutions = problem.solutions(budget)?;
    let has_second = solutions.nth(1).is_some();
    Ok((outcome, (has_second || solutions.stopped().is_none()).then_some(!has_second)))
}

fn count_job(request: &Request) -> Result<Job> {
    let Request { unique, pieces, kernel, .. } = *request;
    if pieces.is_some() {
        count::refuse_queens_options(request)?;
    }
    let job = count::job(request, move |problem: &Problem, budget| {
        let (count, kernel) = match pieces {
            Some(pieces) => (problem.count_pieces(pieces, budget)?, None),
            None if !unique => problem.count_with(kernel, budget)?,
            None if !problem.setup.is_plain() => return Err(count::not_plain("unique")),
            None => {
                let counter = Counter::new(problem.size())?.kernel(kernel)?;
                (counter.unique(budget)?, Some(counter.kernel_used()))
            }
        };
        Ok((Subject::Placements { unique, pieces }, count, kernel))
    });
    Ok(job?.noting(request.seed.map(|_| no_effect("seed", "a count leaves nothing to chance"))))
}
