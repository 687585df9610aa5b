//! How the game looks and reads just now, once the settings and the system have had their say.

use skewback_ui::{Catalog, Interface, Theme};
use std::rc::Rc;

#[derive(Clone)]
pub(crate) struct Appearance {
    pub(crate) theme_id: String,
    /// That theme under the biome of the level on show.
    pub(crate) theme: Rc<Theme>,
    pub(crate) language_id: String,
    pub(crate) catalog: Rc<Catalog>,
    /// For its images.
    pub(crate) interface: Rc<Interface>,
    pub(crate) reduced_motion: bool,
    /// The costly decoration is left out.
    pub(crate) is_plain: bool,
    /// Load is shown in colours that do not rely on red and green.
    pub(crate) safe_gauge: bool,
    /// The player's colour for vehicles, as content writes it.
    pub(crate) paint: Option<String>,
    /// How many times larger deflection is drawn.
    pub(crate) magnification: u32,
}

impl Appearance {
    /// Whether the scenery moves.
    pub(crate) fn is_lively(&self) -> bool {
        !self.reduced_motion && !self.is_plain
    }
}
