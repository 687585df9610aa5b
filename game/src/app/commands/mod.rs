//! The game's actions: what each is called, what it takes, and what it does.

mod editing;

use super::App;

use skewback_files::Files;

use skewback_ui::ActionSpec;

const SWITCH: Takes = Takes::Word("on|off|toggle");

enum Takes {
    Nothing,
    Word(&'static str),
    Anything(&'static str),
    /// A number, or else one of these words.
    Number(&'static str, &'static [&'static str]),
    /// The name of a file in this content folder.
    File(&'static str, &'static str),
    Material,
}

/// A command may answer with another action, which is then carried out in the same way.
type Command = (&'static str, Takes, &'static str, fn(&mut App, &str) -> Option<String>);

fn commands() -> impl Iterator<Item = &'static Command> {
    [editing::COMMANDS, COMMANDS].into_iter().flatten()
}

fn switched(word: &str, now: bool) -> bool {
    if word == "toggle" { !now } else { word == "on" }
}

const COMMANDS: &[Command] = &[];

pub(super) fn is_known(verb: &str) -> bool {
    commands().any(|command| command.0 == verb)
}

pub(super) fn specs(files: &Files, materials: &[&str]) -> Vec<ActionSpec> {
    let spec = |verb: &str, arguments, doc| ActionSpec { verb: verb.to_owned(), arguments, doc };
    let mut specs = Vec::new();
    specs.extend(commands().map(|&(verb, ref takes, doc, _)| {
        let argument = match *takes {
            Takes::Nothing => None,
            Takes::Word(words) => Some((words, words.split('|').map(str::to_owned).collect())),
            Takes::Anything(name) => Some((name, Vec::new())),
            Takes::Number(name, words) => Some((
                name,
                words.iter().chain([&ActionSpec::NUMBER]).map(|&word| word.to_owned()).collect(),
            )),
            Takes::File(name, kind) => {
                Some((name, files.layered(kind).map(|(id, _)| id.to_owned()).collect()))
            }
            Takes::Material => Some((
                "MATERIAL",
                materials
                    .iter()
                    .map(|&id| id.to_owned())
                    .chain((1..=9).map(|place| place.to_string()))
                    .collect(),
            )),
        };
        spec(verb, Vec::from_iter(argument), doc)
    }));
    specs
}

impl App {
    pub(super) fn act_untyped(&mut self, action: &str) {
        let (verb, argument) = action.split_once(':').unwrap_or((action, ""));
        let Some((_, takes, _, run)) =
            commands().find(|command| command.0.eq_ignore_ascii_case(verb.trim()))
        else {
            return;
        };
        // Names and paths are the player's own text.
        let argument = if matches!(takes, Takes::Anything(_)) {
            argument.to_owned()
        } else {
            argument.trim().to_lowercase()
        };
        if let Some(next) = run(self, &argument) {
            self.act(&next);
        }
    }
}
