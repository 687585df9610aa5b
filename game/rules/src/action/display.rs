//! Writing actions as the strings that they are read from.

use super::{Action, End, MILLIMETRES_PER_METRE};
use std::fmt;

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Add { material, ends: [a, b] } => write!(f, "{material}:{a}:{b}"),
            Self::Arc { material, ends: [a, b], rise, pieces: None } => {
                write!(f, "arc:{material}:{a}:{b}:{rise}")
            }
            Self::Arc { material, ends: [a, b], rise, pieces: Some(pieces) } => {
                write!(f, "arc:{material}:{a}:{b}:{rise}:{pieces}")
            }
            Self::Change { material, ends: [a, b] } => write!(f, "change:{material}:{a}:{b}"),
            Self::Erase([a, b]) => write!(f, "erase:{a}:{b}"),
            Self::EraseJoint(joint) => write!(f, "erase:{joint}"),
            Self::Move([from, to]) => write!(f, "move:{from}:{to}"),
            Self::MoveAll(moves) => {
                f.write_str("move")?;
                for [from, to] in moves {
                    write!(f, ":{from}:{to}")?;
                }
                Ok(())
            }
            Self::Mirror(Some(x)) => write!(f, "mirror:{x}"),
            Self::Mirror(None) => f.write_str("mirror:off"),
            Self::Load(members) => {
                f.write_str("load:")?;
                for (material, [a, b]) in members {
                    write!(f, " {material}:{a}:{b}")?;
                }
                Ok(())
            }
            Self::Several(edits) => {
                let edits: Vec<String> = edits.iter().map(Self::to_string).collect();
                // The last semicolon makes even one edit, or none, read back as a gesture.
                write!(f, "{};", edits.join("; "))
            }
            Self::Hinge { joint, is_hinge } => {
                write!(f, "hinge:{joint}:{}", on_or_off(*is_hinge))
            }
            Self::Overspend(is_on) => write!(f, "overspend:{}", on_or_off(*is_on)),
            Self::Set { dial, ends: [a, b], share } => write!(f, "{}:{a}:{b}:{share}", dial.name()),
            Self::Machine { ends: [a, b], phase, is_on } => {
                write!(f, "machine:{a}:{b}:{}:{}", phase + 1, on_or_off(*is_on))
            }
            Self::Split { joint, is_split } => write!(f, "split:{joint}:{}", on_or_off(*is_split)),
            Self::Half { ends: [joint, other], half } => {
                write!(f, "half:{joint}:{other}:{}", half.name())
            }
            Self::Parts { joint, phase, parts } => {
                write!(f, "parts:{joint}:{}:{}", phase + 1, on_or_off(*parts))
            }
            Self::Clear => f.write_str("clear"),
            Self::Undo => f.write_str("undo"),
            Self::Redo => f.write_str("redo"),
            Self::Run => f.write_str("run"),
            Self::Stop => f.write_str("stop"),
            Self::Ride { step, control, pressed } => {
                write!(f, "@{step} {}:{}", control.name(), on_or_off(*pressed))
            }
        }
    }
}

fn on_or_off(is_on: bool) -> &'static str {
    if is_on { "on" } else { "off" }
}

impl fmt::Display for End {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Joint(joint) => write!(f, "{joint}"),
            Self::Point(point) => {
                let [x, y] = point.map(|length| f64::from(length) / MILLIMETRES_PER_METRE);
                write!(f, "{x},{y}")
            }
        }
    }
}
