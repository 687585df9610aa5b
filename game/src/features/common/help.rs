//! Whether the Engineer has helped with a bridge. That is told from the bridge itself, so that it
//! survives clearing, redrawing, slots, codes and restarts, and does not stain a different idea.

use super::{Context, Outbox, Request};
use crate::saves::Help;
use skewback_physics::Vec2;
use skewback_rules::{End, Level, Settings};

pub(crate) type Members = Vec<(String, [End; 2])>;

/// A member is like another if both its ends are within this many metres of the other's.
const NEARNESS: f64 = 0.3;
/// Fewer members in common may be chance, unless no more were shown.
const MIN_SHARED: usize = 3;
/// So many are kept of each thing that is shown.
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
/// is all there is. The bridges that they already have stay their own.
pub(crate) fn note_shown(mut members: Members, cx: &Context, outbox: &mut Outbox) {
    let level = &cx.level.rules;
    let is_road = |(written, ends): &(String, [End; 2])| {
        let material = Settings::split(written).ok().and_then(|(id, _)| level.material(id));
        material.is_some_and(|material| level.is_roadway(material, *ends))
    };
    if !members.iter().all(is_road) {
        members.retain(|member| !is_road(member));
    }
    members.truncate(MAX_SHOWN);
    if members.is_empty() {
        return;
    }
    let known = cx.saves.help(cx.level);
    let mut more = Help::default();
    let slots =
        cx.saves.designs(&cx.level.id).into_iter().flat_map(|designs| designs.slots.values());
    let kept = slots.chain(cx.saves.best(cx.level).map(|best| &best.design));
    for bridge in kept.map(|design| design.members_on(level)).chain([cx.session.design().listed()])
    {
        if !follows(&bridge, &known, level) {
            more.add_own(&bridge);
        }
    }
    more.add_shown(members, level);
    outbox.push(Request::AddHelp(more));
}

/// The same for a whole bridge. What the player's own best has too was no news to them.
pub(crate) fn note_bridge_shown(members: &Members, cx: &Context, outbox: &mut Outbox) {
    let level = &cx.level.rules;
    let own = cx.saves.best(cx.level).filter(|best| !best.helped);
    let own =
        Likeness::of(&own.map(|best| best.design.members_on(level)).unwrap_or_default(), level);
    let news: Members =
        members.iter().filter(|(_, ends)| !own.has(*ends, level)).cloned().collect();
    // It may differ from theirs only in its materials.
    note_shown(if news.is_empty() { members.clone() } else { news }, cx, outbox);
}

/// Of the bridge on the board.
pub(crate) fn is_helped(cx: &Context) -> bool {
    follows(&cx.session.design().listed(), &cx.saves.help(cx.level), &cx.level.rules)
}

/// Whether a bridge has half of something that was shown.
fn follows(members: &Members, help: &Help, level: &Level) -> bool {
    if help.shown().next().is_none() || help.is_own(members) {
        return false;
    }
    let bridge = Likeness::of(members, level);
    help.shown().any(|shown| {
        let shown = shown.members_on(level);
        let needed = shown.len().div_ceil(2).max(shown.len().clamp(1, MIN_SHARED));
        shown.iter().filter(|(_, ends)| bridge.has(*ends, level)).count() >= needed
    })
}
