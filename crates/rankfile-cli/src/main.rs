//! The `rankfile` command.

fn main() -> std::process::ExitCode {
    rankfile_cli::run(std::env::args_os()).into()
}
