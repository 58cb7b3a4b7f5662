//! The latest hands, and how each ended. One that is still unsolved can be tried again.

use bevy::prelude::*;
use jiff::tz::TimeZone;

use super::frame::{ProgressPage, height_under_switch, read_afresh, spawn_switch};
use crate::game::frame::{Phase, Screen};
use crate::game::player::{PastHand, PastHands, Player};
use crate::game::table::puzzle::{Puzzle, starts};
use crate::game::table::{errand::TryHand, miniature::small_hand};
use crate::game::ui::{TabPanel, Tabs, prelude::*, sheet_is_stale, tabs_plugin};
use crate::play::{Ending, Record, Start, daily_preset};
use crate::rules::{Number, Rules};
use crate::text::say;

pub fn plugin(app: &mut App) {
    let is_stale = sheet_is_stale::<Filter>.or_eager(resource_exists_and_changed::<PastHands>);
    let fill = fill_list.run_if(is_stale).run_if(in_state(Screen::History));
    app.add_plugins(tabs_plugin::<Filter>)
        .add_systems(OnEnter(Screen::History), (read_hands, spawn_page))
        .add_systems(Update, fill.in_set(Phase::Show));
}

#[derive(Resource, Clone, Copy, Default, PartialEq)]
enum Filter {
    #[default]
    All,
    Missed,
}

impl Tabs for Filter {
    const ALL: &[(Self, &str)] = &[(Self::All, "history-all"), (Self::Missed, "history-missed")];
    const OPEN: Emphasis = Emphasis::Normal;
}

fn read_hands(mut commands: Commands, player: Res<Player>) {
    read_afresh(&mut commands, player.read_past_hands());
}

fn spawn_page(mut page: ProgressPage) {
    page.spawn(|sheet, theme| spawn_switch::<Filter>(sheet, theme, height_under_switch(theme)));
}

fn fill_list(
    mut commands: Commands,
    panel: Single<Entity, With<TabPanel>>,
    (past, filter): (If<Res<PastHands>>, Res<Filter>),
    (theme, puzzle): (Res<Theme>, Res<Puzzle>),
) {
    let (hands, if_none) = match *filter {
        Filter::All => (&past.latest, "history-empty"),
        Filter::Missed => (&past.missed, "history-none-missed"),
    };
    commands.entity(*panel).despawn_children().with_children(|panel| {
        if hands.is_empty() {
            panel.spawn(theme.paragraph(&theme.say(if_none), theme.muted()));
        }
        let lines = column(6.0).capped(height_under_switch(&theme)).packed();
        scroll_list(panel, &theme, lines).with_children(|list| {
            for hand in hands {
                spawn_line(list, &theme, hand, puzzle.house_rules());
            }
        });
    });
}

fn spawn_line(list: &mut Parent, theme: &Theme, hand: &PastHand, house_rules: &Rules) {
    let record = &hand.record;
    let ending = ending_in_words(record, theme);
    let day = TimeZone::system().to_datetime(record.at).date();
    let when = format!("{day} · {}", record.mode.title(theme.language));
    let goal =
        say!(theme.language, "make-target", target = Number::from(record.rules.target()).pretty());
    let node = row(8.0).wide(PAGE_WIDTH - 14.0).tall(60.0).padded(px(10).horizontal()).packed();
    let spoken = Spoken(format!("{}. {goal}. {ending}. {when}", record.hand));
    let mut line = list.spawn((theme.panel(node), spoken));
    line.insert_if(Focusable, || !hand.is_unsolved).with_children(|line| {
        line.spawn(row(0.0).wide(170.0).packed())
            .with_children(|cards| small_hand(cards, theme, record.hand, 30.0, record.solved()));
        line.spawn(cell(&goal, theme.muted(), 110.0));
        line.spawn(cell(&ending, theme.body().at_most(theme.by_text_size(19.0, 21.0)), 220.0));
        line.spawn(cell(&when, theme.small(), 180.0));
        if hand.is_unsolved {
            spawn_try_again(line, theme, record, house_rules);
        }
    });
}

fn ending_in_words(record: &Record, theme: &Theme) -> String {
    match record.ending() {
        Some(Ending::Alone) => {
            format!("✓ {} · {}", Ending::Alone.title(theme.language), clock_text(record.seconds))
        }
        Some(ending) => ending.title(theme.language),
        None => theme.say("history-not-solved"),
    }
}

fn spawn_try_again(line: &mut Parent, theme: &Theme, record: &Record, house_rules: &Rules) {
    let label = theme.say("try-again");
    let spoken = Spoken(format!("{label}: {}", record.hand));
    let mut button = line.spawn((theme.wide_button(&label, Emphasis::Normal, 150.0), spoken));
    let still_counts = !record.saw_answers && daily_preset(house_rules).rules() == record.rules;
    match record.daily {
        Some((date, _)) if still_counts => button.insert(starts(Start::Daily(date))),
        _ => button.insert(triggers(TryHand(record.hand, record.rules))),
    };
}
