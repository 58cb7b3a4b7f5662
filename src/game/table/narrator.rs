//! Chooses the table's words from the state of play.

use bevy::{ecs::system::SystemParam, picking::hover::Hovered, prelude::*};

use super::buttons::CommandButton;
use super::puzzle::{Happened, Play, Puzzle};
use super::{errand::Errand, layout::is_on_journey};
use super::{scoring::RoundState, selection::Selection, typing::Typing};
use crate::game::frame::{Phase, Screen};
use crate::game::ui::{LatestRemark, Theme};
use crate::game::{player::Player, shortcuts::Shortcut};
use crate::play::{Command, Cost, Event, Feat, Hint, Mode, Move, Outcome, Win};
use crate::rules::{Number, Operator, Operators};
use crate::text::say;

pub fn plugin(app: &mut App) {
    app.init_resource::<Narration>()
        .init_resource::<ModeWords>()
        .add_observer(|happened: On<Happened>, player: ResMut<Player>| {
            if matches!(happened.0, Event::Won { .. } | Event::Lost { .. }) {
                finish_teaching(player);
            }
        })
        .add_observer(|play: On<Play>, player: ResMut<Player>| {
            if play.0 == Command::Next {
                finish_teaching(player);
            }
        })
        .add_systems(
            Update,
            narrate.after(Phase::Narrate).before(Phase::Show).run_if(in_state(Screen::Table)),
        );
}

/// What the mode has to say in this frame. Its plugin writes this in [`Phase::Narrate`].
#[derive(Resource, Default)]
pub struct ModeWords {
    /// In place of "Congratulations!".
    pub verdict: Option<String>,
    /// In the bar, in place of the target.
    pub heading: Option<String>,
    /// In place of the usual advice.
    pub advice: Option<String>,
    /// The same, but only until the player takes up the cards.
    pub opening: Option<String>,
}

#[derive(Resource, Default)]
pub struct Narration {
    pub title: String,
    /// What the bar shows: mostly the title.
    pub heading: String,
    pub level: String,
    /// On a hand that has ended, and not in a win.
    pub verdict: String,
    pub steps: Vec<String>,
    pub pending: Option<Pending>,
    /// A hint, an answer or a winning formula.
    pub headline: Option<(String, Color)>,
    pub advice: (String, Color),
}

/// The step being picked or dragged, or the card that typed text goes on from.
#[derive(Default)]
pub struct Pending {
    pub left: Option<Number>,
    pub operator: Option<Operator>,
    pub right: Option<Number>,
}

#[derive(SystemParam)]
struct Narrator<'w, 's> {
    theme: Res<'w, Theme>,
    puzzle: Res<'w, Puzzle>,
    state: Res<'w, State<RoundState>>,
    selection: Res<'w, Selection>,
    typing: Res<'w, Typing>,
    player: Res<'w, Player>,
    remark: Res<'w, LatestRemark>,
    errand: Res<'w, Errand>,
    buttons: Query<'w, 's, (&'static CommandButton, &'static Hovered)>,
}

fn narrate(narrator: Narrator, mut mode: ResMut<ModeWords>, mut narration: ResMut<Narration>) {
    let (mode, theme, puzzle) = (std::mem::take(&mut *mode), &narrator.theme, &narrator.puzzle);
    let (attempt, target) = (puzzle.attempt(), puzzle.target());
    let is_new_try = narrator.typing.is_under_way() && !puzzle.is_open();
    let title = match **narrator.state {
        RoundState::Won => mode.verdict.clone().unwrap_or_else(|| theme.say("verdict-won")),
        _ => say!(theme.language, "make-target", target = target.as_str()),
    };
    let heading = mode.heading.clone().filter(|_| **narrator.state != RoundState::Won);
    *narration = Narration {
        heading: heading.unwrap_or_else(|| title.clone()),
        title,
        level: theme.say(&format!("level-{}", attempt.assessment.level.number())),
        verdict: match **narrator.state {
            RoundState::Lost if puzzle.run().mode() == Mode::Classic => theme.say("verdict-lost"),
            RoundState::Lost => say!(theme.language, "verdict-not-yet", target = target),
            RoundState::Shown => theme.say("verdict-shown"),
            RoundState::Playing | RoundState::Won => String::new(),
        },
        steps: attempt.round.steps().filter(|_| !is_new_try).map(|step| step.pretty()).collect(),
        pending: narrator.pending(),
        headline: narrator.headline(),
        advice: narrator.advice(mode),
    };
}

impl Narrator<'_, '_> {
    fn pending(&self) -> Option<Pending> {
        let value = |place: usize| Some(self.puzzle.attempt().round.card(place)?.value);
        let picked = |order: usize| value(*self.selection.places.get(order)?);
        Some(match (self.selection.drag, self.typing.after) {
            (_, Some(place)) => Pending { left: value(place), ..default() },
            (Some(drag), _) => Pending {
                left: value(drag.place),
                operator: drag.aim.map(|aim| aim.operator),
                right: drag.aim.and_then(|aim| value(aim.right)),
            },
            _ if self.selection.is_empty() => return None,
            _ => Pending { left: picked(0), operator: self.selection.operator, right: picked(1) },
        })
    }

