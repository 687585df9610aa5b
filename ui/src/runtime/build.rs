//! Makes this moment's widgets from the document and the game's values.

use super::Ui;
use super::widget::{ListItem, SkippedLines, ValueRange, Widget, evaluate, holds};
use crate::binding::Context;
use crate::document::{Node, WidgetKind};
use crate::style::{Look, States};
use crate::{Datum, Model, Rows};
use skewback_paint::{Point, Rect, Transform};
use std::sync::Arc;

/// A scrolling list with more rows than this builds only those in sight.
const MAX_SHORT_LIST: usize = 40;
/// Lists inside lists multiply, so the total is bounded.
const MAX_WIDGETS: usize = 20_000;

/// Where in the tree a widget is being built.
#[derive(Clone, Copy, Default)]
struct Placement<'a> {
    parent: Option<usize>,
    item: Option<&'a ListItem>,
    /// `[key]` for each list row that it is in.
    id_suffix: &'a str,
}

impl Ui {
    pub(super) fn build(&mut self, model: &dyn Model) {
        let mut widgets = Vec::with_capacity(self.widgets.len());
        for root in self.shown_roots(model) {
            self.build_node(&mut widgets, root, Placement::default(), model);
        }
        self.widgets = widgets;
    }

    /// How many of a node's children share a line.
    pub(super) fn column_count(&self, node_index: usize) -> usize {
        if self.document().nodes[node_index].kind == WidgetKind::Grid {
            self.skin.styles[node_index].layout.columns.max(1) as usize
        } else {
            1
        }
    }

    /// Adds the widget for a node, and those for all that it holds.
    fn build_node(
        &self,
        widgets: &mut Vec<Widget>,
        node_index: usize,
        placement: Placement,
        model: &dyn Model,
    ) {
        let node = &self.document().nodes[node_index];
        let context = self.context(model, placement.item);
        let is_hidden = self.skin.styles[node_index].layout.hidden;
        if is_hidden || !holds(&node.visible, context) || is_full(widgets, node) {
            return;
        }
        let index = widgets.len();
        widgets.push(self.new_widget(widgets, node_index, placement, context));
        if let Some(parent) = placement.parent {
            widgets[parent].children.push(index);
        }
        if let Some(Datum::List(rows)) = evaluate(&node.each, context) {
            self.build_rows(widgets, index, &rows, placement.id_suffix, model);
        } else {
            for &child in &node.children {
                self.build_node(
                    widgets,
                    child,
                    Placement { parent: Some(index), ..placement },
                    model,
                );
            }
        }
    }

    /// The widget that is to follow `widgets`, with its bindings evaluated but no look or place.
    fn new_widget(
        &self,
        widgets: &[Widget],
        node_index: usize,
        placement: Placement,
        context: Context,
    ) -> Widget {
        let node = &self.document().nodes[node_index];
        let parent = placement.parent.map(|parent| &widgets[parent]);
        let id = match placement.id_suffix {
            "" => node.id.clone(),
            suffix => format!("{}{suffix}", node.id).into(),
        };
        let follow = match evaluate(&node.follow, context) {
            Some(Datum::Point(point)) => Some(point),
            _ => None,
        };
        let selected = match evaluate(&node.selected, context) {
            Some(selected) => selected.is_true(),
            None => !node.is_control() && parent.is_some_and(|parent| parent.selected),
        };
        let font =
            self.skin.styles[node_index].layout.font.as_ref().or(parent.map(|parent| &parent.font));
        let numbers: Vec<_> = node
            .numbers
            .iter()
            .map(|(key, bound)| (*key, bound.evaluate(context).number()))
            .collect();
        let image = node.image.as_ref().map(|name| name.fill(context, "").to_lowercase());
        Widget {
            node: node_index,
            id,
            parent: placement.parent,
            children: Vec::new(),
            root: parent.map_or(widgets.len(), |parent| parent.root),
            item: placement.item.cloned(),
            text: node.label.as_ref().map(|label| label.text(context)).unwrap_or_default(),
            icon: node.icon.as_ref().map(|icon| icon.fill(context, "").to_lowercase()),
            value: evaluate(&node.value, context).unwrap_or_else(|| Datum::Text(Arc::default())),
            mark: evaluate(&node.mark, context).map(|mark| mark.number()),
            rings: evaluate(&node.rings, context),
            follow,
            enabled: parent.is_none_or(|parent| parent.enabled) && holds(&node.enabled, context),
            selected,
            states: States::default(),
            font: font.cloned().unwrap_or_else(|| self.skin.root_font()),
            image: image.and_then(|name| self.interface.image(&name)).cloned(),
            range: ValueRange::new(node.range, &numbers),
            numbers,
            to_screen: Transform::new(Point::ZERO, 1.0),
            look: Look::default(),
            skipped: SkippedLines::default(),
            rect: Rect::default(),
            clip: Rect::default(),
            max_scroll: 0.0,
        }
    }

    /// Repeats the children of the widget `list` for each row that passes its filter.
    fn build_rows(
        &self,
        widgets: &mut Vec<Widget>,
        list: usize,
        rows: &Rows,
        id_suffix: &str,
        model: &dyn Model,
    ) {
        let node_index = widgets[list].node;
        let node = &self.document().nodes[node_index];
        let context = self.context(model, None);
        // With no filter, a row that is out of sight is not so much as looked at.
        let kept: Option<Vec<usize>> = node.filter.is_some().then(|| {
            (0..rows.len())
                .filter(|&row| holds(&node.filter, Context { item: &rows[row], ..context }))
                .collect()
        });
        let row_count = kept.as_ref().map_or(rows.len(), Vec::len);
        let columns = self.column_count(node_index);
        let line_count = row_count.div_ceil(columns);
        let built = if node.scrolls && row_count > MAX_SHORT_LIST {
            self.lines_to_build(&widgets[list], line_count)
        } else {
            0..line_count
        };
        widgets[list].skipped = SkippedLines { above: built.start, below: line_count - built.end };
        for position in built.start * columns..(built.end * columns).min(row_count) {
            if is_full(widgets, node) {
                return;
            }
            let row = kept.as_ref().map_or(position, |kept| kept[position]);
            let key = &rows[row][0];
            let id_suffix = format!("{id_suffix}[{key}]");
            let item = ListItem { rows: rows.clone(), index: row };
            let placement =
                Placement { parent: Some(list), item: Some(&item), id_suffix: &id_suffix };
            for &child in &node.children {
                self.build_node(widgets, child, placement, model);
            }
        }
    }
}

/// No mod can crowd out a widget that is locked.
fn is_full(widgets: &[Widget], next: &Node) -> bool {
    widgets.len() >= MAX_WIDGETS && !next.is_locked
}
