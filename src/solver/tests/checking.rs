//! Answers as people type them, and what they are told.

use std::{fs, path::Path, thread};

use super::{hand, only, target};
use crate::{
    rules::{Formula, HandError, Refusal, Rules, RulesError, SyntaxError, cards_in},
    solver::{Fault, check},
    text::{Explain, Language},
};

pub fn mark(cards: &str, text: &str, rules: &Rules) -> &'static str {
    let verdict = check(hand(cards), text, rules);
    assert_eq!(
        verdict.method.is_some(),
        verdict.is_correct() && verdict.formula.is_some(),
        "{text}"
    );
    for language in Language::all() {
        assert!(!verdict.explain(rules, language).is_empty());
    }
    verdict.fault.map_or("correct", |fault| fault.reason())
}

pub fn told(cards: &str, text: &str, rules: &Rules) -> String {
    mark(cards, text, rules);
    check(hand(cards), text, rules).explain(rules, Language::English)
}

#[test]
fn right_answers_are_right_however_they_are_typed() {
    let answers = [
        ("3 3 7 7", "7✖️(3➕3➗7)"),
        ("2 3 5 12", "Q ∶ ( 3 – 5 ⁄ 2 )"),
        ("2 3 9 9", "９Ｘ２＋９－３　＝　２４"),
        ("2 3 9 9", "9x2+9——3。"),
        ("2 5 8 9", "24 = {8−2}【9−5】"),
        ("2 5 8 9", "=（8-2)(9-5)="),
        ("1 2 2 9", "2(9+2+a)"),
        ("1 2 2 9", "+(9+2+1)2.0"),
        ("3 3 3 10", "-3+10*3-3"),
        ("3 3 3 10", "-(3+3-10·3)"),
        ("1 2 3 4", "(-1)*(-2)*-3*-4"),
        ("1 2 6 8", "8/2*(6)/1"),
        ("24 1", "24=24*1"),
    ];
    for (cards, text) in answers {
        assert_eq!(mark(cards, text, &Rules::default()), "correct", "{text}");
    }
    assert_eq!(mark("1 5 6", "-(5-1)*6 = −24", &target(-24)), "correct");
    assert_eq!(mark("1000000 1000", "1000000*1000=1000000000", &target(1_000_000_000)), "correct");
}

#[test]
#[ignore = "reads ../shared"]
fn the_shared_answers_get_their_verdicts() {
    for name in ["formulas.tsv", "answers.tsv"] {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/inputs").join(name);
        let table = fs::read_to_string(path).unwrap();
        assert!(table.lines().count() > 1);
        for row in table.lines().skip(1) {
            let cells: Vec<_> = row.split('\t').collect();
            assert_eq!(mark(cells[0], cells[1], &Rules::default()), cells[2], "{row}");
        }
    }
}

#[test]
fn wrong_answers_are_explained() {
    let told = |cards, text| told(cards, text, &Rules::default());
    assert_eq!(told("3 8 5 5", "3*8"), "Use each card exactly once. Missing: 5, 5.");
    assert_eq!(told("3 8", "3*8*1"), "Use each card exactly once. Extra: 1.");
    assert_eq!(told("1 2 2", "12*2"), "Use each card exactly once. Missing: 1, 2. Extra: 12.");
    assert_eq!(told("1 3 8", "1-8/3 = 24"), "That makes −5/3, not 24.");
    assert_eq!(told("4 6", "-4*6"), "That makes −24, not 24.");
    assert_eq!(
        told("2 4 4", "2+4*4"),
        "That makes 18, not 24. Brackets alone would mend it: (2 + 4) × 4"
    );
    assert!(told("1 4 7", "-1+7*4").ends_with("mend it: (7 − 1) × 4"));
    assert!(told("1 2 3 4", "(1+2)*(3*4)").ends_with("not 24."));
    assert_eq!(told("5 5 6", "6/(5-5)"), "Nothing can be divided by zero.");
}

