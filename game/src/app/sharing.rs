//! Replays, the board and pictures, as the game drives them.

use super::Game;
use crate::content::Level;
use crate::features::common::{ReplaySource, ShownReplay};

use crate::share::{Board, ReplayFile};
use skewback_files::{Report, Severity, Source};
use skewback_rules::{Action, RULES_VERSION};
use skewback_ui::Argument;
use std::path::{Path, PathBuf};
use std::rc::Rc;

/// What only the platform can do, since it takes a graphics adapter or a desktop.
pub(crate) enum Request {
    Film(Box<ReplayFile>, PathBuf),
    Screenshot(PathBuf),
    ShowFolder(PathBuf),
}

impl Game {
    pub(crate) fn open_replay(&mut self, path: &Path) {
        let mut report = Report::default();
        match ReplayFile::open(path, &mut report)
            .and_then(|file| Some((file.level(&mut report)?, file)))
        {
            Some((level, file)) => self.watch(Rc::new(level), &file),
            None => {
                let reason = report
                    .of(Severity::Error)
                    .next()
                    .map(|fault| format!("{}:{}: {}", fault.file, fault.line, fault.message));
                self.say(
                    "replay-unreadable",
                    &[("reason", Argument::Text(reason.unwrap_or_default()))],
                );
            }
        }
    }

    /// On the real level if that has the same rules, and otherwise on the one that the replay carries.
    pub(crate) fn watch(&mut self, carried: Rc<Level>, file: &ReplayFile) {
        let real = self
            .stage
            .content
            .level(&file.level_id)
            .filter(|real| real.fingerprint() == carried.fingerprint())
            .cloned();
        self.request(crate::features::common::Request::EnterLevel(real.unwrap_or(carried)));
        let source = ReplaySource {
            player: file.player.clone(),
            has_other_rules: file.rules != RULES_VERSION,
        };
        let shown = ShownReplay {
            replay: file.replay(self.stage.level.rules.clone()),
            source: Some(source),
        };
        self.request(crate::features::common::Request::ShowReplay(Box::new(shown)));
    }

    /// It goes to the real level where there is one.
    pub(super) fn take_design(&mut self) -> Option<()> {
        let mut replay = self.replay()?.clone();
        while !replay.is_on_last_crossing() {
            replay.advance();
        }
        self.open_level(&self.stage.level.id.replace('~', ""));
        self.apply(&Action::Stop);
        self.apply(&Action::Load(replay.session().design().listed()));
        Some(())
    }

    pub(super) fn board_folder(&self) -> Option<PathBuf> {
        let chosen = self.stage.saves.settings().board_folder.trim().trim_matches('"');
        if chosen.is_empty() { self.stage.saves.path("replays") } else { Some(chosen.into()) }
    }

    pub(super) fn survey(&mut self) -> Option<()> {
        let (board, work) = Board::survey(
            &self.board_folder()?,
            self.stage.saves.path("verified.json"),
            &self.stage.content,
        );
        self.stage.services.jobs.spawn(Box::new(work)).ok().map(|_| self.rest.board = board)
    }

    /// The last crossing on show as a replay's text, and a name for files of it.
    pub(super) fn last_replay(&self) -> Option<(String, String)> {
        let player =
            self.source().map_or(&self.stage.saves.settings().player, |source| &source.player);
        let (text, outcome) = (
            ReplayFile::write(&self.stage.level, self.shown(), player)?,
            self.shown().last_outcome()?,
        );
        let words = [
            self.stage.level.id.as_str(),
            player,
            &outcome.cost.to_string(),
            &format!("{:06x}", outcome.hash >> 40),
        ]
        .join(" ");
        Some((
            text,
            Vec::from_iter(
                words
                    .split(|letter: char| !letter.is_alphanumeric())
                    .filter(|word| !word.is_empty()),
            )
            .join("-"),
        ))
    }

    pub(super) fn request_film(&mut self) -> Option<()> {
        let (text, name) = self.last_replay().filter(|_| self.rest.film_progress.is_none())?;
        let file = ReplayFile::read(&Source::new(&name, &text, 1), &mut Report::default())?;
        self.rest.requests.push(Request::Film(
            Box::new(file),
            self.stage.saves.path(&format!("pictures/{name}.gif"))?,
        ));
        Some(())
    }

    pub(super) fn request_screenshot(&mut self) -> Option<()> {
        let mut paths = (1..).map_while(|count| {
            self.stage.saves.path(&format!(
                "pictures/{}-{count}.png",
                self.stage.level.id.replace(|letter: char| !letter.is_alphanumeric(), "-")
            ))
        });
        let path = paths.find(|path| !path.exists())?;
        self.rest.requests.push(Request::Screenshot(path));
        Some(())
    }

    /// Writes a file, and says so with the text `key`.
    pub(crate) fn keep(&mut self, path: Option<PathBuf>, bytes: &[u8], key: &'static str) {
        let Some(path) = path else { return };
        self.request(crate::features::common::Request::WriteFile {
            path,
            bytes: bytes.to_vec(),
            key,
        });
    }
}
