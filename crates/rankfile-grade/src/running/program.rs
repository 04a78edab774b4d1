//! A student's program, built and ready to run.

use super::files::{File, Files, words};
use super::language::{Language, Placeholder};
use super::process::{Limits, Ran};
use super::runner::{BUILD, Runner};
use crate::error::invalid;
use crate::grade::Mark;
use crate::grade::Outcome::Crashed;
use crate::shown;
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

pub(crate) struct Program<'a> {
    runner: &'a Runner<'a>,
    pub(crate) language: &'a Language,
    files: Files,
    pub(crate) entry: PathBuf,
    sources: Vec<OsString>,
    limits: Limits,
}

impl<'a> Program<'a> {
    /// An error is the teacher's to mend, and a mark is the student's.
    pub(crate) fn build(
        files: &Files,
        entry: &File,
        limits: Limits,
        runner: &'a Runner,
    ) -> io::Result<Result<Self, Mark>> {
        let language = runner.language(entry).ok_or_else(|| invalid("it has no command"))?;
        runner.check_tools(language, entry, limits.memory)?;
        let is_part = |file: &&File| {
            runner.language(file).is_some_and(|it| it.name == language.name)
                && file.path != entry.path
                && !file.is_a_test()
                && !entry.text().contains(&format!("{}\"", file.name()))
                && (!file.has_main()
                    || entry.extension() == "java" && entry.has_words(&[&file.stem()]))
        };
        let parts = files.iter().filter(|_| language.build.is_some()).filter(is_part);
        let mut sources: Vec<_> = parts.map(|file| argument(&file.path)).collect();
        let (mut files, path) = (files.clone(), java_path(entry).unwrap_or(entry.path.clone()));
        files
            .all
            .iter_mut()
            .filter(|it| it.path == entry.path)
            .for_each(|it| it.path = path.clone());
        // javac takes neither a byte order mark nor a stray byte in a comment.
        for file in files.all.iter_mut().filter(|it| it.extension() == "java") {
            file.bytes = file.text().as_bytes().into();
        }
        sources.insert(0, argument(&path));
        let mut program = Self { runner, language, files, entry: path, sources, limits };
        let Some(build) = &language.build else { return Ok(Ok(program)) };

        let folder = program.fresh_folder()?;
        let words = build.words(&program.placeholders(&program.entry, folder.path()));
        let ran = runner.run(folder.path(), words, "", BUILD)?;
        if let Some(failure) = ran.failure() {
            let said = ran.stderr + &ran.stdout;
            let said = if said.trim().is_empty() { failure.message } else { said };
            return Ok(Err(Crashed.saying("It does not compile.").with(&shown::head(&said))));
        }
        program.files = Files::read(folder.path())?;
        Ok(Ok(program))
    }

    pub(crate) fn fresh_folder(&self) -> io::Result<TempDir> {
        self.files.unpack()
    }

    /// Runs `file`, which is the entry or a script that calls into it.
    pub(crate) fn run(
        &self,
        folder: &Path,
        file: &Path,
        argument: &str,
        input: &str,
    ) -> io::Result<Ran> {
        let mut words = self.language.run.words(&self.placeholders(file, folder));
        words.push(argument.into());
        self.runner.run(folder, words, input, self.limits)
    }

    fn placeholders(&self, file: &Path, folder: &Path) -> [Placeholder<'_>; 5] {
        [
            ("{file}", vec![argument(file)]),
            ("{sources}", self.sources.clone()),
            ("{dir}", vec![folder.into()]),
            ("{class}", vec![self.main_class().unwrap_or_default().into()]),
            ("{heap}", vec![self.limits.heap()]),
        ]
    }

    /// The compiled Java class that has `main`, with its package.
    fn main_class(&self) -> Option<String> {
        // A class file holds the name of each of its methods after that name's length.
        let has_main = |file: &&File| {
            file.extension() == "class" && file.bytes.windows(6).any(|it| it == b"\0\x04main")
        };
        let is_another = |file: &&File| file.path.file_stem() != self.entry.file_stem();
        let class = self.files.iter().filter(has_main).min_by_key(is_another);
        let path = class.map_or(&self.entry, |class| &class.path).with_extension("");
        // A leading dash would make an option of it, and no class has one.
        Some(path.to_str()?.replace(std::path::is_separator, ".").replace(['-', '@'], "_"))
    }
}

/// A file as a command's argument. A name that starts with a dash must not pass for an option.
fn argument(path: &Path) -> OsString {
    Path::new(".").join(path).into()
}

/// Java wants a file to be named for its public class, and course sites rename what is handed in.
fn java_path(file: &File) -> Option<PathBuf> {
    let text = Some(file).filter(|file| file.extension() == "java")?.text();
    let class = text.lines().map(words).find_map(|line| match line[..] {
        ["public", "class", name, ..] | ["public", "final", "class", name, ..] => Some(name),
        _ => None,
    })?;
    let is_named = file.has_words(&["class", &file.stem()]);
    (!is_named).then(|| file.path.with_file_name(format!("{class}.java")))
}
