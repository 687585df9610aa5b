//! The actions of the page of keys, and of the keys on the screen.

use super::Controls;
use crate::features::common::{Context, Outbox, Takes, Verb};
use skewback_ui::OnScreenKey;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Command {
    ShowPage {
        is_gamepad: Option<bool>,
    },
    /// Wait for a new key for the binding of this name.
    Rebind(String),
    CancelRebinding,
    RebindToUsualKey,
    ResetPage,
    Press(OnScreenKey),
    Shift,
    Symbols,
}

pub(crate) const VERBS: &[Verb<Command>] = &[
    Verb {
        name: "controls",
        takes: Takes::OneOf("keyboard|gamepad|in-use|reset|cancel|usual"),
        doc: "Choose the device whose keys `controls` lists, `reset` those to the content's own, \
              or end a `rebind` with no key or the `usual` one.",
        parse: |word| match word {
            "reset" => Some(Command::ResetPage),
            "cancel" => Some(Command::CancelRebinding),
            "usual" => Some(Command::RebindToUsualKey),
            "in-use" => Some(Command::ShowPage { is_gamepad: None }),
            _ => Some(Command::ShowPage { is_gamepad: Some(word == "gamepad") }),
        },
    },
    Verb {
        name: "rebind",
        takes: Takes::Text("BINDING"),
        doc: "Give a key binding the next key or button that is pressed on that device.",
        parse: |name| Some(Command::Rebind(name.trim().to_lowercase())),
    },
    Verb {
        name: "type",
        takes: Takes::Text("TEXT"),
        doc: "Add to the input that a gamepad or a finger has chosen.",
        parse: |text| Some(Command::Press(OnScreenKey::Text(text.to_owned()))),
    },
    Verb {
        name: "type-key",
        takes: Takes::OneOf("space|erase|clear|paste|shift|symbols|done"),
        doc: "Press one of the other keys on the screen.",
        parse: |word| match word {
            "space" => Some(Command::Press(OnScreenKey::Text(" ".to_owned()))),
            "erase" => Some(Command::Press(OnScreenKey::Erase)),
            "clear" => Some(Command::Press(OnScreenKey::Clear)),
            "paste" => Some(Command::Press(OnScreenKey::Paste)),
            "shift" => Some(Command::Shift),
            "symbols" => Some(Command::Symbols),
            "done" => Some(Command::Press(OnScreenKey::Done)),
            _ => None,
        },
    },
];

impl Controls {
    pub(crate) fn execute(&mut self, command: Command, cx: &Context, outbox: &mut Outbox) {
        match command {
            Command::ShowPage { is_gamepad } => self.shows_gamepad = is_gamepad,
            Command::Rebind(binding) => self.begin_capture(&binding, cx),
            Command::CancelRebinding => self.capture = None,
            Command::RebindToUsualKey => self.bind_usual_key(cx, outbox),
            Command::ResetPage => self.reset_page(cx, outbox),
            Command::Press(key) => {
                if matches!(key, OnScreenKey::Text(_)) {
                    self.is_shifted = false;
                }
                self.pressed.push(key);
            }
            Command::Shift => self.is_shifted = !self.is_shifted,
            Command::Symbols => self.shows_symbols = !self.shows_symbols,
        }
    }
}
