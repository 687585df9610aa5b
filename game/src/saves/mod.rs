//! All that is kept of the player's work. Changes are made in memory at once, and one writer takes
//! them to the disk in the background, trying again until it has.

mod design;
mod designs;
mod document;
mod files;
mod help;
mod progress;
mod saved;
mod schedule;
mod settings;
#[cfg(test)]
mod tests;
mod writer;

use crate::content::{Level, ModChoices};
use crate::services::Services;
use files::QueuedFile;
use progress::{Progress, is_from_earlier_rules, key_of};
use saved::Saved;
use schedule::Schedule;
use skewback_engineer::Date;
use skewback_files::{Report, read_source};
use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

pub(crate) use design::{StoredDesign, Tested};
pub(crate) use designs::Designs;
pub(crate) use files::{Contents, FileWrite};
pub(crate) use help::Help;
pub(crate) use progress::Best;
pub(crate) use settings::{Settings, Volumes, WindowPlace};
pub(crate) use writer::{Message, Writer};

const PROGRESS: &str = "progress.toml";
const SETTINGS: &str = "settings.toml";

/// By default it has no folder, and keeps everything only in memory.
#[derive(Default)]
pub(crate) struct Saves {
    schedule: Option<Schedule>,
    progress: Saved<Progress>,
    settings: Saved<Settings>,
    /// Those of the levels visited, by id.
    designs: BTreeMap<String, Saved<Designs>>,
    /// Of the sites on which it has been added to since the game began.
    help: BTreeMap<String, Saved<Help>>,
    /// Until they are known to be on the disk.
    files: BTreeMap<PathBuf, Arc<QueuedFile>>,
}

impl Saves {
    pub(crate) fn open(folder: &Path, services: &Services) -> Self {
        let writer = Arc::new(Writer::new(folder, services.storage.clone()));
        Self {
            progress: Saved::open(PROGRESS, Some(&writer)),
            settings: Saved::open(SETTINGS, Some(&writer)),
            schedule: Some(Schedule::start(writer, services.jobs.clone())),
            ..Self::default()
        }
    }

    /// The mods chosen in a data folder, for a command that must leave it as it is.
    pub(crate) fn peek_mod_choices(folder: &Path) -> ModChoices {
        let source = read_source(&folder.join(SETTINGS), 0, &mut Report::default());
        source
            .and_then(|source| toml::from_str::<Settings>(&source.text).ok())
            .unwrap_or_default()
            .mods
    }

    /// Ties the designs of format 1 to their levels' joints, before any of those can be edited.
    pub(crate) fn migrate(&mut self, levels: &[Rc<Level>]) {
        self.progress.change(|progress| {
            for level in levels {
                let Some(results) = progress.best.get_mut(&level.id) else { continue };
                for best in results.values_mut() {
                    best.design.place_on(&level.rules);
                }
            }
        });
        for level in levels {
            if self.designs.contains_key(&level.id) {
                continue;
            }
            let designs = self.open_designs(level);
            // The rest are read again when they are played, as another copy may save there
            // meanwhile.
            if designs.is_unsaved() {
                self.designs.insert(level.id.clone(), designs);
            }
        }
    }

    /// With which any thread can save all that has changed, as when the game is told to stop.
    pub(crate) fn writer(&self) -> Option<&Arc<Writer>> {
        self.schedule.as_ref().map(Schedule::writer)
    }

    /// Waits until all is written. Returns why something could not be.
    pub(crate) fn flush(&self) -> Option<Message> {
        self.writer()?.flush()
    }

    /// Starts the writer if it is due, and returns what it has to tell the player.
    pub(crate) fn advance(&mut self, seconds: f32) -> Vec<Message> {
        let Some(schedule) = &mut self.schedule else { return Vec::new() };
        schedule.advance(seconds);
        self.take_in_results();
        self.writer().map(|writer| writer.take_messages()).unwrap_or_default()
    }

