//! Offers each input to the UI first, and then to the scene.

use super::{App, Command, PadButton, PadState};
use crate::content::{ButtonUse, looks_like_mod};
use crate::features::common::{Device, Request};
use crate::features::level_editor::LevelEditor;
use crate::features::navigation::Command::{Pan, Zoom};
use crate::features::{build, mods, sharing};
use crate::view::GameEvent;
use skewback_paint::Point;
use skewback_ui::{Event, Key};
use std::path::PathBuf;

/// A button of the pointer. Content says what each does over the scene.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Button {
    Left,
    Right,
    Middle,
    Back,
    Forward,
}

impl Button {
    /// What a key binding calls it.
    fn key_name(self) -> &'static str {
        match self {
            Self::Left => "mouseleft",
            Self::Right => "mouseright",
            Self::Middle => "mousemiddle",
            Self::Back => "mouseback",
            Self::Forward => "mouseforward",
        }
    }
}

/// Something that the player has done, as the platform reports it.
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
    /// The first finger has come down, or the last has been lifted. Meanwhile it is the pointer.
    Touching(bool),
    Gamepad(PadState),
    Dropped(PathBuf),
    Ui(Event),
}

impl App {
    pub(crate) fn input(&mut self, input: Input) {
        if self.is_by_mouse_or_keys(&input) {
            self.use_device(Device::Mouse);
        }
        match input {
            Input::Touching(is_touching) => {
                self.is_touching = is_touching;
                self.use_device(Device::Touch);
            }
            Input::Gamepad(state) => {
                if !self.gamepad_changed(state) {
                    return;
                }
            }
            Input::Moved(point) => self.pointer_moved(point * (1.0 / self.display.scale)),
            Input::Down(button) => self.button_down(button),
            Input::Up(button) => self.button_up(button),
            Input::Swipe(pixels) => {
                if !self.offer(&Event::Wheel(pixels.y)) {
                    self.execute(Command::Navigation(Pan(pixels)));
                }
            }
            Input::Wheel(pixels) => {
                if !self.offer(&Event::Wheel(pixels)) {
                    self.zoom((pixels / self.game.stage.content.pointer.wheel_pixels).exp2());
                }
            }
            Input::Pinch(factor) => self.zoom(factor),
            Input::Dropped(path) if looks_like_mod(&path) => {
                self.execute(Command::Mods(mods::Command::Add(path)));
            }
            Input::Dropped(path) => {
                self.ui.close_modal_windows();
                self.execute(Command::Sharing(sharing::Command::Watch(path)));
            }
            Input::Ui(event) => self.ui_event(&event),
        }
        self.refresh(0.0);
    }

    fn is_by_mouse_or_keys(&self, input: &Input) -> bool {
        let pointer = &self.game.stage.pointer;
        match input {
            _ if self.is_touching => false,
            // Systems move the pointer to where a finger lands, and report one that has not moved.
            Input::Moved(point) => {
                let has_moved = *point * (1.0 / self.display.scale) != pointer.in_window;
                has_moved && pointer.device == Device::Gamepad
            }
            Input::Down(_) | Input::Wheel(_) | Input::Ui(Event::KeyDown { .. }) => true,
            _ => false,
        }
    }

    pub(super) fn use_device(&mut self, device: Device) {
        let before = std::mem::replace(&mut self.game.stage.pointer.device, device);
        if device == Device::Gamepad && before != device {
            self.game.stage.pointer.is_replaced = false;
            self.ui_event(&Event::PointerGone);
            self.refresh(0.0);
        }
    }

    fn zoom(&mut self, factor: f32) {
        let about = self.game.stage.pointer.position;
        self.execute(Command::Navigation(Zoom { factor, about }));
    }

    fn pointer_moved(&mut self, point: Point) {
        let is_dragging = self.is_dragging();
        self.game.stage.pointer.is_replaced = false;
        self.game.stage.pointer.in_window = point;
        self.game.features.run.pointer_moved();
        self.offer(&Event::PointerMoved(point));

        let before = self.game.stage.pointer;
        if before.is_panning
            && let Some(from) = before.position
        {
            self.execute(Command::Navigation(Pan(point - from)));
        }
        let is_over_scene = is_dragging || before.is_panning || !self.ui.has_pointer();
        self.game.stage.pointer.position = is_over_scene.then_some(point);
        self.game.stage.pointer.cursor = None;
        self.game.with_features(|features, cx, _| features.build.tools.drag(before.position, cx));
    }

    fn note_button(&mut self, button: Button, is_down: bool) -> Key {
        if let Some(state) = self.game.stage.pointer.buttons.get_mut(button as usize) {
            *state = is_down;
        }
        Key { name: button.key_name().to_owned(), ..self.modifiers.clone() }
    }

    fn button_down(&mut self, button: Button) {
        let key = self.note_button(button, true);
        let pointer = &mut self.game.stage.pointer;
        // What follows this point must not jump from under a click on itself.
        if !self.ui.has_pointer() {
            pointer.pressed_at = pointer.in_window;
        }
        // No binding can take the left button from the widgets.
        let is_bindable = button != Button::Left || !self.ui.has_pointer();
        let event = Event::KeyDown { key, text: String::new(), repeat: false };
        if self.is_captured(&event) || (is_bindable && self.offer(&event)) {
            return;
        }
        let uses = self.uses_of(button);
        if button == Button::Left || uses.contains(&ButtonUse::Tool) {
            self.is_pressed = true;
        }
        let is_for_ui = match button {
            Button::Left => self.offer(&Event::PointerDown),
            _ => self.ui.has_pointer(),
        };
        if is_for_ui {
            return;
        }
        for purpose in uses {
            if self.try_use(purpose) {
                break;
            }
        }
    }

