//! Following the hints wins, from every hand and after every first move.

use super::*;
use crate::play::dealer::every_hand;
use crate::rules::{Hand, Operator, Rules};
use crate::text::Language;

fn round_of(cards: &str) -> Round {
    Round::new(cards.parse().unwrap(), Rules::default())
}

fn next_text(coach: &mut Coach, round: &Round) -> String {
    coach.hint(round).unwrap().text(round, Language::English)
}

/// Does just as the hints say, and returns how many moves it had to undo.
fn follow_hints(mut round: Round, language: Language) -> usize {
    let (mut coach, mut undone, mut lit) = (Coach::default(), 0, Vec::new());
    for _ in 0..=3 * round.hand().cards().len() {
        let Some(hint) = coach.hint(&round) else { break };
        assert!(!hint.text(&round, language).is_empty());
        match hint {
            Hint::Idea(_) => {}
            Hint::Cards { .. } => lit = hint.lit_places(),
            Hint::Step(next, step) => {
                assert_eq!(lit, [next.left, next.right]);
                round.play(next).unwrap();
                assert_eq!(round.step(round.moves().len() - 1), Some(step));
            }
            Hint::DeadEnd { undo } => {
                assert!(!can_reach(&values_on(round.table()), round.rules()), "{round:?}");
                (0..undo).for_each(|_| assert!(round.undo().is_some()));
                undone += undo;
            }
        }
    }
    assert_eq!(round.standing(), Standing::Won, "{round:?}");
    undone
}

/// Tries every `stride`th hand of the rules' range, and returns how many of them were solvable.
fn follow_hints_everywhere(rules: Rules, stride: usize) -> usize {
    let hands = every_hand(&rules).into_iter().step_by(stride);
    let solvable: Vec<Hand> = hands.filter(|hand| can_reach(&hand.values(), &rules)).collect();
    for (&hand, language) in solvable.iter().zip(Language::ALL.into_iter().cycle()) {
        assert_eq!(follow_hints(Round::new(hand, rules), language), 0);
        for (left, right) in
            (0..rules.cards()).flat_map(|a| (0..rules.cards()).map(move |b| (a, b)))
        {
            for operator in Operator::ALL {
                let mut round = Round::new(hand, rules);
                if round.play(Move { left, operator, right }).is_ok() {
                    let lost = !can_reach(&values_on(round.table()), &rules);
                    assert_eq!(losing_move(&round), lost.then_some(0));
                    assert_eq!(follow_hints(round, language), usize::from(lost));
                }
            }
        }
    }
    solvable.len()
}

#[test]
fn hints_win_every_hand_of_a_full_deck_after_every_first_move() {
    assert_eq!(follow_hints_everywhere(Rules::default().with_range(1..=13).unwrap(), 1), 1362);
}

#[test]
fn hints_win_under_house_rules() {
    let deck = Rules::default().with_range(0..=13).unwrap();
    for (rules, stride) in [
        (deck.with_fractions(false).with_negatives(false), 23),
        (deck.with_operators("+-".parse().unwrap()), 7),
        (deck.with_operators("-/".parse().unwrap()).with_target(-3).unwrap(), 23),
        (deck.with_target(0).unwrap(), 47),
        (deck.with_target(1).unwrap(), 47),
        (deck.with_target(100).unwrap(), 23),
        (deck.with_cards(3).unwrap(), 1),
        (deck.with_cards(5).unwrap(), 199),
    ] {
        assert!(follow_hints_everywhere(rules, stride) >= 10, "{rules:?}");
    }
}

#[test]
fn a_hint_grows_from_the_idea_to_the_step_and_stays_there() {
    let (round, mut coach) = (round_of("8 3 8 3"), Coach::default());
    assert_eq!(next_text(&mut coach, &round), "A fraction helps here: look for 8 ÷ (1/3).");
    assert_eq!(next_text(&mut coach, &round), "Combine 8 and 3.");
    assert_eq!(next_text(&mut coach, &round), "Play 8 ÷ 3 = 8/3.");
    assert_eq!(next_text(&mut coach, &round), "Play 8 ÷ 3 = 8/3.");
}

#[test]
fn ideas_name_something_to_aim_for() {
    for (cards, idea) in [
        ("1 1 5 8", "Look for 3 × 8."),
        ("1 1 3 8", "Look for 3 × 8."),
        ("6 8 8 8", "Multiply to make 16, then adjust to 24."),
        ("4 4 10 10", "Go big, then come back: look for 96 ÷ 4."),
        ("24 7 7", "You have 24 already. Turn the other cards into a 1 or a 0."),
        ("4 6", "One more step makes 24. Which operator?"),
        ("1 1 1 1", "These cards cannot make 24."),
    ] {
        assert_eq!(next_text(&mut Coach::default(), &round_of(cards)), idea, "{cards}");
    }
}

#[test]
fn the_coach_keeps_to_its_way_though_another_becomes_easier() {
    let mut differs = 0;
    for hand in every_hand(&Rules::default()) {
        let (mut round, mut coach) = (Round::new(hand, Rules::default()), Coach::default());
        let Some(way) = easiest_way(&hand.values(), round.rules()) else { continue };
        let mut planned: Vec<_> = way.parts().into_iter().filter_map(Way::last_step).collect();
        let step_of =
            |coach: &mut Coach, round: &Round| (0..3).filter_map(|_| coach.hint(round)).last();
        while let Some(Hint::Step(next, step)) = step_of(&mut coach, &round) {
            differs +=
                usize::from(step_of(&mut Coach::default(), &round) != Some(Hint::Step(next, step)));
            planned.remove(
                planned.iter().position(|&other| other == step).expect("a step of the way"),
            );
            round.play(next).unwrap();
        }
        assert_eq!(planned, []);
    }
    assert!(differs > 0, "a coach with no memory would pass too");
}

#[test]
fn a_loss_is_traced_to_the_move_that_lost_it() {
    let mut round = round_of("1 2 3 4");
    for (left, operator, right) in
        [(0, Operator::Multiply, 1), (1, Operator::Add, 2), (2, Operator::Add, 3)]
    {
        round.play(Move { left, operator, right }).unwrap();
    }
    assert_eq!(losing_move(&round), Some(1));
    assert_eq!(
        next_text(&mut Coach::default(), &round),
        "24 is out of reach from here. Undo 2 steps."
    );
    assert_eq!(losing_move(&round_of("1 1 1 1")), None);
}
