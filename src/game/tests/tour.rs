//! A walk through every screen, for the tests that look at each.

use bevy::prelude::default;

use super::harness::{Game, TODAY};
use crate::game::room::Hosting;
use crate::game::ui::{Notices, Theme};
use crate::game::{frame::Screen, menus::house_rules::Propose, modes::journey::ShowStop};
use crate::play::{
    Challenge, Command, DuelSetup, Focus, Milestone, Mode, Preset, Showpiece, SprintPlan, Start,
    StopId, StopKind,
};
use crate::rules::{Rules, RulesError};
use crate::solver::Technique;

impl Game {
    /// Presses a button by the id of its name, in whatever language.
    #[track_caller]
    fn choose(&mut self, message_id: &str) -> &mut Self {
        self.press(&self.get::<Theme>().say(message_id))
    }

    fn start(&mut self, start: Start) -> &mut Self {
        self.open(Screen::Home).send(Command::EndRun).send(Command::Start(start))
    }

    fn propose(&mut self, rules: Result<Rules, RulesError>) -> &mut Self {
        self.open(Screen::HouseRules).app.world_mut().trigger(Propose(rules));
        self.wait(0.0)
    }
}

/// Visits every screen, each in its most crowded state.
pub fn tour(game: &mut Game, mut inspect: impl FnMut(&mut Game)) {
    let mut inspect = |game: &mut Game| inspect(game.wait(0.0).wait(1.0).wait(0.0));
    game.player().change_settings(|settings| {
        (settings.duel.players, settings.duel.handicaps) = (4, [0, 30, -60, 0]);
        settings.teams[3].name = "W".repeat(20);
    });
    let long_notice = game.get::<Theme>().say("store-newer");
    game.app.world_mut().resource_mut::<Notices>().post(long_notice);
    inspect(game);
    inspect(game.combine(2, '/', 1).keys("hh").pick(0));
    inspect(game.keys(&format!("{}\n", "8/2(2+4)".repeat(12))));
    inspect(game.keys("⎋3+3-8*8\n"));
    inspect(game.solve(0));
    inspect(
        game.keys("o999999 999998 24 999999 999998\n")
            .combine(0, '/', 1)
            .combine(1, '/', 4)
            .send(Command::NextAnswer),
    );
    inspect(game.solve(0));
    for mode in Mode::ALL {
        let start = Start::of(mode, TODAY, game.player().settings().duel);
        inspect(game.start(start));
        inspect(game.wait(3.0).send(Command::Buzz(0)).solve(0));
    }
    for stop in StopId::all().filter(|id| id.chapter.number() >= 8 || id.number() == 1) {
        game.player().with_context(|context| context.history.note(Milestone::Stars(stop, 2)));
        inspect(game.start(Start::Journey(Some(stop))));
    }
    inspect((0..5).fold(&mut *game, |game, _| game.send(Command::Next)));
    inspect(game.open(Screen::Home).start(Start::Projector(Showpiece::AnyHand)));
    inspect(
        game.keys("t").propose(Ok(Preset::FiveCards.rules())).keys("⎋").send(Command::NextAnswer),
    );
    tour_the_learning(game, &mut inspect);
    tour_the_contests(game, &mut inspect);
    inspect(game.start(Start::Practise(Some(Focus::Idea(Technique::BigThenBack)))));
    game.propose(Ok(Preset::FullDeck.rules())).start(Start::FindAll).keys("o2 4 8 10\n");
    inspect((0..11).fold(&mut *game, Game::solve));
    inspect(game.start(Start::Sprint(Default::default())).wait(3.0).wait(1.0).keys("o1 2 3 4\n"));
    inspect((0..12).fold(game.keys("⎋⎋"), |game, _| game.send(Command::Next)));
    inspect((0..5).fold(game.start(Start::Daily(TODAY)), |game, _| game.send(Command::Next)));
    inspect(game.propose(Preset::Beginner.rules().with_target(100)));

    for name in ["W", "名", "c", "d", "e", "f", "g", "h"] {
        game.player().store().create_profile(&name.repeat(24)).unwrap();
    }
    use Screen::*;
    for page in [Home, Together, Welcome, Help, HouseRules, DuelSetup, OwnHand, Calendar, Profiles]
    {
        inspect(game.open(page));
    }
    inspect(game.choose("profile-new"));
    tour_the_class(game, &mut inspect);
    tour_the_room(game, &mut inspect);
    for stop in StopId::all().filter(|id| id.stop().kind != StopKind::Practice) {
        game.app.world_mut().trigger(ShowStop(stop));
        inspect(game.wait(0.0).wait(3.0));
    }
    tour_my_progress(game, &mut inspect);
    inspect(game.keys("m").open(Settings));
    for button in ["settings-sound", "settings-look", "settings-keys", "shortcut-next"] {
        inspect(game.choose(button));
    }
}

