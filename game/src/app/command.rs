//! Action strings, parsed once into typed commands.

use crate::features::common::{Switch, Takes, Verb};
use crate::features::{
    build, campaign, controls, daily, engineer, level_editor, mods, navigation, run, saved_designs,
    settings, sharing,
};
use skewback_files::Files;
use skewback_rules::{Action, BadAction};
use skewback_ui::ActionSpec;
use std::sync::LazyLock;

/// Anything that a pointer, a key, a widget or a script can ask for.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Command {
    /// A change to the design or to a test.
    Rules(Action),
    /// An action on windows and widgets' state, which the UI runtime reads for itself.
    Interface(String),
    /// The keyboard's click, for whichever tool is in hand.
    Pick,
    EndPick,
    /// Of the keyboard or a gamepad, to the widgets.
    Focus(Switch),
    FocusWithin(String),
    PlaySound(String),
    Quit,
    Build(build::Command),
    Campaign(campaign::Command),
    Controls(controls::Command),
    Daily(daily::Command),
    Engineer(engineer::Command),
    LevelEditor(level_editor::Command),
    Mods(mods::Command),
    Navigation(navigation::Command),
    Run(run::Command),
    SavedDesigns(saved_designs::Command),
    Settings(settings::Command),
    Sharing(sharing::Command),
    Transport(run::Transport),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ParseError {
    /// The verb is known, but what follows is of no use to it, as when a field is still empty.
    BadArgument,
    NotAnAction(BadAction),
}

static VERBS: LazyLock<VerbTable> = LazyLock::new(|| {
    let mut table = VerbTable::default();
    table.add(build::VERBS, Command::Build);
    table.add(navigation::VERBS, Command::Navigation);
    table.add(run::VERBS, Command::Run);
    table.add(run::TRANSPORT_VERBS, Command::Transport);
    table.add(saved_designs::VERBS, Command::SavedDesigns);
    table.add(sharing::VERBS, Command::Sharing);
    table.add(level_editor::VERBS, Command::LevelEditor);
    table.add(campaign::VERBS, Command::Campaign);
    table.add(engineer::VERBS, Command::Engineer);
    table.add(daily::VERBS, Command::Daily);
    table.add(settings::VERBS, Command::Settings);
    table.add(controls::VERBS, Command::Controls);
    table.add(mods::VERBS, Command::Mods);
    table.add(OWN_VERBS, |command| command);
    table
});

const OWN_VERBS: &[Verb<Command>] = &[
    Verb {
        name: "pick",
        takes: Takes::Nothing,
        doc: "Begin or end a gesture at the cursor, as a click would.",
        parse: |_| Some(Command::Pick),
    },
    Verb {
        name: "end-pick",
        takes: Takes::Nothing,
        doc: "As the `release` of that, make it a drag if the cursor has moved meanwhile.",
        parse: |_| Some(Command::EndPick),
    },
    Verb {
        name: "focus",
        takes: Switch::TAKES,
        doc: "Give the widgets the keyboard or the gamepad, as Tab does.",
        parse: |word| Some(Command::Focus(Switch::parse(word))),
    },
    Verb {
        name: "focus-in",
        takes: Takes::Text("WIDGET"),
        doc: "Give it to that widget, or to the first control that it holds.",
        parse: |id| Some(Command::FocusWithin(id.trim().to_lowercase())),
    },
    Verb {
        name: "play-sound",
        takes: Takes::Sound,
        doc: "Play a sound once.",
        parse: |id| Some(Command::PlaySound(id.to_owned())),
    },
    Verb {
        name: "quit",
        takes: Takes::Nothing,
        doc: "Close the game.",
        parse: |_| Some(Command::Quit),
    },
];

/// The form of each action that the rules parse for themselves, with its line in the reference.
const RULES_ACTIONS: &[(&str, &str)] = &[
    ("load:MEMBERS", "Replace the bridge with these members, parted by spaces."),
    ("erase:A:B", "Take away the member between two joints."),
    ("move:A:B", "Move a joint of the player's own, with its members."),
    ("change:MATERIAL:A:B", "Change a member's material."),
    ("arc:MATERIAL:A:B:RISE", "Lay a curve of members, or of stones."),
    ("hinge:JOINT:STATE", "Make a joint of girders a hinge with `on`, or weld it with `off`."),
    ("preload:A:B:SHARE", "Set how hard a spring pulls as built, from -1 to 1. Under 0 it pushes."),
    ("damper:A:B:SHARE", "Set its damping, from 0 to 1."),
    ("stroke:A:B:SHARE", "Set how far a ram or a winch moves, as a share of its length."),
    ("machine:A:B:PHASE:STATE", "Switch it `on` or `off` for a phase, counted from 1."),
    ("split:JOINT:STATE", "Make a joint a split joint with `on`, or a plain one with `off`."),
    ("half:JOINT:FAR-END:HALF", "Put a member with its `left`, `right` or `ground` half."),
    ("parts:JOINT:PHASE:STATE", "Have it part in a phase with `on`, or stay shut with `off`."),
    (
        "overspend:STATE",
        "Let edits pass the budget with `on`, as a window does, or not with `off`.",
    ),
    ("run", "Start the test."),
    ("stop", "Leave a test, a replay or a result, and go back to building."),
    ("clear", "Take away every member."),
    ("undo", "Take back the last change to the bridge."),
    ("redo", "Make it again."),
];

