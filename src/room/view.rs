//! What one player is shown, in their own language. It holds no hand but theirs, and no steps but theirs.

use serde::Serialize;

use super::lesson::LessonView;
use super::{Format, MatchPhase, Room, Seat, SeatId, seat::Turn};
use crate::play::view::{Deck, Pending, card_values, written_steps};
use crate::play::{Call, Move, Round, Selection};
use crate::rules::{Number, Operator};
use crate::text::{Language, rules_sentence, say};

const ROWS_ON_A_PAGE: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct View {
    /// It holds the seat.
    pub token: Option<String>,
    pub name: String,
    /// Their place and their team.
    pub standing: String,
    /// Which hand it is.
    pub progress: String,
    pub headline: String,
    /// What is happening, or what to do next.
    pub line: String,
    pub table: Option<SeatTable>,
    pub lesson: Option<LessonView>,
    /// Their own, on the hand in play or just played.
    pub steps: Vec<String>,
    pub solved: usize,
    pub points: u32,
    /// What the rows' points are, where that needs saying.
    pub rows_note: String,
    pub rows: Vec<StandingsRow>,
    pub team_rows: Vec<StandingsRow>,
    /// At the end, the hands that they missed, each with an answer.
    pub review: Vec<String>,
    pub is_over: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SeatTable {
    /// It is another for each new hand.
    pub hand: u32,
    /// These three are to be sent back with a tap.
    pub turn: u32,
    pub moves: Vec<Move>,
    pub selection: Selection,
    /// By place.
    pub cards: Vec<Option<String>>,
    pub target: String,
    pub deck: Deck,
    /// The places that are picked, or else the one that an operator would go on from.
    pub marked: Vec<usize>,
    /// The step being picked: `8 − ?`.
    pub pending: Option<String>,
    /// What typed text begins with, if the player starts on it now.
    pub lead: String,
    pub operators: Vec<Operator>,
    pub can_give_up: bool,
    /// They may say that there is no solution.
    pub can_claim: bool,
    pub awaits_buzz: bool,
    pub naming: Option<Naming>,
}

/// The last step, while it is being named.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Naming {
    pub typed: String,
    pub ready_made: Vec<String>,
    pub keys: Vec<char>,
}

/// A line of the standings, for a player or a team.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct StandingsRow {
    pub place: usize,
    pub name: String,
    pub points: u32,
    pub team: Option<usize>,
    pub is_own: bool,
}

impl SeatTable {
    pub fn new(turn: u32, round: &Round, selection: Selection) -> Self {
        let newest =
            selection.newest.filter(|_| selection.is_empty() && round.last_card().is_none());
        let pending = Pending::of(&selection, round).map(|Pending { left, operator, right }| {
            let [left, right] = [left, right].map(|card| card.map_or("?".into(), Number::pretty));
            format!("{left} {} {right}", operator.map_or('□', Operator::symbol))
        });
        let lead = selection.lead().map(|(after, operator)| {
            let card = after.and_then(|place| Some(round.card(place)?.value.as_operand()));
            format!("{}{}", card.unwrap_or_default(), operator.symbol())
        });
        Self {
            hand: turn,
            turn,
            moves: round.moves().to_vec(),
            cards: card_values(round),
            target: Number::from(round.rules().target()).pretty(),
            deck: Deck::of(round, false),
            marked: selection.places.iter().copied().chain(newest).collect(),
            pending,
            lead: lead.unwrap_or_default(),
            selection,
            operators: round.rules().operators().iter().collect(),
            can_give_up: false,
            can_claim: false,
            awaits_buzz: false,
            naming: None,
        }
    }
}

impl Room {
    /// The standings that all may see, and the `own` seat's row wherever it is. A final's are those of
    /// its finalists. Nobody is listed with no points.
    pub fn rows(&self, most: usize, own: Option<SeatId>) -> Vec<StandingsRow> {
        let most = if self.setup.top_five { most.min(5) } else { most };
        let has_final = self.has_final();
        let row = |(place, seat): (usize, &Seat)| {
            let (name, points) = match self.final_points(seat) {
                Some(in_final) => (seat.name.clone(), in_final),
                None if has_final => return None,
                None if seat.is_finalist => (format!("★ {}", seat.name), seat.points()),
                None => (seat.name.clone(), seat.points()),
            };
            let team = self.team_of(seat);
            let is_own = Some(seat.id) == own;
            (points > 0).then_some(StandingsRow { place, name, points, team, is_own })
        };
        let listed = self.placed().into_iter().filter_map(row).enumerate();
        listed.filter(|(index, row)| *index < most || row.is_own).map(|(_, row)| row).collect()
    }

