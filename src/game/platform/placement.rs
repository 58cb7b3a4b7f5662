//! The window's size, place and icon. It opens where it was left, and wholly on a monitor.

use std::time::Duration;

use bevy::window::{Monitor, PrimaryMonitor, WindowMode, WindowMoved, WindowResized};
use bevy::{ecs::system::NonSendMarker, prelude::*, winit::WINIT_WINDOWS};
use serde::{Deserialize, Serialize};
use winit::window::Icon;

use super::{machine::Machine, trial::PictureReady};
use crate::game::frame::NextFrame;

pub const USUAL_SIZE: Vec2 = Vec2::new(1100.0, 720.0);
const SMALLEST_SIZE: Vec2 = Vec2::new(640.0, 480.0);
/// For the window's frame, its title bar and a task bar. winit does not know the work area.
const MARGIN: Vec2 = Vec2::new(16.0, 80.0);
const FILE: &str = "window.json";
const REST_BEFORE_SAVING: Duration = Duration::from_millis(500);
const ICON: &[u8] = include_bytes!("../../../assets/icon.rgba");
const ICON_SIDE: u32 = 64;

pub fn plugin(app: &mut App) {
    let machine = app.world().resource::<Machine>().clone();
    let place = machine.recall(FILE).unwrap_or(Placement::USUAL);
    // X11's window managers heed a hidden window's place only if it was made with one.
    if let Some(corner) = place.corner {
        let corner = corner.map(|pixels| pixels.clamp(i16::MIN.into(), i16::MAX.into()));
        let world = app.world_mut();
        for mut window in world.query::<&mut Window>().iter_mut(world) {
            window.position.set(corner.into());
        }
    }
    // They maximise it only once it shows.
    if place.is_maximised {
        app.add_observer(maximise);
    }
    app.insert_resource(Remembered { machine, place, changed_at: None })
        .add_systems(Startup, (place_window, set_icon))
        .add_systems(Update, (follow_window, save_at_rest).chain());
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Placement {
    /// In logical pixels.
    size: [f32; 2],
    /// The frame's top left, in the desktop's pixels. `None` leaves it to the system.
    corner: Option<[i32; 2]>,
    is_maximised: bool,
}

/// A monitor's part of the desktop, and its pixels to a logical one.
type Area = (IRect, f32);

impl Placement {
    const USUAL: Self = Self { size: USUAL_SIZE.to_array(), corner: None, is_maximised: false };

    /// The nearest place that is wholly on one of `monitors`, of which the first is the main one.
    fn fitted(self, monitors: &[Area], system_places_it: bool) -> Self {
        let size = Vec2::from(self.size).max(SMALLEST_SIZE);
        // A frame may reach a little past the monitor's edge.
        let title_bar =
            self.corner.map(|corner| IVec2::from(corner).saturating_add(IVec2::splat(40)));
        let home =
            monitors.iter().find(|(area, _)| title_bar.is_some_and(|point| area.contains(point)));
        let Some(&(area, scale)) = home.or(monitors.first()) else {
            return Self { size: size.min(USUAL_SIZE).into(), corner: None, ..self };
        };
        let room = (area.size().as_vec2() / scale - MARGIN).floor().max(MARGIN);
        let size = size.min(room);
        let slack = ((room - size) * scale).as_ivec2();
        let corner = match self.corner.filter(|_| home.is_some()) {
            Some(corner) => Some(IVec2::from(corner).clamp(area.min, area.min + slack)),
            None => (!system_places_it).then_some(area.min + slack / 2),
        };
        Self { size: size.into(), corner: corner.map(Into::into), ..self }
    }
}

#[derive(Resource)]
struct Remembered {
    machine: Machine,
    place: Placement,
    /// When it last changed, if it has not been saved since.
    changed_at: Option<Duration>,
}

impl Remembered {
    fn save(&mut self) {
        if self.changed_at.take().is_some() {
            self.machine.remember(FILE, &self.place);
        }
    }
}

impl Drop for Remembered {
    fn drop(&mut self) {
        self.save();
    }
}

fn place_window(
    (mut window, mut remembered): (Single<&mut Window>, ResMut<Remembered>),
    monitors: Query<(&Monitor, Has<PrimaryMonitor>)>,
) {
    let mut monitors: Vec<_> =
        monitors.iter().filter(|(monitor, _)| monitor.physical_width > 1).collect();
    monitors.sort_by_key(|&(_, is_primary)| !is_primary);
    let area = |(monitor, _): (&Monitor, bool)| {
        let (corner, size) = (monitor.physical_position, monitor.physical_size().as_ivec2());
        (IRect::from_corners(corner, corner + size), monitor.scale_factor as f32)
    };
    let areas: Vec<_> = monitors.into_iter().map(area).collect();
    let system_places_it = cfg!(target_os = "linux") && remembered.place.corner.is_none();
    let place = remembered.place.fitted(&areas, system_places_it);

    let smallest = SMALLEST_SIZE.min(place.size.into());
    (window.resize_constraints.min_width, window.resize_constraints.min_height) = smallest.into();
    window.resolution.set(place.size[0], place.size[1]);
    if let Some(corner) = place.corner {
        window.position.set(corner.into());
    }
    window.visible = true;
    remembered.place = place;
}

fn maximise(first: On<PictureReady>, mut window: Single<&mut Window>, mut commands: Commands) {
    window.set_maximized(true);
    commands.entity(first.observer()).despawn();
}

fn set_icon(window: Single<Entity, With<Window>>, _on_main_thread: NonSendMarker) {
    let icon = Icon::from_rgba(ICON.into(), ICON_SIDE, ICON_SIDE).ok();
    WINIT_WINDOWS.with_borrow(|all| {
        let Some(real) = all.get_window(*window) else { return };
        #[cfg(windows)]
        winit::platform::windows::WindowExtWindows::set_taskbar_icon(&**real, icon.clone());
        real.set_window_icon(icon);
    });
}

fn follow_window(
    (mut moves, mut resizes): (MessageReader<WindowMoved>, MessageReader<WindowResized>),
    (window, time): (Single<(Entity, &Window)>, Res<Time<Real>>),
    mut remembered: ResMut<Remembered>,
    _on_main_thread: NonSendMarker,
) {
    let (entity, window) = *window;
    if moves.read().count() + resizes.read().count() == 0 || window.mode != WindowMode::Windowed {
        return;
    }
    let place = WINIT_WINDOWS.with_borrow(|all| {
        let real = all.get_window(entity).filter(|shown| shown.is_minimized() != Some(true))?;
        Some(if real.is_maximized() {
            Placement { is_maximised: true, ..remembered.place }
        } else {
            let corner = real.outer_position().ok().map(Into::into);
            Placement { size: window.size().into(), corner, is_maximised: false }
        })
    });
    if let Some(place) = place.filter(|&place| place != remembered.place) {
        (remembered.place, remembered.changed_at) = (place, Some(time.elapsed()));
    }
}

fn save_at_rest(
    mut remembered: ResMut<Remembered>,
    time: Res<Time<Real>>,
    mut next: ResMut<NextFrame>,
) {
    match remembered.changed_at {
        Some(changed_at) if time.elapsed() > changed_at + REST_BEFORE_SAVING => remembered.save(),
        Some(_) => next.within(REST_BEFORE_SAVING.as_secs_f64()),
        None => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn monitor(left: i32, width: i32, height: i32, scale: f32) -> Area {
        (IRect::new(left, 0, left + width, height), scale)
    }

    fn at(size: [f32; 2], corner: [i32; 2]) -> Placement {
        Placement { size, corner: Some(corner), is_maximised: false }
    }

    #[test]
    fn a_first_window_leaves_room_for_a_task_bar() {
        let first = |monitor| Placement::USUAL.fitted(&[monitor], false);
        assert_eq!(first(monitor(0, 1920, 1080, 1.0)), at([1100.0, 720.0], [402, 140]));
        assert_eq!(first(monitor(0, 1920, 1080, 1.5)), at([1100.0, 640.0], [123, 0]));
        assert_eq!(first(monitor(0, 1366, 768, 1.25)), at([1076.0, 534.0], [0, 0]));
        assert_eq!(first(monitor(0, 1024, 600, 1.25)).size, [803.0, 400.0]);
    }

    #[test]
    fn a_window_goes_back_to_its_monitor_only_while_that_is_there() {
        let both = [monitor(0, 1366, 768, 1.0), monitor(1366, 3840, 2160, 2.0)];
        let left = at([1500.0, 900.0], [1500, 100]);
        assert_eq!(left.fitted(&both, false), left);
        assert_eq!(left.fitted(&both[..1], false), at([1350.0, 688.0], [0, 0]));
        let absurd = at([-5.0, f32::MAX], [i32::MAX, i32::MIN]);
        assert_eq!(absurd.fitted(&both, false), at([640.0, 688.0], [355, 0]));
        assert_eq!(absurd.fitted(&[], false).size, [640.0, 720.0]);
    }
}
