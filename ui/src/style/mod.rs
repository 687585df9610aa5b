//! How widgets look: what content writes, the themes that give tokens their values, and the two
//! put together.

mod contrast;
mod decoration;
mod layout;
mod look;
mod resolve;
mod skin;
mod spec;
mod theme;
mod theme_checks;
mod themes;

pub(crate) use contrast::check_contrast;
pub use decoration::{Backdrop, Prop};
pub(crate) use layout::{Layout, Sides, Size};
pub(crate) use look::{Look, Motion, State, States};
pub(crate) use resolve::{Origin, ResolvedStyle};
pub(crate) use skin::{Skin, WidthClass};
pub(crate) use spec::{
    Align, Amount, Anchor, ColorName, Direction, Justify, Length, LookSpec, NamedStyle, Place,
    Rules, Style,
};
pub use theme::Theme;
pub(crate) use theme::ThemeFile;
pub(crate) use themes::{BASE_THEME, Themes, Variant};
