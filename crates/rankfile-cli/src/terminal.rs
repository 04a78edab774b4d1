//! Notes and errors, on standard error.

use anstyle::AnsiColor;
use std::io::Write;

/// A note for the user. If standard error is closed there is nobody to tell.
pub(crate) fn note(text: &str) {
    let _ = writeln!(std::io::stderr(), "{text}");
}

pub(crate) fn error(text: &str) {
    let red = AnsiColor::Red.on_default().bold();
    let _ =
        writeln!(anstream::stderr(), "{red}error:{red:#} {}", text.replace(char::is_control, " "));
}
