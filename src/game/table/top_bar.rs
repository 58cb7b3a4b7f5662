//! The bar above the table: the way out, the target, the streak and score, sound and help; and the level.

use bevy::prelude::*;

use super::layout::{FillTable, ShowTable, Strip, TopBar, back_to, is_learning};
use super::narrator::TableWords;
use super::{errand::Errand, puzzle::Puzzle, scoring::spawn_score};
use crate::game::player::{Player, ToggleMute};
use crate::game::read_aloud::{Aloud, hear_again_button};
use crate::game::ui::{Art, icon, prelude::*};
use crate::game::{frame::Screen, navigation::Go};
use crate::play::{Mode, Run};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Table), spawn_bar.in_set(FillTable).in_set(FillBar))
        .add_systems(Update, (show_headings, show_sound).in_set(ShowTable));
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct FillBar;

/// It holds the streak and the score, unless the mode has its own things to put there.
#[derive(Component)]
pub struct ScoreSlot;

#[derive(Component)]
enum Heading {
    Title,
    Level,
}

#[derive(Component)]
struct SoundButton;

#[derive(Component)]
struct SoundIcon;

fn spawn_bar(
    mut commands: Commands,
    (bar, strip): (Single<Entity, With<TopBar>>, Single<Entity, With<Strip>>),
    (theme, puzzle, errand): (Res<Theme>, Res<Puzzle>, Res<Errand>),
) {
    let gap = theme.by_text_size(14.0, 8.0);
    let side = |justify_content| Node { flex_basis: px(0), justify_content, ..row(gap).growing() };
    commands.entity(*bar).with_children(|bar| {
        let (name, screen) = match *errand {
            Errand::UnderWay(list, _) => ("back", list),
            Errand::Projecting(page) => ("back", page),
            _ if matches!(puzzle.run(), Run::Journey(_)) => ("journey-map", Screen::Journey),
            _ => ("home", Screen::Home),
        };
        let mut left = bar.spawn(side(JustifyContent::Start));
        let title = match puzzle.run().stop() {
            Some(journey) => journey.stop.stop().title(theme.language),
            None => puzzle.run().mode().title(theme.language),
        };
        if let Run::Journey(_) = puzzle.run() {
            let map = theme.icon_button(
                ("map", 30.0),
                &theme.say(name),
                Emphasis::Normal,
                theme.button_node(),
            );
            left.with_child((map, triggers(Go::To(screen))));
        } else {
            left.with_child(back_to(screen, name, &theme));
        }
        left.with_child(text(&title, theme.body().within(theme.by_text_size(190.0, 150.0))));
        let style = theme.heading().within(theme.by_text_size(420.0, 330.0));
        bar.spawn((Heading::Title, Aloud, text("", style)));
        bar.spawn(side(JustifyContent::End)).with_children(|right| {
            let mut slot = right.spawn((ScoreSlot, row(gap)));
            if puzzle.run().mode().is_personal() && !is_learning(&puzzle) {
                slot.with_children(|slot| spawn_score(slot, &theme));
            }
            right.spawn(row(0.0)).with_children(|icons| spawn_icons(icons, &theme, &puzzle));
        });
    });
    let level = commands.spawn((Heading::Level, theme.pill(""))).id();
    // What stands beside it must not move from hand to hand, or a duel's + would slip from under the pointer.
    let is_duel = puzzle.run().mode() == Mode::Duel;
    let width = if is_duel { px(theme.by_text_size(110.0, 124.0)) } else { Val::Auto };
    let place = commands.spawn(Node { width, ..row(0.0) }).add_child(level).id();
    commands.entity(*strip).insert_child(0, place);
}

fn spawn_icons(icons: &mut Parent, theme: &Theme, puzzle: &Puzzle) {
    let disc = || control(Emphasis::Quiet, rounded(46.0, 46.0, 46.0));
    if is_learning(puzzle) {
        icons.spawn(hear_again_button(theme));
    }
    let sound = (SoundButton, disc(), Spoken::default(), triggers(ToggleMute));
    icons.spawn((sound, children![(SoundIcon, icon("sound", 26.0))]));
    // A child would take it for help with the hand, and it leads to a page of words.
    if !puzzle.facts().is_wordless {
        let style = theme.muted().bold().at_most(theme.by_text_size(24.0, 28.0));
        let help = (disc(), Spoken(theme.say("help")), triggers(Go::To(Screen::Help)));
        icons.spawn((help, children![text("?", style)]));
    }
}

fn show_headings(mut headings: Query<(&Heading, &mut Text)>, narration: Res<TableWords>) {
    for (heading, mut text) in &mut headings {
        match heading {
            Heading::Title => set_text(&mut text, &narration.heading),
            Heading::Level => set_text(&mut text, &narration.level),
        }
    }
}

fn show_sound(
    mut spoken: Single<&mut Spoken, With<SoundButton>>,
    mut picture: Single<&mut Art, With<SoundIcon>>,
    (player, theme): (Res<Player>, Res<Theme>),
) {
    let message_id = if player.is_muted() { "sound-turn-on" } else { "sound-turn-off" };
    spoken.set_if_neq(Spoken(theme.say(message_id)));
    picture.set_if_neq(Art::new(if player.is_muted() { "icons/muted" } else { "icons/sound" }));
}
