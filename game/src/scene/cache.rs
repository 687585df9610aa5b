//! What is too costly to work out in every frame, kept while the same level is on show.

use super::bridge::{DrawnBar, drawn_bars};
use super::scenery::Scenery;
use crate::content::Level;
use crate::view::SceneView;
use skewback_rules::{Crossing, Structure};
use std::rc::Rc;
use std::sync::Arc;

/// The scenery of one level, and the bars of the bridge under test on it.
pub(super) struct LevelCache {
    level: Rc<Level>,
    /// The shapes of the level's surroundings.
    pub(super) scenery: Scenery,
    /// What `bars` was made from.
    structure: Option<Arc<Structure>>,
    /// The bars in the order of drawing. There are none on the blueprint.
    pub(super) bars: Vec<DrawnBar>,
}

impl LevelCache {
    /// Brings the cache in `slot` up to date with the view, and returns it.
    pub(super) fn refresh<'a>(slot: &'a mut Option<Self>, view: &SceneView) -> &'a Self {
        if slot.as_ref().is_some_and(|cache| !Rc::ptr_eq(&cache.level, view.level)) {
            *slot = None;
        }
        let cache = slot.get_or_insert_with(|| Self::new(view.level));
        cache.set_structure(view.crossing.map(Crossing::structure));
        cache
    }

    fn new(level: &Rc<Level>) -> Self {
        let scenery = Scenery::new(level);
        Self { level: level.clone(), scenery, structure: None, bars: Vec::new() }
    }

    fn set_structure(&mut self, structure: Option<&Arc<Structure>>) {
        if self.structure.as_ref().map(Arc::as_ptr) == structure.map(Arc::as_ptr) {
            return;
        }
        self.structure = structure.cloned();
        self.bars = match structure {
            Some(structure) => drawn_bars(&self.level, structure),
            None => Vec::new(),
        };
    }
}
