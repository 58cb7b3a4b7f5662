//! The grammar of formulas, read without recursion so that no depth of brackets can use up the stack.

use super::{
    HandError, Operator,
    token::{self, Placed, Token},
};

/// Why some text is not a formula. Places are counted in characters, from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SyntaxError {
    /// There is no formula at all.
    #[error("there is no formula")]
    Empty,
    /// The text is past the limit.
    #[error("the formula is past the limit of 1,000 characters")]
    TooLong,
    /// A number is no card, or there are more cards than a hand holds.
    #[error(transparent)]
    Card(HandError),
    /// This sign, at this place, has no meaning in a formula. The `**` of a power counts as `^`.
    #[error("{0:?} at character {1} has no place in a formula")]
    UnknownSign(char, usize),
    /// A card should stand at this place.
    #[error("a card is missing at character {0}")]
    MissingCard(usize),
    /// An operator should stand at this place.
    #[error("an operator is missing at character {0}")]
    MissingOperator(usize),
    /// The bracket at this place is never closed.
    #[error("the bracket at character {0} is never closed")]
    Unclosed(usize),
    /// The bracket at this place closes none of its kind.
    #[error("the bracket at character {0} has no opening one to match")]
    Unopened(usize),
    /// A product with no sign follows a division at this place, as in `8/2(2+4)`.
    #[error("there are two readings at character {0}: add brackets or a × sign")]
    Ambiguous(usize),
    /// What stands at this place, across an equals sign from the formula, is not the target.
    #[error("only the target can stand across “=” from the formula (character {0})")]
    NotTheTarget(usize),
    /// A minus sign cannot be turned into a subtraction, as in `-4*6`.
    #[error("a minus sign has nothing to subtract from")]
    LoneMinus,
}

/// One instruction of a formula in postfix order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Item {
    Card(u32),
    Negate,
    Join(Operator),
}

/// What has been read but must wait for what follows.
#[derive(Clone, Copy)]
enum Held {
    Bracket(char, usize),
    Negate,
    Join(Operator),
}

#[derive(Default)]
struct Reader {
    items: Vec<Item>,
    held: Vec<Held>,
}

/// Dijkstra's shunting yard. The items that it gives always work out to one value.
pub fn postfix(tokens: &[Placed], end: usize) -> Result<Vec<Item>, SyntaxError> {
    let mut reader = Reader::default();
    let mut previous = None;
    for (at, token) in tokens {
        reader.read(*at, token, previous)?;
        previous = Some(token);
    }
    if !ends_operand(previous) {
        return Err(SyntaxError::MissingCard(end));
    }
    reader.release(|_| true);
    match reader.held.last() {
        Some(&Held::Bracket(_, at)) => Err(SyntaxError::Unclosed(at)),
        _ => Ok(reader.items),
    }
}

pub fn ends_operand(token: Option<&Token>) -> bool {
    matches!(token, Some(Token::Word(_) | Token::Close(_)))
}

impl Reader {
    fn read(
        &mut self,
        at: usize,
        token: &Token,
        previous: Option<&Token>,
    ) -> Result<(), SyntaxError> {
        let after_operand = ends_operand(previous);
        match (token, previous) {
            (Token::Word(_), Some(Token::Word(_))) => return Err(SyntaxError::MissingOperator(at)),
            (Token::Word(_) | Token::Open(_), _) if after_operand => self.imply_product(at)?,
            _ => {}
        }
        match *token {
            Token::Word(ref word) => self.items.push(Item::Card(token::card(word)?)),
            Token::Open(kind) => self.held.push(Held::Bracket(kind, at)),
            Token::Operator(operator) if after_operand => self.hold(operator),
            Token::Operator(Operator::Subtract) => self.held.push(Held::Negate),
            Token::Operator(Operator::Add) if matches!(previous, None | Some(Token::Open(_))) => {}
            Token::Close(kind) if after_operand => {
                self.release(|_| true);
                if !matches!(self.held.pop(), Some(Held::Bracket(open, _)) if open == kind) {
                    return Err(SyntaxError::Unopened(at));
                }
            }
            Token::Operator(_) | Token::Close(_) | Token::Equals => {
                return Err(SyntaxError::MissingCard(at));
            }
            Token::Unknown(sign) => return Err(SyntaxError::UnknownSign(sign, at)),
        }
        Ok(())
    }

    fn imply_product(&mut self, at: usize) -> Result<(), SyntaxError> {
        self.release(|_| false);
        if matches!(self.held.last(), Some(Held::Join(Operator::Divide))) {
            return Err(SyntaxError::Ambiguous(at));
        }
        self.hold(Operator::Multiply);
        Ok(())
    }

    fn hold(&mut self, operator: Operator) {
        self.release(|earlier| operator.is_additive() || !earlier.is_additive());
        self.held.push(Held::Join(operator));
    }

    /// Puts out the held minus signs, and the operators that are `due`, back to the nearest bracket.
    fn release(&mut self, due: impl Fn(Operator) -> bool) {
        while let Some(&held) = self.held.last() {
            match held {
                Held::Negate => self.items.push(Item::Negate),
                Held::Join(operator) if due(operator) => self.items.push(Item::Join(operator)),
                _ => return,
            }
            self.held.pop();
        }
    }
}
