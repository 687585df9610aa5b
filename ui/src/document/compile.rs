//! Checks each placed widget against the manifest, and compiles its bindings.

use super::gather::{Role, gather, kind_keys};
use super::place::{Declared, Tree};
use super::spec::{IconSpec, NodeSpec};
use super::{Document, Kind, Node};
use crate::binding::{Binding, Expression, Label, Memory, Scope, Template, Typed};
use crate::{Catalog, Manifest, Type};
use skewback_files::{At, Read, Report, Source, Value};
use skewback_paint::Shape;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

const DEEPEST: usize = 32;
const WINDOW_LAYER: f64 = 10.0;

impl Document {
    pub(crate) fn load(
        sources: &[Arc<Source>],
        manifest: &Manifest,
        catalogs: &[&Catalog],
        report: &mut Report,
    ) -> Self {
        let (mut definitions, Some(file)) = gather(sources, report) else { return Self::default() };
        definitions.expand(&file.component, report);
        let ids: BTreeSet<String> = definitions.widgets.keys().cloned().collect();
        let (mut widgets, mut kinds) = (BTreeMap::new(), BTreeMap::new());
        for (id, definition) in definitions.widgets {
            let (role, span, order) = (definition.role, definition.span, definition.order);
            let mut declared = Kind::ALL
                .into_iter()
                .filter_map(|(kind, key)| Some((kind, definition.table.get(key)?)));
            match (declared.next(), declared.next()) {
                (Some((first, _)), Some((second, value))) if second != Kind::Icon => {
                    report.error(
                        &value.span,
                        format!("`{id}` cannot be both a {} and a {}", first.name(), second.name()),
                    );
                }
                (Some((kind, _)), _) => kinds.extend([(id.clone(), kind)]),
                (None, _) if role == Role::Change => report
                    .unknown::<()>(
                        &span,
                        "widget id",
                        &id,
                        ids.iter().filter(|other| **other != id),
                    )
                    .unwrap_or_default(),
                (None, _) => report.error(
                    &span,
                    format!(
                        "`{id}` needs one of these keys, to say what it is: {}, icon",
                        Vec::from_iter(kind_keys()).join(", ")
                    ),
                ),
            }
            if let Some(spec) = NodeSpec::read(&Value::table(definition.table, &span), report) {
                widgets.insert(id, Declared { spec: Box::new(spec), role, span, order });
            }
        }

        let tree = Tree::new(&widgets, report);
        let is_window = |widget: &Declared| matches!(widget.role, Role::Window | Role::Message);
        let windows = Vec::from_iter(widgets.iter().filter(|(_, widget)| is_window(widget)));
        let memory = Memory {
            state: file.state.0.into_iter().map(|(name, datum)| (name.value, datum)).collect(),
            open: windows
                .iter()
                .filter(|(_, window)| window.spec.open || window.spec.visible.is_some())
                .map(|(id, _)| (*id).clone())
                .collect(),
        };
        let windows = windows.into_iter().map(|(id, _)| id.clone()).collect();
        let icons = file
            .icon
            .0
            .iter()
            .filter_map(|(name, icon)| Some((name.value.clone(), icon.shape(report)?)))
            .collect();
        let mut document = Self { styles: file.style, icons, ids, ..Self::default() };

        let scope = Scope { manifest, memory: &memory, windows: &windows, catalogs, item: &[] };
        let mut compiler = Compiler {
            widgets: &widgets,
            kinds: &kinds,
            tree: &tree,
            document: &mut document,
            report,
        };
        let mut tops = Vec::from_iter(widgets.iter().filter(|(id, _)| !tree.is_held(id)));
        tops.sort_by_key(|(_, widget)| widget.order);
        for (id, widget) in tops {
            if is_window(widget) || widget.spec.own.rules.anchor.is_some() {
                let root = compiler.compile(id, None, 0, scope);
                compiler.document.roots.extend(root);
            } else if widget.span.layer() > 0
                && !widget.spec.placing.remove
                && kinds.contains_key(id)
            {
                compiler.report.warning(
                    &widget.span,
                    format!(
                        "`{id}` is not shown; give it an `anchor`, or `before`, `after` or `inside`"
                    ),
                );
            }
        }
        document
            .roots
            .sort_by(|&a, &b| document.nodes[a].layer.total_cmp(&document.nodes[b].layer));
        Self { memory, windows, ..document }
    }
}

