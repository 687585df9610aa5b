//! A widget, and the ways to get about the tree of them. Each is known by its index in
//! `Ui::widgets` until the next update, and by its id for longer.

use super::Ui;
use crate::binding::{Context, Expression};
use crate::document::{Document, Node, NumberKey, WrittenRange};
use crate::style::{Layout, Look, ResolvedStyle, States};
use crate::{Datum, Model, Rows};
use skewback_paint::{Image, Point, Rect, TextStyle, Transform};
use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

/// How many steps a slider has if it gives no `step`.
const DEFAULT_STEPS: f64 = 20.0;

/// The id of a widget's node, followed by `[key]` for each list row that it is in.
pub(super) type Id = Arc<str>;

/// One node of the document, as it stands now. A list makes several of each.
#[derive(Clone, Debug)]
pub(super) struct Widget {
    /// Its index among the document's nodes.
    pub(super) node: usize,
    pub(super) id: Id,
    pub(super) parent: Option<usize>,
    pub(super) children: Vec<usize>,
    /// The panel or window that it is in, which may be itself.
    pub(super) root: usize,
    pub(super) item: Option<ListItem>,
    pub(super) text: Arc<str>,
    pub(super) icon: Option<String>,
    pub(super) value: Datum,
    pub(super) mark: Option<f64>,
    pub(super) rings: Option<Datum>,
    pub(super) follow: Option<Point>,
    pub(super) enabled: bool,
    pub(super) selected: bool,
    /// Its own, or those of the control that holds it.
    pub(super) states: States,
    pub(super) font: TextStyle,
    pub(super) image: Option<Rc<Image>>,
    /// The values of the keys that it binds.
    pub(super) numbers: Vec<(NumberKey, f64)>,
    pub(super) range: ValueRange,
    pub(super) look: Look,
    pub(super) skipped: SkippedLines,
    /// Before it, or anything that holds it, is scaled or turned.
    pub(super) rect: Rect,
    /// What does that.
    pub(super) to_screen: Transform,
    /// The part of the window that it can be seen in.
    pub(super) clip: Rect,
    /// How far it can scroll, in pixels.
    pub(super) max_scroll: f32,
}

impl Widget {
    pub(super) fn can_scroll(&self) -> bool {
        self.max_scroll > 0.0
    }

    /// The least rectangle that holds it as it is seen.
    pub(super) fn screen_rect(&self) -> Rect {
        if self.to_screen == Transform::new(Point::ZERO, 1.0) {
            return self.rect;
        }
        self.to_screen.bounds_of(self.rect)
    }

    /// The value of a key, if it is bound, kept within limits.
    pub(super) fn number(&self, key: NumberKey, min: f32, max: f32) -> Option<f32> {
        bound_number(&self.numbers, key).map(|number| (number as f32).max(min).min(max))
    }
}

fn bound_number(numbers: &[(NumberKey, f64)], key: NumberKey) -> Option<f64> {
    numbers.iter().find(|(known, _)| *known == key).map(|(_, number)| *number)
}

/// The numbers that a slider, a bar or a graph spans.
#[derive(Clone, Copy, Debug)]
pub(super) struct ValueRange {
    pub(super) min: f64,
    pub(super) max: f64,
    /// What a slider moves by.
    pub(super) step: f64,
    pub(super) has_max: bool,
}

impl ValueRange {
    /// A bound `max` that is not over `min` counts as not given.
    pub(super) fn new(written: WrittenRange, numbers: &[(NumberKey, f64)]) -> Self {
        let min = bound_number(numbers, NumberKey::Min).or(written.min).unwrap_or(0.0);
        let given = bound_number(numbers, NumberKey::Max).or(written.max).filter(|&max| max > min);
        let max = given.unwrap_or(min + 1.0);
        let step = written.step.unwrap_or((max - min) / DEFAULT_STEPS);
        Self { min, max, step, has_max: given.is_some() }
    }
}

/// The row of a list that a widget shows.
#[derive(Clone, Debug)]
pub(super) struct ListItem {
    pub(super) rows: Rows,
    pub(super) index: usize,
}

/// The lines of a long list that are out of sight, and so were not built.
#[derive(Clone, Copy, Debug, Default, Hash)]
pub(super) struct SkippedLines {
    pub(super) above: usize,
    pub(super) below: usize,
}

