//! Splits a joint, takes a split one in hand, or joins that again. A click on a member that ends at
//! one puts it with the other half.

use super::{Ending, Handling, Tool};
use crate::features::build::machines::swap_half;
use crate::features::build::state::ToolState;
use crate::features::common::{Context, Outbox};
use crate::view::ToolView;
use skewback_rules::Action;

pub(super) struct Split;

impl Tool for Split {
    fn name(&self) -> &'static str {
        "split"
    }

    fn handling(&self) -> Handling {
        Handling::Stroke
    }

    fn is_available(&self, _: &ToolState, cx: &Context) -> bool {
        cx.level.rules.phase_count() > 0
    }

    fn proposal(&self, state: &ToolState, cx: &Context) -> Option<Action> {
        let geometry = cx.geometry();
        if let Some(joint) = state.aimed_joint(cx) {
            let is_split = geometry.splits.shut_phases(joint).is_some();
            let can_join = state.split_joint == Some(joint) && !cx.level.rules.is_latch(joint);
            return (!is_split || can_join).then_some(Action::Split { joint, is_split: !is_split });
        }
        let [a, b] = state.pointed?;
        let at = cx.raw_aim()?;
        let ends =
            geometry.split_ends.iter().filter(|end| end.ends == [a, b] || end.ends == [b, a]);
        let nearer = ends
            .min_by(|x, y| (x.places[0] - at).length().total_cmp(&(y.places[0] - at).length()))?;
        swap_half(nearer.ends, cx)
    }

    fn finish(&mut self, _: Ending, state: &mut ToolState, cx: &Context, outbox: &mut Outbox) {
        let proposal = self.proposal(state, cx);
        state.split_joint = match proposal {
            Some(Action::Half { ends: [joint, _], .. }) => Some(joint),
            _ => state.aimed_joint(cx),
        };
        if let Some(action) = proposal {
            outbox.apply(action);
        }
    }

    /// Its members stay as they are, and a ghost of them would hide the joint.
    fn decorate(&self, view: &mut ToolView, state: &ToolState, cx: &Context) {
        view.ghost = None;
        view.split_joint =
            state.split_in_hand(cx).and_then(|(joint, _)| cx.level.rules.place(joint));
    }

    fn acts_anywhere(&self) -> bool {
        true
    }

    fn caption(&self, state: &ToolState, cx: &Context) -> Option<&'static str> {
        Some(match self.proposal(state, cx)? {
            Action::Split { is_split: true, .. } => "ghost-split",
            Action::Split { .. } => "ghost-join",
            _ => "ghost-swap",
        })
    }
}
