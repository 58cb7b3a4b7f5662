//! A formula over cards: a tree of steps that can be worked out, printed and played.

use std::fmt;

use super::{Number, Operator, Refusal, Rules};

/// Cards joined by operators. It prints in ASCII, with only the brackets it needs.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Formula(pub(crate) Node);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Node {
    Card(u32),
    Join(Box<(Formula, Operator, Formula)>),
}

/// One line of working, such as 8 ÷ 3 = 8/3.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub left: Number,
    pub operator: Operator,
    pub right: Number,
    pub result: Number,
}

impl Step {
    /// With no house rules. `None` for a zero divisor.
    pub fn new(left: Number, operator: Operator, right: Number) -> Option<Self> {
        Some(Self { left, operator, right, result: left.combine(operator, right)? })
    }

    /// Without its result: `8 ÷ 3`.
    pub fn question(self) -> String {
        let [left, right] = [self.left, self.right].map(Number::as_operand);
        format!("{left} {} {right}", self.operator.symbol())
    }
}

impl Formula {
    pub(crate) const MOST_CHARACTERS: usize = 1_000;

    pub(crate) fn card(value: u32) -> Self {
        Self(Node::Card(value))
    }

    #[inline]
    pub(crate) fn join(left: Self, operator: Operator, right: Self) -> Self {
        Self(Node::Join(Box::new((left, operator, right))))
    }

    /// Works the formula out step by step as written, under `rules`.
    pub fn value(&self, rules: &Rules) -> Result<Number, Refusal> {
        match &self.0 {
            Node::Card(card) => Ok((*card).into()),
            Node::Join(join) => {
                let (left, operator, right) = &**join;
                rules.apply(left.value(rules)?, *operator, right.value(rules)?)
            }
        }
    }

    /// Each step in the order of working, up to any that divides by zero.
    pub(crate) fn steps(&self) -> Vec<Step> {
        fn work(formula: &Formula, steps: &mut Vec<Step>) -> Option<Number> {
            let (left, operator, right) = match &formula.0 {
                Node::Card(card) => return Some((*card).into()),
                Node::Join(join) => &**join,
            };
            let (left, right) = (work(left, steps)?, work(right, steps)?);
            let result = left.combine(*operator, right)?;
            steps.push(Step { left, operator: *operator, right, result });
            Some(result)
        }
        let mut steps = Vec::new();
        work(self, &mut steps);
        steps
    }

    /// For the screen and for print: `8 ÷ (3 − 8 ÷ 3)`.
    pub(crate) fn pretty(&self) -> String {
        let mut text = String::new();
        for sign in self.to_string().chars() {
            match Operator::from_sign(sign) {
                Some(operator) => text.extend([' ', operator.symbol(), ' ']),
                None => text.push(sign),
            }
        }
        text
    }

    fn operator(&self) -> Option<Operator> {
        match self.0 {
            Node::Card(_) => None,
            Node::Join(ref join) => Some(join.1),
        }
    }

    fn print(&self, text: &mut String, bracketed: bool) {
        let (left, outer, right) = match &self.0 {
            Node::Card(card) => return print_digits(*card, text),
            Node::Join(join) => &**join,
        };
        if bracketed {
            text.push('(');
        }
        left.print(text, left.operator().is_some_and(|inner| outer.brackets_left(inner)));
        text.push(outer.ascii());
        right.print(text, right.operator().is_some_and(|inner| outer.brackets_right(inner)));
        if bracketed {
            text.push(')');
        }
    }
}

/// With `write!`, printing solutions takes a tenth of the time of finding them.
fn print_digits(number: u32, text: &mut String) {
    if number >= 10 {
        print_digits(number / 10, text);
    }
    text.push(char::from(b'0' + (number % 10) as u8));
}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::with_capacity(64);
        self.print(&mut text, false);
        f.pad(&text)
    }
}

impl Step {
    /// `8 ÷ (1/3) = 24`.
    pub fn pretty(&self) -> String {
        let (left, right) = (self.left.as_operand(), self.right.as_operand());
        format!("{left} {} {right} = {}", self.operator.symbol(), self.result.pretty())
    }
}

/// Prints `8/(1/3)=24`.
impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [left, right] = [self.left, self.right].map(|side| side.as_operand().replace('−', "-"));
        write!(f, "{left}{}{right}={}", self.operator.ascii(), self.result)
    }
}
