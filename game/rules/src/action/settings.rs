//! What the player can set on one member, and how that is written after its material:
//! `girder(hinge=a)`, `spring(preload=0.2,damper=0.5)`, or `ram(stroke=0.3,off=2,split-b=left)`.
//!
//! So whatever keeps a member by its material and its ends keeps its settings too.

use super::parse::parse_number;
use super::{BadAction, Phases, Split};
use std::fmt;

/// The settings of one member. Those that its material has no use for do nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Settings {
    /// Whether the joint at each end of a girder is a hinge.
    pub hinges: [bool; 2],
    /// The share of a spring's greatest preload with which it pulls, from −1 to 1.
    pub preload: f64,
    /// The share of a spring's greatest damping, from 0 to 1. With none, it has the usual.
    pub damper: Option<f64>,
    /// The share by which a machine lengthens at full stroke. With none, it has its material's.
    pub stroke: Option<f64>,
    /// The phases in which a machine keeps the length that it has.
    pub idle_phases: Phases,
    /// How it is held at each end that is a split joint.
    pub splits: [Option<Split>; 2],
}

/// One of the numbers among a member's [`Settings`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Dial {
    /// [`Settings::preload`]
    Preload,
    /// [`Settings::damper`]
    Damper,
    /// [`Settings::stroke`]
    Stroke,
}

impl Dial {
    /// Its word in an action string.
    pub fn name(self) -> &'static str {
        match self {
            Self::Preload => "preload",
            Self::Damper => "damper",
            Self::Stroke => "stroke",
        }
    }

    /// Reads a share that it can be set to.
    pub fn parse_share(self, text: &str) -> Result<f64, BadAction> {
        if self == Self::Stroke {
            // Its range is its material's.
            return Ok(parse_number(text)? + 0.0);
        }
        let least = if self == Self::Preload { -1.0 } else { 0.0 };
        match text.trim().parse::<f64>() {
            // Adding zero turns -0 into +0.
            Ok(share) if (least..=1.0).contains(&share) => Ok(share + 0.0),
            _ => Err(BadAction::Share { text: text.to_owned(), least }),
        }
    }
}

impl Settings {
    /// Parts a material as it is written into its id and the settings after that.
    pub fn split(written: &str) -> Result<(&str, Self), BadAction> {
        let mut settings = Self::default();
        let Some((id, list)) = written.split_once('(') else { return Ok((written, settings)) };
        let bad_setting = |text: &str| BadAction::Setting(text.to_owned());
        for setting in list.strip_suffix(')').ok_or_else(|| bad_setting(list))?.split(',') {
            let (name, value) = setting.split_once('=').ok_or_else(|| bad_setting(setting))?;
            match (name.trim(), value.trim()) {
                ("hinge", "a") => settings.hinges = [true, false],
                ("hinge", "b") => settings.hinges = [false, true],
                ("hinge", "both") => settings.hinges = [true, true],
                ("preload", share) => settings.preload = Dial::Preload.parse_share(share)?,
                ("damper", share) => settings.damper = Some(Dial::Damper.parse_share(share)?),
                ("stroke", share) => settings.stroke = Some(Dial::Stroke.parse_share(share)?),
                ("off", phases) => settings.idle_phases = phases.parse()?,
                ("split-a", split) => settings.splits[0] = Some(split.parse()?),
                ("split-b", split) => settings.splits[1] = Some(split.parse()?),
                _ => return Err(bad_setting(setting)),
            }
        }
        Ok((id.trim_end(), settings))
    }

    pub(crate) fn set(&mut self, dial: Dial, share: f64) {
        match dial {
            Dial::Preload => self.preload = share,
            Dial::Damper => self.damper = Some(share),
            Dial::Stroke => self.stroke = Some(share),
        }
    }

    /// Those of the member's mirror image, in which left is right.
    pub fn mirrored(mut self) -> Self {
        for split in self.splits.iter_mut().flatten() {
            split.half = split.half.mirrored();
        }
        self
    }
}

/// What follows the material, which is nothing if nothing is set.
impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut list = Vec::new();
        match self.hinges {
            [false, false] => {}
            [true, false] => list.push("hinge=a".to_owned()),
            [false, true] => list.push("hinge=b".to_owned()),
            [true, true] => list.push("hinge=both".to_owned()),
        }
        if self.preload != 0.0 {
            list.push(format!("preload={}", self.preload));
        }
        if let Some(damper) = self.damper {
            list.push(format!("damper={damper}"));
        }
        if let Some(stroke) = self.stroke {
            list.push(format!("stroke={stroke}"));
        }
        if !self.idle_phases.is_empty() {
            list.push(format!("off={}", self.idle_phases));
        }
        for (end, split) in ["a", "b"].into_iter().zip(self.splits) {
            if let Some(split) = split {
                list.push(format!("split-{end}={split}"));
            }
        }
        if list.is_empty() { Ok(()) } else { write!(f, "({})", list.join(",")) }
    }
}
