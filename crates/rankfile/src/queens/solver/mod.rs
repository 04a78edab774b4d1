//! The fast ways to solve, list and count a problem.
