//! A new player's way in: the first stop, or a few hands that find their level.

use bevy::prelude::*;

use super::{place::postcard, visit::ShowStop};
use crate::game::frame::Screen;
use crate::game::navigation::on_arrival;
use crate::game::player::Player;
use crate::game::read_aloud::{Aloud, Listener};
use crate::game::table::guide::{Reach, glove, guide_figure};
use crate::game::table::prelude::*;
use crate::game::ui::{icon, prelude::*};
use crate::play::{Chapter, Command, Event, Start, StopId};
use crate::text::say;

pub fn plugin(app: &mut App) {
    app.add_observer(follow_placement).add_systems(OnEnter(Screen::Welcome), spawn_page);
}

fn spawn_page(mut page: Page) {
    page.spawn(&page.theme.say("welcome"), |body, theme| {
        body.spawn(theme.paragraph(&theme.say("welcome-about"), theme.muted()));
        let first = StopId::FIRST.chapter;
        let last = Chapter::all().next_back().unwrap_or(first);
        body.spawn(row(20.0)).with_children(|choices| {
            let beginning =
                choice("welcome-beginning", (first, "wave", "play"), Emphasis::Lit, theme);
            choices
                .spawn((beginning, Aloud, triggers(Play(Command::StartAtTheBeginning))))
                .with_child(glove(Reach::FromBelow));
            let placement =
                choice("welcome-placement", (last, "think", "progress"), Emphasis::Normal, theme);
            choices.spawn((placement, starts(Start::Placement)));
        });
    })
    .insert(Listener::NonReader);
}

/// The one that is lit is the larger.
fn choice(
    message_id: &str,
    (chapter, pose, sign): (Chapter, &str, &str),
    emphasis: Emphasis,
    theme: &Theme,
) -> impl Bundle + use<> {
    let about = theme.say(&format!("{message_id}-about"));
    let caption = Caption::new(theme.say(message_id)).with_note(about);
    let width = if emphasis == Emphasis::Lit { 520.0 } else { 340.0 };
    let node = Node { border_radius: BorderRadius::all(px(22)), ..column(12.0).wide(width) };
    let guide = guide_figure(pose, width * 0.3, Node::DEFAULT);
    let view = (postcard(chapter), rounded(width - 32.0, width * 0.5, 14.0), children![guide]);
    let label = CaptionPart::Label.text(theme.heading().within(width - 90.0));
    let note = CaptionPart::Note.text(theme.small().within(width - 30.0));
    let parts = children![view, (row(12.0), children![icon(sign, 36.0), label]), note];
    (control(emphasis, node.padded(px(14).vertical())), caption, parts)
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
