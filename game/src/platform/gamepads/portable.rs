//! Gamepads on Windows and macOS, through gilrs.

use super::Pads;
use crate::app::{PadButton, PadState};
use crate::features::common::Make;
use gilrs::{Axis, Button, EventType, Gamepad, Gilrs};
use skewback_paint::Point;

const BUTTONS: [(Button, PadButton); 16] = [
    (Button::South, PadButton::A),
    (Button::East, PadButton::B),
    (Button::West, PadButton::X),
    (Button::North, PadButton::Y),
    (Button::LeftTrigger, PadButton::Lb),
    (Button::RightTrigger, PadButton::Rb),
    (Button::LeftTrigger2, PadButton::Lt),
    (Button::RightTrigger2, PadButton::Rt),
    (Button::LeftThumb, PadButton::Ls),
    (Button::RightThumb, PadButton::Rs),
    (Button::Select, PadButton::View),
    (Button::Start, PadButton::Menu),
    (Button::DPadLeft, PadButton::Left),
    (Button::DPadRight, PadButton::Right),
    (Button::DPadUp, PadButton::Up),
    (Button::DPadDown, PadButton::Down),
];

/// Returns only if the system has no gamepads to offer.
pub(super) fn watch(pads: &Pads) {
    let Ok(mut gilrs) = Gilrs::new() else { return };
    loop {
        let Some(event) = gilrs.next_event_blocking(None) else { continue };
        if event.event == EventType::Disconnected {
            pads.remove(event.id.into());
        } else {
            pads.update(event.id.into(), state_of(gilrs.gamepad(event.id)));
        }
    }
}

fn state_of(pad: Gamepad) -> PadState {
    let held = BUTTONS.into_iter().filter(|&(button, _)| pad.is_pressed(button));
    let stick = |x, y| Point::new(pad.value(x), -pad.value(y));
    PadState {
        buttons: held.map(|(_, button)| button).collect(),
        sticks: [
            stick(Axis::LeftStickX, Axis::LeftStickY),
            stick(Axis::RightStickX, Axis::RightStickY),
        ],
        make: Make::of_vendor(pad.vendor_id().unwrap_or_default()),
    }
}
