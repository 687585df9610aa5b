//! The rider's input: what is pressed at each step.

use super::Crossing;
use crate::{Action, Control};
use std::sync::Arc;

/// A control going down or up.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Input {
    /// Counted from the end of settling.
    pub(crate) step: u32,
    pub(crate) control: Control,
    pub(crate) pressed: bool,
}

/// Which controls are down.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct PressedControls {
    pub(super) pedal: bool,
    pub(super) brake: bool,
    pub(super) boost: bool,
}

impl Crossing {
    /// Whether the rider is holding a control down.
    pub fn is_pressed(&self, control: Control) -> bool {
        match control {
            Control::Pedal => self.pressed.pedal,
            Control::Brake => self.pressed.brake,
            Control::Boost => self.pressed.boost,
        }
    }

    /// All the input that it has been given, as [`Action::Ride`]s in order of step.
    pub fn input_actions(&self) -> impl Iterator<Item = Action> {
        self.inputs.iter().map(|&Input { step, control, pressed }| Action::Ride {
            step,
            control,
            pressed,
        })
    }

    /// Has a control pressed or let go at a step, counted from the end of settling.
    pub fn ride(&mut self, step: u32, control: Control, pressed: bool) {
        self.add_input(Input { step, control, pressed });
    }

    /// Schedules an input after any others of its step. A step that has passed means the next one.
    pub(crate) fn add_input(&mut self, input: Input) {
        let step = input.step.max(self.outcome.steps);
        let inputs = Arc::make_mut(&mut self.inputs);
        let index = inputs.partition_point(|other| other.step <= step);
        inputs.insert(index, Input { step, ..input });
    }

    /// Forgets the input that has yet to act.
    pub(crate) fn drop_future_inputs(&mut self) {
        let step = self.outcome.steps;
        Arc::make_mut(&mut self.inputs).retain(|input| input.step < step);
    }

    /// Presses and releases the controls that are scheduled for the coming step.
    pub(super) fn apply_due_inputs(&mut self) {
        let step = self.outcome.steps;
        let first_due = self.inputs.partition_point(|input| input.step < step);
        for input in self.inputs[first_due..].iter().take_while(|input| input.step == step) {
            match input.control {
                Control::Pedal => self.pressed.pedal = input.pressed,
                Control::Brake => self.pressed.brake = input.pressed,
                Control::Boost => self.pressed.boost = input.pressed,
            }
        }
    }
}
