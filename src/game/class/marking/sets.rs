//! The list of a class's sets, the latest first, with a search.

use bevy::ui_widgets::{Activate, observe};
use bevy::{prelude::*, text::EditableText};
use jiff::tz::TimeZone;

use super::files::ask_to_export;
use super::sheets::{OpenSet, Sought, is_found};
use crate::game::class::frame::{Classroom, ReadClass, SHEET_HEIGHT, action, spawn_tab};
use crate::game::frame::{Phase, Screen};
use crate::game::player::Player;
use crate::game::ui::prelude::*;
use crate::school::sets::{self, Set};
use crate::store::{KeptSheet, searchable};
use crate::text::say;

const MOST_LISTED: usize = 120;

pub fn plugin(app: &mut App) {
    let show = (search, fill_list).chain().run_if(in_state(Screen::Marking)).in_set(Phase::Show);
    app.init_resource::<Sets>()
        .add_systems(OnEnter(Screen::Marking), (read_sets, spawn_page).chain().after(ReadClass))
        .add_systems(Update, show);
}

#[derive(Resource, Default)]
struct Sets(Vec<Set>);

#[derive(Component)]
struct List;

impl Sets {
    /// Each with the sheet to open it at.
    fn found(&self, sought: &Sought) -> impl Iterator<Item = (&Set, &KeptSheet)> {
        self.0.iter().filter_map(|set| {
            let by_title =
                set.sheets.first().filter(|_| searchable(&set.title).contains(&sought.0));
            Some((set, set.sheets.iter().find(|sheet| is_found(sheet, sought)).or(by_title)?))
        })
    }
}

fn read_sets(player: Res<Player>, room: Res<Classroom>, mut commands: Commands) {
    let class = room.class.as_ref().map(|class| class.name.as_str());
    commands.insert_resource(Sets(sets::list(&mut player.store(), class)));
    commands.insert_resource(Sought::default());
}

fn spawn_page(mut page: Page, (room, sets): (Res<Classroom>, Res<Sets>)) {
    let actions = |tabs: &mut Parent, theme: &Theme| {
        if !sets.0.is_empty() {
            tabs.spawn((action(theme, "class-export"), observe(export)));
        }
    };
    spawn_tab(&mut page, Screen::Marking, &room, actions, |sheet, theme| {
        if sets.0.is_empty() {
            let none = theme.paragraph(&theme.say("marking-none"), theme.muted());
            sheet.spawn((column(0.0).growing(), children![none]));
            return;
        }
        let label = theme.say("marking-find");
        let field = (theme.small_field(&label, "", 380.0), InputMethod, observe(open_the_first));
        let label = text(&label, theme.muted().at_most(19.0).within(480.0));
        sheet.spawn((row(14.0), children![label, field]));
        let items = column(6.0).tall(SHEET_HEIGHT - 56.0).packed();
        scroll_list(sheet, theme, items).insert(List);
    });
}

fn export(
    _: On<Activate>,
    (sets, room): (Res<Sets>, Res<Classroom>),
    (player, theme): (Res<Player>, Res<Theme>),
    mut commands: Commands,
) {
    let sheets: Vec<_> = sets.0.iter().flat_map(|set| set.sheets.clone()).collect();
    commands.trigger(ask_to_export(&sheets, room.name(), &player, &theme));
}

fn search(field: Single<&EditableText>, mut sought: ResMut<Sought>) {
    sought.set_if_neq(Sought(searchable(contents(&field).trim())));
}

fn open_the_first(_: On<Submit>, (sets, sought): (Res<Sets>, Res<Sought>), mut commands: Commands) {
    if let Some((_, sheet)) = sets.found(&sought).next() {
        commands.trigger(OpenSet(sheet.clone()));
    }
}

fn fill_list(
    mut commands: Commands,
    list: Single<Entity, With<List>>,
    (sets, sought, theme): (Res<Sets>, Res<Sought>, Res<Theme>),
) {
    if sought.is_changed() {
        commands.entity(*list).despawn_children().with_children(|list| {
            for (set, sheet) in sets.found(&sought).take(MOST_LISTED) {
                spawn_row(list, &theme, set, sheet);
            }
        });
    }
}

fn spawn_row(list: &mut Parent, theme: &Theme, set: &Set, sheet: &KeptSheet) {
    let (title, style) = (abridged(&set.title, 370.0, 14.0), theme.body().at_most(19.0));
    let date = TimeZone::system().to_datetime(set.at).date().to_string();
    let marked =
        say!(theme.language, "sets-marked", marked = set.sheets_marked(), count = set.sheets.len());
    let muted = style.coloured(theme.palette.muted);
    list.spawn((
        control(Emphasis::Normal, rounded(PAGE_WIDTH - 14.0, 50.0, 12.0)),
        Spoken(format!("{}: {title}, {date}, {marked}", set.code)),
        triggers(OpenSet(sheet.clone())),
        children![
            cell(&set.code, muted, 90.0),
            cell(&title, style.bold(), 380.0),
            cell(&date, muted, 140.0),
            cell(&marked, muted, 230.0),
        ],
    ));
}
