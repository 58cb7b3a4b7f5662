//! The frame that every page shares, the parts that pages are made of, and which page is drawn.

use accesskit::Role;
use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Screen, Stage, filling};
use super::{
    calendar, help, house_rules, menu, own_hand, profiles, results, settings, statistics, worksheet,
};
use crate::game::input::Control;
use crate::game::remarks::LatestRemark;
use crate::game::theme::{Emphasis, Look, Type, accessible, column, row, width_in_ems};
use crate::game::typing::{Edit, Line, Typing};
use crate::game::{Phase, action::Action, modes::Session, player::Player, puzzle::Puzzle};
use crate::text::say;

/// The width of a page's content, which the smallest canvas holds.
pub const WIDTH: f32 = 900.0;
/// The action that a page's text field stands for.
pub const FIELD: Action = Action::EditField(Edit::End);

pub type Parent<'a> = ChildSpawnerCommands<'a>;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw_page.in_set(Phase::Draw));
}

#[derive(Component)]
struct PageRoot;

/// Everything that a page may show. A page is a function of this and of its `Screen`.
#[derive(SystemParam)]
pub struct Page<'w> {
    pub look: Res<'w, Look>,
    pub player: Res<'w, Player>,
    pub session: Res<'w, Session>,
    pub puzzle: Res<'w, Puzzle>,
    pub draft: Res<'w, house_rules::Draft>,
    pub printing: Res<'w, worksheet::Printing>,
    typing: Res<'w, Typing>,
    remark: Res<'w, LatestRemark>,
}

fn draw_page(
    mut commands: Commands,
    stage: Single<Entity, With<Stage>>,
    shown: Query<Entity, With<PageRoot>>,
    screen: Res<State<Screen>>,
    page: Page,
) {
    for entity in &shown {
        commands.entity(entity).despawn();
    }
    if **screen == Screen::Table {
        return;
    }
    let look = &page.look;
    let top = look.by_text_size(84.0, 76.0);
    let node = Node {
        flex_direction: FlexDirection::Column,
        align_items: AlignItems::Center,
        padding: UiRect::top(px(top)).with_bottom(px(14)),
        ..filling()
    };
    commands.spawn((PageRoot, node, ChildOf(*stage))).with_children(|root| {
        let mut title = String::new();
        let content =
            Node { width: px(WIDTH), flex_grow: 1.0, ..column(look.by_text_size(14.0, 8.0)) };
        root.spawn(content).with_children(|body| {
            title = page.fill(**screen, body);
            page.remark(body);
        });
        // After the content, so that the focus starts there.
        let header = Node {
            position_type: PositionType::Absolute,
            top: px(14),
            width: percent(100),
            height: px(54),
            ..row(0.0)
        };
        let corner =
            Node { position_type: PositionType::Absolute, left: px(16), ..look.button_node() };
        let back = look.key_button(
            &format!("‹ {}", page.say("back")),
            "",
            Action::Back,
            Emphasis::Quiet,
            corner,
        );
        root.spawn((
            header,
            children![(look.text(&title, look.title().fitting(&title, 620.0)), Label), back],
        ));
    });
}

