//! One test of a design: settling, the level's events, the verdict, and the collapse after a
//! failure.

mod breaks;
mod descent;
mod diagnosis;
mod events;
mod forecast;
mod input;
mod jolts;
mod machines;
mod rehearsal;
mod routes;
mod sag;
mod supports;
mod vehicles;
mod verdict;
mod work;

use crate::climate::smoothstep;
use crate::{Design, FirstBreak, Level, Outcome, Refusal, Structure, Usage};
use descent::Descent;
use input::PressedControls;
use routes::VehicleProgress;
use skewback_physics::{STEP, Vec2, World};
use std::collections::BTreeSet;
use std::sync::Arc;

pub use breaks::Mark;
pub use forecast::Forecast;
pub(crate) use input::Input;
pub use rehearsal::Rehearsal;

/// The steps in which a bridge takes up its own weight, before the level's clock starts. Nothing
/// breaks during them.
pub const SETTLING_STEPS: u32 = 60;
/// Eased gravity, and preloads, are whole by this step, leaving the rest of settling to come to rest in.
const GRAVITY_EASING_STEPS: u32 = 45;

/// A design being simulated on a level. A clone of it is an exact snapshot.
#[derive(Clone, Debug)]
pub struct Crossing {
    level: Arc<Level>,
    structure: Arc<Structure>,
    world: World,
    usage: Arc<Usage>,
    /// The second at which each of the level's events has happened, if it has.
    event_times: Vec<Option<f64>>,
    /// One for each of the level's traffic.
    vehicles: Vec<VehicleProgress>,
    /// In order of step.
    pub(crate) inputs: Arc<Vec<Input>>,
    pressed: PressedControls,
    marks: Vec<Mark>,
    first_mark: usize,
    /// The smoothed newtons on each of the structure's supports, until it gives way.
    thrusts: Vec<Option<f64>>,
    /// The solids of masonry that a wheel has been on.
    driven_stones: BTreeSet<usize>,
    descent: Descent,
    /// Of any part, in the last step.
    peak_ratio: f64,
    /// The steps of settling that have been taken.
    settled_steps: u32,
    /// The step of the last break, fall or failure.
    last_mishap_step: u32,
    finished: bool,
    outcome: Outcome,
}

impl Crossing {
    /// Builds the design on the level, ready to settle, unless the solver will not take it, or
    /// the work of lasting as long as the level asks is sure to pass the limit.
    pub fn new(level: Arc<Level>, design: &Design) -> Result<Self, Refusal> {
        let (structure, mut world) =
            Structure::build(&level, design).map_err(Refusal::CannotSimulate)?;
        let level = level.as_tested(design);
        world.set_gravity(level.gravity).map_err(Refusal::CannotSimulate)?;
        world.set_weather(level.climate.weather(0.0)).map_err(Refusal::CannotSimulate)?;

        world.limit_work(work::least_ticks(&level)).map_err(Refusal::CannotSimulate)?;

        let vehicles = level
            .traffic
            .iter()
            .map(|traffic| VehicleProgress::new(&level, traffic, &structure))
            .collect();
        let outcome = Outcome {
            over_budget: design.cost() > level.budget,
            cost: design.cost(),
            members: design.members().count(),
            ..Outcome::default()
        };
        Ok(Self {
            usage: Arc::new(Usage::of(&level, design)),
            event_times: vec![None; level.events.len()],
            level,
            thrusts: vec![Some(0.0); structure.supports.len()],
            driven_stones: BTreeSet::new(),
            descent: Descent::new(&structure),
            peak_ratio: 0.0,
            structure: Arc::new(structure),
            world,
            vehicles,
            inputs: Arc::default(),
            pressed: PressedControls::default(),
            marks: Vec::new(),
            first_mark: 0,
            settled_steps: 0,
            last_mishap_step: 0,
            finished: false,
            outcome,
        })
    }

    /// Advances by 1/60 s, unless it has finished.
    pub fn step(&mut self) {
        if self.finished {
            return;
        }
        if self.is_settling() {
            self.settle();
            return;
        }
        self.world.set_breaking(true);
        self.apply_due_inputs();
        // The world refuses only values that content is not allowed to give, and then goes on
        // without them.
        self.apply_events().ok();
        self.drive_vehicles().ok();
        self.step_world();
        self.outcome.steps += 1;
        self.measure();
        self.judge();
        self.stop_if_overrun();
    }

