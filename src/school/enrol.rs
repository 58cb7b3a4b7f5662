//! Turning a class list into pupils. Doing it twice changes nothing.

use std::collections::HashMap;

use crate::play::Settings;
use crate::rules::Rules;
use crate::store::{Class, NameError, Seat, Store, folded, tidy};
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

/// The class last worked with. If there is none yet, one is made with these rules.
pub fn current_or_first_class(
    store: &mut Store,
    rules: Rules,
    language: Language,
) -> Result<Class, NameError> {
    store
        .current_class()
        .map_or_else(|| store.create_class(&say!(language, "class-first-name"), rules), Ok)
}

/// The list with each pupil once, and two of one name told apart by their numbers.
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
        let name = if taken.is_empty() { name } else { format!("{name} ({number})") };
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
    let mut seats: HashMap<_, _> =
        store.pupils(None).into_iter().map(|it| (it.profile.id, it.seat)).collect();
    for listed in &roster.pupils {
        let named = store
            .class_named(&listed.class)
            .or_else(|| store.create_class(&listed.class, class.rules).ok());
        let class = named.as_ref().unwrap_or(class);
        // A namesake in another class is another child.
        let is_elsewhere = store
            .holder_of(&listed.name)
            .and_then(|it| seats.get(&it.id))
            .is_some_and(|it| it.class != class.name);
        let name = if is_elsewhere {
            format!("{} ({})", listed.name, class.name)
        } else {
            listed.name.clone()
        };
        let profile = match store
            .holder_of(&name)
            .map(|it| (it, false))
            .map_or_else(|| store.create_profile(&name).map(|it| (it, true)), Ok)
        {
            Ok((profile, true)) => {
                store.save_settings(&profile, &Settings { rules: class.rules, ..settings.clone() });
                outcome.notes.extend(
                    is_elsewhere.then(|| say!(language, "class-namesake", name = drawable(&name))),
                );
                outcome.added += 1;
                profile
            }
            Ok((profile, false)) => {
                outcome.kept += 1;
                profile
            }
            Err(error) => {
                outcome.notes.push(format!("{}: {}", drawable(&name), error.explain(language)));
                continue;
            }
        };
        let old = seats.remove(&profile.id).unwrap_or_default();
        let or_old = |new: &String, old: String| if new.is_empty() { old } else { new.clone() };
        let seat = Seat {
            class: class.name.clone(),
            group: or_old(&listed.group, old.group),
            number: or_old(&listed.number, old.number),
        };
        store.seat(&profile, Some(seat.clone()));
        seats.insert(profile.id, seat);
    }
    outcome
}
