//! Turns winit's events into the game's inputs.

use super::key_names;
use crate::app::{Button, Input, PadState};
use skewback_paint::Point;
use skewback_ui::{Event, Key, Keymap};
use std::collections::HashMap;
use winit::dpi::PhysicalPosition;
use winit::event::{
    ElementState, Ime, KeyEvent, MouseButton, MouseScrollDelta, TouchPhase, WindowEvent,
};
use winit::keyboard::{ModifiersState, PhysicalKey};

/// Logical pixels for one notch of a wheel.
const PIXELS_PER_NOTCH: f32 = 48.0;

/// Remembers the keys and fingers that are down, since they change what an event means.
#[derive(Default)]
pub(super) struct InputTranslator {
    modifiers: ModifiersState,
    /// A key comes up under the name that it went down with, though AltGr may have been let go.
    held_keys: HashMap<PhysicalKey, String>,
    /// In the order in which they came down. One alone is the pointer.
    fingers: Vec<Finger>,
    /// From when a second finger comes down until all are up, they pan and zoom.
    is_pinching: bool,
}

struct Finger {
    id: u64,
    /// In device pixels.
    position: Point,
}

/// The first two fingers, in device pixels.
struct Pinch {
    midpoint: Point,
    distance: f32,
}

impl InputTranslator {
    /// The inputs that an event stands for. `scale` is device pixels to a logical pixel.
    pub(super) fn translate(
        &mut self,
        event: WindowEvent,
        scale: f64,
        keymap: &Keymap,
    ) -> Vec<Input> {
        match event {
            // X11 repeats the keys already held when focus returns.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                self.key(&event, keymap).map(Input::Ui).into_iter().collect()
            }
            WindowEvent::ModifiersChanged(modifiers) => {
                self.modifiers = modifiers.state();
                Vec::new()
            }
            WindowEvent::Touch(touch) => {
                let was_touching = !self.fingers.is_empty();
                let mut inputs = self.touch(touch.id, touch.phase, to_point(touch.location), scale);
                match (was_touching, !self.fingers.is_empty()) {
                    (false, true) => inputs.insert(0, Input::Touching(true)),
                    (true, false) => inputs.push(Input::Touching(false)),
                    _ => {}
                }
                inputs
            }
            WindowEvent::Focused(false) => {
                vec![Input::Ui(Event::FocusLost), Input::Gamepad(PadState::default())]
            }
            other => match self.single_input(other, scale) {
                Some(input) => vec![input],
                None => Vec::new(),
            },
        }
    }

    fn single_input(&self, event: WindowEvent, scale: f64) -> Option<Input> {
        match event {
            WindowEvent::CursorMoved { position, .. } => Some(Input::Moved(to_point(position))),
            WindowEvent::CursorLeft { .. } => Some(Input::Ui(Event::PointerGone)),
            WindowEvent::MouseInput { state, button, .. } => mouse_button(button, state),
            WindowEvent::MouseWheel { delta, .. } => Some(self.scroll(delta, scale)),
            WindowEvent::PinchGesture { delta, .. } if delta.is_finite() => {
                Some(Input::Pinch(1.0 + delta as f32))
            }
            WindowEvent::Ime(Ime::Preedit(text, _)) => Some(Input::Ui(Event::Composing(text))),
            WindowEvent::Ime(Ime::Commit(text)) => Some(Input::Ui(Event::Composed(text))),
            WindowEvent::DroppedFile(path) => Some(Input::Dropped(path)),
            _ => None,
        }
    }

    /// A wheel scrolls by lines, and a touchpad by pixels.
    fn scroll(&self, delta: MouseScrollDelta, scale: f64) -> Input {
        match delta {
            MouseScrollDelta::LineDelta(_, lines) => Input::Wheel(lines * PIXELS_PER_NOTCH),
            MouseScrollDelta::PixelDelta(pixels) => {
                let offset = to_logical(to_point(pixels), scale);
                if self.modifiers.control_key() {
                    Input::Wheel(offset.y)
                } else {
                    Input::Swipe(offset)
                }
            }
        }
    }

    fn touch(&mut self, id: u64, phase: TouchPhase, position: Point, scale: f64) -> Vec<Input> {
        let pinch_before = self.pinch();
        let known = self.fingers.iter().position(|finger| finger.id == id);
        match known {
            None if phase == TouchPhase::Started => self.fingers.push(Finger { id, position }),
            None => return Vec::new(),
            Some(index) if matches!(phase, TouchPhase::Ended | TouchPhase::Cancelled) => {
                self.fingers.remove(index);
            }
            Some(index) => self.fingers[index].position = position,
        }
        let was_pinching = self.is_pinching;
        self.is_pinching =
            if was_pinching { !self.fingers.is_empty() } else { self.fingers.len() > 1 };

        if phase == TouchPhase::Moved
            && let Some(before) = pinch_before
            && let Some(after) = self.pinch()
        {
            return vec![
                Input::Moved(after.midpoint),
                Input::Swipe(to_logical(after.midpoint - before.midpoint, scale)),
                Input::Pinch(after.distance / before.distance),
            ];
        }
        if was_pinching {
            return Vec::new();
        }
        let moved = Input::Moved(position);
        match phase {
            TouchPhase::Started if !self.is_pinching => vec![moved, Input::Down(Button::Left)],
            TouchPhase::Moved => vec![moved],
            TouchPhase::Ended => {
                vec![moved, Input::Up(Button::Left), Input::Ui(Event::PointerGone)]
            }
            // A second finger, like a cancelled touch, drops whatever the first was dragging.
            TouchPhase::Started | TouchPhase::Cancelled => vec![Input::Ui(Event::FocusLost)],
        }
    }

    fn pinch(&self) -> Option<Pinch> {
        let [first, second, ..] = &self.fingers[..] else { return None };
        Some(Pinch {
            midpoint: first.position.lerp(second.position, 0.5),
            distance: (second.position - first.position).length().max(1.0),
        })
    }

    fn key(&mut self, event: &KeyEvent, keymap: &Keymap) -> Option<Event> {
        let place = event.physical_key;
        let name = match self.held_keys.remove(&place) {
            Some(name) if event.repeat || !event.state.is_pressed() => name,
            _ => key_names::name(&event.logical_key, place, &|name| keymap.binds_key(name))?,
        };
        if event.state.is_pressed() {
            self.held_keys.insert(place, name.clone());
        }
        let key = Key {
            name,
            ctrl: self.modifiers.control_key() || self.modifiers.super_key(),
            alt: self.modifiers.alt_key(),
            shift: self.modifiers.shift_key(),
        };
        if !event.state.is_pressed() {
            return Some(Event::KeyUp(key));
        }
        let text = event.text.as_deref().unwrap_or_default().to_owned();
        Some(Event::KeyDown { key, text, repeat: event.repeat })
    }
}

