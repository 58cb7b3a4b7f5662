//! The open class's report, read on another thread, and the span that it covers.

use bevy::prelude::*;

use super::frame::{Classroom, ReadClass};
use crate::game::frame::{Screen, in_background};
use crate::game::{player::Player, ui::Theme};
use crate::school::{Period, Report};

pub fn plugin(app: &mut App) {
    app.init_resource::<Span>()
        .init_resource::<ClassReport>()
        .init_resource::<LatestReading>()
        .add_systems(OnEnter(Screen::Pupils), read_report.after(ReadClass));
}

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub enum Span {
    Week,
    #[default]
    FourWeeks,
    Term,
    All,
}

impl Span {
    pub const ALL: [Self; 4] = [Self::Week, Self::FourWeeks, Self::Term, Self::All];

    pub fn title(self, theme: &Theme) -> String {
        theme.say(["span-week", "span-month", "span-term", "span-all"][self as usize])
    }

    pub fn period(self, player: &Player) -> Period {
        Period { now: player.now(), weeks: [Some(1), Some(4), Some(13), None][self as usize] }
    }
}

/// The last one stays on show until the next is read, so that coming back finds the same rows.
#[derive(Resource, Default, PartialEq)]
pub struct ClassReport(pub Option<Report>);

/// Readings are numbered, since a slow one may end after the next.
#[derive(Resource, Default)]
struct LatestReading(u64);

fn read_report(
    (room, span, player): (Res<Classroom>, Res<Span>, Res<Player>),
    (mut shown, mut latest): (ResMut<ClassReport>, ResMut<LatestReading>),
    mut commands: Commands,
) {
    shown.0.take_if(|report| !report.0.iter().map(|row| &row.pupil).eq(&room.pupils));
    latest.0 += 1;
    let Some(class) = room.class.clone() else { return };
    let (store, period, number) = (player.shared_store(), span.period(&player), latest.0);
    let read = move || (Report::read(&mut store.lock(), Some(&class.name), period), number);
    commands.queue(in_background(read, take_report));
}

fn take_report(
    In((report, number)): In<(Report, u64)>,
    latest: Res<LatestReading>,
    mut shown: ResMut<ClassReport>,
) {
    if number == latest.0 {
        shown.set_if_neq(ClassReport(Some(report)));
    }
}
