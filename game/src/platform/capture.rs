//! Screenshots and films, made between the window's own frames.

use super::{Film, encode_png};
use crate::app::App;
use crate::features::common::Request;
use crate::features::sharing::ReplayFile;
use skewback_render::Offscreen;
use skewback_ui::Argument;
use std::error::Error;
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// In pixels.
const FILM_SIZE: [u32; 2] = [640, 360];
/// A film's share of each of the window's frames.
const FILM_BUDGET: Duration = Duration::from_millis(25);

/// Makes the film that the player has asked for.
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
    pub(super) fn begin(&mut self, replay: &ReplayFile, path: PathBuf, app: &mut App) {
        let cx = app.game.context();
        let theme = Some(cx.appearance.theme_id.as_str().to_owned());
        match Film::new(cx.content.clone(), cx.level.clone(), replay, theme, FILM_SIZE) {
            Ok(film) => self.recording = Some(Recording { film, path }),
            Err(error) => report(&error.to_string(), app),
        }
    }

    /// Does one frame's share of the work, and tells the player if it fails.
    pub(super) fn work(&mut self, app: &mut App) {
        if let Err(error) = self.continue_recording(app) {
            report(&error.to_string(), app);
        }
        app.game.features.sharing.film_progress =
            self.recording.as_ref().map(|recording| recording.film.progress());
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

pub(super) fn screenshot(path: PathBuf, app: &mut App) {
    match window_as_png(app) {
        Ok(bytes) => save(app, path, bytes),
        Err(error) => report(&error.to_string(), app),
    }
}

fn window_as_png(app: &mut App) -> Result<Vec<u8>, Box<dyn Error>> {
    let mut offscreen = Offscreen::new(&app.game.context().shaders())?;
    let image = offscreen.draw(&app.draw(), &mut app.fonts)?;
    Ok(encode_png(&image)?)
}

fn report(cause: &str, app: &mut App) {
    app.game.say("picture-failed", &[("cause", Argument::Text(cause.to_owned()))]);
}

fn save(app: &mut App, path: PathBuf, bytes: Vec<u8>) {
    app.game.request(Request::export(path, bytes));
}