#[test]
fn house_rules_judge_each_step_as_typed() {
    let (whole, positive) =
        (Rules::default().with_fractions(false), Rules::default().with_negatives(false));
    assert_eq!(mark("3 8 9", "8*9/3", &whole), "correct");
    assert_eq!(
        told("3 8 9", "8/3*9", &whole),
        "8/3 is a fraction, and the rules allow no fractions."
    );
    assert_eq!(
        told("3 8 29", "3-8+29", &positive),
        "−5 is negative, and the rules allow no negatives."
    );
    assert_eq!(mark("3 27", "-3+27", &positive), "breaks-rule");
    assert_eq!(told("4 6", "4*6", &only("+-")), "The rules leave out ×.");
    assert_eq!(told("4 20", "4--20", &only("-")), "The rules leave out +.");
    assert_eq!(check(hand("3 8 9"), "8/3*9", &whole).value, Some(24u32.into()));
}

#[test]
fn the_place_where_the_syntax_breaks_is_named() {
    use SyntaxError::*;
    let cases = [
        (" = ", Empty),
        ("4！*6", UnknownSign('!', 2)),
        ("4*/6", MissingCard(3)),
        ("4**6", UnknownSign('^', 2)),
        ("Answer: 4*6+", MissingCard(13)),
        ("4*6 Maybe", UnknownSign('M', 5)),
        ("4*6+", MissingCard(5)),
        ("4*()", MissingCard(4)),
        ("4 6", MissingOperator(3)),
        ("4*((6)", Unclosed(3)),
        ("4*6)", Unopened(4)),
        ("[4*6)", Unopened(5)),
        ("4/6(1)", Ambiguous(4)),
        ("4/-(6)1", Ambiguous(7)),
        ("4*0.6", Card(HandError::NotACard("0.6".into()))),
        ("4*6000000", Card(HandError::TooLarge("6000000".into()))),
    ];
    for (text, error) in cases {
        assert_eq!(
            check(hand("4 6"), text, &Rules::default()).fault,
            Some(Fault::Syntax(error)),
            "{text}"
        );
        assert_eq!(mark("4 6", text, &Rules::default()), "syntax");
    }
    assert_eq!(told("4 6", "-4*6", &target(-24)), "A minus sign needs something to subtract from.");
}

#[test]
fn the_longest_formulas_need_little_stack() {
    let marks = || {
        let rules = Rules::default();
        let nested = |depth| format!("{}4*6{} ", "(".repeat(depth), ")".repeat(depth));
        assert_eq!(mark("4 6", &nested(498), &rules), "correct");
        assert_eq!(
            told("4 6", &nested(499), &rules),
            "The formula is past the limit of 1,000 characters."
        );
        assert_eq!(mark("4 6", &format!("{}4*6", "-".repeat(996)), &rules), "correct");
        assert_eq!(mark("4 6", &format!("{}4", "9*".repeat(499)), &rules), "wrong-cards");
        assert_eq!(
            mark("4 6", &format!("0/(-8192{})", "*524288".repeat(6)), &rules),
            "wrong-cards"
        );
        let many = format!("{}4", "9+".repeat(499)).parse::<Formula>();
        assert_eq!(many, Err(SyntaxError::Card(HandError::CardCount(500))));
    };
    thread::Builder::new().stack_size(128 * 1024).spawn(marks).unwrap().join().unwrap();
}

#[test]
fn cards_are_found_in_an_unfinished_formula() {
    assert_eq!(cards_in("(8 ÷ (k−１０"), [8, 13, 10]);
    assert_eq!(cards_in("4*6=2"), [4, 6]);
    assert_eq!(cards_in("24=4"), [4]);
    assert_eq!(cards_in("8-6=2 2*3=6; 6*"), [8, 6, 3]);
    assert_eq!(cards_in("("), [0; 0]);
}

#[test]
fn errors_in_hands_and_rules_speak_every_language() {
    let errors: [&dyn Explain; 7] = [
        &HandError::UnclearComma("1,000".into()),
        &RulesError::Target,
        &RulesError::UnknownOperator('^'),
        &RulesError::NoOperators,
        &RulesError::Range,
        &RulesError::CardCount(7),
        &Refusal::TooLarge,
    ];
    for error in errors {
        let [english, simplified, traditional] =
            [Language::English, Language::SimplifiedChinese, Language::TraditionalChinese]
                .map(|language| error.explain(language));
        assert!(english != simplified && simplified != traditional, "{english}");
    }
}
