//! A locked file that only grows, by whole lines.

use super::text::End;
use crate::{Error, ErrorKind, Result};
use std::fs::{File, TryLockError};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::Path;
use std::time::{Duration, Instant};

/// Each line goes to the system at once, so only a power cut can lose what is not yet synced.
const SYNC_EVERY: Duration = Duration::from_secs(5);

pub(super) struct Journal {
    file: File,
    end: End,
    /// Whether a torn line may follow the end.
    is_ragged: bool,
    synced: Instant,
}

impl Journal {
    /// Opens and locks the file. One that is missing or empty gets `heading`.
    pub fn open(path: &Path, heading: &str) -> Result<Self> {
        match path.metadata() {
            Ok(found) if !found.is_file() => {
                return Err(Error::invalid("a checkpoint is an ordinary file: name one"));
            }
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                create(path, heading).map_err(failed("create"))?
            }
            _ => {}
        }
        let file = File::options().read(true).write(true).open(path).map_err(failed("open"))?;
        lock(&file)?;
        let mut journal =
            Self { file, end: End::default(), is_ragged: false, synced: Instant::now() };
        // Scripts reserve a name with `mktemp` or `touch`.
        if journal.file.metadata().map_err(failed("open"))?.len() == 0 {
            journal.write(heading).and_then(|()| journal.file.rewind()).map_err(|error| {
                let _ = journal.file.set_len(0);
                failed("create")(error)
            })?;
        }
        Ok(journal)
    }

    pub fn file(&self) -> &File {
        &self.file
    }

    /// Says where the sound lines end. What follows stays until there is something to append.
    pub fn resume_at(&mut self, end: End) {
        (self.end, self.is_ragged) = (end, true);
    }

    pub fn append(&mut self, lines: &str) -> Result<()> {
        if !lines.is_empty() {
            self.write(lines).map_err(unwritten)?;
        }
        if self.synced.elapsed() < SYNC_EVERY { Ok(()) } else { self.sync() }
    }

    pub fn sync(&mut self) -> Result<()> {
        self.file.sync_data().map_err(unwritten)?;
        self.synced = Instant::now();
        Ok(())
    }

    fn write(&mut self, lines: &str) -> io::Result<()> {
        if std::mem::replace(&mut self.is_ragged, true) {
            self.file.set_len(self.end.length)?;
            self.file.seek(SeekFrom::End(0))?;
        }
        let lines = [if self.end.is_open { "\n" } else { "" }, lines].concat();
        self.file.write_all(lines.as_bytes())?;
        self.end = End { length: self.end.length + lines.len() as u64, is_open: false };
        self.is_ragged = false;
        Ok(())
    }
}

/// Closing is not enough while a forked child holds a copy of the descriptor.
impl Drop for Journal {
    fn drop(&mut self) {
        let _ = self.file.unlock();
    }
}

/// Makes the file appear with its whole heading, unless another writer is first.
fn create(path: &Path, heading: &str) -> io::Result<()> {
    let path = std::path::absolute(path)?;
    let folder = path.parent().filter(|folder| folder.is_dir());
    let folder = folder
        .ok_or_else(|| io::Error::new(io::ErrorKind::NotFound, "its folder does not exist"))?;
    let mut draft = tempfile::Builder::new()
        .prefix(".rankfile-")
        .make_in(folder, |path| File::create_new(path))?;
    draft.as_file_mut().write_all(heading.as_bytes())?;
    draft.as_file().sync_all()?;
    match draft.persist_noclobber(&path) {
        Err(refusal) if refusal.error.kind() != io::ErrorKind::AlreadyExists => Err(refusal.error),
        _ => {
            // This makes the name last too, on the systems that can sync a folder.
            let _ = File::open(folder).and_then(|folder| folder.sync_all());
            Ok(())
        }
    }
}

fn lock(file: &File) -> Result<()> {
    match file.try_lock() {
        Ok(()) => Ok(()),
        Err(TryLockError::WouldBlock) => Err(Error::new(
            ErrorKind::Io(io::ErrorKind::WouldBlock),
            "another count is writing to this checkpoint: wait for it, or give each a file of its own",
        )),
        // Some cluster file systems have no locks. The checksums still keep a total from being wrong.
        Err(TryLockError::Error(error)) if error.kind() == io::ErrorKind::Unsupported => Ok(()),
        Err(TryLockError::Error(error)) => Err(failed("lock")(error)),
    }
}

fn failed(verb: &str) -> impl Fn(io::Error) -> Error {
    move |error| {
        Error::new(ErrorKind::Io(error.kind()), format!("cannot {verb} the checkpoint: {error}"))
    }
}

fn unwritten(error: io::Error) -> Error {
    let message = format!(
        "cannot write the checkpoint: {error}; the units in it stand, so make room and run the same command again"
    );
    Error::new(ErrorKind::Io(error.kind()), message)
}
