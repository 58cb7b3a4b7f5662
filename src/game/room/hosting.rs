//! Opening, resuming and closing the room, and following what happens in it.

use bevy::prelude::*;

use crate::game::audio::Cue;
use crate::game::frame::{self, NextFrame, Screen, waker};
use crate::game::platform::{awake::Awake, desktop::Desktop};
use crate::game::profiles::switching::switch_to;
use crate::game::table::{confetti::Celebrate, errand::Errand, puzzle::Puzzle};
use crate::game::ui::{long_job, prelude::*};
use crate::game::{navigation::Go, player::Player};
use crate::play::Fanfare;
use crate::room::{
    ADDRESSES_LAST, Format, Hands, Host, Listen, MatchPhase, Opening, Room, RoomEvent, SeatId,
    Setup, USUAL_PORT, interrupted_room,
};
use crate::school::{classes, preferences};
use crate::solver::{Level, Levels};
use crate::store::Preference;
use crate::text::{Explain, say};

pub fn plugin(app: &mut App) {
    let follow = (follow_stage, follow_events, follow_network).run_if(resource_exists::<Hosting>);
    app.add_observer(|_: On<OpenRoom>, mut commands: Commands| commands.queue(open_or_resume))
        .add_observer(start)
        .add_systems(OnEnter(Screen::Home), close_a_match.in_set(CloseRoom))
        .add_systems(OnEnter(Screen::Table), close_a_match)
        .add_systems(PreUpdate, follow.in_set(frame::Phase::Follow));
}

/// Home is spawned after this, or it would take the room for one that was interrupted.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct CloseRoom;

/// It is there while a room is open. A match lasts until Home, and a lesson until it is closed.
#[derive(Resource, Deref)]
pub struct Hosting {
    #[deref]
    host: Host,
    /// Which of the host's addresses is on show.
    pub address: usize,
    /// When that was put up.
    pub shown_at: f64,
    /// When the addresses were last looked at.
    looked_at: f64,
    stage: Stage,
    _awake: Option<Awake>,
}

/// What the board is spawned for.
#[derive(Clone, Copy, PartialEq)]
struct Stage {
    phase: MatchPhase,
    hand: Option<usize>,
    is_paused: bool,
}

#[derive(Event, Clone)]
pub struct OpenRoom;

#[derive(Event, Clone)]
pub struct StartMatch;

impl Stage {
    fn of(room: &Room) -> Self {
        let hand = (room.setup().format != Format::Race).then_some(room.number());
        Self { phase: room.phase(), hand, is_paused: room.is_paused() }
    }
}

impl Hosting {
    pub fn is_a_lesson(&self) -> bool {
        self.room().setup().is_a_lesson()
    }

    pub fn own_seat(&self) -> Option<SeatId> {
        self.room().seats().iter().find(|seat| seat.is_host).map(|seat| seat.id)
    }
}

/// As it was last time, or else the easier levels, for the class if there is one.
fn usual_setup(player: &Player, puzzle: &Puzzle) -> Setup {
    let saved: Option<Setup> = preferences::recall(&mut player.store(), Preference::Room);
    let Some(mut setup) = saved else {
        let class = classes::open_one(&mut player.store()).map(|(class, _)| class);
        return Setup {
            rules: class.as_ref().map_or(*puzzle.house_rules(), |class| class.rules),
            class: class.map(|class| class.name),
            levels: Levels { hardest: Level::ALL[2], ..Levels::ALL },
            ..default()
        };
    };
    let classes = classes::list(&mut player.store());
    setup.class.take_if(|name| classes.iter().all(|class| class.name != *name));
    setup
        .rivals
        .retain(|name| setup.class.is_some() && classes.iter().any(|class| class.name == *name));
    setup
}

fn open_or_resume(world: &mut World) {
    if world.contains_resource::<Hosting>() {
        return show_room(world);
    }
    let seed = world.resource_mut::<Player>().new_seed();
    let player = world.resource::<Player>();
    let interrupted = interrupted_room(&mut player.store(), player.now());
    let opening = interrupted.map(Opening::resuming).unwrap_or_else(|| {
        let setup = usual_setup(player, world.resource());
        Opening::new(&mut player.store(), setup, seed)
    });
    open(world, opening);
}

/// A pupil's game must not stay open here, or saving it would undo what they do in the lesson.
fn leave_a_pupils_profile(world: &mut World) {
    let player = world.resource::<Player>();
    let is_a_pupils = player.store().class_rules_of(&player.profile).is_some();
    if is_a_pupils {
        let own = player.store().own_profile();
        world.run_system_cached_with(switch_to, own).ok();
    }
}

pub fn open(world: &mut World, opening: Opening) {
    let is_a_lesson = opening.setup().is_a_lesson();
    if is_a_lesson {
        leave_a_pupils_profile(world);
    }
    let (player, language) = (world.resource::<Player>(), world.resource::<Theme>().language);
    let allowed = player.launch.room_networks.clone();
    let listen = Listen { address: player.launch.room_address, port: USUAL_PORT, allowed };
    let (host, news) =
        match opening.open(None, listen, (player.shared_store(), language), waker(world)) {
            Ok(opened) => opened,
            Err(error) if is_a_lesson => return world.trigger(Warning(error.explain(language))),
            Err(error) => {
                let choices = [say!(language, "cancel"), say!(language, "room-try-again")];
                let again = |world: &mut World| world.trigger(OpenRoom);
                return world.trigger(Ask::new(error.explain(language), choices, again));
            }
        };
    let stage = Stage::of(&host.room());
    let shown_at = world.resource::<Time<Real>>().elapsed_secs_f64();
    let _awake = world.contains_resource::<Desktop>().then(|| Awake::stay(say!(language, "room")));
    world.insert_resource(Hosting {
        host,
        address: 0,
        shown_at,
        looked_at: shown_at,
        stage,
        _awake,
    });
    show_room(world);
    if let Some(news) = news {
        world.trigger(Remark(news));
    }
}

