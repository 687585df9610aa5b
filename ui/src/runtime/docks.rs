//! The panels and windows that take room from the scene.

use super::Ui;
use crate::style::Anchor;
use skewback_paint::Rect;

/// The style keys by which a mod places or sizes a root.
const PLACING_KEYS: [&str; 5] = ["anchor", "width", "height", "margin", "direction"];

impl Ui {
    /// The room that each takes. It only grows while a panel stays on show, so that a line which
    /// comes and goes there does not rock the view.
    pub fn docked(&self) -> impl Iterator<Item = Rect> {
        self.docks.iter().map(|(_, rect)| *rect)
    }

    pub(super) fn update_docks(&mut self) {
        let mut docks = Vec::new();
        for (index, widget) in self.widgets.iter().enumerate() {
            if widget.parent.is_some() || !self.is_docked(index) {
                continue;
            }
            let mut rect = widget.rect.moved(widget.look.motion.offset * -1.0);
            if let Some((_, before)) = self.docks.iter().find(|(id, _)| *id == widget.id) {
                rect = Rect::holding([rect.min, rect.max, before.min, before.max]);
            }
            docks.push((widget.id.clone(), rect));
        }
        self.docks = docks;
    }

    fn is_docked(&self, root: usize) -> bool {
        let node = self.node(root);
        let is_at_edge = self.layout(root).anchor.is_some_and(|anchor| anchor != Anchor::Centre);
        let is_placed_by_mod = self
            .style(root)
            .origins
            .iter()
            .any(|origin| origin.span.layer() > 0 && PLACING_KEYS.contains(&origin.key));
        let stays_put = !node.modal && !node.draggable && node.follow.is_none();
        node.dock.unwrap_or(is_at_edge && is_placed_by_mod && stays_put)
    }
}
