//! Runs a request, and sends its reports where the user wants them.

use crate::output::Output;
use crate::progress::Progress;
use crate::{interrupt, terminal};
use anyhow::{Result, bail, ensure};
use rankfile::Budget;
use rankfile::notation::Format;
use rankfile::request::{Action, Report, Request, Status, Writer};
use std::io::{IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// How long a stream of results may wait in the buffer while more are coming.
const FLUSH_EVERY: Duration = Duration::from_millis(20);

pub(crate) struct Job {
    pub(crate) request: Request,
    /// The files that the request reads.
    pub(crate) files: Vec<PathBuf>,
    pub(crate) format: Option<Format>,
    pub(crate) output: Option<PathBuf>,
    pub(crate) trace: Option<PathBuf>,
    /// Whether steps go to the output as well as to the trace.
    pub(crate) shows_steps: bool,
}

impl Job {
    pub(crate) fn new(request: Request) -> Self {
        Self {
            request,
            files: Vec::new(),
            format: None,
            output: None,
            trace: None,
            shows_steps: false,
        }
    }

    /// Gives the exit status.
    pub(crate) fn run(self) -> Result<u8> {
        self.refuse_to_overwrite()?;
        let is_terminal = self.output.is_none() && std::io::stdout().is_terminal();
        ensure!(
            !is_terminal || self.format != Some(Format::Png),
            "a PNG is not for a terminal: use -o FILE.png"
        );
        let cancel = interrupt::watch(self.files.iter().any(|file| file.as_os_str() == "-"));
        let mut writer =
            Writer::new(Output::new(self.output.as_deref())?, self.format, &self.request)?;
        if is_terminal {
            writer = writer.painter(terminal::paint);
        } else if self.output.is_some() {
            writer = writer.echo();
        }
        let open_trace =
            |path| Ok(Writer::new(Output::new(Some(path))?, Some(Format::Json), &self.request)?);
        let trace: Result<_> = self.trace.as_deref().map(open_trace).transpose();
        let mut trace = trace?;

        let progress = Progress::start();
        let budget = Budget::unlimited().cancel(cancel.clone()).on_progress(progress.listener());
        let mut flushed = Instant::now();
        let status = self.request.run(&budget, |report| {
            if let Some(trace) = trace.as_mut().filter(|_| report.status() != Status::Error) {
                trace.write(&report)?;
            }
            let is_step = matches!(report.kind(), "start" | "step");
            if is_step && !self.shows_steps {
                return Ok(());
            }
            let is_stream = is_step || self.request.action == Action::List;
            progress.making_room(is_terminal || !is_stream, || {
                let note = writer.write(&report)?;
                if note.is_some() || is_terminal || !is_stream || flushed.elapsed() > FLUSH_EVERY {
                    writer.get_mut().flush()?;
                    flushed = Instant::now();
                }
                note.inspect(|note| tell(&report, note));
                Ok(())
            })
        });
        drop(progress);
        let status = status?;
        writer.finish()?.inspect(|note| terminal::note(note));
        trace.as_mut().map_or(Ok(()), |trace| trace.get_mut().commit())?;
        match &self.output {
            Some(path) if cancel.is_cancelled() => {
                terminal::note(&format!("{} was not written.", path.display()))
            }
            _ => writer.get_mut().commit()?,
        }
        Ok(status.code())
    }

    fn refuse_to_overwrite(&self) -> Result<()> {
        let real = |path: &Path| path.canonicalize().or_else(|_| std::path::absolute(path)).ok();
        let mut others: Vec<_> = self.files.iter().collect();
        for path in [&self.output, &self.trace].into_iter().flatten() {
            if !path.starts_with("/dev") && others.iter().any(|other| real(other) == real(path)) {
                bail!(
                    "{} is in use by this command already: write to another file",
                    path.display()
                );
            }
            others.push(path);
        }
        Ok(())
    }
}

fn tell(report: &Report, note: &str) {
    if report.status() == Status::Error { terminal::error(note) } else { terminal::note(note) }
}
