//! Sizes and places widgets with taffy. Each root is laid out alone, and then put at its anchor.

use super::Ui;
use crate::document::Kind;
use crate::style::{Align, Anchor, Direction, Justify, Sides, Size};
use skewback_paint::{MeasureText, Point, Rect};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;
use taffy::prelude as t;

/// A switch's width over its height.
pub(super) const SWITCH_ASPECT: f32 = 1.75;

impl Ui {
    /// Returns whether a long list found that its rows are not of the height that it built for.
    pub(super) fn lay_out(&mut self, fonts: &mut dyn MeasureText) -> bool {
        let (mut known, mut start) = (std::mem::take(&mut self.layout_cache), 0);
        self.local_rects.clear();
        while start < self.widgets.len() {
            let root =
                start..start + self.widgets[start..].partition_point(|widget| widget.root == start);
            let digest = self.digest(root.clone(), fonts);
            let boxes = known.remove(&digest).or_else(|| self.compute_boxes(root.clone(), fonts));
            let boxes = boxes.unwrap_or_else(|| vec![Rect::default(); root.len()]);
            self.local_rects.extend(&boxes);
            self.layout_cache.insert(digest, boxes);
            start = root.end;
        }
        let mut pitch_changed = false;
        for index in 0..self.widgets.len() {
            self.place(index);
            let (widget, boxes) = (&self.widgets[index], &self.local_rects);
            let per_row = self.node(index).children.len().max(1) * self.column_count(widget.node);
            if let (true, Some(&first), Some(&second)) =
                (widget.skipped.total() > 0, widget.children.first(), widget.children.get(per_row))
            {
                let pitch = (boxes[second].min.y - boxes[first].min.y).round().max(1.0);
                pitch_changed |= self.row_pitches.insert(widget.id.clone(), pitch) != Some(pitch);
            }
        }
        pitch_changed
    }

    /// Of all that one root's layout depends on. A number that only changes its digits moves nothing.
    fn digest(&self, root: Range<usize>, fonts: &mut dyn MeasureText) -> u64 {
        let mut digest = DefaultHasher::new();
        [self.size.x, self.size.y].map(f32::to_bits).hash(&mut digest);
        for widget in &self.widgets[root.clone()] {
            let pitch = (widget.skipped.total() > 0)
                .then(|| (widget.skipped, self.row_pitch(&widget.id).to_bits()));
            (widget.node, widget.parent.map(|parent| parent - root.start), pitch).hash(&mut digest);
            widget
                .text
                .split(|letter: char| letter.is_ascii_digit())
                .for_each(|words| words.hash(&mut digest));
            if widget.text.contains(|letter: char| letter.is_ascii_digit()) {
                fonts.measure(&widget.text, widget.font, None).x.to_bits().hash(&mut digest);
            }
        }
        digest.finish()
    }

    fn row_pitch(&self, id: &str) -> f32 {
        self.row_pitches.get(id).copied().unwrap_or_default()
    }

    fn place(&mut self, index: usize) {
        let (widget, layout, own) =
            (&self.widgets[index], self.layout(index), self.local_rects[index]);
        let screen = Rect::new(Point::ZERO, self.size);
        let (rect, clip) = match widget.parent {
            Some(parent) => {
                let holder = &self.widgets[parent];
                let scrolled = Point::new(
                    0.0,
                    self.scroll_offsets.get(&holder.id).copied().unwrap_or_default(),
                );
                (
                    own.moved(holder.rect.min - scrolled),
                    if holder.max_scroll > 0.0 {
                        holder.clip.clipped(holder.rect)
                    } else {
                        holder.clip
                    },
                )
            }
            None => {
                let (Sides { top, right, bottom, left }, size) = (layout.margin, own.size());
                let anchor = layout.anchor.unwrap_or(Anchor::Centre);
                let column = anchor.horizontal() as usize;
                let row = anchor.vertical() as usize;
                let corner = match widget.follow {
                    Some(at) => {
                        at + Point::new(
                            [-size.x - right, -size.x / 2.0, left][column],
                            [-size.y - bottom, -size.y / 2.0, top][row],
                        )
                    }
                    None => {
                        let spare = self.size - size;
                        Point::new(
                            [left, (spare.x + left - right) / 2.0, spare.x - right][column],
                            [top, (spare.y + top - bottom) / 2.0, spare.y - bottom][row],
                        )
                    }
                };
                let wanted =
                    corner + self.window_offsets.get(&widget.id).copied().unwrap_or_default();
                (kept_within(Rect::new(wanted, size), screen), screen)
            }
        };
        let mut overflow = 0.0;
        if self.node(index).scrolls {
            let end = widget
                .children
                .iter()
                .map(|&child| self.local_rects[child].max.y + self.layout(child).margin.bottom)
                .fold(0.0, f32::max);
            overflow = end
                + widget.skipped.below as f32 * self.row_pitch(&widget.id)
                + layout.padding.bottom
                - own.size().y;
            overflow = if overflow > 0.5 { overflow } else { 0.0 };
            if let Some(scroll) = self.scroll_offsets.get_mut(&self.widgets[index].id) {
                *scroll = scroll.clamp(0.0, overflow);
            }
        }
        let widget = &mut self.widgets[index];
        (widget.rect, widget.clip, widget.max_scroll) = (rect, clip, overflow);
    }

