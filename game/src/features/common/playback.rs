//! Turns the display's uneven time into whole physics steps, at the speed that the player asks for.

use crate::services::{Jobs, Task};
use crate::view::{CLOSE_UP_STEPS, Pose};
use skewback_physics::STEP;
use skewback_rules::{Crossing, Outcome, Replay, Session};
use std::rc::Rc;

/// At the usual speed. Time lost to a longer stall is not made up.
const MAX_STEPS_A_FRAME: f32 = 16.0;
/// A replay builds this many members a second, or more if that would take too long.
const BUILD_RATE: f32 = 16.0;
const MAX_BUILD_SECONDS: f32 = 3.0;
/// How much faster a replay goes through the crossings before its last.
const EARLIER_SPEED: f32 = 12.0;
/// How slowly the first break is shown.
const SLOW_SPEED: f32 = 0.2;
/// A vehicle that sinks at so many metres a second when a test ends is shown until it has landed, for at
/// most so many steps, and then for a few more.
const FALLING_SPEED: f64 = 1.0;
/// So is one that is on its way down, with the sine of its tilt past this.
const TIPPING: f64 = 0.2;
const MAX_LANDING_STEPS: u32 = 240;
const SPLASH_STEPS: u32 = 45;
/// A wreck drifts for so many steps behind the result, unless a step takes more work than this.
const DRIFT_STEPS: u32 = 420;
const MAX_DRIFT_WORK: u64 = MAX_FRAME_WORK / 16;
/// The work after which a frame takes no more steps, whatever the clock says: about 20 ms.
const MAX_FRAME_WORK: u64 = 20_000_000;

/// Something that moves on in steps: the player's own test, or a replay.
pub(crate) trait Playable {
    fn session(&self) -> &Session;

    /// One step, or one replayed action. Returns the outcome if that ended the player's own test.
    fn step(&mut self) -> Option<Outcome>;

    /// Shows a step counted from the start of settling.
    fn seek(&mut self, tick: u32);

    /// Whether there is nothing left to play.
    fn is_over(&self) -> bool {
        unfinished(self.session()).is_none()
    }

    /// Steps or actions a second, where the player's speed does not decide that.
    fn own_rate(&self) -> Option<f32> {
        None
    }
}

impl Playable for Session {
    fn session(&self) -> &Session {
        self
    }

    fn step(&mut self) -> Option<Outcome> {
        Session::step(self).cloned()
    }

    fn seek(&mut self, tick: u32) {
        Session::seek(self, tick);
    }
}

/// A replay that is being watched, or whose result is up.
pub(crate) struct ShownReplay {
    pub(crate) replay: Replay,
    /// With none, it is of the player's own last tests.
    pub(crate) source: Option<ReplaySource>,
    jobs: Rc<dyn Jobs>,
    /// The replay at its last crossing, while a job takes it past actions that are slow.
    skipped: Option<Task<Replay>>,
}

/// What a replay's file says of it.
#[derive(Clone)]
pub(crate) struct ReplaySource {
    pub(crate) player: String,
    /// The version that it was made under.
    pub(crate) rules: u32,
    /// Whether the Engineer had a hand in its bridge.
    pub(crate) is_helped: bool,
    /// It is no file, but the Engineer showing a bridge of its own.
    pub(crate) is_engineers: bool,
}

impl ShownReplay {
    pub(crate) fn new(replay: Replay, source: Option<ReplaySource>, jobs: Rc<dyn Jobs>) -> Self {
        Self { replay, source, jobs, skipped: None }
    }

    /// A copy of it, played in the background until its bridge is whole.
    pub(crate) fn skip_to_last_crossing(&self) -> Task<Replay> {
        let mut replay = self.replay.clone();
        Task::spawn(&*self.jobs, move || {
            replay.skip_to_last_crossing();
            replay
        })
    }

    pub(crate) fn has_ended(&self) -> bool {
        self.replay.identical().is_some()
    }
}

impl Playable for ShownReplay {
    fn session(&self) -> &Session {
        self.replay.session()
    }

    fn step(&mut self) -> Option<Outcome> {
        if !self.replay.is_next_action_slow() {
            self.replay.advance();
            return None;
        }
        if self.skipped.is_none() {
            self.skipped = Some(self.skip_to_last_crossing());
        }
        if let Some(replay) = Task::take_answer(&mut self.skipped) {
            self.replay = replay;
        }
        None
    }

    fn seek(&mut self, tick: u32) {
        self.replay.seek(tick);
    }