    fn headline(&self) -> Option<(String, Color)> {
        let (attempt, palette, language) =
            (self.puzzle.attempt(), self.theme.palette, self.theme.language);
        if let Some(hint) = attempt.hint() {
            return Some((hint.text(&attempt.round, language), palette.accent_ink));
        }
        let words = match (attempt.answer, attempt.shown_answer()) {
            (Some(index), Some(formula)) => {
                let (formula, ways) = (
                    format!("{} = {}", formula.pretty(), self.puzzle.target()),
                    attempt.solutions.len(),
                );
                say!(language, "answer-of", number = index + 1, ways = ways, formula = formula)
            }
            _ if **self.state != RoundState::Won => return None,
            _ => format!(
                "{} = {}",
                attempt.round.last_card()?.formula.pretty(),
                self.puzzle.target()
            ),
        };
        Some((words, palette.text))
    }

    fn advice(&self, mode: ModeWords) -> (String, Color) {
        let (palette, attempt) = (self.theme.palette, self.puzzle.attempt());
        if !self.remark.text.is_empty() {
            return (self.remark.text.clone(), self.remark.colour(&self.theme));
        }
        if let Some(warning) = self.on_cost().or_else(|| self.on_trouble()) {
            return (warning, palette.warning);
        }
        let idle = attempt.answer.is_none()
            && self.selection.is_empty()
            && attempt.round.moves().is_empty();
        let words = (self
            .on_typing()
            .or_else(|| self.on_drag())
            .or_else(|| self.on_feats())
            .or_else(|| self.on_hint()))
        .or(mode.advice)
        .or(mode.opening.filter(|_| idle))
        .or_else(|| self.on_ending())
        .or_else(|| self.on_answer());
        (words.unwrap_or_else(|| self.prompt()), palette.muted)
    }

    /// Spells out the price on the button under the pointer, where that is a dear one.
    fn on_cost(&self) -> Option<String> {
        let (button, _) = self.buttons.iter().find(|(_, hovered)| hovered.get())?;
        let Cost { points, streak, .. } = self.puzzle.cost_of(&button.0);
        let is_dear = button.0 == Command::NextAnswer && points > 0 && !is_on_journey(&self.puzzle);
        is_dear.then(|| {
            say!(self.theme.language, "guide-answers-cost", points = points, streak = streak)
        })
    }

    fn on_trouble(&self) -> Option<String> {
        let (attempt, language, target) =
            (self.puzzle.attempt(), self.theme.language, self.puzzle.target());
        let Outcome::Open { dead_end } = attempt.outcome else { return None };
        if !self.selection.is_empty() || self.typing.is_under_way() || attempt.hint().is_some() {
            return None;
        }
        let made_target = attempt.round.steps().last()?.result == attempt.rules().target().into();
        if made_target && attempt.answer.is_none() {
            let left = attempt.round.cards().count() - 1;
            return Some(say!(language, "guide-card-left-over", target = target, left = left));
        }
        let wants_to_know =
            self.player.settings().dead_end_notice && self.puzzle.allows(&Command::Hint).is_ok();
        (dead_end && wants_to_know).then(|| say!(language, "guide-dead-end", target = target))
    }

    fn on_typing(&self) -> Option<String> {
        match self.typing.undecided() {
            Some(shortcut) => {
                let name = self.theme.say(&format!("shortcut-{}", shortcut.name()));
                Some(say!(self.theme.language, "guide-card-or-shortcut", shortcut = name))
            }
            None => self.typing.is_under_way().then(|| self.theme.say("guide-typing")),
        }
    }

    fn on_drag(&self) -> Option<String> {
        let allowed = self.puzzle.attempt().rules().operators();
        Some(self.theme.say(match self.selection.drag?.aim {
            Some(Move { operator, .. }) if allowed.contains(operator) => {
                ["drop-to-add", "drop-to-subtract", "drop-to-multiply", "drop-to-divide"]
                    [operator as usize]
            }
            _ => "drop-on-a-sign",
        }))
    }

    /// What the ribbon's achievement was for, and the feats that it has no room for.
    fn on_feats(&self) -> Option<String> {
        let (first, others) = self.puzzle.attempt().feats.split_first()?;
        let language = self.theme.language;
        let reason =
            if let Feat::Achievement(it) = first { Some(it.what_it_takes(language)) } else { None };
        let lines: Vec<_> = reason
            .map(|it| format!("✓ {it}"))
            .into_iter()
            .chain(others.iter().map(|feat| feat.title(language)))
            .collect();
        (**self.state == RoundState::Won && !lines.is_empty()).then(|| lines.join("     "))
    }

