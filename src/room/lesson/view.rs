//! What a pupil's page shows in a lesson. It is all from [`play::view`](crate::play::view).

use serde::Serialize;

use super::desk::{Cue, Desk};
use super::roll::{MOST_MARKS, latest_endings};
use crate::play::view::{
    Asides, CardLook, Deck, Gesture, HandView, ModeLines, Mood, Narration, Picture, Showing,
    Sketch, pronounced,
};
use crate::play::{Command, Ending, EntryKey, Outcome, ReadAloud, Record, Run, Stop, StopResult};
use crate::room::view::{SeatTable, View};
use crate::room::{MatchPhase, Room, Seat};
use crate::rules::{Operator, Step};
use crate::school::set_work::short_date;
use crate::text::{Language, say};

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct LessonView {
    /// As the table's, for a screen that has none.
    pub turn: u32,
    /// What the pupil is working on.
    title: String,
    heading: String,
    /// How the latest hands ended.
    marks: Vec<&'static str>,
    /// What the stop stands to give, and its chapter's number.
    stars: Option<u8>,
    place: Option<usize>,
    is_wordless: bool,
    showing: Showing,
    /// By place.
    looks: Vec<CardLook>,
    frames: Vec<Frame>,
    sketch: Option<Sketch>,
    note: Option<String>,
    demonstration: Option<Demonstration>,
    pub hint: Option<String>,
    guide: Option<Gesture>,
    pub ask: Option<Ask>,
    pub buttons: Vec<Button>,
    pub result: Option<Prize>,
    /// The lines to read aloud.
    spoken: Vec<String>,
    reads_aloud: bool,
    cue: Option<Cue>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct Frame {
    places: Vec<usize>,
    label: String,
    group: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct Demonstration {
    left: i64,
    operator: Operator,
    right: i64,
}

/// A step that waits for its result.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Ask {
    left: String,
    sign: char,
    right: String,
    entry: String,
    keys: Vec<char>,
    pub picture: Option<Picture>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Button {
    pub tap: &'static str,
    label: String,
    note: String,
    is_lit: bool,
    is_idle: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Prize {
    pub stars: u8,
    /// Its chapter's number.
    keepsake: Option<usize>,
}

impl Demonstration {
    fn of(Step { left, operator, right, .. }: Step) -> Option<Self> {
        let [left, right] = [left, right].map(|number| number.numerator().try_into().ok());
        Some(Self { left: left?, operator, right: right? })
    }
}

impl Room {
    pub(in crate::room) fn view_of_lesson(&self, seat: &Seat, language: Language) -> View {
        let solved = seat.classwork.solved();
        let news = |headline: &str, line| View {
            headline: say!(language, headline),
            line,
            ..View::default()
        };
        let view = match (self.phase, &seat.classwork.latest) {
            (MatchPhase::Ended, _) => {
                news("lesson-is-over", say!(language, "lesson-you-solved", count = solved))
            }
            _ if self.is_paused => news("room-paused", say!(language, "lesson-look-up")),
            (MatchPhase::Playing, Some(latest)) => latest.view.clone(),
            _ => news("room-you-are-in", say!(language, "lesson-wait-for-start")),
        };
        let is_over = self.phase == MatchPhase::Ended;
        View { token: seat.token.clone(), name: seat.name.clone(), solved, is_over, ..view }
    }
}

impl Desk {
    /// `records` are those of this lesson.
    pub(super) fn view(&self, records: &[Record], language: Language) -> View {
        let stop = self.session.run().stop();
        let is_wordless = self.session.facts().is_wordless;
        let lesson = LessonView {
            turn: self.turn,
            title: stop.map_or_else(
                || self.task.title(language),
                |journey| journey.stop.stop().title(language),
            ),
            marks: marks(records),
            stars: stop.map(|journey| journey.stars()),
            place: stop.map(|journey| journey.stop.chapter.number()),
            is_wordless,
            reads_aloud: match self.read_aloud {
                ReadAloud::FirstChapters => is_wordless,
                ReadAloud::Lessons => true,
                ReadAloud::OnRequest => false,
            },
            cue: self.cue,
            ..LessonView::default()
        };
        if let Some((result, way_on)) = self.result {
            let way_on = way_on.map_or("stop-next", |(message_id, _)| message_id);
            return self.view_of_result(result, way_on, lesson, language);
        }
        let progress = stop.map(|journey| {
            say!(language, "journey-hand-of", number = journey.slot + 1, all = Stop::HANDS)
        });
        View { progress: progress.unwrap_or_default(), ..self.view_of_hand(lesson, language) }
    }

    fn view_of_result(
        &self,
        result: StopResult,
        way_on: &str,
        lesson: LessonView,
        language: Language,
    ) -> View {
        let (headline, line) = result.words(language);
        let button = |tap, message_id: &str| Button {
            tap,
            label: say!(language, message_id),
            note: String::new(),
            is_lit: tap == "next",
            is_idle: false,
        };
        let mood = if result.stars > 0 { Mood::Cheering } else { Mood::Consoling };
        let keepsake = result.keepsake().map(|chapter| chapter.number());
        let lesson = LessonView {
            guide: Some(Gesture { mood, points_at: None }),
            buttons: vec![button("reset", "stop-play-again"), button("next", way_on)],
            result: Some(Prize { stars: result.stars, keepsake }),
            spoken: vec![headline.clone(), line.clone()],
            ..lesson
        };
        View { headline, line, lesson: Some(lesson), ..View::default() }
    }

    fn view_of_hand(&self, lesson: LessonView, language: Language) -> View {
        let attempt = self.session.attempt();
        let hand = HandView {
            attempt,
            run: self.session.facts(),
            showing: Showing::of(attempt, false),
            selection: &self.selection,
            typed: "",
            typed_after: None,
            language,
        };
        let mode = ModeLines::of_lesson(self.session.run(), attempt, language).unwrap_or_default();
        let Narration { heading, verdict, steps, headline, advice, note, demonstration, .. } =
            hand.narration(Asides { mode, ..Asides::default() });
        let (line, hint) = (advice.0, headline.map(|(words, _)| words));
        let ask = self.ask(&hand);
        let read = match ask {
            Some(_) => vec![Some(&line)],
            None => vec![Some(&heading), note.as_ref(), hint.as_ref(), Some(&line)],
        };
        let spoken =
            read.into_iter().flatten().map(|line| pronounced(std::slice::from_ref(line), language));
        let frames = hand.frames().into_iter().map(|frame| Frame {
            places: frame.places.collect(),
            label: frame.label,
            group: frame.group,
        });
        let lesson = LessonView {
            spoken: spoken.collect(),
            heading,
            showing: hand.showing,
            looks: (0..attempt.round.table().len()).map(|place| hand.look_of(place)).collect(),
            frames: frames.collect(),
            sketch: hand.plan().filter(|_| demonstration.is_none()).map(Sketch::of_plan),
            note,
            demonstration: demonstration.and_then(Demonstration::of),
            hint,
            guide: hand.gesture(self.entry.text(), self.was_refused),
            ask,
            buttons: self.buttons(language),
            ..lesson
        };
        let mut table = SeatTable::new(self.turn, &attempt.round, self.selection.clone());
        table.hand = self.hand;
        table.deck = Deck::of(&attempt.round, lesson.is_wordless);
        table.operators.retain(|&operator| self.session.offers(operator));
        let (table, lesson) = (Some(table), Some(lesson));
        View { headline: verdict, line, table, lesson, steps, ..View::default() }
    }

    fn ask(&self, hand: &HandView) -> Option<Ask> {
        let ask = hand.ask()?;
        let [left, right] = ask.operands.map(|card| card.value.pretty());
        let is_of_use = |&sign: &char| EntryKey::Sign(sign).is_of_use(hand.attempt.rules());
        Some(Ask {
            left,
            sign: ask.operator.symbol(),
            right,
            entry: self.entry.text().replace('-', "−"),
            keys: "1234567890-/".chars().filter(is_of_use).collect(),
            picture: ask.picture,
        })
    }

    fn buttons(&self, language: Language) -> Vec<Button> {
        let (session, attempt) = (&self.session, self.session.attempt());
        let is_asking = attempt.asking().is_some();
        let is_at_deal = attempt.round.moves().is_empty() && !is_asking;
        let has_picture = attempt.asking().is_some_and(|asking| asking.shows_picture());
        let is_won = matches!(attempt.outcome, Outcome::Won(_));
        let button = |tap, command: Command, message_id: &str, is_idle| Button {
            tap,
            label: say!(language, message_id),
            note: session.price_tag(&command, language),
            is_lit: session.next_action() == Some(command),
            is_idle,
        };
        let undo = button(
            "take-back",
            Command::Undo,
            "lesson-undo",
            (is_at_deal && self.selection.is_empty()) || (is_won && session.facts().is_wordless),
        );
        let hint = button(
            "hint",
            Command::Hint,
            "lesson-hint",
            is_won || has_picture || session.allows(&Command::Hint).is_err(),
        );
        let mut buttons = vec![undo, hint];
        if !session.facts().is_wordless && !is_asking {
            let next = match session.run() {
                _ if !attempt.scorecard.is_open() => "lesson-next",
                Run::Placement(_) => "button-too-hard",
                _ => "lesson-skip",
            };
            buttons.insert(1, button("reset", Command::Reset, "lesson-reset", is_at_deal));
            buttons.push(button("next", Command::Next, next, false));
        }
        if let Some(waiting) = self.set_work_on_offer().filter(|_| is_at_deal) {
            let (label, note) =
                (say!(language, "work-set"), short_date(waiting.work.due, language));
            buttons.push(Button { tap: "set-work", label, note, is_lit: true, is_idle: false });
        }
        buttons
    }
}

fn marks(records: &[Record]) -> Vec<&'static str> {
    let mark = |ending| match ending {
        Ending::Alone => "alone",
        Ending::Helped | Ending::ByTrying => "helped",
        Ending::Missed | Ending::PassedOver => "missed",
    };
    latest_endings(records, MOST_MARKS).into_iter().map(mark).collect()
}
