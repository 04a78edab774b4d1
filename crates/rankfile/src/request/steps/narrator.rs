//! One sentence on why a step was taken.

use crate::queens::{Board, Method};
use crate::request::words::{counted, figure};
use crate::{Piece, Position, Replay, Step, knight, queens};

/// Follows a search, to put its steps into words.
pub(in crate::request) struct Narrator<'a> {
    searcher: Searcher<'a>,
    /// For each depth, the scored squares that are still to be tried there.
    scored: Vec<Vec<(Position, f64)>>,
}

/// The method, or `None` for a rule of the user's own.
#[derive(Clone, Copy)]
enum Searcher<'a> {
    Queens(&'a queens::Problem, Option<Method>),
    Knight(Option<knight::Method>),
}

impl<'a> Narrator<'a> {
    pub(in crate::request) fn queens(
        problem: &'a queens::Problem,
        solver: &queens::Solver,
    ) -> Self {
        let method = (!solver.is_scored()).then(|| solver.method());
        Self { searcher: Searcher::Queens(problem, method), scored: Vec::new() }
    }

    pub(in crate::request) fn knight(solver: &knight::Solver) -> Self {
        Self { searcher: Searcher::Knight(solver.method()), scored: Vec::new() }
    }

    /// What the method calls the score that it ranks candidates by, if it ranks them.
    pub(super) fn score_name(&self) -> &'static str {
        match self.searcher {
            Searcher::Queens(_, Some(Method::Heuristic)) => "fx",
            Searcher::Knight(Some(knight::Method::Heuristic)) => "accessibility",
            Searcher::Knight(Some(knight::Method::Warnsdorff)) => "onward moves",
            Searcher::Queens(_, None) | Searcher::Knight(None) => "score",
            _ => "",
        }
    }

    /// Takes note of every step, told or not.
    pub(super) fn follow(&mut self, step: &Step, after: &Replay) {
        if self.score_name().is_empty() {
            return;
        }
        let depth = after.positions.len();
        self.scored.resize(depth + 1, Vec::new());
        match *step {
            Step::Try { position, score: Some(score), .. } => {
                self.scored[depth].push((position, score))
            }
            Step::Remove { position } => {
                self.scored[depth].retain(|&(square, _)| square != position)
            }
            _ => {}
        }
    }

    pub(super) fn candidates(&self, step: &Step, after: &Replay) -> Vec<(Position, f64)> {
        let depth = after.positions.len().wrapping_sub(1);
        let scored = self.scored.get(depth).filter(|_| matches!(step, Step::Place { .. }));
        scored.cloned().unwrap_or_default()
    }

    pub(super) fn why(&self, step: &Step, after: &Replay) -> String {
        match self.searcher {
            Searcher::Queens(_, Some(method)) if method.is_local() => local(method, step),
            Searcher::Queens(problem, method) => self.depth_first(problem, method, step, after),
            Searcher::Knight(_) => self.walk(step, after),
        }
    }

    fn depth_first(
        &self,
        problem: &queens::Problem,
        method: Option<Method>,
        step: &Step,
        after: &Replay,
    ) -> String {
        let name = self.score_name();
        let queens: Vec<_> = problem.placed().chain(after.positions.iter().copied()).collect();
        match *step {
            Step::Try { position, free: false, .. } => {
                match Piece::Queen.attackers(&queens, position).next() {
                    Some(by) => format!(
                        "{position} is attacked by the queen on {}, along the {}.",
                        by.position, by.line
                    ),
                    None => format!("{position} is blocked."),
                }
            }
            Step::Try { position, score: Some(score), .. } if !name.is_empty() => {
                format!("{position} is free, with {name} {}.", figure(score))
            }
            Step::Try { position, .. } => format!("{position} is free."),
            Step::Place { position, score } => {
                let row = position.row;
                let why = match score.map(figure) {
                    None => format!("it is the next free square of row {row}"),
                    Some(free) if name.is_empty() => {
                        format!(
                            "row {row} has the fewest free squares, {free}, and this is its next"
                        )
                    }
                    Some(score) => format!("its {name}, {score}, is the highest left in row {row}"),
                };
                format!("Place a queen on {position}: {why}.")
            }
            Step::Remove { position } => {
                let looks_ahead =
                    matches!(method, Some(Method::ForwardCheck | Method::FewestFirst));
                let mut board = Board::try_from(problem).unwrap_or_default();
                after.positions.iter().chain([&position]).for_each(|&queen| board.set(queen, true));
                let dead = board
                    .dead_row()
                    .filter(|&row| looks_ahead || board.open_rows().next() == Some(row));
                let why = match dead {
                    Some(row) => format!("she leaves row {row} without a free square"),
                    None => "every way on from her has failed".to_owned(),
                };
                format!("Take the queen back from {position}: {why}.")
            }
            _ => String::new(),
        }
    }

    fn walk(&self, step: &Step, after: &Replay) -> String {
        let (name, moves) = (self.score_name(), after.positions.len());
        match *step {
            Step::Try { position, free: false, .. } => format!("{position} is not free."),
            Step::Try { position, score: Some(score), .. } => {
                format!("{position} is free; its {name}: {}.", figure(score))
            }
            Step::Try { position, .. } => format!("{position} is free."),
            Step::Place { position, .. } if moves == 1 => {
                format!("The knight starts on {position}.")
            }
            Step::Place { position, score: Some(score) } => format!(
                "Go to {position} as square {moves}: no other free move is lower ({name}: {}).",
                figure(score)
            ),
            Step::Place { position, .. } => {
                format!(
                    "Go to {position} as square {moves}: it is the next free move in the order."
                )
            }
            Step::Remove { position } => {
                format!("Step back from {position}: no move from it is left to try.")
            }
            _ => String::new(),
        }
    }
}

fn local(method: Method, step: &Step) -> String {
    let pairs = |score| counted(figure(score), "attacking pair");
    let attackers = |score| counted(figure(score), "attacker");
    let is_greedy = method == Method::MinConflicts;
    match *step {
        Step::Try { position, score: None, .. } => {
            format!("{position} is blocked, or attacked by a given queen.")
        }
        Step::Try { position, score: Some(score), .. } if is_greedy => {
            format!("{position} has {}.", attackers(score))
        }
        Step::Try { position, score: Some(score), .. } => {
            format!("Moving this row's queen to {position} would leave {}.", pairs(score))
        }
        Step::Place { position, score: Some(score) } if is_greedy => {
            format!(
                "Place a queen on {position}: with {}, no square of its row is better.",
                attackers(score)
            )
        }
        Step::Place { position, .. } if method == Method::Genetic => {
            format!("The best of the first random boards has a queen on {position}.")
        }
        Step::Place { position, .. } => format!("Place a queen at random, on {position}."),
        Step::Move { from, to, score } => {
            let score = score.unwrap_or(0.0);
            let why = match method {
                Method::MinConflicts => {
                    format!("she was attacked, and there she has {}", attackers(score))
                }
                Method::HillClimb => {
                    format!("it leaves {}, and no move leaves fewer", pairs(score))
                }
                Method::Anneal => {
                    format!("this random move is accepted, and leaves {}", pairs(score))
                }
                _ => "that is her square on the best board of this generation".to_owned(),
            };
            format!("Move the queen from {from} to {to}: {why}.")
        }
        Step::Generation { score, .. } => {
            format!("A new generation: its best board has {}.", pairs(score))
        }
        _ => "The search gets no further, so it clears the board and starts again.".to_owned(),
    }
}