    fn on_hint(&self) -> Option<String> {
        let (attempt, language) = (self.puzzle.attempt(), self.theme.language);
        let hint = attempt.hint().filter(|_| self.selection.is_empty())?;
        if !is_on_journey(&self.puzzle) && self.puzzle.worth() > 0 {
            return Some(say!(language, "guide-worth", points = self.puzzle.worth()));
        }
        if matches!(hint, Hint::DeadEnd { .. } | Hint::NothingNew { .. }) {
            return Some(self.theme.say("guide-undo-is-free"));
        }
        // An example has its idea to tell.
        let (Hint::Step(_, step), false) = (hint, attempt.scorecard.is_example()) else {
            return None;
        };
        let (left, sign, right) =
            (step.left.pretty(), step.operator.symbol().to_string(), step.right.pretty());
        let message_id = if left == right { "guide-step-twins" } else { "guide-step" };
        Some(say!(language, message_id, left = left, sign = sign, right = right))
    }

    fn on_ending(&self) -> Option<String> {
        let (language, attempt) = (self.theme.language, self.puzzle.attempt());
        let (value, target) = (attempt.round.last_card()?.value.pretty(), self.puzzle.target());
        Some(match &attempt.outcome {
            Outcome::Open { .. } => return None,
            Outcome::Shown => self.theme.say("guide-shown"),
            _ if attempt.answer.is_some() => return None,
            &Outcome::Won(win) => self.on_win(win),
            Outcome::Lost { mended: Some(mended), .. } => {
                say!(language, "check-mend", value = value, target = target, mended = mended)
            }
            Outcome::Lost { .. } if attempt.round.moves().len() == 1 => {
                say!(language, "guide-lost-at-once", value = value, target = target)
            }
            &Outcome::Lost { losing_move, .. } => {
                let (index, step) = (losing_move?, attempt.round.step(losing_move?)?.pretty());
                say!(
                    language,
                    "guide-lost",
                    value = value,
                    target = target,
                    number = index + 1,
                    step = step
                )
            }
        })
    }

    fn on_win(&self, win: Win) -> String {
        let attempt = self.puzzle.attempt();
        self.theme.say(match &attempt.scorecard {
            _ if !self.puzzle.run().mode().is_personal() => "guide-won",
            _ if self.errand.is_under_way() => "guide-won-from-list",
            card if card.is_forfeited() => "guide-won-after-answers",
            card if card.purpose == crate::play::Purpose::Repeat || !win.first => "guide-won-again",
            card if card.is_chosen() => "guide-won-own-hand",
            _ if attempt.ways_left() > 0 => "guide-won-other-ways",
            _ => "guide-won",
        })
    }

    fn on_answer(&self) -> Option<String> {
        let attempt = self.puzzle.attempt();
        attempt.answer.filter(|_| self.selection.is_empty())?;
        Some(match self.puzzle.coming_move() {
            Some(_) => self.theme.say("guide-watch"),
            None => say!(self.theme.language, "guide-answer", ways = attempt.solutions.len()),
        })
    }

    fn prompt(&self) -> String {
        let (language, round, settings) =
            (self.theme.language, &self.puzzle.attempt().round, self.player.settings());
        let (teaching, moved, target) =
            (!settings.taught, !round.moves().is_empty(), self.puzzle.target());
        let newest = self.selection.newest.and_then(|place| round.card(place));
        match (self.selection.places.len(), self.selection.operator) {
            (0, None) if teaching && moved => {
                say!(
                    language,
                    "teach-carry-on",
                    target = target,
                    hint = Shortcut::Hint.cap(settings)
                )
            }
            (0, None) if teaching && self.puzzle.run().mode() == Mode::Classic => say!(
                language,
                "two-sentences",
                first = say!(language, "teach-welcome", target = target),
                second = say!(language, "teach-journey")
            ),
            (0, None) if teaching => say!(language, "teach-welcome", target = target),
            (0, None) if let Some(card) = newest => {
                say!(language, "guide-go-on-from", card = card.value.pretty())
            }
            (0, None) if moved => say!(language, "guide-carry-on"),
            (0, None) if is_on_journey(&self.puzzle) => say!(language, "journey-prompt"),
            (0, None) if round.rules().operators() != Operators::ALL => say!(
                language,
                "guide-rules",
                target = target,
                signs = round.rules().operators().pretty()
            ),
            (0, None) => say!(language, "guide-begin"),
            (0, Some(_)) => say!(language, "guide-pick-first"),
            (1, None) if teaching => say!(language, "teach-operator"),
            (1, None) => say!(language, "guide-pick-operator-and-card"),
            (_, None) => say!(language, "guide-pick-operator"),
            (_, Some(_)) if teaching && !moved => say!(language, "teach-second-card"),
            (_, Some(operator)) => self.theme.say(
                ["guide-to-add", "guide-to-subtract", "guide-to-multiply", "guide-to-divide"]
                    [operator as usize],
            ),
        }
    }
}

/// The first hand's prompts end when that hand does.
fn finish_teaching(mut player: ResMut<Player>) {
    if !player.settings().taught {
        player.change_settings(|settings| settings.taught = true);
    }
}
