//! The marks that a table of answers would give. Those that no question touches can be saved.

use std::collections::{BTreeSet, HashMap};

use indexmap::IndexMap;

use super::answers::{Answers, Given, Paper};
use super::cells::{Reader, Unsure};
use super::papers::{Finder, Pile};
use super::plan::{Choice, Done, Effect, Fate, ImportPlan, OpenChoice, Question};
use super::{ColumnChoice, Meaning, Replies, Reply, Role, RowReply, Scope, headings, scope};
use crate::rules::Hand;
use crate::school::register::Register;
use crate::solver::check;
use crate::store::{KeptSheet, Marked, Pupil, Store};
use crate::tables::{is_answer, shortened};
use crate::text::{Language, say};

/// A paper whose sheet is known.
struct Placed<'a> {
    paper: &'a Paper,
    sheet: KeptSheet,
    /// Each with its line, and the index of its question.
    marks: Vec<(usize, usize, Marked)>,
}

impl Placed<'_> {
    /// How many right answers would become wrong, or wrong ones right.
    fn overturned(&self) -> usize {
        self.marks.iter().filter(|(_, index, mark)| overturns(&self.sheet, *index, mark)).count()
    }
}

fn overturns(sheet: &KeptSheet, question: usize, mark: &Marked) -> bool {
    sheet.questions[question].mark.as_ref().is_some_and(|old| old.correct != mark.correct)
}

pub fn plan(
    store: &mut Store,
    mut answers: Answers,
    scope: &Scope,
    replies: &Replies,
) -> ImportPlan {
    let register = Register::read(store);
    let mut pile = Pile::new(store);
    let scope = &scope::settle(scope, &mut answers, &register, &mut pile);
    let reader = Reader::of(&answers, replies);
    let Answers { mut plan, papers, unnumbered, .. } = answers;
    let language = plan.language;
    let mut placed = Vec::new();
    if plan.questions.is_empty() {
        for paper in &papers {
            let keys = keys_of(paper, &plan);
            let finder = Finder { register: &register, scope, keys: &keys, language };
            let reply = replies.whose(&keys[0]);
            let sheet = finder.sheet_for(paper, reply, &mut pile).and_then(|sheet| match reply {
                Some(RowReply::Sheet(_)) => Ok(sheet),
                _ => unless_another_fits(paper, sheet, &finder, &mut pile),
            });
            match sheet {
                Ok(sheet) => placed.push(Placed { paper, sheet, marks: Vec::new() }),
                Err(question) => plan.lines[paper.given[0].line].fate = Fate::Unclear(question),
            }
        }
    }
    if !unnumbered.is_empty()
        && placed.iter().any(|placed| placed.sheet.questions.len() != unnumbered.len())
    {
        let text = say!(language, "marking-unnumbered", count = unnumbered.len());
        let choice = Choice::for_columns(say!(language, "marking-in-order"), unnumbered);
        plan.questions.push(Question::new(text, vec![choice]).or(OpenChoice::Columns));
        placed.clear();
    }
    drop_doubles(&mut placed, &mut plan);
    let mut unsure = IndexMap::new();
    for placed in &mut placed {
        give_marks(placed, &reader, &mut plan, &mut unsure);
    }
    let overturned = placed.iter().map(Placed::overturned).sum::<usize>();
    if overturned > 0 {
        plan.notes.push(say!(language, "marking-overturned", count = overturned));
    }
    for (word, line) in unsure {
        plan.questions.push(question_on_word(word, &plan.lines[line].place, language));
    }
    plan.pupils = pupils_to_offer(&register, scope);
    let mut sheets = marked_sheets(placed);
    if scope.set.is_none() && papers.iter().all(|paper| paper.code.is_empty()) {
        let marked = Vec::from_iter(sheets.iter().map(|(sheet, _)| sheet));
        if let Some(question) = scope::question_on_repeat(&marked, &mut pile, language) {
            plan.questions.push(question);
            sheets.clear();
        }
    }
    finish(plan, sheets)
}

fn keys_of(paper: &Paper, plan: &ImportPlan) -> Vec<String> {
    paper.lines().into_iter().map(|line| plan.lines[line].key.clone()).collect()
}

/// By its cards, or else by its number: `3`, `Q3`.
fn index_of(question: &str, sheet: &KeptSheet) -> Option<usize> {
    let cards = question.rsplit(|sign: char| sign.is_alphabetic() && !"AJQK".contains(sign)).next();
    let hand = cards.and_then(|cards| cards.trim_matches([' ', ':', '：']).parse::<Hand>().ok());
    let by_cards = hand.and_then(|hand| {
        sheet.questions.iter().position(|kept| kept.hand.sorted() == hand.sorted())
    });
    let by_number = || match headings::of_an_answer(question)?.role {
        Role::AnswerTo(number) => Some(number - 1),
        _ => None,
    };
    let plain_number = question.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    by_cards.or(plain_number).or_else(by_number).filter(|&index| index < sheet.questions.len())
}

