//! Puts widgets on the screen. Each root is laid out alone, or taken from the cache if nothing in
//! it has changed, and then put at its anchor.

use super::Ui;
use crate::style::{Anchor, Motion, Place};
use skewback_paint::{MeasureText, Point, Rect, Transform};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;
use std::rc::Rc;

/// Contents that overflow by no more pixels than this do not scroll.
const OVERFLOW_TOLERANCE: f32 = 0.5;

impl Ui {
    pub(super) fn lay_out(&mut self, fonts: &mut dyn MeasureText) {
        let mut old_cache = std::mem::take(&mut self.layout_cache);
        self.local_rects.clear();
        let mut root = 0;
        while root < self.widgets.len() {
            let tree = self.tree_of(root);
            let hash = self.layout_hash(tree.clone(), fonts);
            let rects = old_cache.remove(&hash).unwrap_or_else(|| {
                let computed = self.compute_local_rects(tree.clone(), fonts);
                computed.unwrap_or_else(|_| vec![Rect::default(); tree.len()])
            });
            self.local_rects.extend(&rects);
            self.layout_cache.insert(hash, rects);
            root = tree.end;
        }
        debug_assert_eq!(self.local_rects.len(), self.widgets.len());
        self.place_all();
        if self.scroll_to_selections() {
            self.place_all();
        }
    }

    pub(super) fn place_all(&mut self) {
        for index in 0..self.widgets.len() {
            self.place(index);
            self.apply_motion(index);
            self.update_max_scroll(index);
        }
    }

    /// A hash of all that one root's layout depends on, but for the skin.
    fn layout_hash(&self, tree: Range<usize>, fonts: &mut dyn MeasureText) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.size.x.to_bits().hash(&mut hasher);
        self.size.y.to_bits().hash(&mut hasher);
        for widget in &self.widgets[tree.clone()] {
            widget.node.hash(&mut hasher);
            widget.parent.map(|parent| parent - tree.start).hash(&mut hasher);
            widget.skipped.hash(&mut hasher);
            for (key, number) in widget.numbers.iter().filter(|(key, _)| key.is_size()) {
                (key, number.to_bits()).hash(&mut hasher);
            }
            widget.image.as_ref().map(Rc::as_ptr).hash(&mut hasher);
            if widget.skipped.total() > 0 {
                self.row_pitch(&widget.id).to_bits().hash(&mut hasher);
            }
            // Digits count only by their width, so that a number that ticks over moves nothing.
            let is_digit = |letter: char| letter.is_ascii_digit();
            for words in widget.text.split(is_digit) {
                words.hash(&mut hasher);
            }
            if widget.text.contains(is_digit) {
                fonts
                    .measure_styled(&widget.text, &widget.font, None)
                    .x
                    .to_bits()
                    .hash(&mut hasher);
            }
        }
        hasher.finish()
    }

    /// Gives a widget its rectangle on the screen and its clip. Its parent must have its own.
    fn place(&mut self, index: usize) {
        let Some(parent) = self.widgets[index].parent else {
            let screen = Rect::new(Point::ZERO, self.size);
            self.widgets[index].rect = kept_within(self.wanted_root_rect(index), screen);
            self.widgets[index].clip = screen;
            return;
        };
        debug_assert!(parent < index);
        let parent = &self.widgets[parent];
        let origin = parent.rect.min - Point::new(0.0, self.scroll_offset(&parent.id));
        let clip = if parent.can_scroll() { parent.clip.clipped(parent.rect) } else { parent.clip };
        self.widgets[index].rect =
            self.mirrored(self.local_rects[index].moved(origin), parent.rect);
        self.widgets[index].clip = clip;
    }

    fn apply_motion(&mut self, index: usize) {
        let parent = self.widgets[index].parent.map(|parent| self.widgets[parent].to_screen);
        let widget = &mut self.widgets[index];
        widget.to_screen = parent.unwrap_or(Transform::new(Point::ZERO, 1.0));
        if let Some(&motion) = self.motions.get(&widget.id) {
            widget.rect = widget.rect.moved(motion.offset);
            if motion.is_warped() {
                widget.to_screen = widget.to_screen.after(warp(motion, widget.rect));
            }
        }
    }

    /// Where a root's anchor and any dragging put it, which may be off the screen.
    fn wanted_root_rect(&self, index: usize) -> Rect {
        let widget = &self.widgets[index];
        let margin = self.layout(index).margin;
        let anchor = self.layout(index).anchor.unwrap_or(Anchor::Centre);
        let size = self.local_rects[index].size();
        let corner = if let Some(point) = widget.follow {
            let x = offset_from_point(anchor.horizontal(), size.x, margin.left, margin.right);
            let y = offset_from_point(anchor.vertical(), size.y, margin.top, margin.bottom);
            point + Point::new(x, y)
        } else {
            let spare = self.size - size;
            let x = offset_on_screen(anchor.horizontal(), spare.x, margin.left, margin.right);
            let y = offset_on_screen(anchor.vertical(), spare.y, margin.top, margin.bottom);
            self.mirrored(Rect::new(Point::new(x, y), size), Rect::new(Point::ZERO, self.size)).min
        };
        let dragged = self.window_offsets.get(&widget.id).copied().unwrap_or_default();
        Rect::new(corner + dragged, size)
    }

    /// Works out how far a widget can scroll, and scrolls it back if it is past that.
    fn update_max_scroll(&mut self, index: usize) {
        if !self.node(index).scrolls {
            return;
        }
        let widget = &self.widgets[index];
        let mut last_child_end: f32 = 0.0;
        for &child in &widget.children {
            let end = self.local_rects[child].max.y + self.layout(child).margin.bottom;
            last_child_end = last_child_end.max(end);
        }
        let unbuilt = widget.skipped.below as f32 * self.row_pitch(&widget.id);
        let content_height = last_child_end + unbuilt + self.layout(index).padding.bottom;
        let overflow = content_height - self.local_rects[index].size().y;
        let max_scroll = if overflow > OVERFLOW_TOLERANCE { overflow } else { 0.0 };
        if let Some(offset) = self.scroll_offsets.get_mut(&widget.id) {
            *offset = offset.clamp(0.0, max_scroll);
        }
        self.widgets[index].max_scroll = max_scroll;
    }
}

/// What scales and turns a rectangle about its middle.
pub(super) fn warp(motion: Motion, rect: Rect) -> Transform {
    let turned = Transform::turned(rect.centre(), motion.degrees.to_radians());
    turned.scaled(motion.scale, motion.scale).after(Transform::new(rect.centre() * -1.0, 1.0))
}

/// Along one axis, where a root starts on a screen that is `spare` pixels longer than it.
fn offset_on_screen(place: Place, spare: f32, margin_start: f32, margin_end: f32) -> f32 {
    match place {
        Place::Start => margin_start,
        Place::Centre => (spare + margin_start - margin_end) / 2.0,
        Place::End => spare - margin_end,
    }
}

/// Along one axis, where a root of this `length` starts from the point that it follows.
fn offset_from_point(place: Place, length: f32, margin_start: f32, margin_end: f32) -> f32 {
    match place {
        Place::Start => -length - margin_end,
        Place::Centre => -length / 2.0,
        Place::End => margin_start,
    }
}

/// `rect` moved the least distance that brings it inside, or at any rate its top left corner.
pub(super) fn kept_within(rect: Rect, bounds: Rect) -> Rect {
    let furthest = bounds.max - rect.size();
    let x = rect.min.x.min(furthest.x).max(bounds.min.x);
    let y = rect.min.y.min(furthest.y).max(bounds.min.y);
    Rect::new(Point::new(x, y), rect.size())
}
