//! How a feature declares its actions. Each string is parsed once, into a command of its own type.

use skewback_files::Files;
use skewback_ui::ActionSpec;

/// One kind of action string, such as `zoom:in`, and the command `C` that it stands for.
pub(crate) struct Verb<C> {
    pub(crate) name: &'static str,
    pub(crate) takes: Takes,
    /// Its line in the reference.
    pub(crate) doc: &'static str,
    /// Reads what follows the first colon. With no command, nothing happens.
    pub(crate) parse: fn(&str) -> Option<C>,
}

/// What follows a verb. Content is checked against this.
#[derive(Clone, Copy)]
pub(crate) enum Takes {
    Nothing,
    /// One of these words, which are parted by `|`.
    OneOf(&'static str),
    /// The same, from a list that is kept elsewhere.
    OneOfListed(fn() -> &'static str),
    /// The player's own text, which is left as it is. The reference calls it by this name.
    Text(&'static str),
    /// A number, or else one of the `words`.
    Number {
        name: &'static str,
        words: &'static [&'static str],
    },
    /// The name of a file in a content folder.
    File {
        name: &'static str,
        folder: &'static str,
    },
    /// A material's id, its place from 1, `next` or `previous`.
    Material,
    /// A sound's id.
    Sound,
}

impl<C> Verb<C> {
    pub(crate) fn command(&self, argument: &str) -> Option<C> {
        match self.takes {
            Takes::Text(_) => (self.parse)(argument),
            _ => (self.parse)(&argument.trim().to_lowercase()),
        }
    }
}

impl Takes {
    /// As [`ActionSpec::arguments`] has it: a name, and the words allowed, if only some are.
    pub(crate) fn spec(
        self,
        files: &Files,
        materials: &[&str],
    ) -> Vec<(&'static str, Vec<String>)> {
        let owned = |words: &[&str]| words.iter().map(|&word| word.to_owned()).collect::<Vec<_>>();
        let argument = match self {
            Self::Nothing => return Vec::new(),
            Self::OneOf(words) => (words, words.split('|').map(str::to_owned).collect()),
            Self::OneOfListed(words) => return Self::OneOf(words()).spec(files, materials),
            Self::Text(name) => (name, Vec::new()),
            Self::Number { name, words } => (name, owned(&[words, &[ActionSpec::NUMBER]].concat())),
            Self::File { name, folder } => {
                (name, files.layered(folder).map(|(id, _)| id.to_owned()).collect())
            }
            Self::Sound => ("SOUND", crate::content::sound_ids(files)),
            Self::Material => {
                let mut words = owned(materials);
                words.extend((1..=9).map(|place| place.to_string()));
                words.extend(owned(&["next", "previous"]));
                ("MATERIAL", words)
            }
        };
        vec![argument]
    }
}

/// The argument of an action that turns something on or off.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Switch {
    On,
    Off,
    Toggle,
}

impl Switch {
    pub(crate) const TAKES: Takes = Takes::OneOf("on|off|toggle");

    pub(crate) fn parse(word: &str) -> Self {
        match word {
            "on" => Self::On,
            "toggle" => Self::Toggle,
            _ => Self::Off,
        }
    }

    /// Whether something is on afterwards.
    pub(crate) fn applied_to(self, is_on: bool) -> bool {
        match self {
            Self::On => true,
            Self::Off => false,
            Self::Toggle => !is_on,
        }
    }
}
