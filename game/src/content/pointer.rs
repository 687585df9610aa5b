//! What the pointer's buttons and wheel do over the scene.

use skewback_files::{At, Files, Read, Report, record, words};
use skewback_ui::Key;

words!(
    /// Something that a button can do.
    pub(crate) enum ButtonUse {
        Tool = "tool",
        Cancel = "cancel",
        Erase = "erase",
        Pan = "pan",
    }
);

record! {
    /// A file under `pointer/`, as it is written.
    pub(super) struct PointerFile as "Pointer" {
        /// What the left button does over the scene: the first of these that there is occasion for.
        /// `tool` works the tool in hand, and pans where that has nothing to take hold of.
        left: Vec<ButtonUse>,
        /// The same for the right button.
        right: Vec<ButtonUse>,
        /// The same for the middle button.
        middle: Vec<ButtonUse>,
        /// The pixels of scrolling that double the zoom.
        wheel_pixels: f32 [10, 10_000] = 240.0,
        /// The keys that set the binding `keyboard`, until the pointer next moves.
        replaced_by: Vec<At<String>>,
    }
}

/// The files of the folder `pointer`, merged.
#[derive(Clone, Debug)]
pub(crate) struct PointerMap {
    /// The uses of the left button, of which the first that applies is taken.
    pub(crate) left: Vec<ButtonUse>,
    /// The uses of the right button, of which the first that applies is taken.
    pub(crate) right: Vec<ButtonUse>,
    /// The uses of the middle button, of which the first that applies is taken.
    pub(crate) middle: Vec<ButtonUse>,
    /// The pixels of scrolling that double the zoom.
    pub(crate) wheel_pixels: f32,
    replaced_by: Vec<Key>,
}

impl PointerMap {
    /// Reads and checks the folder `pointer`.
    pub(super) fn load(files: &Files, report: &mut Report) -> Option<Self> {
        let written = Files::merge(&files.in_order("pointer"), report)?;
        let PointerFile { left, right, middle, wheel_pixels, replaced_by: names } =
            PointerFile::read(&written, report)?;
        let mut replaced_by = Vec::new();
        for name in names {
            match Key::parse(&name) {
                Ok(key) => replaced_by.push(key),
                Err(message) => report.error(&name.span, message),
            }
        }
        Some(Self { left, right, middle, wheel_pixels, replaced_by })
    }

    /// Whether this key, with any modifiers, shows that the player has let go of the pointer.
    pub(crate) fn is_replaced_by(&self, pressed: &Key) -> bool {
        self.replaced_by.iter().any(|key| key.name == pressed.name)
    }
}
