//! `skewback shot`: saves one frame of the game as a PNG, without a window.

use super::arguments::{Common, Shot};
use super::loading::find_theme;
use super::{CommandResult, Failure, Output, write};
use crate::app::{App, Game, Setup};
use crate::features::common::{Context, ModeName};
use crate::features::settings::Preferences;
use crate::platform::{self, encode_png};
use skewback_files::Report;
use skewback_physics::{STEP, STEPS_PER_SECOND};
use skewback_render::{Error, Offscreen};
use skewback_rules::Action;
use std::rc::Rc;

/// Draws a script's bridge, as built or part of the way through its test. Of the saves only the
/// choice of mods is read, so that a picture depends only on its arguments and the content.
pub(super) fn shot(common: &Common, arguments: &Shot) -> CommandResult {
    let mut app = build_bridge(common, arguments)?;
    if let Some(seconds) = arguments.at {
        run_until(&mut app, seconds);
    }
    app.settle();

    let mut offscreen = new_offscreen(&app.game.context())?;
    let image = offscreen.draw(&app.draw(), &mut app.fonts)?;
    write(&arguments.out, &encode_png(&image)?)?;

    let path = arguments.out.display();
    let [width, height] = image.size;
    Ok(Output {
        json: serde_json::json!({"file": path.to_string(), "width": width, "height": height}),
        text: format!("Wrote {path} ({width}×{height})."),
    })
}

/// An app that has taken every action of the script but `run`.
fn build_bridge(common: &Common, arguments: &Shot) -> Result<App, Failure> {
    let (content, level) = common.load_level(&arguments.script.level)?;
    let actions = arguments.script.read(&content, &level)?;
    let theme = find_theme(&content, arguments.view.theme.as_deref())?;
    let setup = Setup::new(Rc::new(content), platform::services());
    let system = Preferences { language: arguments.language.clone(), ..Preferences::default() };
    let mut game = Game::new(Setup { level: Some(level.id.clone()), theme, system, ..setup });
    game.apply(&Action::Overspend(false));
    for action in &actions {
        if *action != Action::Run {
            game.apply(action);
        }
    }

    let device_size = arguments
        .view
        .size
        .unwrap_or(crate::platform::USUAL_SIZE)
        .map(|side| (f64::from(side) * arguments.scale).round() as u32);
    let mut app = App::new(game, device_size, arguments.scale as f32);
    app.ui.close_modal_windows();
    Ok(app)
}

/// Starts a test, and plays it until it ends or is so many seconds past settling.
fn run_until(app: &mut App, seconds: f64) {
    let steps = (seconds * f64::from(STEPS_PER_SECOND)).round() as u32;
    app.game.apply(&Action::Run);
    while let Some(crossing) = app.game.context().session.crossing() {
        let has_arrived = !crossing.is_settling() && crossing.steps() >= steps;
        if app.game.mode() == ModeName::Result || has_arrived {
            return;
        }
        // Half a step at a time cannot pass over the one that is wanted.
        app.advance(STEP as f32 / 2.0);
    }
}

/// A shader that does not compile is reported as a fault in its file.
fn new_offscreen(cx: &Context) -> Result<Offscreen, Failure> {
    match Offscreen::new(&cx.shaders()) {
        Ok(offscreen) => Ok(offscreen),
        Err(Error::Shader(fault)) => {
            let mut report = Report::default();
            cx.content.shaders.report_refusal(cx.theme(), &fault, &mut report);
            Err(Failure::Report(report))
        }
        Err(error) => Err(error.into()),
    }
}
