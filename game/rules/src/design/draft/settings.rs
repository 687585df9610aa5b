//! The edits that leave members where they are: hinges, and the settings of springs and machines.

use super::{Draft, Stock};
use crate::{Dial, End, Level, Member, Refusal};

impl Draft<'_> {
    /// Marks the end of every girder at a joint.
    pub(super) fn set_hinge(&mut self, joint: End, is_hinge: bool) -> Result<(), Refusal> {
        let joint = self.snap_to_joint(joint);
        let level = self.level;
        let girders = self.remove_members(joint, |member| {
            is_girder(level, member) && member.is_placed() && member.ends.contains(&joint)
        });
        if girders.is_empty() {
            return Err(Refusal::NoGirder);
        }
        for girder in &girders {
            let mut stock = Stock::of(girder);
            stock.settings.hinges[usize::from(girder.ends[1] == joint)] = is_hinge;
            self.add_member(&stock, girder.ends)?;
        }
        Ok(())
    }

    /// Marks a new girder at each joint that is a hinge, so that it stays one without the others.
    pub(super) fn keep_hinges(&self, member: &mut Member) {
        if !is_girder(self.level, member) {
            return;
        }
        for (joint, is_hinge) in member.ends.into_iter().zip(&mut member.settings.hinges) {
            let mut others = self.remaining_near([joint; 2]).map(|(_, other)| other);
            *is_hinge |=
                others.any(|other| other.is_placed() && other.hinges().any(|end| end == joint));
        }
    }

    pub(super) fn set_dial(
        &mut self,
        ends: [End; 2],
        dial: Dial,
        share: f64,
    ) -> Result<(), Refusal> {
        let member = if dial == Dial::Stroke {
            self.remove_machine(ends)?
        } else {
            self.remove_spring(ends)?
        };
        let mut stock = Stock::of(&member);
        stock.settings.set(dial, share);
        self.add_member(&stock, member.ends)
    }

    pub(super) fn switch_machine(
        &mut self,
        ends: [End; 2],
        phase: usize,
        is_on: bool,
    ) -> Result<(), Refusal> {
        let member = self.remove_machine(ends)?;
        self.check_phase(phase)?;
        let mut stock = Stock::of(&member);
        stock.settings.idle_phases.set(phase, !is_on);
        self.add_member(&stock, member.ends)
    }

    pub(super) fn check_phase(&self, phase: usize) -> Result<(), Refusal> {
        if phase < self.level.phase_count() { Ok(()) } else { Err(Refusal::NoSuchPhase(phase)) }
    }

    fn remove_machine(&mut self, ends: [End; 2]) -> Result<Member, Refusal> {
        let member = self.remove_between(ends)?;
        let winch = self.level.material(&member.material).and_then(|material| material.winch);
        if winch.is_some() { Ok(member) } else { Err(Refusal::NoMachine) }
    }

    fn remove_spring(&mut self, ends: [End; 2]) -> Result<Member, Refusal> {
        let member = self.remove_between(ends)?;
        let spring = self.level.material(&member.material).and_then(|material| material.spring);
        if spring.is_some() { Ok(member) } else { Err(Refusal::NoSpring) }
    }
}

fn is_girder(level: &Level, member: &Member) -> bool {
    level.material(&member.material).is_some_and(|material| material.welds)
}
