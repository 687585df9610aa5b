//! Screenshots and films, made between the window's own frames.

use super::{Film, encode_png, system};
use crate::app::App;
use crate::features::common::Request;
use crate::features::sharing::Export;
use skewback_render::Offscreen;
use skewback_ui::Argument;
use std::error::Error;
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// In pixels.
const FILM_SIZE: [u32; 2] = [640, 360];
/// A film's share of each of the window's frames.
const FILM_BUDGET: Duration = Duration::from_millis(25);

/// Carries out the exports that the player asks for.
#[derive(Default)]
pub(super) struct Capture {
    recording: Option<Recording>,
}

/// A film in the making, and where it is to be saved.
struct Recording {
    film: Film,
    path: PathBuf,
}

impl Capture {
    /// Does one frame's share of the work, and tells the player if it fails.
    pub(super) fn work(&mut self, app: &mut App) {
        if let Err(error) = self.try_work(app) {
            self.recording = None;
            app.game.say("picture-failed", &[("cause", Argument::Text(error.to_string()))]);
        }
        app.game.features.sharing.film_progress =
            self.recording.as_ref().map(|recording| recording.film.progress());
    }

    fn try_work(&mut self, app: &mut App) -> Result<(), Box<dyn Error>> {
        if let Some(export) = app.game.features.sharing.exports.pop() {
            self.begin(export, app)?;
        }
        self.continue_recording(app)
    }

    fn begin(&mut self, export: Export, app: &mut App) -> Result<(), Box<dyn Error>> {
        match export {
            Export::Screenshot(path) => {
                let mut offscreen = Offscreen::new(&app.game.context().shaders())?;
                let image = offscreen.draw(&app.draw(), &mut app.fonts)?;
                save(app, path, encode_png(&image)?);
            }
            Export::Film { replay, path } => {
                let cx = app.game.context();
                let theme = Some(cx.appearance.theme_id.as_str().to_owned());
                let film =
                    Film::new(cx.content.clone(), cx.level.clone(), &replay, theme, FILM_SIZE)?;
                self.recording = Some(Recording { film, path });
            }
            Export::ShowFolder(folder) => system::show_folder(&folder, &mut app.game),
        }
        Ok(())
    }

    fn continue_recording(&mut self, app: &mut App) -> Result<(), Box<dyn Error>> {
        let Some(mut recording) = self.recording.take() else { return Ok(()) };
        let began = Instant::now();
        while began.elapsed() < FILM_BUDGET {
            let has_more = recording.film.add_frame()?;
            if !has_more {
                save(app, recording.path, recording.film.finish()?);
                return Ok(());
            }
        }
        self.recording = Some(recording);
        Ok(())
    }
}

fn save(app: &mut App, path: PathBuf, bytes: Vec<u8>) {
    app.game.request(Request::export(path, bytes));
}
