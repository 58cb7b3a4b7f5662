//! The Worksheets tab: the choices, beside a preview.

use bevy::ui_widgets::{Activate, SelectAllOnFocus, observe};
use bevy::{prelude::*, text::EditableText, text::EditableTextFilter};

use super::frame::{Classroom, ReadClass, SHEET_HEIGHT, spawn_tab};
use super::preview::spawn_preview;
use super::printing::{Audience, Printing, SaveChosen};
use crate::game::dialogs::files::ChooseFile;
use crate::game::frame::{Phase, Screen};
use crate::game::platform::desktop::PathWanted;
use crate::game::player::Player;
use crate::game::table::levels::{impossible_name, level_ranges, levels_name, turn_impossible};
use crate::game::ui::{DialTurn, long_job, prelude::*};
use crate::school::OwnHands;
use crate::solver::Technique;
use crate::tables::{FileRequest, HandReader};
use crate::text::{Explain, Language, say};
use crate::worksheet::PaperSize;

const WIDTH: f32 = 540.0;

pub fn plugin(app: &mut App) {
    let remember = |printing: Res<Printing>, player: Res<Player>| printing.remember(&player);
    app.add_systems(OnEnter(Screen::Worksheet), spawn_page.after(ReadClass))
        .add_systems(OnExit(Screen::Worksheet), remember)
        .add_systems(PreUpdate, read_fields.in_set(Phase::Follow))
        .add_systems(Update, show_choices.run_if(in_state(Screen::Worksheet)).in_set(Phase::Show));
}

#[derive(Component, Clone, PartialEq)]
enum Choice {
    Audience,
    Title,
    Copies,
    HandsEach,
    DeckCards,
    Levels,
    GroupLevels(String),
    Technique,
    WeakFacts,
    Impossible,
    Qualifier,
    Hands,
    Language,
    Keys,
    Paper,
    OwnHands,
}

/// The field that a choice is typed in.
#[derive(Component)]
struct Typed(Choice);

fn spawn_page(mut page: Page, (room, printing): (Res<Classroom>, Res<Printing>)) {
    let save = |tabs: &mut Parent, theme: &Theme| {
        let button = theme.fixed_button("worksheets-save", Emphasis::Lit, 230.0);
        tabs.spawn((button, triggers(SaveChosen)));
    };
    spawn_tab(&mut page, Screen::Worksheet, &room, save, |sheet, theme| {
        sheet.spawn(halves()).with_children(|halves| {
            let items = column(5.0).tall(SHEET_HEIGHT).packed();
            scroll_list(halves, theme, items)
                .with_children(|list| spawn_choices(list, theme, &room, &printing));
            spawn_preview(halves);
        });
    });
}

fn spawn_choices(list: &mut Parent, theme: &Theme, room: &Classroom, printing: &Printing) {
    let dial = |list: &mut Parent, choice: Choice, label: String| {
        _ = list.spawn((choice, theme.narrow_dial(&label, WIDTH), observe(turn)))
    };
    let choices = &printing.choices;
    dial(list, Choice::Audience, theme.say("worksheets-for"));
    for (choice, message_id, value) in [
        (Choice::Title, "worksheets-title", choices.title.clone()),
        (Choice::Copies, "worksheets-copies", choices.copies.to_string()),
        (Choice::HandsEach, "worksheets-hands", choices.hands_each.to_string()),
        (Choice::DeckCards, "worksheets-cards", choices.deck_cards.to_string()),
    ] {
        let label = theme.say(message_id);
        let line = row(0.0).wide(WIDTH).padded(px(18).left()).spread();
        list.spawn((choice.clone(), line)).with_children(|line| {
            line.spawn(cell(&label, theme.body(), 205.0));
            let mut field =
                line.spawn((Typed(choice.clone()), theme.small_field(&label, &value, 310.0)));
            if choice == Choice::Title {
                field.insert(InputMethod);
            } else {
                let digits = EditableTextFilter::new(|sign| sign.is_ascii_digit());
                field.insert((digits, SelectAllOnFocus));
            }
        });
    }
    dial(list, Choice::Levels, theme.say("statistics-levels"));
    for group in room.groups() {
        let label = say!(theme.language, "worksheets-group-levels", group = &group);
        dial(list, Choice::GroupLevels(group), label);
    }
    for (choice, message_id) in [
        (Choice::Qualifier, "qualifier"),
        (Choice::Impossible, "rules-impossible"),
        (Choice::Technique, "worksheets-technique"),
        (Choice::WeakFacts, "worksheet-weak-facts"),
        (Choice::Hands, "worksheets-which-hands"),
        (Choice::Language, "worksheets-language"),
        (Choice::Keys, "worksheets-keys-place"),
        (Choice::Paper, "worksheets-paper"),
    ] {
        dial(list, choice, theme.say(message_id));
    }
    let button = theme.fixed_button("worksheets-own-hands", Emphasis::Outlined, WIDTH);
    list.spawn((Choice::OwnHands, button, observe(choose_own_hands)));
}

