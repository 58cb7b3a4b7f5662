//! Steps, working, and all that people write round an answer.

use super::checking::{mark, told};
use super::{hand, target};
use crate::rules::Rules;
use crate::solver::{Fault, check};

#[track_caller]
fn assert_all(reason: &str, cards: &str, answers: &[&str]) {
    let marks = answers.iter().map(|text| (text, mark(cards, text, &Rules::default())));
    let others: Vec<_> = marks.filter(|&(_, mark)| mark != reason).collect();
    assert!(others.is_empty(), "not {reason}: {others:#?}");
}

#[test]
fn steps_are_right_however_they_are_parted_or_numbered() {
    assert_all(
        "correct",
        "9 7 3 4",
        &[
            "9-7=2 2×3=6 6×4=24",
            "9 - 7 = 2   2 x 3 = 6\t6 x 4 = 24",
            "9-7=2,2*3=6,6*4=24",
            "9-7=2. 2*3=6. 6*4=24.",
            "９－７＝２，２×３＝６；６×４＝２４。",
            "9-7=2、2×3=6、6×4=24",
            "9-7=2\r\n\r\n2*3=6\r\n6*4=24\r\n",
            "9-7=2 | 2*3=6 | 6*4=24",
            "9-7=2 / 2*3=6 / 6*4=24",
            "9-7=2 -> 2*3=6 => 6*4=24",
            "9-7 → 2, 2*3 → 6, 6*4 → 24",
            "9-7; 2*3; 6*4",
            "因为9-7=2，3×4=12，所以2×12=24",
            "First I did 9-7=2 then I did 3x4=12 and then 12x2=24 :)",
            "9-7=2.3x4=12.2x12=24",
            "Q1 (9-7)x3x4=24? ",
            "9-7=2 2*3=6 6*4=24 Final answer: 24",
            "9-7=2 — 2*3=6 — 6*4=24",
            "i) 9-7=2 ii) 2*3=6 iii) 6*4=24",
            r"9-7=2\n2*3=6\n6*4=24",
            "2=9-7; 6=2*3; 24=6*4",
            "9-7=2 (3*4)*2=24",
            "(9-7=2)(2*3=6)(6*4=24)",
            r#"["9-7=2", "2*3=6", "6*4=24"]"#,
            "1. 9-7=2 2. 2*3=6 3. 6*4=24",
            "1.9-7=2 2.2*3=6 3.6*4=24",
            "1) 9-7=2\n2) 2*3=6\n3) 6*4=24",
            "（1）9-7=2（2）2×3=6（3）6×4=24",
            "1、9-7=2；2、2×3=6；3、6×4=24",
            "a) 9-7=2 b) 2*3=6 c) 6*4=24",
            "⑴9-7=2⑵2×3=6⑶6×4=24",
            "- 9-7=2\n- 2*3=6\n- 6*4=24",
            "* **9-7=2**\n* 2*3=**6**\n* 6*4=24",
            "Step 1: 9-7=2 Step 2: 2*3=6 Step 3: 6*4=24",
            "第一步：9-7=2，第二步：2×3=6，第三步：6×4=24",
            "先算9-7=2，再算2×3=6，最后6×4=24",
            "First 9 minus 7 is 2, then 2 times 3 is 6, and so 6 times 4 makes 24!",
            "First, subtract 7 from 9: 9-7=2. Then multiply by 3: 2*3=6. Finally: 6*4=24",
            "Steps:\n9 - 7 = 2 (left: 2 3 4)\n2 * 3 = 6 (left: 4 6)\n6 * 4 = 24 (left: 24)\nAnswer: (9 - 7) * 3 * 4 = 24",
            "9-7=2, 3*4=12, so (9-7)*3*4=24",
            "9-7=2; 2*3=6; 6*4=24; Answer: 24",
            "7-9=-2 -2*3=-6 -(-6)*4=24",
        ],
    );
}

#[test]
fn a_result_may_be_a_fraction_a_decimal_or_a_mixed_number() {
    assert_all(
        "correct",
        "3 3 8 8",
        &[
            "8÷3=8/3 3-8/3=1/3 8÷1/3=24",
            "8/3=8/3; 3-(8/3)=1/3; 8/(1/3)=24",
            "8÷3=2 2/3, 3-2 2/3=1/3, 8÷⅓=24",
            "8÷3=2又2/3，3-2⅔=2/6，8÷(2/6)=24",
            r"8 \div 3 = 2\frac{2}{3} \\ 3 - \frac83 = \frac{1}{3} \\ 8 \div \frac{1}{3} = 24",
            "8/(3-8/3) = 8÷1/3 = 24",
        ],
    );
    assert_all(
        "correct",
        "1 4 5 6",
        &[
            "5/4=1.25 1.25-1=.25 6/0.250=24",
            "5:4=1,25; 1,25-1=0,25; 6:0,25=24",
            "5÷4=1.25; 5/4-1=1/4; 6÷0.25=24.0",
        ],
    );
    assert_all("wrong-step", "3 3 8 8", &["8/3=2.6666666666666667; 3-8/3=1/3; 8/(1/3)=24"]);
}