    fn is_over(&self) -> bool {
        self.has_ended()
    }

    fn own_rate(&self) -> Option<f32> {
        if unfinished(self.session()).is_none() {
            Some(BUILD_RATE.max(self.replay.action_count() as f32 / MAX_BUILD_SECONDS))
        } else if !self.replay.is_on_last_crossing() {
            Some(EARLIER_SPEED / STEP as f32)
        } else {
            None
        }
    }
}

/// How fast time may pass in one frame.
#[derive(Clone, Copy)]
pub(crate) struct Pace<'a> {
    /// How many times faster than life.
    pub(crate) speed: f32,
    /// Whether a wreck goes on moving behind the result.
    pub(crate) is_lively: bool,
    /// Asked after each step. Once it says no, the frame's other steps are dropped.
    pub(crate) has_time: &'a dyn Fn() -> bool,
}

/// The clock of one test or replay.
#[derive(Default)]
pub(crate) struct Playback {
    /// The part of a step, or of a replayed action, that time has already paid for.
    owed: f32,
    /// The pose before the last step.
    previous: Option<Pose>,
    /// Until something has been timed, the wait before this moment does not count.
    is_timing: bool,
    is_paused: bool,
    /// The step that a seek has yet to reach.
    sought: Option<u32>,
    aftermath: Option<Aftermath>,
}

/// A copy of a test that failed, in which the wreck lands, bobs and sinks. It is only looked at.
struct Aftermath {
    crossing: Box<Crossing>,
    /// The result waits for these.
    steps_left: u32,
    steps_landed: u32,
    /// These go on behind the result.
    drift_left: u32,
}

impl Aftermath {
    fn of(crossing: &Crossing, pace: Pace) -> Option<Self> {
        if !crossing.is_finished() || crossing.so_far().failure.is_none() {
            return None;
        }
        let step_work = crossing.world().work() / u64::from(crossing.ticks().max(1));
        let may_drift = pace.is_lively && step_work <= MAX_DRIFT_WORK;
        let steps_left = if is_falling(crossing) { MAX_LANDING_STEPS } else { 0 };
        let drift_left = if may_drift && crossing.so_far().broken > 0 { DRIFT_STEPS } else { 0 };
        (steps_left + drift_left > 0).then(|| Self {
            crossing: Box::new(crossing.clone()),
            steps_left,
            steps_landed: 0,
            drift_left,
        })
    }

    fn is_over(&self) -> bool {
        self.steps_left + self.drift_left == 0
    }

    fn step(&mut self) {
        self.crossing.linger();
        if self.steps_left == 0 {
            self.drift_left -= 1;
            return;
        }
        self.steps_left -= 1;
        // A bounce on the way down is no landing.
        self.steps_landed = if is_falling(&self.crossing) { 0 } else { self.steps_landed + 1 };
        if self.steps_landed > SPLASH_STEPS {
            self.steps_left = 0;
        }
    }
}

fn is_falling(crossing: &Crossing) -> bool {
    let mut bodies = crossing.structure().vehicles.iter().map(|&body| crossing.world().body(body));
    bodies.any(|body| {
        let is_going_over = body.velocity.y < 0.0 && body.angle.sin().abs() > TIPPING;
        let is_in_air = body.velocity.y < -FALLING_SPEED
            || (is_going_over && body.velocity.length() > FALLING_SPEED);
        is_in_air && body.position.y > crossing.level().fall_height
    })
}

impl Playback {
    pub(crate) fn is_paused(&self) -> bool {
        self.is_paused
    }

    /// Whether the test has ended, but its result must wait for something to land.
    pub(crate) fn is_landing(&self) -> bool {
        self.aftermath.as_ref().is_some_and(|aftermath| aftermath.steps_left > 0)
    }

    /// Whether a wreck has yet to come to rest.
    pub(crate) fn is_drifting(&self) -> bool {
        self.aftermath.as_ref().is_some_and(|aftermath| !aftermath.is_over())
    }

    /// The moment that is drawn, which may be after the test has ended.
    pub(crate) fn pictured<'a>(&'a self, session: &'a Session) -> Option<&'a Crossing> {
        self.aftermath.as_ref().map(|aftermath| &*aftermath.crossing).or(session.crossing())
    }

    /// Only a crossing can be paused, and not a replay that is still building.
    pub(crate) fn set_paused(&mut self, played: &dyn Playable, is_paused: bool) {
        self.is_paused = is_paused && played.session().crossing().is_some();
        self.sought = None;
        self.aftermath.take_if(|_| is_paused);
    }

