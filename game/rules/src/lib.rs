//! The rules of Skewback: what may be built, and how a crossing is judged.
//!
//! Everything that changes a design or a run is an [`Action`] given to a [`Session`]. Reasons and
//! verdicts are data; the game puts them into words.
#![warn(missing_docs)]

mod action;
mod climate;
mod crossing;
mod design;
mod edition;
mod goals;
mod level;
mod masonry;
mod material;
mod outcome;
mod replay;
mod session;
mod structure;
mod timeline;
mod traffic;

pub use action::{Action, BadAction, Control, Dial, End, Half, Phases, Settings, Split};
pub use climate::{Climate, Flood, Quake, Wind};
pub use crossing::{Crossing, Forecast, Mark, Rehearsal, SETTLING_STEPS};
pub use design::{Design, JointMap, Member, Refusal, SplitJoints};
pub use edition::{Edition, RULES_VERSION};
pub use goals::{Condition, Event, Gust, Totals, Usage};
pub use level::{Block, Boat, Fixture, Joint, Level, Load, Phase};
pub use masonry::{Arch, Voussoir, voussoirs};
pub use material::{Material, Spring, Stone};
pub use outcome::{Cause, Claim, Failure, FirstBreak, Flaw, Outcome, Score};
pub use replay::{Recording, Replay};
pub use session::Session;
pub use structure::{Bar, Bed, Origin, Solid, Structure};
pub use timeline::Timeline;
pub use traffic::{Axle, Checkpoint, Ride, Traffic, Unit, vehicle_letter};

/// A struct literal for types that may gain fields. Those not given keep their defaults, or those
/// of a `..base`.
///
/// ```
/// let joint = skewback_rules::filled!(skewback_rules::Joint { fixed: true });
/// assert!(joint.fixed);
/// assert!(!joint.latch);
/// ```
#[macro_export]
macro_rules! filled {
    ($kind:path { $($field:ident $(: $value:expr)?),* $(,)? }) => {
        $crate::filled!($kind { $($field $(: $value)?,)* ..Default::default() })
    };
    ($kind:path { $($field:ident $(: $value:expr)?,)* ..$base:expr }) => {{
        let mut filled: $kind = $base;
        $(filled.$field = $crate::filled!(@value $field $($value)?);)*
        filled
    }};
    (@value $field:ident) => { $field };
    (@value $field:ident $value:expr) => { $value };
}
