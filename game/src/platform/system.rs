//! What the game asks of the system, any of which may be missing.

use super::window::Message;
use crate::app::Game;
use mundy::{Contrast, Interest, Preferences, ReducedMotion, Subscription};
use skewback_ui::Argument;
use skewback_ui::Clipboard;
use std::path::Path;
use winit::event_loop::{EventLoop, EventLoopProxy};
use winit::window::{Icon, WindowAttributes};

const NO_DISPLAY: &str = "no display was found. Start Skewback from a desktop session, or give it a virtual one: on Debian or \
    Ubuntu, `sudo apt install xvfb` and then `xvfb-run skewback`. `skewback run` and `skewback shot` need no display.";
const NO_LIBRARY: &str = "a window library is missing. On Debian or Ubuntu: \
    `sudo apt install libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1`.";

pub(super) fn event_loop() -> Result<EventLoop<Message>, String> {
    // winit panics when it cannot load xkbcommon.
    let hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(|_| {}));
    let built = std::panic::catch_unwind(|| EventLoop::with_user_event().build());
    std::panic::set_hook(hook);
    built.map_err(|_| NO_LIBRARY.to_owned())?.map_err(|error| {
        // The text begins with a place in winit's source, which would only mislead.
        let detail = error.to_string();
        let cause = detail
            .split_once(".rs:")
            .and_then(|(_, rest)| rest.split_once(": "))
            .map_or(&*detail, |(_, cause)| cause);
        format!(
            "{} ({cause})",
            if cause.to_lowercase().contains("librar") { NO_LIBRARY } else { NO_DISPLAY }
        )
    })
}

fn icon() -> Option<Icon> {
    let file = std::io::Cursor::new(include_bytes!("../../desktop/skewback.png"));
    let mut reader = png::Decoder::new(file).read_info().ok()?;
    let mut pixels = vec![0; reader.output_buffer_size()?];
    let frame = reader.next_frame(&mut pixels).ok()?;
    Icon::from_rgba(pixels, frame.width, frame.height).ok()
}

/// With the icon, and the name by which a desktop finds its entry.
pub(super) fn window_attributes() -> WindowAttributes {
    let attributes = WindowAttributes::default().with_window_icon(icon());
    #[cfg(target_os = "linux")]
    let attributes =
        winit::platform::x11::WindowAttributesExtX11::with_name(attributes, "skewback", "skewback");
    attributes
}

pub(super) fn follow_preferences(proxy: EventLoopProxy<Message>) -> Subscription {
    Preferences::subscribe(
        Interest::Contrast | Interest::ReducedMotion,
        move |preferences: Preferences| {
            let high_contrast = preferences.contrast == Contrast::More;
            proxy
                .send_event(Message::Preferences {
                    high_contrast,
                    reduced_motion: preferences.reduced_motion == ReducedMotion::Reduce,
                })
                .ok();
        },
    )
}

/// Connects at first use. On X11 the connection must stay open for what was copied to stay available.
#[derive(Default)]
pub(super) struct SystemClipboard(Option<arboard::Clipboard>);

impl SystemClipboard {
    fn connected(&mut self) -> Option<&mut arboard::Clipboard> {
        self.0 = self.0.take().or_else(|| arboard::Clipboard::new().ok());
        self.0.as_mut()
    }
}

impl Clipboard for SystemClipboard {
    fn read(&mut self) -> String {
        self.connected().and_then(|clipboard| clipboard.get_text().ok()).unwrap_or_default()
    }

    fn write(&mut self, text: &str) {
        self.connected().and_then(|clipboard| clipboard.set_text(text).ok());
    }
}

/// Making it first also shows that it is a folder, and so that nothing is run by opening it.
pub(super) fn show_folder(folder: &Path, game: &mut Game) {
    let opened = std::path::absolute(folder).and_then(|folder| {
        std::fs::create_dir_all(&folder)?;
        open::that_detached(folder)
    });
    if let Err(error) = opened {
        let [folder, cause] = [folder.display().to_string(), error.to_string()].map(Argument::Text);
        game.say("folder-failed", &[("folder", folder), ("cause", cause)]);
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_icon_decodes() {
        assert!(super::icon().is_some());
    }
}
