//! The mode, and the passing line that tells the player what has just happened.

#[cfg(test)]
mod tests;

use super::common::{Context, ModeName, SessionEvent, Value};
use crate::wording;

/// A notice of more letters than this stays up longer, in proportion.
const USUAL_LETTERS: f32 = 50.0;

#[derive(Default)]
pub(crate) struct Status {
    notice: Option<Notice>,
    /// The player has asked to quit, and been shown that some work is not saved.
    has_held_quit: bool,
}

struct Notice {
    text: String,
    seconds_left: f32,
}

pub(crate) const VALUES: &[Value<Status>] = &[
    Value::word(
        "mode",
        "`build`, `run`, `replay`, `result` once a test has ended, `site` in the level editor, or \
         `title`.",
        || &ModeName::WORDS,
        |_, cx| cx.mode.word(),
    ),
    Value::text(
        "notice",
        "A passing line for the player, such as why a member was refused.",
        |status, _| status.notice.as_ref().map(|notice| notice.text.clone()).unwrap_or_default(),
    ),
    Value::text(
        "unsaved",
        "Why some work is not saved, for as long as that is so, or else nothing.",
        |_, cx| {
            cx.saves
                .unsaved()
                .map(|message| wording::about_file(cx.catalog(), &message))
                .unwrap_or_default()
        },
    ),
    Value::bool(
        "quit-held",
        "Whether `quit` was held back for that reason. A second one goes through.",
        |status, _| status.has_held_quit,
    ),
    Value::bool("keyboard", "Whether keys have taken the place of the pointer.", |_, cx| {
        cx.pointer.is_replaced
    }),
];

impl Status {
    pub(crate) fn tell(&mut self, text: String, cx: &Context) {
        let length = (text.chars().count() as f32 / USUAL_LETTERS).max(1.0);
        let seconds_left = cx.theme().number("notice-seconds") * length;
        self.notice = Some(Notice { text, seconds_left });
    }

    /// Whether the game may end. With work that cannot be saved, it must be asked twice.
    pub(crate) fn allows_quit(&mut self, has_unsaved_work: bool) -> bool {
        !has_unsaved_work || std::mem::replace(&mut self.has_held_quit, true)
    }

    /// All is saved, so a later failure gets a warning of its own.
    pub(crate) fn forget_held_quit(&mut self) {
        self.has_held_quit = false;
    }

    pub(crate) fn react(&mut self, event: &SessionEvent) {
        if matches!(event, SessionEvent::Accepted | SessionEvent::LevelOpened) {
            self.notice = None;
        }
    }

    pub(crate) fn advance(&mut self, seconds: f32) {
        let Some(notice) = &mut self.notice else { return };
        notice.seconds_left -= seconds;
        if notice.seconds_left <= 0.0 {
            self.notice = None;
        }
    }

    /// Seconds until the notice goes.
    pub(crate) fn next_change(&self) -> Option<f32> {
        self.notice.as_ref().map(|notice| notice.seconds_left)
    }
}
