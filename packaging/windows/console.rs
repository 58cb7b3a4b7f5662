//! `twentyfour.com`. A shell does not wait for a window program such as `twentyfour.exe`, but it
//! finds this console program first, which runs that one and waits.

use std::{env, process};

fn main() {
    let game = env::current_exe().map(|own| own.with_extension("exe"));
    match game.and_then(|game| process::Command::new(game).args(env::args_os().skip(1)).status()) {
        Ok(status) => process::exit(status.code().unwrap_or(2)),
        Err(error) => {
            eprintln!("twentyfour: cannot start twentyfour.exe: {error}");
            process::exit(2)
        }
    }
}
