//! The game's handle on the sound device.

use crate::Cue;
use crate::mixer::Mixer;
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::time::{Duration, Instant};

#[cfg(target_os = "linux")]
type Device = crate::alsa::Alsa;
#[cfg(not(target_os = "linux"))]
type Device = kira::DefaultBackend;

/// Past this many waiting, new commands are dropped.
const MAX_QUEUED_COMMANDS: usize = 256;
/// How often a device that is missing is looked for.
const RETRY_INTERVAL: Duration = Duration::from_secs(2);

enum Command {
    Play(Cue),
    SetLoops(Vec<Cue>),
}

/// Plays sounds, or is silent while there is no device.
///
/// It opens the device and synthesises on a thread of its own, so that no frame waits.
pub struct Speaker {
    commands: SyncSender<Command>,
    /// The loops that the thread was last sent.
    loops: Vec<Cue>,
}

impl Speaker {
    /// Starts to open the default device, and returns at once.
    pub fn open() -> Self {
        let (commands, receiver) = sync_channel(MAX_QUEUED_COMMANDS);
        // With no thread, as with no device, every command is dropped.
        std::thread::Builder::new().spawn(move || run_mixer(receiver)).ok();
        Self { commands, loops: Vec::new() }
    }

    /// Plays a sound once.
    pub fn play(&self, cue: Cue) {
        self.commands.try_send(Command::Play(cue)).ok();
    }

    /// Loops these sounds and no others until the next call.
    pub fn hold(&mut self, cues: Vec<Cue>) {
        if cues == self.loops {
            return;
        }
        // If the queue is full, the next call tries again.
        if self.commands.try_send(Command::SetLoops(cues.clone())).is_ok() {
            self.loops = cues;
        }
    }
}

/// Carries out commands until the speaker is dropped.
fn run_mixer(commands: Receiver<Command>) {
    let mut mixer: Option<Mixer<Device>> = None;
    let mut loops = Vec::new();
    let mut next_try = Instant::now();
    loop {
        mixer.take_if(is_lost);
        if mixer.is_none() && Instant::now() >= next_try {
            mixer = Mixer::new().ok();
            next_try = Instant::now() + RETRY_INTERVAL;
            if let Some(mixer) = &mut mixer {
                mixer.set_loops(&loops);
            }
        }
        match (commands.recv_timeout(RETRY_INTERVAL), &mut mixer) {
            (Ok(Command::Play(cue)), Some(mixer)) => mixer.play(&cue),
            (Ok(Command::SetLoops(cues)), mixer) => {
                loops = cues;
                if let Some(mixer) = mixer {
                    mixer.set_loops(&loops);
                }
            }
            (Ok(Command::Play(_)), None) | (Err(RecvTimeoutError::Timeout), _) => {}
            (Err(RecvTimeoutError::Disconnected), _) => return,
        }
    }
}

#[cfg(target_os = "linux")]
fn is_lost(mixer: &mut Mixer<Device>) -> bool {
    mixer.backend().is_lost()
}

/// Elsewhere, kira follows the system's default device by itself.
#[cfg(not(target_os = "linux"))]
fn is_lost(_: &mut Mixer<Device>) -> bool {
    false
}