    /// Returns whether there was occasion for it.
    fn try_use(&mut self, purpose: ButtonUse) -> bool {
        let game = &mut self.game;
        match purpose {
            ButtonUse::Tool => {
                game.stage.pointer.cursor = None;
                if game.is_editing_level() {
                    game.with_level_editor(LevelEditor::press);
                } else {
                    game.with_features(|features, cx, outbox| {
                        features.build.tools.press(cx, outbox)
                    });
                }
            }
            ButtonUse::Cancel => {
                return game
                    .with_features(|features, _, outbox| features.build.tools.cancel(outbox));
            }
            ButtonUse::Erase if game.features.build.tools.points_at_member() => {
                self.execute(Command::Build(build::Command::Erase))
            }
            ButtonUse::Erase => return false,
            ButtonUse::Pan => game.request(Request::SetPanning(true)),
        }
        true
    }

    fn button_up(&mut self, button: Button) {
        let key = self.note_button(button, false);
        self.offer(&Event::KeyUp(key));
        let uses = self.uses_of(button);
        if button == Button::Left || uses.contains(&ButtonUse::Tool) {
            self.is_pressed = false;
        }
        if button == Button::Left && self.offer(&Event::PointerUp) {
            return;
        }
        let game = &mut self.game;
        if uses.contains(&ButtonUse::Pan) {
            game.request(Request::SetPanning(false));
        }
        if !uses.contains(&ButtonUse::Tool) {
            return;
        }
        if game.is_editing_level() {
            game.with_level_editor(LevelEditor::release);
        } else {
            game.with_features(|features, cx, outbox| features.build.tools.release(cx, outbox));
        }
    }

    fn note_modifiers(&mut self, event: &Event) {
        let (key, is_down) = match event {
            Event::KeyDown { key, .. } => (key, true),
            Event::KeyUp(key) => (key, false),
            Event::FocusLost => {
                self.modifiers = Key::default();
                self.game.stage.pointer.buttons = [false; 3];
                return;
            }
            _ => return,
        };
        match key.name.as_str() {
            "control" => self.modifiers.ctrl = is_down,
            "alt" => self.modifiers.alt = is_down,
            "shift" => self.modifiers.shift = is_down,
            _ => {}
        }
    }

    /// Whether the event has been taken as the key that the player wants for a binding.
    fn is_captured(&mut self, event: &Event) -> bool {
        self.game.with_features(|features, cx, outbox| features.controls.capture(event, cx, outbox))
    }

    pub(super) fn ui_event(&mut self, event: &Event) {
        self.note_modifiers(event);
        if self.is_captured(event) {
            return;
        }
        let game = &mut self.game;
        match event {
            // The UI never sees it, so that no mod can take it.
            Event::KeyDown { key, repeat, .. } if game.features.mods.is_rescue_key(key) => {
                if !repeat {
                    self.execute(Command::Mods(mods::Command::Rescue));
                }
                return;
            }
            Event::KeyDown { key, .. } if game.stage.content.pointer.is_replaced_by(key) => {
                game.stage.pointer.is_replaced = true
            }
            // A drag goes on outside the window.
            Event::PointerGone if self.is_dragging() => return,
            // A gesture that a click has begun outlasts the lifting of a finger.
            Event::PointerGone if !self.is_held() => self.lose_pointer(),
            Event::PointerGone | Event::FocusLost => {
                self.game.request(Request::CancelGesture);
                // Logging out or shutting down begins by leaving the window.
                self.game.stage.saves.hurry();
                self.lose_pointer();
            }
            _ => {}
        }
        self.offer(event);
    }

    fn lose_pointer(&mut self) {
        self.is_pressed = false;
        self.game.stage.pointer.position = None;
    }

    /// Whether a building gesture or a pan has hold of the pointer.
    fn is_held(&self) -> bool {
        self.game.features.build.tools.is_held() || self.game.stage.pointer.is_panning
    }

    /// Whether the scene keeps the pointer wherever it goes.
    pub(super) fn is_dragging(&self) -> bool {
        self.is_pressed && (self.is_held() || self.game.level_editor().is_dragging())
    }

    fn uses_of(&self, button: Button) -> Vec<ButtonUse> {
        let map = &self.game.stage.content.pointer;
        match button {
            Button::Left => map.left.clone(),
            Button::Right => map.right.clone(),
            Button::Middle => map.middle.clone(),
            Button::Back | Button::Forward => Vec::new(),
        }
    }

    /// Returns whether the UI took the event.
    pub(super) fn offer(&mut self, event: &Event) -> bool {
        let is_press = match event {
            Event::KeyDown { key, .. } => *key == PadButton::A.key() && self.ui.has_focus(),
            _ => matches!(event, Event::PointerUp),
        };
        let reaction = self.ui.handle(event, &self.game, &mut self.fonts, &mut *self.clipboard);
        if is_press && !reaction.actions.is_empty() {
            self.game.request(Request::Emit(GameEvent::Pressed));
        }
        for action in &reaction.actions {
            self.act(action);
        }
        reaction.taken
    }
}
