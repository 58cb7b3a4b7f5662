//! Setting up: which class, its rules, its pupils' files, the PIN and their passwords.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use super::frame::{Classroom, ReadClass, spawn_tab};
use super::passwords;
use crate::game::dialogs::{pin::ChoosePin, prompt::Prompt};
use crate::game::platform::desktop::PathWanted;
use crate::game::player::{Confirm, Player};
use crate::game::profiles::{switching::catch_up, transfer};
use crate::game::table::puzzle::Puzzle;
use crate::game::ui::{DialTurn, prelude::*};
use crate::game::{frame::Screen, navigation::Go};
use crate::play::Preset;
use crate::school::classes::{self, Followers};
use crate::school::{preferences, seating};
use crate::text::{Explain, rules_sentence, say};

pub fn plugin(app: &mut App) {
    let forget = |mut following: ResMut<Following>| following.0.clear();
    app.init_resource::<Following>()
        .add_systems(OnEnter(Screen::Pupils), forget)
        .add_systems(OnEnter(Screen::ClassSetup), spawn_page.after(ReadClass));
}

/// By class, as they were before the dial first turned.
#[derive(Resource, Default)]
struct Following(HashMap<String, Followers>);

fn button(theme: &Theme, message_id: &str) -> impl Bundle + use<> {
    theme.fixed_button(message_id, Emphasis::Normal, 214.0)
}

fn note(theme: &Theme, words: &str) -> impl Bundle + use<> {
    text(words, theme.small().at_most(17.0).within(PAGE_WIDTH))
}

fn spawn_page(mut page: Page, room: Res<Classroom>, player: Res<Player>) {
    let has_pin = preferences::has_pin(&mut player.store());
    let with_password = player.store().passwords(room.name()).len();
    let no_actions = |_: &mut Parent, _: &Theme| {};
    spawn_tab(&mut page, Screen::ClassSetup, &room, no_actions, |sheet, theme| {
        sheet.spawn(column(8.0)).with_children(|section| spawn_class(section, theme, &room));
        sheet.spawn(column(8.0)).with_children(|section| spawn_files(section, theme, &room));
        sheet.spawn(column(4.0)).with_children(|section| {
            let has_pupils = !room.pupils.is_empty();
            section.spawn(row(9.0)).with_children(|line| {
                spawn_pin_buttons(line, theme, has_pin);
                if has_pupils {
                    passwords::spawn_buttons(line, theme, with_password);
                }
            });
            section.spawn(note(theme, &theme.say("pin-about")));
            if has_pupils {
                section
                    .spawn(note(theme, &passwords::about(theme, with_password, room.pupils.len())));
            }
        });
    });
}

fn spawn_class(section: &mut Parent, theme: &Theme, room: &Classroom) {
    let new = (button(theme, "class-new"), observe(ask_for_new_class));
    let Some(class) = &room.class else {
        section.spawn(new);
        return;
    };
    let preset = Preset::of(&room.rules);
    let rules =
        preset.map_or_else(|| theme.say("house-rules"), |preset| preset.title(theme.language));
    spawn_dial(section, theme, "class", class.name.clone()).observe(turn_class);
    spawn_dial(section, theme, "class-rules", rules).observe(turn_rules);
    section.spawn(note(theme, &rules_sentence(&room.rules, theme.language)));
    let rename = (button(theme, "class-rename"), observe(ask_to_rename));
    let delete = (button(theme, "class-delete"), observe(ask_to_delete));
    section.spawn((row(9.0), children![new, rename, delete]));
}

fn spawn_dial<'a>(
    section: &'a mut Parent,
    theme: &Theme,
    message_id: &str,
    value: String,
) -> EntityCommands<'a> {
    let label = theme.say(message_id);
    let mut dial = section.spawn(theme.dial(&label, None));
    dial.insert(Caption::new(label).with_note(value));
    dial
}

fn spawn_files(section: &mut Parent, theme: &Theme, room: &Classroom) {
    section.spawn(row(9.0)).with_children(|line| {
        line.spawn((button(theme, "class-import-folder"), imports(PathWanted::Folder)));
        line.spawn((button(theme, "class-import-file"), imports(PathWanted::File)));
        if !room.pupils.is_empty() {
            line.spawn((button(theme, "class-export-all"), observe(export)));
        }
        line.spawn((button(theme, "deleted"), triggers(Go::To(Screen::Deleted))));
    });
    section.spawn(note(theme, &theme.say("class-files-about")));
}

