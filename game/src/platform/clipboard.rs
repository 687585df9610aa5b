//! The desktop's clipboard.

use skewback_ui::Clipboard;
use winit::window::Window;

/// It must be dropped before the window is.
pub(super) fn open(window: &Window) -> Box<dyn Clipboard> {
    #[cfg(target_os = "linux")]
    if let Some(clipboard) = wayland::open(window) {
        return Box::new(clipboard);
    }
    let _ = window;
    closed()
}

/// One that needs no window. It connects at its first use.
pub(super) fn closed() -> Box<dyn Clipboard> {
    Box::new(SystemClipboard::default())
}

/// Where there is none, it reads as empty.
#[derive(Default)]
struct SystemClipboard {
    /// On X11, what was copied is available only while this stays open.
    connection: Option<arboard::Clipboard>,
}

impl SystemClipboard {
    fn connect(&mut self) -> Option<&mut arboard::Clipboard> {
        if self.connection.is_none() {
            self.connection = arboard::Clipboard::new().ok();
        }
        self.connection.as_mut()
    }
}

impl Clipboard for SystemClipboard {
    fn read(&mut self) -> String {
        let Some(clipboard) = self.connect() else { return String::new() };
        clipboard.get_text().unwrap_or_default()
    }

    fn write(&mut self, text: &str) {
        self.try_write(text).ok();
    }

    fn try_write(&mut self, text: &str) -> Result<(), String> {
        let clipboard = self.connect().ok_or("the desktop has no clipboard")?;
        clipboard.set_text(text).map_err(|error| error.to_string())
    }
}

/// There, only the connection that has the keyboard may use the clipboard.
#[cfg(target_os = "linux")]
mod wayland {
    use skewback_ui::Clipboard;
    use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
    use winit::window::Window;

    pub(super) struct WaylandClipboard(smithay_clipboard::Clipboard);

    #[allow(unsafe_code, reason = "the display is a C pointer")]
    pub(super) fn open(window: &Window) -> Option<WaylandClipboard> {
        let RawDisplayHandle::Wayland(handle) = window.display_handle().ok()?.as_raw() else {
            return None;
        };
        // SAFETY: the display is open while the window is, and the clipboard is dropped first.
        Some(WaylandClipboard(unsafe {
            smithay_clipboard::Clipboard::new(handle.display.as_ptr())
        }))
    }

    impl Clipboard for WaylandClipboard {
        fn read(&mut self) -> String {
            self.0.load().unwrap_or_default()
        }

        fn write(&mut self, text: &str) {
            self.0.store(text);
        }
    }
}
