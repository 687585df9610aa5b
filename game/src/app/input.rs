//! Offers each input to the UI first, and then to the scene.

use super::App;
use crate::content::ButtonUse;
use skewback_paint::Point;
use skewback_ui::Event;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Button {
    Left,
    Right,
    Middle,
}

#[derive(Clone, Debug)]
pub(crate) enum Input {
    /// In device pixels.
    Moved(Point),
    Down(Button),
    Up(Button),
    /// Logical pixels toward the top.
    Wheel(f32),
    /// Logical pixels by which two fingers have moved.
    Swipe(Point),
    /// A factor.
    Pinch(f32),
    Dropped(std::path::PathBuf),
    Ui(Event),
}

impl App {
    pub(crate) fn input(&mut self, input: Input) {
        let is_busy = self.is_pressed
            && (self.game.editor.is_held()
                || self.game.workshop.as_ref().is_some_and(|workshop| workshop.is_dragging));
        let action = match input {
            Input::Moved(point) => {
                let point = point * (1.0 / self.scale);
                (self.game.by_keyboard, self.game.probed) = (false, None);
                self.offer(&Event::PointerMoved(point));
                self.game.move_pointer(
                    (is_busy || self.game.editor.panning || !self.ui.has_pointer())
                        .then_some(point),
                );
                self.game.notice_drag();
                None
            }
            Input::Down(button) => self.button_down(button),
            Input::Up(button) => self.button_up(button),
            Input::Swipe(by) => {
                if !self.offer(&Event::Wheel(by.y)) {
                    self.game.camera.pan(by);
                }
                None
            }
            Input::Wheel(pixels) => {
                if !self.offer(&Event::Wheel(pixels)) {
                    self.game.camera.zoom(
                        (pixels / self.game.content.pointer.wheel_pixels).exp2(),
                        self.game.editor.pointer,
                    );
                }
                None
            }
            Input::Dropped(path) => {
                self.ui.close_modal_windows();
                self.game.open_replay(&path);
                None
            }
            Input::Pinch(factor) => {
                self.game.camera.zoom(factor, self.game.editor.pointer);
                None
            }

            Input::Ui(Event::KeyDown { ref key, repeat, .. })
                if Some(key) == self.rescue_key.as_ref() =>
            {
                (!repeat).then(|| "rescue".to_owned())
            }
            // A drag goes on outside the window.
            Input::Ui(Event::PointerGone) if is_busy => None,
            Input::Ui(event) => {
                self.game.by_keyboard |= matches!(&event, Event::KeyDown { key, .. } if self.game.content.pointer.is_replaced_by(key));
                if matches!(event, Event::FocusLost | Event::PointerGone) {
                    // A gesture that a click has begun outlasts the lifting of a finger.
                    if self.game.editor.is_held() || matches!(event, Event::FocusLost) {
                        self.game.editor.cancel();
                    }
                    (self.is_pressed, self.game.editor.pointer) = (false, None);
                }
                self.offer(&event);
                None
            }
        };
        action.into_iter().for_each(|action| self.act(&action));
        self.refresh(0.0);
    }

    fn uses_of(&self, button: Button) -> Vec<ButtonUse> {
        let map = &self.game.content.pointer;
        match button {
            Button::Left => map.left.clone(),
            Button::Right => map.right.clone(),
            Button::Middle => map.middle.clone(),
        }
    }

    fn button_down(&mut self, button: Button) -> Option<String> {
        let uses = self.uses_of(button);
        self.is_pressed |= button == Button::Left || uses.contains(&ButtonUse::Tool);
        let is_taken = if button == Button::Left {
            self.offer(&Event::PointerDown)
        } else {
            self.ui.has_pointer()
        };
        if is_taken {
            return None;
        }
        for purpose in uses {
            match purpose {
                ButtonUse::Tool => return self.game.press(),
                ButtonUse::Cancel if self.game.editor.cancel() => return None,
                ButtonUse::Erase if self.game.editor.pointed.is_some() => {
                    return Some("erase-pointed".to_owned());
                }
                ButtonUse::Pan => {
                    self.game.editor.panning = true;
                    return None;
                }
                ButtonUse::Cancel | ButtonUse::Erase => {}
            }
        }
        None
    }

    fn button_up(&mut self, button: Button) -> Option<String> {
        let uses = self.uses_of(button);
        if button == Button::Left || uses.contains(&ButtonUse::Tool) {
            self.is_pressed = false;
        }
        if button == Button::Left && self.offer(&Event::PointerUp) {
            return None;
        }
        if uses.contains(&ButtonUse::Pan) {
            self.game.editor.panning = false;
        }
        if uses.contains(&ButtonUse::Tool) { self.game.release() } else { None }
    }

    /// Returns whether the UI took the event.
    fn offer(&mut self, event: &Event) -> bool {
        let reaction = self.ui.handle(event, &self.game, &mut self.fonts, &mut *self.clipboard);
        if matches!(event, Event::PointerUp) && !reaction.actions.is_empty() {
            self.game.events.push(crate::view::GameEvent::Pressed);
        }
        reaction.actions.iter().for_each(|action| self.act(action));
        reaction.taken
    }
}