/// Answers that are wrong here and right on another sheet, or for other questions, were likely misplaced.
fn unless_another_fits(
    paper: &Paper,
    sheet: KeptSheet,
    finder: &Finder,
    pile: &mut Pile,
) -> Result<KeptSheet, Question> {
    let is_formula = |given: &&Given| given.tick.is_empty() && is_answer(&given.answer);
    let formulas: Vec<_> = paper.given.iter().filter(is_formula).collect();
    let solves = |given: &Given, sheet: &KeptSheet, index: usize| {
        let question = &sheet.questions[index];
        check(question.hand, &given.answer, &question.rules(&sheet.rules)).is_correct()
    };
    let right_on = |sheet: &KeptSheet| {
        let is_right = |given: &&&Given| {
            index_of(&given.question, sheet).is_some_and(|index| solves(given, sheet, index))
        };
        formulas.iter().filter(is_right).count()
    };
    let own = right_on(&sheet);
    if own * 2 >= formulas.len() {
        return Ok(sheet);
    }
    let fits_better = |right: usize| right * 2 > formulas.len();
    let mut others = pile.in_set(sheet.set()).to_vec();
    if sheet.profile.is_some() {
        others.extend_from_slice(pile.of(sheet.profile));
    }
    let language = finder.language;
    if let Some(other) = others.iter().find(|other| fits_better(right_on(other))) {
        let text =
            say!(language, "marking-fits-another", own = sheet.label(), other = other.label());
        return Err(finder.ask(text, vec![finder.on(other), finder.on(&sheet)]));
    }
    let is_right_anywhere =
        |given: &&&Given| (0..sheet.questions.len()).any(|index| solves(given, &sheet, index));
    if fits_better(formulas.iter().filter(is_right_anywhere).count()) && formulas.len() > 1 {
        let question = finder.ask(say!(language, "marking-out-of-order"), vec![finder.on(&sheet)]);
        return Err(question.or(OpenChoice::Columns));
    }
    Ok(sheet)
}

/// Two rows for one question may be two tries, or two pupils of one name.
fn drop_doubles(placed: &mut Vec<Placed>, plan: &mut ImportPlan) {
    let (mut first_to_answer, mut rival_of) = (HashMap::new(), HashMap::new());
    for (index, Placed { paper, sheet, .. }) in placed.iter().enumerate() {
        for question in paper.given.iter().filter_map(|given| index_of(&given.question, sheet)) {
            let first = *first_to_answer.entry((&sheet.code, question)).or_insert(index);
            if first != index {
                rival_of.extend([(index, first), (first, index)]);
            }
        }
    }
    let language = plan.language;
    for (&index, &rival) in &rival_of {
        let Placed { paper, sheet, .. } = &placed[index];
        let (keys, rival) = (keys_of(paper, plan), keys_of(placed[rival].paper, plan));
        let text = say!(language, "marking-given-twice", sheet = sheet.label(), row = &rival[0]);
        let question = Question::new(text, vec![Choice::skipping(&keys, language)]);
        plan.lines[paper.given[0].line].fate = Fate::Unclear(question.or(OpenChoice::Pupil(keys)));
    }
    let kept = placed.drain(..).enumerate().filter(|(index, _)| !rival_of.contains_key(index));
    *placed = kept.map(|(_, placed)| placed).collect();
}

