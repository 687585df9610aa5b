//! Action files: one action a line.

use super::Material;
use skewback_files::{Map, Report, Source, Span, did_you_mean};
use skewback_rules::Action;
use std::sync::Arc;

pub(crate) fn read_actions(source: &Arc<Source>, report: &mut Report) -> Vec<Action> {
    let actions = source.lines().filter_map(|line| {
        let text = written(&line);
        (!text.is_empty()).then(|| text.parse().map_err(|fault| report.error(&line, fault)).ok())?
    });
    actions.collect()
}

/// A solution that names no known material could never have been meant.
pub(super) fn check_materials(
    source: &Arc<Source>,
    materials: &Map<Material>,
    report: &mut Report,
) {
    for line in source.lines() {
        if let Ok(Action::Add { material, .. }) = written(&line).parse()
            && materials.get(&material).is_none()
        {
            report.warning(
                &line,
                format!(
                    "unknown material `{material}`{}",
                    did_you_mean(&material, materials.names())
                ),
            );
        }
    }
}

fn written(line: &Span) -> &str {
    line.text().split('#').next().unwrap_or_default().trim()
}
