//! Matches played through visits, with no network and with the clock in hand.

mod contests;
mod keeping;
mod lesson;
mod owners;
mod results;

use proptest::prelude::*;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use serde_json::{Value, json};

use super::allowance::Allowance;
use super::visit::{Farewell, Visit, WRONG_CODES};
use super::*;
use crate::play::{Move, Preset, Round};
use crate::rules::Hand;
use crate::solver::{assess, solve};
use crate::store::Filing;
use crate::text::English;

struct Scene {
    room: Room,
    pages: Vec<Visit>,
    guesses: Allowance,
    now: f64,
}

impl Room {
    /// The hand before this seat, and the moves of one of its solutions.
    pub fn winning_moves(&self, seat: SeatId, way: usize) -> (u32, Vec<Move>) {
        let turn = self.seat(seat).unwrap().turn.as_ref().unwrap();
        let solutions = solve(turn.hand, &self.setup.rules);
        let moves =
            Round::new(turn.hand, self.setup.rules).moves_for(&solutions[way % solutions.len()]);
        (self.turn_id(turn.number), moves.unwrap())
    }
}

impl Seat {
    pub fn has_cards(&self) -> bool {
        self.open_turn().is_some()
    }
}

impl Scene {
    fn new(setup: Setup, names: &[&str]) -> Self {
        let room =
            Room::new(setup, ClassList::default(), &mut Xoshiro256PlusPlus::seed_from_u64(1));
        let mut scene = Self { room, pages: Vec::new(), guesses: WRONG_CODES, now: 0.0 };
        names.iter().for_each(|name| _ = scene.join(name));
        scene
    }

    fn started(format: Format, hands: usize, names: &[&str]) -> Self {
        let mut scene = Self::new(Setup { format, hands, ..Setup::default() }, names);
        scene.start();
        scene
    }

    fn start(&mut self) {
        self.room.start(Hands::deal(self.room.setup(), 3).unwrap());
    }

    fn send(&mut self, page: usize, request: Value) -> Result<Option<String>, Farewell> {
        self.pages[page].hear(&request.to_string(), &mut self.room, (&mut self.guesses, self.now))
    }

    fn hello(&mut self, mut hello: Value) -> Result<usize, Farewell> {
        let page = self.pages.len();
        self.pages.push(Visit::new(page as u64, English));
        hello["type"] = json!("hello");
        self.send(page, hello).map(|_| page)
    }

    fn knock(&mut self) -> usize {
        self.hello(json!({"code": self.room.code.to_lowercase()})).unwrap()
    }

    /// The refusal, if there is one.
    fn join(&mut self, name: &str) -> Option<String> {
        let page = self.knock();
        self.send(page, json!({"type": "join", "name": name})).unwrap()
    }

    fn screen(&self, page: usize) -> Value {
        json!(self.pages[page].screen(&self.room).unwrap())
    }

    fn answer(&self, page: usize, way: usize) -> Value {
        let name = self.screen(page)["name"].clone();
        let seat = self.room.seats().iter().find(|seat| seat.name == name).unwrap();
        let (turn, moves) = self.room.winning_moves(seat.id, way);
        json!({"type": "play", "turn": turn, "moves": moves})
    }

    fn solve(&mut self, page: usize) {
        assert_eq!(self.send(page, self.answer(page, 0)), Ok(None));
    }

    fn standings(&self) -> Vec<String> {
        let line = |standing: Standing| {
            format!("{} {} {}", standing.place, standing.name, standing.points)
        };
        self.room.standings().into_iter().map(line).collect()
    }

    fn names(&self) -> Vec<&str> {
        self.room.seats().iter().map(|seat| seat.name.as_str()).collect()
    }
}

