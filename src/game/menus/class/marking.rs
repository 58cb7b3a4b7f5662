//! The Marking tab: find a sheet by its code or its pupil, and tick or type each answer.

use bevy::input_focus::FocusLost;
use bevy::ui_widgets::{Activate, observe};
use bevy::{prelude::*, text::EditableText};
use jiff::tz::TimeZone;

use super::frame::{Classroom, ReadClass, SHEET_HEIGHT, action, spawn_tab};
use crate::game::frame::{Phase, Screen};
use crate::game::menus::files::ChooseFile;
use crate::game::platform::dialogs::Wanted;
use crate::game::ui::{
    Caption, CaptionPart, Emphasis, Focus, InputMethod, Page, Parent, Remark, Spoken, Submit,
    Theme, Warning, abridged, cell, column, contents, control, long_job, pointer_control, rounded,
    row, scroll_list, set_note, set_text, triggers,
};
use crate::game::{navigation::Go, player::Player};
use crate::school::{Scope, file_name_for, judge, mark_table, marks_table};
use crate::store::{KeptSheet, Marked, searchable};
use crate::tables::{FileError, Grid, read_answers};
use crate::text::{Explain, drawable, say};

const LIST_WIDTH: f32 = 290.0;
const PANEL_WIDTH: f32 = 574.0;
const MOST_LISTED: usize = 120;
const SECONDS_OF_A_DOUBLE_CLICK: f64 = 0.5;

pub fn plugin(app: &mut App) {
    let show = (search, fill_list, fill_questions, show_marks).chain();
    app.init_resource::<Sheets>()
        .init_resource::<Sought>()
        .init_resource::<Open>()
        .add_observer(mark)
        .add_observer(mark_before_it_goes)
        .add_systems(OnEnter(Screen::Marking), (read_sheets, spawn_page).chain().after(ReadClass))
        .add_systems(Update, show.run_if(in_state(Screen::Marking)).in_set(Phase::Show));
}

/// Those of this class and those with no pupil, the latest set first.
#[derive(Resource, Default)]
struct Sheets(Vec<KeptSheet>);

#[derive(Resource, Default, PartialEq)]
struct Sought(String);

/// Which of the sheets is being marked.
#[derive(Resource, Default, PartialEq)]
struct Open(usize);

#[derive(Component)]
struct List;

#[derive(Component)]
struct Questions;

#[derive(Component)]
struct Total;

/// The open sheet's code, title and date.
#[derive(Component)]
struct Details;

#[derive(Component)]
struct SheetButton(usize);

/// A sheet and one of its questions.
#[derive(Component, Clone, Copy, PartialEq)]
struct Place(usize, usize);

#[derive(Component)]
struct Tick(Place, bool);

#[derive(Event, Clone)]
enum Mark {
    /// The same tick again takes the mark away.
    Tick(Place, bool),
    Typed(Place, String),
    RestRight,
}

impl Sheets {
    fn found(&self, sought: &Sought) -> impl Iterator<Item = (usize, &KeptSheet)> {
        self.0.iter().enumerate().filter(|(_, it)| {
            [&it.code, &it.name, &it.title].iter().any(|it| searchable(it).contains(&sought.0))
        })
    }
}

fn read_sheets(
    mut commands: Commands,
    (player, room): (Res<Player>, Res<Classroom>),
    (before, open): (Res<Sheets>, Res<Open>),
) {
    let (mut sheets, all) = {
        let mut store = player.store();
        (store.sheets(), store.pupils(None))
    };
    let is_of_another_class = |id| {
        all.iter().any(|it| it.profile.id == id) && room.pupils.iter().all(|it| it.profile.id != id)
    };
    sheets.retain(|sheet| !sheet.profile.is_some_and(is_of_another_class));
    let is_same_pile = sheets.iter().map(|it| &it.code).eq(before.0.iter().map(|it| &it.code));
    commands.insert_resource(Open(if is_same_pile { open.0 } else { 0 }));
    commands.insert_resource(Sheets(sheets));
    commands.insert_resource(Sought::default());
}

