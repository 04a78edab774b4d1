//! The knight's tour.

mod check;
