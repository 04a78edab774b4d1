//! Judges a tour.
