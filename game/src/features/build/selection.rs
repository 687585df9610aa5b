//! Working on many members at once.

use super::state::ToolState;
use crate::features::common::Context;
use skewback_physics::Vec2;
use skewback_rules::{Action, Dial, End, Level, Material, Member, Settings};
use std::sync::Arc;

/// Which way members are turned round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Flip {
    /// Left for right.
    Across,
    /// Top for bottom.
    Over,
}

/// Members that have been taken out of the design, to be laid down again.
#[derive(Default)]
pub(super) struct Pattern {
    pieces: Vec<Piece>,
}

struct Piece {
    material: Arc<str>,
    settings: Settings,
    places: [Vec2; 2],
}

impl Pattern {
    pub(super) fn len(&self) -> usize {
        self.pieces.len()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.pieces.is_empty()
    }

    /// What it costs where nothing is built already.
    pub(super) fn cost(&self, level: &Level) -> f64 {
        let mut cost = 0.0;
        for Piece { material, places: [a, b], .. } in &self.pieces {
            cost += level.material(material).map_or(0.0, |known| known.price * (*b - *a).length());
        }
        cost.round()
    }

    /// About its own middle.
    pub(super) fn flip(&mut self, flip: Flip) {
        if flip == Flip::Across {
            for piece in &mut self.pieces {
                piece.settings = piece.settings.mirrored();
            }
        }
        let places = self.pieces.iter_mut().flat_map(|piece| &mut piece.places);
        let coordinates: Vec<&mut f64> = places
            .map(|place| match flip {
                Flip::Across => &mut place.x,
                Flip::Over => &mut place.y,
            })
            .collect();
        let low = coordinates.iter().fold(f64::INFINITY, |low, value| low.min(**value));
        let high = coordinates.iter().fold(f64::NEG_INFINITY, |high, value| high.max(**value));
        for value in coordinates {
            *value = low + high - *value;
        }
    }

    /// Anticlockwise. Where it is does not matter, since it is put down by one of its joints.
    pub(super) fn turn(&mut self, degrees: f64) {
        let rotation = Vec2::from_angle(degrees.to_radians());
        for place in self.pieces.iter_mut().flat_map(|piece| &mut piece.places) {
            *place = place.rotated(rotation);
        }
    }

    /// How far it must move for the lowest of its leftmost joints to be at a place.
    pub(super) fn offset_to(&self, place: Vec2) -> Vec2 {
        let places = self.pieces.iter().flat_map(|piece| piece.places);
        let handle = places.min_by_key(|&place| End::at(place));
        place - handle.unwrap_or_default()
    }

    /// Where its members would lie, allowed or not.
    pub(super) fn lines(&self, offset: Vec2) -> impl Iterator<Item = [Vec2; 2]> {
        self.pieces.iter().map(move |piece| piece.places.map(|place| place + offset))
    }

    pub(super) fn additions(&self, offset: Vec2) -> impl Iterator<Item = Action> {
        self.pieces.iter().map(move |piece| Action::Add {
            material: format!("{}{}", piece.material, piece.settings),
            ends: piece.places.map(|place| End::at(place + offset)),
        })
    }
}

/// The members that a line cuts through.
pub(super) fn members_across(cut: [Vec2; 2], cx: &Context) -> Vec<[End; 2]> {
    // Two segments cross if each has the other's ends on opposite sides.
    let separates =
        |[a, b]: [Vec2; 2], [c, d]: [Vec2; 2]| (b - a).cross(c - a) * (b - a).cross(d - a) < 0.0;
    let geometry = cx.geometry();
    let crossed = geometry
        .lines
        .iter()
        .filter(|line| separates(line.places, cut) && separates(cut, line.places));
    crossed.map(|line| line.ends).collect()
}

impl ToolState {
    pub(super) fn select_all(&mut self, cx: &Context) {
        self.selection = cx.geometry().lines.iter().map(|line| line.ends).collect();
    }

    /// With nothing selected, what was copied before is kept.
    pub(super) fn copy(&mut self, cx: &Context) {
        let selected = self.selected(cx);
        if !selected.is_empty() {
            self.copied = selected;
        }
    }

    /// Gives the selection the chosen material.
    pub(super) fn change_selected(&self) -> Option<Action> {
        if self.selection.is_empty() {
            return None;
        }
        let change = |&ends| Action::Change { material: self.material.clone(), ends };
        Some(Action::Several(self.selection.iter().map(change).collect()))
    }

    /// The members in the selection that are of some sort of material, each with that.
    pub(super) fn selected_where<'a>(
        &self,
        cx: &Context<'a>,
        is_wanted: fn(&Material) -> bool,
    ) -> Vec<(&'a Member, &'a Material)> {
        let mut found = Vec::new();
        if self.selection.is_empty() {
            return found;
        }
        for member in cx.session.design().members() {
            if let Some(material) = cx.level.rules.material(&member.material)
                && is_wanted(material)
                && self.selection.contains(&member.ends)
            {
                found.push((member, material));
            }
        }
        found
    }

    pub(super) fn selected_springs<'a>(&self, cx: &Context<'a>) -> Vec<(&'a Member, &'a Material)> {
        self.selected_where(cx, |material| material.spring.is_some())
    }

    pub(super) fn set_selected(&self, dial: Dial, share: f64, cx: &Context) -> Option<Action> {
        let springs = self.selected_springs(cx).into_iter();
        let edits: Vec<_> =
            springs.map(|(spring, _)| Action::Set { dial, ends: spring.ends, share }).collect();
        if edits.is_empty() { None } else { Some(Action::Several(edits)) }
    }

    /// The selection, or else the member or the joint that is pointed at.
    pub(super) fn erase(&mut self, cx: &Context) -> Option<Action> {
        let selection = std::mem::take(&mut self.selection);
        if !selection.is_empty() {
            return Some(Action::Several(selection.into_iter().map(Action::Erase).collect()));
        }
        if let Some(member) = self.pointed {
            return Some(Action::Erase(member));
        }
        let joint = self.aim?;
        let has_members = cx.geometry().lines.iter().any(|line| line.ends.contains(&joint));
        (self.origin.is_none() && has_members).then_some(Action::EraseJoint(joint))
    }

    /// Flips the selection where it stands, and keeps it selected.
    pub(super) fn flip_selected(&mut self, flip: Flip, cx: &Context) -> Option<Action> {
        let mut selected = self.selected(cx);
        selected.flip(flip);
        let erasures = self.selection.iter().copied().map(Action::Erase);
        let action = Action::Several(erasures.chain(selected.additions(Vec2::ZERO)).collect());
        if let Ok([added, _]) = cx.session.design().preview(&cx.level.rules, &action) {
            self.selection = added.iter().take(selected.len()).map(|member| member.ends).collect();
        }
        if selected.is_empty() { None } else { Some(action) }
    }

    fn selected(&self, cx: &Context) -> Pattern {
        let mut pieces = Vec::new();
        for member in cx.session.design().members() {
            if self.selection.contains(&member.ends)
                && let Some(places) = cx.level.rules.places(member.ends)
            {
                pieces.push(Piece {
                    material: member.material.clone(),
                    settings: member.settings,
                    places,
                });
            }
        }
        Pattern { pieces }
    }
}
