//! Recording what broke, and why.

use super::Crossing;
use crate::{Bar, Cause, FirstBreak, Flaw, Material, Origin};
use skewback_physics::{self as physics, Break, Part, Vec2};

/// Where and when something broke.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mark {
    /// Where its middle was as it broke, in metres.
    pub place: Vec2,
    /// When it broke, in steps from the end of settling.
    pub step: u32,
    /// The bar's index, with the unit vector from its first end to its second as it broke. Mortar
    /// has none.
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

    /// The solver knows only the limit that was passed. Which limit that is tells the cause.
    fn cause_of(&self, overload: &Break) -> Cause {
        let is_pulled = overload.cause == physics::Cause::Pulled;
        let Part::Link(index) = overload.part else {
            return if is_pulled { Cause::Cracked } else { Cause::Sheared };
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
            Origin::Member(_) => self.level.material(&bar.material),
        }
    }

    fn record_break(&mut self, breakage: Breakage) {
        let step = self.outcome.steps;
        let bar = match breakage.part {
            Part::Link(bar) => {
                let [a, b] = self.current_ends(bar);
                Some((bar, (b - a).unit()))
            }
            _ => None,
        };
        self.marks.push(Mark { place: breakage.place, step, bar });
        self.outcome.broken += 1;
        self.last_mishap_step = step;

        if self.outcome.first_break.is_none() {
            self.outcome.first_break = self.describe(breakage);
            // A bridge that only stretched is better explained by what then broke.
            if let Some((Flaw::Soft, _)) = self.outcome.flaw {
                self.outcome.flaw = None;
            }
        }
    }

    /// Describes a break by the bar or the bed as it was built. Nothing, for any other part.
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
            _ => None,
        }
    }
}
