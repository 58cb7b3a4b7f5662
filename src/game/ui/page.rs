//! The frame that every page shares, and the parts that pages are made of.

use accesskit::Role;
use bevy::{ecs::system::SystemParam, prelude::*};

use super::button::{Caption, Emphasis, triggers};
use super::layout::{Layout, column, covering, row};
use super::speech::{Spoken, SpokenAs};
use super::typography::{TextStyle, set_text, text};
use super::widgets::{Parent, show};
use super::{field::text_field, focus::FocusStart, remarks::LatestRemark};
use super::{stage::Stage, theme::Theme};
use crate::game::frame::{Phase, Screen};

/// The width of a page's content, which the smallest canvas holds.
pub const PAGE_WIDTH: f32 = 900.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show_remark.in_set(Phase::Show));
}

/// The page's Back button was pressed.
#[derive(Event, Clone)]
pub struct Back;

#[derive(Component)]
struct RemarkLine;

/// For a system that runs on entering a screen.
#[derive(SystemParam)]
pub struct Page<'w, 's> {
    pub theme: Res<'w, Theme>,
    stage: Res<'w, Stage>,
    screen: Res<'w, State<Screen>>,
    commands: Commands<'w, 's>,
}

impl Page<'_, '_> {
    /// Spawns the page with what `fill` puts in its body. It lives until the screen is left.
    pub fn spawn(
        &mut self,
        title: &str,
        fill: impl FnOnce(&mut Parent, &Theme),
    ) -> EntityCommands<'_> {
        self.spawn_with_exit(title, (self.theme.say("back"), triggers(Back)), fill)
    }

    /// The same, with other words and another observer on the way back.
    pub fn spawn_with_exit(
        &mut self,
        title: &str,
        (exit, observer): (String, impl Bundle),
        fill: impl FnOnce(&mut Parent, &Theme),
    ) -> EntityCommands<'_> {
        self.spawn_bare(title, |root, theme| {
            let corner =
                Node { position_type: PositionType::Absolute, left: px(16), ..theme.button_node() };
            let back =
                theme.button_with(Caption::new(format!("‹ {exit}")), Emphasis::Quiet, corner);
            let back = (back, Spoken(exit), observer);
            let margin = px(theme.by_text_size(16.0, 8.0)).bottom();
            let header = Node { width: percent(100), height: px(54), margin, ..row(0.0) };
            root.spawn((header, children![back, text(title, theme.title().within(620.0))]));

            let body = column(theme.by_text_size(14.0, 8.0)).wide(PAGE_WIDTH).growing();
            root.spawn((body, FocusStart)).with_children(|body| {
                fill(body, theme);
                // Two lines are kept for it where there is room, so that nothing jumps when it appears.
                let min_height = px(theme.by_text_size(50.0, 0.0));
                let room = Node { min_height, ..column(0.0).packed() };
                let line = (RemarkLine, theme.paragraph_of("", theme.body(), 1.8));
                body.spawn((room, children![line]));
            });
        })
    }

    /// The same, for a page that lays out the whole screen itself.
    pub fn spawn_bare(
        &mut self,
        title: &str,
        fill: impl FnOnce(&mut Parent, &Theme),
    ) -> EntityCommands<'_> {
        let node = covering().padded(UiRect::top(px(14)).with_bottom(px(14)));
        let life = (ChildOf(self.stage.0), DespawnOnExit(**self.screen));
        let mut root = self.commands.spawn((node, life, SpokenAs(Role::Group, title.into())));
        root.with_children(|root| fill(root, &self.theme));
        root
    }
}

impl Theme {
    /// A centred paragraph of up to three lines.
    pub fn paragraph(&self, content: &str, style: TextStyle) -> impl Bundle + use<> {
        self.paragraph_of(content, style, 2.7)
    }

    pub fn paragraph_of(&self, content: &str, style: TextStyle, lines: f32) -> impl Bundle + use<> {
        let node = Node { width: px(PAGE_WIDTH), flex_shrink: 0.0, ..default() };
        (text(content, style.wrapping().within(PAGE_WIDTH * lines)), node)
    }

    /// The latest remark on a ground of its own, for a page that lays itself out.
    pub fn remark_panel(&self, width: f32) -> impl Bundle + use<> {
        let style = self.body().at_most(17.0).wrapping().within(width * 1.7);
        let node = Node::DEFAULT.wide(width).padded(UiRect::axes(px(14), px(6)));
        (column(0.0).wide(width), children![(RemarkLine, text("", style), self.panel(node))])
    }

    pub fn page_field(&self, label: &str, content: &str) -> impl Bundle + use<> {
        let node = Node {
            width: px(640),
            padding: UiRect::axes(px(20), px(10)),
            margin: px(6).vertical(),
            ..default()
        };
        text_field(self, label, content, self.heading().roomy(), node)
    }

    /// A field in a line with other things. It has a rim, since it may lie on a panel.
    pub fn small_field(&self, label: &str, content: &str, width: f32) -> impl Bundle + use<> {
        let node = Node {
            width: px(width),
            padding: UiRect::axes(px(12), px(3)),
            border: px(2).all(),
            flex_shrink: 0.0,
            ..default()
        };
        let style = self.body().at_most(self.by_text_size(19.0, 21.0));
        (
            text_field(self, label, content, style.roomy(), node),
            BorderColor::all(self.palette.faint),
        )
    }

    /// The node of a button whose words shrink to fit.
    pub fn fixed_node(&self, width: f32, min_height: f32) -> Node {
        Node { min_height: px(min_height), ..self.button_node().wide(width).padded(UiRect::ZERO) }
    }

    /// A button of this width, whose words shrink to fit.
    pub fn fixed_button(&self, id: &str, emphasis: Emphasis, width: f32) -> impl Bundle + use<> {
        self.button_with(Caption::new(self.say(id)), emphasis, self.fixed_node(width, 46.0))
    }

    /// The same with any words, and as tall as other buttons.
    pub fn wide_button(&self, label: &str, emphasis: Emphasis, width: f32) -> impl Bundle + use<> {
        let node = self.button_node().wide(width).padded(UiRect::ZERO);
        self.button_with(Caption::new(label), emphasis, node)
    }
}

fn show_remark(
    line: Single<(&mut Text, &mut TextColor, &mut Node), With<RemarkLine>>,
    (remark, theme): (Res<LatestRemark>, Res<Theme>),
) {
    let (mut text, mut colour, mut node) = line.into_inner();
    show(&mut node, !remark.text.is_empty());
    set_text(&mut text, &remark.text);
    colour.set_if_neq(TextColor(remark.colour(&theme)));
}
