//! Lays down what was copied, as often as it is clicked.

use super::{Handling, Tool};
use crate::features::build::state::ToolState;
use crate::features::common::Context;
use crate::view::{GhostView, ToolView};
use skewback_rules::Action;

pub(super) struct Paste;

impl Tool for Paste {
    fn name(&self) -> &'static str {
        "paste"
    }

    fn handling(&self) -> Handling {
        Handling::Stamp
    }

    fn is_available(&self, state: &ToolState, _: &Context) -> bool {
        !state.copied.is_empty()
    }

    fn proposal(&self, state: &ToolState, cx: &Context) -> Option<Action> {
        let offset = state.copied.offset_to(state.aim_place(cx)?);
        Some(Action::Several(state.copied.additions(offset).collect()))
    }

    fn decorate(&self, view: &mut ToolView, state: &ToolState, _: &Context) {
        if let Some(ghost) = &state.ghost
            && ghost.refusal.is_some()
        {
            let offset = state.copied.offset_to(ghost.line[1]);
            view.ghost = Some(GhostView::Refused(state.copied.lines(offset).collect()));
        }
    }
}
