//! Paints the widgets into a display list.

use super::Ui;
use super::flex::{Adornments, SWITCH_ASPECT};
use crate::Datum;
use crate::document::{Document, Kind};
use crate::style::{Justify, Look, Sides};
use skewback_paint::{
    Color, DisplayList, MeasureText, Pattern, Point, Rect, Text, TextAlign, Tile, Transform,
};

/// Draws the named slot, for the given value, into a rectangle.
type DrawSlot<'a> = &'a mut dyn FnMut(&mut DisplayList, &mut dyn MeasureText, &str, &str, Rect);

impl Ui {
    pub fn draw(&self, list: &mut DisplayList, fonts: &mut dyn MeasureText, draw_slot: DrawSlot) {
        let (screen, mut opacities) = (list.bounds(), Vec::with_capacity(self.widgets.len()));
        let focus = self.focused_widget();
        for (index, widget) in self.widgets.iter().enumerate() {
            list.opacity =
                widget.look.opacity * widget.parent.map_or(1.0, |parent| opacities[parent]);
            opacities.push(list.opacity);
            list.clip(widget.clip);
            if self.node(index).modal && !self.node(index).covers {
                draw_panel(list, screen, &self.skin.part_look(&self.skin.parts.backdrop));
            }
            draw_panel(list, widget.rect, &widget.look);
            let inner = inset(widget.rect, self.layout(index).padding);
            match self.node(index).kind {
                Kind::Bar | Kind::Slider => self.draw_gauge(list, index, inner),
                Kind::Graph => self.draw_graph(list, index, inner),
                Kind::Input => self.draw_input(list, fonts, index),
                Kind::Slot => {
                    draw_slot(list, fonts, &self.node(index).slot, &widget.value.to_string(), inner)
                }
                _ => self.draw_words(list, fonts, index, inner),
            }
            if self.widgets.get(index + 1).is_none_or(|next| next.parent.is_none()) {
                self.draw_over_root(list, widget.root..index + 1, focus);
            }
        }
        list.clip(screen);
        list.opacity = 1.0;
        self.draw_tooltip(list, fonts);
    }

    /// Scrollbars, and the focus as a ring of its own, so that selection never hides it.
    fn draw_over_root(
        &self,
        list: &mut DisplayList,
        widgets: std::ops::Range<usize>,
        focus: Option<usize>,
    ) {
        for (index, thumb) in
            widgets.clone().filter_map(|index| Some((index, self.scroll_thumb(index)?)))
        {
            list.clip(self.widgets[index].clip);
            draw_panel(list, thumb, &self.skin.part_look(&self.skin.parts.scrollbar));
        }
        if let Some(widget) =
            focus.filter(|focus| widgets.contains(focus)).map(|focus| &self.widgets[focus])
        {
            let (mut ring, offset) = (
                self.skin.part_look(&self.skin.parts.focus_ring),
                self.skin.parts.focus_ring.layout.padding.top,
            );
            ring.radius = widget.look.radius + offset;
            list.clip(widget.clip.grown(offset));
            draw_panel(list, widget.rect.grown(offset), &ring);
        }
    }

    fn draw_words(
        &self,
        list: &mut DisplayList,
        fonts: &mut dyn MeasureText,
        index: usize,
        inner: Rect,
    ) {
        let (widget, layout, Adornments { icon: before, switch: after }) =
            (&self.widgets[index], self.layout(index), self.adornments(index));
        let (ink, side) = (widget.look.text, layout.icon_size);
        let align = match layout.text_align {
            Some(Justify::Centre) => TextAlign::Centre,
            Some(Justify::End) => TextAlign::End,
            _ => TextAlign::Start,
        };
        let mut rect = inset(inner, Sides { left: before, right: after, ..Sides::default() });
        if let Some(shape) = widget.icon.as_ref().and_then(|name| self.document().icons.get(name)) {
            // The icon and its text are aligned as one.
            let width = if widget.text.is_empty() {
                0.0
            } else {
                fonts.measure(&widget.text, widget.font, Some(rect.size().x)).x
            };
            let spare = rect.size().x - width;
            let shift = [0.0, spare / 2.0, spare][align as usize];
            let corner = list
                .snapped(Rect::new(
                    Point::new(inner.min.x + shift, inner.centre().y - side / 2.0),
                    Point::ZERO,
                ))
                .min;
            list.shape(shape, Transform::new(corner, side / Document::ICON_SIDE), ink);
            rect = inset(
                rect,
                Sides { left: shift.max(0.0), right: (spare - shift).max(0.0), ..Sides::default() },
            );
        }
        list.text(Text { text: widget.text.clone(), font: widget.font, color: ink, rect, align });
        if self.node(index).kind == Kind::Toggle {
            let size = Point::new(side * SWITCH_ASPECT, side);
            let track = list
                .snapped(Rect::around(inner.at(1.0, 0.5) - Point::new(size.x / 2.0, 0.0), size));
            let look = &widget.look;
            let fill = if widget.selected { look.accent } else { look.track };
            let knob = if widget.selected { look.track } else { look.text };
            list.tile(Tile::new(track, fill).rounded(side));
            let centre = track.centre()
                + Point::new((size.x - side) * if widget.selected { 0.5 } else { -0.5 }, 0.0);
            list.tile(Tile::disc(centre, side * 0.36, knob));
        }
    }

