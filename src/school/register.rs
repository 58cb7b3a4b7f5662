//! The one matcher: which pupil a typed name means. A child is an id, and a name is a label.
//!
//! Namesakes are stored as `Amy`, `Amy (12)` and `Amy (4B)`. A bare `Amy` fits all three.

use std::collections::{HashMap, HashSet};

use unicode_normalization::UnicodeNormalization;

use crate::store::{
    ClassSeat, NameError, Profile, Pupil, Store, folded, searchable, tidy, with_mark, without_mark,
};
use crate::text::{Explain, Language, say};

/// Pupils, and those who are in no class.
#[derive(Default)]
pub struct Register {
    pupils: Vec<Pupil>,
    by_id: HashMap<i64, usize>,
    by_spelling: HashMap<String, Vec<usize>>,
    by_words: HashMap<String, Vec<usize>>,
    labels: HashSet<String>,
}

/// What a row says about whose it is. The class and the number may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Clues {
    pub name: String,
    pub class: String,
    pub number: String,
}

#[derive(Debug)]
pub enum Match<'a> {
    Nobody,
    One(&'a Pupil),
    Several(Vec<&'a Pupil>),
    /// These have the name, and another class or number.
    Contradicted(Vec<&'a Pupil>),
}

#[derive(Debug)]
pub enum WhoError {
    BadName(NameError),
    /// With a name that resembles it.
    Nobody(String, Option<String>),
    /// With a name for each that fits nobody else.
    Several(String, Vec<String>),
}

impl Register {
    pub fn read(store: &mut Store) -> Self {
        Self::of(store.everyone())
    }

    pub fn of(pupils: impl IntoIterator<Item = Pupil>) -> Self {
        let mut register = Self::default();
        for pupil in pupils {
            register.add(pupil);
        }
        register
    }

    pub fn add(&mut self, pupil: Pupil) {
        let (index, label) = (self.pupils.len(), &pupil.profile.name);
        let own = without_mark(label);
        for name in HashSet::from([spelling(label), spelling(own)]) {
            self.by_spelling.entry(name).or_default().push(index);
        }
        self.by_words.entry(words(own)).or_default().push(index);
        self.by_id.insert(pupil.profile.id, index);
        self.labels.insert(folded(label));
        self.pupils.push(pupil);
    }

    pub fn all(&self) -> &[Pupil] {
        &self.pupils
    }

    pub fn with_id(&self, id: i64) -> Option<&Pupil> {
        self.by_id.get(&id).map(|&index| &self.pupils[index])
    }

    /// Those who go by the name. Brackets after it may hold a number, a class, or both.
    pub fn named(&self, name: &str) -> Vec<&Pupil> {
        let name = spelling(name);
        let labelled = self.at(self.by_spelling.get(&name));
        let marked = name.strip_suffix(')').and_then(|open| open.rsplit_once('('));
        let Some((own, mark)) = marked.filter(|_| labelled.is_empty()) else { return labelled };
        let mut namesakes = self.at(self.by_spelling.get(own));
        namesakes.retain(|pupil| marks_of(pupil).iter().any(|theirs| compact(theirs) == mark));
        namesakes
    }

    /// Those whose name differs at most in its accents, its hyphens and the order of its words.
    pub fn resembling(&self, name: &str) -> Vec<&Pupil> {
        self.at(self.by_words.get(&words(name)))
    }

    /// Those of that name, or if there are none, of one that resembles it.
    pub fn going_by(&self, name: &str) -> Vec<&Pupil> {
        let named = self.named(name);
        if named.is_empty() && !name.is_empty() { self.resembling(name) } else { named }
    }

    /// Whose a row or a file is, by its name or else its number. A pupil comes before a namesake who is in no class.
    pub fn find(&self, clues: &Clues) -> Match<'_> {
        let has_number = |pupil: &&Pupil| is_same_number(&pupil.seat.number, &clues.number);
        let mut namesakes = match clues.name.as_str() {
            "" => self.pupils.iter().filter(has_number).collect(),
            name => self.going_by(name),
        };
        if namesakes.iter().any(|pupil| pupil.is_in_a_class()) {
            namesakes.retain(|pupil| pupil.is_in_a_class());
        }
        let mut fitting = namesakes.clone();
        if !clues.class.is_empty() {
            let class = class_key(&clues.class);
            fitting.retain(|pupil| !pupil.is_in_a_class() || class_key(&pupil.seat.class) == class);
        }
        if fitting.iter().any(has_number) {
            fitting.retain(has_number);
        } else if !clues.number.is_empty() {
            // A pupil with no number is not contradicted, but neither is she singled out.
            let is_alone = fitting.len() == 1;
            fitting.retain(|pupil| is_alone && pupil.seat.number.is_empty());
        }
        match fitting[..] {
            [] if namesakes.is_empty() => Match::Nobody,
            [] => Match::Contradicted(namesakes),
            [only] => Match::One(only),
            _ => Match::Several(fitting),
        }
    }

    /// For something that is done to one pupil: the name has to be spelt as theirs, and fit nobody else.
    pub fn the_one_called(&self, name: &str) -> Result<&Pupil, WhoError> {
        match self.named(name)[..] {
            [] => {
                let near = self.resembling(name).first().map(|pupil| self.distinct_name(pupil));
                Err(WhoError::Nobody(name.into(), near))
            }
            [only] => Ok(only),
            ref several => {
                let names = several.iter().map(|pupil| self.distinct_name(pupil)).collect();
                Err(WhoError::Several(name.into(), names))
            }
        }
    }

    /// Their label, or where that fits a namesake too, `Amy (3)`.
    pub fn distinct_name(&self, pupil: &Pupil) -> String {
        let label = &pupil.profile.name;
        let is_theirs_alone = |name: &String| match self.named(name)[..] {
            [only] => only.profile.id == pupil.profile.id,
            _ => false,
        };
        let marked = marks_of(pupil).into_iter().map(|mark| format!("{label} ({mark})"));
        [label.clone()].into_iter().chain(marked).find(is_theirs_alone).unwrap_or(label.clone())
    }

    /// The same, with a word for the first profile, which has no name.
    pub fn shown_name(&self, pupil: &Pupil, language: Language) -> String {
        match pupil.profile.is_unnamed() {
            true => pupil.profile.shown_name(language),
            false => self.distinct_name(pupil),
        }
    }

    /// The name, or else with the first mark that makes it a label which nobody has.
    pub fn free_label(&self, name: &str, seat: &ClassSeat) -> String {
        let has_namesake_in_class =
            self.named(name).iter().any(|pupil| pupil.seat.class == seat.class);
        let first_mark = if has_namesake_in_class { &seat.number } else { &seat.class };
        let marks = [first_mark.clone(), seat.number.clone()].into_iter();
        let marks = marks.filter(|mark| !mark.is_empty()).chain((2..).map(|n: u32| n.to_string()));
        let mut labels = [name.into()].into_iter().chain(marks.map(|mark| with_mark(name, &mark)));
        labels.find(|label| !self.labels.contains(&folded(label))).unwrap_or_default()
    }

    fn at(&self, indices: Option<&Vec<usize>>) -> Vec<&Pupil> {
        indices.into_iter().flatten().map(|&index| &self.pupils[index]).collect()
    }
}

/// How each class spells its groups, so that `red` is the group `Red`.
#[derive(Default)]
pub struct GroupNames(HashMap<(String, String), String>);

impl GroupNames {
    pub fn of<'a>(pupils: impl IntoIterator<Item = &'a Pupil>) -> Self {
        let mut names = Self::default();
        for pupil in pupils {
            names.respell(&mut pupil.seat.clone());
        }
        names
    }

    /// The first spelling of a group is the one that stays.
    pub fn respell(&mut self, seat: &mut ClassSeat) {
        let key = (seat.class.clone(), compact(&seat.group));
        seat.group = self.0.entry(key).or_insert(seat.group.clone()).clone();
    }
}

