//! From winit's events to the game's inputs.

use crate::app::{Button, Input};
use skewback_paint::Point;
use skewback_ui::{Event, Key};
use winit::dpi::PhysicalPosition;
use winit::event::{Ime, KeyEvent, MouseButton, MouseScrollDelta, Touch, TouchPhase, WindowEvent};
use winit::keyboard::{Key as Logical, ModifiersState, PhysicalKey};

/// Logical pixels for one notch of a wheel.
const NOTCH: f32 = 48.0;

#[derive(Default)]
pub(super) struct Translator {
    modifiers: ModifiersState,
    /// The first finger down acts as the pointer.
    finger: Option<u64>,
}

fn moved(position: PhysicalPosition<f64>) -> Input {
    Input::Moved(Point::new(position.x as f32, position.y as f32))
}

impl Translator {
    pub(super) fn translate(&mut self, event: WindowEvent, scale: f64) -> Vec<Input> {
        let input = match event {
            WindowEvent::ModifiersChanged(modifiers) => {
                self.modifiers = modifiers.state();
                None
            }
            WindowEvent::Touch(touch) => return self.touch(touch),
            WindowEvent::CursorMoved { position, .. } => Some(moved(position)),
            WindowEvent::CursorLeft { .. } => Some(Input::Ui(Event::PointerGone)),
            WindowEvent::MouseInput { state, button, .. } => {
                let known = [
                    (MouseButton::Left, Button::Primary),
                    (MouseButton::Right, Button::Secondary),
                    (MouseButton::Middle, Button::Middle),
                ];
                known
                    .into_iter()
                    .find(|(theirs, _)| *theirs == button)
                    .map(|(_, ours)| if state.is_pressed() { Input::Down(ours) } else { Input::Up(ours) })
            }
            WindowEvent::MouseWheel { delta: MouseScrollDelta::LineDelta(_, lines), .. } => {
                Some(Input::Wheel(lines * NOTCH))
            }
            WindowEvent::MouseWheel { delta: MouseScrollDelta::PixelDelta(pixels), .. } => {
                Some(Input::Wheel((pixels.y / scale) as f32))
            }
            WindowEvent::PinchGesture { delta, .. } if delta.is_finite() => Some(Input::Pinch(1.0 + delta as f32)),
            // X11 repeats the keys already held when focus returns.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => self.key(&event).map(Input::Ui),
            WindowEvent::Ime(Ime::Preedit(text, _)) => Some(Input::Ui(Event::Composing(text))),
            WindowEvent::Ime(Ime::Commit(text)) => Some(Input::Ui(Event::Composed(text))),
            WindowEvent::Focused(false) => Some(Input::Ui(Event::FocusLost)),
            _ => None,
        };
        Vec::from_iter(input)
    }

    fn touch(&mut self, Touch { id, phase, location, .. }: Touch) -> Vec<Input> {
        if *self.finger.get_or_insert(id) != id {
            return Vec::new();
        }
        self.finger = matches!(phase, TouchPhase::Started | TouchPhase::Moved).then_some(id);
        match phase {
            TouchPhase::Started => vec![moved(location), Input::Down(Button::Primary)],
            TouchPhase::Moved => vec![moved(location)],
            TouchPhase::Ended => vec![moved(location), Input::Up(Button::Primary)],
            TouchPhase::Cancelled => vec![Input::Ui(Event::FocusLost)],
        }
    }

    fn key(&self, event: &KeyEvent) -> Option<Event> {
        let place = if let PhysicalKey::Code(code) = event.physical_key { format!("{code:?}") } else { String::new() };
        let name = match (&event.logical_key, place.strip_prefix("Digit").or(place.strip_prefix("Key"))) {
            // Some layouts put other letters on the digits, or have no Latin ones; bindings then go by place.
            (Logical::Character(typed), Some(engraved))
                if !typed.is_ascii() || (place.starts_with("Digit") && !self.modifiers.shift_key()) =>
            {
                engraved.to_lowercase()
            }
            (Logical::Character(typed), _) => typed.to_lowercase(),
            (Logical::Named(named), _) => format!("{named:?}").trim_start_matches("Arrow").to_lowercase(),
            _ => return None,
        };
        let modifiers = self.modifiers;
        let key = Key {
            name,
            ctrl: modifiers.control_key() || modifiers.super_key(),
            alt: modifiers.alt_key(),
            shift: modifiers.shift_key(),
        };
        let text = event.text.as_deref().unwrap_or_default().to_owned();
        Some(if event.state.is_pressed() {
            Event::KeyDown { key, text, repeat: event.repeat }
        } else {
            Event::KeyUp(key)
        })
    }
}