#[test]
fn together_pays_for_solving_and_a_little_for_speed_and_an_answer_counts_once() {
    let mut scene = Scene::started(Format::Together, 2, &["Ada", "Ben", "Cy"]);
    let first = scene.answer(0, 0);
    (0..2).for_each(|_| assert_eq!(scene.send(0, first.clone()), Ok(None)));
    scene.room.pass_time(30.0);
    scene.solve(1);
    scene.room.pause(true);
    scene.room.pass_time(100.0);
    scene.send(2, first.clone()).unwrap();
    assert_eq!(
        (scene.screen(2)["table"].clone(), scene.room.seconds_left()),
        (Value::Null, Some(30.0))
    );
    scene.room.pause(false);
    assert!(scene.room.pass_time(30.0));
    scene.send(2, first.clone()).unwrap();
    assert_eq!(scene.standings(), ["1 Ada 120", "2 Ben 110", "3 Cy 0"]);
    assert_eq!(scene.room.ways()[0].names, ["Ada", "Ben"]);

    scene.room.go_on();
    scene.send(0, first).unwrap();
    assert_eq!(
        scene.screen(0)["table"]["moves"],
        json!([]),
        "an old answer is not played on new cards"
    );
    (0..3).for_each(|page| scene.solve(page));
    assert!(scene.room.pass_time(0.1), "nobody is left to wait for");
    scene.room.go_on();
    assert_eq!(scene.screen(2)["headline"], "You came 3rd!");
    assert!(
        matches!(scene.room.events.last(), Some(RoomEvent::End { standings, .. }) if standings[0].solved == 2)
    );
}

#[test]
fn the_board_groups_answers_by_their_way_and_no_page_sees_any_but_its_own() {
    let mut scene = Scene::new(Setup { hands: 3, ..Setup::default() }, &["Ada", "Ben", "Cy", "Di"]);
    let hands = json!([[[2, 4, 8, 10], [77, 53, 1, 1], [1, 2, 3, 4]]]);
    scene.room.start(serde_json::from_value(hands).unwrap());
    for (page, way) in [(0, 1), (1, 2), (2, 2)] {
        scene.send(page, scene.answer(page, way)).unwrap();
    }
    for _ in 0..2 {
        let screen = scene.screen(3).to_string();
        assert!(!screen.contains('=') && !screen.contains("\"77\""), "{screen}");
        scene.room.pass_time(60.0);
    }
    let ways = scene.room.ways();
    assert_eq!(Vec::from_iter(ways.iter().map(|way| way.names.join(" "))), ["Ben Cy", "Ada"]);
    assert_eq!(scene.screen(0)["steps"], json!(ways[1].steps));
}

#[test]
fn a_refused_move_is_explained_and_a_wrong_total_can_be_undone() {
    let setup = Setup { rules: Preset::WholeNumbers.rules(), hands: 1, ..Setup::default() };
    let mut scene = Scene::new(setup, &["Ada"]);
    scene.room.start(serde_json::from_value(json!([[[1, 2, 3, 4]]])).unwrap());
    let mut play = |moves: &[(usize, &str, usize)]| {
        let moves =
            moves.iter().map(|step| json!({"left": step.0, "operator": step.1, "right": step.2}));
        let turn = scene.room.turn_id(0);
        let refusal =
            scene.send(0, json!({"type": "play", "turn": turn, "moves": Vec::from_iter(moves)}));
        (refusal.unwrap().unwrap_or_default(), scene.screen(0))
    };
    assert!(play(&[(0, "subtract", 1)]).0.contains("2 − 1"));
    assert!(!play(&[(0, "add", 9)]).0.is_empty());
    let lost = play(&[(0, "add", 1), (1, "add", 2), (2, "add", 3)]).1;
    assert!(lost["line"].as_str().unwrap().starts_with("That makes 10, not 24"));
    assert_eq!(
        play(&[(0, "add", 1), (1, "add", 2)]).1["table"]["cards"],
        json!([null, null, "6", "4"])
    );
    assert_eq!(play(&[(0, "add", 1), (1, "add", 2), (2, "multiply", 3)]).1["solved"], 1);
}

#[test]
fn taps_are_picked_as_at_the_table_and_one_sent_twice_counts_once() {
    let mut scene = Scene::new(Setup { hands: 1, ..Setup::default() }, &["Ada"]);
    scene.room.start(serde_json::from_value(json!([[[1, 2, 3, 4]]])).unwrap());
    let mut tap = |tap: Value| {
        let table = &scene.screen(0)["table"];
        let [turn, moves, selection] = ["turn", "moves", "selection"].map(|name| &table[name]);
        let request = json!({"type": "tap", "turn": turn, "moves": moves, "selection": selection, "tap": tap});
        for _ in 0..2 {
            assert_eq!(scene.send(0, request.clone()), Ok(None));
        }
        scene.screen(0)
    };
    let card = |place: usize| json!({"pick": {"card": place}});
    let times = || json!({"pick": {"operator": "multiply"}});
    assert_eq!(tap(card(3))["table"]["pending"], "4 □ ?");
    assert_eq!(tap(json!("take-back"))["table"]["pending"], Value::Null);
    tap(card(0));
    tap(card(1));
    assert_eq!(tap(times())["table"]["marked"], json!([1]));
    assert_eq!(tap(times())["table"]["lead"], "2×");
    assert_eq!(tap(card(3))["table"]["cards"], json!([null, null, "3", "8"]));
    assert_eq!(tap(json!("take-back"))["table"]["cards"], json!([null, "2", "3", "4"]));
    tap(times());
    tap(card(2));
    tap(times());
    assert_eq!(tap(card(3))["solved"], 1);
}

