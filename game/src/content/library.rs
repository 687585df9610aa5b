//! Where content comes from: the built-in set, the player's folder, and those named on the command line.

use skewback_files::{Files, Layer, Report};
use skewback_render::SHADER_NAMES;
use skewback_ui::Key;
use std::path::{Path, PathBuf};

pub(crate) const EMBEDDED: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/embedded.rs"));

/// The subfolders of a content folder, and the extension of the files in each.
pub(crate) const KINDS: [(&str, &str); 12] = [
    ("levels", "toml"),
    ("solutions", "actions"),
    ("materials", "toml"),
    ("vehicles", "toml"),
    ("sounds", "toml"),
    ("themes", "toml"),
    ("biomes", "toml"),
    ("ui", "toml"),
    ("keys", "toml"),
    ("pointer", "toml"),
    ("text", "ftl"),
    ("shaders", "wgsl"),
];

#[derive(Clone, Debug)]
pub(crate) struct Library {
    /// With their ranks: 0 for the built-in content, and counting up for mods.
    layers: Vec<(usize, Layer)>,
}

impl Library {
    pub(crate) fn embedded() -> Self {
        Self { layers: vec![(0, Layer::Embedded(EMBEDDED))] }
    }

    /// The checkout's own files when run from one, so that they reload too.
    pub(crate) fn built_in() -> Self {
        let Some(root) = checkout() else { return Self::embedded() };
        let shaders = SHADER_NAMES
            .map(|name| Layer::File("shaders", root.join("shaders").join(format!("{name}.wgsl"))));
        Self {
            layers: [Layer::Folder(root.join("content"))]
                .into_iter()
                .chain(shaders)
                .map(|layer| (0, layer))
                .collect(),
        }
    }

    pub(crate) fn add(&mut self, layer: Layer) {
        self.layers.push((self.layers.last().map_or(0, |(rank, _)| rank + 1), layer));
    }

    pub(crate) fn read(&self, report: &mut Report) -> Files {
        Files::read(&self.layers, &KINDS, report)
    }

    pub(crate) fn mod_folders(&self) -> impl Iterator<Item = &Path> {
        self.layers.iter().filter_map(|layer| {
            if let (1.., Layer::Folder(path)) = layer { Some(path.as_path()) } else { None }
        })
    }

    pub(crate) fn paths(&self) -> Vec<PathBuf> {
        let paths = self.layers.iter().filter_map(|(_, layer)| match layer {
            Layer::Folder(path) | Layer::File(_, path) => Some(path.clone()),
            _ => None,
        });
        paths.collect()
    }
}

/// The key of one of the built-in bindings, whatever a mod has done with it.
pub(crate) fn built_in_key(binding: &str) -> Option<Key> {
    let (_, text) = EMBEDDED.iter().find(|(path, _)| *path == "keys/default.toml")?;
    let file: toml::Table = text.parse().ok()?;
    Key::parse(file.get("key")?.get(binding)?.get("press")?.as_str()?).ok()
}

fn checkout() -> Option<PathBuf> {
    let (by_cargo, program) =
        (std::env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from), std::env::current_exe().ok());
    let mut candidates = by_cargo
        .as_deref()
        .into_iter()
        .chain(program.iter().flat_map(|program| program.ancestors()));
    candidates
        .find(|folder| folder.join("content/levels").is_dir() && folder.join("game/rules").is_dir())
        .map(Path::to_owned)
}
