//! Turning a class list into pupils, or into the names on a set of sheets. Doing it twice changes nothing.

use std::collections::HashSet;

use indexmap::IndexMap;

use super::identity::{self, Identity};
use super::list::{self, List, Listed};
use super::plan::{Effect, Fate, ImportPlan};
use super::{Replies, RowReply, classes};
use crate::play::{CARDS_ON_THE_TABLE, Dealer, RuleChanges, Settings};
use crate::rules::Rules;
use crate::school::register::{Clues, GroupNames, Match, Register, class_key};
use crate::school::seating::rules_on_joining;
use crate::store::{
    Class, ClassSeat, Deed, Profile, Pupil, Reseating, SeatChange, Store, Undoable, tidy,
};
use crate::tables::Document;
use crate::text::{Explain, Language, say};
use crate::worksheet::Recipient;

/// Where a list's pupils go, and what they start with.
#[derive(Clone, Default)]
pub struct Intake {
    /// For all of them. With none, it is the one that the list names, or else the one last worked with.
    pub class: Option<String>,
    /// For a class that has to be made.
    pub rules: Rules,
    /// To the rules of each class on the list.
    pub changes: RuleChanges,
    pub settings: Settings,
}

pub fn plan(
    store: &mut Store,
    mut list: List,
    intake: &Intake,
    replies: &Replies,
) -> Result<ImportPlan, String> {
    let language = list.plan.language;
    let asked =
        intake.class.as_deref().map(tidy).transpose().map_err(|error| error.explain(language))?;
    classes::settle(&mut list, asked.as_deref(), replies);
    let classes = classes_for(store, &mut list, intake)?;
    let register = Register::read(store);
    let mut groups = GroupNames::of(register.all());
    list.pupils.iter_mut().for_each(|listed| groups.respell(&mut listed.seat));
    identity::drop_repeats(&mut list, &register, replies);
    let identities = identity::identify(&register, &list, replies);

    let List { mut plan, pupils } = list;
    let mut reseating = changes_of_rules(store, &classes);
    let (mut newcomers, mut kept) = (Vec::new(), 0);
    let (mut labels, mut ids) = (Register::of(register.all().to_vec()), store.new_ids());
    for (Listed { line, name, seat }, identity) in pupils.into_iter().zip(identities) {
        let class = &classes[&class_key(&seat.class)];
        plan.lines[line].fate = match identity {
            Identity::Unclear(question) => Fate::Unclear(question),
            Identity::Known(pupil) => {
                kept += 1;
                reseating.placements.extend(placement(store, pupil, seat, class));
                Fate::Counts(words_for_known(pupil, &class.name, language))
            }
            Identity::New => {
                let label = labels.free_label(&name, &seat);
                let profile = Profile { id: ids.next().unwrap_or_default(), name: label.clone() };
                reseating.placements.push(SeatChange::new(profile.id, Some(seat.clone())));
                labels.add(Pupil { profile: profile.clone(), seat, class_left: None });
                newcomers
                    .push((profile, Settings { rules: class.rules, ..intake.settings.clone() }));
                if label != name {
                    plan.notes.push(say!(language, "class-namesake", name = label.as_str()));
                    Fate::Counts(say!(language, "import-new-as", name = label))
                } else if classes.len() > 1 || replies.dates.is_some() {
                    Fate::Counts(say!(language, "import-new-in", class = class.name.as_str()))
                } else {
                    Fate::Counts(say!(language, "import-new"))
                }
            }
        };
    }
    if !plan.questions.is_empty() {
        // Who is new, and in which class, may turn on the answer.
        let counted = plan.lines.iter_mut().filter(|line| matches!(line.fate, Fate::Counts(_)));
        counted.for_each(|line| line.fate = Fate::Waits);
    }
    let added = newcomers.len();
    let left = plan.count_left_out();
    plan.summary = say!(language, "import-list-summary", added = added, kept = kept, left = left);
    plan.action = match Vec::from_iter(classes.values())[..] {
        [only] => say!(language, "import-add-to", class = only.name.as_str()),
        _ => say!(language, "class-add"),
    };
    if plan.is_settled() && added + kept > 0 {
        let first = classes.values().next().map(|class| class.name.clone());
        let changes_any = reseating != Reseating::default();
        reseating.opened.clone_from(&first);
        let change =
            changes_any.then_some(Undoable::Reseat { deed: Deed::Import, newcomers, reseating });
        plan.change = Effect::Enrol { change, opened: first, added, kept };
    }
    Ok(plan)
}

/// The list's classes as they will be, by their keys. Each pupil's is respelt as the school has it.
fn classes_for(
    store: &mut Store,
    list: &mut List,
    intake: &Intake,
) -> Result<IndexMap<String, Class>, String> {
    let (language, existing) = (list.plan.language, store.classes());
    let usual = store
        .current_class()
        .map_or_else(|| say!(language, "class-first-name"), |class| class.name);
    let mut classes = IndexMap::<String, Class>::new();
    for Listed { seat, .. } in &mut list.pupils {
        let name = tidy(&seat.class).unwrap_or_else(|_| usual.clone());
        if !classes.contains_key(&class_key(&name)) {
            let alike = existing.iter().filter(|class| class_key(&class.name) == class_key(&name));
            let known = alike.min_by_key(|class| class.name != name);
            let mut class =
                known.cloned().unwrap_or(Class { name: name.clone(), rules: intake.rules });
            if !intake.changes.is_empty() {
                class.rules = playable(&intake.changes, class.rules, language)?;
            }
            classes.insert(class_key(&name), class);
        }
        seat.class.clone_from(&classes[&class_key(&name)].name);
    }
    Ok(classes)
}

