//! The page that names a new profile, or renames one.

use bevy::text::{EditableText, TextEdit};
use bevy::{prelude::*, ui_widgets::observe};

use super::switching::switch_to;
use crate::game::dialogs::keypad::{edits, keypad};
use crate::game::dialogs::pin::Guarded;
use crate::game::table::puzzle::{Puzzle, before_closing};
use crate::game::ui::prelude::*;
use crate::game::{frame::Screen, navigation::Go, player::Player};
use crate::school::profiles;
use crate::store::Profile;
use crate::text::Explain;

pub fn plugin(app: &mut App) {
    app.init_resource::<Renaming>()
        .add_observer(open_name_page)
        .add_observer(save_name)
        .add_systems(OnEnter(Screen::ProfileName), spawn_name_page);
}

/// With no profile, the name is for a new one.
#[derive(Resource, Default)]
struct Renaming(Option<Profile>);

#[derive(Event, Clone)]
pub struct AskName(pub Option<Profile>);

#[derive(Event, Clone)]
struct SaveName;

fn open_name_page(asked: On<AskName>, mut renaming: ResMut<Renaming>, mut commands: Commands) {
    renaming.0.clone_from(&asked.0);
    match renaming.0 {
        Some(_) => commands.trigger(Guarded::page(Screen::ProfileName)),
        None => commands.trigger(Go::To(Screen::ProfileName)),
    }
}

fn spawn_name_page(mut page: Page, renaming: Res<Renaming>) {
    let (title, name) = match &renaming.0 {
        Some(profile) => ("profile-rename", profile.name.as_str()),
        None => ("profile-new", ""),
    };
    let submit = |_: On<Submit>, mut commands: Commands| commands.trigger(SaveName);
    page.spawn(&page.theme.say(title), |body, theme| {
        let field = theme.page_field(&theme.say("profile-name"), name);
        body.spawn((field, InputMethod, observe(submit)));
        let save = (theme.button("save", Emphasis::Lit), triggers(SaveName));
        let cancel = (theme.button("cancel", Emphasis::Normal), triggers(Go::Back));
        body.spawn((Node { margin: px(14).bottom(), ..row(12.0) }, children![save, cancel]));
        let key = |sign: char| {
            let edit = match sign {
                '⌫' => TextEdit::Backspace,
                '_' => TextEdit::Insert(" ".into()),
                _ => TextEdit::Insert(sign.to_string().into()),
            };
            (sign.into(), edits(move |_| vec![edit.clone()]))
        };
        keypad(body, theme, ('A'..='Z').chain('0'..='9').chain(['_', '⌫']).map(key).collect(), 13);
    });
}

fn save_name(
    _: On<SaveName>,
    (field, renaming): (Single<&EditableText>, Res<Renaming>),
    (mut player, puzzle, theme): (ResMut<Player>, Res<Puzzle>, Res<Theme>),
    mut commands: Commands,
) {
    let name = contents(&field);
    let Some(profile) = &renaming.0 else {
        return before_closing(&puzzle, &theme, &mut commands, |world| {
            _ = world.run_system_cached_with(create, name)
        });
    };
    let renamed = profiles::rename(&mut player.store(), profile, &name);
    match renamed {
        Err(error) => return commands.trigger(Warning(error.explain(theme.language))),
        Ok(renamed) if profile.id == player.profile.id => player.profile = renamed,
        Ok(_) => {}
    }
    commands.trigger(Go::Back);
}

fn create(In(name): In<String>, player: Res<Player>, theme: Res<Theme>, mut commands: Commands) {
    let settings = player.settings().for_a_newcomer();
    let profile = match profiles::create(&mut player.store(), &name, &settings) {
        Ok(profile) => profile,
        Err(error) => return commands.trigger(Warning(error.explain(theme.language))),
    };
    commands.run_system_cached_with(switch_to, profile);
    commands.trigger(Go::Instead(Screen::Welcome));
}
