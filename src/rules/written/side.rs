//! What stands on one side of an `=`, and the numbers at hand that it could be made of.

use super::spelling::{is_one_number, number, spellings};
use crate::rules::token::{Placed, Token};
use crate::rules::{
    Answer, Number, Operator, Refusal, Rules, Step, SyntaxError, syntax::ends_operand,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Side {
    tokens: Vec<Placed>,
    /// What it is worth as plain arithmetic. `8 ÷ 1/3` has two values, and `1/0` none.
    values: Vec<Number>,
}

/// A side in which each number is the index of one at hand.
#[derive(Clone, Debug)]
pub struct Bound {
    tokens: Vec<Placed>,
    pub answer: Answer,
}

impl Side {
    /// `bars` are the places of the strokes that could be the line of a fraction after a `÷`.
    pub(super) fn new(tokens: Vec<Placed>, bars: &[usize]) -> Result<Self, SyntaxError> {
        let mut values = Vec::new();
        for bars in [bars, &[]].into_iter().skip(usize::from(bars.is_empty())) {
            let (mut numbers, mut indexed, mut next) = (Vec::new(), Vec::new(), 0);
            while let Some((at, token)) = tokens.get(next) {
                let mut length = 1;
                if let Token::Word(word) = token {
                    let has_bar =
                        tokens.get(next + 1).is_some_and(|(at, _)| bars.binary_search(at).is_ok());
                    let fraction = spellings(&tokens[next..]).first().copied().filter(|_| has_bar);
                    let value;
                    (value, length) = fraction.unwrap_or((number(word)?, 1));
                    indexed.push((*at, Token::Word(numbers.len().to_string())));
                    numbers.push(value);
                } else {
                    indexed.push((*at, token.clone()));
                }
                next += length;
            }
            values.extend(Answer::of_tokens(&indexed)?.value_over(&numbers, &Rules::default()));
        }
        Ok(Self { tokens, values })
    }

    pub fn values(&self) -> &[Number] {
        &self.values
    }

    /// Whether it could be one number, as `24`, `−6` and `8/3` could.
    pub fn is_number(&self) -> bool {
        is_one_number(&self.tokens)
    }

    /// Whether it could be a step, as `8/3` could.
    pub fn is_step(&self) -> bool {
        self.word_count() > 1
    }

    /// If it is two plain numbers with a sign between them.
    pub(super) fn as_step(&self) -> Option<Step> {
        let [(_, Token::Word(left)), (_, Token::Operator(operator)), (_, Token::Word(right))] =
            &self.tokens[..]
        else {
            return None;
        };
        Step::new(number(left).ok()?, *operator, number(right).ok()?)
    }

    pub fn word_count(&self) -> usize {
        self.tokens.iter().filter(|(_, token)| matches!(token, Token::Word(_))).count()
    }

    /// Whether it takes the value of `before` and goes on, as the `2×3` of `8−6=2×3` does.
    pub(super) fn runs_on_from(&self, before: &Self) -> bool {
        let leads = spellings(&self.tokens);
        !self.is_number() && leads.iter().any(|(lead, _)| before.values.contains(lead))
    }

    /// With each number taken for a card.
    pub fn as_answer(&self) -> Result<Answer, SyntaxError> {
        Answer::of_tokens(&self.tokens)
    }

    /// Each way to read it as a step on two or more of `at_hand`, none of them twice. Of equal
    /// numbers it takes the first.
    pub fn bind(&self, at_hand: &[(u32, Number)]) -> Vec<Bound> {
        let mut found = Vec::new();
        // A fraction takes two words.
        if self.word_count() <= 2 * at_hand.len() {
            bind(Vec::new(), &self.tokens, at_hand, &mut found);
        }
        found.retain(|bound| bound.answer.cards().count() > 1);
        found
    }

    pub fn pretty(&self) -> String {
        let text = self.pretty_as_step();
        if self.is_number() { text.replace(" ÷ ", "/") } else { text }
    }

    /// The same, where it is a division and not a fraction.
    pub fn pretty_as_step(&self) -> String {
        pretty(&self.tokens, str::to_uppercase)
    }
}

fn bind(mut done: Vec<Placed>, rest: &[Placed], at_hand: &[(u32, Number)], found: &mut Vec<Bound>) {
    for (next, (at, token)) in rest.iter().enumerate() {
        let is_word = matches!(token, Token::Word(_));
        let is_sign = *token == Token::Operator(Operator::Subtract)
            && !ends_operand(done.last().map(|(_, token)| token));
        let numbers = if is_word || is_sign { spellings(&rest[next..]) } else { Vec::new() };
        for (value, length) in numbers {
            let Some(place) = at_hand.iter().position(|&(_, number)| number == value) else {
                continue;
            };
            let mut others = at_hand.to_vec();
            let mut done = done.clone();
            done.push((*at, Token::Word(others.remove(place).0.to_string())));
            let rest = &rest[next + length..];
            // The bracket of `-(6)4` has gone into the number, and the product must stay.
            if matches!(rest.first(), Some((_, Token::Word(_)))) {
                done.push((*at, Token::Operator(Operator::Multiply)));
            }
            bind(done, rest, &others, found);
        }
        if is_word {
            return;
        }
        done.push((*at, token.clone()));
    }
    found.extend(Answer::of_tokens(&done).map(|answer| Bound { tokens: done, answer }));
}

impl Bound {
    pub fn value(&self, numbers: &[Number], rules: &Rules) -> Result<Number, Refusal> {
        self.answer.value_over(numbers, rules)
    }

    pub fn pretty(&self, numbers: &[Number]) -> String {
        let number = |index: &str| Some(*numbers.get(index.parse::<usize>().ok()?)?);
        let mut text =
            pretty(&self.tokens, |index| number(index).map(Number::as_operand).unwrap_or_default());
        // A number that was written in brackets needs no second pair.
        let operands = numbers.iter().map(|number| number.as_operand());
        for operand in operands.filter(|operand| operand.starts_with('(')) {
            text = text.replace(&format!("({operand})"), &operand);
        }
        text
    }
}

fn pretty(tokens: &[Placed], word: impl Fn(&str) -> String) -> String {
    let (mut text, mut previous) = (String::new(), None);
    for (_, token) in tokens {
        match token {
            Token::Word(written) => text += &word(written),
            Token::Operator(it) if ends_operand(previous) => text.extend([' ', it.symbol(), ' ']),
            Token::Operator(sign) => text.push(sign.symbol()),
            Token::Open(_) => text.push('('),
            Token::Close(_) => text.push(')'),
            Token::Equals | Token::Unknown(_) => {}
        }
        previous = Some(token);
    }
    text
}
