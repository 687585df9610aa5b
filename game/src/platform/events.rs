//! From winit's events to the game's inputs.

use crate::app::{Button, Input};
use skewback_paint::Point;
use skewback_ui::{Event, Key};
use winit::dpi::PhysicalPosition;
use winit::event::{Ime, KeyEvent, MouseButton, MouseScrollDelta, TouchPhase, WindowEvent};
use winit::keyboard::{Key as Logical, ModifiersState, PhysicalKey};

/// Logical pixels for one notch of a wheel.
const NOTCH: f32 = 48.0;

#[derive(Default)]
pub(super) struct Translator {
    modifiers: ModifiersState,
    /// One finger is the pointer. From when a second comes down until all are up, they pan and zoom.
    fingers: Vec<(u64, Point)>,
    is_pinching: bool,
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
            WindowEvent::Touch(touch) => {
                return self.touch(touch.id, touch.phase, touch.location, scale);
            }
            WindowEvent::CursorMoved { position, .. } => Some(moved(position)),
            WindowEvent::CursorLeft { .. } => Some(Input::Ui(Event::PointerGone)),
            WindowEvent::MouseInput { state, button, .. } => {
                let known = [
                    (MouseButton::Left, Button::Left),
                    (MouseButton::Right, Button::Right),
                    (MouseButton::Middle, Button::Middle),
                ];
                known.into_iter().find(|(theirs, _)| *theirs == button).map(|(_, ours)| {
                    if state.is_pressed() { Input::Down(ours) } else { Input::Up(ours) }
                })
            }
            WindowEvent::MouseWheel { delta: MouseScrollDelta::LineDelta(_, lines), .. } => {
                Some(Input::Wheel(lines * NOTCH))
            }
            WindowEvent::MouseWheel { delta: MouseScrollDelta::PixelDelta(pixels), .. } => {
                let by = Point::new(pixels.x as f32, pixels.y as f32) * (1.0 / scale as f32);
                Some(if self.modifiers.control_key() {
                    Input::Wheel(by.y)
                } else {
                    Input::Swipe(by)
                })
            }
            WindowEvent::PinchGesture { delta, .. } if delta.is_finite() => {
                Some(Input::Pinch(1.0 + delta as f32))
            }
            // X11 repeats the keys already held when focus returns.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                self.key(&event).map(Input::Ui)
            }
            WindowEvent::Ime(Ime::Preedit(text, _)) => Some(Input::Ui(Event::Composing(text))),
            WindowEvent::Ime(Ime::Commit(text)) => Some(Input::Ui(Event::Composed(text))),
            WindowEvent::DroppedFile(path) => Some(Input::Dropped(path)),
            WindowEvent::Focused(false) => Some(Input::Ui(Event::FocusLost)),
            _ => None,
        };
        Vec::from_iter(input)
    }

    fn touch(
        &mut self,
        id: u64,
        phase: TouchPhase,
        location: PhysicalPosition<f64>,
        scale: f64,
    ) -> Vec<Input> {
        let (before, place) = (self.grip(), Point::new(location.x as f32, location.y as f32));
        match (phase, self.fingers.iter().position(|finger| finger.0 == id)) {
            (TouchPhase::Started, None) => self.fingers.push((id, place)),
            (TouchPhase::Ended | TouchPhase::Cancelled, Some(known)) => {
                self.fingers.remove(known);
            }
            (_, Some(known)) => self.fingers[known].1 = place,
            (_, None) => return Vec::new(),
        }
        let was_pinching = self.is_pinching;
        self.is_pinching = self.fingers.len() > usize::from(!was_pinching);
        match (phase, before.zip(self.grip())) {
            (TouchPhase::Moved, Some(((from, narrow), (to, wide)))) => {
                vec![
                    Input::Moved(to),
                    Input::Swipe((to - from) * (1.0 / scale as f32)),
                    Input::Pinch(wide / narrow),
                ]
            }
            _ if was_pinching => Vec::new(),
            (TouchPhase::Started, _) if !self.is_pinching => {
                vec![moved(location), Input::Down(Button::Left)]
            }
            (TouchPhase::Moved, _) => vec![moved(location)],
            (TouchPhase::Ended, _) => {
                vec![moved(location), Input::Up(Button::Left), Input::Ui(Event::PointerGone)]
            }
            _ => vec![Input::Ui(Event::FocusLost)],
        }
    }

    /// The point between the first two fingers, and how far apart they are.
    fn grip(&self) -> Option<(Point, f32)> {
        let [(_, a), (_, b), ..] = self.fingers[..] else { return None };
        Some((a.lerp(b, 0.5), (b - a).length().max(1.0)))
    }

    fn key(&self, event: &KeyEvent) -> Option<Event> {
        let place = if let PhysicalKey::Code(code) = event.physical_key {
            format!("{code:?}")
        } else {
            String::new()
        };
        let name =
            match (&event.logical_key, place.strip_prefix("Digit").or(place.strip_prefix("Key"))) {
                // Some layouts put other letters on the digits, or have no Latin ones; bindings then go by place.
                (Logical::Character(typed), Some(engraved))
                    if !typed.is_ascii()
                        || (place.starts_with("Digit") && !self.modifiers.shift_key()) =>
                {
                    engraved.to_lowercase()
                }
                (Logical::Character(typed), _) => typed.to_lowercase(),
                (Logical::Named(named), _) => {
                    format!("{named:?}").trim_start_matches("Arrow").to_lowercase()
                }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_finger_drops_the_drag_and_then_pans_and_zooms() {
        let mut translator = Translator::default();
        let mut touch =
            |id, phase, x| translator.touch(id, phase, PhysicalPosition::new(x, 0.0), 2.0);
        assert!(matches!(
            touch(1, TouchPhase::Started, 100.0)[..],
            [Input::Moved(_), Input::Down(_)]
        ));
        assert!(matches!(touch(2, TouchPhase::Started, 200.0)[..], [Input::Ui(Event::FocusLost)]));
        assert!(matches!(
            touch(2, TouchPhase::Moved, 300.0)[..],
            [_, Input::Swipe(Point { x: 25.0, y: 0.0 }), Input::Pinch(2.0)]
        ));
        for (id, phase) in [(2, TouchPhase::Ended), (1, TouchPhase::Moved), (1, TouchPhase::Ended)]
        {
            assert!(touch(id, phase, 0.0).is_empty());
        }
        assert!(matches!(touch(3, TouchPhase::Started, 0.0)[..], [_, Input::Down(_)]));
    }
}