    /// Starts the writer without the usual wait.
    pub(crate) fn hurry(&mut self) {
        if let Some(schedule) = &mut self.schedule {
            schedule.hurry();
        }
        self.take_in_results();
    }

    /// Seconds until `advance` has something to do.
    pub(crate) fn next_change(&self) -> Option<f32> {
        self.schedule.as_ref()?.next_change()
    }

    /// Why some work is not on the disk, for as long as that is so.
    pub(crate) fn unsaved(&self) -> Option<Message> {
        self.writer()?.unsaved()
    }

    /// A place in the data folder.
    pub(crate) fn path(&self, name: &str) -> Option<PathBuf> {
        self.writer().map(|writer| writer.folder.join(name))
    }

    pub(crate) fn settings(&self) -> &Settings {
        self.settings.get()
    }

    pub(crate) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.settings.change(change);
    }

    /// Under the level's rules as they now are.
    pub(crate) fn best(&self, level: &Level) -> Option<&Best> {
        self.progress.get().best.get(&level.id)?.get(&key_of(level.fingerprint()))
    }

    /// The most ever earned on it: no change to the rules or to a level takes any away.
    pub(crate) fn stars(&self, level: &Level) -> u8 {
        self.progress.get().all(&level.id).map(|(_, best)| best.stars).max().unwrap_or(0)
    }

    /// Likewise.
    pub(crate) fn has_medal(&self, level: &Level) -> bool {
        self.progress.get().all(&level.id).any(|(_, best)| best.medal)
    }

    /// Likewise, for the challenge with this key.
    pub(crate) fn has_met(&self, level: &Level, challenge: &str) -> bool {
        self.progress.get().all(&level.id).any(|(_, best)| best.challenges.contains(challenge))
    }

    /// A result that has yet to be simulated on the level as it now is, by its key. It is from earlier
    /// rules, or if the level `is_games_own`, from before a change to it.
    pub(crate) fn untried_best(
        &self,
        level: &Level,
        is_games_own: bool,
    ) -> Option<(&String, &Best)> {
        let present = key_of(level.fingerprint());
        self.progress.get().all(&level.id).find(|(key, best)| {
            let is_stale = is_from_earlier_rules(key) || (is_games_own && **key != present);
            is_stale && best.tried_on.as_ref() != Some(&present)
        })
    }

    /// Notes that such a result has been, and keeps what came of it if it still wins.
    pub(crate) fn carry_over(&mut self, level: &Level, key: &str, result: Option<&Best>) {
        self.progress.change(|progress| {
            if let Some(earlier) = progress.best.get_mut(&level.id).and_then(|all| all.get_mut(key))
            {
                earlier.tried_on = Some(key_of(level.fingerprint()));
            }
            if let Some(result) = result {
                progress.improve(&level.id, &key_of(level.fingerprint()), result);
            }
        });
    }

    /// The cheapest under any rules that it has had.
    pub(crate) fn any_best(&self, level: &str) -> Option<&Best> {
        self.progress.get().best.get(level)?.values().min_by_key(|best| best.cost)
    }

    /// Returns whether it is the best result so far.
    pub(crate) fn record(&mut self, level: &str, fingerprint: &str, result: &Best) -> bool {
        let key = key_of(fingerprint);
        let is_best = self.progress.get().is_beaten_by(level, &key, result);
        self.progress.change(|progress| progress.improve(level, &key, result));
        is_best
    }

    /// On its best result.
    pub(crate) fn award_medal(&mut self, level: &Level) {
        if let Some(best) = self.best(level).cloned() {
            self.record(&level.id, level.fingerprint(), &Best { medal: true, ..best });
        }
    }

    /// Whether that day's daily bridge has been won.
    pub(crate) fn has_won_day(&self, date: Date) -> bool {
        self.progress.get().days.contains(&date.to_string())
    }

    pub(crate) fn record_day(&mut self, date: Date) {
        self.progress.change(|progress| progress.add_days([date.to_string()]));
    }

    /// What the Engineer has shown on a level's site. It may read a small file.
    pub(crate) fn help(&self, level: &Level) -> Help {
        let site = help::site_of(&level.rules);
        self.help
            .get(&site)
            .map_or_else(|| self.open_help(&site).get().clone(), |help| help.get().clone())
    }

    pub(crate) fn add_help(&mut self, level: &Level, more: &Help) {
        let site = help::site_of(&level.rules);
        let mut help = self.help.remove(&site).unwrap_or_else(|| self.open_help(&site));
        help.change(|help| help.add(more));
        self.help.insert(site, help);
    }

    /// Reads a level's designs when it is first played. A bridge that another copy of the game
    /// saves there meanwhile will go to a slot named like `displaced`.
    pub(crate) fn visit(&mut self, level: &Level, displaced: &str) -> &Designs {
        if !self.designs.contains_key(&level.id) {
            self.designs.insert(level.id.clone(), self.open_designs(level));
        }
        let designs = self.designs.entry(level.id.clone()).or_default();
        let name = designs.get().free_name(displaced);
        designs.annotate(|designs| designs.displaced_slot.clone_from(&name));
        designs.get()
    }

    /// Of a level that has been visited.
    pub(crate) fn designs(&self, level: &str) -> Option<&Designs> {
        self.designs.get(level).map(Saved::get)
    }

    pub(crate) fn set_current(&mut self, level: &str, design: StoredDesign) {
        self.change_designs(level, |designs| designs.current = design);
    }

    /// With no design, the slot is emptied.
    pub(crate) fn set_slot(&mut self, level: &str, name: &str, design: Option<StoredDesign>) {
        self.change_designs(level, |designs| designs.set_slot(name, design));
    }

    /// Tells the slots that hold this design how it was `tested`.
    pub(crate) fn note_test(&mut self, level: &str, design: &StoredDesign) {
        self.change_designs(level, |designs| designs.note_test(design));
    }

    /// Undoes the last replacing or emptying of a slot.
    pub(crate) fn restore_slot(&mut self, level: &str) {
        self.change_designs(level, Designs::restore_slot);
    }

    pub(crate) fn write_file(&mut self, FileWrite { path, contents, done_key }: FileWrite) {
        let Some(writer) = self.writer().cloned() else { return };
        let file = match self.files.entry(path.clone()) {
            Entry::Vacant(place) => place.insert(Arc::new(QueuedFile::new(contents, done_key))),
            Entry::Occupied(place) => {
                place.get().change(contents, done_key);
                place.into_mut()
            }
        };
        writer.enqueue(&path, file.clone());
        self.hurry();
    }

    /// Whether a file is on its way to the disk, so that what is there may be out of date.
    pub(crate) fn is_writing(&self, path: &Path) -> bool {
        self.files.contains_key(path)
    }

    /// What such a file will hold.
    pub(crate) fn text_being_written(&self, path: &Path) -> Option<String> {
        self.files.get(path)?.text()
    }

    fn change_designs(&mut self, level: &str, change: impl FnOnce(&mut Designs)) {
        if let Some(designs) = self.designs.get_mut(level) {
            designs.change(change);
        }
    }

    fn open_designs(&self, level: &Level) -> Saved<Designs> {
        let mut designs: Saved<Designs> =
            Saved::open(&format!("designs/{}.toml", level.id), self.writer());
        designs.change(|designs| designs.place_on(&level.rules));
        designs
    }

    fn open_help(&self, site: &str) -> Saved<Help> {
        Saved::open(&format!("help/{site}.toml"), self.writer())
    }

    fn take_in_results(&mut self) {
        self.progress.refresh();
        for designs in self.designs.values_mut() {
            designs.refresh();
        }
        for help in self.help.values_mut() {
            help.refresh();
        }
        self.files.retain(|_, file| !file.is_finished());
    }
}