fn spawn_page(mut page: Page, (room, sheets): (Res<Classroom>, Res<Sheets>)) {
    let actions = |tabs: &mut Parent, theme: &Theme| {
        if !sheets.0.is_empty() {
            tabs.spawn((action(theme, "marking-open-table"), observe(open_table)));
            tabs.spawn((action(theme, "class-export"), observe(export)));
        }
    };
    spawn_tab(&mut page, Screen::Marking, &room, actions, |sheet, theme| {
        if sheets.0.is_empty() {
            sheet.spawn((
                Node { flex_grow: 1.0, ..column(0.0) },
                children![theme.paragraph(&theme.say("marking-none"), theme.muted())],
            ));
            return;
        }
        let list = |height: f32| Node {
            height: px(height),
            justify_content: JustifyContent::Start,
            ..column(4.0)
        };
        sheet
            .spawn(Node {
                width: percent(100),
                justify_content: JustifyContent::SpaceBetween,
                ..row(0.0)
            })
            .with_children(|halves| {
                halves.spawn(column(2.0)).with_children(|left| {
                    let label = theme.say("marking-find");
                    left.spawn(cell(&label, theme.small().at_most(15.0), LIST_WIDTH));
                    left.spawn((
                        theme.small_field(&label, "", LIST_WIDTH),
                        InputMethod,
                        observe(go_to_first_answer),
                    ));
                    scroll_list(
                        left,
                        theme,
                        Node { width: px(LIST_WIDTH + 14.0), ..list(SHEET_HEIGHT - 70.0) },
                    )
                    .insert(List);
                });
                halves
                    .spawn(theme.panel(Node { width: px(PANEL_WIDTH), ..column(0.0) }))
                    .with_children(|right| {
                        let line = |style| cell("", style, PANEL_WIDTH - 220.0);
                        let total = (
                            column(0.0),
                            children![
                                (Total, line(theme.body().bold().at_most(21.0))),
                                (Details, line(theme.small().at_most(14.0))),
                            ],
                        );
                        let rest = (
                            theme.fixed_button("marking-rest-right", Emphasis::Outlined, 180.0),
                            triggers(Mark::RestRight),
                        );
                        right.spawn((Node { height: px(54), ..row(10.0) }, children![total, rest]));
                        scroll_list(right, theme, list(SHEET_HEIGHT - 54.0)).insert(Questions);
                    });
            });
    });
}

fn search(
    field: Single<&EditableText, Without<Place>>,
    (sheets, mut sought, mut open): (Res<Sheets>, ResMut<Sought>, ResMut<Open>),
) {
    sought.set_if_neq(Sought(searchable(contents(&field).trim())));
    if sought.is_changed() && sheets.found(&sought).all(|(index, _)| index != open.0) {
        sheets.found(&sought).take(1).for_each(|(index, _)| open.0 = index);
    }
}

fn go_to_first_answer(_: On<Submit>, fields: Query<(Entity, &Place)>, mut focus: Focus) {
    fields.iter().filter(|(_, place)| place.1 == 0).for_each(|(first, _)| focus.set(first));
}

fn fill_list(
    mut commands: Commands,
    list: Single<Entity, With<List>>,
    (sheets, sought, theme): (Res<Sheets>, Res<Sought>, Res<Theme>),
) {
    if !sought.is_changed() {
        return;
    }
    commands.entity(*list).despawn_children().with_children(|list| {
        for (index, sheet) in sheets.found(&sought).take(MOST_LISTED) {
            let node = Node {
                justify_content: JustifyContent::SpaceBetween,
                padding: px(10).horizontal(),
                ..rounded(LIST_WIDTH, 40.0, 10.0)
            };
            let label =
                CaptionPart::Label.text(theme.body().at_most(17.0).within(LIST_WIDTH - 80.0));
            let open =
                move |_: On<Activate>, mut open: ResMut<Open>| _ = open.set_if_neq(Open(index));
            list.spawn((
                (SheetButton(index), control(Emphasis::Normal, node), observe(open)),
                Caption::new(format!("{}  {}", sheet.code, drawable(&sheet.name)).trim_end()),
                children![label, CaptionPart::Note.text(theme.small().at_most(15.0).within(56.0))],
            ));
        }
    });
}