fn tour_the_contests(game: &mut Game, inspect: &mut impl FnMut(&mut Game)) {
    let rules = *game.puzzle().house_rules();
    inspect(game.start(Start::Classic).propose(Ok(Preset::Classic.rules().with_impossible(100))));
    inspect(game.start(Start::Classic));
    inspect(game.keys("h"));
    inspect(game.keys("i").open(Screen::Home).choose("mode-sprint"));
    for kind in ["sprint-kind-weekly", "sprint-kind-fixed", "sprint-kind-paper", "last-step"] {
        inspect(game.choose(kind));
    }
    inspect(game.choose("room-start").wait(3.0));
    inspect(game.keys("\n24-"));
    let challenge = Challenge::of_week(TODAY).to_beat(Some(8000.0));
    inspect(game.start(Start::Sprint(SprintPlan::Listed(challenge))));
    game.wait(3.0);
    while game.screen() == Screen::Table {
        let has_five = game.attempt().rules().cards() == 5;
        if has_five {
            game.wait(700.0).solve(0)
        } else {
            game.keys("i")
        };
    }
    inspect(game);
    let setup = DuelSetup { last_step: Some(default()), ..game.player().settings().duel };
    inspect(game.start(Start::Duel(setup)).send(Command::Buzz(0)));
    game.start(Start::Classic).propose(Ok(rules));
}

fn tour_my_progress(game: &mut Game, inspect: &mut impl FnMut(&mut Game)) {
    inspect(game.has_much_to_learn().open(Screen::Home).choose("progress"));
    for button in [
        "operator-divide",
        "collection",
        "achievements",
        "history",
        "statistics",
        "statistics-all-hands",
        "statistics-dailies",
    ] {
        inspect(game.choose(button));
    }
}

fn tour_the_learning(game: &mut Game, inspect: &mut impl FnMut(&mut Game)) {
    game.player().change_settings(|settings| settings.work_it_out = true);
    let hand = "10 9 29 3 7".parse().unwrap();
    game.start(Start::Classic).send(Command::ChooseHand { hand, show_answer: false });
    for step in ["10*9", "29+10", "29/7", "3-29"] {
        inspect(game.keys(&format!("{step}\n1\n")));
        game.keys("⎋");
    }
    let setup = game.player().settings().duel;
    inspect(
        game.start(Start::Duel(setup))
            .wait(3.0)
            .send(Command::Buzz(0))
            .combine(0, '+', 1)
            .keys("0\n"),
    );
    game.player().change_settings(|settings| settings.work_it_out = false);
    inspect(game.start(Start::Placement));
    inspect(game.start(Start::Journey(Some(StopId::FIRST))).combine(0, '+', 1).keys("0\n"));
    inspect(game.keys("⎋").solve(0));
    for stop in [StopId::FIRST, StopId::FIRST.chapter.test()] {
        game.start(Start::Journey(Some(stop)));
        while game.screen() == Screen::Table {
            game.solve(0).send(Command::Next);
        }
        inspect(game);
    }
    game.start(Start::Practise(None));
    while game.screen() == Screen::Table {
        game.solve(0).send(Command::Next);
    }
    inspect(game);
}

