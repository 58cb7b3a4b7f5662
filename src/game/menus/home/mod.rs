//! Home: where the player stands, and the way to everything else.

mod tiles;
mod today;

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use crate::game::room::CloseRoom;
use crate::game::table::puzzle::{Puzzle, before_closing};
use crate::game::ui::prelude::*;
use crate::game::{frame::Screen, navigation::Go, player::Player};
use crate::play::Run;
use crate::text::say;

const GAP: f32 = 14.0;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Home), spawn_page.after(CloseRoom));
}

fn spawn_page(mut page: Page, puzzle: Res<Puzzle>, player: Res<Player>) {
    let across = |node: Node| Node { width: percent(100), ..node };
    let band = |height| across(Node { align_items: AlignItems::Stretch, ..row(GAP).tall(height) });
    page.spawn_bare(&page.theme.say("home"), |root, theme| {
        let sheet = Node {
            width: percent(100),
            max_width: px(1070),
            padding: px(20).horizontal(),
            ..column(theme.by_text_size(GAP, 10.0))
        };
        root.spawn(sheet).with_children(|sheet| {
            sheet
                .spawn(halves().tall(56.0))
                .with_children(|header| spawn_header(header, theme, &puzzle, &player));
            sheet.spawn(band(250.0)).with_children(|band| {
                today::spawn_journey(band, theme, &player);
                today::spawn_daily(band, theme, &puzzle, &player);
            });
            sheet
                .spawn(band(132.0))
                .with_children(|band| tiles::spawn_solo(band, theme, &puzzle, &player));
            sheet
                .spawn(band(theme.by_text_size(96.0, 90.0)))
                .with_children(|band| tiles::spawn_together(band, theme, &player));
            sheet
                .spawn(across(row(0.0).wrapping()))
                .with_children(|links| spawn_links(links, theme));
        });
    });
}

fn spawn_header(header: &mut Parent, theme: &Theme, puzzle: &Puzzle, player: &Player) {
    let (palette, language) = (theme.palette, theme.language);
    let side = |justify_content| Node { width: px(260), justify_content, ..row(14.0) };
    let on_fill = theme.heading().at_most(21.0).coloured(palette.on_accent);
    let tilt = UiTransform::from_rotation(Rot2::radians(-0.1));
    let logo = (rounded(38.0, 50.0, 7.0), BackgroundColor(palette.accent), tilt, Unspoken);
    let logo = (logo, children![text("24", on_fill)]);
    let title = text(&theme.say("window-title"), theme.heading().within(205.0));
    header.spawn((side(JustifyContent::Start), children![logo, title]));

    let resume = match puzzle.run() {
        Run::Sprint(sprint) if !sprint.finished => {
            say!(language, "menu-resume-sprint", time = clock_text(sprint.seconds_left))
        }
        run => say!(language, "menu-resume", mode = run.mode().title(language)),
    };
    let label = CaptionPart::Label.text(theme.body().bold().within(300.0));
    header.spawn((
        (control(Emphasis::Outlined, theme.button_node()), Caption::new(resume).with_key("Esc")),
        (FocusStart, triggers(Go::To(Screen::Table))),
        children![label, (CaptionPart::Key, theme.key_cap(""))],
    ));

    let name = player.profile.shown_name(language);
    let initial: String = name.chars().take(1).flat_map(char::to_uppercase).collect();
    let initial = text(&initial, on_fill.at_most(19.0));
    let avatar = (rounded(36.0, 36.0, 18.0), BackgroundColor(palette.aside), children![initial]);
    let node = Node {
        border_radius: BorderRadius::MAX,
        padding: UiRect::left(px(6)).with_right(px(16)),
        ..theme.button_node()
    };
    let playing_as = say!(language, "menu-playing-as", name = &name);
    let profile = (
        (control(Emphasis::Normal, node), triggers(Go::To(Screen::Profiles))),
        Caption::new(shortened(&name)),
        Spoken(format!("{}: {playing_as}", theme.say("profiles"))),
        children![avatar, CaptionPart::Label.text(theme.body().bold().within(180.0))],
    );
    header.spawn((side(JustifyContent::End), children![profile]));
}

fn shortened(name: &str) -> String {
    const LONGEST: usize = 14;
    match name.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}…", &name[..end]),
        None => name.into(),
    }
}

fn spawn_links(links: &mut Parent, theme: &Theme) {
    let link = |message_id: &str| {
        let node = Node {
            padding: px(9).horizontal(),
            min_height: px(theme.by_text_size(50.0, 42.0)),
            ..theme.button_node()
        };
        theme.button_with(Caption::new(theme.say(message_id)), Emphasis::Quiet, node)
    };
    for (message_id, screen) in [
        ("progress", Screen::Progress),
        ("own-hand", Screen::OwnHand),
        ("house-rules", Screen::HouseRules),
        ("settings", Screen::Settings),
        ("home-help", Screen::Help),
    ] {
        links.spawn((link(message_id), triggers(Go::To(screen))));
    }
    links.spawn((link("quit"), observe(quit)));
}

fn quit(_: On<Activate>, puzzle: Res<Puzzle>, theme: Res<Theme>, mut commands: Commands) {
    before_closing(&puzzle, &theme, &mut commands, |world| {
        _ = world.write_message(AppExit::Success)
    });
}
