//! What the player plays with.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Device {
    /// With the keyboard.
    #[default]
    Mouse,
    Touch,
    Gamepad,
}

/// Whose markings a gamepad has.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Make {
    #[default]
    Xbox,
    PlayStation,
    Nintendo,
}

impl Make {
    /// By the maker's USB id. Most others copy Xbox's markings.
    pub(crate) fn of_vendor(id: u16) -> Self {
        match id {
            0x054c => Self::PlayStation,
            0x057e => Self::Nintendo,
            _ => Self::Xbox,
        }
    }

    /// As it ends the text keys of its buttons.
    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Xbox => "xbox",
            Self::PlayStation => "playstation",
            Self::Nintendo => "nintendo",
        }
    }
}
