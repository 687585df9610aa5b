use super::{Command, SWITCH, Takes, switched};
use crate::app::Tool;
use skewback_rules::Action;

fn written(action: Option<Action>) -> Option<String> {
    action.map(|action| action.to_string())
}

pub(super) const COMMANDS: &[Command] = &[
    (
        "material",
        Takes::Material,
        "Choose what to build with, by id or by its place from 1. Selected members change to it.",
        |app, id| {
            app.game.choose_material(id);
            let editor = &app.game.rest.editor;
            if (editor.has_laid_arc
                || !matches!(editor.tool, Tool::Draw | Tool::Arc | Tool::Change))
                && editor.selection.is_empty()
            {
                app.game.rest.editor.choose(Tool::Draw);
            }
            written(app.game.change_selected())
        },
    ),
    (
        "tool",
        Takes::Word("draw|arc|move|erase|change|select|paste"),
        "Choose a tool.",
        |app, name| {
            let &(tool, _) = Tool::ALL.iter().find(|(_, known)| *known == name)?;
            let is_usable = match tool {
                Tool::Arc | Tool::Move => app.game.stage.level.rules.free,
                Tool::Paste => !app.game.rest.copied.is_empty(),
                _ => true,
            };
            is_usable.then(|| app.game.rest.editor.choose(tool));
            None
        },
    ),
    (
        "cancel",
        Takes::Nothing,
        "Drop the gesture under way, or else go back to drawing.",
        |app, _| (!app.game.cancel_gesture()).then(|| "tool:draw".to_owned()),
    ),
    (
        "mirror",
        Takes::Number("X", &["on", "off", "toggle"]),
        "Make later edits on both sides of this x. `on`, `off` and `toggle` take the middle of the level's joints.",
        |app, word| {
            let xs = || app.game.stage.level.rules.joints.iter().map(|joint| joint.at.x);
            let middle = xs()
                .reduce(f64::min)
                .zip(xs().reduce(f64::max))
                .map(|(left, right)| (left + right) / 2.0);
            let is_on = switched(word, app.game.stage.session.design().mirror().is_some());
            app.game.apply(
                &format!("mirror:{word}")
                    .parse()
                    .unwrap_or(Action::Mirror(middle.filter(|_| is_on))),
            );
            None
        },
    ),
    (
        "erase-pointed",
        Takes::Nothing,
        "Erase the selection, or else what the pointer or the cursor is on.",
        |app, _| written(app.game.erase_pointed()),
    ),
    ("select-all", Takes::Nothing, "Select every member.", |app, _| {
        app.game.select_all();
        None
    }),
    ("copy", Takes::Nothing, "Keep the selection for the paste tool.", |app, _| {
        app.game.copy();
        None
    }),
    (
        "flip",
        Takes::Word("across|over"),
        "Flip what is being pasted, or else the selection.",
        |app, way| written(app.game.flip(way == "over")),
    ),
    ("forecast", SWITCH, "Simulate the crossing after each edit.", |app, word| {
        let on = switched(word, app.game.wants_forecast());
        app.game.stage.saves.change_settings(|settings| settings.forecast = Some(on));
        None
    }),
];
