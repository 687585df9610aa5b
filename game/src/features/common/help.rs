//! Whether the Engineer has helped with a bridge. That is told from the bridge itself, so that it
//! survives clearing, redrawing, slots, codes and restarts, and does not stain a different idea.

use super::{Context, Outbox, Request};
use crate::saves::StoredDesign;
use skewback_physics::Vec2;
use skewback_rules::{End, Level, Settings};

pub(crate) type Members = Vec<(String, [End; 2])>;

/// A member is like another if both its ends are within this many metres of the other's.
const NEARNESS: f64 = 0.3;
/// So many members are kept of each kind of help.
const MAX_SHOWN: usize = 200;

/// A bridge's members, ready to be asked after by place.
pub(crate) struct Likeness {
    /// By the x of their middles.
    lines: Vec<[Vec2; 2]>,
}

fn middle_x([a, b]: &[Vec2; 2]) -> f64 {
    (a.x + b.x) / 2.0
}

impl Likeness {
    pub(crate) fn of(members: &Members, level: &Level) -> Self {
        let mut lines: Vec<_> =
            members.iter().filter_map(|(_, ends)| level.places(*ends)).collect();
        lines.sort_by(|a, b| middle_x(a).total_cmp(&middle_x(b)));
        Self { lines }
    }

    /// Whether it has a member there or thereabouts, of any material.
    pub(crate) fn has(&self, ends: [End; 2], level: &Level) -> bool {
        let Some(line @ [a, b]) = level.places(ends) else { return false };
        let x = middle_x(&line);
        let first = self.lines.partition_point(|other| middle_x(other) < x - NEARNESS);
        let mut near =
            self.lines[first..].iter().take_while(|other| middle_x(other) <= x + NEARNESS);
        let is_near = |p: Vec2, q: Vec2| (p - q).length() <= NEARNESS;
        near.any(|&[c, d]| (is_near(a, c) && is_near(b, d)) || (is_near(a, d) && is_near(b, c)))
    }
}

/// Keeps what the player has been shown. Every bridge has the road, so that says nothing, unless it
/// is all there is.
pub(crate) fn note_shown(
    kind: &'static str,
    mut members: Members,
    cx: &Context,
    outbox: &mut Outbox,
) {
    let level = &cx.level.rules;
    let is_road = |(written, ends): &(String, [End; 2])| {
        let material = Settings::split(written).ok().and_then(|(id, _)| level.material(id));
        material.is_some_and(|material| level.is_roadway(material, *ends))
    };
    if !members.iter().all(is_road) {
        members.retain(|member| !is_road(member));
    }
    members.truncate(MAX_SHOWN);
    if !members.is_empty() {
        outbox.push(Request::NoteShown { kind, members: StoredDesign::listing(members, level) });
    }
}

/// Whether the bridge on the board has half of something that was shown. A best that the player
/// came to alone stays their own.
pub(crate) fn is_helped(cx: &Context) -> bool {
    let Some(designs) = cx.saves.designs(&cx.level.id).filter(|designs| !designs.shown.is_empty())
    else {
        return false;
    };
    let level = &cx.level.rules;
    let members = cx.session.design().listed();
    if cx
        .saves
        .best(cx.level)
        .is_some_and(|best| !best.helped && best.design.members_on(level) == members)
    {
        return false;
    }
    let bridge = Likeness::of(&members, level);
    designs.shown.values().any(|shown| {
        let shown = shown.members_on(level);
        2 * shown.iter().filter(|(_, ends)| bridge.has(*ends, level)).count() >= shown.len().max(1)
    })
}
