//! The files of a submission, held in memory so that no run can change them for the next.

use crate::error::invalid;
use rankfile::internal::printable;
use std::borrow::Cow;
use std::fs::{self, Permissions};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use tempfile::TempDir;
use walkdir::{DirEntry, WalkDir};

const MAX_FILES: usize = 2000;
const MAX_BYTES: u64 = 64 << 20;

#[derive(Clone)]
pub(crate) struct File {
    /// Within the submission.
    pub(crate) path: PathBuf,
    pub(super) bytes: Arc<[u8]>,
    permissions: Permissions,
}

#[derive(Clone, Default)]
pub(crate) struct Files {
    pub(super) all: Vec<File>,
    pub(crate) is_folder: bool,
}

impl Files {
    /// Links inside a folder are left out, since they could lead to the teacher's own files.
    pub(crate) fn read(root: &Path) -> io::Result<Self> {
        let is_folder = root.metadata()?.is_dir();
        if !is_folder && !root.is_file() {
            return Err(invalid("it is neither a file nor a folder"));
        }
        let (mut all, mut room) = (Vec::new(), MAX_BYTES);
        for entry in WalkDir::new(root).sort_by_file_name().into_iter().filter_entry(is_work) {
            let entry = entry?;
            if is_folder && !entry.file_type().is_file() {
                continue;
            }
            let (file, mut bytes) = (fs::File::open(entry.path())?, Vec::new());
            (&file).take(room + 1).read_to_end(&mut bytes)?;
            let left = room.checked_sub(bytes.len() as u64).filter(|_| all.len() < MAX_FILES);
            room = left.ok_or_else(|| {
                invalid(format!("a submission has up to {MAX_FILES} files and 64 MB"))
            })?;
            let within = entry.path().strip_prefix(root).ok().filter(|_| is_folder);
            let path = within.unwrap_or(entry.file_name().as_ref()).to_owned();
            all.push(File {
                path,
                bytes: bytes.into(),
                permissions: file.metadata()?.permissions(),
            });
        }
        Ok(Self { all, is_folder })
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &File> {
        self.all.iter()
    }

    /// A fresh folder with a copy of the files. It is removed when it is dropped.
    pub(super) fn unpack(&self) -> io::Result<TempDir> {
        let folder = tempfile::Builder::new().prefix("rankfile-").tempdir()?;
        let _turn = super::process::take_turn();
        for File { path, bytes, permissions } in &self.all {
            let copy = folder.path().join(path);
            if path.components().count() > 1 {
                fs::create_dir_all(copy.with_file_name(""))?;
            }
            fs::write(&copy, bytes)?;
            fs::set_permissions(&copy, permissions.clone())?;
        }
        Ok(folder)
    }
}

/// What editors, archivers and package tools leave in a folder is not the student's work.
fn is_work(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    let is_litter = name.starts_with('.') || name == "__MACOSX" || name == "__pycache__";
    let is_venv = entry.file_type().is_dir() && entry.path().join("pyvenv.cfg").exists();
    entry.depth() == 0 || !is_litter && !is_venv
}

impl File {
    /// For a message.
    pub(crate) fn name(&self) -> String {
        printable(&self.path.to_string_lossy())
    }

    pub(crate) fn stem(&self) -> Cow<'_, str> {
        self.path.file_stem().unwrap_or_default().to_string_lossy()
    }

    pub(super) fn extension(&self) -> String {
        self.path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
    }

    pub(super) fn text(&self) -> Cow<'_, str> {
        encoding_rs::UTF_8.decode(&self.bytes).0
    }

    pub(crate) fn is_a_dependency(&self) -> bool {
        self.path.iter().any(|part| part == "node_modules")
    }

    pub(crate) fn is_a_test(&self) -> bool {
        let stem = self.stem().to_lowercase();
        stem.starts_with("test") || ["test", "tests", ".spec"].iter().any(|it| stem.ends_with(it))
    }

    /// Whether some line has these words one after another.
    pub(crate) fn has_words(&self, wanted: &[&str]) -> bool {
        self.text().lines().any(|line| words(line).windows(wanted.len()).any(|it| it == wanted))
    }

    pub(crate) fn has_main(&self) -> bool {
        let starts = [["int", "main"], ["void", "main"], ["fn", "main"], ["__name__", "__main__"]];
        starts.iter().any(|words| self.has_words(words))
    }

    pub(crate) fn imports(&self, other: &Self) -> bool {
        let imports = |line: Vec<&str>| {
            line.contains(&&*other.stem())
                && ["import", "require", "include", "mod"].iter().any(|it| line.contains(it))
        };
        // `queens.c` may include its own `queens.h`.
        self.path != other.path && self.text().lines().map(words).any(imports)
    }
}

pub(super) fn words(line: &str) -> Vec<&str> {
    line.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|it| !it.is_empty()).collect()
}
