//! Paints the widgets into a display list.

use super::Ui;
use super::flex::SWITCH_ASPECT;
use super::layout::warp;
use super::widget::Id;
use crate::document::WidgetKind;
use crate::style::{Justify, Look, Sides};
use skewback_paint::{DisplayList, MeasureText, Point, Rect, Text, TextAlign, Tile, Transform};
use std::collections::HashMap;
use std::sync::Arc;

/// Each widget that is scaled or turned takes a texture. Past this many, they are drawn as laid out.
const MAX_OVERLAYS: usize = 64;
/// The longest side of one, in device pixels.
const MAX_OVERLAY_SIDE: f32 = 2048.0;
/// Logical pixels kept around it, besides its shadow, for the focus ring and a smooth edge.
const OVERLAY_MARGIN: f32 = 8.0;
/// The radius of a switch's knob over the switch's height.
const KNOB_RADIUS: f32 = 0.36;

/// Draws the named slot, for the given value, into a rectangle.
type DrawSlot<'a> = &'a mut dyn FnMut(&mut DisplayList, &mut dyn MeasureText, &str, &str, Rect);

/// What one drawing of the UI works with.
struct Drawing<'a> {
    fonts: &'a mut dyn MeasureText,
    draw_slot: DrawSlot<'a>,
    focus: Option<usize>,
    overlays: HashMap<Id, Arc<DisplayList>>,
    overlays_begun: usize,
}

impl Ui {
    /// Paints the widgets of the last [`Self::update`], from back to front. `draw_slot` paints each
    /// `slot` widget, given the slot's name, the widget's value and the box inside its padding.
    pub fn draw(&self, list: &mut DisplayList, fonts: &mut dyn MeasureText, draw_slot: DrawSlot) {
        let focus = self.focused_widget();
        let mut drawing =
            Drawing { fonts, draw_slot, focus, overlays: HashMap::new(), overlays_begun: 0 };
        for (root, widget) in
            self.widgets.iter().enumerate().filter(|(_, widget)| widget.parent.is_none())
        {
            if self.node(root).modal && !self.node(root).covers {
                list.opacity = widget.look.opacity;
                list.clip(widget.clip);
                self.draw_panel(
                    list,
                    list.bounds(),
                    &self.skin.part_look(&self.skin.parts.backdrop),
                );
            }
            if !self.draw_overlay(list, &mut drawing, root, 1.0) {
                self.draw_group(list, &mut drawing, root, widget.look.opacity);
            }
        }
        list.clip(list.bounds());
        list.opacity = 1.0;
        self.draw_tooltip(list, drawing.fonts);
        self.draw_cursor(list);
        self.overlays.replace(drawing.overlays);
    }

    /// A widget and all that it holds, and then their scrollbars and the focus ring.
    fn draw_group(&self, list: &mut DisplayList, drawing: &mut Drawing, top: usize, opacity: f32) {
        self.draw_tree(list, drawing, top, opacity);
        list.opacity = opacity;
        let is_warped_alike =
            |&index: &usize| self.widgets[index].to_screen == self.widgets[top].to_screen;
        for index in (top..self.end_of(top)).filter(is_warped_alike) {
            if let Some(thumb) = self.scroll_thumb(index) {
                list.clip(self.widgets[index].clip);
                self.draw_panel(list, thumb, &self.skin.part_look(&self.skin.parts.scrollbar));
            }
            if drawing.focus == Some(index) {
                self.draw_focus_ring(list, index);
            }
        }
    }

    fn draw_tree(&self, list: &mut DisplayList, drawing: &mut Drawing, index: usize, opacity: f32) {
        list.opacity = opacity;
        list.clip(self.widgets[index].clip);
        self.draw_widget(list, drawing.fonts, index, drawing.draw_slot);
        for &child in &self.widgets[index].children {
            if !self.draw_overlay(list, drawing, child, opacity) {
                self.draw_tree(list, drawing, child, opacity * self.widgets[child].look.opacity);
            }
        }
    }

    /// Draws a widget that is scaled or turned, and returns whether it is one. Text can be neither,
    /// so the widget is painted as it was laid out, and that picture is.
    fn draw_overlay(
        &self,
        list: &mut DisplayList,
        drawing: &mut Drawing,
        index: usize,
        opacity: f32,
    ) -> bool {
        let widget = &self.widgets[index];
        let motion = widget.look.motion;
        if !motion.is_warped() || drawing.overlays_begun == MAX_OVERLAYS {
            return false;
        }
        drawing.overlays_begun += 1;
        let held = &self.widgets[index..self.end_of(index)];
        let seen = held
            .iter()
            .filter(|held| held.rect.overlaps(held.clip))
            .map(|held| held.rect.clipped(held.clip));
        let area = Rect::holding(seen.chain([widget.rect]).flat_map(|rect| [rect.min, rect.max]));
        let area = list.snapped(area.grown(OVERLAY_MARGIN + 2.0 * widget.look.shadow_size));
        // A turned picture is painted finer, or its text would blur.
        let fineness = if motion.degrees == 0.0 { 1.0 } else { 1.5 };
        let most = MAX_OVERLAY_SIDE / area.size().x.max(area.size().y);
        let scale = (list.scale() * motion.scale.max(0.5) * fineness).min(most);

        let mut picture = DisplayList::new(self.size, scale);
        self.draw_group(&mut picture, drawing, index, 1.0);
        let picture = picture.cropped(area);
        let kept =
            self.overlays.borrow().get(&widget.id).filter(|kept| ***kept == picture).cloned();
        let picture = kept.unwrap_or_else(|| Arc::new(picture));
        list.opacity = opacity * widget.look.opacity;
        list.clip(widget.clip);
        list.overlay(&picture, warp(motion, widget.rect).after(Transform::new(area.min, 1.0)));
        drawing.overlays.insert(widget.id.clone(), picture);
        true
    }

