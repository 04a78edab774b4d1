//! What was found: one file for each kind of report, and in `encode` one encoder for each format.

mod body;
mod comparison;
mod count;
mod encode;
mod estimate;
mod hint;
mod kind;
mod path;
mod placement;
mod print;
mod rating;
mod squares;
mod standing;
mod tour;
mod trace;
mod tree;
mod units;
mod verdict;

pub(crate) use body::Body;
pub use body::Report;
pub(crate) use comparison::{ComparisonRow, RowHeading};
pub(crate) use count::{CountReport, Subject, Sum};
pub use encode::Writer;
pub(crate) use encode::{
    BoardEncoder, BookletEncoder, Encoder, PeopleEncoder, PictureEncoder, TableEncoder,
};
pub(crate) use estimate::{EstimateReport, Time};
pub(crate) use hint::HintReport;
pub use kind::Status;
pub(crate) use kind::{Ending, Failure, Note};
pub(crate) use path::PathReport;
pub(crate) use placement::{Effort, ExportReport, PlacementReport, PuzzleReport};
pub(crate) use print::PrintReport;
pub(crate) use rating::{RatingReport, Uniqueness};
pub(crate) use squares::{SafetyReport, SquareFacts, SurveyReport};
pub(crate) use tour::{RunSummary, TourReport};
pub(crate) use trace::{
    Frontier, Held, ReplayReport, StepReport, TRACE_FORMAT, TRACE_VERSION, TraceStart, Waiting,
};
pub(crate) use tree::TreeReport;
pub(crate) use units::{Recheck, UnitTally};
pub(crate) use verdict::{CheckReport, SummaryReport};
