//! A picture of one step, and a sentence that leads to its result without giving it.

use serde::Serialize;

use crate::play::fact::counting_number;
use crate::rules::{Number, Operator, Step};
use crate::text::{Language, say};

/// Past these, a picture is too crowded to count.
const MOST_COUNTERS: u32 = 60;
const MOST_ROWS: u32 = 10;
const MOST_IN_A_ROW: u32 = 30;
const MOST_PIECES: u32 = 100;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Picture {
    /// So many counters, then so many of another kind. The last `taken` are crossed out.
    TenFrames {
        first: u32,
        added: u32,
        taken: u32,
    },
    /// Rows of `each` dots, with a label after each row. The last row is the one to think about.
    Rows {
        each: u32,
        labels: Vec<String>,
    },
    Bars(Vec<Bar>),
    /// A number line: where each hop lands, from the start, and what each hop is.
    Hops {
        stops: Vec<String>,
        hops: Vec<String>,
    },
}

/// A number as pieces of bars. Each bar is one whole.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Bar {
    pub label: String,
    pub pieces: u32,
    pub in_a_whole: u32,
}

/// Numbers that are too large to draw have only the sentence.
pub fn illustrate(step: Step, language: Language) -> (Option<Picture>, String) {
    let Step { left, operator, right, result } = step;
    let has_a_minus = [left, right, result].iter().any(|number| number.is_negative());
    let drawn = match (counting_number(left), counting_number(right), counting_number(result)) {
        (Some(left), Some(right), Some(result)) => match operator {
            Operator::Add => adding(left.max(right), left.min(right), language),
            Operator::Subtract => taking_away(left, right, language),
            Operator::Multiply => times(left.min(right), left.max(right), language),
            Operator::Divide => sharing(left, right, result, language),
        },
        _ if !has_a_minus => fractions(step, language),
        _ if !operator.is_additive() => return with_signs(step, language),
        _ => None,
    };
    drawn.unwrap_or_else(|| match operator {
        Operator::Add => hopping(left, right, language),
        Operator::Subtract => hopping(left, -right, language),
        Operator::Multiply => {
            let [left, right] = [left, right].map(Number::as_operand);
            (None, say!(language, "picture-large-product", left = left, right = right))
        }
        Operator::Divide => {
            let [left, right] = [left, right].map(Number::as_operand);
            (None, say!(language, "picture-times-what", left = left, right = right))
        }
    })
}

type Drawn = Option<(Option<Picture>, String)>;

fn adding(first: u32, added: u32, language: Language) -> Drawn {
    let to_fill = 10 - first % 10;
    let words = if to_fill < added && to_fill < 10 {
        say!(language, "picture-fill-the-ten", first = first, fill = to_fill, ten = first + to_fill)
    } else {
        say!(language, "picture-count-on", first = first, added = added)
    };
    let picture = Picture::TenFrames { first, added, taken: 0 };
    (first + added <= MOST_COUNTERS).then_some((Some(picture), words))
}

fn taking_away(first: u32, taken: u32, language: Language) -> Drawn {
    let words = say!(language, "picture-take-away", first = first, taken = taken);
    (first <= MOST_COUNTERS).then_some((Some(Picture::TenFrames { first, added: 0, taken }), words))
}

fn times(rows: u32, each: u32, language: Language) -> Drawn {
    if rows == 0 {
        return Some((None, say!(language, "picture-no-rows", each = each)));
    }
    if rows > MOST_ROWS || each > MOST_IN_A_ROW {
        return in_two_parts(rows, each, language);
    }
    let totals = (1..rows).map(|row| (row * each).to_string());
    // A bare ? would seem to ask about the last row alone.
    let last = if rows == 1 { "?".into() } else { format!("{} + {each} = ?", (rows - 1) * each) };
    let labels = totals.chain([last]).collect();
    let words = match rows - 1 {
        0 => say!(language, "picture-one-row"),
        fewer => {
            say!(language, "picture-one-more-row", rows = fewer, each = each, total = fewer * each)
        }
    };
    Some((Some(Picture::Rows { each, labels }), words))
}

