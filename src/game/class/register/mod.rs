//! The Register tab: tick pupils, and move, regroup, merge or erase them.

mod actions;
mod desk;

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use super::frame::{Classroom, ReadClass, SHEET_HEIGHT, action, spawn_tab};
use crate::game::frame::{Phase, Screen};
use crate::game::ui::{pointer_control, prelude::*, set_tick};
use crate::game::{navigation::Go, player::Player};
use crate::school::{Register, seating};
use crate::store::Pupil;
use crate::text::say;
use desk::Desk;

const LIST_WIDTH: f32 = 590.0;
const BUTTON_WIDTH: f32 = 284.0;

pub fn plugin(app: &mut App) {
    let start_over = |mut desk: ResMut<Desk>| *desk = Desk::default();
    let enter = (read_register, spawn_page).chain().after(ReadClass);
    app.init_resource::<Desk>()
        .add_systems(OnEnter(Screen::Pupils), start_over)
        .add_systems(OnEnter(Screen::ClassSetup), start_over)
        .add_systems(OnEnter(Screen::Register), enter)
        .add_systems(Update, show_ticks.in_set(Phase::Show));
}

/// With no id, it ticks the whole list.
#[derive(Component)]
struct Tick(Option<i64>);

#[derive(Component)]
struct Count;

fn read_register(player: Res<Player>, mut desk: ResMut<Desk>) {
    let Desk { register, ticked, .. } = &mut *desk;
    *register = Register::read(&mut player.store());
    ticked.retain(|&id| register.with_id(id).is_some());
}

fn spawn_page(mut page: Page, (room, desk, player): (Res<Classroom>, Res<Desk>, Res<Player>)) {
    let last_deed = seating::last_deed(&mut player.store(), page.theme.language);
    let add = |tabs: &mut Parent, theme: &Theme| {
        tabs.spawn((action(theme, "class-add"), triggers(Go::To(Screen::AddPupils))));
    };
    spawn_tab(&mut page, Screen::Register, &room, add, |sheet, theme| {
        sheet.spawn(halves()).with_children(|halves| {
            halves.spawn(theme.panel(column(0.0).wide(LIST_WIDTH))).with_children(|panel| {
                spawn_head(panel, theme, &desk, &room);
                let items = column(2.0).tall(SHEET_HEIGHT - 58.0).packed();
                scroll_list(panel, theme, items).with_children(|list| {
                    for pupil in desk.listed(&room) {
                        spawn_row(list, theme, pupil, &desk.register);
                    }
                });
            });
            let side = column(7.0).tall(SHEET_HEIGHT).packed();
            halves.spawn(side).with_children(|side| spawn_actions(side, theme, last_deed));
        });
    });
}

fn spawn_head(panel: &mut Parent, theme: &Theme, desk: &Desk, room: &Classroom) {
    let list = |label: String, shows_others: bool| {
        let emphasis =
            if desk.shows_others == shows_others { Emphasis::Normal } else { Emphasis::Quiet };
        let node = theme.fixed_node(250.0, 42.0);
        let open = move |_: On<Activate>, mut desk: ResMut<Desk>, mut commands: Commands| {
            desk.shows_others = shows_others;
            commands.trigger(Go::Refresh);
        };
        (theme.button_with(Caption::new(label), emphasis, node), observe(open))
    };
    let language = theme.language;
    panel.spawn((
        row(10.0).tall(58.0),
        children![
            (Tick(None), theme.tick_box(), Spoken(theme.say("register-tick-all")), observe(toggle)),
            list(say!(language, "register-in-class", count = room.pupils.len()), false),
            list(say!(language, "register-others", count = desk.others().len()), true),
        ],
    ));
}

fn spawn_row(list: &mut Parent, theme: &Theme, pupil: &Pupil, register: &Register) {
    let (name, style) = (register.shown_name(pupil, theme.language), theme.body().at_most(18.0));
    let detail = match pupil.class_left.as_deref() {
        None => pupil.seat.group.clone(),
        Some("") => theme.say("register-left"),
        Some(class) => say!(theme.language, "register-left-class", class = class),
    };
    let fitted = |words: &str, style, width| cell(&abridged(words, width, 12.0), style, width);
    let muted = style.coloured(theme.palette.muted);
    let tick = || (Tick(Some(pupil.profile.id)), Spoken(name.clone()), observe(toggle));
    // The words take a click too.
    let words = (
        pointer_control(Emphasis::Quiet, rounded(520.0, 38.0, 8.0)),
        children![
            fitted(&pupil.seat.number, muted, 70.0),
            fitted(&name, style, 290.0),
            fitted(&detail, muted, 140.0)
        ],
    );
    list.spawn((row(4.0), children![(tick(), theme.tick_box()), (tick(), words)]));
}

fn spawn_actions(side: &mut Parent, theme: &Theme, last_deed: Option<String>) {
    let button =
        |message_id: &str, emphasis| theme.fixed_button(message_id, emphasis, BUTTON_WIDTH);
    let small = theme.small().at_most(16.0);
    side.spawn((Count, cell("", small, BUTTON_WIDTH)));
    side.spawn((button("register-move", Emphasis::Normal), observe(actions::choose_class)));
    side.spawn((button("register-regroup", Emphasis::Normal), observe(actions::choose_group)));
    side.spawn((button("register-merge", Emphasis::Normal), observe(actions::choose_merger)));
    side.spawn((button("class-remove", Emphasis::Normal), observe(actions::remove)));
    side.spawn((button("register-erase", Emphasis::Outlined), observe(actions::erase)));
    side.spawn(Node::DEFAULT.growing());
    if let Some(deed) = last_deed {
        let words = say!(theme.language, "register-last-change", deed = deed);
        side.spawn(theme.prose(&words, small, BUTTON_WIDTH, 1.9));
        side.spawn((button("register-undo", Emphasis::Normal), observe(actions::undo)));
    }
    side.spawn((button("new-year", Emphasis::Outlined), triggers(Go::To(Screen::NewYear))));
}

fn toggle(press: On<Activate>, ticks: Query<&Tick>, room: Res<Classroom>, mut desk: ResMut<Desk>) {
    let Ok(tick) = ticks.get(press.entity) else { return };
    let (ids, were_ticked) = match tick.0 {
        Some(id) => (vec![id], desk.ticked.contains(&id)),
        None => (
            desk.listed(&room).iter().map(|pupil| pupil.profile.id).collect(),
            desk.has_ticked_all(&room),
        ),
    };
    if were_ticked {
        desk.ticked.retain(|id| !ids.contains(id));
    } else {
        desk.ticked.extend(ids);
    }
}

fn show_ticks(
    mut count: Single<&mut Text, With<Count>>,
    mut ticks: Query<(&Tick, &mut Caption, &mut Emphasis)>,
    (desk, room, theme): (Res<Desk>, Res<Classroom>, Res<Theme>),
) {
    set_text(&mut count, &say!(theme.language, "register-ticked", count = desk.ticked.len()));
    for (tick, caption, emphasis) in &mut ticks {
        let is_ticked =
            tick.0.map_or_else(|| desk.has_ticked_all(&room), |id| desk.ticked.contains(&id));
        set_tick(caption, emphasis, is_ticked);
    }
}
