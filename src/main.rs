//! The `fourfall` command.

fn main() -> std::process::ExitCode {
    fourfall::cli::run()
}
