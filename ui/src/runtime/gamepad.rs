//! A gamepad's buttons, and the prompts that say what each does just now.

use super::Ui;
use crate::document::WidgetKind;
use crate::{Key, Model};

/// These work the widgets while those have the focus, whatever they are bound to.
const WIDGET_BUTTONS: [&str; 6] = ["pada", "padb", "padleft", "padright", "padup", "paddown"];

/// Something that the player can do at this moment.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Prompt {
    /// A word or two.
    pub text: String,
    /// The keys or buttons for it, as the device in use has them.
    pub keys: Vec<String>,
}

impl Ui {
    /// Returns whether the button was used.
    pub(super) fn pad_button(
        &mut self,
        key: &Key,
        repeat: bool,
        model: &dyn Model,
        actions: &mut Vec<String>,
    ) -> bool {
        self.using_keyboard = true;
        let is_back = key.name == "padb" && !repeat;
        if !self.has_focus() {
            return self.shortcut(key, repeat, model, actions) || (is_back && self.escape(actions));
        }
        match key.name.as_str() {
            // A window beside the game, such as a hint, stays when the focus leaves it.
            "padb" if self.modal().is_none() => {
                if is_back {
                    self.set_focused(false);
                }
                true
            }
            "padb" => is_back && self.escape(actions),
            "padlb" | "padrb" => {
                self.shortcut(key, repeat, model, actions) || self.tab(key.name == "padlb")
            }
            _ => {
                self.navigate(key, repeat, model, actions)
                    || self.shortcut(key, repeat, model, actions)
            }
        }
    }

    /// Each `prompt` of a binding that would act now on the device in use, in the order written.
    pub fn prompts(&self, model: &dyn Model) -> Vec<Prompt> {
        let on_gamepad = self.gamepad.is_some();
        let is_for_widgets = on_gamepad && self.has_focus();
        let active: Vec<_> = self.active_shortcuts(model).collect();
        let mut prompts = if is_for_widgets { self.widget_prompts() } else { Vec::new() };
        for (index, shortcut) in active.iter().enumerate().rev() {
            let Some(text) = &shortcut.prompt else { continue };
            let Some(key) = shortcut.first_key(on_gamepad) else { continue };
            let is_taken = active[..index].iter().any(|earlier| earlier.has_key(key))
                || (is_for_widgets && WIDGET_BUTTONS.contains(&key.name.as_str()));
            if is_taken {
                continue;
            }
            let text = text.text(self.context(model, None)).to_string();
            let label = self.key_label(key);
            match prompts.iter_mut().find(|prompt| prompt.text == text) {
                Some(prompt) => prompt.keys.push(label),
                None => prompts.push(Prompt { text, keys: vec![label] }),
            }
        }
        prompts
    }

    fn widget_prompts(&self) -> Vec<Prompt> {
        let prompt = |text: &str, buttons: &[&str]| {
            let label = |&name: &&str| self.key_label(&Key { name: name.into(), ..Key::default() });
            Prompt { text: self.catalog.say(text, &[]), keys: buttons.iter().map(label).collect() }
        };
        let mut prompts = vec![match self.focused_widget().map(|focus| self.node(focus).kind) {
            Some(WidgetKind::Slider) => prompt("pad-adjust", &["padleft", "padright"]),
            Some(WidgetKind::Input) => prompt("pad-type", &["pada"]),
            _ => prompt("pad-choose", &["pada"]),
        }];
        if self.modal().is_none() {
            prompts.push(prompt("pad-step", &["padlb", "padrb"]));
        }
        if self.modal().is_none() || self.reachable().any(|index| self.node(index).closable) {
            prompts.push(prompt("pad-back", &["padb"]));
        }
        prompts
    }

    pub(super) fn key_label(&self, key: &Key) -> String {
        key.localised(&self.catalog, self.gamepad.as_deref())
    }
}
