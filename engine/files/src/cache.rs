//! Reads the files of each layer, and only those again that have changed on the disk.

use crate::package::{Kinds, Package};
use crate::{Layer, MAX_ASSET_BYTES, MAX_BYTES, Report, Source, read_source};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

/// Files with these extensions are kept as bytes.
const ASSET_EXTENSIONS: [&str; 6] = ["png", "svg", "ttf", "otf", "wav", "ogg"];
/// Some file systems keep times no finer than this, so a younger file may change unseen.
const CLOCK_GRAIN: Duration = Duration::from_secs(2);

/// An image, a font or a recording, as its file holds it.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Asset {
    /// Its name and layer, for reports. It has no text.
    pub source: Arc<Source>,
    /// The whole file.
    pub bytes: Arc<[u8]>,
}

impl Asset {
    /// `name` is the path as the user would know it.
    pub fn new(name: impl Into<String>, bytes: impl Into<Arc<[u8]>>, layer: usize) -> Arc<Self> {
        Arc::new(Self { source: Source::new(name, "", layer), bytes: bytes.into() })
    }

    /// Whether its name ends in this extension, in any letter case.
    pub fn has_extension(&self, extension: &str) -> bool {
        has_extension(Path::new(&self.source.name), extension)
    }
}

/// One file of one layer.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct File {
    pub(crate) kind: &'static str,
    pub(crate) source: Arc<Source>,
    pub(crate) asset: Option<Arc<Asset>>,
}

/// What was last read, for [`Files::read_cached`](crate::Files::read_cached).
#[derive(Default)]
pub struct FileCache {
    /// By the path of a file or a zip, and the rank of its layer.
    kept: HashMap<(PathBuf, usize), Kept>,
    /// Those of the reading before, until they are asked for.
    earlier: HashMap<(PathBuf, usize), Kept>,
}

struct Kept {
    stamp: Option<Stamp>,
    files: Vec<File>,
}

/// What a file system says of a file without it being opened.
#[derive(PartialEq)]
struct Stamp {
    bytes: u64,
    modified: SystemTime,
    /// A copy may keep the first time, but not this one.
    created: Option<SystemTime>,
}

impl Stamp {
    /// Nothing if it cannot be trusted to change when the file does.
    fn of(path: &Path) -> Option<Self> {
        let metadata = path.symlink_metadata().ok().filter(|metadata| metadata.is_file())?;
        let modified = metadata.modified().ok()?;
        let is_young = modified.elapsed().is_ok_and(|age| age < CLOCK_GRAIN);
        (!is_young).then(|| Self {
            bytes: metadata.len(),
            modified,
            created: metadata.created().ok(),
        })
    }
}

impl FileCache {
    pub(crate) fn read(
        &mut self,
        layers: &[(usize, Layer)],
        kinds: Kinds,
        report: &mut Report,
    ) -> Vec<File> {
        self.earlier = std::mem::take(&mut self.kept);
        let mut files = Vec::new();
        for (rank, layer) in layers {
            files.extend(self.read_layer(layer, *rank, kinds, report));
        }
        self.earlier.clear();
        files
    }

    fn read_layer(
        &mut self,
        layer: &Layer,
        rank: usize,
        kinds: Kinds,
        report: &mut Report,
    ) -> Vec<File> {
        match layer {
            Layer::Embedded(files) => {
                let read = |(path, text): &(&str, &str)| File::embedded(path, text, rank, kinds);
                files.iter().filter_map(read).collect()
            }
            Layer::File(kind, path) if is_asset(path) => {
                let mut folder = Package::folder(&Path::new(".").join(path).with_file_name(""));
                let name = Path::new(path.file_name().unwrap_or_default());
                File::read(&mut folder, kind, name, rank, report).into_iter().collect()
            }
            Layer::File(kind, path) => {
                let text = |source| File { kind, source, asset: None };
                read_source(path, rank, report).map(text).into_iter().collect()
            }
            Layer::Folder(path) => self.read_folder(Package::folder(path), rank, kinds, report),
            Layer::Mod(path) if path.is_file() => {
                let (files, _) = self.keep(path, rank, report, |report| {
                    read_zip(path, rank, kinds, report).unwrap_or_default()
                });
                files
            }
            Layer::Mod(path) => match Package::open(path, kinds, report) {
                Some(folder) => self.read_folder(folder, rank, kinds, report),
                None => Vec::new(),
            },
        }
    }

