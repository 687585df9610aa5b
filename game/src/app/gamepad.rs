//! A gamepad's buttons become keys, and its sticks steer for as long as they are tilted.

use super::{App, Command};
use crate::content::StickUse;
use crate::features::common::{Device, Make, ModeName};
use crate::features::navigation::Command::{Glide, Pan, Zoom};
use skewback_paint::Point;
use skewback_ui::{Event, Key};
use std::collections::BTreeSet;

/// Seconds before a held button repeats, and then between repeats.
const REPEAT_DELAY: f32 = 0.35;
const REPEAT_INTERVAL: f32 = 0.09;
/// The tilts at which the left stick presses a direction of the D-pad, and lets it go.
const PRESSING_TILT: f32 = 0.6;
const RELEASING_TILT: f32 = 0.4;
/// A stick starts at this share of its speed, so that a flick is a small move.
const STARTING_SPEED: f32 = 0.35;
const SECONDS_TO_FULL_SPEED: f32 = 0.4;
/// At full tilt.
const ZOOM_DOUBLINGS_A_SECOND: f32 = 1.6;
/// A slow frame must not fling the cursor.
const MAX_STEERING_SECONDS: f32 = 0.1;

/// By its place on an Xbox pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum PadButton {
    A,
    B,
    X,
    Y,
    Lb,
    Rb,
    Lt,
    Rt,
    Ls,
    Rs,
    View,
    Menu,
    Left,
    Right,
    Up,
    Down,
}

impl PadButton {
    /// What a key binding calls it.
    pub(crate) fn key(self) -> Key {
        Key { name: format!("pad{self:?}").to_lowercase(), ..Key::default() }
    }

    /// On the screen, for one of the D-pad.
    fn direction(self) -> Point {
        match self {
            Self::Left => Point::new(-1.0, 0.0),
            Self::Right => Point::new(1.0, 0.0),
            Self::Up => Point::new(0.0, -1.0),
            Self::Down => Point::new(0.0, 1.0),
            _ => Point::ZERO,
        }
    }
}

/// All that is held on a gamepad. One that has gone holds nothing.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct PadState {
    pub(crate) buttons: BTreeSet<PadButton>,
    /// The left and the right, each from -1 to 1 with y down.
    pub(crate) sticks: [Point; 2],
    pub(crate) make: Make,
}

#[derive(Default)]
pub(super) struct Gamepad {
    state: PadState,
    /// The direction of the D-pad that the left stick is pressing.
    leaning: Option<PadButton>,
    /// Those that the game has been told are down.
    down: BTreeSet<PadButton>,
    repeating: Option<Repeat>,
    /// For how long the left stick and the right have been tilted.
    tilted_seconds: [f32; 2],
}

struct Repeat {
    button: PadButton,
    seconds_left: f32,
}

impl App {
    /// Returns whether anything has happened that cannot wait for the next frame.
    pub(super) fn gamepad_changed(&mut self, state: PadState) -> bool {
        let has_new_button = !state.buttons.is_subset(&self.gamepad.state.buttons);
        self.gamepad.state = state;
        let is_new_device = self.game.stage.pointer.device != Device::Gamepad;
        let is_used = has_new_button || self.tilts() != [Point::ZERO; 2];
        if is_used {
            self.game.stage.pointer.make = self.gamepad.state.make;
            self.use_device(Device::Gamepad);
        }
        self.gamepad.leaning = self.leaning();
        let mut down = self.gamepad.state.buttons.clone();
        down.extend(self.gamepad.leaning);
        let before = std::mem::replace(&mut self.gamepad.down, down.clone());
        for &button in before.difference(&down) {
            self.gamepad.repeating.take_if(|repeat| repeat.button == button);
            self.ui_event(&Event::KeyUp(button.key()));
        }
        for &button in down.difference(&before) {
            self.gamepad.repeating = Some(Repeat { button, seconds_left: REPEAT_DELAY });
            self.press(button, false);
        }
        before != down || (is_used && is_new_device)
    }

