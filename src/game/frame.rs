//! The stages of a frame, the screens, and when the next frame runs. A table at rest draws nothing.

use std::sync::{Mutex, mpsc};
use std::{thread, time::Duration};

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent};
use bevy::{ecs::message::MessageUpdateSystems, time::TimeSystems};
use bevy::{input_focus::InputFocusSystems, picking::PickingSystems};
use bevy::{prelude::*, window::RequestRedraw};

/// The waits between frames. There are few, because Bevy runs a frame each time the wait changes.
const WAITS: [Duration; 3] =
    [Duration::from_millis(250), Duration::from_secs(5), Duration::from_secs(600)];

pub fn plugin(app: &mut App) {
    use Phase::*;
    app.init_state::<Screen>()
        .init_resource::<NextFrame>()
        .init_resource::<Background>()
        .configure_sets(First, (TimeSystems, Tick, Input, PickingSystems::Input).chain())
        .configure_sets(First, Tick.after(MessageUpdateSystems))
        .configure_sets(
            PreUpdate,
            (InputFocusSystems::Dispatch, Edit, Follow).chain().after(PickingSystems::Last),
        )
        .configure_sets(Update, (Narrate, Show, Style).chain())
        .add_systems(First, finish_background_work.in_set(Tick))
        .add_systems(Last, plan_next_frame);
}

/// Between `Input` and `Edit`, Bevy hands clicks and keys to observers, and they play the game.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// Clocks catch up with the time that passed before this frame's input.
    Tick,
    /// One click or command is let in.
    Input,
    /// Typed text goes into its field.
    Edit,
    /// States follow what has happened, in time to be entered in this frame.
    Follow,
    /// The words for the table are chosen.
    Narrate,
    /// Components that differ from the game are patched.
    Show,
    /// Those components become fonts, colours, focus rings and motion.
    Style,
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Table,
    Home,
    Together,
    Welcome,
    Journey,
    Progress,
    Collection,
    Achievements,
    History,
    Help,
    Settings,
    Rebind,
    HouseRules,
    Profiles,
    ProfileName,
    Statistics,
    Calendar,
    DailyResult,
    SprintSetup,
    SprintReview,
    PractiseDone,
    DuelSetup,
    DuelResult,
    OwnHand,
    Pupils,
    Register,
    NewYear,
    AddPupils,
    Review,
    Pupil,
    Worksheet,
    Marking,
    MarkSet,
    ClassSetup,
    Lesson,
    LessonBoard,
    EarlierLessons,
    Projector,
    SetWork,
    NewWork,
    Password,
    RoomPlayers,
    RoomSetup,
    RoomSeat,
    RoomBoard,
    RoomReview,
    Deleted,
    Pin,
    Prompt,
}

/// What this frame's systems need of the next one. It is read in `Last`, so ask before that.
#[derive(Resource, Default)]
pub struct NextFrame {
    seconds: Option<f64>,
}

impl NextFrame {
    /// Something is moving or waiting its turn.
    pub fn at_once(&mut self) {
        self.within(0.0);
    }

    /// A clock is running. The frame may be up to a quarter of a second late.
    pub fn within(&mut self, seconds: f64) {
        self.seconds = Some(self.seconds.map_or(seconds, |sooner| sooner.min(seconds)));
    }
}

fn plan_next_frame(
    mut next: ResMut<NextFrame>,
    settings: Option<ResMut<WinitSettings>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let seconds = next.seconds.take().unwrap_or(f64::INFINITY);
    if seconds <= 0.0 {
        redraw.write(RequestRedraw);
    } else if let Some(mut settings) = settings {
        let wait = WAITS.into_iter().rfind(|wait| wait.as_secs_f64() <= seconds);
        let mode = UpdateMode::reactive_low_power(wait.unwrap_or(WAITS[0]));
        *settings = WinitSettings { focused_mode: mode, unfocused_mode: mode };
    }
}

/// Runs a frame from another thread.
pub fn waker(world: &World) -> impl Fn() + Send + use<> {
    let event_loop = world.get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone());
    move || _ = event_loop.as_ref().map(|proxy| proxy.send_event(WinitUserEvent::WakeUp))
}

type Finish = Box<dyn FnOnce(&mut World) + Send>;

/// Work that may take longer than a frame.
#[derive(Resource)]
pub struct Background {
    sender: mpsc::Sender<Finish>,
    finished: Mutex<mpsc::Receiver<Finish>>,
    pub under_way: usize,
}

impl Default for Background {
    fn default() -> Self {
        let (sender, finished) = mpsc::channel();
        Self { sender, finished: Mutex::new(finished), under_way: 0 }
    }
}

/// Does `work` on another thread, and then wakes the game and runs `finish` with the result.
pub fn in_background<T: Send + 'static, M>(
    work: impl FnOnce() -> T + Send + 'static,
    finish: impl IntoSystem<In<T>, (), M> + Send + 'static,
) -> impl Command {
    move |world: &mut World| {
        let wake = waker(world);
        let mut background = world.resource_mut::<Background>();
        background.under_way += 1;
        let sender = background.sender.clone();
        thread::spawn(move || {
            let result = work();
            let finish = |world: &mut World| _ = world.run_system_cached_with(finish, result);
            sender.send(Box::new(finish)).ok();
            wake();
        });
    }
}

fn finish_background_work(mut commands: Commands, mut background: ResMut<Background>) {
    while let Ok(Ok(finish)) = background.finished.get_mut().map(|results| results.try_recv()) {
        background.under_way -= 1;
        commands.queue(finish);
    }
}

/// The systems are so small that handing them to other threads costs more than running them.
pub fn run_on_one_thread(app: &mut App) {
    for sub_app in app.sub_apps_mut().iter_mut() {
        for (_, schedule) in sub_app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
}
