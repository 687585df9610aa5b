//! What the tests of every part share.

mod services;

use crate::app::{Game, Setup};
use crate::content::Content;
use std::path::Path;
use std::rc::Rc;

pub(crate) use services::{FlakyDisk, open_saves, services};

/// A game on a level, with one folder for both its saves and the player's own content.
pub(crate) fn start_game(content: Rc<Content>, level: &str, folder: &Path) -> Game {
    Game::new(Setup {
        level: Some(level.to_owned()),
        saves: open_saves(folder),
        content_folder: folder.to_owned(),
        ..Setup::new(content, services())
    })
}
