use crate::Cue;
use crate::mixer::Mixer;
use std::sync::mpsc::{SyncSender, sync_channel};

#[cfg(target_os = "linux")]
type Device = crate::alsa::Alsa;
#[cfg(not(target_os = "linux"))]
type Device = kira::DefaultBackend;

const MOST_WAITING: usize = 256;

enum Order {
    Play(Cue),
    Hold(Vec<Cue>),
}

/// Opens the device and synthesises on a thread of its own, so that no frame waits. With no device it is silent.
pub struct Speaker {
    orders: SyncSender<Order>,
    held: Vec<Cue>,
}

impl Speaker {
    pub fn open() -> Self {
        let (orders, received) = sync_channel(MOST_WAITING);
        let work = move || {
            let Some(mut mixer) = Mixer::<Device>::new() else { return };
            for order in received {
                match order {
                    Order::Play(cue) => mixer.play(&cue),
                    Order::Hold(cues) => mixer.hold(&cues),
                }
            }
        };
        std::thread::Builder::new().spawn(work).ok();
        Self { orders, held: Vec::new() }
    }

    pub fn play(&self, cue: Cue) {
        self.orders.try_send(Order::Play(cue)).ok();
    }

    /// Loops these sounds and no others until the next call.
    pub fn hold(&mut self, cues: Vec<Cue>) {
        if cues != self.held && self.orders.try_send(Order::Hold(cues.clone())).is_ok() {
            self.held = cues;
        }
    }
}
