//! Turns lines into entries: passes over titles, settles the layout, and gathers lone cards.

use std::mem;

use super::cells::{self, is_one_card};
use super::lines::Line;
use super::problem::{Problem, shortened};
use super::table::{Opening, Table};
use super::{Content, Entry, Question, USUAL_CARDS, Wanted, loose, titles};
use crate::rules::HandError;
use crate::text::{Explain, Language, say};

/// More lines than this above the first hand are no title, but a file of something else.
const MOST_TITLES: usize = 30;
/// A quote that stays open for longer than this was a slip.
const MOST_LINES_IN_A_ROW: usize = 30;
const ROWS_TO_JUDGE_BY: usize = 16;

enum Layout {
    /// No data yet: these are the numbered lines so far.
    Titles(Vec<(usize, String)>),
    Table(Table),
    Loose,
}

pub struct Entries {
    wanted: Wanted,
    asked: Vec<String>,
    language: Language,
    layout: Layout,
    /// Lines of one card each that do not yet make a hand.
    lone_cards: Vec<(usize, String)>,
    /// The lines of a row whose quoted cell has not closed yet.
    unclosed: Vec<(usize, String)>,
    questions_read: usize,
    ready: Vec<Entry>,
}

impl Entries {
    pub fn new(wanted: Wanted, asked: &[String], language: Language) -> Self {
        Self {
            wanted,
            asked: asked.to_vec(),
            language,
            layout: Layout::Titles(Vec::new()),
            lone_cards: Vec::new(),
            unclosed: Vec::new(),
            questions_read: 0,
            ready: Vec::new(),
        }
    }

    pub fn questions_read(&self) -> usize {
        self.questions_read
    }

    pub fn found_data(&self) -> bool {
        !matches!(self.layout, Layout::Titles(_))
    }

    /// The entries that `lines` complete. An error is one that spoils the whole file.
    pub fn read(&mut self, lines: Vec<Line>, is_last: bool) -> Result<Vec<Entry>, Problem> {
        for (at, line) in lines.iter().enumerate() {
            match &line.text {
                None => self.push(line.number, Err(Problem::TooLong)),
                Some(text) if self.found_data() => self.read_line(line.number, text),
                Some(text) => self.read_opening(line.number, text, &lines[at + 1..])?,
            }
        }
        if is_last {
            self.refuse_lone_cards();
            while !self.unclosed.is_empty() {
                self.refuse_unclosed();
            }
            if let Layout::Titles(above) = &mut self.layout {
                let above = mem::take(above);
                self.skip_titles(&above, None);
            }
        }
        Ok(mem::take(&mut self.ready))
    }

    /// Judges only by the lines that have arrived, so that a slow pipe is never waited for.
    fn read_opening(
        &mut self,
        number: usize,
        text: &str,
        following: &[Line],
    ) -> Result<(), Problem> {
        let Layout::Titles(above) = &mut self.layout else { return Ok(()) };
        if titles::is_blank(text) {
            return Ok(());
        }
        let is_comment = titles::comment(text).is_some();
        let is_data = || titles::is_data(text, above.iter().map(|(_, title)| title.as_str()));
        if is_comment || (above.len() < MOST_TITLES && !is_data()) {
            // Of a run of comments only the last can be a header.
            above.pop_if(|(_, last)| is_comment && titles::comment(last).is_some());
            above.push((number, text.to_owned()));
            return Ok(());
        }
        let above = mem::take(above);
        let titles: Vec<&str> = above.iter().map(|(_, title)| title.as_str()).collect();
        let following = following
            .iter()
            .filter_map(|line| line.text.as_deref())
            .filter(|text| holds_data(text));
        let rows: Vec<&str> = [text].into_iter().chain(following).take(ROWS_TO_JUDGE_BY).collect();
        let table = Table::find(&Opening {
            titles: &titles,
            rows: &rows,
            asked: &self.asked,
            wanted: &self.wanted,
        })?;
        if table.is_none() {
            loose::refuse_row_numbers(&rows)?;
        }
        self.skip_titles(&above, table.as_ref().and_then(Table::header_title));
        self.layout = table.map_or(Layout::Loose, Layout::Table);
        self.read_line(number, text);
        Ok(())
    }

