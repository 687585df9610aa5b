//! The actions of the building tools.

use super::machines::swap_half;
use super::preview::Scrub;
use super::selection::Flip;
use super::tools::{self, Handling};
use super::typed::Typed;
use super::{Build, forecast};
use crate::features::common::{Context, Outbox, Switch, Takes, Verb};
use skewback_physics::Vec2;
use skewback_rules::{Action, Dial, End};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Command {
    /// By id, or by place from 1.
    Material(String),
    Tool(String),
    Cancel,
    MirrorAt(Option<f64>),
    /// About the middle of the level's joints.
    Mirror(Switch),
    Erase,
    SelectAll,
    Copy,
    Flip(Flip),
    Forecast(Switch),
    /// Of the selected springs.
    Set(Dial, f64),
    /// Of the selected machines, as a share of the most that each can.
    SetStroke(f64),
    /// By its index.
    TogglePhase(usize),
    /// Of the member that runs from the split joint in hand to this end.
    SwapHalf(End),
    Preview(Scrub),
    /// Of the selection, by so many steps of the grid.
    Nudge(Vec2),
    /// Degrees, and then metres to the right and up.
    Transform(Typed),
    /// Metres, and then degrees.
    FinishAt(Typed),
}

pub(crate) const VERBS: &[Verb<Command>] = &[
    Verb {
        name: "material",
        takes: Takes::Material,
        doc: "Choose what to build with, by id, by its place from 1, or as the `next` or \
              `previous`. Selected members change to it.",
        parse: |id| Some(Command::Material(id.to_owned())),
    },
    Verb {
        name: "tool",
        takes: Takes::OneOfListed(tools::names_joined),
        doc: "Choose a tool.",
        parse: |name| Some(Command::Tool(name.to_owned())),
    },
    Verb {
        name: "cancel",
        takes: Takes::Nothing,
        doc: "Drop the gesture under way, or else go back to drawing.",
        parse: |_| Some(Command::Cancel),
    },
    Verb {
        name: "mirror",
        takes: Takes::Number { name: "X", words: &["on", "off", "toggle"] },
        doc: "Make later edits on both sides of this x. `on`, `off` and `toggle` take the middle \
              of the level's joints.",
        parse: |word| Some(parse_mirror(word)),
    },
    Verb {
        name: "erase-pointed",
        takes: Takes::Nothing,
        doc: "Erase the selection, or else what the pointer or the cursor is on.",
        parse: |_| Some(Command::Erase),
    },
    Verb {
        name: "select-all",
        takes: Takes::Nothing,
        doc: "Select every member.",
        parse: |_| Some(Command::SelectAll),
    },
    Verb {
        name: "copy",
        takes: Takes::Nothing,
        doc: "Keep the selection for the paste tool.",
        parse: |_| Some(Command::Copy),
    },
    Verb {
        name: "flip",
        takes: Takes::OneOf("across|over"),
        doc: "Flip what is being pasted, or else the selection.",
        parse: |word| Some(Command::Flip(if word == "over" { Flip::Over } else { Flip::Across })),
    },
    Verb {
        name: "nudge",
        takes: Takes::OneOf("left|right|up|down"),
        doc: "Move the selection by a step of the grid.",
        parse: |word| {
            Some(Command::Nudge(match word {
                "left" => Vec2::new(-1.0, 0.0),
                "right" => Vec2::new(1.0, 0.0),
                "up" => Vec2::new(0.0, 1.0),
                _ => Vec2::new(0.0, -1.0),
            }))
        },
    },
    Verb {
        name: "turn",
        takes: Takes::Text("DEGREES[:X:Y]"),
        doc: "Turn what is being pasted, or else the selection, anticlockwise; and then move that by so many metres.",
        parse: |text| Some(Command::Transform(Typed::parse(text))),
    },
    Verb {
        name: "finish-at",
        takes: Takes::Text("METRES[:DEGREES]"),
        doc: "End the stroke under way at this length, and this angle anticlockwise from the right. One that is left empty stays as it is aimed.",
        parse: |text| Some(Command::FinishAt(Typed::parse(text))),
    },
    Verb {
        name: "set-preload",
        takes: Takes::Number { name: "SHARE", words: &[] },
        doc: "Set the preload of the selected springs, from -1 to 1.",
        parse: |share| parse_set(Dial::Preload, share),
    },
    Verb {
        name: "set-damper",
        takes: Takes::Number { name: "SHARE", words: &[] },
        doc: "Set their damping, from 0 to 1.",
        parse: |share| parse_set(Dial::Damper, share),
    },
    Verb {
        name: "set-stroke",
        takes: Takes::Number { name: "SHARE", words: &[] },
        doc: "Set the stroke of the selected machines, from -1 for all the way in to 1 for all the way out.",
        parse: |share| parse_finite(share).map(Command::SetStroke),
    },
    Verb {
        name: "toggle-phase",
        takes: Takes::Number { name: "NUMBER", words: &[] },
        doc: "Switch them, or the split joint in hand, for a phase that is counted from 1.",
        parse: |number| number.parse::<usize>().ok()?.checked_sub(1).map(Command::TogglePhase),
    },
    Verb {
        name: "swap-half",
        takes: Takes::Text("FAR-END"),
        doc: "Put a member with the other half of that joint.",
        parse: |end| end.parse().ok().map(Command::SwapHalf),
    },
    Verb {
        name: "preview",
        takes: Takes::Number { name: "SHARE", words: &["next", "previous", "off"] },
        doc: "Show a ghost of the bridge at this share of the phase strip, or at its `next` or \
              `previous` event.",
        parse: |word| match word {
            "next" => Some(Command::Preview(Scrub::Next)),
            "previous" => Some(Command::Preview(Scrub::Previous)),
            "off" => Some(Command::Preview(Scrub::Off)),
            _ => parse_finite(word).map(|share| Command::Preview(Scrub::To(share))),
        },
    },
    Verb {
        name: "forecast",
        takes: Switch::TAKES,
        doc: "Simulate the crossing after each edit.",
        parse: |word| Some(Command::Forecast(Switch::parse(word))),
    },
];

