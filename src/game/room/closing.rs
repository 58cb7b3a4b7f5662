//! After a match: how each hand went, the results to export, and the certificates.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};
use jiff::Timestamp;

use super::{hosting::Hosting, setup::save_results};
use crate::game::dialogs::files::{ChooseFile, tell_saved};
use crate::game::platform::desktop::PathWanted;
use crate::game::table::miniature::small_hand;
use crate::game::ui::{bar, prelude::*};
use crate::game::{frame::Screen, player::Player};
use crate::room::{HandReview, Room, results_table};
use crate::school::{file_name_for, preferences};
use crate::text::Explain;
use crate::worksheet::{self, Files};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::RoomReview), spawn_page);
}

fn spawn_page(mut page: Page, hosting: Res<Hosting>) {
    let hands = hosting.room().review();
    page.spawn(&page.theme.say("room-review"), |body, theme| {
        let items = column(5.0).wide(PAGE_WIDTH).tall(440.0).packed();
        scroll_list(body, theme, items).with_children(|list| {
            for hand in &hands {
                spawn_hand(list, theme, hand);
            }
        });
        body.spawn((theme.button("class-export", Emphasis::Normal), observe(export)));
    });
}

fn spawn_hand(list: &mut Parent, theme: &Theme, hand: &HandReview) {
    let (answer, tally) = (hand.answer(theme.language), hand.tally(theme.language));
    let spoken = Spoken(format!("{}. {}. {tally}. {answer}", hand.hand, hand.cards));
    let node = row(10.0).wide(PAGE_WIDTH - 20.0).tall(60.0).padded(px(12).horizontal()).spread();
    list.spawn((theme.panel(node), Focusable, spoken)).with_children(|line| {
        line.spawn(cell(&hand.hand.to_string(), theme.muted().at_most(21.0), 40.0));
        line.spawn(row(0.0).wide(190.0).packed())
            .with_children(|cards| small_hand(cards, theme, hand.cards, 34.0, true));
        line.spawn(cell(&answer, theme.heading().at_most(28.0), 360.0));
        let share = hand.solved as f32 / hand.players as f32;
        let words = text(&tally, theme.small().at_most(17.0).within(220.0));
        line.spawn((column(3.0), children![words, bar(theme, share, 220.0)]));
    });
}

fn export(
    _: On<Activate>,
    (hosting, player, theme): (Res<Hosting>, Res<Player>, Res<Theme>),
    mut commands: Commands,
) {
    let table = results_table([(player.now(), &*hosting.room())]);
    commands.trigger(save_results(&table, &player, &theme));
}

pub fn save_certificates(room: &Room, at: Timestamp, theme: &Theme, commands: &mut Commands) {
    let language = theme.language;
    let certificates = room.certificates(at, language);
    let Some(first) = certificates.first() else {
        return commands.trigger(Warning(theme.say("certificates-no-match")));
    };
    let name = file_name_for(&format!("{} {}", theme.say("certificates"), first.date), "pdf");
    commands.trigger(ChooseFile::new(
        theme.say("worksheets-save"),
        PathWanted::NewFile(name),
        move |world, path| {
            let paper = preferences::paper(&mut world.resource::<Player>().store());
            let files = Files { sheets: &path, keys: None, overwrite: true };
            match worksheet::print_certificates(&certificates, (paper, language), files) {
                Ok(()) => tell_saved(world, path, String::new()),
                Err(error) => world.trigger(Warning(error.explain(language))),
            }
        },
    ));
}