fn mouse_button(button: MouseButton, state: ElementState) -> Option<Input> {
    let button = match button {
        MouseButton::Left => Button::Left,
        MouseButton::Right => Button::Right,
        MouseButton::Middle => Button::Middle,
        MouseButton::Back => Button::Back,
        MouseButton::Forward => Button::Forward,
        _ => return None,
    };
    Some(if state.is_pressed() { Input::Down(button) } else { Input::Up(button) })
}

fn to_point(position: PhysicalPosition<f64>) -> Point {
    Point::new(position.x as f32, position.y as f32)
}

fn to_logical(device_pixels: Point, scale: f64) -> Point {
    device_pixels * (1.0 / scale as f32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_finger_drops_the_drag_and_then_pans_and_zooms() {
        let mut translator = InputTranslator::default();
        let mut touch = |id, phase, x| translator.touch(id, phase, Point::new(x, 0.0), 2.0);

        let first_down = touch(1, TouchPhase::Started, 100.0);
        assert!(matches!(first_down[..], [Input::Moved(_), Input::Down(_)]));
        let second_down = touch(2, TouchPhase::Started, 200.0);
        assert!(matches!(second_down[..], [Input::Ui(Event::FocusLost)]));
        let spread = touch(2, TouchPhase::Moved, 300.0);
        assert!(matches!(
            spread[..],
            [_, Input::Swipe(Point { x: 25.0, y: 0.0 }), Input::Pinch(2.0)]
        ));

        // The finger that is left does not become the pointer, but the next one does.
        assert!(touch(2, TouchPhase::Ended, 0.0).is_empty());
        assert!(touch(1, TouchPhase::Moved, 0.0).is_empty());
        assert!(touch(1, TouchPhase::Ended, 0.0).is_empty());
        assert!(matches!(touch(3, TouchPhase::Started, 0.0)[..], [_, Input::Down(_)]));
    }
}
