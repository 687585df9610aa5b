//! What no one feature owns: the content, the level, its bridge, and how they are looked at.

use super::mode::Mode;
use crate::content::{Content, Level};
use crate::features::common::{Context, GUEST_MARK, ModeName, Pointer};
use crate::saves::Saves;
use crate::services::Services;
use crate::view::{Appearance, Camera, GeometryCache};
use skewback_rules::{Design, Session};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

/// Features read this through a [`Context`], and change it only by request.
pub(super) struct Stage {
    pub(super) content: Rc<Content>,
    pub(super) level: Rc<Level>,
    pub(super) session: Session,
    pub(super) camera: Camera,
    pub(super) pointer: Pointer,
    pub(super) appearance: Appearance,
    pub(super) saves: Saves,
    pub(super) services: Services,
    /// The ids of the levels whose last test was of a bridge that the Engineer had a hand in.
    pub(super) helped_levels: BTreeSet<String>,
    /// The sessions of the other levels visited, by id.
    parked: BTreeMap<String, Session>,
    geometries: GeometryCache,
}

impl Stage {
    pub(super) fn new(
        content: Rc<Content>,
        level: Rc<Level>,
        appearance: Appearance,
        mut saves: Saves,
        services: Services,
    ) -> Self {
        saves.migrate(&content.levels);
        Self {
            session: resume(&level, &mut saves, &appearance),
            camera: Camera::default(),
            pointer: Pointer::default(),
            helped_levels: BTreeSet::new(),
            parked: BTreeMap::new(),
            geometries: GeometryCache::default(),
            content,
            level,
            appearance,
            saves,
            services,
        }
    }

    pub(super) fn context<'a>(&'a self, mode: &'a Mode) -> Context<'a> {
        Context {
            playback: mode.playback(),
            replay: mode.replay(),
            ..self.context_in(mode.name(&self.session))
        }
    }

    /// The same for a mode that plays nothing, so that its own state is left free to be changed.
    pub(super) fn context_in(&self, mode: ModeName) -> Context<'_> {
        Context {
            content: &self.content,
            level: &self.level,
            session: &self.session,
            was_helped: self.helped_levels.contains(&self.level.id),
            mode,
            playback: None,
            replay: None,
            camera: &self.camera,
            pointer: self.pointer,
            appearance: &self.appearance,
            saves: &self.saves,
            services: &self.services,
            geometries: &self.geometries,
        }
    }

    /// Parks this level's bridge with its history, and takes up another's.
    pub(super) fn switch_level(&mut self, level: Rc<Level>) {
        let session = self
            .parked
            .remove(&level.id)
            .unwrap_or_else(|| resume(&level, &mut self.saves, &self.appearance));
        let left = std::mem::replace(&mut self.session, session);
        self.parked.insert(self.level.id.clone(), left);
        self.level = level;
        let Pointer { device, make, is_replaced, .. } = self.pointer;
        self.pointer = Pointer { device, make, is_replaced, ..Pointer::default() };
        self.camera.reset();
    }
}

/// With the design that was under way when the level was last left.
fn resume(level: &Level, saves: &mut Saves, appearance: &Appearance) -> Session {
    let mut members = Vec::new();
    if !level.id.starts_with(GUEST_MARK) {
        let displaced = appearance.catalog.say("slot-other-window", &[]);
        members = saves.visit(level, &displaced).current.members_on(&level.rules);
    }
    Session::starting_from(level.rules.clone(), Design::overspending(&level.rules, &members))
}
