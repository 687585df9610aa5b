//! Content folders laid one over another.

use crate::disk::find_files;
use crate::suggest::nearest;
use crate::{At, Report, Source, Table, Value, parse, read_source};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// How many of the mods' new names are checked for typos. Each may take a pass over every file.
const MAX_TYPO_CHECKS: usize = 50;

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
    /// Reads each `(rank, layer)` in order. The rank becomes its files' [`Source::layer`].
    ///
    /// `kinds` pairs each subfolder with the extension of its files.
    pub fn read(
        layers: &[(usize, Layer)],
        kinds: &[(&'static str, &str)],
        report: &mut Report,
    ) -> Self {
        let mut files = Self::default();
        for &(kind, extension) in kinds {
            for (rank, layer) in layers {
                let sources = layer.read(*rank, kind, extension, report);
                for (name, source) in by_name(sources, report) {
                    files.kinds.entry(kind).or_default().entry(name).or_default().push(source);
                }
            }
        }
        files
    }

    /// Each name of a kind, with its file from every layer that has one.
    pub fn layered(&self, kind: &str) -> impl Iterator<Item = (&str, &[Arc<Source>])> {
        let names = self.kinds.get(kind).map(BTreeMap::iter).unwrap_or_default();
        names.map(|(name, sources)| (name.as_str(), sources.as_slice()))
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
        let is_faulty = |source: &Source| source.layer > 0 && report.has_error_in(&source.name);
        let count_before = self.sources().count();
        for names in self.kinds.values_mut() {
            for sources in names.values_mut() {
                sources.retain(|source| !is_faulty(source));
            }
            names.retain(|_, sources| !sources.is_empty());
        }
        self.sources().count() < count_before
    }

    /// Warns of likely typos among the `names` that mods declare.
    ///
    /// A mod may add names of its own, so only one that no mod quotes, and that is nearly a
    /// built-in one, is taken for a typo.
    pub fn warn_of_slips<'a>(
        &self,
        names: impl IntoIterator<Item = &'a At<String>>,
        built_in: &[&str],
        report: &mut Report,
    ) {
        let added = names
            .into_iter()
            .filter(|name| name.span.layer() > 0 && !built_in.contains(&name.as_str()));
        for name in added.take(MAX_TYPO_CHECKS) {
            if let Some(meant) = nearest(name, built_in)
                && !self.is_quoted_by_a_mod(name)
            {
                let message = format!("nothing uses `{}`; did you mean `{meant}`?", name.value);
                report.warning(&name.span, message);
            }
        }
    }

    /// Merges files key by key. One that does not parse is reported and left out.
    pub fn merge(sources: &[Arc<Source>], report: &mut Report) -> Option<Value> {
        let last = sources.last()?;
        let values: Vec<Value> =
            sources.iter().filter_map(|source| parse(source, report)).collect();
        if values.is_empty() {
            return None;
        }
        let mut merged = Value::table(Table::default(), &last.start());
        for value in values {
            merged.merge(value);
        }
        Some(merged)
    }

    fn sources(&self) -> impl Iterator<Item = &Arc<Source>> {
        self.kinds.values().flat_map(BTreeMap::values).flatten()
    }

    /// Whether a mod has the name in TOML's quotes or in Fluent's braces.
    fn is_quoted_by_a_mod(&self, name: &str) -> bool {
        let forms = ["\"NAME\"", "'NAME'", "{ NAME }", "{NAME}"];
        let quotations = forms.map(|form| form.replace("NAME", name));
        self.sources().filter(|source| source.layer > 0).any(|source| {
            let text = source.text.to_lowercase();
            quotations.iter().any(|quotation| text.contains(quotation))
        })
    }
}

impl Layer {
    /// Reads this layer's files of one kind.
    fn read(
        &self,
        rank: usize,
        kind: &str,
        extension: &str,
        report: &mut Report,
    ) -> Vec<Arc<Source>> {
        let paths = match self {
            Self::Embedded(files) => {
                let of_kind = files.iter().filter(|(path, _)| path.split('/').next() == Some(kind));
                return of_kind.map(|(path, text)| Source::new(*path, text, rank)).collect();
            }
            Self::Folder(root) => find_files(root, kind, extension, report),
            Self::File(its_kind, path) if *its_kind == kind => vec![path.clone()],
            Self::File(..) => Vec::new(),
        };
        paths.iter().filter_map(|path| read_source(path, rank, report)).collect()
    }
}

/// Keys one layer's files by their names, in lower case and with no extension.
fn by_name(sources: Vec<Arc<Source>>, report: &mut Report) -> BTreeMap<String, Arc<Source>> {
    let mut named = BTreeMap::new();
    for source in sources {
        let stem = Path::new(&source.name).file_stem().unwrap_or_default();
        let name = stem.to_string_lossy().to_lowercase();
        if let Some(other) = named.insert(name, source.clone()) {
            let message = format!("{} has the same name but for letter case", other.name);
            report.error(&source.start(), message);
        }
    }
    named
}
