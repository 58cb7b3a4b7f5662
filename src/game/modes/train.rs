//! Train: the page of techniques, and the rating or the guided hand's name at the table.

use bevy::prelude::*;

use crate::game::frame::{Phase, Screen};
use crate::game::table::{offer::Offer, prelude::*};
use crate::game::ui::{Caption, Page, Theme, cell_width, grid, set_text, text};
use crate::play::{Mode, Run, Start};
use crate::solver::Technique;
use crate::text::say;

pub fn plugin(app: &mut App) {
    let training = in_mode(Mode::Train);
    app.add_systems(OnEnter(Screen::Table), fill_strip.in_set(FillTable).run_if(training))
        .add_systems(OnEnter(Screen::Train), spawn_page)
        .add_systems(Update, narrate.in_set(Phase::Narrate));
}

#[derive(Component)]
struct Status;

fn fill_strip(mut commands: Commands, strip: Single<Entity, With<Strip>>, theme: Res<Theme>) {
    commands.spawn((Status, text("", theme.muted()), ChildOf(*strip)));
}

fn narrate(
    status: Single<&mut Text, With<Status>>,
    puzzle: Res<Puzzle>,
    theme: Res<Theme>,
    mut words: ResMut<ModeWords>,
) {
    let Run::Train(train) = puzzle.run() else { return };
    let language = theme.language;
    let on_show = train.focus.filter(|_| puzzle.attempt().scorecard.is_example());
    let rating = puzzle.progress().rating.unwrap_or_default().value.round();
    let rating = say!(language, "train-rating", rating = rating);
    let line = match (on_show, train.focus) {
        (Some(technique), _) => {
            say!(language, "train-example", technique = technique.title(language))
        }
        (_, Some(technique)) => format!("{} · {rating}", technique.title(language)),
        (None, None) => rating,
    };
    set_text(&mut status.into_inner(), &line);
    words.advice = on_show.map(|technique| {
        if puzzle.is_open() {
            technique.idea(puzzle.attempt().rules(), language)
        } else {
            theme.say("train-your-turn")
        }
    });
}

fn spawn_page(mut page: Page, puzzle: Res<Puzzle>) {
    let language = page.theme.language;
    page.spawn(&Mode::Train.title(language), |body, theme| {
        body.spawn(theme.paragraph(&theme.say("train-choose"), theme.muted()));
        let size = Vec2::new(cell_width(2), theme.by_text_size(104.0, 120.0));
        body.spawn(grid()).with_children(|choices| {
            let rated = Caption::new(theme.say("train-by-rating"))
                .with_note(theme.say("train-by-rating-about"));
            choices.spawn((theme.tile(rated, size), starts(Start::Train(None))));
            for technique in Technique::ALL {
                let idea = technique.idea(puzzle.house_rules(), language);
                let caption = Caption::new(technique.title(language)).with_note(idea);
                let start = starts(Start::Train(Some(technique)));
                choices.spawn((Offer::Technique(technique), theme.tile(caption, size), start));
            }
        });
    });
}
