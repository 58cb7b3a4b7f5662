//! The tiles at Home. That of the game on the table has the focus, and goes back to that game.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use super::SIDE_WIDTH;
use crate::game::modes::daily::marks::squares;
use crate::game::table::puzzle::{Play, Puzzle, starts};
use crate::game::ui::{OnButton, prelude::*, tinted_art};
use crate::game::{frame::Screen, navigation::Go, player::Player};
use crate::play::{Command, DailyResult, Learner, Mode, Run, Start, daily_preset};
use crate::school::set_work::Waiting;
use crate::store::daily_streak;
use crate::text::say;

const PADDING: f32 = 22.0;
const MOST_NAMED: usize = 3;

fn tile_node() -> Node {
    let node = column(8.0).flush().growing().padded(px(PADDING - 2.0).horizontal());
    Node { flex_basis: px(0), border_radius: BorderRadius::all(px(20)), ..node }
}

fn name(theme: &Theme, room: f32) -> impl Bundle + use<> {
    CaptionPart::Label.text(theme.heading().at_most(theme.by_text_size(24.0, 32.0)).within(room))
}

fn picture(name: &str, colour: Color) -> impl Bundle + use<> {
    tinted_art(&format!("icons/{name}"), 40.0, colour)
}

/// With its picture above its words, which have this much room.
pub fn tile(
    theme: &Theme,
    caption: Caption,
    (icon, colour): (&str, usize),
    room: f32,
) -> impl Bundle + use<> {
    let note =
        CaptionPart::Note.text(theme.small().at_most(theme.by_text_size(17.0, 22.0)).within(room));
    let parts = children![picture(icon, theme.palette.confetti[colour]), name(theme, room), note];
    (control(Emphasis::Normal, tile_node()), caption, parts)
}

/// Makes the tile go back to the table if `mode` is still being played there, and else begin `start`.
fn plays(tile: &mut EntityCommands, puzzle: &Puzzle, mode: Mode, start: Start) {
    if puzzle.run().mode() == mode && !puzzle.run().has_ended() {
        tile.insert((FocusStart, triggers(Go::To(Screen::Table))));
    } else {
        tile.insert(starts(start));
    }
}

/// Work that a teacher has set comes before the player's own needs.
pub fn spawn_practise(
    side: &mut Parent,
    theme: &Theme,
    puzzle: &Puzzle,
    learner: &Learner,
    set_work: &[Waiting],
) {
    let language = theme.language;
    let on_screen = set_work.iter().find(|waiting| waiting.task().is_some());
    let weak = learner.weaknesses_under(puzzle.house_rules());
    let names: Vec<_> = weak.iter().take(MOST_NAMED).map(|skill| skill.title(language)).collect();
    let note = if let Some(waiting) = on_screen.or(set_work.first()) {
        waiting.words(language)
    } else if names.is_empty() {
        theme.say("home-practise")
    } else {
        say!(language, "home-practise-these", skills = names.join(&theme.say("list-comma")))
    };
    let room = SIDE_WIDTH - 2.0 * PADDING;
    let title = children![picture("practise", theme.palette.confetti[2]), name(theme, room - 52.0)];
    let words =
        theme.prose(&note, theme.muted().at_most(theme.by_text_size(17.0, 21.0)), room, 2.8);
    let label =
        if on_screen.is_some() { theme.say("work-set") } else { Mode::Practise.title(language) };
    let caption = Caption::new(label).with_note(note);
    let button = (control(Emphasis::Normal, tile_node()), caption);
    let mut tile = side.spawn((button, children![(row(12.0), title), words]));
    match on_screen.and_then(Waiting::task) {
        Some(task) => _ = tile.insert(starts(task.start())),
        None => plays(&mut tile, puzzle, Mode::Practise, Start::Practise(None)),
    }
}

pub fn spawn_daily(side: &mut Parent, theme: &Theme, puzzle: &Puzzle, player: &Player) {
    let language = theme.language;
    let (today, preset) = (player.today(), daily_preset(puzzle.house_rules()));
    let result = player.with_context(|context| DailyResult::read(today, preset, context.history));
    let days = daily_streak(&player.daily_calendar(), today);
    let run = if days > 0 { say!(language, "daily-streak", days = days) } else { String::new() };
    let solved = say!(language, "home-daily-solved", solved = result.solved());
    let caption = Caption::new(Mode::Daily.title(language)).with_note(format!("{solved}. {run}"));
    // The date may have turned while the page was open.
    let play = |_: On<Activate>, player: Res<Player>, mut commands: Commands| {
        commands.trigger(Play(Command::Start(Start::Daily(player.today()))));
    };
    let node = Node { row_gap: px(16), ..tile_node() };
    side.spawn((control(Emphasis::Normal, node), caption, observe(play)))
        .insert_if(FocusStart, || puzzle.run().mode() == Mode::Daily)
        .with_children(|tile| {
            let run = (OnButton::Muted, text(&run, theme.small().within(150.0)));
            tile.spawn((halves(), children![name(theme, 136.0), run]));
            tile.spawn((row(0.0), Unspoken))
                .with_children(|line| squares(line, theme, &result, 52.0));
        });
}

pub fn spawn_row(
    band: &mut Parent,
    theme: &Theme,
    puzzle: &Puzzle,
    player: &Player,
    (learner, room_news): (&Learner, Option<&str>),
) {
    const ROOM: f32 = 176.0;
    let language = theme.language;
    let progress = player.with_context(|context| context.history.progress(puzzle.house_rules()));
    let caption =
        |message_id: &str, note: String| Caption::new(theme.say(message_id)).with_note(note);

    let note = match progress.streak {
        0 => theme.say("mode-classic-about"),
        count => say!(language, "mode-classic-standing", count = count),
    };
    let mut classic = band.spawn(tile(theme, caption("mode-classic", note), ("cards", 0), ROOM));
    plays(&mut classic, puzzle, Mode::Classic, Start::Classic);
    classic.insert_if(FocusStart, || puzzle.run().mode() == Mode::FindAll);

    let note = match (puzzle.run(), progress.best_sprint) {
        (Run::Sprint(sprint), _) if !sprint.finished => {
            say!(language, "menu-resume-sprint", time = clock_text(sprint.clock()))
        }
        (_, 0) => theme.say("mode-sprint-about"),
        (_, count) => say!(language, "mode-sprint-standing", count = count),
    };
    let mut sprint = band.spawn(tile(theme, caption("mode-sprint", note), ("sprint", 3), ROOM));
    if matches!(puzzle.run(), Run::Sprint(sprint) if !sprint.finished) {
        sprint.insert((FocusStart, triggers(Go::To(Screen::Table))));
    } else {
        sprint.insert(triggers(Go::To(Screen::SprintSetup)));
    }

    let note = theme.say(room_news.unwrap_or("together-about"));
    let together = tile(theme, caption("together", note), ("together", 1), ROOM);
    band.spawn((together, triggers(Go::To(Screen::Together))))
        .insert_if(FocusStart, || !puzzle.run().mode().is_personal());

    let note = match learner.facts_known() {
        0 => theme.say("home-progress-about"),
        count => say!(language, "home-facts-known", count = count),
    };
    let progress = tile(theme, caption("progress", note), ("progress", 2), ROOM);
    band.spawn((progress, triggers(Go::To(Screen::Progress))));
}
