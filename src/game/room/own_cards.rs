//! The host's own seat: their cards on the board. The room judges their moves as it does a page's.

use bevy::text::{EditableText, TextEdit};
use bevy::{prelude::*, ui_widgets::observe};

use super::hosting::Hosting;
use crate::game::audio::Cue;
use crate::game::frame::{Phase, Screen};
use crate::game::ui::{
    Caption, CaptionPart, Emphasis, FocusStart, Parent, Spoken, Submit, Theme, Warning, column,
    contents, control, rounded, row, set_text, show, text, triggers,
};
use crate::play::Move;
use crate::room::{Format, Room};
use crate::rules::Operator;
use crate::text::Explain;

pub fn plugin(app: &mut App) {
    app.init_resource::<Picked>()
        .add_observer(pick)
        .add_systems(Update, show_table.run_if(in_state(Screen::RoomBoard)).in_set(Phase::Show));
}

#[derive(Resource, Default)]
struct Picked {
    turn: u32,
    cards: Vec<usize>,
    operator: Option<Operator>,
    /// The one card is the last step's result: an operator goes on from it, and a card does not.
    is_carried: bool,
}

#[derive(Event, Component, Clone, PartialEq)]
enum Pick {
    Card(usize),
    Operator(Operator),
    Typed(String),
    Undo,
    GiveUp,
}

#[derive(Component)]
enum Words {
    Card(usize),
    Headline,
    Steps,
    Line,
}

/// It is hidden while the host has no cards.
#[derive(Component)]
struct Controls;

/// One of `count` in a row that is `room` wide. `label` goes on its number.
pub fn card<B: Bundle>(
    theme: &Theme,
    value: &str,
    count: usize,
    room: f32,
    label: B,
) -> impl Bundle + use<B> {
    let width = (room / count.max(4) as f32 - 14.0).floor();
    let style = theme.title().at_most(80.0).coloured(theme.palette.ink).within(width - 14.0);
    let paper = ImageNode::new(theme.textures.card.clone()).with_mode(NodeImageMode::Stretch);
    let rim = Outline::new(px(1), px(0), theme.palette.edge);
    (
        rounded(width, (width * 1.36).floor(), 16.0),
        paper,
        rim,
        children![(text(value, style), label)],
    )
}

pub fn spawn_own_cards(parent: &mut Parent, theme: &Theme, room: &Room, width: f32) {
    let rules = room.setup().rules;
    parent.spawn((Words::Headline, text("", theme.title().at_most(46.0).within(width))));
    parent.spawn((Controls, column(6.0))).with_children(|controls| {
        controls.spawn(row(2.0)).with_children(|line| {
            for place in 0..rules.cards() {
                let node = Node {
                    padding: px(4).all(),
                    border_radius: BorderRadius::all(px(21)),
                    ..row(0.0)
                };
                line.spawn((
                    (Pick::Card(place), control(Emphasis::Quiet, node), Spoken(String::new())),
                    triggers(Pick::Card(place)),
                    children![card(theme, "", rules.cards(), width, Words::Card(place))],
                ));
            }
        });
        controls.spawn(row(10.0)).with_children(|line| {
            for operator in rules.operators().iter() {
                let name = ["plus", "minus", "times", "divided-by"][operator as usize];
                line.spawn((
                    (
                        Pick::Operator(operator),
                        control(Emphasis::Normal, rounded(62.0, 62.0, 31.0)),
                    ),
                    (
                        Caption::new(operator.symbol()),
                        Spoken(theme.say(&format!("room-page-{name}"))),
                    ),
                    triggers(Pick::Operator(operator)),
                    children![CaptionPart::Label.text(theme.title().at_most(38.0))],
                ));
            }
            let button = |message_id| theme.fixed_button(message_id, Emphasis::Outlined, 140.0);
            line.spawn((button("room-page-undo"), triggers(Pick::Undo)));
            if room.setup().format == Format::Race {
                line.spawn((button("room-page-give-up"), triggers(Pick::GiveUp)));
            }
        });
        controls.spawn(row(10.0)).with_children(|line| {
            let label = theme.say("room-type-here");
            line.spawn(text(&label, theme.small().at_most(15.0).within(240.0)));
            line.spawn((theme.small_field(&label, "", 320.0), FocusStart, observe(submit)));
        });
    });
    let style = theme.body().at_most(19.0).within(width);
    parent.spawn((
        column(0.0),
        children![
            (Words::Steps, text("", style.coloured(theme.palette.muted))),
            (Words::Line, text("", style.bold())),
        ],
    ));
}

fn submit(entered: On<Submit>, mut fields: Query<&mut EditableText>, mut commands: Commands) {
    let Ok(mut field) = fields.get_mut(entered.entity) else { return };
    let typed = contents(&field);
    if !typed.trim().is_empty() {
        commands.trigger(Pick::Typed(typed));
        field.pending_edits.extend([TextEdit::SelectAll, TextEdit::Backspace]);
    }
}