    pub fn rows_note(&self, language: Language) -> String {
        let notes = [
            (self.setup.team_count() > 0).then_some(if self.setup.is_between_classes() {
                "room-class-points"
            } else {
                "room-team-points"
            }),
            if self.has_final() {
                Some("room-final-points")
            } else if self.has_broken_a_tie() {
                Some("room-finalists-by-time")
            } else {
                self.seats.iter().any(|seat| seat.is_finalist).then_some("room-finalists")
            },
        ];
        notes.into_iter().flatten().map(|note| say!(language, note)).collect::<Vec<_>>().join(" ")
    }

    pub fn team_rows(&self, own: Option<usize>, language: Language) -> Vec<StandingsRow> {
        let scores = self.team_scores();
        let row = |&(team, points): &(usize, u32)| StandingsRow {
            place: 1 + scores.iter().filter(|other| other.1 > points).count(),
            name: self.setup.team_name(team, language),
            points,
            team: Some(team),
            is_own: Some(team) == own,
        };
        scores.iter().map(row).collect()
    }

    /// `4 of 10`, with the part of a tournament that it is in.
    pub fn progress(&self, number: usize, language: Language) -> String {
        let (message_id, before, count) = match self.setup.format {
            Format::Tournament if self.is_in_final() => {
                ("room-final-hand", self.setup.hands, self.setup.final_hands())
            }
            Format::Tournament => ("room-heat-hand", 0, self.setup.hands),
            _ => ("room-hand", 0, self.setup.hands),
        };
        say!(language, message_id, number = number - before + 1, count = count)
    }

    pub fn view(&self, id: SeatId, language: Language) -> Option<View> {
        let seat = self.seat(id)?;
        if self.setup.is_a_lesson() {
            return Some(self.view_of_lesson(seat, language));
        }
        let placed = self.placed().into_iter().find(|(_, seat)| seat.id == id);
        let place = placed.map_or(0, |(place, _)| place);
        let is_under_way = matches!(self.phase, MatchPhase::Playing | MatchPhase::Review);
        let turn = seat.turn.as_ref().filter(|_| is_under_way);
        let round = turn.map(|turn| turn.round(self.setup.rules));
        let open = seat.open_turn().zip(round.as_ref()).filter(|_| self.is_running());
        let table = open.map(|(turn, round)| self.table(turn, round));
        let (headline, line) = match open {
            Some((_, round)) => (String::new(), self.guide(seat, round, language)),
            None => self.news(seat, place, language),
        };
        let shows_rows = table.is_none() && self.phase != MatchPhase::Lobby;
        let shows_steps = table.is_some() || turn.is_some() && seat.open_turn().is_none();
        let points = seat.points();
        let standing = [
            (points > 0).then(|| say!(language, "room-place", place = place)),
            self.team_of(seat).map(|team| self.setup.team_name(team, language)),
            (is_under_way && self.is_in_heats() && self.heats > 1)
                .then(|| say!(language, "room-heat", number = seat.heat + 1)),
        ];
        let steps = round.as_ref().filter(|_| shows_steps).map(written_steps);
        Some(View {
            token: seat.token.clone(),
            name: seat.name.clone(),
            standing: standing.into_iter().flatten().collect::<Vec<_>>().join(" · "),
            progress: turn.map(|turn| self.progress(turn.number, language)).unwrap_or_default(),
            headline,
            line,
            table,
            lesson: None,
            steps: steps.unwrap_or_default(),
            solved: seat.solved(),
            points,
            rows_note: if shows_rows { self.rows_note(language) } else { String::new() },
            rows: if shows_rows { self.rows(ROWS_ON_A_PAGE, Some(id)) } else { Vec::new() },
            team_rows: if shows_rows {
                self.team_rows(Some(seat.team), language)
            } else {
                Vec::new()
            },
            review: if self.phase == MatchPhase::Ended {
                self.missed_by(seat, language)
            } else {
                Vec::new()
            },
            is_over: self.phase == MatchPhase::Ended,
        })
    }

