//! The arguments that name files or a size, and the flags that say how to read those files.

use super::flags::{Common, Flags, apply_all};
use super::values::{choice, whole};
use crate::job::Job;
use crate::terminal;
use anyhow::{Result, bail, ensure};
use clap::Args;
use rankfile::Position;
use rankfile::notation::Notation;
use rankfile::request::{Action, Input, Size};
use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

/// Adds files as inputs, and for a folder the files under it.
fn add_inputs(paths: &[PathBuf], job: &mut Job) -> Result<()> {
    for path in paths {
        let text = path.to_string_lossy();
        let is_argument =
            text.parse::<Size>().is_ok() || Position::parse(&text, Some(u32::MAX)).is_ok();
        if is_argument && !path.exists() {
            bail!(
                "{text} is not a file: give files or else one size, such as 8 or 5x6, write a square as 2,3, \
                 and put quotes around several, as in --place \"b4 d5\""
            );
        }
        ensure!(
            !text.contains("://") || is_link(path) || path.exists(),
            "{text} is not a file, and nothing is fetched: the only address that is read is puzz.link's for a Star Battle"
        );
        let before = job.files.len();
        let shown = |entry: &DirEntry| {
            entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
        };
        if !path.is_dir() {
            job.files.push(path.clone());
            continue;
        }
        job.folders.push(path.clone());
        for entry in WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(shown) {
            job.files.extend(Some(entry?.into_path()).filter(|path| path.is_file()));
        }
        ensure!(job.files.len() > before, "{text}: there is no file in this folder");
    }
    job.request.inputs = job.files.iter().map(|path| input(path)).collect();
    Ok(())
}

/// A file, or a puzz.link address in the place of one.
pub(super) fn input(path: &Path) -> Input {
    if is_link(path) {
        Input::bytes(path.as_os_str().as_encoded_bytes())
    } else {
        Input::file(path)
    }
}

fn is_link(path: &Path) -> bool {
    path.to_string_lossy().contains("?starbattle/") && !path.exists()
}

#[derive(Args)]
pub(crate) struct Files {
    /// Files, or folders of them; - or nothing for standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
}

impl Flags for Files {
    fn apply(&self, job: &mut Job) -> Result<()> {
        if !self.files.is_empty() {
            return add_inputs(&self.files, job);
        }
        if std::io::stdin().is_terminal() {
            terminal::note("Paste the text, then press Ctrl-D on a new line (Ctrl-Z on Windows).");
        }
        add_inputs(&["-".into()], job)
    }
}

#[derive(Args)]
pub(crate) struct Target {
    /// The size of the board (8 by default; a count takes a range, such as 4..12), or files that hold problems (- for standard input)
    #[arg(value_name = "SIZE | FILE", allow_negative_numbers = true)]
    targets: Vec<PathBuf>,
}

impl Flags for Target {
    fn apply(&self, job: &mut Job) -> Result<()> {
        let [target] = &self.targets[..] else { return add_inputs(&self.targets, job) };
        let text = target.to_string_lossy();
        let is_numeric = text.contains(|c: char| c.is_ascii_digit())
            && text.chars().all(|c| c.is_ascii_digit() || "-+.,=_xX×".contains(c));
        let is_range = is_numeric && (text.contains("..") || text.contains(','));
        match text.parse() {
            Ok(size) => job.request.size = Some(size),
            Err(_) if target.exists() || text == "-" => add_inputs(&self.targets, job)?,
            Err(_) if is_range && job.request.action == Action::Count => {
                job.request.sizes = Some(text.into_owned());
            }
            Err(error) if is_numeric => return Err(error.into()),
            Err(_) if text.contains(['.', '/', '\\']) => add_inputs(&self.targets, job)?,
            Err(_) => bail!(
                "{text:?} is neither a size nor a file: give a number, such as 8, or a file that exists"
            ),
        }
        Ok(())
    }
}

#[derive(Args)]
#[command(next_help_heading = "Reading files")]
pub(crate) struct Reading {
    /// The size of the board, where a file does not show it
    #[arg(long, allow_negative_numbers = true)]
    size: Option<Size>,
    /// Whether the file counts from 0 or from 1
    #[arg(long, value_name = "0|1", value_parser = whole::<u32>)]
    base: Option<u32>,
    /// The file gives the column first, or a row for each column
    #[arg(long)]
    by_column: bool,
    /// Accept this notation only
    #[arg(long, value_parser = choice!(Notation))]
    notation: Option<Notation>,
    /// The mark that stands for a piece in a grid
    #[arg(long, value_name = "MARK", allow_hyphen_values = true)]
    piece_symbol: Option<String>,
    /// The mark that stands for a blocked square or a hole in a grid
    #[arg(long, value_name = "MARK", allow_hyphen_values = true)]
    block_symbol: Option<String>,
}

impl Flags for Reading {
    fn apply(&self, Job { request, .. }: &mut Job) -> Result<()> {
        let is_given = request.size.is_some() || request.sizes.is_some();
        if is_given && self.size.is_some() && request.size != self.size {
            bail!("the size is given twice: leave --size out");
        }
        request.size = request.size.or(self.size);
        (request.base, request.by_column, request.notation) =
            (self.base, self.by_column, self.notation);
        (request.piece_symbol, request.block_symbol) =
            (self.piece_symbol.clone(), self.block_symbol.clone());
        Ok(())
    }
}

#[derive(Args)]
#[group(skip)]
pub(crate) struct Check {
    #[command(flatten)]
    files: Files,
    /// Also check that the boards are every solution for their size
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    common: Common,
}

impl Flags for Check {
    fn apply(&self, job: &mut Job) -> Result<()> {
        job.request.all = self.all;
        apply_all(&[&self.files, &self.reading, &self.common], job)
    }
}