impl IconSpec {
    fn shape(&self, report: &mut Report) -> Option<Shape> {
        match Shape::from_svg(&self.path) {
            Ok(shape) => Some(if self.stroke > 0.0 { shape.stroked(self.stroke) } else { shape }),
            Err(reason) => {
                report.fail(&self.path.span, format!("this is not usable SVG path data: {reason}"))
            }
        }
    }
}

struct Compiler<'a> {
    widgets: &'a BTreeMap<String, Declared>,
    kinds: &'a BTreeMap<String, Kind>,
    tree: &'a Tree,
    document: &'a mut Document,
    report: &'a mut Report,
}

impl Compiler<'_> {
    fn compile(
        &mut self,
        id: &str,
        parent: Option<usize>,
        depth: usize,
        scope: Scope,
    ) -> Option<usize> {
        let (widget, &kind) = (
            self.widgets.get(id).filter(|widget| !widget.spec.placing.remove)?,
            self.kinds.get(id)?,
        );
        if depth > DEEPEST {
            return self
                .report
                .fail(&widget.span, format!("widgets nest more than {DEEPEST} deep"));
        }
        let mut node = self.node(id, widget, kind, &scope);
        let mut inner = scope;
        if let Some(each) = &widget.spec.each {
            match scope.parse(&each.0) {
                Ok(Typed { expression: list, kind: Type::List(fields) }) if kind.is_container() => {
                    (node.each, inner.item) = (Some(list), fields)
                }
                Ok(_) => {
                    return self
                        .report
                        .fail(&each.span, "`each` goes on a container, and must name a list");
                }
                Err(message) => return self.report.fail(&each.span, message),
            }
        }
        (node.parent, node.filter) =
            (parent, inner.bind(widget.spec.filter.as_ref(), &[Type::Bool], self.report));
        let index = self.document.nodes.len();
        self.document.nodes.push(node);
        for child in self.tree.children.get(id).into_iter().flatten() {
            let compiled = self.compile(child, Some(index), depth + 1, inner);
            self.document.nodes[index].children.extend(compiled);
        }
        // Every button of a message box answers it.
        let message = id.strip_suffix(".body").filter(|owner| {
            self.widgets.get(*owner).is_some_and(|owner| owner.role == Role::Message)
        });
        let close = message.and_then(|owner| {
            Template::action(
                &At { value: format!("close:{owner}"), span: widget.span.clone() },
                &scope,
                self.report,
            )
        });
        for button in
            self.document.nodes[index..].iter_mut().filter(|node| node.kind == Kind::Button)
        {
            button.actions.extend(close.clone());
        }
        Some(index)
    }

    fn node(
        &mut self,
        id: &str,
        Declared { spec, role, span, .. }: &Declared,
        kind: Kind,
        scope: &Scope,
    ) -> Node {
        let is_window = matches!(role, Role::Window | Role::Message);
        self.check(spec, scope);
        let report = &mut *self.report;
        let words = spec.text();
        let (value, value_types): (_, &[Type]) = match kind {
            Kind::Slider => (&spec.slider, &[Type::Number]),
            Kind::Bar => (&spec.bar, &[Type::Number]),
            Kind::Graph => (&spec.graph, &[Type::Series]),
            _ => (&spec.value, &[Type::Text]),
        };
        let mut style = spec.own.clone();
        let look = &mut style.rules.look;
        let colors =
            [&mut look.fill, &mut look.color, &mut look.border, &mut look.accent].map(|color| {
                let At { value, span } = color.take_if(|color| color.0.starts_with('$'))?;
                let value = scope.bind(
                    Some(&At { value: Binding(value.0), span: span.clone() }),
                    &[Type::Color, Type::Text],
                    report,
                )?;
                Some(At::<Expression> { value, span })
            });
        let icon = spec.icon.as_ref().and_then(|name| {
            let (icon, icons) = (Template::parse(name, scope, report)?, &self.document.icons);
            match icon
                .possible_texts()
                .into_iter()
                .find(|name| !icons.contains_key(&name.to_lowercase()))
            {
                Some(missing) => report.unknown(&name.span, "icon", missing, icons.keys()),
                None => Some(icon),
            }
        });
        let max = spec.max.as_ref().map_or(spec.min + 1.0, |max| max.value);
        let bound = [
            ("visible", &spec.visible),
            ("enabled", &spec.enabled),
            ("selected", &spec.selected),
            ("value", value),
            ("each", &spec.each),
        ];
        Node {
            id: id.into(),
            span: span.clone(),
            kind,
            parent: None,
            children: Vec::new(),
            styles: spec.style.0.iter().map(|name| name.trim().to_lowercase()).collect(),
            style,
            when_selected: spec.when_selected.clone(),
            colors,
            label: words
                .filter(|words| !words.is_empty())
                .and_then(|words| Label::parse(words, &spec.args, scope, report)),
            tooltip: spec
                .tooltip
                .as_ref()
                .and_then(|words| Label::parse(words, &spec.args, scope, report)),
            icon,
            slot: spec.slot.as_ref().map(|slot| slot.trim().to_lowercase()).unwrap_or_default(),
            actions: spec.action.actions(scope, report),
            release: match kind {
                _ if is_window => &spec.on_close,
                Kind::Input => &spec.on_enter,
                _ => &spec.release,
            }
            .actions(scope, report),
            visible: scope.bind(spec.visible.as_ref(), &[Type::Bool], report),
            enabled: scope.bind(spec.enabled.as_ref(), &[Type::Bool], report),
            selected: scope.bind(spec.selected.as_ref(), &[Type::Bool], report),
            value: scope.bind(value.as_ref(), value_types, report),
            mark: scope.bind(spec.mark.as_ref(), &[Type::Number], report),
            rings: scope.bind(spec.rings.as_ref(), &[Type::Series], report),
            follow: scope.bind(spec.follow.as_ref(), &[Type::Point], report),
            each: None,
            filter: None,
            range: [spec.min, max, spec.step.unwrap_or((max - spec.min) / 20.0)],
            is_window,
            modal: (spec.modal || spec.covers) && is_window,
            covers: spec.covers && is_window,
            closable: spec.closable && is_window,
            draggable: spec.draggable,
            scrolls: spec.scrolls || kind == Kind::Scroll,
            click_through: spec.click_through,
            announce: spec.announce,
            autofocus: spec.autofocus,
            layer: spec.layer.unwrap_or(if is_window { WINDOW_LAYER } else { 0.0 }),
            sources: bound
                .into_iter()
                .filter_map(|(key, binding)| Some((key, binding.as_ref()?.span.clone())))
                .chain(words.map(|words| ("text", words.span.clone())))
                .chain(spec.action.0.first().map(|action| ("action", action.span.clone())))
                .collect(),
        }
    }

    fn check(&mut self, spec: &NodeSpec, scope: &Scope) {
        let (report, styles, placing) = (&mut *self.report, &self.document.styles, &spec.placing);
        for name in
            spec.style.0.iter().filter(|name| styles.get(&name.trim().to_lowercase()).is_none())
        {
            report.unknown::<()>(&name.span, "style", name, styles.names());
        }
        if let Some(slot) = spec
            .slot
            .as_ref()
            .filter(|slot| !scope.manifest.slots.contains(&slot.trim().to_lowercase().as_str()))
        {
            report.unknown::<()>(&slot.span, "slot", slot, &scope.manifest.slots);
        }
        if let Some(max) = spec.max.as_ref().filter(|max| max.value <= spec.min) {
            report.error(
                &max.span,
                format!("`max` must be greater than `min`, which is {}", spec.min),
            );
        }
        // Expansion takes these keys away wherever they mean something.
        let strays = [
            (placing.title.as_ref().map(|title| &title.span), "`title` belongs on a window"),
            (
                placing.text.as_ref().map(|text| &text.span),
                "`text` belongs on a message box; a widget's words go in `label` or `button`",
            ),
            (
                placing.with.as_ref().map(|with| &with.raw.span),
                "`with` needs a `component` beside it",
            ),
            (
                placing.params.as_ref().map(|params| &params.raw.span),
                "`params` belongs on a component",
            ),
            (placing.component.as_ref().map(|name| &name.span), "this component could not be made"),
            (
                placing.choice.as_ref().map(|choice| &choice.raw.span),
                "this choice could not be made",
            ),
            (
                placing.id.as_ref().filter(|id| id.trim().is_empty()).map(|id| &id.span),
                "an id cannot be empty",
            ),
        ];
        strays.into_iter().for_each(|(span, message)| {
            span.into_iter().for_each(|span| report.error(span, message))
        });
    }
}
