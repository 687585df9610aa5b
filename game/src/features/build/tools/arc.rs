//! Lays a curve in two stages: first its chord, and then how high it stands.

use super::{Ending, Handling, Tool};
use crate::features::build::state::{Ghost, ToolState};
use crate::features::common::{Context, Outbox};
use skewback_physics::Vec2;
use skewback_rules::{Action, End};

/// Metres by which the rise changes when nothing snaps.
const FREE_STEP: f64 = 0.01;

#[derive(Default)]
pub(super) struct Arc {
    /// Once the chord has been drawn.
    chord_end: Option<End>,
    /// The last gesture laid an arc, so another material is likely wanted for straight members.
    has_laid_one: bool,
}

impl Tool for Arc {
    fn name(&self) -> &'static str {
        "arc"
    }

    fn handling(&self) -> Handling {
        Handling::Stroke
    }

    fn is_available(&self, _: &ToolState, cx: &Context) -> bool {
        cx.level.rules.free
    }

    fn start(&self, state: &ToolState, _: &Context) -> Option<End> {
        state.start_of_member()
    }

    fn proposal(&self, state: &ToolState, cx: &Context) -> Option<Action> {
        let material = state.material.clone();
        let Some(chord_end) = self.chord_end else {
            return Some(Action::Add { material, ends: state.stroke()? });
        };
        let ends = [state.origin?, chord_end];
        let [a, b] = cx.level.rules.places(ends)?;
        let step = if cx.pointer.is_free_hand { FREE_STEP } else { cx.level.grid / 2.0 };
        let rise = ((cx.raw_aim()?.y - (a.y + b.y) / 2.0) / step).round() * step;
        // In whole millimetres, so that it reads well in a replay.
        let rise = (rise * 1e3).round() / 1e3;
        Some(Action::Arc { material, ends, rise, pieces: None })
    }

    fn ghost(&self, [from, to]: [Vec2; 2], state: &ToolState, cx: &Context) -> Option<Ghost> {
        let to = self.chord_end.and_then(|end| cx.level.rules.place(end)).unwrap_or(to);
        Some(Ghost::of(&self.proposal(state, cx)?, [from, to], cx))
    }

    fn finish(&mut self, _: Ending, state: &mut ToolState, cx: &Context, outbox: &mut Outbox) {
        if self.chord_end.is_none()
            && let Some([_, end]) = state.stroke()
        {
            self.chord_end = Some(end);
            return;
        }
        if let Some(action) = self.proposal(state, cx) {
            outbox.apply(action);
        }
        self.has_laid_one = self.chord_end.take().is_some();
        state.origin = None;
    }

    fn cancel(&mut self) {
        self.chord_end = None;
    }

    fn uses_material(&self) -> bool {
        !self.has_laid_one
    }

    fn acts_anywhere(&self) -> bool {
        self.chord_end.is_some()
    }
}
