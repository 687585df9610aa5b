//! Finds text that would be hard to read, in any state and over any part of the scene.

use super::look::StyleOverride;
use super::{Skin, State};
use crate::document::{Document, Node};
use skewback_files::{At, Report, Span};
use skewback_paint::Color;

/// Reports each node whose text has less contrast than the theme asks for. A fault of the
/// built-in content is an error, and a mod's is a warning.
pub(crate) fn check_contrast(
    document: &Document,
    skin: &Skin,
    theme_name: &str,
    backdrops: &[Color],
    report: &mut Report,
) {
    let min_ratio = skin.theme.file.contrast;
    for (index, node) in document.nodes.iter().enumerate() {
        if !node.has_text() {
            continue;
        }
        let text = StyledText { document, skin, node, path: path_from_root(document, index) };
        let bound_colors = text.bound_colors(report);
        let Some(worst) = text.worst_case(&bound_colors, backdrops) else { continue };
        if worst.ratio < min_ratio {
            let message = worst.describe(&node.id, theme_name, min_ratio);
            if worst.blamed.layer() > 0 || text.is_modded() {
                report.warning(worst.blamed, message);
            } else {
                report.error(worst.blamed, message);
            }
        }
    }
}

fn path_from_root(document: &Document, node: usize) -> Vec<usize> {
    let mut path: Vec<usize> =
        std::iter::successors(Some(node), |&index| document.nodes[index].parent).collect();
    path.reverse();
    path
}

/// A node that has text, and all that decides its colours.
struct StyledText<'a> {
    document: &'a Document,
    skin: &'a Skin,
    node: &'a Node,
    /// From its root down to the node itself.
    path: Vec<usize>,
}

/// The contrast of a text in one state and one colour, over the worst of the backdrops.
struct Case<'a> {
    ratio: f32,
    state: Option<State>,
    /// Of the widget, its text colour and its fill, the one that the latest layer wrote.
    blamed: &'a Span,
    /// The nearest fill behind the text, as it is written.
    fill: Option<&'a str>,
}

impl StyledText<'_> {
    /// The colours that a binding may give the text, where they are written out.
    fn bound_colors(&self, report: &mut Report) -> Vec<At<Color>> {
        let Some(binding) = &self.node.colors.text else { return Vec::new() };
        let names = binding.possible_texts().into_iter();
        names
            .filter_map(|name| self.skin.theme.resolve_color(name, &binding.span, report))
            .collect()
    }

    fn worst_case<'a>(
        &'a self,
        bound_colors: &'a [At<Color>],
        backdrops: &[Color],
    ) -> Option<Case<'a>> {
        let mut states = vec![None];
        states.extend(State::ALL.into_iter().filter(|&state| self.is_recolored(state)).map(Some));
        let mut cases = Vec::new();
        for state in states {
            if let Some(color) = self.styled_color(state) {
                cases.push(self.case(state, color, backdrops));
            }
            for color in bound_colors {
                cases.push(self.case(state, color, backdrops));
            }
        }
        cases.into_iter().min_by(|a, b| a.ratio.total_cmp(&b.ratio))
    }

    fn case<'a>(
        &'a self,
        state: Option<State>,
        color: &'a At<Color>,
        backdrops: &[Color],
    ) -> Case<'a> {
        let fills: Vec<&At<Color>> = self
            .path
            .iter()
            .filter_map(|&index| self.color_of(index, state, |style| &style.fill))
            .collect();
        let mut ratio = f32::INFINITY;
        for &backdrop in backdrops {
            let behind = fills.iter().fold(backdrop, |below, fill| fill.over(below));
            ratio = ratio.min(color.over(behind).contrast(behind));
        }
        let mut blamed = later(&self.node.span, &color.span);
        if let Some(fill) = fills.last() {
            blamed = later(blamed, &fill.span);
        }
        Case { ratio, state, blamed, fill: fills.last().map(|fill| fill.span.text()) }
    }

    fn is_recolored(&self, state: State) -> bool {
        self.path.iter().any(|&index| self.skin.styles[index].in_state(state).sets_a_color())
    }

    /// The text colour that the node's style sets, or else that it inherits.
    fn styled_color(&self, state: Option<State>) -> Option<&At<Color>> {
        let mut upward = self.path.iter().rev();
        let nearest = upward.find_map(|&index| self.color_of(index, state, |style| &style.text));
        nearest.or(self.skin.parts.screen.base.text.as_ref())
    }

    /// One colour of one node in a state, if its style sets it.
    fn color_of(
        &self,
        index: usize,
        state: Option<State>,
        field: fn(&StyleOverride) -> &Option<At<Color>>,
    ) -> Option<&At<Color>> {
        let style = &self.skin.styles[index];
        if let Some(state) = state
            && self.document.can_be(index, state)
            && let Some(color) = field(style.in_state(state))
        {
            return Some(color);
        }
        field(&style.base).as_ref()
    }

    /// Whether a mod wrote any of the theme's colours, the nodes on the path, or their styles.
    fn is_modded(&self) -> bool {
        let is_node_modded = |&index: &usize| {
            self.document.nodes[index].span.layer() > 0
                || self.skin.styles[index].origins.iter().any(|origin| origin.span.layer() > 0)
        };
        self.skin.theme.has_modded_colors() || self.path.iter().any(is_node_modded)
    }
}

/// The one from the higher layer, or `second` if they share one.
fn later<'a>(first: &'a Span, second: &'a Span) -> &'a Span {
    if first.layer() > second.layer() { first } else { second }
}

impl Case<'_> {
    fn describe(&self, id: &str, theme_name: &str, min_ratio: f32) -> String {
        // Rounded down, so that a ratio that fails never reads as one that passes.
        let ratio = (self.ratio * 10.0).floor() / 10.0;
        let in_state = self.state.map(|state| format!(" in its `{}` state", state.name()));
        let against = self.fill.map(|fill| format!(", against {fill}"));
        format!(
            "the text of `{id}` has a contrast of {ratio:.1} to 1{} in theme `{theme_name}`{}; \
             it needs {min_ratio} to 1",
            in_state.unwrap_or_default(),
            against.unwrap_or_default(),
        )
    }
}
