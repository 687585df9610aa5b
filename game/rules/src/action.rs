use skewback_physics::Vec2;
use std::fmt;
use std::str::FromStr;

/// A change to a design or a run. It reads from, and prints as, an action string.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Action {
    /// Where joints are free, a long one becomes several equal members, and an end on a member splits it.
    Add {
        material: String,
        ends: [End; 2],
    },
    /// A curve of members that stands `rise` above the middle of its chord.
    Arc {
        material: String,
        ends: [End; 2],
        rise: f64,
        pieces: Option<u32>,
    },
    Change {
        material: String,
        ends: [End; 2],
    },
    Erase([End; 2]),
    /// With all its members.
    EraseJoint(End),
    Move([End; 2]),
    /// Later edits are made on both sides of this x.
    Mirror(Option<f64>),
    /// Replaces the whole design with these members, by material and ends, just as they are given.
    Load(Vec<(String, [End; 2])>),
    /// Edits that are one gesture, and so are undone together.
    Several(Vec<Action>),
    Clear,
    Undo,
    Redo,
    Run,
    Stop,
    /// Input during a run, at a step counted from the end of settling.
    Ride {
        step: u32,
        control: Control,
        pressed: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum End {
    Joint(usize),
    /// In whole millimetres, so that a design is the same however it is written down.
    Point([i32; 2]),
}

impl End {
    pub fn at(place: Vec2) -> Self {
        Self::Point([place.x, place.y].map(|metres| (metres * 1e3).round() as i32))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Control {
    Pedal,
    Brake,
    Boost,
}

const CONTROLS: [(&str, Control); 3] =
    [("pedal", Control::Pedal), ("brake", Control::Brake), ("boost", Control::Boost)];

/// Why a string is no action. Each variant holds the part at fault.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum BadAction {
    Unknown(String),
    End(String),
    Number(String),
    Step(String),
    Control(String),
}

impl FromStr for Action {
    type Err = BadAction;

    /// Letter case and spaces around the parts do not matter.
    fn from_str(text: &str) -> Result<Self, BadAction> {
        let text = text.trim().to_lowercase();
        if let Some(timed) = text.strip_prefix('@') {
            return ride(timed.trim_start());
        }
        if let Some(members) = text.strip_prefix("load:") {
            // Only one level deep, however the text is made.
            let members = members.split_whitespace().map(|member| {
                match member.replace("load:", "").parse()? {
                    Self::Add { material, ends } => Ok((material, ends)),
                    _ => Err(BadAction::Unknown(member.to_owned())),
                }
            });
            return members.collect::<Result<_, _>>().map(Self::Load);
        }
        if text.contains(';') {
            let parts =
                text.split(';').filter(|part| !part.trim().is_empty()).map(|part| {
                    match part.parse()? {
                        Self::Undo
                        | Self::Redo
                        | Self::Run
                        | Self::Stop
                        | Self::Mirror(_)
                        | Self::Load(_)
                        | Self::Ride { .. } => Err(BadAction::Unknown(text.clone())),
                        edit => Ok(edit),
                    }
                });
            return parts.collect::<Result<_, _>>().map(Self::Several);
        }
        let parts: Vec<&str> = text.split(':').map(str::trim).collect();
        Ok(match parts[..] {
            ["clear"] => Self::Clear,
            ["undo"] => Self::Undo,
            ["redo"] => Self::Redo,
            ["run"] => Self::Run,
            ["stop"] => Self::Stop,
            ["erase", a, b] => Self::Erase([a.parse()?, b.parse()?]),
            ["erase", joint] => Self::EraseJoint(joint.parse()?),
            ["move", from, to] => Self::Move([from.parse()?, to.parse()?]),
            ["mirror", "off"] => Self::Mirror(None),
            ["mirror", x] => Self::Mirror(Some(number(x)?)),
            ["change", material, a, b] => {
                Self::Change { material: material.to_owned(), ends: [a.parse()?, b.parse()?] }
            }
            ["arc", material, a, b, rise, ref pieces @ ..] if pieces.len() < 2 => Self::Arc {
                material: material.to_owned(),
                ends: [a.parse()?, b.parse()?],
                rise: number(rise)?,
                pieces: pieces
                    .first()
                    .map(|&count| count.parse().map_err(|_| BadAction::Number(count.to_owned())))
                    .transpose()?,
            },
            [material, a, b] if is_name(material) => {
                Self::Add { material: material.to_owned(), ends: [a.parse()?, b.parse()?] }
            }
            _ => return Err(BadAction::Unknown(text)),
        })
    }
}

fn number(text: &str) -> Result<f64, BadAction> {
    text.trim()
        .parse()
        .ok()
        .filter(|number: &f64| number.abs() <= 1e5)
        .ok_or_else(|| BadAction::Number(text.to_owned()))
}

fn is_name(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|letter| letter.is_alphanumeric() || "-_".contains(letter))
}

fn ride(text: &str) -> Result<Action, BadAction> {
    let (step, input) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    let step = step.parse().map_err(|_| BadAction::Step(step.to_owned()))?;
    let (name, state) = input.split_once(':').unwrap_or((input, ""));
    match (CONTROLS.iter().find(|(known, _)| *known == name.trim()), state.trim()) {
        (Some(&(_, control)), state @ ("on" | "off")) => {
            Ok(Action::Ride { step, control, pressed: state == "on" })
        }
        _ => Err(BadAction::Control(input.trim().to_owned())),
    }
}

impl FromStr for End {
    type Err = BadAction;

    fn from_str(text: &str) -> Result<Self, BadAction> {
        match text.split_once(',') {
            Some((x, y)) => {
                number(x).ok().zip(number(y).ok()).map(|(x, y)| Self::at(Vec2::new(x, y)))
            }
            None => text.parse().ok().map(Self::Joint),
        }
        .ok_or_else(|| BadAction::End(text.to_owned()))
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Add { material, ends: [a, b] } => write!(f, "{material}:{a}:{b}"),
            Self::Erase([a, b]) => write!(f, "erase:{a}:{b}"),
            Self::EraseJoint(joint) => write!(f, "erase:{joint}"),
            Self::Arc { material, ends: [a, b], rise, pieces } => {
                write!(f, "arc:{material}:{a}:{b}:{rise}")?;
                pieces.iter().try_for_each(|pieces| write!(f, ":{pieces}"))
            }
            Self::Change { material, ends: [a, b] } => write!(f, "change:{material}:{a}:{b}"),
            Self::Move([from, to]) => write!(f, "move:{from}:{to}"),
            Self::Mirror(Some(x)) => write!(f, "mirror:{x}"),
            Self::Mirror(None) => f.write_str("mirror:off"),
            Self::Load(members) => {
                f.write_str("load:")?;
                members.iter().try_for_each(|(material, [a, b])| write!(f, " {material}:{a}:{b}"))
            }
            Self::Several(edits) => {
                write!(f, "{};", Vec::from_iter(edits.iter().map(Self::to_string)).join("; "))
            }
            Self::Clear => f.write_str("clear"),
            Self::Undo => f.write_str("undo"),
            Self::Redo => f.write_str("redo"),
            Self::Run => f.write_str("run"),
            Self::Stop => f.write_str("stop"),
            Self::Ride { step, control, pressed } => {
                let name = CONTROLS
                    .iter()
                    .find(|(_, known)| known == control)
                    .map_or("", |(name, _)| name);
                write!(f, "@{step} {name}:{}", if *pressed { "on" } else { "off" })
            }
        }
    }
}

impl fmt::Display for End {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Joint(joint) => write!(f, "{joint}"),
            Self::Point([x, y]) => write!(f, "{},{}", f64::from(*x) / 1e3, f64::from(*y) / 1e3),
        }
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
            Self::Control(text) => {
                write!(f, "`{text}` is not `pedal`, `brake` or `boost` with `:on` or `:off`")
            }
        }
    }
}

impl std::error::Error for BadAction {}
