//! Asking a pupil for their picture password, before their profile is opened.

use bevy::prelude::*;

use super::picker::Admit;
use crate::game::frame::{Phase, Screen};
use crate::game::navigation::Go;
use crate::game::ui::{prelude::*, tinted_art};
use crate::store::{Password, Profile};
use crate::text::say;

pub fn plugin(app: &mut App) {
    app.add_observer(ask)
        .add_observer(press)
        .add_systems(OnEnter(Screen::Password), spawn_page)
        .add_systems(Update, show_dots.in_set(Phase::Show));
}

#[derive(Event, Clone)]
pub struct AskPassword {
    pub profile: Profile,
    /// It tells namesakes apart.
    pub name: String,
    pub password: Password,
}

#[derive(Resource)]
struct Asked {
    of: AskPassword,
    given: Vec<usize>,
}

#[derive(Event, Clone)]
struct Press(usize);

#[derive(Component)]
struct Dots;

fn ask(asked: On<AskPassword>, mut commands: Commands) {
    commands.insert_resource(Asked { of: asked.clone(), given: Vec::new() });
    commands.trigger(Go::To(Screen::Password));
}

fn spawn_page(mut page: Page, asked: Res<Asked>) {
    let language = page.theme.language;
    let title = say!(language, "room-are-you", name = &asked.of.name);
    page.spawn(&title, |body, theme| {
        body.spawn(theme.paragraph(&theme.say("passwords-tap"), theme.muted()));
        body.spawn((
            theme.panel(row(0.0).wide(360.0).tall(70.0)),
            children![(Dots, text("", theme.heading()))],
        ));
        body.spawn(row(12.0).wide(420.0).wrapping()).with_children(|keys| {
            for (place, picture) in Password::PICTURES.into_iter().enumerate() {
                let key = control(Emphasis::Normal, rounded(124.0, 124.0, 20.0));
                let name = Spoken(Password::name_of(picture, language));
                let picture = tinted_art(&format!("things/{picture}"), 84.0, Color::WHITE);
                keys.spawn((key, name, triggers(Press(place)), children![picture]));
            }
        });
    });
}

fn press(key: On<Press>, mut asked: ResMut<Asked>, theme: Res<Theme>, mut commands: Commands) {
    // No password has a picture twice in a row, so that is a double click.
    if asked.given.last() != Some(&key.0) {
        asked.given.push(key.0);
    }
    if asked.given.len() < Password::LENGTH {
        return;
    }
    if std::mem::take(&mut asked.given) == asked.of.password.0 {
        commands.trigger(Admit { profile: asked.of.profile.clone(), goes_home: true });
    } else {
        commands.trigger(Warning(theme.say("room-wrong-password")));
    }
}

fn show_dots(dots: Single<&mut Text, With<Dots>>, asked: If<Res<Asked>>) {
    let given = asked.given.len();
    set_text(&mut dots.into_inner(), &("●".repeat(given) + &"○".repeat(Password::LENGTH - given)));
}
