//! Moves a joint, with its members.

use super::{Handling, Tool};
use crate::features::build::state::ToolState;
use crate::features::common::Context;
use skewback_rules::{Action, End};

pub(super) struct MoveJoint;

impl Tool for MoveJoint {
    fn name(&self) -> &'static str {
        "move"
    }

    fn handling(&self) -> Handling {
        Handling::Stroke
    }

    fn is_available(&self, _: &ToolState, cx: &Context) -> bool {
        cx.level.rules.free
    }

    fn start(&self, state: &ToolState, cx: &Context) -> Option<End> {
        state.aimed_joint(cx)
    }

    fn proposal(&self, state: &ToolState, _: &Context) -> Option<Action> {
        state.stroke().map(Action::Move)
    }

    fn carries_its_origin(&self) -> bool {
        true
    }
}