#[test]
fn typed_steps_and_formulas_are_read_as_at_the_table_and_count_once() {
    let mut scene = Scene::new(Setup { hands: 1, ..Setup::default() }, &["Ada", "Ben"]);
    scene.room.start(serde_json::from_value(json!([[[1, 1, 2, 7]]])).unwrap());
    let mut play = |page: usize, moves: &Value, typed: &str| {
        let turn = scene.room.turn_id(0);
        let request = json!({"type": "play", "turn": turn, "moves": moves, "typed": typed});
        let refusals = [(); 2].map(|()| scene.send(page, request.clone()).unwrap());
        (refusals[1].clone(), scene.screen(page))
    };
    let none = &json!([]);
    let (refusal, lost) = play(0, none, "1+7*(1+2)");
    assert!(
        refusal.is_none() && !lost.to_string().contains("(1 + 7)"),
        "no mended formula: {lost}"
    );
    assert!(play(0, none, "5+5").0.is_some());
    assert_eq!(play(0, none, "(1+7)*(1+2)").1["points"], 120);
    let begun = play(1, none, "1+7").1["table"]["moves"].clone();
    assert_eq!(play(1, &begun, "*(1+2)").1["solved"], 1);
}

#[test]
fn a_token_brings_back_the_same_cards_and_a_hand_waits_a_while_for_it() {
    let mut scene = Scene::started(Format::Together, 2, &["Ada", "Ben"]);
    let mut part = scene.answer(1, 0);
    part["moves"].as_array_mut().unwrap().truncate(1);
    scene.send(1, part).unwrap();
    let (before, token) = (scene.screen(1)["table"].clone(), scene.room.seats[1].token.clone());
    scene.pages[1].leave(&mut scene.room);
    scene.solve(0);
    scene.room.is_locked = true;
    assert!(!scene.room.pass_time(15.0));
    let back = scene.hello(json!({"code": "", "token": token, "insists": true})).unwrap();
    assert_eq!(
        (&scene.screen(back)["table"], before["moves"].as_array().unwrap().len()),
        (&before, 1)
    );

    let other_tab = scene.hello(json!({"code": "", "token": token})).unwrap();
    assert_eq!(scene.screen(other_tab)["question"]["title"], "Are you Ben?");
    let last = scene.hello(json!({"code": "", "token": token, "insists": true})).unwrap();
    assert_eq!(scene.pages[back].screen(&scene.room), Err(Farewell::Elsewhere));
    scene.pages[back].leave(&mut scene.room);
    assert!(scene.room.seats[1].is_connected(), "the old page's going takes nothing from the new");
    scene.pages[last].leave(&mut scene.room);
    assert!(scene.room.pass_time(21.0));
}

#[test]
fn the_host_locks_removes_renames_and_hands_a_seat_on() {
    let mut scene = Scene::started(Format::Together, 2, &["Ada", "Ben"]);
    scene.solve(0);
    let old_token = scene.room.seats[0].token.clone();
    scene.room.is_locked = true;
    scene.room.free(1);
    scene.room.remove(2);
    let farewells = [0, 1].map(|page| scene.pages[page].screen(&scene.room).unwrap_err());
    assert_eq!(farewells, [Farewell::Elsewhere, Farewell::Removed]);
    assert_eq!(scene.hello(json!({"code": "", "token": old_token})), Err(Farewell::WrongCode));
    assert!(scene.join("Ben").unwrap().contains("locked"));
    assert_eq!((scene.join("ada"), scene.standings()), (None, vec!["1 Ada 120".into()]));

    scene.room.is_locked = false;
    scene.join("Late");
    scene.solve(scene.pages.len() - 1);
    scene.room.rename(3, "ADA").unwrap();
    assert_eq!(scene.standings(), ["1 Ada 120", "1 ADA (2) 120"]);
}

