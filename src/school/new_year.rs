//! Rolling the classes over to a new year, all at once, so that 4B can take the name that 5B gives up.

use std::collections::HashSet;

use super::seating::{following, leaving};
use crate::rules::words;
use crate::store::{Class, Deed, NameError, Reseating, Store, Undoable, folded, tidy};
use crate::text::{Explain, Language, say};

pub struct Promotion {
    pub class: Class,
    /// With none, its pupils leave the school, and keep their profiles.
    pub next_name: Option<String>,
}

#[derive(Debug, PartialEq)]
pub enum NewYearError {
    BadName(NameError),
    /// Two classes would have this name.
    Clash(String),
    NamedTwice(String),
}

/// Classes that are not named stay as they are.
pub fn start_new_year(store: &mut Store, promotions: &[Promotion]) -> Result<(), NewYearError> {
    let mut names: HashSet<_> = store.classes().iter().map(|class| folded(&class.name)).collect();
    for Promotion { class, .. } in promotions {
        if !names.remove(&folded(&class.name)) {
            return Err(NewYearError::NamedTwice(class.name.clone()));
        }
    }
    let (mut reseating, open) = (Reseating::default(), store.current_class());
    for Promotion { class, next_name } in promotions {
        let pupils = store.pupils(Some(&class.name));
        reseating.closed.push(class.name.clone());
        let Some(name) = next_name else {
            reseating.placements.extend(leaving(&pupils));
            reseating.renamed.push((class.name.clone(), None));
            continue;
        };
        let name = tidy(name).map_err(NewYearError::BadName)?;
        if !names.insert(folded(&name)) {
            return Err(NewYearError::Clash(name));
        }
        if open.as_ref() == Some(class) {
            reseating.opened = Some(name.clone());
        }
        reseating.placements.extend(following(pupils, &name));
        reseating.renamed.push((class.name.clone(), Some(name.clone())));
        reseating.classes.push(Class { name, rules: class.rules });
    }
    let Reseating { closed, classes, .. } = &mut reseating;
    closed.retain(|old| classes.iter().all(|class| class.name != *old));
    store.carry_out(Undoable::Reseat { deed: Deed::NewYear, newcomers: Vec::new(), reseating });
    Ok(())
}

/// A suggestion: `5B` for `4B`, and `五(2)班` for `四(2)班`. A name with no year stays.
pub fn name_next_year(name: &str) -> String {
    let numerals = words("numerals");
    let years: Vec<_> =
        numerals.iter().filter(|year| numerals.number_of(year) < Some(10)).collect();
    let starts = years.iter().map(|year| name.find(year));
    let Some(start) = starts.chain([name.find(|sign: char| sign.is_ascii_digit())]).flatten().min()
    else {
        return name.into();
    };
    let (before, rest) = name.split_at(start);
    if let Some(pair) = years.windows(2).find(|pair| rest.starts_with(pair[0]))
        && numerals.number_of(pair[0]) < numerals.number_of(pair[1])
    {
        return name.replacen(pair[0], pair[1], 1);
    }
    let after = rest.trim_start_matches(|sign: char| sign.is_ascii_digit());
    match rest[..rest.len() - after.len()].parse::<u32>() {
        Ok(year @ ..=12) => format!("{before}{}{after}", year + 1),
        // 402 is class 2 of year 4.
        Ok(number @ 101..=899) => format!("{before}{}{after}", number + 100),
        _ => name.into(),
    }
}

impl Explain for NewYearError {
    fn explain(&self, language: Language) -> String {
        match self {
            Self::BadName(error) => error.explain(language),
            Self::Clash(name) => say!(language, "new-year-clash", name = name.as_str()),
            Self::NamedTwice(name) => say!(language, "new-year-twice", name = name.as_str()),
        }
    }
}