impl Page<'_> {
    /// Fills in the body of `screen`, and returns its title.
    fn fill(&self, screen: Screen, body: &mut Parent) -> String {
        match screen {
            Screen::Table | Screen::Menu => menu::main(self, body),
            Screen::Train => menu::train(self, body),
            Screen::DuelSetup => menu::duel(self, body),
            Screen::Help => help::draw(self, body),
            Screen::Settings(tab) => settings::draw(self, body, tab),
            Screen::Rebind(shortcut) => settings::rebind(self, body, shortcut),
            Screen::HouseRules => house_rules::draw(self, body),
            Screen::Profiles(number) => profiles::list(self, body, number),
            Screen::Name(id) => profiles::name(self, body, id),
            Screen::ConfirmDelete(id) => profiles::confirm_delete(self, body, id),
            Screen::Statistics(tab) => statistics::draw(self, body, tab),
            Screen::Calendar(date) => calendar::page(self, body, date),
            Screen::DailyResult(date) => results::daily(self, body, date),
            Screen::SprintReview(number) => results::sprint(self, body, number),
            Screen::OwnHand => own_hand::draw(self, body),
            Screen::Worksheet => worksheet::draw(self, body),
        }
    }

    pub fn say(&self, message_id: &str) -> String {
        say!(self.look.language, message_id)
    }

    /// A centred paragraph of up to three lines.
    pub fn paragraph(&self, text: &str, style: Type) -> impl Bundle + use<> {
        let style = style.wrapping().fitting(text, WIDTH * 2.7);
        (
            self.look.text(text, style),
            Label,
            Node { width: px(WIDTH), flex_shrink: 0.0, ..default() },
        )
    }

    pub fn button(
        &self,
        message_id: &str,
        action: Action,
        emphasis: Emphasis,
    ) -> impl Bundle + use<> {
        self.look.button(&self.say(message_id), action, emphasis)
    }

    /// Two lines are always kept for it, so that nothing jumps when a remark appears.
    fn remark(&self, body: &mut Parent) {
        let look = &self.look;
        let (text, colour) = match &*self.remark {
            LatestRemark::None => ("", look.palette.text),
            LatestRemark::Remark(text) => (text.as_str(), look.palette.text),
            LatestRemark::Warning(text) => (text.as_str(), look.palette.warning),
        };
        let node = Node {
            min_height: px(look.by_text_size(50.0, 0.0)),
            justify_content: JustifyContent::Start,
            ..column(0.0)
        };
        let mut line = body.spawn((node, accessible(Role::Alert, text)));
        if !text.is_empty() {
            line.with_child(
                self.paragraph(text, look.body().coloured(colour).fitting(text, WIDTH * 1.8)),
            );
        }
    }

    pub fn tabs(&self, body: &mut Parent, tabs: &[(&str, Screen, bool)]) {
        body.spawn(Node { margin: px(6).bottom(), ..row(10.0) }).with_children(|bar| {
            for &(message_id, screen, open) in tabs {
                bar.spawn(self.button(
                    message_id,
                    Action::Switch(screen),
                    if open { Emphasis::Lit } else { Emphasis::Quiet },
                ));
            }
        });
    }

    /// The part of a long list that belongs on page `number`, with buttons for the other pages.
    pub fn paged<T>(
        &self,
        body: &mut Parent,
        items: &[T],
        number: usize,
        screen: fn(usize) -> Screen,
        mut draw: impl FnMut(&mut Parent, &T),
    ) {
        const ITEMS_A_PAGE: usize = 5;
        let pages = items.len().div_ceil(ITEMS_A_PAGE).max(1);
        let number = number.min(pages - 1);
        items
            .iter()
            .skip(number * ITEMS_A_PAGE)
            .take(ITEMS_A_PAGE)
            .for_each(|item| draw(body, item));
        if pages > 1 {
            let turn = |by: usize| Action::Switch(screen((number + by) % pages));
            let place = self.look.text(&format!("{} / {pages}", number + 1), self.look.muted());
            let mut bar = body.spawn((row(14.0), children![place]));
            bar.with_child(self.button("page-next", turn(1), Emphasis::Normal));
        }
    }

    pub fn field(&self, label: &str) -> impl Bundle + use<> {
        let look = &self.look;
        let mut line = self.typing.field.clone();
        line.before.push_str(&self.typing.composing);
        let mut spoken = accessible(Role::TextInput, label);
        spoken.set_value(line.text());
        let node = Node { width: px(640), height: px(70), margin: px(6).vertical(), ..row(0.0) };
        (
            look.panel(node),
            Control(FIELD),
            spoken,
            children![typed_line(look, &line, look.heading(), 600.0)],
        )
    }

    /// Keys to press with the pointer, in rows of `per_row`.
    pub fn keypad(&self, body: &mut Parent, keys: &[(String, Action)], per_row: usize) {
        for keys in keys.chunks(per_row) {
            body.spawn(row(8.0)).with_children(|line| {
                for (label, action) in keys {
                    let node =
                        Node { width: px(58), padding: UiRect::ZERO, ..self.look.button_node() };
                    line.spawn(self.look.key_button(label, "", *action, Emphasis::Normal, node));
                }
            });
        }
    }
}

/// Text being typed, with its caret. Of a line too long for `width`, the part near the caret shows.
pub fn typed_line(look: &Look, line: &Line, style: Type, width: f32) -> impl Bundle + use<> {
    let mut ems_left = width / style.size - 2.0;
    let mut fits = |sign: &char| {
        ems_left -= width_in_ems(sign.encode_utf8(&mut [0; 4])).max(0.5);
        ems_left > 0.0
    };
    let mut before: Vec<char> = line.before.chars().rev().take_while(&mut fits).collect();
    let mut after: String = line.after.chars().take_while(&mut fits).collect();
    before.extend((before.len() < line.before.chars().count()).then_some('…'));
    after.extend((after.len() < line.after.len()).then_some('…'));
    // Layout drops an ordinary space at the end of a text, and “1 1” must not pass for “11”.
    let widen = |text: String| text.replace(' ', "\u{A0}\u{A0}");
    let (before, after) = (widen(before.into_iter().rev().collect()), widen(after));
    let caret = (
        Node { width: px(3), height: px(style.size * 1.1), ..default() },
        BackgroundColor(look.palette.accent_ink),
    );
    (row(1.0), children![look.text(&before, style), caret, look.text(&after, style)])
}
