//! “No solution”, last step first, classes against each other, the review and the certificates.

use super::*;
use crate::play::{CallTimes, Ending};
use crate::rules::Rules;
use crate::worksheet::{Files, print_certificates};

impl Scene {
    fn holding(setup: Setup, names: &[&str], hands: Value) -> Self {
        let mut scene = Self::new(setup, names);
        scene.room.start(serde_json::from_value(json!([hands])).unwrap());
        scene
    }

    /// Twice, as a page does after a lost connection. Returns the refusal, if there is one.
    fn ask(&mut self, page: usize, mut request: Value) -> Option<String> {
        request["turn"] = self.screen(page)["table"]["turn"].clone();
        let refusal = self.send(page, request.clone()).unwrap();
        self.send(page, request).unwrap();
        refusal
    }

    fn press(&mut self, page: usize, tap: &str) -> Option<String> {
        self.ask(page, json!({"type": "tap", "moves": [], "selection": {}, "tap": tap}))
    }

    fn enter(&mut self, page: usize, typed: &str) -> Option<String> {
        self.ask(page, json!({"type": "play", "moves": [], "typed": typed}))
    }

    fn call(&mut self, page: usize, step: &str) {
        self.press(page, "buzz");
        self.ask(page, json!({"type": "name", "typed": step}));
    }
}

#[test]
fn a_right_claim_scores_and_a_wrong_one_ends_the_hand() {
    assert!(Scene::started(Format::Together, 1, &["Ada"]).press(0, "no-solution").is_some());
    let setup = Setup { rules: Rules::default().with_impossible(50), hands: 2, ..Setup::default() };
    let mut scene = Scene::holding(setup, &["Ada", "Ben"], json!([[3, 4, 6, 7], [1, 2, 3, 4]]));
    scene.room.pass_time(30.0);
    scene.press(0, "no-solution");
    scene.enter(1, "无解");
    assert!(scene.room.pass_time(0.1));
    assert_eq!(
        (scene.room.ways()[0].lines(English), scene.room.ways()[0].names.len()),
        (vec!["No solution".into()], 2)
    );
    scene.room.go_on();
    let late_answer = scene.answer(0, 0);
    scene.press(0, "no-solution");
    scene.send(0, late_answer).unwrap();
    assert_eq!(scene.screen(0)["line"], "That hand does have a solution.");
    scene.solve(1);
    scene.room.end();
    assert_eq!(scene.standings(), ["1 Ben 230", "2 Ada 110"]);
    let record =
        |played: &seat::Played| played.record(scene.room.setup.rules, 0).unwrap().ending().unwrap();
    assert_eq!(
        Vec::from_iter(scene.room.seats[0].played.iter().map(record)),
        [Ending::Alone, Ending::Missed]
    );
    let review = scene.room.review().into_iter().map(|hand| (hand.solved, hand.answer(English)));
    assert_eq!(Vec::from_iter(review), [(2, "No solution".into()), (1, "4 × 3 × 2 × 1".into())]);
    assert_eq!([0, 1].map(|page| scene.screen(page)["review"].as_array().unwrap().len()), [1, 0]);
}

#[test]
fn every_heat_has_as_many_impossible_hands() {
    let rules = Rules::default().with_impossible(25);
    let hands =
        Hands::deal(&Setup { format: Format::Tournament, hands: 8, rules, ..Setup::default() }, 5)
            .unwrap();
    for heat in 0..8 {
        let impossible =
            (0..8).filter(|&number| assess(hands.get(heat, number).unwrap(), &rules).is_none());
        assert_eq!(impossible.count(), 2);
    }
}

