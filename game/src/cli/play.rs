use super::arguments::{Common, Play};
use super::{Failure, Outcome, Output, find_level, find_theme, load};
use crate::app::{Game, Setup};
use crate::content::{Content, Library};
use crate::features::common::Request;
use crate::features::settings::Preferences;
use crate::platform::{self, ContentFiles, Launch};
use crate::saves::Saves;
use std::rc::Rc;

pub(super) fn play(common: &Common, arguments: Play) -> Outcome {
    let (library, level) = common.library(arguments.level.as_deref())?;
    let data_folder = common.data_folder()?;
    let content_folder = std::path::absolute(data_folder.join("content"))?;
    // Only so that the player can find it. Saving says so if the folder cannot be written.
    std::fs::create_dir_all(&content_folder).ok();

    let files = ContentFiles::read(&library);
    let mut report = files.report.clone();
    // A broken mod must not keep the game from starting: the banner says what to mend.
    let content = Content::load(&files.files, crate::app::manifest, None, &mut report)
        .or_else(|| Content::salvage(&files.files, crate::app::manifest, &report))
        .map_or_else(|| load(&Library::embedded()), Ok)?;
    let explained =
        |failure| if report.has_errors() { Failure::Report(report.clone()) } else { failure };
    level.iter().try_for_each(|id| find_level(&content, id).map(drop)).map_err(explained)?;
    let theme = find_theme(&content, arguments.view.theme.as_deref()).map_err(explained)?;

    let services = platform::services();
    let saves = Saves::open(&data_folder, services.storage.clone());
    let language = sys_locale::get_locale().unwrap_or_default();
    let shows_title = level.is_none();
    let mut game = Game::new(Setup {
        content: Rc::new(content),
        services,
        saves,
        level,
        theme,
        system: Preferences { language, ..Preferences::default() },
        content_folder,
        report,
    });
    if shows_title {
        game.request(Request::ShowTitle);
    }

    let (size, poll, state_file) = (arguments.view.size, arguments.poll, arguments.state_file);
    platform::play(Launch {
        game,
        library,
        files,
        size,
        poll,
        state_file,
        replay: arguments.replay,
    })?;
    Ok(Output { json: serde_json::json!({}), text: String::new() })
}
