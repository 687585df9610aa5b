//! Scrolling by the wheel, by the scrollbar, and to follow the focus.

use super::Ui;
use super::widget::Id;
use crate::style::Size;
use skewback_paint::{Point, Rect};

impl Ui {
    /// Pixels by which a widget is scrolled down.
    pub(super) fn scroll_offset(&self, id: &Id) -> f32 {
        self.scroll_offsets.get(id).copied().unwrap_or_default()
    }

    /// Scrolls down, or up if `pixels` is negative, as far as the ends allow.
    pub(super) fn scroll_by(&mut self, index: usize, pixels: f32) {
        let widget = &self.widgets[index];
        let offset = self.scroll_offsets.entry(widget.id.clone()).or_default();
        *offset = (*offset + pixels).max(0.0).min(widget.max_scroll);
    }

    /// Returns whether the wheel was the UI's.
    pub(super) fn wheel(&mut self, pixels: f32) -> bool {
        // The gaps between a list's rows take no pointer, but the wheel works there too.
        if let Some(point) = self.pointer
            && let Some(under) = self.under_pointer()
            && let Some(list) = self
                .tree_of(self.widgets[under].root)
                .rfind(|&index| self.widgets[index].can_scroll() && self.is_at(index, point))
        {
            self.scroll_by(list, -pixels);
        }
        self.has_pointer()
    }

    /// Scrolls the list that holds a widget until it is in sight, with a little room to spare.
    pub(super) fn scroll_into_view(&mut self, index: usize) {
        let widget = &self.widgets[index];
        let Some(parent) = widget.parent else { return };
        let Some(list) = self.scrolling_ancestor(parent) else { return };
        let wanted = widget.rect.grown(widget.font.size);
        let view = self.widgets[list].rect;
        let to_show_bottom = (wanted.max.y - view.max.y).max(0.0);
        let to_put_at_top = wanted.min.y - view.min.y;
        self.scroll_by(list, to_put_at_top.min(to_show_bottom));
    }

    /// A list that has never been scrolled shows its selected row. Returns whether any has moved.
    pub(super) fn scroll_to_selections(&mut self) -> bool {
        let mut has_moved = false;
        for index in 0..self.widgets.len() {
            if self.widgets[index].selected
                && let Some(list) = self.widgets[index].parent
                && self.widgets[list].can_scroll()
                && !self.scroll_offsets.contains_key(&self.widgets[list].id)
            {
                self.scroll_into_view(index);
                has_moved = true;
            }
        }
        has_moved
    }

    /// The moving part of a widget's scrollbar, if it has one.
    pub(super) fn scroll_thumb(&self, index: usize) -> Option<Rect> {
        let widget = &self.widgets[index];
        if !widget.can_scroll() {
            return None;
        }
        let style = &self.skin.parts.scrollbar.layout;
        let width = thumb_pixels(style.width);
        let height = widget.rect.size().y;
        // The thumb is to the bar as what is in sight is to the whole.
        let in_proportion = height * height / (height + widget.max_scroll);
        let length = in_proportion.max(thumb_pixels(style.min_height)).min(height);
        let top = (height - length) * self.scroll_offset(&widget.id) / widget.max_scroll;
        // Where the padding has no room for it, it goes beside the children rather than over them.
        let is_beside = widget.parent.is_some() && self.layout(index).padding.right < width;
        let left = widget.rect.max.x + if is_beside { width / 2.0 } else { -width };
        let thumb = Rect::new(Point::new(left, widget.rect.min.y + top), Point::new(width, length));
        Some(self.mirrored(thumb, widget.rect))
    }

    /// The widget of a panel or window whose thumb is at or near a point.
    pub(super) fn scrollbar_at(&self, root: usize, point: Point) -> Option<usize> {
        self.tree_of(root).find(|&index| {
            let Some(thumb) = self.scroll_thumb(index) else { return false };
            thumb.grown(thumb.size().x / 2.0).contains(point)
        })
    }

    /// Scrolls a widget so that its thumb moves down by `pixels`.
    pub(super) fn drag_scrollbar(&mut self, index: usize, pixels: f32) {
        let Some(thumb) = self.scroll_thumb(index) else { return };
        let widget = &self.widgets[index];
        let travel = (widget.rect.size().y - thumb.size().y).max(1.0);
        self.scroll_by(index, pixels * widget.max_scroll / travel);
    }

    /// The nearest that can scroll, of a widget and those that hold it.
    fn scrolling_ancestor(&self, index: usize) -> Option<usize> {
        self.ancestors(index).find(|&ancestor| self.widgets[ancestor].can_scroll())
    }
}

/// A thumb has no parent, so a share is taken of one pixel.
fn thumb_pixels(size: Option<Size>) -> f32 {
    match size {
        Some(Size::Pixels(pixels) | Size::Share(pixels)) => pixels,
        None => 0.0,
    }
}
