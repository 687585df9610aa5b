//! What the game asks of the system, any of which may be missing.

use super::event_loop::Message;
use crate::app::Game;
use mundy::{Contrast, Interest, Preferences, ReducedMotion, Subscription};
use skewback_ui::Argument;
use std::io;
use std::path::Path;
use winit::error::EventLoopError;
use winit::event_loop::{EventLoop, EventLoopProxy};
use winit::window::{Icon, WindowAttributes};

const NO_DISPLAY: &str = "no display was found. Start Skewback from a desktop session, or give it \
    a virtual one: on Debian or Ubuntu, `sudo apt install xvfb` and then `xvfb-run skewback`. \
    `skewback run` and `skewback shot` need no display.";
const NO_WINDOW: &str = "the system would not give it a window. Start Skewback from the desktop.";
const NO_LIBRARY: &str = "a window library is missing. On Debian or Ubuntu: \
    `sudo apt install libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1`.";

/// Connects to the display, or else says what the player can do about it.
pub(super) fn event_loop() -> Result<EventLoop<Message>, String> {
    // winit panics when it cannot load xkbcommon.
    let usual_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(|_| {}));
    let caught = std::panic::catch_unwind(|| EventLoop::with_user_event().build());
    std::panic::set_hook(usual_hook);
    match caught {
        Ok(built) => built.map_err(|error| explain(&error)),
        Err(_) => Err(NO_LIBRARY.to_owned()),
    }
}

fn explain(error: &EventLoopError) -> String {
    let text = error.to_string();
    let cause = without_source_location(&text);
    let names_a_library = cause.to_lowercase().contains("librar");
    let advice = match names_a_library {
        _ if !cfg!(target_os = "linux") => NO_WINDOW,
        true => NO_LIBRARY,
        false => NO_DISPLAY,
    };
    format!("{advice} ({cause})")
}

/// winit's errors begin with a place in its source, such as `mod.rs:12: `, which would mislead.
fn without_source_location(text: &str) -> &str {
    if let Some((_, after_file)) = text.split_once(".rs:")
        && let Some((_, after_line)) = after_file.split_once(": ")
    {
        return after_line;
    }
    text
}

fn icon() -> Option<Icon> {
    let file = io::Cursor::new(include_bytes!("../../desktop/skewback.png"));
    let mut reader = png::Decoder::new(file).read_info().ok()?;
    let mut pixels = vec![0; reader.output_buffer_size()?];
    let frame = reader.next_frame(&mut pixels).ok()?;
    Icon::from_rgba(pixels, frame.width, frame.height).ok()
}

/// The window's icon, and the name by which a desktop finds its entry.
pub(super) fn window_attributes() -> WindowAttributes {
    let attributes = WindowAttributes::default().with_window_icon(icon());
    #[cfg(target_os = "linux")]
    let attributes =
        winit::platform::x11::WindowAttributesExtX11::with_name(attributes, "skewback", "skewback");
    attributes
}

/// Sends the desktop's accessibility settings to the event loop, until the result is dropped.
pub(super) fn follow_preferences(proxy: EventLoopProxy<Message>) -> Subscription {
    let interest = Interest::Contrast | Interest::ReducedMotion;
    Preferences::subscribe(interest, move |preferences: Preferences| {
        let message = Message::Preferences {
            high_contrast: preferences.contrast == Contrast::More,
            reduced_motion: preferences.reduced_motion == ReducedMotion::Reduce,
        };
        proxy.send_event(message).ok();
    })
}

/// Opens a folder in the desktop's file manager, or else tells the player why not.
pub(super) fn show_folder(folder: &Path, game: &mut Game) {
    if let Err(error) = open_folder(folder) {
        let folder = Argument::Text(folder.display().to_string());
        let cause = Argument::Text(error.to_string());
        game.say("folder-failed", &[("folder", folder), ("cause", cause)]);
    }
}

fn open_folder(folder: &Path) -> io::Result<()> {
    let folder = std::path::absolute(folder)?;
    // Making it first also shows that it is a folder, and so that nothing is run by opening it.
    std::fs::create_dir_all(&folder)?;
    open::that_detached(folder)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_icon_decodes() {
        assert!(super::icon().is_some());
    }
}
