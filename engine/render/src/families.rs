//! Decides which font a family's name stands for: a typeface that was given, or one of the system's.

use crate::Typeface;
use glyphon::cosmic_text::skrifa::{FontRef, MetadataProvider, Tag};
use glyphon::{Family, FontSystem, Weight, fontdb};
use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

/// The families that each general name stands for, of which the first that is installed is used.
const GENERAL_NAMES: [(&str, &[&str]); 2] = [
    ("serif", &["Georgia", "Noto Serif", "DejaVu Serif", "Liberation Serif", "Times New Roman"]),
    ("monospace", &["Consolas", "Menlo", "DejaVu Sans Mono", "Noto Sans Mono", "Liberation Mono"]),
];

/// The embedded font, those given, and the system's once some text needs them.
pub(crate) struct Families {
    pub(crate) system: FontSystem,
    /// The name of the embedded font.
    built_in: String,
    typefaces: BTreeMap<String, Typeface>,
    typeface_ids: Vec<fontdb::ID>,
    has_system_fonts: bool,
    chosen: HashMap<(Option<Arc<str>>, u16), Face>,
}

/// What to ask the shaper for. It passes over a font that lacks the very weight asked for.
#[derive(Clone)]
pub(crate) struct Face {
    pub(crate) family: String,
    pub(crate) weight: u16,
    pub(crate) id: Option<fontdb::ID>,
}

impl Default for Families {
    fn default() -> Self {
        let mut database = fontdb::Database::new();
        database.load_font_source(fontdb::Source::Binary(Arc::new(ttf_inter::REGULAR)));
        let names = database.faces().flat_map(|face| &face.families);
        let built_in = names.map(|(name, _)| name.clone()).next().unwrap_or_default();
        Self {
            system: FontSystem::new_with_locale_and_db("en-US".to_owned(), database),
            built_in,
            typefaces: BTreeMap::new(),
            typeface_ids: Vec::new(),
            has_system_fonts: false,
            chosen: HashMap::new(),
        }
    }
}

impl Families {
    /// Returns whether they are other than before.
    pub(crate) fn set_typefaces(&mut self, typefaces: &BTreeMap<String, Typeface>) -> bool {
        if self.typefaces == *typefaces {
            return false;
        }
        self.typefaces = typefaces.clone();
        let database = self.system.db_mut();
        for id in self.typeface_ids.drain(..) {
            database.remove_face(id);
        }
        for (name, typeface) in typefaces {
            // The shaper asks for an upright font of the usual width.
            self.typeface_ids.push(database.push_face_info(fontdb::FaceInfo {
                families: vec![(own_family(name), fontdb::Language::English_UnitedStates)],
                style: fontdb::Style::Normal,
                stretch: fontdb::Stretch::Normal,
                ..(*typeface.face).clone()
            }));
        }
        self.restart(self.system.locale().to_owned());
        true
    }

    /// The language picks among the regional forms of Chinese characters.
    pub(crate) fn set_language(&mut self, tag: &str) {
        let tag = tag.to_lowercase();
        let subtags: Vec<&str> = tag.split(['-', '_']).collect();
        let locale = match subtags[..] {
            ["zh", .., "hk" | "mo"] => "zh-HK",
            ["zh", "hant" | "tw", ..] => "zh-TW",
            _ => subtags[0],
        };
        self.restart(locale.to_owned());
    }

    /// Returns whether this is the first time.
    pub(crate) fn load_system_fonts(&mut self) -> bool {
        let is_first = !std::mem::replace(&mut self.has_system_fonts, true);
        if is_first {
            self.system.db_mut().load_system_fonts();
            self.chosen.clear();
        }
        is_first
    }

    /// The name under which the shaper knows a family, if it does.
    pub(crate) fn find(&mut self, name: &str) -> Option<String> {
        if self.typefaces.contains_key(name) {
            return Some(own_family(name));
        }
        if name == "sans-serif" || name.eq_ignore_ascii_case(&self.built_in) {
            return Some(self.built_in.clone());
        }
        self.load_system_fonts();
        let general = GENERAL_NAMES.iter().find(|(general, _)| *general == name);
        let wanted = general.map_or(std::slice::from_ref(&name), |(_, families)| families);
        wanted.iter().find_map(|wanted| {
            let mut known = self.system.db().faces().flat_map(|face| &face.families);
            let (found, _) =
                known.find(|(known, _)| known.to_lowercase() == wanted.to_lowercase())?;
            Some(found.clone())
        })
    }

    /// The nearest that there is. An unknown family gives way to the embedded one.
    pub(crate) fn choose(&mut self, family: Option<&Arc<str>>, weight: u16) -> Face {
        let key = (family.cloned(), weight);
        if let Some(face) = self.chosen.get(&key) {
            return face.clone();
        }
        let family = family.and_then(|name| self.find(name)).unwrap_or(self.built_in.clone());
        let families = &[Family::Name(&family)];
        let query = fontdb::Query { families, weight: Weight(weight), ..Default::default() };
        let id = self.system.db().query(&query);
        let weight = id.and_then(|id| self.nearest_weight(id, weight)).unwrap_or(weight);
        let face = Face { family, weight, id };
        self.chosen.insert(key, face.clone());
        face
    }

    fn nearest_weight(&self, id: fontdb::ID, weight: u16) -> Option<u16> {
        let database = self.system.db();
        let on_axis = database.with_face_data(id, |bytes, index| {
            let axis =
                FontRef::from_index(bytes, index).ok()?.axes().get_by_tag(Tag::new(b"wght"))?;
            Some(f32::from(weight).max(axis.min_value()).min(axis.max_value()) as u16)
        })?;
        on_axis.or(Some(database.face(id)?.weight.0))
    }

    /// The shaper's locale is fixed, and it never forgets a font. Its fonts keep their ids.
    fn restart(&mut self, locale: String) {
        let database = std::mem::take(self.system.db_mut());
        self.system = FontSystem::new_with_locale_and_db(locale, database);
        self.chosen.clear();
    }
}

/// It differs from every one of the system's.
fn own_family(name: &str) -> String {
    format!("fonts/{name}")
}
