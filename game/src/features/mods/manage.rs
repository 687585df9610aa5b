//! The Mods screen: installing, switching, ordering and removing.

use super::Mods;
use crate::content::{Mod, install};
use crate::features::common::{Context, Outbox, Request};
use crate::services::Task;
use skewback_files::{Report, Severity};
use skewback_paint::{DisplayList, Image, Palette, Rect};
use skewback_ui::Argument;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::PathBuf;

/// What can be done with one installed mod.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Change {
    On,
    Off,
    Earlier,
    Later,
    Remove,
}

/// One mod is installed at a time, so that each sees the one before it.
#[derive(Default)]
pub(super) struct Installer {
    waiting: Vec<PathBuf>,
    task: Option<Task<Result<Mod, Report>>>,
}

/// Each is read when it is first drawn.
#[derive(Default)]
pub(super) struct Pictures(RefCell<BTreeMap<(PathBuf, u128), Option<Image>>>);

impl Mods {
    pub(super) fn add(&mut self, path: PathBuf, cx: &Context, outbox: &mut Outbox) {
        self.installer.waiting.push(path);
        self.go_on_installing(cx, outbox);
    }

    /// Whether a mod is being installed.
    pub(crate) fn is_waiting(&self) -> bool {
        self.installer.task.is_some() || !self.installer.waiting.is_empty() || self.is_stale
    }

    pub(super) fn go_on_installing(&mut self, cx: &Context, outbox: &mut Outbox) {
        if self.installer.task.is_none() && !self.is_stale && !self.installer.waiting.is_empty() {
            let source = self.installer.waiting.remove(0);
            let Some(folder) = self.mods_folder() else { return };
            let installed = self.installed.clone();
            let storage = cx.services.storage.clone();
            self.installer.task = Some(Task::spawn(&*cx.services.jobs, move || {
                let mut report = Report::default();
                install::add(&source, &folder, &installed, &*storage, &mut report).ok_or(report)
            }));
        }
        match Task::take_answer(&mut self.installer.task) {
            Some(Ok(new)) => {
                let arguments = vec![("name", Argument::Text(new.name))];
                outbox.push(Request::Say { key: "mod-installed", arguments });
                let others = self.installed.clone();
                outbox.change_settings(move |saved| saved.mods.welcome(&new.id, &others));
                self.is_stale = true;
            }
            Some(Err(report)) => {
                let first = report.of(Severity::Error).next();
                let reason = first.map(|fault| format!("{}: {}", fault.file, fault.message));
                outbox.say_why("mod-refused", reason.unwrap_or_default());
            }
            None => {}
        }
    }

    pub(super) fn change(&mut self, id: String, change: Change, cx: &Context, outbox: &mut Outbox) {
        let Some(index) = self.installed.iter().position(|found| found.id == id) else { return };
        let mut order: Vec<String> = self.installed.iter().map(|found| found.id.clone()).collect();
        match change {
            Change::On | Change::Off => {
                outbox.change_settings(move |saved| saved.mods.switch(&id, change == Change::On));
            }
            Change::Earlier | Change::Later => {
                let other =
                    if change == Change::Earlier { index.saturating_sub(1) } else { index + 1 };
                order.swap(index, other.min(self.installed.len() - 1));
                outbox.change_settings(move |saved| saved.mods.order = order);
            }
            Change::Remove => {
                match install::remove(&self.installed[index].path, &*cx.services.storage) {
                    Ok(place) => {
                        let arguments = vec![("file", Argument::Text(place.display().to_string()))];
                        outbox.push(Request::Say { key: "mod-removed", arguments });
                        self.is_stale = true;
                    }
                    Err(error) => outbox.say_why("mod-not-removed", error.to_string()),
                }
            }
        }
    }

    pub(super) fn mods_folder(&self) -> Option<PathBuf> {
        self.loader.as_ref()?.library().mods_folder.clone()
    }

    pub(crate) fn draw_picture(&self, id: &str, rect: Rect, list: &mut DisplayList, cx: &Context) {
        let Some(found) = self.installed.iter().find(|found| found.id == id) else { return };
        let Some(stamp) = found.picture_stamp else { return };
        let mut pictures = self.pictures.0.borrow_mut();
        pictures.retain(|(path, kept), _| *path != found.path || *kept == stamp);
        let picture = pictures.entry((found.path.clone(), stamp));
        if let Some(image) = picture.or_insert_with(|| found.read_picture(&mut Report::default())) {
            let tokens = &|name: &str| cx.theme().find_color(name);
            image.draw(
                list,
                &[image.fitted(rect)],
                Palette { current: cx.theme().color("text"), tokens },
            );
        }
    }
}
