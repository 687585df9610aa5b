//! From the files under `ui/` to one checked tree.
//!
//! The steps are [`gather`], [`expand`], [`declare`], [`place`] and [`compile`], in that order.

mod compile;
mod component;
mod declare;
mod expand;
mod gather;
mod node;
mod place;
mod spec;

use crate::binding::{Scope, UiState};
use crate::style::{NamedStyle, State};
use crate::{Catalog, Datum, Manifest};
use declare::Widgets;
use place::Tree;
use skewback_files::{Map, Report, Source};
use skewback_paint::Shape;
use spec::IconSpec;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

pub(crate) use node::{BindingSource, Node, ValueRange, WidgetKind};
pub(crate) use spec::{OneOrMany, UiFile};

/// Every widget that can be shown, and the styles, icons and state that they name.
#[derive(Debug, Default)]
pub(crate) struct Document {
    /// A parent comes before its children.
    pub(crate) nodes: Vec<Node>,
    /// The indices of the nodes that have no parent, from back to front.
    pub(crate) roots: Vec<usize>,
    pub(crate) styles: Map<NamedStyle>,
    /// By name, each on a square of [`Document::ICON_SIDE`].
    pub(crate) icons: BTreeMap<String, Shape>,
    /// The state and the open windows, as they are at the start.
    pub(crate) ui_state: UiState,
    /// The ids of the windows and message boxes.
    pub(crate) windows: BTreeSet<String>,
    /// Every widget's id, whether or not it is shown.
    pub(crate) ids: BTreeSet<String>,
}

impl Document {
    /// The side of the square that icons are drawn on, in the units of their paths.
    pub(crate) const ICON_SIDE: f32 = 24.0;

    /// Loads UI files, the lowest layer first. Whatever is faulty is reported and left out.
    pub(crate) fn load(
        sources: &[Arc<Source>],
        manifest: &Manifest,
        catalogs: &[&Catalog],
        report: &mut Report,
    ) -> Self {
        let (mut definitions, file) = gather::gather(sources, report);
        let Some(file) = file else { return Self::default() };
        definitions.expand(&file.component, report);
        let ids = definitions.widgets.keys().cloned().collect();
        let widgets = declare::declare(definitions, &ids, report);
        let tree = Tree::new(&widgets, report);

        let icons = load_icons(&file.icon, report);
        let ui_state = initial_state(file.state, &widgets);
        let windows = widgets
            .iter()
            .filter(|(_, widget)| widget.role.is_window())
            .map(|(id, _)| id.clone())
            .collect();
        let mut compiler = compile::Compiler {
            widgets: &widgets,
            tree: &tree,
            styles: &file.style,
            icons: &icons,
            nodes: Vec::new(),
            report,
        };
        let scope = Scope { manifest, ui_state: &ui_state, windows: &windows, catalogs, item: &[] };
        let roots = compiler.compile_roots(scope);
        Self { nodes: compiler.nodes, roots, styles: file.style, icons, ui_state, windows, ids }
    }

    /// Whether a node can ever be in a state. Children share the states of what holds them.
    pub(crate) fn can_be(&self, index: usize, state: State) -> bool {
        let mut ancestry = std::iter::successors(Some(&self.nodes[index]), |node| {
            node.parent.map(|parent| &self.nodes[parent])
        });
        ancestry.any(|node| match state {
            State::Selected => node.selected.is_some(),
            State::Disabled => node.enabled.is_some(),
            State::Hover | State::Focused | State::Pressed => node.is_control(),
        })
    }
}

fn load_icons(specs: &Map<IconSpec>, report: &mut Report) -> BTreeMap<String, Shape> {
    let mut icons = BTreeMap::new();
    for (name, IconSpec { path, stroke }) in &specs.0 {
        match Shape::from_svg(path) {
            Ok(shape) => {
                let shape = if *stroke > 0.0 { shape.stroked(*stroke) } else { shape };
                icons.insert(name.value.clone(), shape);
            }
            Err(reason) => {
                report.error(&path.span, format!("this is not usable SVG path data: {reason}"));
            }
        }
    }
    icons
}

fn initial_state(Map(state): Map<Datum>, widgets: &Widgets) -> UiState {
    let mut ui_state = UiState::default();
    for (name, datum) in state {
        ui_state.values.insert(name.value, datum);
    }
    for (id, widget) in widgets {
        // A window with a `visible` starts open, so that the binding alone decides.
        if widget.role.is_window() && (widget.spec.open || widget.spec.visible.is_some()) {
            ui_state.open_windows.insert(id.clone());
        }
    }
    ui_state
}

/// An id or a name as it is looked up: content may write it in any case, with spaces around it.
fn normalize(name: &str) -> String {
    name.trim().to_lowercase()
}
