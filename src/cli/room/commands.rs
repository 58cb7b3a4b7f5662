//! What a host with no window can type.

use crate::room::{Format, Hands, Room};
use crate::store::folded;
use crate::text::{Explain, Language, say};

pub fn obey(line: &str, room: &mut Room, hands: &Hands, language: Language) -> Result<(), String> {
    let (word, rest) = line.trim().split_once(' ').unwrap_or((line.trim(), ""));
    let seat = |name: &str| {
        let seat = room.seats().iter().find(|it| folded(&it.name) == folded(name.trim()));
        seat.map(|it| it.id)
            .ok_or_else(|| say!(language, "room-no-such-player", name = name.trim()))
    };
    match (word.to_lowercase().as_str(), rest.rsplit_once('=')) {
        ("" | "start", _) if room.seats().is_empty() => {
            return Err(say!(language, "room-needs-players"));
        }
        ("" | "start", _) => room.start(hands.clone()),
        ("pause", _) => room.pause(true),
        ("resume", _) => room.pause(false),
        ("skip", _) if room.setup().format == Format::Race => {
            return Err(say!(language, "room-race-has-no-skip"));
        }
        ("skip", _) => room.go_on(),
        ("end", _) => room.end(),
        ("lock", _) => room.is_locked = true,
        ("unlock", _) => room.is_locked = false,
        ("remove", _) => room.remove(seat(rest)?),
        ("remove-absent", _) => room.remove_absent(),
        ("free", _) => room.free(seat(rest)?),
        ("rename", Some((old, new))) => {
            room.rename(seat(old)?, new).map_err(|refusal| refusal.explain(language))?
        }
        _ => return Err(say!(language, "room-no-such-command")),
    }
    Ok(())
}
