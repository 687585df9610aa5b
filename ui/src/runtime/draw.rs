//! Paints the widgets into a display list.

use super::Ui;
use super::flex::SWITCH_ASPECT;
use crate::document::{Document, WidgetKind};
use crate::style::{Justify, Look, Sides};
use skewback_paint::{DisplayList, MeasureText, Point, Rect, Text, TextAlign, Tile, Transform};

/// The radius of a switch's knob over the switch's height.
const KNOB_RADIUS: f32 = 0.36;

/// Draws the named slot, for the given value, into a rectangle.
type DrawSlot<'a> = &'a mut dyn FnMut(&mut DisplayList, &mut dyn MeasureText, &str, &str, Rect);

impl Ui {
    /// Paints the widgets of the last [`Self::update`], from back to front. `draw_slot` paints each
    /// `slot` widget, given the slot's name, the widget's value and the box inside its padding.
    pub fn draw(&self, list: &mut DisplayList, fonts: &mut dyn MeasureText, draw_slot: DrawSlot) {
        let focus = self.focused_widget();
        let mut opacities = Vec::with_capacity(self.widgets.len());
        for (index, widget) in self.widgets.iter().enumerate() {
            let inherited = widget.parent.map_or(1.0, |parent| opacities[parent]);
            list.opacity = widget.look.opacity * inherited;
            opacities.push(list.opacity);
            list.clip(widget.clip);
            self.draw_widget(list, fonts, index, draw_slot);

            let is_last_of_root =
                self.widgets.get(index + 1).is_none_or(|next| next.parent.is_none());
            if is_last_of_root {
                self.draw_scrollbars(list, widget.root);
                if let Some(focus) = focus
                    && self.widgets[focus].root == widget.root
                {
                    self.draw_focus_ring(list, focus);
                }
            }
        }
        list.clip(list.bounds());
        list.opacity = 1.0;
        self.draw_tooltip(list, fonts);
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
        if node.modal && !node.covers {
            draw_panel(list, list.bounds(), &self.skin.part_look(&self.skin.parts.backdrop));
        }
        draw_panel(list, widget.rect, &widget.look);
        match node.kind {
            WidgetKind::Bar | WidgetKind::Slider => self.draw_gauge(list, index),
            WidgetKind::Graph => self.draw_graph(list, index),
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

    fn draw_scrollbars(&self, list: &mut DisplayList, root: usize) {
        for index in self.tree_of(root) {
            if let Some(thumb) = self.scroll_thumb(index) {
                list.clip(self.widgets[index].clip);
                draw_panel(list, thumb, &self.skin.part_look(&self.skin.parts.scrollbar));
            }
        }
    }

    /// The focus has a ring of its own, so that the selected look never hides it.
    fn draw_focus_ring(&self, list: &mut DisplayList, index: usize) {
        let widget = &self.widgets[index];
        let style = &self.skin.parts.focus_ring;
        let offset = style.layout.padding.top;
        let look = Look { radius: widget.look.radius + offset, ..self.skin.part_look(style) };
        list.clip(widget.clip.grown(offset));
        draw_panel(list, widget.rect.grown(offset), &look);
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
        if let Some(shape) = widget.icon.as_ref().and_then(|name| self.document().icons.get(name)) {
            let mut spare = rect.size().x;
            if !widget.text.is_empty() {
                spare -= fonts.measure(&widget.text, widget.font, Some(rect.size().x)).x;
            }
            let indent = match align {
                TextAlign::Start => 0.0,
                TextAlign::Centre => spare / 2.0,
                TextAlign::End => spare,
            };
            let side = layout.icon_size;
            let corner = Point::new(content.min.x + indent, content.centre().y - side / 2.0);
            let corner = list.snapped(Rect::new(corner, Point::ZERO)).min;
            list.shape(shape, Transform::new(corner, side / Document::ICON_SIDE), color);
            rect = narrowed(rect, indent.max(0.0), (spare - indent).max(0.0));
        }
        list.text(Text { text: widget.text.clone(), font: widget.font, color, rect, align });
    }

    /// Draws a toggle's switch, at the right of its box.
    fn draw_switch(&self, list: &mut DisplayList, index: usize) {
        let look = &self.widgets[index].look;
        let is_on = self.widgets[index].selected;
        let height = self.layout(index).icon_size;
        let width = height * SWITCH_ASPECT;
        let centre = self.content_rect(index).at(1.0, 0.5) - Point::new(width / 2.0, 0.0);
        let track = list.snapped(Rect::around(centre, Point::new(width, height)));
        let track_color = if is_on { look.accent } else { look.track };
        list.tile(Tile::new(track, track_color).rounded(height));

        let knob_offset = (width - height) * if is_on { 0.5 } else { -0.5 };
        let knob_centre = track.centre() + Point::new(knob_offset, 0.0);
        let knob_color = if is_on { look.track } else { look.text };
        list.tile(Tile::disc(knob_centre, height * KNOB_RADIUS, knob_color));
    }
}

/// Draws a box with the shadow, fill and border of a look.
pub(super) fn draw_panel(list: &mut DisplayList, rect: Rect, look: &Look) {
    let rect = list.snapped(rect);
    let spread = look.shadow_size;
    if spread > 0.0 {
        let shadow = Tile::new(rect.moved(Point::new(0.0, spread / 3.0)), look.shadow);
        list.tile(shadow.rounded(look.radius + spread / 2.0).blurred(spread));
    }
    let border_width = list.hairline(look.border_width);
    list.tile(Tile::new(rect, look.fill).rounded(look.radius).bordered(look.border, border_width));
}

fn narrowed(rect: Rect, left: f32, right: f32) -> Rect {
    Sides { left, right, ..Sides::default() }.inset(rect)
}
