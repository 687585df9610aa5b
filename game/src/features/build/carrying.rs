//! Moving and turning the selection. Its own joints go, and the members that join it to the rest of
//! the bridge stretch. The level's joints and the ends of piles stay.

use super::state::ToolState;
use crate::features::common::Context;
use skewback_physics::Vec2;
use skewback_rules::{Action, End};
use std::collections::{BTreeMap, BTreeSet};

/// A run of turns and moves. Each is made from where the joints first were, so that rounding does not add up.
pub(super) struct Turning {
    /// By where each joint is now.
    first_places: BTreeMap<End, Vec2>,
    pivot: Vec2,
    degrees: f64,
    offset: Vec2,
}

impl ToolState {
    /// Nothing if that would move no joint.
    pub(super) fn shift(&self, offset: Vec2, cx: &Context) -> Option<Action> {
        let joints = self.carried_joints(cx).into_iter();
        move_all(joints.map(|(joint, place)| [joint, End::at(place + offset)]))
    }

    /// Turns it anticlockwise, about the one joint of it that stays or else about its middle, and
    /// then moves it.
    pub(super) fn transform(&mut self, degrees: f64, offset: Vec2, cx: &Context) -> Option<Action> {
        let joints = self.carried_joints(cx);
        let turning = match self.turning.take() {
            Some(turning) if turning.first_places.keys().eq(joints.keys()) => turning,
            _ => Turning {
                pivot: self.pivot(&joints, cx),
                first_places: joints,
                degrees: 0.0,
                offset: Vec2::ZERO,
            },
        };
        let Turning { first_places, pivot, .. } = turning;
        let degrees = turning.degrees + degrees;
        let offset = turning.offset + offset;
        let rotation = Vec2::from_angle(degrees.to_radians());
        let target = |first: Vec2| End::at(pivot + offset + (first - pivot).rotated(rotation));
        let action = move_all(first_places.iter().map(|(&joint, &first)| [joint, target(first)]));
        let first_places = first_places.into_values().map(|first| (target(first), first)).collect();
        self.turning = Some(Turning { first_places, pivot, degrees, offset });
        action
    }

    /// Keeps the same members selected through an edit that is about to move their joints.
    pub(super) fn follow(&mut self, action: &Action, cx: &Context) {
        let rules = &cx.level.rules;
        let moves: BTreeMap<End, End> = match action {
            Action::Move([from, to]) => [(*from, *to)].into(),
            Action::MoveAll(moves) => moves.iter().map(|&[from, to]| (from, to)).collect(),
            _ => return,
        };
        let Ok([added, _]) = cx.session.design().preview(rules, action) else { return };
        let joints: BTreeSet<End> = added.iter().flat_map(|member| member.ends).collect();
        let distance =
            |a: End, b: End| rules.places([a, b]).map_or(f64::MAX, |[a, b]| (b - a).length());
        let moved = |end: End| match moves.get(&end) {
            None => end,
            Some(to) if joints.contains(to) => *to,
            // It has merged with a joint that was there.
            Some(&to) => {
                let nearest =
                    joints.iter().min_by(|&&a, &&b| distance(a, to).total_cmp(&distance(b, to)));
                nearest.copied().unwrap_or(to)
            }
        };
        let lines = self.selection.iter().map(|ends| ends.map(moved));
        self.selection = lines.map(|[a, b]| [a.min(b), a.max(b)]).collect();
    }

    fn carried_joints(&self, cx: &Context) -> BTreeMap<End, Vec2> {
        let rules = &cx.level.rules;
        let piles = cx.session.design().members().filter(|member| rules.foot_of(member).is_some());
        let sunk: BTreeSet<End> = piles.flat_map(|pile| pile.ends).collect();
        let ends = self.selection.iter().flatten();
        let free = ends.filter(|end| matches!(end, End::Point(_)) && !sunk.contains(end));
        free.filter_map(|&end| Some((end, rules.place(end)?))).collect()
    }

    fn pivot(&self, carried: &BTreeMap<End, Vec2>, cx: &Context) -> Vec2 {
        let joints: BTreeSet<End> = self.selection.iter().flatten().copied().collect();
        let mut staying = joints.iter().filter(|joint| !carried.contains_key(joint));
        if let (Some(&only), None) = (staying.next(), staying.next()) {
            return cx.level.rules.place(only).unwrap_or_default();
        }
        let sum = carried.values().fold(Vec2::ZERO, |sum, &place| sum + place);
        sum * (1.0 / carried.len().max(1) as f64)
    }
}

fn move_all(moves: impl Iterator<Item = [End; 2]>) -> Option<Action> {
    let moves: Vec<[End; 2]> = moves.collect();
    match moves[..] {
        _ if moves.iter().all(|[from, to]| from == to) => None,
        [only] => Some(Action::Move(only)),
        _ => Some(Action::MoveAll(moves)),
    }
}
