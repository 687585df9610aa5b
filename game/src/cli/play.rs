//! `skewback` with no command: plays the game in a window.

use super::arguments::{Common, Play};
use super::loading::{find_level, find_theme, level_id, load};
use super::{CommandResult, Failure, Output};
use crate::app::{self, Game, Setup};
use crate::content::{Library, Loader};
use crate::features::common::Request;
use crate::features::settings::Preferences;
use crate::platform::{self, Launch, ShaderTrial};
use crate::saves::Saves;
use std::path::{Path, PathBuf};
use std::rc::Rc;

/// Starts on the title or on the level named, and returns once the window is closed.
pub(super) fn play(common: &Common, arguments: Play) -> CommandResult {
    let mut library = match &arguments.level {
        Some(level) => common.library_with_level(level)?,
        None => common.library()?,
    };
    let data_folder = common.data_folder()?;
    let content_folder = std::path::absolute(data_folder.join("content"))?;
    // Only so that the player can find them. Saving says so if the folder cannot be written.
    std::fs::create_dir_all(&content_folder).ok();
    std::fs::create_dir_all(common.mods_folder()?).ok();

    let shader_trial = ShaderTrial::begin(&mut library, &data_folder);
    let watched = library.paths();
    let game = start_game(&arguments, library, &data_folder, content_folder)?;
    platform::play(Launch {
        game,
        watched,
        size: arguments.view.size,
        poll: arguments.poll,
        shader_trial,
        replay: arguments.replay,
        state_file: arguments.state_file,
    })?;
    Ok(Output { json: serde_json::json!({}), text: String::new() })
}

fn start_game(
    arguments: &Play,
    library: Library,
    data_folder: &Path,
    content_folder: PathBuf,
) -> Result<Game, Failure> {
    // A broken mod must not keep the game from starting: the banner says what to mend.
    let choices = Saves::peek_mod_choices(data_folder);
    let mut loader = Loader::new(library, app::manifest);
    let mut loaded = loader.load(&choices).ok_or("there is no content")?;
    let content = loaded.content.take().map_or_else(|| load(&Library::embedded()), Ok)?;
    let report = &loaded.report;

    // A level or a theme may be unknown only because its file is broken, which says more.
    let prefer_report =
        |failure| if report.has_errors() { Failure::Report(report.clone()) } else { failure };
    let level = arguments.level.as_deref().map(level_id);
    if let Some(id) = &level {
        find_level(&content, id).map_err(prefer_report)?;
    }
    let theme = find_theme(&content, arguments.view.theme.as_deref()).map_err(prefer_report)?;

    let services = platform::services();
    let saves = Saves::open(data_folder, &services);
    let language = sys_locale::get_locales().collect::<Vec<_>>().join(":");
    let mut game = Game::new(Setup {
        content: Rc::new(content),
        services,
        saves,
        level,
        theme,
        system: Preferences { language, ..Preferences::default() },
        content_folder,
    });
    game.features.mods.follow(loader, loaded, choices);
    if arguments.level.is_none() {
        game.request(Request::ShowTitle);
    }
    Ok(game)
}
