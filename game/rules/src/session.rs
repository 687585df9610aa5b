//! One level being played, which is where every action is sent.

use crate::crossing::Input;
use crate::{Action, Crossing, Design, JointMap, Level, Outcome, Recording, Refusal, Timeline};
use skewback_physics::MAX_WORK;
use std::sync::Arc;

/// The [`Design::work`] that a stranger's actions may take in all: about ten seconds.
const MAX_BOUNDED_WORK: u64 = 1_000_000_000;
/// They may start no more crossings once those before have taken this much of the solver's work.
/// That is ten seconds too, which leaves the last crossing the rest of a minute.
const MAX_EARLIER_CROSSINGS_WORK: u64 = MAX_WORK / 4;
/// What a crossing may have taken before it was refused.
const REFUSED_CROSSING_WORK: u64 = 1_000_000_000;
const MANY_PARTS: usize = 1000;

/// One level being played: the design, the crossing on show, and the record of both.
#[derive(Clone, Debug)]
pub struct Session {
    level: Arc<Level>,
    design: Design,
    timeline: Option<Timeline>,
    recording: Recording,
    /// Building actions since the last finished crossing.
    unrecorded_edits: Vec<Action>,
    /// Input that was given ahead of the next crossing.
    queued_inputs: Vec<Input>,
    /// Building is refused once the design has taken more work than this.
    max_work: u64,
    /// What the crossings so far may still take, if they are bounded. Past it, this is negative.
    crossing_work_left: Option<i64>,
}

impl Session {
    /// Starts a level with nothing built.
    pub fn new(level: Arc<Level>) -> Self {
        Self::starting_from(level, Design::default())
    }

    /// Starts a level for actions from a file. Once building, or its crossings, have taken too
    /// long in all, the rest is refused.
    pub fn bounded(level: Arc<Level>) -> Self {
        let crossing_work_left = Some(MAX_EARLIER_CROSSINGS_WORK as i64);
        Self { max_work: MAX_BOUNDED_WORK, crossing_work_left, ..Self::new(level) }
    }

    /// Starts a level with a design that was made for it.
    pub fn starting_from(level: Arc<Level>, mut design: Design) -> Self {
        design.index_for(&level);
        let recording = Recording::new(level.clone(), design.clone());
        Self {
            level,
            design,
            timeline: None,
            recording,
            unrecorded_edits: Vec::new(),
            queued_inputs: Vec::new(),
            max_work: u64::MAX,
            crossing_work_left: None,
        }
    }

    /// Carries out an action, which is the one way to change a design or a run.
    pub fn act(&mut self, action: &Action) -> Result<(), Refusal> {
        match *action {
            Action::Stop => {
                self.timeline = None;
                Ok(())
            }
            Action::Ride { step, control, pressed } => self.ride(Input { step, control, pressed }),
            _ if self.is_running() => Err(Refusal::Running),
            Action::Run => self.start_crossing(),
            _ => self.edit(action),
        }
    }

    /// Gives input to the crossing under way, or else keeps it for the next. Pressing a control at an
    /// earlier moment takes the ride up again from there.
    fn ride(&mut self, input: Input) -> Result<(), Refusal> {
        if !self.level.is_ridden() {
            return Err(Refusal::NothingToRide);
        }
        if input.pressed
            && let Some(timeline) = &mut self.timeline
        {
            timeline.drop_future();
        }
        match &mut self.timeline {
            Some(timeline) if !timeline.head.is_finished() => timeline.head.add_input(input),
            _ => self.queued_inputs.push(input),
        }
        Ok(())
    }

    fn start_crossing(&mut self) -> Result<(), Refusal> {
        if self.crossing_work_left.is_some_and(|left| left < 0) {
            return Err(Refusal::TooManyCrossings);
        }
        let crossing = Crossing::new(self.level.clone(), &self.design);
        let building_work = |crossing: &Crossing| crossing.structure().building_work;
        self.count_crossing_work(crossing.as_ref().map_or(REFUSED_CROSSING_WORK, building_work));
        self.start(crossing?);
        Ok(())
    }

    fn count_crossing_work(&mut self, work: u64) {
        if let Some(left) = &mut self.crossing_work_left {
            *left -= work as i64;
        }
    }

    /// Does what [`Action::Run`] does, with a crossing of this level and design that has just been
    /// made elsewhere. A large one takes too long to make between two frames.
    pub fn start(&mut self, mut crossing: Crossing) {
        for input in self.queued_inputs.drain(..) {
            crossing.add_input(input);
        }
        self.timeline = Some(Timeline::new(crossing));
    }

