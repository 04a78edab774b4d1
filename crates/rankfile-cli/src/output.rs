//! Where reports go: standard output or a file, in a format, for as long as somebody reads them.

use crate::{interrupt, painter, terminal};
use anyhow::Result;
use rankfile::notation::Format;
use rankfile::request::{Output, Report, Request, Saved, Writer};
use rankfile::{Budget, ErrorKind};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

pub(crate) struct Destination {
    writer: Writer<BufWriter<Stream>>,
    path: Option<PathBuf>,
    is_terminal: bool,
    is_closed: bool,
}

enum Stream {
    Standard,
    File(Output),
    /// The file has been taken, to be put in its place.
    Done,
}

impl Destination {
    pub(crate) fn new(
        path: Option<&Path>,
        format: Option<Format>,
        request: &Request,
        budget: &Budget,
    ) -> Result<Self> {
        // A format that will not do is refused before any wait for a pipe.
        Writer::new(io::sink(), format, request)?;
        let file = path.map(|path| Output::new(path, request, budget)).transpose()?;
        if let Some(draft) = file.as_ref().and_then(Output::draft) {
            interrupt::remove_on_abort(draft);
        }
        let stream = BufWriter::with_capacity(1 << 16, file.map_or(Stream::Standard, Stream::File));
        let is_terminal = path.is_none() && io::stdout().is_terminal();
        let writer = match Writer::new(stream, format, request)? {
            writer if is_terminal => writer.painter(painter::paint),
            // After Ctrl-C no file is written, so its picture is not worth finishing.
            writer if path.is_some() => writer.echo().budget(budget),
            writer => writer,
        };
        Ok(Self { writer, path: path.map(Path::to_owned), is_terminal, is_closed: false })
    }

    pub(crate) fn is_terminal(&self) -> bool {
        self.is_terminal
    }

    /// Whether it is a pipe whose reader has gone.
    pub(crate) fn is_closed(&self) -> bool {
        self.is_closed
    }

    /// Gives the note that goes with the report, if any.
    pub(crate) fn write(&mut self, report: &Report) -> rankfile::Result<Option<String>> {
        if let Stream::File(file) = self.writer.get_mut().get_mut() {
            file.notice(report);
        }
        self.unless_closed(|writer| writer.write(report))
    }

    pub(crate) fn flush(&mut self) -> rankfile::Result<()> {
        self.unless_closed(|writer| Ok(writer.get_mut().flush()?))
    }

    /// Writes what had to wait for the last report, and gives a last note, if any.
    pub(crate) fn finish(&mut self) -> rankfile::Result<Option<String>> {
        self.unless_closed(Writer::finish)
    }

    /// Puts a file in its place unless there is an `objection`, and says what became of it.
    /// `remark` follows the name of a file that was written.
    pub(crate) fn commit(mut self, objection: Option<&'static str>, remark: &str) -> Result<()> {
        let stream = std::mem::replace(self.writer.get_mut().get_mut(), Stream::Done);
        let (Stream::File(file), Some(path)) = (stream, &self.path) else { return Ok(()) };
        let saved = match objection {
            Some(reason) if file.draft().is_some() => Saved::Withheld(reason),
            _ => file.commit()?,
        };
        let fate = if path.exists() { "was left as it was" } else { "was not written" };
        match saved {
            Saved::Written => terminal::note(&format!("Wrote {}{remark}.", path.display())),
            Saved::Withheld(why) => terminal::note(&format!("{} {fate}: {why}.", path.display())),
            _ => {}
        }
        Ok(())
    }

    fn unless_closed<T: Default>(
        &mut self,
        write: impl FnOnce(&mut Writer<BufWriter<Stream>>) -> rankfile::Result<T>,
    ) -> rankfile::Result<T> {
        if !self.is_closed {
            match write(&mut self.writer) {
                Err(error) if error.kind() == ErrorKind::Io(io::ErrorKind::BrokenPipe) => {}
                written => return written,
            }
        }
        self.is_closed = true;
        Ok(T::default())
    }
}

impl Write for Stream {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self {
            Self::File(file) if file.draft().is_some() => file.write(bytes),
            Self::File(stream) => interrupt::during_write(|| stream.write(bytes)),
            Self::Standard => standard(|out| out.write(bytes)),
            Self::Done => Ok(bytes.len()),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        if let Self::Standard = self { standard(Write::flush) } else { Ok(()) }
    }
}

fn standard<T>(write: impl FnOnce(&mut io::Stdout) -> io::Result<T>) -> io::Result<T> {
    interrupt::during_write(|| write(&mut io::stdout())).map_err(|error| {
        io::Error::new(error.kind(), format!("cannot write standard output: {error}"))
    })
}
