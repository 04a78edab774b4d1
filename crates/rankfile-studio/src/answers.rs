//! The work of each route, once its request has been admitted.

use crate::limits::Capped;
use crate::refusal::{Refusal, line};
use rankfile::notation::Format;
use rankfile::picture::Diagram;
use rankfile::request::{PausedSearches, Report, Request, Status, Writer};
use rankfile::{Budget, Progress, Result};
use serde::Serialize;
use serde_json::json;
use std::io::{self, Write};
use std::sync::LazyLock;
use std::time::Duration;

/// The time between two reports of progress.
pub const PROGRESS_EVERY: Duration = Duration::from_millis(100);

static PAUSED: LazyLock<PausedSearches> = LazyLock::new(PausedSearches::default);

/// The report of progress, as a line of JSON.
pub fn progress_line(Progress { done, total, .. }: Progress) -> Vec<u8> {
    line(&json!({ "report": "progress", "done": done, "total": total }))
}

/// The formats of a run's files, from their names with commas between.
pub fn formats(names: &str) -> Result<Vec<Format>, Refusal> {
    let mut formats = Vec::new();
    for name in names.split_terminator(',') {
        match name.parse()? {
            Format::Png => {
                return Err(Refusal::invalid("a run's files are text or pdf, and not png"));
            }
            format => formats.extend((!formats.contains(&format)).then_some(format)),
        }
    }
    Ok(formats)
}

/// Sends the request's reports as JSON Lines, and then a file of those same reports in each format.
pub fn run(
    mut request: Request,
    formats: &[Format],
    budget: &Budget,
    mut send: impl FnMut(Vec<u8>) -> io::Result<()>,
) -> Result<(), Refusal> {
    request.paused = Some(PAUSED.clone());
    let open = |&format| Writer::new(Capped::default(), Some(format), &request);
    let (mut files, mut out) = (Vec::from_iter(formats.iter().map(open)), Capped::default());
    request.run(budget, |report| {
        for file in &mut files {
            // A file that cannot be made must not cost the user the result.
            if let Ok(Err(error)) = file.as_mut().map(|writer| writer.write(&report)) {
                *file = Err(error);
            }
        }
        serde_json::to_writer(&mut out, &WithSentence::new(&report)).map_err(io::Error::from)?;
        writeln!(out)?;
        Ok(send(out.take())?)
    })?;
    for (format, file) in formats.iter().zip(files) {
        let mut report = json!({ "report": "file", "format": format });
        match file.and_then(|mut writer| writer.finish().map(|_| writer.get_mut().take())) {
            Ok(bytes) if *format == Format::Pdf => report["bytes"] = bytes.into(),
            Ok(bytes) => report["text"] = String::from_utf8_lossy(&bytes).into(),
            Err(error) => report["error"] = error.to_string().into(),
        }
        send(line(&report)).map_err(rankfile::Error::from)?;
    }
    Ok(())
}

/// The request's output in one format, and the command's exit status.
pub fn write(
    request: &Request,
    format: Format,
    budget: &Budget,
) -> Result<(Vec<u8>, Status), Refusal> {
    let mut writer = Writer::new(Capped::default(), Some(format), request)?.budget(budget);
    let mut note = None;
    let status = request.run(budget, |report| writer.write(&report).map(|told| note = told))?;
    writer.finish()?;
    match writer.get_mut().take() {
        bytes if bytes.is_empty() => {
            Err(Refusal::invalid(note.unwrap_or_else(|| "there is nothing to write".to_owned())))
        }
        bytes => Ok((bytes, status)),
    }
}

/// A diagram as a picture.
#[cfg_attr(not(feature = "png"), allow(unused_variables))]
pub fn draw(diagram: &Diagram, format: Format, budget: &Budget) -> Result<Vec<u8>, Refusal> {
    match format {
        Format::Svg => Ok(diagram.draw()?.svg().into()),
        Format::Pdf => Ok(diagram.draw()?.pdf()),
        #[cfg(feature = "png")]
        Format::Png => Ok(diagram.draw()?.png_within(budget)?),
        _ => Err(Refusal::invalid(format!("a diagram is svg, pdf or png, not {format}"))),
    }
}

/// A line of the command's `--json`, and the words that the command would print for it.
#[derive(Serialize)]
struct WithSentence<'a> {
    #[serde(flatten)]
    report: &'a Report,
    #[serde(skip_serializing_if = "String::is_empty")]
    sentence: String,
}

impl<'a> WithSentence<'a> {
    fn new(report: &'a Report) -> Self {
        // A step has its `why`.
        let sentence = if report.kind() == "step" { String::new() } else { report.to_string() };
        Self { report, sentence }
    }
}
