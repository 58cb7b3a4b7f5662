//! A stop at the table: its tip, and how far the stop has come.

use bevy::prelude::*;

use crate::game::frame::{Phase, Screen};
use crate::game::table::top_bar::{FillBar, ScoreSlot};
use crate::game::table::{board::BoardNote, prelude::*};
use crate::game::ui::{Figure, Theme};
use crate::play::{Ending, Help, MOST_STARS, Outcome, Run, Stop};
use crate::text::say;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Table), fill_bar.after(FillBar).in_set(FillTable))
        .add_systems(Update, narrate.in_set(Phase::Narrate))
        .add_systems(Update, show_progress.in_set(ShowTable));
}

#[derive(Component)]
struct Progress;

fn fill_bar(
    mut commands: Commands,
    standing: Single<Entity, With<ScoreSlot>>,
    (theme, puzzle): (Res<Theme>, Res<Puzzle>),
) {
    if let Run::Journey(_) = puzzle.run() {
        let style = theme.body().coloured(theme.palette.accent_ink);
        commands.spawn((Progress, theme.figure(Figure::default(), style), ChildOf(*standing)));
    }
}

fn show_progress(
    figure: Single<&mut Figure, With<Progress>>,
    puzzle: Res<Puzzle>,
    theme: Res<Theme>,
) {
    let Run::Journey(journey) = puzzle.run() else { return };
    let stars =
        (0..MOST_STARS).map(|star| if star < journey.stars() { '★' } else { '☆' }).collect();
    let hand =
        say!(theme.language, "journey-hand-of", number = journey.slot + 1, all = Stop::HANDS);
    figure.into_inner().set_if_neq(Figure::new(stars, hand));
}

fn narrate(
    puzzle: Res<Puzzle>,
    theme: Res<Theme>,
    mut words: ResMut<ModeWords>,
    mut note: ResMut<BoardNote>,
) {
    let Run::Journey(journey) = puzzle.run() else { return };
    let attempt = puzzle.attempt();
    let language = theme.language;
    let is_wordless = journey.stop.chapter.is_wordless();
    note.words = journey.tip(attempt, language);
    let is_first_sight =
        journey.stop.stop().first_sight().is_some() && attempt.help() == Help::Steps;
    let way = attempt.lesson_way().filter(|_| is_first_sight && is_wordless);
    note.step = way.and_then(|way| way.last_step());

    let message_id = match attempt.outcome {
        Outcome::Won(_) | Outcome::Shown if attempt.scorecard.is_forfeited() => {
            "journey-seen-answer"
        }
        Outcome::Won(_) if journey.stop.is_test() && attempt.ending() != Some(Ending::Alone) => {
            "test-won-with-help"
        }
        Outcome::Won(_) if attempt.ending() == Some(Ending::ByTrying) => "journey-won-by-trying",
        Outcome::Won(_) if journey.lacks_its_idea() => "journey-won-another-way",
        Outcome::Won(_) if is_wordless => "journey-made",
        Outcome::Won(_) if journey.is_over() => "journey-won-last",
        Outcome::Won(_) => "journey-won",
        _ => return,
    };
    words.advice = Some(say!(language, message_id, target = puzzle.target()));
}
