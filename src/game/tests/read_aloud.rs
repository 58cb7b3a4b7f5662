//! What is read aloud, and when. `tests/window/voice.rs` records a real voice.

use bevy::prelude::*;

use super::harness::Game;
use crate::game::platform::voice::{NoVoice, Speak};
use crate::game::ui::Notices;
use crate::play::{Command, ReadAloud, Start, StopId};
use crate::text::English;

#[derive(Resource, Default)]
struct Heard(Vec<String>);

impl Game {
    fn listening(mut self) -> Self {
        self.app.init_resource::<Heard>();
        self.app.add_observer(|speak: On<Speak>, mut heard: ResMut<Heard>| {
            heard.0.push(speak.words.clone())
        });
        self
    }

    /// The last words spoken since this was last asked. Each of their sentences must be on show.
    #[track_caller]
    fn spoke(&mut self) -> Option<String> {
        let words = self.app.world_mut().resource_mut::<Heard>().0.drain(..).next_back()?;
        let signs =
            [("+", "plus"), ("−", "minus"), ("×", "times"), ("÷", "divided by"), ("=", "equals")];
        let shown = signs.iter().fold(self.text(), |text, (sign, word)| text.replace(sign, word));
        for sentence in words.split(['.', '!', '?']) {
            assert!(shown.contains(sentence.trim()), "“{sentence}” is not in: {shown}");
        }
        Some(words)
    }
}

#[test]
fn each_new_line_of_a_first_lesson_is_read_and_the_button_reads_them_all() {
    let mut game = Game::at_stop("times").listening();
    let all = game.press("Read it to me").spoke().unwrap();
    assert!(
        all.starts_with("Make ") && all.contains(" rows, with ") && all.contains(" times "),
        "{all}"
    );
    assert_eq!(game.wait(9.0).spoke(), None);
    assert!(!game.pick(0).spoke().unwrap().contains("rows"));
    assert!(game.sign('*').pick(1).spoke().unwrap().starts_with("What is "));
    assert!(game.keys("1\n").spoke().unwrap().starts_with("1 is not right."));
    assert!(game.keys("⎋").solve(0).spoke().unwrap().contains(" equals "));
    assert_eq!(game.press("Map").spoke().unwrap(), "Rows of apples.", "the sign is shown first");
    assert!(game.wait(4.0).spoke().unwrap().starts_with("3 times 4 equals 12."));
    assert_eq!(game.keys("⎋").spoke().as_deref(), Some(""), "leaving cuts it short");
}

#[test]
fn later_chapters_wait_to_be_asked_and_nothing_is_read_over_silence_or_a_screen_reader() {
    let mut game = Game::at_stop("three-eights").listening();
    assert_eq!(game.pick(0).spoke(), None);
    assert!(game.press("Read it to me").spoke().is_some());
    game.player().change_settings(|settings| settings.read_aloud = ReadAloud::Lessons);
    assert!(game.sign('+').spoke().is_some());
    assert_eq!(game.keys("m").spoke().as_deref(), Some(""));
    assert_eq!(game.pick(1).spoke(), None);
    assert!(game.press("Read it to me").spoke().is_some() && !game.player().is_muted());

    assert_eq!(Game::at_stop("add").with_screen_reader().listening().pick(0).spoke(), None);
}

#[test]
fn a_missing_voice_is_told_of_once_and_then_nothing_is_tried() {
    let mut game = Game::at_stop("add").listening();
    for _ in 0..2 {
        game.app.world_mut().trigger(NoVoice(English));
    }
    let mut notices = game.wait(0.0).app.world_mut().resource_mut::<Notices>();
    assert!(notices.current().unwrap().contains("no English voice"));
    notices.dismiss();
    assert_eq!(notices.current(), None);
    assert!(game.player().settings().knows_of_no_voice);
    game.send(Command::Start(Start::Journey(Some(StopId::FIRST)))).pick(0);
    assert_eq!((game.spoke(), game.button("Read it to me")), (None, None));
}
