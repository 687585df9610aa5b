//! Draws a straight member. After a click, the next begins where it ended.

use super::{Ending, Handling, Tool};
use crate::features::build::state::{Ghost, ToolState};
use crate::features::common::{Context, Outbox};
use crate::view::{Reach, ToolView};
use skewback_physics::Vec2;
use skewback_rules::{Action, End, Refusal};

pub(super) struct Draw;

impl Tool for Draw {
    fn name(&self) -> &'static str {
        "draw"
    }

    fn handling(&self) -> Handling {
        Handling::Stroke
    }

    fn start(&self, state: &ToolState, _: &Context) -> Option<End> {
        state.start_of_member()
    }

    fn proposal(&self, state: &ToolState, cx: &Context) -> Option<Action> {
        let ends @ [a, b] = state.stroke()?;
        let material = state.material.clone();
        // Drawing over a member of another material is asking for this one in its place.
        let mut members = cx.session.design().members();
        if members
            .any(|member| member.ends == [a.min(b), a.max(b)] && *member.material != *material)
        {
            return Some(Action::Change { material, ends });
        }
        Some(Action::Add { material, ends })
    }

    fn ghost(&self, line: [Vec2; 2], state: &ToolState, cx: &Context) -> Option<Ghost> {
        if let Some(action) = self.proposal(state, cx) {
            return Some(Ghost::of(&action, line, cx));
        }
        let [from, to] = line;
        if state.aim.is_some() || from == to {
            return None;
        }
        // Between given joints there is nothing to propose, but the length can still be judged.
        let longest = cx.level.rules.material(&state.material)?.longest;
        let length = (to - from).length();
        let refusal = (length > longest).then_some(Refusal::TooLong { length, longest });
        Some(Ghost { refusal, ..Ghost::idle(line) })
    }

    fn finish(&mut self, ending: Ending, state: &mut ToolState, cx: &Context, outbox: &mut Outbox) {
        if self.is_loose(state, cx) {
            outbox.say("ghost-loose");
        }
        let Some(action) = self.proposal(state, cx) else {
            state.origin = None;
            return;
        };
        outbox.apply(action);
        state.origin = match ending {
            Ending::Drag => None,
            Ending::Click if state.is_refused() => state.origin,
            Ending::Click => state.aim,
        };
    }

    fn decorate(&self, view: &mut ToolView, state: &ToolState, cx: &Context) {
        if let Some(centre) = state.origin_place(cx)
            && let Some(material) = cx.level.rules.material(&state.material)
        {
            view.reach = Some(Reach { centre, radius: material.longest });
        }
    }

    fn uses_material(&self) -> bool {
        true
    }

    fn starts_afresh_on_drag(&self) -> bool {
        true
    }

    fn is_loose(&self, state: &ToolState, cx: &Context) -> bool {
        !cx.level.rules.free && state.origin.is_some() && state.aim.is_none()
    }
}
