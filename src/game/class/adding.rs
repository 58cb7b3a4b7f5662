//! Adding pupils: type names, paste a list or open a file. Each leads to the review.

use std::path::Path;

use bevy::text::{EditableText, TextEdit};
use bevy::ui_widgets::{Activate, observe};
use bevy::{clipboard::Clipboard, input_focus::InputFocusSystems, prelude::*};

use super::frame::{Classroom, ReadClass};
use crate::game::dialogs::review::{Imported, review, review_file};
use crate::game::frame::{Phase, Screen};
use crate::game::platform::desktop::PathWanted;
use crate::game::ui::prelude::*;
use crate::game::{navigation::Go, player::Player};
use crate::school::import::{Import, Intake};
use crate::tables::Document;
use crate::text::{Explain, rules_sentence, say};

pub fn plugin(app: &mut App) {
    let take_over = take_over_pasting.before(Phase::Edit).after(InputFocusSystems::Dispatch);
    app.init_resource::<Draft>()
        .add_observer(paste)
        .add_observer(leave)
        .add_systems(OnEnter(Screen::AddPupils), spawn_page.after(ReadClass))
        .add_systems(PreUpdate, take_over.run_if(in_state(Screen::AddPupils)))
        .add_systems(Update, show_draft.in_set(Phase::Show));
}

/// The lines that have been typed. They wait here if the page is left.
#[derive(Resource, Default)]
struct Draft {
    lines: Vec<String>,
    is_in_review: bool,
}

#[derive(Event, Clone)]
struct Paste;

#[derive(Component)]
struct List;

fn spawn_page(mut page: Page, room: Res<Classroom>, mut draft: ResMut<Draft>) {
    draft.is_in_review = false;
    page.spawn(&page.theme.say("class-add"), |body, theme| {
        body.spawn(theme.paragraph_of(&theme.say("class-add-about"), theme.muted(), 1.8));
        body.spawn(row(8.0)).with_children(|line| {
            let button = |message_id| theme.fixed_button(message_id, Emphasis::Normal, 220.0);
            let field = theme.small_field(&theme.say("class-type-a-name"), "", 400.0);
            line.spawn((field, InputMethod, observe(type_in)));
            line.spawn((button("class-paste"), triggers(Paste)));
            line.spawn((button("class-open-list"), observe(open_file)));
        });
        let items = row(6.0).wide(PAGE_WIDTH).tall(310.0).tiled().packed();
        scroll_list(body, theme, items).insert(List);
        let rules = rules_sentence(&room.rules, theme.language);
        let rules = say!(theme.language, "class-add-rules", rules = rules);
        body.spawn(text(&rules, theme.small().at_most(17.0).within(PAGE_WIDTH)));
        let start_again = |_: On<Activate>, mut draft: ResMut<Draft>| draft.lines.clear();
        let check = theme.fixed_button("class-check-list", Emphasis::Lit, 300.0);
        let clear = theme.fixed_button("class-clear-list", Emphasis::Outlined, 200.0);
        let buttons = children![(check, observe(check_draft)), (clear, observe(start_again))];
        body.spawn((row(10.0), buttons));
    });
}

fn intake(room: &Classroom, player: &Player) -> Intake {
    Intake { rules: room.rules, settings: player.settings().for_a_newcomer(), ..default() }
}

impl Draft {
    fn take_from(&mut self, field: &mut EditableText) {
        self.lines.extend(Some(contents(field)).filter(|line| !line.trim().is_empty()));
        field.pending_edits.extend([TextEdit::SelectAll, TextEdit::Backspace]);
    }
}

fn type_in(_: On<Submit>, mut field: Single<&mut EditableText>, mut draft: ResMut<Draft>) {
    draft.take_from(&mut field);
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
    (room, player, theme): (Res<Classroom>, Res<Player>, Res<Theme>),
    mut commands: Commands,
) {
    let list = clipboard.fetch_text().poll_result().and_then(Result::ok).unwrap_or_default();
    let document = Document::of_text(theme.say("class-clipboard"), &list);
    let import = Import::of_list(document, intake(&room, &player));
    commands.queue(review(|| Ok(import)));
}

fn open_file(
    _: On<Activate>,
    (room, player, theme): (Res<Classroom>, Res<Player>, Res<Theme>),
    mut commands: Commands,
) {
    let (intake, language) = (intake(&room, &player), theme.language);
    let read = move |path: &Path| {
        let document = Document::open(path).map_err(|error| error.explain(language))?;
        Ok(Import::of_list(document, intake))
    };
    commands.trigger(review_file(theme.say("class-open-list"), PathWanted::File, read));
}

fn check_draft(
    _: On<Activate>,
    (mut draft, mut field): (ResMut<Draft>, Single<&mut EditableText>),
    (room, player, theme): (Res<Classroom>, Res<Player>, Res<Theme>),
    mut commands: Commands,
) {
    // A name that was typed counts, though Enter was never pressed.
    draft.take_from(&mut field);
    if draft.lines.is_empty() {
        return commands.trigger(Warning(theme.say("class-add-about")));
    }
    draft.is_in_review = true;
    let document = Document::of_text(theme.say("class-typed"), &draft.lines.join("\n"));
    let import = Import::of_list(document, intake(&room, &player));
    commands.queue(review(|| Ok(import)));
}

/// Once a list is added, this page has done its work.
fn leave(imported: On<Imported>, mut draft: ResMut<Draft>, mut commands: Commands) {
    if imported.is_a_list {
        if draft.is_in_review {
            *draft = default();
        }
        commands.trigger(Go::Back);
    }
}

fn show_draft(
    mut commands: Commands,
    list: Single<(Entity, Ref<List>)>,
    (draft, theme): (Res<Draft>, Res<Theme>),
) {
    if !draft.is_changed() && !list.1.is_added() {
        return;
    }
    commands.entity(list.0).despawn_children().with_children(|list| {
        for line in &draft.lines {
            let node = row(4.0).wide(290.0).tall(36.0);
            let words = cell(&abridged(line, 266.0, 12.0), theme.body().at_most(19.0), 266.0);
            list.spawn((theme.panel(node), Focusable, Spoken(line.clone()), children![words]));
        }
    });
}
