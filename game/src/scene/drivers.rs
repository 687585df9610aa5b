//! The face at the wheel, and the lamp that lights its way.

use super::Painter;
use crate::content::Vehicle;
use skewback_paint::{Fill, Point, Tile, Transform};
use skewback_rules::{Crossing, Traffic};

/// A face of fewer pixels across the radius is left blank.
const MIN_FACE_RADIUS: f32 = 4.0;
/// Metres a second of fall at which a driver screams.
const FALLING_SPEED: f64 = 2.2;
/// The load on the bridge, and the radians a second of pitching, that worry one.
const WORRYING_LOAD: f64 = 0.8;
const WORRYING_SWAY: f64 = 0.22;
/// Metres from the flag within which one has arrived.
const ARRIVAL: f64 = 0.6;
/// In metres.
const BEAM_LENGTH: f32 = 6.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Mood {
    Calm,
    Worried,
    Screaming,
    Glad,
}

impl Mood {
    /// That of whoever drives this body.
    pub(super) fn of(crossing: &Crossing, traffic: &Traffic, body: usize) -> Self {
        let body = crossing.world().body(body);
        if body.velocity.y < -FALLING_SPEED || body.position.y < crossing.level().fall_height + 1.0
        {
            Self::Screaming
        } else if (body.position.x - traffic.goal).abs() < ARRIVAL || crossing.so_far().crossed {
            Self::Glad
        } else if crossing.peak_ratio() > WORRYING_LOAD
            || body.spin.abs() > WORRYING_SWAY
            || crossing.so_far().failure.is_some()
        {
            Self::Worried
        } else {
            Self::Calm
        }
    }
}

impl Painter<'_> {
    /// `transform` is from the vehicle's metres to the screen.
    pub(super) fn draw_driver(&mut self, vehicle: &Vehicle, transform: Transform, mood: Mood) {
        let Some(driver) = &vehicle.spec.driver else { return };
        // From here on, lengths are radii of the head, which looks along x.
        let head = transform
            .after(Transform::new(Point::new(driver.head[0], driver.head[1]), driver.radius));
        let radius = head.scale();
        let at = |x, y| head.apply(Point::new(x, y));
        let [skin, cap, white, ink] =
            ["vehicle-skin", "driver-cap", "driver-eye", "member-outline"]
                .map(|token| self.theme.color(token));
        self.list.tile(Tile::disc(at(0.0, 0.0), radius, skin));
        let cap_lift = if mood == Mood::Screaming { 0.45 } else { 0.0 };
        self.draw_line(at(-0.5, 0.72 + cap_lift), at(0.4, 0.78 + cap_lift), 0.65 * radius, cap);
        self.draw_line(at(0.3, 0.6 + cap_lift), at(1.15, 0.58 + cap_lift), 0.22 * radius, cap);
        if radius < MIN_FACE_RADIUS {
            return;
        }

        let stroke = 0.13 * radius;
        for eye_x in [0.05, 0.62] {
            if mood == Mood::Glad {
                self.draw_line(at(eye_x - 0.16, 0.06), at(eye_x, 0.22), stroke, ink);
                self.draw_line(at(eye_x, 0.22), at(eye_x + 0.16, 0.06), stroke, ink);
            } else {
                let [eye, gaze] = if mood == Mood::Calm { [0.22, 0.0] } else { [0.31, -0.1] };
                self.list.tile(Tile::disc(at(eye_x, 0.12), eye * radius, white));
                self.list.tile(Tile::disc(at(eye_x + 0.06, 0.12 + gaze), 0.12 * radius, ink));
            }
        }
        let bow = match mood {
            Mood::Screaming => {
                self.draw_line(at(0.33, -0.48), at(0.33, -0.62), 0.5 * radius, ink);
                return;
            }
            Mood::Calm => -0.06,
            Mood::Worried => 0.13,
            Mood::Glad => -0.25,
        };
        self.draw_line(at(0.0, -0.45), at(0.32, -0.47 + bow), stroke, ink);
        self.draw_line(at(0.32, -0.47 + bow), at(0.64, -0.45), stroke, ink);
    }

    /// Where the theme gives it a colour, a beam shines from the front of whatever has a driver.
    pub(super) fn draw_headlamp(&mut self, vehicle: &Vehicle, transform: Transform) {
        let color = self.theme.color("headlamp");
        if color.alpha() <= 0.0 || vehicle.spec.driver.is_none() {
            return;
        }
        let front = vehicle.spec.hull.iter().map(|&[x, _]| x as f32).fold(0.0, f32::max);
        let fill =
            Fill { colors: [color, color.faded(0.0)], ends: [Point::ZERO, Point::new(1.0, 0.0)] };
        let beam = transform.after(Transform::new(Point::new(front, 0.7), BEAM_LENGTH));
        self.list.shape(&self.scenery.beam, beam, fill);
    }
}