fn show_room(world: &mut World) {
    let hosting = world.resource::<Hosting>();
    let way = match hosting.stage.phase {
        _ if hosting.is_a_lesson() => Go::Only(Screen::LessonBoard),
        MatchPhase::Lobby => Go::To(Screen::RoomPlayers),
        _ => Go::To(Screen::RoomBoard),
    };
    world.trigger(way);
}

fn close_a_match(world: &mut World) {
    if world.get_resource::<Hosting>().is_some_and(|hosting| !hosting.is_a_lesson()) {
        close(world);
    }
}

pub fn close(world: &mut World) {
    if let Some(hosting) = world.remove_resource::<Hosting>() {
        hosting.host.close();
        let mut errand = world.resource_mut::<Errand>();
        if matches!(*errand, Errand::Projecting(_)) {
            *errand = Errand::None;
        }
    }
}

fn start(
    _: On<StartMatch>,
    (hosting, theme, mut player): (Res<Hosting>, Res<Theme>, ResMut<Player>),
    mut commands: Commands,
) {
    if hosting.is_a_lesson() {
        return hosting.command(|room| room.start(Hands::default()));
    }
    if hosting.room().seats().is_empty() {
        return commands.trigger(Warning(theme.say("room-needs-players")));
    }
    let (setup, language) = (hosting.room().setup().clone(), theme.language);
    let seed = player.launch.seed.unwrap_or_else(|| player.new_seed());
    let deal = move || Hands::deal(&setup, seed);
    let label = theme.say("worksheets-dealing");
    commands.queue(long_job(label, None, deal, move |world, hands| {
        match (hands, world.get_resource::<Hosting>()) {
            (Ok(hands), Some(hosting)) => hosting.command(|room| room.start(hands)),
            (Err(error), _) => world.trigger(Warning(error.explain(language))),
            (Ok(_), None) => {}
        }
    }));
}

fn follow_stage(mut hosting: ResMut<Hosting>, screen: Res<State<Screen>>, mut commands: Commands) {
    let now = Stage::of(&hosting.room());
    let before = std::mem::replace(&mut hosting.stage, now);
    let way = match **screen {
        _ if now == before => return,
        Screen::RoomPlayers if before.phase == MatchPhase::Lobby => Go::Instead(Screen::RoomBoard),
        Screen::RoomBoard if now.phase == MatchPhase::Lobby => Go::Instead(Screen::RoomPlayers),
        Screen::RoomBoard => Go::Restart,
        Screen::Lesson | Screen::LessonBoard => return commands.trigger(Go::Refresh),
        _ => return,
    };
    commands.trigger(way);
    if now.phase == MatchPhase::Ended {
        commands.trigger(Celebrate(Fanfare::Grand));
    }
}

/// A hotspot, or another network, gives this computer another address.
fn follow_network(
    mut hosting: ResMut<Hosting>,
    (time, theme, screen): (Res<Time<Real>>, Res<Theme>, Res<State<Screen>>),
    mut next_frame: ResMut<NextFrame>,
    mut commands: Commands,
) {
    let (now, every) = (time.elapsed_secs_f64(), ADDRESSES_LAST.as_secs_f64());
    next_frame.within(every);
    if now - hosting.looked_at < every {
        return;
    }
    hosting.looked_at = now;
    if hosting.host.refresh_addresses() {
        (hosting.address, hosting.shown_at) = (0, now);
        if matches!(**screen, Screen::RoomPlayers | Screen::RoomBoard | Screen::LessonBoard) {
            commands.trigger(Go::Refresh);
        }
        commands.trigger(Remark(theme.say("room-new-address")));
    }
}

fn follow_events(
    hosting: Res<Hosting>,
    (theme, screen): (Res<Theme>, Res<State<Screen>>),
    mut commands: Commands,
) {
    let format = hosting.room().setup().format;
    if let Some(news) = hosting.take_news_of_stranger(theme.language) {
        commands.trigger(Warning(news));
    }
    for event in hosting.events().try_iter() {
        let cue = match event {
            RoomEvent::Join { ref name } => {
                commands.trigger(Announce(say!(theme.language, "room-has-joined", name = name)));
                // Someone may own up to their hands after the bell.
                if **screen == Screen::Lesson && hosting.stage.phase == MatchPhase::Ended {
                    commands.trigger(Go::Refresh);
                }
                Cue::Select
            }
            RoomEvent::OwnDeal { .. } | RoomEvent::Hint { .. } | RoomEvent::Summary(_) => continue,
            RoomEvent::Deal { hand: 2.., .. } if format == Format::Race => continue,
            RoomEvent::Deal { .. } => Cue::Deal,
            RoomEvent::Solve { .. } if format == Format::Practice => continue,
            RoomEvent::Solve { .. } => Cue::Hint,
            RoomEvent::Review { .. } => Cue::Fanfare(Fanfare::Win),
            RoomEvent::End { .. } => Cue::Fanfare(Fanfare::Grand),
        };
        commands.trigger(cue);
    }
}
