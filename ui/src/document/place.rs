//! Decides what holds each widget. Where layers disagree, the latest wins, so a mod moves a widget by naming it.

use super::gather::Role;
use super::spec::NodeSpec;
use skewback_files::{At, Read, Report, Span};
use std::collections::BTreeMap;

pub(super) struct Declared {
    /// Boxed, since it is large and maps move what they hold.
    pub(super) spec: Box<NodeSpec>,
    pub(super) role: Role,
    pub(super) span: Span,
    pub(super) order: usize,
}

#[derive(Default)]
pub(super) struct Tree {
    pub(super) children: BTreeMap<String, Vec<String>>,
    parents: BTreeMap<String, At<String>>,
}

impl Tree {
    pub(super) fn new(widgets: &BTreeMap<String, Declared>, report: &mut Report) -> Self {
        let mut in_order = Vec::from_iter(widgets);
        in_order.sort_by_key(|(_, widget)| widget.order);
        let mut tree = Self::default();
        for &(id, widget) in &in_order {
            let placing = &widget.spec.placing;
            let Some(list) = placing.children() else { continue };
            tree.children.entry(id.clone()).or_default();
            for child in Vec::<At<String>>::read(&list.raw, report).unwrap_or_default() {
                match (widgets.get(&child.value), tree.parents.get(&child.value)) {
                    (None, _) => {
                        drop(report.unknown::<()>(&child.span, "widget id", &child, widgets.keys()))
                    }
                    (_, Some(holder))
                        if holder.span.layer() == child.span.layer()
                            && !placing.remove
                            && !widgets[&holder.value].spec.placing.remove =>
                    {
                        report.error(
                            &child.span,
                            format!(
                                "`{}` is already in `{}`; a component can be placed many times",
                                child.value, holder.value
                            ),
                        );
                    }
                    (_, Some(holder))
                        if holder.span.layer() > child.span.layer() || placing.remove => {}
                    (Some(held), _)
                        if held
                            .spec
                            .own
                            .rules
                            .anchor
                            .as_ref()
                            .is_some_and(|anchor| anchor.span.layer() > child.span.layer())
                            && placing.stack.is_none() => {}
                    _ => tree.attach(
                        &child.value,
                        At { value: id.clone(), span: child.span.clone() },
                        usize::MAX,
                    ),
                }
            }
        }
        for (id, widget) in in_order {
            let placing = &widget.spec.placing;
            let wishes =
                [(&placing.before, Some(0)), (&placing.after, Some(1)), (&placing.inside, None)];
            let wishes =
                wishes.into_iter().filter_map(|(target, offset)| Some((target.as_ref()?, offset)));
            if let Some((target, offset)) = wishes.max_by_key(|(target, _)| target.span.layer()) {
                tree.place_by(id, target, offset, widgets, report);
            }
        }
        for (id, holder) in &tree.parents {
            let mut ancestors =
                std::iter::successors(Some(holder), |holder| tree.parents.get(&holder.value))
                    .take(100);
            if ancestors.any(|ancestor| ancestor.value == *id) {
                report.error(&holder.span, format!("`{id}` is inside itself, in a cycle"));
            }
        }
        tree
    }

    pub(super) fn is_held(&self, id: &str) -> bool {
        self.parents.contains_key(id)
    }

    fn place_by(
        &mut self,
        id: &str,
        target: &At<String>,
        offset: Option<usize>,
        widgets: &BTreeMap<String, Declared>,
        report: &mut Report,
    ) -> Option<()> {
        let (name, span) = (target.trim().to_lowercase(), &target.span);
        let known = widgets
            .get(&name)
            .or_else(|| report.unknown(span, "widget id", &name, widgets.keys()))?;
        self.detach(id);
        let (holder, position) = match offset {
            None if matches!(known.role, Role::Window | Role::Message) => {
                (format!("{name}.body"), usize::MAX)
            }
            None if self.children.contains_key(&name) => (name, usize::MAX),
            None => {
                return report
                    .fail(span, format!("`{name}` is not a container; use `before` or `after`"));
            }
            Some(offset) => {
                let holder = self.parents.get(&name).or_else(|| {
                    report.fail(span, format!("`{name}` is in no container; use `inside`"))
                })?;
                (
                    holder.value.clone(),
                    self.children[&holder.value].iter().position(|child| *child == name)? + offset,
                )
            }
        };
        self.attach(id, At { value: holder, span: span.clone() }, position);
        Some(())
    }

    fn detach(&mut self, id: &str) {
        if let Some(siblings) =
            self.parents.remove(id).and_then(|holder| self.children.get_mut(&holder.value))
        {
            siblings.retain(|sibling| sibling != id);
        }
    }

    fn attach(&mut self, id: &str, holder: At<String>, position: usize) {
        self.detach(id);
        let siblings = self.children.entry(holder.value.clone()).or_default();
        siblings.insert(position.min(siblings.len()), id.to_owned());
        self.parents.insert(id.to_owned(), holder);
    }
}