/// A line with a doubt in it gets no mark at all. `unsure` gains each word to ask about, with its first line.
fn give_marks<'a>(
    placed: &mut Placed<'a>,
    reader: &Reader,
    plan: &mut ImportPlan,
    unsure: &mut IndexMap<&'a str, usize>,
) {
    let (Placed { paper, sheet, marks }, language) = (placed, plan.language);
    let mut held = BTreeSet::new();
    for given in &paper.given {
        let Some(index) = index_of(&given.question, sheet) else {
            let (question, code) = (shortened(&given.question), sheet.code.as_str());
            let text = say!(language, "marking-no-such-question", question = question, code = code);
            let is_beyond = |role: &Role| matches!(role, Role::AnswerTo(number) if *number > sheet.questions.len());
            let beyond = plan.columns.iter().filter_map(|column| column.role).filter(is_beyond);
            let beyond: Vec<_> = beyond.map(ColumnChoice::none).collect();
            let label = say!(language, "marking-ignore-beyond");
            let ignore = (!beyond.is_empty()).then(|| Choice::for_columns(label, beyond));
            let line = &mut plan.lines[given.line];
            let skip = Choice::skipping(std::slice::from_ref(&line.key), language);
            line.fate =
                Fate::Unclear(Question::new(text, ignore.into_iter().chain([skip]).collect()));
            held.insert(given.line);
            continue;
        };
        let question = &sheet.questions[index];
        match reader.mark(given, question, &question.rules(&sheet.rules)) {
            Ok(mark) => marks.extend(mark.map(|mark| (given.line, index, mark))),
            Err(Unsure(word)) => {
                unsure.entry(word).or_insert(given.line);
                held.insert(given.line);
            }
        }
    }
    marks.retain(|(line, ..)| !held.contains(line));
    for line in paper.lines().into_iter().filter(|line| !held.contains(line)) {
        let marks: Vec<_> = marks.iter().filter(|mark| mark.0 == line).collect();
        let right = marks.iter().filter(|(.., mark)| mark.correct).count();
        let changed =
            marks.iter().filter(|(_, index, mark)| overturns(sheet, *index, mark)).count();
        plan.lines[line].fate = match marks.len() {
            0 => Fate::LeftOut(say!(language, "import-no-answers")),
            marked => Fate::Counts(say!(
                language,
                "marking-line",
                whose = sheet.label(),
                right = right,
                marked = marked,
                changed = changed
            )),
        };
    }
}

fn question_on_word(word: &str, place: &str, language: Language) -> Question {
    let meanings = [
        (Meaning::Right, "marking-right"),
        (Meaning::Wrong, "marking-wrong"),
        (Meaning::Skip, "marking-no-mark"),
    ];
    let choice = |(meaning, message_id): (Meaning, &str)| Choice {
        label: say!(language, message_id),
        reply: Reply::Word(word.into(), meaning),
    };
    let text = format!("{place}{}", say!(language, "marking-what-word", word = shortened(word)));
    Question::new(text, meanings.map(choice).into())
}

fn pupils_to_offer(register: &Register, scope: &Scope) -> Vec<(String, i64)> {
    let is_in_class = |pupil: &&Pupil| pupil.is_in_a_class() && pupil.seat.class == scope.class;
    let pupils = register.all().iter().filter(is_in_class);
    pupils.map(|pupil| (register.distinct_name(pupil), pupil.profile.id)).collect()
}

/// Each as it would be, with the questions that get a mark.
fn marked_sheets(placed: Vec<Placed>) -> Vec<(KeptSheet, Vec<usize>)> {
    let mut sheets = IndexMap::<String, (KeptSheet, Vec<usize>)>::new();
    for Placed { sheet, marks, .. } in placed.into_iter().filter(|placed| !placed.marks.is_empty())
    {
        let (sheet, touched) = sheets.entry(sheet.code.clone()).or_insert((sheet, Vec::new()));
        for (_, index, mark) in marks {
            sheet.questions[index].mark = Some(mark);
            touched.push(index);
        }
    }
    sheets.into_values().collect()
}

fn finish(mut plan: ImportPlan, sheets: Vec<(KeptSheet, Vec<usize>)>) -> ImportPlan {
    let answers: usize = sheets.iter().map(|(_, touched)| touched.len()).sum();
    let (language, left) = (plan.language, plan.count_left_out());
    plan.summary =
        say!(language, "marking-summary", answers = answers, sheets = sheets.len(), left = left);
    plan.action = say!(language, "marking-save");
    if answers > 0 {
        plan.change = Effect::Mark(sheets);
    }
    plan
}

pub fn save(store: &mut Store, sheets: &[(KeptSheet, Vec<usize>)], language: Language) -> Done {
    let places: Vec<_> = sheets
        .iter()
        .flat_map(|(sheet, touched)| touched.iter().map(move |&index| (sheet, index)))
        .collect();
    let answers = places.len();
    store.save_table_of_marks(places);
    let line = |(sheet, _): &(KeptSheet, _)| {
        format!("{}\t{}\t{}/{}", sheet.code, sheet.name, sheet.score().0, sheet.score().1)
    };
    let sets =
        Vec::from_iter(BTreeSet::from_iter(sheets.iter().map(|(sheet, _)| sheet.set()))).join(", ");
    let summary =
        say!(language, "marking-table-done", answers = answers, sheets = sheets.len(), sets = sets);
    Done { lines: sheets.iter().map(line).collect(), summary }
}
