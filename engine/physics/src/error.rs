//! The reasons for which a part or an order is refused.

use std::fmt;

/// Why a value cannot be simulated.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Error {
    /// A number lies outside its range, or is NaN.
    OutOfRange {
        /// What the number measures, as the message names it.
        quantity: &'static str,
        /// The number that was given.
        value: f64,
        /// The lowest that it may be.
        least: f64,
        /// The highest that it may be.
        most: f64,
    },
    /// No node has this index.
    NoSuchNode(usize),
    /// No body has this index.
    NoSuchBody(usize),
    /// No tie has this index.
    NoSuchTie(usize),
    /// No link with a winch has this index.
    NoSuchWinch(usize),
    /// Both ends of a link are this node.
    SameEnds(usize),
    /// The link's stiffness drowns this node's mass in rounding.
    TooStiffFor(usize),
    /// So many links cross one another that solving them together would take too long.
    TooDense,
    /// So many parts lie in or near one another that sorting out what touches would take too long.
    TooCrowded,
    /// One step takes more than [`crate::MAX_STEP_WORK`].
    TooBusy,
    /// The whole run takes more than [`crate::MAX_WORK`].
    TooLong,
    /// A link has both a winch and a damper or a preload.
    SprungWinch,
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
                    "the link is too stiff for the mass of node {node}: \
                     make it longer or the node heavier"
                )
            }
            Self::SprungWinch => write!(f, "a winch can have no damper and no preload"),
            Self::TooDense => write!(f, "the structure is too densely braced to solve"),
            Self::TooCrowded => write!(f, "too many parts lie in or near one another"),
            Self::TooBusy => write!(f, "too much moves or touches at once to be simulated"),
            Self::TooLong => write!(f, "the run is too long for the size of the structure"),
        }
    }
}

impl std::error::Error for Error {}
