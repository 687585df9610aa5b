//! A widget, and the ways to get about the tree of them. Each is known by its index in
//! `Ui::widgets` until the next update, and by its id for longer.

use super::Ui;
use crate::binding::{Context, Expression};
use crate::document::{Document, Node};
use crate::style::{Layout, Look, ResolvedStyle, States};
use crate::{Datum, Model, Rows};
use skewback_paint::{Font, Point, Rect};
use std::ops::Range;
use std::sync::Arc;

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
    pub(super) font: Font,
    pub(super) look: Look,
    pub(super) skipped: SkippedLines,
    pub(super) rect: Rect,
    /// The part of the window that it can be seen in.
    pub(super) clip: Rect,
    /// How far it can scroll, in pixels.
    pub(super) max_scroll: f32,
}

impl Widget {
    pub(super) fn can_scroll(&self) -> bool {
        self.max_scroll > 0.0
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
        self.layout(index).padding.inset(self.widgets[index].rect)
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
