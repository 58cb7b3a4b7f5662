//! Flags in any order, help, and the game's flags.

use crate::program::run;
#[cfg(target_os = "linux")]
use crate::program::{Sandbox, finish};

const SUBCOMMANDS: [&str; 6] = ["solve", "check", "rate", "deal", "worksheet", "completions"];

#[test]
fn flags_mean_the_same_before_and_after_the_subcommand() {
    let after = run(&["solve", "1", "3", "--target", "-2", "--ops", "-+", "--format", "json"]);
    assert_eq!(after.field("solutions")[0][0], "1-3");
    assert_eq!(
        run(&["--target", "-2", "--ops=-+", "--format", "json", "solve", "1", "3"]).out,
        after.out
    );
    assert_eq!(run(&["solve", "1", "--target=-2", "3", "--format=json"]).out, after.out);
    assert_eq!(
        run(&["--seed", "3", "-n", "4", "deal"]).out,
        run(&["deal", "-n4", "--seed", "3"]).out
    );
    assert_eq!(run(&["--profile", "deal", "solve", "4", "6"]).code, 0);
}

#[test]
fn a_formula_may_begin_with_a_minus_between_loose_cards_and_more_flags() {
    let words = "check --hand 4 8 7 8 -4*8 + 7*8 --format json";
    let ran = run(&Vec::from_iter(words.split(' ')));
    assert_eq!((ran.code, &ran.field("formula")[0]), (0, &"-4*8 + 7*8".into()));
    run(&["solve", "4", "6", "--output", "--first"]).assert_refused("--output");
}

#[test]
fn a_flag_that_is_unknown_or_out_of_place_is_named() {
    run(&["check", "--hand", "4 6", "--fromat", "4*6"]).assert_refused("--fromat");
    run(&["--mute", "solve", "4", "6"]).assert_refused("--mute");
    run(&["solve", "4", "6", "--target"]).assert_refused("--target");
    run(&["slove", "4", "6"]).assert_refused("solve");
}

#[test]
fn rules_past_their_limits_are_refused_by_name() {
    for target in ["1000000001", "-1000000001", "99999999999999999999999", "2.5", ""] {
        run(&["solve", "4", "6", "--target", target]).assert_refused("1,000,000,000");
    }
    run(&["solve", "4", "6", "--ops", "+^"]).assert_refused("^");
    for range in ["10-1", "1-1000001", "ten", "-3-5"] {
        run(&["deal", "--range", range]).assert_refused("1-10");
    }
    run(&["deal", "--cards", "7"]).assert_refused("2 to 6");
    run(&["deal", "--level", "6"]).assert_refused("1..=5");
}

#[test]
fn the_game_refuses_what_it_cannot_deal_before_it_opens() {
    run(&["--hand", "1 1 4 2"]).assert_refused("no solution");
    run(&["--hand", "1", "1", "4", "2"]).assert_refused("1 1 4 2 has no solution");
    run(&["--hand", "3 3 8 8", "--no-fractions"]).assert_refused("fraction");
    run(&["--hand", "3 3 8 z"]).assert_refused("z");
    run(&["--hand", "4 6"]).assert_refused("3 to 5");
    run(&["--cards", "6"]).assert_refused("3 to 5");
    run(&["--range", "1-1"]).assert_refused(run(&["deal", "--range", "1-1"]).err.trim());
    run(&["--mode", "chess"]).assert_refused("projector");
}

#[test]
fn help_completions_and_the_manual_cover_every_subcommand() {
    let manual = run(&["manual"]).out;
    for subcommand in SUBCOMMANDS {
        assert!(run(&[subcommand, "--help"]).out.contains("Examples:"), "{subcommand}");
        assert!(manual.contains(&format!(".SH TWENTYFOUR {}", subcommand.to_uppercase())));
    }
    assert!(run(&["--help"]).out.contains("twentyfour solve 5 5 5 1"));
    assert!(run(&["help", "class", "mark", "--lang", "en"]).out.contains("--set"));
    run(&["class"]).assert_refused("subcommand");
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = run(&["completions", shell]).out;
        assert!(
            SUBCOMMANDS.iter().chain(&["no-fractions"]).all(|word| script.contains(word)),
            "{shell}"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn messages_follow_the_locale_unless_a_language_is_named() {
    let in_taiwan = |arguments: &[&str]| {
        let sandbox = Sandbox::new();
        let mut command = sandbox.command(arguments);
        command.env("LC_ALL", "zh_TW.UTF-8");
        finish(command, b"")
    };
    in_taiwan(&["--hand", "1 1 4 2"]).assert_refused("無解");
    in_taiwan(&["--hand", "1 1 4 2", "--lang", "zh-cn"]).assert_refused("无解");
    assert_eq!(in_taiwan(&["solve", "1", "1", "4", "2"]).out, "NO\n");
}

#[test]
#[cfg(target_os = "linux")]
fn arguments_need_not_be_utf8() {
    use std::{ffi::OsStr, os::unix::ffi::OsStrExt};
    let sandbox = Sandbox::new();
    let run = |words: &[&[u8]]| {
        finish(
            sandbox.command(&words.iter().map(|word| OsStr::from_bytes(word)).collect::<Vec<_>>()),
            b"",
        )
    };
    std::fs::write(sandbox.path("").join(OsStr::from_bytes(b"\xFF.txt")), "4 6").unwrap();
    assert_eq!(run(&[b"solve", b"--file", b"\xFF.txt"]).code, 0);
    run(&[b"solve", b"3", b"\xFF"]).assert_refused("not a card");
    assert_eq!(run(&[b"check", b"--hand", b"4 6", b"4\xD76"]).code, 1);
}
