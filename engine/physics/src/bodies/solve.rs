//! Solves contacts and ties by projected Gauss-Seidel, starting from the forces of the substep
//! before.

use super::Bodies;
use super::coupling::SolverBody;
use crate::Vec2;
use crate::truss::{Loads, Response};
use crate::work::{Meter, OverLimit, cost};

/// Starting from old forces makes a long chain of blocks shudder, unless the sweeps outnumber a
/// contact's stiffness over its block's inertia. So there may be this many, but each visits only
/// what the one before it woke.
const MAX_SWEEPS: usize = 40;
/// The change of speed that wakes a body, in metres a second. What is left unsolved keeps blocks
/// trembling at ten to forty times this, so it shrinks to a smaller share of their own speed.
const MAX_WAKE_SPEED: f64 = 2e-4;
const MIN_WAKE_SPEED: f64 = 1e-7;
const WAKE_SHARE: f64 = 0.005;

impl Loads for Bodies {
    fn press(&mut self, response: Response, meter: &mut Meter) -> Result<(), OverLimit> {
        let full_sweep_work = self.full_sweep_work();
        meter.spend(full_sweep_work + self.rigids.len() * cost::PROBE)?;
        self.prepare(&response, meter)?;
        let wake_speed = self.wake_speed();
        for sweep in 0..MAX_SWEEPS {
            // What a sweep visits is known only afterwards.
            meter.check(full_sweep_work)?;
            if !self.sweep(sweep, wake_speed, meter)? {
                break;
            }
        }
        self.solver.deck.move_truss(response, meter)
    }

    fn forces(&self) -> impl Iterator<Item = (u32, Vec2)> {
        self.solver.deck.forces()
    }
}

impl Bodies {
    fn wake_speed(&self) -> f64 {
        if !self.stills_blocks {
            return MAX_WAKE_SPEED;
        }
        let blocks = self.rigids.iter().filter(|rigid| !rigid.held && !rigid.is_vehicle());
        match blocks.map(|block| block.top_speed()).reduce(f64::max) {
            Some(fastest) => (WAKE_SHARE * fastest).clamp(MIN_WAKE_SPEED, MAX_WAKE_SPEED),
            None => MAX_WAKE_SPEED,
        }
    }

    /// The work of relaxing every tie and contact.
    fn full_sweep_work(&self) -> usize {
        let ties = self.ties.iter().map(|tie| &tie.coupling);
        let couplings = ties.chain(self.contacts.iter().map(|contact| &contact.coupling));
        couplings.map(|coupling| cost::RELAX + self.solver.deck.reach_work(coupling)).sum()
    }

    /// Starts every velocity afresh, with the forces last found.
    fn prepare(&mut self, response: &Response, meter: &mut Meter) -> Result<(), OverLimit> {
        let solver = &mut self.solver;
        debug_assert_eq!(solver.bodies.len(), self.rigids.len());
        for (body, rigid) in solver.bodies.iter_mut().zip(&self.rigids) {
            *body = if rigid.held { SolverBody::default() } else { SolverBody::new(rigid) };
        }
        solver.deck.prepare(response, meter)?;
        for tie in &mut self.ties {
            if tie.holds() {
                tie.prepare(solver);
            }
        }
        for contact in &mut self.contacts {
            contact.prepare(solver);
        }
        Ok(())
    }

    /// Relaxes each tie and contact that is awake. Returns whether another sweep is needed.
    fn sweep(
        &mut self,
        sweep: usize,
        wake_speed: f64,
        meter: &mut Meter,
    ) -> Result<bool, OverLimit> {
        let solver = &mut self.solver;
        let mut woke_any = false;
        let mut work = (self.ties.len() + self.contacts.len()) * cost::GLANCE;
        for tie in &mut self.ties {
            if !tie.holds() || !solver.is_awake(&tie.coupling, sweep) {
                continue;
            }
            work += cost::RELAX + solver.deck.reach_work(&tie.coupling);
            if tie.relax(solver) > wake_speed {
                solver.wake(&tie.coupling, sweep);
                woke_any = true;
            }
        }
        for contact in &mut self.contacts {
            if !solver.is_awake(&contact.coupling, sweep) {
                continue;
            }
            work += cost::RELAX + solver.deck.reach_work(&contact.coupling);
            if contact.relax(solver) > wake_speed {
                solver.wake(&contact.coupling, sweep);
                woke_any = true;
            }
        }
        meter.spend(work)?;
        Ok(woke_any)
    }
}
