//! The bindings by which content turns keys and buttons into actions.

mod key;
mod keymap;

use crate::binding::{Binding, Context, Expression, Label, Scope, Template};
use crate::document::OneOrMany;
use crate::manifest::Words;
use crate::{Catalog, Interface, Type};
use skewback_files::{At, Map, Report, Severity, Span, record};
use std::collections::BTreeMap;

pub use key::Key;
pub use keymap::{BoundKey, KeyChoices, KeyLine, Keymap};

/// Bindings that are checked against one another, since the work grows with their square.
const MAX_COMPARED: usize = 500;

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
        /// `Ctrl+`, `Alt+` and `Shift+`. Or a gamepad's button, by its place on an Xbox pad: `PadA`,
        /// `PadB`, `PadX`, `PadY`, `PadLB`, `PadRB`, `PadLT`, `PadRT`, `PadLS`, `PadRS`, `PadView`,
        /// `PadMenu`, `PadLeft`, `PadRight`, `PadUp` or `PadDown`. An empty list turns the binding
        /// off.
        press: At<OneOrMany<Key>>,
        /// Sent when the key goes down.
        action: OneOrMany<At<String>>,
        /// What the page of keys says that it does: a text key, or words. Bindings with the same
        /// one share a line. The player can give each of them another key there.
        about: Option<At<String>>,
        /// A word or two for the bar of prompts, which shows them while the binding holds.
        prompt: Option<At<String>>,
        /// The name of a binding with the same key. When the player changes that one, this changes
        /// too.
        follows: Option<At<String>>,
        /// The player can neither change its key nor give that to another binding.
        fixed: bool = false,
        /// Sent when it comes up, or the window loses focus.
        release: OneOrMany<At<String>> = OneOrMany::none(),
        /// The binding holds only while this is true.
        when: Option<At<Binding>>,
        /// Send the action again while the key is held.
        repeat: bool = false,
        /// Work also while a modal window is open.
        always: bool = false,
        /// A gamepad's button works also while controls beside the game have the focus.
        with_focus: bool = false,
    }
}

/// A key binding, checked and ready to use.
#[derive(Clone, Debug)]
pub(crate) struct Shortcut {
    name: String,
    /// In the order in which the bindings were first written.
    place: usize,
    pub(crate) keys: Vec<Key>,
    pub(crate) actions: Vec<Template>,
    pub(crate) release: Vec<Template>,
    when: Option<Expression>,
    pub(crate) repeat: bool,
    /// It works also while a modal window is open.
    pub(crate) always: bool,
    pub(crate) with_focus: bool,
    about: Option<Label>,
    pub(crate) prompt: Option<Label>,
    follows: Option<String>,
    is_fixed: bool,
}

impl Shortcut {
    pub(crate) fn has_key(&self, pressed: &Key) -> bool {
        self.keys.iter().any(|key| key.matches(pressed))
    }

    /// Whether its `when` could hold while the game's value at this index is this word.
    fn may_hold(&self, value: usize, word: &str) -> bool {
        self.when.as_ref().is_none_or(|when| when.truth_given(value, word) != Some(false))
    }

    fn sends(&self, action: &str) -> bool {
        self.actions.iter().any(|sent| sent.possible_texts() == [action])
    }

    /// The player's keys for it, or its own where there are none that can be read.
    fn chosen_keys(&self, choices: &KeyChoices) -> Vec<Key> {
        if !self.is_fixed
            && let Some(chosen) = choices.get(&self.name)
            && let Ok(keys) = chosen.iter().map(|key| Key::parse(key)).collect()
        {
            return keys;
        }
        self.keys.clone()
    }

    /// Its first key on a gamepad, or else its first on the keyboard and the mouse.
    pub(crate) fn first_key(&self, on_gamepad: bool) -> Option<&Key> {
        self.keys.iter().find(|key| key.is_pad_button() == on_gamepad)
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
        let places: BTreeMap<String, usize> =
            specs.iter().zip(0..).map(|((name, _), place)| (name.value.clone(), place)).collect();
        for leader in specs.iter().filter_map(|(_, spec)| spec.follows.as_ref()) {
            if !places.contains_key(leader.as_str()) {
                report.unknown::<()>(&leader.span, "key binding", leader, places.keys());
            }
        }
        specs.sort_by_key(|(_, spec)| spec.press.span.layer());
        remove_shadowed_keys(&mut specs, report);
        let mut shortcuts: Vec<Shortcut> = Vec::new();
        let mut spans = Vec::new();
        for (name, spec) in specs.into_iter().rev() {
            spans.push(spec.press.span.clone());
            let place = places[&name.value];
            shortcuts.push(spec.compile(name.value, place, scope, report));
        }
        warn_of_hidden_keys(&shortcuts, &spans, &scope.manifest.indexed_words(), report);
        shortcuts
    }
}

