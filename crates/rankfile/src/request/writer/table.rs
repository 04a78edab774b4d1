//! Verdicts, counts and comparisons as CSV.

use super::Writer;
use crate::Result;
use crate::notation::write;
use crate::request::report::Body;
use crate::request::{Action, Report};
use serde_json::Value;
use std::io::Write;

impl<W: Write> Writer<W> {
    /// Writes a line of a CSV table. Gives whether that says all there is to say.
    pub(super) fn record(&mut self, report: &Report) -> Result<bool> {
        let mut fields = report.body.get().record();
        if fields.is_empty() {
            return Ok(false);
        }
        let header: Vec<String> = match self.action {
            Action::Check => "file outcome line size total_faults message read_as"
                .split(' ')
                .map(String::from)
                .collect(),
            Action::Count | Action::Merge => {
                "file problem outcome size count partial_count seconds message"
                    .split(' ')
                    .map(String::from)
                    .collect()
            }
            _ => fields.iter().map(|(name, _)| name.clone()).collect(),
        };
        fields.push(("file".to_owned(), report.file.as_deref().into()));
        fields.push(("problem".to_owned(), report.problem.into()));
        let cell = |name: &String| match fields.iter().find(|(key, _)| key == name) {
            None | Some((_, Value::Null)) => String::new(),
            Some((_, Value::String(text))) => write::cell(text),
            Some((_, value)) => value.to_string(),
        };
        let mut csv = csv::Writer::from_writer(Vec::new());
        if self.written == 0 {
            csv.write_record(&header).map_err(std::io::Error::from)?;
        }
        csv.write_record(header.iter().map(cell)).map_err(std::io::Error::from)?;
        csv.flush()?;
        self.out.write_all(csv.get_ref())?;
        self.written += 1;
        Ok(!matches!(report.body, Body::Error(_)))
    }
}
