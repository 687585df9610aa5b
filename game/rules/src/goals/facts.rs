//! The names that a condition may use, and their values.

use super::usage::{Totals, Usage};
use crate::{Crossing, Level, vehicle_letter};
use skewback_binding::{Kind, Value, Vocabulary};
use std::cell::Cell;
use std::fmt;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Fact {
    Design(Measure),
    /// Of a material, by its index among the level's.
    Used(usize, Measure),
    Joints,
    Top,
    Bottom,
    Test(TestFact),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Measure {
    Count,
    Length,
    Longest,
    Cost,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum TestFact {
    Sag,
    PeakLoad,
    Broken,
    Jolt,
    Seconds,
    Load,
    Phase,
    /// Of a vehicle, by its index.
    Vehicle(usize, VehicleFact),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum VehicleFact {
    Arrived,
    Fell,
    Checkpoints,
    Jolt,
    X,
    Y,
    Speed,
}

const PLAIN_NAMES: [(&str, Fact); 14] = [
    ("design.cost", Fact::Design(Measure::Cost)),
    ("design.members", Fact::Design(Measure::Count)),
    ("design.length", Fact::Design(Measure::Length)),
    ("design.longest", Fact::Design(Measure::Longest)),
    ("design.joints", Fact::Joints),
    ("design.top", Fact::Top),
    ("design.bottom", Fact::Bottom),
    ("result.sag", Fact::Test(TestFact::Sag)),
    ("result.peak-load", Fact::Test(TestFact::PeakLoad)),
    ("result.broken", Fact::Test(TestFact::Broken)),
    ("result.jolt", Fact::Test(TestFact::Jolt)),
    ("run.seconds", Fact::Test(TestFact::Seconds)),
    ("run.load", Fact::Test(TestFact::Load)),
    ("run.phase", Fact::Test(TestFact::Phase)),
];

const MEASURES: [(&str, Measure); 4] = [
    ("count", Measure::Count),
    ("length", Measure::Length),
    ("longest", Measure::Longest),
    ("cost", Measure::Cost),
];

const VEHICLE_FACTS: [(&str, VehicleFact); 7] = [
    ("arrived", VehicleFact::Arrived),
    ("fell", VehicleFact::Fell),
    ("checkpoints", VehicleFact::Checkpoints),
    ("jolt", VehicleFact::Jolt),
    ("x", VehicleFact::X),
    ("y", VehicleFact::Y),
    ("speed", VehicleFact::Speed),
];

/// A suggestion is sought among the names of so many materials.
const MAX_SUGGESTED_MATERIALS: usize = 100;

/// The vocabulary of one level.
pub(super) struct Names<'a> {
    level: &'a Level,
    suggest: &'a dyn Fn(&str, &[String]) -> String,
    has_named_the_test: Cell<bool>,
}

impl<'a> Names<'a> {
    pub(super) fn new(level: &'a Level, suggest: &'a dyn Fn(&str, &[String]) -> String) -> Self {
        Self { level, suggest, has_named_the_test: Cell::new(false) }
    }

    pub(super) fn has_named_the_test(&self) -> bool {
        self.has_named_the_test.get()
    }

    fn find(&self, name: &str) -> Option<Fact> {
        let (subject, last) = name.rsplit_once('.')?;
        if let Some(id) = subject.strip_prefix("used.") {
            let material = self.level.materials.iter().position(|material| material.id == id)?;
            Some(Fact::Used(material, named(&MEASURES, last)?))
        } else if let Some(letter) = subject.strip_prefix("vehicle.") {
            let mut vehicles = 0..self.level.traffic.len();
            let vehicle =
                vehicles.find(|&index| vehicle_letter(index).eq_ignore_ascii_case(letter))?;
            Some(Fact::Test(TestFact::Vehicle(vehicle, named(&VEHICLE_FACTS, last)?)))
        } else {
            named(&PLAIN_NAMES, name)
        }
    }

    fn all(&self) -> Vec<String> {
        let mut names: Vec<String> = PLAIN_NAMES.map(|(name, _)| name.to_owned()).into();
        for material in self.level.materials.iter().take(MAX_SUGGESTED_MATERIALS) {
            names.extend(MEASURES.map(|(name, _)| format!("used.{}.{name}", material.id)));
        }
        for letter in (0..self.level.traffic.len()).map(vehicle_letter) {
            names.extend(
                VEHICLE_FACTS.map(|(name, _)| format!("vehicle.{letter}.{name}").to_lowercase()),
            );
        }
        names
    }

    /// What the level lacks, if that is all that is wrong with a name.
    fn missing_subject(name: &str) -> Option<String> {
        let (subject, last) = name.rsplit_once('.')?;
        if let Some(id) = subject.strip_prefix("used.") {
            named(&MEASURES, last).map(|_| format!(": the level does not offer `{id}`"))
        } else {
            let letter = subject.strip_prefix("vehicle.")?.to_uppercase();
            named(&VEHICLE_FACTS, last).map(|_| format!(": the level has no vehicle {letter}"))
        }
    }
}

fn named<T: Copy>(table: &[(&str, T)], name: &str) -> Option<T> {
    table.iter().find(|(known, _)| *known == name).map(|&(_, found)| found)
}

impl Vocabulary for Names<'_> {
    type Name = Fact;
    type Kind = Type;

    fn look_up(&self, name: &str) -> Result<(Fact, Type), String> {
        let Some(fact) = self.find(name) else {
            let reason = Self::missing_subject(name).unwrap_or_default();
            return Err(format!(
                "unknown binding `{name}`{reason}{}",
                (self.suggest)(name, &self.all())
            ));
        };
        if matches!(fact, Fact::Test(_)) {
            self.has_named_the_test.set(true);
        }
        let is_flag = matches!(
            fact,
            Fact::Test(TestFact::Vehicle(_, VehicleFact::Arrived | VehicleFact::Fell))
        );
        Ok((fact, if is_flag { Type::Bool } else { Type::Number }))
    }
}

impl Fact {
    pub(super) fn read(self, usage: &Usage, crossing: Option<&Crossing>) -> Reading {
        Reading::Number(match self {
            Self::Design(measure) => measure.of(usage.whole),
            Self::Used(material, measure) => {
                measure.of(usage.by_material.get(material).copied().unwrap_or_default())
            }
            Self::Joints => usage.joints as f64,
            Self::Top => usage.top,
            Self::Bottom => usage.bottom,
            Self::Test(fact) => crossing.and_then(|crossing| fact.of(crossing)).unwrap_or_default(),
        })
    }
}

impl Measure {
    /// Lengths are to the centimetre, since joints that are rounded to millimetres put them out.
    fn of(self, totals: Totals) -> f64 {
        let centimetres = |metres: f64| (metres * 100.0).round() / 100.0;
        match self {
            Self::Count => totals.count as f64,
            Self::Length => centimetres(totals.length),
            Self::Longest => centimetres(totals.longest),
            Self::Cost => totals.cost.round(),
        }
    }
}

impl TestFact {
    fn of(self, crossing: &Crossing) -> Option<f64> {
        let outcome = crossing.so_far();
        Some(match self {
            Self::Sag => outcome.sag,
            Self::PeakLoad => outcome.peak_ratio,
            Self::Broken => outcome.broken as f64,
            Self::Jolt => outcome.jolt,
            Self::Seconds => crossing.seconds(),
            Self::Load => crossing.peak_ratio(),
            Self::Phase => {
                crossing.level().phases.partition_point(|phase| phase.at <= crossing.seconds())
                    as f64
            }
            Self::Vehicle(vehicle, fact) => {
                let pose = crossing.world().body(*crossing.structure().vehicles.get(vehicle)?);
                match fact {
                    VehicleFact::Arrived => crossing.has_arrived(vehicle).into(),
                    VehicleFact::Fell => crossing.has_fallen(vehicle).into(),
                    VehicleFact::Checkpoints => crossing.checkpoints_passed(vehicle) as f64,
                    VehicleFact::Jolt => crossing.jolt(vehicle),
                    VehicleFact::X => pose.position.x,
                    VehicleFact::Y => pose.position.y,
                    VehicleFact::Speed => pose.velocity.length(),
                }
            }
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Type {
    Bool,
    Number,
    Text,
}

impl Kind for Type {
    const BOOL: Self = Self::Bool;
    const NUMBER: Self = Self::Number;
    const TEXT: Self = Self::Text;

    fn name(self) -> &'static str {
        match self {
            Self::Bool => "true or false",
            Self::Number => "a number",
            Self::Text => "text",
        }
    }

    fn is_list(self) -> bool {
        false
    }
}

/// Types have been checked, so true and false can be 1 and 0.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Reading {
    Number(f64),
    Text(Arc<str>),
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
}

impl Value for Reading {
    fn from_bool(flag: bool) -> Self {
        Self::Number(flag.into())
    }

    fn from_number(number: f64) -> Self {
        Self::Number(number)
    }

    fn from_text(text: &Arc<str>) -> Self {
        Self::Text(text.clone())
    }

    fn is_true(&self) -> bool {
        self.number() != 0.0
    }

    fn number(&self) -> f64 {
        if let Self::Number(number) = *self { number } else { 0.0 }
    }

    fn count(&self) -> usize {
        0
    }
}