#[test]
fn names_that_look_alike_are_told_apart_and_limits_are_named() {
    let names = ["Mei", " mei ", "Me\u{200D}i\u{202E}", "Mei (2)", "<b>\n=1+1\u{1B}"];
    let mut scene = Scene::new(Setup::default(), &names);
    assert_eq!(scene.names(), ["Mei", "mei (2)", "Me\u{200D}i (3)", "Mei (2) (2)", "<b> =1+1"]);
    assert_eq!(scene.send(0, json!({"type": "join", "name": "Again"})), Ok(None));
    assert!(scene.join("\u{3164} \u{200D}").unwrap().contains("Type a name"));
    assert!(scene.join(&"名".repeat(25)).unwrap().contains("24"));
    let refusals: Vec<_> = (0..MOST_SEATS).filter_map(|_| scene.join("Twin")).collect();
    assert_eq!((refusals.len(), refusals[0].contains("250")), (names.len(), true));

    scene.pages[2].leave(&mut scene.room);
    assert_eq!(
        (scene.join("Late"), scene.names().len()),
        (None, MOST_SEATS),
        "an empty seat gives way"
    );
    assert_eq!(
        [(3, "مي"), (4, "لي")].map(|(seat, name)| scene.room.rename(seat + 1, name)),
        [Ok(()); 2]
    );
    assert_eq!(scene.names()[2..4], ["مي", "لي"]);

    scene.room.rename(1, "=cmd()").unwrap();
    let csv = results_table([(jiff::Timestamp::UNIX_EPOCH, &scene.room)]).csv();
    assert!(String::from_utf8(csv).unwrap().contains(",'=cmd(),"));
}

#[test]
fn nothing_is_given_without_the_code_and_guessing_is_slowed_but_not_for_those_with_seats() {
    let mut scene = Scene::started(Format::Together, 2, &["Ada"]);
    let guesses =
        Vec::from_iter((0..100).map(|_| scene.hello(json!({"code": "0000"})).unwrap_err()));
    assert_eq!(guesses.iter().filter(|&&reason| reason == Farewell::WrongCode).count(), 40);
    assert_eq!(scene.screen(1), Value::Null);
    assert_eq!(scene.send(1, json!({"type": "join", "name": "Eve"})), Err(Farewell::Garbled));
    assert_eq!(scene.hello(json!({"code": scene.room.code})), Err(Farewell::TooManyGuesses));
    assert!(scene.hello(json!({"code": "", "token": scene.room.seats[0].token})).is_ok());
    scene.now = 1.0;
    assert_eq!(scene.join("Ben"), None);
    for command in ["start", "pause", "skip", "end", "remove", "next-answer", "hint"] {
        assert_eq!(scene.send(0, json!({"type": command})), Err(Farewell::Garbled));
    }
}

#[test]
fn in_a_race_each_goes_at_their_own_pace_through_the_same_hands() {
    let mut scene = Scene::started(Format::Race, 3, &["Ada", "Ben"]);
    let mut seen = [Vec::new(), Vec::new()];
    for page in [0, 0, 1, 0, 1, 1] {
        let table = scene.screen(page)["table"].clone();
        seen[page].push(table["cards"].clone());
        let skip = json!({"type": "give-up", "turn": table["turn"]});
        let request = if (page, seen[1].len()) == (1, 2) { skip } else { scene.answer(page, 0) };
        assert!(!scene.room.pass_time(0.0));
        (0..2).for_each(|_| _ = scene.send(page, request.clone()).unwrap());
    }
    assert!(scene.room.pass_time(0.0) && scene.room.phase() == MatchPhase::Ended);
    assert_eq!(
        (&seen[0], scene.standings()),
        (&seen[1], vec!["1 Ada 360".into(), "2 Ben 240".into()])
    );
    assert_eq!(
        scene.room.events.iter().filter(|event| matches!(event, RoomEvent::Deal { .. })).count(),
        3
    );
}