    /// Where a number lies in a widget's range, from 0 to 1.
    fn share(&self, index: usize, number: f64) -> f32 {
        let [least, most, _] = self.node(index).range;
        ((number - least) / (most - least)).clamp(0.0, 1.0) as f32
    }

    /// What a slider's knob runs along.
    pub(super) fn slider_track(&self, index: usize) -> Rect {
        let (inner, knob) = (
            inset(self.widgets[index].rect, self.layout(index).padding),
            self.layout(index).icon_size,
        );
        Rect::around(inner.centre(), Point::new((inner.size().x - knob).max(1.0), knob / 3.0))
    }

    fn draw_gauge(&self, list: &mut DisplayList, index: usize, inner: Rect) {
        let (widget, is_slider) = (&self.widgets[index], self.node(index).kind == Kind::Slider);
        let (colors, radius) = (widget.look, widget.look.radius);
        let track = list.snapped(if is_slider { self.slider_track(index) } else { inner });
        let share = self.share(index, widget.value.number());
        list.tile(Tile::new(track, colors.track).rounded(radius));
        if share > 0.0 {
            list.tile(
                Tile::new(Rect { max: track.at(share, 1.0), ..track }, colors.accent)
                    .rounded(radius),
            );
        }
        if let Some(mark) = widget.mark.map(|mark| self.share(index, mark)) {
            list.tile(list.rule(
                track.at(mark, -0.3),
                track.at(mark, 1.3),
                track.size().y / 4.0,
                colors.text,
            ));
        }
        if is_slider {
            list.tile(Tile::disc(
                track.at(share, 0.5),
                self.layout(index).icon_size / 2.0,
                colors.accent,
            ));
        }
    }

    fn draw_graph(&self, list: &mut DisplayList, index: usize, inner: Rect) {
        let (widget, pen) = (&self.widgets[index], self.widgets[index].font.size / 8.0);
        if let Some(height) = widget.mark.map(|mark| 1.0 - self.share(index, mark)) {
            let line =
                list.rule(inner.at(0.0, height), inner.at(1.0, height), pen / 2.0, Color::CLEAR);
            list.tile(line.patterned(Pattern::Dashes, widget.look.track, 4.0 * pen));
        }
        let Datum::Series(series) = &widget.value else { return };
        // Peaks are what matter, so each few pixels show the greatest of their samples.
        let peaks = series.chunks(series.len() / (inner.size().x / 3.0).max(1.0) as usize + 1);
        let last = (peaks.len().max(2) - 1) as f32;
        let points = Vec::from_iter(peaks.enumerate().map(|(place, samples)| {
            inner.at(
                place as f32 / last,
                1.0 - self.share(
                    index,
                    samples
                        .iter()
                        .copied()
                        .max_by(|a, b| a.abs().total_cmp(&b.abs()))
                        .unwrap_or_default()
                        .into(),
                ),
            )
        }));
        points
            .windows(2)
            .for_each(|pair| list.tile(Tile::line(pair[0], pair[1], pen, widget.look.accent)));
        if let Some(Datum::Series(shares)) = &widget.rings {
            let height = 1.0 - self.share(index, widget.mark.unwrap_or_default());
            shares.iter().for_each(|&share| {
                list.tile(Tile::ring(
                    inner.at(share, height),
                    3.0 * pen,
                    widget.look.track,
                    1.2 * pen,
                ))
            });
        }
    }
}

pub(super) fn draw_panel(list: &mut DisplayList, rect: Rect, look: &Look) {
    let (rect, radius, spread) = (list.snapped(rect), look.radius, look.shadow_size);
    if spread > 0.0 {
        list.tile(
            Tile::new(rect.moved(Point::new(0.0, spread / 3.0)), look.shadow)
                .rounded(radius + spread / 2.0)
                .blurred(spread),
        );
    }
    let border = list.hairline(look.border_width);
    list.tile(Tile::new(rect, look.fill).rounded(radius).bordered(look.border, border));
}

pub(super) fn inset(rect: Rect, Sides { top, right, bottom, left }: Sides) -> Rect {
    Rect { min: rect.min + Point::new(left, top), max: rect.max - Point::new(right, bottom) }
}
