//! Who is playing: a few profiles in rows, or a whole class as a wall of names with a search.

use bevy::ui_widgets::{Activate, observe};
use bevy::{prelude::*, text::EditableText};

use super::naming::AskName;
use super::password::AskPassword;
use super::switching::{ask_to_delete, switch_to};
use super::transfer;
use crate::game::frame::{Phase, Screen};
use crate::game::platform::desktop::PathWanted;
use crate::game::table::puzzle::{Puzzle, before_closing};
use crate::game::ui::prelude::*;
use crate::game::{navigation::Go, player::Player};
use crate::school::Register;
use crate::store::{Profile, Pupil, searchable};

/// More than this are shown as a wall, with no room to rename or delete.
const MOST_IN_ROWS: usize = 6;

pub fn plugin(app: &mut App) {
    let show = (search, fill_list, show_current).chain().run_if(in_state(Screen::Profiles));
    app.init_resource::<Profiles>()
        .add_observer(choose)
        .add_observer(admit)
        .add_systems(OnEnter(Screen::Profiles), (read_profiles, spawn_page).chain())
        .add_systems(Update, show.in_set(Phase::Show));
}

#[derive(Resource, Default)]
struct Profiles {
    /// Each with a name that fits no namesake.
    all: Vec<(Pupil, String)>,
    sought: String,
}

#[derive(Component)]
struct List;

#[derive(Component)]
struct ProfileButton(Profile, String);

#[derive(Event, Clone)]
struct Choose(Profile);

/// Opens the profile, with no more questions about who it is.
#[derive(Event)]
pub struct Admit {
    pub profile: Profile,
    pub goes_home: bool,
}

impl Profiles {
    /// By any part of the name, or by the class, or by the number in it.
    fn found(&self) -> Vec<&(Pupil, String)> {
        let is_found = |(Pupil { profile, seat, .. }, name): &&(Pupil, String)| {
            let is_number = !self.sought.is_empty()
                && seat.number.trim_start_matches('0') == self.sought.trim_start_matches('0');
            [&profile.name, name].into_iter().any(|name| searchable(name).contains(&self.sought))
                || searchable(&seat.class) == self.sought
                || is_number
        };
        self.all.iter().filter(is_found).collect()
    }
}

fn read_profiles(player: Res<Player>, theme: Res<Theme>, mut profiles: ResMut<Profiles>) {
    let register = Register::read(&mut player.store());
    let named = |pupil: &Pupil| (pupil.clone(), register.shown_name(pupil, theme.language));
    let mut all: Vec<_> = register.all().iter().map(named).collect();
    all.sort_by_key(|(pupil, _)| pupil.profile.id);
    if all.len() > MOST_IN_ROWS {
        all.sort_by_cached_key(|(_, name)| searchable(name));
    }
    *profiles = Profiles { all, ..default() };
}

fn spawn_page(mut page: Page, profiles: Res<Profiles>) {
    let is_long = profiles.all.len() > MOST_IN_ROWS;
    page.spawn(&page.theme.say("profiles"), |body, theme| {
        if is_long {
            let label = theme.say("profiles-find");
            let field =
                (theme.small_field(&label, "", 420.0), InputMethod, observe(choose_the_only_one));
            body.spawn((row(14.0), children![text(&label, theme.body()), field]));
        }
        let height = if is_long { px(390) } else { Val::Auto };
        let items = Node { height, ..row(8.0).wide(PAGE_WIDTH).tiled() };
        scroll_list(body, theme, items).insert(List);
        let export =
            |_: On<Activate>, player: Res<Player>, theme: Res<Theme>, mut commands: Commands| {
                commands.trigger(transfer::export(vec![player.profile.clone()], &theme));
            };
        let import = |_: On<Activate>, theme: Res<Theme>, mut commands: Commands| {
            commands.trigger(transfer::import(PathWanted::File, None, &theme))
        };
        body.spawn(row(8.0)).with_children(|line| {
            let button = |message_id, emphasis| theme.fixed_button(message_id, emphasis, 210.0);
            line.spawn((button("profile-new", Emphasis::Normal), triggers(AskName(None))));
            line.spawn((button("profile-export", Emphasis::Outlined), observe(export)));
            line.spawn((button("profile-import", Emphasis::Outlined), observe(import)));
            line.spawn((button("deleted", Emphasis::Outlined), triggers(Go::To(Screen::Deleted))));
        });
        let about = theme.say(if is_long { "profiles-about-many" } else { "profiles-about" });
        body.spawn(text(&about, theme.small().within(PAGE_WIDTH)));
    });
}

