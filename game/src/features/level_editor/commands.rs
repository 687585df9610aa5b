//! The level editor's actions. In content it goes by the name `site`.

use super::draft::{Draft, EditError, quoted};
use super::handles::{self, Kind, handles};
use super::starters::fleet;
use super::{LevelEditor, NEW_LEVEL, NEW_LEVEL_ID};
use crate::content::{Level, items};
use crate::features::common::{Context, ModeName, Outbox, Request, Takes, Verb};
use skewback_physics::Vec2;
use skewback_rules::Action;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Command {
    OpenNew,
    OpenThis,
    Leave,
    /// With no kind, a click takes hold of a handle.
    Tool(Option<Kind>),
    /// Of the property panel, by its path.
    Page(String),
    Audit,
    StopAudit,
    /// By its index.
    WatchBypass(usize),
    Edit(Edit),
}

/// A change to the level, which is made only while the editor is open.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Edit {
    Add {
        kind: Kind,
        at: Vec2,
    },
    Move {
        path: String,
        to: Vec2,
    },
    RemoveSelected,
    /// `value` is TOML.
    Set {
        path: String,
        value: String,
    },
    Unset {
        path: String,
    },
    ToggleMaterial(String),
    NextVehicle,
    /// `text` is as the property panel shows it.
    Type {
        path: String,
        text: String,
    },
    Append {
        path: String,
    },
    ChooseNext {
        path: String,
    },
}

pub(crate) const VERBS: &[Verb<Command>] = &[
    Verb {
        name: "site",
        takes: Takes::OneOf("new|edit|play"),
        doc: "Open the level editor on a new level or on this one, or leave it and play.",
        parse: |word| match word {
            "new" => Some(Command::OpenNew),
            "play" => Some(Command::Leave),
            _ => Some(Command::OpenThis),
        },
    },
    Verb {
        name: "site-audit",
        takes: Takes::OneOf("start|stop"),
        doc: "Have the Engineer audit the level being edited, now and after each change, or stop that.",
        parse: |word| Some(if word == "stop" { Command::StopAudit } else { Command::Audit }),
    },
    Verb {
        name: "site-bypass",
        takes: Takes::Number { name: "INDEX", words: &[] },
        doc: "Watch one of the bypasses that it has found.",
        parse: |index| index.parse().ok().map(Command::WatchBypass),
    },
    Verb {
        name: "site-tool",
        takes: Takes::OneOf(
            "move|ground|anchor|joint|water|zone|rock|vehicle|boat|load|block|aircraft|checkpoint",
        ),
        doc: "Choose what a click adds to the level.",
        parse: |word| Some(Command::Tool(Kind::addable(word))),
    },
    Verb {
        name: "site-add",
        takes: Takes::Text("KIND:X,Y"),
        doc: "Add one of those things.",
        parse: |text| parse_add(text).map(Command::Edit),
    },
    Verb {
        name: "site-move",
        takes: Takes::Text("PATH:X,Y"),
        doc: "Move a handle, such as `ground/2` or `traffic/0/goal`.",
        parse: |text| parse_move(text).map(Command::Edit),
    },
    Verb {
        name: "site-remove",
        takes: Takes::Nothing,
        doc: "Remove the thing whose handle is selected.",
        parse: |_| Some(Command::Edit(Edit::RemoveSelected)),
    },
    Verb {
        name: "site-set",
        takes: Takes::Text("PATH:TOML"),
        doc: "Set a key of the level, such as `budget` or `traffic/0/at`.",
        parse: |text| parse_set(text).map(Command::Edit),
    },
    Verb {
        name: "site-text",
        takes: Takes::Text("PATH:TEXT"),
        doc: "The same for text. With none, a biome is taken away.",
        parse: |text| parse_text(text).map(Command::Edit),
    },
    Verb {
        name: "site-toggle-material",
        takes: Takes::Material,
        doc: "Offer a material, or stop offering it.",
        parse: |id| Some(Command::Edit(Edit::ToggleMaterial(id.to_owned()))),
    },
    Verb {
        name: "site-next-vehicle",
        takes: Takes::Nothing,
        doc: "Make the selected vehicle or boat the next kind.",
        parse: |_| Some(Command::Edit(Edit::NextVehicle)),
    },
    Verb {
        name: "site-page",
        takes: Takes::Text("PATH"),
        doc: "Show a record or a list in the property panel. With no path, it is the whole level.",
        parse: |path| Some(Command::Page(path.to_owned())),
    },
    Verb {
        name: "site-type",
        takes: Takes::Text("PATH:TEXT"),
        doc: "Set a key from that panel's text for it, which has no quotes or brackets around it.",
        parse: |text| {
            let (path, text) = text.split_once(':')?;
            Some(Command::Edit(Edit::Type { path: path.to_owned(), text: text.to_owned() }))
        },
    },
    Verb {
        name: "site-append",
        takes: Takes::Text("PATH"),
        doc: "Add an item to a list, or a record that is not there.",
        parse: |path| Some(Command::Edit(Edit::Append { path: path.to_owned() })),
    },
    Verb {
        name: "site-unset",
        takes: Takes::Text("PATH"),
        doc: "Take away a key or an item.",
        parse: |path| Some(Command::Edit(Edit::Unset { path: path.to_owned() })),
    },
    Verb {
        name: "site-next",
        takes: Takes::Text("PATH"),
        doc: "Make a key the next of the words or the ids that it can be.",
        parse: |path| Some(Command::Edit(Edit::ChooseNext { path: path.to_owned() })),
    },
];