/// Reports a mod's binding whose `when` is sure to hide a listed one throughout some mode.
fn warn_of_hidden_keys(shortcuts: &[Shortcut], spans: &[Span], words: &Words, report: &mut Report) {
    let compared = || shortcuts.iter().zip(spans).take(MAX_COMPARED);
    for (winner, span) in compared().filter(|(_, span)| span.layer() > 0) {
        let Some(when) = &winner.when else { continue };
        for (loser, _) in compared().filter(|(_, other)| other.layer() < span.layer()) {
            let Some(key) = winner.keys.iter().find(|key| loser.keys.first() == Some(key)) else {
                continue;
            };
            let mut cases = words
                .iter()
                .flat_map(|&(value, words)| words.iter().map(move |word| (value, word)));
            let is_hidden = cases.any(|(value, word)| {
                when.truth_given(value, word) == Some(true) && loser.may_hold(value, word)
            });
            if is_hidden && loser.about.is_some() && winner.follows.is_none() {
                let message = format!("while this holds, it takes {key} from `{}`", loser.name);
                report.warning(span, message);
            }
        }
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
            let is_fixed = loser.fixed && loser.press.span.layer() == 0;
            let keys = &mut loser.press.value.items;
            let name = &name.value;
            if is_fixed {
                for key in keys.iter().filter(|key| winning_keys.contains(key)) {
                    report.warning(&winner.press.span, format!("{key} is kept for `{name}`"));
                }
                continue;
            }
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

    fn compile(self, name: String, place: usize, scope: &Scope, report: &mut Report) -> Shortcut {
        let mut label = |text: Option<At<String>>| {
            text.and_then(|text| Label::parse(&text, &Map::default(), scope, report))
        };
        Shortcut {
            name,
            place,
            about: label(self.about),
            prompt: label(self.prompt),
            keys: self.press.value.items,
            actions: self.action.actions(scope, report),
            release: self.release.actions(scope, report),
            when: scope.bind(self.when.as_ref(), &[Type::Bool], report),
            repeat: self.repeat,
            always: self.always,
            with_focus: self.with_focus,
            follows: self.follows.map(|leader| leader.value),
            is_fixed: self.fixed,
        }
    }
}

impl Interface {
    /// The lines of a page of keys, in the order written: each `about`, with the first key of
    /// every binding that has it.
    pub fn controls(&self, catalog: &Catalog) -> Vec<(String, Vec<String>)> {
        let lines = Keymap::new(self, &KeyChoices::new()).lines(catalog, None);
        let labels = |keys: Vec<BoundKey>| keys.into_iter().map(|key| key.label).collect();
        lines.into_iter().map(|line| (line.about, labels(line.keys))).collect()
    }

    /// The name of a key for an action, whatever the state of the game: the player's choice, or
    /// else the content's. With the make of a `gamepad`, it is a button of that.
    pub fn key_for(
        &self,
        action: &str,
        choices: &KeyChoices,
        catalog: &Catalog,
        gamepad: Option<&str>,
    ) -> Option<String> {
        let senders = self.shortcuts.iter().filter(|shortcut| shortcut.sends(action));
        let mut keys = senders.flat_map(|shortcut| shortcut.chosen_keys(choices));
        let key = keys.find(|key| key.is_pad_button() == gamepad.is_some())?;
        Some(key.localised(catalog, gamepad))
    }

    /// Warns of an action that no key binding sends.
    pub fn check_has_key(&self, action: &At<String>, report: &mut Report) {
        if !self.shortcuts.iter().any(|shortcut| shortcut.sends(action)) {
            let actions = self.shortcuts.iter().flat_map(|shortcut| &shortcut.actions);
            let hint =
                report.hint(Severity::Warning, action, actions.flat_map(Template::possible_texts));
            report.warning(&action.span, format!("no key sends `{}`{hint}", action.value));
        }
    }

    /// Whether any binding has the key of this name, with or without modifiers.
    pub fn binds_key(&self, name: &str) -> bool {
        self.shortcuts.iter().flat_map(|shortcut| &shortcut.keys).any(|key| key.name == name)
    }

    /// Whether a key is bound to an action, whatever the state of the game.
    pub fn binds(&self, key: &Key, action: &str) -> bool {
        self.shortcuts.iter().any(|shortcut| shortcut.has_key(key) && shortcut.sends(action))
    }
}
