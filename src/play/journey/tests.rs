//! Every stop has enough hands, they call for what has been taught, and they grow harder.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use super::*;
use crate::rules::{Formula, Hand, Number, Rules, pattern};
use crate::solver::assess;
use crate::text::English;

type Pool = Vec<(Hand, Rules)>;

/// All that can be dealt in a slot, but for a landmark.
fn pool(stop: &Stop, slot: usize) -> &'static Pool {
    // Finding them is most of the work of every test here.
    static POOLS: LazyLock<BTreeMap<(&str, usize), Pool>> = LazyLock::new(|| {
        let mut pools = BTreeMap::new();
        for id in StopId::all() {
            let stop = id.stop();
            for slot in 0..stop.patterns.len() {
                let mut pool = Vec::from_iter(stop.candidates());
                pool.retain(|(hand, rules)| id.suits(slot, *hand, rules));
                pools.insert((stop.key, slot), pool);
            }
        }
        pools
    });
    &POOLS[&(stop.key, slot)]
}

fn hands_of(stop: &Stop) -> Vec<(usize, Hand, Rules)> {
    let pools = (0..stop.patterns.len())
        .flat_map(|slot| pool(stop, slot).iter().map(move |&deal| (slot, deal)));
    let landmarks = (0..Stop::HANDS).filter_map(|slot| Some((slot, stop.landmark_at(slot)?)));
    pools.chain(landmarks).map(|(slot, (hand, rules))| (slot, hand, rules)).collect()
}

fn difficulties(stop: &Stop) -> Vec<f64> {
    hands_of(stop).iter().map(|(_, hand, rules)| assess(*hand, rules).unwrap().difficulty).collect()
}

fn mean_difficulty(stop: &Stop) -> f64 {
    let all = difficulties(stop);
    all.iter().sum::<f64>() / all.len() as f64
}

#[test]
fn nine_chapters_each_open_with_a_lesson_and_end_with_a_review_and_a_test() {
    let keys: BTreeSet<_> = StopId::all().map(|id| id.stop().key).collect();
    assert_eq!((Chapter::COUNT, StopId::all().count(), keys.len()), (9, 71, 71));
    for chapter in Chapter::all() {
        let kinds: Vec<_> = chapter.stops().map(|id| id.stop().kind).collect();
        assert!(
            matches!(kinds[..], [StopKind::Learn, .., StopKind::Review, StopKind::Test]),
            "{chapter:?}"
        );
    }
    for stop in StopId::all().map(StopId::stop) {
        assert!(stop.help.is_sorted(), "help only ever fades: {}", stop.key);
    }
}

#[test]
fn every_stop_can_be_played_with_three_hands_skipped_and_none_repeated() {
    let mut short = Vec::new();
    for stop in StopId::all().map(StopId::stop) {
        for slot in 0..stop.patterns.len() {
            let name = stop.pattern_at(slot).name;
            let slots =
                (0..Stop::HANDS).filter(|&other| stop.pattern_at(other).name == name).count();
            let hands = pool(stop, slot).len();
            short.extend((hands < slots + 3).then_some((stop.key, name, hands)));
        }
    }
    assert_eq!(short, []);
}

#[test]
fn hands_call_for_their_stops_idea_and_for_none_not_yet_taught() {
    let (mut patterns, mut techniques) = (BTreeSet::new(), BTreeSet::new());
    for id in StopId::all() {
        let stop = id.stop();
        if stop.kind == StopKind::Learn {
            assert!(patterns.insert(stop.pattern_at(0).name), "{} teaches nothing new", stop.key);
            // One lesson brings in one technique at most.
            techniques.insert(stop.pattern_at(0).techniques[0]);
        }
        for (slot, hand, rules) in hands_of(stop) {
            let (pattern, place) = (stop.pattern_at(slot), format!("{hand} at {}", stop.key));
            assert!(patterns.contains(pattern.name), "{place}");
            let way = pattern.way_for(hand, &rules).expect(&place);
            assert_eq!(way.formula().unwrap().value(&rules), Ok(rules.target().into()), "{place}");
            assert!(techniques.contains(&assess(hand, &rules).unwrap().technique), "{place}");

            let (chapter, parts) = (id.chapter.number(), way.parts());
            let multiplies = parts
                .iter()
                .filter_map(|part| part.join())
                .any(|join| !join.operator.is_additive());
            assert!(!multiplies || chapter >= 2, "{place}");
            assert!(hand.cards().len() < 4 || chapter >= 3, "{place}");
            assert!(hand.cards().len() < 4 || hand.cards()[3] <= 10 || chapter >= 7, "{place}");
            assert!(parts.iter().all(|part| part.value.is_whole()) || chapter >= 8, "{place}");
            assert!(parts.iter().all(|part| !part.value.is_negative()), "{place}");
        }
    }
}

fn numbers_in(words: &str) -> BTreeSet<String> {
    pattern(r"\d+(/\d+)?").find_iter(words).map(|found| found.as_str().into()).collect()
}