#[test]
fn a_race_waits_for_a_locked_phone() {
    let mut scene = Scene::started(Format::Race, 2, &["Ada", "Ben"]);
    scene.pages[1].leave(&mut scene.room);
    (0..2).for_each(|_| scene.solve(0));
    assert_eq!([100.0, 20.0].map(|seconds| scene.room.pass_time(seconds)), [false, true]);
}

#[test]
fn no_hand_of_a_tournament_comes_after_the_board_has_shown_it_however_few_there_are() {
    for (highest, seed) in [4, 5, 6, 7, 10].into_iter().zip(1..) {
        let rules = crate::rules::Rules::default().with_range(1..=highest).unwrap();
        let setup = Setup { format: Format::Tournament, rules, ..Setup::default() };
        let (hands, mut shown) = (Hands::deal(&setup, seed).unwrap(), Vec::new());
        for number in 0..15 {
            let dealt =
                Vec::from_iter((0..8).map(|heat| hands.get(heat, number).unwrap().sorted()));
            assert!(dealt.iter().all(|hand| !shown.contains(hand)), "up to {highest}");
            shown.extend(dealt);
        }
    }
}

#[test]
fn heats_are_equally_hard_and_only_the_final_decides_among_their_best() {
    let names: Vec<String> = (0..18).map(|number| format!("P{number}")).collect();
    let mut scene =
        Scene::started(Format::Tournament, 6, &Vec::from_iter(names.iter().map(|name| &**name)));
    let mut heats = vec![Vec::<Hand>::new(); 3];
    for _ in 0..6 {
        heats.iter_mut().zip(scene.room.common_hands()).for_each(|(list, hand)| list.push(hand));
        for page in 0..9 {
            scene.solve(page);
            scene.room.pass_time(3.0);
        }
        (0..2).for_each(|_| scene.room.go_on());
    }
    let difficulty = |&hand: &Hand| assess(hand, &Default::default()).unwrap().difficulty;
    let totals: Vec<f64> = heats.iter().map(|list| list.iter().map(difficulty).sum()).collect();
    assert!(totals.iter().all(|total| (total / totals[0] - 1.0).abs() < 0.05), "{totals:?}");
    assert!(heats[0].iter().all(|hand| !heats[1].contains(hand)));

    for _ in 0..3 {
        assert_eq!(scene.room.common_hands().len(), 1);
        [5, 8].into_iter().for_each(|page| scene.solve(page));
        (0..2).for_each(|_| scene.room.go_on());
    }
    let order: Vec<_> =
        scene.room.standings().into_iter().map(|standing| standing.name).take(7).collect();
    assert_eq!(scene.room.phase(), MatchPhase::Ended);
    assert_eq!(order, ["P5", "P0", "P1", "P2", "P3", "P4", "P8"]);
    assert_eq!(scene.room.rows(99, None).len(), 1, "only one finalist has scored");
}

#[test]
fn a_team_scores_its_mean_and_the_board_can_stop_at_five() {
    let setup = Setup { teams: 2, top_five: true, ..Setup::default() };
    let mut scene = Scene::new(setup, &["A", "B", "C", "D", "E", "F", "G"]);
    scene.start();
    [0, 2, 4, 1, 3, 5].into_iter().for_each(|page| scene.solve(page));
    assert_eq!(
        (scene.room.team_scores(), scene.room.rows(99, None).len()),
        (vec![(1, 120), (0, 90)], 5)
    );
}

#[test]
fn pupils_pick_their_own_names_and_only_hands_that_they_were_there_for_are_recorded() {
    let mut scene = Scene::new(Setup::default(), &["ada"]);
    let pupil = |(profile, name): (i64, &str)| Candidate { profile, name: name.into(), class: 0 };
    let setup = Setup { class: Some("4B".into()), ..Setup::default() };
    scene.room.set_up(setup, [(1, "Ada"), (2, "Ben"), (3, "Cy")].map(pupil).into_iter().collect());
    let door = scene.knock();
    assert_eq!(scene.screen(door)["names"][0]["is_taken"], true);
    assert!(scene.join("Ada").unwrap().contains("has a seat") && scene.join("Eve").is_some());
    assert_eq!([scene.join("Ben"), scene.join("Cy")], [None, None]);
    scene.pages[5].leave(&mut scene.room);
    scene.start();
    scene.solve(0);
    scene.room.pass_time(60.0);
    // The host skips the second hand.
    scene.room.go_on();
    scene.room.pass_time(1.0);
    scene.room.go_on();
    let records = scene.room.filings.iter().map(|(profile, filing)| match filing {
        Filing::Add(record) => (*profile, record.won, record.points),
        Filing::Withdraw(..) | Filing::Restore(_) => panic!("no seat has changed hands"),
    });
    assert_eq!(Vec::from_iter(records), [(1, true, 120), (2, false, 0)]);
}

