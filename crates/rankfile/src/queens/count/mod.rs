//! Counts queens in bulk.
