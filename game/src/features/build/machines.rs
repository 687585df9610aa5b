//! Setting the selected rams and winches, and the split joint that is in hand.

use super::Build;
use super::state::ToolState;
use crate::features::common::{Context, Value};
use crate::view::EntryKind;
use skewback_physics::Vec2;
use skewback_rules::{Action, Dial, End, Half, Material, Member, Phases};
use skewback_ui::{Datum, Type};
use std::f64::consts::FRAC_PI_4;

const PHASE: &[(&str, Type)] = &[("id", Type::Text), ("on", Type::Bool)];
const SPLIT_MEMBER: &[(&str, Type)] =
    &[("id", Type::Text), ("arrow", Type::Text), ("half", Type::Text)];
/// Anticlockwise from the right.
const ARROWS: [&str; 8] = ["→", "↗", "↑", "↖", "←", "↙", "↓", "↘"];

pub(crate) const VALUES: &[Value<Build>] = &[
    Value::bool(
        "level.has-phases",
        "Whether machines move and split joints part on it.",
        |_, cx| cx.level.rules.phase_count() > 0,
    ),
    Value::bool("phases.exist", "Whether the phase strip has anything to show.", |_, cx| {
        !cx.geometry().schedule.entries.is_empty()
    }),
    Value::bool("preview.on", "Whether a moment of it is shown as a ghost.", |build, _| {
        build.preview.seconds.is_some()
    }),
    Value::number("preview.place", "That moment, as a share of the strip.", |build, cx| {
        build.preview.seconds.map_or(0.0, |seconds| seconds / cx.geometry().schedule.seconds)
    }),
    Value::text("preview.line", "What is going on then.", |build, cx| build.preview.line(cx)),
    Value::bool(
        "preview.struck",
        "Whether a boat or an aircraft would meet the bridge then.",
        |build, _| build.preview.is_struck(),
    ),
    Value::number(
        "selection.machines",
        "How many selected members are rams or winches.",
        |build, cx| build.tools.state.selected_machines(cx).len() as f64,
    ),
    Value::number(
        "machine.stroke",
        "The share of its length by which the last of those lengthens.",
        |build, cx| of_machine(build, cx, |member, material| material.stroke(member.settings)),
    ),
    Value::number(
        "machine.setting",
        "That as a share of the most that it can, from -1 to 1.",
        |build, cx| {
            of_machine(build, cx, |member, material| {
                material.stroke(member.settings) / material.strokes().end()
            })
        },
    ),
    Value::number("machine.travel", "That in metres, either way.", |build, cx| {
        of_machine(build, cx, |member, material| {
            let length = cx.level.rules.places(member.ends).map_or(0.0, |[a, b]| (b - a).length());
            (length * material.stroke(member.settings)).abs()
        })
    }),
    Value::list(
        "selection.phases",
        "The phases by number, each `on` if that machine moves in it, or the split joint in hand parts.",
        PHASE,
        phase_rows,
    ),
    Value::bool("split.chosen", "Whether a split joint is in hand.", |build, cx| {
        build.tools.state.split_in_hand(cx).is_some()
    }),
    Value::list(
        "split.members",
        "Its members, by their far ends. `half` is `left`, `right` or `ground`, and at an anchor \
         `free` in place of the first two.",
        SPLIT_MEMBER,
        split_rows,
    ),
];

