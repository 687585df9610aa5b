//! Checks each placed widget against the manifest, and compiles its bindings.

use super::declare::{Declared, Widgets, in_written_order};
use super::gather::{Role, location};
use super::node::BoundColors;
use super::place::Tree;
use super::spec::{NodeSpec, Placing};
use super::{BindingSource, Icon, Node, NumberKey, WidgetKind, WrittenRange, normalize};
use crate::Type;
use crate::binding::{Binding, Expression, Label, Scope, Template, Typed};
use crate::style::{Amount, ColorName, Length, LookSpec, NamedStyle, Rules};
use skewback_files::{At, Map, Report, Span};
use std::collections::BTreeMap;

/// Keeps compiling, layout and drawing, which all recurse, well inside the stack.
const MAX_DEPTH: usize = 32;
const PANEL_LAYER: f64 = 0.0;
const WINDOW_LAYER: f64 = 10.0;

/// Turns declared widgets into nodes.
pub(super) struct Compiler<'a> {
    pub(super) widgets: &'a Widgets,
    pub(super) tree: &'a Tree,
    pub(super) styles: &'a Map<NamedStyle>,
    pub(super) icons: &'a BTreeMap<String, Icon>,
    pub(super) images: &'a [String],
    /// What has been compiled so far, each parent before its children.
    pub(super) nodes: Vec<Node>,
    pub(super) report: &'a mut Report,
}

