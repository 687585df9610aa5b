//! Why a frame could not be drawn.

use crate::ShaderError;
use std::fmt;

const ADVICE: &str = if cfg!(windows) {
    "Install the newest driver from the maker of your graphics card."
} else if cfg!(target_os = "macos") {
    "This needs a Mac that supports Metal."
} else {
    "Install your graphics card's driver, or a software one: on Debian or Ubuntu, \
     `sudo apt install mesa-vulkan-drivers libvulkan1`."
};

/// Why a renderer could not be made, or could not draw.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Error {
    /// No graphics adapter can be used. It holds wgpu's reason.
    NoAdapter(String),
    /// The image is larger than the adapter can draw.
    TooLarge {
        /// The width and height asked for, in device pixels.
        size: [u32; 2],
        /// The longest side that can be drawn, in device pixels.
        most: u32,
    },
    /// A shader does not fit the game's pipelines.
    Shader(ShaderError),
    /// The device or the window's surface failed, or was lost. It holds the reason.
    Device(String),
}

impl Error {
    pub(crate) fn device(error: impl fmt::Display) -> Self {
        Self::Device(error.to_string())
    }

    pub(crate) fn no_adapter(error: impl fmt::Display) -> Self {
        Self::NoAdapter(error.to_string())
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoAdapter(detail) => {
                write!(f, "no graphics adapter was found. {ADVICE} ({detail})")
            }
            Self::TooLarge { size: [width, height], most } => write!(
                f,
                "{width}×{height} pixels is too large: this adapter draws at most {most} on a side"
            ),
            Self::Shader(error) => write!(f, "{}", error.message),
            Self::Device(detail) => write!(f, "the graphics adapter failed: {detail}"),
        }
    }
}

impl std::error::Error for Error {}

/// An error's message and then each of its causes, parted by colons.
pub(crate) fn message_with_causes(error: &dyn std::error::Error) -> String {
    match error.source() {
        Some(cause) => format!("{error}: {}", message_with_causes(cause)),
        None => error.to_string(),
    }
}
