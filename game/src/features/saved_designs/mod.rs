//! The bridges that are kept for a level: the one under way, the named slots, and the best.

#[cfg(test)]
mod tests;

use super::common::{Context, Outbox, Request, SessionEvent, Takes, Value, Verb, plain_name};
use skewback_rules::Action;
use skewback_ui::{Datum, Type};

/// Seconds from an edit until the bridge is saved.
const SAVE_DELAY: f32 = 1.0;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Command {
    SaveSlot(String),
    LoadSlot(String),
    DeleteSlot(String),
    LoadBest,
}

pub(crate) const VERBS: &[Verb<Command>] = &[
    Verb {
        name: "save-slot",
        takes: Takes::Text("NAME"),
        doc: "Keep the bridge under a name.",
        parse: |name| Some(Command::SaveSlot(plain_name(name.trim()))),
    },
    Verb {
        name: "load-slot",
        takes: Takes::Text("NAME"),
        doc: "Put the bridge of that name on the board. It can be undone.",
        parse: |name| Some(Command::LoadSlot(name.to_owned())),
    },
    Verb {
        name: "delete-slot",
        takes: Takes::Text("NAME"),
        doc: "Forget it.",
        parse: |name| Some(Command::DeleteSlot(name.to_owned())),
    },
    Verb {
        name: "load-best",
        takes: Takes::Nothing,
        doc: "Put the bridge of the best result on the board.",
        parse: |_| Some(Command::LoadBest),
    },
];

pub(crate) const VALUES: &[Value<SavedDesigns>] = &[Value::list(
    "slots",
    "The bridges kept for this level.",
    &[("id", Type::Text), ("members", Type::Number)],
    |_, cx| slot_rows(cx),
)];

#[derive(Default)]
pub(crate) struct SavedDesigns {
    /// Once the bridge has been edited.
    seconds_until_save: Option<f32>,
}

impl SavedDesigns {
    pub(crate) fn react(&mut self, event: &SessionEvent, cx: &Context, outbox: &mut Outbox) {
        match event {
            SessionEvent::Edited => {
                self.seconds_until_save.get_or_insert(SAVE_DELAY);
            }
            SessionEvent::LevelClosing => self.save_now(cx, outbox),
            _ => {}
        }
    }

    pub(crate) fn advance(&mut self, seconds: f32, cx: &Context, outbox: &mut Outbox) {
        let Some(left) = &mut self.seconds_until_save else { return };
        *left -= seconds;
        if *left <= 0.0 {
            self.save_now(cx, outbox);
        }
    }

    /// Saves the bridge under way, if it has been edited.
    pub(crate) fn save_now(&mut self, cx: &Context, outbox: &mut Outbox) {
        if self.seconds_until_save.take().is_none() || cx.is_guest() {
            return;
        }
        outbox.push(Request::SaveDesign);
        if cx.settings().level != cx.level.id {
            let id = cx.level.id.clone();
            outbox.change_settings(move |saved| saved.level.clone_from(&id));
        }
    }

    pub(crate) fn next_change(&self) -> Option<f32> {
        self.seconds_until_save
    }
}

pub(crate) fn execute(command: Command, cx: &Context, outbox: &mut Outbox) {
    match command {
        Command::SaveSlot(name) => {
            if !name.is_empty() && !cx.is_guest() {
                let design = Action::Load(cx.session.design().listed()).to_string();
                outbox.push(Request::SetSlot { name, design: Some(design) });
            }
        }
        Command::LoadSlot(wanted) => {
            if let Some((_, design)) =
                cx.saves.slots(&cx.level.id).find(|(name, _)| **name == wanted)
            {
                load(design, outbox);
            }
        }
        Command::DeleteSlot(name) => outbox.push(Request::SetSlot { name, design: None }),
        Command::LoadBest => {
            if let Some(best) = cx.saves.best(cx.level).or(cx.saves.any_best(&cx.level.id)) {
                load(&best.design, outbox);
            }
        }
    }
}

fn load(stored: &str, outbox: &mut Outbox) {
    if let Ok(design @ Action::Load(_)) = stored.parse() {
        outbox.load(design);
    }
}

fn slot_rows(cx: &Context) -> Vec<Vec<Datum>> {
    let mut rows = Vec::new();
    for (name, design) in cx.saves.slots(&cx.level.id) {
        // A space stands before each member.
        let members = design.matches(' ').count();
        rows.push(vec![Datum::text(name), Datum::Number(members as f64)]);
    }
    rows
}
