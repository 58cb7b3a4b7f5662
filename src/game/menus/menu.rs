//! The menu.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use crate::game::table::puzzle::{Play, Puzzle, before_closing, starts};
use crate::game::ui::{
    Caption, Emphasis, PAGE_WIDTH, Page, Theme, cell_width, clock_text, grid, text, triggers,
};
use crate::game::{frame::Screen, navigation::Go, player::Player};
use crate::play::{Command, Mode, Run, Start};
use crate::text::say;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Menu), spawn_page);
}

fn spawn_page(mut page: Page, puzzle: Res<Puzzle>, player: Res<Player>) {
    let language = page.theme.language;
    let resume = match puzzle.run() {
        Run::Sprint(sprint) if !sprint.finished => {
            say!(language, "menu-resume-sprint", time = clock_text(sprint.seconds_left))
        }
        run => say!(language, "menu-resume", mode = run.mode().title(language)),
    };
    page.spawn(&page.theme.say("window-title"), |body, theme| {
        let wide =
            Node { min_width: px(cell_width(3)), margin: px(6).bottom(), ..theme.button_node() };
        let resume = theme.button_with(Caption::new(resume).with_key("Esc"), Emphasis::Lit, wide);
        body.spawn((resume, triggers(Go::To(Screen::Table))));

        body.spawn(grid()).with_children(|modes| {
            let size = Vec2::new(cell_width(3), theme.by_text_size(108.0, 124.0));
            for mode in Mode::ALL.into_iter().filter(|&mode| mode != Mode::Projector) {
                let about = theme.say(&format!("mode-{}-about", mode.name()));
                let mut tile = modes
                    .spawn(theme.tile(Caption::new(mode.title(language)).with_note(about), size));
                match mode {
                    Mode::Train => tile.insert(triggers(Go::To(Screen::Train))),
                    Mode::Duel => tile.insert(triggers(Go::To(Screen::DuelSetup))),
                    _ => tile.observe(
                        move |_: On<Activate>, player: Res<Player>, mut commands: Commands| {
                            let start = Start::of(mode, player.today(), player.settings().duel);
                            commands.trigger(Play(Command::Start(start)));
                        },
                    ),
                };
            }
        });

        body.spawn(Node { margin: px(6).top(), ..grid() }).with_children(|list| {
            let button = |message_id: &str| {
                let node = Node { width: px(cell_width(3)), ..theme.button_node() };
                theme.button_with(Caption::new(theme.say(message_id)), Emphasis::Normal, node)
            };
            for (message_id, screen) in [
                ("own-hand", Screen::OwnHand),
                ("house-rules", Screen::HouseRules),
                ("settings", Screen::Settings),
                ("statistics", Screen::Statistics),
                ("profiles", Screen::Profiles),
                ("help", Screen::Help),
                ("worksheets", Screen::Worksheet),
            ] {
                list.spawn((button(message_id), triggers(Go::To(screen))));
            }
            list.spawn((button("mode-projector"), starts(Start::Projector)));
            list.spawn((button("quit"), observe(quit)));
        });
        let playing_as = say!(language, "menu-playing-as", name = player.profile.name.as_str());
        body.spawn(text(&playing_as, theme.small().within(PAGE_WIDTH)));
    });
}

fn quit(_: On<Activate>, puzzle: Res<Puzzle>, theme: Res<Theme>, mut commands: Commands) {
    before_closing(&puzzle, &theme, &mut commands, |world| {
        _ = world.write_message(AppExit::Success)
    });
}
