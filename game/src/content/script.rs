//! Action files: one action a line.

use skewback_files::{Report, Source};
use skewback_rules::Action;
use std::sync::Arc;

pub(crate) fn read_actions(source: &Arc<Source>, report: &mut Report) -> Vec<Action> {
    let actions = source.lines().filter_map(|line| {
        let text = line.text().split('#').next().unwrap_or_default().trim();
        (!text.is_empty()).then(|| text.parse().map_err(|fault| report.error(&line, fault)).ok())?
    });
    actions.collect()
}
