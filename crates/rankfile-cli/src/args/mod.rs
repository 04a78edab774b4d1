//! The command line. Each flag fills in the field of a request that has its name.

mod figure;
mod flags;
mod inputs;
mod knight;
mod long;
mod methods;
mod placement;
mod problems;
pub(crate) mod values;
mod variants;

use crate::bench::Bench;
use crate::grade::Grade;
use crate::job::Job;
use crate::studio::Studio;
use anyhow::{Result, bail};
use clap::error::ErrorKind;
use clap::{Parser, Subcommand};
use flags::{Output, plan};
use rankfile::request::{Action, Game};
use std::path::PathBuf;

/// Solves, counts, checks and shows N queens, N rooks and the knight's tour.
#[derive(Parser)]
#[command(
    name = "rankfile",
    bin_name = "rankfile",
    version,
    max_term_width = 100,
    after_help = "\
Examples:
  rankfile queens solve 8 --method heuristic
  rankfile queens count 16
  rankfile knight tour 8 --method naive,heuristic --runs 5
  rankfile queens check homework/
  rankfile studio

A square is row,col from 0, with row 0 at the top, or chess notation such as d5.
Exit status: 0 yes, 1 certainly no, 2 bad input or a failed write, 3 undecided."
)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Command,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    #[command(flatten)]
    Job(Box<Work>),
    /// Run students' programs, with your rights, and mark them
    Grade(Box<Grade>),
    /// Play, watch and compare in the browser
    Studio(Studio),
    /// Time each counting kernel against the textbook counter, on this machine
    Bench(Bench),
    /// Print a completion script for a shell
    #[command(
        after_help = "Example:\n  rankfile completions bash > ~/.local/share/bash-completion/completions/rankfile"
    )]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    #[command(after_help = "Example:\n  rankfile man ~/.local/share/man/man1")]
    Man {
        /// Write a page for every command into this folder instead
        dir: Option<PathBuf>,
    },
}

/// The commands that make a request.
#[derive(Subcommand)]
pub(crate) enum Work {
    /// N queens: one to a row, column and diagonal
    #[command(subcommand)]
    Queens(placement::Queens),
    /// N rooks: one to a row and column
    #[command(subcommand)]
    Rooks(placement::Rooks),
    /// Colour regions: one queen to a row, column and colour, and none touching
    #[command(subcommand)]
    Regions(placement::Regions),
    /// The knight's tour: every square once
    #[command(subcommand)]
    Knight(knight::Knight),
    /// Add up the checkpoints of a count of queens
    #[command(after_help = "Example:
  rankfile queens count 14 --part 1/2 --checkpoint one.ckpt
  rankfile queens count 14 --part 2/2 --checkpoint two.ckpt
  rankfile merge one.ckpt two.ckpt --recheck 5")]
    Merge(long::Merge),
    /// Replay a trace, to get its final board and counters
    #[command(
        after_help = "Example:\n  rankfile queens solve 8 --method heuristic --trace run.jsonl\n  rankfile replay run.jsonl"
    )]
    Replay {
        #[command(flatten)]
        files: inputs::Files,
        #[command(flatten)]
        output: figure::Drawn<Output>,
    },
}

impl Work {
    pub(crate) fn plan(self) -> Result<Job> {
        match self {
            Self::Queens(command) => command.plan(),
            Self::Rooks(command) => command.plan(),
            Self::Regions(command) => command.plan(),
            Self::Knight(command) => command.plan(),
            Self::Merge(merge) => plan(Game::Queens, Action::Merge, &[&merge]),
            Self::Replay { files, output } => {
                plan(Game::Queens, Action::Replay, &[&files, &output])
            }
        }
    }
}

/// Prints help that was asked for, or turns clap's complaint into one line.
pub(crate) fn explain(error: &clap::Error) -> Result<u8> {
    if !error.use_stderr() || error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand {
        error.print()?;
        return Ok(if error.use_stderr() { 2 } else { 0 });
    }
    if let Some(cause) = std::error::Error::source(error).filter(|it| it.is::<rankfile::Error>()) {
        bail!("{cause}");
    }
    let text = error.render().to_string();
    let is_cause = |line: &&str| !line.starts_with("Usage:") && !line.starts_with("For more");
    let lines = text.lines().map(str::trim).take_while(is_cause).filter(|line| !line.is_empty());
    let lines = lines.filter(|line| !line.starts_with("tip: to pass"));
    let line = lines.collect::<Vec<_>>().join(" ").replace(" tip:", ";");
    bail!("{} (see --help)", line.trim_start_matches("error: "))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_flags_of_every_command_are_consistent() {
        <super::Cli as clap::CommandFactory>::command().debug_assert();
    }
}
