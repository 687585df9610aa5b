//! Sizes one root's widgets with taffy's flexbox and grid.

use super::Ui;
use crate::document::{NumberKey, WidgetKind};
use crate::style::{Align, Direction, Justify, Place, Sides, Size};
use skewback_paint::{MeasureText, Point, Rect};
use std::ops::Range;
use taffy::TaffyResult;
use taffy::prelude as t;
use taffy::style_helpers::{FromLength, FromPercent, TaffyAuto};

/// A switch's width over its height.
pub(super) const SWITCH_ASPECT: f32 = 1.75;
/// A word wider than this many times its font's size, such as a path or an address, may be broken
/// rather than burst its panel.
const MAX_UNBROKEN_EMS: f32 = 10.0;
/// A list gives way before the window around it scrolls, but keeps this many lines of text.
const MIN_LIST_LINES: f32 = 2.0;
/// A control with this many letters is wide enough for a finger.
const MIN_WIDE_LETTERS: usize = 4;
/// As for a size that is written.
const MAX_BOUND_SIZE: f32 = 10_000.0;

/// Each node holds the index of its widget, if it has one.
type Tree = t::TaffyTree<usize>;

/// The pixels that a widget takes on each side of its text, gaps included.
#[derive(Clone, Copy)]
pub(super) struct Adornments {
    /// Before the text.
    pub(super) icon: f32,
    /// After the text.
    pub(super) switch: f32,
}

impl Adornments {
    pub(super) fn width(self) -> f32 {
        self.icon + self.switch
    }
}

impl Ui {
    /// The rectangle of each of one root's widgets, relative to its parent.
    pub(super) fn compute_local_rects(
        &self,
        widgets: Range<usize>,
        fonts: &mut dyn MeasureText,
    ) -> TaffyResult<Vec<Rect>> {
        let mut tree = Tree::with_capacity(widgets.len());
        tree.disable_rounding();
        let nodes = self.add_widgets(&mut tree, widgets.clone())?;
        let frame = self.add_frame(&mut tree, widgets.start, nodes[0])?;
        tree.compute_layout_with_measure(
            frame,
            t::Size::max_content(),
            |input, _, index, style| {
                let measure = |_, room: t::Size<t::AvailableSpace>| {
                    let size = match index {
                        Some(&mut index) => self.measure_content(index, room.width, fonts),
                        None => Point::ZERO,
                    };
                    t::Size { width: size.x, height: size.y }
                };
                // No style here has a `calc()` to resolve.
                taffy::compute_leaf_layout(input, style, |_, _| 0.0, measure)
            },
        )?;

        let mut rects = Vec::with_capacity(nodes.len());
        for node in nodes {
            let taffy::Layout { location, size, .. } = tree.layout(node)?;
            let corner = Point::new(location.x, location.y);
            rects.push(Rect::new(corner, Point::new(size.width, size.height)));
        }
        Ok(rects)
    }

    pub(super) fn adornments(&self, index: usize) -> Adornments {
        let widget = &self.widgets[index];
        let layout = self.layout(index);
        let gap = if widget.text.is_empty() { 0.0 } else { layout.gap };
        let is_toggle = self.node(index).kind == WidgetKind::Toggle;
        Adornments {
            icon: if widget.icon.is_some() { layout.icon_size + gap } else { 0.0 },
            switch: if is_toggle { layout.icon_size * SWITCH_ASPECT + gap } else { 0.0 },
        }
    }

    /// Returns the node of each widget, in order.
    fn add_widgets(&self, tree: &mut Tree, widgets: Range<usize>) -> TaffyResult<Vec<t::NodeId>> {
        let root = widgets.start;
        let mut nodes = Vec::with_capacity(widgets.len());
        for index in widgets.clone() {
            nodes.push(tree.new_leaf_with_context(self.taffy_style(index), index)?);
        }
        for index in widgets {
            let widget = &self.widgets[index];
            let mut children = Vec::with_capacity(widget.children.len());
            if widget.skipped.above > 0 {
                children.push(tree.new_leaf(self.spacer_style(index, widget.skipped.above))?);
            }
            children.extend(widget.children.iter().map(|&child| nodes[child - root]));
            if widget.skipped.below > 0 {
                children.push(tree.new_leaf(self.spacer_style(index, widget.skipped.below))?);
            }
            tree.set_children(nodes[index - root], &children)?;
        }
        Ok(nodes)
    }