pub fn undo_by_right_click(press: On<Pointer<Press>>, mut commands: Commands) {
    if press.button == PointerButton::Secondary {
        commands.trigger(Pick::Undo);
    }
}

impl Picked {
    fn take_card(&mut self, place: usize) {
        if std::mem::take(&mut self.is_carried) {
            self.cards.clear();
        }
        match self.cards.iter().position(|&it| it == place) {
            Some(index) => _ = self.cards.remove(index),
            None => self.cards = self.cards.iter().copied().take(1).chain([place]).collect(),
        }
    }
}

fn pick(
    asked: On<Pick>,
    (hosting, theme, mut picked): (Res<Hosting>, Res<Theme>, ResMut<Picked>),
    mut commands: Commands,
) {
    let Some(seat) = hosting.own_seat() else { return };
    let Some(table) = hosting.room().view(seat, theme.language).and_then(|it| it.table) else {
        return;
    };
    let (turn, mut moves) = (table.turn, table.moves.clone());
    if picked.turn != turn {
        *picked = Picked { turn, ..default() };
    }
    let is_begun = picked.operator.is_some() || (!picked.cards.is_empty() && !picked.is_carried);
    match *asked {
        Pick::Card(place) if table.cards.get(place).is_some_and(Option::is_some) => {
            picked.take_card(place)
        }
        Pick::Operator(operator) if table.operators.contains(&operator) => {
            picked.operator = Some(operator).filter(|&it| Some(it) != picked.operator);
            picked.is_carried = false;
        }
        Pick::Undo if is_begun => *picked = Picked { turn, ..default() },
        Pick::Undo => _ = moves.pop(),
        Pick::GiveUp => hosting.command(|room| room.give_up(seat, turn)),
        Pick::Card(_) | Pick::Operator(_) | Pick::Typed(_) => {}
    }
    if let (&[left, right], Some(operator)) = (&picked.cards[..], picked.operator) {
        moves.push(Move { left, operator, right });
    }
    let typed = if let Pick::Typed(text) = &*asked { Some(text.as_str()) } else { None };
    if moves == table.moves && typed.is_none() {
        return commands.trigger(Cue::Select);
    }
    let goes_on = moves.len() > table.moves.len() && moves.len() + 1 < table.cards.len();
    *picked = Picked { turn, ..default() };
    match hosting.command(|room| room.play(seat, turn, &moves, typed)) {
        Err(denial) => commands.trigger(Warning(denial.explain(theme.language))),
        Ok(()) => {
            picked.cards.extend(moves.last().filter(|_| goes_on).map(|last| last.right));
            picked.is_carried = goes_on;
            commands.trigger(Cue::Combine);
        }
    }
}

fn show_table(
    controls: Single<&mut Node, (With<Controls>, Without<Words>)>,
    mut buttons: Query<(&Pick, &mut Emphasis, &mut Visibility, &mut Spoken)>,
    mut texts: Query<(&Words, &mut Text, &mut Node)>,
    (hosting, picked, theme): (Res<Hosting>, Res<Picked>, Res<Theme>),
) {
    let view = hosting.own_seat().and_then(|seat| hosting.room().view(seat, theme.language));
    let Some(view) = view else { return };
    show(&mut controls.into_inner(), view.table.is_some());
    let value = |place: usize| view.table.as_ref()?.cards.get(place)?.clone();
    let is_current = view.table.as_ref().is_some_and(|table| table.turn == picked.turn);
    for (pick, mut emphasis, mut visibility, spoken) in &mut buttons {
        let &Pick::Card(place) = pick else {
            let is_picked =
                is_current && picked.operator.map(Pick::Operator).as_ref() == Some(pick);
            emphasis.set_if_neq(Emphasis::lit_if(is_picked));
            continue;
        };
        let is_picked = is_current && picked.cards.contains(&place);
        emphasis.set_if_neq(if is_picked { Emphasis::Lit } else { Emphasis::Quiet });
        visibility.set_if_neq(value(place).map_or(Visibility::Hidden, |_| Visibility::Inherited));
        spoken.map_unchanged(|it| &mut it.0).set_if_neq(value(place).unwrap_or_else(|| "–".into()));
    }
    for (words, mut text, mut node) in &mut texts {
        let content = match *words {
            Words::Card(place) => value(place).unwrap_or_default(),
            Words::Headline => {
                show(&mut node, view.table.is_none());
                view.headline.clone()
            }
            Words::Steps => format!(" {} ", view.steps.join("    ")),
            Words::Line => view.line.clone(),
        };
        set_text(&mut text, &content);
    }
}
