//! Gives the chosen material to the members that it is drawn over.

use super::{Ending, Handling, Tool};
use crate::features::build::state::ToolState;
use crate::features::common::{Context, Outbox};

pub(super) struct Change;

impl Tool for Change {
    fn name(&self) -> &'static str {
        "change"
    }

    fn handling(&self) -> Handling {
        Handling::Brush
    }

    fn finish(&mut self, _: Ending, state: &mut ToolState, _: &Context, outbox: &mut Outbox) {
        state.selection.extend(state.pointed);
        if let Some(action) = state.change_selected() {
            outbox.apply(action);
        }
        state.selection.clear();
    }

    fn uses_material(&self) -> bool {
        true
    }
}
