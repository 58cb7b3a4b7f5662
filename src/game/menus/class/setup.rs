//! Setting up: which class, its rules, its pupils' files, and the PIN.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use super::frame::{Classroom, ReadClass, spawn_tab};
use crate::game::menus::{pin::ChoosePin, prompt::Prompt, switching::catch_up, transfer};
use crate::game::platform::dialogs::Wanted;
use crate::game::table::puzzle::Puzzle;
use crate::game::ui::{
    Ask, Caption, DialTurn, Emphasis, PAGE_WIDTH, Page, Parent, Theme, column, row, text, triggers,
};
use crate::game::{frame::Screen, navigation::Go, player::Confirm, player::Player};
use crate::play::Preset;
use crate::school::seating;
use crate::store::{Class, Preference, Profile};
use crate::text::{Explain, drawable, rules_sentence, say};

const BUTTON_WIDTH: f32 = 214.0;

pub fn plugin(app: &mut App) {
    let forget = |mut followers: ResMut<Followers>| followers.0.clear();
    app.init_resource::<Followers>()
        .add_systems(OnEnter(Screen::Pupils), forget)
        .add_systems(OnEnter(Screen::ClassSetup), spawn_page.after(ReadClass));
}

/// By class, as they were before the dial first turned: it passes through rules that others have chosen.
#[derive(Resource, Default)]
struct Followers(HashMap<String, Vec<Profile>>);

fn spawn_page(mut page: Page, room: Res<Classroom>, player: Res<Player>) {
    let has_pin = player.store().preference(Preference::Pin).is_some();
    spawn_tab(
        &mut page,
        Screen::ClassSetup,
        &room,
        |_, _| {},
        |sheet, theme| {
            let button =
                |message_id: &str| theme.fixed_button(message_id, Emphasis::Normal, BUTTON_WIDTH);
            let note = |words: &str| text(words, theme.small().at_most(17.0).within(PAGE_WIDTH));
            sheet.spawn(column(8.0)).with_children(|section| spawn_class(section, theme, &room));
            sheet.spawn(column(8.0)).with_children(|section| {
                let import = |wanted: Wanted| {
                    let class = room.class.clone();
                    observe(move |_: On<Activate>, theme: Res<Theme>, mut commands: Commands| {
                        commands.trigger(transfer::import(wanted.clone(), class.clone(), &theme))
                    })
                };
                let export = |_: On<Activate>,
                              room: Res<Classroom>,
                              theme: Res<Theme>,
                              mut commands: Commands| {
                    commands.trigger(transfer::export(
                        room.pupils.iter().map(|it| it.profile.clone()).collect(),
                        &theme,
                    ));
                };
                section.spawn(row(9.0)).with_children(|line| {
                    line.spawn((button("class-import-folder"), import(Wanted::Folder)));
                    line.spawn((button("class-import-file"), import(Wanted::File)));
                    if !room.pupils.is_empty() {
                        line.spawn((button("class-export-all"), observe(export)));
                    }
                    line.spawn((button("deleted"), triggers(Go::To(Screen::Deleted))));
                });
                section.spawn(note(&theme.say("class-files-about")));
            });
            sheet.spawn(column(8.0)).with_children(|section| {
                section.spawn(row(9.0)).with_children(|line| {
                    line.spawn((
                        button(if has_pin { "pin-change" } else { "pin-set" }),
                        triggers(ChoosePin),
                    ));
                    if has_pin {
                        line.spawn((button("pin-clear"), observe(clear_pin)));
                    }
                });
                section.spawn(note(&theme.say("pin-about")));
            });
        },
    );
}

fn spawn_class(section: &mut Parent, theme: &Theme, room: &Classroom) {
    let (language, rules) = (theme.language, room.rules);
    let button = |message_id: &str| theme.fixed_button(message_id, Emphasis::Normal, BUTTON_WIDTH);
    let named = move |message_id: &str, old: Option<Class>| {
        Prompt::new(
            theme.say(message_id),
            &old.as_ref().map(|it| it.name.clone()).unwrap_or_default(),
            move |world, name| {
                let mut store = world.resource::<Player>().store();
                let class = match &old {
                    Some(old) => seating::rename_class(&mut store, old, name),
                    None => store.create_class(name, rules),
                };
                store.prefer(
                    Preference::Class,
                    Some(class.map_err(|error| error.explain(language))?.name),
                );
                Ok(())
            },
        )
    };
    let Some(class) = &room.class else {
        section.spawn((button("class-new"), triggers(named("class-new", None))));
        return;
    };
    let mut dial = |message_id: &str, value: String| {
        let label = theme.say(message_id);
        section.spawn(theme.dial(&label, None)).insert(Caption::new(label).with_note(value)).id()
    };
    let preset = Preset::ALL.into_iter().find(|it| it.rules() == rules);
    let dials = [
        dial("class", drawable(&class.name)),
        dial(
            "class-rules",
            preset.map_or_else(|| theme.say("house-rules"), |it| it.title(language)),
        ),
    ];
    section.commands_mut().entity(dials[0]).observe(turn_class);
    section.commands_mut().entity(dials[1]).observe(turn_rules);
    section.spawn(text(
        &rules_sentence(&rules, language),
        theme.small().at_most(17.0).within(PAGE_WIDTH),
    ));
    section.spawn((
        row(9.0),
        children![
            (button("class-new"), triggers(named("class-new", None))),
            (button("class-rename"), triggers(named("class-rename", Some(class.clone())))),
            (button("class-delete"), observe(ask_to_delete)),
        ],
    ));
}

fn turn_class(
    turn: On<DialTurn>,
    (player, room): (Res<Player>, Res<Classroom>),
    mut commands: Commands,
) {
    let (classes, mut name) = (player.store().classes(), room.name());
    if !classes.is_empty() {
        turn.round(classes.iter().map(|class| class.name.as_str()), &mut name);
        player.store().prefer(Preference::Class, Some(name.into()));
        commands.trigger(Go::Afresh);
    }
}

/// The presets, and the teacher's own house rules if they are none of those.
fn turn_rules(
    turn: On<DialTurn>,
    (player, room, puzzle): (Res<Player>, Res<Classroom>, Res<Puzzle>),
    mut followers: ResMut<Followers>,
    mut commands: Commands,
) {
    let Some(class) = &room.class else { return };
    let (mut choices, mut rules) = (Vec::from(Preset::ALL.map(Preset::rules)), class.rules);
    choices.extend(Some(*puzzle.house_rules()).filter(|own| !choices.contains(own)));
    turn.round(choices, &mut rules);
    let followers =
        followers.0.entry(class.name.clone()).or_insert_with(|| player.store().followers_of(class));
    player.store().set_class_rules(class, rules, followers);
    commands.run_system_cached(catch_up);
    commands.trigger(Go::Afresh);
}

fn ask_to_delete(
    _: On<Activate>,
    (room, theme): (Res<Classroom>, Res<Theme>),
    mut commands: Commands,
) {
    let Some(class) = room.class.clone() else { return };
    let question = say!(theme.language, "class-delete-question", name = drawable(&class.name));
    commands.trigger(Ask::new(
        question,
        ["profile-keep", "profile-delete"].map(|it| theme.say(it)),
        move |world| {
            seating::disband(&mut world.resource::<Player>().store(), &class);
            world.trigger(Go::Anew);
        },
    ));
}

fn clear_pin(_: On<Activate>, (player, theme): (Res<Player>, Res<Theme>), mut commands: Commands) {
    player.store().prefer(Preference::Pin, None);
    commands.trigger(Go::Anew);
    commands.trigger(Confirm(theme.say("pin-cleared")));
}
