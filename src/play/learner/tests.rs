//! The model, on marked answers that are made up. The session's tests have it on simulated pupils.

use jiff::SignedDuration;

use super::*;
use crate::rules::Rules;

fn day(number: i64) -> Timestamp {
    Timestamp::UNIX_EPOCH + SignedDuration::from_hours(24 * number)
}

fn marked(on: i64, needs: Technique, difficulty: f64, is_correct: bool, text: &str) -> Observation {
    let (hand, rules) = ("1 1 4 8".parse().unwrap(), Rules::default());
    Observation::of_answer(&MarkedAnswer {
        at: day(on),
        hand,
        rules,
        difficulty,
        needs,
        is_correct,
        text,
    })
}

fn ticks(count: usize, needs: Technique, difficulty: f64, is_correct: bool) -> Vec<Observation> {
    vec![marked(0, needs, difficulty, is_correct, ""); count]
}

#[test]
fn misses_name_an_idea_only_on_hands_that_the_player_could_solve() {
    let weaknesses = |difficulty| {
        let sound = ticks(12, Technique::AddUp, 4.5, true);
        Learner::new([sound, ticks(4, Technique::MakeOne, difficulty, false)].concat(), day(0))
            .weaknesses()
    };
    assert_eq!(weaknesses(4.0), [Skill::Idea(Technique::MakeOne)]);
    assert_eq!(weaknesses(12.0), []);
}

#[test]
fn a_level_needs_five_hands_and_is_forgotten() {
    let level = |count, difficulty, today| {
        let learner = Learner::new(ticks(count, Technique::AddUp, difficulty, true), day(today));
        learner.level().map(Level::number)
    };
    assert_eq!([level(4, 5.0, 0), level(5, 5.0, 0), level(5, 5.0, 60)], [None, Some(3), None]);
    assert_eq!(level(50, 2.0, 0), Some(1), "easy hands show no more than that");
}

#[test]
fn a_wrong_product_on_two_sheets_names_the_fact() {
    let answer = marked(0, Technique::FactorPair, 12.0, false, "8-1=7, 7x4=24");
    let weaknesses = |count| Learner::new(vec![answer.clone(); count], day(0)).weaknesses();
    assert_eq!((weaknesses(1), weaknesses(2)), (vec![], vec![Skill::Fact("4×7".parse().unwrap())]));
}

#[test]
fn answering_everything_with_the_target_names_no_fact() {
    let answer = marked(0, Technique::FactorPair, 12.0, false, "8-1=24, 7x4=24");
    assert_eq!(Learner::new(vec![answer; 9], day(0)).facts().count(), 0);
}

#[test]
fn a_trend_takes_a_clear_change() {
    let trend = |solves: fn(i64) -> bool, hands| {
        let hands = (0..hands).map(|on| marked(on, Technique::AddUp, 5.0, solves(on), ""));
        Learner::new(hands.collect(), day(40)).trend(day(0))
    };
    assert_eq!(trend(|on| on >= 18 || on % 4 == 0, 40), Some(Trend::Rising));
    assert_eq!(trend(|on| on < 22 || on % 4 == 0, 40), Some(Trend::Falling));
    assert_eq!(trend(|on| on % 3 > 0, 40), Some(Trend::Steady));
    assert_eq!(trend(|on| on > 5, 12), None);
    let one_sheet = [true, false].map(|is_correct| ticks(10, Technique::AddUp, 5.0, is_correct));
    assert_eq!(Learner::new(one_sheet.concat(), day(1)).trend(day(0)), None);
}

#[test]
fn a_slip_on_paper_is_no_fault_of_the_idea_and_a_tick_shows_no_making_of_a_0() {
    let slip = marked(0, Technique::AddUp, 3.0, false, "8-1=7, 7x4=24");
    let learner =
        Learner::new([vec![slip; 5], ticks(9, Technique::MakeZero, 2.0, true)].concat(), day(0));
    let standings = [Technique::AddUp, Technique::MakeZero].map(|idea| learner.idea(idea));
    assert_eq!(standings, [IdeaStanding::TooFew; 2]);
}
