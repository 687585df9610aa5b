//! All the content that the UI owns, loaded and checked as one.

use crate::binding::Scope;
use crate::document::{Document, UiFile};
use crate::images::Images;
use crate::keys::{KeysFile, Shortcut};
use crate::languages::Languages;
use crate::manifest::Words;
use crate::style::{BASE_THEME, Skin, ThemeFile, Themes, Variant, check_contrast};
use crate::{ActionSpec, Catalog, Manifest, Theme};
use skewback_files::{At, Files, Memo, Read, Report, Same, Shape, Source};
use skewback_paint::{Color, Image};
use std::rc::Rc;
use std::sync::Arc;

/// The shape of the files in each folder that the UI reads.
pub fn file_shapes() -> [(&'static str, Shape); 4] {
    [
        ("ui", UiFile::shape()),
        ("themes", ThemeFile::shape()),
        ("biomes", ThemeFile::shape()),
        ("keys", KeysFile::shape()),
    ]
}

/// What the folders `ui`, `themes`, `biomes`, `keys`, `text` and `images` hold.
pub struct Interface {
    pub(crate) document: Rc<Document>,
    pub(crate) shortcuts: Vec<Shortcut>,
    pub(crate) words: Words,
    themes: Rc<Themes>,
    base_theme: Rc<Theme>,
    languages: Rc<Languages>,
    images: Images,
    memos: Memos,
    /// As [`Manifest::backdrops`].
    backdrops: Vec<&'static str>,
}

/// The parts that a reload keeps while their files stay the same.
#[derive(Clone, Default)]
struct Memos {
    languages: Memo<Vec<Arc<Source>>, Rc<Languages>>,
    document: Memo<DocumentInputs, Rc<Document>>,
    themes: Memo<Vec<Arc<Source>>, Option<Rc<Themes>>>,
    theme_checks: Memo<(Same<Document>, Same<Themes>), ()>,
}

/// All that a [`Document`] depends on and that a reload can change.
#[derive(PartialEq)]
struct DocumentInputs {
    widgets: Vec<Arc<Source>>,
    texts: Vec<Arc<Source>>,
    /// The words that these allow name other content, such as levels and materials.
    actions: Vec<ActionSpec>,
    images: Vec<String>,
}

impl Interface {
    /// Loads the UI's files, and checks them against the manifest.
    ///
    /// Returns nothing where the base theme is unusable. Any other fault is only reported. Each
    /// part comes from an `earlier` one if nothing that it depends on has changed.
    pub fn load(
        files: &Files,
        manifest: &Manifest,
        earlier: Option<&Self>,
        report: &mut Report,
    ) -> Option<Self> {
        let mut memos = earlier.map(|earlier| earlier.memos.clone()).unwrap_or_default();
        let images = Images::load(files, earlier.map(|earlier| &earlier.images), report);
        let languages =
            memos.languages.if_faultless().get(files.in_order("text"), report, |_, report| {
                Rc::new(Languages::load(files, report))
            });
        let catalogs = &[languages.english()];

        let inputs = DocumentInputs {
            widgets: files.in_order("ui"),
            texts: languages.english_sources.clone(),
            actions: manifest.actions.clone(),
            images: images.names().cloned().collect(),
        };
        let document = memos.document.get(inputs, report, |inputs, report| {
            Rc::new(Document::load(&inputs.widgets, &inputs.images, manifest, catalogs, report))
        });
        document.warn_of_misspelt_styles(files, report);

        let scope = Scope {
            manifest,
            ui_state: &document.ui_state,
            windows: &document.windows,
            catalogs,
            item: &[],
        };
        let shortcuts = load_shortcuts(files, &scope, report);

        let sources = [files.in_order("themes"), files.in_order("biomes")].concat();
        let themes = memos
            .themes
            .if_faultless()
            .get(sources, report, |_, report| Themes::load(files, report).map(Rc::new))?;
        let pair = (Same(document.clone()), Same(themes.clone()));
        memos.theme_checks.get(pair, report, |_, report| check_themes(&document, &themes, report));
        let base_theme = themes.without_biome.get(BASE_THEME)?.clone();
        Some(Self {
            document,
            images,
            memos,
            shortcuts,
            words: manifest.indexed_words(),
            themes,
            base_theme,
            languages,
            backdrops: manifest.backdrops.clone(),
        })
    }

    /// Reports text that would be hard to read.
    ///
    /// It takes as long as loading, and so is left until there is time.
    pub fn check_contrast(&self, report: &mut Report) {
        let Self { themes, document, .. } = self;
        let landscapes = base_theme_in_each_biome(themes, report);
        for (name, theme) in &themes.without_biome {
            let mut scenes = if theme.file.biomes { landscapes.clone() } else { Vec::new() };
            scenes.push(theme);
            let backdrops = self.extreme_backdrops(&scenes);
            for Variant { theme, width } in themes.variants(name, theme, report) {
                let skin = Skin::new(document, theme, width, report);
                check_contrast(document, &skin, name, &backdrops, report);
            }
        }
        report.sort();
    }

    /// The nearest there is to a theme under a biome.
    pub fn theme(&self, name: &str, biome: &str) -> &Rc<Theme> {
        self.themes
            .with_biome(name, biome, &mut Report::default())
            .or(self.themes.without_biome.get(name))
            .unwrap_or(&self.base_theme)
    }

    /// The image of this name in lower case, if there is one that can be read.
    pub fn image(&self, name: &str) -> Option<&Rc<Image>> {
        self.images.get(name)
    }

    /// Reports a name that no image has. An empty one stands for none.
    pub fn check_image(&self, name: &At<String>, report: &mut Report) {
        self.document.find_image(name, report);
    }

    /// Each shader that some theme or biome names, after the key that it is under.
    pub fn named_shaders(&self) -> &[(String, At<String>)] {
        &self.themes.shaders
    }

    /// Each font family that some theme or biome names.
    pub fn named_families(&self) -> &[At<String>] {
        &self.themes.families
    }

    /// Each theme's id and name.
    pub fn themes(&self) -> impl Iterator<Item = (&str, &str)> {
        self.themes
            .without_biome
            .iter()
            .map(|(id, theme)| (id.as_str(), theme.file.name.as_deref().unwrap_or(id)))
    }

    /// The nearest there is to a language such as `fr-CA`, or else English, with its id.
    pub fn catalog(&self, language: &str) -> (&str, &Rc<Catalog>) {
        let language = self.languages.best_for(language);
        (&language.id, &language.catalog)
    }

    /// Each language's id and catalog, in order of id.
    pub fn catalogs(&self) -> impl Iterator<Item = (&str, &Catalog)> {
        self.languages.all().iter().map(|language| (language.id.as_str(), &*language.catalog))
    }

    /// The darkest and the brightest of what may lie behind text, over which it is hardest to read.
    fn extreme_backdrops(&self, scenes: &[&Rc<Theme>]) -> Vec<Color> {
        let mut colors = Vec::new();
        for scene in scenes {
            colors.extend(self.backdrops.iter().map(|name| scene.color(name)));
        }
        // Contrast ignores opacity, so this is the contrast with black.
        let brightness = |color: &Color| color.contrast(Color::CLEAR);
        colors.sort_by(|a, b| brightness(a).total_cmp(&brightness(b)));
        match colors[..] {
            [darkest, .., brightest] => vec![darkest, brightest],
            _ => colors,
        }
    }
}

fn load_shortcuts(files: &Files, scope: &Scope, report: &mut Report) -> Vec<Shortcut> {
    let Some(merged) = Files::merge(&files.in_order("keys"), report) else { return Vec::new() };
    let Some(keys) = KeysFile::read(&merged, report) else { return Vec::new() };
    keys.compile(scope, report)
}

fn base_theme_in_each_biome<'a>(themes: &'a Themes, report: &mut Report) -> Vec<&'a Rc<Theme>> {
    themes.biomes().filter_map(|biome| themes.with_biome(BASE_THEME, biome.name, report)).collect()
}

