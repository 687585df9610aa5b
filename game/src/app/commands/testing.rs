use super::{Command, SWITCH, Takes, switched};
use crate::app::App;
use crate::features::common::ShownReplay;
use skewback_rules::{Control, SETTLING_STEPS};

const SPEEDS: std::ops::RangeInclusive<f32> = 0.125..=8.0;
const HELD: Takes = Takes::Word("on|off");
/// Steps shown before the first thing went wrong.
const LEAD_IN: u32 = 45;
const MAGNIFICATIONS: [u32; 3] = [1, 10, 50];

fn hold(app: &mut App, control: Control, word: &str) -> Option<String> {
    app.game.hold(control, word == "on");
    None
}

pub(super) const COMMANDS: &[Command] = &[
    (
        "replay",
        Takes::Nothing,
        "Play the recorded actions again, and compare the results.",
        |app, _| {
            app.game.cancel_gesture();
            let replay = skewback_rules::Replay::new(app.game.shown().recording())?;
            if !app.game.stage.session.is_running() {
                let shown = ShownReplay { replay, source: app.game.source().cloned() };
                app.game.request(crate::features::common::Request::ShowReplay(Box::new(shown)));
            }
            None
        },
    ),
    ("pedal", HELD, "Hold the pedal of a ridden vehicle, or let it go.", |app, word| {
        hold(app, Control::Pedal, word)
    }),
    ("brake", HELD, "The same for its brake.", |app, word| hold(app, Control::Brake, word)),
    ("boost", HELD, "The same for doubling the pedal's force.", |app, word| {
        hold(app, Control::Boost, word)
    }),
    ("pause", SWITCH, "Hold the test still.", |app, word| {
        let (playback, played) = app.game.mode.playing(&mut app.game.stage.session)?;
        playback.set_paused(played, switched(word, playback.is_paused()));
        None
    }),
    ("step", Takes::Word("forward|back"), "Pause one step forward, or one back.", |app, way| {
        let crossing = app.game.shown().crossing()?;
        let (tick, is_finished) = (crossing.ticks(), crossing.is_finished());
        app.game.seek(if way == "back" { tick.saturating_sub(1) } else { tick });
        if way != "back" && !is_finished {
            app.game.step();
        }
        None
    }),
    (
        "speed",
        Takes::Number("FACTOR", &["faster", "slower"]),
        "Play at 0.125 to 8 times, or `faster` or `slower` by half.",
        |app, word| {
            let speed = app.game.rest.speed.get_or_insert(1.0);
            let wanted = match word.trim().to_lowercase().as_str() {
                "faster" => *speed * 2.0,
                "slower" => *speed / 2.0,
                _ => word.parse().ok().filter(|factor: &f32| factor.is_finite())?,
            };
            *speed = wanted.clamp(*SPEEDS.start(), *SPEEDS.end());
            None
        },
    ),
    (
        "seek",
        Takes::Number("SHARE", &[]),
        "Pause at this share of the test so far, from 0 to 1.",
        |app, share| {
            let ticks = f64::from(app.game.shown().timeline()?.head().ticks())
                * share.parse::<f64>().ok()?;
            app.game.seek(ticks.round() as u32);
            None
        },
    ),
    (
        "review",
        Takes::Nothing,
        "Pause just before the first thing went wrong, or else at the start.",
        |app, _| {
            let outcome = app.game.shown().timeline()?.head().so_far();
            let step = outcome
                .first_break
                .as_ref()
                .filter(|_| outcome.flaw.is_none())
                .map_or(outcome.failed_at, |first| first.step);
            app.game.seek(step + SETTLING_STEPS - LEAD_IN);
            None
        },
    ),
    (
        "probe",
        Takes::Word("next|previous"),
        "Show the force in another member, as pointing at it would.",
        |app, way| {
            app.game.step_probe(way != "previous");
            None
        },
    ),
    ("tension", SWITCH, "Colour members by pull against push.", |app, word| {
        app.game.rest.overlays.tension = switched(word, app.game.rest.overlays.tension);
        None
    }),
    ("thrust", SWITCH, "Show the line of thrust in stonework.", |app, word| {
        app.game.rest.overlays.thrust = switched(word, app.game.rest.overlays.thrust);
        None
    }),
    (
        "magnify",
        Takes::Number("FACTOR", &["next"]),
        "Draw deflection this many times larger, or `next` of 1, 10 and 50.",
        |app, word| {
            let next = MAGNIFICATIONS
                .into_iter()
                .find(|&factor| factor > app.game.stage.appearance.magnification)
                .unwrap_or(1);
            let factor =
                if word.trim().eq_ignore_ascii_case("next") { next } else { word.parse().ok()? };
            app.game.stage.saves.change_settings(|settings| settings.magnify = Some(factor));
            None
        },
    ),
];
