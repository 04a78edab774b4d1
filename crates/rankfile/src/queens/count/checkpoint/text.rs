//! The lines of a checkpoint. Saved work depends on them: a change needs a new [`VERSION`].

use crate::error::quoted;
use crate::files::unreadable;
use crate::queens::count::{Counter, SCHEME};
use crate::{Error, Result};
use std::io::{BufRead, Read};

const MAGIC: &str = "rankfile-checkpoint";
const VERSION: &str = "1";
/// The most that is read in search of a line's end. A power cut can leave blocks of zero bytes.
const MAX_LINE: u64 = 1 << 20;

pub(super) fn check_scheme(scheme: &str) -> Result<()> {
    if scheme == SCHEME {
        return Ok(());
    }
    Err(Error::invalid(format!(
        "the count is cut into units by the scheme {}, but this release knows only '{SCHEME}': use a release that has that scheme",
        quoted(scheme)
    )))
}

/// Whether a file that begins with these bytes is a checkpoint, of any version.
pub(crate) fn is_checkpoint(start: &str) -> bool {
    start.trim_start_matches('\u{feff}').trim_start().starts_with(MAGIC)
}

/// The first line, which names the problem and the scheme.
#[derive(Clone, PartialEq)]
pub(super) struct Header {
    pub size: u32,
    text: String,
    checksum: u32,
}

impl Header {
    pub fn new(counter: &Counter) -> Self {
        let (size, units) = (counter.size(), counter.units());
        let text = format!(
            "{MAGIC} version={VERSION} problem=queens size={size} scheme={SCHEME} units={units}"
        );
        Self { size, checksum: crc32fast::hash(text.as_bytes()), text }
    }

    fn parse(line: &str) -> Result<Self> {
        if !line.starts_with(MAGIC) {
            return Err(Error::syntax(format!(
                "this is no checkpoint, since it does not begin with '{MAGIC}': name another file"
            )));
        }
        let damaged = || Error::syntax("the checkpoint's heading is damaged: restore a copy");
        let field = |key| {
            let value = line.split(' ').find_map(|it| it.strip_prefix(key)?.strip_prefix('='));
            value.filter(|value| !value.is_empty()).ok_or_else(damaged)
        };
        // Another version may have other fields and another checksum.
        if field("version")? != VERSION {
            return Err(Error::invalid(format!(
                "the checkpoint has version {} of the format, but this release reads version {VERSION}: use a newer release",
                quoted(field("version")?)
            )));
        }
        let (text, written) = line.rsplit_once(' ').ok_or_else(damaged)?;
        let checksum = crc32fast::hash(text.as_bytes());
        if written != format!("{checksum:08x}") {
            return Err(damaged());
        }
        if field("problem")? != "queens" {
            let problem = quoted(field("problem")?);
            return Err(Error::invalid(format!(
                "the checkpoint is for {problem}, not for queens: name another file"
            )));
        }
        check_scheme(field("scheme")?)?;
        let size = field("size")?.parse().map_err(|_| damaged())?;
        Ok(Self { size, text: text.to_owned(), checksum })
    }

    pub fn line(&self) -> String {
        format!("{} {:08x}\n", self.text, self.checksum)
    }

    /// A unit's line. Its checksum goes on from the heading's, so it fits no other problem's file.
    pub fn record(&self, unit: u64, value: u128) -> String {
        let text = format!("{unit} {value}");
        let mut checksum = crc32fast::Hasher::new_with_initial(self.checksum);
        checksum.update(text.as_bytes());
        format!("{text} {:08x}\n", checksum.finalize())
    }

