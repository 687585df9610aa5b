//! A font file that has been checked.

use glyphon::cosmic_text::skrifa::instance::{LocationRef, Size};
use glyphon::cosmic_text::skrifa::outline::pen::ControlBoundsPen;
use glyphon::cosmic_text::skrifa::{FontRef, MetadataProvider};
use glyphon::fontdb;
use std::sync::Arc;

/// How far a glyph may reach from its origin, in ems. A huge one would take gigabytes to draw.
const MAX_REACH: f32 = 12.0;

/// The first font in a TrueType or an OpenType file.
#[derive(Clone, Debug)]
pub struct Typeface {
    pub(crate) face: Arc<fontdb::FaceInfo>,
}

impl PartialEq for Typeface {
    /// A typeface is equal only to its own clones.
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.face, &other.face)
    }
}

impl Typeface {
    /// An error is a message for the user.
    pub fn new(bytes: Arc<[u8]>) -> Result<Self, String> {
        let unreadable = || "this is not a whole TrueType or OpenType font".to_owned();
        let font = FontRef::from_index(&bytes, 0).map_err(|_| unreadable())?;
        let mut drawn = 0;
        for (_, glyph) in font.outline_glyphs().iter() {
            let mut pen = ControlBoundsPen::default();
            glyph
                .draw((Size::unscaled(), LocationRef::default()), &mut pen)
                .map_err(|_| unreadable())?;
            let Some(bounds) = pen.bounding_box() else { continue };
            let em = f32::from(font.metrics(Size::unscaled(), LocationRef::default()).units_per_em);
            let edges = [bounds.x_min, bounds.x_max, bounds.y_min, bounds.y_max];
            if edges.iter().any(|edge| edge.abs() >= MAX_REACH * em) {
                return Err(format!("a letter in this font is over {MAX_REACH} times its size"));
            }
            drawn += 1;
        }
        let mut database = fontdb::Database::new();
        database.load_font_source(fontdb::Source::Binary(Arc::new(bytes.clone())));
        match database.faces().next() {
            Some(face) if drawn > 0 => Ok(Self { face: Arc::new(face.clone()) }),
            _ => Err(unreadable()),
        }
    }
}
