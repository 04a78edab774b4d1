//! Requests about the colour game.

use super::game::{Amend, GameProblem};
use super::job::Job;
use super::options::{Action, Request};
use super::problems::Problems;
use super::sink::Sink;
use super::{check, count, pieces, print, puzzles};
use crate::arguments::Square;
use crate::check::Answer;
use crate::error::option;
use crate::notation::Hints;
use crate::notation::read::{self, Goal, Provenance};
use crate::regions::{Problem, Rating, Recipe, Rival};
use crate::report::{
    Ending, HintReport, RatingReport, SquareFacts, Subject, SurveyReport, Uniqueness,
};
use crate::statement::Statement;
use crate::{Budget, Count, Error, Outcome, Result, Solutions, Stats};

impl GameProblem for Problem {
    fn job(request: &Request) -> Result<Job> {
        match request.action {
            Action::Solve => solve(request),
            Action::Hint => hint(request),
            Action::Rate => {
                let job =
                    |it: Self, budget: &Budget, sink: &mut Sink| sink.send(rate(&it, budget)?);
                Ok(Problems::of(request)?.job(job))
            }
            Action::List if request.unique => Err(count::not_plain("unique")),
            Action::List => pieces::list(request, Self::solutions),
            Action::Count if request.pieces.is_some() => {
                Err(Error::invalid(format!("{} is for queens and rooks", option("pieces"))))
            }
            Action::Count => {
                count::refuse_queens_options(request)?;
                let subject = Subject::Placements { unique: false, pieces: None };
                count::job(request, move |it: &Self, budget| Ok((subject, it.count(budget)?, None)))
            }
            Action::Check => {
                let (placed, stars) = (given_queens(request)?, request.stars);
                check::job::<Self>(request, Goal::Regions, move |mut it| {
                    let with_stars = |grid| stars.into_iter().try_fold(grid, Self::with_stars);
                    it.regions = it.regions.map(with_stars).transpose()?;
                    Answer::of_regions(it, &placed)
                })
            }
            Action::Puzzle => {
                puzzles::job(request, usual_size(request.stars).into(), |size, difficulty| {
                    let recipe = Recipe::new(size, difficulty).stars(request.stars.unwrap_or(1));
                    let recipe = request.symmetry.into_iter().fold(recipe, Recipe::symmetry);
                    recipe.check()?;
                    Ok(move |seed, budget: &Budget| {
                        let made = recipe.make(seed, budget)?;
                        Ok(made.map(|it| {
                            (it.problem.statement(), it.solution.clone(), Some(it.score()))
                        }))
                    })
                })
            }
            Action::Print => print::job(request, search_for_print, |it, budget| {
                Ok(it.rate(budget)?.solved().as_ref().and_then(difficulty).map(String::from))
            }),
            Action::Export => pieces::export(request, |it: Self| it.setup),
            Action::Survey => Ok(Problems::of(request)?.job(|it, _, sink| sink.send(survey(&it)))),
            _ => request.unserved(),
        }
    }

    fn pose(statement: &Statement) -> Result<Self> {
        if statement.regions.is_empty() {
            return Err(Error::invalid("regions needs a grid of colours: give a file"));
        }
        statement.colour_game()
    }

    fn statement(&self) -> Statement {
        Statement::of_regions(self)
    }

    fn read(text: &str, hints: &Hints) -> Result<Vec<(Self, Provenance)>> {
        read::region_problems(text, hints)
    }

    fn amend(request: &Request) -> Result<Amend<Self>> {
        let (placed, stars) = (given_queens(request)?, request.stars);
        Ok(Box::new(move |problem| {
            let problem = stars.into_iter().try_fold(problem, Self::with_stars)?;
            Square::all(&placed, Some(problem.size()))?.into_iter().try_fold(problem, Self::place)
        }))
    }

    fn count_all(&self, budget: &Budget) -> Result<Count> {
        self.count(budget)
    }

    fn list_all(&self, budget: &Budget) -> Result<Option<Solutions>> {
        self.solutions(budget).map(Some)
    }
}

/// The size of a puzzle for which none is given.
fn usual_size(stars: Option<u32>) -> u32 {
    (4 * stars.unwrap_or(1) + 2).max(8)
}

fn given_queens(request: &Request) -> Result<Vec<Square>> {
    if !request.blocked.is_empty() {
        return Err(Error::invalid("a regions puzzle has no blocked squares"));
    }
    Ok(request.placed.clone())
}