fn search(field: Single<&EditableText>, profiles: ResMut<Profiles>) {
    profiles
        .map_unchanged(|profiles| &mut profiles.sought)
        .set_if_neq(searchable(contents(&field).trim()));
}

fn fill_list(
    mut commands: Commands,
    list: Single<Entity, With<List>>,
    (profiles, theme): (Res<Profiles>, Res<Theme>),
) {
    if profiles.is_changed() {
        let found = profiles.found();
        commands.entity(*list).despawn_children().with_children(|list| {
            if found.is_empty() {
                list.spawn(text(&theme.say("profiles-none-found"), theme.muted()));
            }
            for (pupil, name) in &found {
                spawn_entry(list, &theme, &pupil.profile, name, found.len() <= MOST_IN_ROWS);
            }
        });
    }
}

fn spawn_entry(list: &mut Parent, theme: &Theme, profile: &Profile, shown: &str, has_a_row: bool) {
    let width = if has_a_row { theme.by_text_size(440.0, 520.0) } else { 214.0 };
    let node = theme.fixed_node(width, if has_a_row { 52.0 } else { 46.0 });
    let name = (
        ProfileButton(profile.clone(), shown.into()),
        theme.button_with(Caption::default(), Emphasis::Normal, node),
        triggers(Choose(profile.clone())),
    );
    if !has_a_row {
        list.spawn(name);
        return;
    }
    let side_button = |message_id: &str| {
        let spoken = Spoken(format!("{}: {shown}", theme.say(message_id)));
        (theme.button(message_id, Emphasis::Quiet), spoken)
    };
    let doomed = profile.clone();
    let ask = move |_: On<Activate>, theme: Res<Theme>, mut commands: Commands| {
        commands.trigger(ask_to_delete(&doomed, &theme, Go::Refresh))
    };
    let rename = (side_button("profile-rename"), triggers(AskName(Some(profile.clone()))));
    list.spawn((
        Node { width: percent(100), ..row(8.0) },
        children![name, rename, (side_button("profile-delete"), observe(ask))],
    ));
}

fn show_current(
    mut buttons: Query<(&ProfileButton, &mut Caption, &mut Emphasis)>,
    player: Res<Player>,
) {
    for (ProfileButton(profile, name), mut caption, mut emphasis) in &mut buttons {
        let is_current = profile.id == player.profile.id;
        let label = if is_current { format!("✓ {name}") } else { name.clone() };
        caption.set_if_neq(Caption::new(label));
        emphasis.set_if_neq(Emphasis::lit_if(is_current));
    }
}

fn choose_the_only_one(_: On<Submit>, profiles: Res<Profiles>, mut commands: Commands) {
    if let [(only, _)] = profiles.found()[..] {
        commands.trigger(Choose(only.profile.clone()));
    }
}

fn choose(
    chosen: On<Choose>,
    (player, profiles): (Res<Player>, Res<Profiles>),
    mut commands: Commands,
) {
    let profile = chosen.0.clone();
    match player.store().password_of(profile.id).filter(|_| profile.id != player.profile.id) {
        Some(password) => {
            let listed = profiles.all.iter().find(|(pupil, _)| pupil.profile.id == profile.id);
            let name = listed.map(|(_, name)| name.clone()).unwrap_or_default();
            commands.trigger(AskPassword { profile, name, password });
        }
        // A pupil who has found their name among many wants to play.
        None => commands.trigger(Admit { profile, goes_home: profiles.all.len() > MOST_IN_ROWS }),
    }
}

fn admit(
    admitted: On<Admit>,
    (puzzle, player, theme): (Res<Puzzle>, Res<Player>, Res<Theme>),
    mut commands: Commands,
) {
    let (profile, goes_home) = (admitted.profile.clone(), admitted.goes_home);
    if profile.id != player.profile.id {
        before_closing(&puzzle, &theme, &mut commands, move |world| {
            world.run_system_cached_with(switch_to, profile).ok();
            if goes_home {
                world.trigger(Go::To(Screen::Home));
            }
        });
    } else if goes_home {
        commands.trigger(Go::To(Screen::Home));
    }
}
