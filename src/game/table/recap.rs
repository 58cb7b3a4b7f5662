//! What a win shows: the hand, its steps, slots for the other ways, and what the win gained.

use accesskit::Role;
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use super::cards::WINNER_AT;
use super::layout::{CardRow, Middle, ShowTable, floating, is_learning, tag};
use super::miniature::{badge, small_hand};
use super::puzzle::{Play, Puzzle};
use super::scoring::Recapping;
use crate::game::frame::{Phase, in_background};
use crate::game::ui::{Figure, Glide, Pose, SpokenAs, grouped, pointer_control, prelude::*};
use crate::play::{Attempt, Command, Fanfare, Feat, Mode, Outcome, Rating, count_solvable};
use crate::rules::Rules;
use crate::text::say;

const PANEL: Vec2 = Vec2::new(460.0, 344.0);
const PADDING: f32 = 28.0;
/// The last slot stands for all the ways that have none.
const MOST_SLOTS: usize = 8;

pub fn plugin(app: &mut App) {
    let show_recap = (show_lines, show_slots, show_gains).run_if(in_state(Recapping));
    app.init_resource::<HandCount>()
        .add_systems(OnEnter(Recapping), (spawn_recap, spawn_ribbon))
        .add_systems(PreUpdate, count_hands.in_set(Phase::Follow))
        .add_systems(Update, show_recap.after(ShowTable).in_set(Phase::Show));
}

/// How many hands there are under the rules of the hand on the table, once that is known.
#[derive(Resource, Default)]
struct HandCount(Option<(Rules, Option<u64>)>);

#[derive(Component)]
enum Line {
    Technique,
    Step(usize),
    Ways,
}

#[derive(Component)]
struct Slot(usize);

#[derive(Component, Clone, Copy)]
enum Gain {
    Time,
    Rating,
    NewHand,
}

fn count_hands(mut count: ResMut<HandCount>, puzzle: Res<Puzzle>, mut commands: Commands) {
    let rules = *puzzle.attempt().rules();
    if count.0.is_none_or(|(counted, _)| counted != rules) {
        count.0 = Some((rules, None));
        commands.queue(in_background(move || (rules, count_solvable(&rules)), note_count));
    }
}

fn note_count(In((rules, hands)): In<(Rules, Option<u64>)>, mut count: ResMut<HandCount>) {
    if count.0.is_some_and(|(wanted, _)| wanted == rules) {
        count.0 = Some((rules, hands));
    }
}

fn spawn_recap(
    mut commands: Commands,
    middle: Single<Entity, With<Middle>>,
    (theme, puzzle): (Res<Theme>, Res<Puzzle>),
) {
    let spaced = Node { justify_content: JustifyContent::SpaceEvenly, ..covering() };
    let recap = (spaced, SpokenAs(Role::Group, theme.say("recap")));
    commands.spawn((recap, ChildOf(*middle), DespawnOnExit(Recapping))).with_children(|recap| {
        let shape = column(0.0).wide(PANEL.x).tall(PANEL.y).flush().spread();
        let node = Node { left: px(225), ..shape.padded(UiRect::axes(px(PADDING), px(22))) };
        let slide_in = Glide::new(Pose::at(Vec2::X * 40.0), Pose::REST, 0.28);
        recap.spawn((theme.panel(node), slide_in)).with_children(|panel| {
            if puzzle.facts().is_wordless {
                fill_simple_panel(panel, &theme, puzzle.attempt())
            } else {
                fill_panel(panel, &theme, &puzzle)
            }
        });
        let height =
            if puzzle.run().mode().is_personal() { theme.by_text_size(60.0, 70.0) } else { 0.0 };
        let line = row(theme.by_text_size(130.0, 70.0)).tall(height);
        let style = theme.heading().at_most(theme.by_text_size(32.0, 38.0));
        let gain = |gain: Gain| (gain, theme.figure(Figure::default(), style));
        recap.spawn((line, children![gain(Gain::Time), gain(Gain::Rating), gain(Gain::NewHand)]));
    });
}

