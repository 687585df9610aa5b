//! What the Engineer is asked, and what it answers.

use crate::Form;
use skewback_rules::{Action, Control, Design, End, Level};
use std::sync::Arc;

/// A level to work on, and how.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Brief {
    /// The level.
    pub level: Arc<Level>,
    /// Metres between the places at which joints are put.
    pub grid: f64,
    /// Another seed is another search.
    pub seed: u64,
    /// After how many tries to stop. With none, it goes on until the [`Watcher`] says.
    pub tries: Option<u64>,
    /// How many threads to use, which changes nothing but the speed.
    pub threads: usize,
    /// The ids of materials to do without.
    pub without: Vec<String>,
    /// A design to improve on, besides its own.
    pub from: Option<Design>,
    /// Whether designs that cross are given even if all of them are over the budget.
    pub keeps_dear_designs: bool,
}

impl Brief {
    /// With one thread, a seed of 0, and no end.
    pub fn new(level: Arc<Level>, grid: f64) -> Self {
        Self {
            level,
            grid,
            seed: 0,
            tries: None,
            threads: 1,
            without: Vec::new(),
            from: None,
            keeps_dear_designs: false,
        }
    }
}

/// Whoever is waiting for an answer. A function that says whether it is still wanted is one.
pub trait Watcher: Sync {
    /// It is asked many times a second, from every thread. Once it has said no, it must go on doing so.
    fn is_wanted(&self) -> bool;

    /// It is told after each round of tries.
    fn hear(&self, _progress: Progress) {}
}

impl<F: Fn() -> bool + Sync> Watcher for F {
    fn is_wanted(&self) -> bool {
        self()
    }
}

/// How far a search has got.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// The tries so far.
    pub tried: u64,
    /// That of the cheapest design that crosses, which may be over the budget.
    pub cost: Option<u32>,
}

/// What a search found.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Study {
    /// The cheapest design of each form that wins, the cheapest first.
    pub designs: Vec<Proposal>,
    /// One whose peak ratio is under the level's target, as the third star asks: the brief's own if
    /// that meets par too, or else the cheapest.
    pub sound: Option<Proposal>,
    /// The tries that were made. Each refines one design, and simulates it if it is promising.
    pub tried: u64,
    /// How many candidates were checked by statics.
    pub screened: u64,
    /// How many were simulated.
    pub simulated: u64,
}

/// A design that has crossed in the real simulation.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Proposal {
    /// The kind of bridge that it is.
    pub form: Form,
    /// What it costs.
    pub cost: u32,
    /// The greatest ratio of force to strength in its crossing.
    pub peak_ratio: f64,
    /// They build it. On a ridden level they also hold the pedal down.
    pub actions: Vec<Action>,
    /// The same bridge, as [`Action::Load`] takes it.
    pub members: Vec<(String, [End; 2])>,
}

impl Proposal {
    pub(crate) fn new(level: &Level, form: Form, design: &Design, peak_ratio: f64) -> Self {
        let actions = with_ride(level, design.actions(level));
        Self { form, cost: design.cost(), peak_ratio, actions, members: design.listed() }
    }
}

/// How the Engineer rides.
pub const FULL_PEDAL: Action = Action::Ride { step: 0, control: Control::Pedal, pressed: true };

pub(crate) fn with_ride(level: &Level, mut actions: Vec<Action>) -> Vec<Action> {
    actions.extend(level.is_ridden().then_some(FULL_PEDAL));
    actions
}
