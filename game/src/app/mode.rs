//! What the player is doing. Each mode carries the state that only it needs, so that the level
//! editor cannot be live during a replay.

use crate::features::campaign::TitleDemo;
use crate::features::common::{ModeName, Playable, Playback, ShownReplay};
use crate::features::level_editor::LevelEditor;
use skewback_rules::Session;

pub(super) enum Mode {
    Title(Box<TitleDemo>),
    Build,
    /// The player's own bridge is being crossed, or has been.
    Test(Playback),
    Replay(Box<ReplayMode>),
    LevelEditor(Box<LevelEditor>),
}

pub(super) struct ReplayMode {
    pub(super) shown: ShownReplay,
    pub(super) playback: Playback,
    /// It was begun from the level editor, which comes back when it is left.
    pub(super) returns_to_editor: bool,
}

impl Mode {
    /// `session` is the player's own.
    pub(super) fn name(&self, session: &Session) -> ModeName {
        match self {
            Self::Title { .. } => ModeName::Title,
            Self::Build => ModeName::Build,
            Self::Test(playback) => name_of_test(session, playback),
            Self::Replay(mode) if !mode.shown.has_ended() || mode.playback.is_landing() => {
                ModeName::Replay
            }
            Self::Replay(mode) => name_of_test(mode.shown.session(), &mode.playback),
            Self::LevelEditor { .. } => ModeName::LevelEditor,
        }
    }

    pub(super) fn replay(&self) -> Option<&ShownReplay> {
        match self {
            Self::Replay(mode) => Some(&mode.shown),
            _ => None,
        }
    }

    pub(super) fn playback(&self) -> Option<&Playback> {
        match self {
            Self::Test(playback) => Some(playback),
            Self::Replay(mode) => Some(&mode.playback),
            _ => None,
        }
    }

    /// The clock, and what it drives.
    pub(super) fn playing<'a>(
        &'a mut self,
        session: &'a mut Session,
    ) -> Option<(&'a mut Playback, &'a mut dyn Playable)> {
        match self {
            Self::Test(playback) => Some((playback, session)),
            Self::Replay(mode) => Some((&mut mode.playback, &mut mode.shown)),
            _ => None,
        }
    }

    /// Whether the level editor is open, or only waiting for a replay to end.
    pub(super) fn belongs_to_editor(&self) -> bool {
        match self {
            Self::LevelEditor { .. } => true,
            Self::Replay(mode) => mode.returns_to_editor,
            _ => false,
        }
    }
}

/// A finished test that is being looked through again counts as running.
fn name_of_test(session: &Session, playback: &Playback) -> ModeName {
    match session.crossing() {
        None => ModeName::Build,
        Some(crossing)
            if crossing.is_finished() && !playback.is_paused() && !playback.is_landing() =>
        {
            ModeName::Result
        }
        Some(_) => ModeName::Run,
    }
}
