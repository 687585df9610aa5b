//! Key bindings, which are content.

use crate::binding::{Binding, Context, Expression, Label, Scope, Template};
use crate::document::Several;
use crate::{Catalog, Datum, Interface, Model, Type};
use skewback_files::{At, Map, Read, Report, Shape, Value, did_you_mean, record};
use std::fmt;

/// Bound by itself, one of these acts for as long as it is held.
const MODIFIERS: [&str; 3] = ["shift", "control", "alt"];
/// Bindings that are held against one another, since the work grows with their square.
const MOST_COMPARED: usize = 500;
const SHORT_NAMES: [(&str, &str); 4] =
    [("esc", "escape"), ("del", "delete"), ("return", "enter"), ("ctrl", "control")];
const NAMED: [&str; 15] = [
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
];

/// A key and its modifiers. `name` is a lower-case character, `f1` to `f24`, or a word such as `enter`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Key {
    pub name: String,
    /// Command, on a Mac.
    pub ctrl: bool,
    pub alt: bool,
    pub shift: bool,
}

impl Key {
    /// Reads `Ctrl+Shift+Z` and the like, in any letter case.
    pub fn parse(text: &str) -> Result<Self, String> {
        let mut key = Self { name: text.to_lowercase().replace(' ', ""), ..Self::default() };
        while let Some((modifier, rest)) =
            key.name.clone().split_once('+').filter(|(modifier, _)| !modifier.is_empty())
        {
            match modifier {
                "ctrl" => key.ctrl = true,
                "alt" => key.alt = true,
                "shift" => key.shift = true,
                _ => {
                    return Err(format!(
                        "unknown modifier `{modifier}`{}",
                        did_you_mean(modifier, ["ctrl", "alt", "shift"])
                    ));
                }
            }
            key.name = rest.to_owned();
        }
        if let Some((_, name)) = SHORT_NAMES.iter().find(|(short, _)| *short == key.name) {
            key.name = (*name).to_owned();
        }
        let is_function = key
            .name
            .strip_prefix('f')
            .and_then(|number| number.parse().ok())
            .is_some_and(|number| (1..=24).contains(&number));
        if key.name.chars().count() == 1
            || is_function
            || NAMED.iter().chain(&MODIFIERS).any(|name| *name == key.name)
        {
            Ok(key)
        } else {
            Err(format!("unknown key `{}`{}", key.name, did_you_mean(&key.name, NAMED)))
        }
    }

    /// As the player's language writes it.
    pub(crate) fn named(&self, catalog: &Catalog) -> String {
        let name = catalog
            .try_say(&format!("key-{}", self.name), &[])
            .unwrap_or_else(|| self.name.clone());
        Self { name, ..self.clone() }
            .to_string()
            .replace("Shift+", &format!("{}+", catalog.say("key-shift", &[])))
    }

    /// Which symbols and digits need Shift depends on the keyboard, so it is not compared for them.
    pub(crate) fn matches(&self, pressed: &Self) -> bool {
        if MODIFIERS.contains(&self.name.as_str()) {
            return self.name == pressed.name;
        }
        let is_symbol =
            self.name.chars().count() == 1 && !self.name.starts_with(char::is_alphabetic);
        (&self.name, self.ctrl, self.alt) == (&pressed.name, pressed.ctrl, pressed.alt)
            && (is_symbol || self.shift == pressed.shift)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (held, name) in [(self.ctrl, "Ctrl+"), (self.alt, "Alt+"), (self.shift, "Shift+")] {
            f.write_str(if held { name } else { "" })?;
        }
        let mut letters = self.name.chars();
        write!(f, "{}{}", letters.next().unwrap_or_default().to_uppercase(), letters.as_str())
    }
}

impl Read for Key {
    fn read(value: &Value, report: &mut Report) -> Option<Self> {
        Self::parse(&String::read(value, report)?)
            .map_err(|message| report.error(&value.span, message))
            .ok()
    }

