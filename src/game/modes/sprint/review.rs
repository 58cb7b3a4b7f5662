//! The end of a sprint: each hand's time, what would be quicker, and where to go from there.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use super::weeks::spawn_weeks;
use crate::game::dialogs::files::{ChooseFile, tell_saved};
use crate::game::frame::Screen;
use crate::game::platform::{clipboard::CopyText, desktop::PathWanted};
use crate::game::table::{errand::TryHand, miniature::small_hand, prelude::*};
use crate::game::ui::prelude::*;
use crate::game::{navigation::Go, player::Player};
use crate::play::{
    Advice, Challenge, Command, Event, Focus, Lap, LapEnd, Run, SprintReview, Start, lists::Meter,
};
use crate::school::{file_name_for, preferences};
use crate::text::{Explain, Language, say};
use crate::worksheet::{self, Files, Order};

const LIST: Vec2 = Vec2::new(640.0, 336.0);
const WORDS_WIDTH: f32 = 400.0;

pub fn plugin(app: &mut App) {
    app.add_observer(end_sprint).add_systems(OnEnter(Screen::SprintReview), spawn_page);
}

#[derive(Resource, Deref)]
struct Review(SprintReview);

fn end_sprint(
    happened: On<Happened>,
    (puzzle, player): (Res<Puzzle>, Res<Player>),
    mut commands: Commands,
) {
    let (Event::SprintEnded, Run::Sprint(sprint)) = (&happened.0, puzzle.run()) else { return };
    let rules =
        sprint.plan.challenge().map_or(*puzzle.attempt().rules(), |challenge| challenge.rules());
    commands.insert_resource(Review(
        player.with_context(|context| SprintReview::of(sprint, rules, context)),
    ));
    commands.trigger(Go::To(Screen::SprintReview));
}

fn standing(review: &SprintReview, language: Language) -> String {
    let sprint = &review.sprint;
    let (solved, best) = (sprint.solved, sprint.best_before);
    let time = clock_text(sprint.seconds_spent());
    let first = match sprint.hands_in_all() {
        Some(all) => say!(language, "review-listed", solved = solved, all = all, time = time),
        None if !sprint.plan.is_bonus() => say!(language, "review-fixed", solved = solved),
        None if solved > best => say!(language, "sprint-new-best", solved = solved, best = best),
        None => say!(language, "sprint-best", solved = solved, best = best),
    };
    let Some(to_beat) = sprint.plan.challenge().and_then(|challenge| challenge.seconds_to_beat)
    else {
        return first;
    };
    let verdict = match review.finishing_time().map(f64::ceil) {
        Some(own) if own < to_beat.into() => "challenge-beaten",
        Some(own) if own == f64::from(to_beat) => "challenge-level",
        Some(_) => "challenge-not-beaten",
        None => "challenge-needs-all",
    };
    say!(
        language,
        "two-sentences",
        first = first,
        second = say!(language, verdict, time = clock_text(to_beat.into()))
    )
}

fn spawn_page(mut page: Page, review: Res<Review>, player: Res<Player>, mut commands: Commands) {
    let language = page.theme.language;
    let standing = standing(&review, language);
    commands.trigger(Announce(standing.clone()));
    let exit = (page.theme.say("home"), triggers(Go::To(Screen::Home)));
    page.spawn_with_exit(&review.sprint.plan.title(language), exit, |body, theme| {
        body.spawn(text(&standing, theme.heading().at_most(28.0).within(PAGE_WIDTH)));
        body.spawn(halves().flush()).with_children(|halves| {
            let items = column(5.0).wide(LIST.x + 14.0).tall(LIST.y).packed();
            scroll_list(halves, theme, items).with_children(|list| {
                for (lap, advice) in &review.laps {
                    let is_solved = player.with_context(|context| {
                        context.history.has_solved(lap.hand, &review.rules)
                    });
                    spawn_lap(
                        list,
                        theme,
                        lap,
                        advice.as_ref(),
                        (TryHand(lap.hand, review.rules), is_solved),
                    );
                }
            });
            spawn_weeks(
                halves,
                theme,
                &review.weeks,
                Vec2::new(PAGE_WIDTH - LIST.x - 34.0, LIST.y),
            );
        });
        if let Some(challenge) = review.challenge_to_send() {
            body.spawn(row(10.0)).with_children(|line| spawn_sharing(line, theme, challenge));
        }
        body.spawn(row(10.0)).with_children(|line| spawn_ways_on(line, theme, &review));
    });
}

