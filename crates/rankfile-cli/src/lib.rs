//! The `rankfile` command as a function, so that the Python package can carry it.

mod args;
mod bench;
mod interrupt;
mod job;
mod output;
mod progress;
mod studio;
mod terminal;

use anyhow::Result;
use args::{Cli, Command};
use clap::{CommandFactory, Parser};
use std::ffi::OsString;
use std::io::{self, Write};

/// Runs the command with these arguments, the first being its name, and gives its exit status.
pub fn run(args: impl IntoIterator<Item = impl Into<OsString> + Clone>) -> u8 {
    let result = match Cli::try_parse_from(args) {
        Ok(cli) => dispatch(cli.command),
        Err(error) => args::explain(&error),
    };
    result.unwrap_or_else(|error| {
        if is_closed_pipe(&error) {
            return 0;
        }
        terminal::error(&format!("{error:#}"));
        2
    })
}

fn dispatch(command: Command) -> Result<u8> {
    match command {
        Command::Job(job) => return job.plan()?.run(),
        Command::Studio(studio) => return studio.run(),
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

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let closed = io::ErrorKind::BrokenPipe;
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == closed)
        || error
            .downcast_ref::<rankfile::Error>()
            .is_some_and(|error| error.kind() == rankfile::ErrorKind::Io(closed))
}
