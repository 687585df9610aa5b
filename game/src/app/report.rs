//! The JSON that outside programs rely on: results, diagnostics and the state file.

use super::App;
use crate::wording;
use serde_json::{Value, json};
use skewback_files::{Report, Severity};
use skewback_rules::{Level, Origin, Outcome};
use skewback_ui::Catalog;

pub(crate) fn outcome_json(outcome: &Outcome, level: &Level, catalog: &Catalog) -> Value {
    let first_break = outcome.first_break.as_ref().map(|first| {
let member = if let Origin::Member(member) = first.origin { Some(member) } else { None };
json!({"member": member, "step": first.step, "cause": wording::cause(first.cause), "force": first.force, "limit": first.limit})
});
    json!({
        "crossed": outcome.crossed, "cost": outcome.cost, "members": outcome.members, "sag": outcome.sag,
        "peak_load": outcome.peak_ratio, "broken": outcome.broken, "stars": outcome.stars(level), "steps": outcome.steps,
        "hash": format!("{:016x}", outcome.hash), "message": wording::result(catalog, outcome),
    "flaw": outcome.flaw.map(|(flaw, place)| json!({"kind": wording::flaw(flaw), "x": place.x, "y": place.y})), "refused": [],
        "first_break": first_break,
    })
}

pub(crate) fn diagnostics_json(report: &Report, severity: Severity) -> Value {
    let faults = report.of(severity).map(|fault| {
        json!({"file": fault.file, "line": fault.line, "column": fault.column, "message": fault.message, "source": fault.source_line})
    });
    faults.collect()
}

impl App {
    /// Positions are whole device pixels.
    pub(crate) fn state(&mut self) -> Value {
        let (game, design) = (&self.game, self.game.shown().design());
        let pixels = |length: f32| (length * self.scale).round() as i32;
        let joints = game
            .joints()
            .into_iter()
            .map(|(_, at)| game.camera.to_screen(at))
            .map(|at| [pixels(at.x), pixels(at.y)]);
        let widgets = self.ui.visible(game, &mut self.fonts).into_iter().map(|widget| {
            let (corner, size) = (widget.rect.min, widget.rect.size());
            json!({
                "id": &*widget.id, "text": &*widget.text, "action": Some(widget.action).filter(|action| !action.is_empty()),
                "rect": ([corner.x, corner.y, size.x, size.y].map(pixels)),
                "enabled": widget.enabled, "selected": widget.selected, "focused": widget.focused,
            })
        });
        json!({
            "level": game.level.id, "mode": game.mode().word(), "theme": game.theme_name(), "scale": self.display_scale,
            "cost": design.cost(), "budget": game.level.rules.budget, "members": design.members().count(),
            "result": game.session.last_outcome().map(|outcome| outcome_json(outcome, &game.level.rules, game.catalog())),
            "replay_identical": game.replay().and_then(|replay| replay.identical()),
            "best": game.saves.best(&game.level).map(|best| json!({"cost": best.cost, "sag": best.sag})),
            "reloads": self.reloads,
        "step": game.shown().crossing().map(|crossing| crossing.steps()), "content_errors": diagnostics_json(&game.report, Severity::Error),
            "joints": Vec::from_iter(joints), "widgets": Vec::from_iter(widgets),
        })
    }
}
