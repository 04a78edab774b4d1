//! The Rust examples of the manual, as tests. A published crate could not reach these files.

#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
#[doc = include_str!("../../../docs/classics.md")]
#[doc = include_str!("../../../docs/methods.md")]
#[doc = include_str!("../../../docs/overview.md")]
#[doc = include_str!("../../../docs/placement.md")]
struct Manual;
