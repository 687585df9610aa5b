use super::arguments::{Common, Shot};
use super::{Failure, Outcome, Output, find_theme};
use crate::app::{App, Game, Setup};
use skewback_files::Report;
use skewback_physics::{STEP, STEPS_PER_SECOND};
use skewback_render::{Error, Offscreen};
use skewback_rules::Action;
use std::rc::Rc;

/// Saves are neither read nor written, so that a picture depends only on its arguments and the content.
pub(super) fn shot(common: &Common, arguments: &Shot) -> Outcome {
    let (content, level) = common.load_level(&arguments.script.level)?;
    let actions = arguments.script.read(&content, &level)?;
    let theme = find_theme(&content, arguments.view.theme.as_deref())?;
    let setup = Setup::new(Rc::new(content), crate::platform::services());
    let mut game = Game::new(Setup { level: Some(level.id.clone()), theme, ..setup });
    actions.iter().filter(|action| **action != Action::Run).for_each(|action| game.apply(action));

    let size = arguments.view.size.map(|side| (f64::from(side) * arguments.scale).round() as u32);
    let mut app = App::new(game, size, arguments.scale as f32);
    app.ui.close_modal_windows();
    if let Some(seconds) = arguments.at {
        let steps = (seconds * f64::from(STEPS_PER_SECOND)).round() as u32;
        app.act("run");
        while app.game.context().session.crossing().is_some_and(|crossing| {
            !crossing.is_finished() && (crossing.is_settling() || crossing.steps() < steps)
        }) {
            app.advance(STEP as f32 / 2.0);
        }
    }
    app.settle();

    let content = app.game.context().content.clone();
    let mut offscreen = Offscreen::new(&content.shaders).map_err(|error| {
        let Error::Shader(fault) = error else { return Failure::from(error) };
        let mut report = Report::default();
        content.report_shader(&fault, &mut report);
        Failure::Report(report)
    })?;
    let image = offscreen.draw(&app.draw(), &mut app.fonts)?;
    let path = arguments.out.display();
    super::write(&arguments.out, &crate::platform::encode_png(&image)?)?;
    let [width, height] = image.size;
    Ok(Output {
        json: serde_json::json!({"file": path.to_string(), "width": width, "height": height}),
        text: format!("Wrote {path} ({width}×{height})."),
    })
}