/// Every feature's verbs, as verbs for a [`Command`].
#[derive(Default)]
struct VerbTable {
    entries: Vec<Entry>,
}

struct Entry {
    name: &'static str,
    takes: Takes,
    doc: &'static str,
    parse: Box<Parser>,
}

type Parser = dyn Fn(&str) -> Option<Command> + Send + Sync;

impl VerbTable {
    fn add<C>(&mut self, verbs: &'static [Verb<C>], wrap: fn(C) -> Command) {
        for verb in verbs {
            let parse = Box::new(move |argument: &str| verb.command(argument).map(wrap));
            self.entries.push(Entry { name: verb.name, takes: verb.takes, doc: verb.doc, parse });
        }
    }
}

impl Command {
    /// Whether it puts something in the player's hand, to be used on the scene next.
    pub(super) fn takes_up_a_tool(&self) -> bool {
        matches!(
            self,
            Self::Build(build::Command::Tool(_) | build::Command::Material(_))
                | Self::LevelEditor(level_editor::Command::Tool(_))
        )
    }

    /// `NAME:A:B` adds a member whenever NAME is a material. So a mod's material goes on working
    /// when a later release adds a verb of the same name, and that verb works in every other form.
    pub(crate) fn parse(
        text: &str,
        is_material: impl Fn(&str) -> bool,
    ) -> Result<Self, ParseError> {
        let (verb, argument) = text.split_once(':').unwrap_or((text, ""));
        let verb = verb.trim().to_lowercase();
        if is_material(&verb)
            && let Ok(action) = text.parse()
        {
            return Ok(Self::Rules(action));
        }
        if let Some(entry) = VERBS.entries.iter().find(|entry| entry.name == verb) {
            return (entry.parse)(argument).ok_or(ParseError::BadArgument);
        }
        if ActionSpec::of_the_ui(&[], &[]).iter().any(|spec| spec.verb == verb) {
            return Ok(Self::Interface(text.to_owned()));
        }
        text.parse().map(Self::Rules).map_err(ParseError::NotAnAction)
    }
}

/// Every action that content may send, but for the UI's own.
pub(super) fn specs(files: &Files, materials: &[&str]) -> Vec<ActionSpec> {
    let any_words = |name| (name, Vec::new());
    let mut specs = Vec::new();
    for &material in materials {
        let doc = "Add a member of this material between two joints.";
        let arguments = vec![any_words("A"), any_words("B")];
        specs.push(ActionSpec { verb: material.to_owned(), arguments, doc });
    }
    for &(form, doc) in RULES_ACTIONS {
        let mut parts = form.split(':');
        let verb = parts.next().unwrap_or_default().to_owned();
        specs.push(ActionSpec { verb, arguments: parts.map(any_words).collect(), doc });
    }
    for entry in &VERBS.entries {
        let arguments = entry.takes.spec(files, materials);
        specs.push(ActionSpec { verb: entry.name.to_owned(), arguments, doc: entry.doc });
    }
    specs
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::{Content, Library};
    use skewback_files::{Layer, Report};
    use std::collections::BTreeSet;

    #[test]
    fn every_released_action_is_still_a_command() {
        let releases = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/releases");
        let mut count = 0;
        for release in std::fs::read_dir(releases).unwrap().flatten() {
            let list = std::fs::read_to_string(release.path().join("actions.txt"));
            for action in list.unwrap_or_default().lines() {
                assert_eq!(Command::parse(action, |_| false).err(), None, "{action}");
                count += 1;
            }
        }
        assert!(count > 200, "only {count} were found");
    }

    #[test]
    fn no_two_features_have_the_same_verb() {
        let mut seen = BTreeSet::new();
        for spec in specs(&Files::default(), &[]).into_iter().chain(ActionSpec::of_the_ui(&[], &[]))
        {
            assert!(seen.insert(spec.verb.clone()), "{}", spec.verb);
        }
    }

    #[test]
    fn a_material_and_a_verb_of_one_name_both_work() {
        for verb in ["zoom", "open"] {
            let parse = |text: &str| Command::parse(text, |name| name == verb);
            let member = format!("{verb}:0:1,2");
            assert_eq!(parse(&member), Ok(Command::Rules(member.parse().unwrap())));
            let other = format!("{verb}:fit");
            assert_eq!(parse(&other), Command::parse(&other, |_| false));
        }
    }

    #[test]
    fn content_may_use_both() {
        fn with_a_new_verb(files: &Files, materials: &[&str]) -> skewback_ui::Manifest {
            let mut manifest = crate::app::manifest(files, materials);
            manifest.actions.push(ActionSpec {
                verb: "weld".into(),
                arguments: Vec::new(),
                doc: "",
            });
            manifest
        }
        let mut library = Library::embedded();
        library.add(Layer::Embedded(&[
            (
                "materials/mod.toml",
                "[weld]\nname = 'Weld'\nprice = 1\nlongest = 3\nweight = 1\nea = 1e6\n\
              tension-strength = 1e4\nwidth = 0.1\ncolor = 'wood'",
            ),
            ("keys/mod.toml", "key.both = { press = 'Ctrl+W', action = ['weld:0:1', 'weld'] }"),
        ]));
        let mut report = Report::default();
        Content::read(&library, with_a_new_verb, &mut report);
        assert_eq!(report, Report::default());
    }
}