fn spawn_pin_buttons(line: &mut Parent, theme: &Theme, has_pin: bool) {
    let choose = button(theme, if has_pin { "pin-change" } else { "pin-set" });
    line.spawn((choose, triggers(ChoosePin)));
    if has_pin {
        line.spawn((button(theme, "pin-clear"), observe(clear_pin)));
    }
}

fn imports(wanted: PathWanted) -> impl Bundle {
    observe(
        move |_: On<Activate>, room: Res<Classroom>, theme: Res<Theme>, mut commands: Commands| {
            commands.trigger(transfer::import(wanted.clone(), room.class.clone(), &theme));
        },
    )
}

fn export(_: On<Activate>, room: Res<Classroom>, theme: Res<Theme>, mut commands: Commands) {
    let profiles = room.pupils.iter().map(|pupil| pupil.profile.clone()).collect();
    commands.trigger(transfer::export(profiles, &theme));
}

fn ask_for_new_class(
    _: On<Activate>,
    room: Res<Classroom>,
    theme: Res<Theme>,
    mut commands: Commands,
) {
    let (rules, language) = (room.rules, theme.language);
    commands.trigger(Prompt::new(theme.say("class-new"), "", move |world, name| {
        let store = &mut world.resource::<Player>().store();
        classes::create_and_open(store, name, rules).map_err(|error| error.explain(language))
    }));
}

fn ask_to_rename(_: On<Activate>, room: Res<Classroom>, theme: Res<Theme>, mut commands: Commands) {
    let (Some(class), language) = (room.class.clone(), theme.language) else { return };
    commands.trigger(Prompt::new(theme.say("class-rename"), room.name(), move |world, name| {
        let store = &mut world.resource::<Player>().store();
        let renamed = seating::rename_class(store, &class, name);
        renamed.map(drop).map_err(|error| error.explain(language))
    }));
}

fn turn_class(
    turn: On<DialTurn>,
    player: Res<Player>,
    room: Res<Classroom>,
    mut commands: Commands,
) {
    let (all, mut name) = (classes::list(&mut player.store()), room.name());
    if !all.is_empty() {
        turn.round(all.iter().map(|class| class.name.as_str()), &mut name);
        classes::open(&mut player.store(), name);
        commands.trigger(Go::Refresh);
    }
}

/// The presets, and the teacher's own house rules if they are none of those.
fn turn_rules(
    turn: On<DialTurn>,
    (player, room, puzzle): (Res<Player>, Res<Classroom>, Res<Puzzle>),
    mut following: ResMut<Following>,
    mut commands: Commands,
) {
    let Some(class) = &room.class else { return };
    let (mut choices, mut rules) = (Vec::from(Preset::ALL.map(Preset::rules)), class.rules);
    choices.extend(Some(*puzzle.house_rules()).filter(|own| !choices.contains(own)));
    turn.round(choices, &mut rules);
    let store = &mut player.store();
    let followers =
        following.0.entry(class.name.clone()).or_insert_with(|| Followers::of(store, class));
    followers.set_rules(store, class, rules);
    commands.run_system_cached(catch_up);
    commands.trigger(Go::Refresh);
}

fn ask_to_delete(_: On<Activate>, room: Res<Classroom>, theme: Res<Theme>, mut commands: Commands) {
    let Some(class) = room.class.clone() else { return };
    let question = say!(theme.language, "class-delete-question", name = &class.name);
    let choices = [theme.say("profile-keep"), theme.say("profile-delete")];
    commands.trigger(Ask::new(question, choices, move |world| {
        seating::disband(&mut world.resource::<Player>().store(), &class);
        world.trigger(Go::Restart);
    }));
}

fn clear_pin(_: On<Activate>, player: Res<Player>, theme: Res<Theme>, mut commands: Commands) {
    preferences::set_pin(&mut player.store(), None);
    commands.trigger(Go::Restart);
    commands.trigger(Confirm(theme.say("pin-cleared")));
}
