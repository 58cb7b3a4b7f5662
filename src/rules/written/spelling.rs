//! The ways to write one number: `Q`, `4.8`, `24/5`, `4 4/5`, `(−6)`.

use crate::rules::token::{self, Placed, Token};
use crate::rules::{Number, Operator, SyntaxError};

/// Brackets and minus signs round one number, as in `(-(1/3))`.
const MOST_WRAPPINGS: usize = 3;

/// The value of a word: a card, a decimal, or a mixed number.
pub fn number(word: &str) -> Result<Number, SyntaxError> {
    let whole = |digits: &str| digits.parse().ok().map(Number::whole);
    let over = |top: Number, bottom| top.combine(Operator::Divide, bottom);
    let exactly = || match (word.split_once('.'), word.split_once(' ')) {
        (Some((units, decimals)), _) => {
            let decimals = decimals.trim_end_matches('0');
            let scale = 10_i128.checked_pow(decimals.len().try_into().ok()?)?;
            over(whole(&format!("{units}{decimals}"))?, Number::whole(scale))
        }
        (_, Some((units, fraction))) => {
            let (top, bottom) = fraction.split_once('/')?;
            whole(units)?.combine(Operator::Add, over(whole(top)?, whole(bottom)?)?)
        }
        _ => whole(word),
    };
    exactly().map_or_else(|| token::card(word).map(Number::from), Ok)
}

/// Each number that the first of `tokens` could begin, with how many it takes. The longest is first.
pub fn spellings(tokens: &[Placed]) -> Vec<(Number, usize)> {
    wrapped(tokens, MOST_WRAPPINGS)
}

fn wrapped(tokens: &[Placed], wrappings: usize) -> Vec<(Number, usize)> {
    let token = |index: usize| tokens.get(index).map(|(_, token)| token);
    let word =
        |index| if let Some(Token::Word(word)) = token(index) { number(word).ok() } else { None };
    let inner = || wrapped(&tokens[1..], wrappings - 1).into_iter();
    match token(0) {
        Some(Token::Word(_)) => {
            let is_divided = token(1) == Some(&Token::Operator(Operator::Divide));
            let fraction = || word(0)?.combine(Operator::Divide, word(2).filter(|_| is_divided)?);
            // `6/2` is a step, and no way to write a 3.
            let fraction = fraction().filter(|value| !value.is_whole());
            let readings = [fraction.map(|value| (value, 3)), word(0).map(|value| (value, 1))];
            readings.into_iter().flatten().collect()
        }
        Some(Token::Operator(Operator::Subtract)) if wrappings > 0 => inner()
            .filter(|(value, _)| !value.is_negative())
            .map(|(value, length)| (-value, length + 1))
            .collect(),
        Some(&Token::Open(kind)) if wrappings > 0 => inner()
            .filter(|(_, length)| token(length + 1) == Some(&Token::Close(kind)))
            .map(|(value, length)| (value, length + 2))
            .collect(),
        _ => Vec::new(),
    }
}

pub fn is_one_number(tokens: &[Placed]) -> bool {
    spellings(tokens).first().is_some_and(|&(_, length)| length == tokens.len())
}

/// One number by itself: `24`, `-3`, `8/3` or `4.8`.
pub fn read_number(text: &str) -> Option<Number> {
    let size = text.strip_prefix(['-', '−']);
    let digits = size.unwrap_or(text);
    if !digits.chars().all(|sign| sign.is_ascii_digit() || "./".contains(sign)) {
        return None;
    }
    let value = match digits.split_once('/') {
        Some((top, bottom)) => number(top).ok()?.combine(Operator::Divide, number(bottom).ok()?)?,
        None => number(digits).ok()?,
    };
    Some(if size.is_some() { -value } else { value })
}
