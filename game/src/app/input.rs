//! Offers each input to the UI first, and then to the scene.

use super::App;
use skewback_paint::Point;
use skewback_ui::Event;

/// Pixels of scrolling that double the zoom.
const ZOOM_PIXELS: f32 = 240.0;
/// Keys that take the place of the pointer.
const STEERING: [&str; 6] = ["left", "right", "up", "down", "tab", "enter"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Button {
    Primary,
    Secondary,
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
            Input::Down(Button::Primary) => {
                self.is_pressed = true;
                (!self.offer(&Event::PointerDown)).then(|| self.game.press()).flatten()
            }
            Input::Up(Button::Primary) => {
                self.is_pressed = false;
                (!self.offer(&Event::PointerUp)).then(|| self.game.release()).flatten()
            }
            Input::Down(_) if self.ui.has_pointer() => None,
            Input::Down(Button::Secondary) if self.game.editor.cancel() => None,
            Input::Down(Button::Secondary) if self.game.editor.pointed.is_some() => {
                Some("erase-pointed".to_owned())
            }
            Input::Down(_) | Input::Up(_) => {
                self.game.editor.panning = matches!(input, Input::Down(_));
                None
            }
            Input::Swipe(by) => {
                if !self.offer(&Event::Wheel(by.y)) {
                    self.game.camera.pan(by);
                }
                None
            }
            Input::Wheel(pixels) => {
                if !self.offer(&Event::Wheel(pixels)) {
                    self.game.camera.zoom((pixels / ZOOM_PIXELS).exp2(), self.game.editor.pointer);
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
            // The built-in binding is asked, so that no mod can take the key away.
            Input::Ui(Event::KeyDown { ref key, repeat, .. })
                if key.name.len() > 1
                    && key.name.starts_with('f')
                    && self.built_in().binds(key, "rescue") =>
            {
                (!repeat).then(|| "rescue".to_owned())
            }
            // A drag goes on outside the window.
            Input::Ui(Event::PointerGone) if is_busy => None,
            Input::Ui(event) => {
                self.game.by_keyboard |= matches!(&event, Event::KeyDown { key, .. } if STEERING.contains(&key.name.as_str()));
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