fn spawn_lap(
    list: &mut Parent,
    theme: &Theme,
    lap: &Lap,
    advice: Option<&Advice>,
    again: (TryHand, bool),
) {
    let (language, palette) = (theme.language, theme.palette);
    let time = clock_text(lap.seconds);
    let words = match (&lap.end, advice) {
        (LapEnd::Solved(_), Some(advice)) => advice.words(language),
        (LapEnd::Solved(_), None) => format!("✓ {}", theme.say("mark-solved")),
        (LapEnd::Missed(why), _) => why.words(language),
        (LapEnd::Guessed, _) => theme.say("review-guessed"),
        (LapEnd::Unfinished, _) => theme.say("review-unfinished"),
        _ => theme.say("review-skipped"),
    };
    let node = Node {
        min_height: px(50),
        ..row(8.0).wide(LIST.x).padded(UiRect::axes(px(10), px(4))).spread()
    };
    let spoken = Spoken(format!("{}. {time}. {words}", lap.hand));
    list.spawn((theme.panel(node), Focusable, spoken)).with_children(|line| {
        line.spawn(row(0.0).wide(150.0).packed())
            .with_children(|cards| small_hand(cards, theme, lap.hand, 27.0, true));
        let ink = if advice.is_some() { palette.accent_ink } else { palette.muted };
        line.spawn(cell(&time, theme.body().bold().at_most(19.0).coloured(ink), 54.0));
        line.spawn(column(2.0).wide(WORDS_WIDTH).flush()).with_children(|right| {
            right.spawn(theme.prose(&words, theme.body().at_most(17.0), WORDS_WIDTH, 2.0));
            if let Some(advice) = advice.filter(|_| !lap.is_solved() && lap.end != LapEnd::Guessed)
            {
                spawn_second_try(right, theme, advice.answer(language), again);
            }
        });
    });
}

/// The answer stays hidden until it is asked for, so that the hand can be tried first.
fn spawn_second_try(
    parent: &mut Parent,
    theme: &Theme,
    answer: String,
    (hand, is_solved): (TryHand, bool),
) {
    let reveal =
        move |press: On<Activate>, mut captions: Query<&mut Caption>, mut commands: Commands| {
            if let Ok(mut caption) = captions.get_mut(press.entity) {
                caption.label.clone_from(&answer);
                commands.trigger(Play(Command::SawAnswer { hand: hand.0, rules: hand.1 }));
                commands.trigger(Announce(answer.clone()));
            }
        };
    let button = |label: String, emphasis, width| {
        let words = CaptionPart::Label.text(theme.body().bold().at_most(17.0).within(width - 10.0));
        (control(emphasis, rounded(width, 36.0, 10.0)), Caption::new(label), children![words])
    };
    let label =
        if is_solved { format!("✓ {}", theme.say("mark-solved")) } else { theme.say("try-it") };
    let spoken = Spoken(format!("{label}: {}", hand.0));
    let try_it = (button(label, Emphasis::Normal, 94.0), spoken, triggers(hand));
    let show = (
        button(theme.say("show-answer"), Emphasis::Outlined, WORDS_WIDTH - 100.0),
        observe(reveal),
    );
    parent.spawn((row(6.0), children![try_it, show]));
}

fn spawn_sharing(line: &mut Parent, theme: &Theme, challenge: Challenge) {
    let code = say!(theme.language, "challenge-code", code = challenge.to_string());
    let message =
        format!("{} · {}\n{code}", theme.say("window-title"), challenge.title(theme.language));
    let copy = CopyText { text: message, confirmation: theme.say("challenge-copied") };
    line.spawn((cell(&code, theme.body().bold().at_most(21.0), 500.0), Focusable));
    line.spawn((theme.fixed_button("challenge-copy", Emphasis::Normal, 180.0), triggers(copy)));
    let ask_where = move |_: On<Activate>, theme: Res<Theme>, mut commands: Commands| {
        let name = PathWanted::NewFile(file_name_for(&challenge.title(theme.language), "pdf"));
        commands.trigger(ChooseFile::new(
            theme.say("worksheets-save"),
            name,
            move |world, path| print(world, challenge, path),
        ));
    };
    line.spawn((
        theme.fixed_button("challenge-print", Emphasis::Normal, 180.0),
        observe(ask_where),
    ));
}

fn print(world: &mut World, challenge: Challenge, path: PathBuf) {
    let language = world.resource::<Theme>().language;
    let paper = preferences::paper(&mut world.resource::<Player>().store());
    let order = Order::of_challenge(challenge, paper, language);
    let (files, meter) = (Files { sheets: &path, keys: None, overwrite: true }, Meter::default());
    match worksheet::sheets(&order, &meter)
        .and_then(|sheets| worksheet::print(&order, &sheets, None, files, &meter))
    {
        Ok(()) => tell_saved(world, path, String::new()),
        Err(error) => world.trigger(Warning(error.explain(language))),
    }
}

fn spawn_ways_on(line: &mut Parent, theme: &Theme, review: &SprintReview) {
    // Home has the focus: a key still on its way to the table must not start anything.
    line.spawn((
        theme.fixed_button("home", Emphasis::Normal, 180.0),
        triggers(Go::To(Screen::Home)),
        FocusStart,
    ));
    let again = theme.fixed_button("sprint-again", Emphasis::Normal, 240.0);
    match review.sprint.plan.challenge() {
        Some(_) => line.spawn((again, triggers(Go::Instead(Screen::SprintSetup)))),
        None => line.spawn((again, starts(Start::Sprint(review.sprint.plan)))),
    };
    let idea = review.idea_to_practise();
    let label = match idea {
        Some(idea) => say!(theme.language, "review-practise", idea = idea.title(theme.language)),
        None => theme.say("mode-train"),
    };
    let button = theme.button_with(
        Caption::new(label),
        Emphasis::lit_if(idea.is_some()),
        theme.fixed_node(440.0, 46.0),
    );
    line.spawn((button, starts(Start::Practise(idea.map(Focus::Idea)))));
}