#[test]
fn where_a_number_could_be_a_card_or_a_result_any_reading_counts() {
    assert_all("correct", "2 4 6 6", &["6-4=2; 2+2=4; 4*6=24"]);
    // In the second line 1/2 is first the cards 1 and 2, and then the result.
    assert_all("correct", "3 6 1 2 24", &["3/6=1/2; 1/2=0.5; 1/2+1/2=1; 1*24=24"]);
}

#[test]
fn working_is_right_when_every_link_is_true() {
    assert_all(
        "correct",
        "4 7 8 10",
        &[
            "8*7/4+10 = 56/4+10 = 14+10 = 24",
            "24 = 14+10 = 8×7÷4+10",
            "8×7÷4+10\n=56÷4+10\n=14+10\n=24",
            r"\begin{aligned} 8 \cdot 7 / 4 + 10 &= 14 + 10 \\ &= 24 \end{aligned}",
        ],
    );
    assert_all("correct", "1 1 3 8", &["8*3=24*1=24*1=24"]);
    assert_all(
        "wrong-step",
        "4 7 8 10",
        &[
            "8*7/4+10 = 15+10 = 24",
            "8*7/4+10 = 14+10 = 25",
            "8*7/4+10=25",
            "8*7/4+10=1/0",
            "8*7/4+10 = 24 - 24",
            "8+7+4+10 = 6*4 = 24",
        ],
    );
    assert_all(
        "wrong-value",
        "4 7 8 10",
        &["8+7+4+10 = 15+14 = 29", "8+7+4+10=24", "8/7+4+10=106/7"],
    );
    assert_all("wrong-cards", "4 7 8 10", &["6*4 = 8*3 = 24"]);
}

#[test]
fn labels_marks_and_markup_are_read_through() {
    assert_all(
        "correct",
        "2 5 8 9",
        &[
            "Final Answer: (8-2)*(9-5)",
            "The answer is (8-2)*(9-5).",
            "A solution is: (8-2)*(9-5)",
            "A: (8-2)*(9-5)",
            "Answer - (8-2)*(9-5)",
            "I think it is (8-2)*(9-5)",
            "Q3. (8-2)*(9-5)",
            "YES: (8-2)*(9-5)",
            "答：（8－2）×（9－5）＝24√",
            "答案是「(8-2)×(9-5)=24」",
            "解：(8-2)×(9-5)=24点",
            "8 2 9 5: (8-2)*(9-5)",
            "Input: 2 5 8 9\nAnswer: (8-2)*(9-5)",
            "12) (8-2)*(9-5)",
            "- [x] (8-2)*(9-5) ✅",
            "> ### *(8-2)\\*(9-5)*",
            "**Answer:** __(8-2)*(9-5)__ = **24**",
            "“(8-2)*(9-5) = 24” (correct)",
            "```python\n(8-2)*(9-5)\n```",
            "<think>8+2 is no good</think> So: <answer>(8-2)*(9-5)</answer> Done, I hope.",
            "<p><b>(8&minus;2)</b> &times; (9-5)</p>",
            r"\[ \boxed{\left(8-2\right)\times\left(9-5\right) = 24} \]",
            r"$$\text{Answer: } \{8-2\} \cdot (9-5)$$",
        ],
    );
    assert_all(
        "correct",
        "3 3 8 8",
        &[r"\dfrac{8}{3-\frac{8}{3}}", r"\(8 \div (3 - \frac{8}{3})\)"],
    );
}

#[test]
fn what_could_change_the_value_is_never_read_through() {
    assert_all(
        "syntax",
        "2 3 4",
        &[
            "not 2*3*4",
            "2*3*4!",
            "2*3*√4",
            r"2*3*\sqrt{4}",
            "2*3*4%",
            "<s>2*3*4</s>",
            "~~2*3*4~~",
            "2*3*4 squared",
            "2*3*4 squared: 24",
            "2*3*4 or no solution",
            "2<b>3</b>*4",
        ],
    );
    assert_all(
        "wrong-value",
        "2 3 4",
        &["-2*3*4", "Answer: - 2*3*4", "2: (3+4) = 24", "2+3+4=9; 2*3*4=24"],
    );
    for power in
        ["2^3*4", "2**3*4", "(2)**(3)**(4)", "2 ** 3 * 4", "2³*4", "2<sup>3</sup>*4", "2^{3}*4"]
    {
        assert!(
            told("2 3 4", power, &Rules::default()).starts_with("Powers are not allowed"),
            "{power}"
        );
    }
}

