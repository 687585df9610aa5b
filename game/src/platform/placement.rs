//! Where the window opens, and how large: as it was left, so long as that fits a screen.

use crate::saves::WindowPlace;
use winit::dpi::{LogicalSize, PhysicalPosition};
use winit::event_loop::ActiveEventLoop;
use winit::monitor::MonitorHandle;
use winit::window::{Window, WindowAttributes};

/// In logical pixels.
pub(crate) const USUAL_SIZE: [u32; 2] = [1280, 720];
const MIN_SIZE: [u32; 2] = [320, 200];
/// winit does not tell of task bars and title bars, so this share of a screen's height is all there is.
const USABLE_HEIGHT: f64 = 0.88;

/// In device pixels.
#[derive(Clone, Copy)]
struct Screen {
    corner: [i32; 2],
    size: [u32; 2],
    scale: f64,
}

impl Screen {
    fn of(monitor: &MonitorHandle) -> Self {
        Self {
            corner: monitor.position().into(),
            size: monitor.size().into(),
            scale: monitor.scale_factor(),
        }
    }

    /// In logical pixels.
    fn room(&self) -> [f64; 2] {
        let [width, height] = self.size.map(|side| f64::from(side) / self.scale);
        [width, height * USABLE_HEIGHT]
    }

    /// Whether a window with its corner here has enough on this screen to be taken hold of.
    fn holds(&self, corner: [i32; 2]) -> bool {
        (0..2).all(|axis| {
            let offset = i64::from(corner[axis]) - i64::from(self.corner[axis]);
            (0..i64::from(self.size[axis]) - i64::from(MIN_SIZE[axis])).contains(&offset)
        })
    }
}

/// The first screen is the main one.
fn fitted(last: Option<WindowPlace>, screens: &[Screen]) -> WindowPlace {
    let mut place =
        last.unwrap_or(WindowPlace { size: USUAL_SIZE, corner: None, maximized: false });
    let own = screens.iter().find(|screen| place.corner.is_some_and(|corner| screen.holds(corner)));
    if own.is_none() {
        place.corner = None;
    }
    let size = [0, 1].map(|axis| f64::from(place.size[axis].max(MIN_SIZE[axis])));
    let room = own.or(screens.first()).map_or(size, Screen::room);
    let shrink = (room[0] / size[0]).min(room[1] / size[1]).min(1.0);
    place.size = [0, 1].map(|axis| ((size[axis] * shrink) as u32).max(MIN_SIZE[axis]));
    place
}

/// A size that was `asked` for is taken as it is.
pub(super) fn place(
    attributes: WindowAttributes,
    asked: Option<[u32; 2]>,
    last: Option<WindowPlace>,
    event_loop: &ActiveEventLoop,
) -> WindowAttributes {
    if let Some(size) = asked {
        return attributes.with_inner_size(LogicalSize::<u32>::from(size));
    }
    let monitors = event_loop.primary_monitor().into_iter().chain(event_loop.available_monitors());
    let mut screens: Vec<Screen> = monitors.map(|monitor| Screen::of(&monitor)).collect();
    screens.retain(|screen| !screen.size.contains(&0));
    let place = fitted(last, &screens);
    let mut attributes = attributes
        .with_inner_size(LogicalSize::<u32>::from(place.size))
        .with_maximized(place.maximized);
    attributes.position = place.corner.map(|corner| PhysicalPosition::<i32>::from(corner).into());
    attributes
}

/// A window that fills the screen, or is minimised, keeps the size and place that it had before.
pub(super) fn of(window: &Window, scale: f64, last: Option<WindowPlace>) -> Option<WindowPlace> {
    let size: [u32; 2] = window.inner_size().to_logical::<u32>(scale).into();
    if window.fullscreen().is_some() || window.is_minimized() == Some(true) || size.contains(&0) {
        return last;
    }
    if window.is_maximized() {
        return Some(WindowPlace { maximized: true, ..fitted(last, &[]) });
    }
    // Wayland does not say where a window is.
    Some(WindowPlace {
        size,
        corner: window.outer_position().ok().map(Into::into),
        maximized: false,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const LAPTOP: Screen = Screen { corner: [0, 0], size: [1920, 1080], scale: 1.5 };
    const BESIDE: Screen = Screen { corner: [1920, 0], size: [2560, 1440], scale: 1.0 };

    #[test]
    fn a_first_window_leaves_room_for_the_task_bar() {
        assert_eq!(fitted(None, &[LAPTOP]).size, [1126, 633]);
        assert_eq!(fitted(None, &[BESIDE]).size, USUAL_SIZE);
        assert_eq!(fitted(None, &[]).size, USUAL_SIZE);
    }

    #[test]
    fn a_window_comes_back_where_it_was_unless_that_screen_has_gone() {
        let last = WindowPlace { size: [2000, 1000], corner: Some([2100, 80]), maximized: false };
        assert_eq!(fitted(Some(last), &[LAPTOP, BESIDE]), last);
        let moved = fitted(Some(last), &[LAPTOP]);
        assert_eq!((moved.corner, moved.size), (None, [1267, 633]));
    }

    #[test]
    fn a_wild_place_in_the_settings_still_gives_a_window() {
        for size in [[0, 0], [u32::MAX, 1]] {
            let place = fitted(
                Some(WindowPlace { size, corner: Some([i32::MIN, i32::MAX]), maximized: false }),
                &[LAPTOP],
            );
            assert!(
                (320..=1280).contains(&place.size[0])
                    && place.size[1] == 200
                    && place.corner.is_none()
            );
        }
    }
}