    fn draw_widget(
        &self,
        list: &mut DisplayList,
        fonts: &mut dyn MeasureText,
        index: usize,
        draw_slot: DrawSlot,
    ) {
        let widget = &self.widgets[index];
        let node = self.node(index);
        self.draw_panel(list, widget.rect, &widget.look);
        match node.kind {
            WidgetKind::Bar | WidgetKind::Slider => self.draw_gauge(list, index),
            WidgetKind::Graph => self.draw_graph(list, index),
            WidgetKind::Image => self.draw_fitted_image(list, index),
            WidgetKind::Input => self.draw_input(list, fonts, index),
            WidgetKind::Slot => {
                let value = widget.value.to_string();
                draw_slot(list, fonts, &node.slot, &value, self.content_rect(index));
            }
            WidgetKind::Toggle => {
                self.draw_label(list, fonts, index);
                self.draw_switch(list, index);
            }
            _ => self.draw_label(list, fonts, index),
        }
    }

    /// The focus has a ring of its own, so that the selected look never hides it.
    fn draw_focus_ring(&self, list: &mut DisplayList, index: usize) {
        let widget = &self.widgets[index];
        let style = &self.skin.parts.focus_ring;
        let offset = style.layout.padding.top;
        let look = Look { radius: widget.look.radius + offset, ..self.skin.part_look(style) };
        list.clip(widget.clip.grown(offset));
        self.draw_panel(list, widget.rect.grown(offset), &look);
    }

    /// Draws a widget's icon and text, which are aligned as one.
    fn draw_label(&self, list: &mut DisplayList, fonts: &mut dyn MeasureText, index: usize) {
        let widget = &self.widgets[index];
        let layout = self.layout(index);
        let content = self.content_rect(index);
        let color = widget.look.text;
        let align = match layout.text_align {
            Some(Justify::Centre) => TextAlign::Centre,
            Some(Justify::End) => TextAlign::End,
            _ => TextAlign::Start,
        };
        let adornments = self.adornments(index);
        let mut rect = narrowed(content, adornments.icon, adornments.switch);
        if let Some(icon) = &widget.icon {
            let mut spare = rect.size().x;
            if !widget.text.is_empty() {
                spare -= fonts.measure_styled(&widget.text, &widget.font, Some(rect.size().x)).x;
            }
            let indent = match align {
                TextAlign::Start => 0.0,
                TextAlign::Centre => spare / 2.0,
                TextAlign::End => spare,
            };
            let side = layout.icon_size;
            let corner = Point::new(content.min.x + indent, content.centre().y - side / 2.0);
            let corner =
                list.snapped(self.mirrored(Rect::new(corner, Point::splat(side)), content)).min;
            self.draw_icon(list, icon, Rect::new(corner, Point::splat(side)), color);
            rect = narrowed(rect, indent.max(0.0), (spare - indent).max(0.0));
        }
        let rect = self.mirrored(rect, content);
        list.styled_text(
            Text { text: widget.text.clone(), font: *widget.font, color, rect, align },
            &widget.font,
        );
    }

    /// Draws a toggle's switch, at the end of its box.
    fn draw_switch(&self, list: &mut DisplayList, index: usize) {
        let look = &self.widgets[index].look;
        let is_on = self.widgets[index].selected;
        let height = self.layout(index).icon_size;
        let width = height * SWITCH_ASPECT;
        let content = self.content_rect(index);
        let centre = content.at(1.0, 0.5) - Point::new(width / 2.0, 0.0);
        let track =
            list.snapped(self.mirrored(Rect::around(centre, Point::new(width, height)), content));
        let track_color = if is_on { look.accent } else { look.track };
        list.tile(Tile::new(track, track_color).rounded(height));

        let is_on_right = is_on != self.catalog.is_right_to_left();
        let knob_offset = (width - height) * if is_on_right { 0.5 } else { -0.5 };
        let knob_centre = track.centre() + Point::new(knob_offset, 0.0);
        let knob_color = if is_on { look.track } else { look.text };
        list.tile(Tile::disc(knob_centre, height * KNOB_RADIUS, knob_color));
    }
}

fn narrowed(rect: Rect, left: f32, right: f32) -> Rect {
    Sides { left, right, ..Sides::default() }.inset(rect)
}
