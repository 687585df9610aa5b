//! Reading action strings.

use super::split::parse_phase;
use super::{Action, Control, Dial, End, Settings};
use skewback_physics::Vec2;
use std::fmt;
use std::str::FromStr;

/// The greatest size of a coordinate or a rise, in metres.
const MAX_NUMBER: f64 = 1e5;

/// Why a string is no action. Each variant holds the part at fault.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum BadAction {
    /// The text has the form of no action, or of one that is not allowed where it stands.
    Unknown(String),
    /// An end is neither a joint's number nor a point.
    End(String),
    /// A number is unreadable or too large.
    Number(String),
    /// What follows `@` is not a step number.
    Step(String),
    /// What follows the step is not a control with `:on` or `:off`.
    Control(String),
    /// What stands in brackets after a material is no setting.
    Setting(String),
    /// A share is unreadable or out of its range.
    Share {
        /// As it was written.
        text: String,
        /// The lowest that it may be. The highest is 1.
        least: f64,
    },
    /// A phase's number is unreadable or out of range.
    Phase(String),
    /// A word is no half of a split joint.
    Half(String),
}

impl FromStr for Action {
    type Err = BadAction;

    /// Letter case and spaces around the parts do not matter.
    fn from_str(text: &str) -> Result<Self, BadAction> {
        let text = text.trim().to_lowercase();
        if let Some(input) = text.strip_prefix('@') {
            parse_ride(input.trim_start())
        } else if let Some(members) = text.strip_prefix("load:") {
            parse_load(members)
        } else if text.contains(';') {
            parse_several(&text)
        } else {
            parse_single(&text)
        }
    }
}

/// Reads `STEP CONTROL:on` or `STEP CONTROL:off`.
fn parse_ride(text: &str) -> Result<Action, BadAction> {
    let (step, input) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    let step = step.parse().map_err(|_| BadAction::Step(step.to_owned()))?;

    let bad_control = || BadAction::Control(input.trim().to_owned());
    let (name, state) = input.split_once(':').ok_or_else(bad_control)?;
    let control = Control::ALL
        .into_iter()
        .find(|control| control.name() == name.trim())
        .ok_or_else(bad_control)?;
    let pressed = match state.trim() {
        "on" => true,
        "off" => false,
        _ => return Err(bad_control()),
    };
    Ok(Action::Ride { step, control, pressed })
}

/// Reads members that are parted by spaces.
fn parse_load(text: &str) -> Result<Action, BadAction> {
    let mut members = Vec::new();
    for member in text.split_whitespace() {
        // The verb may be repeated, but only at the start: `payload` is a material.
        match parse_single(member.trim_start_matches("load:"))? {
            Action::Add { material, ends } => members.push((material, ends)),
            _ => return Err(BadAction::Unknown(member.to_owned())),
        }
    }
    Ok(Action::Load(members))
}

/// Reads edits that are parted by semicolons.
fn parse_several(text: &str) -> Result<Action, BadAction> {
    let mut edits = Vec::new();
    for part in text.split(';').filter(|part| !part.trim().is_empty()) {
        match part.parse()? {
            Action::Undo
            | Action::Redo
            | Action::Run
            | Action::Stop
            | Action::Mirror(_)
            | Action::Overspend(_)
            | Action::Load(_)
            | Action::Ride { .. } => return Err(BadAction::Unknown(text.to_owned())),
            edit => edits.push(edit),
        }
    }
    Ok(Action::Several(edits))
}

