//! The small changes that the search makes to a design. Each returns whether it could be made, and
//! may leave the sketch spoilt if not.

use crate::dice::Dice;
use crate::palette::reaches;
use crate::site::Site;
use crate::sketch::{Bar, Role, Sketch};
use crate::spot::Spot;
use crate::statics::Frame;
use skewback_physics::Vec2;

/// A near joint is the nearest of so many that are picked at random, at most.
const NEIGHBOUR_SAMPLES: usize = 8;
/// Of the bars that would stop a motion, so many are tried.
const BRACE_ATTEMPTS: usize = 6;
/// The step of a stroke, a preload or a damper.
const DIAL_STEP: f64 = 0.05;

#[derive(Clone, Copy)]
enum Move {
    Nudge,
    Deepen,
    RemoveBar,
    RemoveJoint,
    Merge,
    Add,
    Rewire,
    Split,
    Material,
    Dial,
}

const MOVES: [(Move, f64); 10] = [
    (Move::Nudge, 30.0),
    (Move::Deepen, 3.0),
    (Move::RemoveBar, 12.0),
    (Move::RemoveJoint, 4.0),
    (Move::Merge, 10.0),
    (Move::Add, 5.0),
    (Move::Rewire, 16.0),
    (Move::Split, 3.0),
    (Move::Material, 14.0),
    (Move::Dial, 4.0),
];

pub(crate) struct Mover<'a> {
    pub(crate) site: &'a Site,
    pub(crate) sketch: &'a mut Sketch,
    pub(crate) dice: &'a mut Dice,
    /// Room for bars that are on their way somewhere else.
    pub(crate) lifted: &'a mut Vec<Bar>,
}

