//! Who each row of a class list is: a pupil who is here already, a new one, or a question.

use std::collections::{HashMap, HashSet};

use super::list::{List, Listed};
use super::plan::{Choice, Fate, Question};
use super::{Replies, RowReply};
use crate::school::register::{Register, is_same_number, spelling};
use crate::store::{ClassSeat, Pupil, without_mark};
use crate::text::{Language, say};

/// A number this long is the school's own for a child, and follows them from class to class.
const SHORTEST_ID: usize = 3;
/// So many namesakes in one other class may be that class itself, a year on.
const FEWEST_OF_A_COHORT: usize = 3;

pub enum Identity<'a> {
    Known(&'a Pupil),
    New,
    Unclear(Question),
}

/// Takes out each row that repeats an earlier one, or that may do so.
pub fn drop_repeats(list: &mut List, register: &Register, replies: &Replies) {
    let (lines, language) = (&mut list.plan.lines, list.plan.language);
    let mut seen = HashMap::<_, Vec<Listed>>::new();
    list.pupils.retain(|listed| {
        let earlier = seen.entry((spelling(&listed.name), listed.seat.class.clone())).or_default();
        let (key, number) = (lines[listed.line].key.clone(), &listed.seat.number);
        let has_number = |other: &Listed| is_same_number(&other.seat.number, number);
        let is_not_told_apart = |other: &&Listed| {
            has_number(other) || number.is_empty() || other.seat.number.is_empty()
        };
        let is_said_to_count = replies.counts(&key).is_some() || replies.whose(&key).is_some();
        let mut enrolled = register.named(&listed.name);
        enrolled.retain(|pupil| pupil.seat.class == listed.seat.class);
        let first = earlier.iter().find(is_not_told_apart).filter(|_| !is_said_to_count);
        let Some(first) =
            first.filter(|first| has_number(first) || enrolled.len() <= earlier.len())
        else {
            earlier.push(listed.clone());
            return true;
        };
        let filled = |line: usize| {
            Vec::from_iter(
                lines[line].cells.iter().filter(|cell| !cell.is_empty()).map(|cell| spelling(cell)),
            )
        };
        let (name, row) = (listed.name.as_str(), lines[first.line].key.clone());
        lines[listed.line].fate = if has_number(first) || filled(first.line) == filled(listed.line)
        {
            Fate::LeftOut(say!(language, "import-listed-twice", name = name, row = row))
        } else {
            let keys = [key];
            let two =
                Choice::for_rows(say!(language, "import-two-children"), &keys, RowReply::Keep);
            let text = say!(language, "import-one-or-two", name = name, row = row);
            Fate::Unclear(Question::new(text, vec![two, Choice::skipping(&keys, language)]))
        };
        false
    });
}

struct Search<'a, 'b> {
    register: &'a Register,
    list: &'b List,
    found: Vec<Option<Identity<'a>>>,
    claimed: HashSet<i64>,
    /// Of each row's name.
    spellings: Vec<String>,
    /// The classes that most of the list has namesakes in.
    cohorts: HashSet<String>,
}

/// One for each of the list's pupils. The surest ties are made first, so the order of rows does not matter.
pub fn identify<'a>(register: &'a Register, list: &List, replies: &Replies) -> Vec<Identity<'a>> {
    let mut search = Search {
        register,
        list,
        found: list.pupils.iter().map(|_| None).collect(),
        claimed: HashSet::new(),
        spellings: list.pupils.iter().map(|listed| spelling(&listed.name)).collect(),
        cohorts: HashSet::new(),
    };
    let reply = |row: usize| replies.whose(&list.plan.lines[list.pupils[row].line].key);
    search.tie(|_, row| match reply(row) {
        Some(&RowReply::Pupil(id)) => register.with_id(id),
        _ => None,
    });
    search.tie(Search::by_number);
    search.tie(Search::by_label);
    search.tie(Search::by_group);
    search.tie(Search::by_name);
    search.find_cohorts();
    search.tie(|search, row| {
        search.the_one_in_question(row).filter(|_| reply(row) == Some(&RowReply::Same))
    });
    for row in search.open_rows().into_iter().filter(|&row| reply(row) == Some(&RowReply::Another))
    {
        search.found[row] = Some(Identity::New);
    }
    search.tie(Search::by_name);
    for row in search.open_rows() {
        search.found[row] = Some(search.question(row).map_or(Identity::New, Identity::Unclear));
    }
    search.found.into_iter().flatten().collect()
}

