//! Cutting a typed formula into cards, operators and brackets.

use super::{Operator, SyntaxError, typed};

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    /// Digits or a face, which may yet prove to be no card.
    Word(String),
    Operator(Operator),
    /// A bracket, named by the opening one of its pair.
    Open(char),
    Close(char),
    Equals,
    Unknown(char),
}

/// A token and where it starts, in characters from 1.
pub type Placed = (usize, Token);

const BRACKETS: [(char, char); 7] =
    [('(', ')'), ('[', ']'), ('{', '}'), ('【', '】'), ('〔', '〕'), ('〖', '〗'), ('﹙', '﹚')];

pub fn tokens(text: &str) -> Vec<Placed> {
    let text = text.trim_end().trim_end_matches(['.', '。']);
    let signs = (1..).zip(text.chars().map(typed::narrow));
    let mut signs = signs.filter(|&(_, sign)| !typed::is_invisible(sign)).peekable();
    let mut tokens = Vec::new();
    while let Some((at, sign)) = signs.next() {
        let token = if sign.is_whitespace() {
            continue;
        } else if sign.is_ascii_digit() {
            let mut word = String::from(sign);
            while let Some((_, sign)) =
                signs.next_if(|&(_, sign)| sign.is_ascii_digit() || sign == '.')
            {
                word.push(sign);
            }
            Token::Word(word)
        } else {
            // A Chinese keyboard types its dash as two characters.
            signs.next_if(|&(_, next)| sign == '—' && next == '—');
            single(sign)
        };
        tokens.push((at, token));
    }
    tokens
}

fn single(sign: char) -> Token {
    if let Some(operator) = Operator::from_sign(sign) {
        Token::Operator(operator)
    } else if let Some(&(open, _)) =
        BRACKETS.iter().find(|&&(open, close)| sign == open || sign == close)
    {
        if sign == open { Token::Open(open) } else { Token::Close(open) }
    } else if typed::face(sign).is_some() {
        Token::Word(sign.into())
    } else if sign == '=' {
        Token::Equals
    } else {
        Token::Unknown(sign)
    }
}

pub fn card(word: &str) -> Result<u32, SyntaxError> {
    typed::card(word).map_err(SyntaxError::Card)
}

/// The tokens between equals signs, where there are any.
pub fn sides(tokens: &[Placed]) -> impl Iterator<Item = &[Placed]> {
    tokens.split(|(_, token)| *token == Token::Equals).filter(|side| !side.is_empty())
}

/// The number that a side states, such as the 24 of `4*6 = 24`, if it is no more than that.
pub fn claim(side: &[Placed]) -> Option<i64> {
    let number = |word: &str| typed::without_zero_decimals(word).parse::<i64>().ok();
    match side {
        [(_, Token::Word(word))] => number(word),
        [(_, Token::Operator(Operator::Subtract)), (_, Token::Word(word))] => {
            number(word).map(|size| -size)
        }
        _ => None,
    }
}

/// The side that holds the formula.
pub fn working(tokens: &[Placed]) -> Option<&[Placed]> {
    sides(tokens).find(|side| claim(side).is_none()).or_else(|| sides(tokens).last())
}

/// The cards in a formula or in steps that may be unfinished, in the order typed. A result that
/// is used again is no card.
pub fn cards_in(partly_typed: &str) -> Vec<u32> {
    let tokens = tokens(partly_typed);
    let start = working(&tokens).map_or(0, |side| side[0].0);
    let (mut cards, mut results, mut is_result) = (Vec::new(), Vec::new(), false);
    for (_, token) in tokens.iter().skip_while(|(at, _)| *at < start) {
        if let Token::Word(word) = token
            && let Ok(number) = card(word)
        {
            match results.iter().position(|&result| result == number) {
                _ if is_result => results.push(number),
                Some(used) => _ = results.swap_remove(used),
                None => cards.push(number),
            }
        }
        is_result = *token == Token::Equals;
    }
    cards
}
