//! A formula just as it was typed: it may negate, use any cards, and say what it equals.

use std::{convert::Infallible, str::FromStr};

use super::{
    Formula, Hand, HandError, Node, Number, Operator, Refusal, Rules, SyntaxError,
    syntax::{self, Item},
    token::{self, Placed},
};

#[derive(Clone, Debug)]
pub struct Answer {
    items: Vec<Item>,
    /// The numbers that it is said to equal.
    claims: Vec<i64>,
}

impl FromStr for Answer {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        if text.chars().nth(Formula::MOST_CHARACTERS).is_some() {
            return Err(SyntaxError::TooLong);
        }
        let tokens = token::tokens(text);
        let working = token::working(&tokens).ok_or(SyntaxError::Empty)?;
        let Self { items, .. } = Self::of_tokens(working)?;
        let others = token::sides(&tokens).filter(|side| side[0].0 != working[0].0);
        let claims =
            others.map(|side| token::claim(side).ok_or(SyntaxError::NotTheTarget(side[0].0)));
        Ok(Self { items, claims: claims.collect::<Result<_, _>>()? })
    }
}

/// Reads a formula of up to six cards as people type it. A leading minus becomes a subtraction, so
/// `-4*8+7*8` reads as `7*8-4*8`. An `= 24` at either end is passed over.
impl FromStr for Formula {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        text.parse::<Answer>()?.formula()
    }
}

impl Answer {
    pub fn cards(&self) -> impl Iterator<Item = u32> {
        self.items
            .iter()
            .filter_map(|item| if let Item::Card(card) = item { Some(*card) } else { None })
    }

    pub(super) fn of_tokens(tokens: &[Placed]) -> Result<Self, SyntaxError> {
        let end = tokens.last().map_or(0, |&(at, _)| at + 1);
        Ok(Self { items: syntax::postfix(tokens, end)?, claims: Vec::new() })
    }

    /// Steps as one answer. Their numbers are indices: the cards, and then each step's result.
    pub fn joined<'a>(hand: Hand, steps: impl Iterator<Item = &'a Self>) -> Self {
        let mut parts: Vec<Vec<Item>> =
            hand.cards().iter().map(|&card| vec![Item::Card(card)]).collect();
        for step in steps {
            let expand = |&item: &Item| match item {
                Item::Card(index) => parts[index as usize].clone(),
                other => vec![other],
            };
            parts.push(step.items.iter().flat_map(expand).collect());
        }
        Self { items: parts.pop().unwrap_or_default(), claims: Vec::new() }
    }

    /// Whether it is said to equal nothing but the target.
    pub fn claims_only_target(&self, rules: &Rules) -> bool {
        self.claims.iter().all(|&claim| claim == rules.target())
    }

    /// Works it out as typed, under `rules`. A minus sign in front is a subtraction from zero.
    pub fn value(&self, rules: &Rules) -> Result<Number, Refusal> {
        self.value_with(Number::from, rules)
    }

    /// The same, where its cards are indices into `numbers`.
    pub fn value_over(&self, numbers: &[Number], rules: &Rules) -> Result<Number, Refusal> {
        self.value_with(|index| numbers[index as usize], rules)
    }

    fn value_with(&self, card: impl Fn(u32) -> Number, rules: &Rules) -> Result<Number, Refusal> {
        self.fold(
            card,
            |value| rules.apply(0u32.into(), Operator::Subtract, value),
            |left, operator, right| rules.apply(left, operator, right),
        )
    }

    /// The same value from the same cards, in plain steps.
    pub fn formula(&self) -> Result<Formula, SyntaxError> {
        let count = self.cards().count();
        if count > Hand::MOST_CARDS {
            return Err(SyntaxError::Card(HandError::CardCount(count)));
        }
        let whole = self.fold(
            |card| Signed { formula: Formula::card(card), negated: false },
            |part| Ok(Signed { negated: !part.negated, ..part }),
            |left, operator, right| Ok(left.join(operator, right)),
        )?;
        if whole.negated {
            negative_of(&whole.formula).ok_or(SyntaxError::LoneMinus)
        } else {
            Ok(whole.formula)
        }
    }

    /// The same cards and signs in the same order, bracketed in every way. For a few cards only.
    pub fn bracketings(&self) -> Vec<Self> {
        // A row of cards, each with its minus signs, and the operators between them.
        let Ok((cards, operators)) = self.fold::<_, Infallible>(
            |card| (vec![vec![Item::Card(card)]], Vec::new()),
            |(mut cards, operators)| {
                cards[0].push(Item::Negate);
                Ok((cards, operators))
            },
            |left, operator, right| {
                Ok(([left.0, right.0].concat(), [left.1, vec![operator], right.1].concat()))
            },
        );
        let answer = |items| Self { items, claims: Vec::new() };
        bracketings(&cards, &operators).into_iter().map(answer).collect()
    }

    fn fold<T, E>(
        &self,
        card: impl Fn(u32) -> T,
        negate: impl Fn(T) -> Result<T, E>,
        join: impl Fn(T, Operator, T) -> Result<T, E>,
    ) -> Result<T, E> {
        let mut stack = Vec::new();
        let pop =
            |stack: &mut Vec<T>| stack.pop().expect("the grammar gives each step its operands");
        for &item in &self.items {
            let result = match item {
                Item::Card(value) => card(value),
                Item::Negate => negate(pop(&mut stack))?,
                Item::Join(operator) => {
                    let right = pop(&mut stack);
                    join(pop(&mut stack), operator, right)?
                }
            };
            stack.push(result);
        }
        Ok(pop(&mut stack))
    }
}

