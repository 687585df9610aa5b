//! The pedal, brake and boost of a ridden vehicle.

use crate::features::common::{Context, ModeName, Outbox};
use skewback_rules::{Action, Control, Timeline};

const CONTROLS: [Control; 3] = [Control::Pedal, Control::Brake, Control::Boost];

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
        let was_held = self.is_held(control);
        self.holds.push(control);
        if !is_riding(cx) {
            return;
        }
        let is_rewound = cx.session.timeline().is_some_and(Timeline::is_rewound);
        if is_rewound || !was_held {
            send(control, true, outbox);
        }
        // That has taken the ride up from an earlier moment, when other controls were down.
        if is_rewound {
            for other in CONTROLS.into_iter().filter(|&other| other != control) {
                send(other, self.is_held(other), outbox);
            }
        }
    }

    pub(super) fn release(&mut self, control: Control, cx: &Context, outbox: &mut Outbox) {
        if let Some(index) = self.holds.iter().position(|&held| held == control) {
            self.holds.swap_remove(index);
        }
        if !self.is_held(control) && is_riding(cx) && cx.session.is_running() {
            send(control, false, outbox);
        }
    }

    /// Tells a test that has just begun what is already down.
    pub(super) fn press_all(&self, cx: &Context, outbox: &mut Outbox) {
        for control in CONTROLS {
            if self.is_held(control) && is_riding(cx) {
                send(control, true, outbox);
            }
        }
    }
}

/// Whether the player's own ride is on show, at a moment from which it can go on.
fn is_riding(cx: &Context) -> bool {
    let can_go_on = cx.session.crossing().is_some_and(|crossing| !crossing.is_finished());
    cx.mode == ModeName::Run && cx.replay.is_none() && cx.level.rules.is_ridden() && can_go_on
}

fn send(control: Control, pressed: bool, outbox: &mut Outbox) {
    // A step that is already past stands for the present one.
    outbox.apply(Action::Ride { step: 0, control, pressed });
}
