use super::{Command, SWITCH, Takes, switched};
use crate::app::App;
use crate::app::playback::SPEEDS;
use skewback_rules::{Control, SETTLING_STEPS};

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
            app.game.editor.cancel();
            app.game.watched.take_if(|_| app.game.playback.replay().is_none());
            app.game.playback.start_replay(&app.game.session);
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
        app.game.playback.paused =
            app.game.shown().crossing().is_some() && switched(word, app.game.playback.paused);
        None
    }),
    ("step", Takes::Word("forward|back"), "Pause one step forward, or one back.", |app, way| {
        app.game.step(way != "back");
        None
    }),
    (
        "speed",
        Takes::Number("FACTOR", &["faster", "slower"]),
        "Play at 0.125 to 8 times, or `faster` or `slower` by half.",
        |app, word| {
            let speed = &mut app.game.playback.speed;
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
            app.game.playback.seek(&mut app.game.session, ticks.round() as u32);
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
            app.game.playback.seek(&mut app.game.session, step + SETTLING_STEPS - LEAD_IN);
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
        app.game.shows_tension = switched(word, app.game.shows_tension);
        None
    }),
    ("thrust", SWITCH, "Show the line of thrust in stonework.", |app, word| {
        app.game.shows_thrust = switched(word, app.game.shows_thrust);
        None
    }),
    (
        "magnify",
        Takes::Number("FACTOR", &["next"]),
        "Draw deflection this many times larger, or `next` of 1, 10 and 50.",
        |app, word| {
            let next = MAGNIFICATIONS
                .into_iter()
                .find(|&factor| factor > app.game.magnification())
                .unwrap_or(1);
            let factor =
                if word.trim().eq_ignore_ascii_case("next") { next } else { word.parse().ok()? };
            app.game.saves.change_settings(|settings| settings.magnify = Some(factor));
            None
        },
    ),
];
