//! Content folders laid one over another.

use crate::{At, Report, Source, Table, Value, parse};
use std::collections::BTreeMap;
use std::io::{self, Read as _};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// The largest file that is read.
pub const MOST_BYTES: u64 = 4 << 20;
const MOST_FILES: usize = 2000;
/// New names that are looked into, since each may take a pass over every file.
const MOST_SLIPS: usize = 50;

/// One place that content comes from.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Layer {
    /// Paths such as `levels/a.toml`, and their text.
    Embedded(&'static [(&'static str, &'static str)]),
    /// A folder with a subfolder for each kind. It need not exist.
    Folder(PathBuf),
    /// One file, taken to be of the given kind.
    File(&'static str, PathBuf),
}

/// Every content file of every layer, read at one moment.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Files {
    /// By kind and then by name, the lowest layer first.
    kinds: BTreeMap<&'static str, BTreeMap<String, Vec<Arc<Source>>>>,
}

impl Files {
    /// Reads each `(rank, layer)` in order. `kinds` pairs each subfolder with the extension of its files.
    pub fn read(
        layers: &[(usize, Layer)],
        kinds: &[(&'static str, &str)],
        report: &mut Report,
    ) -> Self {
        let mut files = Self::default();
        for &(kind, extension) in kinds {
            for &(rank, ref layer) in layers {
                let mut found = BTreeMap::new();
                for source in sources(layer, rank, kind, extension, report) {
                    let name = Path::new(&source.name)
                        .file_stem()
                        .unwrap_or_default()
                        .to_string_lossy()
                        .to_lowercase();
                    if let Some(twin) = found.insert(name, source.clone()) {
                        report.error(
                            &source.start(),
                            format!("{} has the same name but for letter case", twin.name),
                        );
                    }
                }
                for (name, source) in found {
                    files.kinds.entry(kind).or_default().entry(name).or_default().push(source);
                }
            }
        }
        files
    }

    /// Each name of a kind, with its file from every layer that has one.
    pub fn layered(&self, kind: &str) -> impl Iterator<Item = (&str, &[Arc<Source>])> {
        self.kinds
            .get(kind)
            .into_iter()
            .flatten()
            .map(|(name, sources)| (name.as_str(), sources.as_slice()))
    }

    /// Each name of a kind, with the file that replaces the others.
    pub fn topmost(&self, kind: &str) -> impl Iterator<Item = (&str, &Arc<Source>)> {
        self.layered(kind).filter_map(|(name, sources)| Some((name, sources.last()?)))
    }

    /// Every file of a kind, layer by layer and then by name.
    pub fn in_order(&self, kind: &str) -> Vec<Arc<Source>> {
        let mut sources: Vec<_> =
            self.layered(kind).flat_map(|(_, sources)| sources).cloned().collect();
        sources.sort_by_key(|source| source.layer);
        sources
    }

    /// Leaves out the files of mods that have errors in a report. Returns whether there were any.
    pub fn drop_faulty(&mut self, report: &Report) -> bool {
        let is_faulty = |source: &mut Arc<Source>| {
            source.layer > 0
                && report.of(crate::Severity::Error).any(|fault| fault.file == source.name)
        };
        let stacks = self.kinds.values_mut().flat_map(BTreeMap::values_mut);
        let dropped: usize = stacks.map(|sources| sources.extract_if(.., is_faulty).count()).sum();
        self.kinds.values_mut().for_each(|names| names.retain(|_, sources| !sources.is_empty()));
        dropped > 0
    }

    /// A mod may add names of its own. One that no mod quotes, and that is nearly a built-in one, is a slip.
    pub fn warn_of_slips<'a>(
        &self,
        names: impl IntoIterator<Item = &'a At<String>>,
        built_in: &[&str],
        report: &mut Report,
    ) {
        let sources = self.kinds.values().flat_map(BTreeMap::values).flatten();
        let added = names
            .into_iter()
            .filter(|name| name.span.layer() > 0 && !built_in.contains(&name.as_str()));
        for name in added.take(MOST_SLIPS) {
            let uses = ["\"{}\"", "'{}'", "{ {} }", "{{}}"].map(|form| form.replace("{}", name));
            let is_used = || {
                let mut texts = sources
                    .clone()
                    .filter(|source| source.layer > 0)
                    .map(|source| source.text.to_lowercase());
                texts.any(|text| uses.iter().any(|form| text.contains(form)))
            };
            if let Some(meant) = crate::suggest::nearest(name, built_in).filter(|_| !is_used()) {
                report.warning(
                    &name.span,
                    format!("nothing uses `{}`; did you mean `{meant}`?", name.value),
                );
            }
        }
    }

    /// Merges files key by key. One that does not parse is reported and left out.
    pub fn merge(sources: &[Arc<Source>], report: &mut Report) -> Option<Value> {
        let mut merged = Value::table(Table::default(), &sources.last()?.start());
        let mut any = false;
        for value in sources.iter().filter_map(|source| parse(source, report)) {
            merged.merge(value);
            any = true;
        }
        any.then_some(merged)
    }
}

fn sources(
    layer: &Layer,
    rank: usize,
    kind: &str,
    extension: &str,
    report: &mut Report,
) -> Vec<Arc<Source>> {
    match layer {
        Layer::Embedded(files) => {
            let of_kind = files.iter().filter(|(path, _)| path.split('/').next() == Some(kind));
            of_kind.map(|(path, text)| Source::new(*path, text, rank)).collect()
        }
        Layer::File(its_kind, path) => (*its_kind == kind)
            .then(|| read_source(path, rank, report))
            .flatten()
            .into_iter()
            .collect(),
        Layer::Folder(root) => {
            let folders = entries(root, report)
                .into_iter()
                .filter(|path| has_name(path.file_name(), kind) && path.is_dir());
            let mut paths: Vec<PathBuf> =
                folders.flat_map(|folder| entries(&folder, report)).collect();
            paths.retain(|path| has_name(path.extension(), extension) && !is_editor_litter(path));
            if paths.len() > MOST_FILES {
                complain(&root.join(kind), format!("holds more than {MOST_FILES} files"), report);
                return Vec::new();
            }
            let inside = root.canonicalize().unwrap_or_default();
            paths.retain(|path| match path.canonicalize() {
                Ok(real) if !real.starts_with(&inside) => {
                    complain(
                        path,
                        "is a link that leads out of its content folder".to_owned(),
                        report,
                    );
                    false
                }
                // Reading a pipe would never end.
                Ok(real) => real.is_file(),
                Err(_) => path.is_symlink(),
            });
            paths.iter().filter_map(|path| read_source(path, rank, report)).collect()
        }
    }
}

fn has_name(name: Option<&std::ffi::OsStr>, wanted: &str) -> bool {
    name.is_some_and(|name| name.eq_ignore_ascii_case(wanted))
}

fn is_editor_litter(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(['.', '#', '~']))
}

fn entries(folder: &Path, report: &mut Report) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = match std::fs::read_dir(folder) {
        Ok(entries) => entries.flatten().map(|entry| entry.path()).collect(),
        Err(error)
            if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) =>
        {
            Vec::new()
        }
        Err(error) => {
            complain(folder, format!("cannot be read: {error}"), report);
            Vec::new()
        }
    };
    paths.sort();
    paths
}

fn complain(path: &Path, message: String, report: &mut Report) {
    report.error(&Source::new(path.display().to_string(), "", 0).start(), message);
}

/// Reads a text file in any of the ways that people save one.
pub fn read_source(path: &Path, layer: usize, report: &mut Report) -> Option<Arc<Source>> {
    let mut bytes = Vec::new();
    let problem = match std::fs::File::open(path)
        .and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes))
    {
        Err(error) => format!("cannot be read: {error}"),
        Ok(length) if length as u64 > MOST_BYTES => {
            format!("is larger than the limit of {} MiB", MOST_BYTES >> 20)
        }
        Ok(_) => return Source::decode(path.display().to_string(), &bytes, layer, report),
    };
    complain(path, problem, report);
    None
}