/// The tens of the larger number, and then its ones.
fn in_two_parts(times: u32, large: u32, language: Language) -> Drawn {
    let ones = Some(large % 10).filter(|&ones| ones > 0)?;
    let tens = large - ones;
    let stops = vec!["0".into(), (times * tens).to_string(), "?".into()];
    let hops = [tens, ones].map(|part| format!("{times} × {part}"));
    let words = say!(
        language,
        "picture-two-parts",
        first = &hops[0],
        total = times * tens,
        second = &hops[1]
    );
    Some((Some(Picture::Hops { stops, hops: hops.into() }), words))
}

/// Shared out, as the Journey first shows ÷. Among too many, the rows are counted instead.
fn sharing(all: u32, divisor: u32, result: u32, language: Language) -> Drawn {
    if divisor <= MOST_ROWS && (1..=MOST_IN_A_ROW).contains(&result) {
        let label = |row| if row == divisor { "?" } else { "" }.into();
        let words = say!(language, "picture-count-a-row", all = all);
        return Some((
            Some(Picture::Rows { each: result, labels: (1..=divisor).map(label).collect() }),
            words,
        ));
    }
    if divisor > MOST_IN_A_ROW || !(1..=MOST_ROWS).contains(&result) {
        return None;
    }
    let labels = (1..=result).map(|row| (row * divisor).to_string()).collect();
    let words = say!(language, "picture-count-the-rows", all = all, each = divisor);
    Some((Some(Picture::Rows { each: divisor, labels }), words))
}

/// No number of the step is negative.
fn fractions(Step { left, operator, right, .. }: Step, language: Language) -> Drawn {
    let small = |number: i128| u32::try_from(number).ok().filter(|&number| number <= 10_000);
    let bar = |number: Number, in_a_whole: u32| {
        let pieces = small(number.numerator())? * (in_a_whole / small(number.denominator())?);
        Some(Bar { label: number.pretty(), pieces, in_a_whole })
    };
    let as_it_is = |number: Number| bar(number, small(number.denominator())?);
    let (bars, words) = match operator {
        Operator::Multiply if left.is_whole() || right.is_whole() => {
            let (times, part) = if left.is_whole() { (left, right) } else { (right, left) };
            let bar = as_it_is(part)?;
            let words = say!(
                language,
                "picture-lots-of-pieces",
                times = times.pretty(),
                pieces = bar.pieces,
                whole = bar.in_a_whole
            );
            (vec![bar], words)
        }
        Operator::Multiply => {
            (vec![as_it_is(left)?, as_it_is(right)?], say!(language, "picture-tops-and-bottoms"))
        }
        Operator::Divide if left.is_whole() && right.is_whole() => {
            let whole = small(right.numerator())?;
            let piece = Bar { label: format!("1 ÷ {whole}"), pieces: 1, in_a_whole: whole };
            let shares =
                Bar { label: "?".into(), pieces: small(left.numerator())?, in_a_whole: whole };
            let words =
                say!(language, "picture-a-piece-of-each", wholes = left.pretty(), whole = whole);
            (vec![piece, shares], words)
        }
        _ => {
            let [one, other] = [small(left.denominator())?, small(right.denominator())?];
            let whole = (1..=other).map(|times| times * one).find(|whole| whole % other == 0)?;
            let whole = small(whole.into())?;
            let bars = vec![bar(left, whole)?, bar(right, whole)?];
            let message_id = match operator {
                Operator::Add => "picture-add-pieces",
                Operator::Subtract => "picture-take-pieces",
                _ => "picture-divide-pieces",
            };
            let words = say!(
                language,
                message_id,
                whole = whole,
                first = bars[0].pieces,
                second = bars[1].pieces
            );
            (bars, words)
        }
    };
    let fits = |bar: &Bar| bar.pieces.max(1).next_multiple_of(bar.in_a_whole) <= MOST_PIECES;
    Some((bars.iter().all(fits).then_some(Picture::Bars(bars)), words))
}