fn fill_questions(
    mut commands: Commands,
    list: Single<Entity, With<Questions>>,
    (sheets, open, theme): (Res<Sheets>, Res<Open>, Res<Theme>),
) {
    let Some(sheet) = sheets.0.get(open.0).filter(|_| open.is_changed()) else { return };
    commands.entity(*list).despawn_children().with_children(|list| {
        for (index, question) in sheet.questions.iter().enumerate() {
            let (place, label) = (
                Place(open.0, index),
                format!("{}.  {}", index + 1, question.hand.to_string().replace(' ', "  ")),
            );
            let answer = question.mark.as_ref().map_or("", |mark| &mark.answer);
            list.spawn(row(6.0)).with_children(|line| {
                line.spawn(cell(&label, theme.body().at_most(19.0), 160.0));
                let mut field = line.spawn((
                    place,
                    theme.small_field(&label, answer, 270.0),
                    observe(submit),
                    observe(leave),
                ));
                field
                    .entry::<Node>()
                    .and_modify(|mut node| node.padding = UiRect::axes(px(10), px(6)));
                for (correct, sign, message_id) in
                    [(true, "✓", "marking-right"), (false, "×", "marking-wrong")]
                {
                    line.spawn((
                        (
                            Tick(place, correct),
                            pointer_control(Emphasis::Outlined, rounded(46.0, 38.0, 10.0)),
                            triggers(Mark::Tick(place, correct)),
                        ),
                        (
                            Caption::new(sign),
                            Spoken(format!("{}: {}", index + 1, theme.say(message_id))),
                        ),
                        children![CaptionPart::Label.text(theme.body().bold().at_most(21.0))],
                    ));
                }
            });
        }
    });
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
    fields
        .iter()
        .filter(|it| *it.1 == Place(place.0, place.1 + 1))
        .for_each(|(next, ..)| focus.set(next));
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
    let Some(sheet) = sheets.0.get_mut(index).filter(|it| number < it.questions.len()) else {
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
            let typed = fields.iter().find(|it| *it.0 == place).map(|it| contents(it.1));
            let mark = Marked { correct, answer: typed.map_or(answer, |it| it.trim().into()) };
            let takes_back = mark.answer.is_empty() && question.mark.as_ref() == Some(&mark);
            question.mark = Some(mark).filter(|_| !takes_back || is_double_click);
        }
        Mark::Typed(_, text) if text.trim() == answer => return,
        Mark::Typed(_, text) if text.trim().is_empty() => question.mark = None,
        Mark::Typed(_, text) => {
            let (mark, why) = judge(question.hand, &sheet.rules, text, theme.language);
            let verdict = why.unwrap_or_else(|| {
                theme.say(if mark.correct { "marking-right" } else { "marking-wrong" })
            });
            commands.trigger(Remark(format!("{}. {}", number + 1, drawable(&verdict))));
            question.mark = Some(mark);
        }
        Mark::RestRight => sheet.questions.iter_mut().for_each(|it| {
            _ = it.mark.get_or_insert(Marked { correct: true, answer: String::new() })
        }),
    }
    let changed = (0..before.len()).filter(|&it| sheet.questions[it] != before[it]);
    player.store().save_marks(changed.map(|it| (&*sheet, it)));
}