fn playable(changes: &RuleChanges, base: Rules, language: Language) -> Result<Rules, String> {
    let rules = changes.try_over(base).map_err(|error| error.explain(language))?;
    if !CARDS_ON_THE_TABLE.contains(&rules.cards()) {
        return Err(say!(language, "cli-game-cards", count = rules.cards()));
    }
    Dealer::new(rules, 0).map(|_| rules).map_err(|error| error.explain(language))
}

/// The classes that are new or have new rules, with the pupils who follow those.
fn changes_of_rules(store: &mut Store, classes: &IndexMap<String, Class>) -> Reseating {
    let mut reseating = Reseating::default();
    for class in classes.values() {
        let old = store.class_named(&class.name);
        if old.as_ref() == Some(class) {
            continue;
        }
        reseating.classes.push(class.clone());
        let followers = old.map(|old| store.followers_of(&old)).unwrap_or_default();
        for Pupil { profile, seat, .. } in store.pupils(Some(&class.name)) {
            if followers.contains(&profile) {
                let change = SeatChange::new(profile.id, Some(seat)).with_rules(Some(class.rules));
                reseating.placements.push(change);
            }
        }
    }
    reseating
}

/// In their own class, a pupil keeps the group and the number that the list leaves empty.
fn placement(
    store: &mut Store,
    pupil: &Pupil,
    mut seat: ClassSeat,
    class: &Class,
) -> Option<SeatChange> {
    if pupil.seat.class != class.name {
        let rules = rules_on_joining(store, pupil, class);
        return Some(SeatChange::new(pupil.profile.id, Some(seat)).with_rules(rules));
    }
    if seat.group.is_empty() {
        seat.group.clone_from(&pupil.seat.group);
    }
    if seat.number.is_empty() {
        seat.number.clone_from(&pupil.seat.number);
    }
    (seat != pupil.seat).then(|| SeatChange::new(pupil.profile.id, Some(seat)))
}

fn words_for_known(pupil: &Pupil, class: &str, language: Language) -> String {
    if pupil.seat.class == class {
        say!(language, "import-already-in", class = class)
    } else if pupil.is_in_a_class() {
        say!(language, "import-moves-from", class = pupil.seat.class.as_str())
    } else {
        say!(language, "import-joins")
    }
}

/// A list's names, for sheets.
pub struct Named {
    pub plan: ImportPlan,
    /// Each with their group.
    pub recipients: Vec<(Recipient, String)>,
}

/// A sheet is tied to the pupil that its row plainly means. Where few rows are pupils, those may be namesakes.
pub fn names_for_sheets(
    register: &Register,
    document: &Document,
    replies: &Replies,
    language: Language,
) -> Result<Named, String> {
    let mut list = list::read(document, replies, language)?;
    classes::settle(&mut list, None, replies);
    let mut groups = GroupNames::default();
    list.pupils.iter_mut().for_each(|listed| groups.respell(&mut listed.seat));
    identity::drop_repeats(&mut list, register, replies);
    let List { mut plan, pupils } = list;
    let candidates = |listed: &Listed| {
        let Listed { name, seat: ClassSeat { class, number, .. }, .. } = listed.clone();
        match register.find(&Clues { name, class, number }) {
            Match::One(pupil) => vec![pupil],
            Match::Several(pupils) => pupils,
            Match::Nobody | Match::Contradicted(_) => Vec::new(),
        }
    };
    let is_of_this_school =
        pupils.iter().filter(|listed| !candidates(listed).is_empty()).count() * 2 >= pupils.len();
    let (mut recipients, mut claimed) = (Vec::new(), HashSet::new());
    for listed in pupils {
        let (line, candidates) = (&mut plan.lines[listed.line], candidates(&listed));
        let profile = match (replies.whose(&line.key), &candidates[..]) {
            (Some(&RowReply::Pupil(id)), _) => Some(id),
            (Some(RowReply::Same), [only]) => Some(only.profile.id),
            (Some(RowReply::Another), _) | (_, []) => None,
            (_, [only])
                if is_of_this_school
                    && only.class_left.is_none()
                    && claimed.insert(only.profile.id) =>
            {
                Some(only.profile.id)
            }
            _ => {
                let (name, key) = (&listed.name, line.key.clone());
                let question =
                    identity::same_or_another(&candidates, name, key, register, language);
                line.fate = question.map_or(Fate::Waits, Fate::Unclear);
                continue;
            }
        };
        let Listed { name, seat: ClassSeat { class, group, number }, .. } = listed;
        recipients.push((Recipient { profile, name, class, number, levels: None }, group));
    }
    Ok(Named { plan, recipients })
}
