//! Selects the members that lie wholly within a box, or by clicks one at a time.

use super::{Ending, Handling, Tool};
use crate::features::build::aim::find_pointed;
use crate::features::build::selection::members_across;
use crate::features::build::state::ToolState;
use crate::features::common::{Context, Outbox};
use crate::view::{GestureMarks, ToolView};
use skewback_physics::Vec2;
use skewback_rules::End;

/// In square metres. It lets a joint on the very edge of the box count as inside.
const EDGE_TOLERANCE: f64 = 1e-3;

pub(super) struct Select;

impl Tool for Select {
    fn name(&self) -> &'static str {
        "select"
    }

    fn handling(&self) -> Handling {
        Handling::Marquee
    }

    fn start(&self, _: &ToolState, cx: &Context) -> Option<End> {
        cx.raw_aim().map(End::at)
    }

    fn finish(&mut self, _: Ending, state: &mut ToolState, cx: &Context, outbox: &mut Outbox) {
        if let Some([a, b]) = corners(state, cx) {
            let is_between = |at: f64, a: f64, b: f64| (at - a) * (at - b) <= EDGE_TOLERANCE;
            let holds = |at: &Vec2| is_between(at.x, a.x, b.x) && is_between(at.y, a.y, b.y);
            let geometry = cx.geometry();
            let inside = geometry.lines.iter().filter(|line| line.places.iter().all(holds));
            state.selection = inside.map(|line| line.ends).collect();
            if state.selection.is_empty() && !members_across([a, b], cx).is_empty() {
                outbox.say("nothing-selected");
            }
        }
        state.origin = None;
    }

    fn click(&mut self, state: &mut ToolState, cx: &Context) -> bool {
        state.origin = None;
        match find_pointed(self.handling(), state, cx) {
            Some(member) => {
                if !state.selection.remove(&member) {
                    state.selection.insert(member);
                }
            }
            None => state.selection.clear(),
        }
        true
    }

    fn decorate(&self, view: &mut ToolView, state: &ToolState, cx: &Context) {
        if let Some([from, to]) = corners(state, cx) {
            view.marks = GestureMarks::Marquee { from, to };
        }
    }
}

fn corners(state: &ToolState, cx: &Context) -> Option<[Vec2; 2]> {
    Some([state.origin_place(cx)?, cx.raw_aim()?])
}