impl<'a> Search<'a, '_> {
    fn open_rows(&self) -> Vec<usize> {
        (0..self.found.len()).filter(|&row| self.found[row].is_none()).collect()
    }

    fn tie(&mut self, find: impl Fn(&Self, usize) -> Option<&'a Pupil>) {
        for row in self.open_rows() {
            if let Some(pupil) = find(self, row)
                && self.claimed.insert(pupil.profile.id)
            {
                self.found[row] = Some(Identity::Known(pupil));
            }
        }
    }

    fn unclaimed(&self, mut pupils: Vec<&'a Pupil>) -> Vec<&'a Pupil> {
        pupils.retain(|pupil| !self.claimed.contains(&pupil.profile.id));
        pupils
    }

    /// Those in the row's class, and the others.
    fn namesakes(&self, row: usize) -> (Vec<&'a Pupil>, Vec<&'a Pupil>) {
        let listed = &self.list.pupils[row];
        let namesakes = self.unclaimed(self.register.named(&listed.name));
        namesakes.into_iter().partition(|pupil| pupil.seat.class == listed.seat.class)
    }

    /// The other open rows of this name.
    fn rivals(&self, row: usize) -> impl Iterator<Item = &Listed> {
        let is_rival =
            move |&other: &usize| other != row && self.spellings[other] == self.spellings[row];
        self.open_rows().into_iter().filter(is_rival).map(|other| &self.list.pupils[other])
    }

    fn by_number(&self, row: usize) -> Option<&'a Pupil> {
        let number = &self.list.pupils[row].seat.number;
        only(self.namesakes(row).0, |pupil| is_same_number(&pupil.seat.number, number))
    }

    /// The row itself says `Amy (12)`.
    fn by_label(&self, row: usize) -> Option<&'a Pupil> {
        let Listed { name, .. } = &self.list.pupils[row];
        only(self.namesakes(row).0, |pupil| without_mark(name) != name && self.allows(row, pupil))
    }

    fn by_group(&self, row: usize) -> Option<&'a Pupil> {
        let seat = &self.list.pupils[row].seat;
        let is_alone =
            !seat.group.is_empty() && self.rivals(row).all(|rival| rival.seat.group != seat.group);
        only(self.namesakes(row).0, |pupil| {
            is_alone && pupil.seat.group == seat.group && self.allows(row, pupil)
        })
    }

    /// The one of that name in the class, or else a profile that has never been in any.
    fn by_name(&self, row: usize) -> Option<&'a Pupil> {
        let (class, (here, elsewhere)) = (&self.list.pupils[row].seat.class, self.namesakes(row));
        if let [pupil] = here[..] {
            let is_alone = self.rivals(row).all(|rival| rival.seat.class != *class);
            return (is_alone && self.allows(row, pupil)).then_some(pupil);
        }
        let in_no_class = only(elsewhere, |pupil| !pupil.is_in_a_class())?;
        let is_theirs = in_no_class.class_left.is_none()
            && spelling(&in_no_class.profile.name) == self.spellings[row];
        (here.is_empty() && is_theirs && self.rivals(row).next().is_none()).then_some(in_no_class)
    }

    /// Whether the row's number leaves it open that it is this pupil's.
    fn allows(&self, row: usize, pupil: &Pupil) -> bool {
        self.list.pupils[row].seat.number.is_empty() || pupil.seat.number.is_empty()
    }

    fn find_cohorts(&mut self) {
        let (rows, mut counts) = (self.open_rows(), HashMap::<_, usize>::new());
        for &row in &rows {
            let classes: HashSet<_> =
                self.namesakes(row).1.iter().map(|pupil| &pupil.seat.class).collect();
            for class in classes.into_iter().filter(|class| !class.is_empty()) {
                *counts.entry((class, &self.list.pupils[row].seat.class)).or_default() += 1;
            }
        }
        let size = |class: &String| {
            rows.iter().filter(|&&row| self.list.pupils[row].seat.class == *class).count()
        };
        counts
            .retain(|(_, listed), count| *count >= FEWEST_OF_A_COHORT && *count * 2 > size(listed));
        self.cohorts = counts.into_keys().map(|(class, _)| class.clone()).collect();
    }

    /// Those whom the row might be.
    fn candidates(&self, row: usize) -> Vec<&'a Pupil> {
        let (Listed { name, seat, .. }, (here, mut elsewhere)) =
            (&self.list.pupils[row], self.namesakes(row));
        if !here.is_empty() {
            return here;
        }
        let mut alike = self.unclaimed(self.register.resembling(name));
        alike.retain(|pupil| pupil.seat.class == seat.class);
        let is_renamed = |pupil: &&Pupil| {
            let theirs = without_mark(&pupil.profile.name);
            pupil.seat.class == seat.class
                && match is_same_number(&pupil.seat.number, &seat.number) {
                    true => is_near(name, theirs),
                    false => self.allows(row, pupil) && is_very_near(name, theirs),
                }
        };
        if alike.is_empty() {
            alike = self.unclaimed(self.register.all().iter().filter(is_renamed).collect());
        }
        // An old list still has the pupil who has moved since.
        let known = self.claimed.len();
        let is_listed_again = known >= FEWEST_OF_A_COHORT && known * 2 > self.found.len();
        elsewhere.retain(|pupil| {
            let has_id = seat.number.len() >= SHORTEST_ID
                && is_same_number(&pupil.seat.number, &seat.number);
            !pupil.is_in_a_class()
                || has_id
                || is_listed_again
                || self.cohorts.contains(&pupil.seat.class)
        });
        [alike, elsewhere].concat()
    }

    /// A namesake in another class raises no question, but the teacher may know better.
    fn the_one_in_question(&self, row: usize) -> Option<&'a Pupil> {
        let candidates = self.candidates(row);
        only(if candidates.is_empty() { self.namesakes(row).1 } else { candidates }, |_| true)
    }

    fn question(&self, row: usize) -> Option<Question> {
        let (listed, language) = (&self.list.pupils[row], self.list.plan.language);
        let key = self.list.plan.lines[listed.line].key.clone();
        same_or_another(&self.candidates(row), &listed.name, key, self.register, language)
    }
}

