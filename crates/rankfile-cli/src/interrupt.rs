//! Ctrl-C, and a request to terminate: the first stops the work cleanly, the second at once.

use rankfile::Cancel;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

static DRAFTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// Gives the flag that a signal raises. A read of standard input never sees the flag, so if the
/// work `may_block` on one it gets a moment to end by itself.
pub(crate) fn watch(may_block: bool) -> Cancel {
    // With this signal blocked, a write past a file-size limit is an error that can be told.
    #[cfg(unix)]
    let _ = nix::sys::signal::SigSet::from(nix::sys::signal::SIGXFSZ).thread_block();
    let cancel = Cancel::new();
    let flag = cancel.clone();
    // Without a handler a signal still ends the program, only less tidily.
    let _ = ctrlc::set_handler(move || {
        if !flag.is_cancelled() {
            flag.cancel();
            if !may_block {
                return;
            }
            std::thread::sleep(Duration::from_millis(400));
        }
        for draft in DRAFTS.lock().iter().flat_map(|drafts| drafts.iter()) {
            let _ = std::fs::remove_file(draft);
        }
        std::process::exit(rankfile::request::Status::Undecided.code().into());
    });
    cancel
}

/// Names a temporary file that an abrupt exit would leave behind.
pub(crate) fn remove_on_abort(path: &Path) {
    if let Ok(mut drafts) = DRAFTS.lock() {
        drafts.push(path.to_owned());
    }
}
