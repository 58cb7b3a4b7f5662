//! The choices for the next match, and the results of earlier ones.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use super::{closing::save_certificates, hosting::Hosting};
use crate::game::dialogs::{files::ChooseFile, pin::Guarded};
use crate::game::frame::{Phase, Screen};
use crate::game::player::Player;
use crate::game::table::levels::{
    impossible_name, last_step_name, level_ranges, levels_name, turn_impossible, turn_last_step,
};
use crate::game::table::puzzle::Puzzle;
use crate::game::ui::{DialTurn, prelude::*};
use crate::play::Preset;
use crate::room::{
    Format, MOST_TEAMS, Setup, class_list, finished_match, kept_matches, results_table,
};
use crate::rules::Rules;
use crate::school::{ReportTable, classes, file_name_for, preferences};
use crate::store::Preference;
use crate::text::{rules_sentence, say};

const WIDTH: f32 = 444.0;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::RoomSetup), spawn_page).add_systems(
        Update,
        (show_choices, show_rivals).run_if(in_state(Screen::RoomSetup)).in_set(Phase::Show),
    );
}

#[derive(Component, Clone, Copy)]
enum Choice {
    Format,
    Class,
    Rules,
    Levels,
    Hands,
    Seconds,
    Teams,
    Board,
    Impossible,
    LastStep,
}

#[derive(Component)]
struct About;

/// The button that lets this class play against the chosen one.
#[derive(Component)]
struct Rival(String);

#[derive(Component)]
struct Rivals;

fn spawn_page(mut page: Page, player: Res<Player>) {
    let classes = classes::list(&mut player.store());
    page.spawn(&page.theme.say("room-setup"), |body, theme| {
        let grid = row(6.0).wide(PAGE_WIDTH).wrapping();
        body.spawn(grid).with_children(|grid| {
            for (choice, message_id) in [
                (Choice::Format, "room-format"),
                (Choice::Class, "class"),
                (Choice::Rules, "room-rules"),
                (Choice::Levels, "statistics-levels"),
                (Choice::Hands, "room-hands"),
                (Choice::Seconds, "room-seconds"),
                (Choice::Teams, "room-teams"),
                (Choice::Board, "room-board"),
                (Choice::Impossible, "rules-impossible"),
                (Choice::LastStep, "last-step"),
            ] {
                let dial = theme.narrow_dial(&theme.say(message_id), WIDTH);
                grid.spawn((choice, dial, observe(turn)));
            }
        });
        body.spawn((Rivals, row(8.0))).with_children(|line| {
            line.spawn(cell(&theme.say("room-against"), theme.body().at_most(21.0), 130.0));
            let items = row(6.0).wide(PAGE_WIDTH - 160.0).capped(56.0).tiled().packed();
            scroll_list(line, theme, items).with_children(|list| {
                for class in classes {
                    let button = theme.button_with(
                        Caption::default(),
                        Emphasis::Outlined,
                        theme.fixed_node(136.0, 40.0),
                    );
                    list.spawn((Rival(class.name), button, observe(switch_rival)));
                }
            });
        });
        let style = theme.muted().at_most(19.0).wrapping().within(PAGE_WIDTH * 3.6);
        body.spawn((About, text("", style), Node::DEFAULT.wide(PAGE_WIDTH).tall(120.0)));
        let export = |_: On<Activate>, mut commands: Commands| {
            commands.trigger(Guarded::deed(|world| _ = world.run_system_cached(export_earlier)));
        };
        let export = (theme.button("room-export-earlier", Emphasis::Outlined), observe(export));
        let certificates =
            (theme.button("certificates-of-last", Emphasis::Outlined), observe(certify_last));
        body.spawn((row(10.0), children![export, certificates]));
    });
}

fn certify_last(
    _: On<Activate>,
    (player, theme): (Res<Player>, Res<Theme>),
    mut commands: Commands,
) {
    match finished_match(&mut player.store(), None) {
        Some((at, room)) => save_certificates(&room, at, &theme, &mut commands),
        None => commands.trigger(Warning(theme.say("certificates-no-match"))),
    }
}

fn switch_rival(
    press: On<Activate>,
    rivals: Query<&Rival>,
    (hosting, player): (Res<Hosting>, Res<Player>),
) {
    let Ok(Rival(name)) = rivals.get(press.entity) else { return };
    let mut setup = hosting.room().setup().clone();
    match setup.rivals.iter().position(|rival| rival == name) {
        Some(place) => _ = setup.rivals.remove(place),
        None => setup.rivals.push(name.clone()),
    }
    set_up(setup, &hosting, &player);
}

fn set_up(setup: Setup, hosting: &Hosting, player: &Player) {
    preferences::remember(&mut player.store(), Preference::Room, &setup);
    let pupils = class_list(&mut player.store(), &setup);
    hosting.command(|room| room.set_up(setup, pupils));
}

