//! A key, a button of the mouse or one of a gamepad, and how each is written.

use crate::Catalog;
use skewback_files::{Read, Report, Shape, Value, did_you_mean};
use std::fmt;
use std::ops::RangeInclusive;

/// Bound by itself, one of these acts for as long as it is held.
const MODIFIER_KEYS: [&str; 3] = ["shift", "control", "alt"];
const FUNCTION_KEYS: RangeInclusive<u32> = 1..=24;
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
/// Each is named for the one in its place on an Xbox pad.
const PAD_BUTTONS: [&str; 16] = [
    "pada", "padb", "padx", "pady", "padlb", "padrb", "padlt", "padrt", "padls", "padrs",
    "padview", "padmenu", "padleft", "padright", "padup", "paddown",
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
            return Err(format!("unknown key `{name}`{}", hint_for(name)));
        }
        key.name = name.to_owned();
        if key.is_pad_button() && (key.ctrl || key.alt || key.shift) {
            return Err("a gamepad's button takes no Ctrl, Alt or Shift".to_owned());
        }
        Ok(key)
    }

    /// Whether it is a button of the pointer, which can be bound as a key is.
    pub fn is_mouse_button(&self) -> bool {
        self.name.starts_with("mouse")
    }

    /// Whether it is a button of a gamepad, which can be too.
    pub fn is_pad_button(&self) -> bool {
        PAD_BUTTONS.contains(&self.name.as_str())
    }

    /// Whether it is Shift, Ctrl or Alt itself.
    pub fn is_modifier(&self) -> bool {
        MODIFIER_KEYS.contains(&self.name.as_str())
    }

    /// Which symbols and digits need Shift depends on the keyboard.
    fn is_symbol(&self) -> bool {
        self.name.chars().count() == 1 && !self.name.starts_with(char::is_alphabetic)
    }

    /// The binding's key that this press stands for, if a binding can name it.
    pub(super) fn as_bound(&self) -> Option<Self> {
        let mut key = self.clone();
        if key.is_modifier() {
            key = Self { name: key.name, ..Self::default() };
        } else if key.is_symbol() {
            key.shift = false;
        }
        // Not every name can be written and read back.
        Self::parse(&key.to_string()).ok().filter(|read| *read == key)
    }

    /// As the player's language writes it, or as a `gamepad` of that make is marked.
    pub(crate) fn localised(&self, catalog: &Catalog, gamepad: Option<&str>) -> String {
        if let Some(make) = gamepad
            && let Some(marked) = catalog.try_say(&format!("key-{}-{make}", self.name), &[])
        {
            return marked;
        }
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
    pub(super) fn matches(&self, pressed: &Self) -> bool {
        if self.name != pressed.name {
            return false;
        }
        if self.is_modifier() {
            return true;
        }
        self.ctrl == pressed.ctrl
            && self.alt == pressed.alt
            && (self.is_symbol() || self.shift == pressed.shift)
    }
}

fn hint_for(unknown: &str) -> String {
    if PAD_BUTTONS.contains(&format!("pad{unknown}").as_str()) {
        return format!("; did you mean `pad{unknown}`?");
    }
    if ["ctrl-", "alt-", "shift-"].iter().any(|start| unknown.starts_with(start)) {
        return "; a modifier is joined by `+`".to_owned();
    }
    did_you_mean(unknown, NAMED_KEYS.into_iter().chain(PAD_BUTTONS))
}

fn canonical_name(name: &str) -> &str {
    match name {
        "esc" => "escape",
        "del" => "delete",
        "return" => "enter",
        "ctrl" => "control",
        "padstart" => "padmenu",
        "padback" | "padselect" => "padview",
        _ => name,
    }
}

fn is_key_name(name: &str) -> bool {
    let function_number = name.strip_prefix('f').and_then(|number| number.parse().ok());
    name.chars().count() == 1
        || function_number.is_some_and(|number| FUNCTION_KEYS.contains(&number))
        || NAMED_KEYS.contains(&name)
        || PAD_BUTTONS.contains(&name)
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
        let mut name = self.name.as_str();
        if self.is_pad_button() {
            name = name.trim_start_matches("pad");
            f.write_str("Pad")?;
            if name.len() == 2 && name != "up" {
                return f.write_str(&name.to_uppercase());
            }
        }
        let mut letters = name.chars();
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
