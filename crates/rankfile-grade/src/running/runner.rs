//! What all the runs of a class share: the environment, the sandbox, and which tools work.

use super::files::{File, Files};
use super::language::{self, CommandLine, Commands, Language};
use super::process::{self, Limits, Ran};
use rankfile::Budget;
use std::collections::{BTreeMap, BTreeSet};
use std::env;
use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::Command;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

/// For a compiler, and for a tool's first start.
pub(super) const BUILD: Limits = Limits { time: Duration::from_secs(120), memory: 4 << 30 };
/// Tools find their own files by these. No other variable of the teacher's reaches a program.
const PASSED_ON: [&str; 6] =
    ["JAVA_HOME", "PYENV_ROOT", "PYENV_VERSION", "RUSTUP_TOOLCHAIN", "SYSTEMROOT", "PATHEXT"];
/// Tools would look for these under the home folder, which is the run's own.
const UNDER_HOME: [(&str, &str); 2] = [("RUSTUP_HOME", ".rustup"), ("PYTHONUSERBASE", ".local")];
const FIXED: [(&str, &str); 5] = [
    ("LANG", "C.UTF-8"),
    ("PYTHONUTF8", "1"),
    ("PYTHONHASHSEED", "0"),
    ("PYTHONDONTWRITEBYTECODE", "1"),
    ("OMP_NUM_THREADS", "1"),
];

pub(crate) struct Runner<'a> {
    wrap: Option<&'a CommandLine>,
    languages: BTreeMap<String, Language>,
    environment: Vec<(&'static str, OsString)>,
    /// The extensions whose tools have been seen to work.
    working: Mutex<BTreeSet<String>>,
    budget: &'a Budget,
}

impl<'a> Runner<'a> {
    pub(crate) fn new(
        wrap: Option<&'a CommandLine>,
        commands: &BTreeMap<String, Commands>,
        budget: &'a Budget,
    ) -> io::Result<Self> {
        let (languages, working) = (language::languages(commands), Mutex::default());
        let runner = Self { wrap, languages, environment: environment(), working, budget };
        // A sandbox that fails would pass for a crash of every student's program.
        if let Some(wrap) = wrap.filter(|_| cfg!(unix)) {
            runner.probe(&CommandLine::of("true"), wrap.tool(), BUILD)?;
        }
        Ok(runner)
    }

    pub(crate) fn language(&self, file: &File) -> Option<&Language> {
        self.languages.get(&file.extension())
    }

    pub(crate) fn check_budget(&self) -> io::Result<()> {
        process::check_budget(self.budget)
    }

    /// Fails unless the tools for a file start within the memory limit, and in the sandbox.
    pub(super) fn check_tools(
        &self,
        language: &Language,
        file: &File,
        memory: u64,
    ) -> io::Result<()> {
        let mut working = self.working.lock().unwrap_or_else(PoisonError::into_inner);
        if working.contains(&file.extension()) {
            return Ok(());
        }
        let tools = language.build.iter().chain([&language.run]).map(CommandLine::tool);
        for tool in tools.filter(|tool| !tool.starts_with(['.', '{'])) {
            let folders =
                env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect::<Vec<_>>();
            let name = format!("{tool}{}", env::consts::EXE_SUFFIX);
            if !folders.iter().any(|folder| folder.join(&name).is_file()) && self.wrap.is_none() {
                let cause =
                    format!("{tool} is not on the path: install it to grade {}", language.name);
                return Err(io::Error::new(io::ErrorKind::NotFound, cause));
            }
        }
        for probe in &language.probes {
            self.probe(probe, probe.tool(), Limits { memory, ..BUILD })?;
        }
        working.insert(file.extension());
        Ok(())
    }

    fn probe(&self, command: &CommandLine, tool: &str, limits: Limits) -> io::Result<()> {
        let words = command.words(&[("{heap}", vec![limits.heap()])]);
        let ran = self.run(Files::default().unpack()?.path(), words, "", limits)?;
        let Some(failure) = ran.failure() else { return Ok(()) };
        let said = failure.message.split_whitespace().collect::<Vec<_>>().join(" ");
        let megabytes = limits.memory >> 20;
        Err(io::Error::other(format!("{tool} does not start, given {megabytes} MB. {said}")))
    }

    pub(super) fn run(
        &self,
        folder: &Path,
        words: Vec<OsString>,
        input: &str,
        limits: Limits,
    ) -> io::Result<Ran> {
        let wrap = self.wrap.iter().flat_map(|wrap| wrap.words(&[("{dir}", vec![folder.into()])]));
        let mut words = wrap.chain(words);
        let tool = words.next().unwrap_or_default();
        let is_built = Path::new(&tool).starts_with(".");
        let mut command =
            Command::new(if is_built { folder.join(&tool) } else { tool.clone().into() });
        command.args(words).env_clear().envs(self.environment.iter().cloned());
        command.envs(["HOME", "TMPDIR", "TEMP", "TMP"].map(|name| (name, folder)));
        process::run(command, folder, input, limits, self.budget).map_err(|error| {
            match error.kind() {
                io::ErrorKind::Interrupted => error,
                kind => io::Error::new(kind, format!("cannot run {}: {error}", tool.display())),
            }
        })
    }
}

fn environment() -> Vec<(&'static str, OsString)> {
    let path = env::var_os("PATH").unwrap_or_default();
    let folders = env::split_paths(&path).filter_map(|folder| std::path::absolute(folder).ok());
    let mut all = vec![("PATH", env::join_paths(folders).unwrap_or_default())];
    all.extend(FIXED.map(|(name, value)| (name, value.into())));
    all.extend(PASSED_ON.into_iter().filter_map(|name| Some((name, env::var_os(name)?))));
    for (name, folder) in UNDER_HOME {
        let usual = || Some(env::home_dir()?.join(folder).into());
        all.extend(env::var_os(name).or_else(usual).map(|value| (name, value)));
    }
    all
}
