//! Adding pupils: paste a list, open a file or type names, look the list over, and add it.

use bevy::text::{EditableText, TextEdit};
use bevy::ui_widgets::{Activate, observe};
use bevy::{clipboard::Clipboard, prelude::*};

use super::frame::{Classroom, ReadClass};
use crate::game::frame::{Phase, Screen};
use crate::game::menus::files::ChooseFile;
use crate::game::platform::dialogs::Wanted;
use crate::game::ui::{
    Caption, Emphasis, Focusable, InputMethod, PAGE_WIDTH, Page, Remark, Spoken, Submit, Theme,
    Warning, cell, contents, long_job, row, scroll_list, text, triggers,
};
use crate::game::{navigation::Go, player::Player};
use crate::school::{class_for, enrol, tidied};
use crate::tables::{FileError, Grid, Roster};
use crate::text::{Explain, Language, drawable, rules_sentence, say};

pub fn plugin(app: &mut App) {
    app.init_resource::<Draft>()
        .add_observer(paste)
        .add_systems(OnEnter(Screen::AddPupils), spawn_page.after(ReadClass))
        .add_systems(
            PreUpdate,
            take_over_pasting
                .before(Phase::Edit)
                .after(bevy::input_focus::InputFocusSystems::Dispatch)
                .run_if(in_state(Screen::AddPupils)),
        )
        .add_systems(Update, show_draft.in_set(Phase::Show));
}

/// The pupils who are about to be added. They wait here if the page is left.
#[derive(Resource, Default)]
struct Draft(Roster);

#[derive(Event, Clone)]
struct Paste;

#[derive(Component)]
struct List;

#[derive(Component)]
struct AddButton;

fn spawn_page(mut page: Page, room: Res<Classroom>) {
    page.spawn(&page.theme.say("class-add"), |body, theme| {
        body.spawn(theme.paragraph_of(&theme.say("class-add-about"), theme.muted(), 1.8));
        body.spawn((
            row(8.0),
            children![
                (
                    theme.small_field(&theme.say("class-type-a-name"), "", 400.0),
                    InputMethod,
                    observe(type_in)
                ),
                (theme.fixed_button("class-paste", Emphasis::Normal, 220.0), triggers(Paste)),
                (
                    theme.fixed_button("class-open-list", Emphasis::Normal, 220.0),
                    observe(open_file)
                ),
            ],
        ));
        let items = Node {
            width: px(PAGE_WIDTH),
            height: px(310),
            flex_wrap: FlexWrap::Wrap,
            align_content: AlignContent::Start,
            justify_content: JustifyContent::Start,
            ..row(6.0)
        };
        scroll_list(body, theme, items).insert(List);
        let rules = rules_sentence(&room.rules, theme.language);
        let rules = say!(theme.language, "class-add-rules", rules = rules);
        body.spawn(text(&rules, theme.small().at_most(17.0).within(PAGE_WIDTH)));
        let start_again = |_: On<Activate>, mut draft: ResMut<Draft>| *draft = default();
        body.spawn((
            row(10.0),
            children![
                (AddButton, theme.fixed_button("class-add", Emphasis::Lit, 300.0), observe(add)),
                (
                    theme.fixed_button("class-clear-list", Emphasis::Outlined, 200.0),
                    observe(start_again)
                ),
            ],
        ));
    });
}

fn roster_in(grid: Result<Grid, FileError>, language: Language) -> Result<Roster, String> {
    grid.and_then(|grid| Roster::of(&grid, language))
        .map_err(|error| drawable(&error.explain(language)))
}

fn extend(
    In(more): In<Result<Roster, String>>,
    mut draft: ResMut<Draft>,
    theme: Res<Theme>,
    mut commands: Commands,
) {
    let joined = more.map(|more| Roster {
        pupils: [draft.0.pupils.clone(), more.pupils].concat(),
        notes: more.notes,
    });
    match joined.and_then(|roster| tidied(roster, theme.language)) {
        Ok(roster) => {
            // The notes head the list, which may have been scrolled past them.
            let is_no_longer = roster.pupils.len() == draft.0.pupils.len();
            if let Some(note) = roster.notes.first().filter(|_| is_no_longer) {
                commands.trigger(Warning(drawable(note)));
            }
            draft.0 = roster;
        }
        Err(why) => commands.trigger(Warning(why)),
    }
}

fn read_text(source: &str, list: &str, theme: &Theme) -> Result<Roster, String> {
    roster_in(Grid::of_text(theme.say(source), list, theme.language), theme.language)
}

