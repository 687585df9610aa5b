//! Moves a joint, with its members. Dragged further than it can go, it stops at its limit.

use super::{Handling, Tool};
use crate::features::build::state::ToolState;
use crate::features::common::Context;
use skewback_physics::Vec2;
use skewback_rules::{Action, End, Refusal};

/// Times that the members are gone through, each drawing the joint within its reach.
const REACH_ROUNDS: usize = 200;
/// Times that the way back from a refused place is halved.
const BISECTIONS: usize = 10;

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

    fn proposal(&self, state: &ToolState, cx: &Context) -> Option<Action> {
        let [joint, aim] = state.stroke()?;
        let to = match refusal(joint, aim, cx) {
            None | Some(Refusal::GivenJoint | Refusal::NoFooting | Refusal::NoSuchMember) => aim,
            Some(_) => limit(joint, aim, cx).unwrap_or(aim),
        };
        Some(Action::Move([joint, to]))
    }

    fn carries_its_origin(&self) -> bool {
        true
    }
}

fn refusal(joint: End, to: End, cx: &Context) -> Option<Refusal> {
    cx.session.design().preview(&cx.level.rules, &Action::Move([joint, to])).err()
}

/// The place nearest to the aim that its members reach, or else the last that is allowed on the way
/// there. Nothing, if it cannot move that way at all.
fn limit(joint: End, aim: End, cx: &Context) -> Option<End> {
    let [start, wanted] = cx.level.rules.places([joint, aim])?;
    let reached = within_reach(joint, wanted, cx);
    let is_allowed = |share| refusal(joint, End::at(start.lerp(reached, share)), cx).is_none();
    let mut allowed = if is_allowed(1.0) { 1.0 } else { 0.0 };
    let mut refused = 1.0;
    for _ in 0..BISECTIONS {
        let middle = (allowed + refused) / 2.0;
        if allowed == refused || is_allowed(middle) {
            allowed = middle;
        } else {
            refused = middle;
        }
    }
    Some(End::at(start.lerp(reached, allowed))).filter(|&end| end != joint)
}

/// Dykstra's projection onto the discs that its members reach.
fn within_reach(joint: End, mut place: Vec2, cx: &Context) -> Vec2 {
    let rules = &cx.level.rules;
    let members = cx.session.design().members().filter(|member| member.ends.contains(&joint));
    let tethers: Vec<(Vec2, f64)> = members
        .filter_map(|member| {
            Some((rules.place(member.far_end(joint))?, rules.material(&member.material)?.longest))
        })
        .collect();
    let mut corrections = vec![Vec2::ZERO; tethers.len()];
    for _ in 0..REACH_ROUNDS {
        for (&(far_end, longest), correction) in tethers.iter().zip(&mut corrections) {
            let wanted = place + *correction;
            place = far_end + (wanted - far_end).unit() * (wanted - far_end).length().min(longest);
            *correction = wanted - place;
        }
    }
    place
}
