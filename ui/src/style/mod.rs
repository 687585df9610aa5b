//! How widgets look: what content writes, the themes that give tokens their values, and the two put together.

mod contrast;
mod skin;
mod spec;
mod theme;
mod theme_checks;
mod themes;

pub(crate) use contrast::check_contrast;
pub(crate) use skin::{Layout, Look, Skin, State, Width};
pub(crate) use spec::{Align, Anchor, Direction, Justify, LookSpec, NamedStyle, Style};
pub use theme::Theme;
pub(crate) use theme::ThemeFile;
pub(crate) use themes::Themes;
