//! The table's regions, from top to bottom. Other plugins fill them as the table is entered.

use accesskit::Role;
use bevy::prelude::*;

use super::puzzle::Puzzle;
use crate::game::frame::{Phase, Screen};
use crate::game::navigation::Go;
use crate::game::read_aloud::Listener;
use crate::game::ui::{SpokenAs, Stage, prelude::*};
use crate::play::Mode;

pub fn plugin(app: &mut App) {
    let at_table = || in_state(Screen::Table);
    app.add_systems(OnEnter(Screen::Table), lay_table)
        .configure_sets(OnEnter(Screen::Table), FillTable.after(lay_table))
        .configure_sets(Update, Phase::Narrate.run_if(at_table()))
        .configure_sets(Update, ShowTable.in_set(Phase::Show).run_if(at_table()));
}

/// The systems that spawn things into the regions.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct FillTable;

/// The systems that keep those things up to date.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct ShowTable;

#[derive(Component)]
pub struct TableRoot;

#[derive(Component)]
pub struct TopBar;

/// The hand's level, and whatever the mode has to show.
#[derive(Component)]
pub struct Strip;

/// The cards, the operators and the working: all that a win's recap lies over.
#[derive(Component)]
pub struct Middle;

/// In a mode for learning it takes the strip's place, and has room for the plan and the idea.
#[derive(Component)]
pub struct Board;

#[derive(Component)]
pub struct CardRow;

/// The operators, or in their place a verdict or the list of answers.
#[derive(Component)]
pub struct OperatorRow;

/// The steps so far, and the one being picked or typed.
#[derive(Component)]
pub struct WorkingLine;

#[derive(Component)]
pub struct AdviceLine;

#[derive(Component)]
pub struct CommandRow;

/// While a step waits for its result, this is on show, and no region that makes way for it.
#[derive(Component)]
pub struct AskPanel;

#[derive(Component)]
pub struct MakesWayForAsking;

pub fn is_projecting(puzzle: &Puzzle) -> bool {
    puzzle.run().mode() == Mode::Projector
}

/// An idea that is being taught needs their room for its board.
pub fn has_large_cards(puzzle: &Puzzle) -> bool {
    is_projecting(puzzle) && !is_learning(puzzle)
}

pub fn is_learning(puzzle: &Puzzle) -> bool {
    puzzle.run().is_for_learning()
}

/// A run condition.
pub fn in_mode(mode: Mode) -> impl Fn(Res<Puzzle>) -> bool {
    move |puzzle| puzzle.run().mode() == mode
}

/// A rounded label that lies over whatever it is on.
pub fn tag(sides: f32, ends: f32) -> Node {
    let pill = Node { border_radius: BorderRadius::MAX, ..default() };
    Node { position_type: PositionType::Absolute, ..pill.padded(UiRect::axes(px(sides), px(ends))) }
}

/// A rounded box that lies over its siblings.
pub fn floating(size: Vec2, radius: f32) -> Node {
    Node { position_type: PositionType::Absolute, ..rounded(size.x, size.y, radius) }
}

pub fn button_to(screen: Screen, message_id: &str, theme: &Theme) -> impl Bundle + use<> {
    (theme.button(message_id, Emphasis::Normal), triggers(Go::To(screen)))
}

pub fn back_to(screen: Screen, message_id: &str, theme: &Theme) -> impl Bundle + use<> {
    let caption = Caption::new(format!("‹ {}", theme.say(message_id)));
    let button = theme.button_with(caption, Emphasis::Quiet, theme.button_node());
    (button, Spoken(theme.say(message_id)), triggers(Go::To(screen)))
}

pub fn operator_side(theme: &Theme, puzzle: &Puzzle) -> f32 {
    if has_large_cards(puzzle) || is_learning(puzzle) {
        68.0
    } else {
        theme.by_text_size(82.0, 68.0)
    }
}

fn lay_table(mut commands: Commands, stage: Res<Stage>, theme: Res<Theme>, puzzle: Res<Puzzle>) {
    let give = |share: f32| Node { flex_grow: share, min_height: px(2), ..default() };
    let band = |height: f32, gap: f32| Node { width: percent(100), height: px(height), ..row(gap) };
    let working_height =
        if has_large_cards(&puzzle) { 66.0 } else { theme.by_text_size(46.0, 52.0) };
    let shown = |is_shown| if is_shown { Display::Flex } else { Display::None };
    let has_board = is_learning(&puzzle);
    let board = Node { margin: px(6).top(), ..band(theme.by_text_size(132.0, 112.0), 0.0) };
    let middle = children![
        (Board, Node { display: shown(has_board), ..board }),
        give(1.0),
        (CardRow, FocusStart, Node { margin: px(22).top(), ..row(0.0) }, ZIndex(1)),
        give(1.3),
        (OperatorRow, Node { margin: px(8).top(), ..band(operator_side(&theme, &puzzle), 0.0) }),
        give(0.9),
        (WorkingLine, band(working_height, 14.0)),
    ];
    let advice = column(0.0).tall(theme.body().size * 2.6 + 4.0).packed();
    let justify_content = JustifyContent::SpaceEvenly;
    let asking = Node { width: percent(100), justify_content, ..column(0.0).growing() };
    let mut root = commands.spawn((
        (TableRoot, ChildOf(stage.0), DespawnOnExit(Screen::Table)),
        covering().padded(UiRect::new(px(16), px(16), px(10), px(18))),
        SpokenAs(Role::Group, puzzle.run().mode().title(theme.language)),
        children![
            (TopBar, band(theme.by_text_size(54.0, 60.0), 8.0)),
            (Strip, Node { display: shown(!has_board), min_height: px(44), ..row(12.0) }),
            (
                Middle,
                MakesWayForAsking,
                Node { width: percent(100), flex_grow: 4.0, ..column(0.0) },
                middle
            ),
            (AdviceLine, MakesWayForAsking, advice),
            (MakesWayForAsking, give(0.9)),
            (CommandRow, MakesWayForAsking, row(theme.by_text_size(10.0, 6.0))),
            (AskPanel, asking),
        ],
    ));
    root.insert_if(Listener::new(puzzle.facts().is_wordless), || has_board);
}
