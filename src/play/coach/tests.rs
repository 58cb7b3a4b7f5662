//! Doing just what a hint says never loses, from any hand and after any first move.

use super::*;
use crate::play::dealer::solvable_hands;
use crate::play::{Attempt, Move, Preset, dealer::every_hand};
use crate::rules::{Hand, Rules};
use crate::tests::{effort, is_exhaustive};
use crate::text::Language;

fn attempt_at(hand: Hand, rules: Rules) -> Attempt {
    let mut attempt = Attempt::new(hand, rules, Default::default()).unwrap();
    attempt.consult_coach();
    attempt
}

fn next_text(attempt: &mut Attempt) -> String {
    attempt.take_hint();
    attempt.hint().unwrap().text(&attempt.round, Language::English)
}

fn play(attempt: &mut Attempt, left: usize, operator: Operator, right: usize) {
    attempt.round.play(Move { left, operator, right }).unwrap();
    attempt.consult_coach();
}

/// The round after each move that can be made between the cards at `places`.
fn moves_among(round: &Round, places: &[usize]) -> Vec<Round> {
    let pairs = places.iter().flat_map(|&left| places.iter().map(move |&right| (left, right)));
    let moves = pairs
        .flat_map(|(left, right)| Operator::ALL.map(|operator| Move { left, operator, right }));
    moves.filter_map(|next| round.after(&[next], false).ok()).collect()
}

/// Every way in which a player could make `value` from the cards at `places`, and where it lands.
fn ways_to_make(round: &Round, value: Number, places: &[usize]) -> Vec<(Round, usize)> {
    match places.iter().copied().filter(|&place| round.card(place).is_some()).collect::<Vec<_>>()[..]
    {
        [last] if round.card(last).unwrap().value == value => vec![(round.clone(), last)],
        _ => moves_among(round, places)
            .iter()
            .flat_map(|next| ways_to_make(next, value, places))
            .collect(),
    }
}

/// Every table that a player could come to by doing what the hint says.
fn taken_literally(hint: &Hint, round: &Round) -> Vec<Round> {
    match *hint {
        Hint::Plan(Plan { sides: [ref first, ref second], operator, .. }) => {
            let halfway = ways_to_make(round, first.value, &first.places);
            let finish = |(round, left): (Round, usize)| {
                let ready = ways_to_make(&round, second.value, &second.places).into_iter();
                ready.map(move |(round, right)| {
                    round.after(&[Move { left, operator, right }], false).unwrap()
                })
            };
            halfway.into_iter().flat_map(finish).collect()
        }
        Hint::Pair { places, value } => {
            ways_to_make(round, value, &places).into_iter().map(|way| way.0).collect()
        }
        Hint::Step(next, step) => {
            let after = round.after(&[next], false).unwrap();
            assert_eq!(after.steps().last(), Some(step));
            vec![after]
        }
        Hint::OneStepLeft => vec![round.clone()],
        Hint::DeadEnd { undo } | Hint::NothingNew { undo } => {
            let mut earlier = round.clone();
            (0..undo).for_each(|_| assert!(earlier.undo().is_some()));
            vec![earlier]
        }
    }
}

/// Takes every hint and checks each, then follows the last, until the hand is won.
fn follow_hints(attempt: &mut Attempt, language: Language, is_good: &dyn Fn(&Round) -> bool) {
    for _ in 0..2 * attempt.round.hand().cards().len() {
        attempt.consult_coach();
        if attempt.round.position() == Position::Won {
            return;
        }
        let mut tables = Vec::new();
        for _ in 0..3 {
            attempt.take_hint();
            let (hint, round) = (attempt.hint().unwrap(), &attempt.round);
            tables = taken_literally(hint, round);
            let text = hint.text(round, language);
            assert!(
                !tables.is_empty() && tables.iter().all(is_good),
                "{text} on {:?}",
                round.values()
            );
        }
        attempt.round = tables.swap_remove(0);
    }
    panic!("the hints go round in circles on {}", attempt.round.hand());
}

/// Tries every `stride`th hand of the rules' range, and returns how many of them were solvable.
fn follow_hints_everywhere(rules: Rules, stride: usize, first_moves: bool) -> usize {
    let can_win = |round: &Round| can_reach(&round.values(), &rules);
    let hands = every_hand(&rules).into_iter().step_by(stride);
    let solvable: Vec<Hand> = hands.filter(|hand| can_reach(&hand.values(), &rules)).collect();
    for (&hand, language) in solvable.iter().zip(Language::all().cycle()) {
        let dealt = Round::new(hand, rules);
        let places: Vec<_> = (0..rules.cards()).filter(|_| first_moves).collect();
        for round in moves_among(&dealt, &places).into_iter().chain([dealt]) {
            assert_eq!(losing_move(&round), (!can_win(&round)).then_some(0));
            let mut attempt = attempt_at(hand, rules);
            attempt.round = round;
            follow_hints(&mut attempt, language, &can_win);
        }
    }
    solvable.len()
}

