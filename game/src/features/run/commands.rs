//! The actions for watching and riding a test.

use super::Run;
use crate::features::common::{Context, Outbox, Request, ShownReplay, Switch, Takes, Verb};
use skewback_rules::{Control, Replay};

const MIN_SPEED: f32 = 0.125;
const MAX_SPEED: f32 = 8.0;
const MAGNIFICATIONS: [u32; 3] = [1, 10, 50];
const ON_OR_OFF: Takes = Takes::OneOf("on|off");

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Command {
    Replay,
    Press(Control),
    Release(Control),
    SetSpeed(f32),
    ScaleSpeed(f32),
    StepProbe { is_forward: bool },
    Gauge(Switch),
    Tension(Switch),
    Thrust(Switch),
    Moments(Switch),
    Magnify(u32),
    NextMagnification,
}

pub(crate) const VERBS: &[Verb<Command>] = &[
    Verb {
        name: "replay",
        takes: Takes::Nothing,
        doc: "Play the recorded actions again, and compare the results.",
        parse: |_| Some(Command::Replay),
    },
    Verb {
        name: "pedal",
        takes: ON_OR_OFF,
        doc: "Hold the pedal of a ridden vehicle, or let it go.",
        parse: |word| Some(hold(Control::Pedal, word)),
    },
    Verb {
        name: "brake",
        takes: ON_OR_OFF,
        doc: "The same for its brake.",
        parse: |word| Some(hold(Control::Brake, word)),
    },
    Verb {
        name: "boost",
        takes: ON_OR_OFF,
        doc: "The same for doubling the pedal's force.",
        parse: |word| Some(hold(Control::Boost, word)),
    },
    Verb {
        name: "speed",
        takes: Takes::Number { name: "FACTOR", words: &["faster", "slower"] },
        doc: "Play at 0.125 to 8 times, or `faster` or `slower` by half.",
        parse: |word| match word {
            "faster" => Some(Command::ScaleSpeed(2.0)),
            "slower" => Some(Command::ScaleSpeed(0.5)),
            _ => word.parse().ok().filter(|speed: &f32| speed.is_finite()).map(Command::SetSpeed),
        },
    },
    Verb {
        name: "probe",
        takes: Takes::OneOf("next|previous"),
        doc: "Show the force in another member, as pointing at it would.",
        parse: |word| Some(Command::StepProbe { is_forward: word != "previous" }),
    },
    Verb {
        name: "gauge",
        takes: Switch::TAKES,
        doc: "Colour members from green to red by their load, in place of their own colours.",
        parse: |word| Some(Command::Gauge(Switch::parse(word))),
    },
    Verb {
        name: "tension",
        takes: Switch::TAKES,
        doc: "Colour members by pull against push.",
        parse: |word| Some(Command::Tension(Switch::parse(word))),
    },
    Verb {
        name: "thrust",
        takes: Switch::TAKES,
        doc: "Show the line of thrust in stonework.",
        parse: |word| Some(Command::Thrust(Switch::parse(word))),
    },
    Verb {
        name: "moments",
        takes: Switch::TAKES,
        doc: "Show the moment diagram of whatever bends.",
        parse: |word| Some(Command::Moments(Switch::parse(word))),
    },
    Verb {
        name: "magnify",
        takes: Takes::Number { name: "FACTOR", words: &["next"] },
        doc: "Draw deflection this many times larger, or `next` of 1, 10 and 50.",
        parse: |word| match word {
            "next" => Some(Command::NextMagnification),
            _ => word.parse().ok().map(Command::Magnify),
        },
    },
];

fn hold(control: Control, word: &str) -> Command {
    if word == "on" { Command::Press(control) } else { Command::Release(control) }
}

impl Run {
    pub(crate) fn execute(&mut self, command: Command, cx: &Context, outbox: &mut Outbox) {
        match command {
            Command::Replay => replay(cx, outbox),
            Command::Press(control) => self.held.press(control, cx, outbox),
            Command::Release(control) => self.held.release(control, cx, outbox),
            Command::SetSpeed(speed) => self.speed = speed.clamp(MIN_SPEED, MAX_SPEED),
            Command::ScaleSpeed(factor) => {
                self.speed = (self.speed * factor).clamp(MIN_SPEED, MAX_SPEED)
            }
            Command::StepProbe { is_forward } => self.probe.step(is_forward, cx),
            Command::Gauge(switch) => self.gauge = Some(switch.applied_to(self.overlays(cx).gauge)),
            Command::Tension(switch) => {
                self.overlays.tension = switch.applied_to(self.overlays.tension)
            }
            Command::Thrust(switch) => {
                self.overlays.thrust = switch.applied_to(self.overlays.thrust)
            }
            Command::Moments(switch) => {
                self.overlays.moments = switch.applied_to(self.overlays.moments)
            }
            Command::Magnify(factor) => magnify(factor, outbox),
            Command::NextMagnification => {
                let now = cx.appearance.magnification;
                let next = MAGNIFICATIONS.into_iter().find(|&factor| factor > now);
                magnify(next.unwrap_or(MAGNIFICATIONS[0]), outbox);
            }
        }
    }
}

fn magnify(factor: u32, outbox: &mut Outbox) {
    outbox.change_settings(move |saved| saved.magnify = Some(factor));
}

/// Of the replay on show, or else of the player's own tests.
fn replay(cx: &Context, outbox: &mut Outbox) {
    outbox.push(Request::CancelGesture);
    if !cx.session.is_running()
        && let Some(replay) = Replay::new(cx.shown().recording())
    {
        let source = cx.replay.and_then(|shown| shown.source.clone());
        let shown = ShownReplay::new(replay, source, cx.services.jobs.clone());
        outbox.push(Request::ShowReplay(Box::new(shown)));
    }
}