    /// Lets time pass for whatever is held.
    pub(super) fn steer(&mut self, seconds: f32) {
        let seconds = seconds.min(MAX_STEERING_SECONDS);
        if let Some(repeat) = &mut self.gamepad.repeating {
            repeat.seconds_left -= seconds;
            if repeat.seconds_left <= 0.0 {
                repeat.seconds_left = REPEAT_INTERVAL;
                let button = repeat.button;
                self.press(button, true);
            }
        }
        let is_free = [!self.is_stick_for_widgets(), !self.ui.has_modal_window()];
        for (side, tilt) in self.tilts().into_iter().enumerate() {
            let tilted = &mut self.gamepad.tilted_seconds[side];
            if tilt == Point::ZERO || !is_free[side] {
                *tilted = 0.0;
                continue;
            }
            *tilted += seconds;
            let speed = (STARTING_SPEED + *tilted / SECONDS_TO_FULL_SPEED).min(1.0);
            // The square of the tilt leaves more of the stick's travel for slow moves.
            self.use_stick(side, tilt * (tilt.length() * speed * seconds));
        }
    }

    /// Whether time alone would change anything.
    pub(super) fn is_steering(&self) -> bool {
        self.gamepad.repeating.is_some() || self.tilts() != [Point::ZERO; 2]
    }

    fn press(&mut self, button: PadButton, repeat: bool) {
        self.ui_event(&Event::KeyDown { key: button.key(), text: String::new(), repeat });
    }

    /// Each from nothing at the edge of the dead zone, to a length of 1.
    fn tilts(&self) -> [Point; 2] {
        let dead_zone = self.game.stage.content.pointer.dead_zone;
        self.gamepad.state.sticks.map(|stick| {
            let length = (stick.length().min(1.0) - dead_zone) / (1.0 - dead_zone);
            if length > 0.0 { stick.unit() * length } else { Point::ZERO }
        })
    }

    fn is_stick_for_widgets(&self) -> bool {
        self.ui.has_focus() || self.game.mode() == ModeName::Result
    }

    fn leaning(&self) -> Option<PadButton> {
        if !self.is_stick_for_widgets() || self.game.features.controls.is_capturing() {
            return None;
        }
        let tilt = |button: PadButton| self.gamepad.state.sticks[0].dot(button.direction());
        if let Some(held) = self.gamepad.leaning
            && tilt(held) > RELEASING_TILT
        {
            return Some(held);
        }
        let directions = [PadButton::Left, PadButton::Right, PadButton::Up, PadButton::Down];
        let pressed = directions.into_iter().filter(|&button| tilt(button) > PRESSING_TILT);
        pressed.max_by(|&a, &b| tilt(a).total_cmp(&tilt(b)))
    }

    /// `travel` is in seconds at full tilt.
    fn use_stick(&mut self, side: usize, travel: Point) {
        let map = &self.game.stage.content.pointer;
        let pixels = travel * map.stick_pixels;
        let cursor = if self.game.has_blueprint() { self.game.stage.pointer.cursor } else { None };
        let mut uses = map.sticks[side].iter().copied();
        let command = match uses.find(|&purpose| purpose != StickUse::Cursor || cursor.is_some()) {
            None => return,
            Some(StickUse::Cursor) => return self.execute(Command::Navigation(Glide(pixels))),
            Some(StickUse::Pan) => Pan(pixels * -1.0),
            Some(StickUse::Zoom) if travel.x.abs() > travel.y.abs() => {
                Pan(Point::new(-pixels.x, 0.0))
            }
            Some(StickUse::Zoom) => Zoom {
                factor: (-travel.y * ZOOM_DOUBLINGS_A_SECOND).exp2(),
                about: cursor.map(|place| self.game.stage.camera.to_screen(place)),
            },
        };
        self.execute(Command::Navigation(command));
        // The view takes the cursor along rather than leave it behind.
        if let Some(place) = cursor {
            let camera = &self.game.stage.camera;
            let pixel = camera.to_screen(place);
            if camera.nearest_in_view(pixel) != pixel {
                self.game.stage.pointer.cursor =
                    Some(camera.to_world(camera.nearest_in_view(pixel)));
            }
        }
    }
}
