//! One test of a design: settling, the level's events, the verdict, and the collapse after a failure.

mod diagnosis;
mod errand;
mod events;
mod forecast;

use crate::climate::smoothstep;
use crate::{
    Cause, Control, Design, Failure, FirstBreak, Level, Origin, Outcome, Refusal, Structure,
};
use errand::Errand;
use skewback_physics::{self as physics, Break, Error, Part, STEP, Vec2, World};
use std::sync::Arc;

pub use forecast::Forecast;

pub const SETTLING_STEPS: u32 = 60;
/// Eased gravity is whole by this step, leaving the rest of settling to come to rest in.
const EASING_STEPS: u32 = 45;
/// The least that is shown after a failure, and after each break or fall that follows it.
const COLLAPSE_STEPS: u32 = 90;
const MOST_COLLAPSE_STEPS: u32 = 360;
/// Metres that a stone of the level's own may drop.
const STONE_FALL: f64 = 0.5;

/// Where and when something broke.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mark {
    pub place: Vec2,
    pub step: u32,
    /// The bar, with the way from its first end to its second as it broke. Mortar has none.
    pub bar: Option<(usize, Vec2)>,
}

/// A control going down or up at a step.
pub(crate) type Input = (u32, Control, bool);

#[derive(Clone, Debug)]
pub struct Crossing {
    level: Arc<Level>,
    structure: Arc<Structure>,
    world: World,
    errands: Vec<Errand>,
    /// In order of step.
    pub(crate) inputs: Arc<Vec<Input>>,
    pressed: [bool; 3],
    marks: Vec<Mark>,
    settled: u32,
    /// The step of the last break or fall.
    last_event: u32,
    finished: bool,
    outcome: Outcome,
}

impl Crossing {
    pub fn new(level: Arc<Level>, design: &Design) -> Result<Self, Refusal> {
        let (structure, mut world) =
            Structure::build(&level, design).map_err(Refusal::CannotSimulate)?;
        world
            .set_gravity(level.gravity)
            .and_then(|()| world.set_weather(level.climate.weather(0.0)))
            .map_err(Refusal::CannotSimulate)?;
        Ok(Self {
            errands: level.traffic.iter().map(|traffic| Errand::new(traffic, &structure)).collect(),
            outcome: Outcome {
                cost: design.cost(),
                members: design.members().count(),
                ..Outcome::default()
            },
            level,
            structure: Arc::new(structure),
            world,
            inputs: Arc::default(),
            pressed: [false; 3],
            marks: Vec::new(),
            settled: 0,
            last_event: 0,
            finished: false,
        })
    }

    /// A step that has passed means the next one.
    pub(crate) fn add_input(&mut self, (step, control, pressed): Input) {
        let (step, inputs) = (step.max(self.outcome.steps), Arc::make_mut(&mut self.inputs));
        inputs.insert(inputs.partition_point(|input| input.0 <= step), (step, control, pressed));
    }

    /// All the input that it has been given.
    pub fn input_actions(&self) -> impl Iterator<Item = crate::Action> {
        self.inputs.iter().map(|&(step, control, pressed)| crate::Action::Ride {
            step,
            control,
            pressed,
        })
    }

    /// Advances by 1/60 s, unless it has finished.
    pub fn step(&mut self) {
        if self.finished {
            return;
        }
        if self.is_settling() {
            self.settled += 1;
            if self.level.ease_gravity {
                self.world
                    .set_gravity(
                        self.level.gravity
                            * smoothstep(f64::from(self.settled) / f64::from(EASING_STEPS)),
                    )
                    .ok();
            }
            self.world.step();
            return self.measure();
        }
        self.world.set_breaking(true);
        // The world refuses only values that content is not allowed to give, and then goes on without them.
        let _: Result<(), Error> = self.start_events().and(self.drive());
        self.world.step();
        self.outcome.steps += 1;
        self.measure();
        self.judge();
    }

    fn measure(&mut self) {
        for &node in &self.structure.road_nodes {
            self.outcome.sag =
                self.outcome.sag.max(self.structure.nodes[node].y - self.world.position(node).y);
        }
        self.outcome.peak_ratio = self.outcome.peak_ratio.max(self.world.peak_ratio());
        for index in 0..self.world.breaks().len() {
            let Break { part, cause, place, force, limit, .. } = self.world.breaks()[index];
            let cause = match (part, cause) {
                (Part::Link(bar), _)
                    if limit
                        < [
                            self.structure.bars[bar].link.tension_strength,
                            self.structure.bars[bar].link.compression_strength,
                        ][usize::from(cause == physics::Cause::Pushed)] =>
                {
                    Cause::Snapped
                }
                (Part::Link(_), physics::Cause::Pulled) => Cause::Pulled,
                (Part::Link(bar), _)
                    if self
                        .material(bar)
                        .is_some_and(|material| limit < material.compression_strength) =>
                {
                    Cause::Buckled
                }
                (Part::Link(_), _) => Cause::Crushed,
                (_, physics::Cause::Pulled) => Cause::Cracked,
                _ => Cause::Sheared,
            };
            self.note_break(part, cause, place, [force, limit]);
        }
    }

