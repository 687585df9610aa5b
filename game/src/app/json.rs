//! The JSON that outside programs rely on: results, diagnostics and the state file.

use super::App;
use crate::content::Level;
use crate::wording;
use serde_json::{Value, json};
use skewback_files::{Report, Severity};
use skewback_rules::{FirstBreak, Origin, Outcome};
use skewback_ui::{Catalog, Visible};

pub(crate) fn outcome_json(outcome: &Outcome, level: &Level, catalog: &Catalog) -> Value {
    let flaw = outcome
        .flaw
        .map(|(flaw, place)| json!({"kind": wording::flaw(flaw), "x": place.x, "y": place.y}));
    json!({
        "crossed": outcome.crossed,
        "cost": outcome.cost,
        "members": outcome.members,
        "over_budget": outcome.over_budget,
        "challenges": level.challenges_of(outcome).map(|challenge| &challenge.id.value).collect::<Vec<_>>(),
        "sag": outcome.sag,
        "peak_load": outcome.peak_ratio,
        "broken": outcome.broken,
        "jolt": outcome.jolt,
        "stars": outcome.stars(&level.rules),
        "steps": outcome.steps,
        "hash": format!("{:016x}", outcome.hash),
        "message": wording::result(catalog, outcome, level),
        "flaw": flaw,
        "refused": [],
        "first_break": outcome.first_break.as_ref().map(break_json),
    })
}

fn break_json(first: &FirstBreak) -> Value {
    let member = match first.origin {
        Origin::Member(member) => Some(member),
        _ => None,
    };
    json!({
        "member": member,
        "step": first.step,
        "cause": wording::cause(first.cause),
        "force": first.force,
        "limit": first.limit,
    })
}

pub(crate) fn diagnostics_json(report: &Report, severity: Severity) -> Value {
    let faults = report.of(severity).map(|fault| {
        json!({
            "file": fault.file,
            "line": fault.line,
            "column": fault.column,
            "message": fault.message,
            "source": fault.source_line,
        })
    });
    faults.collect()
}

impl App {
    /// What the state file holds. Positions are whole device pixels.
    pub(crate) fn state(&mut self) -> Value {
        let cx = self.game.context();
        let scale = self.display.scale;
        let design = cx.shown().design();
        let mut joints = Vec::new();
        for joint in &cx.geometry().joints {
            let at = cx.camera.to_screen(joint.place);
            joints.push([at.x, at.y].map(|length| device_pixels(length, scale)));
        }
        let widgets = self.ui.visible(&self.game, &mut self.fonts);
        let widgets: Value = widgets.iter().map(|widget| widget_json(widget, scale)).collect();
        let result =
            cx.session.last_outcome().map(|outcome| outcome_json(outcome, cx.level, cx.catalog()));
        let best = cx.saves.best(cx.level).map(|best| json!({"cost": best.cost, "sag": best.sag, "helped": best.helped, "medal": best.medal}));
        let mods = &self.game.features.mods;
        json!({
            "level": cx.level.id,
            "mode": cx.mode.word(),
            "theme": cx.appearance.theme_id,
            "scale": self.display.system_scale,
            "cost": design.cost(),
            "budget": cx.level.rules.budget,
            "members": design.members().count(),
            "result": result,
            "replay_identical": cx.replay.and_then(|shown| shown.replay.identical()),
            "best": best,
            "reloads": mods.reloads(),
            "step": cx.crossing().map(|crossing| crossing.steps()),
            "content_errors": diagnostics_json(&mods.report, Severity::Error),
            "joints": joints,
            "widgets": widgets,
        })
    }
}

fn widget_json(widget: &Visible, scale: f32) -> Value {
    let corner = widget.rect.min;
    let size = widget.rect.size();
    let rect = [corner.x, corner.y, size.x, size.y].map(|length| device_pixels(length, scale));
    let action = if widget.action.is_empty() { None } else { Some(&widget.action) };
    json!({
        "id": &*widget.id,
        "text": &*widget.text,
        "action": action,
        "rect": rect,
        "enabled": widget.enabled,
        "selected": widget.selected,
        "focused": widget.focused,
    })
}

fn device_pixels(length: f32, scale: f32) -> i32 {
    (length * scale).round() as i32
}