fn show_marks(
    mut buttons: Query<(&SheetButton, &mut Caption, &mut Emphasis)>,
    mut ticks: Query<(&Tick, &mut Emphasis), Without<SheetButton>>,
    total: Single<&mut Text, With<Total>>,
    details: Single<&mut Text, (With<Details>, Without<Total>)>,
    (sheets, open, theme): (Res<Sheets>, Res<Open>, Res<Theme>),
) {
    let left = |sheet: &KeptSheet| sheet.questions.len() - sheet.score().1;
    let score = |sheet: &KeptSheet| {
        let (right, marked) = sheet.score();
        (marked > 0).then(|| format!("{right}/{marked}{}", if left(sheet) > 0 { "…" } else { "" }))
    };
    for (&SheetButton(index), caption, mut emphasis) in &mut buttons {
        set_note(caption, sheets.0.get(index).and_then(score).unwrap_or_default());
        emphasis.set_if_neq(Emphasis::lit_if(index == open.0));
    }
    let Some(sheet) = sheets.0.get(open.0) else { return };
    for (&Tick(Place(_, number), correct), mut emphasis) in &mut ticks {
        let is_given = sheet
            .questions
            .get(number)
            .and_then(|it| it.mark.as_ref())
            .is_some_and(|it| it.correct == correct);
        emphasis.set_if_neq(if is_given { Emphasis::Lit } else { Emphasis::Outlined });
    }
    let joined = |parts: &[Option<String>]| {
        let parts = parts.iter().flatten().filter(|it| !it.is_empty());
        parts.map(|it| abridged(&drawable(it), 230.0, 14.0)).collect::<Vec<_>>().join(" · ")
    };
    let whose = if sheet.name.is_empty() { &sheet.code } else { &sheet.name };
    set_text(&mut total.into_inner(), &joined(&[Some(whose.clone()), score(sheet)]));
    let date = TimeZone::system().to_datetime(sheet.at).date().to_string();
    let left = Some(left(sheet)).filter(|&count| count > 0);
    let left = left.map(|count| say!(theme.language, "marking-left", count = count));
    set_text(&mut details.into_inner(), &joined(&[Some(sheet.title.clone()), Some(date), left]));
}

fn export(
    _: On<Activate>,
    (sheets, room, player, theme): (Res<Sheets>, Res<Classroom>, Res<Player>, Res<Theme>),
    mut commands: Commands,
) {
    let name = file_name_for(
        &format!("{} {} {}", room.name(), theme.say("class-marks"), player.today()),
        "csv",
    );
    commands.trigger(ChooseFile::to_save(
        theme.say("class-export"),
        name,
        marks_table(&sheets.0).csv(),
    ));
}

fn open_table(
    _: On<Activate>,
    (room, sheets, open, theme): (Res<Classroom>, Res<Sheets>, Res<Open>, Res<Theme>),
    mut commands: Commands,
) {
    let Some(sheet) = sheets.0.get(open.0) else { return };
    let (language, label) = (theme.language, theme.say("file-reading"));
    let class = room.class.as_ref().map(|it| it.name.clone()).unwrap_or_default();
    let scope = Scope { class, saved_at: Some(sheet.at) };
    commands.trigger(ChooseFile::new(
        say!(language, "marking-open-for-set", set = sheet.set()),
        Wanted::File,
        move |world, path| {
            let store = world.resource::<Player>().shared_store();
            let work = move || -> Result<_, FileError> {
                let answers = read_answers(&Grid::open(&path, None, language)?, language)?;
                Ok(mark_table(&mut store.lock(), &answers, &scope, language))
            };
            long_job(label, None, work, move |world, marking| {
                let marking = match marking {
                    Ok(marking) => marking,
                    Err(error) => {
                        return world.trigger(Warning(drawable(&error.explain(language))));
                    }
                };
                let done = marking.summary(language);
                world.trigger(Go::Afresh);
                match marking.complaints.first() {
                    None => world.trigger(Remark(done)),
                    Some(first) => world.trigger(Warning(say!(
                        language,
                        "with-complaints",
                        done = done,
                        count = marking.complaints.len(),
                        first = first
                    ))),
                }
            })
            .apply(world);
        },
    ));
}
