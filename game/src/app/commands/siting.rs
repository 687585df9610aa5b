use super::{Command, Takes};
use crate::app::App;
use crate::workshop::{Handle, KINDS};
use skewback_physics::Vec2;

fn place(text: &str) -> Option<Vec2> {
    let (x, y) = text.split_once(',')?;
    Some(Vec2::new(x.trim().parse().ok()?, y.trim().parse().ok()?))
}

/// The vehicles that have wheels, or those that have none. A trailer cannot go by itself.
fn fleet(app: &App, wheeled: bool) -> Vec<String> {
    let all = &app.game.stage.content.definitions.vehicles.0;
    let is_towed = |id: &str| {
        all.iter().any(|(_, vehicle)| {
            vehicle.spec.tow.as_ref().is_some_and(|tow| tow.vehicle.value == id)
        })
    };
    all.iter()
        .filter(|(id, vehicle)| vehicle.spec.wheels.is_empty() != wheeled && !is_towed(id))
        .map(|(id, _)| id.value.clone())
        .collect()
}

fn quoted(text: &str) -> String {
    toml::Value::from(text).to_string()
}

pub(super) const COMMANDS: &[Command] = &[
    (
        "site",
        Takes::Word("new|edit|play"),
        "Open the level editor on a new level or on this one, or leave it and play.",
        |app, word| {
            if word != "play" {
                app.open_workshop(word == "new")
            } else if app.game.is_editing_level() {
                app.game.mode = crate::app::mode::Mode::Build
            }
            None
        },
    ),
    (
        "site-tool",
        Takes::Word("move|ground|anchor|joint|water|zone|rock|vehicle|boat|load|block"),
        "Choose what a click adds to the level.",
        |app, word| {
            app.game.rest.workshop.as_mut()?.adding = KINDS.into_iter().find(|&kind| kind == word);
            None
        },
    ),
    ("site-add", Takes::Anything("KIND:X,Y"), "Add one of those things.", |app, words| {
        let (kind, at) = words.split_once(':')?;
        let (vehicle, mut added) =
            (fleet(app, kind != "boat").into_iter().next().unwrap_or_default(), None);
        app.edit_site(|draft, level| {
            Handle::add(draft, level, &kind.to_lowercase(), place(at)?, &vehicle)
                .map(|path| added = Some(path))
        });
        let workshop = app.game.rest.workshop.as_mut()?;
        // Several points of ground or joints are usually wanted, and one of anything else.
        (workshop.selected, workshop.adding) =
            (added, workshop.adding.filter(|kind| KINDS[..3].contains(kind)));
        None
    }),
    (
        "site-move",
        Takes::Anything("PATH:X,Y"),
        "Move a handle, such as `ground/2` or `traffic/0/goal`.",
        |app, words| {
            let (path, to) = words.split_once(':')?;
            let handle = crate::workshop::handles(&app.game.stage.level)
                .into_iter()
                .find(|handle| handle.path == path)?;
            app.edit_site(|draft, level| handle.move_to(draft, level, place(to)?))
        },
    ),
    ("site-remove", Takes::Nothing, "Remove the thing whose handle is selected.", |app, _| {
        let handle = app.game.selected_handle()?;
        app.game.rest.workshop.as_mut()?.selected = None;
        app.edit_site(|draft, _| handle.remove(draft))
    }),
    (
        "site-set",
        Takes::Anything("PATH:TOML"),
        "Set a key of the level, such as `budget` or `traffic/0/at`.",
        |app, words| {
            let (path, value) = words.split_once(':')?;
            let value = match value {
                "on" => "true",
                "off" => "false",
                other => other,
            };
            app.edit_site(|draft, _| draft.set(path, value))
        },
    ),
    (
        "site-text",
        Takes::Anything("PATH:TEXT"),
        "The same for text. With none, a biome is taken away.",
        |app, words| {
            let (path, text) = words.split_once(':')?;
            app.edit_site(|draft, _| {
                if path == "biome" && text.is_empty() {
                    draft.remove(path)
                } else {
                    draft.set(path, &quoted(text))
                }
            })
        },
    ),
    (
        "site-toggle-material",
        Takes::Material,
        "Offer a material, or stop offering it.",
        |app, id| {
            app.edit_site(|draft, level| {
                let listed = crate::content::items(level.definition.level.get("materials"));
                let Some(index) = listed.iter().position(|name| {
                    name.as_text().is_some_and(|name| name.trim().eq_ignore_ascii_case(id))
                }) else {
                    return draft.insert("materials", listed.len(), &quoted(id));
                };
                draft.remove(&format!("stock/{id}"));
                draft.remove(&format!("materials/{index}"))
            })
        },
    ),
    (
        "site-next-vehicle",
        Takes::Nothing,
        "Make the selected vehicle or boat the next kind.",
        |app, _| {
            let handle = app.game.selected_handle()?;
            let (ids, now) = (
                fleet(app, handle.kind != "boat"),
                handle.value(&app.game.stage.level, "vehicle")?.as_text()?,
            );
            let next = ids.iter().skip_while(|id| *id != now).nth(1).or(ids.first())?;
            Some(format!("site-text:{}/vehicle:{next}", handle.owner()))
        },
    ),
];