#[test]
fn each_has_one_go_which_must_end_as_named_and_may_outlast_the_clock() {
    let setup = Setup { last_step: Some(CallTimes::default()), hands: 1, ..Setup::default() };
    let mut scene = Scene::holding(setup, &["Ada", "Ben", "Cy", "Di", "Ed"], json!([[1, 2, 3, 4]]));
    assert!(scene.enter(0, "1*2*3*4").unwrap().contains("buzzer"));
    scene.call(0, "4x6");
    scene.enter(0, "(1+2+3)*4");
    scene.call(1, "2x12");
    scene.enter(1, "(1+2+3)*4");
    assert_eq!(scene.screen(1)["line"], "The last step had to be 2 × 12.");
    scene.call(2, "4x");
    assert_eq!(
        (&scene.screen(2)["table"]["naming"]["typed"], scene.room.clock_of(Some(3))),
        (&json!("4x"), Some((3.0, 3.0)))
    );
    assert!(scene.room.pass_time(55.0));
    assert_eq!(scene.screen(2)["line"], "Your time ran out.");
    scene.call(3, "6x4");
    scene.room.pass_time(10.0);
    scene.call(4, "6x4");
    assert_eq!(scene.screen(4)["table"]["awaits_buzz"], true, "the hand's time is up");
    scene.enter(3, "(1+2+3)*4");
    assert!(scene.room.pass_time(0.1) && scene.room.phase() == MatchPhase::Review);
    assert_eq!(scene.standings()[..3], ["1 Ada 120", "2 Di 100", "3 Ben 0"]);
    assert_eq!(scene.room.ways()[0].names, ["Ada", "Di"]);
}

#[test]
fn classes_are_teams_and_certificates_name_only_the_podium() {
    let setup =
        Setup { class: Some("4A".into()), rivals: vec!["4B".into()], hands: 1, ..Setup::default() };
    let mut scene = Scene::new(Setup::default(), &[]);
    let pupils = [("Ada", 0), ("Ben", 0), ("Cy", 1), ("Di", 1), ("Ed", 1)];
    let candidates = (1..).zip(pupils).map(|(profile, (name, class))| Candidate {
        profile,
        name: name.into(),
        class,
    });
    scene.room.set_up(setup, candidates.collect());
    for (name, _) in pupils {
        assert_eq!(scene.join(name), None);
    }
    scene.start();
    for page in [0, 2, 3, 4] {
        scene.solve(page);
        scene.room.pass_time(15.0);
    }
    scene.room.end();
    let kept: Room = serde_json::from_value(json!(scene.room)).unwrap();
    let certificates = kept.certificates(jiff::Timestamp::UNIX_EPOCH, English);
    assert_eq!(
        Vec::from_iter(
            certificates.iter().map(|one| format!("{} {}: {}", one.name, one.class, one.honour))
        ),
        [
            "4B : Winning class",
            "Ada 4A: 1st place",
            "Cy 4B: 2nd place",
            "Di 4B: 3rd place",
            "Ed 4B: Took part",
            "Ben 4A: Took part"
        ]
    );
    assert_eq!((certificates[5].detail.as_str(), &certificates[5].showpiece), ("", &None));
    let folder = tempfile::tempdir().unwrap();
    let files = Files { sheets: &folder.path().join("all.pdf"), keys: None, overwrite: false };
    print_certificates(&certificates, (Default::default(), English), files).unwrap();
    assert!(std::fs::read(files.sheets).unwrap().starts_with(b"%PDF"));
    let csv =
        String::from_utf8(results_table([(jiff::Timestamp::UNIX_EPOCH, &kept)]).csv()).unwrap();
    assert!(
        csv.lines()
            .any(|line| line.contains(",4B,2,Cy,4B,") && line.trim_end().ends_with(",1,110")),
        "{csv}"
    );
}

#[test]
fn a_team_does_not_answer_for_a_player_who_has_left() {
    let mut scene = Scene::new(Setup { teams: 2, ..Setup::default() }, &["Ada", "Ben", "Cy"]);
    scene.start();
    scene.room.free(3);
    scene.solve(0);
    scene.solve(1);
    scene.room.go_on();
    assert_eq!(scene.room.team_scores(), [(0, 120), (1, 120)]);
}
