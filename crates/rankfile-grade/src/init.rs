//! A new assignment, with starter files and an autograder for Gradescope.

use crate::error::about;
use rankfile::internal::Draft;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

macro_rules! templates {
    ($($name:literal),+) => { [$(($name, include_str!(concat!("../template/", $name)))),+] };
}

const TEMPLATES: [(&str, &str); 9] = templates![
    "assignment.toml",
    "setup.sh",
    "run_autograder",
    "starter/python/classics.py",
    "starter/python/queens.py",
    "starter/python/knight_tour.py",
    "starter/javascript/classics.mjs",
    "starter/javascript/queens.mjs",
    "starter/javascript/knight_tour.mjs"
];

/// Writes an assignment into a folder, and gives its files. If one is there already, it writes none.
pub fn init(folder: impl AsRef<Path>) -> io::Result<Vec<PathBuf>> {
    let paths = Vec::from_iter(TEMPLATES.iter().map(|(name, _)| folder.as_ref().join(name)));
    if let Some(path) = paths.iter().find(|path| path.symlink_metadata().is_ok()) {
        let cause = "it is there already: name another folder";
        return Err(about(path, io::Error::new(io::ErrorKind::AlreadyExists, cause)));
    }
    let draft =
        |(path, (_, text)): (&PathBuf, (_, &str))| draft(path, text).map_err(|it| about(path, it));
    let drafts = paths.iter().zip(TEMPLATES).map(draft).collect::<io::Result<Vec<_>>>()?;
    drafts.into_iter().try_for_each(Draft::create)?;
    Ok(paths)
}

fn draft(path: &Path, text: &str) -> io::Result<Draft> {
    std::fs::create_dir_all(path.with_file_name(""))?;
    let draft = Draft::new(path)?;
    draft.file().write_all(text.as_bytes())?;
    #[cfg(unix)]
    if text.starts_with("#!") {
        draft.file().set_permissions(std::os::unix::fs::PermissionsExt::from_mode(0o755))?;
    }
    Ok(draft)
}
