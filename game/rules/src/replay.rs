//! Recording a session, and playing it again to check that it gives the same bits.

use crate::{Action, Claim, Crossing, Design, Level, Outcome, Refusal, Session};
use skewback_physics::MAX_WORK;
use std::sync::Arc;

/// The most work that a stranger's edits may take, besides that of the crossing.
const MAX_EDIT_WORK: u64 = MAX_WORK / 4;
/// The work of an edit for each member that the design has, and for each that it changes.
const KEPT_MEMBER_WORK: u64 = 200;
const CHANGED_MEMBER_WORK: u64 = 30_000;
const SLOW_EDIT_WORK: u64 = 30_000_000;

/// Every accepted action up to the last finished crossing, and how each crossing ended.
#[derive(Clone, Debug)]
pub struct Recording {
    level: Arc<Level>,
    first_design: Design,
    actions: Vec<Action>,
    pub(crate) outcomes: Vec<Outcome>,
    /// The bridge of the last crossing.
    pub(crate) last_design: Design,
    /// The rider's input during the last crossing.
    last_inputs: Vec<Action>,
}

impl Recording {
    pub(crate) fn new(level: Arc<Level>, first_design: Design) -> Self {
        Self {
            level,
            first_design,
            actions: Vec::new(),
            outcomes: Vec::new(),
            last_design: Design::default(),
            last_inputs: Vec::new(),
        }
    }

    /// Adds a finished crossing of `design`, with the edits made since the one before.
    pub(crate) fn add_crossing(
        &mut self,
        edits: Vec<Action>,
        design: &Design,
        crossing: &Crossing,
    ) {
        debug_assert!(crossing.is_finished());
        self.actions.extend(edits);
        // Input goes before the run, where it waits for its step.
        self.actions.extend(crossing.input_actions());
        self.actions.push(Action::Run);
        self.outcomes.push(crossing.outcome());
        self.last_design = design.bare();
        self.last_inputs = crossing.input_actions().collect();
    }

    /// The actions that make the last crossing from nothing, and how it ended.
    pub fn last_crossing(&self) -> Option<(Vec<Action>, Claim)> {
        let claim = self.outcomes.last()?.claim();
        let mut actions = self.last_design.actions(&self.level);
        actions.extend_from_slice(&self.last_inputs);
        actions.push(Action::Run);
        Some((actions, claim))
    }
}

/// A recording being played again from its start, in a session of its own.
#[derive(Clone, Debug)]
pub struct Replay {
    actions: Vec<Action>,
    /// How each crossing is said to end.
    claims: Vec<Claim>,
    session: Session,
    next_action: usize,
    edit_work: u64,
    max_edit_work: u64,
    refusal: Option<Refusal>,
}

impl Replay {
    /// A replay of a whole recording, or nothing if no crossing in it has finished.
    pub fn new(recording: &Recording) -> Option<Self> {
        if recording.outcomes.is_empty() {
            return None;
        }
        let level = recording.level.clone();
        Some(Self {
            actions: recording.actions.clone(),
            claims: recording.outcomes.iter().map(Outcome::claim).collect(),
            session: Session::starting_from(level, recording.first_design.clone()),
            next_action: 0,
            edit_work: 0,
            // The player has already waited for each of these once.
            max_edit_work: u64::MAX,
            refusal: None,
        })
    }

    /// A replay of one crossing, which `actions` build and then run.
    pub fn claimed(level: Arc<Level>, actions: Vec<Action>, claim: Claim) -> Self {
        Self {
            actions,
            claims: vec![claim],
            session: Session::bounded(level),
            next_action: 0,
            edit_work: 0,
            max_edit_work: MAX_EDIT_WORK,
            refusal: None,
        }
    }

    /// Plays one step of the crossing under way, or else the next action.
    pub fn advance(&mut self) {
        if self.session.crossing().is_some_and(|crossing| !crossing.is_finished()) {
            self.session.step();
        } else if let Some(action) = self.actions.get(self.next_action) {
            self.edit_work += self.next_edit_work();
            if self.edit_work > self.max_edit_work {
                self.next_action = self.actions.len();
                return;
            }
            // How many members a stroke makes is known only afterwards.
            let may_make =
                matches!(action, Action::Add { .. } | Action::Arc { .. } | Action::Several(_));
            let members_before = may_make.then(|| self.session.design().members().count());
            match self.session.act(action) {
                // What is left of such a bridge may be costly to simulate, and is not the one
                // claimed.
                Err(refusal @ (Refusal::InsideStone | Refusal::TooMuchWork)) => {
                    self.refusal = Some(refusal);
                    self.next_action = self.actions.len();
                    return;
                }
                Err(refusal) if *action == Action::Run => self.refusal = Some(refusal),
                // Any other refusal would show as a different outcome.
                _ => {}
            }
            if let Some(members) = members_before {
                let made = self.session.design().members().count().saturating_sub(members);
                self.edit_work += made as u64 * CHANGED_MEMBER_WORK;
            }
            self.next_action += 1;
        }
    }

    /// The work of its edits and of the crossing on show, in the units of
    /// [`skewback_physics::World::work`]. It includes the edit that is about to be played.
    pub fn work(&self) -> u64 {
        let crossing = self.session.timeline().map_or(0, |timeline| timeline.head().world().work());
        self.edit_work + self.next_edit_work() + crossing
    }

