//! The `twentyfour` program.

fn main() -> std::process::ExitCode {
    twentyfour::run()
}
