//! Keys, and the bindings by which content turns them into actions.

use crate::binding::{Binding, Context, Expression, Label, Scope, Template};
use crate::document::OneOrMany;
use crate::{Catalog, Datum, Interface, Model, Type};
use skewback_files::{At, Map, Read, Report, Shape, Value, did_you_mean, record};
use std::fmt;
use std::ops::RangeInclusive;

/// Bound by itself, one of these acts for as long as it is held.
const MODIFIER_KEYS: [&str; 3] = ["shift", "control", "alt"];
const FUNCTION_KEYS: RangeInclusive<u32> = 1..=24;
/// Bindings that are checked against one another, since the work grows with their square.
const MAX_COMPARED: usize = 500;
const NAMED_KEYS: [&str; 20] = [
    "space",
    "enter",
    "escape",
    "tab",
    "backspace",
    "delete",
    "insert",
    "home",
    "end",
    "pageup",
    "pagedown",
    "left",
    "right",
    "up",
    "down",
    "mouseleft",
    "mouseright",
    "mousemiddle",
    "mouseback",
    "mouseforward",
];

/// A key and the modifiers that are held with it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Key {
    /// A lower-case character, `f1` to `f24`, or a word such as `enter`.
    pub name: String,
    /// Whether Ctrl is held, or Command on a Mac.
    pub ctrl: bool,
    /// Whether Alt is held.
    pub alt: bool,
    /// Whether Shift is held.
    pub shift: bool,
}

impl Key {
    /// Reads `Ctrl+Shift+Z` and the like, in any letter case. An error is a message for the user.
    pub fn parse(text: &str) -> Result<Self, String> {
        let text = text.to_lowercase().replace(' ', "");
        let mut key = Self::default();
        let mut rest = text.as_str();
        // A `+` with nothing before it is the key itself.
        while let Some((modifier, after)) = rest.split_once('+')
            && !modifier.is_empty()
        {
            match modifier {
                "ctrl" => key.ctrl = true,
                "alt" => key.alt = true,
                "shift" => key.shift = true,
                _ => {
                    let hint = did_you_mean(modifier, ["ctrl", "alt", "shift"]);
                    return Err(format!("unknown modifier `{modifier}`{hint}"));
                }
            }
            rest = after;
        }
        let name = canonical_name(rest);
        if !is_key_name(name) {
            return Err(format!("unknown key `{name}`{}", did_you_mean(name, NAMED_KEYS)));
        }
        key.name = name.to_owned();
        Ok(key)
    }

    /// Whether it is a button of the pointer, which can be bound as a key is.
    pub fn is_mouse_button(&self) -> bool {
        self.name.starts_with("mouse")
    }

    /// As the player's language writes it.
    pub(crate) fn localised(&self, catalog: &Catalog) -> String {
        let mut key = self.clone();
        if let Some(name) = catalog.try_say(&format!("key-{}", self.name), &[]) {
            key.name = name;
        }
        let mut text = key.to_string();
        let (control, alt) = if cfg!(target_os = "macos") {
            ("key-command", "key-option")
        } else {
            ("key-control", "key-alt")
        };
        for (english, name) in [("Shift+", "key-shift"), ("Ctrl+", control), ("Alt+", alt)] {
            if let Some(word) = catalog.try_say(name, &[]) {
                text = text.replace(english, &format!("{word}+"));
            }
        }
        text
    }

    /// Whether a binding to this key answers to `pressed`.
    fn matches(&self, pressed: &Self) -> bool {
        if self.name != pressed.name {
            return false;
        }
        if MODIFIER_KEYS.contains(&self.name.as_str()) {
            return true;
        }
        // Which symbols and digits need Shift depends on the keyboard.
        let is_symbol =
            self.name.chars().count() == 1 && !self.name.starts_with(char::is_alphabetic);
        self.ctrl == pressed.ctrl
            && self.alt == pressed.alt
            && (is_symbol || self.shift == pressed.shift)
    }
}

fn canonical_name(name: &str) -> &str {
    match name {
        "esc" => "escape",
        "del" => "delete",
        "return" => "enter",
        "ctrl" => "control",
        _ => name,
    }
}

fn is_key_name(name: &str) -> bool {
    let function_number = name.strip_prefix('f').and_then(|number| number.parse().ok());
    name.chars().count() == 1
        || function_number.is_some_and(|number| FUNCTION_KEYS.contains(&number))
        || NAMED_KEYS.contains(&name)
        || MODIFIER_KEYS.contains(&name)
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.ctrl {
            f.write_str("Ctrl+")?;
        }
        if self.alt {
            f.write_str("Alt+")?;
        }
        if self.shift {
            f.write_str("Shift+")?;
        }
        let mut letters = self.name.chars();
        let first = letters.next().unwrap_or_default();
        write!(f, "{}{}", first.to_uppercase(), letters.as_str())
    }
}

impl Read for Key {
    fn read(value: &Value, report: &mut Report) -> Option<Self> {
        match Self::parse(&String::read(value, report)?) {
            Ok(key) => Some(key),
            Err(message) => report.fail(&value.span, message),
        }
    }

    fn shape() -> Shape {
        Shape::Text("key")
    }
}

record! {
    pub(crate) struct KeysFile as "Keys file" {
        /// The bindings, by name. Where two match a key, the one whose `press` is written last
        /// wins.
        key: Map<KeySpec>,
    }
}

