//! A day's level as a file. It is made of the built-in materials and vehicles, whatever mods are on,
//! so that it is the same for everyone.

use super::{Definitions, EMBEDDED, KINDS, Level, Memos, Study, load_definitions};
use skewback_engineer::{self as engineer, Date, Twist, Watcher};
use skewback_files::{Files, Layer, Report, Source};
use skewback_rules::Action;
use std::rc::Rc;
use std::sync::Arc;

const ID_PREFIX: &str = "daily-";

/// What a daily bridge has that other levels do not.
pub(crate) struct Daily {
    pub(crate) date: Date,
    /// The designs that proved it.
    pub(crate) study: Study,
}

/// One as it comes from the job that makes it.
pub(crate) struct DailyLevel {
    pub(crate) date: Date,
    pub(crate) text: String,
    study: engineer::Study,
}

impl DailyLevel {
    /// It gives nothing once the watcher no longer wants it.
    pub(crate) fn make(date: Date, threads: usize, watcher: &dyn Watcher) -> Option<Self> {
        let definitions = built_in_definitions();
        let goal = goal(Twist::on(date));
        let file = |keys: &str| {
            format!("version = 1\nname = \"Daily bridge {date}\"\ngoal = \"{goal}\"\n{keys}")
        };
        let rules =
            |keys: &str| Some(Arc::unwrap_or_clone(read(date, &file(keys), &definitions)?.rules));
        let daily = engineer::daily(date, &rules, threads, watcher)?;
        Some(Self { date, text: file(&daily.keys), study: daily.study })
    }

    pub(crate) fn level(&self) -> Option<Level> {
        let mut level = read(self.date, &self.text, &built_in_definitions())?;
        level.daily =
            Some(Rc::new(Daily { date: self.date, study: Study::of(&level, &self.study) }));
        Some(level)
    }

    /// The actions that earn all three stars.
    pub(crate) fn solution(&self) -> impl Iterator<Item = &Action> {
        self.study.designs.iter().take(1).flat_map(|design| &design.actions)
    }

    pub(crate) fn id_on(date: Date) -> String {
        format!("{ID_PREFIX}{date}")
    }
}

fn built_in_definitions() -> Rc<Definitions> {
    let mut report = Report::default();
    let files = Files::read(&[(0, Layer::Embedded(EMBEDDED))], &KINDS, &mut report);
    load_definitions(&files, &mut Memos::default(), &mut report)
}

fn read(date: Date, text: &str, definitions: &Definitions) -> Option<Level> {
    let id = DailyLevel::id_on(date);
    let mut report = Report::default();
    let level =
        Level::load(&id, &Source::new(format!("{id}.toml"), text, 0), definitions, &mut report)?;
    (!report.has_errors()).then_some(level)
}

/// The game translates it as `daily-twist`.
fn goal(twist: Twist) -> &'static str {
    match twist {
        Twist::Gale => "Get across in a gale",
        Twist::Flood => "Get across while the river rises",
        Twist::Quake => "Get across while the ground shakes",
        Twist::Boat => "Leave room for the tug",
        Twist::Ceiling => "Build nothing above the road",
        Twist::Channel => "Keep the channel clear",
        Twist::Shortage => "Wood is scarce",
        Twist::Stiff => "The road may hardly sag",
        Twist::Oncoming => "Traffic comes from both banks",
        Twist::Heavy => "Carry the tank",
        Twist::Overhang => "The far bank has no anchor",
        _ => "Get the traffic across",
    }
}
