//! The choices for the next match, and the results of earlier ones.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use super::hosting::Hosting;
use crate::game::dialogs::{files::ChooseFile, pin::Guarded};
use crate::game::frame::{Phase, Screen};
use crate::game::player::Player;
use crate::game::table::levels::{level_ranges, levels_name};
use crate::game::table::puzzle::Puzzle;
use crate::game::ui::{DialTurn, prelude::*};
use crate::play::Preset;
use crate::room::{Format, MOST_TEAMS, Setup, class_list, kept_rooms, results_table};
use crate::school::{ReportTable, classes, file_name_for, preferences};
use crate::store::Preference;
use crate::text::{drawable, rules_sentence, say};

const WIDTH: f32 = 444.0;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::RoomSetup), spawn_page)
        .add_systems(Update, show_choices.run_if(in_state(Screen::RoomSetup)).in_set(Phase::Show));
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
}

#[derive(Component)]
struct About;

fn spawn_page(mut page: Page) {
    page.spawn(&page.theme.say("room-setup"), |body, theme| {
        let grid = row(10.0).wide(PAGE_WIDTH).wrapping();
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
            ] {
                let dial = theme.narrow_dial(&theme.say(message_id), WIDTH);
                grid.spawn((choice, dial, observe(turn)));
            }
        });
        let style = theme.muted().wrapping().within(PAGE_WIDTH * 4.0);
        body.spawn((About, text("", style), Node::DEFAULT.wide(PAGE_WIDTH).tall(200.0)));
        let export = |_: On<Activate>, mut commands: Commands| {
            commands.trigger(Guarded::deed(|world| _ = world.run_system_cached(export_earlier)));
        };
        body.spawn((theme.button("room-export-earlier", Emphasis::Outlined), observe(export)));
    });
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
            setup.rules = class.map_or(setup.rules, |class| class.rules);
        }
        Choice::Rules => {
            let mut choices = Vec::from(Preset::ALL.map(Preset::rules));
            for own in [Some(*puzzle.house_rules()), class.map(|class| class.rules)] {
                choices.extend(own.filter(|own| !choices.contains(own)));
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
    }
    preferences::remember(&mut player.store(), Preference::Room, &setup);
    let pupils = class_list(&mut player.store(), setup.class.as_deref());
    hosting.command(|room| room.set_up(setup, pupils));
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
            Choice::Class => {
                setup.class.as_deref().map_or_else(|| theme.say("room-anyone"), drawable)
            }
            Choice::Rules => {
                let preset = Preset::of(&setup.rules);
                preset.map_or_else(|| theme.say("house-rules"), |preset| preset.title(language))
            }
            Choice::Levels => levels_name(setup.levels, &theme),
            Choice::Hands => setup.hands.to_string(),
            Choice::Seconds => say!(language, "seconds", seconds = setup.seconds),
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
        setup.class.is_some().then(|| theme.say("room-class-about")),
    ];
    set_text(&mut about.into_inner(), &lines.into_iter().flatten().collect::<Vec<_>>().join("\n"));
}

pub fn save_results(table: &ReportTable, player: &Player, theme: &Theme) -> ChooseFile {
    let name = file_name_for(&format!("{} {}", theme.say("room"), player.today()), "csv");
    ChooseFile::to_save(theme.say("class-export"), name, table.csv())
}

fn export_earlier(player: Res<Player>, theme: Res<Theme>, mut commands: Commands) {
    let rooms = kept_rooms(&mut player.store());
    if rooms.is_empty() {
        return commands.trigger(Warning(theme.say("room-no-results")));
    }
    let table = results_table(rooms.iter().map(|(at, room)| (*at, room)));
    commands.trigger(save_results(&table, &player, &theme));
}