impl Compiler<'_> {
    /// Compiles the windows and anchored panels, and returns their indices from back to front.
    pub(super) fn compile_roots(&mut self, scope: Scope) -> Vec<usize> {
        let mut roots = Vec::new();
        for (id, widget) in in_written_order(self.widgets) {
            if self.tree.has_parent(id) || widget.spec.placing.remove || widget.kind.is_none() {
                continue;
            }
            if widget.role.is_window() || widget.spec.own.rules.anchor.is_some() {
                if let Some(root) = self.compile_subtree(id, None, 0, scope) {
                    roots.push(root);
                }
            } else if widget.span.layer() > 0 {
                let reason = match &widget.displaced_by {
                    Some(list) => format!(
                        ", since {} replaces the list that holds it; place it with",
                        location(list)
                    ),
                    None => "; give it an `anchor`, or".to_owned(),
                };
                let message = format!("`{id}` is not shown{reason} `before`, `after` or `inside`");
                self.report.warning(&widget.span, message);
            }
        }
        roots.sort_by(|&a, &b| self.nodes[a].layer.total_cmp(&self.nodes[b].layer));
        roots.sort_by_key(|&root| self.nodes[root].is_locked);
        roots
    }

    /// Compiles a widget and all that it holds. Returns its index, unless it is removed or faulty.
    fn compile_subtree(
        &mut self,
        id: &str,
        parent: Option<usize>,
        depth: usize,
        scope: Scope,
    ) -> Option<usize> {
        let widget = self.widgets.get(id)?;
        let kind = widget.kind?;
        let spec = &widget.spec;
        if spec.placing.remove {
            return None;
        }
        if depth > MAX_DEPTH {
            let message = format!("widgets nest more than {MAX_DEPTH} deep");
            return self.report.fail(&widget.span, message);
        }
        self.check(spec, &scope);
        let mut node = self.compile_node(id, widget, kind, &scope);
        node.parent = parent;

        // The filter and the children see the rows of this widget's `each`.
        let mut inner_scope = scope;
        if let Some(each) = &spec.each {
            match scope.parse(each.as_str()) {
                Ok(Typed { expression, kind: Type::List(fields) }) if kind.is_container() => {
                    node.each = Some(expression);
                    inner_scope.item = fields;
                }
                Ok(_) => {
                    let message = "`each` goes on a container, and must name a list";
                    return self.report.fail(&each.span, message);
                }
                Err(message) => return self.report.fail(&each.span, message),
            }
        }
        node.filter = inner_scope.bind(spec.filter.as_ref(), &[Type::Bool], self.report);

        let index = self.nodes.len();
        self.nodes.push(node);
        for child in self.tree.children(id) {
            if let Some(child) = self.compile_subtree(child, Some(index), depth + 1, inner_scope) {
                self.nodes[index].children.push(child);
            }
        }
        if let Some(owner) = id.strip_suffix(".body")
            && self.widgets.get(owner).is_some_and(|owner| owner.role == Role::Message)
        {
            self.make_buttons_close(owner, index, &scope);
        }
        Some(index)
    }

    /// Makes every button in a message box's body, which has just been compiled, also close it.
    fn make_buttons_close(&mut self, message_box: &str, body: usize, scope: &Scope) {
        let action =
            At { value: format!("close:{message_box}"), span: self.nodes[body].span.clone() };
        let Some(close) = Template::action(&action, scope, self.report) else { return };
        for node in &mut self.nodes[body..] {
            if node.kind == WidgetKind::Button {
                node.actions.push(close.clone());
            }
        }
    }

    /// Compiles all of a widget but its place in the tree, its `each` and its `filter`.
    fn compile_node(
        &mut self,
        id: &str,
        widget: &Declared,
        kind: WidgetKind,
        scope: &Scope,
    ) -> Node {
        let spec = &*widget.spec;
        let is_window = widget.role.is_window();
        let (value, value_types): (_, &[Type]) = match kind {
            WidgetKind::Slider => (spec.slider.as_ref(), &[Type::Number]),
            WidgetKind::Bar => (spec.bar.as_ref(), &[Type::Number]),
            WidgetKind::Graph => (spec.graph.as_ref(), &[Type::Series, Type::Number]),
            _ => (spec.value.as_ref(), &[Type::Text]),
        };
        let finish_actions = if is_window {
            &spec.on_close
        } else if kind == WidgetKind::Input {
            &spec.on_enter
        } else {
            &spec.release
        };
        let text = spec.text().filter(|text| !text.is_empty());

        let mut style = spec.own.clone();
        let colors = take_bound_colors(&mut style.rules.look, scope, self.report);
        let numbers = take_bound_numbers(&mut style.rules, spec, scope, self.report);
        let icon = spec.icon.as_ref().and_then(|name| self.compile_picture(name, true, scope));
        let image = spec.image.as_ref().and_then(|name| self.compile_picture(name, false, scope));
        let report = &mut *self.report;
        let mut compile_label = |text| Label::parse(text, &spec.args, scope, report);
        let label = text.and_then(&mut compile_label);
        let tooltip = spec.tooltip.as_ref().and_then(&mut compile_label);
        Node {
            id: id.into(),
            span: widget.span.clone(),
            kind,
            parent: None,
            children: Vec::new(),
            styles: spec.style.items.iter().map(|name| normalize(name)).collect(),
            style,
            when_selected: spec.when_selected.clone(),
            colors,
            label,
            tooltip,
            icon,
            image,
            slot: spec.slot.as_ref().map(|slot| normalize(slot)).unwrap_or_default(),
            actions: spec.action.actions(scope, report),
            finish_actions: finish_actions.actions(scope, report),
            visible: scope.bind(spec.visible.as_ref(), &[Type::Bool], report),
            enabled: scope.bind(spec.enabled.as_ref(), &[Type::Bool], report),
            selected: scope.bind(spec.selected.as_ref(), &[Type::Bool], report),
            value: scope.bind(value, value_types, report),
            mark: scope.bind(spec.mark.as_ref(), &[Type::Number], report),
            rings: scope.bind(spec.rings.as_ref(), &[Type::Series], report),
            follow: scope.bind(spec.follow.as_ref(), &[Type::Point], report),
            each: None,
            filter: None,
            range: WrittenRange { min: fixed(&spec.min), max: fixed(&spec.max), step: spec.step },
            numbers,
            seconds: spec.seconds,
            gives_way: spec.gives_way,
            dock: spec.dock,
            is_locked: widget.is_locked,
            has_own_layer: spec.layer.is_some(),
            is_window,
            modal: (spec.modal || spec.covers) && is_window,
            covers: spec.covers && is_window,
            closable: spec.closable && is_window,
            draggable: spec.draggable,
            scrolls: spec.scrolls || kind == WidgetKind::Scroll,
            click_through: spec.click_through,
            announce: spec.announce,
            autofocus: spec.autofocus,
            layer: spec.layer.unwrap_or(if is_window { WINDOW_LAYER } else { PANEL_LAYER }),
            sources: binding_sources(spec, value),
        }
    }

    /// The name of an image, or of an icon, which may be an image too.
    fn compile_picture(
        &mut self,
        name: &At<String>,
        is_icon: bool,
        scope: &Scope,
    ) -> Option<Template> {
        let picture = Template::parse(name, scope, self.report)?;
        let icons = self.icons.keys().filter(|_| is_icon);
        for possible in picture.possible_texts() {
            let id = possible.to_lowercase();
            if !(is_icon && self.icons.contains_key(&id)) && self.images.binary_search(&id).is_err()
            {
                let what = if is_icon { "icon" } else { "image" };
                return self.report.unknown(&name.span, what, possible, icons.chain(self.images));
            }
        }
        Some(picture)
    }

    /// Reports the faults that do not stop a widget from being compiled.
    fn check(&mut self, spec: &NodeSpec, scope: &Scope) {
        for name in &spec.style.items {
            if self.styles.get(&normalize(name)).is_none() {
                self.report.unknown::<()>(&name.span, "style", name, self.styles.names());
            }
        }
        let slots = &scope.manifest.slots;
        if let Some(slot) = &spec.slot
            && !slots.contains(&normalize(slot).as_str())
        {
            self.report.unknown::<()>(&slot.span, "slot", slot, slots);
        }
        if let Some(At { value: Amount::Fixed(max), span }) = &spec.max
            && let Some(min) = if spec.min.is_some() { fixed(&spec.min) } else { Some(0.0) }
            && *max <= min
        {
            self.report.error(span, format!("`max` must be greater than `min`, which is {min}"));
        }
        check_leftover_keys(&spec.placing, self.report);
        if let Some(id) = &spec.placing.id
            && id.trim().is_empty()
        {
            self.report.error(&id.span, "an id cannot be empty");
        }
    }
}

