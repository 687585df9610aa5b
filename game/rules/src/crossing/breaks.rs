//! Recording what broke, and why.

use super::Crossing;
use crate::{Bar, Cause, FirstBreak, Flaw, Material, Origin};
use skewback_physics::{self as physics, Break, Part, Vec2};
use std::sync::Arc;

/// Masonry that has dropped by fewer metres than this still stands.
const MAX_STANDING_DROP: f64 = 0.3;

/// Where and when something broke.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mark {
    /// Where its middle was as it broke, in metres.
    pub place: Vec2,
    /// When it broke, in steps from the end of settling.
    pub step: u32,
    /// The bar's index, with the unit vector from its first end to its second as it broke. Other parts
    /// have none.
    pub bar: Option<(usize, Vec2)>,
}

/// A break, with its cause in the game's terms.
#[derive(Clone, Copy)]
struct Breakage {
    part: Part,
    cause: Cause,
    place: Vec2,
    /// Newtons.
    force: f64,
    /// Newtons.
    limit: f64,
}

impl Crossing {
    /// Records the parts that broke under load in the last step.
    pub(super) fn record_overloads(&mut self) {
        for index in 0..self.world.breaks().len() {
            let overload = self.world.breaks()[index];
            let Break { part, place, force, limit, .. } = overload;
            let cause = self.cause_of(&overload);
            self.record_break(Breakage { part, cause, place, force, limit });
        }
    }

    /// Breaks a bar that a boat has run into.
    pub(super) fn strike_bar(&mut self, bar: usize) {
        let [a, b] = self.current_ends(bar);
        self.world.cut(bar);
        self.record_break(Breakage {
            part: Part::Link(bar),
            cause: Cause::Struck,
            place: a.lerp(b, 0.5),
            force: 0.0,
            limit: 0.0,
        });
    }

    /// Lets go of all that bears on a support, by its place among them.
    pub(super) fn give_way(&mut self, place: usize, thrust: f64) {
        let structure = Arc::clone(&self.structure);
        let support = &structure.supports[place];
        let at = self.level.joints[support.joint].at;
        let first_break = FirstBreak {
            origin: Origin::Anchor(support.joint),
            material: String::new(),
            length: 0.0,
            cause: Cause::GaveWay,
            place: at,
            step: self.outcome.steps,
            force: thrust,
            limit: support.thrust_limit,
        };
        self.mark(at, None);
        self.forget_harmless_crack();
        self.count_break(Some(first_break));
        for &body in &support.abutments {
            self.world.crush(body);
        }
        for &(bar, _) in &support.bar_ends {
            if !self.world.is_broken(bar) {
                self.world.cut(bar);
                self.mark(at, Some(bar));
            }
        }
    }

    /// The solver knows only the limit that was passed. Which limit that is tells the cause.
    fn cause_of(&self, overload: &Break) -> Cause {
        let is_pulled = overload.cause == physics::Cause::Pulled;
        let index = match (overload.part, overload.cause) {
            (_, physics::Cause::Bent) => return Cause::Bent,
            (_, physics::Cause::Torn) => return Cause::Torn,
            (Part::Link(index), _) => index,
            (Part::Body(_), _) => return Cause::Crumbled,
            _ => return if is_pulled { Cause::Cracked } else { Cause::Sheared },
        };
        let bar = &self.structure.bars[index];
        let strength = match overload.cause {
            physics::Cause::Pushed => bar.link.compression_strength,
            _ => bar.link.tension_strength,
        };
        let is_under_crushing =
            |material: &Material| overload.limit < material.compression_strength;

        if overload.limit < strength {
            // Only a winch that is made to snap is weaker than it was built.
            Cause::Snapped
        } else if is_pulled {
            Cause::Pulled
        } else if self.material_of(bar).is_some_and(is_under_crushing) {
            Cause::Buckled
        } else {
            Cause::Crushed
        }
    }

    fn material_of(&self, bar: &Bar) -> Option<&Material> {
        match bar.origin {
            Origin::Level(fixture) => Some(&self.level.fixtures[fixture].material),
            _ => self.level.material(&bar.material),
        }
    }

    fn record_break(&mut self, breakage: Breakage) {
        let bar = if let Part::Link(bar) = breakage.part { Some(bar) } else { None };
        self.mark(breakage.place, bar);
        if breakage.cause == Cause::Crumbled {
            self.forget_harmless_crack();
        }
        let is_first = self.outcome.first_break.is_none();
        self.count_break(if is_first { self.describe(breakage) } else { None });
    }

    /// Masonry often cracks and stands. If it is standing still, what breaks now is the better cause.
    fn forget_harmless_crack(&mut self) {
        let first = self.outcome.first_break.as_ref();
        let is_crack =
            first.is_some_and(|first| matches!(first.cause, Cause::Cracked | Cause::Sheared));
        let mut solids = 0..self.structure.solids.len();
        if is_crack
            && self.outcome.failure.is_none()
            && solids.all(|body| self.drop_of(body) < MAX_STANDING_DROP)
        {
            self.outcome.first_break = None;
        }
    }

    fn mark(&mut self, place: Vec2, bar: Option<usize>) {
        let bar = bar.map(|bar| {
            let [a, b] = self.current_ends(bar);
            (bar, (b - a).unit())
        });
        self.marks.push(Mark { place, step: self.outcome.steps, bar });
    }

    /// The description is kept if it is the first.
    fn count_break(&mut self, description: Option<FirstBreak>) {
        self.outcome.broken += 1;
        self.last_mishap_step = self.outcome.steps;
        if self.outcome.first_break.is_none() {
            let earlier_flaw = description.as_ref().and_then(|first| self.flaw_behind(first));
            self.outcome.first_break = description;
            self.first_mark = self.marks.len() - 1;
            // A bridge that only stretched or bent is better explained by what then broke.
            if let Some((Flaw::Soft | Flaw::Yielded, _)) = self.outcome.flaw {
                self.outcome.flaw = None;
            }
            self.outcome.flaw = self.outcome.flaw.or(earlier_flaw);
        }
    }

    /// Describes a break by the bar, the bed or the stone as it was built.
    fn describe(&self, breakage: Breakage) -> Option<FirstBreak> {
        let Breakage { part, cause, force, limit, .. } = breakage;
        let first_break = |origin, material, [a, b]: [Vec2; 2]| FirstBreak {
            origin,
            material,
            length: (b - a).length(),
            cause,
            place: a.lerp(b, 0.5),
            step: self.outcome.steps,
            force,
            limit,
        };
        let structure = &self.structure;
        match part {
            Part::Link(index) => {
                let bar = &structure.bars[index];
                Some(first_break(bar.origin, bar.material.clone(), structure.built_ends(bar)))
            }
            Part::Tie(tie) => {
                let mut beds = structure.beds.iter();
                let bed = beds.find(|bed| bed.bonds.is_some_and(|bonds| bonds.contains(&tie)))?;
                Some(first_break(structure.solids[bed.solids[0]].origin, String::new(), bed.ends))
            }
            Part::Body(body) => {
                let solid = structure.solids.get(body)?;
                Some(first_break(solid.origin, String::new(), [solid.centre; 2]))
            }
            _ => None,
        }
    }
}
