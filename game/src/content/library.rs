//! Where content comes from: the built-in set, the player's folder, and the folders named on the
//! command line.

use skewback_files::{Files, Layer, Report};
use skewback_render::SHADER_NAMES;
use skewback_ui::Key;
use std::path::{Path, PathBuf};

/// The built-in files as they were at build time: a path such as `levels/a.toml`, and its text.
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

/// The rank of the built-in content. The ranks of mods count up from it.
pub(super) const BUILT_IN_RANK: usize = 0;

/// The stack of places that content is read from.
#[derive(Clone, Debug)]
pub(crate) struct Library {
    /// Each layer with its rank, the lowest first.
    layers: Vec<(usize, Layer)>,
}

impl Library {
    /// The content that is compiled into the program.
    pub(crate) fn embedded() -> Self {
        Self { layers: vec![(BUILT_IN_RANK, Layer::Embedded(EMBEDDED))] }
    }

    /// The built-in content: a checkout's own files when run from one, so that they reload too.
    pub(crate) fn built_in() -> Self {
        let Some(root) = find_checkout() else { return Self::embedded() };
        let mut layers = vec![(BUILT_IN_RANK, Layer::Folder(root.join("content")))];
        for name in SHADER_NAMES {
            let path = root.join("shaders").join(format!("{name}.wgsl"));
            layers.push((BUILT_IN_RANK, Layer::File("shaders", path)));
        }
        Self { layers }
    }

    /// Lays a mod over all that is there.
    pub(crate) fn add(&mut self, layer: Layer) {
        let rank = self.layers.last().map_or(BUILT_IN_RANK, |(top_rank, _)| top_rank + 1);
        self.layers.push((rank, layer));
    }

    /// Reads the text of every content file in every layer.
    pub(crate) fn read(&self, report: &mut Report) -> Files {
        Files::read(&self.layers, &KINDS, report)
    }

    /// The folders that lie over the built-in content, the lowest first.
    pub(crate) fn mod_folders(&self) -> impl Iterator<Item = &Path> {
        self.layers.iter().filter_map(|(rank, layer)| match layer {
            Layer::Folder(path) if *rank > BUILT_IN_RANK => Some(path.as_path()),
            _ => None,
        })
    }

    /// Lays the built-in shaders over those of every mod.
    pub(crate) fn restore_shaders(&mut self) {
        let first = EMBEDDED.iter().position(|(path, _)| path.starts_with("shaders/"));
        // They are embedded last.
        self.add(Layer::Embedded(&EMBEDDED[first.unwrap_or(EMBEDDED.len())..]));
    }

    /// A copy without the mod at this path. The other layers keep their ranks.
    pub(crate) fn without(&self, path: &Path) -> Self {
        let mut layers = self.layers.clone();
        layers.retain(|(rank, layer)| *rank == BUILT_IN_RANK || path_of(layer) != Some(path));
        Self { layers }
    }

    /// The folders and files on disk to watch for changes.
    pub(crate) fn paths(&self) -> Vec<PathBuf> {
        self.layers.iter().filter_map(|(_, layer)| path_of(layer)).map(Path::to_owned).collect()
    }
}

fn path_of(layer: &Layer) -> Option<&Path> {
    match layer {
        Layer::Folder(path) | Layer::File(_, path) => Some(path),
        _ => None,
    }
}

/// The text of the embedded file with a path such as `levels/a.toml`.
pub(crate) fn embedded_text(path: &str) -> Option<&'static str> {
    let (_, text) = EMBEDDED.iter().find(|(known, _)| *known == path)?;
    Some(text)
}

/// The key of one of the built-in bindings, whatever a mod has done with it.
pub(crate) fn built_in_key(binding: &str) -> Option<Key> {
    let file: toml::Table = embedded_text("keys/default.toml")?.parse().ok()?;
    let press = file.get("key")?.get(binding)?.get("press")?;
    Key::parse(press.as_str()?).ok()
}

/// The source tree that Cargo runs the program from, or else one that the program lies in.
fn find_checkout() -> Option<PathBuf> {
    if let Some(folder) = std::env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from)
        && is_checkout(&folder)
    {
        return Some(folder);
    }
    let program = std::env::current_exe().ok()?;
    program.ancestors().find(|folder| is_checkout(folder)).map(Path::to_owned)
}

fn is_checkout(folder: &Path) -> bool {
    folder.join("content/levels").is_dir() && folder.join("game/rules").is_dir()
}