    /// Whether a seek is still on its way, and needs more frames.
    pub(crate) fn is_seeking(&self) -> bool {
        self.sought.is_some()
    }

    /// The next time to pass moves nothing.
    pub(crate) fn skip_wait(&mut self) {
        self.is_timing = false;
    }

    /// Pauses at a step counted from the start of settling. In a heavy test, getting there takes
    /// several frames.
    pub(crate) fn seek(&mut self, played: &mut dyn Playable, tick: u32) {
        self.set_paused(played, true);
        self.previous = None;
        let Some(timeline) = played.session().timeline() else { return };
        self.sought = Some(tick.min(timeline.head().ticks()));
        let kept = timeline.nearest_kept_tick(tick);
        played.seek(kept);
        self.seek_on(played);
    }

    /// Takes a frame's worth of the steps that a seek has left.
    fn seek_on(&mut self, played: &mut dyn Playable) {
        let Some(sought) = self.sought.take() else { return };
        let work_before = work_so_far(played);
        let shown = played.session().crossing().map_or(sought, Crossing::ticks);
        for tick in shown + 1..=sought {
            if work_so_far(played).saturating_sub(work_before) > MAX_FRAME_WORK {
                self.sought = Some(sought);
                return;
            }
            played.seek(tick);
        }
    }

    /// Lets time pass. Returns the outcome if the player's own test has just ended.
    pub(crate) fn advance(
        &mut self,
        played: &mut dyn Playable,
        seconds: f32,
        pace: Pace,
    ) -> Option<Outcome> {
        let was_timing = std::mem::replace(&mut self.is_timing, true);
        self.seek_on(played);
        if !was_timing || self.is_paused {
            return None;
        }
        let rate = step_rate(played, pace.speed);
        let most = MAX_STEPS_A_FRAME * (rate * STEP as f32).max(1.0);
        self.owed = (self.owed + seconds * rate).min(most);
        if let Some(aftermath) = &mut self.aftermath {
            while self.owed >= 1.0 && !aftermath.is_over() && (pace.has_time)() {
                self.owed -= 1.0;
                aftermath.step();
            }
            return None;
        }
        let work_before = work_so_far(played);
        while self.owed >= 1.0 {
            self.owed -= 1.0;
            self.previous = None;
            let session = played.session();
            if self.owed < 1.0
                && let Some(crossing) = unfinished(session)
            {
                self.previous = Some(Pose::of(session.level(), crossing));
            }
            let was_under_way = unfinished(session).is_some();
            let outcome = played.step();
            if was_under_way && played.is_over() {
                self.aftermath =
                    played.session().crossing().and_then(|crossing| Aftermath::of(crossing, pace));
            }
            let has_time = work_so_far(played).saturating_sub(work_before) <= MAX_FRAME_WORK
                && (pace.has_time)();
            if outcome.is_some() || step_rate(played, pace.speed) != rate || !has_time {
                self.owed = self.owed.min(0.999);
                return outcome;
            }
        }
        None
    }

    /// Between the last two steps, so that motion is smooth at any refresh rate.
    pub(crate) fn pose(&self, session: &Session, magnification: u32) -> Option<Pose> {
        let crossing = self.pictured(session)?;
        let mut pose = Pose::of(session.level(), crossing);
        if let Some(previous) = &self.previous
            && !crossing.is_finished()
            && !self.is_paused
        {
            pose.interpolate_toward(previous, (1.0 - self.owed).clamp(0.0, 1.0).into());
        }
        pose.magnify(session.level(), crossing.structure(), magnification.max(1).into());
        Some(pose)
    }
}

/// The work that it took to reach the moment on show.
fn work_so_far(played: &dyn Playable) -> u64 {
    played.session().crossing().map_or(0, |crossing| crossing.world().work())
}

fn unfinished(session: &Session) -> Option<&Crossing> {
    session.crossing().filter(|crossing| !crossing.is_finished())
}

/// Steps or actions a second.
fn step_rate(played: &dyn Playable, speed: f32) -> f32 {
    if let Some(rate) = played.own_rate() {
        return rate;
    }
    let has_just_broken = unfinished(played.session()).is_some_and(|crossing| {
        crossing.first_break().is_some_and(|first| crossing.steps() < first.step + CLOSE_UP_STEPS)
    });
    let speed = if has_just_broken { speed.min(SLOW_SPEED) } else { speed };
    speed / STEP as f32
}
