//! The choices for worksheets, the order that they come to, and saving it.

use std::{collections::BTreeMap, path::PathBuf, sync::Arc};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::frame::Classroom;
use crate::game::dialogs::files::{ChooseFile, tell_saved};
use crate::game::platform::desktop::PathWanted;
use crate::game::player::Player;
use crate::game::ui::{Steerable, Theme, Warning, long_job};
use crate::play::{Skill, lists::Meter};
use crate::rules::Rules;
use crate::school::{OwnHands, Reteach, file_name_for, preferences, sets};
use crate::solver::{Levels, Technique};
use crate::store::{Preference, Pupil};
use crate::tables::free_path;
use crate::text::{Explain, Language, say};
use crate::worksheet::{
    self, Files, MOST_PUPILS, Order, PaperSize, Recipient, Sheet, WorksheetError,
    most_shared_by_neighbours,
};

const LONGEST_TITLE_IN_A_NAME: usize = 24;

pub fn plugin(app: &mut App) {
    let mut player = app.world_mut().resource_mut::<Player>();
    let choices =
        preferences::recall(&mut player.store(), Preference::Worksheet).unwrap_or_default();
    let printing =
        Printing { choices, new_seed: new_seed(&mut player), repeats: false, own_hands: None };
    app.insert_resource(printing).add_observer(save_chosen).add_observer(print_for);
}

/// It is remembered: a field keeps its name and meaning, and a new one needs a default.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    pub audience: Audience,
    pub copies: usize,
    pub hands_each: usize,
    pub deck_cards: usize,
    pub title: String,
    pub levels: Levels,
    pub group_levels: BTreeMap<String, Levels>,
    pub technique: Option<Technique>,
    /// With none, that of the game.
    pub language: Option<Language>,
    pub paper: PaperSize,
    pub keys_apart: bool,
    pub weak_facts: bool,
    /// With none, as the class's rules say.
    pub percent_impossible: Option<u8>,
    /// With these, everyone has the same hands.
    pub qualifier_minutes: Option<u32>,
    pub last_seed: Option<u64>,
    /// The code that its first sheet has, unless another set had it first.
    pub last_code: Option<String>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Audience {
    Class,
    Group(String),
    /// Sheets with no names.
    Anyone,
    Deck,
}

impl Audience {
    pub fn has_names(&self) -> bool {
        matches!(self, Self::Class | Self::Group(_))
    }
}

impl Default for Choices {
    fn default() -> Self {
        Self {
            audience: Audience::Class,
            copies: 1,
            hands_each: 10,
            deck_cards: 48,
            title: String::new(),
            levels: Levels::ALL,
            group_levels: BTreeMap::new(),
            technique: None,
            language: None,
            paper: PaperSize::default(),
            keys_apart: false,
            weak_facts: false,
            percent_impossible: None,
            qualifier_minutes: None,
            last_seed: None,
            last_code: None,
        }
    }
}

#[derive(Resource)]
pub struct Printing {
    pub choices: Choices,
    new_seed: u64,
    /// The hands that were saved last are wanted again.
    pub repeats: bool,
    pub own_hands: Option<OwnHands>,
}

#[derive(Event, Clone)]
pub struct SaveChosen;

/// Saves a sheet for each pupil who is to be retaught one of these.
#[derive(Event, Clone)]
pub struct PrintFor(pub Vec<Reteach>);

impl Steerable for Meter {
    fn share(&self) -> f32 {
        self.share()
    }

    fn cancel(&self) {
        self.cancel();
    }
}

/// It is printed on the key, so it is kept short.
fn new_seed(player: &mut Player) -> u64 {
    player.new_seed() % 1_000_000
}

impl Printing {
    pub fn audiences(room: &Classroom) -> Vec<Audience> {
        let class = (!room.pupils.is_empty()).then_some(Audience::Class);
        let groups = room.groups().into_iter().map(Audience::Group);
        class.into_iter().chain(groups).chain([Audience::Anyone, Audience::Deck]).collect()
    }

