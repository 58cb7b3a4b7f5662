//! The hands that the player solved alone, as a bar for each of the latest weeks.

use bevy::prelude::*;

use crate::game::player::Week;
use crate::game::ui::prelude::*;
use crate::play::Ending;
use crate::text::say;

const TALLEST_BAR: f32 = 66.0;
const COLUMN_WIDTH: f32 = 68.0;

pub fn spawn_weeks(parent: &mut Parent, theme: &Theme, weeks: &[Week], width: f32) {
    let node = column(0.0).wide(width).padded(UiRect::axes(px(16), px(8))).growing();
    let style = theme.body().bold().at_most(theme.by_text_size(17.0, 21.0));
    let most = weeks.iter().map(|week| week.endings.of(Ending::Alone)).max().unwrap_or(0);
    parent.spawn(theme.panel(node.spread())).with_children(|panel| {
        panel.spawn(cell(&theme.say("progress-weeks"), style, width - 32.0));
        panel.spawn(Node { align_items: AlignItems::End, ..halves() }).with_children(|bars| {
            for (index, week) in weeks.iter().enumerate() {
                spawn_week(bars, theme, week, index + 1 == weeks.len(), most);
            }
        });
    });
}

fn spawn_week(bars: &mut Parent, theme: &Theme, week: &Week, is_this_week: bool, most: u64) {
    let Week { monday, endings } = week;
    let alone = endings.of(Ending::Alone);
    let name = if is_this_week {
        theme.say("progress-this-week")
    } else {
        say!(theme.language, "progress-week", month = monday.month(), day = monday.day())
    };
    let spoken = say!(
        theme.language,
        "progress-week-count",
        week = &name,
        alone = alone,
        tried = endings.tried()
    );
    let height = (TALLEST_BAR * alone as f32 / most.max(1) as f32).round().max(3.0);
    let colour = if alone > 0 { theme.palette.known } else { theme.palette.faint };
    let bar = Node { border_radius: BorderRadius::top(px(6)), ..row(0.0).wide(44.0).tall(height) };
    let style = theme.small().at_most(theme.by_text_size(15.0, 17.0));
    bars.spawn((
        column(1.0).wide(COLUMN_WIDTH),
        Spoken(spoken),
        children![
            text(&alone.to_string(), style.bold().coloured(theme.palette.text)),
            (bar, BackgroundColor(colour)),
            text(&name, style.within(COLUMN_WIDTH)),
        ],
    ));
}