record! {
    pub(crate) struct KeySpec as "Key binding" {
        /// A character, `F1` to `F24`, `Space`, `Enter`, `Esc`, `Tab`, `Backspace`, `Delete`,
        /// `Insert`, `Home`, `End`, `PageUp`, `PageDown`, `Left`, `Right`, `Up`, `Down`,
        /// `MouseLeft`, `MouseRight`, `MouseMiddle`, `MouseBack` or `MouseForward`, after any of
        /// `Ctrl+`, `Alt+` and `Shift+`. An empty list turns the binding off.
        press: At<OneOrMany<Key>>,
        /// Sent when the key goes down.
        action: OneOrMany<At<String>>,
        /// What the page of keys says that it does: a text key, or words. Bindings with the same
        /// one share a line.
        about: Option<At<String>>,
        /// Sent when it comes up, or the window loses focus.
        release: OneOrMany<At<String>> = OneOrMany::none(),
        /// The binding holds only while this is true.
        when: Option<At<Binding>>,
        /// Send the action again while the key is held.
        repeat: bool = false,
        /// Work also while a modal window is open.
        always: bool = false,
    }
}

/// A key binding, checked and ready to use.
#[derive(Clone, Debug)]
pub(crate) struct Shortcut {
    pub(crate) keys: Vec<Key>,
    pub(crate) actions: Vec<Template>,
    pub(crate) release: Vec<Template>,
    when: Option<Expression>,
    pub(crate) repeat: bool,
    /// It works also while a modal window is open.
    pub(crate) always: bool,
    about: Option<Label>,
}

impl Shortcut {
    pub(crate) fn has_key(&self, pressed: &Key) -> bool {
        self.keys.iter().any(|key| key.matches(pressed))
    }

    /// Whether its `when` holds.
    pub(crate) fn is_active(&self, context: Context) -> bool {
        self.when.as_ref().is_none_or(|when| when.evaluate(context).is_true())
    }
}

impl KeysFile {
    /// The bindings, in the order in which they are tried.
    pub(crate) fn compile(self, scope: &Scope, report: &mut Report) -> Vec<Shortcut> {
        let Map(mut specs) = self.key;
        specs.sort_by_key(|(_, spec)| spec.press.span.layer());
        remove_shadowed_keys(&mut specs, report);
        specs.into_iter().rev().map(|(_, spec)| spec.compile(scope, report)).collect()
    }
}

/// Takes from each binding the keys that a later one always gets first, so that no tooltip offers
/// them.
fn remove_shadowed_keys(specs: &mut [(At<String>, KeySpec)], report: &mut Report) {
    for index in 1..specs.len().min(MAX_COMPARED) {
        let (earlier, later) = specs.split_at_mut(index);
        let (_, winner) = &later[0];
        let winning_keys = &winner.press.items;
        for (name, loser) in earlier {
            if winner.when.is_some() && winner.condition() != loser.condition() {
                continue;
            }
            let keys = &mut loser.press.value.items;
            let name = &name.value;
            for key in keys.extract_if(.., |key| winning_keys.contains(key)) {
                let message = format!(
                    "this takes {key} from `{name}`; give `{name}.press` another key, or []"
                );
                report.warning(&winner.press.span, message);
            }
        }
    }
}

impl KeySpec {
    /// Its `when`, as written.
    fn condition(&self) -> Option<&str> {
        let Binding(text) = &self.when.as_ref()?.value;
        Some(text)
    }

    fn compile(self, scope: &Scope, report: &mut Report) -> Shortcut {
        Shortcut {
            keys: self.press.value.items,
            actions: self.action.actions(scope, report),
            release: self.release.actions(scope, report),
            when: scope.bind(self.when.as_ref(), &[Type::Bool], report),
            repeat: self.repeat,
            always: self.always,
            about: self
                .about
                .and_then(|about| Label::parse(&about, &Map::default(), scope, report)),
        }
    }
}

/// Stands in for the game, whose values may themselves ask for the keys.
struct NoValues;

impl Model for NoValues {
    fn value(&self, _: usize) -> Datum {
        Datum::text("")
    }
}

impl Interface {
    /// The lines of a page of keys, in the order written: each `about`, with the first key of
    /// every binding that has it.
    pub fn controls(&self, catalog: &Catalog) -> Vec<(String, Vec<String>)> {
        let context =
            Context { model: &NoValues, ui_state: &self.document.ui_state, catalog, item: &[] };
        let mut lines: Vec<(String, Vec<String>)> = Vec::new();
        for shortcut in self.shortcuts.iter().rev() {
            let Some(about) = &shortcut.about else { continue };
            let Some(key) = shortcut.keys.first() else { continue };
            let about = about.text(context).to_string();
            let key = key.localised(catalog);
            match lines.iter_mut().find(|(known, _)| *known == about) {
                Some((_, keys)) => keys.push(key),
                None => lines.push((about, vec![key])),
            }
        }
        lines
    }

    /// Whether any binding has the key of this name, with or without modifiers.
    pub fn binds_key(&self, name: &str) -> bool {
        self.shortcuts.iter().flat_map(|shortcut| &shortcut.keys).any(|key| key.name == name)
    }

    /// Whether a key is bound to an action, whatever the state of the game.
    pub fn binds(&self, key: &Key, action: &str) -> bool {
        self.shortcuts.iter().any(|shortcut| {
            shortcut.has_key(key)
                && shortcut.actions.iter().any(|sent| sent.possible_texts() == [action])
        })
    }
}
