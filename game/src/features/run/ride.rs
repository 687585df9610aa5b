//! The pedal, brake and boost of a ridden vehicle.

use crate::features::common::{Context, Outbox};
use skewback_rules::{Action, Control};

/// Keys and buttons share each control, which stays down until the last of them lets go.
#[derive(Default)]
pub(super) struct HeldControls {
    /// One for each key or button that is down.
    holds: Vec<Control>,
}

impl HeldControls {
    pub(super) fn is_held(&self, control: Control) -> bool {
        self.holds.contains(&control)
    }

    pub(super) fn press(&mut self, control: Control, cx: &Context, outbox: &mut Outbox) {
        if !self.is_held(control) {
            send(control, true, cx, outbox);
        }
        self.holds.push(control);
    }

    pub(super) fn release(&mut self, control: Control, cx: &Context, outbox: &mut Outbox) {
        if let Some(index) = self.holds.iter().position(|&held| held == control) {
            self.holds.swap_remove(index);
        }
        if !self.is_held(control) {
            send(control, false, cx, outbox);
        }
    }

    /// Tells a test that has just begun what is already down.
    pub(super) fn press_all(&self, cx: &Context, outbox: &mut Outbox) {
        for control in [Control::Pedal, Control::Brake, Control::Boost] {
            if self.is_held(control) {
                send(control, true, cx, outbox);
            }
        }
    }
}

fn send(control: Control, pressed: bool, cx: &Context, outbox: &mut Outbox) {
    if cx.session.is_running() && cx.level.rules.is_ridden() {
        // A step that is already past stands for the present one.
        outbox.apply(Action::Ride { step: 0, control, pressed });
    }
}