fn bracketings(cards: &[Vec<Item>], operators: &[Operator]) -> Vec<Vec<Item>> {
    if operators.is_empty() {
        return cards.to_vec();
    }
    let mut all = Vec::new();
    for (last, &operator) in operators.iter().enumerate() {
        let rights = bracketings(&cards[last + 1..], &operators[last + 1..]);
        for left in bracketings(&cards[..=last], &operators[..last]) {
            all.extend(
                rights.iter().map(|right| [&left, right, &[Item::Join(operator)][..]].concat()),
            );
        }
    }
    all
}

/// A formula, perhaps with a minus sign in front that has yet to find a subtraction.
struct Signed {
    formula: Formula,
    negated: bool,
}

impl Signed {
    fn join(self, operator: Operator, right: Self) -> Self {
        let join = |left, operator, right, negated| Self {
            formula: Formula::join(left, operator, right),
            negated,
        };
        if !operator.is_additive() {
            return join(self.formula, operator, right.formula, self.negated != right.negated);
        }
        match (self.negated, right.negated != (operator == Operator::Subtract)) {
            (false, true) => join(self.formula, Operator::Subtract, right.formula, false),
            (true, false) => join(right.formula, Operator::Subtract, self.formula, false),
            (both, _) => join(self.formula, Operator::Add, right.formula, both),
        }
    }
}

/// Minus `formula`, by turning one of its subtractions round.
fn negative_of(formula: &Formula) -> Option<Formula> {
    let Node::Join(last) = &formula.0 else { return None };
    let (left, operator, right) = &**last;
    let join = |left: &Formula, operator, right: &Formula| {
        Formula::join(left.clone(), operator, right.clone())
    };
    match operator {
        Operator::Subtract => Some(join(right, Operator::Subtract, left)),
        Operator::Add => (negative_of(left).map(|left| join(&left, Operator::Subtract, right)))
            .or_else(|| negative_of(right).map(|right| join(&right, Operator::Subtract, left))),
        _ => (negative_of(left).map(|left| join(&left, *operator, right)))
            .or_else(|| negative_of(right).map(|right| join(left, *operator, &right))),
    }
}
