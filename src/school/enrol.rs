//! Turning a class list into pupils. Doing it twice changes nothing.

use std::collections::{HashMap, HashSet};

use super::register::Register;
use crate::play::Settings;
use crate::rules::Rules;
use crate::store::{Class, NameError, Preference, Pupil, Seat, Store, folded, tidy};
use crate::tables::{Listed, Roster};
use crate::text::{Explain, Language, drawable, note_on_boxes, say};
use crate::worksheet::MOST_PUPILS;

#[derive(Debug, Default)]
pub struct Enrolment {
    pub added: usize,
    /// They had a profile already.
    pub kept: usize,
    pub notes: Vec<String>,
}

impl Enrolment {
    pub fn summary(&self, language: Language) -> String {
        say!(language, "class-enrolled", added = self.added, kept = self.kept)
    }
}

/// The class that a list is for: the one that it names, or else the one last worked with. One that
/// has to be made gets these rules.
pub fn class_for(
    store: &mut Store,
    roster: &Roster,
    rules: Rules,
    language: Language,
) -> Result<Class, NameError> {
    let class = match roster.pupils.first().map(|it| &it.class).filter(|name| !name.is_empty()) {
        Some(name) => store.class_named(name).map_or_else(|| store.create_class(name, rules), Ok),
        None => store
            .current_class()
            .map_or_else(|| store.create_class(&say!(language, "class-first-name"), rules), Ok),
    }?;
    store.prefer(Preference::Class, Some(class.name.clone()));
    Ok(class)
}

/// The list with each pupil once. Two of one name are two pupils if their numbers differ.
pub fn tidied(roster: Roster, language: Language) -> Result<Roster, String> {
    let (mut pupils, mut notes) = (Vec::<Listed>::new(), roster.notes);
    let mut numbers = HashMap::<_, Vec<String>>::new();
    for listed in roster.pupils {
        let name = match tidy(&listed.name) {
            Ok(name) => name,
            Err(error) => {
                notes.push(format!(
                    "{}…: {}",
                    drawable(&String::from_iter(listed.name.chars().take(20))),
                    error.explain(language)
                ));
                continue;
            }
        };
        let [group, number, class] =
            [listed.group, listed.number, listed.class].map(|it| tidy(&it).unwrap_or_default());
        let taken = numbers.entry((folded(&name), folded(&class))).or_default();
        if !taken.is_empty() && (number.is_empty() || taken.contains(&number)) {
            notes.push(say!(language, "class-listed-twice", name = drawable(&name)));
            continue;
        }
        taken.push(number.clone());
        pupils.push(Listed { name, group, number, class });
    }
    if pupils.len() > MOST_PUPILS {
        return Err(say!(
            language,
            "class-too-many-names",
            count = pupils.len(),
            most = MOST_PUPILS
        ));
    }
    notes.extend(note_on_boxes(pupils.iter().map(|it| it.name.as_str()), language));
    Ok(Roster { pupils, notes })
}

/// Adds a tidied list to `class`, or each pupil to the class that the list names for them. New
/// profiles get `settings`, with their class's rules.
pub fn enrol(
    store: &mut Store,
    roster: &Roster,
    class: &Class,
    settings: &Settings,
    language: Language,
) -> Enrolment {
    let mut outcome = Enrolment { notes: roster.notes.clone(), ..Enrolment::default() };
    let mut class_of = |listed: &Listed| {
        let named = store
            .class_named(&listed.class)
            .or_else(|| store.create_class(&listed.class, class.rules).ok());
        named.unwrap_or_else(|| class.clone())
    };
    let rows: Vec<(&Listed, Class)> = roster.pupils.iter().map(|it| (it, class_of(it))).collect();
    let mut register = Register::read(store);
    for (known, (listed, class)) in already_here(&register, &rows).into_iter().zip(&rows) {
        let Pupil { profile, seat: old } = match known {
            Some(pupil) => {
                outcome.kept += 1;
                pupil
            }
            None => {
                let has_namesake_here = !register.namesakes(&listed.name, &class.name).is_empty();
                let mark = if has_namesake_here { &listed.number } else { &class.name };
                let name = register.free_name(&listed.name, &[mark, &listed.number]);
                let profile = match store.create_profile(&name) {
                    Ok(profile) => profile,
                    Err(error) => {
                        outcome.notes.push(format!(
                            "{}: {}",
                            drawable(&name),
                            error.explain(language)
                        ));
                        continue;
                    }
                };
                store.save_settings(&profile, &Settings { rules: class.rules, ..settings.clone() });
                outcome.notes.extend(
                    (name != listed.name)
                        .then(|| say!(language, "class-namesake", name = drawable(&name))),
                );
                outcome.added += 1;
                let pupil =
                    Pupil { profile, seat: Seat { class: class.name.clone(), ..Seat::default() } };
                register.0.push(pupil.clone());
                pupil
            }
        };
        let or_old = |new: &String, old: String| if new.is_empty() { old } else { new.clone() };
        let seat = Seat {
            class: class.name.clone(),
            group: or_old(&listed.group, old.group),
            number: or_old(&listed.number, old.number),
        };
        store.seat(&profile, Some(seat));
    }
    outcome
}

/// The pupil that each row means, if they have a profile. Numbers are matched first, so that the order
/// of two namesakes does not matter.
fn already_here(register: &Register, rows: &[(&Listed, Class)]) -> Vec<Option<Pupil>> {
    let (mut known, mut claimed) = (vec![None; rows.len()], HashSet::new());
    let namesakes: Vec<_> =
        rows.iter().map(|(listed, class)| register.namesakes(&listed.name, &class.name)).collect();
    for by_number in [true, false] {
        for ((known, (listed, _)), namesakes) in known.iter_mut().zip(rows).zip(&namesakes) {
            if known.is_none() {
                let mut fitting =
                    namesakes.iter().filter(|it| !by_number || it.has_number(&listed.number));
                *known = fitting.find(|it| claimed.insert(it.profile.id)).map(|&it| it.clone());
            }
        }
    }
    known
}
