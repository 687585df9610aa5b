//! Split joints, and the sets of phases in which they and machines are switched.

use super::BadAction;
use std::fmt;
use std::str::FromStr;

/// Some of a level's phases, by index. It is written with their numbers from 1, as `1+3`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Phases {
    bits: u64,
}

/// How one end of a member is held by a split joint. It is written as `left`, or `left/2+3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Split {
    /// The half of the joint that it goes with.
    pub half: Half,
    /// The phases in which the joint does not part.
    pub shut_phases: Phases,
}

/// A half of a split joint. An anchor has the ground's, and one other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Half {
    /// At first, that of the members which come from the left.
    Left,
    /// At first, that of the others.
    Right,
    /// The one that stays on an anchor. Elsewhere it is the right.
    Ground,
}

impl Phases {
    const MAX: usize = u64::BITS as usize;

    /// Whether the phase of this index is among them.
    pub fn contains(self, phase: usize) -> bool {
        phase < Self::MAX && self.bits & (1 << phase) != 0
    }

    /// Whether there are none.
    pub fn is_empty(self) -> bool {
        self.bits == 0
    }

    /// Puts the phase of this index among them, or takes it out.
    pub fn set(&mut self, phase: usize, is_in: bool) {
        if phase < Self::MAX {
            self.bits = self.bits & !(1 << phase) | u64::from(is_in) << phase;
        }
    }

    pub(crate) fn union(self, other: Self) -> Self {
        Self { bits: self.bits | other.bits }
    }
}

/// Reads a phase's number, and gives its index.
pub(super) fn parse_phase(text: &str) -> Result<usize, BadAction> {
    match text.trim().parse::<usize>() {
        Ok(number @ 1..=Phases::MAX) => Ok(number - 1),
        _ => Err(BadAction::Phase(text.to_owned())),
    }
}

impl FromStr for Phases {
    type Err = BadAction;

    fn from_str(text: &str) -> Result<Self, BadAction> {
        let mut phases = Self::default();
        for number in text.split('+') {
            phases.set(parse_phase(number)?, true);
        }
        Ok(phases)
    }
}

impl fmt::Display for Phases {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let phases = (0..Self::MAX).filter(|&phase| self.contains(phase));
        let numbers: Vec<String> = phases.map(|phase| (phase + 1).to_string()).collect();
        f.write_str(&numbers.join("+"))
    }
}

impl Half {
    /// Its word in an action string.
    pub fn name(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Right => "right",
            Self::Ground => "ground",
        }
    }

    pub(crate) fn mirrored(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
            Self::Ground => Self::Ground,
        }
    }
}

impl FromStr for Half {
    type Err = BadAction;

    fn from_str(text: &str) -> Result<Self, BadAction> {
        let mut halves = [Self::Left, Self::Right, Self::Ground].into_iter();
        halves
            .find(|half| half.name() == text.trim())
            .ok_or_else(|| BadAction::Half(text.to_owned()))
    }
}

impl FromStr for Split {
    type Err = BadAction;

    fn from_str(text: &str) -> Result<Self, BadAction> {
        Ok(match text.split_once('/') {
            Some((half, phases)) => Self { half: half.parse()?, shut_phases: phases.parse()? },
            None => Self { half: text.parse()?, shut_phases: Phases::default() },
        })
    }
}

impl fmt::Display for Split {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.half.name())?;
        if self.shut_phases.is_empty() { Ok(()) } else { write!(f, "/{}", self.shut_phases) }
    }
}
