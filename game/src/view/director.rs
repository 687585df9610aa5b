//! Chooses what the camera looks at during a test, and eases from one shot to the next.

use super::point;
use crate::content::Level;
use skewback_paint::{Point, Rect};
use skewback_rules::{Cause, Crossing};

/// The share of the view's width that the bridge takes, unless it is very short or very tall.
const BRIDGE_SHARE: f32 = 0.68;
const MIN_WIDTH: f32 = 10.0;
/// Metres kept in sight over the road, and over and under the rest of the bridge.
const TRAFFIC_HEIGHT: f32 = 2.7;
const MARGIN: f32 = 0.7;
/// For so many steps after the first break, the view is this share as large, and is on that.
pub(crate) const CLOSE_UP_STEPS: u32 = 20;
const CLOSE_UP_SHARE: f32 = 0.62;
/// Metres kept in sight around what falls, and the most that it is followed down.
const WRECK_MARGIN: f32 = 2.0;
const MAX_FALL: f32 = 14.0;
const LEAF_ROOM: f32 = 1.5;
/// How quickly a shot gives way to the next, in 1/s.
const EASING_RATE: f32 = 5.5;
/// Within this many metres of its aim it comes to rest, so that the picture of the scenery can be kept.
const AT_REST: f32 = 0.02;

#[derive(Default)]
pub(crate) struct Director {
    /// In metres. It outlasts the test, while the landscape fades.
    shot: Option<Rect>,
    /// The shot follows this, which follows the aim. So it starts from rest as well as ending there.
    lead: Rect,
    /// With none, there is no test.
    aim: Option<Rect>,
}

impl Director {
    /// One that is ready to ease away from a view that follows a vehicle, if there is one.
    pub(crate) fn taking_over(view: Option<Rect>) -> Self {
        Self { shot: view, lead: view.unwrap_or_default(), aim: view }
    }

    /// `whole` is all of the level.
    pub(crate) fn advance(
        &mut self,
        level: &Level,
        crossing: Option<&Crossing>,
        whole: Rect,
        seconds: f32,
    ) {
        let was_testing = self.aim.is_some();
        self.aim = crossing.map(|crossing| aim(level, crossing, whole));
        let Some(aim) = self.aim else { return };
        let share = 1.0 - (-EASING_RATE * seconds).exp();
        self.lead = between(self.lead, aim, share);
        let shot = between(self.shot.unwrap_or(aim), self.lead, share);
        if was_testing && (shot.min - aim.min).length() + (shot.max - aim.max).length() > AT_REST {
            self.shot = Some(shot);
        } else {
            (self.lead, self.shot) = (aim, Some(aim));
        }
    }

    /// The player has taken over, and the shot stays as it is for the rest of the test.
    pub(crate) fn hold(&mut self, is_testing: bool) {
        if is_testing && self.aim.is_none() {
            self.shot = None;
        }
        self.aim = self.shot.filter(|_| is_testing);
    }

    pub(crate) fn shot(&self) -> Option<Rect> {
        self.shot
    }

    pub(crate) fn is_moving(&self) -> bool {
        self.aim.is_some() && self.aim != self.shot
    }
}

pub(super) fn between(from: Rect, to: Rect, share: f32) -> Rect {
    Rect { min: from.min.lerp(to.min, share), max: from.max.lerp(to.max, share) }
}

fn aim(level: &Level, crossing: &Crossing, whole: Rect) -> Rect {
    let outcome = crossing.so_far();
    let bridge = frame_bridge(level, crossing).unwrap_or(whole);
    // Mortar may crack in an arch that is doing well.
    let first = crossing
        .first_break()
        .filter(|first| !matches!(first.cause, Cause::Cracked | Cause::Sheared));
    if let (Some(first), Some(mark)) = (first, crossing.first_mark())
        && !crossing.is_finished()
        && crossing.steps() < first.step + CLOSE_UP_STEPS
    {
        let size = bridge.size() * CLOSE_UP_SHARE.max(MIN_WIDTH * CLOSE_UP_SHARE / bridge.size().x);
        let place = point(mark.place);
        let vehicles = crossing
            .structure()
            .vehicles
            .iter()
            .map(|&body| point(crossing.world().body(body).position));
        let nearest =
            vehicles.min_by(|&a, &b| (a - place).length().total_cmp(&(b - place).length()));
        // The driver belongs in the picture, if there is room for both.
        let other = nearest.filter(|&vehicle| (vehicle - place).length() < size.x);
        let centre =
            other.map_or(place.lerp(bridge.centre(), 0.25), |other| place.lerp(other, 0.45));
        return Rect::around(centre, size);
    }
    if outcome.crossed {
        return whole;
    }
    if outcome.failure.is_none() && first.is_none() {
        return bridge;
    }

    let floor = (level.rules.fall_height as f32).max(bridge.min.y - MAX_FALL);
    let mut corners = vec![bridge.min, bridge.max];
    for &body in &crossing.structure().vehicles {
        let place = point(crossing.world().body(body).position);
        if (whole.min.x..whole.max.x).contains(&place.x) {
            let place = Point::new(place.x, place.y.clamp(floor, whole.max.y.max(floor)));
            corners.extend([
                place - Point::splat(WRECK_MARGIN),
                place + Point::new(WRECK_MARGIN, 0.0),
            ]);
        }
    }
    if outcome.failure.is_some() {
        corners.push(Point::new(bridge.min.x, floor - 1.0));
    }
    Rect::holding(corners)
}

/// With whatever passes under it. Where nothing is built, or nothing is to cross, there is none.
fn frame_bridge(level: &Level, crossing: &Crossing) -> Option<Rect> {
    let (rules, structure) = (&level.rules, crossing.structure());
    let road = rules.traffic.iter().map(|traffic| traffic.start.y as f32).reduce(f32::max)?;
    if crossing.so_far().members == 0 {
        return None;
    }
    let anchors = rules.joints.iter().map(|joint| joint.at);
    let stones = structure
        .solids
        .iter()
        .filter(|solid| solid.block.mortar.is_some())
        .map(|solid| solid.centre);
    let boats = rules.boats.iter().flat_map(|boat| {
        boat.outline.corners().iter().map(|&corner| corner + boat.origin(rules.climate.water))
    });
    let built = structure.nodes.iter().copied().chain(anchors).chain(stones).chain(boats);
    let Rect { min, mut max } = Rect::holding(built.map(point));
    // A leaf stands higher than it was built, and higher than what it lets by.
    if !rules.phases.is_empty() && !rules.boats.is_empty() {
        max.y += LEAF_ROOM;
    }
    // A ramp is short, and it is the jump that must be seen.
    let far_bank =
        rules.traffic.iter().map(|traffic| traffic.goal as f32 - 4.0).fold(f32::MAX, f32::min);
    let max = Point::new(max.x.max(far_bank), (max.y + MARGIN).max(road + TRAFFIC_HEIGHT));
    let bounds = Rect { min: min - Point::new(0.0, MARGIN), max };
    Some(Rect::around(
        bounds.centre(),
        Point::new((bounds.size().x / BRIDGE_SHARE).max(MIN_WIDTH), bounds.size().y),
    ))
}
