//! Selects the members that lie wholly within a box, or by clicks one at a time. A drag that
//! begins on the selection moves it.

use super::{Ending, Handling, MAX_TRIED_MEMBERS, Tool};
use crate::features::build::aim::find_pointed;
use crate::features::build::selection::members_across;
use crate::features::build::state::{Ghost, ToolState};
use crate::features::common::{Context, Outbox};
use crate::view::{GestureMarks, ToolView};
use skewback_physics::Vec2;
use skewback_rules::{Action, End};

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

    fn proposal(&self, state: &ToolState, cx: &Context) -> Option<Action> {
        state.shift(carried_offset(state, cx)?, cx)
    }

    fn ghost(&self, [from, _]: [Vec2; 2], state: &ToolState, cx: &Context) -> Option<Ghost> {
        let line = [from, from + carried_offset(state, cx)?];
        if state.selection.len() > MAX_TRIED_MEMBERS {
            return Some(Ghost::idle(line));
        }
        Some(Ghost::of(&self.proposal(state, cx)?, line, cx))
    }

    fn finish(&mut self, _: Ending, state: &mut ToolState, cx: &Context, outbox: &mut Outbox) {
        if let Some(action) = self.proposal(state, cx) {
            state.follow(&action, cx);
            outbox.apply(action);
        } else if let Some([a, b]) = corners(state, cx) {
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
    if is_carrying(state, cx) {
        return None;
    }
    Some([state.origin_place(cx)?, cx.raw_aim()?])
}

fn is_carrying(state: &ToolState, cx: &Context) -> bool {
    let Some(origin) = state.origin_place(cx) else { return false };
    let mut lines = state.selection.iter().filter_map(|&ends| cx.level.rules.places(ends));
    cx.level.rules.free && lines.any(|[a, b]| origin.distance_to_segment(a, b) <= cx.member_reach())
}

/// In whole steps of the grid, unless snapping is off.
fn carried_offset(state: &ToolState, cx: &Context) -> Option<Vec2> {
    let offset = cx.raw_aim()? - state.origin_place(cx)?;
    let offset = if cx.pointer.is_free_hand { offset } else { cx.on_grid(offset) };
    is_carrying(state, cx).then_some(offset)
}
