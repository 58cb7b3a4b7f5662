//! What a host with no window can type.

use crate::room::{DoorRefusal, Format, Hands, Room};
use crate::text::{Explain, Language, say};

/// Returns what the host should know of the outcome, or why the command was refused.
pub fn obey(
    line: &str,
    room: &mut Room,
    hands: &Hands,
    language: Language,
) -> Result<Option<String>, String> {
    let (word, rest) = line.trim().split_once(' ').unwrap_or((line.trim(), ""));
    let seat = |name: &str| {
        room.seat_named(name).map_err(|refusal| match refusal {
            DoorRefusal::NobodyCalled => say!(language, "room-no-such-player", name = name.trim()),
            other => other.explain(language),
        })
    };
    match (word.to_lowercase().as_str(), rest.rsplit_once('=')) {
        ("" | "start", _) if room.seats().is_empty() => {
            return Err(say!(language, "room-needs-players"));
        }
        ("" | "start", _) => room.start(hands.clone()),
        ("pause", _) => room.pause(true),
        ("resume", _) => room.pause(false),
        ("skip", _) if matches!(room.setup().format, Format::Race | Format::Practice) => {
            return Err(say!(language, "room-race-has-no-skip"));
        }
        ("skip", _) => room.go_on(),
        ("who", _) if room.setup().is_a_lesson() => return Ok(Some(roll(room, language))),
        ("end", _) => room.end(),
        ("lock", _) => room.is_locked = true,
        ("unlock", _) => room.is_locked = false,
        ("remove", _) => room.remove(seat(rest)?),
        ("remove-absent", _) => room.remove_absent(),
        ("free", _) => room.free(seat(rest)?),
        ("rename", Some((old, new))) => {
            let id = seat(old)?;
            room.rename(id, new).map_err(|refusal| match refusal {
                DoorRefusal::SeatedElsewhere => {
                    say!(language, "room-type-swap", one = old.trim(), other = new.trim())
                }
                other => other.explain(language),
            })?;
            return Ok(room.outsider_note(id, language));
        }
        ("swap", Some((one, other))) => room.swap(seat(one)?, seat(other)?),
        _ => return Err(say!(language, "room-no-such-command")),
    }
    Ok(None)
}

/// Those who need the teacher come first.
fn roll(room: &Room, language: Language) -> String {
    let mut roll = room.roll(language);
    roll.sort_by_key(|line| line.doing);
    let lines = roll.iter().map(|line| format!("{}: {}", line.name, line.doing.title(language)));
    Vec::from_iter(lines).join("\n")
}