#[test]
fn every_lesson_shows_its_method_with_the_numbers_on_the_table() {
    for stop in StopId::all().map(StopId::stop) {
        let Some(pattern) = stop.lesson() else { continue };
        for (_, hand, rules) in hands_of(stop) {
            let place = format!("{hand} at {}", stop.key);
            let way = pattern.way_for(hand, &rules).unwrap();
            assert!(pattern.is_used_by(&way), "{place}");

            let last = way.last_step().unwrap();
            let plan = numbers_in(&format!("{} {}", last.left, last.right));
            let mut in_play =
                BTreeSet::from_iter(way.parts().iter().map(|part| part.value.to_string()));
            if pattern.name == "add-up" {
                let all = i64::from(hand.cards().iter().sum::<u32>());
                assert_eq!(i128::from(all - rules.target()), 2 * last.right.numerator(), "{place}");
                in_play.extend([all, all - rules.target()].map(|number| number.to_string()));
            }
            for language in Language::all() {
                let worked = pattern.worked(&way, language).unwrap();
                let spot = pattern.how_to_spot(way.value, language);
                assert!(numbers_in(&worked).is_subset(&in_play), "{place}: {worked}");
                assert!(numbers_in(&spot).is_subset(&in_play), "{place}: {spot}");
                let names_the_plan = plan.is_subset(&numbers_in(&worked));
                assert!(names_the_plan || pattern.name == "add-up", "{place}: {worked}");
            }
        }
    }
}

/// The words cannot check a sum, so this works out each one that they state.
#[test]
fn every_sum_that_a_lesson_states_is_true() {
    let stated = pattern(r"([\d(][\d/ +−×÷()]*[+−×÷][\d/ ()]*[\d)]),? (?:is|which is) ([\d/]+)");
    let value = |text: &str| text.parse::<Formula>().unwrap().value(&Rules::default()).unwrap();
    let mut checked = 0;
    for stop in StopId::all().map(StopId::stop) {
        let Some(lesson) = stop.lesson() else { continue };
        for (_, hand, rules) in hands_of(stop) {
            let worked = lesson.worked(&lesson.way_for(hand, &rules).unwrap(), English).unwrap();
            for found in stated.captures_iter(&worked) {
                assert_eq!(value(&found[1]), value(&found[2]), "{hand}: {worked}");
                checked += 1;
            }
        }
    }
    assert!(checked > 500, "{checked}");
}

#[test]
fn difficulty_rises_with_each_idea_each_chapter_and_the_whole_journey() {
    let mut hardest_before = 0.0;
    for chapter in Chapter::all() {
        let stops: Vec<_> = chapter.stops().map(StopId::stop).collect();
        for (index, stop) in
            stops.iter().enumerate().filter(|(_, stop)| stop.kind == StopKind::Practice)
        {
            let before = stops[..index]
                .iter()
                .rfind(|earlier| earlier.pattern_at(0).name == stop.pattern_at(0).name);
            assert!(mean_difficulty(stop) > mean_difficulty(before.unwrap()), "{}", stop.key);
        }
        let test = chapter.test().stop();
        assert!(mean_difficulty(test) > mean_difficulty(stops[0]), "{}", test.key);
        let hardest = difficulties(test).into_iter().fold(0.0, f64::max);
        assert!(hardest > std::mem::replace(&mut hardest_before, hardest), "{}", test.key);
    }
}

#[test]
fn each_sketch_is_true_and_each_idea_has_its_words() {
    let value = |term| {
        let (Term::Kept(text) | Term::Made(text)) = term;
        text.parse::<Formula>().unwrap().value(&Rules::default()).unwrap()
    };
    for pattern in StopId::all().flat_map(|id| id.stop().patterns) {
        let (left, operator, right, target) = pattern.sketch;
        assert_eq!(value(left).combine(operator, value(right)), Some(Number::from(target)));
        for language in Language::all() {
            assert!(
                pattern.how_to_spot(target.into(), language).len() > pattern.title(language).len()
            );
        }
    }
}

#[test]
fn the_next_stop_follows_the_furthest_one_done_and_tests_are_always_open() {
    let third = Chapter(2);
    let mut itinerary = Itinerary::default();
    assert_eq!(itinerary.next_stop(), StopId::FIRST);
    assert!(itinerary.is_open(third.test()) && !itinerary.is_open(third.first_stop()));
    itinerary.0.insert(third.first_stop(), 0);
    assert_eq!(itinerary.next_stop(), third.first_stop());
    itinerary.0.extend([(third.test(), 1), (StopId::FIRST, 3)]);
    assert_eq!(itinerary.next_stop(), third.later().unwrap().first_stop());
    itinerary.0.extend(StopId::all().map(|id| (id, if id.chapter == third { 2 } else { 3 })));
    assert_eq!(itinerary.next_stop(), third.first_stop());
}
