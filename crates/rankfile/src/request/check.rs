//! Checks the boards of the inputs, for any game.

use super::game::GameProblem;
use super::input::Input;
use super::job::Job;
use super::options::Request;
use super::problems::{read_all, read_picture};
use super::sink::Sink;
use crate::check::{Answer, Summary};
use crate::error::option;
use crate::notation::Hints;
use crate::notation::read::{self, Content, Goal, Provenance, Reading};
use crate::report::{CheckReport, SummaryReport};
use crate::statement::Game;
use crate::{Budget, Error, Result, regions, screenshot};
use std::ops::ControlFlow;

pub(super) fn job<P: GameProblem>(
    request: &Request,
    goal: Goal,
    judge: impl Fn(Reading) -> Result<Answer> + 'static,
) -> Result<Job> {
    if request.inputs.is_empty() {
        return Err(Error::invalid("there is nothing to check: give a file or a text"));
    }
    let (game, hints, all) = (request.game, request.hints(), request.all);
    let puzzle = request.puzzle.clone().filter(|_| goal == Goal::Regions);
    Ok(Job::new(move |inputs, budget, sink| {
        let puzzle = puzzle
            .map(|it| read_puzzle(&it, budget, sink).map_err(|it| it.about(option("puzzle"))));
        let (puzzle, mut summary) = (puzzle.transpose()?, Summary::default());
        let verdict = |reading| judge(reading).map(|answer| (answer.check.verdict, answer));
        sink.each_input(inputs, budget, |input, sink| {
            let read = |visit: OnBoard| {
                let bytes = input.read(budget)?;
                let puzzle = puzzle.as_ref();
                let stars = hints.stars.or(puzzle.map(|it| it.stars()).filter(|&it| it > 1));
                let Some(grids) = read_picture(&bytes, game, &Hints { stars, ..hints.clone() })?
                else {
                    let text = read::decode(&bytes)?;
                    return read::answers(&text, goal, &hints, puzzle, &verdict, visit);
                };
                let _ = grids.into_iter().try_for_each(|(grid, provenance)| {
                    visit(judge_marks(grid, provenance, puzzle, &judge))
                });
                Ok(())
            };
            report_each(read, goal == Goal::Regions, input.name(), &mut summary, budget, sink)
        })?;
        let sample = summary.sample.as_ref().filter(|_| all && !sink.is_cancelled(budget));
        let coverage = sample.map(|sample| {
            let (problem, budget) = (P::pose(&sample.problem)?, &budget.started());
            summary.coverage(sample, || problem.list_all(budget), || problem.count_all(budget))
        });
        let (all, totals) = (coverage.transpose()?, summary.totals);
        let failed = if inputs.len() > 1 { summary.failed } else { Vec::new() };
        let is_due = totals.boards + totals.errors > 1 || all.is_some();
        if is_due { sink.send(SummaryReport { totals, all, failed }) } else { Ok(()) }
    }))
}

/// The one grid of colours that the answers are to. A note shows one that was read from a picture.
fn read_puzzle(input: &Input, budget: &Budget, sink: &mut Sink) -> Result<regions::Problem> {
    let bytes = input.read(budget)?;
    let problems = read_all(&bytes, Game::Regions, &Hints::default())?;
    let [(problem, provenance)] = <[_; 1]>::try_from(problems).map_err(|all| {
        Error::invalid(format!("it holds {} grids: give one at a time", all.len()))
    })?;
    provenance.doubt.map_or(Ok(()), Err)?;
    if screenshot::is_picture(&bytes) {
        sink.note(&format!("{}: read as {}", option("puzzle"), provenance.read_as))?;
    }
    Ok(problem)
}

/// Judges the pieces that a picture shows on its grid.
fn judge_marks(
    grid: regions::Problem,
    mut provenance: Provenance,
    puzzle: Option<&regions::Problem>,
    judge: impl Fn(Reading) -> Result<Answer>,
) -> Judged {
    if puzzle.is_some_and(|it| it.setup.rules.regions != grid.setup.rules.regions) {
        let (puzzle, read_as) = (option("puzzle"), provenance.read_as);
        return Err(Error::syntax(format!("this is not {puzzle}: it was read as {read_as}")));
    } else if provenance.marks.is_none() {
        provenance.doubt = Some(screenshot::unsure(&provenance.read_as));
    }
    let mut reading = Reading::default();
    (reading.rows, reading.cols) = (grid.size(), grid.size());
    reading.content = Content::Squares(provenance.marks.clone().unwrap_or_default().pieces);
    reading.regions = Some(puzzle.cloned().unwrap_or(grid));
    Ok((judge(reading)?, provenance))
}

/// The verdict on one board and how it was read, or why it could not be read.
type Judged = Result<(Answer, Provenance)>;
type OnBoard<'a> = &'a mut dyn FnMut(Judged) -> ControlFlow<()>;

/// Reports each board of one input. If they are to be `numbered`, they are gathered first, since
/// a board gets a number only if it is one of several.
fn report_each(
    read: impl FnOnce(OnBoard) -> Result<()>,
    numbered: bool,
    file: Option<&str>,
    summary: &mut Summary,
    budget: &Budget,
    sink: &mut Sink,
) -> Result<()> {
    let (mut sent, mut gathered) = (Ok(()), Vec::new());
    let mut take = |found: Judged, number| {
        let found = found.and_then(|(answer, provenance)| match provenance.doubt {
            Some(doubt) if !answer.is_valid() => Err(doubt),
            _ => Ok(CheckReport {
                answer: Answer { line: provenance.line, ..answer },
                provenance: sink.was_read(provenance),
            }),
        });
        summary.add(file, found.as_ref().ok().map(|report| &report.answer));
        sink.problem = number;
        let result = found.and_then(|report| sink.send(report));
        sent = sink.survive(result);
        let is_over = sent.is_err() || sink.is_cancelled(budget);
        if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    let read = read(&mut |found| {
        if !numbered {
            return take(found, None);
        }
        gathered.push(found);
        ControlFlow::Continue(())
    });
    let are_many = gathered.len() > 1;
    let _ = gathered.into_iter().zip(1..).try_for_each(|(it, at)| take(it, are_many.then_some(at)));
    read.inspect_err(|_| summary.add(file, None)).and(sent)
}