    /// Whether its next action may take longer than a frame.
    pub fn is_next_action_slow(&self) -> bool {
        let is_due = !self.is_on_last_crossing() && !self.session.is_running();
        is_due && (self.session.is_large() || self.next_edit_work() > SLOW_EDIT_WORK)
    }

    /// Plays on until every action has been played.
    pub fn skip_to_last_crossing(&mut self) {
        while !self.is_on_last_crossing() {
            self.advance();
        }
    }

    /// Whether a limit on work has stopped its edits, or the crossing on show.
    pub fn is_cut_short(&self) -> bool {
        let head = self.session.timeline().map(|timeline| timeline.head());
        self.edit_work > self.max_edit_work
            || head.is_some_and(|head| head.world().overrun().is_some())
    }

    /// Why a crossing of it could not start, if one could not.
    pub fn refusal(&self) -> Option<&Refusal> {
        self.refusal.as_ref()
    }

    fn next_edit_work(&self) -> u64 {
        let design = self.session.design();
        match self.actions.get(self.next_action) {
            None | Some(Action::Ride { .. } | Action::Run | Action::Stop) => 0,
            Some(edit) => {
                design.members().count() as u64 * KEPT_MEMBER_WORK
                    + changed_members(design, edit) as u64 * CHANGED_MEMBER_WORK
            }
        }
    }

    /// Shows an earlier moment of the crossing on show, in steps from the start of settling.
    pub fn seek(&mut self, tick: u32) {
        self.session.seek(tick);
    }

    /// The session that the actions are played into.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// The number of actions in all, played or not.
    pub fn action_count(&self) -> usize {
        self.actions.len()
    }

    /// Whether every action has been played, so that at most the last crossing is left.
    pub fn is_on_last_crossing(&self) -> bool {
        self.next_action == self.action_count()
    }

    /// Whether every crossing came out as recorded, bit for bit, or nothing until it has ended.
    pub fn identical(&self) -> Option<bool> {
        if !self.is_on_last_crossing() || self.session.is_running() {
            return None;
        }
        let replayed = self.session.recording().outcomes.iter().map(Outcome::claim);
        Some(replayed.eq(self.claims.iter().copied()))
    }
}

/// The members that an edit names, or that end at a joint that it names.
fn changed_members(design: &Design, edit: &Action) -> usize {
    match edit {
        Action::Load(members) => members.len(),
        Action::MoveAll(_) => design.members().count(),
        Action::Several(edits) => edits.iter().map(|edit| changed_members(design, edit)).sum(),
        Action::Move([joint, _])
        | Action::Hinge { joint, .. }
        | Action::Split { joint, .. }
        | Action::Parts { joint, .. }
        | Action::Half { ends: [joint, _], .. } => {
            design.members().filter(|member| member.ends.contains(joint)).count()
        }
        _ => 1,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Joint, Material};
    use skewback_physics::Vec2;

    /// Far more than any crossing or replay here takes.
    const MAX_STEPS: usize = 1000;

    /// An anchor and two loose joints in a row.
    fn level() -> Level {
        let joint = |x, fixed| Joint { at: Vec2::new(x, 0.0), fixed, ..Joint::default() };
        let bar = Material {
            id: "bar".into(),
            longest: 3.0,
            ea: 1e6,
            tension_strength: 1e6,
            compression_strength: 1e6,
            ..Material::default()
        };
        Level {
            joints: vec![joint(0.0, true), joint(1.0, false), joint(2.0, false)],
            materials: vec![bar],
            gravity: 9.81,
            joint_mass: 5.0,
            ..Level::default()
        }
    }

    fn replays_identically(recording: &Recording) -> bool {
        let mut replay = Replay::new(recording).unwrap();
        for _ in 0..MAX_STEPS {
            replay.advance();
        }
        replay.identical().expect("the replay should have ended")
    }

    #[test]
    fn a_replay_compares_every_crossing() {
        let mut session = Session::new(Arc::new(level()));
        for action in ["bar:0:1", "run", "bar:1:2", "undo", "redo", "run"] {
            session.act(&action.parse().unwrap()).unwrap();
            for _ in 0..MAX_STEPS {
                session.step();
            }
            assert!(!session.is_running());
        }
        let mut recording = session.recording().clone();
        assert!(replays_identically(&recording));
        recording.outcomes[0].hash ^= 1;
        assert!(!replays_identically(&recording));
    }

    #[test]
    fn edits_may_take_their_limit_of_work_and_no_more() {
        // Each names one member and makes one, and the second has the first to go through.
        let work = 4 * CHANGED_MEMBER_WORK + KEPT_MEMBER_WORK;
        for (max_edit_work, is_cut_short) in [(work, false), (work - 1, true)] {
            let actions = ["bar:0:1", "bar:1:2", "run"].map(|text| text.parse().unwrap()).into();
            let claimed = Replay::claimed(Arc::new(level()), actions, Claim::default());
            let mut replay = Replay { max_edit_work, ..claimed };
            for _ in 0..MAX_STEPS {
                replay.advance();
            }
            assert_eq!(replay.identical(), Some(false));
            assert_eq!(replay.is_cut_short(), is_cut_short);
            assert_eq!(replay.session().last_outcome().is_none(), is_cut_short);
        }
    }
}