#[test]
fn a_version_4_file_opens_whole_with_its_room() {
    let folder = tempfile::tempdir().unwrap();
    let fixture = include_bytes!("../../tests/fixtures/version-4.db");
    std::fs::write(folder.path().join("progress.db"), fixture).unwrap();
    let mut store = crate::store::Store::open(Some(folder.path()));
    let (saved_at, _) = kept_rooms(&mut store).remove(0);
    let mut room = interrupted_room(&mut store, saved_at).unwrap();
    let Standing { name, solved, team, .. } = room.standings().remove(0);
    assert_eq!((name.as_str(), solved, team.as_deref()), ("小美", 1, Some("red")));
    assert_eq!((room.ways()[0].steps.len(), room.seats[0].is_free()), (3, false));
    room.go_on();
    assert_eq!(room.view(1, English).unwrap().progress, "Hand 2 of 3");

    let mei = store.holder_of("小美").unwrap();
    let modes = Vec::from_iter(store.history(&mei).into_iter().map(|record| record.mode));
    assert_eq!((modes.len(), store.take_notice()), (9, None));
    assert!(modes.contains(&crate::play::Mode::Room));
    assert!(
        interrupted_room(&mut store, saved_at + jiff::SignedDuration::from_hours(12)).is_none()
    );
}

fn message() -> impl Strategy<Value = String> {
    let operator = prop::sample::select(&["add", "subtract", "multiply", "divide"][..]);
    let step = (0..5_usize, operator, 0..5_usize).prop_map(
        |(left, operator, right)| json!({"left": left, "operator": operator, "right": right}),
    );
    let tap = r#""take-back"|"clear"|\{"pick":\{("card":[0-5]|"operator":"divide")\}\}"#;
    prop_oneof![
        3 => (0..3, prop::collection::vec(0..6, 0..4), 0..6, tap).prop_map(|(turn, places, newest, tap)| {
            let selection = json!({"places": places, "operator": "add", "newest": newest});
            let tap: Value = serde_json::from_str(&tap).unwrap();
            json!({"type": "tap", "turn": turn, "moves": [], "selection": selection, "tap": tap}).to_string()
        }),
        6 => (0..3, prop::collection::vec(step, 0..5))
            .prop_map(|(turn, moves)| json!({"type": "play", "turn": turn, "moves": moves}).to_string()),
        1 => (0..3).prop_map(|turn| json!({"type": "give-up", "turn": turn}).to_string()),
        2 => (any::<String>(), any::<bool>()).prop_map(|(name, asks_first)| {
            json!({"type": "join", "name": name, "asks_first": asks_first}).to_string()
        }),
        1 => Just(json!({"type": "not-me"}).to_string()),
        1 => "seat [0-3]".prop_map(|key| json!({"type": "pick", "key": key}).to_string()),
        2 => "yes|no|yes-without-hands"
            .prop_map(|answer| json!({"type": "answer", "answer": answer}).to_string()),
        1 => "ROOM|.{0,5}".prop_map(|code| json!({"type": "hello", "code": code}).to_string()),
        2 => ("key[0-1]|.{0,5}", any::<bool>()).prop_map(|(token, insists)| {
            json!({"type": "hello", "code": "", "token": token, "insists": insists}).to_string()
        }),
        2 => (0..3, "[-0-9+*/() =;]{0,16}").prop_map(|(turn, typed)| {
            json!({"type": "play", "turn": turn, "moves": [], "typed": typed}).to_string()
        }),
        1 => any::<String>(),
    ]
}

proptest! {
    #[test]
    fn no_messages_break_a_room(format: u8, messages in prop::collection::vec((any::<u8>(), message()), 0..40)) {
        let lines = messages.iter().map(|(page, text)| [&[*page], text.as_bytes(), b"\n"].concat());
        fuzzing::talk_to_a_room(&Vec::from_iter([format].into_iter().chain(lines.flatten())));
    }
}
