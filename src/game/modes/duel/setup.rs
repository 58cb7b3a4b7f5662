//! The page that sets a duel up.

use bevy::ui_widgets::{Activate, SelectAllOnFocus, observe};
use bevy::{prelude::*, text::EditableText};

use super::teams::{LONGEST_NAME, colour_of};
use crate::game::frame::{Phase, Screen};
use crate::game::table::levels::{last_step_name, level_choices, level_name, turn_last_step};
use crate::game::table::{layout::button_to, puzzle::Play};
use crate::game::ui::{DialTurn, prelude::*};
use crate::game::{player::Player, shortcuts::Shortcut};
use crate::play::{Command, MOST_DUELLISTS, Mode, Start};
use crate::text::say;

const WIDTH: f32 = 440.0;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::DuelSetup), spawn_page)
        .add_systems(PreUpdate, read_names.in_set(Phase::Follow))
        .add_systems(Update, (show_dials, show_teams).in_set(Phase::Show));
}

#[derive(Component, Clone, Copy)]
enum Choice {
    Players,
    WinningScore,
    SecondsToPlay,
    Level,
    Points,
    LastStep,
    Handicap(usize),
}

#[derive(Component)]
struct TeamRow {
    seat: usize,
    swatch: Entity,
}

#[derive(Component)]
struct NameField(usize);

fn spawn_page(mut page: Page, player: Res<Player>) {
    let start = |_: On<Activate>, player: Res<Player>, mut commands: Commands| {
        commands.trigger(Play(Command::Start(Start::Duel(player.settings().duel))));
    };
    page.spawn(&Mode::Duel.title(page.theme.language), |body, theme| {
        let start = (theme.button("duel-start", Emphasis::Lit), observe(start));
        body.spawn((
            row(12.0),
            children![start, button_to(Screen::HouseRules, "house-rules", theme)],
        ));
        // Room for every team, so that the dials stay under the pointer as their number changes.
        let half = column(8.0).wide(WIDTH).tall(450.0).packed();
        body.spawn(row(20.0)).with_children(|halves| {
            halves.spawn(half.clone()).with_children(|rules| {
                rules.spawn(dial(Choice::Players, "duel-players", theme));
                rules.spawn(dial(Choice::Level, "settings-level", theme));
                rules.spawn(dial(Choice::Points, "duel-points", theme));
                rules.spawn(dial(Choice::WinningScore, "duel-winning-score", theme));
                rules.spawn(dial(Choice::LastStep, "last-step", theme));
                rules.spawn(dial(Choice::SecondsToPlay, "duel-time-to-play", theme));
                let about = theme.say("duel-handicap-about");
                rules.spawn(theme.prose(&about, theme.small(), WIDTH - 10.0, 3.4));
            });
            halves.spawn(half).with_children(|teams| {
                for seat in 0..MOST_DUELLISTS {
                    spawn_team(teams, theme, seat, &player);
                }
            });
        });
    });
}

fn dial(choice: Choice, message_id: &str, theme: &Theme) -> impl Bundle + use<> {
    (choice, theme.narrow_dial(&theme.say(message_id), WIDTH), observe(turn))
}

fn spawn_team(teams: &mut Parent, theme: &Theme, seat: usize, player: &Player) {
    let number = say!(theme.language, "duel-player", player = seat + 1);
    let key = Shortcut::Buzz(seat).cap(player.settings());
    let key = text(&key, theme.body().bold().at_most(19.0).coloured(theme.palette.on_accent));
    let swatch = teams.commands_mut().spawn((rounded(46.0, 34.0, 8.0), children![key])).id();
    let next_colour = move |_: On<Activate>, mut player: ResMut<Player>, theme: Res<Theme>| {
        let next = player.settings().teams[seat].colour % theme.palette.teams.len() + 1;
        player.change_settings(|settings| settings.teams[seat].colour = next);
    };
    teams.spawn((TeamRow { seat, swatch }, column(3.0))).with_children(|team| {
        team.spawn(row(6.0)).with_children(|line| {
            let spoken = Spoken(format!("{number}: {}", theme.say("duel-colour")));
            let button = control(Emphasis::Normal, rounded(58.0, 44.0, 12.0));
            line.spawn((button, spoken, observe(next_colour))).add_child(swatch);
            let name = &player.settings().teams[seat].name;
            let name = if name.is_empty() { &number } else { name };
            let field = theme.small_field(&number, name, WIDTH - 64.0);
            line.spawn((NameField(seat), field, InputMethod, SelectAllOnFocus));
        });
        team.spawn(dial(Choice::Handicap(seat), "duel-handicap", theme));
    });
}