    /// Puts a root in a frame, which is the screen less the root's margins. There it is as small
    /// as its contents allow, and never larger than the frame.
    fn add_frame(&self, tree: &mut Tree, root: usize, node: t::NodeId) -> TaffyResult<t::NodeId> {
        let layout = self.layout(root);
        let width = (self.size.x - layout.margin.left - layout.margin.right).max(1.0);
        let height = (self.size.y - layout.margin.top - layout.margin.bottom).max(1.0);
        let mut style = self.taffy_style(root);
        style.max_size = t::Size {
            width: t::length(max_length(
                self.size_of(root, NumberKey::MaxWidth, layout.max_width),
                width,
            )),
            height: t::length(max_length(
                self.size_of(root, NumberKey::MaxHeight, layout.max_height),
                height,
            )),
        };
        style.margin = t::zero();
        style.flex_grow = 0.0;
        tree.set_style(node, style)?;
        let frame = t::Style {
            size: t::Size { width: t::length(width), height: t::length(height) },
            align_items: t::AlignItems::START,
            ..Default::default()
        };
        tree.new_with_children(frame, &[node])
    }

    /// For an empty box that takes the place of some lines of a long list.
    fn spacer_style(&self, list: usize, lines: usize) -> t::Style {
        let pitch = self.row_pitch(&self.widgets[list].id);
        let height = (lines as f32 * pitch - self.layout(list).gap).max(0.0);
        t::Style {
            size: t::Size { width: t::auto(), height: t::length(height) },
            grid_column: t::Line { start: t::line(1), end: t::line(-1) },
            flex_shrink: 0.0,
            ..Default::default()
        }
    }

    /// The size of a widget's text and adornments.
    fn measure_content(
        &self,
        index: usize,
        room: t::AvailableSpace,
        fonts: &mut dyn MeasureText,
    ) -> Point {
        if let Some(image) = &self.widgets[index].image {
            return image.size();
        }
        let beside = self.adornments(index).width();
        let text = self.measure_text(index, room.map_definite_value(|width| width - beside), fonts);
        let min_height = if beside > 0.0 { self.layout(index).icon_size } else { 0.0 };
        Point::new(text.x + beside, text.y.max(min_height))
    }

    fn measure_text(
        &self,
        index: usize,
        room: t::AvailableSpace,
        fonts: &mut dyn MeasureText,
    ) -> Point {
        let text = &self.widgets[index].text;
        let font = &self.widgets[index].font;
        if self.node(index).kind == WidgetKind::Input {
            return Point::new(0.0, font.line_height());
        }
        if text.is_empty() {
            return Point::ZERO;
        }
        match room {
            t::AvailableSpace::Definite(width) => {
                fonts.measure_styled(text, font, Some(width.max(1.0)))
            }
            t::AvailableSpace::MaxContent => fonts.measure_styled(text, font, None),
            t::AvailableSpace::MinContent => {
                let words = text.split([' ', '\n']);
                let longest = words.max_by_key(|word| word.chars().count()).unwrap_or_default();
                let word_width = fonts.measure_styled(&longest.into(), font, None).x;
                let width = word_width.min(MAX_UNBROKEN_EMS * font.size);
                Point::new(width, fonts.measure_styled(text, font, Some(width)).y)
            }
        }
    }

    fn taffy_style(&self, index: usize) -> t::Style {
        let node = self.node(index);
        let layout = self.layout(index);
        let is_row = self.is_row(index);
        let default_align = if is_row { Align::Centre } else { Align::Stretch };
        let size = |key, written| self.size_of(index, key, written);
        let mut width = size(NumberKey::Width, layout.width);
        let mut height = size(NumberKey::Height, layout.height);
        if let Some(image) = &self.widgets[index].image {
            // A side that is not given keeps the image in proportion.
            let aspect = image.size().x / image.size().y;
            width =
                width.or(height.and_then(Size::fixed).map(|height| Size::Pixels(height * aspect)));
            height =
                height.or(width.and_then(Size::fixed).map(|width| Size::Pixels(width / aspect)));
        }
        let mut min_width = size(NumberKey::MinWidth, layout.min_width);
        let mut min_height = size(NumberKey::MinHeight, layout.min_height);
        if node.is_control() && self.min_target > 0.0 {
            let for_a_finger = |least: Option<Size>| {
                Size::Pixels(least.and_then(Size::fixed).unwrap_or_default().max(self.min_target))
            };
            min_height = Some(for_a_finger(min_height));
            // With no least width of its own, a text keeps the width that its words need.
            if min_width.is_some() || self.widgets[index].text.chars().count() < MIN_WIDE_LETTERS {
                min_width = Some(for_a_finger(min_width));
            }
        }
        let mut style = t::Style {
            size: taffy_size(width, height),
            min_size: taffy_size(min_width, min_height),
            max_size: taffy_size(
                size(NumberKey::MaxWidth, layout.max_width),
                size(NumberKey::MaxHeight, layout.max_height),
            ),
            padding: taffy_sides(layout.padding),
            margin: taffy_sides(layout.margin),
            gap: t::length(layout.gap),
            flex_grow: layout.grow,
            flex_direction: if is_row { t::FlexDirection::Row } else { t::FlexDirection::Column },
            flex_wrap: if layout.wrap { t::FlexWrap::Wrap } else { t::FlexWrap::NoWrap },
            align_items: taffy_align(layout.align.unwrap_or(default_align)),
            justify_content: taffy_justify(layout.justify.unwrap_or(Justify::Start)),
            ..Default::default()
        };
        if matches!(node.kind, WidgetKind::Grid | WidgetKind::Stack) {
            self.make_grid(&mut style, index);
        }
        if node.scrolls {
            style.overflow.y = taffy::Overflow::Hidden;
        }
        if let Some(parent) = self.widgets[index].parent {
            if self.node(parent).kind == WidgetKind::Stack {
                self.put_in_stack(&mut style, index);
            }
            self.set_shrinking(&mut style, index, parent);
        }
        style
    }

