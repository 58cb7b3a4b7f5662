//! The `twentyfour` program.

#![cfg_attr(feature = "windowed", windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    #[cfg(all(windows, feature = "windowed"))]
    borrow_console();
    twentyfour::run()
}

/// A window program has no console, but may write to that of the shell that started it.
#[cfg(all(windows, feature = "windowed"))]
fn borrow_console() {
    const PARENT_PROCESS: u32 = u32::MAX;
    #[link(name = "kernel32")]
    unsafe extern "system" {
        safe fn AttachConsole(process: u32) -> i32;
    }
    AttachConsole(PARENT_PROCESS);
}
