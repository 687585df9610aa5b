//! Loads a library again and again. It reads and rebuilds only what has changed, and a fault holds
//! back as little as it can.

use super::conflicts::warn_of_conflicts;
use super::mods::{self, Mod, ModChoices};
use super::{Content, DescribeGame, Library, Memos, path_of};
use skewback_files::{FileCache, Files, Layer, Report, Severity, Source};
use skewback_render::Fonts;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// The level editor writes these, and must see what it wrote whatever else in its folder is at fault.
const NEVER_HELD_BACK: [&str; 2] = ["levels", "solutions"];

pub(crate) struct Loader {
    library: Library,
    describe_game: DescribeGame,
    cache: FileCache,
    /// What was last found on the disk.
    found: Option<Found>,
    /// What the content in use was made from, and the layers that it then had.
    in_use: Files,
    layers: Vec<Option<PathBuf>>,
    /// For what is on the disk, and for what stands in for that while it is at fault.
    memos: Memos,
    fallback_memos: Option<Memos>,
}

#[derive(Clone, PartialEq)]
struct Found {
    files: Files,
    mods: Vec<Mod>,
    report: Report,
}

/// What came of a load.
pub(crate) struct Loaded {
    /// Nothing if the content in use is to go on.
    pub(crate) content: Option<Content>,
    /// The faults of what is on the disk.
    pub(crate) report: Report,
    /// The installed mods, on or off.
    pub(crate) mods: Vec<Mod>,
}

impl Loader {
    pub(crate) fn new(library: Library, describe_game: DescribeGame) -> Self {
        Self {
            library,
            describe_game,
            cache: FileCache::default(),
            found: None,
            in_use: Files::default(),
            layers: Vec::new(),
            memos: Memos::default(),
            fallback_memos: None,
        }
    }

    pub(crate) fn library(&self) -> &Library {
        &self.library
    }

    /// The checks that are too slow to come before a frame, on the content that it last gave.
    pub(crate) fn audit(&self, content: &Content, fonts: &mut Fonts, report: &mut Report) {
        content.interface.check_contrast(report);
        fonts.set_typefaces(&content.typefaces);
        for name in content.interface.named_families() {
            if !name.is_empty() && !fonts.has_family(name) {
                let hint = report.hint(Severity::Warning, name, content.typefaces.keys());
                let message = format!("neither `fonts` nor this system has `{}`{hint}", name.value);
                report.warning(&name.span, message);
            }
        }

        // Only a mod has a manifest. The player's own folder overrides whatever it likes.
        let manifest = |(rank, layer)| match layer {
            Layer::Mod(path) => Some((rank, Mod::read(&path))),
            _ => None,
        };
        let mods: BTreeMap<usize, Mod> = self.library.mods().filter_map(manifest).collect();
        let is_meant = |lower, higher| match (mods.get(&lower), mods.get(&higher)) {
            (Some(lower), Some(higher)) => higher.after.contains(&lower.id),
            _ => true,
        };
        warn_of_conflicts(&self.in_use, is_meant, report);
    }

    /// Nothing if the disk is as it was at the last call.
    pub(crate) fn load(&mut self, choices: &ModChoices) -> Option<Loaded> {
        let found = self.read(choices);
        if self.found.as_ref() == Some(&found) {
            return None;
        }
        let mut has_other_mods =
            self.found.replace(found.clone()).is_none_or(|old| old.mods != found.mods);
        let layers: Vec<_> =
            self.library.mods().map(|(_, layer)| path_of(&layer).map(PathBuf::from)).collect();
        if self.layers != layers {
            self.in_use = self.in_use.reranked(|rank| {
                let Some(index) = rank.checked_sub(1) else { return Some(rank) };
                Some(layers.iter().position(|path| *path == self.layers[index])? + 1)
            });
            self.layers = layers;
            has_other_mods = true;
        }

        let Found { mut files, mods, mut report } = found;
        files.restore_faulty(&self.in_use, &report);
        let mut faults = Report::default();
        let mut content = Content::load(&files, self.describe_game, &mut self.memos, &mut faults);
        report.extend(&faults);
        if content.is_some() {
            self.fallback_memos = None;
        } else {
            content = self.hold_back(&mut files, faults, &mut report);
        }
        report.sort();
        content.take_if(|_| files == self.in_use && !has_other_mods);
        if let Some(content) = &mut content {
            content.arrange(&mods);
            self.in_use = files;
        }
        Some(Loaded { content, report, mods })
    }

    fn read(&mut self, choices: &ModChoices) -> Found {
        let mut report = Report::default();
        let mut mods = Vec::new();
        if let Some(folder) = &self.library.mods_folder {
            mods = mods::installed(folder, choices, &mut report);
            let enabled = mods.iter().filter(|found| found.is_enabled);
            self.library.installed = enabled.map(|found| found.path.clone()).collect();
        }
        for found in mods.iter().filter(|found| found.is_enabled) {
            report.extend(&found.faults);
        }
        for (_, layer) in self.library.mods() {
            if let Layer::Mod(path) = layer
                && !self.library.installed.contains(&path)
            {
                report.extend(&Mod::read(&path).faults);
            }
        }
        let files = self.library.read_cached(&mut self.cache, &mut report);
        Found { files, mods, report }
    }

    /// Puts back ever more until the files load: first those at fault, as they last were when good;
    /// then a whole mod whose change has broken something else; and last it leaves out what a change
    /// elsewhere has broken.
    fn hold_back(
        &mut self,
        files: &mut Files,
        mut faults: Report,
        report: &mut Report,
    ) -> Option<Content> {
        let mut earlier = self.in_use.clone();
        loop {
            if !files.restore_faulty(&earlier, &faults)
                && !self.restore_culprit(files, &earlier, &faults, report)
            {
                // Or the next round would bring them back.
                earlier.drop_faulty(&faults);
                // With nothing left to go back to, every mod is suspect.
                if !files.drop_faulty(&faults)
                    && std::mem::take(&mut earlier).mod_layers().is_empty()
                {
                    return None;
                }
            }
            faults = Report::default();
            if let Some(content) = self.try_instead(files, &mut faults) {
                return Some(content);
            }
        }
    }

    /// Of the mods that have changed, puts back the one without whose change there are fewest
    /// errors. Returns whether any had.
    fn restore_culprit(
        &mut self,
        files: &mut Files,
        earlier: &Files,
        faults: &Report,
        report: &mut Report,
    ) -> bool {
        let mut trials = Vec::new();
        for layer in files.mod_layers().union(&earlier.mod_layers()).copied().collect::<Vec<_>>() {
            let mut trial = files.clone();
            if trial.restore_layer(earlier, layer, &NEVER_HELD_BACK)
                || trial.restore_layer(earlier, layer, &[])
            {
                let mut left = Report::default();
                self.try_instead(&trial, &mut left);
                trials.push((left.of(Severity::Error).count(), layer, trial));
            }
        }
        let fewest = trials.into_iter().rev().min_by_key(|(errors, ..)| *errors);
        let Some((_, layer, trial)) = fewest else { return false };
        if let Some(Some(path)) = self.layers.get(layer - 1)
            && !faults.of(Severity::Error).any(|fault| Path::new(&fault.file).starts_with(path))
        {
            let whole = Source::new(path.display().to_string(), "", layer).start();
            report.error(&whole, "this is held back, since it causes faults in other files");
        }
        *files = trial;
        true
    }

    fn try_instead(&mut self, files: &Files, report: &mut Report) -> Option<Content> {
        let memos = self.fallback_memos.get_or_insert_with(|| self.memos.clone());
        Content::load(files, self.describe_game, memos, report)
    }
}
