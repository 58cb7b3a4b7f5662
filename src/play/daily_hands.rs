//! The five hands of a date. They must never change, so nothing here rests on rand or on the model.

use jiff::civil::{Date, date};

use super::{Preset, dice::mix};
use crate::rules::{Hand, Operator, Rules};

const FIRST_DAY: Date = date(2000, 1, 1);

/// The daily that suits these house rules. Only easy rules have one other than the classic.
pub fn daily_preset(rules: &Rules) -> Preset {
    let multiplies = rules.operators().contains(Operator::Multiply);
    match rules.cards() {
        ..=3 if !multiplies => Preset::FirstSteps,
        _ if !multiplies && rules.target() < Rules::default().target() => Preset::Beginner,
        _ if !multiplies => Preset::Sums,
        _ if rules.allows_fractions() || rules.allows_negatives() => Preset::Classic,
        ..=3 => Preset::TimesTables,
        _ => Preset::WholeNumbers,
    }
}

/// Five paragraphs of hands, from easy to hard, each in the order in which its days take them.
/// Their lengths share no factor, so the same five meet again as seldom as can be.
fn pool(preset: Preset) -> &'static str {
    match preset {
        Preset::FirstSteps => include_str!("../../assets/daily/first-steps.txt"),
        Preset::Beginner => include_str!("../../assets/daily/beginner.txt"),
        Preset::Sums => include_str!("../../assets/daily/sums.txt"),
        Preset::TimesTables => include_str!("../../assets/daily/times-tables.txt"),
        Preset::WholeNumbers => include_str!("../../assets/daily/whole-numbers.txt"),
        Preset::Classic | Preset::FullDeck | Preset::FiveCards => {
            include_str!("../../assets/daily/classic.txt")
        }
    }
}

/// Five hands of rising difficulty.
pub fn daily_hands(date: Date, preset: Preset) -> [Hand; 5] {
    let day = date.duration_since(FIRST_DAY).as_hours() / 24;
    std::array::from_fn(|slot| {
        let hands = hands_for(slot, preset);
        let hand = hands[day.rem_euclid(hands.len() as i64) as usize];
        let mut cards = hand.cards().to_vec();
        let mut dice = mix((day * 5 + slot as i64).cast_unsigned());
        for count in (2..=cards.len() as u64).rev() {
            cards.swap(count as usize - 1, (dice % count) as usize);
            dice /= count;
        }
        Hand::new(&cards).unwrap_or(hand)
    })
}

fn hands_for(slot: usize, preset: Preset) -> Vec<Hand> {
    let lines: Vec<_> = pool(preset).lines().filter(|line| !line.starts_with('#')).collect();
    let paragraph = lines.split(|line| line.is_empty()).nth(slot).unwrap_or_default();
    paragraph.iter().flat_map(|line| line.split(',')).filter_map(|hand| hand.parse().ok()).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use jiff::ToSpan;

    use super::*;
    use crate::solver::assess;

    const EASY: [Preset; 5] = [
        Preset::FirstSteps,
        Preset::Beginner,
        Preset::Sums,
        Preset::TimesTables,
        Preset::WholeNumbers,
    ];

    fn classic(day: Date) -> [Hand; 5] {
        daily_hands(day, Preset::Classic)
    }

    fn digest_of_a_year(preset: Preset) -> u64 {
        let hands =
            date(2026, 1, 1).series(1.day()).take(366).flat_map(|day| daily_hands(day, preset));
        hands.flat_map(Vec::from).fold(0, |digest, card| mix(digest ^ u64::from(card)))
    }

    #[test]
    fn easy_rules_get_a_daily_to_match_and_all_others_the_classic() {
        for preset in Preset::ALL {
            assert_eq!(daily_preset(&preset.rules()), preset.min(Preset::Classic));
        }
        assert_eq!(daily_preset(&Rules::default().with_target(10).unwrap()), Preset::Classic);
        assert_eq!(
            daily_preset(&Preset::Beginner.rules().with_target(12).unwrap()),
            Preset::Beginner
        );
    }

    #[test]
    fn the_hands_of_a_date_are_frozen() {
        let days = [date(2026, 12, 25), date(1999, 12, 31), Date::MIN, Date::MAX];
        assert_eq!(
            days.map(|day| classic(day).map(|hand| hand.to_string()).join(", ")),
            [
                "2 10 8 10, 9 9 3 6, 1 7 4 6, 8 10 2 8, 6 8 9 10",
                "5 5 7 7, 1 10 1 3, 6 8 4 5, 2 8 9 3, 7 10 9 5",
                "3 3 4 8, 10 3 10 9, 4 3 3 4, 9 8 4 3, 4 9 8 4",
                "8 2 2 3, 4 1 8 7, 1 8 7 3, 7 10 7 6, 10 10 3 2"
            ]
        );
    }

    #[test]
    fn the_whole_pool_is_frozen() {
        assert_eq!(digest_of_a_year(Preset::Classic), 1_133_390_131_506_754_698);
        assert_eq!(
            EASY.map(digest_of_a_year),
            [
                11_125_278_531_720_809_202,
                17_087_834_012_644_700_370,
                17_704_521_136_046_526_835,
                17_177_781_688_693_620_209,
                17_448_269_996_175_551_200
            ]
        );
    }

    #[test]
    fn a_day_is_solvable_and_gets_harder() {
        let days = date(2027, 1, 1).series(1.day()).take(200);
        for (day, preset) in days.flat_map(|day| {
            EASY.into_iter().chain([Preset::Classic]).map(move |preset| (day, preset))
        }) {
            let (hands, rules) = (daily_hands(day, preset), preset.rules());
            let difficulties = hands.map(|hand| assess(hand, &rules).unwrap().difficulty);
            assert!(
                difficulties.is_sorted_by(|easier, harder| easier < harder
                    || (easier == harder && preset != Preset::Classic)),
                "{day} {preset:?}"
            );
            assert!(
                hands.into_iter().flat_map(Vec::from).all(|card| rules.range().contains(&card))
            );
        }
    }

    #[test]
    fn no_hand_comes_twice_in_two_months() {
        let hands = date(1999, 12, 1).series(1.day()).take(61).flat_map(classic);
        assert_eq!(hands.map(Hand::sorted).collect::<BTreeSet<_>>().len(), 5 * 61);
    }
}
