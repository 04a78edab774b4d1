//! Knight's tours: one or several methods, one or several runs.

use super::posed::{AnyStated, StatedBoard};
use super::report::{Ending, Finding, Written};
use super::steps::{Narrator, watch};
use super::words::{cost, counted, figure, gave_up};
use super::{Request, Sink, Status};
use crate::knight::{Method, Problem, Solver, Ties, Tour};
use crate::lab::{Spread, random_starts, run_seeds};
use crate::picture::Diagram;
use crate::{Budget, Limit, Position, Result, Stats};
use serde::{Serialize, Serializer};
use std::fmt;
use std::sync::Arc;

/// One run.
#[derive(Clone, Serialize)]
pub(super) struct Toured {
    #[serde(flatten)]
    ending: Ending,
    #[serde(flatten)]
    board: Arc<StatedBoard>,
    method: String,
    /// Which of this method's runs it is, from 1.
    run: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u64>,
    start: Option<Position>,
    length: usize,
    squares: u64,
    closed: bool,
    #[serde(rename = "positions", serialize_with = "positions")]
    tour: Option<Arc<Tour>>,
    stats: Stats,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<u64>,
    /// On a method's last run, the figures of all its runs.
    #[serde(skip_serializing_if = "Option::is_none")]
    summary: Option<Lengths>,
}

fn positions<S: Serializer>(tour: &Option<Arc<Tour>>, to: S) -> Result<S::Ok, S::Error> {
    to.collect_seq(tour.iter().flat_map(|tour| tour.positions()))
}

/// The mean and the deviation are those of the runs that gave a walk, finished or stuck.
#[derive(Clone, Serialize)]
struct Lengths {
    runs: usize,
    solved: usize,
    walks: usize,
    mean: Option<f64>,
    deviation: Option<f64>,
}

pub(super) fn run(request: &Request, budget: &Budget, sink: &mut Sink) -> Result<()> {
    let is_told = request.steps || request.explain;
    let solvers =
        request.knight_solvers(&[if is_told { Method::Warnsdorff } else { Method::Auto }])?;
    let runs = request.run_count()?.unwrap_or(1);
    let wanders = runs > 1 && !request.same_start && request.played.is_empty();
    let seed = request.seed_if(wanders || request.ties == Ties::Random);
    request.each_knight(budget, sink, |problem, sink| {
        let series = Series { request, problem: &problem, runs, wanders, seed };
        let budget = budget.started();
        solvers.iter().try_for_each(|(name, solver)| series.run(name, solver, &budget, sink))
    })
}

/// The runs that each method makes: the same starts and seeds for all.
struct Series<'a> {
    request: &'a Request,
    problem: &'a Problem,
    runs: usize,
    wanders: bool,
    seed: Option<u64>,
}

impl Series<'_> {
    fn run(&self, method: &str, solver: &Solver, budget: &Budget, sink: &mut Sink) -> Result<()> {
        let Self { request, runs, seed, .. } = *self;
        let board = Arc::new(StatedBoard::new(self.problem.board()));
        let mut starts = random_starts(self.problem, seed.unwrap_or(0));
        let each = if runs > 1 { budget.quiet() } else { budget.clone() };
        let (mut lengths, mut solved) = (Vec::new(), 0);
        for (number, run_seed) in (1..=runs).zip(run_seeds(seed.unwrap_or(0))) {
            let start = (self.wanders && number > 1).then(|| starts.next()).flatten();
            let problem = start.into_iter().try_fold(self.problem.clone(), Problem::start)?;
            let solver = solver.clone().seed(run_seed);
            let (run, steps) = if request.steps || request.explain {
                let start = (AnyStated::Knight((*board).clone()), method, seed);
                let narrator = Narrator::knight(&solver);
                watch(problem.steps(solver)?, start, narrator, request, &each, sink)?
            } else {
                (problem.solve(solver, &each)?, None)
            };
            let (ending, tour) = Ending::of(run.outcome);
            lengths.extend(tour.as_ref().map(|tour| tour.len() as f64));
            solved += usize::from(ending.status == Status::Yes);
            let is_stopped = matches!(ending.limit, Some(Limit::Time | Limit::Cancelled));
            let summary = (number == runs || is_stopped).then(|| {
                let spread = Spread::of(lengths.iter().copied());
                let (mean, deviation) =
                    (spread.map(|it| it.mean), spread.and_then(|it| it.deviation));
                Lengths { runs: number, solved, walks: lengths.len(), mean, deviation }
            });
            sink.send(Toured {
                ending,
                board: board.clone(),
                method: method.to_owned(),
                run: number,
                seed,
                start: tour.as_ref().map(Tour::start).or(problem.given_start()),
                length: tour.as_ref().map_or(0, Tour::len),
                squares: problem.board().squares(),
                closed: tour.as_ref().is_some_and(Tour::is_closed),
                tour: tour.map(Arc::new),
                stats: run.stats,
                steps,
                summary,
            })?;
            if is_stopped {
                break;
            }
            if runs > 1 {
                budget.report(number as u64, Some(runs as u64));
            }
        }
        Ok(())
    }
}

impl Toured {
    /// The line that follows all runs. One run of `auto` without a seed needs none.
    pub(super) fn closing_line(&self) -> Option<String> {
        let Self { method, stats, .. } = self;
        let Lengths { runs, solved, walks, mean, deviation } = self.summary.clone()?;
        let mut line = format!("{method}: mean {}", figure(mean?));
        if let Some(deviation) = deviation {
            line += &format!(", standard deviation {}", figure(deviation));
        }
        line += &format!(", {}", counted(runs, "run"));
        if walks < runs {
            line += &format!(" ({} without a walk, left out)", runs - walks);
        }
        line += &format!(", {}", counted(solved, "full tour"));
        line.extend(self.seed.map(|seed| format!(", seed {seed}")));
        line.extend((runs == 1).then(|| format!("; {}", cost(stats))));
        (runs > 1 || method != "auto" || self.seed.is_some()).then_some(line)
    }
}

impl fmt::Display for Toured {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { method, length, squares, board, .. } = self;
        if let Some(reason) = &self.ending.reason {
            return f.write_str(reason);
        }
        f.write_str(method)?;
        self.start.map_or(Ok(()), |start| write!(f, " from {start}"))?;
        if board.rows != board.cols || !board.holes.is_empty() {
            write!(f, " on {}", board.size())?;
        }
        if let Some(limit) = self.ending.limit {
            let cost = cost(&self.stats);
            return write!(f, ": {}. There may still be a tour. Searched: {cost}.", gave_up(limit));
        }
        write!(f, ": {length} of {squares} squares")?;
        if board.leap != (1, 2) {
            write!(f, ", leap {},{}", board.leap.0, board.leap.1)?;
        }
        f.write_str(match self.ending.status {
            Status::Yes if self.closed => ", closed",
            Status::Yes => "",
            _ => ", stuck",
        })
    }
}

impl Finding for Toured {
    fn status(&self) -> Status {
        self.ending.status
    }

    fn written(&self) -> Option<Written<'_>> {
        self.tour.as_deref().map(Written::Tour)
    }

    fn diagram(&self) -> Option<Diagram> {
        Some(Diagram { caption: self.to_string(), ..self.tour.as_deref()?.into() })
    }
}
