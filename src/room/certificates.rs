//! What a match's certificates say.

use jiff::{Timestamp, tz::TimeZone};

use super::{Room, Seat};
use crate::rules::{Formula, Number};
use crate::text::{Language, say};
use crate::worksheet::Certificate;

const PLACES_ON_THE_PODIUM: usize = 3;

impl Room {
    /// One for each winning class or team, and then for everyone who played, the best first.
    /// Only a place on the podium is named: a certificate tells nobody that they came last.
    pub fn certificates(&self, at: Timestamp, language: Language) -> Vec<Certificate> {
        let players: Vec<_> =
            self.placed().into_iter().filter(|(_, seat)| !seat.played.is_empty()).collect();
        let target = Number::from(self.setup.rules.target()).pretty();
        let blank = Certificate {
            contest: say!(
                language,
                "certificate-contest",
                target = target,
                players = players.len()
            ),
            date: TimeZone::system().to_datetime(at).date().to_string(),
            ..Certificate::default()
        };
        let winners = self
            .team_rows(None, language)
            .into_iter()
            .filter(|team| team.place == 1 && team.points > 0);
        let of_teams = winners.map(|team| Certificate {
            name: team.name,
            honour: say!(
                language,
                if self.setup.is_between_classes() {
                    "certificate-best-class"
                } else {
                    "certificate-best-team"
                }
            ),
            detail: say!(language, "certificate-team-points", points = team.points),
            is_a_prize: true,
            ..blank.clone()
        });
        let of_players =
            players.iter().map(|&(place, seat)| self.certificate_of(seat, place, &blank, language));
        of_teams.chain(of_players).collect()
    }

    fn certificate_of(
        &self,
        seat: &Seat,
        place: usize,
        blank: &Certificate,
        language: Language,
    ) -> Certificate {
        let deciding_points = self.final_points(seat).unwrap_or(seat.points());
        // Behind a small final, the rest have places but did not play for them.
        let is_placed = seat.is_finalist || !self.has_final();
        let is_a_prize = place <= PLACES_ON_THE_PODIUM && deciding_points > 0 && is_placed;
        let honour = if is_a_prize {
            say!(language, "certificate-place", place = say!(language, "room-place", place = place))
        } else if seat.is_finalist && seat.solved() > 0 {
            say!(language, "certificate-finalist")
        } else {
            say!(language, "certificate-took-part")
        };
        let detail = match seat.solved() {
            0 => String::new(),
            solved => say!(language, "certificate-solved", solved = solved, points = seat.points()),
        };
        // Hands run from easy to hard.
        let mut solves = seat.played.iter().rev();
        let showpiece = solves.find_map(|played| {
            Some((played.hand, played.formula.as_ref()?.parse::<Formula>().ok()?))
        });
        let target = Number::from(self.setup.rules.target()).pretty();
        Certificate {
            name: seat.name.clone(),
            class: self
                .class_of(seat)
                .filter(|_| seat.profile.is_some() && !seat.is_host)
                .unwrap_or_default()
                .into(),
            honour,
            detail,
            is_a_prize,
            showpiece: showpiece
                .map(|(hand, formula)| (hand, format!("{} = {target}", formula.pretty()))),
            ..blank.clone()
        }
    }
}
