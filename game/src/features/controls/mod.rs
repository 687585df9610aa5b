//! What the player plays with: the prompts for a gamepad, the loupe, keys on the screen, and the
//! choice of keys and buttons.

mod commands;
mod rebinding;
#[cfg(test)]
mod tests;
mod values;

use super::common::{Context, Device};
use rebinding::Capture;
use skewback_paint::Point;
use skewback_ui::{OnScreenKey, Prompt, TypedInput};

pub(crate) use commands::{Command, VERBS};
pub(crate) use values::VALUES;

/// What the widgets have last said of themselves, which content may show in turn.
#[derive(Default, PartialEq)]
pub(crate) struct Observed {
    pub(crate) prompts: Vec<Prompt>,
    pub(crate) typed: Option<TypedInput>,
    /// Where a finger hides its work, in logical pixels.
    pub(crate) hidden: Option<Point>,
}

#[derive(Default)]
pub(crate) struct Controls {
    observed: Observed,
    /// Keys on the screen that have been pressed, until the widgets take them.
    pub(crate) pressed: Vec<OnScreenKey>,
    /// The next letter is a capital.
    is_shifted: bool,
    shows_symbols: bool,
    /// Whether the page of keys is the gamepad's, once the player has chosen.
    shows_gamepad: Option<bool>,
    capture: Option<Capture>,
}

impl Controls {
    /// Returns whether that is news.
    pub(crate) fn observe(&mut self, observed: Observed) -> bool {
        if observed.typed.is_none() {
            self.is_shifted = false;
            self.shows_symbols = false;
        }
        let has_changed = self.observed != observed;
        self.observed = observed;
        has_changed
    }

    /// The make of the gamepad, while the page of keys is for that.
    fn gamepad_on_page(&self, cx: &Context) -> Option<&'static str> {
        let shows_gamepad = self.shows_gamepad.unwrap_or(cx.pointer.device == Device::Gamepad);
        shows_gamepad.then_some(cx.pointer.make.word())
    }
}
