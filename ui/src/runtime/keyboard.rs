//! What keys do, outside text inputs. Tab brings the keyboard into the UI, and Escape gives it
//! back to the game.

use super::Ui;
use super::actions::fill_actions;
use super::widget::ValueRange;
use crate::document::WidgetKind;
use crate::keys::Shortcut;
use crate::{Key, Model};
use skewback_paint::Point;

/// Presses of an arrow that run a slider from end to end. With Shift it goes by single steps.
const MAX_SLIDER_PRESSES: f64 = 50.0;
/// Lines of text by which an arrow scrolls a list that has the focus.
const LINES_PER_PRESS: f32 = 3.0;

/// A key that is down, and what to send when it comes up.
pub(super) struct HeldKey {
    name: String,
    release: Vec<String>,
}

impl Ui {
    /// Moves or works the focus. Returns whether the key was used.
    pub(super) fn navigate(
        &mut self,
        key: &Key,
        repeat: bool,
        model: &dyn Model,
        actions: &mut Vec<String>,
    ) -> bool {
        if key.ctrl || key.alt {
            return false;
        }
        let direction = match key.name.as_str() {
            "tab" => return self.tab(key.shift),
            "escape" => return self.escape(actions),
            "enter" | "space" | "pada" => return self.activate(key, repeat, model, actions),
            "left" | "padleft" => Point::new(-1.0, 0.0),
            "right" | "padright" => Point::new(1.0, 0.0),
            "up" | "padup" => Point::new(0.0, -1.0),
            "down" | "paddown" => Point::new(0.0, 1.0),
            _ => return false,
        };
        let Some(focus) = self.focused_widget() else {
            // The arrows are the game's, unless a modal window shuts the game out.
            return self.modal().is_some() && self.tab(false);
        };
        let widget = &self.widgets[focus];
        if self.node(focus).kind == WidgetKind::Slider && direction.x != 0.0 {
            let ValueRange { min, max, step, .. } = self.widgets[focus].range;
            let stride = if key.shift { step } else { step.max((max - min) / MAX_SLIDER_PRESSES) };
            let wanted = widget.value.number() + stride * f64::from(direction.x);
            actions.extend(self.slider_actions(focus, wanted, model));
        } else if widget.can_scroll() && direction.y != 0.0 {
            self.scroll_by(focus, LINES_PER_PRESS * widget.font.line_height() * direction.y);
        } else if let Some(next) = self.neighbour(focus, direction) {
            self.focus_on(next);
        } else if key.is_pad_button() && !repeat && direction.y != 0.0 {
            // A gamepad's menus go round.
            self.focus_on(self.furthest(focus, direction * -1.0));
        }
        true
    }

    pub(super) fn tab(&mut self, is_backward: bool) -> bool {
        let Some(next) = self.next_tab_stop(is_backward) else { return false };
        self.focus_on(next);
        true
    }

    /// Closes the frontmost window that allows it, or else drops the focus.
    pub(super) fn escape(&mut self, actions: &mut Vec<String>) -> bool {
        if let Some(window) = self.reachable().rfind(|&index| self.node(index).closable) {
            actions.push(format!("close:{}", self.widgets[window].id));
            return true;
        }
        let had_focus = self.focused_widget().is_some();
        self.focus = None;
        had_focus
    }

    /// Presses the focus, or else the control that a modal window starts on.
    fn activate(
        &mut self,
        key: &Key,
        repeat: bool,
        model: &dyn Model,
        actions: &mut Vec<String>,
    ) -> bool {
        let mut target = self.focused_widget();
        if target.is_none() && self.modal().is_some() {
            target = self.first_focus();
        }
        let Some(control) = target else { return false };
        if repeat {
            return true;
        }
        match self.node(control).kind {
            WidgetKind::Input if key.name == "enter" => {
                actions.extend(self.finish_actions(control, model))
            }
            WidgetKind::Input if key.is_pad_button() => self.begin_typing(control),
            WidgetKind::Input | WidgetKind::Slider => {}
            _ if self.widgets[control].enabled => {
                actions.extend(self.press_actions(control, model));
                let release = self.finish_actions(control, model);
                self.held_keys.push(HeldKey { name: key.name.clone(), release });
            }
            _ => {}
        }
        true
    }

    /// Sends the actions of the binding that a key has now. Returns whether there was one.
    pub(super) fn shortcut(
        &mut self,
        key: &Key,
        repeat: bool,
        model: &dyn Model,
        actions: &mut Vec<String>,
    ) -> bool {
        let context = self.context(model, None);
        let Some(shortcut) = self.active_shortcuts(model).find(|shortcut| shortcut.has_key(key))
        else {
            return false;
        };
        if repeat && !shortcut.repeat {
            return false;
        }
        actions.extend(fill_actions(&shortcut.actions, context, ""));
        if !repeat {
            let release = fill_actions(&shortcut.release, context, "");
            self.held_keys.push(HeldKey { name: key.name.clone(), release });
        }
        true
    }

    /// The bindings that hold just now, in the order in which they are tried.
    pub(super) fn active_shortcuts<'a>(
        &'a self,
        model: &'a dyn Model,
    ) -> impl Iterator<Item = &'a Shortcut> {
        let context = self.context(model, None);
        let is_modal = self.modal().is_some();
        // A slip of the thumb among the buttons must not change the game behind them.
        let is_among_buttons = self.gamepad.is_some() && self.focused_widget().is_some();
        self.keymap.shortcuts.iter().filter(move |shortcut| {
            let is_let_through = !is_modal && (shortcut.with_focus || !is_among_buttons);
            (shortcut.always || is_let_through) && shortcut.is_active(context)
        })
    }

    pub(super) fn release_key(&mut self, key: &Key, actions: &mut Vec<String>) {
        for held in self.held_keys.extract_if(.., |held| held.name == key.name) {
            actions.extend(held.release);
        }
    }

    pub(super) fn release_all_keys(&mut self, actions: &mut Vec<String>) {
        for held in self.held_keys.drain(..) {
            actions.extend(held.release);
        }
    }
}