fn parse_place(text: &str) -> Option<Vec2> {
    let (x, y) = text.split_once(',')?;
    Some(Vec2::new(x.trim().parse().ok()?, y.trim().parse().ok()?))
}

fn parse_add(text: &str) -> Option<Edit> {
    let (kind, at) = text.split_once(':')?;
    Some(Edit::Add { kind: Kind::addable(&kind.to_lowercase())?, at: parse_place(at)? })
}

fn parse_move(text: &str) -> Option<Edit> {
    let (path, to) = text.split_once(':')?;
    Some(Edit::Move { path: path.to_owned(), to: parse_place(to)? })
}

fn parse_set(text: &str) -> Option<Edit> {
    let (path, value) = text.split_once(':')?;
    // These are what a switch sends.
    let value = match value {
        "on" => "true",
        "off" => "false",
        other => other,
    };
    Some(Edit::Set { path: path.to_owned(), value: value.to_owned() })
}

fn parse_text(text: &str) -> Option<Edit> {
    match text.split_once(':')? {
        (path @ "biome", "") => Some(Edit::Unset { path: path.to_owned() }),
        (path, text) => Some(Edit::Set { path: path.to_owned(), value: quoted(text) }),
    }
}

impl LevelEditor {
    pub(crate) fn execute(&mut self, command: Command, cx: &Context, outbox: &mut Outbox) {
        match command {
            Command::OpenNew => {
                outbox.apply(Action::Stop);
                self.open_copy(NEW_LEVEL_ID, NEW_LEVEL, cx, outbox);
            }
            Command::OpenThis => {
                outbox.apply(Action::Stop);
                self.open_this_level(cx, outbox);
            }
            Command::Leave => {
                outbox.push(Request::CloseLevelEditor);
                self.panel.end_typing(outbox);
            }
            Command::Tool(kind) => self.adding = kind,
            Command::Page(path) => self.panel.open(path, outbox),
            Command::Audit => self.auditor.start(cx),
            Command::StopAudit => self.auditor.stop(),
            Command::WatchBypass(index) => self.auditor.watch(index, cx),
            Command::Edit(edit) => {
                if cx.mode == ModeName::LevelEditor {
                    self.make(edit, cx, outbox);
                }
            }
        }
    }

    fn make(&mut self, edit: Edit, cx: &Context, outbox: &mut Outbox) {
        match edit {
            Edit::Add { kind, at } => self.add(kind, at, cx, outbox),
            Edit::Move { path, to } => {
                if let Some(handle) = handles(cx.level).iter().find(|handle| handle.path == path) {
                    self.edit(cx, outbox, |draft| handle.move_to(to, draft, cx.level));
                }
            }
            Edit::RemoveSelected => {
                if let Some(handle) = self.selected_handle(cx) {
                    self.selected = None;
                    self.edit(cx, outbox, |draft| handle.remove(draft));
                }
            }
            Edit::Set { path, value } => self.edit(cx, outbox, |draft| draft.set(&path, &value)),
            Edit::Unset { path } => self.unset(&path, cx, outbox),
            Edit::ToggleMaterial(id) => {
                self.edit(cx, outbox, |draft| toggle_material(&id, draft, cx.level))
            }
            Edit::NextVehicle => {
                if let Some(handle) = self.selected_handle(cx) {
                    self.choose_next(&format!("{}/vehicle", handle.owner()), cx, outbox);
                }
            }
            Edit::Type { path, text } => self.type_into(path, text, cx, outbox),
            Edit::Append { path } => self.append(&path, cx, outbox),
            Edit::ChooseNext { path } => self.choose_next(&path, cx, outbox),
        }
    }

    pub(super) fn add(&mut self, kind: Kind, at: Vec2, cx: &Context, outbox: &mut Outbox) {
        let vehicle = fleet(kind, cx).first().copied().unwrap_or_default();
        let mut added = None;
        let route = self.selected_vehicle();
        self.edit(cx, outbox, |draft| {
            added = Some(match kind {
                Kind::Checkpoint => handles::add_checkpoint(&route, at, draft)?,
                _ => handles::add(kind, at, vehicle, draft, cx.level)?,
            });
            Ok(())
        });
        self.select(added, outbox);
        // Several points of ground or joints are usually wanted, and one of anything else.
        if !matches!(self.adding, Some(Kind::Ground | Kind::Anchor | Kind::Joint)) {
            self.adding = None;
        }
    }

    /// The path of the vehicle that is selected, or of whose route something is, or else the first's.
    fn selected_vehicle(&self) -> String {
        let index = self
            .selected
            .as_ref()
            .and_then(|path| path.strip_prefix("traffic/")?.split('/').next());
        format!("traffic/{}", index.unwrap_or("0"))
    }
}

fn toggle_material(id: &str, draft: &mut Draft, level: &Level) -> Result<(), EditError> {
    let offered = items(level.definition.level.get("materials"));
    let is_it = |name: &str| name.trim().eq_ignore_ascii_case(id);
    match offered.iter().position(|name| name.as_text().is_some_and(is_it)) {
        Some(index) => {
            draft.remove_if_present(&format!("stock/{id}"));
            draft.remove(&format!("materials/{index}"))
        }
        None => draft.insert("materials", offered.len(), &quoted(id)),
    }
}
