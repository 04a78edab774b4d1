//! Requests about the knight.

mod path;
mod tour;

use super::game::{Amend, GameProblem};
use super::job::Job;
use super::options::{Action, Request};
use super::problems::Problems;
use super::{check, count};
use crate::arguments::Square;
use crate::check::Answer;
use crate::knight::{self, Board, Problem};
use crate::notation::Hints;
use crate::notation::read::{self, Goal, Provenance};
use crate::report::{SquareFacts, Subject, SurveyReport, TourReport};
use crate::statement::Statement;
use crate::{Budget, Count, Error, Outcome, Result, Solutions};
use std::sync::Arc;

/// The squares of the largest board that is surveyed.
const MAX_PLAYED_SQUARES: u64 = 512 * 512;

impl GameProblem for Problem {
    fn job(request: &Request) -> Result<Job> {
        match request.action {
            Action::Tour => tour::tour(request),
            Action::Path => path::path(request),
            Action::List => list(request),
            Action::Compare if path::is_compared(request) => path::compare(request),
            Action::Compare => tour::compare(request),
            Action::Count => count::job(request, |it: &Self, budget| {
                let (closed, start, end) = (it.is_closed(), it.given_start(), it.given_end());
                Ok((Subject::Tours { closed, start, end }, it.count(budget)?, None))
            }),
            Action::Check => check::job::<Self>(request, Goal::Tour, Answer::of_walk),
            Action::Survey => survey(request),
            _ => request.unserved(),
        }
    }

    fn pose(statement: &Statement) -> Result<Self> {
        statement.board().map(Self::new)
    }

    fn statement(&self) -> Statement {
        Statement::of_board(self.board())
    }

    fn read(text: &str, hints: &Hints) -> Result<Vec<(Self, Provenance)>> {
        let boards = read::knight_boards(text, hints)?.into_iter();
        Ok(boards.map(|(board, provenance)| (Self::new(board), provenance)).collect())
    }

    fn amend(request: &Request) -> Result<Amend<Self>> {
        let (holes, played) = (request.holes.clone(), request.played.clone());
        let (start, end) = (request.start.clone(), request.end.clone());
        let Request { leap, closed, .. } = *request;
        Ok(Box::new(move |bare| {
            let (board, rows) = (bare.board().clone(), Some(bare.board().rows()));
            let board = Square::all(&holes, rows)?.into_iter().try_fold(board, Board::hole)?;
            let board = leap.into_iter().try_fold(board, |board, (a, b)| board.leap(a, b))?;
            let problem =
                start.iter().try_fold(Self::new(board), |it, at| it.start(at.on(rows)?))?;
            let problem = end.iter().try_fold(problem, |it, at| it.end(at.on(rows)?))?;
            let problem = problem.begun(&Square::all(&played, rows)?)?;
            if closed { problem.closed() } else { Ok(problem) }
        }))
    }

    fn count_all(&self, budget: &Budget) -> Result<Count> {
        self.count(budget)
    }

    fn list_all(&self, _: &Budget) -> Result<Option<Solutions>> {
        Ok(None)
    }
}

fn list(request: &Request) -> Result<Job> {
    let most = request.limit.unwrap_or(u64::MAX);
    Ok(Problems::of(request)?.job(move |problem: Problem, budget, sink| {
        let (mut tours, statement) = (problem.tours(budget)?, Arc::new(problem.statement()));
        let report = |outcome| TourReport::new(statement.clone(), &problem, outcome);
        for (number, tour) in (1..=most).zip(&mut tours) {
            sink.send(TourReport { number: Some(number), ..report(Outcome::Solved(tour)) })?;
        }
        match (tours.stopped(), tours.reason) {
            (Some(limit), _) => {
                sink.send(TourReport { run: 0, ..report(Outcome::OutOfBudget(limit)) })
            }
            (_, Some(reason)) => sink.be_sure().and_then(|()| sink.note(&reason.to_string())),
            _ => Ok(()),
        }
    }))
}

fn survey(request: &Request) -> Result<Job> {
    let played = request.played.clone();
    Ok(Problems::of(request)?.job(move |problem: Problem, _, sink| {
        let (board, statement) = (problem.board(), problem.statement());
        if statement.size.squares() > MAX_PLAYED_SQUARES {
            let fault = format!("a board to play on has up to {MAX_PLAYED_SQUARES} squares");
            return Err(Error::too_large(fault));
        }
        let walk = Square::all(&played, Some(board.rows()))?;
        let free_moves = |from| board.moves(from).filter(|square| !walk.contains(square));
        let next = walk.last().into_iter().flat_map(|&here| free_moves(here));
        let moves = next.map(|square| (square, free_moves(square).count())).collect();
        let accessibility = statement.size.grid(|square| board.accessibility(square));
        let facts = SquareFacts::Knight { accessibility, moves };
        sink.send(SurveyReport { problem: statement, check: knight::check(board, &walk)?, facts })
    }))
}
