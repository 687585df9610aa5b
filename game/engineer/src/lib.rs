//! The Engineer: it designs bridges from the level alone, and so proves, prices and invents levels.
//!
//! It has no files and no clock. Its work is counted in tries, and a [`Watcher`] may stop it early.
#![warn(missing_docs)]

mod audit;
mod brief;
mod daily;
mod dice;
mod forms;
mod loads;
mod palette;
mod parallel;
mod search;
mod site;
mod sketch;
mod spot;
mod statics;
#[cfg(test)]
mod testing;
mod trial;
mod trim;
mod ways;

pub use audit::{Audit, Bypass, TRUSS_LESSON, Trick, audit, fair_par};
pub use brief::{Brief, FULL_PEDAL, Progress, Proposal, Study, Watcher};
pub use daily::{BadDate, DAILY_TRIES, Daily, Date, Twist, daily};
pub use forms::Form;
pub use search::solve;
pub use trim::{Cut, Trim, trim};
