//! Which class is open, and the classes' rules.

use crate::rules::Rules;
use crate::store::{Class, NameError, Preference, Profile, Pupil, Store};

/// Each with its pupils.
pub fn all(store: &mut Store) -> Vec<(Class, Vec<Pupil>)> {
    let classes = store.classes();
    let with_pupils = |class: Class| {
        let pupils = store.pupils(Some(&class.name));
        (class, pupils)
    };
    classes.into_iter().map(with_pupils).collect()
}

pub fn list(store: &mut Store) -> Vec<Class> {
    store.classes()
}

/// The one last worked with, and its pupils.
pub fn open_one(store: &mut Store) -> Option<(Class, Vec<Pupil>)> {
    let class = store.current_class()?;
    let pupils = store.pupils(Some(&class.name));
    Some((class, pupils))
}

pub fn open(store: &mut Store, name: &str) {
    store.prefer(Preference::Class, Some(name.into()));
}

pub fn create_and_open(store: &mut Store, name: &str, rules: Rules) -> Result<(), NameError> {
    let class = store.create_class(name, rules)?;
    open(store, &class.name);
    Ok(())
}

/// The pupils who played by a class's rules before they began to change. A dial passes through
/// rules that other pupils have chosen for themselves, and must not take those pupils along.
pub struct Followers(Vec<Profile>);

impl Followers {
    pub fn of(store: &mut Store, class: &Class) -> Self {
        Self(store.followers_of(class))
    }

    pub fn set_rules(&self, store: &mut Store, class: &Class, rules: Rules) {
        store.set_class_rules(class, rules, &self.0);
    }
}
