//! What all the building tools share.

use super::carrying::Turning;
use super::selection::Pattern;
use crate::features::common::Context;
use skewback_physics::Vec2;
use skewback_rules::{Action, End, Member, Refusal};
use std::collections::BTreeSet;
use std::rc::Rc;

#[derive(Default)]
pub(super) struct ToolState {
    /// The id of what is built with. It is empty if the level offers nothing.
    pub(super) material: String,
    pub(super) selection: BTreeSet<[End; 2]>,
    pub(super) copied: Pattern,
    /// The split joint whose settings are on show.
    pub(super) split_joint: Option<End>,
    pub(super) turning: Option<Turning>,
    /// From the origin to the aim, when the gesture under way last had one.
    pub(super) last_span: Vec2,
    /// Where the gesture under way began.
    pub(super) origin: Option<End>,
    /// Where the pointer or the cursor has snapped to. This and what follows are worked out afresh
    /// after every change.
    pub(super) aim: Option<End>,
    /// The member that erasing would take.
    pub(super) pointed: Option<[End; 2]>,
    pub(super) ghost: Option<Ghost>,
}

/// What finishing the gesture now would do.
#[derive(Clone)]
pub(super) struct Ghost {
    pub(super) line: [Vec2; 2],
    pub(super) added: Rc<[Member]>,
    /// What it would add to the cost.
    pub(super) cost: f64,
    pub(super) refusal: Option<Refusal>,
}

impl Ghost {
    /// A line that would change nothing as yet.
    pub(super) fn idle(line: [Vec2; 2]) -> Self {
        Self { line, added: Rc::default(), cost: 0.0, refusal: None }
    }

    /// Asks the rules what an action would do.
    pub(super) fn of(action: &Action, line: [Vec2; 2], cx: &Context) -> Self {
        let cost = |members: &[Member]| members.iter().map(Member::exact_cost).sum::<f64>();
        match cx.session.design().preview(&cx.level.rules, action) {
            Ok([added, removed]) => Self {
                line,
                cost: (cost(&added) - cost(&removed)).round() + 0.0,
                added: added.into(),
                refusal: None,
            },
            Err(refusal) => Self { refusal: Some(refusal), ..Self::idle(line) },
        }
    }
}

impl ToolState {
    /// By id, or by place from 1. Anything else leaves the choice as it is, if the level offers
    /// that.
    pub(super) fn choose_material(&mut self, wanted: &str, cx: &Context) {
        let rules = &cx.level.rules;
        let count = rules.materials.len();
        let held = rules.materials.iter().position(|material| material.id == self.material);
        let index = match wanted {
            "next" => held.map(|held| (held + 1) % count),
            "previous" => held.map(|held| (held + count - 1) % count),
            _ => wanted.parse::<usize>().ok().and_then(|place| place.checked_sub(1)),
        };
        let chosen = rules
            .material(wanted)
            .or(index.and_then(|index| rules.materials.get(index)))
            .or(rules.material(&self.material))
            .or(rules.materials.first());
        self.material = chosen.map(|material| material.id.clone()).unwrap_or_default();
    }

    /// The aim, if a member could begin there.
    pub(super) fn start_of_member(&self) -> Option<End> {
        if self.material.is_empty() { None } else { self.aim }
    }

    /// From the origin to the aim, once those differ.
    pub(super) fn stroke(&self) -> Option<[End; 2]> {
        let origin = self.origin?;
        Some([origin, self.aim.filter(|&aim| aim != origin)?])
    }

    pub(super) fn origin_place(&self, cx: &Context) -> Option<Vec2> {
        cx.level.rules.place(self.origin?)
    }

    pub(super) fn aim_place(&self, cx: &Context) -> Option<Vec2> {
        cx.level.rules.place(self.aim?)
    }

    /// The aim, if it is on a joint that is there already.
    pub(super) fn aimed_joint(&self, cx: &Context) -> Option<End> {
        self.aim.filter(|&aim| cx.geometry().has_joint(aim))
    }

    pub(super) fn is_refused(&self) -> bool {
        self.ghost.as_ref().is_some_and(|ghost| ghost.refusal.is_some())
    }
}
