//! The `Puzzle` resource holds the session. Commands go in as `Play`, and events come out as `Happened`.

use bevy::{a11y::AccessibilityRequested, ecs::system::SystemParam, prelude::*};

use crate::game::frame::{NextFrame, Phase, Screen};
use crate::game::platform::ViewChanged;
use crate::game::ui::{Ask, LatestRemark, Remark, Theme, Warning, clock_text, triggers};
use crate::game::{navigation::Go, player::Player, player::Saver};
use crate::play::view::Deck;
use crate::play::{Command, Denial, Event, Launch, Move, Run, Session, Start};
use crate::rules::Number;
use crate::text::{Explain, say};

pub fn plugin(app: &mut App) {
    let mut player = app.world_mut().resource_mut::<Player>();
    let launch = player.launch.clone();
    let (session, events) = player.open_session(&launch);
    let puzzle = Puzzle { session, save: player.saver() };
    app.insert_resource(puzzle)
        .add_observer(play)
        .add_observer(|with: On<Combine>, mut commands: Commands| {
            commands.trigger(Play(Command::Combine(with.0)))
        })
        .add_observer(follow_event)
        .add_systems(Startup, move |mut commands: Commands| announce(events.clone(), &mut commands))
        .add_systems(First, pass_time.run_if(in_state(Screen::Table)).in_set(Phase::Tick))
        .add_systems(PreUpdate, follow_settings.in_set(Phase::Follow))
        .add_systems(Update, wake_for_clocks.run_if(in_state(Screen::Table)))
        .add_systems(OnExit(Screen::Table), save_clocks);
}

#[derive(Resource, Deref, DerefMut)]
pub struct Puzzle {
    #[deref]
    session: Session,
    save: Saver,
}

/// Quitting on a Mac runs no last frame, but it does drop the world.
impl Drop for Puzzle {
    fn drop(&mut self) {
        (self.save)(&self.session);
    }
}

#[derive(Event, Clone)]
pub struct Play(pub Command);

/// Asks for two cards to be made into one.
#[derive(Event)]
pub struct Combine(pub Move);

#[derive(Event)]
pub struct Happened(pub Event);

impl Puzzle {
    /// Takes up the open profile's saved game, in place of this one.
    pub fn reopen(&mut self, player: &mut Player) -> Vec<Event> {
        let events;
        (self.session, events) = player.open_session(&Launch::default());
        self.save = player.saver();
        events
    }

    /// Whether there are still cards to combine.
    pub fn is_open(&self) -> bool {
        self.attempt().is_open()
    }

    pub fn target(&self) -> String {
        Number::from(self.attempt().rules().target()).pretty()
    }

    pub fn deck(&self) -> Deck {
        Deck::of(&self.attempt().round, self.facts().is_wordless)
    }

    /// Whether the hand is drawn with ranks and suits.
    pub fn has_playing_cards(&self) -> bool {
        Deck::of(&self.attempt().round, false) == Deck::Playing
    }
}

/// The observer of a button that begins a mode.
pub fn starts(start: Start) -> impl Bundle {
    triggers(Play(Command::Start(start)))
}

pub fn announce(events: Vec<Event>, commands: &mut Commands) {
    for event in events {
        commands.trigger(Happened(event));
    }
}

/// Checks that the mode lets the player handle the cards now, and says why if not.
#[derive(SystemParam)]
pub struct Referee<'w, 's> {
    pub puzzle: Res<'w, Puzzle>,
    theme: Res<'w, Theme>,
    commands: Commands<'w, 's>,
}

impl Referee<'_, '_> {
    pub fn allows_moves(&mut self) -> bool {
        let warn =
            |denial: Denial| self.commands.trigger(Warning(denial.explain(self.theme.language)));
        self.puzzle.allows(&Command::Undo).map_err(warn).is_ok()
    }
}

