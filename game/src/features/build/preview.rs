//! Scrubbing the phase strip, to see a ghost of the bridge as it will then stand.

use super::background::Background;
use crate::features::common::{Context, ModeName};
use crate::view::{EntryKind, PreviewView};
use skewback_rules::{Rehearsal, vehicle_letter};
use skewback_ui::Argument;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Scrub {
    /// To a share of the strip.
    To(f64),
    Next,
    Previous,
    Off,
}

#[derive(Default)]
pub(super) struct Preview {
    /// The second on show.
    pub(super) seconds: Option<f64>,
    rehearsal: Background<Rehearsal>,
    /// Once the rehearsal has come. After an edit, the last one stays until the next has.
    pub(super) view: Option<PreviewView>,
    is_view_fresh: bool,
}

impl Preview {
    /// Stepping past either end puts the ghost away.
    pub(super) fn scrub(&mut self, scrub: Scrub, cx: &Context) {
        let schedule = &cx.geometry().schedule;
        let mut moments = schedule.moments().into_iter();
        self.seconds = match scrub {
            Scrub::To(share) => Some(share.clamp(0.0, 1.0) * schedule.seconds),
            Scrub::Next => moments.find(|&moment| self.seconds.is_none_or(|now| moment > now)),
            Scrub::Previous => moments.rfind(|&moment| self.seconds.is_none_or(|now| moment < now)),
            Scrub::Off => None,
        };
        self.is_view_fresh = false;
    }

    /// The bridge or the level has changed.
    pub(super) fn forget(&mut self) {
        self.rehearsal.forget();
        self.is_view_fresh = false;
    }

    pub(super) fn update(&mut self, cx: &Context) {
        if cx.mode != ModeName::Build || cx.geometry().schedule.entries.is_empty() {
            self.seconds = None;
        }
        let Some(seconds) = self.seconds else {
            self.view = None;
            return;
        };
        if !self.rehearsal.has_started() {
            let level = cx.level.rules.clone();
            let design = cx.session.design().bare();
            self.rehearsal.start(&*cx.services.jobs, move |is_wanted| {
                Rehearsal::new(&level, &design, is_wanted)
            });
        }
        if !self.is_view_fresh && !self.rehearsal.is_working() {
            self.view = self.rehearsal.answer().map(|rehearsal| look(rehearsal, seconds, cx));
            self.is_view_fresh = true;
        }
    }

    pub(super) fn is_waiting(&self) -> bool {
        self.seconds.is_some() && !self.is_view_fresh
    }

    pub(super) fn is_struck(&self) -> bool {
        self.view.as_ref().is_some_and(|view| !view.struck.is_empty())
    }

    /// What is going on at the second on show.
    pub(super) fn line(&self, cx: &Context) -> String {
        let Some(seconds) = self.seconds else { return String::new() };
        let (key, name) = match cx.geometry().schedule.at(seconds) {
            Some(EntryKind::Phase(index)) => ("preview-phase", (index + 1).to_string()),
            Some(EntryKind::Boat(_)) => ("preview-boat", String::new()),
            Some(EntryKind::Aircraft(_)) => ("preview-aircraft", String::new()),
            Some(EntryKind::Departure(index)) => ("preview-departure", vehicle_letter(index)),
            None => ("seconds", String::new()),
        };
        let arguments = [
            ("seconds", Argument::Number(seconds)),
            ("name", Argument::Text(name)),
            ("struck", Argument::Text(self.is_struck().to_string())),
        ];
        cx.catalog().say(key, &arguments)
    }
}

fn look(rehearsal: &Rehearsal, seconds: f64, cx: &Context) -> PreviewView {
    let rules = &cx.level.rules;
    let water = rules.climate.weather(seconds).water;
    let passing = rules.boats.iter().filter(|boat| boat.is_passing(seconds));
    let outlines: Vec<_> =
        passing.map(|boat| boat.outline.clone().moved(boat.origin(water))).collect();
    let lines = rehearsal.lines_at(seconds).into_iter();
    let (struck, clear) =
        lines.partition(|&line| outlines.iter().any(|outline| outline.meets(line, 0.0)));
    PreviewView {
        clear,
        struck,
        outlines: outlines.iter().flat_map(|outline| outline.edges()).collect(),
    }
}
