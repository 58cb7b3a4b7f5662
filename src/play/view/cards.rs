//! How each card is marked, and the frames round those that a plan puts together.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::{HandView, Showing};
use crate::play::{Card, Hint, Outcome, Places, Plan, PlanSide, Round};
use crate::rules::{Number, cards_in};
use crate::text::say;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Finish {
    #[default]
    Plain,
    Picked,
    /// Pointed out by a hint, or used in the formula being typed.
    Lit,
    /// Put aside by a plan.
    Kept,
    /// Under a dragged card.
    Aimed,
    Carried,
    Golden,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct CardLook {
    pub finish: Finish,
    /// A word on the card's edge, so that its finish is not told by colour alone.
    pub badge: String,
    /// For a screen reader.
    pub name: String,
}

/// Round neighbouring cards that go into one number of a plan.
pub struct PlanFrame {
    pub places: RangeInclusive<usize>,
    pub label: String,
    /// From 0. The frames of one number share it, and so a colour.
    pub group: usize,
}

/// What the numbers past 10 look like.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Deck {
    Plain,
    /// They have pips up to 20.
    Counting,
    /// Those that are dealt are jacks, queens and kings, and a 1 is an ace.
    Playing,
}

impl Deck {
    pub fn of(round: &Round, is_wordless: bool) -> Self {
        let in_deck = *round.rules().range().end();
        match round.hand().cards().iter().copied().fold(in_deck, u32::max) {
            _ if is_wordless => Self::Counting,
            11..=13 => Self::Playing,
            _ => Self::Plain,
        }
    }
}

/// By place.
pub fn card_values(round: &Round) -> Vec<Option<String>> {
    round.table().iter().map(|card| Some(card.as_ref()?.value.pretty())).collect()
}

impl<'a> HandView<'a> {
    /// Once a hand has ended, typing is a new try, and so is about the cards as dealt.
    fn table(&self) -> &'a Places {
        let round = &self.attempt.round;
        if self.is_finished() || self.attempt.is_open() {
            round.table()
        } else {
            &round.tables()[0]
        }
    }

    pub fn card(&self, place: usize) -> Option<&'a Card> {
        self.table().get(place)?.as_ref().filter(|_| !self.run.is_face_down)
    }

    pub fn plan(&self) -> Option<&'a Plan> {
        self.attempt.plan().filter(|_| self.attempt.is_open())
    }

    pub fn is_raised(&self, place: usize) -> bool {
        let is_typed = self.is_typing() && self.typed_places().contains(&place);
        is_typed || self.selection.places.contains(&place)
    }

    pub fn is_carried(&self, place: usize) -> bool {
        self.selection.drag.is_some_and(|drag| drag.place == place)
    }

    pub fn look_of(&self, place: usize) -> CardLook {
        let (finish, badge) = self.finish_of(place);
        let message_id = match finish {
            Finish::Picked => "card-spoken-picked",
            Finish::Lit => "card-spoken-lit",
            _ => "card-spoken",
        };
        let value = self.card(place).map(|card| card.value.pretty()).unwrap_or_default();
        let name = say!(self.language, message_id, place = place + 1, value = value);
        CardLook { finish, badge, name }
    }

    fn finish_of(&self, place: usize) -> (Finish, String) {
        let order = self.selection.places.iter().position(|&picked| picked == place);
        let aim = self.selection.drag.and_then(|drag| drag.aim);
        let bare = |finish| (finish, String::new());
        match (&self.attempt.outcome, order) {
            _ if self.showing == Showing::RuledOut => bare(Finish::Plain),
            (Outcome::Won(win), _)
                if self.is_finished() && win.points > 0 && self.shows_points() =>
            {
                (Finish::Golden, format!("+{}", win.points))
            }
            (Outcome::Won(_) | Outcome::Shown, _) if self.is_finished() => bare(Finish::Golden),
            (_, Some(_)) if self.run.is_wordless => bare(Finish::Picked),
            (_, Some(order)) => {
                (Finish::Picked, say!(self.language, "card-order", order = order + 1))
            }
            _ if self.is_carried(place) => bare(Finish::Carried),
            _ if aim.is_some_and(|aim| aim.right == place) => bare(Finish::Aimed),
            _ if self.is_typing() && self.typed_places().contains(&place) => {
                (Finish::Lit, "✓".into())
            }
            _ if !self.is_typing() && self.hinted_places().contains(&place) => {
                (Finish::Lit, "★".into())
            }
            _ if self.is_left_over(place) => (Finish::Lit, "!".into()),
            _ if self.is_kept(place) && self.run.is_wordless => bare(Finish::Kept),
            _ if self.is_kept(place) => (Finish::Kept, say!(self.language, "plan-keep")),
            _ => bare(Finish::Plain),
        }
    }

    /// The target has been made too soon, without this card.
    fn is_left_over(&self, place: usize) -> bool {
        let newest = self.attempt.round.moves().last().map(|last| last.right);
        self.on_trouble(false).is_some() && newest != Some(place)
    }

    fn is_kept(&self, place: usize) -> bool {
        let keeps_it = |plan: &Plan| plan.sides.iter().any(|side| side.places == [place]);
        self.plan().is_some_and(|plan| !plan.is_ready() && keeps_it(plan))
    }

    /// Those of the game's next move, or else of the hint.
    fn hinted_places(&self) -> Vec<usize> {
        match self.run.coming_move {
            Some(next) => vec![next.left, next.right],
            None => self.attempt.hint().map(Hint::lit_places).unwrap_or_default(),
        }
    }

    fn typed_places(&self) -> Vec<usize> {
        let table = self.table();
        let mut used = Vec::from_iter(self.typed_after);
        for typed in cards_in(self.typed).into_iter().map(Number::from) {
            let holds =
                |&place: &usize| table[place].as_ref().is_some_and(|card| card.value == typed);
            used.extend((0..table.len()).filter(holds).find(|place| !used.contains(place)));
        }
        used
    }

    pub fn frames(&self) -> Vec<PlanFrame> {
        let round = &self.attempt.round;
        let are_neighbours =
            |&one: &usize, &next: &usize| (one + 1..next).all(|place| round.card(place).is_none());
        let to_make =
            self.plan().into_iter().flat_map(|plan| &plan.sides).filter(|side| !side.is_kept());
        let mut frames = Vec::new();
        for (group, side) in to_make.enumerate() {
            for stretch in side.places.chunk_by(are_neighbours) {
                let places = stretch[0]..=stretch[stretch.len() - 1];
                let label = self.label(side, stretch == side.places);
                frames.push(PlanFrame { places, label, group });
            }
        }
        frames
    }

    /// Cards that go together but lie apart each name the whole group.
    fn label(&self, side: &PlanSide, lies_together: bool) -> String {
        let value = side.value.pretty();
        if lies_together && self.run.is_wordless {
            return format!("→ {value}");
        }
        if lies_together {
            return say!(self.language, "plan-make", value = value);
        }
        let cards = side.places.iter().filter_map(|&place| self.attempt.round.card(place));
        let cards: Vec<_> = cards.map(|card| card.value.pretty()).collect();
        format!("{} → {value}", cards.join(", "))
    }
}