fn turn(
    turn: On<DialTurn>,
    dials: Query<&Choice>,
    mut printing: ResMut<Printing>,
    room: Res<Classroom>,
) {
    let (Ok(choice), audience) = (dials.get(turn.entity), printing.audience(&room)) else { return };
    let rules = printing.rules(&room);
    let Printing { choices, repeats, .. } = &mut *printing;
    match choice {
        Choice::Audience => {
            let (all, mut chosen) = (Printing::audiences(&room), &audience);
            turn.round(&all, &mut chosen);
            choices.audience = chosen.clone();
        }
        Choice::Levels => turn.round(level_ranges(), &mut choices.levels),
        Choice::GroupLevels(group) => {
            let mut levels = choices.group_levels.remove(group);
            turn.round([None].into_iter().chain(level_ranges().skip(1).map(Some)), &mut levels);
            choices.group_levels.extend(levels.map(|levels| (group.clone(), levels)));
        }
        Choice::Technique => {
            turn.round([None].into_iter().chain(Technique::ALL.map(Some)), &mut choices.technique)
        }
        Choice::WeakFacts => choices.weak_facts = !choices.weak_facts,
        Choice::Impossible => {
            choices.percent_impossible = Some(turn_impossible(*turn, rules).percent_impossible())
        }
        Choice::Qualifier => turn.along(
            [None].into_iter().chain([5, 10, 15, 20, 30, 45].map(Some)),
            &mut choices.qualifier_minutes,
        ),
        Choice::Hands => *repeats = !*repeats,
        Choice::Language => {
            turn.round([None].into_iter().chain(Language::all().map(Some)), &mut choices.language)
        }
        Choice::Keys => choices.keys_apart ^= true,
        Choice::Paper => turn.round([PaperSize::A4, PaperSize::Letter], &mut choices.paper),
        // The rest are not dials.
        _ => {}
    }
}

fn read_fields(fields: Query<(&Typed, &EditableText)>, printing: ResMut<Printing>) {
    let mut choices = printing.choices.clone();
    for (Typed(choice), field) in &fields {
        let text = contents(field);
        // Too many digits to be a number are still too many.
        let number =
            if text.is_empty() { 0 } else { text.parse::<u16>().unwrap_or(u16::MAX).into() };
        match choice {
            Choice::Title => choices.title = text,
            Choice::Copies => choices.copies = number,
            Choice::DeckCards => choices.deck_cards = number,
            _ => choices.hands_each = number,
        }
    }
    printing.map_unchanged(|printing| &mut printing.choices).set_if_neq(choices);
}

