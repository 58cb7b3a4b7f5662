//! A duel at the table: each team's score and buzzer, and the words for whose turn it is.

use bevy::{prelude::*, ui_widgets::ActivateOnPress};

use super::teams::{colour_of, name_of};
use crate::game::frame::{Phase, Screen};
use crate::game::table::{layout::WorkingLine, prelude::*};
use crate::game::ui::{Notices, OnButton, prelude::*};
use crate::game::{player::Player, shortcuts::Shortcut};
use crate::play::{Command, DuelTurn, Event, Miss, Run};
use crate::text::say;

const HEIGHT: f32 = 88.0;

pub fn plugin(app: &mut App) {
    app.add_observer(tell_of_miss)
        .add_systems(OnEnter(Screen::Table), fill_table.in_set(FillTable))
        .add_systems(Update, narrate.in_set(Phase::Narrate))
        .add_systems(Update, (show_teams, show_pass).in_set(ShowTable));
}

#[derive(Component)]
struct Buzzer {
    seat: usize,
    score: Entity,
}

#[derive(Component)]
struct PassButton;

fn fill_table(
    mut commands: Commands,
    (strip, line): (Single<Entity, With<Strip>>, Single<Entity, With<WorkingLine>>),
    (theme, puzzle, player): (Res<Theme>, Res<Puzzle>, Res<Player>),
) {
    let Run::Duel(duel) = puzzle.run() else { return };
    let width = [350.0, 262.0, 194.0][duel.setup.players - 2];
    commands.entity(*strip).with_children(|strip| {
        for seat in 0..duel.setup.players {
            spawn_team(strip, &theme, &player, seat, width);
        }
    });
    let node = Node { min_height: px(40), ..theme.button_node() };
    let pass = theme.button_with(Caption::new(theme.say("duel-pass")), Emphasis::Outlined, node);
    commands.spawn((PassButton, pass, triggers(Play(Command::Pass)), ChildOf(*line)));
}

fn spawn_team(strip: &mut Parent, theme: &Theme, player: &Player, seat: usize, width: f32) {
    let name = name_of(seat, player, theme);
    let score_width = if width > 200.0 { 88.0 } else { 66.0 };
    let room = width - score_width - 42.0;
    let style = theme.title().at_most(68.0).coloured(theme.palette.on_accent).within(score_width);
    let score = strip.commands_mut().spawn(text("", style)).id();
    strip.spawn(row(2.0)).with_children(|team| {
        let node = rounded(width - 32.0, HEIGHT, 14.0).packed();
        let caption = Caption::new(abridged(&name, room, 15.0))
            .with_key(Shortcut::Buzz(seat).cap(player.settings()));
        let mut buzzer = team.spawn((
            (Buzzer { seat, score }, control(Emphasis::Normal, node)),
            (caption, Spoken::default()),
            (ActivateOnPress, triggers(Play(Command::Buzz(seat)))),
        ));
        buzzer.with_children(|buzzer| {
            let colour = BackgroundColor(colour_of(seat, player, theme));
            let plate = rounded(score_width, HEIGHT - 4.0, 12.0);
            buzzer.spawn((plate, colour, Unspoken)).add_child(score);
            let who = CaptionPart::Label.text(theme.body().bold().at_most(24.0).within(room));
            let what = text("", theme.heading().at_most(24.0).within(room - 30.0));
            let what = (CaptionPart::Note, OnButton::Strong, what);
            let key = (CaptionPart::Key, theme.key_cap(""));
            let state = (row(5.0).tall(32.0), children![what, key]);
            buzzer.spawn((column(4.0).growing(), children![who, state]));
        });
        let award = |points, sign, message_id: &str| {
            let button = control(Emphasis::Quiet, rounded(30.0, HEIGHT / 2.0 - 1.0, 8.0));
            let spoken = Spoken(say!(theme.language, message_id, name = name.as_str()));
            let sign = text(sign, theme.muted().bold().at_most(21.0));
            let command = Command::Award { player: seat, points };
            (button, spoken, triggers(Play(command)), children![sign])
        };
        let awards = children![award(1, "+", "duel-give-point"), award(-1, "−", "duel-take-point")];
        team.spawn((column(2.0), awards));
    });
}

