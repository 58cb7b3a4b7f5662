//! Reads typed text as moves: steps on the cards now on the table, or a whole answer to the hand.

use super::{Denial, Move, Round, round::Standing};
use crate::rules::{Answer, Formula, Number};
use crate::solver::{Fault, Verdict, check};

pub struct Typed {
    /// The moves begin at the hand as dealt, and not at the cards now on the table.
    pub from_the_deal: bool,
    pub moves: Vec<Move>,
    /// When the moves lose: the text with other brackets, if that is all it takes to win.
    pub mended: Option<String>,
}

/// With `after`, the text begins with an operator and goes on from the card at that place. A right
/// answer to the whole hand is still taken as one, with or without that operator.
pub fn read(round: &Round, text: &str, after: Option<usize>) -> Result<Typed, Denial> {
    if round.standing() != Standing::Open {
        return new_try(round, text);
    }
    let mark = |text: &str| check(round.hand(), text, round.rules());
    let text = match after.and_then(|place| round.card(place)) {
        None => text.into(),
        Some(card) => [text, text.strip_prefix(|_| true).unwrap_or_default()]
            .into_iter()
            .find(|whole| mark(whole).is_correct())
            .map_or_else(|| format!("{}{text}", card.value.as_operand()), String::from),
    };
    let verdict = mark(&text);
    let answer = match text.parse::<Answer>() {
        Ok(answer) if !verdict.is_correct() => answer,
        _ => return whole_answer(round, verdict),
    };

    let is_whole = answer.cards().count() >= round.hand().cards().len();
    let (places, values) = cards_by_preference(round, after);
    match answer.over(&values) {
        _ if is_whole && round.moves().is_empty() => whole_answer(round, verdict),
        Some(answer) => steps(round, &answer, &places),
        None if is_whole => whole_answer(round, verdict),
        None if answer.cards().count() == 1 => Err(Denial::NoStep),
        None => Err(Denial::NotOnTable(round.values())),
    }
}

/// Once a hand has ended, the text is about the cards as dealt, unless it is another ending for
/// cards that were on the table later.
fn new_try(round: &Round, text: &str) -> Result<Typed, Denial> {
    let read_after = |kept: &[Move]| {
        let mut earlier = Round::new(round.hand(), *round.rules());
        kept.iter().try_for_each(|&next| earlier.play(next))?;
        let typed = read(&earlier, text, None)?;
        let kept = if typed.from_the_deal { &[] } else { kept };
        Ok(Typed { from_the_deal: true, moves: [kept, &typed.moves].concat(), ..typed })
    };
    let played = round.moves();
    let mut readings = (0..played.len()).filter_map(|count| read_after(&played[..count]).ok());
    readings.find(|it| it.moves.len() == played.len()).map_or_else(|| read_after(&[]), Ok)
}

/// Of two equal cards, a number means the one that it goes on from, or else the one last made.
fn cards_by_preference(round: &Round, after: Option<usize>) -> (Vec<usize>, Vec<Number>) {
    let newest = round.moves().last().map(|last| last.right);
    let mut cards: Vec<_> = round.cards().map(|(place, card)| (place, card.value)).collect();
    cards.sort_by_key(|&(place, _)| (Some(place) != after, Some(place) != newest));
    cards.into_iter().unzip()
}

fn whole_answer(round: &Round, verdict: Verdict) -> Result<Typed, Denial> {
    let Some(moves) = verdict.formula.as_ref().and_then(|formula| round.moves_for(formula)) else {
        return Err(Denial::Unplayable(Box::new(verdict), *round.rules()));
    };
    let mended = match &verdict.fault {
        Some(Fault::WrongValue { mended, .. }) => mended.as_ref().map(Formula::pretty),
        _ => None,
    };
    Ok(Typed { from_the_deal: true, moves, mended })
}

/// The cards of `answer` are indices into `places`.
fn steps(round: &Round, answer: &Answer, places: &[usize]) -> Result<Typed, Denial> {
    let play = |answer: &Answer| {
        let formula = answer.formula().map_err(|_| Denial::NotOnTable(round.values()))?;
        let moves = Move::building(&formula, |index| places.get(index as usize).copied());
        let (moves, mut trial) = (moves.ok_or(Denial::NoSuchCards)?, round.clone());
        moves.iter().try_for_each(|&next| trial.play(next))?;
        let value = trial.steps().last().ok_or(Denial::NoStep)?.result;
        Ok((formula, moves, value))
    };
    let (_, moves, value) = play(answer)?;
    let target = Number::from(round.rules().target());
    let loses = moves.len() + 1 == places.len() && value != target;
    if !loses && answer.claims().any(|claim| Number::from(claim) != value) {
        return Err(Denial::FalseStep(value));
    }

    let bracketings = if loses { answer.bracketings() } else { Vec::new() };
    let played = bracketings.iter().filter_map(|other| play(other).ok());
    let winners = played.filter(|&(_, _, value)| value == target);
    let mended = winners.map(|(formula, ..)| with_values(&formula, round, places));
    Ok(Typed { from_the_deal: false, moves, mended: mended.min_by_key(String::len) })
}

fn with_values(formula: &Formula, round: &Round, places: &[usize]) -> String {
    let card = |sign: char| round.card(*places.get(sign.to_digit(10)? as usize)?);
    let write = |sign| card(sign).map_or(sign.into(), |card| card.value.as_operand());
    formula.pretty().chars().map(write).collect()
}
