//! The actions that run the knight's methods by name, once or many times.

use crate::error::option_set;
use crate::knight::{Method, Problem, Solver, Ties};
use crate::lab::{Measure, Spread, Trial, random_starts, run_seeds};
use crate::report::{RunSummary, Status, TourReport};
use crate::request::compare::{Comparison, DEFAULT_RUNS};
use crate::request::game::GameProblem;
use crate::request::job::{Job, no_effect};
use crate::request::options::{OwnRule, Request};
use crate::request::problems::Problems;
use crate::request::sink::Sink;
use crate::request::steps::{Heading, Narrator, Ran, Watcher};
use crate::statement::{Game, Statement};
use crate::{Budget, Error, Limit, Position, Result};
use std::iter::{once, repeat_n};
use std::sync::Arc;

/// Up to this many squares, a comparison starts on each unless a number of runs is given.
const ALL_STARTS_UP_TO: u64 = 1024;

/// The methods that are named, or else `default`, and then the user's own rules.
fn solvers(request: &Request, default: &[Method]) -> Result<Vec<(String, Solver)>> {
    let named = request.named(default)?.into_iter().map(|it| Ok((it.to_string(), it.into())));
    let own = request.rules.iter().map(|rule| match rule {
        OwnRule::Knight(name, solver) => Ok((name.clone(), solver.clone())),
        OwnRule::Queens(name, _) => Err(Error::invalid(format!("{name} is a rule for queens"))),
    });
    let with_ties = |(name, solver): (_, Solver)| (name, solver.ties(request.ties));
    named.chain(own).map(|solver| solver.map(with_ties)).collect()
}

/// Notes on the options that these methods have no use for, and on runs that cannot differ.
fn remarks(request: &Request, solvers: &[(String, Solver)], wanders: bool) -> Vec<String> {
    let varies = |solver: &Solver| solver.is_random() || solver.method() == Some(Method::Auto);
    let idle = [
        ("ties", request.ties == Ties::Random && !solvers.iter().any(|it| it.1.is_random())),
        ("seed", request.seed.is_some() && !wanders && !solvers.iter().any(|it| varies(&it.1))),
    ];
    let idle = idle.into_iter().filter(|&(_, is_idle)| is_idle);
    let idle = idle.map(|(name, _)| no_effect(name, "no method of this run uses it"));
    let runs = request.runs.filter(|&runs| runs > 1 && request.same_start);
    let alike =
        solvers.iter().filter(|(_, solver)| !varies(solver)).filter_map(|(name, solver)| {
            let random = option_set("ties", Ties::Random);
            let whose =
                if solver.uses_ties() { "them" } else { "those of heuristic and warnsdorff" };
            Some(format!("The {} runs of {name} are identical: {random} varies {whose}.", runs?))
        });
    idle.chain(alike).collect()
}

/// The start of each run: the problem's own, and then if it `wanders` random squares.
fn starts(
    problem: &Problem,
    seed: u64,
    wanders: bool,
) -> impl Iterator<Item = Option<Position>> + use<> {
    let mut later = wanders.then(|| random_starts(problem.clone(), seed));
    once(None).chain(std::iter::repeat_with(move || later.as_mut()?.next()))
}

fn starting_at(problem: &Problem, start: Option<Position>) -> Result<Problem> {
    start.into_iter().try_fold(problem.clone(), Problem::start)
}

/// What to tell a user who asked a method for an ending that it does not steer towards.
fn advice(problem: &Problem, method: &str, solver: &Solver) -> Option<String> {
    let wanted = match problem.given_end() {
        _ if matches!(solver.method(), Some(Method::Auto | Method::Backtrack)) => return None,
        _ if problem.is_closed() => "a closed tour".to_owned(),
        end => format!("a tour that ends on {}", end?),
    };
    Some(format!(
        "{method} does not plan its last move and takes none back, so it finds {wanted} only by \
         luck. The method auto finds one, or proves that there is none."
    ))
}

pub(super) fn tour(request: &Request) -> Result<Job> {
    let watcher = Watcher::of(request);
    let solvers =
        solvers(request, &[watcher.as_ref().map_or(Method::Auto, |_| Method::Warnsdorff)])?;
    let runs = request.run_count()?.unwrap_or(1);
    let wanders = runs > 1 && !request.same_start && request.played.is_empty();
    let seed = request.seed_if(wanders || request.ties == Ties::Random);
    let (series, notes) =
        (Runs { runs, wanders, seed, watcher }, remarks(request, &solvers, wanders));
    let once =
        (request.same_start && runs == 1).then(|| no_effect("same_start", "there is one run"));
    let job = Problems::of(request)?.job(move |problem, budget, sink| {
        let budget = budget.started();
        solvers
            .iter()
            .try_for_each(|(name, solver)| series.run(&problem, name, solver, &budget, sink))
    });
    Ok(job.noting(notes).noting(once))
}