fn only(mut pupils: Vec<&Pupil>, fits: impl Fn(&Pupil) -> bool) -> Option<&Pupil> {
    pupils.retain(|pupil| fits(pupil));
    pupils.pop().filter(|_| pupils.is_empty())
}

/// One has a letter changed, or a name more.
pub fn is_near(one: &str, other: &str) -> bool {
    let (one, other) = (spelling(one), spelling(other));
    let holds = |long: &str, short: &str| {
        short.split(' ').all(|word| long.split(' ').any(|theirs| theirs == word))
    };
    strsim::damerau_levenshtein(&one, &other) <= 1 || holds(&one, &other) || holds(&other, &one)
}

/// The same, where nothing else speaks for it: short names, and numbered ones, often differ by a sign.
pub fn is_very_near(one: &str, other: &str) -> bool {
    let is_long = |name: &str| name.chars().count() > 6;
    let has_digit = [one, other].concat().contains(|sign: char| sign.is_ascii_digit());
    let has_more_words = one.split(' ').count() != other.split(' ').count();
    !has_digit && (has_more_words || is_long(one) || is_long(other)) && is_near(one, other)
}

/// `Amy Lee (number 4 in 4B)`, and so on.
pub fn describe(pupil: &Pupil, language: Language) -> String {
    let name = without_mark(&pupil.profile.name);
    let ClassSeat { class, number, .. } = &pupil.seat;
    match &pupil.class_left {
        Some(left) if !left.is_empty() => {
            say!(language, "who-left-class", name = name, class = left)
        }
        Some(_) => say!(language, "who-left", name = name),
        None if class.is_empty() => say!(language, "who-in-no-class", name = name),
        None if number.is_empty() => say!(language, "who-in-class", name = name, class = class),
        None => say!(language, "who-numbered", name = name, class = class, number = number),
    }
}

/// A choice for each of these pupils.
pub fn choices_among(pupils: &[&Pupil], keys: &[String], register: &Register) -> Vec<Choice> {
    let choice = |pupil: &&Pupil| {
        Choice::for_rows(register.distinct_name(pupil), keys, RowReply::Pupil(pupil.profile.id))
    };
    pupils.iter().map(choice).collect()
}

/// With no candidates there is nothing to ask.
pub fn same_or_another(
    candidates: &[&Pupil],
    name: &str,
    key: String,
    register: &Register,
    language: Language,
) -> Option<Question> {
    let keys = [key];
    let (text, mut choices) = match candidates {
        [] => return None,
        [only] => (
            say!(language, "import-same-child", who = describe(only, language)),
            vec![Choice::for_rows(say!(language, "import-same"), &keys, RowReply::Same)],
        ),
        several => (
            say!(language, "import-which-child", name = name),
            choices_among(several, &keys, register),
        ),
    };
    choices.push(Choice::for_rows(say!(language, "import-another"), &keys, RowReply::Another));
    Some(Question::new(text, choices))
}
