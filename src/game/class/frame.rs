//! What the Class page's tabs share: the class that is open, and the row of tabs.

use bevy::prelude::*;

use crate::game::table::puzzle::Puzzle;
use crate::game::ui::prelude::*;
use crate::game::{frame::Screen, navigation::Go, player::Player};
use crate::rules::Rules;
use crate::school::classes;
use crate::store::{Class, Pupil};
use crate::text::say;

pub const SHEET_HEIGHT: f32 = 494.0;
/// Each with the id of its name, and its width.
const TABS: [(Screen, &str, f32); 6] = [
    (Screen::Pupils, "class-pupils", 86.0),
    (Screen::Lesson, "lesson", 94.0),
    (Screen::Register, "register", 102.0),
    (Screen::Worksheet, "worksheets", 128.0),
    (Screen::Marking, "marking", 100.0),
    (Screen::ClassSetup, "class-setup", 82.0),
];

pub fn plugin(app: &mut App) {
    app.init_resource::<Classroom>();
    let below_tabs = [
        Screen::Pupil,
        Screen::AddPupils,
        Screen::MarkSet,
        Screen::SetWork,
        Screen::NewWork,
        Screen::Projector,
    ];
    for screen in TABS.map(|tab| tab.0).into_iter().chain(below_tabs) {
        app.add_systems(OnEnter(screen), read_class.in_set(ReadClass));
    }
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct ReadClass;

#[derive(Resource, Default)]
pub struct Classroom {
    /// There is none until pupils are added.
    pub class: Option<Class>,
    pub pupils: Vec<Pupil>,
    /// The class's, or else the house rules.
    pub rules: Rules,
}

impl Classroom {
    /// Each once, in order.
    pub fn groups(&self) -> Vec<String> {
        let groups = self.pupils.iter().map(|pupil| pupil.seat.group.clone());
        let groups = groups.filter(|group| !group.is_empty());
        std::collections::BTreeSet::from_iter(groups).into_iter().collect()
    }

    /// For the names of files.
    pub fn name(&self) -> &str {
        self.class.as_ref().map_or("twentyfour", |class| &class.name)
    }
}

fn read_class(player: Res<Player>, puzzle: Res<Puzzle>, mut room: ResMut<Classroom>) {
    let (class, pupils) = classes::open_one(&mut player.store()).unzip();
    *room = Classroom {
        rules: class.as_ref().map_or(*puzzle.house_rules(), |class| class.rules),
        class,
        pupils: pupils.unwrap_or_default(),
    };
}

/// Spawns one tab, with its own `actions` at the end of the row of tabs.
pub fn spawn_tab(
    page: &mut Page,
    open: Screen,
    room: &Classroom,
    actions: impl FnOnce(&mut Parent, &Theme),
    fill: impl FnOnce(&mut Parent, &Theme),
) {
    let title = match &room.class {
        Some(class) => {
            let (name, count) = (class.name.clone(), room.pupils.len());
            say!(page.theme.language, "class-title", name = name, count = count)
        }
        None => page.theme.say("class"),
    };
    page.spawn(&title, |body, theme| {
        body.spawn(row(6.0).wide(PAGE_WIDTH)).with_children(|tabs| {
            for (screen, message_id, width) in TABS {
                let is_open = screen == open;
                let tab = theme.fixed_button(message_id, Emphasis::lit_if(is_open), width);
                tabs.spawn((tab, triggers(Go::Instead(screen)))).insert_if(FocusStart, || is_open);
            }
            tabs.spawn(Node::DEFAULT.growing());
            actions(tabs, theme);
        });
        let sheet = column(0.0).wide(PAGE_WIDTH).tall(SHEET_HEIGHT).spread();
        body.spawn(sheet).with_children(|sheet| fill(sheet, theme));
    });
}

/// A button at the end of the row of tabs.
pub fn action(theme: &Theme, message_id: &str) -> impl Bundle + use<> {
    theme.fixed_button(message_id, Emphasis::Outlined, 124.0)
}
