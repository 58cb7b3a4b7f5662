//! The strip above the cards, where each mode shows its own state.

use bevy::prelude::*;
use jiff::civil::Date;

use super::{Screen, results::daily_marks};
use crate::game::modes::{DailyResult, Session};
use crate::game::theme::{Emphasis, Look, clock_text, column, row, width_in_ems};
use crate::game::{
    Phase, action::Action, input::Shortcut, player::Player, puzzle::Puzzle, scoring::RoundState,
};
use crate::play::{ClassTimer, Duel, Run, Sprint, Turn};
use crate::solver::Technique;
use crate::text::say;

const SECONDS_TO_HURRY: f64 = 10.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw_strip.in_set(Phase::Draw));
}

#[derive(Component)]
#[require(Node)]
pub struct Strip;

fn draw_strip(
    mut commands: Commands,
    strip: Single<Entity, With<Strip>>,
    (look, puzzle, session): (Res<Look>, Res<Puzzle>, Res<Session>),
    (player, state): (Res<Player>, Res<RoundState>),
) {
    let view = StripView { look: &look, puzzle: &puzzle, player: &player };
    let node =
        Node { min_height: px(if session.run == Run::Classic { 30.0 } else { 50.0 }), ..row(14.0) };
    commands.entity(*strip).despawn_children().insert(node).with_children(|strip| {
        match &session.run {
            Run::Classic => {}
            Run::Daily(date) => view.daily(strip, *date),
            Run::Sprint(sprint) => view.sprint(strip, sprint),
            Run::FindAll => view.find_all(strip, *state),
            Run::Train(focus) => view.train(strip, *focus),
            Run::Duel(duel) => {
                (0..duel.setup.players).for_each(|player| view.buzzer(strip, duel, player))
            }
            Run::Projector(timer) => view.projector(strip, *timer),
        }
    });
}

struct StripView<'a> {
    look: &'a Look,
    puzzle: &'a Puzzle,
    player: &'a Player,
}

impl StripView<'_> {
    fn note(&self, text: &str) -> impl Bundle + use<> {
        (self.look.text(text, self.look.muted()), Label)
    }

    fn clock(&self, seconds: f64) -> impl Bundle + use<> {
        let look = self.look;
        let colour =
            if seconds <= SECONDS_TO_HURRY { look.palette.warning } else { look.palette.text };
        let node = Node { width: px(look.title().size * 3.0), ..row(0.0) };
        (node, children![(look.text(&clock_text(seconds), look.title().coloured(colour)), Label)])
    }

    fn daily(&self, strip: &mut ChildSpawnerCommands, date: Date) {
        let look = self.look;
        strip.spawn(self.note(&date.to_string()));
        let current = self.puzzle.ledger.daily.map(|(_, slot)| slot);
        strip.spawn(daily_marks(look, &DailyResult::of(date, self.player), current, 36.0));
        strip.spawn(look.button(
            &say!(look.language, "daily-calendar"),
            Action::Open(Screen::Calendar(date)),
            Emphasis::Quiet,
        ));
    }

    fn sprint(&self, strip: &mut ChildSpawnerCommands, sprint: &Sprint) {
        let language = self.look.language;
        strip.spawn(self.note(&say!(
            language,
            "sprint-tally",
            solved = sprint.solved,
            best = sprint.best_before.max(sprint.solved)
        )));
        strip.spawn(self.clock(sprint.seconds_left));
        let pause = say!(language, "sprint-pause");
        strip.spawn(self.look.key_button(
            &pause,
            "Esc",
            Action::Open(Screen::Menu),
            Emphasis::Quiet,
            self.look.button_node(),
        ));
    }

    fn find_all(&self, strip: &mut ChildSpawnerCommands, state: RoundState) {
        let (look, found) = (self.look, &self.puzzle.found);
        strip.spawn(self.note(&say!(
            look.language,
            "find-all-tally",
            found = found.len(),
            ways = self.puzzle.solutions.len()
        )));
        let repeated = if let RoundState::Won(win) = state { win.repeats } else { None };
        let chips: Vec<String> =
            found.iter().map(|formula| formula.pretty().replace(' ', "")).collect();
        let mut room = look.canvas.x - 60.0 - look.body().size * 9.0;
        let mut fits = |chip: &&String| {
            room -= width_in_ems(chip) * look.small().size + 34.0;
            room > 0.0
        };
        let shown = chips.iter().rev().take_while(&mut fits).count();
        for (index, chip) in chips.iter().enumerate().skip(chips.len() - shown) {
            let colour =
                if repeated == Some(index) { look.palette.accent_ink } else { look.palette.text };
            let text = (look.text(chip, look.small().bold().coloured(colour)), Label);
            strip.spawn((
                look.panel(Node { padding: UiRect::axes(px(10), px(7)), ..row(0.0) }),
                children![text],
            ));
        }
    }

    fn train(&self, strip: &mut ChildSpawnerCommands, focus: Option<Technique>) {
        let language = self.look.language;
        let rating = self.player.progress.rating.unwrap_or_default().value.round();
        let rating = say!(language, "train-rating", rating = rating);
        strip.spawn(self.note(&match focus {
            Some(technique) if self.puzzle.ledger.example => {
                say!(language, "train-example", technique = technique.title(language))
            }
            Some(technique) => format!("{} · {rating}", technique.title(language)),
            None => rating,
        }));
    }

    fn buzzer(&self, strip: &mut ChildSpawnerCommands, duel: &Duel, player: usize) {
        let (look, language) = (self.look, self.look.language);
        let score = format!("{} / {}", duel.scores[player], duel.setup.winning_score);
        let (emphasis, state) = match duel.turn {
            Turn::Playing { player: playing, seconds_left } if playing == player => {
                (Emphasis::Lit, clock_text(seconds_left))
            }
            Turn::TakenBy(winner) if winner == player => (Emphasis::Lit, "+1".into()),
            _ if duel.missed[player] => (Emphasis::Idle, say!(language, "duel-missed")),
            Turn::Open if duel.wait(player) > 0.0 => {
                (Emphasis::Idle, say!(language, "duel-wait", seconds = duel.wait(player).ceil()))
            }
            Turn::Open => (Emphasis::Normal, say!(language, "duel-buzz")),
            _ => (Emphasis::Idle, "–".into()),
        };
        let (name, action) =
            (say!(language, "duel-player", player = player + 1), Action::Buzz(player));
        let Node { border_radius, .. } = look.button_node();
        let node = Node { width: px(218), padding: px(3).vertical(), border_radius, ..column(0.0) };
        let key = look.key_cap(&Shortcut::cap_for(action, self.player.settings()));
        let who = look.text(&format!("{name} · {score}"), look.on(emphasis, look.small().bold()));
        let what = look
            .text(&state, look.on(emphasis, look.heading().at_most(28.0).fitting(&state, 150.0)));
        strip.spawn((
            look.control(action, &format!("{name}, {score}, {state}"), emphasis, node),
            children![who, (Node { height: px(33), ..row(10.0) }, children![what, key])],
        ));
    }

    fn projector(&self, strip: &mut ChildSpawnerCommands, timer: ClassTimer) {
        let look = self.look;
        let label = match timer.length {
            0 => say!(look.language, "timer-off"),
            length => say!(look.language, "timer-length", length = clock_text(length.into())),
        };
        let key = Shortcut::cap_for(Action::Timer, self.player.settings());
        strip.spawn(look.key_button(
            &label,
            &key,
            Action::Timer,
            Emphasis::Quiet,
            look.button_node(),
        ));
        if timer.length > 0 {
            strip.spawn(self.clock(timer.seconds_left));
        }
    }
}
