//! One pupil: how each technique is going, their name, group and number, and taking them out.

use std::slice;

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use super::bar::bar;
use super::frame::{Classroom, ReadClass};
use crate::game::menus::{
    profile_name::AskName, prompt::Prompt, switching::ask_to_delete, transfer,
};
use crate::game::ui::{
    Caption, Emphasis, Focusable, PAGE_WIDTH, Page, Parent, Spoken, Theme, cell, column, row,
    triggers,
};
use crate::game::{frame::Screen, navigation::Go, player::Player};
use crate::school::{Row, seating};
use crate::solver::Technique;
use crate::store::{NameError, Pupil, Store};
use crate::text::{Explain, drawable, say};

pub fn plugin(app: &mut App) {
    let show = |shown: On<ShowPupil>, mut commands: Commands| {
        commands.insert_resource(Shown(shown.0));
        commands.trigger(Go::To(Screen::Pupil));
    };
    app.add_observer(show).add_systems(OnEnter(Screen::Pupil), spawn_page.after(ReadClass));
}

/// By their profile's id.
#[derive(Event, Clone)]
pub struct ShowPupil(pub i64);

#[derive(Resource)]
struct Shown(i64);

fn ask_for(
    message_id: &str,
    (pupil, old): (&Pupil, &str),
    change: fn(&mut Store, &Pupil, &str) -> Result<(), NameError>,
    theme: &Theme,
) -> Prompt {
    let (pupil, language) = (pupil.clone(), theme.language);
    Prompt::new(theme.say(message_id), old, move |world, text| {
        change(&mut world.resource::<Player>().store(), &pupil, text)
            .map_err(|error| error.explain(language))
    })
}

fn regroup(store: &mut Store, pupil: &Pupil, group: &str) -> Result<(), NameError> {
    seating::regroup(store, slice::from_ref(pupil), group)
}

fn spawn_page(mut page: Page, shown: Res<Shown>, (room, player): (Res<Classroom>, Res<Player>)) {
    // Another running copy may have taken them out.
    let pupil = room.pupils.iter().find(|it| it.profile.id == shown.0);
    let title = pupil.map(|it| it.profile.shown_name(page.theme.language)).unwrap_or_default();
    page.spawn(&title, |body, theme| {
        let Some(pupil) = pupil else { return };
        let detail = |message_id: &str, value: &str, width: f32| {
            let label = format!(
                "{}: {}",
                theme.say(message_id),
                if value.is_empty() { "–".into() } else { drawable(value) }
            );
            theme.button_with(
                Caption::new(label),
                Emphasis::Normal,
                Node { width: px(width), padding: UiRect::ZERO, ..theme.button_node() },
            )
        };
        body.spawn((
            row(9.0),
            children![
                (
                    detail("worksheet-name", &pupil.profile.name, 440.0),
                    triggers(AskName(Some(pupil.profile.clone())))
                ),
                (
                    detail("class-group", &pupil.seat.group, 220.0),
                    triggers(ask_for("class-group", (pupil, &pupil.seat.group), regroup, theme))
                ),
                (
                    detail("worksheet-number", &pupil.seat.number, 220.0),
                    triggers(ask_for(
                        "worksheet-number",
                        (pupil, &pupil.seat.number),
                        seating::renumber,
                        theme
                    ))
                ),
            ],
        ));
        spawn_techniques(body, theme, &Row::of(pupil.clone(), &mut player.store()));
        let (to_export, to_remove, to_delete) =
            (pupil.profile.clone(), pupil.clone(), pupil.profile.clone());
        let export = move |_: On<Activate>, theme: Res<Theme>, mut commands: Commands| {
            commands.trigger(transfer::export(vec![to_export.clone()], &theme))
        };
        let remove = move |_: On<Activate>, player: Res<Player>, mut commands: Commands| {
            seating::remove(&mut player.store(), slice::from_ref(&to_remove));
            commands.trigger(Go::Back);
        };
        let delete = move |_: On<Activate>, theme: Res<Theme>, mut commands: Commands| {
            commands.trigger(ask_to_delete(&to_delete, &theme, Go::Back))
        };
        body.spawn((
            row(9.0),
            children![
                (theme.fixed_button("class-export", Emphasis::Outlined, 200.0), observe(export)),
                (theme.fixed_button("class-remove", Emphasis::Outlined, 242.0), observe(remove)),
                (theme.fixed_button("profile-delete", Emphasis::Outlined, 200.0), observe(delete)),
            ],
        ));
        body.spawn(theme.paragraph(&theme.say("class-remove-about"), theme.small()));
    });
}

fn spawn_techniques(body: &mut Parent, theme: &Theme, pupil: &Row) {
    let panel = Node { width: px(PAGE_WIDTH), padding: px(14).all(), ..column(4.0) };
    body.spawn(theme.panel(panel)).with_children(|panel| {
        for (technique, (solved, tried)) in Technique::ALL.into_iter().zip(pupil.tries) {
            let (name, style) = (technique.title(theme.language), theme.body().at_most(19.0));
            let count = say!(theme.language, "class-solved-of", solved = solved, tried = tried);
            let verdict = if pupil.needs_work.contains(&technique) {
                theme.say("class-needs-work")
            } else {
                String::new()
            };
            let spoken = Spoken(format!("{name}: {count} {verdict}"));
            panel.spawn((Node { height: px(34), ..row(12.0) }, Focusable, spoken)).with_children(
                |line| {
                    line.spawn(cell(&name, style, 250.0));
                    let mut place = line.spawn(Node { width: px(280), ..row(0.0) });
                    if tried > 0 {
                        place.with_child(bar(solved as f32 / tried as f32, 280.0, theme));
                    }
                    line.spawn(cell(&count, style, 150.0));
                    line.spawn(cell(&verdict, style.coloured(theme.palette.warning), 130.0));
                },
            );
        }
    });
}
