//! The actions that look for a knight's path.

use crate::arguments::Square;
use crate::error::option;
use crate::knight::path::{Method, Problem};
use crate::lab::{Measure, Trial};
use crate::report::PathReport;
use crate::request::compare::Comparison;
use crate::request::game::GameProblem;
use crate::request::job::{Job, no_effect};
use crate::request::options::Request;
use crate::request::problems::Problems;
use crate::request::steps::{Heading, Narrator, Ran, Watcher};
use crate::statement::{Game, Statement};
use crate::{Budget, Error, Position, Result, knight};

/// The request without what only a tour has, so that it poses the bare board.
fn for_the_board(request: &Request) -> Result<Request> {
    if request.closed || !request.rules.is_empty() {
        let what =
            if request.closed { option("closed").to_string() } else { "a rule of your own".into() };
        return Err(Error::invalid(format!("{what} is for a tour, and not for a path")));
    }
    Ok(Request { start: None, end: None, played: Vec::new(), ..request.clone() })
}

/// Puts the two ends on a board. Without them, the path runs from one corner to the opposite one.
fn with_ends(request: &Request) -> impl Fn(&knight::Board) -> Result<Problem> + use<> {
    let (start, end) = (request.start.clone(), request.end.clone());
    let is_default_board =
        request.size.is_none() && request.sizes.is_none() && request.inputs.is_empty();
    move |board| {
        let on = |square: &Option<Square>, usual| {
            square.as_ref().map_or(Ok(usual), |it| it.on(Some(board.rows())))
        };
        let corner = Position::new(board.rows() - 1, board.cols() - 1);
        let problem =
            || Problem::new(board.clone(), on(&start, Position::new(0, 0))?, on(&end, corner)?);
        problem().map_err(|error| match error.to_string() {
            cause if is_default_board && cause.contains(" off ") => {
                Error::invalid(format!("{cause}. Give {} for another board", option("size")))
            }
            _ => error,
        })
    }
}

fn unwatched(problem: &Problem, method: Method, budget: &Budget) -> Result<Ran<Vec<Position>>> {
    Ok(match method {
        Method::Auto => problem.solve(method, budget)?.into(),
        _ => Ran::of(problem.steps(method)?, budget),
    })
}

pub(super) fn path(request: &Request) -> Result<Job> {
    let (watcher, pose) = (Watcher::of(request), with_ends(request));
    let methods = request.named(&[watcher.as_ref().map_or(Method::Auto, |_| Method::AStar)])?;
    Ok(Problems::of(&for_the_board(request)?)?.job(move |bare: knight::Problem, budget, sink| {
        let (problem, statement) = (pose(bare.board())?, bare.statement());
        methods.iter().try_for_each(|&method| {
            let ran = match &watcher {
                Some(watcher) => {
                    let ends = Some([problem.start, problem.end]);
                    let heading =
                        Heading { problem: &statement, method: method.name(), seed: None, ends };
                    watcher.run(
                        problem.steps(method)?,
                        heading,
                        Narrator::path(method),
                        budget,
                        sink,
                    )?
                }
                None => unwatched(&problem, method, budget)?,
            };
            sink.send(PathReport::new(&problem, method, ran.run, ran.steps, ran.standing))
        })
    }))
}

/// Whether a comparison names a method that only a path has.
pub(super) fn is_compared(request: &Request) -> bool {
    let mut names = request.methods.iter().flat_map(|names| names.split(','));
    names.any(|name| name.parse::<Method>().is_ok() && name.parse::<knight::Method>().is_err())
}

fn both_kinds(error: Error) -> Error {
    Error::invalid(format!("{error}. A comparison is of tours or of paths, and not of both"))
}

pub(super) fn compare(request: &Request) -> Result<Job> {
    let (methods, pose) = (request.named::<Method>(&[]).map_err(both_kinds)?, with_ends(request));
    let amend = knight::Problem::amend(&for_the_board(request)?)?;
    let mut comparison = Comparison::new(request, &Measure::OF_PATHS, Measure::Expanded)?;
    for size in Comparison::sizes(request, "8")? {
        let problem =
            pose(amend(knight::Problem::pose(&Statement::empty(Game::Knight, size))?)?.board())?;
        for &method in &methods {
            let (heading, problem) =
                (comparison.heading(size, method.to_string(), false), problem.clone());
            comparison.add(heading, 1, std::iter::repeat(None), move |_, budget| {
                let Ran { run, standing, .. } = unwatched(&problem, method, budget)?;
                let trial = Trial::new(&run, |path| u32::try_from(path.len()).ok());
                Ok(trial.showing(PathReport::new(&problem, method, run, None, standing)))
            })?;
        }
    }
    let idle = [
        ("runs", request.runs.is_some()),
        ("seed", request.seed.is_some()),
        ("all_starts", request.all_starts),
    ];
    let idle = idle.into_iter().filter(|&(_, is_given)| is_given);
    Ok(comparison
        .job()
        .noting(idle.map(|(name, _)| no_effect(name, "each method finds the one path once"))))
}
