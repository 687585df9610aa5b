use std::fmt;

#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Error {
    NoAdapter(String),
    TooLarge { size: [u32; 2], most: u32 },
    Shader(crate::ShaderError),
    Device(String),
}

impl Error {
    pub(crate) fn device(error: impl fmt::Display) -> Self {
        Self::Device(error.to_string())
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoAdapter(detail) => write!(
                f,
                "no graphics adapter was found. Install your graphics card's driver, or a software one: on Debian or \
                 Ubuntu, `sudo apt install mesa-vulkan-drivers libvulkan1`. ({detail})"
            ),
            Self::TooLarge { size: [width, height], most } => {
                write!(
                    f,
                    "{width}×{height} pixels is too large: this adapter draws at most {most} on a side"
                )
            }
            Self::Shader(error) => write!(f, "{}", error.message),
            Self::Device(detail) => write!(f, "the graphics adapter failed: {detail}"),
        }
    }
}

impl std::error::Error for Error {}
