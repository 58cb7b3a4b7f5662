//! What happens in a room, as lines of text or of JSON.

use std::io::{self, IsTerminal, Write};

use serde_json::json;

use crate::cli::output::{Format, write_json};
use crate::room::{Host, RoomEvent, StandingsRow};
use crate::text::{Language, say};

pub struct Report {
    pub format: Format,
    pub language: Language,
}

impl Report {
    pub fn opening(&self, host: &Host) -> io::Result<()> {
        let (out, code) = (&mut io::stdout(), host.room().code.clone());
        let Some((first, others)) = host.addresses().split_first() else { return Ok(()) };
        if self.format == Format::Json {
            let others: Vec<_> = others.iter().map(|it| &it.url).collect();
            let open =
                json!({"event": "open", "url": first.url, "code": code, "other_urls": others});
            return write_json(out, &open);
        }
        if let Some(picture) = first.qr_code().filter(|_| out.is_terminal()) {
            writeln!(out, "{}", picture.text())?;
        }
        writeln!(out, "{}", say!(self.language, "room-is-open", url = &first.url, code = code))?;
        others.iter().try_for_each(|it| {
            writeln!(
                out,
                "{}",
                say!(self.language, "room-or-at", url = &it.url, adapter = &it.adapter)
            )
        })
    }

    pub fn event(&self, event: &RoomEvent, host: &Host) -> io::Result<()> {
        let (out, language) = (&mut io::stdout(), self.language);
        if self.format == Format::Json {
            return write_json(out, event);
        }
        let lines = match event {
            RoomEvent::Join { name } => vec![say!(language, "room-has-joined", name = name)],
            RoomEvent::Deal { cards, hand, .. } => {
                vec![say!(language, "room-dealt", number = *hand, cards = cards.to_string())]
            }
            RoomEvent::Solve { name, points } => {
                vec![say!(language, "room-has-solved", name = name, points = *points)]
            }
            RoomEvent::Review { ways } => ways
                .iter()
                .map(|it| format!("  {}  ({})", it.steps.join("; "), it.names.len()))
                .collect(),
            RoomEvent::End { standings } => {
                let team =
                    |it: StandingsRow| format!("{:>3}. {:>5}  {}", it.place, it.points, it.name);
                let teams = host.room().team_rows(None, language).into_iter().map(team);
                let players = standings.iter().filter(|standing| standing.points > 0).map(|it| {
                    let star = if it.final_points.is_some() { " ★" } else { "" };
                    format!(
                        "{:>3}. {:>5}  {}{star}",
                        it.place,
                        it.final_points.unwrap_or(it.points),
                        it.name
                    )
                });
                [say!(language, "room-standings")].into_iter().chain(teams).chain(players).collect()
            }
        };
        lines.iter().try_for_each(|line| writeln!(out, "{line}"))
    }
}