/// What `--profile` means: the profile of that very label, or the one that goes by the name.
pub fn profile_called(store: &mut Store, name: &str) -> Result<Profile, WhoError> {
    let name = tidy(name).map_err(WhoError::BadName)?;
    match store.holder_of(&name) {
        Some(profile) => Ok(profile),
        None => Register::read(store).the_one_called(&name).map(|pupil| pupil.profile.clone()),
    }
}

impl WhoError {
    /// A profile is made on first use.
    pub fn or_make(self, store: &mut Store) -> Result<Profile, Self> {
        match self {
            Self::Nobody(name, _) => store.profile_named(&name).map_err(Self::BadName),
            other => Err(other),
        }
    }
}

impl Explain for WhoError {
    fn explain(&self, language: Language) -> String {
        match self {
            Self::BadName(error) => error.explain(language),
            Self::Nobody(name, near) => {
                let note = say!(language, "cli-no-such-profile", name = name.as_str());
                match near {
                    Some(near) => say!(language, "cli-did-you-mean", note = note, near = near),
                    None => note,
                }
            }
            Self::Several(name, names) => {
                let names: Vec<_> = names.iter().map(|name| format!("“{name}”")).collect();
                say!(language, "class-several", name = name.as_str(), names = names.join(", "))
            }
        }
    }
}

