//! Solves contacts and ties by projected Gauss-Seidel, starting from the forces of the substep
//! before.

use super::Bodies;
use super::coupling::SolverBody;
use crate::Vec2;
use crate::truss::{Loads, Response};

/// Starting from old forces makes a long chain of blocks shudder, unless the sweeps outnumber a
/// contact's stiffness over its block's inertia. So there may be this many, but each visits only
/// what the one before it woke.
const MAX_SWEEPS: usize = 40;
/// The change of speed that wakes a body, in metres a second.
const WAKE_SPEED: f64 = 2e-4;

impl Loads for Bodies {
    fn press(&mut self, response: Response) {
        self.prepare(&response);
        for sweep in 0..MAX_SWEEPS {
            if !self.sweep(sweep) {
                break;
            }
        }
        self.solver.deck.move_truss(response);
    }

    fn forces(&self) -> impl Iterator<Item = (u32, Vec2)> {
        self.solver.deck.forces()
    }
}

impl Bodies {
    /// Starts every velocity afresh, with the forces last found.
    fn prepare(&mut self, response: &Response) {
        let solver = &mut self.solver;
        debug_assert_eq!(solver.bodies.len(), self.rigids.len());
        for (body, rigid) in solver.bodies.iter_mut().zip(&self.rigids) {
            if !rigid.held {
                *body = SolverBody::new(rigid);
            }
        }
        solver.deck.prepare(response);
        for tie in &mut self.ties {
            if tie.holds() {
                tie.prepare(solver);
            }
        }
        for contact in &mut self.contacts {
            contact.prepare(solver);
        }
    }

    /// Relaxes each tie and contact that is awake. Returns whether another sweep is needed.
    fn sweep(&mut self, sweep: usize) -> bool {
        let solver = &mut self.solver;
        let mut woke_any = false;
        for tie in &mut self.ties {
            if !tie.holds() || !solver.is_awake(&tie.coupling, sweep) {
                continue;
            }
            if tie.relax(solver) > WAKE_SPEED {
                solver.wake(&tie.coupling, sweep);
                woke_any = true;
            }
        }
        for contact in &mut self.contacts {
            if !solver.is_awake(&contact.coupling, sweep) {
                continue;
            }
            if contact.relax(solver) > WAKE_SPEED {
                solver.wake(&contact.coupling, sweep);
                woke_any = true;
            }
        }
        woke_any
    }
}
