//! Which kept sheet a pupil's answers are to.

use std::collections::HashMap;

use jiff::SignedDuration;

use super::answers::Paper;
use super::identity::{choices_among, describe, is_near};
use super::plan::{Choice, OpenChoice, Question};
use super::{ColumnChoice, Role, RowReply, Scope};
use crate::school::register::{
    Clues, Match, Register, class_key, compact, is_same_number, spelling,
};
use crate::store::{KeptSheet, Pupil, Store, without_mark};
use crate::text::{Language, say};

/// One lesson's sheets may have been saved a group at a time.
const ONE_LESSON: SignedDuration = SignedDuration::from_hours(12);

/// The kept sheets, each read when it is first wanted.
pub struct Pile<'a> {
    store: &'a mut Store,
    by_owner: HashMap<Option<i64>, Vec<KeptSheet>>,
    by_set: HashMap<String, Vec<KeptSheet>>,
}

impl<'a> Pile<'a> {
    pub fn new(store: &'a mut Store) -> Self {
        Self { store, by_owner: HashMap::new(), by_set: HashMap::new() }
    }

    /// The latest first.
    pub fn of(&mut self, owner: Option<i64>) -> &[KeptSheet] {
        self.by_owner.entry(owner).or_insert_with(|| self.store.sheets_of(owner))
    }

    pub fn in_set(&mut self, set: &str) -> &[KeptSheet] {
        self.by_set.entry(set.into()).or_insert_with(|| self.store.sheets_in_set(set))
    }

    /// The code may follow a word, such as `Sheet`.
    fn with_code(&mut self, code: &str) -> Option<KeptSheet> {
        let code = compact(code).rsplit(' ').next()?.to_uppercase();
        let (set, _) = code.split_once('-')?;
        self.in_set(set).iter().find(|sheet| sheet.code == code).cloned()
    }
}

pub struct Finder<'a> {
    pub register: &'a Register,
    pub scope: &'a Scope,
    /// Those of the paper's lines.
    pub keys: &'a [String],
    pub language: Language,
}