#[test]
fn each_card_and_each_result_is_used_once() {
    assert_all(
        "wrong-cards",
        "9 7 3 4",
        &[
            "9-7=2; 2*2=4; 4*6=24",
            "9-7=2; 9-3=6; 6*4=24",
            "9-7=2; 2*3=6",
            "9-3=6; 6*4=24",
            "9-7=2; 2*3=6; 6*4=24; 24*1=24",
            "9-7=2; 2*3=6; 6*4=24; 9-7=2",
            "7-9=-2; 2*3=6; 6*4=24",
            "9-3=6; 6*4=24; (9-7)*3*4=24",
            "6/2*8=24",
            "24",
        ],
    );
    let told = |text| told("9 7 3 4", text, &Rules::default());
    assert_eq!(
        told("9-7=2; 2*2=4"),
        "Use each card and each result once. Line 2 has only these to work with: 2, 3, 4."
    );
    assert_eq!(
        told("9-3=6; 6*4=24"),
        "The steps must end in one number. Still to be combined: 24, 7."
    );
    assert_eq!(told("9-7=2; 3+4=7; 2*7=14"), "That makes 14, not 24.");
}

#[test]
fn a_slip_names_its_line_and_the_right_value() {
    let told = |cards, text| told(cards, text, &Rules::default());
    assert_eq!(told("9 7 3 4", "9-7=2; 2*3=8; 8*4=24"), "Line 2: 2 × 3 is 6, not 8.");
    assert_eq!(told("9 7 3 4", "1. 9-7=2 2. (3*4)=12 3. 2*12=25"), "Line 3: 2 × 12 is 24, not 25.");
    assert_eq!(told("3 3 8 8", "8/3=2.67; 3-2.67=0.33"), "Line 1: 8 ÷ 3 is 8/3, not 2.67.");
    assert_eq!(told("3 3 8 8", "8/3=8/3; 3-(8/3)=2/3"), "Line 2: 3 − (8/3) is 1/3, not 2/3.");
    assert_eq!(
        told("9 7 3 4", "(9-7)*3*4 = 2*13 = 24"),
        "(9 − 7) × 3 × 4 is 24, but 2 × 13 is 26, so “=” cannot join them."
    );
    assert_eq!(
        told("9 7 3 4", "9-7=2×3=6×4=24"),
        "Your idea is right! “=” joins only equal things, so write each step on its own: 9 − 7 = 2; 2 × 3 = 6; 6 × 4 = 24"
    );
    assert!(told("9 7 3 4", "9-7=2\n×3=6\n×4=24").starts_with("Your idea is right!"));
    assert_all(
        "wrong-step",
        "9 7 3 4",
        &["9-7=2, 2×3=6, 6×4 is 25 Answer: 24", "9-7 is 5 answer: (9-7)*3*4"],
    );
    assert!(!check(hand("9 7 3 4"), "5=7; 9-7=2; 2*3=6; 6*4=24", &Rules::default()).is_correct());
    assert!(!told("9 7 3 4", "9-7=2+3=5×4=20").contains("right"));
    let fault = check(hand("9 7 3 4"), "9-7=2; 2*3=8", &Rules::default()).fault;
    assert!(
        matches!(fault, Some(Fault::WrongStep(slip)) if (slip.line, slip.value) == (2, 6u32.into()))
    );
}

#[test]
fn steps_obey_the_house_rules() {
    let whole = Rules::default().with_fractions(false).with_negatives(false);
    assert_eq!(mark("1 5 5 5", "1/5=0.2; 5-0.2=4.8; 4.8*5=24", &whole), "breaks-rule");
    assert_eq!(mark("2 3 25", "2-3=-1; -1+25=24", &whole), "breaks-rule");
    assert_eq!(mark("2 3 25", "2-3=-1 -1+25=24", &Rules::default()), "correct");
    assert_eq!(mark("4 4 3 8", "4-4=0; 3*8=24; 24/0=24", &whole), "division-by-zero");
    assert_eq!(mark("2 3 5", "2+3=5; 5+5=10", &target(10)), "correct");
}

#[test]
fn no_solution_is_an_answer() {
    let answers = [
        "No solution",
        "NO",
        "No\u{A0}solution",
        "Answer: impossible.",
        "There is no solution for this hand!",
        "It can't be done",
        "These cards cannot make 24",
        r"\boxed{\text{No solution}}",
        "无解",
        "答：此題無解。",
    ];
    assert_all("correct", "1 1 2 2", &answers);
    assert_all("has-solution", "1 1 2 6", &answers);
    assert_all(
        "syntax",
        "1 1 2 2",
        &["no idea", "", "?", "not impossible", "No solution: 1+1+2+2"],
    );
    assert_eq!(mark("3 3 8 8", "No solution", &Rules::default().with_fractions(false)), "correct");
}
