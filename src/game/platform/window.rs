//! Opens the real window: the engine's plugins, its clock, and full screen.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{io::IsTerminal, time::Instant};

use bevy::app::{TerminalCtrlCHandlerPlugin, ctrlc};
use bevy::log::{BoxedFmtLayer, Level, LogPlugin, tracing_subscriber::fmt};
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::render_resource::{
    CachedPipeline, CachedPipelineState, PipelineCache, PipelineDescriptor,
};
use bevy::render::{Render, RenderApp, RenderPlugin, RenderSystems};
use bevy::sprite::SpritePlugin;
use bevy::sprite_render::{SpriteAssetEvents, SpriteRenderPlugin, extract_sprite_events};
use bevy::time::{TimeSystems, TimeUpdateStrategy};
use bevy::ui_widgets::{
    CheckboxPlugin, ListBoxPlugin, MenuPlugin, RadioGroupPlugin, SliderPlugin,
    popover::PopoverPlugin,
};
use bevy::window::{MonitorSelection, PresentMode, WindowMode};
use bevy::winit::{WINIT_WINDOWS, WinitPlugin};
use bevy::{ecs::system::NonSendMarker, image::TextureAtlasPlugin, prelude::*};

use super::{graphics::Graphics, placement, trial::PictureReady};
use crate::game::frame::{NextFrame, waker};

/// The engine's shaders and the font atlases arrive over the first few frames.
const OPENING_FRAMES: u32 = 4;

pub fn plugin(app: &mut App) {
    app.add_plugins((draw_until_ready, close_on_interrupt, stand_in_for_sprites))
        .add_systems(First, read_the_clock.before(TimeSystems))
        .add_observer(change_full_screen);
    if cfg!(target_os = "linux") {
        app.add_systems(Last, hurry_input_method);
    }
}

#[derive(Event, Clone, Copy)]
pub enum FullScreen {
    Toggle,
    Set(bool),
}

pub fn engine() -> impl PluginGroup {
    let window = Window {
        title: "twentyfour".into(),
        name: Some("twentyfour".into()),
        resolution: placement::USUAL_SIZE.as_uvec2().into(),
        // Until it has been fitted to the monitor.
        visible: false,
        present_mode: PresentMode::AutoVsync,
        ..default()
    };
    DefaultPlugins
        // The game may have a question first.
        .set(WindowPlugin {
            primary_window: Some(window),
            close_when_requested: false,
            ..default()
        })
        .disable::<TerminalCtrlCHandlerPlugin>()
        .disable::<RenderPlugin>()
        .add_after::<WinitPlugin>(Graphics)
        .set(LogPlugin {
            level: Level::ERROR,
            filter: "twentyfour=warn,wgpu_hal=off,sctk_adwaita=off".into(),
            fmt_layer: plain_log,
            ..default()
        })
        // There are no sprites, and no widgets but buttons, scrolling lists and text fields.
        .disable::<SpritePlugin>()
        .disable::<SpriteRenderPlugin>()
        .disable::<PopoverPlugin>()
        .disable::<CheckboxPlugin>()
        .disable::<ListBoxPlugin>()
        .disable::<MenuPlugin>()
        .disable::<RadioGroupPlugin>()
        .disable::<SliderPlugin>()
        // It would show each click a frame later.
        .disable::<PipelinedRenderingPlugin>()
}

/// The parts of the sprite plugins that Bevy's UI leans on.
fn stand_in_for_sprites(app: &mut App) {
    app.add_plugins(TextureAtlasPlugin)
        .sub_app_mut(RenderApp)
        .init_resource::<SpriteAssetEvents>()
        .add_systems(ExtractSchedule, extract_sprite_events);
}

fn plain_log(_: &mut App) -> Option<BoxedFmtLayer> {
    let is_terminal = std::io::stderr().is_terminal();
    Some(Box::new(fmt::Layer::default().with_ansi(is_terminal).with_writer(std::io::stderr)))
}

/// Bevy dates a frame by the end of the one before, which after a long sleep is long ago.
fn read_the_clock(mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(Instant::now());
}

/// On X11, winit turns the input method on or off only after the next event, so a name's first
/// letter would miss it. Setting the title again makes an event.
fn hurry_input_method(
    window: Single<(Entity, &Window)>,
    mut was_on: Local<bool>,
    _on_main_thread: NonSendMarker,
) {
    let (entity, window) = *window;
    if std::mem::replace(&mut *was_on, window.ime_enabled) != window.ime_enabled {
        WINIT_WINDOWS
            .with_borrow(|all| all.get_window(entity).map(|real| real.set_title(&window.title)));
    }
}

/// Whether the renderer last drew with every shader in place. Both worlds share it.
#[derive(Resource, Clone)]
pub(super) struct Ready(Arc<AtomicBool>);

impl Ready {
    pub fn set(&self, is_ready: bool) {
        self.0.store(is_ready, Ordering::Relaxed);
    }
}

/// Keeps frames coming while shaders load, which they would not do in a sleeping window.
fn draw_until_ready(app: &mut App) {
    let ready = Ready(Arc::new(AtomicBool::new(false)));
    app.insert_resource(ready.clone()).add_systems(Update, await_picture);
    app.sub_app_mut(RenderApp)
        .insert_resource(ready)
        .add_systems(Render, report_on_shaders.in_set(RenderSystems::Cleanup));
}

fn report_on_shaders(cache: Res<PipelineCache>, ready: Res<Ready>) {
    // Only render pipelines: Bevy queues a compute one that a plain device never gets.
    let unfinished = |pipeline: &CachedPipeline| {
        matches!(pipeline.descriptor, PipelineDescriptor::RenderPipelineDescriptor(_))
            && !matches!(pipeline.state, CachedPipelineState::Ok(_))
    };
    ready.set(!cache.pipelines().any(unfinished));
}

fn await_picture(
    ready: Res<Ready>,
    mut next_frame: ResMut<NextFrame>,
    mut calm_frames: Local<u32>,
    mut commands: Commands,
) {
    let is_ready = ready.0.load(Ordering::Relaxed);
    *calm_frames = if is_ready { calm_frames.saturating_add(1) } else { 0 };
    if *calm_frames < OPENING_FRAMES {
        next_frame.at_once();
    } else if *calm_frames == OPENING_FRAMES {
        commands.trigger(PictureReady);
    }
}

/// Bevy's own handler only sets a flag, which a sleeping window would never look at.
fn close_on_interrupt(app: &mut App) {
    let wake = waker(app.world());
    let close = move || {
        TerminalCtrlCHandlerPlugin::gracefully_exit();
        wake();
    };
    if ctrlc::set_handler(close).is_ok() {
        app.add_systems(Update, TerminalCtrlCHandlerPlugin::exit_on_flag);
    }
}

fn change_full_screen(wanted: On<FullScreen>, mut window: Single<&mut Window>) {
    let full = match *wanted {
        FullScreen::Toggle => window.mode == WindowMode::Windowed,
        FullScreen::Set(full) => full,
    };
    window.mode = if full {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
}