    /// Lets the wreck of a finished crossing fall for one more step, with nothing breaking or being
    /// judged. It is for pictures, and so for a clone: the hash and the steps are then no longer the result's.
    pub fn linger(&mut self) {
        if self.finished && self.world.overrun().is_none() {
            self.world.set_breaking(false);
            self.step_world();
            self.outcome.steps += 1;
        }
    }

    /// Takes one step of settling.
    fn settle(&mut self) {
        self.settled_steps += 1;
        let share = smoothstep(f64::from(self.settled_steps) / f64::from(GRAVITY_EASING_STEPS));
        if self.level.ease_gravity {
            // The world has accepted the whole of it, so it accepts a share.
            self.world.set_gravity(self.level.gravity * share).ok();
        }
        self.world.set_preloading(share).ok();
        self.step_world();
        self.measure();
        self.stop_if_overrun();
    }

    /// Adds the last step's sag, loads and breaks to the outcome.
    fn measure(&mut self) {
        self.find_driven_stones();
        self.follow_descent();
        self.outcome.sag = self.outcome.sag.max(self.current_sag());
        self.peak_ratio = self.world.peak_ratio();
        self.record_overloads();
        self.load_supports();
        if self.peak_ratio > 1.0 && !self.outcome.has_yielded {
            self.outcome.has_yielded = self.find_yielded_girder().is_some();
        }
        self.outcome.peak_ratio = self.outcome.peak_ratio.max(self.peak_ratio);
    }

    /// The greatest ratio of load to strength in the last step, anchors included.
    pub fn peak_ratio(&self) -> f64 {
        self.peak_ratio
    }

    /// Whether the bridge is still taking up its own weight.
    pub fn is_settling(&self) -> bool {
        self.settled_steps < SETTLING_STEPS && !self.finished
    }

    /// Whether it has succeeded, has failed and the collapse has been shown, or has reached a
    /// limit on work.
    pub fn is_finished(&self) -> bool {
        self.finished
    }

    /// Whether all that must arrive has, so that what happens now costs no star.
    pub fn is_only_optional_left(&self) -> bool {
        self.outcome.before_optional.is_some()
    }

    /// Steps since settling ended.
    pub fn steps(&self) -> u32 {
        self.outcome.steps
    }

    /// Steps since it began, settling included.
    pub fn ticks(&self) -> u32 {
        self.settled_steps + self.outcome.steps
    }

    /// Seconds since settling ended.
    pub fn seconds(&self) -> f64 {
        f64::from(self.outcome.steps) * STEP
    }

    /// How it has gone so far, with the hash of the world as it is.
    pub fn outcome(&self) -> Outcome {
        Outcome { hash: self.world.hash(), ..self.outcome.clone() }
    }

    /// How it has gone so far, without the hash, which is costly.
    pub fn so_far(&self) -> &Outcome {
        &self.outcome
    }

    /// The part that broke first, if any has.
    pub fn first_break(&self) -> Option<&FirstBreak> {
        self.outcome.first_break.as_ref()
    }

    /// The level [as it is tested](Level::as_tested).
    pub fn level(&self) -> &Arc<Level> {
        &self.level
    }

    pub(crate) fn usage(&self) -> &Usage {
        &self.usage
    }

    /// The simulation, for reading positions and forces.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// What each part of the world stands for.
    pub fn structure(&self) -> &Arc<Structure> {
        &self.structure
    }

    /// Every break so far, the earliest first.
    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    /// Whether most of a bar's load is bending.
    pub fn is_mostly_bent(&self, bar: usize) -> bool {
        self.world.bend(bar).is_some_and(|bend| 2.0 * bend.ratio > self.world.ratio(bar).abs())
    }

    /// That of the [first break](Self::first_break).
    pub fn first_mark(&self) -> Option<&Mark> {
        self.marks.get(self.first_mark)
    }

    /// Where a bar's ends are at this moment.
    fn current_ends(&self, bar: usize) -> [Vec2; 2] {
        self.structure.bars[bar].link.ends.map(|node| self.world.position(node))
    }
}
