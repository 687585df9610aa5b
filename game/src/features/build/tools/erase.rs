//! Takes away the members that it is drawn over, or else what it points at.

use super::{Ending, Handling, Tool};
use crate::features::build::state::ToolState;
use crate::features::common::{Context, Outbox};
use crate::view::ToolView;

pub(super) struct Erase;

impl Tool for Erase {
    fn name(&self) -> &'static str {
        "erase"
    }

    fn handling(&self) -> Handling {
        Handling::Brush
    }

    fn finish(&mut self, _: Ending, state: &mut ToolState, cx: &Context, outbox: &mut Outbox) {
        if let Some(action) = state.erase(cx) {
            outbox.apply(action);
        }
    }

    fn decorate(&self, view: &mut ToolView, _: &ToolState, _: &Context) {
        view.is_destructive = true;
    }
}
