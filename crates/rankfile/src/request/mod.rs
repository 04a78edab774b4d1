//! Requests in, reports out.

mod check;
