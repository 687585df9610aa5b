//! Content folders laid one over another.

use crate::cache::File;
use crate::suggest::nearest;
use crate::{Asset, At, FileCache, Report, Source, Table, Value, parse};
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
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
    /// A folder or a zip, in which the kinds' folders may lie a little way down.
    Mod(PathBuf),
}

/// Every content file of every layer, read at one moment.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Files {
    /// The lowest layer first.
    all: Vec<File>,
    /// The texts by kind and then by name, the lowest layer first.
    kinds: BTreeMap<&'static str, BTreeMap<String, Vec<Arc<Source>>>>,
}

impl Files {
    /// Reads each `(rank, layer)` in order. The rank becomes its files' [`Source::layer`].
    ///
    /// `kinds` pairs each subfolder with an extension of its files.
    pub fn read(
        layers: &[(usize, Layer)],
        kinds: &[(&'static str, &str)],
        report: &mut Report,
    ) -> Self {
        Self::read_cached(layers, kinds, &mut FileCache::default(), report)
    }

    /// The same, but for the files that have not changed since the cache was last used.
    pub fn read_cached(
        layers: &[(usize, Layer)],
        kinds: &[(&'static str, &str)],
        cache: &mut FileCache,
        report: &mut Report,
    ) -> Self {
        let files = cache.read(layers, kinds, report);
        report_namesakes(&files, report);
        Self::of(files)
    }

    fn of(mut all: Vec<File>) -> Self {
        all.sort_by(|a, b| (a.source.layer, &a.source.name).cmp(&(b.source.layer, &b.source.name)));
        let mut kinds: BTreeMap<_, BTreeMap<_, Vec<_>>> = BTreeMap::new();
        for file in all.iter().filter(|file| file.asset.is_none()) {
            let sources = kinds.entry(file.kind).or_default().entry(file.id()).or_default();
            sources.push(file.source.clone());
        }
        Self { all, kinds }
    }

    /// The images, fonts or recordings of a kind with their names, the lowest layer first.
    pub fn assets(&self, kind: &str) -> impl Iterator<Item = (String, &Arc<Asset>)> {
        let of_kind = self.all.iter().filter(move |file| file.kind == kind);
        of_kind.filter_map(|file| Some((file.id(), file.asset.as_ref()?)))
    }

    /// Every file with its kind, the lowest layer first. An asset's has no text.
    pub fn all(&self) -> impl Iterator<Item = (&'static str, &Arc<Source>)> {
        self.all.iter().map(|file| (file.kind, &file.source))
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
        self.restore(&Self::default(), |file| is_faulty(file, report))
    }

    /// Puts those files back as they were `earlier`, if they were there at all. Returns whether
    /// that changed any.
    pub fn restore_faulty(&mut self, earlier: &Self, report: &Report) -> bool {
        self.restore(earlier, |file| is_faulty(file, report))
    }

    /// The same for all the files of a layer, but those of some kinds.
    pub fn restore_layer(&mut self, earlier: &Self, layer: usize, spared: &[&str]) -> bool {
        self.restore(earlier, |file| file.source.layer == layer && !spared.contains(&file.kind))
    }

    /// A copy in which each layer has a new rank, and those with none are left out.
    pub fn reranked(&self, rank_of: impl Fn(usize) -> Option<usize>) -> Self {
        let reranked =
            self.all.iter().filter_map(|file| Some(file.at_rank(rank_of(file.source.layer)?)));
        Self::of(reranked.collect())
    }

    /// The layers over the built-in one that have any file.
    pub fn mod_layers(&self) -> BTreeSet<usize> {
        self.all.iter().map(|file| file.source.layer).filter(|&layer| layer > 0).collect()
    }

    fn restore(&mut self, earlier: &Self, is_chosen: impl Fn(&File) -> bool) -> bool {
        let kept = self.all.iter().filter(|file| !is_chosen(file));
        let restored = earlier.all.iter().filter(|file| is_chosen(file));
        let files = Self::of(kept.chain(restored).cloned().collect());
        let has_changed = files.all != self.all;
        *self = files;
        has_changed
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

fn is_faulty(file: &File, report: &Report) -> bool {
    file.source.layer > 0 && report.has_error_in(&file.source.name)
}

/// Reports two files of one layer that would have one id.
fn report_namesakes(files: &[File], report: &mut Report) {
    let mut seen = BTreeMap::new();
    for file in files {
        let key = (file.source.layer, file.kind, file.asset.is_some(), file.id());
        let Some(other) = seen.insert(key, &file.source) else { continue };
        if file.asset.is_some() {
            let message = format!("this is not used, since {} has its name", file.source.name);
            report.warning(&other.start(), message);
        } else if other.name != file.source.name {
            let message = format!("{} has the same name but for letter case", other.name);
            report.error(&file.source.start(), message);
        }
    }
}
