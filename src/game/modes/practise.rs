//! Practise: how far the practice has come, and then its finish.

use bevy::prelude::*;

use crate::game::frame::Screen;
use crate::game::table::top_bar::{FillBar, ScoreSlot};
use crate::game::table::{confetti::ConfettiSource, prelude::*};
use crate::game::ui::{Figure, prelude::*};
use crate::game::{navigation::Go, player::Player};
use crate::play::{Ending, Event, Learner, Mode, Practise, Run, Skill, Start};
use crate::text::say;

const TRACK_WIDTH: f32 = 140.0;

pub fn plugin(app: &mut App) {
    let fill_bar = fill_bar.after(FillBar).in_set(FillTable).run_if(in_mode(Mode::Practise));
    app.add_observer(finish)
        .add_systems(OnEnter(Screen::Table), fill_bar)
        .add_systems(OnEnter(Screen::PractiseDone), spawn_finish)
        .add_systems(Update, show_progress.in_set(ShowTable));
}

/// The filled part of the track.
#[derive(Component)]
struct Progress;

#[derive(Resource)]
struct Finished(Practise);

fn fill_bar(mut commands: Commands, slot: Single<Entity, With<ScoreSlot>>, theme: Res<Theme>) {
    let filled = (
        Progress,
        rounded(0.0, 14.0, 7.0),
        BackgroundColor(theme.palette.accent_ink),
        Spoken::default(),
    );
    let track = (rounded(TRACK_WIDTH, 14.0, 7.0).packed(), BackgroundColor(theme.palette.faint));
    commands.spawn((track, ChildOf(*slot), children![filled]));
}

fn show_progress(
    bar: Single<(&mut Node, &mut Spoken), With<Progress>>,
    puzzle: Res<Puzzle>,
    theme: Res<Theme>,
) {
    let Run::Practise(practise) = puzzle.run() else { return };
    let (node, mut spoken) = bar.into_inner();
    let share = practise.share_done() as f32;
    node.map_unchanged(|node| &mut node.width)
        .set_if_neq(px(14.0.lerp(TRACK_WIDTH, share).round()));
    spoken.set_if_neq(Spoken(say!(
        theme.language,
        "practise-share-done",
        percent = (share * 100.0) as u32
    )));
}

fn finish(happened: On<Happened>, puzzle: Res<Puzzle>, mut commands: Commands) {
    if let (Event::PractiseEnded, Run::Practise(practise)) = (&happened.0, puzzle.run()) {
        commands.insert_resource(Finished(practise.clone()));
        commands.trigger(Go::To(Screen::PractiseDone));
    }
}

fn spawn_finish(mut page: Page, finished: Res<Finished>, player: Res<Player>) {
    let Finished(practise) = &*finished;
    let learner = player.with_context(|context| context.history.learner(context.now.at));
    let exit = (page.theme.say("home"), triggers(Go::To(Screen::Home)));
    page.spawn_with_exit(&page.theme.say("practise-done"), exit, |body, theme| {
        spawn_counts(body, theme, practise);
        spawn_skills(body, theme, practise, &learner);
        // Home has the focus: a key still on its way to the table must not begin another practice.
        let home = (button_to(Screen::Home, "home", theme), FocusStart);
        let progress = button_to(Screen::Progress, "progress", theme);
        let again =
            (theme.button("practise-again", Emphasis::Normal), starts(Start::Practise(None)));
        body.spawn((row(12.0), children![home, progress, again]));
    });
}

fn spawn_counts(body: &mut Parent, theme: &Theme, practise: &Practise) {
    let band = row(70.0).wide(PAGE_WIDTH).tall(130.0);
    let endings = practise.endings();
    let has_solved = endings.of(Ending::Alone) + endings.with_help() > 0;
    body.spawn(theme.panel(band)).insert_if(ConfettiSource, || has_solved).with_children(|band| {
        for ending in Ending::ALL {
            if endings.of(ending) > 0 || ending == Ending::Alone {
                let figure =
                    Figure::new(endings.of(ending).to_string(), ending.title(theme.language));
                band.spawn(theme.figure(figure, theme.title().at_most(56.0)));
            }
        }
    });
}

/// Those that were really tried, each with how it stands now.
fn spawn_skills(body: &mut Parent, theme: &Theme, practise: &Practise, learner: &Learner) {
    let mut skills = Vec::<Skill>::new();
    for hand in practise.done.iter().filter(|hand| hand.ending != Ending::PassedOver) {
        skills.extend(hand.reason.skill().filter(|skill| !skills.contains(skill)));
    }
    // A hand can be solved without saying the fact that it was dealt for.
    skills.retain(|&skill| match skill {
        Skill::Fact(fact) => learner.facts().any(|met| met == fact),
        Skill::Idea(_) => true,
    });
    if !skills.is_empty() {
        body.spawn(text(&theme.say("practise-worked-on"), theme.muted()));
    }
    body.spawn(row(10.0).wide(PAGE_WIDTH).wrapping()).with_children(|tiles| {
        for skill in skills {
            let title = skill.title(theme.language);
            let standing = learner.standing_in_words(skill, theme.language);
            let spoken = Spoken(format!("{title}: {standing}"));
            let title = text(&title, theme.heading().at_most(28.0).within(200.0));
            let standing = text(&standing, theme.small().within(200.0));
            tiles.spawn((
                theme.panel(column(2.0).wide(214.0).tall(84.0)),
                spoken,
                children![title, standing],
            ));
        }
    });
}
