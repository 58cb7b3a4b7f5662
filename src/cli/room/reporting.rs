//! What happens in a room, as lines of text or of JSON.

use std::io::{self, IsTerminal, Write};

use serde_json::json;

use crate::cli::output::{OutputFormat, write_json};
use crate::play::Ending;
use crate::room::{Host, RoomEvent, StandingsRow, Summary};
use crate::text::{Language, say};

pub struct EventPrinter {
    pub format: OutputFormat,
    pub language: Language,
}

impl EventPrinter {
    pub fn opening(&self, host: &Host) -> io::Result<()> {
        let out = &mut io::stdout();
        let code = host.room().code.clone();
        let Some((first, others)) = host.addresses().split_first() else { return Ok(()) };
        if self.format == OutputFormat::Json {
            let others: Vec<_> = others.iter().map(|other| &other.url).collect();
            let open =
                json!({"event": "open", "url": first.url, "code": code, "other_urls": others});
            return write_json(out, &open);
        }
        if let Some(picture) = first.qr_code().filter(|_| out.is_terminal()) {
            writeln!(out, "{}", picture.text())?;
        }
        writeln!(out, "{}", say!(self.language, "room-is-open", url = &first.url, code = code))?;
        for other in others {
            let line =
                say!(self.language, "room-or-at", url = &other.url, adapter = &other.adapter);
            writeln!(out, "{line}")?;
        }
        Ok(())
    }

    pub fn event(&self, event: &RoomEvent, host: &Host) -> io::Result<()> {
        let (out, language) = (&mut io::stdout(), self.language);
        if self.format == OutputFormat::Json {
            return write_json(out, event);
        }
        let is_lesson = host.room().setup().is_a_lesson();
        let lines = match event {
            RoomEvent::Join { name } => vec![say!(language, "room-has-joined", name = name)],
            RoomEvent::Deal { cards, hand, .. } => {
                vec![say!(language, "room-dealt", number = *hand, cards = cards.to_string())]
            }
            RoomEvent::OwnDeal { .. } | RoomEvent::Hint { .. } => Vec::new(),
            RoomEvent::Solve { .. } | RoomEvent::End { .. } if is_lesson => Vec::new(),
            RoomEvent::Summary(summary) => summary_lines(summary, language),
            RoomEvent::Solve { name, points } => {
                vec![say!(language, "room-has-solved", name = name, points = *points)]
            }
            RoomEvent::Review { ways } => ways
                .iter()
                .map(|way| format!("  {}  ({})", way.lines(language).join("; "), way.names.len()))
                .collect(),
            RoomEvent::End { standings, review } => {
                let team = |row: StandingsRow| {
                    format!("{:>3}. {:>5}  {}", row.place, row.points, row.name)
                };
                let teams = host.room().team_rows(None, language).into_iter().map(team);
                let players =
                    standings.iter().filter(|standing| standing.points > 0).map(|player| {
                        let star = if player.final_points.is_some() { " ★" } else { "" };
                        let points = player.final_points.unwrap_or(player.points);
                        format!("{:>3}. {points:>5}  {}{star}", player.place, player.name)
                    });
                let hands = review.iter().map(|hand| {
                    format!(
                        "{:>3}. {}: {}  ({})",
                        hand.hand,
                        hand.cards,
                        hand.answer(language),
                        hand.tally(language)
                    )
                });
                let review = [say!(language, "room-review")].into_iter().chain(hands);
                review
                    .chain([say!(language, "room-standings")])
                    .chain(teams)
                    .chain(players)
                    .collect()
            }
        };
        lines.iter().try_for_each(|line| writeln!(out, "{line}"))
    }
}

fn summary_lines(summary: &Summary, language: Language) -> Vec<String> {
    let comma = say!(language, "check-list-comma");
    let mut lines = vec![say!(language, "lesson-what-was-done")];
    for pupil in &summary.pupils {
        let counts = Ending::ALL.into_iter().zip(pupil.endings());
        let counts = counts.filter(|&(ending, count)| count > 0 || ending == Ending::Alone);
        let counts =
            counts.map(|(ending, count)| format!("{} {count}", ending.title_for_teacher(language)));
        let (counts, troubles) =
            (Vec::from_iter(counts).join(&comma), pupil.troubles_in_words(language));
        lines.push(format!("  {}: {counts}  {troubles}", pupil.name).trim_end().into());
    }
    if !summary.absent.is_empty() {
        lines.push(say!(language, "lesson-absent", names = summary.absent.join(&comma)));
    }
    lines.push(match summary.reteach[..] {
        [] => say!(language, "lesson-nothing-to-reteach"),
        _ => say!(language, "lesson-reteach"),
    });
    for trouble in &summary.reteach {
        lines.push(format!("  {}: {}", trouble.skill.title(language), trouble.names.join(&comma)));
    }
    lines
}
