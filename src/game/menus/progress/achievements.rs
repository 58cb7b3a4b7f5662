//! The Journey's keepsakes, and the achievements: those earned, and how far along the others are.

use bevy::prelude::*;

use super::frame::{ProgressPage, height_under_switch};
use crate::game::ui::{bar, prelude::*};
use crate::game::{frame::Screen, player::Player};
use crate::game::{modes::journey::keepsake, table::miniature::badge};
use crate::play::{Achievement, Chapter, Itinerary};
use crate::text::say;

const SHELF_HEIGHT: f32 = 100.0;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Achievements), spawn_page);
}

fn spawn_page(mut page: ProgressPage, player: Res<Player>) {
    let earned = player.with_context(|context| context.history.achievements());
    let itinerary = player.with_context(|context| context.history.itinerary());
    page.spawn(|body, theme| {
        spawn_shelf(body, theme, &itinerary);
        let all = Achievement::all().len();
        let count = say!(theme.language, "achievements-count", earned = earned.len(), all = all);
        body.spawn(text(&count, theme.muted()));
        let items =
            row(8.0).wide(PAGE_WIDTH).capped(height_under_switch(theme) - SHELF_HEIGHT).tiled();
        scroll_list(body, theme, items).with_children(|list| {
            for achievement in Achievement::all() {
                let is_earned = earned.contains(&achievement);
                let progress = (!is_earned)
                    .then(|| player.with_context(|context| achievement.progress(context.history)));
                spawn_badge(list, theme, achievement, progress);
            }
        });
    });
}

fn spawn_shelf(body: &mut Parent, theme: &Theme, itinerary: &Itinerary) {
    let language = theme.language;
    let shelf = row(12.0).wide(PAGE_WIDTH).tall(SHELF_HEIGHT);
    body.spawn(theme.panel(shelf)).with_children(|shelf| {
        for chapter in Chapter::all() {
            let is_won = itinerary.has_passed(chapter);
            let name = if is_won {
                chapter.keepsake(language)
            } else {
                say!(language, "keepsake-to-win", number = chapter.number())
            };
            shelf.spawn((keepsake(chapter, is_won, 84.0, theme), Spoken(name)));
        }
    });
}

/// One that is earned has no `progress`.
fn spawn_badge(list: &mut Parent, theme: &Theme, achievement: Achievement, progress: Option<u64>) {
    let (palette, language, goal) = (theme.palette, theme.language, achievement.goal());
    let (title, how) = (achievement.title(language), achievement.what_it_takes(language));
    let standing = progress
        .map_or_else(|| theme.say("achievement-earned"), |count| format!("{count} / {goal}"));
    let (width, height) = if theme.has_large_text() { (438.0, 136.0) } else { (289.0, 106.0) };
    let node = row(8.0).wide(width).tall(height);
    let spoken = Spoken(format!("{title}: {how}. {standing}"));
    list.spawn((theme.panel(node), Focusable, spoken)).with_children(|tile| {
        let colour = if progress.is_none() { Color::WHITE } else { palette.silhouette };
        let picture = ImageNode { color: colour, image_mode: NodeImageMode::Stretch, ..default() };
        tile.spawn((badge(achievement), picture, rounded(68.0, 68.0, 0.0)));
        let room = width - 96.0;
        tile.spawn(column(2.0).flush()).with_children(|words| {
            words.spawn(text(&title, theme.body().bold().within(room)));
            words.spawn(theme.prose(&how, theme.small(), room, 2.2));
            if let Some(count) = progress.filter(|_| goal > 1) {
                let so_far = text(&standing, theme.small().within(room * 0.5));
                let bar = bar(theme, count as f32 / goal as f32, room * 0.45);
                words.spawn((row(8.0), children![bar, so_far]));
            }
        });
    });
}