/// The greatest feat, over the winning card. The advice line names any others.
fn spawn_ribbon(
    mut commands: Commands,
    row: Single<Entity, With<CardRow>>,
    (theme, puzzle): (Res<Theme>, Res<Puzzle>),
) {
    let Some(feat) = puzzle.attempt().feats.first() else { return };
    let title = feat.title(theme.language);
    let palette = theme.palette;
    let size = if feat.fanfare() >= Fanfare::Great { 28.0 } else { 21.0 };
    let style = theme.heading().at_most(size).coloured(palette.on_accent).within(340.0);
    let node = Node { top: px(-30), border: px(3).all(), ..tag(24.0, 5.0) };
    let from = Pose::at(WINNER_AT + Vec2::Y * 60.0).scaled(0.4);
    let pop = Glide::new(from, Pose { turn: -0.05, ..Pose::at(WINNER_AT) }, 0.45);
    let look = (BackgroundColor(palette.card_top), BorderColor::all(palette.accent), ZIndex(4));
    commands.spawn((text(&title, style), node, look, pop, ChildOf(*row), DespawnOnExit(Recapping)));
    commands.trigger(Announce(title));

    let is_earned =
        |feat: &Feat| if let Feat::Achievement(earned) = *feat { Some(earned) } else { None };
    if let Some(achievement) = puzzle.attempt().feats.iter().find_map(is_earned) {
        let beside = Pose { turn: 0.12, ..Pose::at(WINNER_AT + vec2(150.0, 40.0)) };
        let pop =
            Glide::new(Pose { offset: beside.offset, ..Pose::UNSEEN }, beside, 0.5).after(0.2);
        let badge = (badge(achievement), floating(Vec2::splat(120.0), 0.0), pop, Unspoken);
        commands.spawn((badge, ChildOf(*row), DespawnOnExit(Recapping)));
    }
}

/// Only the steps, and large.
fn fill_simple_panel(panel: &mut Parent, theme: &Theme, attempt: &Attempt) {
    let node = Node { width: percent(100), ..column(18.0).growing() };
    panel.spawn(node).with_children(|lines| {
        for index in 0..attempt.round.moves().len() {
            let style = theme.title().at_most(56.0).within(PANEL.x - 2.0 * PADDING);
            lines.spawn((Line::Step(index), text("", style)));
        }
    });
}

fn fill_panel(panel: &mut Parent, theme: &Theme, puzzle: &Puzzle) {
    let attempt = puzzle.attempt();
    let hand = attempt.round.hand();
    let palette = theme.palette;
    let inner = PANEL.x - 2.0 * PADDING;
    panel.spawn(halves()).with_children(|top| {
        let width = if hand.cards().len() > 4 { 40.0 } else { 48.0 };
        small_hand(top, theme, hand, width, true);
        let mut technique = top.spawn((Line::Technique, theme.pill("")));
        technique.insert(theme.small().bold().at_most(15.0).within(150.0));
    });
    let steps = hand.cards().len() - 1;
    panel.spawn(column(if steps > 3 { 2.0 } else { 12.0 }).flush()).with_children(|lines| {
        for index in 0..steps {
            let colour = if index + 1 == steps { palette.accent_ink } else { palette.text };
            let style = theme.heading().at_most(theme.by_text_size(28.0, 32.0)).coloured(colour);
            lines.spawn((Line::Step(index), text("", style.within(inner))));
        }
    });
    // A lesson tells apart two orders of one way, so “the only way” would be untrue there.
    if puzzle.run().mode() == Mode::Journey {
        panel.spawn(row(0.0));
        return;
    }
    panel.spawn(Node { width: percent(100), ..column(8.0).flush() }).with_children(|ways| {
        ways.spawn((Line::Ways, text("", theme.small().at_most(theme.by_text_size(17.0, 21.0)))));
        ways.spawn(Node { width: percent(100), ..row(8.0).packed() }).with_children(|slots| {
            for index in 0..attempt.solutions.len().min(MOST_SLOTS) {
                slots.spawn((Slot(index), slot(theme), observe(look_for_another)));
            }
        });
    });
}

fn slot(theme: &Theme) -> impl Bundle + use<> {
    let node = Node { flex_shrink: 1.0, ..rounded(74.0, 44.0, 11.0) };
    let label = CaptionPart::Label.text(theme.body().bold().at_most(19.0).within(42.0));
    let button = pointer_control(Emphasis::Outlined, node);
    (button, Caption::default(), Spoken::default(), children![label])
}