#[test]
fn no_hint_misleads_on_any_hand_of_any_preset() {
    let follow = |preset: Preset| {
        follow_hints_everywhere(preset.rules(), effort(41, 1), preset != Preset::FiveCards)
    };
    let hands = Preset::ALL.map(follow);
    assert!(hands.iter().sum::<usize>() > 100, "{hands:?}");
    if is_exhaustive() {
        assert_eq!(hands, [38, 35, 57, 59, 556, 566, 1362, 1961]);
    }
}

#[test]
fn no_hint_misleads_under_other_house_rules() {
    let deck = Rules::default().with_range(0..=13).unwrap();
    for (rules, stride) in [
        (deck.with_operators("-/".parse().unwrap()).with_target(-3).unwrap(), 23),
        (deck.with_target(0).unwrap(), 47),
        (deck.with_target(1).unwrap(), 47),
        (deck.with_target(10).unwrap(), 23),
        (deck.with_target(100).unwrap(), 23),
        (deck.with_cards(5).unwrap(), 499),
    ] {
        assert!(
            follow_hints_everywhere(rules, effort(5, 1) * stride, true) >= effort(2, 10),
            "{rules:?}"
        );
    }
}

#[test]
fn after_a_win_hints_lead_to_each_way_not_yet_found() {
    for hand in solvable_hands(&Rules::default()).unwrap() {
        let mut attempt = attempt_at(hand, Rules::default());
        while attempt.ways_left() > 0 {
            let (found, solutions) = (attempt.found.clone(), attempt.solutions.clone());
            let is_new = |formula: &Formula| {
                found.iter().all(|&(_, way)| way != crate::solver::method_of(formula, &solutions))
            };
            let leads_on = |round: &Round| match round.last_card() {
                Some(card) => round.position() == Position::Won && is_new(&card.formula),
                None => routes_from(round).any(|route| suits(&route, round, Some(&is_new))),
            };
            follow_hints(&mut attempt, Language::English, &leads_on);
            let formula = attempt.round.last_card().unwrap().formula.clone();
            assert_eq!(attempt.find(formula), None, "{hand}");
            attempt.round.reset();
        }
    }
}

#[test]
fn a_hint_says_what_to_keep_and_what_to_make() {
    for (cards, target, plan) in [
        ("8 6 3 4", 24, "Keep the 4. Make 6 from the 8, the 6 and the 3."),
        ("4 4 2 4", 10, "Keep the 2. Make 5 from the 4, the 4 and the 4."),
        ("8 3 8 3", 24, "Keep one 8. Make 1/3 from the 3, the 8 and the 3."),
        ("4 6", 24, "Which sign makes 24 from these two cards?"),
    ] {
        let rules = Rules::default().with_target(target).unwrap();
        assert_eq!(next_text(&mut attempt_at(cards.parse().unwrap(), rules)), plan);
    }
}

#[test]
fn a_hint_that_says_nothing_new_is_free() {
    let mut attempt = attempt_at("8 3 8 3".parse().unwrap(), Rules::default());
    let texts = [(); 4].map(|()| next_text(&mut attempt));
    assert_eq!(
        texts[1..],
        ["Make 8/3 from the 8 and the 3.", "Play 8 ÷ 3 = 8/3.", "Play 8 ÷ 3 = 8/3."]
    );
    play(&mut attempt, 2, Operator::Divide, 3);
    assert!(attempt.plan().is_some(), "the plan stays up");
    attempt.round.reset();
    attempt.consult_coach();
    assert_eq!([(); 2].map(|()| next_text(&mut attempt)), texts[1..3]);
    assert_eq!(attempt.scorecard.hints, 3);
}

#[test]
fn a_loss_is_traced_to_the_move_that_lost_it() {
    let mut attempt = attempt_at("1 2 3 4".parse().unwrap(), Rules::default());
    play(&mut attempt, 0, Operator::Multiply, 1);
    play(&mut attempt, 1, Operator::Add, 2);
    play(&mut attempt, 2, Operator::Add, 3);
    assert_eq!(losing_move(&attempt.round), Some(1));
    assert_eq!(next_text(&mut attempt), "That way doesn’t lead to 24. Let’s go back 2 steps.");
    assert_eq!(losing_move(&Round::new("1 1 1 1".parse().unwrap(), Rules::default())), None);
}
