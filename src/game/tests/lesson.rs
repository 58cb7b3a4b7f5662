//! Lessons, set work and passwords in the window. Pupils play over loopback, as their pages would.

use std::net::TcpStream;

use serde_json::{Value, json};
use tungstenite::{Message, WebSocket, client::IntoClientRequest};

use super::harness::Game;
use crate::game::{frame::Screen, room::Hosting};
use crate::play::{Command, Mode, Showpiece, Start, StopId};
use crate::room::MatchPhase;
use crate::school::preferences::set_pin;
use crate::text::English;

impl Game {
    /// Once the lesson has started, it returns with their first hand dealt.
    pub fn join_the_lesson(&mut self, name: &str) -> WebSocket<TcpStream> {
        let hosting = self.get::<Hosting>();
        let (address, code) = (hosting.addresses()[0].socket, hosting.room().code.clone());
        let mut request = format!("ws://{address}/room/socket").into_client_request().unwrap();
        request.headers_mut().insert("Origin", format!("http://{address}").parse().unwrap());
        let mut socket =
            tungstenite::client(request, TcpStream::connect(address).unwrap()).unwrap().0;
        for request in
            [json!({"type": "hello", "code": code}), json!({"type": "join", "name": name})]
        {
            socket.send(Message::text(request.to_string())).unwrap();
        }
        let screens = (0..20).map(|_| socket.read().unwrap().into_text().unwrap_or_default());
        let mut screens = screens.filter_map(|text| serde_json::from_str::<Value>(&text).ok());
        assert_eq!(screens.find(|screen| screen["heard"] == 2).unwrap()["screen"], "seat");
        self.get::<Hosting>().save_now();
        self.wait(1.0).wait(0.0);
        socket
    }
}

#[test]
fn a_lesson_goes_from_its_plan_to_its_summary_and_what_is_projected_names_nobody() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Game::teaching(folder.path());
    game.press("Lesson").press("Earlier lessons").shows("No lesson has been held yet");
    game.press("Let pupils join").shows("Fit to project").shows("0 of 3 are in");
    set_pin(&mut game.player().store(), Some("1234".into()));
    let _amy = game.press("Start the lesson").join_the_lesson("Amy");
    game.shows("15 minutes left").hides("Amy").keys("⎋").shows("PIN").keys("1234\n").wait(1.0);
    game.shows("Private").shows("Working: 1").shows("Ben | Not in yet");

    game.get::<Hosting>().command(|room| room.pass_time(130.0));
    let hand = game.get::<Hosting>().room().roll(English)[0].hand.unwrap().0;
    game.wait(2.0).shows(&format!("2 min on {hand}")).press("Amy: Stuck");
    game.press("Project this hand, with no name").hides("Amy");
    assert_eq!((game.puzzle().run().mode(), game.attempt().round.hand()), (Mode::Projector, hand));
    game.press("Back").shows("Paused").press("Go on").keys("⎋").shows("PIN").keys("1234\n");

    game.press("Pupils")
        .press("Add pupils")
        .keys("Zed")
        .press("Check the list")
        .press("Add to My class");
    game.open(Screen::Home).shows("A lesson is open").press("Teacher").keys("1234\n");
    game.press("End the lesson")
        .keys("\t\n")
        .shows("What was done")
        .shows("Did not join: 陳冠廷, Ben");
    game.press("Another lesson").shows("Start the lesson");
    assert_eq!(game.get::<Hosting>().room().phase(), MatchPhase::Lobby);
    game.press("Close room").keys("\t\n").shows("Let pupils join");
    game.press("Earlier lessons").shows("My class · Practise").shows("Did not join: 陳冠廷, Ben");
}

#[test]
fn the_projector_teaches_every_idea_of_the_journey_and_records_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Game::teaching(folder.path());
    game.press("Lesson").press("Projector").press("Take away");
    assert_eq!(game.puzzle().run().stop().unwrap().stop.stop().title(English), "Take away");
    for stop in StopId::first_lessons() {
        game.open(Screen::Home).send(Command::Start(Start::Projector(Showpiece::Idea(stop))));
        assert!(game.attempt().lesson_way().is_some(), "{stop:?}");
        assert!(game.attempt().plan().is_some() || game.attempt().hint().is_some(), "{stop:?}");
        game.solve(0);
    }
    let player = game.player();
    assert!(player.store().history(&player.profile).is_empty());
}

#[test]
fn set_work_waits_at_home_behind_the_pupils_password_and_the_grid_shows_it_done() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Game::teaching(folder.path());
    game.press("Lesson").press("Set work").press("New work").press("For: next").shows("Group A");
    game.press("Task: next").press("Hands to solve: previous").press("Set it");
    game.shows("Set “Journey” for one pupil, by 1 Jan.").shows("Amy | 0 / 5 | 陳冠廷 | –");
    game.open(Screen::ClassSetup).press("Print passwords").press("Save").press("Done");
    game.shows("Every pupil has a picture password");

    let amy = game.player().store().holder_of("Amy").unwrap();
    let password = game.player().store().password_of(amy.id).unwrap();
    let mut names = password.pictures().map(|picture| picture.replace("bolt", "lightning"));
    game.open(Screen::Home).open(Screen::Profiles).press("Amy");
    for is_right in [false, true] {
        names.reverse();
        names.iter().for_each(|name| _ = game.wait(1.0).press(name));
        assert_eq!(game.player().profile == amy, is_right);
    }
    game.shows("Journey: 0 of 5, by 1 Jan").press("Set work");
    for _ in 0..5 {
        let answer = game.attempt().solutions[0].to_string();
        game.keys(&format!("{answer}\n")).wait(10.0);
    }
    game.open(Screen::Home).hides("Set work").open(Screen::SetWork).shows("Amy | ✓ Done");
}
