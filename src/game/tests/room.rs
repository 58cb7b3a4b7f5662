//! Hosting a room from the window. Guests are seated directly; `tests/room` has the real network.

use std::fs;

use super::harness::{Game, with_hand};
use crate::game::{frame::Screen, room::Hosting};
use crate::play::Mode;
use crate::room::{Candidate, MatchPhase, Setup};
use crate::text::English;

impl Game {
    pub fn seat_a_guest(&mut self, name: &str) -> &mut Self {
        let token = format!("{name} {}", self.get::<Hosting>().room().seats().len());
        self.get::<Hosting>().command(|room| room.join(name, &token)).unwrap();
        self.wait(0.0)
    }

    /// Every guest does, each in another way if there is one. The first is left to think.
    pub fn solve_in_the_room(&mut self) -> &mut Self {
        self.get::<Hosting>().command(|room| {
            let guests = Vec::from_iter(
                room.seats()
                    .iter()
                    .filter(|seat| !seat.is_host && seat.has_cards())
                    .map(|seat| seat.id),
            );
            for (way, seat) in guests.into_iter().enumerate().skip(1) {
                let (turn, moves) = room.winning_moves(seat, way);
                room.play(seat, turn, &moves, None).unwrap();
            }
        });
        self.wait(0.0)
    }

    fn solve_at_own_seat(&mut self, by_keys: bool) -> &mut Self {
        let seat = self.get::<Hosting>().own_seat().unwrap();
        let (_, moves) = self.get::<Hosting>().room().winning_moves(seat, 0);
        for step in moves {
            let cards =
                self.get::<Hosting>().room().view(seat, English).unwrap().table.unwrap().cards;
            let [left, right] = [step.left, step.right].map(|place| cards[place].clone().unwrap());
            if by_keys {
                self.keys(&format!("{left}{}{right}\n", step.operator.ascii()));
                continue;
            }
            let buttons = self.button_names();
            let mut cards = buttons
                .iter()
                .filter(|button| button.1 == "–" || cards.contains(&Some(button.1.clone())));
            let cards: Vec<_> = cards.by_ref().map(|button| button.0).collect();
            let name = ["Plus", "Minus", "Times", "Divided by"][step.operator as usize];
            self.click_on(cards[step.left]).press(name).click_on(cards[step.right]);
        }
        self
    }
}

#[test]
fn a_match_is_hosted_from_the_lobby_to_its_export_and_the_host_plays_too() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Game::saving_in(folder.path(), with_hand("1 2 3 4"));
    game.keys("⎋")
        .press("Together")
        .press("Room")
        .shows("127.0.0.1:")
        .hides("firewall")
        .wait(46.0)
        .shows("firewall");
    game.press("Start")
        .shows("Nobody has a seat")
        .press("Settings")
        .press("Levels: next")
        .press("Levels: next");
    game.press("Levels: next").press("Levels: next").shows("Levels | ‹ | 1 |");
    (0..8).for_each(|_| _ = game.press("Hands: previous"));
    game.keys("⎋").seat_a_guest("Ada").seat_a_guest("Ben").hides("firewall").press("Take a seat");
    game.shows("3 players").press("Start").shows("Hand 1 of 2").solve_in_the_room();
    game.solve_at_own_seat(false).shows("Solved! +").shows("2 of 3 solved it");
    game.press("End this hand").shows("Found by").press("Next hand").press("Pause").shows("Paused");
    game.press("Go on").solve_at_own_seat(true).press("End this hand").press("See who won");
    game.shows("Player wins!").press("Review").press("Export").press("Save").press("Done");
    let results = fs::read_to_string(folder.path().join("Room 2026-12-25.csv")).unwrap();
    assert_eq!(
        results
            .lines()
            .filter(|line| line.contains(",1,Player,,2,") && line.contains("true"))
            .count(),
        2
    );

    game.keys("⎋")
        .press("Play again")
        .shows("3 players")
        .keys("⎋")
        .shows("Close the room")
        .keys("\t\n");
    assert!(game.screen() == Screen::Home && !game.app.world().contains_resource::<Hosting>());
    let player = game.player();
    let history = player.store().history(&player.profile);
    assert_eq!(
        Vec::from_iter(history.iter().map(|record| (record.mode, record.won))),
        [(Mode::Room, true); 2]
    );
    game.press("Together").press("Room").shows("2 hands · 60 s").shows("Waiting for players");
}

#[test]
fn a_player_is_renamed_freed_and_removed_from_their_own_page() {
    let mut game = Game::holding("1 2 3 4");
    game.keys("⎋")
        .press("Together")
        .press("Room")
        .seat_a_guest("Rude")
        .seat_a_guest("Ben")
        .press("Start");
    game.press("Players and code")
        .press("Rude Not connected")
        .press("Rename")
        .fill("Rename", "Ada\n");
    game.press("Hand the seat to another device").shows("Ada | Seat is free");
    game.press("Ben Not connected").press("Remove").keys("\t\n").shows("1 player").hides("Ben");
    game.keys("⎋").shows("0 of 1 solved it");
}

#[test]
fn the_host_is_told_when_a_new_name_is_a_seated_pupils_or_no_pupils() {
    let mut game = Game::holding("1 2 3 4");
    game.keys("⎋").press("Together").press("Room");
    let pupils = (1..).zip(["Ada", "Ben"]);
    let pupils = pupils.map(|(profile, name)| Candidate { profile, name: name.into(), class: 0 });
    let setup = Setup { class: Some("4B".into()), ..Setup::default() };
    game.get::<Hosting>().command(|room| room.set_up(setup, pupils.collect()));
    game.seat_a_guest("Ada").seat_a_guest("Ben").press("Ada Not connected").press("Rename");
    game.fill("Rename", "Ben\n").shows("has another seat");
    game.fill("Rename", "Aad\n").shows("Aad is not of the class");
    assert_eq!(game.screen(), Screen::RoomSeat);
}

#[test]
fn two_seats_swap_names_after_a_match_and_the_board_names_nobody_without_points() {
    let mut game = Game::holding("1 2 3 4");
    game.keys("⎋")
        .press("Together")
        .press("Room")
        .seat_a_guest("Ada")
        .seat_a_guest("Ben")
        .press("Start");
    game.solve_in_the_room().shows("Ben").hides("Ada");
    game.press("End the match").keys("\t\n").shows("Ben wins!").hides("Ada");
    game.press("Players and code").press("Ben Not connected");
    game.press("Swap names with another seat").fill("Swap names with whom?", "ada\n");
    game.keys("⎋").keys("⎋").shows("Ada wins!").hides("Ben");
}

#[test]
fn a_room_that_was_open_when_the_game_ended_comes_back_paused() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Game::saving_in(folder.path(), with_hand("1 2 3 4"));
    game.keys("⎋")
        .press("Together")
        .press("Room")
        .seat_a_guest("Ada")
        .seat_a_guest("Ben")
        .press("Start")
        .solve_in_the_room();
    let standings = game.get::<Hosting>().room().standings();
    drop(game);

    let mut game = Game::saving_in(folder.path(), with_hand("1 2 3 4"));
    game.keys("⎋")
        .press("Together")
        .press("Room")
        .shows("The room is back")
        .shows("Paused")
        .shows("1 of 2 solved it");
    let room = game.get::<Hosting>().room();
    assert_eq!((room.phase(), room.standings()), (MatchPhase::Playing, standings));
}
