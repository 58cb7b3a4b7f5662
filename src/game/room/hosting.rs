//! Opening, resuming and closing the room, and following what happens in it.

use bevy::prelude::*;

use crate::game::audio::Cue;
use crate::game::frame::{self, Screen, waker};
use crate::game::table::{confetti::Celebrate, puzzle::Puzzle};
use crate::game::ui::{long_job, prelude::*};
use crate::game::{navigation::Go, player::Player};
use crate::play::Fanfare;
use crate::room::{
    Format, Hands, Host, Listen, MatchPhase, Opening, Room, RoomEvent, SeatId, Setup, USUAL_PORT,
    interrupted_room,
};
use crate::school::{classes, preferences};
use crate::solver::{Level, Levels};
use crate::store::Preference;
use crate::text::{Explain, say};

pub fn plugin(app: &mut App) {
    let follow = (follow_stage, follow_events).run_if(resource_exists::<Hosting>);
    app.add_observer(|_: On<OpenRoom>, mut commands: Commands| commands.queue(open_unless_hosting))
        .add_observer(start)
        .add_systems(OnEnter(Screen::Home), close.in_set(CloseRoom))
        .add_systems(OnEnter(Screen::Table), close)
        .add_systems(PreUpdate, follow.in_set(frame::Phase::Follow));
}

/// Home is spawned after this, or it would take the room for one that was interrupted.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct CloseRoom;

/// It is there while a room is open, which lasts until Home.
#[derive(Resource, Deref)]
pub struct Hosting {
    #[deref]
    host: Host,
    /// Which of the host's addresses is on show.
    pub address: usize,
    /// When that was put up.
    pub shown_at: f64,
    stage: Stage,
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
}

fn open_unless_hosting(world: &mut World) {
    if world.contains_resource::<Hosting>() {
        return;
    }
    let seed = world.resource_mut::<Player>().new_seed();
    let (player, language) = (world.resource::<Player>(), world.resource::<Theme>().language);
    let interrupted = interrupted_room(&mut player.store(), player.now());
    let opening = interrupted.map(Opening::resuming).unwrap_or_else(|| {
        let setup = usual_setup(player, world.resource());
        Opening::new(&mut player.store(), setup, seed)
    });
    let allowed = player.launch.room_networks.clone();
    let listen = Listen { address: player.launch.room_address, port: USUAL_PORT, allowed };
    let (host, news) =
        match opening.open(None, listen, (player.shared_store(), language), waker(world)) {
            Ok(opened) => opened,
            Err(error) => {
                let choices = [say!(language, "cancel"), say!(language, "room-try-again")];
                let again = |world: &mut World| world.trigger(OpenRoom);
                return world.trigger(Ask::new(error.explain(language), choices, again));
            }
        };
    let stage = Stage::of(&host.room());
    let shown_at = world.resource::<Time<Real>>().elapsed_secs_f64();
    world.insert_resource(Hosting { host, address: 0, shown_at, stage });
    let is_lobby = stage.phase == MatchPhase::Lobby;
    world.trigger(Go::To(if is_lobby { Screen::RoomPlayers } else { Screen::RoomBoard }));
    if let Some(news) = news {
        world.trigger(Remark(news));
    }
}

fn close(world: &mut World) {
    if let Some(hosting) = world.remove_resource::<Hosting>() {
        hosting.host.close();
    }
}

fn start(
    _: On<StartMatch>,
    (hosting, theme, mut player): (Res<Hosting>, Res<Theme>, ResMut<Player>),
    mut commands: Commands,
) {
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
        _ => return,
    };
    commands.trigger(way);
    if now.phase == MatchPhase::Ended {
        commands.trigger(Celebrate(Fanfare::Grand));
    }
}

fn follow_events(hosting: Res<Hosting>, theme: Res<Theme>, mut commands: Commands) {
    let is_race = hosting.room().setup().format == Format::Race;
    if let Some(news) = hosting.take_news_of_stranger(theme.language) {
        commands.trigger(Warning(news));
    }
    for event in hosting.events().try_iter() {
        let cue = match event {
            RoomEvent::Join { ref name } => {
                commands.trigger(Announce(say!(theme.language, "room-has-joined", name = name)));
                Cue::Select
            }
            RoomEvent::Deal { hand: 2.., .. } if is_race => continue,
            RoomEvent::Deal { .. } => Cue::Deal,
            RoomEvent::Solve { .. } => Cue::Hint,
            RoomEvent::Review { .. } => Cue::Fanfare(Fanfare::Win),
            RoomEvent::End { .. } => Cue::Fanfare(Fanfare::Grand),
        };
        commands.trigger(cue);
    }
}