    /// The unit and value of a line, or `None` for the mere start of a record.
    fn parse_record(&self, line: &str) -> Result<Option<(u64, u128)>> {
        let mut fields = line.splitn(3, ' ');
        let (unit, value) = (fields.next().unwrap_or_default(), fields.next());
        match (unit.parse(), value.map(str::parse)) {
            (unit, None) if unit.is_ok() || line.is_empty() => Ok(None),
            (Ok(unit), Some(Ok(value))) => match self.record(unit, value).strip_prefix(line) {
                Some(rest) => Ok((rest == "\n").then_some((unit, value))),
                None => Err(damaged_record(line)),
            },
            _ => Err(damaged_record(line)),
        }
    }

    fn expect(&self, found: &Self) -> Result<()> {
        if found.size != self.size {
            return Err(Error::invalid(format!(
                "the checkpoint is for {} queens, not {}: keep a file for each size",
                found.size, self.size
            )));
        }
        if found != self {
            return Err(Error::invalid(format!(
                "the checkpoint's units are not those of '{SCHEME}': use the release that wrote it"
            )));
        }
        Ok(())
    }
}

fn damaged_record(line: &str) -> Error {
    Error::syntax(format!(
        "the record {} is damaged: restore a copy, or delete the line to have its unit counted again",
        quoted(line)
    ))
}

/// Where the next record goes.
#[derive(Clone, Copy, Default)]
pub(crate) struct End {
    /// The bytes before any torn last line.
    pub length: u64,
    /// Whether the last of those bytes is not a line's end.
    pub is_open: bool,
}

/// Reads a checkpoint line by line.
pub(super) struct Reader<R> {
    source: R,
    number: usize,
    end: End,
}

struct Line {
    text: String,
    /// The end of the file, if this line is kept.
    end: End,
}

impl<R: BufRead> Reader<R> {
    pub fn new(source: R) -> Self {
        Self { source, number: 0, end: End::default() }
    }

    pub fn header(&mut self) -> Result<Header> {
        while let Some(line) = self.line()? {
            self.end = line.end;
            if !line.text.is_empty() || line.end.is_open {
                return Header::parse(&line.text);
            }
        }
        Err(Error::syntax("this is no checkpoint, since it is empty: name another file"))
    }

    /// Hands each record to `add`, if the file's heading `found` is the one that is `wanted`.
    pub fn records(
        mut self,
        found: &Header,
        wanted: &Header,
        mut add: impl FnMut(u64, u128) -> Result<()>,
    ) -> Result<End> {
        wanted.expect(found)?;
        while let Some(Line { text, end }) = self.line()? {
            let is_last = end.is_open && self.source.fill_buf().map_err(unreadable)?.is_empty();
            let on_line = |error: Error| error.on_line(self.number);
            // Where files were joined, a heading follows what may be the last line of the first.
            let (record, heading) = text.split_at(text.find(MAGIC).unwrap_or(text.len()));
            if !heading.is_empty() {
                Header::parse(heading).and_then(|it| wanted.expect(&it)).map_err(on_line)?;
            }
            let record = record.trim_end_matches(is_padding);
            match wanted.parse_record(record).map_err(on_line)? {
                Some((unit, value)) => add(unit, value).map_err(on_line)?,
                None if !heading.is_empty() || record.is_empty() && !end.is_open => {}
                None if is_last => break,
                None => return Err(on_line(damaged_record(record))),
            }
            self.end = end;
        }
        Ok(self.end)
    }

    fn line(&mut self) -> Result<Option<Line>> {
        let mut bytes = Vec::new();
        let source = &mut self.source;
        let length = source.take(MAX_LINE).read_until(b'\n', &mut bytes).map_err(unreadable)?;
        self.number += 1;
        let end = End { length: self.end.length + length as u64, is_open: !bytes.ends_with(b"\n") };
        let text = String::from_utf8_lossy(&bytes).trim_matches(is_padding).to_owned();
        Ok((length > 0).then_some(Line { text, end }))
    }
}

/// What editors and power cuts put around a line.
fn is_padding(c: char) -> bool {
    c.is_ascii_whitespace() || c == '\0' || c == '\u{feff}'
}
