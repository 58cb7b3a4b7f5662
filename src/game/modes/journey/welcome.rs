//! A new player's way in: the first stop, or a few hands that find their level.

use bevy::prelude::*;

use super::visit::{ShowStop, tint_of};
use crate::game::frame::{Phase, Screen};
use crate::game::navigation::on_arrival;
use crate::game::player::Player;
use crate::game::table::{board::BoardNote, prelude::*};
use crate::game::ui::{cell_width, grid, prelude::*};
use crate::play::{Chapter, Command, Ending, Event, Outcome, Run, Start, StopId};
use crate::text::say;

pub fn plugin(app: &mut App) {
    app.add_observer(follow_placement)
        .add_systems(OnEnter(Screen::Welcome), spawn_page)
        .add_systems(Update, narrate.in_set(Phase::Narrate));
}

fn spawn_page(mut page: Page) {
    page.spawn(&page.theme.say("welcome"), |body, theme| {
        body.spawn(theme.paragraph(&theme.say("welcome-about"), theme.muted()));
        let first = StopId::FIRST.chapter;
        let beginning = choice("welcome-beginning", "3 + 4", first, theme);
        let placement = choice(
            "welcome-placement",
            "3 + 4  ›  4 × 6  ›  ?",
            first.later().unwrap_or(first),
            theme,
        );
        let ways_in = children![
            (beginning, triggers(Play(Command::StartAtTheBeginning))),
            (placement, starts(Start::Placement)),
        ];
        body.spawn((grid(), ways_in));
    });
}

fn choice(message_id: &str, sum: &str, chapter: Chapter, theme: &Theme) -> impl Bundle + use<> {
    let about = theme.say(&format!("{message_id}-about"));
    let caption = Caption::new(theme.say(message_id)).with_note(about);
    let width = cell_width(2);
    let border_radius = BorderRadius::all(px(18));
    let node = Node { border_radius, ..column(14.0).wide(width).tall(280.0) };
    let felt = BackgroundColor(theme.tinted(tint_of(chapter)).felt_centre);
    let sum = text(sum, theme.title().at_most(46.0).within(width - 70.0));
    let parts = children![
        (rounded(width - 60.0, 130.0, 14.0), felt, children![sum]),
        CaptionPart::Label.text(theme.heading().within(width - 30.0)),
        CaptionPart::Note.text(theme.small().within(width - 30.0)),
    ];
    (control(Emphasis::Normal, node), caption, parts)
}

fn narrate(
    puzzle: Res<Puzzle>,
    theme: Res<Theme>,
    mut words: ResMut<ModeWords>,
    mut note: ResMut<BoardNote>,
) {
    let Run::Placement(placement) = puzzle.run() else { return };
    let attempt = puzzle.attempt();
    words.heading = Some(theme.say("welcome-placement"));
    note.0 = Some(say!(theme.language, "placement-note", number = placement.hand_number()));
    words.advice = match attempt.outcome {
        Outcome::Won(_) if placement.is_over() => Some(theme.say("placement-won-last")),
        Outcome::Won(_) if attempt.ending() == Some(Ending::Alone) => {
            Some(theme.say("journey-won"))
        }
        Outcome::Won(_) => Some(theme.say("test-won-with-help")),
        _ => None,
    };
}

fn follow_placement(
    happened: On<Happened>,
    (screen, theme): (Res<State<Screen>>, Res<Theme>),
    mut player: ResMut<Player>,
    mut commands: Commands,
) {
    let language = theme.language;
    let remark = match happened.0 {
        Event::Placed(stop) if **screen == Screen::Welcome => {
            return commands.trigger(ShowStop(stop));
        }
        Event::PlacementEnded(stop) => {
            commands.trigger(ShowStop(stop));
            say!(
                language,
                "placement-result",
                number = stop.chapter.number(),
                title = stop.chapter.title(language)
            )
        }
        Event::RulesChanged(preset) => {
            player.change_settings(|settings| settings.rules = preset.rules());
            say!(language, "rules-changed", rules = preset.title(language))
        }
        _ => return,
    };
    commands.queue(on_arrival(|world| world.trigger(Remark(remark))));
}
