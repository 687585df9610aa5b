//! What stars and medals earn.

use skewback_files::{At, Files, Map, Read, Report, record};

record! {
    /// Stars and the Engineer's medals, from the game's own levels.
    #[derive(Copy, Default)]
    pub(crate) struct Needs as "Needs" {
        /// So many stars.
        stars: u32 = 0,
        /// And so many medals.
        medals: u32 = 0,
    }
}

impl Needs {
    pub(crate) fn is_met_by(self, earned: Self) -> bool {
        earned.stars >= self.stars && earned.medals >= self.medals
    }
}

record! {
    /// One entry of a file under `paints/`. It takes the place of `vehicle-paint` and `vehicle-bus`.
    pub(crate) struct Paint as "Paint" {
        /// It is translated as `content-paint-ID`.
        name: String,
        /// A theme token, or `"#rrggbb"`.
        color: At<String>,
        /// What earns it.
        needs: Needs = Needs::default(),
    }
}

/// Reads the folder `paints`.
pub(super) fn load_paints(files: &Files, report: &mut Report) -> Map<Paint> {
    let written = Files::merge(&files.in_order("paints"), report);
    written.and_then(|written| Map::read(&written, report)).unwrap_or_default()
}