    fn shape() -> Shape {
        Shape::Text("key")
    }
}

record! {
    pub(crate) struct KeysFile as "Keys file" {
        /// The bindings, by name. Where two match a key, the one whose `press` is written last wins.
        key: Map<KeySpec>,
    }
}

record! {
    pub(crate) struct KeySpec as "Key binding" {
        /// A character, `F1` to `F24`, `Space`, `Enter`, `Esc`, `Tab`, `Backspace`, `Delete`, `Insert`, `Home`, `End`, `PageUp`, `PageDown`, `Left`, `Right`, `Up` or `Down`, after any of `Ctrl+`, `Alt+` and `Shift+`. An empty list turns the binding off.
        press: At<Several<Key>>,
        /// Sent when the key goes down.
        action: Several<At<String>>,
        /// What the page of keys says that it does: a text key, or words. Bindings with the same one share a line.
        about: Option<At<String>>,
        /// Sent when it comes up, or the window loses focus.
        release: Several<At<String>> = Several(Vec::new()),
        /// The binding holds only while this is true.
        when: Option<At<Binding>>,
        /// Send the action again while the key is held.
        repeat: bool = false,
        /// Work also while a modal window is open.
        always: bool = false,
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Shortcut {
    pub(crate) keys: Vec<Key>,
    pub(crate) actions: Vec<Template>,
    pub(crate) release: Vec<Template>,
    pub(crate) when: Option<Expression>,
    pub(crate) repeat: bool,
    pub(crate) always: bool,
    about: Option<Label>,
}

impl KeysFile {
    /// In the order in which they are tried.
    pub(crate) fn compile(self, scope: &Scope, report: &mut Report) -> Vec<Shortcut> {
        let mut specs = self.key.0;
        specs.sort_by_key(|(_, spec)| spec.press.span.layer());
        // A key that can never reach a binding is taken from it, so that no tooltip offers it.
        for index in 1..specs.len().min(MOST_COMPARED) {
            let (earlier, [(_, winner), ..]) = specs.split_at_mut(index) else { continue };
            let condition = |spec: &KeySpec| spec.when.as_ref().map(|when| when.0.clone());
            for (name, loser) in earlier
                .iter_mut()
                .filter(|(_, loser)| winner.when.is_none() || condition(winner) == condition(loser))
            {
                for key in loser.press.value.0.extract_if(.., |key| winner.press.0.contains(key)) {
                    report.warning(
                        &winner.press.span,
                        format!(
                            "this takes {key} from `{0}`; give `{0}.press` another key, or []",
                            name.value
                        ),
                    );
                }
            }
        }
        let shortcuts = specs.into_iter().rev().map(|(_, spec)| Shortcut {
            keys: spec.press.value.0,
            actions: spec.action.actions(scope, report),
            release: spec.release.actions(scope, report),
            when: scope.bind(spec.when.as_ref(), &[Type::Bool], report),
            repeat: spec.repeat,
            always: spec.always,
            about: spec
                .about
                .and_then(|about| Label::parse(&about, &Map::default(), scope, report)),
        });
        shortcuts.collect()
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
    /// What each described binding does and its first key, in the order written.
    pub fn controls(&self, catalog: &Catalog) -> Vec<(String, Vec<String>)> {
        let context =
            Context { model: &NoValues, memory: &self.document.memory, catalog, item: &[] };
        let mut lines: Vec<(String, Vec<String>)> = Vec::new();
        for shortcut in self.shortcuts.iter().rev() {
            let (Some(about), Some(key)) = (&shortcut.about, shortcut.keys.first()) else {
                continue;
            };
            let (about, key) = (about.say(context).to_string(), key.named(catalog));
            match lines.iter_mut().find(|(known, _)| *known == about) {
                Some((_, keys)) => keys.push(key),
                None => lines.push((about, vec![key])),
            }
        }
        lines
    }
}
