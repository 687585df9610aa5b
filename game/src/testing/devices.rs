//! What a [`Player`] does with a gamepad, and with a finger.

use super::{Button, Input, Player};
use crate::app::{PadButton, PadState};
use crate::features::common::Make;
use skewback_paint::Point;
use skewback_ui::Event;

pub(crate) const PAD_BUTTONS: [PadButton; 16] = {
    use PadButton::*;
    [A, B, X, Y, Lb, Rb, Lt, Rt, Ls, Rs, View, Menu, Left, Right, Up, Down]
};
const FRAME: f32 = 1.0 / 60.0;
/// More than it takes to cross the window, or to go through any screen's controls.
const MAX_MOVES: u32 = 600;

fn pad_button(name: &str) -> PadButton {
    let is_named = |button: &PadButton| format!("{button:?}").eq_ignore_ascii_case(name);
    PAD_BUTTONS.into_iter().find(is_named).expect(name)
}

impl Player {
    fn change_pad(&mut self, change: impl FnOnce(&mut PadState)) {
        change(&mut self.pad);
        self.input(Input::Gamepad(self.pad.clone()));
    }

    /// Takes up a gamepad, and nudges its stick too briefly to move anything.
    pub(crate) fn take_up_pad(&mut self, make: Make) {
        self.pad.make = make;
        self.set_stick(1, Point::new(0.5, 0.0));
        self.set_stick(1, Point::ZERO);
        self.settle();
    }

    pub(crate) fn set_pad_button(&mut self, name: &str, is_down: bool) {
        self.change_pad(|pad| {
            if is_down {
                pad.buttons.insert(pad_button(name));
            } else {
                pad.buttons.remove(&pad_button(name));
            }
        });
    }

    /// Presses and releases each of the buttons that stand between spaces.
    pub(crate) fn buttons(&mut self, names: &str) {
        for name in names.split_whitespace() {
            self.set_pad_button(name, true);
            self.set_pad_button(name, false);
        }
    }

    /// The left is 0, and y is down.
    pub(crate) fn set_stick(&mut self, side: usize, tilt: Point) {
        self.change_pad(|pad| pad.sticks[side] = tilt);
    }

    /// Holds a stick over for a while, and lets it go.
    pub(crate) fn tilt(&mut self, side: usize, [x, y]: [f32; 2], seconds: f32) {
        self.set_stick(side, Point::new(x, y));
        self.advance_frames((seconds / FRAME).round() as u32, FRAME);
        self.set_stick(side, Point::ZERO);
    }

    /// Steers the cursor by the left stick, as roughly as a thumb does, to a place in metres.
    #[track_caller]
    pub(crate) fn steer_to(&mut self, x: f64, y: f64) {
        for _ in 0..MAX_MOVES {
            let cx = self.context();
            let way = self.at(x, y) - cx.camera.to_screen(cx.pointer.cursor.unwrap());
            if way.length() < 8.0 {
                return self.set_stick(0, Point::ZERO);
            }
            self.set_stick(0, way.unit());
            self.advance(FRAME);
        }
        panic!("the cursor never reaches {x}, {y}");
    }

    /// Goes to a control by the D-pad alone, first to its row and then along that.
    #[track_caller]
    pub(crate) fn pad_to(&mut self, id: &str) {
        for _ in 0..MAX_MOVES {
            let focus = self.focus();
            if focus == id {
                return;
            }
            let from = self.widget(&focus).rect;
            let to = self.widget(id).rect;
            if to.min.y >= from.max.y - 1.0 {
                self.buttons("Down");
            } else if to.max.y <= from.min.y + 1.0 {
                self.buttons("Up");
            } else {
                self.buttons(if to.min.x > from.min.x { "Right" } else { "Left" });
            }
        }
        panic!("the D-pad never reaches `{id}`");
    }

    /// Puts a finger down and slides it, in logical pixels.
    pub(crate) fn touch(&mut self, from: Point, to: Point) {
        self.input(Input::Touching(true));
        self.hold(from, from.lerp(to, 0.5));
        self.point_at(to);
    }

    pub(crate) fn lift_finger(&mut self) {
        self.input(Input::Up(Button::Left));
        self.input(Input::Ui(Event::PointerGone));
        self.input(Input::Touching(false));
    }

    /// Taps the middle of a widget.
    #[track_caller]
    pub(crate) fn finger(&mut self, id: &str) {
        let centre = self.widget(id).rect.centre();
        self.touch(centre, centre);
        self.lift_finger();
    }
}
