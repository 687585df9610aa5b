//! Turns the display's uneven time into whole physics steps, and poses the scene between two of them.

use skewback_physics::{STEP, Vec2};
use skewback_rules::{Crossing, Outcome, Replay, Session};

/// Past this many steps a frame, the run slows down rather than the window.
const MOST_STEPS_A_FRAME: f32 = 16.0;
/// A replay builds this many members a second, or more if that would take over `LONGEST_BUILD` seconds.
const BUILD_RATE: f32 = 16.0;
const LONGEST_BUILD: f32 = 3.0;
/// How much faster a replay goes through the crossings before its last.
const EARLIER_SPEED: f32 = 12.0;

/// Where everything that moves is.
#[derive(Clone, Debug, Default)]
pub(crate) struct Pose {
    pub(crate) joints: Vec<Option<Vec2>>,
    pub(crate) vehicles: Vec<VehiclePose>,
}

#[derive(Clone, Debug)]
pub(crate) struct VehiclePose {
    pub(crate) centre: Vec2,
    pub(crate) angle: f64,
    /// Each wheel's lift as x, and its angle as y.
    pub(crate) wheels: Vec<Vec2>,
}

impl Pose {
    fn of(session: &Session, crossing: &Crossing) -> Self {
        let vehicles = (0..session.level().traffic.len()).map(|index| {
            let (body, wheels) = (crossing.world().body(index), crossing.world().wheels(index));
            VehiclePose {
                centre: body.position,
                angle: body.angle,
                wheels: wheels.map(|wheel| Vec2::new(wheel.lift, wheel.angle)).collect(),
            }
        });
        Self {
            joints: (0..session.level().joints.len()).map(|joint| crossing.joint(joint)).collect(),
            vehicles: vehicles.collect(),
        }
    }

    fn drawn_back_toward(&mut self, earlier: &Self, share: f64) {
        for (now, before) in self.joints.iter_mut().zip(&earlier.joints) {
            *now = now.map(|now| now.lerp(before.unwrap_or(now), share));
        }
        for (now, before) in self.vehicles.iter_mut().zip(&earlier.vehicles) {
            (now.centre, now.angle) =
                (now.centre.lerp(before.centre, share), now.angle + (before.angle - now.angle) * share);
            now.wheels.iter_mut().zip(&before.wheels).for_each(|(now, before)| *now = now.lerp(*before, share));
        }
    }
}

#[derive(Default)]
pub(crate) struct Playback {
    replay: Option<Replay>,
    /// The part of a step, or of a replayed action, that time has already paid for.
    owed: f32,
    previous: Pose,
    /// The peak ratio at each step of the crossing on show.
    pub(super) loads: Vec<f32>,
    /// Nothing has been timed yet, so the wait before this crossing began does not count.
    fresh: bool,
}

impl Playback {
    pub(super) fn restart(&mut self) {
        *self = Self { fresh: true, ..Self::default() };
    }

    pub(super) fn start_replay(&mut self, session: &Session) {
        if let Some(replay) = Replay::new(session.recording()).filter(|_| !session.is_running()) {
            self.restart();
            self.replay = Some(replay);
        }
    }

    /// Also once it has ended.
    pub(super) fn replay(&self) -> Option<&Replay> {
        self.replay.as_ref()
    }

    pub(super) fn is_replaying(&self) -> bool {
        self.replay.as_ref().is_some_and(|replay| replay.identical().is_none())
    }

    /// Returns the outcome if the player's own crossing has just finished.
    pub(super) fn advance(&mut self, session: &mut Session, seconds: f32) -> Option<Outcome> {
        if std::mem::take(&mut self.fresh) {
            return None;
        }
        let rate = match &self.replay {
            Some(replay) if !replay.session().is_running() => {
                BUILD_RATE.max(replay.action_count() as f32 / LONGEST_BUILD)
            }
            Some(replay) if !replay.is_on_last_crossing() => EARLIER_SPEED / STEP as f32,
            _ => 1.0 / STEP as f32,
        };
        self.owed = (self.owed + seconds * rate).min(MOST_STEPS_A_FRAME * (rate * STEP as f32).max(1.0));
        while self.owed >= 1.0 {
            self.owed -= 1.0;
            let shown = self.replay.as_ref().map_or(&*session, Replay::session);
            let was_running = shown.is_running();
            if let Some(crossing) = shown.crossing().filter(|_| was_running) {
                self.previous = Pose::of(shown, crossing);
                self.loads.push(crossing.world().peak_ratio() as f32);
            } else if self.is_replaying() {
                (self.previous, self.loads) = Default::default();
            }
            match &mut self.replay {
                Some(replay) => {
                    replay.advance();
                    self.owed *= f32::from(was_running == replay.session().is_running());
                }
                None => {
                    if let Some(outcome) = session.step() {
                        return Some(outcome.clone());
                    }
                }
            }
        }
        None
    }

    /// Between the last two steps, so that motion is smooth at any refresh rate.
    pub(crate) fn pose(&self, session: &Session) -> Option<Pose> {
        let mut pose = Pose::of(session, session.crossing()?);
        if session.is_running() {
            pose.drawn_back_toward(&self.previous, (1.0 - self.owed).clamp(0.0, 1.0).into());
        }
        Some(pose)
    }
}
