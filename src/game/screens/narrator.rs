//! Chooses the guide's words from the state of the table.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::game::{action::Action, input::Shortcut, modes::Session, player::Player};
use crate::game::{puzzle::Puzzle, remarks::LatestRemark, replay::Replay, scoring::RoundState};
use crate::game::{selection::Selection, theme::Look, typing::Typing};
use crate::play::{Run, Sprint, Turn, Win, losing_move};
use crate::rules::{Number, Operators, Rules};
use crate::text::{rules_sentence, say};

#[derive(SystemParam)]
pub struct Narrator<'w> {
    pub look: Res<'w, Look>,
    pub puzzle: Res<'w, Puzzle>,
    state: Res<'w, RoundState>,
    pub selection: Res<'w, Selection>,
    pub typing: Res<'w, Typing>,
    pub session: Res<'w, Session>,
    player: Res<'w, Player>,
    replay: Res<'w, Replay>,
    remark: Res<'w, LatestRemark>,
}

impl Narrator<'_> {
    pub fn key(&self, action: Action) -> String {
        Shortcut::cap_for(action, self.player.settings())
    }

    fn target(&self) -> String {
        Number::from(self.puzzle.rules().target()).pretty()
    }

    fn answer(&self) -> Option<String> {
        let (index, formula) = (self.puzzle.answer?, self.puzzle.shown_answer()?);
        Some(format!(
            "[{}/{}]  {} = {}",
            index + 1,
            self.puzzle.solutions.len(),
            formula.pretty(),
            self.target()
        ))
    }

    fn last_step(&self) -> Option<String> {
        let round = &self.puzzle.round;
        round.step(round.moves().len().checked_sub(1)?).map(|step| step.pretty())
    }

    /// A hint has the large line, until the player starts to act on it.
    pub fn hint_leads(&self) -> Option<String> {
        let hint = self.puzzle.hint.as_ref().filter(|_| self.selection.is_empty())?;
        Some(hint.text(&self.puzzle.round, self.look.language))
    }

    pub fn arithmetic(&self) -> String {
        let round = &self.puzzle.round;
        if !self.typing.formula.is_empty() {
            self.typing.formula.text()
        } else if let Some(hint) = self.hint_leads() {
            hint
        } else if !self.selection.is_empty() {
            let operand = |order: usize| {
                self.selection.places.get(order).and_then(|&place| round.card(place))
            };
            let [left, right] = [0, 1]
                .map(|order| operand(order).map_or("?".into(), |card| card.value.as_operand()));
            format!(
                "{left} {} {right}",
                self.selection.operator.map_or('○', |operator| operator.symbol())
            )
        } else if let Some(answer) = self.answer().filter(|_| *self.state != RoundState::Lost) {
            answer
        } else if let Some(card) = round.last_card() {
            format!("{} = {}", card.formula.pretty(), card.value.pretty())
        } else {
            self.last_step().unwrap_or_default()
        }
    }

    pub fn advice(&self) -> (String, Color) {
        let (palette, language) = (self.look.palette, self.look.language);
        let typing = !self.typing.formula.is_empty();
        match &*self.remark {
            LatestRemark::Warning(text) => (text.clone(), palette.warning),
            LatestRemark::Remark(text) => (text.clone(), palette.text),
            _ if typing => (say!(language, "guide-typing"), palette.muted),
            _ if self.hint_leads().is_some() && self.can_still_score() => {
                (say!(language, "guide-worth", points = self.puzzle.worth()), palette.muted)
            }
            _ if !self.selection.is_empty()
                && let Some(hint) = &self.puzzle.hint =>
            {
                (hint.text(&self.puzzle.round, language), palette.accent_ink)
            }
            _ if self.is_dead_end() => {
                (say!(language, "guide-dead-end", target = self.target()), palette.warning)
            }
            _ => (
                self.on_mode()
                    .or_else(|| self.on_ending())
                    .or_else(|| self.on_answer())
                    .unwrap_or_else(|| self.prompt()),
                palette.muted,
            ),
        }
    }

    fn can_still_score(&self) -> bool {
        self.session.run.is_personal() && !self.puzzle.ledger.won && !self.puzzle.ledger.peeked
    }

    fn is_dead_end(&self) -> bool {
        self.player.settings().dead_end_notice
            && *self.state == RoundState::Playing
            && self.session.objection_to(Action::Hint).is_none()
            && losing_move(&self.puzzle.round).is_some()
    }

    fn on_mode(&self) -> Option<String> {
        let language = self.look.language;
        if let Some(technique) = self.session.technique_on_show(&self.puzzle) {
            return Some(match *self.state {
                RoundState::Playing => technique.idea(self.puzzle.rules(), language),
                _ => say!(language, "train-your-turn"),
            });
        }
        let idle = self.puzzle.answer.is_none()
            && self.selection.is_empty()
            && self.puzzle.round.moves().is_empty();
        Some(match &self.session.run {
            Run::Sprint(sprint) if sprint.is_out_of_time() => say!(language, "sprint-is-over"),
            Run::Sprint(_) if matches!(*self.state, RoundState::Won(win) if win.first) => {
                say!(language, "sprint-bonus", seconds = Sprint::SOLVE_BONUS)
            }
            Run::Sprint(_) if idle => say!(
                language,
                "sprint-prompt",
                bonus = Sprint::SOLVE_BONUS,
                penalty = Sprint::SKIP_PENALTY
            ),
            Run::Duel(duel) => match duel.turn {
                _ if duel.champion().is_some() => say!(language, "duel-rematch"),
                Turn::Open => say!(language, "duel-prompt", target = self.target()),
                Turn::Playing { player, .. } if idle => {
                    say!(language, "duel-your-turn", player = player + 1)
                }
                Turn::TakenBy(player) => say!(language, "duel-point", player = player + 1),
                Turn::Passed if idle => say!(language, "duel-nobody-left"),
                Turn::Playing { .. } | Turn::Passed => return None,
            },
            Run::Projector(timer) if idle && timer.length > 0 && timer.seconds_left <= 0.0 => {
                say!(language, "timer-over")
            }
            Run::Projector(_) if idle => rules_sentence(self.puzzle.rules(), language),
            Run::FindAll if idle && !self.puzzle.found_every_way() => {
                say!(language, "find-all-prompt", target = self.target())
            }
            _ => return None,
        })
    }

    fn on_ending(&self) -> Option<String> {
        let (language, round) = (self.look.language, &self.puzzle.round);
        match *self.state {
            RoundState::Playing => None,
            RoundState::Shown => Some(say!(language, "guide-shown")),
            RoundState::Won(win) => Some(self.on_win(win)),
            RoundState::Lost => {
                let index = losing_move(round)?;
                let (value, step) =
                    (round.last_card()?.value.pretty(), round.step(index)?.pretty());
                let lost = say!(
                    language,
                    "guide-lost",
                    value = value,
                    target = self.target(),
                    number = index + 1,
                    step = step
                );
                Some(self.answer().unwrap_or(lost))
            }
        }
    }

    fn on_win(&self, win: Win) -> String {
        let (language, puzzle) = (self.look.language, &self.puzzle);
        let technique = win.technique.title(language);
        match win.repeats {
            Some(index) if self.session.run == Run::FindAll => {
                say!(language, "find-all-repeat", formula = puzzle.found[index].pretty())
            }
            _ if self.session.run == Run::FindAll => {
                say!(
                    language,
                    "find-all-new",
                    technique = technique,
                    left = puzzle.solutions.len().saturating_sub(puzzle.found.len())
                )
            }
            _ => {
                let won = say!(
                    language,
                    "guide-won",
                    technique = technique,
                    others = puzzle.solutions.len() - 1
                );
                match win.first {
                    _ if !self.session.run.is_personal() => won,
                    _ if puzzle.ledger.forfeited => {
                        say!(language, "guide-won-after-answers", won = won)
                    }
                    false => say!(language, "guide-won-again", won = won),
                    true => won,
                }
            }
        }
    }

    fn on_answer(&self) -> Option<String> {
        let answer = self.answer()?;
        let language = self.look.language;
        Some(match self.last_step() {
            _ if !self.selection.is_empty() => answer,
            Some(step) => step,
            None if self.replay.coming().is_some() => say!(language, "guide-watch"),
            None => say!(language, "guide-answer", ways = self.puzzle.solutions.len()),
        })
    }

    fn prompt(&self) -> String {
        let (language, rules) = (self.look.language, self.puzzle.rules());
        let teaching = !self.player.settings().taught;
        let moved = !self.puzzle.round.moves().is_empty();
        match (self.selection.places.len(), self.selection.operator) {
            (0, None) if teaching && moved => say!(
                language,
                "teach-carry-on",
                target = self.target(),
                hint = self.key(Action::Hint)
            ),
            (0, None) if teaching => say!(language, "teach-welcome", target = self.target()),
            (0, None) if !moved && limits_steps(rules) => rules_sentence(rules, language),
            (0, None) if moved => say!(language, "guide-carry-on"),
            (0, None) => say!(language, "guide-begin"),
            (0, Some(_)) => say!(language, "guide-pick-first"),
            (1, None) if teaching => say!(language, "teach-operator"),
            (1, None) => say!(language, "guide-pick-operator-and-card"),
            (_, None) => say!(language, "guide-pick-operator"),
            (_, Some(_)) if teaching && !moved => say!(language, "teach-second-card"),
            (_, Some(operator)) => {
                say!(
                    language,
                    ["guide-to-add", "guide-to-subtract", "guide-to-multiply", "guide-to-divide"]
                        [operator as usize]
                )
            }
        }
    }
}

fn limits_steps(rules: &Rules) -> bool {
    rules.operators() != Operators::ALL || !rules.allows_fractions() || !rules.allows_negatives()
}
