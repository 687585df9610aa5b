//! The bridges that are kept for a level: the one under way, the named slots, and the best.

#[cfg(test)]
mod tests;

use super::common::{Context, Outbox, Request, SessionEvent, Takes, Value, Verb, plain_text};
use crate::saves::{Designs, StoredDesign, Tested};
use skewback_rules::Action;
use skewback_ui::{Datum, Type};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Command {
    SaveSlot(String),
    LoadSlot(String),
    DeleteSlot(String),
    RestoreSlot,
    LoadBest,
}

pub(crate) const VERBS: &[Verb<Command>] = &[
    Verb {
        name: "save-slot",
        takes: Takes::Text("NAME"),
        doc: "Keep the bridge under a name.",
        parse: |name| Some(Command::SaveSlot(name.to_owned())),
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
        name: "restore-slot",
        takes: Takes::Nothing,
        doc: "Put back the kept bridge that was last replaced or forgotten.",
        parse: |_| Some(Command::RestoreSlot),
    },
    Verb {
        name: "load-best",
        takes: Takes::Nothing,
        doc: "Put the bridge of the best result on the board.",
        parse: |_| Some(Command::LoadBest),
    },
];

/// It has no state but what is in the saves.
pub(crate) const VALUES: &[Value<()>] = &[
    Value::list(
        "slots",
        "The bridges kept for this level. `result` is `won`, `dear` or `lost` by its last test on the \
         level as it now is, or else `untested`.",
        &[
            ("id", Type::Text),
            ("members", Type::Number),
            ("cost", Type::Number),
            ("result", Type::Text),
            ("stars", Type::Number),
        ],
        |(), cx| slot_rows(cx),
    ),
    Value::text(
        "slot.removed",
        "The name of the one that `restore-slot` would put back, or nothing.",
        |(), cx| {
            let removed = designs(cx).and_then(|designs| designs.removed.as_ref());
            removed.map(|slot| slot.name.clone()).unwrap_or_default()
        },
    ),
];

pub(crate) fn react(event: &SessionEvent, cx: &Context, outbox: &mut Outbox) {
    if cx.is_guest() {
        return;
    }
    match event {
        SessionEvent::Edited => {
            outbox.push(Request::SaveDesign);
            if cx.level.daily.is_none() {
                let id = cx.level.id.clone();
                outbox.change_settings(|saved| saved.level = id);
            }
        }
        SessionEvent::TestEnded(_) => outbox.push(Request::NoteTest(bridge_on_board(cx))),
        // The bridge may have followed the level's joints to new places.
        SessionEvent::LevelRefreshed
            if designs(cx).is_some_and(|designs| designs.current.member_count() > 0) =>
        {
            outbox.push(Request::SaveDesign)
        }
        _ => {}
    }
}

pub(crate) fn execute(command: Command, cx: &Context, outbox: &mut Outbox) {
    // A level that came with a replay has none.
    let Some(designs) = designs(cx) else { return };
    match command {
        Command::SaveSlot(typed) => {
            let name = slot_name(&typed, designs);
            if name.is_empty() {
                return;
            }
            let design = bridge_on_board(cx);
            if designs.has_room_for(&name, &design) {
                outbox.push(Request::SetSlot { name, design: Some(design) });
            } else {
                outbox.say("slots-full");
            }
        }
        Command::LoadSlot(typed) => {
            if let Some(design) = designs.slots.get(&slot_name(&typed, designs)) {
                load(design, cx, outbox);
            }
        }
        Command::DeleteSlot(typed) => {
            outbox.push(Request::SetSlot { name: slot_name(&typed, designs), design: None })
        }
        Command::RestoreSlot => outbox.push(Request::RestoreSlot),
        Command::LoadBest => {
            if let Some(best) = cx.saves.best(cx.level).or(cx.saves.any_best(&cx.level.id)) {
                load(&best.design, cx, outbox);
            }
        }
    }
}

fn designs<'a>(cx: &Context<'a>) -> Option<&'a Designs> {
    cx.saves.designs(&cx.level.id)
}

fn bridge_on_board(cx: &Context) -> StoredDesign {
    let mut design = StoredDesign::of(cx.session.design(), &cx.level.rules);
    design.tested = cx.session.outcome_of_design().map(|outcome| Tested::of(outcome, cx.level));
    design
}

/// A slot that is there goes by its name as it is, however that came to be.
fn slot_name(typed: &str, designs: &Designs) -> String {
    if designs.slots.contains_key(typed) {
        typed.to_owned()
    } else {
        plain_text(typed).trim().to_owned()
    }
}

fn load(design: &StoredDesign, cx: &Context, outbox: &mut Outbox) {
    outbox.load(Action::Load(design.members_on(&cx.level.rules)));
}

fn slot_rows(cx: &Context) -> Vec<Vec<Datum>> {
    let Some(designs) = designs(cx) else { return Vec::new() };
    let row = |(name, design): (&String, &StoredDesign)| {
        let tested = design.tested.as_ref().filter(|tested| tested.holds_on(cx.level));
        let result = match tested {
            None => "untested",
            Some(Tested { crossed: false, .. }) => "lost",
            Some(Tested { stars: 0, .. }) => "dear",
            Some(_) => "won",
        };
        vec![
            Datum::text(name),
            Datum::Number(design.member_count() as f64),
            Datum::Number(design.cost_on(&cx.level.rules)),
            Datum::text(result),
            Datum::Number(tested.map_or(0.0, |tested| tested.stars.into())),
        ]
    };
    designs.slots.iter().map(row).collect()
}
