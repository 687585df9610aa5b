//! Turns the display's uneven time into whole physics steps, at whatever speed the player asks for.

use crate::view::Pose;
use skewback_physics::STEP;
use skewback_rules::{Crossing, Outcome, Replay, Session};
use std::rc::Rc;

/// At the usual speed. Time lost to a longer stall is not made up.
const MOST_STEPS_A_FRAME: f32 = 16.0;
/// A replay builds this many members a second, or more if that would take over `LONGEST_BUILD` seconds.
const BUILD_RATE: f32 = 16.0;
const LONGEST_BUILD: f32 = 3.0;
/// How much faster a replay goes through the crossings before its last.
const EARLIER_SPEED: f32 = 12.0;
pub(super) const SPEEDS: std::ops::RangeInclusive<f32> = 0.125..=8.0;
/// The steps after the first break that are shown slowly, and how slowly.
const SLOW_STEPS: u32 = 20;
const SLOW_SPEED: f32 = 0.2;

pub(crate) struct Playback {
    replay: Option<Replay>,
    /// The part of a step, or of a replayed action, that time has already paid for.
    owed: f32,
    previous: Option<Pose>,
    /// Nothing has been timed yet, so the wait before this moment does not count.
    fresh: bool,
    pub(super) paused: bool,
    pub(super) speed: f32,
    /// Asked after each step. Once it says no, the rest of the frame's steps are dropped and the run slows down.
    pub(crate) has_time: Option<Rc<dyn Fn() -> bool>>,
}

impl Default for Playback {
    fn default() -> Self {
        Self {
            replay: None,
            owed: 0.0,
            previous: None,
            fresh: true,
            paused: false,
            speed: 1.0,
            has_time: None,
        }
    }
}

fn moving(session: &Session) -> Option<&Crossing> {
    session.crossing().filter(|crossing| !crossing.is_finished())
}

impl Playback {
    pub(super) fn restart(&mut self) {
        *self = Self { speed: self.speed, has_time: self.has_time.take(), ..Self::default() };
    }

    /// The next time to pass moves nothing.
    pub(crate) fn skip_wait(&mut self) {
        self.fresh = true;
    }

    pub(super) fn start_replay(&mut self, session: &Session) {
        Replay::new(self.shown(session).recording())
            .filter(|_| !session.is_running())
            .into_iter()
            .for_each(|replay| self.play(replay));
    }

    pub(super) fn play(&mut self, replay: Replay) {
        self.restart();
        self.replay = Some(replay);
    }

    /// Also once it has ended.
    pub(super) fn replay(&self) -> Option<&Replay> {
        self.replay.as_ref()
    }

    pub(crate) fn is_replaying(&self) -> bool {
        self.replay.as_ref().is_some_and(|replay| replay.identical().is_none())
    }

    /// The replay's while one is on show, and otherwise the player's.
    pub(super) fn shown<'a>(&'a self, session: &'a Session) -> &'a Session {
        self.replay.as_ref().map_or(session, Replay::session)
    }

    /// Pauses at a step counted from the start of settling.
    pub(super) fn seek(&mut self, session: &mut Session, tick: u32) {
        match &mut self.replay {
            Some(replay) => replay.seek(tick),
            None => session.seek(tick),
        }
        (self.paused, self.previous) = (self.shown(session).crossing().is_some(), None);
    }

    /// Steps or actions a second.
    fn rate(&self, session: &Session) -> f32 {
        match (&self.replay, moving(self.shown(session))) {
            (Some(replay), None) => BUILD_RATE.max(replay.action_count() as f32 / LONGEST_BUILD),
            (Some(replay), _) if !replay.is_on_last_crossing() => EARLIER_SPEED / STEP as f32,
            (_, Some(crossing))
                if crossing
                    .first_break()
                    .is_some_and(|first| crossing.steps() < first.step + SLOW_STEPS) =>
            {
                self.speed.min(SLOW_SPEED) / STEP as f32
            }
            _ => self.speed / STEP as f32,
        }
    }

    /// One step, or one replayed action. Returns the outcome if the player's own crossing has just finished.
    pub(crate) fn step(&mut self, session: &mut Session) -> Option<Outcome> {
        let Some(replay) = &mut self.replay else { return session.step().cloned() };
        replay.advance();
        None
    }

    pub(super) fn advance(&mut self, session: &mut Session, seconds: f32) -> Option<Outcome> {
        if std::mem::take(&mut self.fresh) || self.paused {
            return None;
        }
        let rate = self.rate(session);
        self.owed =
            (self.owed + seconds * rate).min(MOST_STEPS_A_FRAME * (rate * STEP as f32).max(1.0));
        while self.owed >= 1.0 {
            self.owed -= 1.0;
            let shown = self.shown(session);
            self.previous = moving(shown)
                .filter(|_| self.owed < 1.0)
                .map(|crossing| Pose::of(shown.level(), crossing));
            let outcome = self.step(session);
            if outcome.is_some()
                || self.rate(session) != rate
                || self.has_time.as_ref().is_some_and(|has_time| !has_time())
            {
                self.owed = self.owed.min(0.999);
                return outcome;
            }
        }
        None
    }

    /// Between the last two steps, so that motion is smooth at any refresh rate.
    pub(super) fn pose(&self, session: &Session) -> Option<Pose> {
        let shown = self.shown(session);
        let mut pose = Pose::of(shown.level(), shown.crossing()?);
        if let Some(previous) =
            self.previous.as_ref().filter(|_| moving(shown).is_some() && !self.paused)
        {
            pose.interpolate_toward(previous, (1.0 - self.owed).clamp(0.0, 1.0).into());
        }
        Some(pose)
    }
}
