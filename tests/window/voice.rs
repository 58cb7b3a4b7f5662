//! Reading aloud, with eSpeak NG for the system's voice.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use crate::desk::{Desk, start_sound_server, wait_until};
use crate::sound::Ears;
use crate::speech::{Reader, names};

/// The first lesson, where the only voice is the real eSpeak behind a script that notes its words.
fn first_lesson(desk: &Desk) -> Command {
    let script = format!(
        "#!/bin/sh\nfor words; do :; done\necho \"$words\" >>'{}'\nexec /usr/bin/espeak-ng \"$@\"\n",
        desk.path("said").display()
    );
    fs::write(desk.path("espeak-ng"), script).unwrap();
    fs::set_permissions(desk.path("espeak-ng"), fs::Permissions::from_mode(0o755)).unwrap();
    let mut game = desk.game(&["--mode", "journey", "--seed", "1"]);
    game.env("PATH", desk.home.path());
    game.env("PULSE_SERVER", format!("unix:{}", desk.path("pulse-socket").display()));
    game
}

#[test]
fn what_is_heard_is_what_is_shown() {
    let desk = Desk::new();
    let _server = start_sound_server(&desk);
    // The game itself has no device, so whatever is heard is the voice.
    fs::write(desk.path(".asoundrc"), "pcm.!default { type hw card 99 }").unwrap();
    let ears = Ears::new(&desk);
    ears.hear_silence();
    let reader = Reader::new(&desk);
    let game = reader.open(&desk, first_lesson(&desk));
    ears.hear_above(0.05, "the voice");

    reader.switch_on();
    let nodes = reader.hears("Card 1");
    let shown = names(&nodes, "label").join(" ").replace('+', "plus");
    let said = fs::read_to_string(desk.path("said")).unwrap();
    let sentences: Vec<_> = said.lines().last().unwrap().split_terminator('.').collect();
    assert!(sentences.len() >= 4 && sentences[0].starts_with("Make "), "{said}");
    for sentence in sentences {
        assert!(shown.contains(sentence.trim()), "“{sentence}” is not in: {shown}");
    }
    game.types("m");
    ears.hear_silence();
}

#[test]
fn with_no_voice_the_game_says_so_once_and_plays_on() {
    let desk = Desk::new();
    let open = || {
        let mut game = desk.game(&["--mode", "journey"]);
        game.env("PATH", desk.home.path());
        desk.open(game)
    };
    let game = open();
    wait_until(|| game.log(), || game.log().contains("no English voice"));
    game.types("n").logs("deal", 2);
    drop(game);
    let game = open();
    game.logs("speak", 1).xdotool("sleep 1").types("n").logs("deal", 2);
    assert!(!game.log().contains("no English voice"), "{}", game.log());
}