/// A slot that is filled is no button, though a child may take its tick for “OK”.
fn look_for_another(press: On<Activate>, slots: Query<&Emphasis>, mut commands: Commands) {
    if slots.get(press.entity) == Ok(&Emphasis::Outlined) {
        commands.trigger(Play(Command::Reset));
    }
}

fn show_lines(mut lines: Query<(&Line, &mut Text)>, puzzle: Res<Puzzle>, theme: Res<Theme>) {
    let attempt = puzzle.attempt();
    let language = theme.language;
    let Outcome::Won(win) = attempt.outcome else { return };
    let ways = attempt.solutions.len();
    for (line, mut text) in &mut lines {
        let words = match *line {
            Line::Technique if attempt.round.moves().len() == 1 => theme.say("mark-solved"),
            Line::Technique => win.technique.title(language),
            Line::Step(index) => {
                attempt.round.step(index).map(|step| step.pretty()).unwrap_or_default()
            }
            Line::Ways => say!(language, "recap-ways", found = attempt.found.len(), ways = ways),
        };
        set_text(&mut text, &words);
    }
}

fn show_slots(
    mut slots: Query<(&Slot, &mut Caption, &mut Emphasis, &mut Spoken)>,
    (puzzle, theme): (Res<Puzzle>, Res<Theme>),
) {
    let attempt = puzzle.attempt();
    for (&Slot(index), mut caption, mut emphasis, mut spoken) in &mut slots {
        let rest = if index + 1 == MOST_SLOTS { attempt.solutions.len() - index } else { 1 };
        let found = attempt.found.get(index + rest - 1).map(|(formula, _)| formula.pretty());
        caption.set_if_neq(Caption::new(match found {
            Some(_) => "✓".into(),
            None if rest > 1 => format!("+{rest}"),
            None => "?".into(),
        }));
        emphasis.set_if_neq(if found.is_some() { Emphasis::Normal } else { Emphasis::Outlined });
        spoken.set_if_neq(Spoken(found.unwrap_or_else(|| theme.say("recap-find-another"))));
    }
}

fn show_gains(
    mut figures: Query<(&Gain, &mut Figure)>,
    (puzzle, theme, count): (Res<Puzzle>, Res<Theme>, Res<HandCount>),
    mut commands: Commands,
) {
    let Attempt { scorecard, gains, .. } = puzzle.attempt();
    let language = theme.language;
    for (gain, mut figure) in &mut figures {
        let wanted = match (gain, gains.rating_change, gains.new_hand) {
            // Learning has its own measure, and a group gains nothing.
            _ if is_learning(&puzzle) || !puzzle.run().mode().is_personal() => Figure::default(),
            (Gain::Time, ..) => {
                let time = match scorecard.seconds.round().max(1.0) {
                    seconds @ ..60.0 => say!(language, "seconds", seconds = seconds),
                    seconds => clock_text(seconds),
                };
                let caption = if gains.best_time { "recap-best-time" } else { "recap-time" };
                Figure::new(time, theme.say(caption))
            }
            (Gain::Rating, Some(change), _) => Figure {
                value: format!("{:.0}", puzzle.progress().rating.unwrap_or_default().value),
                change: format!("{change:+.0}").replace('-', "−"),
                caption: match puzzle.progress().rating.and_then(Rating::rank) {
                    Some(rank) => say!(language, "recap-rank", rank = rank.title(language)),
                    None => theme.say("recap-rating"),
                },
            },
            (Gain::NewHand, _, Some(number)) => {
                let number = grouped(number);
                let all = count.0.and_then(|(_, hands)| hands);
                let caption = match all.map(grouped) {
                    Some(all) => say!(language, "recap-hand-of", number = number, all = all),
                    None => say!(language, "recap-hand", number = number),
                };
                Figure::new(theme.say("recap-new"), caption)
            }
            _ => Figure::default(),
        };
        if figure.set_if_neq(wanted) {
            commands.trigger(Announce(figure.in_words()));
        }
    }
}
