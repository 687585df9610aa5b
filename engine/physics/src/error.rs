use crate::Vec2;
use std::fmt;
use std::ops::RangeInclusive;

pub(crate) const COORDINATE: RangeInclusive<f64> = -1e5..=1e5;
pub(crate) const MASS: RangeInclusive<f64> = 1e-3..=1e9;
pub(crate) const SPEED: RangeInclusive<f64> = -1e3..=1e3;
pub(crate) const FORCE: RangeInclusive<f64> = -1e12..=1e12;
pub(crate) const GRAVITY: RangeInclusive<f64> = -1e3..=1e3;

/// Why a value cannot be simulated.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Error {
    OutOfRange {
        quantity: &'static str,
        value: f64,
        least: f64,
        most: f64,
    },
    NoSuchNode(usize),
    NoSuchBody(usize),
    NoSuchTie(usize),
    NoSuchWinch(usize),
    /// Both ends of a link are this node.
    SameEnds(usize),
    /// The link's stiffness drowns this node's mass in rounding.
    TooStiffFor(usize),
    /// So many links cross one another that solving them together would exhaust memory.
    TooDense,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::OutOfRange { quantity, value, least, most } => {
                write!(f, "{quantity} is {value:?}, and must be from {least:?} to {most:?}")
            }
            Self::NoSuchNode(node) => write!(f, "there is no node {node}"),
            Self::NoSuchBody(body) => write!(f, "there is no body {body}"),
            Self::NoSuchTie(tie) => write!(f, "there is no tie {tie}"),
            Self::NoSuchWinch(link) => write!(f, "link {link} is not a winch"),
            Self::SameEnds(node) => write!(f, "both ends are node {node}"),
            Self::TooStiffFor(node) => {
                write!(
                    f,
                    "the link is too stiff for the mass of node {node}: make it longer or the node heavier"
                )
            }
            Self::TooDense => write!(f, "the structure is too densely braced to solve"),
        }
    }
}

impl std::error::Error for Error {}

/// NaN lies in no range, so it is refused too.
pub(crate) fn within(
    quantity: &'static str,
    value: f64,
    range: RangeInclusive<f64>,
) -> Result<(), Error> {
    if range.contains(&value) {
        Ok(())
    } else {
        Err(Error::OutOfRange { quantity, value, least: *range.start(), most: *range.end() })
    }
}

pub(crate) fn both_within(
    quantity: &'static str,
    value: Vec2,
    range: RangeInclusive<f64>,
) -> Result<(), Error> {
    within(quantity, value.x, range.clone())?;
    within(quantity, value.y, range)
}
