//! Where content comes from: the built-in set, the installed mods, the player's folder, and the mods
//! named on the command line.

use skewback_files::{FileCache, Files, Layer, Report};
use skewback_render::SHADER_NAMES;
use skewback_ui::Key;
use std::path::{Path, PathBuf};

/// The built-in files as they were at build time: a path such as `levels/a.toml`, and its text.
pub(crate) const EMBEDDED: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/embedded.rs"));

/// The subfolders of a content folder, and each extension of the files in them.
pub(crate) const KINDS: [(&str, &str); 20] = [
    ("levels", "toml"),
    ("solutions", "actions"),
    ("studies", "toml"),
    ("materials", "toml"),
    ("vehicles", "toml"),
    ("paints", "toml"),
    ("sounds", "toml"),
    ("themes", "toml"),
    ("biomes", "toml"),
    ("ui", "toml"),
    ("keys", "toml"),
    ("pointer", "toml"),
    ("text", "ftl"),
    ("shaders", "wgsl"),
    ("images", "png"),
    ("images", "svg"),
    ("fonts", "ttf"),
    ("fonts", "otf"),
    ("sounds", "wav"),
    ("sounds", "ogg"),
];

/// The rank of the built-in content. The ranks of mods count up from it.
pub(super) const BUILT_IN_RANK: usize = 0;

/// The stack of places that content is read from.
#[derive(Clone, Debug, Default)]
pub(crate) struct Library {
    built_in: Vec<Layer>,
    /// Where mods are installed, if they are to be heeded.
    pub(crate) mods_folder: Option<PathBuf>,
    /// Those of them that are on, the lowest first.
    pub(crate) installed: Vec<PathBuf>,
    /// What lies over those.
    added: Vec<Layer>,
    /// Mods that are not read.
    pub(crate) left_out: Vec<PathBuf>,
    /// A mod whose shaders are not.
    pub(crate) without_shaders: Option<PathBuf>,
}

impl Library {
    /// The content that is compiled into the program.
    pub(crate) fn embedded() -> Self {
        Self { built_in: vec![Layer::Embedded(EMBEDDED)], ..Self::default() }
    }

    /// The built-in content: a checkout's own files when run from one, so that they reload too.
    pub(crate) fn built_in() -> Self {
        let Some(root) = find_checkout() else { return Self::embedded() };
        let mut built_in = vec![Layer::Folder(root.join("content"))];
        for name in SHADER_NAMES {
            built_in
                .push(Layer::File("shaders", root.join("shaders").join(format!("{name}.wgsl"))));
        }
        Self { built_in, ..Self::default() }
    }

    /// Lays a mod over all that is there.
    pub(crate) fn add(&mut self, layer: Layer) {
        self.added.push(layer);
    }

    /// Reads every content file in every layer.
    pub(crate) fn read(&self, report: &mut Report) -> Files {
        self.read_cached(&mut FileCache::default(), report)
    }

    pub(super) fn read_cached(&self, cache: &mut FileCache, report: &mut Report) -> Files {
        let built_in = self.built_in.iter().map(|layer| (BUILT_IN_RANK, layer.clone()));
        let layers: Vec<_> = built_in.chain(self.mods()).collect();
        let mut files = Files::read_cached(&layers, &KINDS, cache, report);
        for (rank, layer) in self.mods() {
            if self.without_shaders.is_some() && path_of(&layer) == self.without_shaders.as_deref()
            {
                let spared: Vec<&str> = kind_names().filter(|kind| *kind != "shaders").collect();
                files.restore_layer(&Files::default(), rank, &spared);
            }
        }
        files
    }

    /// Each layer over the built-in content with its rank, the lowest first.
    pub(crate) fn mods(&self) -> impl Iterator<Item = (usize, Layer)> {
        let installed = self.installed.iter().cloned().map(Layer::Mod);
        let is_read = |layer: &Layer| self.left_out.iter().all(|path| path_of(layer) != Some(path));
        (BUILT_IN_RANK + 1..).zip(installed.chain(self.added.iter().cloned()).filter(is_read))
    }

    /// The folders and files on disk to watch for changes.
    pub(crate) fn paths(&self) -> Vec<PathBuf> {
        let layers = self.built_in.iter().chain(&self.added).filter_map(path_of);
        layers.chain(self.mods_folder.as_deref()).map(Path::to_owned).collect()
    }
}

/// Each of the subfolders, once.
pub(crate) fn kind_names() -> impl Iterator<Item = &'static str> {
    let kinds = KINDS.iter().map(|(kind, _)| *kind).enumerate();
    kinds
        .filter(|&(index, kind)| KINDS[..index].iter().all(|(other, _)| *other != kind))
        .map(|(_, kind)| kind)
}

pub(crate) fn path_of(layer: &Layer) -> Option<&Path> {
    match layer {
        Layer::Folder(path) | Layer::Mod(path) | Layer::File(_, path) => Some(path),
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
