//! The actions that widgets send, and the few that the UI carries out by itself.

use super::Ui;
use super::widget::ValueRange;
use crate::binding::{Context, Template};
use crate::{Datum, Model};

impl Ui {
    /// Carries out `open`, `close`, `toggle` or `set`, and returns false for any other action.
    pub fn act(&mut self, action: &str, model: &dyn Model) -> bool {
        let mut parts = action.splitn(3, ':');
        let verb = parts.next().unwrap_or_default().trim().to_lowercase();
        let name = parts.next().unwrap_or_default().trim().to_lowercase();
        let value = parts.next().unwrap_or_default();
        match verb.as_str() {
            "open" => self.open_window(name),
            "close" => self.close_window(&name, model),
            "toggle" => self.toggle(name, model),
            "set" => self.set_state(&name, value),
            _ => return false,
        }
        true
    }

    /// The actions that [`Self::act`] has set off since the last call.
    pub fn take_pending(&mut self) -> Vec<String> {
        std::mem::take(&mut self.pending)
    }

    /// Closes every modal window but those that a binding shows. None sends its `on-close`.
    pub fn close_modal_windows(&mut self) {
        for node in &self.interface.document.nodes {
            if node.modal && node.visible.is_none() {
                self.ui_state.open_windows.remove(&*node.id);
            }
        }
    }

    /// Whether a modal window is on the screen, and so takes all input.
    pub fn has_modal_window(&self) -> bool {
        self.modal().is_some()
    }

    fn open_window(&mut self, id: String) {
        if self.document().windows.contains(&id) {
            self.ui_state.open_windows.insert(id);
        }
    }

    fn close_window(&mut self, id: &str, model: &dyn Model) {
        if !self.ui_state.open_windows.remove(id) {
            return;
        }
        if let Some(window) = self.document().nodes.iter().find(|node| *node.id == *id) {
            let on_close = fill_actions(&window.finish_actions, self.context(model, None), "");
            self.pending.extend(on_close);
        }
    }

    /// Flips the true-or-false state of this name, or else opens or closes the window.
    fn toggle(&mut self, name: String, model: &dyn Model) {
        if let Some(Datum::Bool(flag)) = self.ui_state.values.get_mut(&name) {
            *flag = !*flag;
        } else if self.ui_state.open_windows.contains(&name) {
            self.close_window(&name, model);
        } else {
            self.open_window(name);
        }
    }

    /// A state keeps the type that it started with.
    fn set_state(&mut self, name: &str, value: &str) {
        match self.ui_state.values.get_mut(name) {
            Some(Datum::Bool(flag)) => {
                *flag = matches!(value.trim().to_lowercase().as_str(), "true" | "on");
            }
            Some(Datum::Number(number)) => {
                if let Ok(parsed) = value.trim().parse::<f64>()
                    && parsed.is_finite()
                {
                    *number = parsed;
                }
            }
            Some(text) => *text = Datum::text(value),
            None => {}
        }
    }

    /// What a widget sends when the player sets it to `value`.
    pub(super) fn value_actions(
        &self,
        index: usize,
        model: &dyn Model,
        value: &str,
    ) -> Vec<String> {
        fill_actions(&self.node(index).actions, self.context_of(index, model), value)
    }

    /// What pressing a control sends.
    pub(super) fn press_actions(&self, index: usize, model: &dyn Model) -> Vec<String> {
        let flipped = if self.widgets[index].selected { "off" } else { "on" };
        self.value_actions(index, model, flipped)
    }

    /// What letting a control go sends, or Enter in an input.
    pub(super) fn finish_actions(&self, index: usize, model: &dyn Model) -> Vec<String> {
        fill_actions(&self.node(index).finish_actions, self.context_of(index, model), "")
    }

    /// What a slider sends on being moved to the step nearest `wanted`: nothing, if it is there
    /// already.
    pub(super) fn slider_actions(
        &self,
        index: usize,
        wanted: f64,
        model: &dyn Model,
    ) -> Vec<String> {
        let ValueRange { min, max, step, .. } = self.widgets[index].range;
        let steps = ((wanted - min) / step).round();
        // Not `clamp`, which panics on a faulty range and lets NaN through.
        let snapped = (min + steps * step).max(min).min(max);
        let value = Datum::Number(snapped).to_string();
        if value == self.widgets[index].value.to_string() {
            return Vec::new();
        }
        self.value_actions(index, model, &value)
    }
}

/// The action strings, with their bindings and `{value}` filled in.
pub(super) fn fill_actions(actions: &[Template], context: Context, value: &str) -> Vec<String> {
    actions.iter().map(|action| action.fill(context, value)).collect()
}