/// What may stand in brackets after their name, the plainest first.
fn marks_of(pupil: &Pupil) -> Vec<String> {
    let ClassSeat { class, number, .. } = &pupil.seat;
    let class = pupil.class_left.as_ref().unwrap_or(class);
    let both = (!class.is_empty() && !number.is_empty()).then(|| format!("{class} {number}"));
    let marks = [number.clone(), class.clone()].into_iter().chain(both);
    let marks = marks.chain([format!("id {}", pupil.profile.id)]).filter(|mark| !mark.is_empty());
    marks.map(|mark| mark.replace('(', "[").replace(')', "]")).collect()
}

/// `03` is `3`. No number is the same as none.
pub fn is_same_number(one: &str, other: &str) -> bool {
    let plain = |number: &str| compact(number).trim_start_matches(['#', '0']).to_owned();
    !one.is_empty() && !other.is_empty() && plain(one) == plain(other)
}

/// Two names are one class when these are equal: `4B`, `4 b` and `Class 4B`.
pub fn class_key(name: &str) -> String {
    let name = compact(name);
    name.strip_prefix("class ").unwrap_or(&name).replace(' ', "")
}

/// Two spellings are one name when these are equal. `Marsh, Tilly` is `Tilly Marsh`.
pub fn spelling(name: &str) -> String {
    let name: String = name.nfkc().collect();
    let (own, marks) = name.split_at(name.find('(').unwrap_or(name.len()));
    match own.split(',').collect::<Vec<_>>()[..] {
        [surname, first] if !surname.contains(is_han) => {
            compact(&format!("{first} {surname}{marks}"))
        }
        [surname, first] => compact(&format!("{surname}{first}{marks}")),
        _ => compact(&name),
    }
}

/// In one case and width, with one kind of apostrophe, and a space only where it parts two words.
pub fn compact(text: &str) -> String {
    let usual = |sign| match sign {
        '’' | '‘' | 'ʼ' | 'ʻ' | '`' | '´' => '\'',
        '‐' | '‑' | '–' | '—' => '-',
        '・' | '•' | '‧' => '·',
        '\u{200B}' | '\u{FEFF}' => ' ',
        other => other,
    };
    let text = text.chars().map(usual).nfkc().collect::<String>().to_lowercase();
    let needs_no_space = |sign| is_han(sign) || "()·".contains(sign);
    let mut joined = String::new();
    for word in text.split_whitespace() {
        if !joined.is_empty()
            && !joined.ends_with(needs_no_space)
            && !word.starts_with(needs_no_space)
        {
            joined.push(' ');
        }
        joined.push_str(word);
    }
    joined
}

fn words(name: &str) -> String {
    let name = searchable(&compact(name)).replace('\'', "");
    let mut words: Vec<_> = name.split(|sign: char| !sign.is_alphanumeric()).collect();
    words.retain(|word| !word.is_empty());
    words.sort_unstable();
    words.join(" ")
}

/// Chinese characters, and the Japanese and Korean signs that are written without spaces too.
pub fn is_han(sign: char) -> bool {
    matches!(sign, '\u{3040}'..='\u{9FFF}' | '\u{AC00}'..='\u{D7A3}' | '\u{20000}'..='\u{3FFFF}')
}
