//! Working it out: what is asked, what a slip brings, and what is kept.

use super::*;
use crate::play::{Ending, Evidence, FactStanding, Said, Skill};

fn working(hand: &str) -> Game {
    Game::new(Launch { work_it_out: true, ..with_hand(hand) })
}

fn say(value: &str) -> Command {
    Say(value.into())
}

impl Game {
    pub(super) fn evidence(&self) -> Evidence {
        self.home.records().remove(0).evidence.unwrap()
    }

    /// Each as its step, and then its slips.
    fn said(&self) -> Vec<String> {
        let write = |said: &Said| {
            said.slips.iter().fold(said.step.to_string(), |text, slip| format!("{text} not {slip}"))
        };
        self.evidence().tries.said.iter().map(write).map(|text| text.replace(' ', "")).collect()
    }
}

#[test]
fn a_step_waits_for_its_result_and_each_result_is_kept_with_its_time() {
    let mut game = working("8 6 3 4");
    assert_eq!(game.wait(9.0).act(typed("8-6")).events, [Event::Asked]);
    assert_eq!(game.cards(), "8 6 3 4");
    assert_eq!(game.wait(2.5).act(say("3")).events, [Event::Slipped]);
    assert_eq!(game.wait(7.0).act(say("2")).cards(), "_ 2 3 4");
    game.act(typed("2*3*4")).wait(1.0).act(say("6"));
    assert_eq!(game.events.last(), Some(&Event::Asked));
    game.wait(1.5).act(say("24"));
    let evidence = game.evidence();
    let times = Vec::from_iter(evidence.tries.said.iter().map(|said| said.seconds));
    assert_eq!(times, [Some(2.5), Some(1.0), Some(1.5)]);
    assert_eq!(game.said(), ["8-6=2not3", "2*3=6", "6*4=24"]);
    assert_eq!(
        (evidence.ending, evidence.way.as_deref()),
        (Some(Ending::Alone), Some("(8-6)*3*4"))
    );
}

#[test]
fn after_two_slips_the_result_is_shown_and_must_still_be_entered() {
    let mut game = working("8 6 3 4");
    game.act(typed("8-6")).act(say("3")).act(say("14")).act(say("24"));
    assert!(game.session.attempt.asking().unwrap().said.was_shown());
    assert_eq!((game.cards().as_str(), game.evidence().ending), ("8 6 3 4", None));
    game.act(say("2")).act(typed("2*3*4=24"));
    assert_eq!(game.evidence().ending, Some(Ending::Helped));
}

#[test]
fn fractions_and_negatives_can_be_said_and_nonsense_is_no_slip() {
    let mut game = working("3 3 8 8");
    game.act(typed("3-8")).act(say("-5")).act(Undo).act(typed("8/3"));
    for nonsense in ["", "-", "8/", "1/0", "1/2/3", "1.2.3", &"9".repeat(60)] {
        assert_eq!(game.attempt(say(nonsense)), Err(Denial::NotANumber), "{nonsense}");
    }
    game.act(say("16/6")).act(typed("3-8/3")).act(say("1/3")).act(typed("8/(1/3)"));
    assert_eq!(game.attempt(say("48/2")), Err(Denial::NotWorkedOut));
    assert!(game.act(say("24")).evidence().tries.said.iter().all(Said::is_right));
    assert_eq!(game.attempt(say("24")), Err(Denial::NothingAsked));
}

#[test]
fn text_with_its_own_results_and_a_whole_formula_are_not_asked_about() {
    let mut game = working("8 6 3 4");
    assert_eq!(game.act(typed("8-6=2")).cards(), "_ 2 3 4");
    assert_eq!(game.act(typed("3x4=14")).events, [Event::Slipped]);
    assert_eq!(game.act(say("12")).said(), ["8-6=2", "3*4=12not14"]);
    assert!(working("8 6 3 4").act(typed("(8-6)*3*4")).session.attempt.scorecard.is_won());
}

