//! One pupil: how they are doing, their name, group and number, and taking them out.

use std::slice;

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use super::frame::{Classroom, ReadClass};
use super::{report::Span, standing};
use crate::game::dialogs::prompt::Prompt;
use crate::game::profiles::{naming::AskName, switching::ask_to_delete, transfer};
use crate::game::ui::prelude::*;
use crate::game::{frame::Screen, navigation::Go, player::Player};
use crate::school::{PupilReport, seating};
use crate::store::{NameError, Pupil, Store};
use crate::text::Explain;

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

type Showing<'w> = (Res<'w, Shown>, Res<'w, Classroom>, Res<'w, Theme>);

impl Shown {
    /// Another running copy may have taken them out.
    fn among<'a>(&self, room: &'a Classroom) -> Option<&'a Pupil> {
        room.pupils.iter().find(|pupil| pupil.profile.id == self.0)
    }
}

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

fn spawn_page(
    mut page: Page,
    (shown, room): (Res<Shown>, Res<Classroom>),
    (span, player): (Res<Span>, Res<Player>),
) {
    let pupil = shown.among(&room);
    let title =
        pupil.map(|pupil| pupil.profile.shown_name(page.theme.language)).unwrap_or_default();
    page.spawn(&title, |body, theme| {
        let Some(pupil) = pupil else { return };
        body.spawn(details(theme, pupil));
        let period = span.period(&player);
        let report = PupilReport::read(&mut player.store(), pupil.clone(), period);
        standing::spawn(body, theme, &report, *span, player.today());
        let button = |message_id, width| theme.fixed_button(message_id, Emphasis::Outlined, width);
        body.spawn(row(9.0)).with_children(|line| {
            line.spawn((button("class-export", 200.0), observe(export)));
            line.spawn((button("class-remove", 242.0), observe(remove)));
            line.spawn((button("profile-delete", 200.0), observe(delete)));
        });
        body.spawn(theme.paragraph(&theme.say("class-remove-about"), theme.small()));
    });
}

fn details(theme: &Theme, pupil: &Pupil) -> impl Bundle + use<> {
    let Pupil { profile, seat, .. } = pupil;
    let detail = |message_id: &str, value: &str, width| {
        let value = if value.is_empty() { "–".into() } else { value.to_owned() };
        theme.wide_button(&format!("{}: {value}", theme.say(message_id)), Emphasis::Normal, width)
    };
    let group = ask_for("class-group", (pupil, &seat.group), regroup, theme);
    let number = ask_for("worksheet-number", (pupil, &seat.number), seating::renumber, theme);
    let rename = AskName(Some(profile.clone()));
    let name = (detail("worksheet-name", &profile.name, 440.0), triggers(rename));
    let group = (detail("class-group", &seat.group, 220.0), triggers(group));
    let number = (detail("worksheet-number", &seat.number, 220.0), triggers(number));
    (row(9.0), children![name, group, number])
}

fn export(_: On<Activate>, (shown, room, theme): Showing, mut commands: Commands) {
    if let Some(pupil) = shown.among(&room) {
        commands.trigger(transfer::export(vec![pupil.profile.clone()], &theme));
    }
}

fn remove(_: On<Activate>, (shown, room, _): Showing, player: Res<Player>, mut commands: Commands) {
    if let Some(pupil) = shown.among(&room) {
        seating::remove(&mut player.store(), slice::from_ref(pupil));
        commands.trigger(Go::Back);
    }
}

fn delete(_: On<Activate>, (shown, room, theme): Showing, mut commands: Commands) {
    if let Some(pupil) = shown.among(&room) {
        commands.trigger(ask_to_delete(&pupil.profile, &theme, Go::Back));
    }
}