fn play(
    command: On<Play>,
    (mut puzzle, player, theme): (ResMut<Puzzle>, Res<Player>, Res<Theme>),
    mut remark: ResMut<LatestRemark>,
    mut commands: Commands,
) {
    remark.clear();
    let had_ended = puzzle.next_action();
    let was_asking = puzzle.attempt().asking().is_some();
    match player.with_context(|context| puzzle.apply(command.0.clone(), context)) {
        Ok(events) => {
            let dealt = events.iter().any(|event| matches!(event, Event::Dealt(_)));
            let ends = had_ended.is_none() && puzzle.next_action().is_some();
            // Hands that cost nothing may be flicked through, and a sprint has no time to lose.
            let is_flick = had_ended.is_none() && puzzle.is_free_to_skip();
            let is_sprint = matches!(puzzle.run(), Run::Sprint(_));
            let is_sprint_win = is_sprint && command.0.moves_cards();
            // NEXT comes back where the pad's last key was.
            let has_lost_its_pad = was_asking && puzzle.attempt().asking().is_none();
            if (dealt && !is_flick && !is_sprint_win) || (ends && !is_sprint) || has_lost_its_pad {
                commands.trigger(ViewChanged);
            }
            announce(events, &mut commands);
        }
        Err(Denial::RunUnderWay) => {
            let again = command.event().clone();
            commands.trigger(ask_to_end_run(&puzzle, &theme, |world| world.trigger(again)));
        }
        Err(denial) => commands.trigger(Warning(denial.explain(theme.language))),
    }
}

/// The question before a sprint or a duel is thrown away for the sake of `deed`.
pub fn ask_to_end_run(
    puzzle: &Puzzle,
    theme: &Theme,
    deed: impl FnOnce(&mut World) + Send + Sync + 'static,
) -> Ask {
    let question = match puzzle.run() {
        Run::Sprint(sprint) => {
            let time = clock_text(sprint.clock());
            say!(theme.language, "end-sprint-question", solved = sprint.solved, time = time)
        }
        _ => theme.say("end-duel-question"),
    };
    Ask::new(question, [theme.say("end-run-no"), theme.say("end-run-yes")], |world| {
        world.trigger(Play(Command::EndRun));
        world.flush();
        deed(world);
    })
}

fn follow_event(
    happened: On<Happened>,
    (theme, puzzle, mut remark): (Res<Theme>, Res<Puzzle>, ResMut<LatestRemark>),
    screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    let language = theme.language;
    match happened.0 {
        // The next hand has been dealt, so there is no recap to show it.
        Event::Feat(feat) if puzzle.is_open() => commands.trigger(Remark(feat.title(language))),
        Event::Awarded(ref earned) => {
            let first = earned.first().map(|first| first.title(language)).unwrap_or_default();
            let words = say!(language, "achievements-awarded", count = earned.len(), first = first);
            commands.trigger(Remark(words));
        }
        // Another mode lays the table in another way.
        Event::Started if **screen == Screen::Table => commands.trigger(Go::Restart),
        Event::Started => commands.trigger(Go::To(Screen::Table)),
        Event::HelpCarriedOver { to_daily } => {
            let message_id =
                if to_daily { "help-counts-for-daily" } else { "help-counts-for-waiting" };
            commands.trigger(Remark(theme.say(message_id)));
        }
        Event::Missed(ref why) => commands.trigger(Remark(why.words(language))),
        Event::Combined(_) => remark.clear(),
        _ => {}
    }
}

/// Clocks run only at the table, so any other screen is a pause that hides the cards.
fn pass_time(
    (time, window): (Res<Time<Real>>, Single<&Window>),
    (mut puzzle, player): (ResMut<Puzzle>, Res<Player>),
    mut was_away: Local<bool>,
    mut commands: Commands,
) {
    let seconds = time.delta_secs_f64();
    let away = std::mem::replace(&mut *was_away, !window.focused);
    let events = player.with_context(|context| puzzle.pass_time(seconds, away, context));
    announce(events, &mut commands);
}

fn follow_settings(
    mut puzzle: ResMut<Puzzle>,
    player: Res<Player>,
    reader: Res<AccessibilityRequested>,
) {
    puzzle.follow(player.settings(), &player.launch);
    puzzle.is_listened_to = reader.get();
}

fn wake_for_clocks(puzzle: Res<Puzzle>, mut next_frame: ResMut<NextFrame>) {
    if let Some(seconds) = puzzle.seconds_to_next_change() {
        next_frame.within(seconds);
    }
}

fn save_clocks(puzzle: Res<Puzzle>, player: Res<Player>) {
    player.with_context(|context| puzzle.save(context));
}

/// Does `deed`, which closes the session. A duel is never saved, so with one under way it asks first.
pub fn before_closing(
    puzzle: &Puzzle,
    theme: &Theme,
    commands: &mut Commands,
    deed: impl FnOnce(&mut World) + Send + Sync + 'static,
) {
    if puzzle.run().is_under_way() && !puzzle.run().mode().is_personal() {
        commands.trigger(ask_to_end_run(puzzle, theme, deed));
    } else {
        commands.queue(deed);
    }
}
