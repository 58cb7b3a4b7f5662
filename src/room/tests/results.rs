//! Who wins, and who is listed.

use super::*;

impl Scene {
    fn in_teams(format: Format) -> Self {
        let setup = Setup { format, hands: 3, teams: 2, ..Setup::default() };
        let mut scene = Self::new(setup, &["Red", "Blue"]);
        scene.start();
        scene
    }

    /// Everyone reaches the final, with 120, 115 and 110 points, but Di, who has none.
    fn after_heats() -> Self {
        let mut scene = Self::started(Format::Tournament, 1, &["Ada", "Ben", "Cy", "Di"]);
        for page in 0..3 {
            scene.solve(page);
            scene.room.pass_time(15.0);
        }
        scene.room.go_on();
        scene
    }

    fn listed(&self, own: Option<SeatId>) -> Vec<String> {
        let line = |row: StandingsRow| format!("{} {} {}", row.place, row.name, row.points);
        self.room.rows(MOST_SEATS, own).into_iter().map(line).collect()
    }
}

#[test]
fn a_latecomer_counts_for_their_team_only_in_the_hands_that_they_had() {
    let mut scene = Scene::in_teams(Format::Together);
    scene.solve(0);
    scene.room.pass_time(45.0);
    scene.solve(1);
    scene.join("Late");
    scene.room.pass_time(15.0);
    assert_eq!(scene.room.team_scores(), [(0, 120), (1, 105)]);
    scene.room.go_on();
    scene.solve(0);
    scene.room.pass_time(60.0);
    assert_eq!(scene.room.team_scores(), [(0, 180), (1, 105)]);
}

#[test]
fn a_latecomer_to_a_race_does_not_count_in_hands_that_they_never_reached() {
    let mut scene = Scene::in_teams(Format::Race);
    for page in [0, 0, 0, 1, 1] {
        scene.solve(page);
    }
    scene.join("Late");
    scene.solve(2);
    scene.room.end();
    assert_eq!(scene.room.team_scores(), [(0, 360), (1, 240)]);
}

#[test]
fn nothing_changes_a_finished_match_and_whoever_joins_it_plays_the_next() {
    let mut scene = Scene::in_teams(Format::Together);
    scene.solve(0);
    scene.room.pass_time(15.0);
    scene.solve(1);
    scene.room.end();
    scene.join("Late");
    scene.room.move_to_team(2, 0);
    assert_eq!(scene.room.team_scores(), [(0, 120), (1, 115)]);
    assert_eq!(scene.standings(), ["1 Red 120", "2 Blue 115"]);
    assert_eq!(scene.screen(2)["line"], "You have a seat for the next one.");

    scene.room.play_again(9);
    scene.start();
    scene.solve(2);
    assert_eq!((scene.room.team_scores(), scene.standings().len()), (vec![(0, 40)], 3));
}

#[test]
fn a_level_final_is_shared_whatever_the_heats_were() {
    for (solvers, places) in [(&[1, 2][..], [3, 1, 1, 4]), (&[], [1, 1, 1, 4])] {
        let mut scene = Scene::after_heats();
        scene.room.go_on();
        for &page in solvers {
            scene.solve(page);
        }
        scene.room.go_on();
        scene.room.go_on();
        let mut standings = scene.room.standings();
        standings.sort_by(|one, other| one.name.cmp(&other.name));
        assert_eq!(Vec::from_iter(standings.iter().map(|standing| standing.place)), places);
    }
}

#[test]
fn a_tournament_that_is_ended_before_its_final_has_a_score_is_settled_by_its_heats() {
    for seconds_of_final in [None, Some(0.0), Some(45.0)] {
        let mut scene = Scene::after_heats();
        assert_eq!(scene.listed(None)[0], "1 ★ Ada 120");
        if let Some(seconds) = seconds_of_final {
            scene.room.go_on();
            scene.room.pass_time(seconds);
        }
        scene.room.end();
        assert!(scene.room.standings().iter().all(|standing| standing.final_points.is_none()));
        assert_eq!(scene.listed(None), ["1 Ada 120", "2 Ben 115", "3 Cy 110"]);
        let screen = scene.screen(0).to_string();
        assert!(!screen.contains("final"), "{screen}");
    }
}

#[test]
fn a_final_that_is_cut_short_after_a_score_still_decides() {
    let mut scene = Scene::after_heats();
    scene.room.go_on();
    scene.solve(2);
    scene.room.end();
    assert_eq!(scene.listed(None), ["1 Cy 120"]);
}

#[test]
fn no_screen_lists_a_child_who_has_no_points() {
    for format in Format::MATCHES {
        let mut scene = Scene::started(format, 2, &["Ada", "Ben", "Cy"]);
        assert!(scene.listed(None).is_empty());
        scene.solve(0);
        for _ in 0..2 {
            scene.room.pass_time(60.0);
            assert_eq!([scene.listed(None), scene.listed(Some(2))], [["1 Ada 120"]; 2]);
            assert!(!scene.screen(1).to_string().contains("Cy"));
            scene.room.end();
        }
    }
}
