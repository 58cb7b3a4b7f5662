//! Duel: the page that sets one up, and the buzzers at the table.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, ActivateOnPress, observe};

use crate::game::frame::{Phase, Screen};
use crate::game::table::layout::{FillTable, ShowTable, Strip};
use crate::game::table::narrator::ModeWords;
use crate::game::table::puzzle::{Happened, Play, Puzzle};
use crate::game::ui::{
    Caption, CaptionPart, DialTurn, Emphasis, OnButton, Page, Remark, Theme, Warning, clock_text,
    column, control, row, set_note, show, text, triggers,
};
use crate::game::{player::Player, shortcuts::Shortcut};
use crate::play::{Command, Event, MOST_DUELLISTS, Mode, Run, Start, Turn};
use crate::text::say;

pub fn plugin(app: &mut App) {
    app.add_observer(tell_of_miss)
        .add_systems(OnEnter(Screen::Table), fill_strip.in_set(FillTable))
        .add_systems(OnEnter(Screen::DuelSetup), spawn_page)
        .add_systems(Update, (narrate.in_set(Phase::Narrate), show_buzzers.in_set(ShowTable)))
        .add_systems(Update, show_setup.in_set(Phase::Show));
}

#[derive(Component)]
struct Buzzer(usize);

#[derive(Component, Clone, Copy)]
enum Choice {
    Players,
    WinningScore,
    SecondsToPlay,
    Handicap(usize),
}

fn fill_strip(
    mut commands: Commands,
    strip: Single<Entity, With<Strip>>,
    (theme, puzzle, player): (Res<Theme>, Res<Puzzle>, Res<Player>),
) {
    let Run::Duel(duel) = puzzle.run() else { return };
    let width = if duel.setup.players > 3 { 186.0 } else { 218.0 };
    for seat in 0..duel.setup.players {
        let border_radius = theme.button_node().border_radius;
        let node =
            Node { width: px(width), padding: px(1).vertical(), border_radius, ..column(0.0) };
        let who = CaptionPart::Label.text(theme.small().bold().at_most(19.0).within(width - 10.0));
        let what = text("", theme.heading().at_most(28.0).within(width - 62.0));
        let (what, key) =
            ((CaptionPart::Note, OnButton::Strong, what), (CaptionPart::Key, theme.key_cap("")));
        commands.spawn((
            (Buzzer(seat), control(Emphasis::Normal, node), ChildOf(*strip)),
            Caption::default().with_key(Shortcut::Buzz(seat).cap(player.settings())),
            (ActivateOnPress, triggers(Play(Command::Buzz(seat)))),
            children![who, (Node { height: px(33), ..row(10.0) }, children![what, key])],
        ));
    }
}

fn show_buzzers(
    mut buzzers: Query<(&Buzzer, &mut Caption, &mut Emphasis)>,
    puzzle: Res<Puzzle>,
    theme: Res<Theme>,
) {
    let (Run::Duel(duel), language) = (puzzle.run(), theme.language) else { return };
    for (&Buzzer(seat), mut caption, mut emphasis) in &mut buzzers {
        let (wanted, note) = match duel.turn {
            Turn::Playing { player, seconds_left } if player == seat => {
                (Emphasis::Lit, clock_text(seconds_left))
            }
            Turn::TakenBy(winner) if winner == seat => (Emphasis::Lit, "+1".into()),
            _ if duel.missed[seat] => (Emphasis::Outlined, theme.say("duel-missed")),
            Turn::Open if duel.wait(seat) > 0.0 => {
                (Emphasis::Outlined, say!(language, "duel-wait", seconds = duel.wait(seat).ceil()))
            }
            Turn::Open => (Emphasis::Normal, theme.say("duel-buzz")),
            _ => (Emphasis::Outlined, "–".into()),
        };
        let name = say!(language, "duel-player", player = seat + 1);
        let label = format!("{name} · {} / {}", duel.scores[seat], duel.setup.winning_score);
        caption.set_if_neq(Caption { label, note, key: caption.key.clone() });
        emphasis.set_if_neq(wanted);
    }
}

