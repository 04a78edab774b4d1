//! The exact search.