#[test]
fn undo_takes_back_the_question_first_and_a_slip_stays_on_record() {
    let mut game = working("8 6 3 4");
    game.act(typed("8-6=2")).act(typed("3*4")).act(say("7"));
    assert_eq!(game.act(Undo).events, [Event::Withdrawn]);
    let game = game.home.open(Launch::default());
    assert_eq!((game.cards().as_str(), game.said().len()), ("_ 2 3 4", 2));
}

#[test]
fn classic_asks_nothing_unless_told_to_and_the_journey_asks_early_and_in_tests() {
    assert_eq!(Game::new(with_hand("8 6 3 4")).act(typed("8-6")).cards(), "_ 2 3 4");
    let mut game = Game::new(Launch::default());
    for stop in StopId::all().filter(|stop| stop.is_test() || stop.number() == 1) {
        game.home.with(|context| context.history.note(crate::play::Milestone::Stars(stop, 1)));
        let asks = game.go_to(stop).session.attempt.asks_results;
        assert_eq!(asks, stop.is_test() || stop.chapter.number() <= 3, "{stop:?}");
    }
}

#[test]
fn two_slips_on_a_fact_name_it_and_good_tries_or_time_clear_it() {
    let fact = "4×7".parse().unwrap();
    let home = Home::new(0);
    let answer = |values: &[&str]| {
        let mut game = home.open(Launch { work_it_out: true, ..with_hand("7 4 2 2") });
        game.act(Reset).act(typed("7*4")).wait(2.0);
        values.iter().fold(&mut game, |game, value| game.act(say(value))).act(Next);
        home.learner().fact(fact)
    };
    assert_eq!(answer(&["24", "28"]), FactStanding::Unsure);
    assert_eq!(answer(&["24", "28"]), FactStanding::Weak);
    assert_eq!(home.learner().weaknesses(), [Skill::Fact(fact)]);
    let recovery = [FactStanding::Weak, FactStanding::Quick];
    assert_eq!([(); 2].map(|()| answer(&["28"])), recovery);
    assert_eq!([["27", "28"]; 3].map(|values| answer(&values))[2], FactStanding::Weak);
    home.pass_time(365.0 * 86_400.0);
    assert_eq!(home.learner().fact(fact), FactStanding::NotMet);
}

#[test]
fn a_result_that_was_in_sight_is_no_evidence_and_asking_for_the_picture_is_a_doubt() {
    let mut game = working("8 6 3 4");
    game.act(typed("8-6")).act(Hint).act(Undo).act(typed("8-6")).act(say("2"));
    game.act(Reset).act(typed("8-6")).act(say("2")).act(Reset).act(typed("6*4")).act(say("24"));
    let learner = game.home.learner();
    let standings =
        Vec::from_iter(learner.facts().map(|fact| (fact.to_string(), learner.fact(fact))));
    assert_eq!((game.said().len(), standings), (3, vec![("8-6".into(), FactStanding::Unsure)]));
}

#[test]
fn picking_a_step_again_wipes_no_slip() {
    let mut game = working("8 6 3 4");
    game.act(typed("3*4"))
        .act(say("7"))
        .act(Undo)
        .act(typed("8-6=2"))
        .act(typed("4*3"))
        .act(say("11"));
    assert!(game.session.attempt.asking().unwrap().said.was_shown());
    assert_eq!(game.act(say("12")).said(), ["4*3=12not7not11", "8-6=2"]);
}

#[test]
fn a_typed_slip_is_never_answered_with_the_result() {
    let mut game = working("8 6 3 4");
    assert_eq!(game.act(typed("8-6=2, 2x3=7")).events.last(), Some(&Event::Slipped));
    game.act(say("6")).act(Type { text: "+4=11".into(), after: Some(2) });
    assert_eq!(game.said(), ["8-6=2", "2*3=6not7", "6+4=10not11"]);
    for text in ["(8-6)*3=7", "8-6=8-6"] {
        assert_eq!(working("8 6 3 4").act(typed(text)).events, [Event::Asked], "{text}");
    }
}
