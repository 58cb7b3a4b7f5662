//! Changes to the register. Each is one transaction, and can be undone.

use super::register::{GroupNames, is_same_number};
use crate::rules::Rules;
use crate::store::{
    Class, ClassSeat, Deed, NameError, Pupil, Reseating, SeatChange, Store, Undoable, tidy,
};
use crate::text::{Language, say};

fn reseat(store: &mut Store, deed: Deed, reseating: Reseating) {
    store.carry_out(Undoable::Reseat { deed, newcomers: Vec::new(), reseating });
}

fn place(store: &mut Store, deed: Deed, placements: Vec<SeatChange>) {
    if !placements.is_empty() {
        reseat(store, deed, Reseating { placements, ..Reseating::default() });
    }
}

/// They keep a number that is free in the class, and a group that it has.
pub fn move_to(store: &mut Store, pupils: &[Pupil], class: &Class) {
    let classmates = store.pupils(Some(&class.name));
    let mut numbers: Vec<String> = classmates.iter().map(|mate| mate.seat.number.clone()).collect();
    let mut placements = Vec::new();
    for pupil in pupils.iter().filter(|pupil| pupil.seat.class != class.name) {
        let mut seat = ClassSeat { class: class.name.clone(), ..pupil.seat.clone() };
        if numbers.iter().any(|taken| is_same_number(taken, &seat.number)) {
            seat.number.clear();
        }
        if !classmates.is_empty() && classmates.iter().all(|mate| mate.seat.group != seat.group) {
            seat.group.clear();
        }
        numbers.push(seat.number.clone());
        let rules = rules_on_joining(store, pupil, class);
        placements.push(SeatChange::new(pupil.profile.id, Some(seat)).with_rules(rules));
    }
    if !placements.is_empty() {
        let classes = vec![class.clone()];
        reseat(store, Deed::Move, Reseating { classes, placements, ..Reseating::default() });
    }
}

pub fn move_to_new_class(
    store: &mut Store,
    pupils: &[Pupil],
    name: &str,
    rules: Rules,
) -> Result<(), NameError> {
    let class = store.class_named(name).unwrap_or(Class { name: tidy(name)?, rules });
    move_to(store, pupils, &class);
    Ok(())
}

/// The class's, unless the pupil has chosen rules of their own.
pub(super) fn rules_on_joining(store: &mut Store, pupil: &Pupil, class: &Class) -> Option<Rules> {
    let own = store.settings(&pupil.profile).rules;
    let follows = match store.class_named(pupil.class_left.as_ref().unwrap_or(&pupil.seat.class)) {
        Some(old) => own == old.rules,
        None => own == Rules::default() || pupil.class_left.is_some(),
    };
    (follows && own != class.rules).then_some(class.rules)
}

/// With an empty name, they are in no group.
pub fn regroup(store: &mut Store, pupils: &[Pupil], group: &str) -> Result<(), NameError> {
    let group = tidy_or_empty(group)?;
    // Without these pupils, so that a whole group can be given a new spelling.
    let mut others = store.pupils(None);
    others.retain(|other| pupils.iter().all(|pupil| pupil.profile.id != other.profile.id));
    let mut groups = GroupNames::of(&others);
    let regrouped = |pupil: &Pupil| {
        let mut seat = ClassSeat { group: group.clone(), ..pupil.seat.clone() };
        groups.respell(&mut seat);
        SeatChange::new(pupil.profile.id, Some(seat))
    };
    let placements = pupils.iter().filter(|pupil| pupil.is_in_a_class()).map(regrouped).collect();
    place(store, Deed::Regroup, placements);
    Ok(())
}

pub fn renumber(store: &mut Store, pupil: &Pupil, number: &str) -> Result<(), NameError> {
    let seat = ClassSeat { number: tidy_or_empty(number)?, ..pupil.seat.clone() };
    place(store, Deed::Renumber, vec![SeatChange::new(pupil.profile.id, Some(seat))]);
    Ok(())
}

fn tidy_or_empty(text: &str) -> Result<String, NameError> {
    match tidy(text) {
        Err(NameError::Empty) => Ok(String::new()),
        tidied => tidied,
    }
}

/// They keep their profiles and marks.
pub fn remove(store: &mut Store, pupils: &[Pupil]) {
    place(store, Deed::Remove, leaving(pupils));
}

pub(super) fn leaving(pupils: &[Pupil]) -> Vec<SeatChange> {
    let seated = pupils.iter().filter(|pupil| pupil.is_in_a_class());
    seated.map(|pupil| SeatChange::new(pupil.profile.id, None)).collect()
}

/// Each with the number and the group that they have.
pub(super) fn following(pupils: Vec<Pupil>, class: &str) -> Vec<SeatChange> {
    let placed = |pupil: Pupil| {
        SeatChange::new(pupil.profile.id, Some(ClassSeat { class: class.into(), ..pupil.seat }))
    };
    pupils.into_iter().map(placed).collect()
}

/// `kept` gets the other's hands and sheets, and the other is gone.
pub fn merge(store: &mut Store, kept: &Pupil, other: &Pupil) {
    if kept.profile.id != other.profile.id {
        store.carry_out(Undoable::Merge { kept: kept.profile.id, other: other.profile.id });
    }
}

pub fn rename_class(store: &mut Store, class: &Class, name: &str) -> Result<Class, NameError> {
    let renamed = Class { name: tidy(name)?, rules: class.rules };
    if store.class_named(name).is_some_and(|holder| holder.name != class.name) {
        return Err(NameError::Taken);
    }
    if renamed.name != class.name {
        let is_open = store.current_class().is_some_and(|open| open.name == class.name);
        let reseating = Reseating {
            classes: vec![renamed.clone()],
            placements: following(store.pupils(Some(&class.name)), &renamed.name),
            closed: vec![class.name.clone()],
            renamed: vec![(class.name.clone(), Some(renamed.name.clone()))],
            opened: is_open.then(|| renamed.name.clone()),
        };
        reseat(store, Deed::Rename, reseating);
    }
    Ok(renamed)
}

pub fn disband(store: &mut Store, class: &Class) {
    let placements = leaving(&store.pupils(Some(&class.name)));
    let (closed, renamed) = (vec![class.name.clone()], vec![(class.name.clone(), None)]);
    reseat(store, Deed::Disband, Reseating { placements, closed, renamed, ..Reseating::default() });
}

pub fn undo(store: &mut Store) {
    store.undo();
}

/// What [`undo`] would take back, such as “the move of Amy”.
pub fn last_deed(store: &mut Store, language: Language) -> Option<String> {
    let (deed, profiles) = store.last_deed()?;
    let only = match profiles[..] {
        [id] => store.profile_with(id),
        _ => None,
    };
    let who = match only {
        Some(profile) => profile.name,
        None => say!(language, "register-pupils", count = profiles.len()),
    };
    let message_id = match deed {
        Deed::Import => "deed-import",
        Deed::Move => "deed-move",
        Deed::Regroup => "deed-regroup",
        Deed::Renumber => "deed-renumber",
        Deed::Remove => "deed-remove",
        Deed::Merge => "deed-merge",
        Deed::NewYear => "deed-new-year",
        Deed::Rename => "deed-rename",
        Deed::Disband => "deed-disband",
        Deed::Arrive => "deed-arrive",
        Deed::Delete => "deed-delete",
        Deed::Mark => "deed-mark",
        Deed::DeleteSet => "deed-delete-set",
    };
    Some(say!(language, message_id, who = who))
}