/// The runs that each method makes: the same starts and seeds for all.
struct Runs {
    runs: usize,
    wanders: bool,
    seed: Option<u64>,
    watcher: Option<Watcher>,
}

impl Runs {
    fn run(
        &self,
        problem: &Problem,
        method: &str,
        solver: &Solver,
        budget: &Budget,
        sink: &mut Sink,
    ) -> Result<()> {
        let Self { runs, wanders, seed, ref watcher } = *self;
        let statement = Arc::new(problem.statement());
        let draws = run_seeds(seed.unwrap_or(0)).zip(starts(problem, seed.unwrap_or(0), wanders));
        let each = if runs > 1 { budget.quiet() } else { budget.clone() };
        let (mut lengths, mut solved, before, mut best) = (Vec::new(), 0, sink.status, None);
        for (number, (run_seed, start)) in (1..=runs).zip(draws) {
            let (problem, seeded) = (starting_at(problem, start)?, solver.clone().seed(run_seed));
            let Ran { run, steps, standing } = match watcher {
                Some(watcher) => {
                    let heading = Heading { problem: &statement, method, seed, ends: None };
                    watcher.run(
                        problem.steps(seeded)?,
                        heading,
                        Narrator::knight(solver),
                        &each,
                        sink,
                    )?
                }
                None if solver.method() == Some(Method::Auto) => {
                    problem.solve(seeded, &each)?.into()
                }
                None => Ran::of(problem.steps(seeded)?, &each),
            };
            let report = TourReport::new(statement.clone(), &problem, run.outcome);
            let ending = &report.ending;
            lengths.extend(report.tour.as_ref().map(|tour| tour.len() as f64));
            solved += usize::from(ending.status == Status::Yes);
            best = best.max(Some(ending.status).filter(|&status| status != Status::No));
            let is_stopped = matches!(ending.limit, Some(Limit::Time | Limit::Cancelled));
            let summary = (number == runs || is_stopped).then(|| {
                let spread = Spread::of(lengths.iter().copied());
                let (mean, deviation) =
                    (spread.map(|it| it.mean), spread.and_then(|it| it.deviation));
                let is_lost = solved == 0 && !is_stopped;
                let advice = is_lost.then(|| advice(&problem, method, solver)).flatten();
                let walks = lengths.len();
                RunSummary { runs: number, asked: runs, solved, walks, mean, deviation, advice }
            });
            let (method, stats) = (method.to_owned(), run.stats);
            sink.send(TourReport {
                method,
                run: number,
                seed,
                stats,
                steps,
                summary,
                standing,
                ..report
            })?;
            if is_stopped {
                break;
            }
            if runs > 1 {
                budget.report(number as u64, Some(runs as u64));
            }
        }
        // A start without a tour makes the answer "no" only if every run's did.
        sink.status = before.max(best.unwrap_or(Status::No));
        Ok(())
    }
}

pub(super) fn compare(request: &Request) -> Result<Job> {
    let solvers = solvers(request, &[Method::Naive, Method::Heuristic])?;
    let (mut comparison, runs) =
        (Comparison::new(request, &Measure::OF_TOURS, Measure::Length)?, request.run_count()?);
    let leaves_starts_open = runs.is_none() && request.start.is_none() && !request.same_start;
    let (amend, mut any_wanders) = (Problem::amend(request)?, false);
    for size in Comparison::sizes(request, "8")? {
        let problem = amend(Problem::pose(&Statement::empty(Game::Knight, size))?)?;
        let squares = problem.board().squares();
        let all_starts = request.all_starts || leaves_starts_open && squares <= ALL_STARTS_UP_TO;
        let wanders =
            !all_starts && !request.same_start && (runs.is_some() || request.start.is_none());
        any_wanders |= wanders;
        // A closed tour cannot start where it must end.
        let end = problem.given_end().filter(|_| problem.is_closed());
        for (name, solver) in solvers.clone() {
            let is_random = solver.is_random() || wanders;
            let each = runs.unwrap_or(if is_random && !all_starts { DEFAULT_RUNS } else { 1 });
            let (mut heading, own) = (comparison.heading(size, name, is_random), problem.clone());
            let run = move |(seed, start), budget: &Budget| {
                let run = starting_at(&own, start)?.solve(solver.clone().seed(seed), budget)?;
                Ok(Trial::new(&run, |tour| u32::try_from(tour.len()).ok()))
            };
            heading.all_starts = all_starts;
            if all_starts {
                let (board, count) = (problem.board().clone(), squares - u64::from(end.is_some()));
                let all = size.positions().filter(move |&it| !board.is_hole(it) && Some(it) != end);
                let starts = all.flat_map(move |start| repeat_n(Some(start), each));
                comparison.add(heading, each.saturating_mul(count as usize), starts, run)?;
            } else {
                comparison.add(heading, each, starts(&problem, comparison.seed, wanders), run)?;
            }
        }
    }
    Ok(comparison.job().noting(remarks(request, &solvers, any_wanders)))
}
