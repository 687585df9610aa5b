//! Screenshots and films, made between the window's own frames.

use super::{Film, png};
use crate::app::App;
use crate::features::common::Request;
use crate::features::sharing::Export;
use skewback_render::Offscreen;
use skewback_ui::Argument;
use std::error::Error;
use std::path::PathBuf;
use std::time::{Duration, Instant};

const FILM_SIZE: [u32; 2] = [640, 360];
/// Of each of the window's frames.
const FILM_TIME: Duration = Duration::from_millis(25);

#[derive(Default)]
pub(super) struct Capture(Option<(Film, PathBuf)>);

impl Capture {
    pub(super) fn work(&mut self, app: &mut App) {
        if let Err(error) = self.try_work(app) {
            self.0 = None;
            app.game.say("picture-failed", &[("cause", Argument::Text(error.to_string()))]);
        }
        app.game.features.sharing.film_progress = self.0.as_ref().map(|(film, _)| film.progress());
    }

    fn try_work(&mut self, app: &mut App) -> Result<(), Box<dyn Error>> {
        match app.game.features.sharing.exports.pop() {
            Some(Export::Screenshot(path)) => {
                let image = Offscreen::new(&app.game.context().content.shaders)?
                    .draw(&app.draw(), &mut app.fonts)?;
                app.game.request(Request::WriteFile {
                    path,
                    bytes: png(&image)?,
                    key: "file-saved",
                });
            }
            Some(Export::Film { replay: file, path }) => {
                let (game, theme) =
                    (&app.game, Some(app.game.context().appearance.theme_id.as_str().to_owned()));
                self.0 = Some((
                    Film::new(
                        game.context().content.clone(),
                        game.context().level.clone(),
                        &file,
                        theme,
                        FILM_SIZE,
                    )?,
                    path,
                ));
            }
            Some(Export::ShowFolder(folder)) => super::system::show_folder(&folder, &mut app.game),
            None => {}
        }
        let began = Instant::now();
        while let Some((mut film, path)) = self.0.take_if(|_| began.elapsed() < FILM_TIME) {
            if film.shoot()? {
                self.0 = Some((film, path));
            } else {
                app.game.request(Request::WriteFile {
                    path,
                    bytes: film.finish()?,
                    key: "file-saved",
                });
            }
        }
        Ok(())
    }
}