impl Finder<'_> {
    pub fn sheet_for(
        &self,
        paper: &Paper,
        reply: Option<&RowReply>,
        pile: &mut Pile,
    ) -> Result<KeptSheet, Question> {
        let mut clues = paper.clues.clone();
        if clues.class.is_empty() {
            clues.class.clone_from(&self.scope.class);
        }
        match reply {
            Some(RowReply::Sheet(code)) => pile.with_code(code).ok_or_else(|| self.no_sheet(code)),
            Some(&RowReply::Pupil(id)) if let Some(pupil) = self.register.with_id(id) => {
                self.sheet_of(pupil, pile)
            }
            _ if paper.code.is_empty() => {
                let sheet = self.by_name(&clues, pile)?;
                self.unless_a_namesake_has_one(&paper.clues, sheet, pile)
            }
            _ => {
                let sheet =
                    pile.with_code(&paper.code).ok_or_else(|| self.no_sheet(&paper.code))?;
                if self.may_be_owner(&paper.clues, &sheet) {
                    return Ok(sheet);
                }
                let theirs = self.by_name(&clues, pile).ok().filter(|theirs| *theirs != sheet);
                Err(self.someone_elses(&paper.clues, &sheet, theirs))
            }
        }
    }

    /// Nothing that the row says contradicts the sheet's owner.
    fn may_be_owner(&self, clues: &Clues, sheet: &KeptSheet) -> bool {
        let Some(owner) = sheet.profile.and_then(|id| self.register.with_id(id)) else {
            return clues.name.is_empty()
                || sheet.name.is_empty()
                || is_printed_on(&clues.name, sheet);
        };
        let (seat, namesakes) = (&owner.seat, self.register.going_by(&clues.name));
        let has_number = |pupil: &Pupil| is_same_number(&pupil.seat.number, &clues.number);
        let fits_number = clues.number.is_empty()
            || has_number(owner)
            || (seat.number.is_empty() && !namesakes.iter().copied().any(has_number));
        let fits_class =
            clues.class.is_empty() || class_key(&clues.class) == class_key(&seat.class);
        (clues.name.is_empty() || namesakes.contains(&owner)) && fits_number && fits_class
    }

    fn someone_elses(
        &self,
        clues: &Clues,
        sheet: &KeptSheet,
        theirs: Option<KeptSheet>,
    ) -> Question {
        let (language, code) = (self.language, sheet.code.as_str());
        let owner = sheet.profile.and_then(|id| self.register.with_id(id));
        let owner = owner.map_or(sheet.name.clone(), |owner| describe(owner, language));
        let said =
            [&clues.name, &clues.class, &clues.number].into_iter().filter(|said| !said.is_empty());
        let said = Vec::from_iter(said.map(String::as_str)).join(", ");
        let text = say!(language, "marking-someone-elses", code = code, owner = owner, said = said);
        let sheets = [sheet].into_iter().chain(&theirs);
        self.ask(text, sheets.map(|sheet| self.on(sheet)).collect())
    }

    /// A namesake who has moved or left since the set was printed may still have answered it.
    fn unless_a_namesake_has_one(
        &self,
        clues: &Clues,
        sheet: KeptSheet,
        pile: &mut Pile,
    ) -> Result<KeptSheet, Question> {
        let mut namesakes = self.register.going_by(&clues.name);
        let has_one = |pupil: &&Pupil| {
            pile.in_set(sheet.set()).iter().any(|other| other.profile == Some(pupil.profile.id))
        };
        namesakes.retain(has_one);
        if namesakes.len() < 2 || !clues.number.is_empty() || !clues.class.is_empty() {
            return Ok(sheet);
        }
        let text = say!(self.language, "import-which-child", name = clues.name.as_str());
        Err(self.ask(text, choices_among(&namesakes, self.keys, self.register)))
    }

    fn by_name(&self, clues: &Clues, pile: &mut Pile) -> Result<KeptSheet, Question> {
        let (language, name) = (self.language, clues.name.as_str());
        let mut unowned = pile.of(None).to_vec();
        unowned.retain(|sheet| is_printed_on(name, sheet) && self.is_in_the_set(sheet));
        let latest = unowned.first().map(|sheet| sheet.set().to_owned());
        unowned.retain(|sheet| Some(sheet.set()) == latest.as_deref());

        let mut found = self.register.find(clues);
        if let Match::Several(pupils) = &found
            && self.scope.set.is_some()
        {
            let mut pupils = pupils.clone();
            pupils.retain(|pupil| {
                pile.of(Some(pupil.profile.id)).iter().any(|sheet| self.is_in_the_set(sheet))
            });
            if let [only] = pupils[..] {
                found = Match::One(only);
            }
        }
        let mut sheets = match found {
            Match::Nobody if unowned.is_empty() => return Err(self.no_pupil(clues)),
            Match::Nobody => Vec::new(),
            Match::One(pupil) if unowned.is_empty() => return self.sheet_of(pupil, pile),
            Match::One(pupil) => Vec::from_iter(
                self.sheet_of(pupil, pile).ok().filter(|own| self.is_in_the_set(own)),
            ),
            Match::Several(pupils) => {
                let choices = choices_among(&pupils, self.keys, self.register);
                return Err(self.ask(self.which(clues), choices));
            }
            Match::Contradicted(pupils) => return Err(self.contradiction(clues, &pupils, &unowned)),
        };
        // A sheet with only the name on it may be hers, or a namesake's from a list that was never enrolled.
        unowned.retain(|other| sheets.iter().all(|own| other.at >= own.at));
        sheets.extend(unowned);
        if sheets.len() == 1 {
            return Ok(sheets.remove(0));
        }
        let choices = sheets.iter().map(|sheet| self.on(sheet)).collect();
        Err(self.ask(say!(language, "marking-which-sheet", name = name), choices))
    }

    fn which(&self, clues: &Clues) -> String {
        match clues.name.as_str() {
            "" => say!(self.language, "marking-which-number", number = clues.number.as_str()),
            name => say!(self.language, "import-which-child", name = name),
        }
    }

    fn is_in_the_set(&self, sheet: &KeptSheet) -> bool {
        self.scope.set.as_ref().is_none_or(|set| sheet.set() == set)
    }

    /// That of the set, or of the same lesson. With no set, their latest.
    fn sheet_of(&self, pupil: &Pupil, pile: &mut Pile) -> Result<KeptSheet, Question> {
        let (language, name) = (self.language, self.register.distinct_name(pupil));
        let set = self.scope.set.as_deref();
        let saved = set.and_then(|set| pile.in_set(set).first().map(|sheet| sheet.at));
        let gap = |sheet: &KeptSheet| saved.map(|saved| saved.duration_since(sheet.at).abs());
        let sheets = pile.of(Some(pupil.profile.id)).iter();
        match sheets.min_by_key(|sheet| (!self.is_in_the_set(sheet), gap(sheet))) {
            None => Err(self.no_sheet(&name)),
            Some(sheet) if gap(sheet) < Some(ONE_LESSON) => Ok(sheet.clone()),
            Some(nearest) => {
                let set = set.unwrap_or_default();
                let text = say!(language, "marking-not-in-set", name = name, set = set);
                Err(self.ask(text, vec![self.on(nearest)]))
            }
        }
    }

    fn contradiction(&self, clues: &Clues, pupils: &[&Pupil], unowned: &[KeptSheet]) -> Question {
        let language = self.language;
        let said = format!("{} {}", clues.class, clues.number);
        let who: Vec<_> = pupils.iter().map(|pupil| describe(pupil, language)).collect();
        let (name, said, who) = (&clues.name, said.trim(), who.join("; "));
        let text = say!(language, "marking-contradicted", name = name, said = said, who = who);
        let mut choices = choices_among(pupils, self.keys, self.register);
        choices.extend(unowned.iter().map(|sheet| self.on(sheet)));
        let is_in_class = |pupil: &&Pupil| {
            clues.class.is_empty() || class_key(&pupil.seat.class) == class_key(&clues.class)
        };
        let role = if pupils.iter().any(is_in_class) { Role::Number } else { Role::Class };
        if role == Role::Number || clues.class != self.scope.class {
            let label = say!(language, "marking-ignore-column", role = role.title(language));
            choices.push(Choice::for_columns(label, vec![ColumnChoice::none(role)]));
        }
        self.ask(text, choices)
    }

    /// A few pupils of a near name are offered.
    fn no_pupil(&self, Clues { name, class, .. }: &Clues) -> Question {
        const MOST_OFFERED: usize = 3;
        let text = match name.as_str() {
            "" => say!(self.language, "marking-no-name"),
            name => say!(self.language, "marking-no-such-pupil", name = name),
        };
        let is_offered = |pupil: &&Pupil| {
            let is_of_the_class =
                pupil.is_in_a_class() && (class.is_empty() || pupil.seat.class == *class);
            is_of_the_class && !name.is_empty() && is_near(name, without_mark(&pupil.profile.name))
        };
        let near: Vec<_> =
            self.register.all().iter().filter(is_offered).take(MOST_OFFERED).collect();
        self.ask(text, choices_among(&near, self.keys, self.register))
            .or(OpenChoice::Pupil(self.keys.into()))
    }

    fn no_sheet(&self, asked: &str) -> Question {
        let text = say!(self.language, "marking-no-such-sheet", sheet = asked);
        self.ask(text, Vec::new()).or(OpenChoice::Pupil(self.keys.into()))
    }

    pub fn on(&self, sheet: &KeptSheet) -> Choice {
        Choice::for_rows(sheet.label(), self.keys, RowReply::Sheet(sheet.code.clone()))
    }

    pub fn ask(&self, text: String, mut choices: Vec<Choice>) -> Question {
        choices.push(Choice::skipping(self.keys, self.language));
        Question::new(text, choices)
    }
}

fn is_printed_on(name: &str, sheet: &KeptSheet) -> bool {
    let is_name = |printed: &str| spelling(printed) == spelling(name);
    !name.is_empty() && (is_name(&sheet.name) || is_name(without_mark(&sheet.name)))
}
