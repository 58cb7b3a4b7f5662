//! The menu, and the pages that set up Train and Duel.

use bevy::prelude::*;

use super::page::{Page, Parent, WIDTH};
use super::{Dial, Screen, SettingsTab, StatisticsTab};
use crate::game::theme::{Emphasis, clock_text, column, row};
use crate::game::{action::Action, input::Shortcut, modes::Start};
use crate::play::{MOST_DUELLISTS, Mode, Run};
use crate::solver::Technique;
use crate::text::say;

const GAP: f32 = 12.0;

fn grid() -> Node {
    Node { width: px(WIDTH), flex_wrap: FlexWrap::Wrap, ..row(GAP) }
}

fn cell_width(columns: f32) -> f32 {
    ((WIDTH + GAP) / columns - GAP).floor() - 1.0
}

/// A large button with a line or two under its name.
fn tile(page: &Page, title: &str, about: &str, action: Action, size: Vec2) -> impl Bundle + use<> {
    let look = &page.look;
    let Node { border_radius, .. } = look.button_node();
    let node = Node {
        width: px(size.x),
        height: px(size.y),
        padding: px(12).horizontal(),
        border_radius,
        ..column(3.0)
    };
    let room = size.x - 28.0;
    let name = look
        .text(title, look.heading().at_most(look.by_text_size(24.0, 32.0)).fitting(title, room));
    let two_lines = Node { width: px(room), height: px(look.small().size * 2.6), ..default() };
    let line = (look.text(about, look.small().wrapping().fitting(about, room * 1.85)), two_lines);
    (
        look.control(action, &format!("{title}. {about}"), Emphasis::Normal, node),
        children![name, line],
    )
}

pub fn main(page: &Page, body: &mut Parent) -> String {
    let (look, language) = (&page.look, page.look.language);
    let resume = match &page.session.run {
        Run::Sprint(sprint) if !sprint.is_out_of_time() => {
            say!(language, "menu-resume-sprint", time = clock_text(sprint.seconds_left))
        }
        run => say!(language, "menu-resume", mode = run.mode().title(language)),
    };
    let wide =
        Node { min_width: px(cell_width(3.0)), margin: px(6).bottom(), ..look.button_node() };
    body.spawn(look.key_button(&resume, "Esc", Action::Open(Screen::Table), Emphasis::Lit, wide));

    body.spawn(grid()).with_children(|modes| {
        for mode in Mode::ALL.into_iter().filter(|&mode| mode != Mode::Projector) {
            let action = match mode {
                Mode::Train => Action::Open(Screen::Train),
                Mode::Duel => Action::Open(Screen::DuelSetup),
                _ => Action::Start(Start::Mode(mode)),
            };
            let about = page.say(&format!("mode-{}-about", mode.name()));
            modes.spawn(tile(
                page,
                &mode.title(language),
                &about,
                action,
                Vec2::new(cell_width(3.0), look.by_text_size(108.0, 124.0)),
            ));
        }
    });

    let pages = [
        ("own-hand", Action::Open(Screen::OwnHand)),
        ("house-rules", Action::Open(Screen::HouseRules)),
        ("settings", Action::Open(Screen::Settings(SettingsTab::Play))),
        ("statistics", Action::Open(Screen::Statistics(StatisticsTab::Progress))),
        ("profiles", Action::Open(Screen::Profiles(0))),
        ("help", Action::Open(Screen::Help)),
        ("worksheets", Action::Open(Screen::Worksheet)),
        ("mode-projector", Action::Start(Start::Mode(Mode::Projector))),
        ("quit", Action::Quit),
    ];
    body.spawn(Node { margin: px(6).top(), ..grid() }).with_children(|list| {
        for (message_id, action) in pages {
            let node = Node { width: px(cell_width(3.0)), ..look.button_node() };
            list.spawn(look.key_button(&page.say(message_id), "", action, Emphasis::Normal, node));
        }
    });
    let playing_as = say!(language, "menu-playing-as", name = page.player.profile.name.as_str());
    body.spawn((look.text(&playing_as, look.small().fitting(&playing_as, WIDTH)), Label));
    page.say("window-title")
}

pub fn train(page: &Page, body: &mut Parent) -> String {
    let (look, language) = (&page.look, page.look.language);
    body.spawn(page.paragraph(&page.say("train-choose"), look.muted()));
    let size = Vec2::new(cell_width(2.0), look.by_text_size(104.0, 120.0));
    body.spawn(grid()).with_children(|choices| {
        let rated = Action::Start(Start::Mode(Mode::Train));
        choices.spawn(tile(
            page,
            &page.say("train-by-rating"),
            &page.say("train-by-rating-about"),
            rated,
            size,
        ));
        for technique in Technique::ALL {
            let idea = technique.idea(page.session.dealer.rules(), language);
            choices.spawn(tile(
                page,
                &technique.title(language),
                &idea,
                Action::Start(Start::Practice(technique)),
                size,
            ));
        }
    });
    Mode::Train.title(language)
}

pub fn duel(page: &Page, body: &mut Parent) -> String {
    let (language, settings) = (page.look.language, page.player.settings());
    let setup = settings.duel;
    body.spawn(page.button("duel-start", Action::Start(Start::Mode(Mode::Duel)), Emphasis::Lit));
    page.dial(body, Dial::Duellists, &page.say("duel-players"), &setup.players.to_string());
    page.dial(
        body,
        Dial::WinningScore,
        &page.say("duel-winning-score"),
        &setup.winning_score.to_string(),
    );
    page.dial(
        body,
        Dial::SecondsToPlay,
        &page.say("duel-time-to-play"),
        &say!(language, "seconds", seconds = setup.seconds_to_play),
    );
    for (player, &seconds) in setup.handicaps.iter().enumerate().take(setup.players) {
        let label = say!(
            language,
            "duel-handicap",
            player = player + 1,
            key = Shortcut::cap_for(Action::Buzz(player), settings)
        );
        let value = match seconds {
            0 => page.say("duel-handicap-none"),
            ..0 => say!(language, "duel-handicap-wait", seconds = -seconds),
            1.. => say!(language, "duel-handicap-extra", seconds = seconds),
        };
        page.dial(body, Dial::Handicap(player), &label, &value);
    }
    // Room for the absent players, so that the dials stay under the pointer as their number changes.
    for _ in setup.players..MOST_DUELLISTS {
        body.spawn(page.look.button_node());
    }
    body.spawn(page.paragraph(&page.say("duel-handicap-about"), page.look.small()));
    Mode::Duel.title(language)
}
