//! Bridges that open: leaves that swing, and spans that rise.

use super::trusses::Outline;
use super::{Drafter, Form};
use crate::search::moves::dial;
use crate::site::nearest;
use crate::sketch::{Bar, Role};
use crate::spot::Spot;

impl Drafter<'_> {
    pub(super) fn open(&mut self, form: Form) -> Option<()> {
        let machine = self.material(|material| material.winch.is_some())?;
        let outline =
            Outline { depth: self.dice.one_of([1.0, 1.0, -1.0]) * self.depth(), curve: 0.0 };
        for deck in self.decks.clone().into_iter().filter(|deck| deck.len() > 1) {
            let last = deck.len() - 1;
            if form == Form::Lift {
                self.split(&deck, 0);
                self.split(&deck, last);
                let joints = [deck.clone(), self.warren(&deck, outline)].concat();
                for end in [deck[0], deck[last]] {
                    let mut near = joints.clone();
                    near.sort_by_key(|joint| joint.x.abs_diff(end.x));
                    near.truncate(3);
                    self.drive(machine, end, &near);
                }
                continue;
            }
            let latches =
                (0..=last).filter(|&at| self.site.level.is_latch(self.site.end(deck[at])));
            let latch = self.dice.pick(latches).filter(|_| self.dice.chance(0.8));
            let cut = latch.unwrap_or_else(|| self.dice.one_of([0, last / 2, last / 2, last]));
            self.sketch.habits.is_mirrored &= 2 * cut == last;
            self.split(&deck, cut);
            for (leaf, hinge) in [(&deck[..=cut], deck[0]), (&deck[cut..], deck[last])] {
                let mut joints = leaf.to_vec();
                if leaf.len() > 2 {
                    joints.extend(self.warren(leaf, outline));
                }
                joints.retain(|&joint| joint != hinge && joint != deck[cut]);
                if leaf.len() == 2 {
                    joints.push(deck[cut]);
                }
                self.drive(machine, hinge, &joints);
            }
        }
        Some(())
    }

    /// Makes a joint of a deck part in every phase, if the level has not.
    fn split(&mut self, deck: &[Spot], at: usize) {
        if self.site.level.is_latch(self.site.end(deck[at])) {
            return;
        }
        let (bay, end) =
            if at == 0 { ([deck[0], deck[1]], 0) } else { ([deck[at - 1], deck[at]], 1) };
        if let Ok(index) = self.sketch.find(bay) {
            self.sketch.bars[index].settings.splits[end] = "left".parse().ok();
        }
    }

    /// Runs a machine from a support near `side` to one of the joints, set so as to raise it.
    fn drive(&mut self, machine: usize, side: Spot, joints: &[Spot]) {
        let site = self.site;
        let material = site.material(machine);
        let supports: Vec<Spot> = site
            .supports
            .iter()
            .copied()
            .filter(|&support| {
                let height = self.height_of(support);
                height > 0.4 || (height < -0.4 && !material.cable)
            })
            .collect();
        for _ in 0..6 {
            let some = [(); 3].map(|()| self.dice.pick(supports.iter().copied()));
            let (Some(support), Some(&joint)) =
                (nearest(some.into_iter().flatten(), side), self.dice.pick(joints.iter()))
            else {
                return;
            };
            let strokes = material.strokes();
            let full = if support.y > joint.y { *strokes.start() } else { *strokes.end() };
            let stroke =
                if self.dice.chance(0.6) { full } else { dial(full * self.dice.between(0.3, 0.9)) };
            let mut bar = Bar::new(support, joint, Role::Special).of(machine);
            if stroke != material.stroke(bar.settings) {
                bar.settings.stroke = Some(stroke);
            }
            if self.put(bar) {
                return;
            }
        }
    }
}
