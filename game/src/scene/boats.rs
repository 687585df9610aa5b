//! Boats and aircraft, which pass the bridge toward the viewer.

use super::Painter;
use crate::content::Vehicle;
use crate::view::point;
use skewback_paint::{Point, Transform};
use skewback_physics::{STEP, Vec2};
use skewback_rules::{Boat, Cause, Crossing};

/// Seconds for which a boat is seen before it reaches the bridge.
const APPROACH_SECONDS: f64 = 5.0;
/// Seconds for which it is seen once it is through.
const DEPARTURE_SECONDS: f64 = 1.6;
/// Radians by which it rolls to each side.
const ROLL_ANGLE: f32 = 0.012;
/// How fast it rolls, in radians of the cycle a second.
const ROLL_RATE: f32 = 1.3;
/// The width of a line of foam, in metres.
const FOAM_WIDTH: f32 = 0.12;

/// The time by which boats are drawn. One that has struck the bridge goes no further.
pub(super) fn seconds_shown(crossing: &Crossing, seconds: f64) -> f64 {
    let strike = crossing.first_break().filter(|first| first.cause == Cause::Struck);
    strike.map_or(seconds, |first| seconds.min(f64::from(first.step) * STEP))
}

impl Painter<'_> {
    /// Draws the boats that are not yet halfway through, and so are behind the bridge.
    pub(super) fn draw_arriving_boats(&mut self, seconds: f64) {
        self.draw_boats(seconds, |boat| !is_past_halfway(boat, seconds));
    }

    /// Draws the boats that are more than halfway through, and so are in front of the bridge.
    pub(super) fn draw_leaving_boats(&mut self, seconds: f64) {
        self.draw_boats(seconds, |boat| is_past_halfway(boat, seconds));
    }

    /// Draws each boat on the blueprint, with the room that it needs and the time that it comes.
    pub(super) fn draw_planned_boats(&mut self) {
        let level = self.view.level;
        for (boat, (vessel, x)) in level.rules.boats.iter().zip(&level.boats) {
            let surface = boat.origin(level.rules.climate.water);
            let place = surface + Vec2::new(*x, 0.0);
            self.draw_washed_parts(vessel, self.to_screen.after(Transform::new(point(place), 1.0)));
            for [from, to] in boat.outline.edges() {
                let ends = self.pixels([from + surface, to + surface]);
                self.draw_dashed(ends, self.ink_width(), "ink");
            }
            let below = self.pixel(place) + Point::new(0.0, self.dash_length());
            let key = if boat.altitude.is_some() { "scene-aircraft" } else { "scene-boat" };
            self.draw_caption(key, boat.at, below);
        }
    }

    fn draw_boats(&mut self, seconds: f64, is_wanted: impl Fn(&Boat) -> bool) {
        let level = self.view.level;
        for (boat, (vessel, x)) in level.rules.boats.iter().zip(&level.boats) {
            if is_wanted(boat) {
                self.draw_boat(boat, vessel, *x, seconds);
            }
        }
    }

    fn draw_boat(&mut self, boat: &Boat, vessel: &Vehicle, x: f64, seconds: f64) {
        // Each is 0 at the bridge, and 1 where the boat is out of sight.
        let to_come = ((boat.at - seconds) / APPROACH_SECONDS).max(0.0) as f32;
        let gone = ((seconds - boat.at - boat.seconds) / DEPARTURE_SECONDS).max(0.0) as f32;
        if to_come.max(gone) >= 1.0 {
            return;
        }
        // One that is leaving would otherwise stay, half faded, behind the results.
        if gone > 0.0 && self.view.crossing.is_some_and(Crossing::is_finished) {
            return;
        }
        // In perspective it grows as it comes nearer, and leaves by the bottom or the top once past.
        let size = (1.0 + 0.7 * gone) / (1.0 + 2.2 * to_come);
        let drop = if boat.altitude.is_some() { -1.5 } else { 1.5 };
        let place = point(boat.origin(self.weather.water) + Vec2::new(x, 0.0))
            - Point::new(0.0, drop * gone);
        let roll = ROLL_ANGLE * (ROLL_RATE * self.time).sin();
        let transform = self.to_screen.after(Transform::turned(place, roll).scaled(size, size));

        self.list.opacity = (4.0 * (1.0 - to_come)).min(1.0 - gone);
        self.draw_parts(vessel, transform);
        if boat.altitude.is_none() {
            let half_beam =
                vessel.spec.hull.iter().map(|[x, _]| x.abs() as f32).fold(0.0, f32::max);
            self.draw_foam(transform, 0.9 * half_beam, 0.0);
            self.draw_foam(transform, 1.25 * half_beam, -0.22);
        }
        self.list.opacity = 1.0;
    }

    /// A level line under a boat, in the boat's own metres.
    fn draw_foam(&mut self, transform: Transform, half_length: f32, y: f32) {
        let left = transform.apply(Point::new(-half_length, y));
        let right = transform.apply(Point::new(half_length, y));
        self.draw_line(left, right, FOAM_WIDTH * transform.scale(), self.theme.color("foam"));
    }
}

fn is_past_halfway(boat: &Boat, seconds: f64) -> bool {
    seconds > boat.at + boat.seconds / 2.0
}
