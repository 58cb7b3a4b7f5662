//! The list of hands played, for Statistics. A missed one can be tried again.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};
use jiff::tz::TimeZone;

use crate::game::player::Past;
use crate::game::table::{errand::TryHand, miniature::small_hand, puzzle::starts};
use crate::game::ui::prelude::*;
use crate::play::{Mode, Record, Start, daily_preset};
use crate::rules::{Number, Rules};
use crate::text::say;

pub fn plugin(app: &mut App) {
    app.init_resource::<OnlyMissed>();
}

#[derive(Resource, Default, PartialEq)]
pub struct OnlyMissed(bool);

pub fn spawn_history(
    sheet: &mut Parent,
    theme: &Theme,
    past: &Past,
    only_missed: &OnlyMissed,
    house_rules: &Rules,
) {
    sheet.spawn(row(8.0)).with_children(|filters| {
        for (filter, message_id) in [(false, "history-all"), (true, "history-missed")] {
            let choose = move |_: On<Activate>, mut only_missed: ResMut<OnlyMissed>| {
                _ = only_missed.set_if_neq(OnlyMissed(filter))
            };
            let (tick, emphasis) = if filter == only_missed.0 {
                ("✓ ", Emphasis::Normal)
            } else {
                ("", Emphasis::Outlined)
            };
            let label = format!("{tick}{}", theme.say(message_id));
            filters.spawn((theme.labelled_button(&label, emphasis), observe(choose)));
        }
    });
    let (records, if_none) = if only_missed.0 {
        (&past.missed, "history-none-missed")
    } else {
        (&past.latest, "history-empty")
    };
    if records.is_empty() {
        sheet.spawn(theme.paragraph(&theme.say(if_none), theme.muted()));
    }
    scroll_list(sheet, theme, column(6.0).capped(410.0).packed()).with_children(|list| {
        for record in records {
            let is_missed = past.missed.iter().any(|missed| missed.key() == record.key());
            spawn_line(list, theme, record, is_missed, house_rules);
        }
    });
}

fn spawn_line(
    list: &mut Parent,
    theme: &Theme,
    record: &Record,
    is_missed: bool,
    house_rules: &Rules,
) {
    let result = match record {
        Record { saw_answers: true, .. } => theme.say("mark-revealed"),
        Record { won: false, .. } => theme.say("history-not-solved"),
        Record { hints: 0, .. } => format!("✓ {}", clock_text(record.seconds)),
        Record { mode: Mode::Journey, .. } => theme.say("history-guided"),
        _ => theme.say("mark-helped"),
    };
    let day = TimeZone::system().to_datetime(record.at).date();
    let when = format!("{day} · {}", record.mode.title(theme.language));
    let goal =
        say!(theme.language, "make-target", target = Number::from(record.rules.target()).pretty());
    let node = row(8.0).wide(PAGE_WIDTH - 20.0).tall(60.0).padded(px(10).horizontal()).packed();
    let mut line = list
        .spawn((theme.panel(node), Spoken(format!("{}. {goal}. {result}. {when}", record.hand))));
    line.insert_if(Focusable, || !is_missed).with_children(|line| {
        line.spawn(row(0.0).wide(170.0).packed())
            .with_children(|cards| small_hand(cards, theme, record.hand, 30.0, record.solved()));
        line.spawn(cell(&goal, theme.muted(), 110.0));
        line.spawn(cell(&result, theme.body(), 190.0));
        line.spawn(cell(&when, theme.small(), 200.0));
        if !is_missed {
            return;
        }
        let label = theme.say("try-again");
        let spoken = Spoken(format!("{label}: {}", record.hand));
        let node = theme.button_node().wide(150.0);
        let button = theme.button_with(Caption::new(label), Emphasis::Normal, node);
        let mut button = line.spawn((button, spoken));
        match record.daily {
            // There it still counts for its day.
            Some((date, _))
                if !record.saw_answers && daily_preset(house_rules).rules() == record.rules =>
            {
                button.insert(starts(Start::Daily(date)))
            }
            _ => button.insert(triggers(TryHand(record.hand, record.rules))),
        };
    });
}
