//! Pipes, terminals and devices, whose other end may never come.
//!
//! A wait in `open` or `read` sees neither the clock nor the cancel flag, so all waiting is done
//! here, a moment at a time.

use crate::search::Instant;
use crate::{Budget, Error, Limit};
use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;
use std::time::Duration;

/// The time between two looks at the budget.
const MOMENT: Duration = Duration::from_millis(20);
/// However short the timeout, a program at the other end gets this long to start.
const LEAST_PATIENCE: Duration = Duration::from_millis(500);

/// An open stream. The budget's cancel flag ends any wait for it. The timeout ends a wait for a
/// named pipe only: the shell gave a descriptor its peer, which may be a slow program or a person.
pub(crate) struct Pipe {
    file: File,
    budget: Budget,
    is_timed: bool,
    /// Until a writer has come, a named pipe reads as empty.
    has_writer: bool,
}

impl Pipe {
    /// A stream that is open already.
    pub fn of(file: File, budget: &Budget) -> Self {
        Self { file, budget: budget.clone(), is_timed: false, has_writer: true }
    }

    /// Standard input. On Windows only the standard library knows how to read a console.
    pub fn stdin(budget: &Budget) -> io::Result<Box<dyn Read>> {
        #[cfg(unix)]
        let stdin =
            Self::of(std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned()?.into(), budget);
        #[cfg(not(unix))]
        let (stdin, _) = (io::stdin(), budget);
        Ok(Box::new(stdin))
    }

    /// Opens a path to read or to append. To append to a named pipe, it waits for a reader.
    pub fn open(path: &Path, appends: bool, budget: &Budget) -> io::Result<Self> {
        let (mut options, is_fifo) = (File::options(), system::is_fifo(path));
        options.read(!appends).append(appends);
        let is_timed = is_fifo && !super::is_descriptor(path);
        if !is_timed {
            return Ok(Self::of(options.open(path)?, budget));
        }
        let wait = Wait::begin(budget, is_timed);
        loop {
            if let Some(file) = system::open_at_once(path, &mut options)? {
                return Ok(Self { is_timed, has_writer: false, ..Self::of(file, budget) });
            }
            wait.go_on("a reader")?;
            std::thread::sleep(MOMENT);
        }
    }
}

impl Read for Pipe {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let wait = Wait::begin(&self.budget, self.is_timed);
        loop {
            wait.go_on(if self.has_writer { "more text" } else { "a writer" })?;
            let is_ready = system::is_ready(&self.file, false);
            // A read of a named pipe never blocks, and not every system's `poll` tells of its end.
            if is_ready || self.is_timed {
                match self.file.read(bytes) {
                    Ok(0) if !is_ready && !self.has_writer => {}
                    Err(error) if error.kind() == ErrorKind::WouldBlock => self.has_writer = true,
                    read => return read.inspect(|_| self.has_writer = true),
                }
            }
        }
    }
}

impl Write for Pipe {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let wait = Wait::begin(&self.budget, self.is_timed);
        loop {
            match self.file.write(bytes) {
                Err(error) if error.kind() == ErrorKind::WouldBlock => {
                    if !system::is_ready(&self.file, true) {
                        wait.go_on("its reader")?;
                    }
                }
                written => return written,
            }
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

struct Wait {
    budget: Budget,
    began: Instant,
    is_timed: bool,
}

impl Wait {
    fn begin(budget: &Budget, is_timed: bool) -> Self {
        Self { budget: budget.started(), began: Instant::now(), is_timed }
    }

    fn go_on(&self, awaited: &str) -> io::Result<()> {
        match self.budget.check() {
            Err(Limit::Time) if !self.is_timed || self.began.elapsed() < LEAST_PATIENCE => Ok(()),
            Err(limit) => {
                Err(io::Error::other(Error::gave_up(&format!("waiting for {awaited}"), limit)))
            }
            Ok(()) => Ok(()),
        }
    }
}

#[cfg(unix)]
mod system {
    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    use rustix::fs::OFlags;
    use rustix::io::Errno;
    use std::fs::{File, OpenOptions};
    use std::os::unix::fs::{FileTypeExt, OpenOptionsExt};
    use std::{io, path::Path};

    pub fn is_fifo(path: &Path) -> bool {
        path.metadata().is_ok_and(|file| file.file_type().is_fifo())
    }

    /// `None` while a named pipe has no reader.
    pub fn open_at_once(path: &Path, options: &mut OpenOptions) -> io::Result<Option<File>> {
        match options.custom_flags(OFlags::NONBLOCK.bits() as i32).open(path) {
            Err(error) if Errno::from_io_error(&error) == Some(Errno::NXIO) => Ok(None),
            opened => opened.map(Some),
        }
    }

    /// Waits a moment. A failure counts as ready, so that the read or the write can tell of it.
    pub fn is_ready(file: &File, writes: bool) -> bool {
        let event = if writes { PollFlags::OUT } else { PollFlags::IN };
        let moment = Timespec::try_from(super::MOMENT).ok();
        !matches!(poll(&mut [PollFd::new(file, event)], moment.as_ref()), Ok(0) | Err(Errno::INTR))
    }
}

/// Elsewhere there are no such pipes to open, and a read waits for as long as it takes.
#[cfg(not(unix))]
mod system {
    use std::fs::{File, OpenOptions};
    use std::{io, path::Path};

    pub fn is_fifo(_: &Path) -> bool {
        false
    }

    pub fn open_at_once(path: &Path, options: &mut OpenOptions) -> io::Result<Option<File>> {
        options.open(path).map(Some)
    }

    pub fn is_ready(_: &File, _: bool) -> bool {
        true
    }
}