    fn compute_boxes(&self, range: Range<usize>, fonts: &mut dyn MeasureText) -> Option<Vec<Rect>> {
        let mut tree = t::TaffyTree::<usize>::with_capacity(range.len());
        tree.disable_rounding();
        let mut ids = Vec::with_capacity(range.len());
        for index in range.clone() {
            ids.push(tree.new_leaf_with_context(self.taffy_style(index), index).ok()?);
        }
        let root = range.start;
        for (index, widget) in range.clone().zip(&self.widgets[range]) {
            let [before, after] = [widget.skipped.above, widget.skipped.below].map(|rows| {
                let height = t::length(
                    (rows as f32 * self.row_pitch(&widget.id) - self.layout(index).gap).max(0.0),
                );
                let (size, grid_column) = (
                    t::Size { width: t::auto(), height },
                    t::Line { start: t::line(1), end: t::line(-1) },
                );
                let style = t::Style { size, grid_column, flex_shrink: 0.0, ..Default::default() };
                (rows > 0).then(|| tree.new_leaf(style).ok()).flatten()
            });
            let children = before
                .into_iter()
                .chain(widget.children.iter().map(|&child| ids[child - root]))
                .chain(after);
            tree.set_children(ids[index - root], &Vec::from_iter(children)).ok()?;
        }
        let Sides { top, right, bottom, left } = self.layout(root).margin;
        let room = Point::new(
            (self.size.x - left - right).max(1.0),
            (self.size.y - top - bottom).max(1.0),
        );
        // A root is as small as its contents allow, and never larger than the screen.
        let mut style = self.taffy_style(root);
        let most = |given, room: f32| {
            t::length(match given {
                Some(Size::Pixels(pixels)) => pixels.min(room),
                Some(Size::Share(share)) => share * room,
                None => room,
            })
        };
        let layout = self.layout(root);
        (style.max_size, style.margin) = (
            t::Size {
                width: most(layout.max_width, room.x),
                height: most(layout.max_height, room.y),
            },
            t::zero(),
        );
        style.flex_grow = 0.0;
        tree.set_style(ids[0], style).ok()?;
        let size = t::Size { width: t::length(room.x), height: t::length(room.y) };
        let frame = tree
            .new_with_children(
                t::Style { size, align_items: t::AlignItems::START, ..Default::default() },
                &[ids[0]],
            )
            .ok()?;
        tree.compute_layout_with_measure(
            frame,
            t::Size::max_content(),
            |input, _, index, style| {
                taffy::compute_leaf_layout(
                    input,
                    style,
                    |_, _| 0.0,
                    |_, room| {
                        let size = index.map_or(Point::ZERO, |&mut index| {
                            self.measure(index, room.width, fonts)
                        });
                        t::Size { width: size.x, height: size.y }
                    },
                )
            },
        )
        .ok()?;

        let boxes = ids.into_iter().map(|id| {
            let taffy::Layout { location, size, .. } = tree.layout(id).ok()?;
            Some(Rect::new(Point::new(location.x, location.y), Point::new(size.width, size.height)))
        });
        boxes.collect()
    }

    /// The room that a widget's icon takes before its text, and its switch after.
    pub(super) fn adornments(&self, index: usize) -> [f32; 2] {
        let (widget, layout) = (&self.widgets[index], self.layout(index));
        let gap = if widget.text.is_empty() { 0.0 } else { layout.gap };
        let room = |present: bool, width: f32| if present { width + gap } else { 0.0 };
        [
            room(widget.icon.is_some(), layout.icon_size),
            room(self.node(index).kind == Kind::Toggle, layout.icon_size * SWITCH_ASPECT),
        ]
    }

    fn measure(&self, index: usize, room: t::AvailableSpace, fonts: &mut dyn MeasureText) -> Point {
        let (widget, beside) = (&self.widgets[index], self.adornments(index).iter().sum::<f32>());
        let text = match room {
            _ if self.node(index).kind == Kind::Input => Point::new(0.0, widget.font.line_height()),
            _ if widget.text.is_empty() => Point::ZERO,
            t::AvailableSpace::Definite(width) => {
                fonts.measure(&widget.text, widget.font, Some((width - beside).max(1.0)))
            }
            t::AvailableSpace::MaxContent => fonts.measure(&widget.text, widget.font, None),
            t::AvailableSpace::MinContent => {
                // The longest word, but a path or an address may be broken rather than burst its panel.
                let longest = widget
                    .text
                    .split([' ', '\n'])
                    .max_by_key(|word| word.chars().count())
                    .unwrap_or_default();
                let width = fonts
                    .measure(&longest.into(), widget.font, None)
                    .x
                    .min(10.0 * widget.font.size);
                Point::new(width, fonts.measure(&widget.text, widget.font, Some(width)).y)
            }
        };
        Point::new(
            text.x + beside,
            text.y.max(if beside > 0.0 { self.layout(index).icon_size } else { 0.0 }),
        )
    }

