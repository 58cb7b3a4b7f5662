//! The two large panels at Home: the Journey's next stop, and today's daily.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use crate::game::modes::daily::marks::{name_of_day, squares};
use crate::game::modes::journey::{ShowStop, tint_of};
use crate::game::table::puzzle::{Play, Puzzle, starts};
use crate::game::ui::{bar, placed, prelude::*};
use crate::game::{frame::Screen, navigation::Go, player::Player};
use crate::play::{Command, DailyMark, DailyResult, Itinerary, Mode, Preset, Start, daily_preset};
use crate::store::daily_streak;
use crate::text::say;

/// In the narrowest window, this leaves the fan of cards just enough room.
const WORDS_WIDTH: f32 = 284.0;
const DAILY_WIDTH: f32 = 340.0;
/// A typical hand of each chapter.
const FANS: [&[&str]; 9] = [
    &["3", "5", "2"],
    &["3", "4", "2"],
    &["8", "6", "3", "4"],
    &["3", "8", "7", "6"],
    &["5", "6", "4", "2"],
    &["10", "10", "4", "4"],
    &["J", "Q", "K", "A"],
    &["1", "5", "5", "5"],
    &["3", "3", "8", "8"],
];

fn panel(ground: Color, theme: &Theme, node: Node) -> impl Bundle + use<> {
    let border = px(if theme.palette.edge == Color::NONE { 0 } else { 2 }).all();
    let node = node.padded(UiRect::axes(px(26), px(20)));
    let node = Node { border, border_radius: BorderRadius::all(px(20)), ..node };
    (node, BackgroundColor(ground), BorderColor::all(theme.palette.edge))
}

fn stack() -> Node {
    column(0.0).flush().spread()
}

pub fn spawn_journey(band: &mut Parent, theme: &Theme, player: &Player) {
    let itinerary = player.with_context(|context| context.history.itinerary());
    let chapter = itinerary.next_stop().chapter;
    let ground = theme.tinted(tint_of(chapter)).felt_centre;
    band.spawn(panel(ground, theme, row(0.0).growing().spread())).with_children(|panel| {
        let words = Node { height: percent(100), ..stack().wide(WORDS_WIDTH) };
        panel.spawn(words).with_children(|words| spawn_journey_words(words, theme, &itinerary));
        let cards = FANS[if itinerary.is_blank() { 2 } else { chapter.number() - 1 }];
        panel.spawn(row(0.0).growing()).with_children(|room| spawn_fan(room, theme, cards));
    });
}

fn spawn_journey_words(words: &mut Parent, theme: &Theme, itinerary: &Itinerary) {
    let (next, language) = (itinerary.next_stop(), theme.language);
    let (chapter, journey) = (next.chapter, Mode::Journey.title(language));
    let (small, body) = (theme.small().within(WORDS_WIDTH), theme.muted().within(WORDS_WIDTH));
    let title = theme.title().at_most(38.0).within(WORDS_WIDTH);
    let button = |message_id: &str, emphasis| {
        let min_width = px(if emphasis == Emphasis::Lit { 160 } else { 90 });
        let node = Node { min_width, ..theme.button_node() };
        let label = theme.say(message_id);
        let spoken = Spoken(format!("{journey}: {label}"));
        (spoken, theme.button_with(Caption::new(label), emphasis, node))
    };
    if itinerary.is_blank() {
        words.spawn(text(&journey, title));
        words.spawn(theme.prose(&theme.say("home-journey-about"), theme.muted(), WORDS_WIDTH, 3.0));
        words.spawn((button("home-start", Emphasis::Lit), triggers(Go::To(Screen::Welcome))));
        return;
    }
    words.spawn(text(&say!(language, "home-chapter", number = chapter.number()), small));
    words.spawn(text(&chapter.title(language), title));
    words.spawn(text(&say!(language, "home-next-stop", stop = next.stop().title(language)), body));

    let (stars, most) = itinerary.stars_among(chapter.stops());
    let done = chapter.stops().filter(|&stop| itinerary.stars(stop) > 0).count();
    let bar = bar(theme, done as f32 / chapter.stops().len() as f32, WORDS_WIDTH - 120.0);
    let count =
        text(&format!("★ {stars} / {most}"), small.coloured(theme.palette.text).within(108.0));
    let spoken = Spoken(say!(language, "stars-of", stars = stars, most = most));
    words.spawn((row(12.0), spoken, children![bar, count]));

    let go_on = (button("home-continue", Emphasis::Lit), starts(Start::Journey(None)));
    let map = (button("journey-map", Emphasis::Outlined), triggers(ShowStop(next)));
    words.spawn((row(10.0), children![go_on, map]));
}

