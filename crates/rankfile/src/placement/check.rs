//! Judges a placement.

/// What a check found.
pub struct Check;
/// One thing that is wrong.
pub struct Fault;
/// The judgement.
pub struct Verdict;