fn show_teams(
    mut buzzers: Query<(&Buzzer, &mut Caption, &mut Emphasis, &mut Spoken)>,
    mut texts: Query<&mut Text>,
    (puzzle, theme): (Res<Puzzle>, Res<Theme>),
) {
    let Run::Duel(duel) = puzzle.run() else { return };
    let language = theme.language;
    for (&Buzzer { seat, score }, caption, mut emphasis, mut spoken) in &mut buzzers {
        let (wanted, note) = match duel.turn {
            DuelTurn::Playing { player, seconds_left } if player == seat => {
                (Emphasis::Lit, clock_text(seconds_left))
            }
            DuelTurn::TakenBy(winner) if winner == seat => {
                (Emphasis::Lit, format!("+{}", duel.worth(puzzle.attempt())))
            }
            _ if duel.missed[seat] => (Emphasis::Outlined, theme.say("duel-missed")),
            DuelTurn::Open if duel.wait(seat) > 0.0 => {
                (Emphasis::Outlined, say!(language, "duel-wait", seconds = duel.wait(seat).ceil()))
            }
            DuelTurn::Open if duel.champion().is_none() => {
                (Emphasis::Normal, theme.say("duel-buzz"))
            }
            _ => (Emphasis::Outlined, "–".into()),
        };
        let standing = format!("{} / {}", duel.scores[seat], duel.setup.winning_score);
        spoken.set_if_neq(Spoken(format!("{} · {standing}: {note}", caption.label)));
        set_note(caption, note);
        emphasis.set_if_neq(wanted);
        if let Ok(mut text) = texts.get_mut(score) {
            set_text(&mut text, &duel.scores[seat].to_string());
        }
    }
}

/// It gives way to a notice, which needs the whole line.
fn show_pass(
    button: Single<&mut Node, With<PassButton>>,
    (puzzle, notices): (Res<Puzzle>, Res<Notices>),
) {
    let Run::Duel(duel) = puzzle.run() else { return };
    let is_open = duel.turn == DuelTurn::Open && duel.champion().is_none();
    show(&mut button.into_inner(), is_open && notices.current().is_none());
}

fn narrate(
    (puzzle, player, theme): (Res<Puzzle>, Res<Player>, Res<Theme>),
    mut words: ResMut<ModeWords>,
) {
    let Run::Duel(duel) = puzzle.run() else { return };
    let language = theme.language;
    let name = |seat| name_of(seat, &player, &theme);
    let points = duel.worth(puzzle.attempt());
    let goal = duel.setup.winning_score;
    words.verdict = duel.champion().map(|seat| say!(language, "duel-champion", name = name(seat)));
    match duel.turn {
        _ if duel.champion().is_some() => words.advice = Some(theme.say("duel-decided")),
        DuelTurn::Open if let Some(times) = duel.setup.last_step => {
            words.advice = Some(say!(language, "last-step-buzz", seconds = times.to_name))
        }
        DuelTurn::Open => {
            let target = puzzle.target();
            words.advice =
                Some(say!(language, "duel-prompt", target = target, points = points, goal = goal))
        }
        DuelTurn::TakenBy(seat) => {
            words.advice = Some(say!(language, "duel-point", name = name(seat), points = points))
        }
        DuelTurn::Playing { player, .. } => {
            words.opening = Some(say!(language, "duel-your-turn", name = name(player)))
        }
        DuelTurn::Passed => words.opening = Some(theme.say("duel-nobody-left")),
    }
}

fn tell_of_miss(
    happened: On<Happened>,
    (puzzle, player, theme): (Res<Puzzle>, Res<Player>, Res<Theme>),
    mut commands: Commands,
) {
    let Event::TurnMissed { player: seat, why } = &happened.0 else { return };
    let is_passed = matches!(puzzle.run(), Run::Duel(duel) if duel.turn == DuelTurn::Passed);
    let next = theme.say(if is_passed { "duel-nobody-left" } else { "duel-others-may-try" });
    let language = theme.language;
    let name = name_of(*seat, &player, &theme);
    let words = match why {
        Miss::WrongValue(value) => {
            say!(language, "duel-wrong-value", name = name, value = value, next = next)
        }
        Miss::HasSolution => say!(language, "duel-wrong-claim", name = name, next = next),
        Miss::OtherEnding(step) => {
            say!(language, "duel-other-ending", name = name, step = step, next = next)
        }
        Miss::OutOfTime => {
            return commands.trigger(Warning(say!(
                language,
                "duel-out-of-time",
                name = name,
                next = next
            )));
        }
    };
    commands.trigger(Remark(words));
}
