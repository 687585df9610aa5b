//! How a feature changes what it does not own, and how it hears that others have.

use super::ShownReplay;
use crate::content::{Content, Level};
use crate::saves::{Best, Contents, FileWrite, Help, Settings, StoredDesign};
use crate::view::GameEvent;
use skewback_engineer::Date;
use skewback_rules::{Action, Outcome};
use skewback_ui::Argument;
use std::path::PathBuf;
use std::rc::Rc;

/// Something for the app to do.
pub(crate) enum Request {
    /// Give an action to the rules.
    Apply(Action),
    /// Go to a level of the content, by its id.
    OpenLevel(String),
    /// Go to a level that may be no part of it.
    EnterLevel(Rc<Level>),
    ShowTitle,
    ShowReplay(Box<ShownReplay>),
    OpenLevelEditor,
    CloseLevelEditor,
    UseContent(Rc<Content>),
    /// Add or replace a level, ahead of the reload that will bring it.
    AddLevel(Rc<Level>),
    /// Write a level that a friend has shared into the player's content folder, and go to it.
    InstallLevel(Rc<Level>),
    CancelGesture,
    SetPanning(bool),
    ChangeSettings(Box<dyn FnOnce(&mut Settings)>),
    /// Keep the bridge on the board as the one under way on this level.
    SaveDesign,
    /// With no design, the slot is emptied.
    SetSlot {
        name: String,
        design: Option<StoredDesign>,
    },
    RestoreSlot,
    /// Tell the slots that hold this bridge how its test has ended.
    NoteTest(StoredDesign),
    RecordResult(Best),
    /// The level's best has earned the Engineer's medal.
    AwardMedal,
    /// This day's daily bridge has been won.
    RecordDay(Date),
    /// Keep what the Engineer has just shown on this level.
    AddHelp(Help),
    /// A best from earlier rules, by its key, has been tried again, and has a result if it won.
    CarryOver {
        level: Rc<Level>,
        key: String,
        result: Option<Best>,
    },
    WriteFile(FileWrite),
    /// Show the player one of the content's texts for a while.
    Say {
        key: &'static str,
        arguments: Vec<(&'static str, Argument)>,
    },
    /// Have something heard and seen.
    Emit(GameEvent),
}

impl Request {
    /// To write a replay or a picture, and say so once it is.
    pub(crate) fn export(path: PathBuf, bytes: Vec<u8>) -> Self {
        Self::export_saying("file-saved", path, bytes)
    }

    pub(crate) fn export_saying(key: &'static str, path: PathBuf, bytes: Vec<u8>) -> Self {
        Self::WriteFile(FileWrite { path, contents: Contents::Export(bytes), done_key: Some(key) })
    }
}

/// Requests, which are carried out in order as soon as the feature has returned.
#[derive(Default)]
pub(crate) struct Outbox {
    requests: Vec<Request>,
}

impl Outbox {
    pub(crate) fn push(&mut self, request: Request) {
        self.requests.push(request);
    }

    pub(crate) fn apply(&mut self, action: Action) {
        self.push(Request::Apply(action));
    }

    /// Leaves any test, and puts a design on the board by its `load` action.
    pub(crate) fn load(&mut self, design: Action) {
        self.apply(Action::Stop);
        self.apply(design);
    }

    pub(crate) fn change_settings(&mut self, change: impl FnOnce(&mut Settings) + 'static) {
        self.push(Request::ChangeSettings(Box::new(change)));
    }

    pub(crate) fn say(&mut self, key: &'static str) {
        self.push(Request::Say { key, arguments: Vec::new() });
    }

    /// The same for a text that takes a `reason`.
    pub(crate) fn say_why(&mut self, key: &'static str, reason: String) {
        self.push(Request::Say { key, arguments: vec![("reason", Argument::Text(reason))] });
    }

    pub(crate) fn into_requests(self) -> Vec<Request> {
        self.requests
    }
}

/// A change that features may have to follow.
pub(crate) enum SessionEvent {
    /// The rules have accepted an action other than a rider's input.
    Accepted,
    /// The bridge has changed.
    Edited,
    TestStarted,
    /// The player's own test has ended.
    TestEnded(Box<Outcome>),
    /// Its result has been saved.
    ResultRecorded {
        is_best: bool,
    },
    /// The level has given way to another.
    LevelOpened,
    /// This content has given way to a newer one.
    ContentReplaced(Rc<Content>),
    /// The level was read again or come back to, and its rules may differ.
    LevelRefreshed,
}
