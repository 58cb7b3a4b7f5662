//! Playing a hand, and each format of match.

use super::*;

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
