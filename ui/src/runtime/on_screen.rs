//! Typing with no keyboard. A gamepad or a finger chooses an input, and content shows keys whose
//! presses come back here, while the focus is on them rather than on the input.

use super::Ui;
use super::edit::{MAX_TEXT_BYTES, TextCursor};
use crate::Model;
use std::sync::Arc;
use unicode_segmentation::UnicodeSegmentation;

/// A key on the screen.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum OnScreenKey {
    /// Adds this at the end.
    Text(String),
    /// Takes the last letter away.
    Erase,
    /// Takes all of them away.
    Clear,
    /// Adds what is on the clipboard.
    Paste,
    /// Ends the typing.
    Done,
}

/// The input that is being typed into.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TypedInput {
    /// Its placeholder, or else its tooltip.
    pub caption: Arc<str>,
    /// What it holds.
    pub text: String,
}

impl Ui {
    /// The input for which keys should be on the screen, if any.
    pub fn typed_input(&self, model: &dyn Model) -> Option<TypedInput> {
        let input = self.typed_widget()?;
        let widget = &self.widgets[input];
        let mut caption = widget.text.clone();
        if caption.is_empty() {
            caption = self.tooltip_text(input, model).unwrap_or_default();
        }
        Some(TypedInput { caption, text: widget.value.to_string() })
    }

    fn typed_widget(&self) -> Option<usize> {
        self.find(self.typed_input.as_ref()?)
    }

    pub(super) fn begin_typing(&mut self, input: usize) {
        self.focus_on(input);
        self.typed_input = Some(self.widgets[input].id.clone());
    }

    /// The focus goes back to the input, so that a real keyboard can go on with it.
    pub(super) fn end_typing(&mut self) {
        if let Some(input) = self.typed_input.take() {
            self.covered_focus.retain(|id| *id != input);
            self.focus = Some(input);
            self.cursor = TextCursor::at_end();
        }
    }

    pub(super) fn settle_typed_input(&mut self) {
        if !self.typed_widget().is_some_and(|input| self.widgets[input].enabled) {
            self.typed_input = None;
        }
    }

    pub(super) fn on_screen_key(
        &mut self,
        key: &OnScreenKey,
        model: &dyn Model,
        clipboard: &mut dyn super::Clipboard,
        actions: &mut Vec<String>,
    ) {
        let Some(input) = self.typed_widget() else { return };
        let mut text = self.widgets[input].value.to_string();
        match key {
            OnScreenKey::Text(typed) => text += typed,
            OnScreenKey::Paste => text += &clipboard.read(),
            OnScreenKey::Erase => {
                let last = text.grapheme_indices(true).next_back();
                text.truncate(last.map_or(0, |(start, _)| start));
            }
            OnScreenKey::Clear => text.clear(),
            OnScreenKey::Done => return self.end_typing(),
        }
        let text = text[..text.floor_char_boundary(MAX_TEXT_BYTES)].replace(char::is_control, " ");
        actions.extend(self.value_actions(input, model, &text));
    }
}
