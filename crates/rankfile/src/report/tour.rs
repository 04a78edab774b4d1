//! One run of the knight.

use super::kind::{Ending, ReportKind, Status, Written};
use super::standing;
use crate::knight::{Problem, Tour};
use crate::picture::Diagram;
use crate::search::Standing;
use crate::statement::Statement;
use crate::words::{cost, counted, figure, gave_up};
use crate::{Outcome, Position, Spelling, Stats};
use serde::{Serialize, Serializer};
use std::sync::Arc;

#[derive(Clone, Serialize)]
pub(crate) struct TourReport {
    #[serde(flatten)]
    pub(crate) ending: Ending,
    #[serde(flatten)]
    pub(crate) problem: Arc<Statement>,
    pub(crate) method: String,
    /// Which of this method's runs it is, from 1. A list that was cut off ends with a 0.
    pub(crate) run: usize,
    /// Its place in a list, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) number: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) seed: Option<u64>,
    pub(crate) start: Option<Position>,
    pub(crate) length: usize,
    pub(crate) squares: u64,
    pub(crate) closed: bool,
    /// The square that the tour was asked to end on.
    #[serde(skip)]
    pub(crate) end: Option<Position>,
    #[serde(rename = "positions", serialize_with = "positions")]
    pub(crate) tour: Option<Arc<Tour>>,
    pub(crate) stats: Stats,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) steps: Option<u64>,
    /// On a method's last run, the figures of all its runs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) summary: Option<RunSummary>,
    /// The walk at which the limit of steps stopped it.
    #[serde(skip)]
    pub(crate) standing: Option<Standing>,
}

fn positions<S: Serializer>(tour: &Option<Arc<Tour>>, to: S) -> Result<S::Ok, S::Error> {
    to.collect_seq(tour.iter().flat_map(|tour| tour.positions()))
}

/// All the runs of one method. The mean and the deviation are of the lengths of the walks, finished
/// or stuck.
#[derive(Clone, Serialize)]
pub(crate) struct RunSummary {
    /// The runs that were begun, which are fewer than were `asked` for if the work was stopped.
    pub(crate) runs: usize,
    pub(crate) asked: usize,
    pub(crate) solved: usize,
    pub(crate) walks: usize,
    pub(crate) mean: Option<f64>,
    pub(crate) deviation: Option<f64>,
    /// Why the method found no tour of the kind that was asked for, and which method would.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) advice: Option<String>,
}

impl TourReport {
    /// The first run of `auto`, with no counters.
    pub(crate) fn new(
        statement: Arc<Statement>,
        problem: &Problem,
        outcome: Outcome<Tour>,
    ) -> Self {
        let (ending, tour) = Ending::of(outcome);
        Self {
            ending,
            problem: statement,
            method: "auto".to_owned(),
            run: 1,
            number: None,
            seed: None,
            start: tour.as_ref().map(Tour::start).or(problem.given_start()),
            length: tour.as_ref().map_or(0, Tour::len),
            squares: problem.board().squares(),
            closed: tour.as_ref().is_some_and(Tour::is_closed),
            end: problem.given_end(),
            tour: tour.map(Arc::new),
            stats: Stats::default(),
            steps: None,
            summary: None,
            standing: None,
        }
    }

    /// The line that follows all runs. One run of `auto` without a seed needs none.
    pub(super) fn closing_line(&self) -> Option<String> {
        let Self { method, stats, .. } = self;
        let RunSummary { runs, asked, solved, walks, mean, deviation, ref advice } =
            *self.summary.as_ref()?;
        let mut line = format!("{method}: mean {}", figure(mean?));
        line.extend(deviation.map(|it| format!(", standard deviation {}", figure(it))));
        line += &format!(", {}", counted(runs, "run"));
        line.extend((runs < asked).then(|| format!(" of the {asked} asked for")));
        if walks < runs {
            line += &format!(" ({} without a walk, left out)", runs - walks);
        }
        line += &format!(", {}", counted(solved, "full tour"));
        line.extend(self.seed.map(|seed| format!(", seed {seed}")));
        line.extend((runs == 1).then(|| format!("; {}", cost(stats))));
        line.extend(advice.iter().map(|advice| format!("\n  {advice}")));
        (runs > 1 || method != "auto" || self.seed.is_some()).then_some(line)
    }

    fn title(&self) -> String {
        let Statement { size, blocked, leap, .. } = &*self.problem;
        let mut title = self.number.map_or(self.method.clone(), |number| format!("Tour {number}"));
        title.extend(self.start.map(|start| format!(" from {start}")));
        if !size.is_square() || !blocked.is_empty() {
            title += &format!(" on {size}");
        }
        if let Some(limit) = self.ending.limit {
            if self.run == 0 {
                return format!("{}. The list may be incomplete.", gave_up(limit));
            }
            let (why, cost) = (gave_up(limit), cost(&self.stats));
            return format!("{title}: {why}. There may still be a tour. Searched: {cost}.");
        }
        title += &format!(": {} of {} squares", self.length, self.squares);
        title.extend(leap.filter(|&it| it != (1, 2)).map(|(a, b)| format!(", leap {a},{b}")));
        let last = || self.tour.as_ref()?.positions().last();
        match self.ending.status {
            Status::Yes if self.closed => title + ", closed",
            Status::Yes => title,
            _ if (self.length as u64) < self.squares => title + ", stuck",
            _ => match self.end.filter(|&end| Some(end) != last()) {
                Some(end) => format!("{title}, but it does not end on {end}"),
                None => title + ", but it does not close",
            },
        }
    }
}

impl ReportKind for TourReport {
    fn sentence(&self, _: &Spelling) -> String {
        self.ending.reason.clone().unwrap_or_else(|| self.title())
    }

    fn status(&self) -> Status {
        self.ending.status
    }

    fn written(&self) -> Option<Written<'_>> {
        self.tour.as_deref().map(Written::Tour)
    }

    fn diagram(&self) -> Option<Diagram> {
        if let Some(standing) = self.standing.as_ref().filter(|_| self.ending.limit.is_some()) {
            let caption =
                format!("{} after {}", self.method, counted(self.stats.placements, "placement"));
            return Some(Diagram { caption, ..standing::diagram(&self.problem, standing, None) });
        }
        Some(Diagram { caption: self.title(), ..self.tour.as_deref()?.into() })
    }
}
