//! What a feature may read of the game.

use super::{Device, GUEST_MARK, Make, ModeName, Playback, ShownReplay};
use crate::content::{Content, Level};
use crate::saves::{Saves, Settings};
use crate::services::Services;
use crate::view::{Appearance, Camera, DesignGeometry, GeometryCache, Pose};
use crate::wording;
use skewback_files::Report;
use skewback_paint::Point;
use skewback_physics::Vec2;
use skewback_render::Shaders;
use skewback_rules::{Crossing, End, Forecast, Session};
use skewback_ui::{Catalog, Theme};
use std::path::Path;
use std::rc::Rc;

/// Where the player is pointing, by hand or by keyboard.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Pointer {
    /// The one last used.
    pub(crate) device: Device,
    /// That of the gamepad last used.
    pub(crate) make: Make,
    /// In logical pixels, while it is over the scene.
    pub(crate) position: Option<Point>,
    /// Where the keyboard or a gamepad is, in metres, while that is in use.
    pub(crate) cursor: Option<Vec2>,
    pub(crate) is_panning: bool,
    /// The aim does not snap to the grid.
    pub(crate) is_free_hand: bool,
    /// Keys have steered since the pointer last moved.
    pub(crate) is_replaced: bool,
    /// Where it last was in the window, over the scene or not, and where a button last went down.
    pub(crate) in_window: Point,
    pub(crate) pressed_at: Point,
    /// Whether the left, the right and the middle button are down.
    pub(crate) buttons: [bool; 3],
}

/// The game as every feature sees it.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub(crate) content: &'a Rc<Content>,
    pub(crate) level: &'a Rc<Level>,
    /// The player's own, also while a replay is on show.
    pub(crate) session: &'a Session,
    /// Whether the Engineer had a hand in the bridge of that session's last test.
    pub(crate) was_helped: bool,
    pub(crate) mode: ModeName,
    /// During a test or a replay.
    pub(crate) playback: Option<&'a Playback>,
    /// Also once it has ended.
    pub(crate) replay: Option<&'a ShownReplay>,
    pub(crate) camera: &'a Camera,
    pub(crate) pointer: Pointer,
    pub(crate) appearance: &'a Appearance,
    pub(crate) saves: &'a Saves,
    pub(crate) services: &'a Services,
    pub(crate) geometries: &'a GeometryCache,
}

/// What the building tools tell the other features, once a frame.
pub(crate) struct BuildStatus<'a> {
    pub(crate) tool: &'static str,
    pub(crate) material: &'a str,
    /// A gesture has been begun.
    pub(crate) is_drawing: bool,
    /// The member pointed at, while the hand is doing nothing else.
    pub(crate) hovered: Option<[End; 2]>,
    pub(crate) forecast: Option<&'a Forecast>,
}

impl<'a> Context<'a> {
    /// The replay's session while one is on show, and otherwise the player's.
    pub(crate) fn shown(&self) -> &'a Session {
        self.replay.map_or(self.session, |shown| shown.replay.session())
    }

    /// The moment on show of a test or a replay.
    pub(crate) fn crossing(&self) -> Option<&'a Crossing> {
        self.shown().crossing()
    }

    /// The same, or a later one while a wreck is landing.
    pub(crate) fn pictured_crossing(&self) -> Option<&'a Crossing> {
        self.playback.map_or(self.crossing(), |playback| playback.pictured(self.shown()))
    }

    /// That moment as it is drawn.
    pub(crate) fn pose(&self) -> Option<Pose> {
        self.playback?.pose(self.shown(), self.appearance.magnification)
    }

    /// Of the design on show.
    pub(crate) fn geometry(&self) -> Rc<DesignGeometry> {
        self.geometries.get(self.level, self.shown().design())
    }

    /// Whether the Engineer had a hand in the result on show.
    pub(crate) fn is_result_helped(&self) -> bool {
        let source = self.replay.and_then(|shown| shown.source.as_ref());
        source.map_or(self.was_helped, |source| source.is_helped)
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.playback.is_some_and(Playback::is_paused)
    }

    /// Whether the level came with a replay, and is no part of the content.
    pub(crate) fn is_guest(&self) -> bool {
        self.level.id.starts_with(GUEST_MARK)
    }

    /// Whether a file is there, or is on its way.
    pub(crate) fn has_file(&self, path: &Path) -> bool {
        self.saves.is_writing(path) || self.services.storage.exists(path)
    }

    /// A text file of the player's, as it will be once all is saved.
    pub(crate) fn read_text(&self, path: &Path, report: &mut Report) -> Option<String> {
        if let Some(text) = self.saves.text_being_written(path) {
            return Some(text);
        }
        Some(self.services.storage.read_source(path, 1, report)?.text.clone())
    }

    pub(crate) fn settings(&self) -> &'a Settings {
        self.saves.settings()
    }

    /// The make of the gamepad, while that is what the player uses.
    pub(crate) fn gamepad(&self) -> Option<&'static str> {
        (self.pointer.device == Device::Gamepad).then_some(self.pointer.make.word())
    }

    /// The name of the key for an action, if the device in use has one.
    pub(crate) fn key_for(&self, action: &str) -> Option<String> {
        if self.pointer.device == Device::Touch {
            return None;
        }
        let choices = &self.settings().keys;
        self.content.interface.key_for(action, choices, self.catalog(), self.gamepad())
    }

    pub(crate) fn theme(&self) -> &'a Theme {
        &self.appearance.theme
    }

    /// Those of the theme on show.
    pub(crate) fn shaders(&self) -> Shaders {
        self.content.shaders.of_theme(self.theme())
    }

    pub(crate) fn catalog(&self) -> &'a Catalog {
        &self.appearance.catalog
    }

    /// A name from a content file, unless the player's language has its own for it.
    pub(crate) fn translated(&self, kind: &str, id: &str, original: &str) -> String {
        wording::translated(self.catalog(), kind, id, original)
    }

    pub(crate) fn material_name(&self, id: &str) -> String {
        let original = self.level.materials.get(id).map_or(id, |material| &material.name);
        self.translated("material", id, original)
    }
}
