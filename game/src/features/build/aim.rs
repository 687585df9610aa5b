//! What the pointer or the keyboard's cursor is aiming at, once it has snapped.

use super::state::ToolState;
use super::tools::{Handling, Tool};
use crate::features::common::{Context, Device, may_reach, nearest};
use skewback_physics::Vec2;
use skewback_rules::End;

/// Strokes snap to multiples of 15°.
const EVEN_ANGLE: f64 = std::f64::consts::PI / 12.0;
/// An even angle wins over the grid only where it is this much nearer.
const GRID_PREFERENCE: f64 = 2.5;

/// A joint that is near, or else a point of a member, or else of the grid.
pub(super) fn find_aim(tool: &dyn Tool, state: &ToolState, cx: &Context) -> Option<End> {
    let at = cx.raw_aim()?;
    let rules = &cx.level.rules;
    let is_stamp = tool.handling() == Handling::Stamp;
    let carried = if tool.carries_its_origin() { state.origin } else { None };
    if let Some(joint) = nearest_joint(at, carried, state, cx) {
        return Some(joint);
    }
    let would_begin = state.origin.is_none() && !is_stamp;
    if !rules.free || (would_begin && rules.is_underground(at, cx.joint_reach())) {
        return None;
    }

    let from = if carried.is_none() { state.origin_place(cx) } else { None };
    let member = if is_stamp { None } else { nearest_member(at, carried, cx) };
    let place = match (member, cx.pointer.is_free_hand) {
        (Some(NearMember { places: [a, b], .. }), true) => a.lerp(b, at.nearest_share(a, b)),
        (Some(member), false) => snap_along(member.places, at, from, cx),
        (None, true) => at,
        (None, false) => snap_to_grid_or_angle(at, from, cx),
    };
    Some(End::at(place))
}

/// The member that erasing would take.
pub(super) fn find_pointed(
    handling: Handling,
    state: &ToolState,
    cx: &Context,
) -> Option<[End; 2]> {
    let at = cx.raw_aim()?;
    let geometry = cx.geometry();
    let mut members = geometry.lines.iter().map(|line| line.ends);
    match (state.origin, state.aimed_joint(cx)) {
        (Some(from), Some(to)) => members.find(|&ends| ends == [from.min(to), from.max(to)]),
        (Some(_), None) if handling != Handling::Marquee => None,
        // The arrows can only go from joint to joint, so there the cursor points at the latest
        // member of one.
        (None, Some(joint)) if cx.pointer.cursor.is_some() => {
            members.rfind(|ends| ends.contains(&joint))
        }
        (None, Some(_)) => None,
        (_, None) => nearest_member(at, None, cx).map(|member| member.ends),
    }
}

fn nearest_joint(at: Vec2, except: Option<End>, state: &ToolState, cx: &Context) -> Option<End> {
    let mut reach = cx.joint_reach();
    if cx.pointer.is_free_hand && state.origin.is_some() && cx.level.rules.free {
        reach /= 4.0;
    }
    // Where joints are given a stroke can end nowhere else, so a stick need only go toward one.
    let is_stroke = state.origin.is_some() && !cx.level.rules.free;
    if is_stroke && cx.pointer.device == Device::Gamepad {
        reach = f64::INFINITY;
    }
    let geometry = cx.geometry();
    let near = geometry
        .joints
        .iter()
        .filter(|joint| (joint.place.x - at.x).abs() <= reach && Some(joint.end) != except);
    nearest(near.map(|joint| (joint.end, (joint.place - at).length())), reach)
}

struct NearMember {
    ends: [End; 2],
    places: [Vec2; 2],
}

/// Of those that do not meet at the joint `except`.
fn nearest_member(at: Vec2, except: Option<End>, cx: &Context) -> Option<NearMember> {
    let reach = cx.joint_reach();
    let geometry = cx.geometry();
    let near = geometry.lines.iter().filter(|line| {
        may_reach(line.places, at, reach) && line.ends.iter().all(|&end| Some(end) != except)
    });
    let distances = near.map(|line| (line, at.distance_to_segment(line.places[0], line.places[1])));
    let line = nearest(distances, cx.member_reach())?;
    Some(NearMember { ends: line.ends, places: line.places })
}

fn snap_to_grid_or_angle(at: Vec2, from: Option<Vec2>, cx: &Context) -> Vec2 {
    let on_grid = cx.on_grid(at);
    let Some(from) = from else { return on_grid };
    if cx.pointer.cursor.is_some() {
        return on_grid;
    }
    let stroke = at - from;
    let angle = (stroke.y.atan2(stroke.x) / EVEN_ANGLE).round() * EVEN_ANGLE;
    let step = cx.level.grid / 2.0;
    let on_angle = from + Vec2::from_angle(angle) * ((stroke.length() / step).round() * step);
    if (on_angle - at).length() * GRID_PREFERENCE < (on_grid - at).length() {
        on_angle
    } else {
        on_grid
    }
}

/// Where a member crosses the grid, or the upright through the start of the gesture.
fn snap_along([a, b]: [Vec2; 2], at: Vec2, from: Option<Vec2>, cx: &Context) -> Vec2 {
    let on_grid = cx.on_grid(at);
    let x = match from {
        Some(from) if (from.x - at.x).abs() < cx.joint_reach() => from.x,
        _ => on_grid.x,
    };
    let along = b - a;
    let is_steep = along.x.abs() * 2.0 <= along.y.abs();
    let share = if is_steep { (on_grid.y - a.y) / along.y } else { (x - a.x) / along.x };
    a.lerp(b, share.clamp(0.0, 1.0))
}
