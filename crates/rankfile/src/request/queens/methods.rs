//! The actions that run the queens' methods by name.

use crate::lab::{Measure, Trial};
use crate::queens::{Method, Problem, Solver};
use crate::report::{Effort, Ending, PlacementReport, TreeReport};
use crate::request::compare::{Comparison, DEFAULT_RUNS};
use crate::request::game::GameProblem;
use crate::request::job::{Job, no_effect};
use crate::request::options::{OwnRule, Request};
use crate::request::problems::Problems;
use crate::request::steps::{Heading, Narrator, Ran, Watcher};
use crate::search::Tree;
use crate::{Error, Result, Run};

/// The methods that are named, or else `default`, and then the user's own rules.
fn solvers(request: &Request, default: &[Method]) -> Result<Vec<(String, Solver)>> {
    request.tuning.validate()?;
    let solver = |method| Solver::from(method).tuning(request.tuning);
    let named = request.named(default)?.into_iter().map(|it| Ok((it.to_string(), solver(it))));
    let own = request.rules.iter().map(|rule| match rule {
        OwnRule::Queens(name, solver) => Ok((name.clone(), solver.clone())),
        OwnRule::Knight(name, _) => Err(Error::invalid(format!("{name} is a knight's rule"))),
    });
    named.chain(own).collect()
}

fn any_is_local(solvers: &[(String, Solver)]) -> bool {
    solvers.iter().any(|(_, solver)| solver.method().is_local())
}

/// Notes on the parameters that none of these methods reads.
fn unused(request: &Request, solvers: &[(String, Solver)]) -> Vec<String> {
    let has_auto = solvers.iter().any(|(_, solver)| solver.method() == Method::Auto);
    let seed =
        request.seed.filter(|_| !has_auto && !any_is_local(solvers)).map(|_| "seed".to_owned());
    let tuning = request.tuning.changed().filter(|name| !solvers.iter().any(|it| it.1.uses(name)));
    tuning.chain(seed).map(|name| no_effect(&name, "no method of this run uses it")).collect()
}

pub(super) fn solve(request: &Request) -> Result<Job> {
    let watcher = Watcher::of(request);
    // The steps of the search that was asked for, or else of the one that has fx to show.
    let solvers =
        solvers(request, &[watcher.as_ref().map_or(Method::Auto, |_| Method::Heuristic)])?;
    let (seed, notes) = (request.seed_if(any_is_local(&solvers)), unused(request, &solvers));
    let job = Problems::of(request)?.job(move |problem: Problem, budget, sink| {
        solvers.iter().try_for_each(|(method, solver)| {
            let (solver, statement) = (solver.clone().seed(seed.unwrap_or(0)), problem.statement());
            let Ran { run: Run { outcome, stats }, steps, standing } = match &watcher {
                Some(watcher) => {
                    let narrator = Narrator::queens(&problem, &solver);
                    let heading = Heading { problem: &statement, method, seed, ends: None };
                    watcher.run(problem.steps(solver)?, heading, narrator, budget, sink)?
                }
                None if solver.method() == Method::Auto => problem.solve(solver, budget)?.into(),
                None => Ran::of(problem.steps(solver)?, budget),
            };
            let effort = Effort {
                method: method.clone(),
                seed,
                stats,
                steps,
                standing,
                ..Effort::default()
            };
            sink.send(PlacementReport::searched(statement, outcome, effort))
        })
    });
    Ok(job.noting(notes))
}

pub(super) fn tree(request: &Request) -> Result<Job> {
    let solvers = solvers(request, &[Method::Backtrack])?;
    if let Some((name, _)) = solvers.iter().find(|(_, solver)| !solver.method().backtracks()) {
        return Err(Error::invalid(format!("{name} has no tree: choose one that backtracks")));
    }
    let Request { first, drawn, .. } = *request;
    Ok(Problems::of(request)?.job(move |problem: Problem, budget, sink| {
        solvers.iter().try_for_each(|(method, solver)| {
            let tree = Tree::of(problem.steps(solver.clone())?, first, drawn, budget);
            let stopped = tree.as_ref().err().map(|&limit| Ending::out_of_budget(limit));
            let Tree { by_depth, nodes: mut labelled } = tree.unwrap_or_default();
            let score_name = solver.declared().map_or("", |it| it.score);
            // A score without a name is not the square's own.
            labelled
                .iter_mut()
                .filter(|_| score_name.is_empty())
                .for_each(|node| node.score = None);
            let report = TreeReport {
                problem: problem.statement(),
                method: method.clone(),
                nodes: by_depth,
                first,
                stopped,
                labelled,
                score_name,
            };
            if drawn {
                report.check_size()?;
            }
            sink.send(report)
        })
    }))
}

pub(super) fn compare(request: &Request) -> Result<Job> {
    let solvers = solvers(request, &[Method::Backtrack, Method::Heuristic])?;
    let has_frontier = |solver: &Solver| solver.declared().is_some_and(|it| it.frontier.is_some());
    let measure = match any_is_local(&solvers) {
        _ if solvers.iter().all(|(_, solver)| has_frontier(solver)) => Measure::Expanded,
        true => Measure::SquaresTested,
        false => Measure::Placements,
    };
    let mut comparison = Comparison::new(request, &Measure::OF_QUEENS, measure)?;
    let runs = request.run_count()?;
    for size in Comparison::sizes(request, "4..14")? {
        for (name, solver) in solvers.clone() {
            let (problem, is_random) = (Problem::new(size.side()?)?, solver.method().is_local());
            solver.method().takes(problem.size())?;
            let runs = runs.unwrap_or(if is_random { DEFAULT_RUNS } else { 1 });
            let heading = comparison.heading(size, name, is_random);
            comparison.add(heading, runs, std::iter::repeat(None), move |(seed, _), budget| {
                Ok(Trial::new(&problem.solve(solver.clone().seed(seed), budget)?, |_| None))
            })?;
        }
    }
    Ok(comparison.job().noting(unused(request, &solvers)))
}
