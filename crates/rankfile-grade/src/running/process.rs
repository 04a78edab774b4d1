//! One process and all that it starts, within limits.

use crate::grade::Mark;
use crate::grade::Outcome::{Crashed, TimedOut};
use crate::shown;
use process_wrap::std::{ChildWrapper, CommandWrap};
use rankfile::Budget;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// The bytes of standard output and standard error together.
pub(crate) const MAX_OUTPUT: u64 = 16 << 20;
/// The time between two looks at the output's length and the budget.
const TICK: Duration = Duration::from_millis(20);

#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub(crate) time: Duration,
    /// Bytes, for each process.
    pub(crate) memory: u64,
}

impl Limits {
    /// The value of `{heap}`: half of the memory, in megabytes.
    pub(super) fn heap(self) -> OsString {
        (self.memory >> 21).to_string().into()
    }
}

/// A process that has ended, and what it printed.
pub(crate) struct Ran {
    end: End,
    limits: Limits,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

enum End {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

/// A process that starts while another thread is writing a program holds that file open for a
/// moment, and Linux will not run a file that is open for writing. So the two take turns.
pub(super) fn take_turn() -> MutexGuard<'static, ()> {
    static TURN: Mutex<()> = Mutex::new(());
    TURN.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn check_budget(budget: &Budget) -> io::Result<()> {
    budget
        .check()
        .map_err(|_| io::Error::new(io::ErrorKind::Interrupted, "the work was interrupted"))
}

/// Output goes to files and not to pipes, which a child that is left behind would hold open.
pub(super) fn run(
    mut command: Command,
    folder: &Path,
    input: &str,
    limits: Limits,
    budget: &Budget,
) -> io::Result<Ran> {
    let (stdout, stderr) = (tempfile::tempfile()?, tempfile::tempfile()?);
    let (stdin, mut feed) = io::pipe()?;
    feed.write_all(input.as_bytes())?;
    drop(feed);
    command
        .current_dir(folder)
        .stdin(stdin)
        .stdout(stdout.try_clone()?)
        .stderr(stderr.try_clone()?);
    let mut group = Group(start(command, limits)?);
    let deadline = Instant::now() + limits.time;
    let end = loop {
        check_budget(budget)?;
        let exited = group.0.try_wait()?;
        let left = deadline.saturating_duration_since(Instant::now());
        match exited {
            _ if stdout.metadata()?.len() + stderr.metadata()?.len() > MAX_OUTPUT => {
                break End::Flooded;
            }
            Some(status) => break End::Exited(status),
            None if left.is_zero() => break End::TimedOut,
            None => await_exit(group.0.id(), left.min(TICK)),
        }
    };
    drop(group);
    let stderr = shown::without_folder(&text(&stderr)?, folder);
    Ok(Ran { end, limits, stdout: text(&stdout)?, stderr })
}

fn text(mut file: &File) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(MAX_OUTPUT).read_to_end(&mut bytes)?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

/// A process group, which ends when this is dropped, however its leader fared.
struct Group(Box<dyn ChildWrapper>);

impl Drop for Group {
    fn drop(&mut self) {
        let _ = self.0.start_kill();
        let _ = self.0.wait();
    }
}

#[cfg(unix)]
#[allow(unsafe_code)]
fn start(mut command: Command, limits: Limits) -> io::Result<Box<dyn ChildWrapper>> {
    use rustix::process::{Resource, Rlimit, setrlimit};
    use std::os::unix::process::CommandExt;
    // The limit is on data and not on addresses, of which Java and Node reserve gigabytes.
    let caps =
        [(Resource::Data, limits.memory), (Resource::Fsize, 4 * MAX_OUTPUT), (Resource::Core, 0)];
    let confine = move || {
        for (resource, most) in caps {
            // This fails where the limit is lower already, or the system has none of the kind.
            let _ = setrlimit(resource, Rlimit { current: Some(most), maximum: Some(most) });
        }
        #[cfg(target_os = "linux")]
        rustix::process::set_parent_process_death_signal(Some(rustix::process::Signal::KILL))?;
        Ok(())
    };
    // SAFETY: between fork and exec it makes system calls only, and neither allocates nor locks.
    unsafe { command.pre_exec(confine) };
    let _turn = take_turn();
    CommandWrap::from(command).wrap(process_wrap::std::ProcessSession).spawn()
}

#[cfg(windows)]
fn start(command: Command, _: Limits) -> io::Result<Box<dyn ChildWrapper>> {
    CommandWrap::from(command).wrap(process_wrap::std::JobObject).spawn()
}

/// Waits for up to `most`. Linux can end the wait as the process ends, and elsewhere it is short.
#[cfg_attr(not(target_os = "linux"), allow(unused_variables))]
fn await_exit(id: u32, most: Duration) {
    #[cfg(target_os = "linux")]
    {
        use rustix::event::{PollFd, PollFlags, poll};
        use rustix::process::{Pid, PidfdFlags, pidfd_open};
        if let (Some(pid), Ok(most)) = (Pid::from_raw(id as i32), most.try_into())
            && let Ok(process) = pidfd_open(pid, PidfdFlags::empty())
            && poll(&mut [PollFd::new(&process, PollFlags::IN)], Some(&most)).is_ok()
        {
            return;
        }
    }
    std::thread::sleep(most.min(Duration::from_millis(1)));
}

impl Ran {
    /// What went wrong, unless it ended normally.
    pub(crate) fn failure(&self) -> Option<Mark> {
        let (seconds, megabytes) = (self.limits.time.as_secs_f64(), self.limits.memory >> 20);
        let status = match self.end {
            End::Exited(status) if status.success() => return None,
            End::Exited(status) => status,
            End::TimedOut => {
                return Some(TimedOut.saying(format!("It was still running after {seconds} s.")));
            }
            End::Flooded => {
                let most = MAX_OUTPUT >> 20;
                let mark = Crashed.saying(format!("It was stopped after printing {most} MB."));
                return Some(mark.with(&shown::head(&self.stdout)));
            }
        };
        let mut mark = Crashed.saying(match status.code() {
            Some(code) => format!("It ended with status {code}."),
            None => format!("It was ended by {}.", status.to_string().replace(':', "")),
        });
        let errors = self.stderr.to_lowercase();
        if errors.contains("memory") || errors.contains("bad_alloc") {
            mark.remark(&format!("It may have {megabytes} MB of memory."));
        }
        Some(mark.with(&shown::tail(&self.stderr)))
    }
}