impl Mover<'_> {
    pub(crate) fn any(&mut self) -> bool {
        let made = match self.dice.weighted(&MOVES).unwrap_or(Move::Nudge) {
            Move::Nudge => self.nudge(),
            Move::Deepen => self.deepen(),
            Move::RemoveBar => self.remove_bar(),
            Move::RemoveJoint => self.remove_joint(),
            Move::Merge => self.merge(),
            Move::Add => self.add(),
            Move::Rewire => self.rewire(),
            Move::Split => self.split(),
            Move::Material => self.change_material(),
            Move::Dial => self.turn_dial(),
        };
        made.is_some()
    }

    fn is_machine(&self, bar: &Bar) -> bool {
        self.site.material(bar.material).winch.is_some()
    }

    /// Neither a deck, nor stonework or a pile, depends on where it is.
    fn is_loose(&self, joint: Spot) -> bool {
        let is_loose = |bar: &Bar| match bar.role {
            Role::Deck | Role::GivenDeck => false,
            Role::Special => self.is_machine(bar),
            Role::Web | Role::Cable(_) => true,
        };
        self.sketch.bars_at(joint).all(is_loose)
    }

    fn any_bar(&mut self) -> Option<Bar> {
        self.sketch.bars.get(self.dice.below(self.sketch.bars.len())).copied()
    }

    fn any_joint(&mut self) -> Option<Spot> {
        Some(self.any_bar()?.ends[self.dice.below(2)])
    }

    fn web_bar(&mut self) -> Option<Bar> {
        self.any_bar().filter(|bar| bar.role == Role::Web || self.is_machine(bar))
    }

    /// One of the sketch's or the level's, and most likely a near one.
    fn joint_near(&mut self, joint: Spot) -> Option<Spot> {
        let samples = 1 + self.dice.below(NEIGHBOUR_SAMPLES.max(self.sketch.bars.len() / 6));
        let sampled = (0..samples).filter_map(|_| {
            let given = self.dice.chance(0.25).then(|| self.dice.pick(self.site.given()));
            given.flatten().or_else(|| self.any_joint())
        });
        crate::site::nearest(sampled.filter(|&other| other != joint), joint)
    }

    fn put(&mut self, bar: Bar) -> Option<()> {
        self.sketch.add(self.site, bar).then_some(())
    }

    /// Takes away the bars at a joint and at its twin, and keeps the first in `lifted`.
    fn lift(&mut self, joint: Spot) {
        self.lifted.clear();
        self.lifted.extend(self.sketch.bars_at(joint));
        for bar in self.lifted.iter() {
            self.sketch.remove(self.site, bar.ends);
        }
    }

    /// With `is_merging`, whatever no longer has a place is left out.
    fn move_joint(&mut self, from: Spot, to: Spot, is_merging: bool) -> Option<()> {
        let [twin_from, twin_to] = [from, to].map(|joint| self.sketch.twin(self.site, joint));
        self.lift(from);
        for index in 0..self.lifted.len() {
            let mut bar = self.lifted[index];
            for end in &mut bar.ends {
                if *end == from {
                    *end = to;
                } else if *end == twin_from {
                    *end = twin_to;
                }
            }
            let is_put = bar.ends[0] != bar.ends[1] && self.put(bar).is_some();
            let may_be_lost = is_merging && bar.role == Role::Web;
            if !is_put && !may_be_lost {
                return None;
            }
        }
        Some(())
    }

    fn nudge(&mut self) -> Option<()> {
        let joint = self.any_joint().filter(|&joint| !self.site.is_given(joint))?;
        let is_free = self.is_loose(joint);
        if !is_free && !self.sketch.habits.has_free_deck {
            return None;
        }
        let mut steps =
            || self.dice.one_of([-3.0, -2.0, -1.0, -1.0, 0.0, 0.0, 0.0, 1.0, 1.0, 2.0, 3.0]);
        let mut offset = Vec2::new(steps(), steps()) * self.site.grid;
        if self.sketch.habits.is_mirrored && self.site.mirrored(joint) == joint {
            offset.x = 0.0;
        }
        let to = self.site.grid_spot(joint.place() + offset);
        (to != joint).then(|| self.move_joint(joint, to, false))?
    }

    /// Raises or lowers every loose joint that is level with one, as a whole chord is.
    fn deepen(&mut self) -> Option<()> {
        let height = self.any_joint()?.y;
        let offset = Vec2::new(0.0, self.dice.sign() * self.site.grid);
        let is_in_chord = |mover: &Self, joint: Spot| {
            joint.y == height && !mover.site.is_given(joint) && mover.is_loose(joint)
        };
        let mut moved = None;
        loop {
            let Some(joint) = self.sketch.joints().find(|&joint| is_in_chord(self, joint)) else {
                return moved;
            };
            let to = Some(self.site.spot(joint.place() + offset)).filter(|to| to.y != height)?;
            moved = Some(self.move_joint(joint, to, false)?);
        }
    }

    fn remove_bar(&mut self) -> Option<()> {
        let bar = self.web_bar()?;
        self.sketch.remove(self.site, bar.ends);
        bar.ends.into_iter().for_each(|end| self.tidy(end));
        Some(())
    }

    /// Takes away a joint that holds nothing any more. A bar may then pass straight through.
    fn tidy(&mut self, joint: Spot) {
        let is_needed = self.site.is_support(joint)
            || self.site.level.all_loads().any(|load| Spot::at(load.place) == joint)
            || self.sketch.bars_at(joint).any(|bar| bar.role != Role::Web);
        if is_needed || self.sketch.bars_at(joint).count() > 2 {
            return;
        }
        self.lift(joint);
        if let [a, b] = self.lifted[..]
            && self.dice.chance(0.7)
        {
            self.put(Bar { ends: [a.far_end(joint), b.far_end(joint)], ..a });
        }
    }

    fn remove_joint(&mut self) -> Option<()> {
        let joint = self.any_joint()?;
        let is_web = self.sketch.bars_at(joint).all(|bar| bar.role == Role::Web);
        is_web.then(|| self.lift(joint))
    }

    /// Draws the two ends of a bar together, at one of them or half way.
    fn merge(&mut self) -> Option<()> {
        let bar = self.web_bar()?;
        let from = bar.ends[self.dice.below(2)];
        let to = bar.far_end(from);
        let can_move = |joint| self.is_loose(joint) && !self.site.is_support(joint);
        let (can_move_from, can_move_to) = (can_move(from), can_move(to));
        if !can_move_from {
            return None;
        }
        let are_twins = self.sketch.twin(self.site, from) == to;
        if !(are_twins || can_move_to && self.dice.chance(0.5)) {
            return self.move_joint(from, to, true);
        }
        let middle = self.site.grid_spot(from.place().lerp(to.place(), 0.5));
        self.move_joint(from, middle, true)?;
        self.move_joint(to, middle, true)
    }

    fn add(&mut self) -> Option<()> {
        let from = self.any_joint().or_else(|| self.dice.pick(self.site.given()))?;
        let to = self.joint_near(from)?;
        self.sketch.find([from, to]).err()?;
        let material = self.dice.pick(self.sketch.habits.palette.suiting(self.site, Role::Web))?;
        self.put(Bar::new(from, to, Role::Web).of(material))
    }

    fn rewire(&mut self) -> Option<()> {
        let mut bar = self.web_bar()?;
        self.sketch.remove(self.site, bar.ends);
        let end = self.dice.below(2);
        let left = bar.ends[end];
        bar.ends[end] = self.joint_near(left).filter(|joint| !bar.ends.contains(joint))?;
        self.put(bar)?;
        self.tidy(left);
        Some(())
    }

    /// Puts a braced joint near the middle of a bar, which is what stops a strut from buckling.
    fn split(&mut self) -> Option<()> {
        let bar = self.any_bar().filter(|bar| bar.role == Role::Web)?;
        let [a, b] = bar.line();
        let aside = (b - a).perp() * self.dice.between(-0.2, 0.2);
        let middle = self.site.grid_spot(a.lerp(b, 0.5) + aside);
        let brace = self.joint_near(middle).filter(|joint| !bar.ends.contains(joint))?;
        self.sketch.remove(self.site, bar.ends);
        for end in [bar.ends[0], bar.ends[1], brace] {
            self.put(Bar::new(end, middle, Role::Web))?;
        }
        Some(())
    }

    fn change_material(&mut self) -> Option<()> {
        let index = self.dice.below(self.sketch.bars.len());
        let bar = *self.sketch.bars.get(index)?;
        let (site, length) = (self.site, self.sketch.reach_needed(&bar));
        let choices = self.sketch.habits.palette.suiting(site, bar.role);
        let others =
            choices.filter(|&other| other != bar.material && reaches(site.material(other), length));
        let material = self.dice.pick(others)?;
        self.sketch.set_material(site, index, material);
        Some(())
    }

    /// Sets a machine's stroke or its phases, or a spring.
    fn turn_dial(&mut self) -> Option<()> {
        let site = self.site;
        let has_dials = |bar: &&Bar| {
            let material = site.material(bar.material);
            material.winch.is_some() || material.spring.is_some()
        };
        let mut bar = *self.dice.pick(self.sketch.bars.iter().filter(has_dials))?;
        let material = site.material(bar.material);
        if material.spring.is_some() {
            bar.settings.preload = dial(self.dice.between(-1.0, 1.0));
            bar.settings.damper = Some(dial(self.dice.share()));
        } else if site.level.phases.len() > 2 && self.dice.chance(0.4) {
            let phase = self.dice.below(site.level.phases.len());
            let idle = &mut bar.settings.idle_phases;
            idle.set(phase, !idle.contains(phase));
        } else {
            let strokes = material.strokes();
            let stroke = dial(material.stroke(bar.settings) + self.dice.between(-0.15, 0.15));
            bar.settings.stroke = Some(stroke.clamp(*strokes.start(), *strokes.end()));
        }
        self.sketch.remove(site, bar.ends);
        self.put(bar)
    }

    /// Adds a bar that a frame's motion would stretch or squeeze hard, for its length.
    pub(crate) fn brace(&mut self, frame: &Frame) -> bool {
        let site = self.site;
        for _ in 0..BRACE_ATTEMPTS {
            let movement = |joint: &Spot| frame.motion_of(*joint).length();
            let some = [(); 4].map(|()| self.any_joint()).into_iter().flatten();
            let Some(from) = some.max_by(|a, b| movement(a).total_cmp(&movement(b))) else { break };
            let mut best = (0.0, None);
            for to in self.sketch.joints().chain(site.supports.iter().copied()) {
                let span = to.place() - from.place();
                let length = span.length();
                if to == from || self.sketch.find([from, to]).is_ok() {
                    continue;
                }
                let strain =
                    (frame.motion_of(to) - frame.motion_of(from)).dot(span) / (length * length);
                let worth = strain.abs() / length * self.dice.between(0.4, 1.0);
                if worth > best.0 {
                    best = (worth, Some(to));
                }
            }
            if best.1.is_some_and(|to| self.sketch.add(site, Bar::new(from, to, Role::Web))) {
                return true;
            }
        }
        false
    }
}

/// The nearest that a slider can be set to, as it would be written.
pub(crate) fn dial(value: f64) -> f64 {
    (value / DIAL_STEP).round() / (1.0 / DIAL_STEP).round() + 0.0
}