    /// The size that a key is bound to, or else the one `written`.
    fn size_of(&self, index: usize, key: NumberKey, written: Option<Size>) -> Option<Size> {
        self.widgets[index].number(key, 0.0, MAX_BOUND_SIZE).map(Size::Pixels).or(written)
    }

    fn make_grid(&self, style: &mut t::Style, index: usize) {
        style.display = t::Display::Grid;
        style.justify_content = t::AlignContent::STRETCH;
        style.grid_template_columns = vec![t::fr(1.0); self.column_count(self.widgets[index].node)];
        if self.node(index).scrolls {
            // Rows would otherwise be squashed to fit, and there would be nothing to scroll.
            style.align_content = t::AlignContent::START;
            style.grid_auto_rows = vec![t::max_content()];
        }
    }

    /// A stack is a grid whose children all share its one cell.
    fn put_in_stack(&self, style: &mut t::Style, index: usize) {
        style.grid_row = t::line(1);
        style.grid_column = t::line(1);
        if let Some(anchor) = self.layout(index).anchor {
            style.justify_self = Some(taffy_place(anchor.horizontal()));
            style.align_self = Some(taffy_place(anchor.vertical()));
        }
    }

    /// Only text, which wraps, and what scrolls can give way without being cut off.
    fn set_shrinking(&self, style: &mut t::Style, index: usize, parent: usize) {
        let widget = &self.widgets[index];
        let layout = self.layout(index);
        let is_in_row = self.is_row(parent);
        let can_shrink = if is_in_row {
            self.size_of(index, NumberKey::Width, layout.width).and_then(Size::fixed).is_none()
        } else {
            self.contains_scrolling(index)
        };
        style.flex_shrink = if can_shrink { 1.0 } else { 0.0 };
        if can_shrink && !is_in_row && layout.min_height.is_none() {
            let keeps_lines = self.node(parent).scrolls && !widget.children.is_empty();
            let lines = if keeps_lines { MIN_LIST_LINES } else { 0.0 };
            style.min_size.height = t::length(lines * widget.font.line_height());
        }
    }

    fn is_row(&self, index: usize) -> bool {
        match self.layout(index).direction {
            Some(direction) => direction == Direction::Row,
            None => self.node(index).kind == WidgetKind::Row,
        }
    }

    fn contains_scrolling(&self, index: usize) -> bool {
        self.node(index).scrolls
            || self.widgets[index].children.iter().any(|&child| self.contains_scrolling(child))
    }
}

/// The greatest width or height of a root, where there is `room` for so many pixels.
fn max_length(given: Option<Size>, room: f32) -> f32 {
    match given {
        Some(Size::Pixels(pixels)) => pixels.min(room),
        Some(Size::Share(share)) => share * room,
        None => room,
    }
}

fn taffy_size<T: FromLength + FromPercent + TaffyAuto>(
    width: Option<Size>,
    height: Option<Size>,
) -> t::Size<T> {
    let dimension = |size| match size {
        Some(Size::Pixels(pixels)) => t::length(pixels),
        Some(Size::Share(share)) => t::percent(share),
        None => t::auto(),
    };
    t::Size { width: dimension(width), height: dimension(height) }
}

fn taffy_sides<T: FromLength>(sides: Sides) -> t::Rect<T> {
    t::Rect {
        left: t::length(sides.left),
        right: t::length(sides.right),
        top: t::length(sides.top),
        bottom: t::length(sides.bottom),
    }
}

fn taffy_align(align: Align) -> t::AlignItems {
    match align {
        Align::Start => t::AlignItems::START,
        Align::Centre => t::AlignItems::CENTER,
        Align::End => t::AlignItems::END,
        Align::Stretch => t::AlignItems::STRETCH,
    }
}

fn taffy_place(place: Place) -> t::AlignItems {
    match place {
        Place::Start => t::AlignItems::START,
        Place::Centre => t::AlignItems::CENTER,
        Place::End => t::AlignItems::END,
    }
}

fn taffy_justify(justify: Justify) -> t::AlignContent {
    match justify {
        Justify::Start => t::AlignContent::START,
        Justify::Centre => t::AlignContent::CENTER,
        Justify::End => t::AlignContent::END,
        Justify::Spread => t::AlignContent::SPACE_BETWEEN,
    }
}