/// The rules say which numbers will do, so that a replay can hold whichever is taken here.
fn parse_mirror(word: &str) -> Command {
    match format!("mirror:{word}").parse() {
        Ok(Action::Mirror(axis)) => Command::MirrorAt(axis),
        _ => Command::Mirror(Switch::parse(word)),
    }
}

fn parse_finite(text: &str) -> Option<f64> {
    text.trim().parse().ok().filter(|number: &f64| number.is_finite())
}

/// In whole thousandths, so that a slider's value reads well in a replay.
fn parse_set(dial: Dial, text: &str) -> Option<Command> {
    Some(Command::Set(dial, (dial.parse_share(text).ok()? * 1e3).round() / 1e3 + 0.0))
}

impl Build {
    pub(crate) fn execute(&mut self, command: Command, cx: &Context, outbox: &mut Outbox) {
        let hand = &mut self.tools;
        let mut edit = None;
        match command {
            Command::Material(wanted) => {
                hand.state.choose_material(&wanted, cx);
                if tools::sink().is_available(&hand.state, cx) {
                    hand.take_up(tools::sink(), outbox);
                } else if !hand.tool.uses_material() && hand.state.selection.is_empty() {
                    hand.take_up(tools::draw(), outbox);
                }
                edit = hand.state.change_selected();
            }
            Command::Tool(name) => {
                if let Some(tool) = tools::named(&name)
                    && tool.is_available(&hand.state, cx)
                {
                    hand.take_up(tool, outbox);
                }
            }
            Command::Cancel => {
                if !hand.cancel(outbox) {
                    hand.take_up(tools::draw(), outbox);
                }
            }
            Command::MirrorAt(axis) => edit = Some(Action::Mirror(axis)),
            Command::Mirror(switch) => {
                let is_on = switch.applied_to(cx.session.design().mirror().is_some());
                edit = Some(Action::Mirror(if is_on { middle_of_joints(cx) } else { None }));
            }
            Command::Erase => edit = hand.state.erase(cx),
            Command::SelectAll => {
                hand.take_up(tools::select(), outbox);
                hand.state.select_all(cx);
            }
            Command::Copy => hand.state.copy(cx),
            Command::Flip(flip) if hand.tool.handling() == Handling::Stamp => {
                hand.state.copied.flip(flip)
            }
            Command::Flip(flip) => edit = hand.state.flip_selected(flip, cx),
            Command::Set(dial, share) => edit = hand.state.set_selected(dial, share, cx),
            Command::SetStroke(setting) => edit = hand.state.set_strokes(setting, cx),
            Command::TogglePhase(phase) => edit = hand.state.toggle_phase(phase, cx),
            Command::SwapHalf(far_end) => {
                edit = hand.state.split_joint.and_then(|joint| swap_half([joint, far_end], cx))
            }
            Command::Nudge(steps) => edit = hand.transform(0.0, steps * cx.level.grid, cx),
            Command::Transform(Typed::Numbers(numbers)) => {
                let [degrees, x, y] = numbers.map(Option::unwrap_or_default);
                edit = hand.transform(degrees, Vec2::new(x, y), cx);
            }
            Command::FinishAt(Typed::Numbers([length, slope, _])) => {
                hand.finish_at(length, slope, cx, outbox)
            }
            Command::Transform(Typed::Unreadable) | Command::FinishAt(Typed::Unreadable) => {
                outbox.say("typed-unreadable")
            }
            Command::Preview(scrub) => self.preview.scrub(scrub, cx),
            Command::Forecast(switch) => {
                let is_on = switch.applied_to(forecast::is_wanted(cx));
                outbox.change_settings(move |saved| saved.forecast = Some(is_on));
            }
        }
        if let Some(edit) = edit {
            outbox.apply(edit);
        }
    }
}

fn middle_of_joints(cx: &Context) -> Option<f64> {
    let xs = || cx.level.rules.joints.iter().map(|joint| joint.at.x);
    Some((xs().reduce(f64::min)? + xs().reduce(f64::max)?) / 2.0)
}
