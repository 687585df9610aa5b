//! `skewback levels`: lists the levels in campaign order.

use super::arguments::Common;
use super::output::one_line;
use super::{CommandResult, Output};
use serde_json::json;

/// Gives a line to each level that is not a sandbox.
pub(super) fn levels(common: &Common) -> CommandResult {
    let content = common.load_content()?;
    let mut rows = Vec::new();
    let mut lines = Vec::new();
    for level in content.levels.iter().filter(|level| !level.sandbox) {
        let budget = level.rules.budget;
        rows.push(json!({
            "id": level.id,
            "name": level.name,
            "chapter": level.chapter,
            "budget": budget,
        }));
        lines.push(format!("{:<20} {:<24} budget {budget}", level.id, one_line(&level.name)));
    }
    Ok(Output { json: rows.into(), text: lines.join("\n") })
}
