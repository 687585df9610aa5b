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
use skewback_files::{At, Files, Map, Report, Source};
use skewback_paint::{Point, Rect, Shape};
use spec::IconSpec;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

pub(crate) use node::{BindingSource, Node, NumberKey, WidgetKind, WrittenRange};
pub(crate) use spec::{OneOrMany, UiFile};

/// Every widget that can be shown, and the styles, icons and state that they name.
#[derive(Debug, Default)]
pub(crate) struct Document {
    /// A parent comes before its children.
    pub(crate) nodes: Vec<Node>,
    /// The indices of the nodes that have no parent, from back to front.
    pub(crate) roots: Vec<usize>,
    pub(crate) styles: Map<NamedStyle>,
    /// The same with no mod's changes, for the widgets that are locked.
    pub(crate) built_in_styles: Map<NamedStyle>,
    pub(crate) icons: BTreeMap<String, Icon>,
    /// The name of every image, in order.
    pub(crate) images: Vec<String>,
    /// The state and the open windows, as they are at the start.
    pub(crate) ui_state: UiState,
    /// The ids of the windows and message boxes.
    pub(crate) windows: BTreeSet<String>,
    /// Every widget's id, whether or not it is shown.
    pub(crate) ids: BTreeSet<String>,
}

/// An entry under `[icon]`.
#[derive(Debug)]
pub(crate) struct Icon {
    /// On a square of [`Document::ICON_SIDE`].
    pub(crate) shape: Option<Shape>,
    /// The name of an image that is drawn instead.
    pub(crate) image: Option<String>,
    pub(crate) mirrors: bool,
}

impl Document {
    /// The side of the square that icons are drawn on, in the units of their paths.
    pub(crate) const ICON_SIDE: f32 = 24.0;

    /// Loads UI files, the lowest layer first. Whatever is faulty is reported and left out.
    pub(crate) fn load(
        sources: &[Arc<Source>],
        images: &[String],
        manifest: &Manifest,
        catalogs: &[&Catalog],
        report: &mut Report,
    ) -> Self {
        let (mut definitions, file) = gather::gather(sources, report);
        let Some(file) = file else { return Self { images: images.to_vec(), ..Self::default() } };
        let built_in_styles = std::mem::take(&mut definitions.built_in_styles);
        definitions.expand(&file.component, report);
        let ids = definitions.widgets.keys().cloned().collect();
        let widgets = declare::declare(definitions, &ids, report);
        let tree = Tree::new(&widgets, report);

        let icons = load_icons(&file.icon, images, report);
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
            images,
            nodes: Vec::new(),
            report,
        };
        let scope = Scope { manifest, ui_state: &ui_state, windows: &windows, catalogs, item: &[] };
        let roots = compiler.compile_roots(scope);
        Self {
            nodes: compiler.nodes,
            roots,
            styles: file.style,
            built_in_styles,
            icons,
            images: images.to_vec(),
            ui_state,
            windows,
            ids,
        }
    }

    /// Its place among the images. An unknown name is reported, and an empty one stands for none.
    pub(crate) fn find_image(&self, name: &At<String>, report: &mut Report) -> Option<usize> {
        find_image(&self.images, name, report)
    }

    /// Warns of a mod's style that nothing uses, and that is nearly one which the game does.
    pub(crate) fn warn_of_misspelt_styles(&self, files: &Files, report: &mut Report) {
        let kinds = WidgetKind::ALL.iter().map(|(_, name)| *name);
        let used: Vec<&str> = self.built_in_styles.names().chain(kinds).collect();
        files.warn_of_slips(self.styles.0.iter().map(|(name, _)| name), &used, report);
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

fn find_image(images: &[String], name: &At<String>, report: &mut Report) -> Option<usize> {
    let id = normalize(name);
    match images.binary_search(&id) {
        Ok(index) => Some(index),
        Err(_) if id.is_empty() => None,
        Err(_) => report.unknown(&name.span, "image", name, images),
    }
}

fn load_icons(
    specs: &Map<IconSpec>,
    images: &[String],
    report: &mut Report,
) -> BTreeMap<String, Icon> {
    let mut icons = BTreeMap::new();
    for (name, spec) in &specs.0 {
        if spec.path.is_none() && spec.image.is_none() {
            report.error(&name.span, "an icon needs a `path` or an `image`");
        }
        let image = spec.image.as_ref().and_then(|image| find_image(images, image, report));
        let icon = Icon {
            shape: spec.path.as_ref().and_then(|path| icon_shape(path, spec.stroke, report)),
            image: image.map(|index| images[index].clone()),
            mirrors: spec.mirrors,
        };
        icons.insert(name.value.clone(), icon);
    }
    icons
}

fn icon_shape(path: &At<String>, stroke: f32, report: &mut Report) -> Option<Shape> {
    let shape = match Shape::from_svg(path) {
        Ok(shape) => shape,
        Err(reason) => {
            return report.fail(&path.span, format!("this is not usable SVG path data: {reason}"));
        }
    };
    let side = Document::ICON_SIDE;
    let room = Rect::new(Point::ZERO, Point::splat(side)).grown(side / 4.0);
    if !(room.contains(shape.bounds().min) && room.contains(shape.bounds().max)) {
        let message = format!(
            "this reaches outside an icon's square of {side}; for any other size, use an `image`"
        );
        report.warning(&path.span, message);
    }
    Some(if stroke > 0.0 { shape.stroked(stroke) } else { shape })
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
pub(crate) fn normalize(name: &str) -> String {
    name.trim().to_lowercase()
}