/// A product or a quotient, drawn without its minus signs.
fn with_signs(step: Step, language: Language) -> (Option<Picture>, String) {
    let size = |number: Number| if number.is_negative() { -number } else { number };
    let [left, right, result] = [step.left, step.right, step.result].map(size);
    let (picture, first) = illustrate(Step { left, right, result, ..step }, language);
    let has_two = step.left.is_negative() && step.right.is_negative();
    let second = say!(language, if has_two { "picture-two-minuses" } else { "picture-one-minus" });
    (picture, say!(language, "two-sentences", first = first, second = second))
}

/// Along a number line, with a rest at 0 or after the tens.
fn hopping(start: Number, by: Number, language: Language) -> (Option<Picture>, String) {
    let plus = |one: Number, other| one.combine(Operator::Add, other).unwrap_or(one);
    let end = plus(start, by);
    let crosses_zero =
        start.is_negative() != end.is_negative() && !start.is_zero() && !end.is_zero();
    let tens = Number::whole(by.numerator() / by.denominator() / 10 * 10);
    let first = if crosses_zero { -start } else { tens };
    let signed = |hop: Number| if hop.is_negative() { hop.pretty() } else { format!("+{hop}") };
    let mut stops = vec![start.pretty(), "?".into()];
    let mut hops = vec![signed(by)];
    if !first.is_zero() && first != by {
        stops.insert(1, plus(start, first).pretty());
        hops = vec![signed(first), signed(plus(by, -first))];
    }
    let (message_id, size) =
        if by.is_negative() { ("picture-go-down", -by) } else { ("picture-go-up", by) };
    let words = say!(language, message_id, start = start.pretty(), size = size.pretty());
    // Smaller numbers lie to the left.
    if by.is_negative() {
        stops.reverse();
        hops.reverse();
    }
    (Some(Picture::Hops { stops, hops }), words)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::read_number;

    fn step(left: &str, operator: Operator, right: &str) -> Option<Step> {
        Step::new(read_number(left)?, operator, read_number(right)?)
    }

    #[test]
    fn each_kind_of_step_has_its_own_picture() {
        let drawn = |left, operator, right| {
            illustrate(step(left, operator, right).unwrap(), Language::English)
        };
        let (picture, words) = drawn("5", Operator::Add, "8");
        assert_eq!(picture, Some(Picture::TenFrames { first: 8, added: 5, taken: 0 }));
        assert_eq!(words, "8 and 2 make 10. How many in all?");
        let (picture, words) = drawn("7", Operator::Multiply, "4");
        let labels = ["7", "14", "21", "21 + 7 = ?"].map(String::from).into();
        assert_eq!(picture, Some(Picture::Rows { each: 7, labels }));
        assert_eq!(words, "3 × 7 is 21. Add one more 7.");
        let Some(Picture::Bars(bars)) = drawn("3", Operator::Subtract, "8/3").0 else {
            panic!("no bars")
        };
        assert_eq!(
            Vec::from_iter(bars.iter().map(|bar| (bar.pieces, bar.in_a_whole))),
            [(9, 3), (8, 3)]
        );
        let stops = ["?", "0", "3"].map(String::from).into();
        let hops = ["−5", "−3"].map(String::from).into();
        assert_eq!(drawn("3", Operator::Subtract, "8").0, Some(Picture::Hops { stops, hops }));
    }

    #[test]
    fn what_is_drawn_adds_up_to_the_step_for_any_numbers() {
        let odd =
            ["-7", "-1/3", "8/3", "1/4", "24/5", "48", "100", "999999", "1/999999", "4294967295"];
        let numbers: Vec<_> =
            (0..=13).map(|number| number.to_string()).chain(odd.map(String::from)).collect();
        for (left, right) in
            numbers.iter().flat_map(|left| numbers.iter().map(move |right| (left, right)))
        {
            for step in Operator::ALL.into_iter().filter_map(|operator| step(left, operator, right))
            {
                let (picture, words) = illustrate(step, Language::English);
                assert!(!words.is_empty());
                let whole = if step.operator == Operator::Divide { step.left } else { step.result };
                let counted = match picture {
                    Some(Picture::TenFrames { first, added, taken }) => first + added - taken,
                    Some(Picture::Rows { each, labels }) => each * labels.len() as u32,
                    _ => continue,
                };
                assert_eq!(i128::from(counted), whole.numerator().abs(), "{step}");
            }
        }
    }
}