fn spawn_fan(room: &mut Parent, theme: &Theme, cards: &[&str]) {
    let (size, palette) = (Vec2::new(190.0, 160.0), theme.palette);
    room.spawn((rounded(size.x, size.y, 0.0), Unspoken)).with_children(|fan| {
        for (index, card) in cards.iter().enumerate() {
            let turn = index as f32 - (cards.len() - 1) as f32 / 2.0;
            let centre = size / 2.0 + Vec2::new(38.0 * turn, 4.0 * turn * turn);
            let node = Node {
                padding: UiRect::axes(px(8), px(8)),
                border: px(1.5).all(),
                border_radius: BorderRadius::all(px(12)),
                ..placed(centre, Vec2::new(92.0, 130.0)).flush().packed()
            };
            let number =
                text(card, theme.heading().at_most(38.0).coloured(palette.ink).within(38.0));
            let rim = BorderColor::all(palette.muted_ink.with_alpha(0.45));
            let tilt = UiTransform::from_rotation(Rot2::radians(0.15 * turn));
            fan.spawn((node, BackgroundColor(palette.card_top), rim, tilt, children![number]));
        }
    });
}

pub fn spawn_daily(band: &mut Parent, theme: &Theme, puzzle: &Puzzle, player: &Player) {
    let (today, preset, language) =
        (player.today(), daily_preset(puzzle.house_rules()), theme.language);
    let result = player.with_context(|context| DailyResult::read(today, preset, context.history));
    let days = daily_streak(&player.daily_calendar(), today);
    let (heading, action) = match result.marks() {
        marks if marks == [DailyMark::Unplayed; DailyResult::HANDS] => {
            (theme.say("home-daily-new"), "stop-play")
        }
        marks => (
            say!(language, "home-daily-solved", solved = result.solved()),
            if marks.into_iter().any(DailyMark::is_open) { "home-go-on" } else { "home-review" },
        ),
    };
    let mut kicker = say!(language, "daily-title", day = name_of_day(&result, language));
    if preset != Preset::Classic {
        kicker = format!("{kicker} · {}", preset.title(language));
    }
    // The date may have turned while the page was open.
    let play = |_: On<Activate>, player: Res<Player>, mut commands: Commands| {
        commands.trigger(Play(Command::Start(Start::Daily(player.today()))));
    };
    let inner = DAILY_WIDTH - 52.0;
    let ground = panel(theme.palette.panel, theme, stack().wide(DAILY_WIDTH));
    band.spawn(ground).with_children(|panel| {
        panel.spawn(text(&kicker.to_uppercase(), theme.small().within(inner)));
        panel.spawn(text(&heading, theme.heading().within(inner)));
        squares(panel, theme, &result, 50.0);
        let node = theme.button_node().wide(126.0);
        let spoken = Spoken(format!("{}: {}", Mode::Daily.title(language), theme.say(action)));
        let button = theme.button_with(Caption::new(theme.say(action)), Emphasis::Normal, node);
        let run =
            if days > 0 { say!(language, "daily-streak", days = days) } else { String::new() };
        let run = text(&run, theme.body().within(inner - 140.0));
        panel.spawn((row(14.0), children![(button, spoken, observe(play)), run]));
    });
}
