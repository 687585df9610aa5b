//! Action files, such as the levels' solutions: one action a line.

use super::Material;
use super::library::BUILT_IN_RANK;
use super::names::Named;
use skewback_files::{Files, Report, Severity, Source, Span};
use skewback_rules::{Action, Settings};
use std::collections::BTreeMap;
use std::sync::Arc;

/// Reads the actions of a file. A line that is no action is reported and left out.
pub(crate) fn read_actions(source: &Arc<Source>, report: &mut Report) -> Vec<Action> {
    let mut actions = Vec::new();
    for line in source.lines() {
        let text = without_comment(&line);
        if text.is_empty() {
            continue;
        }
        match text.parse() {
            Ok(action) => actions.push(action),
            Err(fault) => report.error(&line, fault),
        }
    }
    actions
}

/// Reads the folder `solutions`, giving the actions for each level's id. `materials` are not those of
/// the levels `with_own_materials`.
pub(super) fn load_solutions(
    files: &Files,
    materials: &Named<Material>,
    with_own_materials: &[String],
    report: &mut Report,
) -> BTreeMap<String, Vec<Action>> {
    let mut solutions = BTreeMap::new();
    for (id, source) in files.topmost("solutions") {
        solutions.insert(id.to_owned(), read_actions(source, report));
        if source.layer > BUILT_IN_RANK && !with_own_materials.iter().any(|level| level == id) {
            warn_of_unknown_materials(source, materials, report);
        }
    }
    solutions
}

/// A solution that names no known material could never have been meant.
fn warn_of_unknown_materials(
    source: &Arc<Source>,
    materials: &Named<Material>,
    report: &mut Report,
) {
    for line in source.lines() {
        if let Ok(Action::Add { material, .. }) = without_comment(&line).parse()
            && let Ok((material, _)) = Settings::split(&material)
            && materials.get(material).is_none()
        {
            let hint = report.hint(Severity::Warning, material, materials.names());
            report.warning(&line, format!("unknown material `{material}`{hint}"));
        }
    }
}

fn without_comment(line: &Span) -> &str {
    line.text().split('#').next().unwrap_or_default().trim()
}