fn type_in(
    _: On<Submit>,
    mut field: Single<&mut EditableText>,
    theme: Res<Theme>,
    mut commands: Commands,
) {
    commands.run_system_cached_with(extend, read_text("class-typed", &contents(&field), &theme));
    field.pending_edits.extend([TextEdit::SelectAll, TextEdit::Backspace]);
}

/// The field would join a pasted list into one line.
fn take_over_pasting(mut field: Single<&mut EditableText>, mut commands: Commands) {
    if field.pending_edits.contains(&TextEdit::Paste) {
        field.pending_edits.retain(|edit| *edit != TextEdit::Paste);
        commands.trigger(Paste);
    }
}

fn paste(
    _: On<Paste>,
    mut clipboard: ResMut<Clipboard>,
    theme: Res<Theme>,
    mut commands: Commands,
) {
    let list = clipboard.fetch_text().poll_result().and_then(Result::ok).unwrap_or_default();
    commands.run_system_cached_with(extend, read_text("class-clipboard", &list, &theme));
}

fn open_file(_: On<Activate>, theme: Res<Theme>, mut commands: Commands) {
    let (language, label) = (theme.language, theme.say("file-reading"));
    commands.trigger(ChooseFile::new(
        theme.say("class-open-list"),
        Wanted::File,
        move |world, path| {
            let read = move || roster_in(Grid::open(&path, None, language), language);
            long_job(label, None, read, |world, roster| {
                _ = world.run_system_cached_with(extend, roster)
            })
            .apply(world);
        },
    ));
}

fn add(
    _: On<Activate>,
    (draft, room, field): (Res<Draft>, Res<Classroom>, Single<&EditableText>),
    (player, theme): (Res<Player>, Res<Theme>),
    mut commands: Commands,
) {
    let language = theme.language;
    // A name that was typed counts, though Enter was never pressed.
    let typed = read_text("class-typed", &contents(&field), &theme).unwrap_or_default();
    let roster = match tidied(
        Roster { pupils: [draft.0.pupils.clone(), typed.pupils].concat(), ..default() },
        language,
    ) {
        Ok(roster) if roster.pupils.is_empty() => {
            return commands.trigger(Warning(theme.say("class-add-about")));
        }
        Ok(roster) => Roster { notes: Vec::new(), ..roster },
        Err(why) => return commands.trigger(Warning(why)),
    };
    let (store, settings, rules) =
        (player.shared_store(), player.settings().for_a_newcomer(), room.rules);
    let work = move || {
        let class = class_for(&mut store.lock(), &roster, rules, language);
        class.map(|class| enrol(&mut store.lock(), &roster, &class, &settings, language))
    };
    commands.queue(long_job(theme.say("file-saving"), None, work, move |world, enrolled| {
        match enrolled {
            Err(error) => world.trigger(Warning(error.explain(language))),
            Ok(enrolment) => {
                world.insert_resource(Draft::default());
                world.trigger(Go::Back);
                let note = enrolment.notes.first().map_or("", String::as_str);
                world.trigger(Remark(
                    format!("{} {note}", enrolment.summary(language)).trim_end().into(),
                ));
            }
        }
    }));
}

fn show_draft(
    mut commands: Commands,
    (list, button): (Single<(Entity, Ref<List>)>, Single<&mut Caption, With<AddButton>>),
    (draft, theme): (Res<Draft>, Res<Theme>),
) {
    if !draft.is_changed() && !list.1.is_added() {
        return;
    }
    button.into_inner().label =
        say!(theme.language, "class-add-these", count = draft.0.pupils.len());
    commands.entity(list.0).despawn_children().with_children(|list| {
        for note in draft.0.notes.iter().take(20) {
            list.spawn(theme.prose(
                &drawable(note),
                theme.small().coloured(theme.palette.warning),
                PAGE_WIDTH - 20.0,
                1.8,
            ));
        }
        for pupil in &draft.0.pupils {
            let details = [&pupil.class, &pupil.group, &pupil.number]
                .into_iter()
                .filter(|it| !it.is_empty())
                .map(|it| drawable(it));
            let (details, style) =
                (details.collect::<Vec<_>>().join(" · "), theme.body().at_most(19.0));
            let node = Node { width: px(290), height: px(36), ..row(4.0) };
            let words = children![
                cell(&drawable(&pupil.name), style, 170.0),
                cell(&details, theme.small().at_most(15.0), 96.0)
            ];
            list.spawn((
                theme.panel(node),
                Focusable,
                Spoken(format!("{} {details}", pupil.name)),
                words,
            ));
        }
    });
}