impl ToolState {
    fn selected_machines<'a>(&self, cx: &Context<'a>) -> Vec<(&'a Member, &'a Material)> {
        self.selected_where(cx, |material| material.winch.is_some())
    }

    /// With the phases in which it stays shut.
    pub(super) fn split_in_hand(&self, cx: &Context) -> Option<(End, Phases)> {
        let joint = self.split_joint?;
        Some((joint, cx.geometry().splits.shut_phases(joint)?))
    }

    /// Those that the split joint in hand, or else the last selected machine, sits out.
    pub(super) fn idle_phases(&self, cx: &Context) -> Phases {
        if let Some((_, shut_phases)) = self.split_in_hand(cx) {
            return shut_phases;
        }
        self.selected_machines(cx)
            .last()
            .map(|(member, _)| member.settings.idle_phases)
            .unwrap_or_default()
    }

    /// `setting` is a share of the most that each can move.
    pub(super) fn set_strokes(&self, setting: f64, cx: &Context) -> Option<Action> {
        self.edit_machines(cx, |member, material| {
            let strokes = material.strokes();
            let share = (setting * strokes.end() * 1e3).round() / 1e3 + 0.0;
            let share = share.clamp(*strokes.start(), *strokes.end());
            Action::Set { dial: Dial::Stroke, ends: member.ends, share }
        })
    }

    pub(super) fn toggle_phase(&self, phase: usize, cx: &Context) -> Option<Action> {
        let is_on = self.idle_phases(cx).contains(phase);
        if let Some((joint, _)) = self.split_in_hand(cx) {
            return Some(Action::Parts { joint, phase, parts: is_on });
        }
        self.edit_machines(cx, |member, _| Action::Machine { ends: member.ends, phase, is_on })
    }

    fn edit_machines(
        &self,
        cx: &Context,
        edit: impl Fn(&Member, &Material) -> Action,
    ) -> Option<Action> {
        let machines = self.selected_machines(cx).into_iter();
        let edits: Vec<_> = machines.map(|(member, material)| edit(member, material)).collect();
        if edits.is_empty() { None } else { Some(Action::Several(edits)) }
    }
}

/// Puts a member with the other half of a split joint. That is the first of its `ends`.
pub(super) fn swap_half(ends: [End; 2], cx: &Context) -> Option<Action> {
    let geometry = cx.geometry();
    let half = match geometry.split_ends.iter().find(|end| end.ends == ends)?.half {
        Half::Left if cx.level.rules.is_anchor(ends[0]) => Half::Ground,
        Half::Left => Half::Right,
        _ => Half::Left,
    };
    Some(Action::Half { ends, half })
}

fn of_machine(build: &Build, cx: &Context, read: impl Fn(&Member, &Material) -> f64) -> f64 {
    let machines = build.tools.state.selected_machines(cx);
    machines.last().map_or(0.0, |(member, material)| read(member, material))
}

fn phase_rows(build: &Build, cx: &Context) -> Vec<Vec<Datum>> {
    let idle_phases = build.tools.state.idle_phases(cx);
    let mut rows = Vec::new();
    for entry in &cx.geometry().schedule.entries {
        if let EntryKind::Phase(phase) = entry.kind {
            rows.push(vec![
                Datum::text((phase + 1).to_string()),
                Datum::Bool(!idle_phases.contains(phase)),
            ]);
        }
    }
    rows
}

/// From left to right, so that they keep their places as they are edited.
fn split_rows(build: &Build, cx: &Context) -> Vec<Vec<Datum>> {
    let Some((joint, _)) = build.tools.state.split_in_hand(cx) else { return Vec::new() };
    let geometry = cx.geometry();
    let mut members: Vec<_> =
        geometry.split_ends.iter().filter(|end| end.ends[0] == joint).collect();
    members.sort_by(|a, b| a.places[1].x.total_cmp(&b.places[1].x).then(a.ends.cmp(&b.ends)));
    let mut rows = Vec::new();
    for member in members {
        let is_free = member.half == Half::Left && cx.level.rules.is_anchor(joint);
        rows.push(vec![
            Datum::text(member.ends[1].to_string()),
            Datum::text(arrow(member.places[1] - member.places[0])),
            Datum::text(if is_free { "free" } else { member.half.name() }),
        ]);
    }
    rows
}

fn arrow(direction: Vec2) -> &'static str {
    let eighths = (direction.y.atan2(direction.x) / FRAC_PI_4).round() as i32;
    ARROWS[eighths.rem_euclid(8) as usize]
}
