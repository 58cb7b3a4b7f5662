//! Sprint: the count-in, the tally and the clock at the table, and the review at the end.

use bevy::ui_widgets::{Activate, observe};
use bevy::{prelude::*, window::WindowFocused};

use super::clock::clock;
use crate::game::frame::{Phase, Screen};
use crate::game::navigation::Go;
use crate::game::player::Player;
use crate::game::table::{errand::TryHand, miniature::small_hand, prelude::*};
use crate::game::ui::{Glide, Pose, prelude::*};
use crate::play::{Command, Event, Mode, Run, Sprint, Start};
use crate::rules::{Hand, Rules};
use crate::solver::solve;
use crate::text::say;

pub fn plugin(app: &mut App) {
    let sprinting = in_mode(Mode::Sprint);
    app.add_observer(end_sprint)
        .add_systems(OnEnter(Screen::Table), fill_strip.in_set(FillTable).run_if(sprinting))
        .add_systems(OnEnter(Screen::SprintReview), spawn_review)
        .add_systems(PreUpdate, pause_when_left.in_set(Phase::Follow))
        .add_systems(Update, (narrate.in_set(Phase::Narrate), show_count.in_set(ShowTable)));
}

#[derive(Component)]
struct Tally;

/// The number that counts the sprint in.
#[derive(Component)]
struct Count;

#[derive(Resource)]
struct Review {
    sprint: Sprint,
    rules: Rules,
    /// The hands that were missed, each with its simplest answer.
    answers: Vec<(Hand, String)>,
}

fn fill_strip(
    mut commands: Commands,
    (strip, cards): (Single<Entity, With<Strip>>, Single<Entity, With<CardRow>>),
    theme: Res<Theme>,
) {
    let disc = Node { position_type: PositionType::Absolute, ..rounded(210.0, 210.0, 105.0) };
    let number = text("", theme.title().at_most(144.0).coloured(theme.palette.on_accent));
    let beat = Glide::new(Pose::REST, Pose::REST, 0.1);
    let fill = BackgroundColor(theme.palette.accent);
    commands.spawn((Count, disc, fill, beat, ZIndex(2), ChildOf(*cards), children![number]));
    let pause = Caption::new(theme.say("sprint-pause")).with_key("Esc");
    let pause = theme.button_with(pause, Emphasis::Quiet, theme.button_node());
    commands.entity(*strip).with_children(|strip| {
        strip.spawn((Tally, text("", theme.muted())));
        strip.spawn(clock(&theme));
        strip.spawn((pause, triggers(Go::To(Screen::Home))));
    });
}

fn narrate(
    tally: Single<&mut Text, With<Tally>>,
    (puzzle, theme): (Res<Puzzle>, Res<Theme>),
    mut words: ResMut<ModeWords>,
) {
    let Run::Sprint(sprint) = puzzle.run() else { return };
    let language = theme.language;
    let best = sprint.best_before.max(sprint.solved);
    let count = say!(language, "sprint-tally", solved = sprint.solved, best = best);
    set_text(&mut tally.into_inner(), &count);
    let bonus = Sprint::SOLVE_BONUS;
    let penalty = Sprint::SKIP_PENALTY;
    words.opening = Some(match sprint.solved {
        0 => say!(language, "sprint-prompt", bonus = bonus, penalty = penalty),
        solved => say!(language, "sprint-bonus", solved = solved, seconds = bonus),
    });
    words.advice = sprint.finished.then(|| theme.say("sprint-is-over"));
}

fn show_count(
    count: Single<(&Children, &mut Node, &mut Glide), With<Count>>,
    mut texts: Query<&mut Text>,
    puzzle: Res<Puzzle>,
    mut commands: Commands,
) {
    let (children, mut node, mut beat) = count.into_inner();
    let left = puzzle.run().status().lead_in;
    show(&mut node, left.is_some());
    let (Some(left), Ok(mut text)) = (left, texts.get_mut(children[0])) else { return };
    let number = left.ceil().to_string();
    if text.0 != number {
        *beat = Glide::new(Pose::REST.scaled(1.2), Pose::REST, 0.3);
        text.0.clone_from(&number);
        commands.trigger(Announce(number));
    }
}

