//! What the pointer's buttons and wheel, and a gamepad's sticks, do over the scene.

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

words!(
    /// Something that a stick can do.
    pub(crate) enum StickUse {
        Cursor = "cursor",
        Pan = "pan",
        Zoom = "zoom",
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
        /// What a gamepad's left stick does: the first of these that there is occasion for. `zoom`
        /// takes up and down, and pans sideways. Where widgets have the focus, it works the D-pad.
        left_stick: Vec<StickUse> = Vec::new(),
        /// The same for the right stick, which never works the widgets.
        right_stick: Vec<StickUse> = Vec::new(),
        /// The pixels a second by which a stick at full tilt moves the cursor or the view.
        stick_pixels: f32 [10, 10_000] = 520.0,
        /// The share of its tilt within which a stick does nothing.
        dead_zone: f32 [0.1, 0.9] = 0.2,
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
    /// The uses of the left stick and of the right, of which the first that applies is taken.
    pub(crate) sticks: [Vec<StickUse>; 2],
    pub(crate) stick_pixels: f32,
    pub(crate) dead_zone: f32,
}

impl PointerMap {
    /// Reads and checks the folder `pointer`.
    pub(super) fn load(files: &Files, report: &mut Report) -> Option<Self> {
        let written = Files::merge(&files.in_order("pointer"), report)?;
        let file = PointerFile::read(&written, report)?;
        let mut replaced_by = Vec::new();
        for name in file.replaced_by {
            match Key::parse(&name) {
                Ok(key) => replaced_by.push(key),
                Err(message) => report.error(&name.span, message),
            }
        }
        Some(Self {
            left: file.left,
            right: file.right,
            middle: file.middle,
            wheel_pixels: file.wheel_pixels,
            replaced_by,
            sticks: [file.left_stick, file.right_stick],
            stick_pixels: file.stick_pixels,
            dead_zone: file.dead_zone,
        })
    }

    /// Whether this is a button, with no modifier, that does something over the scene.
    pub(crate) fn has_use_for(&self, pressed: &Key) -> bool {
        let uses = match pressed.name.as_str() {
            "mouseleft" => &self.left,
            "mouseright" => &self.right,
            "mousemiddle" => &self.middle,
            _ => return false,
        };
        !(uses.is_empty() || pressed.ctrl || pressed.alt || pressed.shift)
    }

    /// Whether this key, with any modifiers, shows that the player has let go of the pointer.
    pub(crate) fn is_replaced_by(&self, pressed: &Key) -> bool {
        self.replaced_by.iter().any(|key| key.name == pressed.name)
    }
}
