//! The level editor, as the game drives it.

use super::App;
use super::Game;
use crate::content::Level;
use crate::workshop::{Draft, Handle, Snag, Workshop, handles};
use skewback_physics::Vec2;
use skewback_rules::{Action, Design, End, Session};
use skewback_ui::Argument;
use std::path::PathBuf;
use std::rc::Rc;

const TEMPLATE: &str = include_str!("../../starter/new-level.toml");

impl Game {
    /// The level's file, if it is in the player's own content folder.
    pub(super) fn own_file(&self) -> Option<PathBuf> {
        let path = std::path::absolute(&self.stage.level.definition.level.span.source.name).ok()?;
        (self.stage.level.definition.level.span.layer() > 0
            && !self.rest.content_folder.as_os_str().is_empty()
            && path.starts_with(&self.rest.content_folder)
            && !self.context().is_guest())
        .then_some(path)
    }

    pub(crate) fn selected_handle(&self) -> Option<Handle> {
        let path = self.rest.workshop.as_ref()?.selected.as_ref()?;
        handles(&self.stage.level).into_iter().find(|handle| handle.path == *path)
    }

    pub(crate) fn pointed_handle(&self) -> Option<Handle> {
        let (at, reach) = (
            self.raw_aim()?,
            f64::from(self.theme().number("pick-radius") / self.stage.camera.scale()) * 0.6,
        );
        let near = handles(&self.stage.level)
            .into_iter()
            .filter(|handle| (handle.place - at).length() < reach);
        near.min_by(|a, b| (a.place - at).length().total_cmp(&(b.place - at).length()))
    }

    /// On a handle that is near, or else on the grid.
    pub(crate) fn site_aim(&self) -> Option<Vec2> {
        let (at, carried) = (
            self.raw_aim()?,
            self.rest
                .workshop
                .as_ref()
                .filter(|workshop| workshop.is_dragging)
                .and_then(|workshop| workshop.selected.as_ref()),
        );
        let other = self
            .pointed_handle()
            .filter(|handle| Some(&handle.path) != carried)
            .map(|handle| handle.place);
        Some(if self.stage.pointer.is_free_hand { at } else { other.unwrap_or(self.on_grid(at)) })
    }

    pub(super) fn press_site(&mut self) -> Option<String> {
        let (pointed, aim) = (self.pointed_handle(), End::at(self.site_aim()?));
        let workshop = self.rest.workshop.as_mut()?;
        if let Some(kind) = workshop.adding {
            return Some(format!("site-add:{kind}:{aim}"));
        }
        (workshop.is_dragging, self.stage.pointer.is_panning) =
            (pointed.is_some(), pointed.is_none() && self.stage.pointer.cursor.is_none());
        workshop.selected = pointed.map(|handle| handle.path);
        None
    }

    pub(super) fn release_site(&mut self) -> Option<String> {
        let has_moved = self.pointed_handle().map(|handle| handle.path)
            != self.rest.workshop.as_ref()?.selected;
        let (aim, workshop) = (self.site_aim().map(End::at), self.rest.workshop.as_mut()?);
        self.stage.pointer.is_panning = false;
        (std::mem::take(&mut workshop.is_dragging) && has_moved).then_some(format!(
            "site-move:{}:{}",
            workshop.selected.as_ref()?,
            aim?
        ))
    }

    /// A win on one of the player's own levels becomes its solution, unless the one it has earns more for less.
    pub(super) fn keep_solution(&mut self, is_best: bool) -> Option<()> {
        let path = self
            .own_file()?
            .parent()?
            .with_file_name("solutions")
            .join(format!("{}.actions", self.stage.level.id));
        let (actions, _) =
            self.stage.session.recording().last_crossing().filter(|_| is_best || !path.exists())?;
        let text = String::from_iter(
            actions
                .iter()
                .filter(|&action| *action != Action::Run)
                .map(|action| format!("{action}\n")),
        );
        self.request(crate::features::common::Request::WriteFile {
            path,
            bytes: text.into(),
            key: "solution-saved",
        });
        Some(())
    }
}

impl App {
    /// Edits the level where it is if it is the player's own, and otherwise a copy. With `is_new`, starts from nothing.
    pub(super) fn open_workshop(&mut self, is_new: bool) {
        self.game.apply(&Action::Stop);
        let game = &mut self.game;
        if let Some(path) = game.own_file().filter(|_| !is_new) {
            game.rest.workshop = game
                .rest
                .workshop
                .take()
                .filter(|workshop| workshop.level == game.stage.level.id)
                .or(Some(Workshop::open(&game.stage.level.id, path)));
            game.mode = super::mode::Mode::LevelEditor;
            return;
        }
        let copied = if game.context().is_guest() {
            game.stage.level.definition.tables()[0]
                .as_table()
                .map(ToString::to_string)
                .unwrap_or_default()
        } else {
            game.stage.level.definition.level.span.source.text.clone()
        };
        let (id, text) = if is_new {
            ("my-level", TEMPLATE)
        } else {
            (game.stage.level.id.trim_start_matches('~'), copied.as_str())
        };
        let id = id.replace(|letter: char| !letter.is_alphanumeric(), "-");
        match Workshop::create(
            &game.rest.content_folder,
            &id,
            text,
            |id| game.stage.content.level(id).is_some(),
            &game.stage.content.definitions,
        ) {
            Ok((workshop, level)) => {
                self.add_level(level);
                self.game.open_level(&workshop.level);
                self.game.rest.workshop = Some(workshop);
                self.game.mode = super::mode::Mode::LevelEditor;
            }
            Err(snag) => self.adopt_draft(Err(snag)),
        }
    }

    pub(super) fn step_site(&mut self, back: bool) {
        let Some(workshop) = &mut self.game.rest.workshop else { return };
        let stepped = workshop.step(back, &self.game.stage.content.definitions);
        self.adopt_draft(stepped);
    }

    fn add_level(&mut self, level: Level) {
        self.game.request(crate::features::common::Request::AddLevel(Rc::new(level)));
    }

    pub(super) fn edit_site(
        &mut self,
        change: impl FnOnce(&mut Draft, &Level) -> Option<()>,
    ) -> Option<String> {
        let game = &mut self.game;
        if !game.is_editing_level() {
            return None;
        }
        let workshop = game.rest.workshop.as_mut()?;
        let edited = workshop
            .edit(&game.stage.content.definitions, |draft| change(draft, &game.stage.level));
        self.adopt_draft(edited);
        None
    }

    pub(super) fn adopt_draft(&mut self, edited: Result<Level, Snag>) {
        let level = match edited {
            Ok(level) => level,
            Err(Snag::Nothing) => return,
            Err(Snag::ChangedMeanwhile) => return self.game.say("site-changed", &[]),
            Err(Snag::Fault(reason)) => {
                return self.game.say("site-refused", &[("reason", Argument::Text(reason))]);
            }
        };
        // Joints are renumbered when one comes or goes, so the bridge is carried over by its places.
        let old = self.game.stage.level.rules.clone();
        let by_place = |(material, ends): (String, [End; 2])| {
            (material, ends.map(|end| old.place(end).map_or(end, End::at)))
        };
        let members =
            Vec::from_iter(self.game.stage.session.design().listed().into_iter().map(by_place));
        let carried = Design::of(&level.rules, &members)
            .ok()
            .filter(|_| level.rules.joints.len() != old.joints.len());
        self.add_level(level);
        if let Some(design) = carried {
            self.game.stage.session =
                Session::starting_from(self.game.stage.level.rules.clone(), design);
            self.game.announce(crate::features::common::SessionEvent::Edited);
        }
    }
}
