//! What players hand to one another: replays, boards of them, design codes, levels and pictures.

mod board;
mod code;
mod commands;
mod levels;
mod replay_file;
#[cfg(test)]
mod tests;
mod values;

use super::common::{
    Context, GUEST_MARK, Outbox, ReplaySource, Request, ShownReplay, note_shown, typed_path,
};
use crate::content::Level;
use crate::services::Task;
use levels::{Incoming, Outgoing, Proof};
use skewback_rules::{Action, Replay};
use std::path::PathBuf;
use std::rc::Rc;

pub(crate) use board::{Board, Entry, Ranking};
pub(crate) use commands::{Command, VERBS};
pub(crate) use replay_file::{Limits, ReplayFile, Simulated};
pub(crate) use values::VALUES;

/// What only the platform can do, since it takes a graphics adapter or a desktop.
pub(crate) enum Export {
    Film {
        replay: Box<ReplayFile>,
        path: PathBuf,
    },
    Screenshot(PathBuf),
    ShowFolder(PathBuf),
    /// Ask the player for a file, and open it as if it had been dropped.
    ChooseFile {
        kind: FileKind,
        folder: Option<PathBuf>,
    },
    AssociateFiles,
}

/// What a file dialog is to find.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum FileKind {
    Replay,
    Level,
    Mod,
}

impl FileKind {
    /// The first is the one that the game writes. A replay is TOML, and may be named so.
    pub(crate) fn endings(self) -> &'static [&'static str] {
        match self {
            Self::Replay => &["skreplay", "toml"],
            Self::Level => &["skl"],
            Self::Mod => &["zip"],
        }
    }
}

#[derive(Default)]
pub(crate) struct Sharing {
    /// For the platform to take.
    pub(crate) exports: Vec<Export>,
    /// From 0 to 1, while the platform is making a film.
    pub(crate) film_progress: Option<f64>,
    board: Board,
    ranking: Ranking,
    /// The replay whose design the player has asked for, while it is still being built.
    taken: Option<Task<Replay>>,
    outgoing: Option<Outgoing>,
    incoming: Option<Incoming>,
    /// A level's code, for the clipboard to take.
    pub(crate) copied: Option<String>,
}

impl Sharing {
    /// Whether the board is still being checked, a replay's design built, or a level proved.
    pub(crate) fn is_waiting(&self) -> bool {
        self.board.is_working()
            || self.taken.is_some()
            || self.outgoing.is_some()
            || self.incoming.is_some()
    }

    /// Takes the answers that jobs have found.
    pub(crate) fn update(&mut self, cx: &Context, outbox: &mut Outbox) {
        self.hand_over_design(cx, outbox);
        self.send_level(cx, outbox);
        self.incoming.take_if(|incoming| incoming.update(outbox));
    }

    fn send_level(&mut self, cx: &Context, outbox: &mut Outbox) {
        let Some(outgoing) = &mut self.outgoing else { return };
        match outgoing.update(cx) {
            Proof::Waiting => return,
            Proof::Missing => outbox.say("level-unwon"),
            Proof::Code(code) => {
                if let Some(request) = outgoing.export(&code, cx) {
                    outbox.push(request);
                }
                self.copied = Some(code);
            }
        }
        self.outgoing = None;
    }

    /// It is dropped if the player has left its replay, and goes to the real level where there is one.
    fn hand_over_design(&mut self, cx: &Context, outbox: &mut Outbox) {
        if cx.replay.is_none() {
            self.taken = None;
        }
        if let Some(replay) = Task::take_answer(&mut self.taken) {
            outbox.push(Request::OpenLevel(cx.level.id.replace(GUEST_MARK, "")));
            let members = replay.session().design().listed();
            if cx.is_result_helped() {
                note_shown(members.clone(), cx, outbox);
            }
            outbox.load(Action::Load(members));
        }
    }
}

/// Plays a replay on the real level if that has the same rules, and otherwise on the one `carried`.
pub(crate) fn watch(file: &ReplayFile, carried: Rc<Level>, cx: &Context, outbox: &mut Outbox) {
    let level = match cx.content.level(&file.level_id) {
        Some(real) if real.fingerprint() == carried.fingerprint() => real.clone(),
        _ => carried,
    };
    let source = ReplaySource {
        player: file.player.clone(),
        rules: file.rules,
        is_helped: file.is_helped,
        is_engineers: false,
    };
    let replay = file.replay(&level.rules);
    let shown = ShownReplay::new(replay, Some(source), cx.services.jobs.clone());
    outbox.push(Request::EnterLevel(level));
    outbox.push(Request::ShowReplay(Box::new(shown)));
}

fn board_folder(cx: &Context) -> Option<PathBuf> {
    board_folder_from(&cx.settings().board_folder, cx)
}

/// With no text, it is in the data folder.
fn board_folder_from(text: &str, cx: &Context) -> Option<PathBuf> {
    let chosen = typed_path(text);
    if chosen.as_os_str().is_empty() { cx.saves.path("replays") } else { Some(chosen) }
}

/// What the file of the replay on show says of it.
fn source<'a>(cx: &Context<'a>) -> Option<&'a ReplaySource> {
    cx.replay?.source.as_ref()
}