    fn taffy_style(&self, index: usize) -> t::Style {
        fn size<
            T: taffy::style_helpers::FromLength
                + taffy::style_helpers::FromPercent
                + taffy::style_helpers::TaffyAuto,
        >(
            width: Option<Size>,
            height: Option<Size>,
        ) -> t::Size<T> {
            let one = |size| match size {
                Some(Size::Pixels(pixels)) => t::length(pixels),
                Some(Size::Share(share)) => t::percent(share),
                None => t::auto(),
            };
            t::Size { width: one(width), height: one(height) }
        }
        fn sides<T: taffy::style_helpers::FromLength>(
            Sides { top, right, bottom, left }: Sides,
        ) -> t::Rect<T> {
            t::Rect {
                left: t::length(left),
                right: t::length(right),
                top: t::length(top),
                bottom: t::length(bottom),
            }
        }
        let aligned = |align: Align| {
            [
                t::AlignItems::START,
                t::AlignItems::CENTER,
                t::AlignItems::END,
                t::AlignItems::STRETCH,
            ][align as usize]
        };
        let (node, layout) = (self.node(index), self.layout(index));
        let is_row = layout
            .direction
            .map_or(node.kind == Kind::Row, |direction| direction == Direction::Row);
        let spread = [
            t::AlignContent::START,
            t::AlignContent::CENTER,
            t::AlignContent::END,
            t::AlignContent::SPACE_BETWEEN,
        ];
        let mut style = t::Style {
            size: size(layout.width, layout.height),
            min_size: size(layout.min_width, layout.min_height),
            max_size: size(layout.max_width, layout.max_height),
            padding: sides(layout.padding),
            margin: sides(layout.margin),
            gap: t::length(layout.gap),
            flex_grow: layout.grow,
            flex_direction: if is_row { t::FlexDirection::Row } else { t::FlexDirection::Column },
            flex_wrap: if layout.wrap { t::FlexWrap::Wrap } else { t::FlexWrap::NoWrap },
            align_items: aligned(layout.align.unwrap_or(if is_row {
                Align::Centre
            } else {
                Align::Stretch
            })),
            justify_content: spread[layout.justify.unwrap_or(Justify::Start) as usize],
            ..Default::default()
        };
        if matches!(node.kind, Kind::Grid | Kind::Stack) {
            (style.display, style.justify_content) = (t::Display::Grid, t::AlignContent::STRETCH);
            style.grid_template_columns =
                vec![t::fr(1.0); self.column_count(self.widgets[index].node)];
            if node.scrolls {
                // Rows would otherwise be squashed to fit, and there would be nothing to scroll.
                (style.align_content, style.grid_auto_rows) =
                    (t::AlignContent::START, vec![t::max_content()]);
            }
        }
        if node.scrolls {
            style.overflow.y = taffy::Overflow::Hidden;
        }
        if let Some(parent) = self.widgets[index].parent {
            if self.node(parent).kind == Kind::Stack {
                let cell = layout.anchor.map(|anchor| {
                    [anchor.horizontal(), anchor.vertical()].map(|place| {
                        aligned([Align::Start, Align::Centre, Align::End][place as usize])
                    })
                });
                (style.grid_row, style.grid_column) = (t::line(1), t::line(1));
                (style.justify_self, style.align_self) =
                    (cell.map(|cell| cell[0]), cell.map(|cell| cell[1]));
            }
            let in_row = self
                .layout(parent)
                .direction
                .map_or(self.node(parent).kind == Kind::Row, |direction| {
                    direction == Direction::Row
                });
            let has_fixed_size = layout.width.and_then(Size::fixed).is_some();
            // Only text and what scrolls can give way without being cut off.
            let keeps_size = if in_row { has_fixed_size } else { !self.holds_scrolling(index) };
            style.flex_shrink = f32::from(!keeps_size);
            if !in_row && !keeps_size && layout.min_height.is_none() {
                // A list gives way before the window around it scrolls, but never to nothing.
                let lines = if self.node(parent).scrolls && !self.widgets[index].children.is_empty()
                {
                    2.0
                } else {
                    0.0
                };
                style.min_size.height = t::length(lines * self.widgets[index].font.line_height());
            }
        }
        style
    }

    fn holds_scrolling(&self, index: usize) -> bool {
        self.node(index).scrolls
            || self.widgets[index].children.iter().any(|&child| self.holds_scrolling(child))
    }
}

/// Moved the least distance that brings it inside, or at any rate its top left corner.
pub(super) fn kept_within(rect: Rect, bounds: Rect) -> Rect {
    let latest = bounds.max - rect.size();
    Rect::new(
        Point::new(
            rect.min.x.min(latest.x).max(bounds.min.x),
            rect.min.y.min(latest.y).max(bounds.min.y),
        ),
        rect.size(),
    )
}
