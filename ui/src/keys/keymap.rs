//! The content's bindings, with the keys that the player has chosen in place of its own.

use super::{Key, Shortcut};
use crate::binding::{Context, UiState};
use crate::manifest::Words;
use crate::{Catalog, Datum, Interface, Model};
use std::collections::BTreeMap;

/// The keys that a player has chosen, as content would write them, by the name of their binding.
pub type KeyChoices = BTreeMap<String, Vec<String>>;

/// The bindings as they work for one player.
pub struct Keymap {
    /// In the order in which they are tried.
    pub(crate) shortcuts: Vec<Shortcut>,
    /// The content's own keys for each of those.
    defaults: Vec<Vec<Key>>,
    /// It keeps those for bindings that the content lacks, since a mod may bring them back.
    choices: KeyChoices,
    words: Words,
}

/// One line of a page of keys.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct KeyLine {
    /// What its bindings do.
    pub about: String,
    /// The first key of each.
    pub keys: Vec<BoundKey>,
}

/// A binding's key, as it is shown.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct BoundKey {
    /// The name of the binding.
    pub binding: String,
    /// The key, in the player's language.
    pub label: String,
    /// Whether the player cannot change it.
    pub is_fixed: bool,
}

/// Stands in for the game, whose values may themselves ask for the keys.
struct NoValues;

impl Model for NoValues {
    fn value(&self, _: usize) -> Datum {
        Datum::text("")
    }
}

impl Keymap {
    /// A choice that cannot be read is passed over.
    pub fn new(interface: &Interface, choices: &KeyChoices) -> Self {
        let mut shortcuts = interface.shortcuts.clone();
        let defaults = shortcuts.iter().map(|shortcut| shortcut.keys.clone()).collect();
        for shortcut in &mut shortcuts {
            shortcut.keys = shortcut.chosen_keys(choices);
        }
        Self { shortcuts, defaults, choices: choices.clone(), words: interface.words.clone() }
    }

    /// What to keep, to make it again.
    pub fn choices(&self) -> &KeyChoices {
        &self.choices
    }

    /// Whether any binding has the key of this name, with or without modifiers.
    pub fn binds_key(&self, name: &str) -> bool {
        self.shortcuts.iter().flat_map(|shortcut| &shortcut.keys).any(|key| key.name == name)
    }

    /// The first key of each binding that has any.
    pub(crate) fn key_names(
        &self,
        catalog: &Catalog,
        gamepad: Option<&str>,
    ) -> BTreeMap<String, String> {
        let named = |shortcut: &Shortcut| {
            Some((shortcut.name.clone(), shortcut.keys.first()?.localised(catalog, gamepad)))
        };
        self.shortcuts.iter().filter_map(named).collect()
    }

    /// The first key that content gives a binding, on a gamepad or else off it.
    pub fn usual_key(&self, binding: &str, on_gamepad: bool) -> Option<&Key> {
        let index = self.shortcuts.iter().position(|shortcut| shortcut.name == binding)?;
        self.defaults[index].iter().find(|key| key.is_pad_button() == on_gamepad)
    }

    /// The page of keys in the order written, or that for a `gamepad` of some make.
    pub fn lines(&self, catalog: &Catalog, gamepad: Option<&str>) -> Vec<KeyLine> {
        let ui_state = UiState::default();
        let context = Context { model: &NoValues, ui_state: &ui_state, catalog, item: &[] };
        let mut lines: Vec<KeyLine> = Vec::new();
        let mut written: Vec<&Shortcut> = self.shortcuts.iter().collect();
        written.sort_by_key(|shortcut| shortcut.place);
        for shortcut in written {
            let Some(about) = &shortcut.about else { continue };
            let Some(key) = shortcut.first_key(gamepad.is_some()) else { continue };
            let about = about.text(context).to_string();
            let key = BoundKey {
                binding: shortcut.name.clone(),
                label: key.localised(catalog, gamepad),
                is_fixed: shortcut.is_fixed,
            };
            match lines.iter_mut().find(|line| line.about == about) {
                Some(line) => line.keys.push(key),
                None => lines.push(KeyLine { about, keys: vec![key] }),
            }
        }
        lines
    }

    /// Gives a binding the key that was `pressed`, in place of its first on that device. Returns
    /// whether the key could be had.
    ///
    /// No binding is left without a key, or hidden by another: one that has the new key, and could
    /// hold at the same moment, takes the old key, and so on in turn.
    pub fn rebind(&mut self, binding: &str, pressed: &Key) -> bool {
        let first = self.shortcuts.iter().position(|shortcut| shortcut.name == binding);
        let (Some(first), Some(new)) = (first, pressed.as_bound()) else { return false };
        let Some(old) = self.shortcuts[first].first_key(new.is_pad_button()).cloned() else {
            return false;
        };
        if old == new {
            return true;
        }
        let changed = self.chain_from(first, [&old, &new]);
        for shortcut in changed.iter().map(|&index| &self.shortcuts[index]) {
            // Shift by itself is pressed on the way to other keys, so it suits only what is held.
            let gained = if shortcut.has_key(&old) { &new } else { &old };
            if shortcut.is_fixed || (gained.is_modifier() && shortcut.release.is_empty()) {
                return false;
            }
        }
        for &index in &changed {
            let shortcut = &mut self.shortcuts[index];
            for key in &mut shortcut.keys {
                if key.matches(&old) {
                    *key = new.clone();
                } else if key.matches(&new) {
                    *key = old.clone();
                }
            }
            if shortcut.keys == self.defaults[index] {
                self.choices.remove(&shortcut.name);
            } else {
                let written = shortcut.keys.iter().map(Key::to_string).collect();
                self.choices.insert(shortcut.name.clone(), written);
            }
        }
        true
    }

    /// The bindings that must exchange the two keys if the `first` does: a Kempe chain.
    fn chain_from(&self, first: usize, [old, new]: [&Key; 2]) -> Vec<usize> {
        let mut chain = vec![first];
        let mut next = 0;
        while let Some(&index) = chain.get(next) {
            next += 1;
            let moved = &self.shortcuts[index];
            for (other_index, other) in self.shortcuts.iter().enumerate() {
                let have = |own: &Key, others: &Key| moved.has_key(own) && other.has_key(others);
                let goes_along = (have(old, old) || have(new, new)) && moved.is_tied_to(other);
                let is_in_the_way = (have(old, new) || have(new, old))
                    && other.is_listed()
                    && self.may_both_hold(moved, other);
                if (goes_along || is_in_the_way) && !chain.contains(&other_index) {
                    chain.push(other_index);
                }
            }
        }
        chain
    }

    /// False only where some value, such as a game's mode, is sure to tell them apart.
    fn may_both_hold(&self, first: &Shortcut, second: &Shortcut) -> bool {
        self.words.iter().all(|&(value, words)| {
            words.iter().any(|word| first.may_hold(value, word) && second.may_hold(value, word))
        })
    }
}

impl Shortcut {
    /// One that is not on the page of keys keeps its key, since the player could not find it again.
    fn is_listed(&self) -> bool {
        self.about.is_some() || self.follows.is_some()
    }

    fn is_tied_to(&self, other: &Self) -> bool {
        self.follows.as_ref() == Some(&other.name) || other.follows.as_ref() == Some(&self.name)
    }
}