/// Builds each theme's skins and each biome, only for the faults that doing so reports.
fn check_themes(document: &Document, themes: &Themes, report: &mut Report) {
    for (name, theme) in &themes.without_biome {
        // Every theme has the base's tokens, so only one that restyles can add a fault of its own.
        let restyles = !theme.file.widget.0.is_empty() || !theme.file.style.0.is_empty();
        if name != BASE_THEME && !restyles {
            continue;
        }
        for Variant { theme, width } in themes.variants(name, theme, report) {
            check_restyled_names(document, theme, report);
            check_bound_colors(document, theme, report);
            Skin::check_styles(document, theme, width, report);
            Skin::new(document, theme, width, report);
        }
    }
    base_theme_in_each_biome(themes, report);
    for name in &themes.images {
        document.find_image(name, report);
    }
}

/// Reports the widgets and styles that a theme restyles, but that do not exist.
fn check_restyled_names(document: &Document, theme: &Theme, report: &mut Report) {
    for (id, _) in &theme.file.widget.0 {
        if !document.ids.contains(id.as_str()) {
            report.unknown::<()>(&id.span, "widget id", id, &document.ids);
        }
    }
    for (name, _) in &theme.file.style.0 {
        if document.styles.get(name).is_none() {
            report.unknown::<()>(&name.span, "style", name, document.styles.names());
        }
    }
}

/// Reports the colours that a binding may name, but that a theme lacks.
fn check_bound_colors(document: &Document, theme: &Theme, report: &mut Report) {
    for binding in document.nodes.iter().flat_map(|node| node.colors.iter()) {
        for name in binding.possible_texts() {
            theme.resolve_color(name, &binding.span, report);
        }
    }
}
