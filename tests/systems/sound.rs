//! What the game plays, as recorded from a PulseAudio server of the test's own.

use crate::desktop::{Desktop, Process};
use std::io::Read;
use std::process::{Command, Stdio};

/// Of one channel, in a quarter of a second.
const SAMPLES: usize = 12_000;
/// Only bounds a test that has already failed.
const MAX_RECORDINGS: usize = 240;
/// As shares of the loudest that a sample can be. Music is quiet, and effects are not.
const MUSIC: f32 = 0.01;
const EFFECT: f32 = 0.12;

fn pulse(desktop: &Desktop, program: &str) -> Command {
    let mut command = Command::new(program);
    command.env("HOME", desktop.dir.path("")).env("XDG_RUNTIME_DIR", desktop.dir.path(""));
    command.env_remove("PULSE_SERVER").stderr(Stdio::null());
    command
}

fn start_server(desktop: &Desktop) -> Process {
    let modules = ["-L", "module-native-protocol-unix", "-L", "module-null-sink sink_name=tape"];
    Process::spawn(
        pulse(desktop, "pulseaudio")
            .args(["-n", "--exit-idle-time=-1", "--use-pid-file=false"])
            .args(modules),
    )
}

/// Records until a peak passes `least`, while doing `act`, and returns that peak.
fn listen_for(least: f32, desktop: &Desktop, act: impl Fn()) -> f32 {
    for _ in 0..MAX_RECORDINGS {
        let format = [
            "-d",
            "tape.monitor",
            "--format=s16le",
            "--rate=48000",
            "--channels=1",
            "--latency-msec=30",
        ];
        let mut recorder =
            Process::spawn(pulse(desktop, "parec").args(format).stdout(Stdio::piped()));
        let mut bytes = vec![0; 2 * SAMPLES];
        let tape = recorder.child.stdout.as_mut().unwrap();
        if tape.read_exact(&mut bytes).is_err() {
            // The server is not up yet.
            desktop.xdotool("sleep 0.25");
            continue;
        }
        act();
        tape.read_exact(&mut bytes).unwrap();
        let samples = bytes.as_chunks().0.iter().map(|&pair| f32::from(i16::from_le_bytes(pair)));
        let peak = samples.fold(0.0, |peak, sample| sample.abs().max(peak)) / f32::from(i16::MAX);
        if peak > least {
            return peak;
        }
    }
    panic!("nothing louder than {least} was heard");
}

#[test]
#[ignore = "needs PulseAudio"]
fn music_and_effects_arrive_and_come_back_with_the_device() {
    let desktop = Desktop::new();
    desktop.dir.write(".asoundrc", "pcm.!default { type pulse }");
    let mut game = desktop.dir.command("--level short-span --state-file state.json");
    let _game = Process::spawn(
        game.env("HOME", desktop.dir.path(""))
            .env("DISPLAY", &desktop.display)
            .env_remove("PULSE_SERVER"),
    );
    let state = desktop.wait_for("building", |state| state["mode"] == "build");

    // The first server comes after the game has started, and the second after the first has gone.
    for joint in 0..2 {
        let _server = start_server(&desktop);
        assert!(listen_for(MUSIC, &desktop, || {}) < EFFECT);
        let peak = listen_for(EFFECT, &desktop, || {
            desktop.drag(&state, [joint, joint + 1]);
            desktop.press("clear");
        });
        assert!(peak < 0.99, "it clips");
    }
}
