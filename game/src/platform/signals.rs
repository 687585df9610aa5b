//! Saves before the game is ended from outside: by `kill`, Ctrl+C, a logout or a shutdown.

use crate::saves::Writer;
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;
use std::sync::Arc;
use std::time::Duration;

/// How long a disk that does not answer may keep the game from ending.
const MAX_WAIT: Duration = Duration::from_secs(10);

/// It needs nothing of the window's thread, which may be the very thing that is stuck.
pub(super) fn save_when_signalled(writer: Arc<Writer>) -> std::io::Result<()> {
    let mut signals = Signals::new([SIGTERM, SIGHUP, SIGINT])?;
    std::thread::Builder::new().spawn(move || {
        let Some(signal) = signals.forever().next() else { return };
        let end = move || emulate_default_handler(signal).ok();
        let deadline = move || {
            std::thread::sleep(MAX_WAIT);
            end()
        };
        std::thread::Builder::new().spawn(deadline).ok();
        if let Some(message) = writer.flush() {
            eprintln!("error: {}", super::crash::unsaved_in_words(&message));
        }
        end();
    })?;
    Ok(())
}
