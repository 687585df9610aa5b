//! Output through the system's ALSA library, which PulseAudio and PipeWire also serve.
#![allow(unsafe_code, reason = "the library is C, and is loaded at run time")]

use crate::SAMPLE_RATE;
use kira::backend::{Backend, Renderer};
use libloading::Library;
use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::sync::{Arc, Weak};
use std::time::Duration;

const PLAYBACK: c_int = 0;
const SIGNED_16_LITTLE_ENDIAN: c_int = 2;
const INTERLEAVED: c_int = 3;
const LATENCY_MICROSECONDS: c_uint = 60_000;
const FRAMES: usize = 768;
/// After each write, which holds four times as much sound.
const REST: Duration = Duration::from_millis(4);

type Pcm = *mut c_void;
type Logger = extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char, *mut c_void);
type Open = unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int;
type SetParameters =
    unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int;
type Write = unsafe extern "C" fn(Pcm, *const c_void, c_ulong) -> c_long;
type Recover = unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int;

/// Having no sound card is no fault, so the library is kept from saying so on the terminal.
extern "C" fn say_nothing(
    _: *const c_char,
    _: c_int,
    _: *const c_char,
    _: c_int,
    _: *const c_char,
    _: *mut c_void,
) {
}

/// It plays until it is dropped.
pub(crate) struct Alsa(Arc<()>);

impl Backend for Alsa {
    type Settings = ();
    type Error = std::io::Error;

    fn setup((): (), _: usize) -> std::io::Result<(Self, u32)> {
        Ok((Self(Arc::new(())), SAMPLE_RATE))
    }

    fn start(&mut self, renderer: Renderer) -> std::io::Result<()> {
        let (owner, (opened, answer)) = (Arc::downgrade(&self.0), std::sync::mpsc::channel());
        std::thread::Builder::new()
            .spawn(move || play(renderer, &owner, move || _ = opened.send(())))?;
        answer.recv().map_err(std::io::Error::other)
    }
}

fn play(mut renderer: Renderer, owner: &Weak<()>, on_open: impl FnOnce()) -> Option<()> {
    // SAFETY: the signatures are those of <alsa/pcm.h> and <alsa/error.h>. The library is never unloaded, the
    // handle is used only on this thread and only once it is open, and each write gives the length of its buffer.
    unsafe {
        let library: &Library = Box::leak(Box::new(Library::new("libasound.so.2").ok()?));
        library
            .get::<unsafe extern "C" fn(Logger) -> *mut c_void>(b"snd_lib_error_set_local")
            .ok()?(say_nothing);
        let (open, set_parameters) = (
            library.get::<Open>(b"snd_pcm_open").ok()?,
            library.get::<SetParameters>(b"snd_pcm_set_params").ok()?,
        );
        let (write, recover) = (
            library.get::<Write>(b"snd_pcm_writei").ok()?,
            library.get::<Recover>(b"snd_pcm_recover").ok()?,
        );
        let mut pcm = std::ptr::null_mut();
        let is_open = open(&mut pcm, c"default".as_ptr(), PLAYBACK, 0) == 0
            && set_parameters(
                pcm,
                SIGNED_16_LITTLE_ENDIAN,
                INTERLEAVED,
                2,
                SAMPLE_RATE,
                1,
                LATENCY_MICROSECONDS,
            ) == 0;
        is_open.then(on_open)?;
        let mut mixed = [0.0; 2 * FRAMES];
        while owner.strong_count() > 0 {
            renderer.on_start_processing();
            renderer.process(&mut mixed, 2);
            let samples = mixed.map(|sample| ((sample * f32::from(i16::MAX)) as i16).to_le());
            let written = write(pcm, samples.as_ptr().cast(), FRAMES as c_ulong);
            if written < 0 && recover(pcm, written as c_int, 1) < 0 {
                break;
            }
            // A device that discards its sound never makes a write wait.
            std::thread::sleep(REST);
        }
        library.get::<unsafe extern "C" fn(Pcm) -> c_int>(b"snd_pcm_close").ok()?(pcm);
    }
    Some(())
}
