use crate::{Action, Claim, Design, Level, Outcome, Session};
use std::sync::Arc;

/// Every accepted action up to the last finished crossing, and how each crossing ended.
#[derive(Clone, Debug)]
pub struct Recording {
    level: Arc<Level>,
    start: Design,
    actions: Vec<Action>,
    pub(crate) outcomes: Vec<Outcome>,
    /// The bridge of the last crossing, and the input during it.
    last: (Design, Vec<Action>),
}

impl Recording {
    pub(crate) fn new(level: Arc<Level>, start: Design) -> Self {
        Self { level, start, actions: Vec::new(), outcomes: Vec::new(), last: Default::default() }
    }

    pub(crate) fn add(
        &mut self,
        building: impl Iterator<Item = Action>,
        inputs: Vec<Action>,
        design: &Design,
        outcome: Outcome,
    ) {
        self.actions.extend(building.chain(inputs.iter().cloned()).chain([Action::Run]));
        self.outcomes.push(outcome);
        self.last = (design.bare(), inputs);
    }

    /// The actions that make the last crossing from nothing, and how it ended.
    pub fn last_crossing(&self) -> Option<(Vec<Action>, Claim)> {
        let ((design, inputs), claim) = (&self.last, self.outcomes.last()?.claim());
        Some(([design.actions(&self.level), inputs.clone(), vec![Action::Run]].concat(), claim))
    }
}

/// A recording being played again from its start, in a session of its own.
#[derive(Clone, Debug)]
pub struct Replay {
    actions: Vec<Action>,
    claims: Vec<Claim>,
    session: Session,
    played: usize,
}

impl Replay {
    /// None until a crossing has finished.
    pub fn new(recording: &Recording) -> Option<Self> {
        let session = Session::starting_from(recording.level.clone(), recording.start.clone());
        let claims = Vec::from_iter(recording.outcomes.iter().map(Outcome::claim));
        (!claims.is_empty()).then(|| Self {
            actions: recording.actions.clone(),
            claims,
            session,
            played: 0,
        })
    }

    /// One crossing, which `actions` build and then run.
    pub fn claimed(level: Arc<Level>, actions: Vec<Action>, claim: Claim) -> Self {
        Self { actions, claims: vec![claim], session: Session::new(level), played: 0 }
    }

    /// Plays one step of the crossing under way, or else the next action.
    pub fn advance(&mut self) {
        if self.session.crossing().is_some_and(|crossing| !crossing.is_finished()) {
            self.session.step();
        } else if let Some(action) = self.actions.get(self.played) {
            // A refusal would show as a different outcome.
            self.session.act(action).ok();
            self.played += 1;
        }
    }

    pub fn seek(&mut self, tick: u32) {
        self.session.seek(tick);
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn action_count(&self) -> usize {
        self.actions.len()
    }

    pub fn is_on_last_crossing(&self) -> bool {
        self.played == self.action_count()
    }

    /// Once it has ended: whether every crossing came out as recorded, bit for bit.
    pub fn identical(&self) -> Option<bool> {
        (self.is_on_last_crossing() && !self.session.is_running()).then(|| {
            self.session
                .recording()
                .outcomes
                .iter()
                .map(Outcome::claim)
                .eq(self.claims.iter().copied())
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Joint, Material};
    use skewback_physics::Vec2;

    fn play(recording: &Recording) -> bool {
        let mut replay = Replay::new(recording).unwrap();
        loop {
            replay.advance();
            if let Some(identical) = replay.identical() {
                return identical;
            }
        }
    }

    #[test]
    fn a_replay_compares_every_crossing() {
        let joints = [(0.0, true), (1.0, false), (2.0, false)].map(|(x, fixed)| Joint {
            at: Vec2::new(x, 0.0),
            fixed,
            latch: false,
        });
        let (tension_strength, compression_strength) = (1e6, 1e6);
        let bar = Material { id: "bar".into(), longest: 3.0, ea: 1e6, ..Material::default() };
        let materials = vec![Material { tension_strength, compression_strength, ..bar }];
        let level = Level {
            joints: joints.into(),
            materials,
            gravity: 9.81,
            joint_mass: 5.0,
            ..Level::default()
        };
        let mut session = Session::new(Arc::new(level));
        for action in ["bar:0:1", "run", "bar:1:2", "undo", "redo", "run"] {
            session.act(&action.parse().unwrap()).unwrap();
            while session.is_running() {
                session.step();
            }
        }
        let mut recording = session.recording().clone();
        assert!(play(&recording));
        recording.outcomes[0].hash ^= 1;
        assert!(!play(&recording));
    }
}
