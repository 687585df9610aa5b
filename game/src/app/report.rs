//! The JSON that outside programs rely on: results, diagnostics and the state file.

use super::App;
use crate::wording;
use serde_json::{Value, json};
use skewback_files::{Report, Severity};
use skewback_rules::{Level, Outcome};
use skewback_ui::Catalog;

pub(crate) fn outcome_json(outcome: &Outcome, level: &Level, catalog: &Catalog) -> Value {
    let first_break = outcome.first_break.map(|first| {
        let cause = if first.force > 0.0 { "tension" } else { "compression" };
        json!({"member": first.member, "step": first.step, "cause": cause, "force": first.force.abs(), "limit": first.limit})
    });
    json!({
        "crossed": outcome.crossed, "cost": outcome.cost, "members": outcome.members, "sag": outcome.sag,
        "peak_load": outcome.peak_ratio, "broken": outcome.broken, "stars": outcome.stars(level), "steps": outcome.steps,
        "hash": format!("{:016x}", outcome.hash), "message": wording::result(catalog, outcome), "refused": [],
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
            .level
            .rules
            .joints
            .iter()
            .map(|joint| game.camera.to_screen(joint.at))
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
            "level": game.level.id, "mode": game.mode(), "theme": game.theme_name(), "scale": self.display_scale,
            "cost": design.cost(), "budget": game.level.rules.budget, "members": design.members().count(),
            "result": game.session.last_outcome().map(|outcome| outcome_json(outcome, &game.level.rules, game.catalog())),
            "replay_identical": game.playback.replay().and_then(|replay| replay.identical()),
            "best": game.saves.best(&game.level.id).map(|best| json!({"cost": best.cost, "sag": best.sag})),
            "reloads": self.reloads, "content_errors": diagnostics_json(&game.report, Severity::Error),
            "joints": Vec::from_iter(joints), "widgets": Vec::from_iter(widgets),
        })
    }
}
