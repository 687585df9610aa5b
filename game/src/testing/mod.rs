//! What the tests of every part share. Most drive the whole game through a [`Player`].

mod devices;
mod fuzz;
mod hands;
mod observe;
mod player;
mod services;

use crate::app::{Game, Setup};
use crate::content::{Content, Library, embedded_text};
use crate::saves::Saves;
use crate::services::Services;
use skewback_files::{Layer, Report};
use std::path::Path;
use std::rc::Rc;

pub(crate) use crate::app::{Button, Input, manifest};
pub(crate) use devices::PAD_BUTTONS;
pub(crate) use fuzz::{fuzz, fuzz_bytes};
pub(crate) use player::Player;
pub(crate) use services::{FlakyDisk, HeldJobs, NOON, open_saves, services};

/// Builds a truss on `first-timber` that is too shallow for its lorry.
pub(crate) const WEAK_TRUSS: &str = "road:0:1 mirror:4 wood:0:1,0.5 wood:1,0.5:2,0 \
    wood:2,0:3,0.5 wood:3,0.5:4,0 wood:1,0.5:7,0.5";

/// A seeded test's size or seed, which a long run sets from outside.
pub(crate) fn setting(name: &str, usual: u64) -> u64 {
    std::env::var(name).map_or(usual, |given| given.parse().expect(name))
}

/// A game on a level, with one folder for both its saves and the player's own content.
pub(crate) fn start_game(content: Rc<Content>, level: &str, folder: &Path) -> Game {
    start_game_with(content, level, folder, services())
}

fn start_game_with(content: Rc<Content>, level: &str, folder: &Path, services: Services) -> Game {
    Game::new(Setup {
        level: Some(level.to_owned()),
        saves: Saves::open(folder, &services),
        content_folder: folder.to_owned(),
        ..Setup::new(content, services)
    })
}

/// With no mod over it.
pub(crate) fn built_in_content() -> Content {
    Content::read(&Library::embedded(), manifest, &mut Report::default()).unwrap()
}

/// The built-in content, with a folder of mods over it.
pub(crate) fn library_with(folder: &Path) -> Library {
    let mut library = Library::embedded();
    library.add(Layer::Folder(folder.to_owned()));
    library
}

/// The text of a built-in file, with every `old` made `new`.
#[track_caller]
pub(crate) fn edited_text(path: &str, old: &str, new: &str) -> String {
    let text = embedded_text(path).expect(path);
    assert!(text.contains(old), "{path} has no `{old}`");
    text.replace(old, new)
}

/// Fails, and shows the text, unless it holds the part.
#[track_caller]
pub(crate) fn assert_contains(text: &str, part: &str) {
    assert!(text.contains(part), "{text:?} lacks {part:?}");
}

/// Fails, and shows the text, unless it begins so.
#[track_caller]
pub(crate) fn assert_starts_with(text: &str, start: &str) {
    assert!(text.starts_with(start), "{text:?} does not start with {start:?}");
}
