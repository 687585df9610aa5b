//! Finds text that would be hard to read, in any state and over any part of the scene.

use super::{Look, Skin, State};
use crate::document::Document;
use skewback_files::{At, Report};
use skewback_paint::Color;

/// A fault of the built-in content is an error, and a mod's is a warning.
pub(crate) fn check_contrast(
    document: &Document,
    skin: &Skin,
    theme_name: &str,
    backdrops: &[Color],
    report: &mut Report,
) {
    let least = skin.theme.file.contrast;
    for (index, node) in document.nodes.iter().enumerate().filter(|(_, node)| node.has_text()) {
        let mut chain = Vec::from_iter(std::iter::successors(Some(index), |&index| {
            document.nodes[index].parent
        }));
        chain.reverse();
        let mut bound_inks: Vec<Option<At<Color>>> = vec![None];
        if let Some(ink) = &node.colors[Look::INK] {
            bound_inks.extend(
                ink.possible_texts()
                    .into_iter()
                    .map(|name| skin.theme.resolve_color(name, &ink.span, report)),
            );
        }
        let recolours = |&(state, _): &(State, &str)| {
            chain.iter().any(|&index| {
                skin.dresses[index].states[state as usize].colors.iter().any(Option::is_some)
            })
        };
        let states = [None].into_iter().chain(State::ALL.into_iter().filter(recolours).map(Some));
        let cases = states.flat_map(|state| bound_inks.iter().map(move |ink| (state, ink)));
        let worst = cases.filter_map(|(state, bound_ink)| {
            let color = |index: usize, which: usize| {
                let (dress, can_be) = (&skin.dresses[index], |state| document.can_be(index, state));
                let in_state = state
                    .filter(|&(state, _)| can_be(state))
                    .and_then(|(state, _)| dress.states[state as usize].colors[which].as_ref());
                in_state.or(dress.base.colors[which].as_ref())
            };
            let inherited = chain.iter().rev().find_map(|&index| color(index, Look::INK));
            let ink = bound_ink
                .as_ref()
                .or(inherited)
                .or(skin.part("screen").base.colors[Look::INK].as_ref())?;
            let fills = Vec::from_iter(chain.iter().filter_map(|&index| color(index, Look::FILL)));
            let ratios = backdrops.iter().map(|&backdrop| {
                let behind = fills.iter().fold(backdrop, |below, fill| fill.over(below));
                ink.over(behind).contrast(behind)
            });
            let blamed = [&node.span, &ink.span]
                .into_iter()
                .chain(fills.last().map(|fill| &fill.span))
                .max_by_key(|span| span.layer())?;
            Some((
                ratios.fold(f32::INFINITY, f32::min),
                state,
                blamed,
                fills.last().map(|fill| fill.span.text()),
            ))
        });
        if let Some((ratio, state, span, fill)) =
            worst.min_by(|a, b| a.0.total_cmp(&b.0)).filter(|worst| worst.0 < least)
        {
            let when = state.map_or(String::new(), |(_, name)| format!(" in its `{name}` state"));
            let over = fill.map_or(String::new(), |fill| format!(", against {fill}"));
            let message = format!(
                "the text of `{}` has a contrast of {:.1} to 1{when} in theme `{theme_name}`{over}; it needs {least} to 1",
                node.id,
                (ratio * 10.0).floor() / 10.0
            );
            let mut origins = chain.iter().flat_map(|&index| &skin.dresses[index].origins);
            let is_modded = skin.theme.has_modded_colors()
                || span.layer() > 0
                || origins.any(|(.., span)| span.layer() > 0)
                || chain.iter().any(|&index| document.nodes[index].span.layer() > 0);
            if is_modded { report.warning(span, message) } else { report.error(span, message) }
        }
    }
}
