//! Requests about rooks.

use super::game::{Amend, GameProblem};
use super::job::Job;
use super::options::{Action, Request};
use super::{check, count, pieces};
use crate::arguments::Size;
use crate::check::Answer;
use crate::notation::Hints;
use crate::notation::read::{self, Goal, Provenance};
use crate::placement::Setup;
use crate::report::Subject;
use crate::rooks::Problem;
use crate::statement::{Game, Statement};
use crate::{Budget, Count, Piece, Result, Solutions};

impl GameProblem for Problem {
    fn job(request: &Request) -> Result<Job> {
        request.size.map(|size| size.side()).transpose()?;
        match request.action {
            Action::Safe => pieces::safe(request),
            Action::Solve => pieces::solve(request, |it: &Self, budget, _| it.solve(budget)),
            Action::List if request.unique => Err(count::not_plain("unique")),
            Action::List => pieces::list(request, Self::solutions),
            Action::Count => {
                count::refuse_queens_options(request)?;
                let pieces = request.pieces;
                count::job(request, move |it: &Self, budget| {
                    let count =
                        pieces.map_or_else(|| it.count(budget), |k| it.count_pieces(k, budget));
                    Ok((Subject::Placements { unique: false, pieces }, count?, None))
                })
            }
            Action::Check => check::job::<Self>(request, Goal::Pieces(Piece::Rook), |reading| {
                Answer::of_pieces(Game::Rooks, reading, &[])
            }),
            Action::Survey => pieces::survey::<Self>(request, |_| None),
            _ => request.unserved(),
        }
    }

    fn pose(statement: &Statement) -> Result<Self> {
        Ok(Self { setup: statement.setup()? })
    }

    fn statement(&self) -> Statement {
        Statement::of_setup(Game::Rooks, &self.setup)
    }

    fn read(text: &str, hints: &Hints) -> Result<Vec<(Self, Provenance)>> {
        // The reader also knows the queens' rectangles, which rooks do not take.
        let square = |(setup, provenance): (Setup, _)| {
            let size = Size { rows: setup.rules.rows, cols: setup.rules.cols };
            size.side().map(|_| (Self { setup }, provenance))
        };
        read::setups(text, Piece::Rook, hints)?.into_iter().map(square).collect()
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
