//! What a [`Player`] does with the pointer, the keys, the clipboard and the window.

use super::{Button, Input, Player};
use skewback_paint::Point;
use skewback_ui::{Event, Key};

/// More than the controls of any screen.
const MAX_FOCUS_STEPS: u32 = 200;

impl Player {
    /// Gives the game an input as the platform would.
    pub(crate) fn input(&mut self, input: Input) {
        self.app.input(input);
    }

    /// Changes the window's size, which is in device pixels.
    pub(crate) fn resize(&mut self, size: [u32; 2], system_scale: f32) {
        self.app.resize(size, system_scale);
    }

    /// Moves the pointer to a point in logical pixels.
    pub(crate) fn point_at(&mut self, point: Point) {
        self.input(Input::Moved(point * self.app.scale()));
    }

    /// Moves the pointer to the middle of a widget.
    #[track_caller]
    pub(crate) fn hover(&mut self, id: &str) {
        let centre = self.widget(id).rect.centre();
        self.point_at(centre);
    }

    /// Begins a drag, and keeps the left button down.
    pub(crate) fn hold(&mut self, from: Point, to: Point) {
        self.point_at(from);
        self.input(Input::Down(Button::Left));
        self.point_at(to);
    }

    /// Lets the left button up.
    pub(crate) fn let_go(&mut self) {
        self.input(Input::Up(Button::Left));
    }

    /// Drags between two points in logical pixels.
    pub(crate) fn drag(&mut self, from: Point, to: Point) {
        self.hold(from, to);
        self.let_go();
    }

    /// Clicks the middle of a widget.
    #[track_caller]
    pub(crate) fn click(&mut self, id: &str) {
        let centre = self.widget(id).rect.centre();
        self.drag(centre, centre);
    }

    /// Drags between two places in metres.
    pub(crate) fn stroke(&mut self, from: [f64; 2], to: [f64; 2]) {
        self.drag(self.at(from[0], from[1]), self.at(to[0], to[1]));
    }

    /// Clicks a place in metres.
    pub(crate) fn tap(&mut self, x: f64, y: f64) {
        self.stroke([x, y], [x, y]);
    }

    /// Presses a key and keeps it down. One whose name is a single letter types that letter.
    pub(crate) fn key_down(&mut self, name: &str) {
        let key = Key::parse(name).unwrap();
        let text = if name.chars().count() == 1 { name } else { "" };
        self.input(Input::Ui(Event::KeyDown { key, text: text.to_owned(), repeat: false }));
    }

    /// Lets a key up.
    pub(crate) fn key_up(&mut self, name: &str) {
        self.input(Input::Ui(Event::KeyUp(Key::parse(name).unwrap())));
    }

    /// Presses and releases each of the keys that stand between spaces.
    pub(crate) fn keys(&mut self, keys: &str) {
        for name in keys.split_whitespace() {
            self.key_down(name);
            self.key_up(name);
        }
    }

    /// Presses a key until a widget has the keyboard, and fails if it never does. A list's row may
    /// be named without its `[key]`.
    #[track_caller]
    pub(crate) fn move_focus_to(&mut self, id: &str, key: &str) {
        for _ in 0..MAX_FOCUS_STEPS {
            let focus = self.focus();
            if focus == id || focus.starts_with(&format!("{id}[")) {
                return;
            }
            self.keys(key);
        }
        panic!("{key} never reaches `{id}`");
    }

    /// What is on the clipboard.
    pub(crate) fn clipboard(&mut self) -> String {
        self.app.clipboard.read()
    }

    /// Copies text, as from another program.
    pub(crate) fn set_clipboard(&mut self, text: &str) {
        self.app.clipboard.write(text);
    }
}
