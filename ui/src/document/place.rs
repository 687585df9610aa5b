//! Decides what holds each widget.
//!
//! Where layers disagree, the latest wins, so a mod moves a widget by naming it.

use super::declare::{Widgets, in_written_order};
use super::gather::warn_of_lock;
use super::normalize;
use super::spec::Placing;
use skewback_files::{At, Read, Report};
use std::collections::BTreeMap;

/// How far up from a widget to look for a cycle. It may lie under one that it is not part of.
const MAX_ANCESTORS: usize = 100;

/// Which widget holds which, by id.
#[derive(Default)]
pub(super) struct Tree {
    /// Every container has an entry, even if it is empty.
    children: BTreeMap<String, Vec<String>>,
    /// Each widget's parent, and where content put it there.
    parents: BTreeMap<String, At<String>>,
}

/// Where a widget is in the tree.
struct Location<'a> {
    parent: &'a str,
    /// Its index among its parent's children.
    position: usize,
}

/// A widget's `before`, `after` or `inside`.
struct Request<'a> {
    relation: Relation,
    /// The id that it names.
    target: &'a At<String>,
}

/// Where a widget asks to go, relative to another.
#[derive(Clone, Copy)]
enum Relation {
    Before,
    After,
    Inside,
}

impl Tree {
    /// Fills containers from their lists, and then moves the widgets that ask for a place.
    pub(super) fn new(widgets: &Widgets, report: &mut Report) -> Self {
        let mut tree = Self::default();
        let ordered = in_written_order(widgets);
        for &(id, widget) in &ordered {
            let Some(list) = widget.spec.placing.children() else { continue };
            tree.children.entry(id.clone()).or_default();
            for child in Vec::<At<String>>::read(&list.raw, report).unwrap_or_default() {
                tree.claim(id, &child, widgets, report);
            }
        }
        for &(id, widget) in &ordered {
            if let Some(Request { relation, target }) = requested_place(&widget.spec.placing) {
                tree.move_to(id, relation, target, widgets, report);
            }
        }
        tree.check_for_cycles(report);
        tree
    }

    pub(super) fn has_parent(&self, id: &str) -> bool {
        self.parents.contains_key(id)
    }

    pub(super) fn children(&self, id: &str) -> &[String] {
        self.children.get(id).map_or(&[], Vec::as_slice)
    }

    /// Puts a child in a container that lists it, unless something has a better claim.
    fn claim(&mut self, parent: &str, child: &At<String>, widgets: &Widgets, report: &mut Report) {
        let Some(widget) = widgets.get(child.as_str()) else {
            report.unknown::<()>(&child.span, "widget id", child, widgets.keys());
            return;
        };
        let placing = &widgets[parent].spec.placing;
        let layer = child.span.layer();
        if widget.is_locked && layer > 0 {
            warn_of_lock(child, &child.span, report);
            return;
        }
        if let Some(rival) = self.parents.get(child.as_str()) {
            if placing.remove || rival.span.layer() > layer {
                return;
            }
            if rival.span.layer() == layer && !widgets[rival.as_str()].spec.placing.remove {
                let message = format!(
                    "`{}` is already in `{}`; a component can be placed many times",
                    child.value, rival.value
                );
                report.error(&child.span, message);
                return;
            }
        }
        // A later layer's anchor takes it out to the screen, but in a stack only moves it about.
        if let Some(anchor) = &widget.spec.own.rules.anchor
            && anchor.span.layer() > layer
            && placing.stack.is_none()
        {
            return;
        }
        self.detach(child);
        self.append(child, At { value: parent.to_owned(), span: child.span.clone() });
    }

    fn move_to(
        &mut self,
        id: &str,
        relation: Relation,
        target: &At<String>,
        widgets: &Widgets,
        report: &mut Report,
    ) {
        let name = normalize(target);
        let span = target.span.clone();
        let Some(widget) = widgets.get(&name) else {
            report.unknown::<()>(&span, "widget id", &name, widgets.keys());
            return;
        };
        if widget.is_locked && span.layer() > 0 {
            warn_of_lock(&name, &span, report);
            return;
        }
        self.detach(id);
        match relation {
            Relation::Inside if widget.role.is_window() => {
                self.append(id, At { value: format!("{name}.body"), span });
            }
            Relation::Inside if self.children.contains_key(&name) => {
                self.append(id, At { value: name, span });
            }
            Relation::Inside => {
                let message = format!("`{name}` is not a container; use `before` or `after`");
                report.error(&span, message);
            }
            Relation::Before | Relation::After => {
                let Some(Location { parent, mut position }) = self.locate(&name) else {
                    report.error(&span, format!("`{name}` is in no container; use `inside`"));
                    return;
                };
                if matches!(relation, Relation::After) {
                    position += 1;
                }
                self.insert(id, At { value: parent.to_owned(), span }, position);
            }
        }
    }

    /// Returns nothing for a widget that is in no container.
    fn locate(&self, id: &str) -> Option<Location<'_>> {
        let parent = self.parents.get(id)?;
        let position = self.children(parent).iter().position(|child| child == id)?;
        Some(Location { parent, position })
    }

    fn detach(&mut self, id: &str) {
        if let Some(parent) = self.parents.remove(id)
            && let Some(siblings) = self.children.get_mut(parent.as_str())
        {
            siblings.retain(|sibling| sibling != id);
        }
    }

    fn append(&mut self, id: &str, parent: At<String>) {
        let end = self.children(&parent).len();
        self.insert(id, parent, end);
    }

    fn insert(&mut self, id: &str, parent: At<String>, position: usize) {
        debug_assert!(!self.has_parent(id), "`{id}` must be detached first");
        self.children.entry(parent.value.clone()).or_default().insert(position, id.to_owned());
        self.parents.insert(id.to_owned(), parent);
    }

    fn check_for_cycles(&self, report: &mut Report) {
        for (id, parent) in &self.parents {
            let ancestors =
                std::iter::successors(Some(parent), |ancestor| self.parents.get(ancestor.as_str()));
            if ancestors.take(MAX_ANCESTORS).any(|ancestor| ancestor.value == *id) {
                report.error(&parent.span, format!("`{id}` is inside itself, in a cycle"));
            }
        }
    }
}

/// Of a widget's `before`, `after` and `inside`, the one from the latest layer.
fn requested_place(placing: &Placing) -> Option<Request<'_>> {
    let requests = [
        (Relation::Before, &placing.before),
        (Relation::After, &placing.after),
        (Relation::Inside, &placing.inside),
    ];
    requests
        .into_iter()
        .filter_map(|(relation, target)| Some(Request { relation, target: target.as_ref()? }))
        .max_by_key(|request| request.target.span.layer())
}
