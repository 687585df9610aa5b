//! The actions that share a bridge, or take one in.

use super::levels::{Incoming, Outgoing, holds_level};
use super::replay_file::Author;
use super::{
    Board, Export, FileKind, Ranking, ReplayFile, Sharing, board_folder, code, source, typed_path,
    watch,
};
use crate::features::common::{Context, Outbox, Request, ShownReplay, Takes, Verb, plain_name};
use skewback_files::{Report, Severity, Source};
use skewback_ui::Clipboard;
use std::path::{Path, PathBuf};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Command {
    CopyCode,
    PasteCode,
    ShareLevel,
    Player(String),
    SaveReplay,
    Watch(PathBuf),
    TakeDesign,
    RefreshBoard,
    Rank(Ranking),
    BoardFolder(String),
    Film,
    Screenshot,
    ShowFolder(Folder),
    ChooseFile(FileKind),
    AssociateFiles,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Folder {
    Content,
    Mods,
    Pictures,
    Replays,
    Shared,
}

pub(crate) const VERBS: &[Verb<Command>] = &[
    Verb {
        name: "copy-code",
        takes: Takes::Nothing,
        doc: "Copy the bridge to the clipboard as a line of text.",
        parse: |_| Some(Command::CopyCode),
    },
    Verb {
        name: "paste-code",
        takes: Takes::Nothing,
        doc: "Take the code on the clipboard: a bridge goes on the board, and a level on the map.",
        parse: |_| Some(Command::PasteCode),
    },
    Verb {
        name: "share-level",
        takes: Takes::Nothing,
        doc: "Copy the level as a code, and save that as a file. The level must have been won.",
        parse: |_| Some(Command::ShareLevel),
    },
    Verb {
        name: "player",
        takes: Takes::Text("NAME"),
        doc: "Set the name that goes in replays.",
        parse: |name| Some(Command::Player(plain_name(name))),
    },
    Verb {
        name: "save-replay",
        takes: Takes::Nothing,
        doc: "Write the last test to the board's folder.",
        parse: |_| Some(Command::SaveReplay),
    },
    Verb {
        name: "watch",
        takes: Takes::Text("PATH"),
        doc: "Play a replay file, or install a shared level.",
        parse: |path| Some(Command::Watch(typed_path(path))),
    },
    Verb {
        name: "take-design",
        takes: Takes::Nothing,
        doc: "Put the bridge of the replay on show on the board.",
        parse: |_| Some(Command::TakeDesign),
    },
    Verb {
        name: "board",
        takes: Takes::OneOf("refresh|cost|unbroken|load"),
        doc: "Read the board's folder again, or choose its ranking.",
        parse: |word| Some(Ranking::named(word).map_or(Command::RefreshBoard, Command::Rank)),
    },
    Verb {
        name: "board-folder",
        takes: Takes::Text("PATH"),
        doc: "Choose that folder. With no path it is `replays` in the data folder.",
        parse: |path| Some(Command::BoardFolder(path.to_owned())),
    },
    Verb {
        name: "film",
        takes: Takes::Nothing,
        doc: "Save the last test as a GIF.",
        parse: |_| Some(Command::Film),
    },
    Verb {
        name: "screenshot",
        takes: Takes::Nothing,
        doc: "Save the window as a PNG.",
        parse: |_| Some(Command::Screenshot),
    },
    Verb {
        name: "show-folder",
        takes: Takes::OneOf("content|mods|pictures|replays|shared"),
        doc: "Open a folder in the system's file manager.",
        parse: |word| match word {
            "replays" => Some(Command::ShowFolder(Folder::Replays)),
            "pictures" => Some(Command::ShowFolder(Folder::Pictures)),
            "mods" => Some(Command::ShowFolder(Folder::Mods)),
            "shared" => Some(Command::ShowFolder(Folder::Shared)),
            _ => Some(Command::ShowFolder(Folder::Content)),
        },
    },
    Verb {
        name: "choose-file",
        takes: Takes::OneOf("replay|level|mod"),
        doc: "Ask for such a file in the system's dialog, and open it.",
        parse: |word| match word {
            "level" => Some(Command::ChooseFile(FileKind::Level)),
            "mod" => Some(Command::ChooseFile(FileKind::Mod)),
            _ => Some(Command::ChooseFile(FileKind::Replay)),
        },
    },
    Verb {
        name: "associate-files",
        takes: Takes::Nothing,
        doc: "Have replays and shared levels open by double click, as `skewback desktop` does.",
        parse: |_| Some(Command::AssociateFiles),
    },
];

impl Sharing {
    pub(crate) fn execute(
        &mut self,
        command: Command,
        clipboard: &mut dyn Clipboard,
        cx: &Context,
        outbox: &mut Outbox,
    ) {
        match command {
            Command::CopyCode => {
                clipboard.write(&code::encode(cx.shown().design()));
                outbox.say("code-copied");
            }
            Command::PasteCode => self.paste(&clipboard.read(), cx, outbox),
            Command::ShareLevel => self.outgoing = Some(Outgoing::start(cx)),
            Command::Player(name) => {
                outbox.change_settings(move |saved| saved.player.clone_from(&name))
            }
            Command::SaveReplay => save_replay(cx, outbox),
            Command::Watch(path) => self.open(&path, cx, outbox),
            Command::TakeDesign => {
                self.taken = cx.replay.map(ShownReplay::skip_to_last_crossing);
                self.update(cx, outbox);
            }
            Command::RefreshBoard => self.scan_replays(board_folder(cx), cx),
            Command::Rank(ranking) => self.ranking = ranking,
            Command::BoardFolder(text) => {
                self.scan_replays(super::board_folder_from(&text, cx), cx);
                outbox.change_settings(move |saved| saved.board_folder.clone_from(&text));
            }
            Command::Film => {
                if self.film_progress.is_none() {
                    self.exports.extend(film(cx));
                }
            }
            Command::Screenshot => self.exports.extend(screenshot_path(cx).map(Export::Screenshot)),
            Command::ChooseFile(kind) => {
                let folder = if kind == FileKind::Replay { board_folder(cx) } else { None };
                self.exports.push(Export::ChooseFile { kind, folder });
            }
            Command::AssociateFiles => self.exports.push(Export::AssociateFiles),
            Command::ShowFolder(folder) => {
                let path = match folder {
                    Folder::Content => cx.saves.path("content"),
                    Folder::Pictures => cx.saves.path("pictures"),
                    Folder::Replays => board_folder(cx),
                    Folder::Mods => cx.saves.path("mods"),
                    Folder::Shared => cx.saves.path("shared"),
                };
                self.exports.extend(path.map(Export::ShowFolder));
            }
        }
    }

    fn paste(&mut self, text: &str, cx: &Context, outbox: &mut Outbox) {
        if let Some(design) = code::decode(text) {
            outbox.load(design);
        } else if holds_level(text) {
            self.incoming = Incoming::start(text, cx, outbox);
        } else {
            outbox.say("code-unreadable");
        }
    }

    /// A replay, or a file that holds a level's code.
    fn open(&mut self, path: &Path, cx: &Context, outbox: &mut Outbox) {
        let mut report = Report::default();
        if let Some(source) = cx.services.storage.read_source(path, 1, &mut report) {
            if let Some(file) = ReplayFile::read(&source, &mut report) {
                if let Some(level) = file.level(&mut report) {
                    watch(&file, Rc::new(level), cx, outbox);
                    return;
                }
            } else if holds_level(&source.text) {
                self.incoming = Incoming::start(&source.text, cx, outbox);
                return;
            }
        }
        let first = report.of(Severity::Error).next();
        let reason = first.map(|fault| format!("{}:{}: {}", fault.file, fault.line, fault.message));
        outbox.say_why("replay-unreadable", reason.unwrap_or_default());
    }

    fn scan_replays(&mut self, folder: Option<PathBuf>, cx: &Context) {
        let Some(folder) = folder else { return };
        let cache = cx.saves.path("verified.json");
        let (board, job) = Board::scan(folder, cache, cx.content, cx.services.storage.clone());
        if cx.services.jobs.spawn(Box::new(job)).is_ok() {
            self.board = board;
        }
    }
}

/// The last crossing on show, as a replay.
struct LastTest {
    text: String,
    /// For files of it, with no ending.
    name: String,
}

fn last_test(cx: &Context) -> Option<LastTest> {
    let player = source(cx).map_or(&cx.settings().player, |source| &source.player);
    let text = ReplayFile::write_by(
        cx.level,
        cx.shown(),
        Author { player, is_helped: cx.is_result_helped() },
    )?;
    let outcome = cx.shown().last_outcome()?;
    let label = format!("{} {player} {} {:06x}", cx.level.id, outcome.cost, outcome.hash >> 40);
    let words = label.split(|letter: char| !letter.is_alphanumeric());
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    Some(LastTest { text, name: words.join("-") })
}

fn save_replay(cx: &Context, outbox: &mut Outbox) {
    if let Some(LastTest { text, name }) = last_test(cx)
        && let Some(folder) = board_folder(cx)
    {
        let path = folder.join(format!("{name}.skreplay"));
        outbox.push(Request::export(path, text.into()));
    }
}

fn film(cx: &Context) -> Option<Export> {
    let LastTest { text, name } = last_test(cx)?;
    let replay = ReplayFile::read(&Source::new(&name, &text, 1), &mut Report::default())?;
    let path = cx.saves.path(&format!("pictures/{name}.gif"))?;
    Some(Export::Film { replay: Box::new(replay), path })
}

/// The first that is free.
fn screenshot_path(cx: &Context) -> Option<PathBuf> {
    let name = cx.level.id.replace(|letter: char| !letter.is_alphanumeric(), "-");
    let mut paths = (1..).map_while(|count| cx.saves.path(&format!("pictures/{name}-{count}.png")));
    paths.find(|path| !cx.has_file(path))
}