    fn material(&self, bar: usize) -> Option<&crate::Material> {
        match self.structure.bars[bar].origin {
            Origin::Level(fixture) => Some(&self.level.fixtures[fixture].material),
            Origin::Member(_) => self.level.material(&self.structure.bars[bar].material),
        }
    }

    fn note_break(&mut self, part: Part, cause: Cause, place: Vec2, [force, limit]: [f64; 2]) {
        let (step, structure) = (self.outcome.steps, &self.structure);
        let bar = if let Part::Link(bar) = part { Some(bar) } else { None };
        self.marks.push(Mark {
            place,
            step,
            bar: bar.map(|bar| {
                (bar, Some(self.ends(bar)).map(|[a, b]| (b - a).unit()).unwrap_or_default())
            }),
        });
        (self.outcome.broken, self.last_event) = (self.outcome.broken + 1, step);
        if self.outcome.first_break.is_none() {
            // A bridge that only stretched is better explained by what then broke.
            self.outcome.flaw.take_if(|(flaw, _)| *flaw == crate::Flaw::Soft);
            let bed = || {
                structure
                    .beds
                    .iter()
                    .find(|bed| bed.bonds.iter().flatten().any(|&bond| part == Part::Tie(bond)))
            };
            let built = match bar.map(|bar| &structure.bars[bar]) {
                Some(bar) => Some((
                    bar.origin,
                    bar.material.clone(),
                    bar.link.ends.map(|node| structure.nodes[node]),
                )),
                None => bed()
                    .map(|bed| (structure.solids[bed.solids[0]].origin, String::new(), bed.ends)),
            };
            self.outcome.first_break = built.map(|(origin, material, [a, b])| FirstBreak {
                origin,
                material,
                length: (b - a).length(),
                cause,
                place: a.lerp(b, 0.5),
                step,
                force,
                limit,
            });
        }
    }

    fn judge(&mut self) {
        let (rammed, lost) = (self.meet_boats().then_some(Failure::Rammed), self.follow_errands());
        let (step, level, time) = (self.outcome.steps, &self.level, self.seconds());
        let has_fallen = |(body, solid): (usize, &crate::Solid)| {
            solid.block.mortar.is_some()
                && solid.centre.y - self.world.body(body).position.y > STONE_FALL
        };
        let collapsed = self
            .structure
            .solids
            .iter()
            .enumerate()
            .take(level.blocks.len())
            .any(has_fallen)
            .then_some(Failure::Collapsed);
        let sagged = level
            .sag_limit
            .filter(|&limit| self.outcome.sag > limit)
            .map(|limit| Failure::Sagged { limit });
        let all_arrived = self.errands.iter().all(|errand| errand.arrived);
        let late = (!all_arrived && time >= level.time_limit)
            .then_some(Failure::OutOfTime { limit: level.time_limit });
        if let Some(failure) = rammed
            .or(collapsed)
            .or(sagged)
            .or(lost)
            .or(late)
            .filter(|_| self.outcome.failure.is_none())
        {
            (self.outcome.failure, self.outcome.failed_at, self.last_event) =
                (Some(failure), step, step);
            self.outcome.flaw =
                self.outcome.first_break.is_none().then(|| self.diagnose(failure)).flatten();
        }
        self.outcome.crossed =
            all_arrived && time >= self.level.duration && self.outcome.failure.is_none();
        let collapse_seen = step - self.last_event >= COLLAPSE_STEPS
            || step - self.outcome.failed_at >= MOST_COLLAPSE_STEPS;
        self.finished = self.outcome.crossed || (self.outcome.failure.is_some() && collapse_seen);
    }

    pub fn is_settling(&self) -> bool {
        self.settled < SETTLING_STEPS
    }

    pub fn is_finished(&self) -> bool {
        self.finished
    }

    /// Steps since settling ended.
    pub fn steps(&self) -> u32 {
        self.outcome.steps
    }

    /// Steps since it began, settling included.
    pub fn ticks(&self) -> u32 {
        self.settled + self.outcome.steps
    }

    pub fn seconds(&self) -> f64 {
        f64::from(self.outcome.steps) * STEP
    }

    pub fn outcome(&self) -> Outcome {
        Outcome { hash: self.world.hash(), ..self.outcome.clone() }
    }

    /// With no hash, which is costly.
    pub fn so_far(&self) -> &Outcome {
        &self.outcome
    }

    pub fn first_break(&self) -> Option<&FirstBreak> {
        self.outcome.first_break.as_ref()
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn structure(&self) -> &Arc<Structure> {
        &self.structure
    }

    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    fn ends(&self, bar: usize) -> [Vec2; 2] {
        self.structure.bars[bar].link.ends.map(|node| self.world.position(node))
    }
}
