//! Requests in, reports out.

mod check;

pub use check::{CheckReport, Coverage, Duplicate, Origin, Subject, SummaryReport};
