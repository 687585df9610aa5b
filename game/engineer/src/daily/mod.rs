//! Invents a level for a date, and proves it.

mod date;
mod land;
mod plan;

use crate::dice::Dice;
use crate::forms::Repertoire;
use crate::search::Search;
use crate::site::Site;
use crate::{Brief, Form, Study, Watcher, fair_par};
use plan::{GRID, Plan};
use skewback_rules::Level;
use std::sync::Arc;

pub use date::{BadDate, Date};

/// The tries that prove and price a daily level. A plan that nothing crosses in their first round is given up.
pub const DAILY_TRIES: u64 = 144;
const UNPRICED_BUDGET: u32 = 1_000_000;
const MAX_PLANS: u64 = 24;
/// The budget, as a multiple of par.
const BUDGET_PER_PAR: f64 = 1.5;
/// The peak load that the third star asks for, unless the proof needs more.
const TARGET_LOAD: f64 = 0.9;

/// What makes a day's level more than a gap and a lorry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Twist {
    /// A gusting wind.
    Gale,
    /// The river rises.
    Flood,
    /// The ground shakes.
    Quake,
    /// A boat must pass under.
    Boat,
    /// Nothing may stand above the road.
    Ceiling,
    /// The middle of the gap must be left open under the road.
    Channel,
    /// There is little wood.
    Shortage,
    /// The road may hardly sag.
    Stiff,
    /// Traffic comes from both banks at once.
    Oncoming,
    /// Something very heavy crosses.
    Heavy,
    /// The far bank has no anchor.
    Overhang,
}

impl Twist {
    /// All of them.
    pub const ALL: &[Self] = &[
        Self::Gale,
        Self::Ceiling,
        Self::Oncoming,
        Self::Flood,
        Self::Shortage,
        Self::Boat,
        Self::Heavy,
        Self::Quake,
        Self::Channel,
        Self::Stiff,
        Self::Overhang,
    ];

    /// The word for it in the keys of texts.
    pub fn id(self) -> &'static str {
        match self {
            Self::Gale => "gale",
            Self::Flood => "flood",
            Self::Quake => "quake",
            Self::Boat => "boat",
            Self::Ceiling => "ceiling",
            Self::Channel => "channel",
            Self::Shortage => "shortage",
            Self::Stiff => "stiff",
            Self::Oncoming => "oncoming",
            Self::Heavy => "heavy",
            Self::Overhang => "overhang",
        }
    }

    /// They take turns, so that no two days in a week have the same.
    pub fn on(date: Date) -> Self {
        Self::ALL[(date.number() % Self::ALL.len() as u64) as usize]
    }
}

/// A day's level.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Daily {
    /// All of its file but the version, the name and the goal.
    pub keys: String,
    /// The designs that prove it. The first earns all three stars.
    pub study: Study,
}

/// Makes the same level for a date on any machine, and with any number of threads.
///
/// `read` turns [keys](Daily::keys) into a level, with the game's own materials and vehicles. It gives
/// nothing if they cannot be read, or once the watcher no longer wants it.
pub fn daily(
    date: Date,
    read: &dyn Fn(&str) -> Option<Level>,
    threads: usize,
    watcher: &dyn Watcher,
) -> Option<Daily> {
    for attempt in 0..MAX_PLANS {
        let plan = Plan::draw(Twist::on(date), &mut Dice::new(date.number(), attempt)).to_string();
        let level = Arc::new(read(&format!("budget = {UNPRICED_BUDGET}\n{plan}"))?);
        let brief = Brief {
            seed: date.number(),
            tries: Some(DAILY_TRIES),
            threads,
            ..Brief::new(level, GRID)
        };
        let site = Site::survey(&brief.level, GRID);
        let mut search = Search::start(&brief, &site, Repertoire::new(&site, |_| true), watcher);
        while search.can_go_on() && watcher.is_wanted() {
            search.take_round(watcher);
            watcher.hear(search.progress());
            if search.progress().cost.is_none() {
                break;
            }
        }
        if !watcher.is_wanted() {
            return None;
        }
        let mut study = search.study();
        let Some(best) = study.designs.first().filter(|best| best.form != Form::Nothing) else {
            continue;
        };
        let par = fair_par(best.cost);
        let budget = (f64::from(par) * BUDGET_PER_PAR / 50.0).ceil() as u32 * 50;
        let target_load = TARGET_LOAD.max(((best.peak_ratio * 20.0).floor() + 1.0) / 20.0);
        if target_load > 1.0 {
            continue;
        }
        study.designs.retain(|design| design.cost <= budget);
        study.sound = None;
        let keys = format!("budget = {budget}\npar = {par}\ntarget-load = {target_load:?}\n{plan}");
        return Some(Daily { keys, study });
    }
    None
}
