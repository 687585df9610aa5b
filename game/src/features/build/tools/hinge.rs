//! Makes a joint of girders a hinge, or welds it again.

use super::{Handling, Tool};
use crate::features::build::state::ToolState;
use crate::features::common::Context;
use crate::view::ToolView;
use skewback_rules::Action;

pub(super) struct Hinge;

impl Tool for Hinge {
    fn name(&self) -> &'static str {
        "hinge"
    }

    fn handling(&self) -> Handling {
        Handling::Stroke
    }

    fn is_available(&self, _: &ToolState, cx: &Context) -> bool {
        cx.level.rules.materials.iter().any(|material| material.welds)
    }

    fn proposal(&self, state: &ToolState, cx: &Context) -> Option<Action> {
        let joint = state.aimed_joint(cx)?;
        Some(Action::Hinge { joint, is_hinge: !cx.geometry().joint(joint)?.is_hinge })
    }

    /// Its members stay as they are, and a ghost of them would hide the joint.
    fn decorate(&self, view: &mut ToolView, _: &ToolState, _: &Context) {
        view.ghost = None;
    }

    fn acts_anywhere(&self) -> bool {
        true
    }
}