    /// A title may be a hand that went badly wrong, so none is passed over in silence.
    fn skip_titles(&mut self, above: &[(usize, String)], header: Option<usize>) {
        for (at, (line, title)) in above.iter().enumerate() {
            if Some(at) != header && titles::comment(title).is_none() {
                let why = say!(self.language, "cli-skipped-title", title = shortened(title));
                self.ready.push(Entry { line: *line, content: Content::Skipped(why) });
            }
        }
    }

    fn read_line(&mut self, number: usize, text: &str) {
        if self.unclosed.is_empty() {
            if !holds_data(text) {
                return;
            }
            if !matches!(self.layout, Layout::Table(_)) || !cells::ends_inside_quotes(text) {
                return self.read_row(number, text);
            }
        }
        self.unclosed.push((number, text.to_owned()));
        let row = joined(&self.unclosed);
        if !cells::ends_inside_quotes(&row) {
            let first = mem::take(&mut self.unclosed)[0].0;
            self.read_row(first, &row);
        } else if self.unclosed.len() > MOST_LINES_IN_A_ROW {
            self.refuse_unclosed();
        }
    }

    fn read_row(&mut self, number: usize, text: &str) {
        let question = match (&self.layout, &self.wanted) {
            (Layout::Table(table), wanted) => table.read(text, wanted),
            (_, Wanted::Answers { .. }) => loose::answer(text),
            (_, &Wanted::AnswersTo(hand)) => Ok(Question { hand, formula: text.trim().to_owned() }),
            (_, Wanted::Hands) => match loose::hand(text) {
                Err(Problem::Hand(HandError::CardCount(1)))
                    if is_one_card(titles::without_comment(text)) =>
                {
                    return self.gather(number, titles::without_comment(text));
                }
                hand => hand.map(Question::from),
            },
        };
        self.refuse_lone_cards();
        self.push(number, question);
    }

    fn gather(&mut self, number: usize, card: &str) {
        self.lone_cards.push((number, card.to_owned()));
        if self.lone_cards.len() == USUAL_CARDS {
            let cards = mem::take(&mut self.lone_cards);
            self.push(cards[0].0, loose::hand(&joined(&cards)).map(Question::from));
        }
    }

    fn refuse_lone_cards(&mut self) {
        if let Some(&(first, _)) = self.lone_cards.first() {
            let count = mem::take(&mut self.lone_cards).len();
            self.push(first, Err(Problem::LoneCards(count)));
        }
    }

    /// Refuses the line whose quote never closed, and reads the others as rows of their own.
    fn refuse_unclosed(&mut self) {
        let mut lines = mem::take(&mut self.unclosed).into_iter();
        if let Some((first, _)) = lines.next() {
            self.push(first, Err(Problem::UnclosedQuote));
        }
        lines.for_each(|(number, text)| self.read_line(number, &text));
    }

    fn push(&mut self, line: usize, question: Result<Question, Problem>) {
        self.questions_read += 1;
        let content = match question {
            Ok(question) => Content::Question(question),
            Err(harmless @ Problem::NotData(_)) => {
                Content::Skipped(harmless.explain(self.language))
            }
            Err(problem) => Content::Bad(problem.explain(self.language)),
        };
        self.ready.push(Entry { line, content });
    }
}

fn joined(lines: &[(usize, String)]) -> String {
    lines.iter().map(|(_, text)| text.as_str()).collect::<Vec<_>>().join(" ")
}

fn holds_data(line: &str) -> bool {
    !titles::is_blank(line) && titles::comment(line).is_none()
}
