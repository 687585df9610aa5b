//! Finds gamepads as they come and go, and reports them all as one.

#[cfg(target_os = "linux")]
mod joydev;
#[cfg(any(windows, target_os = "macos"))]
mod portable;

use crate::app::PadState;
use crate::services::lock;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

/// A resting stick trembles by less than this, which must not wake the game.
const TREMBLE: f32 = 0.1;

/// Calls `tell` from other threads whenever what is held changes.
pub(super) fn watch(tell: impl Fn(PadState) + Send + 'static) {
    let pads = Pads::new(tell);
    // With no thread there are no gamepads, and the rest of the game still works.
    #[cfg(target_os = "linux")]
    std::thread::Builder::new().spawn(move || joydev::watch(&pads)).ok();
    #[cfg(any(windows, target_os = "macos"))]
    std::thread::Builder::new().spawn(move || portable::watch(&pads)).ok();
}

/// Steam shows a gamepad twice, as itself and as a copy, so a button is down while it is on any.
#[derive(Clone)]
struct Pads(Arc<Mutex<Merger>>);

struct Merger {
    states: BTreeMap<usize, PadState>,
    told: PadState,
    tell: Box<dyn Fn(PadState) + Send>,
}

impl Pads {
    fn new(tell: impl Fn(PadState) + Send + 'static) -> Self {
        let merger =
            Merger { states: BTreeMap::new(), told: PadState::default(), tell: Box::new(tell) };
        Self(Arc::new(Mutex::new(merger)))
    }

    fn update(&self, pad: usize, state: PadState) {
        let mut merger = lock(&self.0);
        let mut merged = PadState { make: state.make, ..PadState::default() };
        merger.states.insert(pad, state);
        for state in merger.states.values() {
            merged.buttons.extend(&state.buttons);
            for (most, stick) in merged.sticks.iter_mut().zip(state.sticks) {
                if stick.length() > most.length().max(TREMBLE) {
                    *most = stick;
                }
            }
        }
        if merged.buttons != merger.told.buttons || merged.sticks != merger.told.sticks {
            merger.told = merged.clone();
            (merger.tell)(merged);
        }
    }

    /// Whatever it held is let go.
    fn remove(&self, pad: usize) {
        self.update(pad, PadState::default());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::PadButton;
    use skewback_paint::Point;

    #[test]
    fn a_pad_and_its_copy_press_once_and_a_trembling_stick_says_nothing() {
        let (sender, told) = std::sync::mpsc::channel();
        let pads = Pads::new(move |state| sender.send(state).unwrap());
        let pressed = PadState { buttons: [PadButton::A].into(), ..PadState::default() };
        pads.update(0, PadState { sticks: [Point::new(0.05, 0.0); 2], ..PadState::default() });
        pads.update(0, pressed.clone());
        pads.update(1, pressed.clone());
        pads.update(0, PadState::default());
        assert_eq!(told.try_iter().collect::<Vec<_>>(), [pressed]);

        pads.remove(1);
        assert_eq!(told.try_iter().collect::<Vec<_>>(), [PadState::default()]);
    }
}