fn narrate(puzzle: Res<Puzzle>, theme: Res<Theme>, mut words: ResMut<ModeWords>) {
    let (Run::Duel(duel), language) = (puzzle.run(), theme.language) else { return };
    words.verdict = duel.champion().map(|seat| say!(language, "duel-champion", player = seat + 1));
    match duel.turn {
        _ if duel.champion().is_some() => words.advice = Some(theme.say("duel-rematch")),
        Turn::Open => words.advice = Some(say!(language, "duel-prompt", target = puzzle.target())),
        Turn::TakenBy(seat) => words.advice = Some(say!(language, "duel-point", player = seat + 1)),
        Turn::Playing { player, .. } => {
            words.opening = Some(say!(language, "duel-your-turn", player = player + 1))
        }
        Turn::Passed => words.opening = Some(theme.say("duel-nobody-left")),
    }
}

fn tell_of_miss(
    happened: On<Happened>,
    puzzle: Res<Puzzle>,
    theme: Res<Theme>,
    mut commands: Commands,
) {
    let (Event::TurnMissed { player, made }, Run::Duel(duel)) = (&happened.0, puzzle.run()) else {
        return;
    };
    let next = theme.say(if duel.turn == Turn::Passed {
        "duel-nobody-left"
    } else {
        "duel-others-may-try"
    });
    let (language, player) = (theme.language, player + 1);
    match made {
        Some(value) => commands.trigger(Remark(say!(
            language,
            "duel-wrong-value",
            player = player,
            value = value,
            next = next
        ))),
        None => commands.trigger(Warning(say!(
            language,
            "duel-out-of-time",
            player = player,
            next = next
        ))),
    }
}

fn spawn_page(mut page: Page, player: Res<Player>) {
    let start = |_: On<Activate>, player: Res<Player>, mut commands: Commands| {
        commands.trigger(Play(Command::Start(Start::Duel(player.settings().duel))));
    };
    page.spawn(&Mode::Duel.title(page.theme.language), |body, theme| {
        body.spawn((theme.button("duel-start", Emphasis::Lit), observe(start)));
        // Room for every player, so that the dials stay under the pointer as their number changes.
        let height = px((3 + MOST_DUELLISTS) as f32 * 62.0);
        let sheet = Node {
            height,
            justify_content: JustifyContent::Start,
            ..column(theme.by_text_size(12.0, 8.0))
        };
        body.spawn(sheet).with_children(|sheet| {
            let mut dial = |choice: Choice, label: String| {
                _ = sheet.spawn((choice, theme.dial(&label, None), observe(turn)))
            };
            dial(Choice::Players, theme.say("duel-players"));
            dial(Choice::WinningScore, theme.say("duel-winning-score"));
            dial(Choice::SecondsToPlay, theme.say("duel-time-to-play"));
            for seat in 0..MOST_DUELLISTS {
                let key = Shortcut::Buzz(seat).cap(player.settings());
                dial(
                    Choice::Handicap(seat),
                    say!(theme.language, "duel-handicap", player = seat + 1, key = key),
                );
            }
        });
        body.spawn(theme.paragraph(&theme.say("duel-handicap-about"), theme.small()));
    });
}

fn turn(turn: On<DialTurn>, choices: Query<&Choice>, mut player: ResMut<Player>) {
    let Ok(&choice) = choices.get(turn.entity) else { return };
    player.change_settings(|settings| match choice {
        Choice::Players => turn.along(2..=MOST_DUELLISTS, &mut settings.duel.players),
        Choice::WinningScore => turn.along(1..=20, &mut settings.duel.winning_score),
        Choice::SecondsToPlay => {
            turn.along((5..=30).step_by(5), &mut settings.duel.seconds_to_play)
        }
        Choice::Handicap(seat) => {
            turn.along((-60..=30).step_by(5), &mut settings.duel.handicaps[seat])
        }
    });
}

fn show_setup(
    mut dials: Query<(&Choice, &mut Caption, &mut Node)>,
    player: Res<Player>,
    theme: Res<Theme>,
) {
    let (setup, language) = (player.settings().duel, theme.language);
    for (&choice, caption, mut node) in &mut dials {
        show(&mut node, !matches!(choice, Choice::Handicap(seat) if seat >= setup.players));
        set_note(
            caption,
            match choice {
                Choice::Players => setup.players.to_string(),
                Choice::WinningScore => setup.winning_score.to_string(),
                Choice::SecondsToPlay => say!(language, "seconds", seconds = setup.seconds_to_play),
                Choice::Handicap(seat) => match setup.handicaps[seat] {
                    0 => theme.say("duel-handicap-none"),
                    seconds @ ..0 => say!(language, "duel-handicap-wait", seconds = -seconds),
                    seconds => say!(language, "duel-handicap-extra", seconds = seconds),
                },
            },
        );
    }
}