fn tour_the_class(game: &mut Game, inspect: &mut impl FnMut(&mut Game)) {
    use Screen::*;
    inspect(game.open(Home).open(Pupils));
    game.enrol_a_marked_class();
    for page in [Home, Worksheet, ClassSetup, Deleted, NewYear, Marking] {
        inspect(game.open(page));
    }
    inspect(game.press("WWWW"));
    inspect(game.open(Register).press(&"W".repeat(24)));
    inspect(game.choose("register-regroup"));
    inspect(game.keys("⎋").open(Pupils));
    inspect(game.choose("class-reports"));
    inspect(game.keys("⎋").choose("class-to-whom"));
    inspect(game.keys("⎋").press(&"W".repeat(24)));
    inspect(game.choose("class-export"));
    inspect(game.keys("⎋").choose("class-group"));
    inspect(game.open(AddPupils).keys(&format!("{0}, {0}, 7\n𠮷\n", "W".repeat(24))));
    inspect(game.choose("class-check-list"));
    let list = format!("No;Name;Group;Class;Born\n7;{0};{0};;2019\n8;𠮷;;;\n", "W".repeat(24));
    inspect(game.keys("⎋").choose("class-clear-list").keys(&list).choose("class-check-list"));
    tour_the_lesson(game, inspect);
    inspect(game.open(ClassSetup).choose("pin-set").keys("12345678"));
    let setup = game.player().settings().duel;
    game.start(Start::Duel(setup)).send(Command::Award { player: 3, points: 50 });
    inspect(game.send(Command::Next));
}

fn tour_the_lesson(game: &mut Game, inspect: &mut impl FnMut(&mut Game)) {
    use Screen::*;
    inspect(game.open(Home).open(SetWork));
    inspect(game.choose("work-new").choose("task").choose("task"));
    inspect(game.choose("work-give"));
    inspect(game.open(Projector));
    for stop in [StopId::first_lessons().next(), StopId::first_lessons().last()] {
        inspect(game.start(Start::Projector(Showpiece::Idea(stop.unwrap()))));
    }
    inspect(game.open(Home).open(Lesson).choose("task").choose("task"));
    inspect(game.choose("lesson-open").wait(50.0));
    inspect(game.keys("⎋"));
    let _page = game.choose("lesson-start").join_the_lesson(&"W".repeat(24));
    game.get::<Hosting>().command(|room| room.pass_time(130.0));
    inspect(game.wait(2.0));
    inspect(game.choose("lesson-show-board"));
    inspect(game.keys("⎋").choose("lesson-end").keys("\t\n"));
    inspect(game.choose("room-close").keys("\t\n").choose("lesson-earlier"));
}

fn tour_the_room(game: &mut Game, inspect: &mut impl FnMut(&mut Game)) {
    inspect(game.open(Screen::Home).choose("together").choose("room").wait(50.0));
    inspect(
        game.choose("room-setup").choose("room-teams").choose("room-format").choose("room-format"),
    );
    inspect(game.choose("room-rules").choose("room-rules"));
    game.choose("class").keys("⎋").choose("room-take-seat");
    for sign in ["W", "名", "W", "x", "y", "z"] {
        game.seat_a_guest(&sign.repeat(24));
    }
    inspect(game.choose("room-lock"));
    inspect(game.press(&format!("{} {}", "x".repeat(24), game.get::<Theme>().say("room-away"))));
    inspect(game.keys("⎋").choose("room-start"));
    inspect(game.solve_in_the_room().choose("room-skip"));
    inspect(game.choose("room-end").keys("\t\n"));
    inspect(game.choose("room-review"));
    game.keys("⎋")
        .choose("room-again")
        .choose("room-setup")
        .choose("room-format")
        .choose("room-teams");
    inspect(game.keys("⎋").choose("room-leave-seat").choose("room-start"));
    inspect(game.solve_in_the_room().choose("room-skip"));
    game.open(Screen::Home);
}