    fn table(&self, turn: &Turn, round: &Round) -> SeatTable {
        let table = SeatTable::new(self.turn_id(turn.number), round, turn.selection.clone());
        let rules = self.setup.rules;
        let naming = turn.naming().map(|call| Naming {
            typed: call.typed.clone(),
            ready_made: Call::ready_made(&rules),
            keys: Call::keys(&rules),
        });
        SeatTable {
            can_give_up: self.setup.format == Format::Race,
            can_claim: rules.has_impossible(),
            awaits_buzz: self.setup.last_step.is_some() && turn.call.is_none(),
            naming,
            ..table
        }
    }

    /// The line under the cards.
    fn guide(&self, seat: &Seat, round: &Round, language: Language) -> String {
        let target = Number::from(self.setup.rules.target()).pretty();
        let last_points =
            seat.played.last().map(|played| played.points).filter(|&points| points > 0);
        if let Some(call) = seat.call() {
            return call.words(language);
        }
        let is_race = self.setup.format == Format::Race;
        let last_miss = seat.played.last().and_then(|played| played.miss.as_ref());
        let news = last_miss
            .filter(|_| is_race && round.moves().is_empty())
            .map(|miss| miss.words(language));
        let prompt = match self.setup.last_step {
            Some(times) => Some(say!(language, "last-step-buzz", seconds = times.to_name)),
            None => news.is_some().then(|| say!(language, "room-make", target = &target)),
        };
        match (news, prompt) {
            (Some(first), Some(second)) => {
                return say!(language, "two-sentences", first = first, second = second);
            }
            (_, Some(prompt)) => return prompt,
            _ => {}
        }
        match (round.last_card(), last_points) {
            (Some(card), _) => {
                say!(language, "room-not-the-target", made = card.value.pretty(), target = target)
            }
            _ if !round.moves().is_empty() => say!(language, "room-make", target = target),
            (_, Some(points)) if is_race => {
                say!(language, "room-solved-next", points = points, target = target)
            }
            _ if self.is_in_final() && seat.is_finalist => {
                say!(language, "room-make-in-final", target = target)
            }
            _ if self.is_in_final() => say!(language, "room-make-beside-final", target = target),
            _ if self.setup.rules.has_impossible() => {
                say!(language, "no-solution-prompt", target = target)
            }
            _ => say!(language, "room-make-from-all", target = target),
        }
    }

    /// The headline and the line, while they have no cards.
    fn news(&self, seat: &Seat, place: usize, language: Language) -> (String, String) {
        let result = seat.turn.as_ref().and_then(|turn| seat.result_of(turn.number));
        let solved = result.filter(|played| played.formula.is_some());
        let solved = solved.map(|played| say!(language, "room-solved", points = played.points));
        let miss = result.and_then(|played| played.miss.as_ref());
        let points = seat.points();
        let message_id = match (self.has_final(), seat.is_finalist) {
            (false, false) => "room-score",
            (false, true) => "room-score-into-final",
            (true, true) => "room-score-with-heats",
            (true, false) => "room-score-beside-final",
        };
        let score = say!(language, message_id, solved = seat.solved(), points = points);
        match self.phase {
            MatchPhase::Lobby => {
                let mut rules = rules_sentence(&self.setup.rules, language);
                if let Some(times) = self.setup.last_step {
                    rules = say!(
                        language,
                        "two-sentences",
                        first = rules,
                        second = times.about(language)
                    );
                }
                let wait = say!(language, "room-wait-for-start", rules = rules);
                (say!(language, "room-you-are-in"), wait)
            }
            MatchPhase::Ended if seat.came_after_end => {
                (say!(language, "room-the-end"), say!(language, "room-in-for-next-match"))
            }
            MatchPhase::Ended if points == 0 => (say!(language, "room-the-end"), score),
            MatchPhase::Ended => {
                let place = say!(language, "room-place", place = place);
                (say!(language, "room-you-came", place = place), score)
            }
            _ if self.is_paused => {
                (say!(language, "room-paused"), say!(language, "room-wait-for-host"))
            }
            MatchPhase::Playing if let Some(miss) = miss => {
                (say!(language, "room-missed"), miss.words(language))
            }
            MatchPhase::Playing => (
                solved.unwrap_or_else(|| say!(language, "room-finished")),
                say!(language, "room-wait-for-others"),
            ),
            MatchPhase::Review if seat.turn.is_none() => {
                (say!(language, "room-you-are-in"), say!(language, "room-next-soon"))
            }
            MatchPhase::Review if let Some(miss) = miss => (
                say!(language, "room-missed"),
                say!(language, "two-sentences", first = miss.words(language), second = score),
            ),
            MatchPhase::Review => (solved.unwrap_or_else(|| say!(language, "room-missed")), score),
        }
    }
}
