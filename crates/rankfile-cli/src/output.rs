//! Standard output, or a file that is written whole or not at all.

use crate::{interrupt, terminal};
use anyhow::{Context, Result, ensure};
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use tempfile::TempPath;

pub(crate) struct Output {
    stream: BufWriter<Box<dyn Write>>,
    /// What to call it when a write fails.
    name: String,
    draft: Option<Draft>,
    is_empty: bool,
}

/// A temporary file beside the one that it is to replace.
struct Draft {
    file: File,
    path: TempPath,
    target: PathBuf,
}

impl Output {
    pub(crate) fn new(path: Option<&Path>) -> Result<Self> {
        let name = path.map_or("standard output".into(), |path| path.display().to_string());
        let (stream, draft) = match path {
            Some(path) => open(path).with_context(|| format!("cannot write {name}"))?,
            None => (Box::new(io::stdout()) as _, None),
        };
        Ok(Self { stream: BufWriter::with_capacity(1 << 16, stream), name, draft, is_empty: true })
    }

    /// Puts the file in its place, unless nothing was written to it.
    pub(crate) fn commit(&mut self) -> Result<()> {
        self.flush()?;
        let (Some(Draft { file, path, target }), name) = (self.draft.take(), &self.name) else {
            return Ok(());
        };
        if self.is_empty {
            terminal::note(&format!("There is nothing to write to {name}."));
            return Ok(());
        }
        let placed = file.sync_all().and_then(|()| Ok(path.persist(target)?));
        placed.with_context(|| format!("cannot write {name}"))?;
        terminal::note(&format!("Wrote {name}."));
        Ok(())
    }

    fn named(&self, error: io::Error) -> io::Error {
        io::Error::new(error.kind(), format!("cannot write {}: {error}", self.name))
    }
}

fn open(path: &Path) -> Result<(Box<dyn Write>, Option<Draft>)> {
    let existing = fs::metadata(path).ok();
    ensure!(!path.is_dir(), "it is a folder");
    // A device or a pipe cannot be replaced, only written to.
    if path.starts_with("/dev/stdout") || existing.as_ref().is_some_and(|file| !file.is_file()) {
        return Ok((Box::new(File::options().append(true).open(path)?), None));
    }
    ensure!(
        !existing.as_ref().is_some_and(|file| file.permissions().readonly()),
        "it is read-only"
    );
    let target = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let folder =
        target.parent().filter(|folder| folder.is_dir()).context("its folder does not exist")?;
    let draft = tempfile::Builder::new()
        .prefix(".rankfile-")
        .make_in(folder, |path| File::create_new(path))?;
    let (file, path) = draft.into_parts();
    existing.map_or(Ok(()), |old| file.set_permissions(old.permissions()))?;
    interrupt::remove_on_abort(&path);
    Ok((Box::new(file.try_clone()?), Some(Draft { file, path, target })))
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.is_empty &= bytes.is_empty();
        self.stream.write_all(bytes).map_err(|error| self.named(error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush().map_err(|error| self.named(error))
    }
}