    fn edit(&mut self, action: &Action) -> Result<(), Refusal> {
        if self.design.work() > self.max_work {
            return Err(Refusal::TooMuchWork);
        }
        self.design.act(&self.level, action)?;
        self.timeline = None;
        self.unrecorded_edits.push(action.clone());
        Ok(())
    }

    /// Advances the crossing on show by one step, and returns its outcome if that finished it for
    /// the first time.
    pub fn step(&mut self) -> Option<&Outcome> {
        let timeline = self.timeline.as_mut()?;
        let work_before = timeline.head.world().work();
        let has_just_finished = timeline.step();
        if has_just_finished {
            let edits = std::mem::take(&mut self.unrecorded_edits);
            self.recording.add_crossing(edits, &self.design, &timeline.head);
        }
        let work = timeline.head.world().work() - work_before;
        self.count_crossing_work(work);
        if has_just_finished { self.last_outcome() } else { None }
    }

    /// Shows an earlier moment, in steps from the start of settling. It changes no result.
    pub fn seek(&mut self, tick: u32) {
        if let Some(timeline) = &mut self.timeline {
            timeline.seek(tick);
        }
    }

    /// Keeps the bridge and its history under changed rules, as [`JointMap`] says. A crossing
    /// under way starts again, and older results are dropped.
    pub fn change_level(&mut self, level: Arc<Level>) {
        if level == self.level {
            return;
        }
        let was_running = self.is_running();
        let mut design = std::mem::take(&mut self.design);
        let old_joints: Vec<_> = self.level.joints.iter().map(|joint| joint.at).collect();
        design.change_level(&level, &JointMap::between(&old_joints, &level));
        let Self { max_work, crossing_work_left, .. } = *self;
        *self = Self { max_work, crossing_work_left, ..Self::starting_from(level, design) };
        if was_running {
            // If the new level cannot be simulated, the player is left building.
            self.start_crossing().ok();
        }
    }

    /// Whether the bridge and the level have so many parts that an edit, or starting a crossing,
    /// may take longer than a frame.
    pub fn is_large(&self) -> bool {
        let level_parts = self.level.fixtures.len() + self.level.blocks.len();
        level_parts + self.design.members().take(MANY_PARTS).count() >= MANY_PARTS
    }

    /// The level being played.
    pub fn level(&self) -> &Arc<Level> {
        &self.level
    }

    /// What has been built.
    pub fn design(&self) -> &Design {
        &self.design
    }

    /// The moment on show of the crossing under way, or of the finished one until building goes on.
    pub fn crossing(&self) -> Option<&Crossing> {
        self.timeline.as_ref().map(Timeline::shown)
    }

    /// The whole of the crossing on show, with its past.
    pub fn timeline(&self) -> Option<&Timeline> {
        self.timeline.as_ref()
    }

    /// Whether a crossing has started and has not yet finished or been stopped.
    pub fn is_running(&self) -> bool {
        self.timeline.as_ref().is_some_and(|timeline| !timeline.head.is_finished())
    }

    /// How the last finished crossing ended, if any has.
    pub fn last_outcome(&self) -> Option<&Outcome> {
        self.recording.outcomes.last()
    }

    /// The same, if that crossing was of the bridge as it now stands.
    pub fn outcome_of_design(&self) -> Option<&Outcome> {
        self.last_outcome()
            .filter(|_| self.recording.last_design.members().eq(self.design.members()))
    }

    /// The record of the session, from which it can be played again.
    pub fn recording(&self) -> &Recording {
        &self.recording
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Material;

    #[test]
    fn building_goes_on_at_the_limit_of_work_and_stops_past_it() {
        let bar = Material { id: "bar".into(), longest: 3.0, ..Material::default() };
        let level = Level { free: true, materials: vec![bar], ..Level::default() };
        let mut session = Session::bounded(Arc::new(level));
        session.act(&"bar:0,0:1,1".parse().unwrap()).unwrap();
        session.max_work = session.design.work();
        assert_eq!(session.act(&Action::Undo), Ok(()));
        session.max_work = session.design.work() - 1;
        assert_eq!(session.act(&Action::Redo), Err(Refusal::TooMuchWork));
    }

    #[test]
    fn another_crossing_starts_at_the_limit_of_work_and_not_past_it() {
        let mut session = Session::bounded(Arc::new(Level::default()));
        session.act(&Action::Run).unwrap();
        while session.step().is_none() {}
        let crossing = session.crossing().unwrap();
        let work = crossing.structure().building_work + crossing.world().work();
        assert_eq!(session.crossing_work_left, Some(10_000_000_000 - work as i64));

        session.crossing_work_left = Some(-1);
        assert_eq!(session.act(&Action::Run), Err(Refusal::TooManyCrossings));
        session.crossing_work_left = Some(0);
        assert_eq!(session.act(&Action::Run), Ok(()));
    }
}
