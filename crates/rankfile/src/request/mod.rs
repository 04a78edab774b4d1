//! Requests in, reports out: the one way by which the command, the studio and Python ask for work.
//!
//! ```
//! use rankfile::Budget;
//! use rankfile::request::{Action, Game, Request, Status};
//!
//! let mut request = Request::new(Game::Queens, Action::Count);
//! request.size = Some(10.into());
//! let status = request.run(&Budget::unlimited(), |report| {
//!     assert_eq!(serde_json::to_value(&report).unwrap()["count"], "724");
//!     Ok(())
//! })?;
//! assert_eq!(status, Status::Yes);
//! # Ok::<(), rankfile::Error>(())
//! ```

mod check;
mod compare;
mod count;
mod formats;
mod game;
mod input;
mod job;
mod knight;
mod options;
mod output;
mod paused;
mod pieces;
mod print;
mod problems;
mod puzzles;
mod queens;
mod regions;
mod rooks;
mod run;
mod sink;
mod steps;

pub use crate::arguments::{Size, Square};
pub use crate::lab::Measure;
pub use crate::report::{Report, Status, Writer};
pub use crate::statement::Game;
pub use input::Input;
pub use options::{Action, OwnRule, Request};

// The project's own front ends share these. They are no part of the API, and may change.
#[doc(hidden)]
pub use {
    crate::files::is_same_file,
    output::{Output, Saved, is_report_on},
    paused::PausedSearches,
};