/// Expansion takes these keys away wherever they mean something, so any that is left is a fault.
fn check_leftover_keys(placing: &Placing, report: &mut Report) {
    if let Some(title) = &placing.title {
        report.error(&title.span, "`title` belongs on a window");
    }
    if let Some(text) = &placing.text {
        let message = "`text` belongs on a message box; a widget's words go in `label` or `button`";
        report.error(&text.span, message);
    }
    if let Some(with) = &placing.with {
        report.error(&with.raw.span, "`with` needs a `component` beside it");
    }
    if let Some(params) = &placing.params {
        report.error(&params.raw.span, "`params` belongs on a component");
    }
    if let Some(component) = &placing.component {
        report.error(&component.span, "this component could not be made");
    }
    if let Some(choice) = &placing.choice {
        report.error(&choice.raw.span, "this choice could not be made");
    }
}

/// Takes the colours written as `"$binding"` out of a look, and compiles them.
fn take_bound_colors(look: &mut LookSpec, scope: &Scope, report: &mut Report) -> BoundColors {
    let mut take = |color: &mut Option<At<ColorName>>| {
        let At { value: name, span } = color.take_if(|color| color.as_str().starts_with('$'))?;
        let expression =
            scope.bind_text(name.as_str(), &span, &[Type::Color, Type::Text], report)?;
        Some(At { value: expression, span })
    };
    BoundColors {
        fill: take(&mut look.fill),
        text: take(&mut look.color),
        border: take(&mut look.border),
        accent: take(&mut look.accent),
    }
}

fn fixed(amount: &Option<At<Amount>>) -> Option<f64> {
    match amount.as_deref()? {
        Amount::Fixed(number) => Some(*number),
        Amount::Bound(_) => None,
    }
}

/// Takes the numbers written as `"$binding"` out of a widget's style, and compiles them and those
/// of its range.
fn take_bound_numbers(
    rules: &mut Rules,
    spec: &NodeSpec,
    scope: &Scope,
    report: &mut Report,
) -> Vec<(NumberKey, Expression)> {
    let mut numbers = Vec::new();
    let mut bind = |key, text: &str, span: &Span| {
        numbers
            .extend(scope.bind_text(text, span, &[Type::Number], report).map(|bound| (key, bound)));
    };
    for (key, size) in [
        (NumberKey::Width, &mut rules.width),
        (NumberKey::Height, &mut rules.height),
        (NumberKey::MinWidth, &mut rules.min_width),
        (NumberKey::MinHeight, &mut rules.min_height),
        (NumberKey::MaxWidth, &mut rules.max_width),
        (NumberKey::MaxHeight, &mut rules.max_height),
    ] {
        if let Some(At { value: Length::Bound(text), span }) = size {
            bind(key, text, span);
            *size = None;
        }
    }
    for (key, amount) in [
        (NumberKey::Opacity, &mut rules.look.opacity),
        (NumberKey::OffsetX, &mut rules.look.offset_x),
        (NumberKey::OffsetY, &mut rules.look.offset_y),
        (NumberKey::Scale, &mut rules.look.scale),
        (NumberKey::Rotation, &mut rules.look.rotation),
        (NumberKey::Min, &mut spec.min.clone()),
        (NumberKey::Max, &mut spec.max.clone()),
    ] {
        if let Some(At { value: Amount::Bound(text), span }) = amount {
            bind(key, text, span);
            *amount = None;
        }
    }
    numbers
}

/// Where each binding that the inspector shows was written.
fn binding_sources(spec: &NodeSpec, value: Option<&At<Binding>>) -> Vec<BindingSource> {
    let bindings = [
        ("visible", spec.visible.as_ref()),
        ("enabled", spec.enabled.as_ref()),
        ("selected", spec.selected.as_ref()),
        ("value", value),
        ("each", spec.each.as_ref()),
    ];
    let mut sources = Vec::new();
    for (key, binding) in bindings {
        if let Some(binding) = binding {
            sources.push(BindingSource { key, span: binding.span.clone() });
        }
    }
    if let Some(text) = spec.text() {
        sources.push(BindingSource { key: "text", span: text.span.clone() });
    }
    if let Some(action) = spec.action.items.first() {
        sources.push(BindingSource { key: "action", span: action.span.clone() });
    }
    sources
}