fn read_names(
    fields: Query<(&NameField, &EditableText)>,
    mut player: ResMut<Player>,
    theme: Res<Theme>,
) {
    for (&NameField(seat), field) in &fields {
        let typed: String = contents(field).chars().take(LONGEST_NAME).collect();
        // The usual name is not stored, so that it follows the language.
        let is_usual = typed == say!(theme.language, "duel-player", player = seat + 1);
        let name = if is_usual { String::new() } else { typed };
        if name != player.settings().teams[seat].name {
            player.change_settings(|settings| settings.teams[seat].name = name);
        }
    }
}

fn turn(turn: On<DialTurn>, choices: Query<&Choice>, mut player: ResMut<Player>) {
    let Ok(&choice) = choices.get(turn.entity) else { return };
    player.change_settings(|settings| {
        let duel = &mut settings.duel;
        match choice {
            Choice::Players => turn.along(2..=MOST_DUELLISTS, &mut duel.players),
            Choice::WinningScore => {
                turn.along((1..=20).chain([25, 30, 40, 50]), &mut duel.winning_score)
            }
            Choice::SecondsToPlay => turn.along((5..=30).step_by(5), &mut duel.seconds_to_play),
            Choice::Level => turn.round(level_choices(), &mut duel.level),
            Choice::Points => duel.switch_points(),
            Choice::LastStep => turn_last_step(*turn, &mut duel.last_step),
            Choice::Handicap(seat) => turn.along((-60..=30).step_by(5), &mut duel.handicaps[seat]),
        }
    });
}

fn show_dials(
    mut dials: Query<(&Choice, &mut Caption, &mut Node)>,
    (player, theme): (Res<Player>, Res<Theme>),
) {
    let setup = player.settings().duel;
    let language = theme.language;
    for (&choice, caption, mut node) in &mut dials {
        // Last step first has times of its own.
        show(&mut node, !matches!(choice, Choice::SecondsToPlay) || setup.last_step.is_none());
        let note = match choice {
            Choice::LastStep => last_step_name(setup.last_step, &theme),
            Choice::Players => setup.players.to_string(),
            Choice::WinningScore => setup.winning_score.to_string(),
            Choice::SecondsToPlay => say!(language, "seconds", seconds = setup.seconds_to_play),
            Choice::Level if setup.level.is_none() && player.settings().level.is_some() => {
                theme.say("duel-level-of-settings")
            }
            Choice::Level => level_name(setup.level, &theme),
            Choice::Points if setup.points_by_level => theme.say("duel-points-by-level"),
            Choice::Points => theme.say("duel-points-one"),
            Choice::Handicap(seat) => match setup.handicaps[seat] {
                0 => theme.say("duel-handicap-none"),
                seconds @ ..0 => say!(language, "duel-handicap-wait", seconds = -seconds),
                seconds => say!(language, "duel-handicap-extra", seconds = seconds),
            },
        };
        set_note(caption, note);
    }
}

fn show_teams(
    mut rows: Query<(&TeamRow, &mut Node)>,
    mut fills: Query<&mut BackgroundColor>,
    (player, theme): (Res<Player>, Res<Theme>),
) {
    for (&TeamRow { seat, swatch }, mut node) in &mut rows {
        show(&mut node, seat < player.settings().duel.players);
        if let Ok(mut fill) = fills.get_mut(swatch) {
            fill.set_if_neq(BackgroundColor(colour_of(seat, &player, &theme)));
        }
    }
}