fn show_rivals(
    line: Single<&mut Node, (With<Rivals>, Without<Rival>)>,
    mut buttons: Query<(&Rival, &mut Node, &mut Caption, &mut Emphasis)>,
    hosting: Res<Hosting>,
) {
    let setup = hosting.room().setup().clone();
    show(&mut line.into_inner(), setup.class.is_some() && buttons.iter().count() > 1);
    for (Rival(name), mut node, mut caption, mut emphasis) in &mut buttons {
        let plays = setup.rivals.contains(name);
        let shown = abridged(name, 96.0, 15.0);
        show(&mut node, setup.class.as_ref() != Some(name));
        caption.set_if_neq(Caption::new(if plays { format!("✓ {shown}") } else { shown }));
        emphasis.set_if_neq(if plays { Emphasis::Normal } else { Emphasis::Outlined });
    }
}

fn turn(
    turn: On<DialTurn>,
    dials: Query<&Choice>,
    (hosting, player, puzzle): (Res<Hosting>, Res<Player>, Res<Puzzle>),
) {
    let Ok(choice) = dials.get(turn.entity) else { return };
    let (mut setup, classes) = (hosting.room().setup().clone(), classes::list(&mut player.store()));
    let mut class = classes.iter().find(|class| Some(&class.name) == setup.class.as_ref());
    match choice {
        Choice::Format => turn.round(Format::MATCHES, &mut setup.format),
        Choice::Class => {
            turn.round([None].into_iter().chain(classes.iter().map(Some)), &mut class);
            setup.class = class.map(|class| class.name.clone());
            setup.rivals.retain(|rival| class.is_some_and(|class| class.name != *rival));
            setup.rules = class.map_or(setup.rules, |class| class.rules);
        }
        Choice::Rules => {
            let as_now = |rules: Rules| rules.with_impossible(setup.rules.percent_impossible());
            let mut choices = Vec::from(Preset::ALL.map(Preset::rules).map(as_now));
            for own in [Some(*puzzle.house_rules()), class.map(|class| class.rules)] {
                choices.extend(own.map(as_now).filter(|own| !choices.contains(own)));
            }
            turn.round(choices, &mut setup.rules);
        }
        Choice::Levels => turn.round(level_ranges(), &mut setup.levels),
        Choice::Hands => turn.along((1..=10).chain([12, 15, 20, 25, 30]), &mut setup.hands),
        Choice::Seconds => {
            turn.along([10, 15, 20, 30, 45, 60, 90, 120, 180, 300], &mut setup.seconds)
        }
        Choice::Teams => turn.along([0].into_iter().chain(2..=MOST_TEAMS), &mut setup.teams),
        Choice::Board => setup.top_five ^= true,
        Choice::Impossible => setup.rules = turn_impossible(*turn, setup.rules),
        Choice::LastStep => turn_last_step(*turn, &mut setup.last_step),
    }
    set_up(setup, &hosting, &player);
}

fn show_choices(
    mut dials: Query<(&Choice, &mut Caption)>,
    about: Single<&mut Text, With<About>>,
    (hosting, theme): (Res<Hosting>, Res<Theme>),
) {
    let (setup, language): (Setup, _) = (hosting.room().setup().clone(), theme.language);
    for (choice, caption) in &mut dials {
        let note = match choice {
            Choice::Format => setup.format.title(language),
            Choice::Class => setup.class.clone().unwrap_or_else(|| theme.say("room-anyone")),
            Choice::Rules => {
                let preset = Preset::of(&setup.rules);
                preset.map_or_else(|| theme.say("house-rules"), |preset| preset.title(language))
            }
            Choice::Levels => levels_name(setup.levels, &theme),
            Choice::Hands => setup.hands.to_string(),
            Choice::Seconds => say!(language, "seconds", seconds = setup.seconds),
            Choice::Impossible => impossible_name(&setup.rules, &theme),
            Choice::LastStep => last_step_name(setup.last_step, &theme),
            Choice::Teams if setup.is_between_classes() => theme.say("room-by-class"),
            Choice::Teams if setup.teams == 0 => theme.on_or_off(false),
            Choice::Teams => setup.teams.to_string(),
            Choice::Board if setup.top_five => theme.say("room-top-five"),
            Choice::Board => theme.say("room-everyone"),
        };
        set_note(caption, note);
    }
    let lines = [
        Some(theme.say(&format!("room-{}-about", setup.format.name()))),
        Some(rules_sentence(&setup.rules, language)),
        setup.last_step.map(|times| times.about(language)),
        setup.class.is_some().then(|| theme.say("room-class-about")),
    ];
    set_text(&mut about.into_inner(), &lines.into_iter().flatten().collect::<Vec<_>>().join(" "));
}

pub fn save_results(table: &ReportTable, player: &Player, theme: &Theme) -> ChooseFile {
    let name = file_name_for(&format!("{} {}", theme.say("room"), player.today()), "csv");
    ChooseFile::to_save(theme.say("class-export"), name, table.csv())
}

fn export_earlier(player: Res<Player>, theme: Res<Theme>, mut commands: Commands) {
    let rooms = kept_matches(&mut player.store());
    if rooms.is_empty() {
        return commands.trigger(Warning(theme.say("room-no-results")));
    }
    let table = results_table(rooms.iter().map(|(at, room)| (*at, room)));
    commands.trigger(save_results(&table, &player, &theme));
}
