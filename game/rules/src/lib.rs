//! The rules of Skewback: what may be built, and how a crossing is judged.
//!
//! Everything that changes a design or a run is an [`Action`] given to a [`Session`]. Reasons and verdicts are
//! data; the game puts them into words.

mod action;
mod crossing;
mod design;
mod level;
mod outcome;
mod replay;
mod session;

pub use action::{Action, BadAction, Control, End};
pub use crossing::{Crossing, Mark};
pub use design::{Design, Member, Refusal};
pub use level::{Axle, Joint, Level, Material, Traffic};
pub use outcome::{Failure, FirstBreak, Outcome, Score};
pub use replay::{Recording, Replay};
pub use session::Session;