fn pause_when_left(
    mut changes: MessageReader<WindowFocused>,
    mut had_focus: Local<bool>,
    (puzzle, screen): (Res<Puzzle>, Res<State<Screen>>),
    mut commands: Commands,
) {
    for change in changes.read() {
        let left = std::mem::replace(&mut *had_focus, change.focused) && !change.focused;
        let running = matches!(puzzle.run(), Run::Sprint(sprint) if !sprint.finished);
        if left && running && **screen == Screen::Table {
            commands.trigger(Go::To(Screen::Home));
        }
    }
}

fn end_sprint(happened: On<Happened>, puzzle: Res<Puzzle>, mut commands: Commands) {
    let (Event::SprintEnded, Run::Sprint(sprint)) = (&happened.0, puzzle.run()) else { return };
    let rules = *puzzle.attempt().rules();
    let simplest = |&hand: &Hand| Some((hand, solve(hand, &rules).first()?.pretty()));
    let answers = sprint.missed.iter().filter_map(simplest).collect();
    commands.insert_resource(Review { sprint: sprint.clone(), rules, answers });
    commands.trigger(Go::To(Screen::SprintReview));
}

fn spawn_review(mut page: Page, review: Res<Review>, player: Res<Player>) {
    let Sprint { solved, best_before, .. } = review.sprint;
    page.spawn(&page.theme.say("sprint-review"), |body, theme| {
        let standing = if solved > best_before { "sprint-new-best" } else { "sprint-best" };
        let missed = if review.answers.is_empty() { "sprint-none-missed" } else { "sprint-missed" };
        let standing = say!(theme.language, standing, solved = solved, best = best_before);
        body.spawn(theme.paragraph(&standing, theme.heading()));
        body.spawn(theme.paragraph(&theme.say(missed), theme.muted()));

        let items = Node { max_height: px(330), ..column(8.0).packed() };
        scroll_list(body, theme, items).with_children(|list| {
            for (hand, answer) in &review.answers {
                let is_solved = player.with_context(|context| {
                    context.history.has_solved(*hand, review.rules.target())
                });
                spawn_missed(list, theme, TryHand(*hand, review.rules), answer, is_solved);
            }
        });
        // Home has the focus: a key still on its way to the table must not start another sprint.
        let home = (button_to(Screen::Home, "home", theme), FocusStart);
        let again = (theme.button("sprint-again", Emphasis::Normal), starts(Start::Sprint));
        body.spawn((row(12.0), children![home, again]));
    });
}

/// The answer stays hidden until it is asked for, so that the hand can be tried first.
fn spawn_missed(list: &mut Parent, theme: &Theme, hand: TryHand, answer: &str, is_solved: bool) {
    let width = theme.dial_width() - 20.0;
    let node = row(0.0).wide(width).tall(62.0).padded(px(12).horizontal()).spread();
    list.spawn(theme.panel(node)).with_children(|line| {
        small_hand(line, theme, hand.0, 32.0, true);
        let answer = answer.to_owned();
        let reveal = move |press: On<Activate>,
                           mut captions: Query<&mut Caption>,
                           mut commands: Commands| {
            if let Ok(mut caption) = captions.get_mut(press.entity) {
                caption.label.clone_from(&answer);
                commands.trigger(Play(Command::SawAnswer { hand: hand.0, rules: hand.1 }));
                commands.trigger(Announce(answer.clone()));
            }
        };
        let button = |label: String, emphasis, share: f32| {
            let node = theme.button_node().wide(width * share);
            theme.button_with(Caption::new(label), emphasis, node)
        };
        line.spawn((button(theme.say("show-answer"), Emphasis::Quiet, 0.44), observe(reveal)));
        let label = if is_solved {
            format!("✓ {}", theme.say("mark-solved"))
        } else {
            theme.say("try-it")
        };
        let spoken = Spoken(format!("{label}: {}", hand.0));
        line.spawn((button(label, Emphasis::Normal, 0.22), spoken, triggers(hand)));
    });
}
