//! Profiles: create, switch, rename, and delete after a question.

use bevy::prelude::*;
use bevy::text::{EditableText, TextEdit};
use bevy::ui_widgets::{Activate, observe};

use super::keypad::{edits, keypad};
use crate::game::frame::{Phase, Screen};
use crate::game::table::puzzle::{Puzzle, announce, before_closing};
use crate::game::ui::{
    Ask, Caption, Emphasis, InputMethod, Page, Parent, Spoken, Submit, Theme, Warning, column,
    contents, row, scroll_list, triggers,
};
use crate::game::{navigation::Go, player::Player};
use crate::play::{Event, Launch, Settings};
use crate::store::Profile;
use crate::text::{Explain, say};

pub fn plugin(app: &mut App) {
    app.init_resource::<Profiles>()
        .add_observer(open_name_page)
        .add_observer(save_name)
        .add_systems(OnEnter(Screen::Profiles), (read_profiles, spawn_list).chain())
        .add_systems(OnEnter(Screen::ProfileName), spawn_name_page)
        .add_systems(Update, show_current.in_set(Phase::Show));
}

#[derive(Resource, Default)]
struct Profiles {
    all: Vec<Profile>,
    /// The one being renamed. With none, the name is for a new one.
    renaming: Option<Profile>,
}

#[derive(Component)]
struct ProfileButton(Profile);

#[derive(Event, Clone)]
struct AskName(Option<Profile>);

#[derive(Event, Clone)]
struct SaveName;

fn read_profiles(player: Res<Player>, mut profiles: ResMut<Profiles>) {
    profiles.all = player.store().profiles();
}

fn spawn_list(mut page: Page, profiles: Res<Profiles>) {
    page.spawn(&page.theme.say("profiles"), |body, theme| {
        let items =
            Node { max_height: px(420), justify_content: JustifyContent::Start, ..column(10.0) };
        scroll_list(body, theme, items).with_children(|list| {
            profiles.all.iter().for_each(|profile| spawn_row(list, theme, profile));
        });
        body.spawn((theme.button("profile-new", Emphasis::Normal), triggers(AskName(None))));
        body.spawn(theme.paragraph(&theme.say("profiles-about"), theme.small()));
    });
}

fn spawn_row(list: &mut Parent, theme: &Theme, profile: &Profile) {
    let node = Node { width: px(theme.by_text_size(440.0, 540.0)), ..theme.button_node() };
    let name = theme.button_with(Caption::default(), Emphasis::Normal, node);
    let side_button = |message_id: &str| {
        (
            theme.button(message_id, Emphasis::Quiet),
            Spoken(format!("{}: {}", theme.say(message_id), profile.shown_name(theme.language))),
        )
    };
    let question =
        say!(theme.language, "profile-delete-question", name = profile.shown_name(theme.language));
    let (choices, doomed) =
        ([theme.say("profile-keep"), theme.say("profile-delete")], profile.clone());
    let ask = move |_: On<Activate>, mut commands: Commands| {
        let doomed = doomed.clone();
        commands.trigger(Ask::new(question.clone(), choices.clone(), |world| {
            world.run_system_cached_with(delete, doomed).ok();
        }));
    };
    list.spawn((
        row(8.0),
        children![
            (ProfileButton(profile.clone()), name, observe(choose)),
            (side_button("profile-rename"), triggers(AskName(Some(profile.clone())))),
            (side_button("profile-delete"), observe(ask)),
        ],
    ));
}

fn show_current(
    mut buttons: Query<(&ProfileButton, &mut Caption, &mut Emphasis)>,
    player: Res<Player>,
    theme: Res<Theme>,
) {
    for (ProfileButton(profile), mut caption, mut emphasis) in &mut buttons {
        let is_current = profile.id == player.profile.id;
        caption.set_if_neq(Caption::new(format!(
            "{}{}",
            if is_current { "✓ " } else { "" },
            profile.shown_name(theme.language)
        )));
        emphasis.set_if_neq(Emphasis::lit_if(is_current));
    }
}

fn choose(
    press: On<Activate>,
    buttons: Query<&ProfileButton>,
    (puzzle, player, theme): (Res<Puzzle>, Res<Player>, Res<Theme>),
    mut commands: Commands,
) {
    let Ok(ProfileButton(profile)) = buttons.get(press.entity) else { return };
    if profile.id != player.profile.id {
        let profile = profile.clone();
        before_closing(&puzzle, &theme, &mut commands, |world| {
            _ = world.run_system_cached_with(switch_to, profile)
        });
    }
}

fn switch_to(
    In(profile): In<Profile>,
    mut player: ResMut<Player>,
    mut puzzle: ResMut<Puzzle>,
    mut commands: Commands,
) {
    player.switch_to(profile);
    let mut events;
    (*puzzle, events) = Puzzle::open(&Launch::default(), &mut player);
    // The page stays, even if that profile's last game has a result to show.
    events.retain(|event| matches!(event, Event::Dealt(_)));
    announce(events, &mut commands);
}

fn delete(In(profile): In<Profile>, player: Res<Player>, mut commands: Commands) {
    player.store().delete_profile(&profile);
    if profile.id == player.profile.id {
        commands.run_system_cached_with(switch_to, player.store().current_profile());
    }
    commands.trigger(Go::Afresh);
}

fn open_name_page(asked: On<AskName>, mut profiles: ResMut<Profiles>, mut commands: Commands) {
    profiles.renaming.clone_from(&asked.0);
    commands.trigger(Go::To(Screen::ProfileName));
}

fn spawn_name_page(mut page: Page, profiles: Res<Profiles>) {
    let (title, name) =
        profiles.renaming.as_ref().map_or(("profile-new", ""), |it| ("profile-rename", &it.name));
    let submit = |_: On<Submit>, mut commands: Commands| commands.trigger(SaveName);
    page.spawn(&page.theme.say(title), |body, theme| {
        body.spawn((
            theme.page_field(&theme.say("profile-name"), name),
            InputMethod,
            observe(submit),
        ));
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
    (field, profiles): (Single<&EditableText>, Res<Profiles>),
    (mut player, puzzle, theme): (ResMut<Player>, Res<Puzzle>, Res<Theme>),
    mut commands: Commands,
) {
    let name = contents(&field);
    let Some(profile) = &profiles.renaming else {
        return before_closing(&puzzle, &theme, &mut commands, |world| {
            _ = world.run_system_cached_with(create, name)
        });
    };
    let renamed = player.store().rename_profile(profile, &name);
    match renamed {
        Err(error) => return commands.trigger(Warning(error.explain(theme.language))),
        Ok(renamed) if profile.id == player.profile.id => player.profile = renamed,
        Ok(_) => {}
    }
    commands.trigger(Go::Back);
}

/// A new profile starts in the language and look that its maker can read.
fn create(In(name): In<String>, player: Res<Player>, theme: Res<Theme>, mut commands: Commands) {
    let mut store = player.store();
    let profile = match store.create_profile(&name) {
        Ok(profile) => profile,
        Err(error) => return commands.trigger(Warning(error.explain(theme.language))),
    };
    let Settings { language, theme, text_percent, reduced_motion, muted, .. } = *player.settings();
    store.save_settings(
        &profile,
        &Settings { language, theme, text_percent, reduced_motion, muted, ..default() },
    );
    commands.run_system_cached_with(switch_to, profile);
    commands.trigger(Go::Instead(Screen::Welcome));
}
