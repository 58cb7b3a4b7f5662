//! The page that sets a sprint up, and takes a friend's code.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use crate::game::dialogs::prompt::Prompt;
use crate::game::frame::{Phase, Screen};
use crate::game::navigation::on_arrival;
use crate::game::player::Player;
use crate::game::table::levels::{level_ranges, levels_name};
use crate::game::table::prelude::*;
use crate::game::ui::{DialTurn, prelude::*};
use crate::play::{self, CallTimes, Challenge, Mode, SprintKind, SprintPlan, Start};
use crate::text::{Explain, rules_sentence, say};

pub fn plugin(app: &mut App) {
    let show = (show_kinds, show_dials, show_about).run_if(in_state(Screen::SprintSetup));
    app.add_systems(OnEnter(Screen::SprintSetup), spawn_page)
        .add_systems(Update, show.in_set(Phase::Show));
}

#[derive(Component)]
struct KindButton(SprintKind);

#[derive(Component, Clone, Copy)]
enum Choice {
    FixedMinutes,
    Hands,
    PaperMinutes,
    Times,
    Levels,
}

#[derive(Component)]
struct About;

impl Choice {
    fn applies_to(self, kind: SprintKind) -> bool {
        match self {
            Self::FixedMinutes => kind == SprintKind::FixedTime,
            Self::Hands | Self::PaperMinutes => kind == SprintKind::Paper,
            Self::Times => kind == SprintKind::LastStep,
            Self::Levels => !matches!(kind, SprintKind::Bonus | SprintKind::Weekly),
        }
    }
}

fn spawn_page(mut page: Page) {
    page.spawn(&Mode::Sprint.title(page.theme.language), |body, theme| {
        body.spawn(row(6.0)).with_children(|line| {
            for kind in SprintKind::ALL {
                let button =
                    theme.wide_button(&kind.title(theme.language), Emphasis::Outlined, 174.0);
                line.spawn((KindButton(kind), button, Spoken::default(), observe(choose_kind)));
            }
        });
        let about = (About, theme.paragraph_of("", theme.muted(), 3.6));
        body.spawn((column(0.0).tall(150.0), children![about]));
        body.spawn(column(6.0).tall(180.0).packed()).with_children(|dials| {
            for (choice, message_id) in [
                (Choice::Hands, "room-hands"),
                (Choice::FixedMinutes, "sprint-time"),
                (Choice::PaperMinutes, "sprint-time"),
                (Choice::Times, "last-step-time"),
                (Choice::Levels, "statistics-levels"),
            ] {
                dials.spawn((choice, theme.dial(&theme.say(message_id), None), observe(turn)));
            }
        });
        let start =
            (theme.fixed_button("room-start", Emphasis::Lit, 260.0), FocusStart, observe(start));
        let prompt = Prompt::new(theme.say("challenge-enter"), "", take_code).for_a_code();
        let code = (theme.button("challenge-enter", Emphasis::Normal), triggers(prompt));
        body.spawn((
            row(12.0),
            children![button_to(Screen::HouseRules, "house-rules", theme), start, code],
        ));
    });
}

fn choose_kind(press: On<Activate>, buttons: Query<&KindButton>, mut player: ResMut<Player>) {
    if let Ok(&KindButton(kind)) = buttons.get(press.entity) {
        player.change_settings(|settings| settings.sprint.kind = kind);
    }
}

fn turn(turn: On<DialTurn>, choices: Query<&Choice>, mut player: ResMut<Player>) {
    let Ok(choice) = choices.get(turn.entity) else { return };
    player.change_settings(|settings| {
        let setup = &mut settings.sprint;
        match choice {
            Choice::FixedMinutes => turn.along([1, 2, 3, 5, 10, 15, 20], &mut setup.fixed_minutes),
            Choice::Hands => turn.along([3, 5, 10, 15, 20, 25, 30, 40, 50], &mut setup.paper_hands),
            Choice::PaperMinutes => {
                turn.along([0, 2, 3, 5, 10, 15, 20, 30, 45, 60], &mut setup.paper_minutes)
            }
            Choice::Times => turn.along(CallTimes::choices(), &mut setup.times),
            Choice::Levels => turn.round(level_ranges(), &mut setup.levels),
        }
    });
}

fn start(
    _: On<Activate>,
    (player, mut puzzle): (Res<Player>, ResMut<Puzzle>),
    mut commands: Commands,
) {
    let seed = puzzle.dealer_seed();
    let plan = player.settings().sprint.plan(*puzzle.house_rules(), seed, player.today());
    commands.trigger(Play(play::Command::Start(Start::Sprint(plan))));
}

fn take_code(world: &mut World, typed: &str) -> Result<(), String> {
    let language = world.resource::<Theme>().language;
    let challenge = typed.parse::<Challenge>().map_err(|error| error.explain(language))?;
    let start = Play(play::Command::Start(Start::Sprint(SprintPlan::Listed(challenge))));
    on_arrival(|world| world.trigger(start)).apply(world);
    Ok(())
}

fn show_kinds(
    mut buttons: Query<(&KindButton, &mut Emphasis, &mut Caption, &mut Spoken)>,
    (player, theme): (Res<Player>, Res<Theme>),
) {
    for (&KindButton(kind), mut emphasis, mut caption, mut spoken) in &mut buttons {
        let is_chosen = kind == player.settings().sprint.kind;
        let title = kind.title(theme.language);
        emphasis.set_if_neq(if is_chosen { Emphasis::Normal } else { Emphasis::Outlined });
        spoken.set_if_neq(Spoken(format!("{title}: {}", theme.on_or_off(is_chosen))));
        caption.set_if_neq(Caption::new(if is_chosen { format!("✓ {title}") } else { title }));
    }
}

fn show_dials(
    mut dials: Query<(&Choice, &mut Caption, &mut Node)>,
    (player, theme): (Res<Player>, Res<Theme>),
) {
    let setup = player.settings().sprint;
    let minutes = |minutes: u32| say!(theme.language, "sprint-minutes", minutes = minutes);
    for (choice, caption, mut node) in &mut dials {
        show(&mut node, choice.applies_to(setup.kind));
        let note = match choice {
            Choice::FixedMinutes => minutes(setup.fixed_minutes),
            Choice::Hands => setup.paper_hands.to_string(),
            Choice::PaperMinutes if setup.paper_minutes == 0 => theme.say("sprint-no-limit"),
            Choice::PaperMinutes => minutes(setup.paper_minutes),
            Choice::Times => setup.times.title(theme.language),
            Choice::Levels => levels_name(setup.levels, &theme),
        };
        set_note(caption, note);
    }
}

fn show_about(
    about: Single<&mut Text, With<About>>,
    (player, puzzle, theme): (Res<Player>, Res<Puzzle>, Res<Theme>),
    mut announced: Local<Option<SprintKind>>,
    mut commands: Commands,
) {
    let (setup, language) = (player.settings().sprint, theme.language);
    let plan = setup.plan(*puzzle.house_rules(), 0, player.today());
    let first = match setup.kind {
        SprintKind::Bonus => say!(
            language,
            "two-sentences",
            first = theme.say("sprint-bonus-about"),
            second = plan.about(language)
        ),
        SprintKind::Weekly => theme.say("sprint-weekly-about"),
        _ => plan.about(language),
    };
    let rules = plan.challenge().map_or(*puzzle.house_rules(), |challenge| challenge.rules());
    let words = format!("{first}\n{}", rules_sentence(&rules, language));
    if announced.replace(setup.kind) != Some(setup.kind) {
        commands.trigger(Announce(first));
    }
    set_text(&mut about.into_inner(), &words);
}
