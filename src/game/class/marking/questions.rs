//! The open sheet's questions, each with a field for the answer and two ticks.

use bevy::{input_focus::FocusLost, prelude::*, text::EditableText, ui_widgets::observe};

use super::sheets::{Open, Sheets};
use crate::game::player::Player;
use crate::game::ui::{Focus, pointer_control, prelude::*};
use crate::{school::judge, school::sets, store::Marked};

const SECONDS_OF_A_DOUBLE_CLICK: f64 = 0.5;

pub fn plugin(app: &mut App) {
    app.add_observer(mark).add_observer(mark_before_it_goes);
}

#[derive(Component)]
pub struct Questions;

/// A sheet and one of its questions.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct Place(usize, pub usize);

#[derive(Component)]
pub struct Tick(Place, bool);

#[derive(Event, Clone)]
pub enum Mark {
    /// The same tick again takes the mark away.
    Tick(Place, bool),
    Typed(Place, String),
    RestRight,
}

pub fn fill_questions(
    mut commands: Commands,
    list: Single<Entity, With<Questions>>,
    (sheets, open, theme): (Res<Sheets>, Res<Open>, Res<Theme>),
) {
    let Some(sheet) = sheets.0.get(open.0).filter(|_| open.is_changed()) else { return };
    commands.entity(*list).despawn_children().with_children(|list| {
        for (index, question) in sheet.questions.iter().enumerate() {
            let place = Place(open.0, index);
            let label = format!("{}.  {}", index + 1, question.label().replace(' ', "  "));
            let answer = question.mark.as_ref().map_or("", |mark| &mark.answer);
            list.spawn(row(6.0)).with_children(|line| {
                line.spawn(cell(&label, theme.body().at_most(19.0), 160.0));
                let field = theme.small_field(&label, answer, 270.0);
                line.spawn((place, field, observe(submit), observe(leave)))
                    .entry::<Node>()
                    .and_modify(|mut node| node.padding = UiRect::axes(px(10), px(6)));
                line.spawn(tick(&theme, place, true));
                line.spawn(tick(&theme, place, false));
            });
        }
    });
}

fn tick(theme: &Theme, place: Place, correct: bool) -> impl Bundle + use<> {
    let (sign, message_id) =
        if correct { ("✓", "marking-right") } else { ("×", "marking-wrong") };
    (
        (Tick(place, correct), triggers(Mark::Tick(place, correct))),
        pointer_control(Emphasis::Outlined, rounded(46.0, 38.0, 10.0)),
        (Caption::new(sign), Spoken(format!("{}: {}", place.1 + 1, theme.say(message_id)))),
        children![CaptionPart::Label.text(theme.body().bold().at_most(21.0))],
    )
}

/// Enter marks the answer, and goes on to the next.
fn submit(
    entered: On<Submit>,
    fields: Query<(Entity, &Place, &EditableText)>,
    mut focus: Focus,
    mut commands: Commands,
) {
    let Ok((_, &place, field)) = fields.get(entered.entity) else { return };
    commands.trigger(Mark::Typed(place, contents(field)));
    if let Some((next, ..)) = fields.iter().find(|field| *field.1 == Place(place.0, place.1 + 1)) {
        focus.set(next);
    }
}

fn leave(left: On<FocusLost>, fields: Query<(&Place, &EditableText)>, mut commands: Commands) {
    if let Ok((&place, field)) = fields.get(left.entity) {
        commands.trigger(Mark::Typed(place, contents(field)));
    }
}

/// A click on another sheet or tab leaves the focus in the field until the field is gone.
fn mark_before_it_goes(
    gone: On<Remove, Place>,
    fields: Query<(&Place, &EditableText)>,
    mut commands: Commands,
) {
    if let Ok((&place, field)) = fields.get(gone.entity) {
        commands.trigger(Mark::Typed(place, contents(field)));
    }
}

fn mark(
    given: On<Mark>,
    fields: Query<(&Place, &EditableText)>,
    (time, mut last_tick): (Res<Time<Real>>, Local<Option<(Place, f64)>>),
    (mut sheets, open): (ResMut<Sheets>, Res<Open>),
    (player, theme): (Res<Player>, Res<Theme>),
    mut commands: Commands,
) {
    let Place(index, number) = match *given {
        Mark::Tick(place, _) | Mark::Typed(place, _) => place,
        Mark::RestRight => Place(open.0, 0),
    };
    let Some(sheet) = sheets.0.get_mut(index).filter(|sheet| number < sheet.questions.len()) else {
        return;
    };
    let before = sheet.questions.clone();
    let question = &mut sheet.questions[number];
    let answer = question.mark.as_ref().map(|mark| mark.answer.clone()).unwrap_or_default();
    match &*given {
        &Mark::Tick(place, correct) => {
            let now = time.elapsed_secs_f64();
            let is_double_click = last_tick
                .replace((place, now))
                .is_some_and(|(last, at)| last == place && now - at < SECONDS_OF_A_DOUBLE_CLICK);
            let typed =
                fields.iter().find(|field| *field.0 == place).map(|field| contents(field.1));
            let mark = Marked { correct, answer: typed.map_or(answer, |text| text.trim().into()) };
            let takes_back = mark.answer.is_empty() && question.mark.as_ref() == Some(&mark);
            question.mark = Some(mark).filter(|_| !takes_back || is_double_click);
        }
        Mark::Typed(_, text) if text.trim() == answer => return,
        Mark::Typed(_, text) if text.trim().is_empty() => question.mark = None,
        Mark::Typed(_, text) => {
            let rules = question.rules(&sheet.rules);
            let (mark, why) = judge(question.hand, &rules, text, theme.language);
            let verdict = why.unwrap_or_else(|| {
                theme.say(match &mark {
                    Some(mark) if mark.correct => "marking-right",
                    Some(_) => "marking-wrong",
                    None => "marking-no-mark",
                })
            });
            commands.trigger(Remark(format!("{}. {verdict}", number + 1)));
            question.mark = mark;
        }
        Mark::RestRight => sheet.questions.iter_mut().for_each(|question| {
            _ = question.mark.get_or_insert(Marked { correct: true, answer: String::new() })
        }),
    }
    sets::save_marks(&mut player.store(), sheet, &before);
}

pub fn show_ticks(mut ticks: Query<(&Tick, &mut Emphasis)>, sheets: Res<Sheets>, open: Res<Open>) {
    let Some(sheet) = sheets.0.get(open.0) else { return };
    for (&Tick(Place(_, number), correct), mut emphasis) in &mut ticks {
        let mark = sheet.questions.get(number).and_then(|question| question.mark.as_ref());
        let is_given = mark.is_some_and(|mark| mark.correct == correct);
        emphasis.set_if_neq(if is_given { Emphasis::Lit } else { Emphasis::Outlined });
    }
}
