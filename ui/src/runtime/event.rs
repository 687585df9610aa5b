//! The input that the UI takes, and where each kind of it goes.

use super::{Clipboard, OnScreenKey, Ui};
use crate::{Key, Model};
use skewback_paint::{MeasureText, Point};

/// One input from the player.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Event {
    /// The pointer is at this point, in logical pixels.
    PointerMoved(Point),
    /// The pointer's main button went down.
    PointerDown,
    /// The pointer's main button came up.
    PointerUp,
    /// The pointer has left or been taken away: whatever it held is let go.
    PointerGone,
    /// Logical pixels by which to scroll toward the top.
    Wheel(f32),
    /// A key went down, or is repeating.
    KeyDown {
        /// The key, with the modifiers that are held.
        key: Key,
        /// What the key types, if anything.
        text: String,
        /// Whether the key was down already.
        repeat: bool,
    },
    /// A key came up. Its modifiers do not matter.
    KeyUp(Key),
    /// The text that an input method is still composing.
    Composing(String),
    /// The text that an input method has finished.
    Composed(String),
    /// The window lost the keyboard: every held key and button is let go.
    FocusLost,
    /// A request from a screen reader.
    Access(accesskit::ActionRequest),
    /// A key on the screen was pressed, for the input that [`Ui::typed_input`] gives.
    OnScreen(OnScreenKey),
}

/// What the UI made of an [`Event`].
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Reaction {
    /// The event was the UI's, so the scene should not act on it.
    pub taken: bool,
    /// The actions that it set off. Give each to [`Ui::act`], and then to the game if the UI does
    /// not know it.
    pub actions: Vec<String>,
}

impl Ui {
    /// Takes one input, against the widgets of the last [`Self::update`].
    pub fn handle(
        &mut self,
        event: &Event,
        model: &dyn Model,
        fonts: &mut dyn MeasureText,
        clipboard: &mut dyn Clipboard,
    ) -> Reaction {
        let mut reaction = Reaction::default();
        let actions = &mut reaction.actions;
        match event {
            Event::PointerMoved(point) => {
                reaction.taken = self.pointer_moved(*point, model, fonts, actions);
            }
            Event::PointerDown => reaction.taken = self.pointer_down(model, fonts, actions),
            Event::PointerUp => reaction.taken = self.pointer_up(model, actions),
            Event::PointerGone => self.pointer_gone(actions),
            Event::Wheel(pixels) => reaction.taken = self.wheel(*pixels),
            Event::KeyDown { key, .. } if key.is_mouse_button() => {
                reaction.taken = self.shortcut(key, false, model, actions);
            }
            Event::KeyDown { key, repeat, .. } if key.is_pad_button() => {
                reaction.taken = self.pad_button(key, *repeat, model, actions);
            }
            Event::KeyDown { key, text, repeat } => {
                self.using_keyboard = true;
                // Escape is to close the keys on the screen, and not the window behind them.
                if key.name != "escape" {
                    self.end_typing();
                }
                reaction.taken = self.edit_key(key, text, model, clipboard, actions)
                    || self.navigate(key, *repeat, model, actions)
                    || self.shortcut(key, *repeat, model, actions);
            }
            Event::KeyUp(key) => self.release_key(key, actions),
            Event::Composing(text) => self.cursor.composing.clone_from(text),
            Event::Composed(text) => self.type_text(text, model, actions),
            Event::FocusLost => {
                self.pointer_gone(actions);
                self.release_all_keys(actions);
            }
            Event::Access(request) => self.access_request(request, model, actions),
            Event::OnScreen(key) => self.on_screen_key(key, model, clipboard, actions),
        }
        reaction
    }
}
