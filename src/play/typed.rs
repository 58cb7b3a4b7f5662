//! Reads typed text as moves: steps on the cards now on the table, or a whole answer to the hand.

use super::{Denial, Move, Round, round::Position};
use crate::rules::{Answer, Formula, Line, Number, Refusal, Working, Written};
use crate::solver::{Fault, Followed, NumbersLeft, Verdict, check, follow};

pub struct Typed {
    /// The moves begin at the hand as dealt, and not at the cards now on the table.
    pub from_the_deal: bool,
    pub moves: Vec<Move>,
    /// The text is an answer to the whole hand.
    pub is_whole: bool,
    /// When the moves lose: the text with other brackets, if that is all it takes to win.
    pub mended: Option<String>,
}

/// With `after`, the text begins with an operator and goes on from the card at that place. A right
/// answer to the whole hand is still taken as one, with or without that operator.
pub fn read(round: &Round, text: &str, after: Option<usize>) -> Result<Typed, Denial> {
    if round.position() != Position::Open {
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
    let Ok(Written::Readings(readings)) = Written::read(&text) else {
        return whole_answer(round, verdict);
    };
    let is_whole = |working: &Working| {
        working
            .lone_formula()
            .is_some_and(|formula| formula.word_count() >= round.hand().cards().len())
    };
    if verdict.is_correct() || (round.moves().is_empty() && verdict.formula.is_some()) {
        return in_its_own_order(round, &readings, verdict);
    }

    let (places, values) = cards_by_preference(round, after);
    let Followed { working, result } = follow(&readings, &values, round.rules());
    let refuse = |fault| Err(Denial::Unplayable(Box::new(fault), *round.rules()));
    match result {
        Ok(table) => steps(round, &table, &places),
        Err(_) if verdict.formula.is_some() => in_its_own_order(round, &readings, verdict),
        Err(fault @ Fault::WrongStep(_)) => {
            losing_end(round, working, &places, &values).unwrap_or_else(|| refuse(fault))
        }
        Err(Fault::NotAtHand { line: 1, .. }) => match working.lone_formula() {
            Some(formula) if !formula.is_step() => Err(Denial::NoStep),
            _ if is_whole(working) || matches!(verdict.fault, Some(Fault::WrongStep(_))) => {
                whole_answer(round, verdict)
            }
            _ => Err(Denial::NotOnTable(round.values())),
        },
        Err(Fault::DivisionByZero) => Err(Denial::Step(Refusal::DivisionByZero)),
        Err(Fault::BreaksRule(refusal)) => Err(Denial::Step(refusal)),
        Err(fault) => refuse(fault),
    }
}

/// The refusal of text that would be played but for a step that goes below zero or does not divide.
pub fn refused_step(round: &Round, text: &str, after: Option<usize>) -> Option<Denial> {
    let typed = read(&round.unrestricted(), text, after).ok()?;
    let denial = round.after(&typed.moves, typed.from_the_deal).err();
    denial.filter(|denial| matches!(denial, Denial::WrongWayRound(_) | Denial::Unshareable(..)))
}

/// A whole answer, with its steps in the order that they were written.
fn in_its_own_order(
    round: &Round,
    readings: &[Working],
    verdict: Verdict,
) -> Result<Typed, Denial> {
    let whole = whole_answer(round, verdict)?;
    let dealt = Round::new(round.hand(), *round.rules());
    let (places, values) = cards_by_preference(&dealt, None);
    let Followed { working, result } = follow(readings, &values, round.rules());
    let table = result.ok().filter(|_| working.has_steps());
    let moves = table.and_then(|table| moves_of(table.steps(), &places));
    Ok(Typed { moves: moves.unwrap_or(whole.moves), ..whole })
}

/// One formula over all the cards on the table is played and loses, whatever it is said to equal.
fn losing_end(
    round: &Round,
    working: &Working,
    places: &[usize],
    values: &[Number],
) -> Option<Result<Typed, Denial>> {
    let sides = vec![working.lone_formula().filter(|_| !working.has_steps())?.clone()];
    let table =
        follow(&[Working { lines: vec![Line { sides }] }], values, round.rules()).result.ok()?;
    (table.left().len() == 1 && !table.is_won(round.rules())).then(|| steps(round, &table, places))
}

/// Once a hand has ended, the text is about the cards as dealt, unless it is another ending for
/// cards that were on the table later.
fn new_try(round: &Round, text: &str) -> Result<Typed, Denial> {
    let read_after = |kept: &[Move]| {
        let earlier = round.after(kept, true)?;
        let typed = read(&earlier, text, None)?;
        let kept = if typed.from_the_deal { &[] } else { kept };
        Ok(Typed { from_the_deal: true, moves: [kept, &typed.moves].concat(), ..typed })
    };
    let played = round.moves();
    let mut readings = (0..played.len()).filter_map(|count| read_after(&played[..count]).ok());
    readings.find(|reading| reading.moves.len() == played.len()).map_or_else(|| read_after(&[]), Ok)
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
        // A claim of no solution gets here only where every hand has one.
        let fault = verdict.fault.unwrap_or(Fault::HasSolution);
        return Err(Denial::Unplayable(Box::new(fault), *round.rules()));
    };
    let mended = match &verdict.fault {
        Some(Fault::WrongValue { mended, .. }) => mended.as_ref().map(Formula::pretty),
        _ => None,
    };
    Ok(Typed { from_the_deal: true, moves, is_whole: true, mended })
}

/// The cards of each step are indices: into `places`, and then to the results of the steps before it.
fn moves_of<'a>(steps: impl Iterator<Item = &'a Answer>, places: &[usize]) -> Option<Vec<Move>> {
    let mut places = places.to_vec();
    let mut moves = Vec::new();
    for step in steps {
        moves.extend(Move::building(&step.formula().ok()?, |card| {
            places.get(card as usize).copied()
        })?);
        places.push(moves.last()?.right);
    }
    Some(moves)
}

fn steps(round: &Round, table: &NumbersLeft, places: &[usize]) -> Result<Typed, Denial> {
    let moves =
        moves_of(table.steps(), places).ok_or_else(|| Denial::NotOnTable(round.values()))?;
    let wins = |answer: &Answer| {
        let moves = moves_of([answer].into_iter(), places).unwrap_or_default();
        round.after(&moves, false).is_ok_and(|trial| trial.position() == Position::Won)
    };
    let bracketings = match table.steps().collect::<Vec<_>>()[..] {
        [only] if table.left().len() == 1 && !wins(only) => only.bracketings(),
        _ => Vec::new(),
    };
    let winners =
        bracketings.iter().filter(|answer| wins(answer)).filter_map(|answer| answer.formula().ok());
    let mended = winners.map(|formula| with_values(&formula, round, places));
    Ok(Typed {
        from_the_deal: false,
        moves,
        is_whole: false,
        mended: mended.min_by_key(String::len),
    })
}

fn with_values(formula: &Formula, round: &Round, places: &[usize]) -> String {
    let card = |sign: char| round.card(*places.get(sign.to_digit(10)? as usize)?);
    let write = |sign| card(sign).map_or(sign.into(), |card| card.value.as_operand());
    formula.pretty().chars().map(write).collect()
}
