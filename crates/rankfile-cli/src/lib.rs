//! The `rankfile` command as a function, so that the Python package can carry it.

mod args;
mod bench;
mod grade;
mod interrupt;
mod job;
mod output;
mod painter;
mod progress;
mod studio;
mod terminal;

use anyhow::Result;
use args::{Cli, Command};
use clap::{CommandFactory, Parser};
use std::ffi::OsString;
use std::io::{self, ErrorKind::BrokenPipe, Write};

/// Runs the command with these arguments, the first being its name, and gives its exit status.
pub fn run(args: impl IntoIterator<Item = impl Into<OsString> + Clone>) -> u8 {
    let parsed = Cli::try_parse_from(args);
    let is_misused = parsed.as_ref().is_err_and(clap::Error::use_stderr);
    let result = match parsed {
        Ok(cli) => dispatch(cli.command),
        Err(error) => args::explain(&error),
    };
    result.unwrap_or_else(|error| {
        // A job sees to its own pipes, so this reader had enough of a page or a table.
        if error.downcast_ref().is_some_and(|it: &io::Error| it.kind() == BrokenPipe) {
            return if is_misused { 2 } else { 0 };
        }
        let kind = error.downcast_ref().map(rankfile::Error::kind);
        terminal::error(&format!("{error:#}"));
        if let Some(rankfile::ErrorKind::OutOfBudget(_)) = kind { 3 } else { 2 }
    })
}

fn dispatch(command: Command) -> Result<u8> {
    match command {
        Command::Job(job) => return job.plan()?.run(),
        Command::Studio(studio) => return studio.run(),
        Command::Grade(grade) => return grade.run(),
        Command::Bench(bench) => return bench.run(),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "rankfile", &mut script);
            io::stdout().write_all(&script)?;
        }
        Command::Man { dir: Some(dir) } => {
            std::fs::create_dir_all(&dir)?;
            clap_mangen::generate_to(Cli::command(), dir)?;
        }
        Command::Man { dir: None } => {
            clap_mangen::Man::new(Cli::command()).render(&mut io::stdout())?
        }
    }
    Ok(0)
}
