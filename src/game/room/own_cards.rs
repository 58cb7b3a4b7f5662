//! The host's own seat: their cards on the board. The room judges their moves as it does a page's.

use bevy::text::{EditableText, TextEdit};
use bevy::{prelude::*, ui_widgets::observe};

use super::hosting::Hosting;
use crate::game::audio::Cue;
use crate::game::frame::{Phase, Screen};
use crate::game::ui::prelude::*;
use crate::play::Pick;
use crate::room::{Format, Room, Tap};
use crate::text::Explain;

pub fn plugin(app: &mut App) {
    app.add_observer(act)
        .add_systems(Update, show_table.run_if(in_state(Screen::RoomBoard)).in_set(Phase::Show));
}

#[derive(Event, Clone)]
enum Deed {
    Tap(Tap),
    Type(String),
    GiveUp,
}

#[derive(Component)]
struct PickButton(Pick);

fn picks(pick: Pick) -> impl Bundle {
    (PickButton(pick), triggers(Deed::Tap(Tap::Pick(pick))))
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
    let node = rounded(width, (width * 1.36).floor(), 16.0);
    (node, paper, rim, children![(text(value, style), label)])
}

pub fn spawn_own_cards(parent: &mut Parent, theme: &Theme, room: &Room, width: f32) {
    let rules = room.setup().rules;
    parent.spawn((Words::Headline, text("", theme.title().at_most(46.0).within(width))));
    parent.spawn((Controls, column(6.0))).with_children(|controls| {
        controls.spawn(row(2.0)).with_children(|line| {
            for place in 0..rules.cards() {
                let border_radius = BorderRadius::all(px(21));
                let node = Node { border_radius, ..row(0.0).padded(px(4).all()) };
                let button = (picks(Pick::Card(place)), control(Emphasis::Quiet, node));
                let card = card(theme, "", rules.cards(), width, Words::Card(place));
                line.spawn((button, Spoken::default(), children![card]));
            }
        });
        controls.spawn(row(10.0)).with_children(|line| {
            for operator in rules.operators().iter() {
                let name = ["plus", "minus", "times", "divided-by"][operator as usize];
                line.spawn((
                    picks(Pick::Operator(operator)),
                    control(Emphasis::Normal, rounded(62.0, 62.0, 31.0)),
                    Caption::new(operator.symbol()),
                    Spoken(theme.say(&format!("room-page-{name}"))),
                    children![CaptionPart::Label.text(theme.title().at_most(38.0))],
                ));
            }
            let button = |message_id| theme.fixed_button(message_id, Emphasis::Outlined, 140.0);
            line.spawn((button("room-page-undo"), triggers(Deed::Tap(Tap::TakeBack))));
            if room.setup().format == Format::Race {
                line.spawn((button("room-page-give-up"), triggers(Deed::GiveUp)));
            }
        });
        controls.spawn(row(10.0)).with_children(|line| {
            let label = theme.say("room-type-here");
            line.spawn(text(&label, theme.small().at_most(15.0).within(240.0)));
            line.spawn((theme.small_field(&label, "", 320.0), FocusStart, observe(submit)));
        });
        controls.spawn(row(10.0)).with_children(|line| {
            let button = |message_id, emphasis| {
                theme.button_with(
                    Caption::new(theme.say(message_id)),
                    emphasis,
                    theme.fixed_node(200.0, 36.0),
                )
            };
            if room.setup().last_step.is_some() {
                line.spawn((button("duel-buzz", Emphasis::Lit), triggers(Deed::Tap(Tap::Buzz))));
            }
            if rules.has_impossible() {
                line.spawn((
                    button("technique-no-solution", Emphasis::Normal),
                    triggers(Deed::Tap(Tap::NoSolution)),
                ));
            }
        });
    });
    let style = theme.body().at_most(19.0).within(width);
    let steps = (Words::Steps, text("", style.coloured(theme.palette.muted)));
    parent.spawn((column(0.0), children![steps, (Words::Line, text("", style.bold()))]));
}

fn submit(entered: On<Submit>, mut fields: Query<&mut EditableText>, mut commands: Commands) {
    let Ok(mut field) = fields.get_mut(entered.entity) else { return };
    let typed = contents(&field);
    if typed.trim().is_empty() {
        commands.trigger(Deed::Tap(Tap::Buzz));
    } else {
        commands.trigger(Deed::Type(typed));
        field.pending_edits.extend([TextEdit::SelectAll, TextEdit::Backspace]);
    }
}

pub fn undo_by_right_click(press: On<Pointer<Press>>, mut commands: Commands) {
    if press.button == PointerButton::Secondary {
        commands.trigger(Deed::Tap(Tap::TakeBack));
    }
}

fn act(deed: On<Deed>, (hosting, theme): (Res<Hosting>, Res<Theme>), mut commands: Commands) {
    let Some(seat) = hosting.own_seat() else { return };
    let look = || hosting.room().view(seat, theme.language)?.table;
    let Some(table) = look() else { return };
    let done = hosting.command(|room| match &*deed {
        &Deed::Tap(tap) => room.tap(seat, table.turn, &table.moves, table.selection.clone(), tap),
        Deed::Type(text) => room.play(seat, table.turn, &table.moves, Some(text)),
        Deed::GiveUp => {
            room.give_up(seat, table.turn);
            Ok(())
        }
    });
    let lie_still = look().is_some_and(|now| now.turn == table.turn && now.moves == table.moves);
    match done {
        Err(denial) => commands.trigger(Warning(denial.explain(theme.language))),
        Ok(()) if lie_still || matches!(*deed, Deed::GiveUp) => commands.trigger(Cue::Select),
        Ok(()) => commands.trigger(Cue::Combine),
    }
}

fn show_table(
    controls: Single<&mut Node, (With<Controls>, Without<Words>)>,
    mut buttons: Query<(&PickButton, &mut Emphasis, &mut Visibility, &mut Spoken)>,
    mut texts: Query<(&Words, &mut Text, &mut Node)>,
    (hosting, theme): (Res<Hosting>, Res<Theme>),
) {
    let view = hosting.own_seat().and_then(|seat| hosting.room().view(seat, theme.language));
    let Some(view) = view else { return };
    show(&mut controls.into_inner(), view.table.is_some());
    let value = |place: usize| view.table.as_ref()?.cards.get(place)?.clone();
    for (button, mut emphasis, mut visibility, mut spoken) in &mut buttons {
        let Some(table) = &view.table else { break };
        match button.0 {
            Pick::Operator(operator) => {
                emphasis.set_if_neq(Emphasis::lit_if(table.selection.operator == Some(operator)));
            }
            Pick::Card(place) => {
                let is_marked = table.marked.contains(&place);
                emphasis.set_if_neq(if is_marked { Emphasis::Lit } else { Emphasis::Quiet });
                visibility
                    .set_if_neq(value(place).map_or(Visibility::Hidden, |_| Visibility::Inherited));
                spoken.set_if_neq(Spoken(value(place).unwrap_or_else(|| "–".into())));
            }
        }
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
