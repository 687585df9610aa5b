//! What a level asks beyond a crossing, and what it does when something comes about. Both are
//! conditions in the binding language.

mod facts;
mod usage;

use crate::{Crossing, Level, Load};
use facts::{Fact, Names, Reading};
use skewback_binding::{Expression, Kind, Value};

pub use usage::{Totals, Usage};

/// Something that is true or false of a design and its test.
#[derive(Clone, Debug, PartialEq)]
pub struct Condition {
    expression: Expression<Fact>,
    needs_test: bool,
}

/// Something that happens once in a test, as soon as its time has come and its condition holds.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Event {
    /// The second before which it does not happen.
    pub at: f64,
    /// With none, it happens at that second.
    pub when: Option<Condition>,
    /// A force that then grows and stays. Its own time is counted from the event.
    pub load: Option<Load>,
    /// A blast that is then added to the wind.
    pub gust: Option<Gust>,
}

/// A blast of wind, which rises and falls.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Gust {
    /// At its height, in metres a second, rightward positive.
    pub speed: f64,
    /// From its start to its end.
    pub seconds: f64,
}

impl Condition {
    /// Reads one for a level that has its materials and its traffic. The error is a message for its
    /// author, which `suggest` ends when given an unknown name and the known ones.
    pub fn parse(
        text: &str,
        level: &Level,
        suggest: &dyn Fn(&str, &[String]) -> String,
    ) -> Result<Self, String> {
        let names = Names::new(level, suggest);
        let typed = skewback_binding::parse(text, &names)?;
        if typed.kind != Kind::BOOL {
            return Err(format!(
                "`{text}` is {}, but true or false is needed here",
                typed.kind.name()
            ));
        }
        Ok(Self { expression: typed.expression, needs_test: names.has_named_the_test() })
    }

    /// Whether it speaks of the test, and not of the design alone.
    pub fn needs_test(&self) -> bool {
        self.needs_test
    }

    /// Whether it is so of a design before its test, when all that a test measures is zero or false.
    pub fn holds_for(&self, usage: &Usage) -> bool {
        self.expression.evaluate(&|fact| fact.read(usage, None)).is_true()
    }

    /// Whether it is so of a test as far as that has got.
    pub fn holds_in(&self, crossing: &Crossing) -> bool {
        let read = |fact: &Fact| -> Reading { fact.read(crossing.usage(), Some(crossing)) };
        self.expression.evaluate(&read).is_true()
    }
}

impl Event {
    /// Whether it changes how a test goes.
    pub(crate) fn is_physical(&self) -> bool {
        self.load.is_some() || self.gust.is_some()
    }
}
