//! The first tab: the facts on the left; the ideas, the weeks and the way to practise on the right.

use bevy::prelude::*;

use super::frame::{GAP, ProgressPage, read_afresh, sheet_height};
use super::{facts::spawn_facts, ideas::spawn_ideas, weeks::spawn_weeks};
use crate::game::frame::{Phase, Screen};
use crate::game::player::{Knowledge, Player};
use crate::game::table::puzzle::{Puzzle, starts};
use crate::game::ui::{prelude::*, width_in_ems};
use crate::play::{Skill, Start};
use crate::text::{Language, say};

const RIGHT_WIDTH: f32 = 446.0;
const MOST_NAMED: usize = 3;

pub fn plugin(app: &mut App) {
    let fill = fill_right_side.run_if(resource_exists_and_changed::<Knowledge>);
    app.add_systems(OnEnter(Screen::Progress), (read_knowledge, spawn_page))
        // Early, so that an idea which is not offered loses its button in the same frame.
        .add_systems(Update, fill.before(Phase::Show));
}

#[derive(Component)]
struct RightSide;

fn read_knowledge(mut commands: Commands, player: Res<Player>) {
    read_afresh(&mut commands, player.read_knowledge());
}

fn spawn_page(mut page: ProgressPage) {
    page.spawn(|sheet, theme| {
        let height = sheet_height(theme);
        sheet.spawn(row(GAP)).with_children(|sides| {
            spawn_facts(sides, theme, Vec2::new(PAGE_WIDTH - GAP - RIGHT_WIDTH, height));
            sides.spawn((RightSide, column(GAP).wide(RIGHT_WIDTH).tall(height)));
        });
    });
}

fn fill_right_side(
    mut commands: Commands,
    side: Single<Entity, With<RightSide>>,
    (knowledge, puzzle, theme): (Res<Knowledge>, Res<Puzzle>, Res<Theme>),
) {
    let weak = knowledge.learner.weaknesses_under(puzzle.house_rules());
    let label = practise_label(&weak, &theme);
    let practise = theme.wide_button(&label, Emphasis::Lit, RIGHT_WIDTH);
    commands.entity(*side).despawn_children().with_children(|side| {
        spawn_ideas(side, &theme, &knowledge.learner, RIGHT_WIDTH);
        spawn_weeks(side, &theme, &knowledge.weeks, RIGHT_WIDTH);
        side.spawn((practise, starts(Start::Practise(None))));
    });
}

/// It names fewer weaknesses sooner than have its words grow small.
fn practise_label(weak: &[Skill], theme: &Theme) -> String {
    let language = theme.language;
    let smallest = theme.by_text_size(17.0, 21.0);
    if weak.is_empty() {
        return say!(language, "progress-practise");
    }
    let naming = |count: usize| label_naming(weak, count, language);
    let fits = |label: &String| width_in_ems(label) * smallest <= RIGHT_WIDTH - 16.0;
    let mut labels = (2..=weak.len().min(MOST_NAMED)).rev().map(naming);
    labels.find(fits).unwrap_or_else(|| naming(1))
}

fn label_naming(weak: &[Skill], count: usize, language: Language) -> String {
    let name = |skill: &Skill| match skill {
        Skill::Idea(idea) => say!(language, "progress-quoted", idea = idea.title(language)),
        Skill::Fact(fact) => fact.pretty(),
    };
    let names: Vec<_> = weak.iter().take(count).map(name).collect();
    let comma = say!(language, "list-comma");
    match &names[..] {
        _ if weak.len() > count => {
            say!(language, "progress-practise-more", skills = names.join(&comma))
        }
        [others @ .., last] if !others.is_empty() => {
            say!(language, "progress-practise-several", others = others.join(&comma), last = last)
        }
        _ => say!(language, "progress-practise-one", skill = names.concat()),
    }
}