fn show_choices(
    mut rows: Query<(&Choice, &mut Node, Option<&mut Caption>)>,
    (printing, room, theme): (Res<Printing>, Res<Classroom>, Res<Theme>),
) {
    let (choices, audience, language) =
        (&printing.choices, printing.audience(&room), theme.language);
    let levels = |levels| levels_name(levels, &theme);
    for (choice, mut node, caption) in &mut rows {
        let applies = match choice {
            Choice::GroupLevels(_) | Choice::WeakFacts | Choice::Technique
                if printing.qualifier_minutes(&room).is_some() =>
            {
                false
            }
            Choice::Qualifier => printing.can_be_a_qualifier(&room),
            Choice::Impossible => printing.own_hands.is_none(),
            Choice::Copies => audience == Audience::Anyone,
            Choice::HandsEach | Choice::Keys => audience != Audience::Deck,
            Choice::DeckCards => audience == Audience::Deck,
            Choice::GroupLevels(_) => audience == Audience::Class,
            Choice::WeakFacts => audience.has_names(),
            Choice::Hands => choices.last_seed.is_some(),
            _ => true,
        };
        show(&mut node, applies);
        let Some(caption) = caption else { continue };
        let note = match choice {
            Choice::Audience => match &audience {
                Audience::Class => theme.say("worksheets-for-class"),
                Audience::Group(group) => {
                    say!(language, "worksheets-for-group", group = group)
                }
                Audience::Anyone => theme.say("worksheets-for-anyone"),
                Audience::Deck => theme.say("worksheets-for-deck"),
            },
            Choice::Levels => levels(choices.levels),
            Choice::GroupLevels(group) => choices
                .group_levels
                .get(group)
                .map_or_else(|| theme.say("worksheets-as-class"), |&own| levels(own)),
            Choice::Technique => choices
                .technique
                .map_or_else(|| theme.say("level-any"), |technique| technique.title(language)),
            Choice::WeakFacts => theme.on_or_off(choices.weak_facts),
            Choice::Impossible => impossible_name(&printing.rules(&room), &theme),
            Choice::Qualifier => choices.qualifier_minutes.map_or_else(
                || theme.on_or_off(false),
                |minutes| say!(language, "sprint-minutes", minutes = minutes),
            ),
            Choice::Hands if printing.repeats => theme.say("worksheets-same-hands"),
            Choice::Hands => theme.say("worksheets-new-hands"),
            Choice::Language => choices
                .language
                .map_or_else(|| theme.say("worksheets-as-game"), |language| language.name().into()),
            Choice::Keys if choices.keys_apart => theme.say("worksheets-keys-apart"),
            Choice::Keys => theme.say("worksheets-keys-after"),
            Choice::Paper => if choices.paper == PaperSize::A4 { "A4" } else { "Letter" }.into(),
            _ => {
                let own = printing.own_hands.as_ref().map(|own| {
                    say!(language, "worksheets-drop-own-hands", count = own.hands.len())
                });
                caption
                    .map_unchanged(|stepper| &mut stepper.label)
                    .set_if_neq(own.unwrap_or_else(|| theme.say("worksheets-own-hands")));
                continue;
            }
        };
        set_note(caption, note);
    }
}

fn choose_own_hands(
    _: On<Activate>,
    mut printing: ResMut<Printing>,
    (room, theme): (Res<Classroom>, Res<Theme>),
    mut commands: Commands,
) {
    if printing.own_hands.take().is_some() {
        return;
    }
    let (rules, language, label) =
        (printing.rules(&room), theme.language, theme.say("file-reading"));
    let open = move |world: &mut World, path: std::path::PathBuf| {
        let read = move || {
            let reader = HandReader::open(&path, FileRequest::default(), language)?;
            OwnHands::read(reader, rules, language)
        };
        long_job(label, None, read, move |world, own| match own {
            Ok(own) => take_own_hands(world, own, language),
            Err(error) => world.trigger(Warning(error.explain(language))),
        })
        .apply(world);
    };
    commands.trigger(ChooseFile::new(theme.say("worksheets-own-hands"), PathWanted::File, open));
}

fn take_own_hands(world: &mut World, own: OwnHands, language: Language) {
    let mut done = say!(language, "worksheets-own-hands-read", count = own.hands.len());
    if let Some((first, _)) = own.notes.first() {
        let (count, first) = (own.notes.len(), first);
        done = say!(language, "with-complaints", done = done, count = count, first = first);
    }
    world.trigger(Remark(done));
    world.resource_mut::<Printing>().own_hands = Some(own);
}