    /// The one that was chosen may be of another class.
    pub fn audience(&self, room: &Classroom) -> Audience {
        let mut all = Self::audiences(room);
        let chosen = all.iter().position(|audience| *audience == self.choices.audience);
        all.swap_remove(chosen.unwrap_or(0))
    }

    pub fn order(&self, room: &Classroom, language: Language) -> Order {
        let (choices, audience) = (&self.choices, self.audience(room));
        let in_class = room.pupils.iter();
        let pupils = match &audience {
            Audience::Class => in_class
                .map(|pupil| {
                    sets::recipient(pupil, choices.group_levels.get(&pupil.seat.group).copied())
                })
                .collect(),
            Audience::Group(group) => in_class
                .filter(|pupil| pupil.seat.group == *group)
                .map(|pupil| sets::recipient(pupil, None))
                .collect(),
            Audience::Anyone => vec![Recipient::default(); choices.copies.min(MOST_PUPILS + 1)],
            Audience::Deck => vec![Recipient::default()],
        };
        let is_deck = audience == Audience::Deck;
        let order = Order {
            rules: self.own_hands.as_ref().map_or(self.rules(room), |own| own.rules),
            hands_each: if is_deck { choices.deck_cards } else { choices.hands_each },
            pupils,
            paper: choices.paper,
            seed: choices.last_seed.filter(|_| self.repeats).unwrap_or(self.new_seed),
            levels: choices.levels,
            technique: choices.technique,
            title: Some(choices.title.clone()),
            language: choices.language.unwrap_or(language),
            own_hands: self.own_hands.as_ref().map(|own| own.hands.clone()),
            weak_facts: choices.weak_facts && audience.has_names(),
            same_for_all: None,
        };
        match self.qualifier_minutes(room) {
            Some(minutes) => order.into_qualifier(minutes),
            None => order,
        }
    }

    pub fn rules(&self, room: &Classroom) -> Rules {
        self.choices
            .percent_impossible
            .map_or(room.rules, |percent| room.rules.with_impossible(percent))
    }

    pub fn can_be_a_qualifier(&self, room: &Classroom) -> bool {
        self.audience(room) != Audience::Deck && self.own_hands.is_none()
    }

    pub fn qualifier_minutes(&self, room: &Classroom) -> Option<u32> {
        self.choices.qualifier_minutes.filter(|_| self.can_be_a_qualifier(room))
    }

