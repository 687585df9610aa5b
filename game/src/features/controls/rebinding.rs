//! Waiting for the key that a binding is to have, and keeping the choice.

use super::Controls;
use crate::features::common::{Context, Outbox, Request};
use skewback_ui::{Argument, Event, Key, KeyLine, Keymap};

/// A binding that is waiting for its new key.
pub(super) struct Capture {
    binding: String,
    /// What its line on the page says, and the key that it has now.
    pub(super) about: String,
    pub(super) label: String,
    is_gamepad: bool,
    /// Shift, Ctrl or Alt is down. It is the key itself if it comes up before any other is pressed.
    has_modifier: bool,
}

fn keymap(cx: &Context) -> Keymap {
    Keymap::new(&cx.content.interface, &cx.settings().keys)
}

impl Controls {
    /// The page of keys on show.
    pub(super) fn lines(&self, cx: &Context) -> Vec<KeyLine> {
        keymap(cx).lines(cx.catalog(), self.gamepad_on_page(cx))
    }

    pub(crate) fn is_capturing(&self) -> bool {
        self.capture.is_some()
    }

    pub(super) fn begin_capture(&mut self, binding: &str, cx: &Context) {
        let is_gamepad = self.gamepad_on_page(cx).is_some();
        for line in self.lines(cx) {
            if let Some(key) = line.keys.iter().find(|key| key.binding == binding && !key.is_fixed)
            {
                // The page must not turn when the other device is touched.
                self.shows_gamepad = Some(is_gamepad);
                self.capture = Some(Capture {
                    binding: binding.to_owned(),
                    label: key.label.clone(),
                    about: line.about,
                    is_gamepad,
                    has_modifier: false,
                });
            }
        }
    }

    /// Returns whether the event was meant for a binding that is waiting.
    pub(crate) fn capture(&mut self, event: &Event, cx: &Context, outbox: &mut Outbox) -> bool {
        let Some(capture) = &mut self.capture else { return false };
        match event {
            Event::KeyDown { repeat: true, .. } => {}
            // The left button works the widgets, one of which calls this off.
            Event::KeyDown { key, .. } if key.name == "mouseleft" => return false,
            Event::KeyDown { key, .. } if key.name == "escape" => {
                self.capture = None;
            }
            Event::KeyDown { key, .. } if key.is_pad_button() != capture.is_gamepad => {
                if key.name == "padb" {
                    self.capture = None;
                }
            }
            Event::KeyDown { key, .. } if key.is_modifier() => capture.has_modifier = true,
            Event::KeyDown { key, .. } => self.bind(key, cx, outbox),
            Event::KeyUp(key) if key.is_modifier() && capture.has_modifier => {
                self.bind(key, cx, outbox);
            }
            _ => return false,
        }
        true
    }

    fn bind(&mut self, key: &Key, cx: &Context, outbox: &mut Outbox) {
        let Some(capture) = self.capture.take() else { return };
        let mut keymap = keymap(cx);
        let Some(others) = keymap.rebind(&capture.binding, key) else {
            outbox.say("rebind-refused");
            return;
        };
        let mut changes = Vec::new();
        for line in keymap.lines(cx.catalog(), self.gamepad_on_page(cx)) {
            for key in line.keys.iter().filter(|key| others.contains(&key.binding)) {
                changes.push(format!("{} [{}]", line.about, key.label));
            }
        }
        if !changes.is_empty() {
            let arguments = vec![("others", Argument::Text(changes.join("; ")))];
            outbox.push(Request::Say { key: "rebind-swapped", arguments });
        }
        let choices = keymap.choices().clone();
        outbox.change_settings(move |saved| saved.keys = choices);
    }

    /// The other device's choices stay.
    pub(super) fn reset_page(&self, cx: &Context, outbox: &mut Outbox) {
        let is_gamepad = self.gamepad_on_page(cx).is_some();
        outbox.change_settings(move |saved| {
            saved.keys.retain(|_, keys| is_for_gamepad(keys) != is_gamepad);
        });
    }

    pub(super) fn is_page_changed(&self, cx: &Context) -> bool {
        let is_gamepad = self.gamepad_on_page(cx).is_some();
        cx.settings().keys.values().any(|keys| is_for_gamepad(keys) == is_gamepad)
    }
}

pub(super) fn is_for_gamepad(keys: &[String]) -> bool {
    keys.iter().any(|key| Key::parse(key).is_ok_and(|key| key.is_pad_button()))
}
