//! Home: where the player stands, and the way to everything else.

mod banner;
mod tiles;
mod together;

use bevy::prelude::*;

use crate::game::class::OpenClass;
use crate::game::room::{CloseRoom, Hosting};
use crate::game::table::puzzle::Puzzle;
use crate::game::ui::prelude::*;
use crate::game::{frame::Screen, navigation::Go, navigation::Quit, player::Player};
use crate::play::Preset;
use crate::room::interrupted_room;
use crate::rules::{Number, Rules};
use crate::school::set_work::Waiting;
use crate::text::say;

const GAP: f32 = 16.0;
/// Of the column beside the Journey's picture.
const SIDE_WIDTH: f32 = 340.0;

pub fn plugin(app: &mut App) {
    app.add_plugins(together::plugin)
        .add_systems(OnEnter(Screen::Home), spawn_page.after(CloseRoom));
}

fn band(height: f32) -> Node {
    Node { width: percent(100), align_items: AlignItems::Stretch, ..row(GAP).tall(height) }
}

fn spawn_page(
    mut page: Page,
    puzzle: Res<Puzzle>,
    player: Res<Player>,
    hosting: Option<Res<Hosting>>,
) {
    let set_work = Waiting::all(&mut player.store(), &player.profile);
    let room_news = room_news(&player, hosting.is_some());
    let learner = player.with_context(|context| context.history.learner(context.now.at));
    page.spawn_bare(&page.theme.say("home"), |root, theme| {
        let sheet = column(GAP).padded(px(20).horizontal());
        root.spawn(Node { width: percent(100), max_width: px(1070), ..sheet }).with_children(
            |sheet| {
                sheet
                    .spawn(halves().tall(56.0))
                    .with_children(|top| spawn_header(top, theme, &puzzle, &player));
                sheet.spawn(band(330.0)).with_children(|band| {
                    banner::spawn_journey(band, theme, &puzzle, &player);
                    let side =
                        Node { align_items: AlignItems::Stretch, ..column(GAP).wide(SIDE_WIDTH) };
                    band.spawn(side).with_children(|side| {
                        tiles::spawn_practise(side, theme, &puzzle, &learner, &set_work);
                        tiles::spawn_daily(side, theme, &puzzle, &player);
                    });
                });
                sheet.spawn(band(170.0)).with_children(|band| {
                    tiles::spawn_row(band, theme, &puzzle, &player, (&learner, room_news))
                });
                sheet.spawn(halves()).with_children(|links| spawn_links(links, theme));
            },
        );
    });
}

/// The id of what there is to say about a room that is open, or can be resumed.
fn room_news(player: &Player, is_hosting: bool) -> Option<&'static str> {
    match is_hosting {
        true => Some("lesson-is-open"),
        false => interrupted_room(&mut player.store(), player.now()).map(|_| "room-waiting"),
    }
}

fn spawn_header(header: &mut Parent, theme: &Theme, puzzle: &Puzzle, player: &Player) {
    let (palette, language) = (theme.palette, theme.language);
    let side = |justify_content| Node { width: px(240), justify_content, ..row(14.0) };
    let on_fill = theme.heading().at_most(21.0).coloured(palette.on_accent);
    let tilt = UiTransform::from_rotation(Rot2::radians(-0.1));
    let logo = (rounded(38.0, 50.0, 7.0), BackgroundColor(palette.accent), tilt, Unspoken);
    let logo = (logo, children![text("24", on_fill)]);
    let title = text(&theme.say("window-title"), theme.heading().within(185.0));
    header.spawn((side(JustifyContent::Start), children![logo, title]));

    if let Some(rules) = unusual_rules(puzzle.house_rules(), theme) {
        let style = theme.small().bold().coloured(palette.text).within(390.0);
        header.spawn(theme.pill(&rules)).insert(style);
    }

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
        Caption::new(abridged(&name, 180.0, 19.0)),
        Spoken(format!("{}: {playing_as}", theme.say("profiles"))),
        children![avatar, CaptionPart::Label.text(theme.body().bold().within(165.0))],
    );
    header.spawn((side(JustifyContent::End), children![profile]));
}

/// `None` for the classic ones.
fn unusual_rules(rules: &Rules, theme: &Theme) -> Option<String> {
    let language = theme.language;
    let name = match Preset::of(rules) {
        _ if rules.has_impossible() => theme.say("rules-impossible"),
        Some(Preset::Classic) => return None,
        Some(preset) => preset.title(language),
        None => theme.say("home-own-rules"),
    };
    let target = Number::from(rules.target()).pretty();
    Some(say!(
        language,
        "home-rules",
        name = name,
        target = target,
        signs = rules.operators().pretty()
    ))
}

fn spawn_links(links: &mut Parent, theme: &Theme) {
    let label = theme.say("home-teacher");
    let teacher =
        theme.icon_button(("teacher", 32.0), &label, Emphasis::Outlined, theme.button_node());
    links.spawn((teacher, triggers(OpenClass)));
    let link = |message_id| theme.button(message_id, Emphasis::Quiet);
    links.spawn(row(0.0)).with_children(|right| {
        right.spawn((link("house-rules"), triggers(Go::To(Screen::HouseRules))));
        right.spawn((link("settings"), triggers(Go::To(Screen::Settings))));
        right.spawn((link("home-help"), triggers(Go::To(Screen::Help))));
        right.spawn((link("quit"), triggers(Quit)));
    });
}
