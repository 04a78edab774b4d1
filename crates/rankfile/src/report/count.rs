//! The number of solutions or tours.

use super::kind::{Record, ReportKind, Status, record};
use super::units::UnitTally;
use crate::queens::count::Kernel;
use crate::statement::Statement;
use crate::words::{counted, duration, gave_up};
use crate::{Count, Limit, Position, Spelling};
use serde::Serialize;

#[derive(Clone, Serialize)]
pub(crate) struct CountReport {
    #[serde(flatten)]
    pub(crate) sum: Sum,
    #[serde(flatten)]
    pub(crate) problem: Statement,
    #[serde(flatten)]
    pub(crate) subject: Subject,
    #[serde(flatten)]
    pub(crate) tally: Option<UnitTally>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) kernel: Option<Kernel>,
    pub(crate) threads: usize,
    pub(crate) seconds: f64,
}

/// An unfinished sum never stands under the key `count`.
#[derive(Clone, Serialize)]
#[serde(tag = "outcome", rename_all = "snake_case")]
pub(crate) enum Sum {
    Counted { count: String },
    PartCounted { partial_count: String },
    Incomplete { partial_count: String },
    OutOfBudget { partial_count: String, limit: Limit },
}

impl From<Count> for Sum {
    fn from(count: Count) -> Self {
        match count {
            Count::Exact(count) => Self::Counted { count: count.to_string() },
            Count::Partial(sum, limit) => {
                Self::OutOfBudget { partial_count: sum.to_string(), limit }
            }
        }
    }
}

/// Which solutions or tours were counted.
#[derive(Clone, Copy, Serialize)]
#[serde(untagged)]
pub(crate) enum Subject {
    Placements {
        unique: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        pieces: Option<u32>,
    },
    Tours {
        closed: bool,
        start: Option<Position>,
        end: Option<Position>,
    },
}

impl CountReport {
    fn answer(&self, count: &str) -> String {
        let size = self.problem.name();
        match self.subject {
            Subject::Tours { closed, start, end } => {
                let tours = counted(count, if closed { "closed tour" } else { "tour" });
                let mut text = format!("{tours} of {size}");
                text.extend(start.map(|start| format!(" from {start}")));
                text.extend(end.map(|end| format!(" to {end}")));
                let is_any_tour = !closed && start.is_none() && end.is_none();
                text + if is_any_tour { ", each direction counted" } else { "" }
            }
            Subject::Placements { pieces: Some(pieces), .. } => {
                let pieces = counted(pieces, self.problem.noun());
                format!("{} to put {pieces} on {size}", counted(count, "way"))
            }
            Subject::Placements { unique, .. } => {
                let noun = if unique { "unique solution" } else { "solution" };
                format!("{} on {size}", counted(count, noun))
            }
        }
    }
}

impl ReportKind for CountReport {
    fn sentence(&self, spelling: &Spelling) -> String {
        let (size, time) = (self.problem.size, duration(self.seconds));
        let cost = match self.kernel {
            Some(kernel) => format!("{kernel} kernel, {}, {time}", counted(self.threads, "thread")),
            None => time.clone(),
        };
        let mut text = match &self.sum {
            Sum::Counted { count } => format!("{} ({cost}).", self.answer(count)),
            Sum::PartCounted { partial_count } => {
                let (index, parts) = self.tally.as_ref().and_then(|it| it.part).unwrap_or((1, 1));
                format!(
                    "Part {index}/{parts} of {size} is finished ({cost}). \
                     Its sum {partial_count} is not the answer: merge all the parts."
                )
            }
            Sum::Incomplete { partial_count } => format!(
                "There is no count for {size} yet: the partial sum {partial_count} is not the answer."
            ),
            Sum::OutOfBudget { partial_count, limit } => {
                let why = gave_up(*limit);
                let mut text = format!("{why}, after {time}. The count is unfinished");
                if partial_count != "0" {
                    text += &format!(": the partial sum {partial_count} is not the answer");
                }
                if *limit == Limit::Memory {
                    text += &format!(". Allow more with {}", spelling.option("memory"));
                    if self.kernel.is_some() && self.threads > 1 {
                        text += &format!(", or use fewer {}", spelling.option("threads"));
                    }
                }
                text + "."
            }
        };
        text.extend(self.tally.as_ref().map(|tally| tally.lines(spelling)));
        text
    }

    fn status(&self) -> Status {
        match self.sum {
            Sum::Counted { .. } | Sum::PartCounted { .. } => Status::Yes,
            Sum::Incomplete { .. } | Sum::OutOfBudget { .. } => Status::Undecided,
        }
    }

    fn is_denial(&self) -> bool {
        matches!(&self.sum, Sum::Counted { count } if count == "0")
    }

    fn record(&self, _: &Spelling) -> Record {
        let sum: serde_json::Map<_, _> =
            serde_json::to_value(&self.sum).and_then(serde_json::from_value).unwrap_or_default();
        let rest = record([("size", self.problem.size.into()), ("seconds", self.seconds.into())]);
        sum.into_iter().chain(rest).collect()
    }
}