    pub fn remember(&self, player: &Player) {
        preferences::remember(&mut player.store(), Preference::Worksheet, &self.choices);
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Product {
    Sheets,
    /// Sheets of the easiest hands that there are enough of.
    CatchUp,
    Deck,
}

fn save_chosen(
    _: On<SaveChosen>,
    (printing, room, player, theme): (Res<Printing>, Res<Classroom>, Res<Player>, Res<Theme>),
    mut commands: Commands,
) {
    let product = match printing.audience(&room) {
        Audience::Deck => Product::Deck,
        _ => Product::Sheets,
    };
    let order = printing.order(&room, theme.language);
    commands.trigger(ask_where(order, product, &printing.choices, &room, &player, &theme));
}

fn print_for(
    asked: On<PrintFor>,
    (printing, room, theme): (Res<Printing>, Res<Classroom>, Res<Theme>),
    mut player: ResMut<Player>,
    mut commands: Commands,
) {
    let is_asked = |pupil: &&Pupil| asked.0.iter().any(|reteach| reteach.pupils.contains(pupil));
    let idea = asked.0.iter().find_map(|reteach| match reteach.skill {
        Skill::Idea(idea) => Some(idea),
        Skill::Fact(_) => None,
    });
    let order = Order {
        rules: room.rules,
        hands_each: Choices::default().hands_each,
        pupils: room
            .pupils
            .iter()
            .filter(is_asked)
            .map(|pupil| sets::recipient(pupil, None))
            .collect(),
        paper: printing.choices.paper,
        seed: new_seed(&mut player),
        levels: Levels::ALL,
        technique: idea,
        // A title that named the weakness would tell it to classmates.
        title: None,
        language: theme.language,
        own_hands: None,
        weak_facts: asked.0.iter().any(|reteach| matches!(reteach.skill, Skill::Fact(_))),
        same_for_all: None,
    };
    commands.trigger(ask_where(order, Product::CatchUp, &printing.choices, &room, &player, &theme));
}

fn ask_where(
    order: Order,
    product: Product,
    choices: &Choices,
    room: &Classroom,
    player: &Player,
    theme: &Theme,
) -> ChooseFile {
    let what = match product {
        Product::Deck => say!(order.language, "worksheets-deck-name"),
        _ => order.title().chars().take(LONGEST_TITLE_IN_A_NAME).collect(),
    };
    let name = file_name_for(&format!("{} {what} {}", room.name(), player.today()), "pdf");
    let keys_apart = choices.keys_apart && product != Product::Deck;
    ChooseFile::new(theme.say("worksheets-save"), PathWanted::NewFile(name), move |world, path| {
        let keys = keys_apart.then(|| keys_beside(&path, order.language));
        start(world, Job { order, product, path, keys });
    })
}

struct Job {
    order: Order,
    product: Product,
    path: PathBuf,
    keys: Option<PathBuf>,
}

fn start(world: &mut World, mut job: Job) {
    let (player, meter) = (world.resource::<Player>(), Arc::new(Meter::default()));
    let (store, now, steering) = (player.shared_store(), player.now(), meter.clone());
    let work = move || {
        if job.product == Product::CatchUp {
            job.order = worksheet::eased(job.order, &meter);
        }
        let files = Files { sheets: &job.path, keys: job.keys.as_deref(), overwrite: true };
        let sheets = match job.product {
            Product::Deck => {
                worksheet::save_deck(&job.order, &job.path, true, &meter).map(|_| Vec::new())?
            }
            Product::Sheets | Product::CatchUp => {
                sets::save(&store, &job.order, files, &meter, now)?
            }
        };
        Ok((job, sheets))
    };
    let finish = |world: &mut World, saved| _ = world.run_system_cached_with(finish, saved);
    long_job(world.resource::<Theme>().say("file-saving"), Some(steering), work, finish)
        .apply(world);
}

fn finish(
    In(saved): In<Result<(Job, Vec<Sheet>), WorksheetError>>,
    (mut printing, mut player, theme): (ResMut<Printing>, ResMut<Player>, Res<Theme>),
    mut commands: Commands,
) {
    let language = theme.language;
    let (job, sheets) = match saved {
        Ok(saved) => saved,
        Err(error) => return commands.trigger(Warning(error.explain(language))),
    };
    if job.order.seed == printing.new_seed {
        printing.choices.last_code =
            worksheet::set_codes(&sheets).next().map(|set| format!("{set}-01"));
        printing.choices.last_seed = Some(job.order.seed);
        printing.new_seed = new_seed(&mut player);
        // The next class sits the same qualifier, and the code on screen stays true.
        printing.repeats |= job.order.same_for_all.is_some();
    }
    printing.remember(&player);

    let mut notes = Vec::new();
    if let Some(name) = job.keys.as_ref().and_then(|keys| keys.file_name()) {
        let name = name.to_string_lossy();
        notes.push(say!(language, "worksheets-keys-saved", name = name));
    }
    if let count @ 1.. = most_shared_by_neighbours(&job.order, &sheets) {
        notes.push(say!(language, "worksheet-neighbours-share", count = count));
    }
    // A sheet on the idea that is to be retaught is no ordinary one.
    let is_for_an_idea = job.product == Product::CatchUp && job.order.technique.is_some();
    if job.order.weak_facts && !is_for_an_idea {
        notes.extend(sets::note_on_ordinary(&sheets, language));
    }
    if player.has_unsaved() {
        notes.push(say!(language, "store-not-on-disk"));
    }
    commands.queue(move |world: &mut World| tell_saved(world, job.path, notes.join(" ")));
}

/// Nobody was asked about this file, so it never replaces one.
fn keys_beside(sheets: &std::path::Path, language: Language) -> PathBuf {
    let stem = sheets.file_stem().unwrap_or_default().to_string_lossy();
    let name = format!("{stem} {}.pdf", say!(language, "worksheets-keys"));
    free_path(sheets.parent().unwrap_or(sheets), &name)
}
