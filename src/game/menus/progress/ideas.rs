//! The player's level, and how each idea stands. Pressing an idea practises it.

use bevy::prelude::*;

use crate::game::table::{levels::level_name, offer::Offer, puzzle::starts};
use crate::game::ui::{OnButton, coloured_bar, prelude::*};
use crate::play::Focus;
use crate::play::{IdeaStanding, Learner, Skill, Start};
use crate::solver::Technique;
use crate::text::say;

pub fn spawn_ideas(parent: &mut Parent, theme: &Theme, learner: &Learner, width: f32) {
    let node = column(0.0).wide(width).padded(px(8).all());
    parent.spawn(theme.panel(node)).with_children(|panel| {
        spawn_header(panel, theme, learner);
        for idea in Technique::ALL {
            spawn_idea(panel, theme, learner, idea);
        }
    });
}

fn spawn_header(panel: &mut Parent, theme: &Theme, learner: &Learner) {
    let level = match learner.level() {
        Some(level) => {
            let name = level_name(Some(level), theme);
            say!(theme.language, "progress-level", level = name, hands = learner.hands_weighed())
        }
        None => theme.say("progress-no-level"),
    };
    let style = theme.heading().at_most(theme.by_text_size(21.0, 28.0));
    let title = text(&theme.say("progress-ideas"), style);
    let header = halves().tall(40.0).padded(UiRect::left(px(8)));
    panel.spawn((header, children![title, theme.pill(&level)]));
}

fn spawn_idea(panel: &mut Parent, theme: &Theme, learner: &Learner, idea: Technique) {
    let title = idea.title(theme.language);
    let standing = standing_in_words(theme, learner, idea);
    let spoken = Spoken(format!("{title}: {standing}"));
    let ink = match learner.idea(idea) {
        IdeaStanding::Weak => theme.small().bold().coloured(theme.palette.warning),
        _ => theme.small(),
    };
    let padding = UiRect::left(px(8)).with_right(px(20));
    let node = halves().tall(theme.by_text_size(34.0, 36.0)).padded(padding);
    panel.spawn((node, spoken)).with_children(|line| {
        spawn_practise_button(line, theme, idea);
        spawn_name_and_bar(line, theme, learner, idea);
        let width = theme.by_text_size(166.0, 198.0);
        line.spawn(cell(&standing, ink.at_most(theme.by_text_size(15.0, 19.0)), width));
    });
}

/// It lies under the whole line, so the line stays where the rules have no hands for the idea.
fn spawn_practise_button(line: &mut Parent, theme: &Theme, idea: Technique) {
    let node = Node {
        align_items: AlignItems::End,
        border_radius: BorderRadius::all(px(10)),
        ..covering().padded(px(5).horizontal())
    };
    let name = say!(theme.language, "progress-practise-idea", idea = idea.title(theme.language));
    line.spawn((
        control(Emphasis::Quiet, node),
        Spoken(name),
        Offer(idea),
        starts(Start::Practise(Some(Focus::Idea(idea)))),
        children![(OnButton::Muted, text("›", theme.body().bold().at_most(21.0)))],
    ));
}

/// The bar is the share of the idea's hands that went well. Large text leaves room only under it.
fn spawn_name_and_bar(line: &mut Parent, theme: &Theme, learner: &Learner, idea: Technique) {
    let share = learner.belief(Skill::Idea(idea)).share_right() as f32;
    let (share, colour) = match learner.idea(idea) {
        IdeaStanding::TooFew => (0.0, Color::NONE),
        IdeaStanding::Weak => (share, theme.palette.to_learn),
        IdeaStanding::Learning => (share, theme.palette.aside),
        IdeaStanding::Sure => (share, theme.palette.known),
    };
    let (node, name_width, bar_size) = if theme.has_large_text() {
        (column(2.0), 196.0, Vec2::new(196.0, 6.0))
    } else {
        (row(4.0), 162.0, Vec2::new(62.0, 10.0))
    };
    let style = theme.body().at_most(theme.by_text_size(17.0, 21.0));
    let name = cell(&idea.title(theme.language), style, name_width);
    line.spawn((node, children![name, coloured_bar(theme, share, bar_size, colour)]));
}

fn standing_in_words(theme: &Theme, learner: &Learner, idea: Technique) -> String {
    let standing = learner.idea(idea);
    let title = standing.title(theme.language);
    if standing == IdeaStanding::TooFew {
        return title;
    }
    let hands = learner.belief(Skill::Idea(idea)).tries;
    say!(theme.language, "progress-standing", standing = title, hands = hands)
}
