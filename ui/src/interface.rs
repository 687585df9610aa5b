//! All the content that the UI owns, loaded and checked as one.

use crate::binding::Scope;
use crate::document::{Document, UiFile};
use crate::keys::{KeysFile, Shortcut};
use crate::languages::Languages;
use crate::style::{Skin, ThemeFile, Themes, check_contrast};
use crate::{ActionSpec, Catalog, Manifest, Theme};
use skewback_files::{Files, Read, Report, Shape, Source};
use skewback_paint::Color;
use std::rc::Rc;
use std::sync::Arc;

/// The files, and the actions, whose words name other content.
type Makings = (Vec<Arc<Source>>, Vec<ActionSpec>);

/// The shape of the files in each folder that the UI reads.
pub fn file_shapes() -> [(&'static str, Shape); 4] {
    [
        ("ui", UiFile::shape()),
        ("themes", ThemeFile::shape()),
        ("biomes", ThemeFile::shape()),
        ("keys", KeysFile::shape()),
    ]
}

/// What the folders `ui`, `themes`, `biomes`, `keys` and `text` hold.
pub struct Interface {
    pub(crate) document: Rc<Document>,
    /// What the document was made from, unless it had anything to report.
    makings: Option<Makings>,
    pub(crate) shortcuts: Vec<Shortcut>,
    themes: Themes,
    base_theme: Rc<Theme>,
    languages: Languages,
    backdrops: Vec<&'static str>,
}

impl Interface {
    /// Returns nothing where the base theme is unusable. Any other fault is only reported.
    /// The widgets, which take longest, come from an `earlier` one if nothing that they depend on has changed.
    pub fn load(
        files: &Files,
        manifest: &Manifest,
        earlier: Option<&Self>,
        report: &mut Report,
    ) -> Option<Self> {
        let languages = Languages::load(files, report);
        let english = languages.english();

        let (widgets, before) = (files.in_order("ui"), report.clone());
        let makings =
            Some(([widgets.clone(), files.in_order("text")].concat(), manifest.actions.clone()));
        let document = match earlier.filter(|earlier| earlier.makings == makings) {
            Some(earlier) => earlier.document.clone(),
            None => Rc::new(Document::load(&widgets, manifest, &[english], report)),
        };
        let makings = makings.filter(|_| *report == before && !report.has_errors());
        let scope = Scope {
            manifest,
            memory: &document.memory,
            windows: &document.windows,
            catalogs: &[english],
            item: &[],
        };
        let keys = Files::merge(&files.in_order("keys"), report)
            .and_then(|keys| KeysFile::read(&keys, report));
        let shortcuts = keys.map(|keys| keys.compile(&scope, report)).unwrap_or_default();

        let themes = Themes::load(files, report)?;
        // Every theme has the base's tokens, so only one that restyles widgets can add a fault to the base's.
        for (name, theme) in &themes.plain {
            if name == "default"
                || !(theme.file.widget.0.is_empty() && theme.file.style.0.is_empty())
            {
                for (theme, width) in themes.variants(name, theme, report) {
                    check_theme(&document, theme, report);
                    Skin::check_styles(&document, theme, width, report);
                    Skin::new(&document, theme, width, report);
                }
            }
        }
        themes.biomes().for_each(|(biome, _)| _ = themes.paired("default", biome, report));
        let base_theme = themes.plain.get("default")?.clone();
        Some(Self {
            document,
            makings,
            shortcuts,
            themes,
            base_theme,
            languages,
            backdrops: manifest.backdrops.clone(),
        })
    }

    /// Reports text that would be hard to read. It takes as long as loading, and so is left until there is time.
    pub fn check_contrast(&self, report: &mut Report) {
        let Self { themes, document, .. } = self;
        let landscapes = Vec::from_iter(
            themes.biomes().filter_map(|(biome, _)| themes.paired("default", biome, report)),
        );
        for (name, theme) in &themes.plain {
            // Text is hardest to read over the darkest or the brightest of what may lie behind it.
            let scenes = landscapes.iter().copied().filter(|_| theme.file.biomes).chain([theme]);
            let mut backdrops = Vec::from_iter(
                scenes.flat_map(|scene| self.backdrops.iter().map(|name| scene.color(name))),
            );
            backdrops.sort_by(|a, b| a.contrast(Color::CLEAR).total_cmp(&b.contrast(Color::CLEAR)));
            backdrops.drain(backdrops.len().min(1)..backdrops.len().max(2) - 1);
            for (theme, width) in themes.variants(name, theme, report) {
                check_contrast(
                    document,
                    &Skin::new(document, theme, width, report),
                    name,
                    &backdrops,
                    report,
                );
            }
        }
        report.sort();
    }

    /// The nearest there is to a theme under a biome.
    pub fn theme(&self, name: &str, biome: &str) -> &Rc<Theme> {
        self.themes
            .paired(name, biome, &mut Report::default())
            .or(self.themes.plain.get(name))
            .unwrap_or(&self.base_theme)
    }

    /// Each theme's id and name.
    pub fn themes(&self) -> impl Iterator<Item = (&str, &str)> {
        self.themes
            .plain
            .iter()
            .map(|(id, theme)| (id.as_str(), theme.file.name.as_deref().unwrap_or(id)))
    }

    /// The nearest there is to a language such as `fr-CA`, with its id.
    pub fn catalog(&self, language: &str) -> (&str, &Rc<Catalog>) {
        let language = self.languages.best_for(language);
        (&language.id, &language.catalog)
    }

    pub fn catalogs(&self) -> impl Iterator<Item = (&str, &Catalog)> {
        self.languages.all().iter().map(|language| (language.id.as_str(), &*language.catalog))
    }
}

fn check_theme(document: &Document, theme: &Theme, report: &mut Report) {
    for (id, _) in theme.file.widget.0.iter().filter(|(id, _)| !document.ids.contains(&id.value)) {
        report.unknown::<()>(&id.span, "widget id", id, &document.ids);
    }
    for (name, _) in
        theme.file.style.0.iter().filter(|(name, _)| document.styles.get(name).is_none())
    {
        report.unknown::<()>(&name.span, "style", name, document.styles.names());
    }
    for color in document.nodes.iter().flat_map(|node| node.colors.iter().flatten()) {
        color
            .possible_texts()
            .into_iter()
            .for_each(|name| drop(theme.resolve_color(name, &color.span, report)));
    }
}
