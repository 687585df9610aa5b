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
            // Such as Cmd and AltGr, which go down on the way to another key.
            Event::KeyDown { key, .. } if Key::parse(&key.name).is_err() => {}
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
            Event::KeyDown { key, .. } if cx.content.pointer.has_use_for(key) => {
                self.capture = None;
                outbox.say("rebind-refused");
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

    pub(super) fn bind_usual_key(&mut self, cx: &Context, outbox: &mut Outbox) {
        if let Some(capture) = &self.capture
            && let Some(key) = keymap(cx).usual_key(&capture.binding, capture.is_gamepad)
        {
            self.bind(key, cx, outbox);
        }
    }

    fn bind(&mut self, key: &Key, cx: &Context, outbox: &mut Outbox) {
        let Some(capture) = self.capture.take() else { return };
        let mut keymap = keymap(cx);
        if !keymap.rebind(&capture.binding, key) {
            outbox.say("rebind-refused");
            return;
        }
        let mut others = Vec::new();
        let lines = keymap.lines(cx.catalog(), self.gamepad_on_page(cx));
        for (before, after) in self.lines(cx).iter().zip(&lines) {
            for (old, new) in before.keys.iter().zip(&after.keys) {
                if old.label != new.label && new.binding != capture.binding {
                    others.push(format!("{}: {} → {}", after.about, old.label, new.label));
                }
            }
        }
        let key = if others.is_empty() { "rebind-done" } else { "rebind-swapped" };
        let arguments = vec![("others", Argument::Text(others.join("; ")))];
        outbox.push(Request::Say { key, arguments });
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