    fn read_folder(
        &mut self,
        mut folder: Package,
        rank: usize,
        kinds: Kinds,
        report: &mut Report,
    ) -> Vec<File> {
        let mut files = Vec::new();
        for (kind, path) in folder.content(kinds, report) {
            let (found, was_kept) = self.keep(&folder.path_of(&path), rank, report, |report| {
                File::read(&mut folder, kind, &path, rank, report).into_iter().collect()
            });
            if !was_kept || folder.spend(&path, found.iter().map(File::size).sum(), report) {
                files.extend(found);
            }
        }
        files
    }

    /// The files at a path, and whether they were spared being read.
    fn keep(
        &mut self,
        path: &Path,
        rank: usize,
        report: &mut Report,
        read: impl FnOnce(&mut Report) -> Vec<File>,
    ) -> (Vec<File>, bool) {
        let key = (path.to_owned(), rank);
        let mut stamp = Stamp::of(path);
        let earlier = self.earlier.remove(&key);
        let unchanged = earlier.filter(|kept| stamp.is_some() && kept.stamp == stamp);
        let was_kept = unchanged.is_some();
        let mut faults = Report::default();
        let files = unchanged.map_or_else(|| read(&mut faults), |kept| kept.files);
        if faults.has_errors() {
            stamp = None;
            report.extend(&faults);
        }
        self.kept.insert(key, Kept { stamp, files: files.clone() });
        (files, was_kept)
    }
}

fn read_zip(path: &Path, rank: usize, kinds: Kinds, report: &mut Report) -> Option<Vec<File>> {
    let mut zip = Package::open(path, kinds, report)?;
    let content = zip.content(kinds, report).into_iter();
    Some(
        content
            .filter_map(|(kind, path)| File::read(&mut zip, kind, &path, rank, report))
            .collect(),
    )
}

impl File {
    fn read(
        package: &mut Package,
        kind: &'static str,
        path: &Path,
        rank: usize,
        report: &mut Report,
    ) -> Option<Self> {
        let name = package.path_of(path).display().to_string();
        if is_asset(path) {
            let bytes = package.read(path, MAX_ASSET_BYTES, report)?;
            return Some(Self::of_asset(kind, Asset::new(name, bytes, rank)));
        }
        let bytes = package.read(path, MAX_BYTES, report)?;
        Some(Self { kind, source: Source::decode(name, &bytes, rank, report)?, asset: None })
    }

    fn embedded(path: &str, text: &str, rank: usize, kinds: Kinds) -> Option<Self> {
        let &(kind, _) = kinds.iter().find(|(kind, _)| path.split('/').next() == Some(kind))?;
        if is_asset(Path::new(path)) {
            return Some(Self::of_asset(kind, Asset::new(path, text.as_bytes(), rank)));
        }
        Some(Self { kind, source: Source::new(path, text, rank), asset: None })
    }

    fn of_asset(kind: &'static str, asset: Arc<Asset>) -> Self {
        Self { kind, source: asset.source.clone(), asset: Some(asset) }
    }

    pub(crate) fn at_rank(&self, rank: usize) -> Self {
        let Source { name, text, .. } = &*self.source;
        match &self.asset {
            Some(asset) => Self::of_asset(self.kind, Asset::new(name, asset.bytes.clone(), rank)),
            None => Self { source: Source::new(name, text, rank), ..self.clone() },
        }
    }

    fn size(&self) -> u64 {
        self.asset.as_ref().map_or(self.source.text.len(), |asset| asset.bytes.len()) as u64
    }

    /// Its name in lower case, with no folder and no extension.
    pub(crate) fn id(&self) -> String {
        let stem = Path::new(&self.source.name).file_stem().unwrap_or_default();
        stem.to_string_lossy().to_lowercase()
    }
}

fn is_asset(path: &Path) -> bool {
    ASSET_EXTENSIONS.iter().any(|extension| has_extension(path, extension))
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}