/// With `explain` it solves by a person's deductions, from where a player has got to.
fn solve(request: &Request) -> Result<Job> {
    let (played, crosses) = (request.played.clone(), request.crosses.clone());
    let wants_deductions = request.explain;
    pieces::solve(request, move |problem: &Problem, budget, effort| {
        let (budget, meter) = (budget.started(), budget.meter());
        let (mut run, mut rival) = problem.solve_twice(&budget)?;
        if wants_deductions {
            let squares = |squares| Square::all(squares, Some(problem.size()));
            let explained =
                problem.explain_from(&squares(&played)?, &squares(&crosses)?, &budget)?;
            // Where there are several solutions, the player's may be the search's second.
            if let (Outcome::Solved(first), Outcome::Solved(told), Some(Ok(Some(second)))) =
                (run.outcome, &explained.outcome, &mut rival)
                && first != *told
            {
                *second = first;
            }
            effort.deductions = Some(explained.deductions);
            run = meter.finish(explained.outcome, Stats::default());
        }
        let rival = rival.filter(|_| matches!(run.outcome, Outcome::Solved(_)));
        effort.uniqueness = rival.map(|rival| uniqueness(problem, rival, &budget));
        Ok(run)
    })
}

/// A grid says nothing of its stars, so one with many solutions may be meant for more.
fn uniqueness(problem: &Problem, rival: Rival, budget: &Budget) -> Uniqueness {
    let mut uniqueness = Uniqueness::from(rival);
    let has_one = |&stars: &u32| {
        let solved =
            problem.clone().with_stars(stars).and_then(|it| it.solve_twice(&brief(budget)));
        matches!(solved, Ok((_, Some(Ok(None)))))
    };
    if uniqueness.unique == Some(false) {
        // K stars need 4K lines, and a puzzle seldom has more than 6K.
        let likely = problem.size().div_ceil(6)..=problem.size() / 4;
        uniqueness.likely_stars = likely.filter(|&stars| stars > problem.stars()).find(has_one);
    }
    uniqueness
}

/// The budget of a search that only gives a remark.
fn brief(budget: &Budget) -> Budget {
    budget.narrowed(None, Some(20_000), None).quiet()
}

fn search_for_print(problem: &Problem, budget: &Budget) -> Result<print::Searched> {
    let (run, rival) = problem.solve_twice(budget)?;
    Ok((run.outcome, rival.and_then(|rival| Uniqueness::from(rival).unique)))
}

fn rate(problem: &Problem, budget: &Budget) -> Result<RatingReport> {
    let (ending, rating) = Ending::of(problem.rate(&budget.started())?);
    let (rating, letters) = (rating.as_ref(), problem.region_letters());
    Ok(RatingReport {
        ending,
        positions: rating.map(|it| it.solution.positions().to_vec()).unwrap_or_default(),
        uniqueness: rating
            .map(|it| uniqueness(problem, Ok(it.rival.clone()), budget))
            .unwrap_or_default(),
        difficulty: rating.and_then(difficulty),
        score: rating.and_then(|it| it.score),
        steps: rating.map(|it| it.steps.clone()).unwrap_or_default(),
        disconnected: problem
            .disconnected()
            .into_iter()
            .map(|at| char::from(letters[at]))
            .collect(),
        problem: problem.statement(),
    })
}

fn difficulty(rating: &Rating) -> Option<&'static str> {
    rating.score.map(|_| rating.difficulty.map_or("expert", |it| it.name()))
}

/// The pieces that a text shows are the player's too, so that a wrong one is taken back. So are
/// the marks in a picture, on the squares that the request does not name.
fn hint(request: &Request) -> Result<Job> {
    let (played, crosses) = (request.played.clone(), request.crosses.clone());
    Ok(Problems::of(request)?.job(move |mut grid: Problem, budget, sink| {
        let squares = |squares| Square::all(squares, Some(grid.size()));
        let (played, mut crosses) = (grid.placed().chain(squares(&played)?), squares(&crosses)?);
        let mut played = Vec::from_iter(played);
        if let Some(marks) = sink.provenance.as_ref().and_then(|it| it.marks.as_ref()) {
            let named = [&played[..], &crosses].concat();
            played.extend(marks.pieces.iter().filter(|it| !named.contains(it)));
            crosses.extend(marks.crosses.iter().filter(|it| !named.contains(it)));
        }
        grid.setup.placed.clear();
        let mut hint = grid.hint(&played, &crosses, budget)?;
        let (problem, deduction) = (grid.statement(), hint.deductions.pop());
        let rival = grid.solve_twice(&brief(budget))?.1;
        let uniqueness = rival.map(|it| uniqueness(&grid, it, budget)).unwrap_or_default();
        let Uniqueness { unique, likely_stars, .. } = uniqueness;
        sink.send(HintReport {
            ending: Ending::of(hint.outcome).0,
            problem,
            played,
            crosses,
            deduction,
            unique,
            likely_stars,
        })
    }))
}

fn survey(problem: &Problem) -> SurveyReport {
    let facts = SquareFacts::Regions { ruled_out: problem.ruled_out() };
    SurveyReport { problem: problem.statement(), check: problem.check(), facts }
}