/// Reads a verb or a material, with its arguments after colons.
fn parse_single(text: &str) -> Result<Action, BadAction> {
    let parts: Vec<&str> = text.split(':').map(str::trim).collect();
    let action = match parts[..] {
        ["clear"] => Action::Clear,
        ["undo"] => Action::Undo,
        ["redo"] => Action::Redo,
        ["run"] => Action::Run,
        ["stop"] => Action::Stop,
        ["erase", a, b] => Action::Erase(parse_ends(a, b)?),
        ["erase", joint] => Action::EraseJoint(joint.parse()?),
        ["move", from, to] => Action::Move(parse_ends(from, to)?),
        ["move", ref ends @ ..] if ends.len() > 2 && ends.len().is_multiple_of(2) => {
            let moves = ends.chunks(2).map(|pair| parse_ends(pair[0], pair[1]));
            Action::MoveAll(moves.collect::<Result<_, _>>()?)
        }
        ["mirror", "off"] => Action::Mirror(None),
        ["mirror", x] => Action::Mirror(Some(parse_number(x)?)),
        ["overspend", state @ ("on" | "off")] => Action::Overspend(state == "on"),
        ["hinge", joint, state @ ("on" | "off")] => {
            Action::Hinge { joint: joint.parse()?, is_hinge: state == "on" }
        }
        ["preload", a, b, share] => parse_set(Dial::Preload, parse_ends(a, b)?, share)?,
        ["damper", a, b, share] => parse_set(Dial::Damper, parse_ends(a, b)?, share)?,
        ["stroke", a, b, share] => parse_set(Dial::Stroke, parse_ends(a, b)?, share)?,
        ["machine", a, b, phase, state @ ("on" | "off")] => Action::Machine {
            ends: parse_ends(a, b)?,
            phase: parse_phase(phase)?,
            is_on: state == "on",
        },
        ["split", joint, state @ ("on" | "off")] => {
            Action::Split { joint: joint.parse()?, is_split: state == "on" }
        }
        ["half", joint, other, half] => {
            Action::Half { ends: parse_ends(joint, other)?, half: half.parse()? }
        }
        ["parts", joint, phase, state @ ("on" | "off")] => Action::Parts {
            joint: joint.parse()?,
            phase: parse_phase(phase)?,
            parts: state == "on",
        },
        ["change", material, a, b] => {
            Action::Change { material: parse_material(material)?, ends: parse_ends(a, b)? }
        }
        ["arc", material, a, b, rise] => Action::Arc {
            material: parse_material(material)?,
            ends: parse_ends(a, b)?,
            rise: parse_number(rise)?,
            pieces: None,
        },
        ["arc", material, a, b, rise, pieces] => Action::Arc {
            material: parse_material(material)?,
            ends: parse_ends(a, b)?,
            rise: parse_number(rise)?,
            pieces: Some(pieces.parse().map_err(|_| BadAction::Number(pieces.to_owned()))?),
        },
        [material, a, b] if is_material_name(material) => {
            Action::Add { material: parse_material(material)?, ends: parse_ends(a, b)? }
        }
        _ => return Err(BadAction::Unknown(text.to_owned())),
    };
    Ok(action)
}

fn parse_set(dial: Dial, ends: [End; 2], share: &str) -> Result<Action, BadAction> {
    Ok(Action::Set { dial, ends, share: dial.parse_share(share)? })
}

/// Its settings are written afresh, so that they have no spaces.
fn parse_material(written: &str) -> Result<String, BadAction> {
    let (id, settings) = Settings::split(written)?;
    Ok(format!("{id}{settings}"))
}

fn parse_ends(a: &str, b: &str) -> Result<[End; 2], BadAction> {
    Ok([a.parse()?, b.parse()?])
}

pub(super) fn parse_number(text: &str) -> Result<f64, BadAction> {
    match text.trim().parse::<f64>() {
        Ok(number) if number.abs() <= MAX_NUMBER => Ok(number),
        _ => Err(BadAction::Number(text.to_owned())),
    }
}

fn is_material_name(written: &str) -> bool {
    let text = written.split_once('(').map_or(written, |(id, _)| id.trim_end());
    let is_allowed = |letter: char| letter.is_alphanumeric() || matches!(letter, '-' | '_');
    !text.is_empty() && text.chars().all(is_allowed)
}

impl FromStr for End {
    type Err = BadAction;

    /// Reads a joint's number, or `X,Y` in metres.
    fn from_str(text: &str) -> Result<Self, BadAction> {
        let bad_end = || BadAction::End(text.to_owned());
        let Some((x, y)) = text.split_once(',') else {
            return text.parse().map(Self::Joint).map_err(|_| bad_end());
        };
        let x = parse_number(x).map_err(|_| bad_end())?;
        let y = parse_number(y).map_err(|_| bad_end())?;
        Ok(Self::at(Vec2::new(x, y)))
    }
}

impl fmt::Display for BadAction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Unknown(text) => {
                write!(f, "`{text}` is not an action; a member is written like `beam:0:1`")
            }
            Self::End(text) => {
                write!(f, "`{text}` is neither a joint's number nor a point like `1.5,2`")
            }
            Self::Number(text) => write!(f, "`{text}` is not a usable number; write it like `1.5`"),
            Self::Step(text) => {
                write!(f, "`{text}` is not a step number; input is written like `@0 pedal:on`")
            }
            Self::Setting(text) => write!(
                f,
                "`{text}` is not a setting; they are written like `girder(hinge=a)` or \
                 `spring(preload=0.2,damper=0.5)`"
            ),
            Self::Share { text, least } => write!(f, "`{text}` is not a share from {least} to 1"),
            Self::Phase(text) => write!(f, "`{text}` is not a phase's number; they count from 1"),
            Self::Half(text) => write!(f, "`{text}` is not `left`, `right` or `ground`"),
            Self::Control(text) => {
                write!(f, "`{text}` is not `pedal`, `brake` or `boost` with `:on` or `:off`")
            }
        }
    }
}

impl std::error::Error for BadAction {}
