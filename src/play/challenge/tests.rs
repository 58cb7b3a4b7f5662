//! Codes, and the hands that they must keep.

use jiff::{ToSpan, civil::date};
use proptest::prelude::*;

use super::{code::CodeError, *};
use crate::play::{daily_hands, dealer::every_hand, dice::mix};
use crate::solver::{Level, assess};

fn paper(rules: Rules, hands: usize, levels: &str) -> Challenge {
    Paper { rules, hands, levels: levels.parse().unwrap(), seed: 7, minutes: None }.into()
}

fn unusual_rules() -> Rules {
    let rules = Rules::default().with_target(-36).unwrap().with_range(0..=20).unwrap();
    rules.with_operators("+-*".parse().unwrap()).with_fractions(false).with_cards(5).unwrap()
}

fn samples() -> [Challenge; 5] {
    [
        paper(Rules::default(), 3, "2-3"),
        paper(Preset::FullDeck.rules().with_impossible(50), 4, "1-5").to_beat(Some(95.2)),
        paper(unusual_rules(), 2, "1-5"),
        Challenge {
            source: Source::Daily(date(2026, 12, 25), Preset::Sums),
            seconds_to_beat: None,
        },
        Challenge::of_week(date(2026, 12, 30)),
    ]
}

#[test]
fn released_codes_keep_their_hands() {
    let released = [
        ("16G6-K000-7040", "2 9 1 6, 2 1 10 1, 5 4 3 3"),
        ("17B4-2380-01T0-R0CW", "6 1 8 3, 4 3 4 8, 6 11 4 8, 3 13 10 10"),
        ("12D4-WG2T-A0HM-000W-WD", "2 12 2 16 16, 10 8 12 18 14"),
        ("1ATJ-PG90", "1 9 7 9, 8 10 1 7, 4 10 9 9, 5 9 3 7, 3 5 6 10"),
        (
            "1GP0-08H",
            "13 6 3 4, 6 4 10 6, 3 6 4 7, 9 12 12 7, 5 9 2 6, 8 7 9 12, 7 9 7 10 2, 5 13 12 12 1",
        ),
    ];
    for ((code, hands), challenge) in released.into_iter().zip(samples()) {
        assert_eq!(code.parse(), Ok(challenge));
        assert_eq!(
            Vec::from_iter(challenge.hands().unwrap().iter().map(ToString::to_string)).join(", "),
            hands
        );
    }
}

#[test]
fn the_levels_and_the_decoys_that_codes_rest_on_are_frozen() {
    let fold = |digest: u64, part: u32| mix(digest ^ u64::from(part));
    let rules = Preset::FullDeck.rules();
    let level = |hand| assess(hand, &rules).map_or(0, |found| found.level.number().into());
    let levels = every_hand(&rules).into_iter().map(level).fold(0, fold);
    let papers = Preset::ALL.map(|preset| paper(preset.rules().with_impossible(20), 20, "1-5"));
    let weeks = date(2027, 1, 4).series(1.week()).take(8).map(Challenge::of_week);
    let hands = papers.into_iter().chain(weeks).flat_map(|challenge| challenge.hands().unwrap());
    assert_eq!(
        [levels, hands.flat_map(Vec::from).fold(0, fold)],
        [1_087_406_637_194_508_775, 11_978_764_490_758_430_605]
    );
}

#[test]
fn a_code_is_read_in_any_case_with_any_gaps_and_out_of_a_message() {
    for challenge in samples() {
        let code = challenge.to_string();
        let wide = |sign: char| char::from_u32(sign as u32 + 0xFEE0).unwrap();
        for typed in [
            code.to_lowercase(),
            code.replace('-', ""),
            format!(" {} ", code.replace('-', " – ")),
            code.replace('1', "l").replace('0', "O"),
            code.chars().map(wide).collect(),
            format!("twentyfour 2026-12-25\n✅✅⬜\n挑战码：{code}"),
        ] {
            assert_eq!(typed.parse(), Ok(challenge), "{typed}");
        }
    }
    assert_eq!(paper(Rules::default(), 100, "1-5").to_string().len(), "XXXX-XXXX-XXXX".len());
}

#[test]
fn every_wrong_sign_swap_and_omission_is_noticed_and_explained() {
    for challenge in samples() {
        let code = challenge.to_string().replace('-', "").into_bytes();
        for place in 0..code.len() {
            let mut slips = vec![[&code[..place], &code[place + 1..]].concat(), code.clone()];
            slips[1].swap(place, (place + 1) % code.len());
            for sign in b"0123456789ABCDEFGHJKMNPQRSTVWXYZ" {
                slips.push([&code[..place], &[*sign], &code[place + 1..]].concat());
            }
            for slip in slips.into_iter().filter(|slip| *slip != code) {
                let slip = String::from_utf8(slip).unwrap();
                assert!(
                    matches!(
                        slip.parse::<Challenge>(),
                        Err(CodeError::Mistyped | CodeError::TooShort)
                    ),
                    "{slip}"
                );
            }
        }
    }
    let refusals =
        ["", "K7MP", "1U23-4567", &code::written(vec![2, 0, 0, 0, 0])].map(str::parse::<Challenge>);
    assert_eq!(
        refusals,
        [CodeError::TooShort, CodeError::TooShort, CodeError::NotASign('U'), CodeError::Newer]
            .map(Err)
    );
}

#[test]
fn a_paper_has_different_hands_of_its_levels_or_is_refused() {
    let rules = Rules::default().with_impossible(25);
    let hands = paper(rules, 20, "2-3").hands().unwrap();
    let levels: Vec<u8> =
        hands.iter().filter_map(|&hand| Some(assess(hand, &rules)?.level.number())).collect();
    assert!(
        levels.len() == 15 && levels.is_sorted() && levels[0] == 2 && levels[14] == 3,
        "{levels:?}"
    );
    assert_eq!(
        std::collections::BTreeSet::from_iter(hands.iter().map(|hand| hand.sorted())).len(),
        20
    );
    assert_eq!(
        paper(Preset::Sums.rules(), 100, "1-5").hands(),
        Err(TooFewHands::Solvable { found: 57, wanted: 100 })
    );
    assert_eq!(samples()[3].hands().unwrap(), daily_hands(date(2026, 12, 25), Preset::Sums));
}

#[test]
fn a_week_has_the_hardest_hands_with_five_cards_and_impossible_ones_among_them() {
    for monday in date(2027, 1, 4).series(1.week()).take(crate::tests::effort(4, 52)) {
        let week = Challenge::of_week(monday);
        assert_eq!(
            [6, 7].map(|days| Challenge::of_week(monday + days.days()) == week),
            [true, false]
        );
        let hands = week.hands().unwrap();
        let levels: Vec<_> =
            hands.iter().filter_map(|&hand| Some(assess(hand, &week.rules())?.level)).collect();
        assert!(
            (6..=7).contains(&levels.len()) && levels.iter().all(|&level| level >= Level::ALL[3]),
            "{monday}"
        );
        assert_eq!(hands.iter().filter(|hand| hand.cards().len() == 5).count(), 2);
    }
}

proptest! {
    #[test]
    fn whatever_passes_the_check_is_read_or_refused(signs in prop::collection::vec(0..32_u32, 3..30)) {
        let code = code::written([vec![1], signs].concat());
        if let Ok(challenge) = code.parse::<Challenge>() {
            prop_assert_eq!(challenge.to_string(), code);
        }
    }
}
