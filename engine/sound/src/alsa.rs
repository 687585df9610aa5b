//! Output through the system's ALSA library, which PulseAudio and PipeWire also serve.
#![allow(unsafe_code, reason = "the library is C, and is loaded at run time")]

use crate::SAMPLE_RATE;
use kira::backend::{Backend, Renderer};
use libloading::Library;
use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::io;
use std::sync::{Arc, OnceLock, Weak, mpsc};
use std::time::Duration;

// As in <alsa/pcm.h>.
const SND_PCM_STREAM_PLAYBACK: c_int = 0;
const SND_PCM_FORMAT_S16_LE: c_int = 2;
const SND_PCM_ACCESS_RW_INTERLEAVED: c_int = 3;
const BLOCKING_MODE: c_int = 0;
const ALLOW_RESAMPLING: c_int = 1;
const RECOVER_SILENTLY: c_int = 1;

const CHANNELS: u16 = 2;
const LATENCY_MICROSECONDS: c_uint = 60_000;
const FRAMES_PER_WRITE: usize = 768;
const SAMPLES_PER_WRITE: usize = FRAMES_PER_WRITE * CHANNELS as usize;
/// About a quarter of the time that a write takes to play.
const PAUSE_AFTER_WRITE: Duration = Duration::from_millis(4);

/// A `snd_pcm_t *`.
type Handle = *mut c_void;
type Logger = extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char, *mut c_void);

/// A kira backend that plays until it is dropped.
pub(crate) struct Alsa {
    /// The audio thread holds a weak pointer to this, and stops once it is gone.
    alive: Arc<()>,
}

impl Alsa {
    /// Whether the audio thread has ended, as it does when its device goes.
    pub(crate) fn is_lost(&self) -> bool {
        Arc::weak_count(&self.alive) == 0
    }
}

impl Backend for Alsa {
    type Settings = ();
    type Error = io::Error;

    fn setup(_settings: (), _buffer_size: usize) -> io::Result<(Self, u32)> {
        Ok((Self { alive: Arc::new(()) }, SAMPLE_RATE))
    }

    /// Starts the audio thread, and waits to hear whether it could open the device.
    fn start(&mut self, renderer: Renderer) -> io::Result<()> {
        let alive = Arc::downgrade(&self.alive);
        let (sender, receiver) = mpsc::channel();
        std::thread::Builder::new().spawn(move || match Pcm::open_default() {
            Ok(pcm) => {
                sender.send(Ok(())).ok();
                play(pcm, renderer, &alive);
            }
            Err(error) => {
                sender.send(Err(error)).ok();
            }
        })?;
        receiver.recv().map_err(io::Error::other)?
    }
}

/// Feeds the device until the backend is dropped or the device fails.
fn play(mut pcm: Pcm, mut renderer: Renderer, alive: &Weak<()>) {
    let mut mixed = [0.0; SAMPLES_PER_WRITE];
    while alive.strong_count() > 0 {
        renderer.on_start_processing();
        renderer.process(&mut mixed, CHANNELS);
        let samples = mixed.map(|sample| ((sample * f32::from(i16::MAX)) as i16).to_le());
        if pcm.write(&samples).is_err() {
            break;
        }
        // A device that discards its sound never makes a write wait.
        std::thread::sleep(PAUSE_AFTER_WRITE);
    }
    pcm.close();
}

/// The functions of the library that are used, as <alsa/pcm.h> and <alsa/error.h> declare them.
#[derive(Clone, Copy)]
struct Functions {
    set_logger: unsafe extern "C" fn(Logger) -> *mut c_void,
    open: unsafe extern "C" fn(*mut Handle, *const c_char, c_int, c_int) -> c_int,
    set_params: unsafe extern "C" fn(Handle, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int,
    write: unsafe extern "C" fn(Handle, *const c_void, c_ulong) -> c_long,
    recover: unsafe extern "C" fn(Handle, c_int, c_int) -> c_int,
    close: unsafe extern "C" fn(Handle) -> c_int,
}

impl Functions {
    fn load() -> Result<Self, libloading::Error> {
        // SAFETY: each field has the type that the headers give its function, and the library is
        // leaked, so the pointers stay good.
        unsafe {
            let library: &Library = Box::leak(Box::new(Library::new("libasound.so.2")?));
            Ok(Self {
                set_logger: *library.get(b"snd_lib_error_set_local")?,
                open: *library.get(b"snd_pcm_open")?,
                set_params: *library.get(b"snd_pcm_set_params")?,
                write: *library.get(b"snd_pcm_writei")?,
                recover: *library.get(b"snd_pcm_recover")?,
                close: *library.get(b"snd_pcm_close")?,
            })
        }
    }
}

/// An open playback device. Its raw handle keeps it on the thread that opened it.
struct Pcm {
    functions: Functions,
    handle: Handle,
}

impl Pcm {
    /// Opens the default device for 16-bit stereo at [`SAMPLE_RATE`].
    fn open_default() -> io::Result<Self> {
        static FUNCTIONS: OnceLock<Option<Functions>> = OnceLock::new();
        let functions =
            FUNCTIONS.get_or_init(|| Functions::load().ok()).ok_or(io::ErrorKind::Unsupported)?;
        let mut handle = std::ptr::null_mut();
        let name = c"default".as_ptr();
        // SAFETY: the name is a C string, and the handle is used only once it is open.
        unsafe {
            (functions.set_logger)(log_nothing);
            check((functions.open)(&mut handle, name, SND_PCM_STREAM_PLAYBACK, BLOCKING_MODE))?;
            let configured = check((functions.set_params)(
                handle,
                SND_PCM_FORMAT_S16_LE,
                SND_PCM_ACCESS_RW_INTERLEAVED,
                CHANNELS.into(),
                SAMPLE_RATE,
                ALLOW_RESAMPLING,
                LATENCY_MICROSECONDS,
            ));
            if configured.is_err() {
                (functions.close)(handle);
            }
            configured?;
        }
        Ok(Self { functions, handle })
    }

    /// Waits until the device has taken the samples. It fails only if the device cannot recover,
    /// as it can from running dry.
    fn write(&mut self, samples: &[i16; SAMPLES_PER_WRITE]) -> io::Result<()> {
        let Functions { write, recover, .. } = self.functions;
        // SAFETY: the handle is open, and the buffer holds this many frames.
        unsafe {
            let written = write(self.handle, samples.as_ptr().cast(), FRAMES_PER_WRITE as c_ulong);
            if written < 0 {
                check(recover(self.handle, written as c_int, RECOVER_SILENTLY))?;
            }
        }
        Ok(())
    }

    fn close(self) {
        // SAFETY: the handle is open, and cannot be used again.
        unsafe { (self.functions.close)(self.handle) };
    }
}

/// The library reports a failure as a negative `errno`.
fn check(status: c_int) -> io::Result<()> {
    if status < 0 { Err(io::Error::from_raw_os_error(-status)) } else { Ok(()) }
}

/// Having no sound card is no fault, so the library is kept from saying so on the terminal.
extern "C" fn log_nothing(
    _file: *const c_char,
    _line: c_int,
    _function: *const c_char,
    _error: c_int,
    _format: *const c_char,
    _arguments: *mut c_void,
) {
}
