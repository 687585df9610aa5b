//! The game's handle on the sound device.

use crate::Cue;
use crate::mixer::Mixer;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};

#[cfg(target_os = "linux")]
type Device = crate::alsa::Alsa;
#[cfg(not(target_os = "linux"))]
type Device = kira::DefaultBackend;

/// Past this many waiting, new commands are dropped.
const MAX_QUEUED_COMMANDS: usize = 256;

enum Command {
    Play(Cue),
    SetLoops(Vec<Cue>),
}

/// Plays sounds, or is silent if there is no device.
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
    let Ok(mut mixer) = Mixer::<Device>::new() else { return };
    for command in commands {
        match command {
            Command::Play(cue) => mixer.play(&cue),
            Command::SetLoops(cues) => mixer.set_loops(&cues),
        }
    }
}
