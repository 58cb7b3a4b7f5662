//! The host's own seat: their cards on the board. The room judges their moves as it does a page's.

use bevy::{input::keyboard::Key, prelude::*};

use super::hosting::Hosting;
use crate::game::audio::Cue;
use crate::game::frame::{Phase, Screen};
use crate::game::ui::{
    Caption, CaptionPart, Emphasis, KeyPress, Parent, Spoken, Theme, Warning, column, control,
    rounded, row, set_text, show, text, triggers,
};
use crate::play::Move;
use crate::room::{Room, Table};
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
    digits: String,
}

#[derive(Event, Component, Clone, Copy, PartialEq)]
enum Pick {
    Card(usize),
    Operator(Operator),
    /// With none, no more digits follow.
    Digit(Option<char>),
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
    parent.spawn((Controls, column(10.0))).with_children(|controls| {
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
            if room.setup().format == crate::room::Format::Race {
                line.spawn((button("room-page-give-up"), triggers(Pick::GiveUp)));
            }
        });
    });
    let style = theme.body().at_most(21.0).within(width);
    parent.spawn((Words::Steps, text("", style.coloured(theme.palette.muted))));
    parent.spawn((Words::Line, text("", style.bold())));
}

pub fn read_key(mut key: On<KeyPress>, mut commands: Commands) {
    let sign = match &key.input.logical_key {
        _ if !key.input.state.is_pressed() => return,
        Key::Backspace => return commands.trigger(Pick::Undo),
        Key::Character(text) => text.chars().next().unwrap_or_default(),
        _ => return,
    };
    match Operator::from_sign(sign) {
        Some(operator) => [Pick::Digit(None), Pick::Operator(operator)]
            .into_iter()
            .for_each(|it| commands.trigger(it)),
        None if sign == '=' => commands.trigger(Pick::Digit(None)),
        None if sign.is_ascii_digit() => commands.trigger(Pick::Digit(Some(sign))),
        None => return,
    }
    key.propagate(false);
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

    /// The card that the digits so far name. While 1 may be the start of 12, they name none.
    fn typed_card(&mut self, digit: Option<char>, table: &Table) -> Option<usize> {
        self.digits.extend(digit);
        let is_free = |place: &usize| self.is_carried || !self.cards.contains(place);
        let rest = |place: usize| {
            let value = table.cards[place].as_deref()?.trim_start_matches('−');
            Some((place, value.strip_prefix(&self.digits).filter(|_| !self.digits.is_empty())?))
        };
        let fitting: Vec<_> = (0..table.cards.len()).filter(is_free).filter_map(rest).collect();
        let may_go_on =
            fitting.iter().any(|it| it.1.starts_with(|sign: char| sign.is_ascii_digit()));
        if digit.is_some() && may_go_on {
            return None;
        }
        let place = fitting.iter().min_by_key(|it| it.1.len()).map(|it| it.0);
        self.digits.clear();
        place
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
        Pick::Digit(digit) => {
            picked.typed_card(digit, &table).into_iter().for_each(|it| picked.take_card(it))
        }
        Pick::Operator(operator) if table.operators.contains(&operator) => {
            picked.operator = Some(operator).filter(|&it| Some(it) != picked.operator);
            picked.is_carried = false;
        }
        Pick::Undo if is_begun => *picked = Picked { turn, ..default() },
        Pick::Undo => _ = moves.pop(),
        Pick::GiveUp => hosting.command(|room| room.give_up(seat, turn)),
        Pick::Card(_) | Pick::Operator(_) => {}
    }
    if let (&[left, right], Some(operator)) = (&picked.cards[..], picked.operator) {
        moves.push(Move { left, operator, right });
    }
    if moves == table.moves {
        return commands.trigger(Cue::Select);
    }
    let goes_on = moves.len() > table.moves.len() && moves.len() + 1 < table.cards.len();
    *picked = Picked { turn, ..default() };
    match hosting.command(|room| room.play(seat, turn, &moves)) {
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
    for (&pick, mut emphasis, mut visibility, spoken) in &mut buttons {
        let Pick::Card(place) = pick else {
            let is_picked = is_current && picked.operator.map(Pick::Operator) == Some(pick);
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