impl SkippedLines {
    pub(super) fn total(self) -> usize {
        self.above + self.below
    }
}

/// The value of a binding, if there is one.
pub(super) fn evaluate(binding: &Option<Expression>, context: Context) -> Option<Datum> {
    binding.as_ref().map(|binding| binding.evaluate(context))
}

/// Whether a condition is true. One that is not written always is.
pub(super) fn holds(condition: &Option<Expression>, context: Context) -> bool {
    evaluate(condition, context).is_none_or(|value| value.is_true())
}

impl Ui {
    pub(super) fn document(&self) -> &Document {
        &self.interface.document
    }

    pub(super) fn node(&self, index: usize) -> &Node {
        &self.document().nodes[self.widgets[index].node]
    }

    pub(super) fn style(&self, index: usize) -> &ResolvedStyle {
        &self.skin.styles[self.widgets[index].node]
    }

    pub(super) fn layout(&self, index: usize) -> &Layout {
        &self.style(index).layout
    }

    /// A widget's rectangle less its padding.
    pub(super) fn content_rect(&self, index: usize) -> Rect {
        let rect = self.widgets[index].rect;
        self.mirrored(self.layout(index).padding.inset(rect), rect)
    }

    /// Where a rectangle lies within another, once the language's direction is heeded.
    pub(super) fn mirrored(&self, rect: Rect, within: Rect) -> Rect {
        if !self.catalog.is_right_to_left() {
            return rect;
        }
        let left = within.min.x + within.max.x - rect.max.x;
        Rect::new(Point::new(left, rect.min.y), rect.size())
    }

    /// The index after the last of all that a widget holds.
    pub(super) fn end_of(&self, index: usize) -> usize {
        self.widgets[index].children.last().map_or(index + 1, |&last| self.end_of(last))
    }

    pub(super) fn find(&self, id: &Id) -> Option<usize> {
        self.widgets.iter().position(|widget| widget.id == *id)
    }

    pub(super) fn focused_widget(&self) -> Option<usize> {
        self.find(self.focus.as_ref()?)
    }

    pub(super) fn hovered_widget(&self) -> Option<usize> {
        self.find(self.hovered.as_ref()?)
    }

    /// The widget itself and then those that hold it, from the inside out.
    pub(super) fn ancestors(&self, index: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(index), |&index| self.widgets[index].parent)
    }

    /// Whether a widget is `container`, or anywhere inside it.
    pub(super) fn is_within(&self, index: usize, container: usize) -> bool {
        self.ancestors(index).any(|ancestor| ancestor == container)
    }

    /// A root and all that it holds.
    pub(super) fn tree_of(&self, root: usize) -> Range<usize> {
        debug_assert_eq!(self.widgets[root].parent, None);
        root..root + self.widgets[root..].partition_point(|widget| widget.root == root)
    }

    /// The root of the frontmost modal window.
    pub(super) fn modal(&self) -> Option<usize> {
        (0..self.widgets.len()).rfind(|&index| self.node(index).modal)
    }

    /// The widgets that are not behind a modal window, and so may take input.
    pub(super) fn reachable(&self) -> Range<usize> {
        self.modal().unwrap_or(0)..self.widgets.len()
    }

    /// The texts of a widget and of all that it holds.
    pub(super) fn texts(&self, index: usize) -> Vec<Arc<str>> {
        let widget = &self.widgets[index];
        let mut texts = Vec::new();
        if !widget.text.is_empty() {
            texts.push(widget.text.clone());
        }
        for &child in &widget.children {
            texts.extend(self.texts(child));
        }
        texts
    }

    /// What bindings are evaluated against, in a list's row or outside any list.
    pub(super) fn context<'a>(
        &'a self,
        model: &'a dyn Model,
        item: Option<&'a ListItem>,
    ) -> Context<'a> {
        let item = item.map_or(&[][..], |item| &item.rows[item.index]);
        Context { model, ui_state: &self.ui_state, catalog: &self.catalog, item }
    }

    /// What a widget's own bindings are evaluated against.
    pub(super) fn context_of<'a>(&'a self, index: usize, model: &'a dyn Model) -> Context<'a> {
        self.context(model, self.widgets[index].item.as_ref())
    }
}
