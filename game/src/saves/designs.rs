//! The file of one level's bridges.

use super::StoredDesign;
use super::document::Document;
use serde::{Deserialize, Serialize};
use skewback_files::MAX_BYTES;
use skewback_rules::Level;
use std::collections::BTreeMap;

/// What the slots may take of a file. The rest is for the bridge under way, which must always fit.
const MAX_SLOT_BYTES: usize = MAX_BYTES as usize / 8 * 5;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Designs {
    pub(crate) current: StoredDesign,
    pub(crate) slots: BTreeMap<String, StoredDesign>,
    /// What was in the slot that was last replaced or emptied.
    pub(crate) removed: Option<Slot>,
    /// The slot that takes a bridge which another copy of the game was working on.
    #[serde(skip)]
    pub(super) displaced_slot: String,
    #[serde(flatten)]
    unknown: toml::Table,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Slot {
    pub(crate) name: String,
    pub(crate) design: StoredDesign,
}

impl Designs {
    /// With no design, the slot is emptied. Either way, what it held can be put back.
    pub(super) fn set_slot(&mut self, name: &str, design: Option<StoredDesign>) {
        if let (Some(kept), Some(design)) = (self.slots.get_mut(name), &design)
            && kept.is_same_bridge(design)
        {
            kept.tested = design.tested.clone().or(kept.tested.take());
            return;
        }
        let before = match design {
            Some(design) => self.slots.insert(name.to_owned(), design),
            None => self.slots.remove(name),
        };
        if let Some(design) = before {
            self.removed = Some(Slot { name: name.to_owned(), design });
        }
    }

    /// Notes a result on every slot that holds the bridge which had it.
    pub(super) fn note_test(&mut self, design: &StoredDesign) {
        for kept in self.slots.values_mut().filter(|kept| kept.is_same_bridge(design)) {
            kept.tested.clone_from(&design.tested);
        }
    }

    /// Puts back what was last removed. Whatever that replaces can be put back in its turn.
    pub(super) fn restore_slot(&mut self) {
        if let Some(Slot { name, design }) = self.removed.take() {
            self.set_slot(&name, Some(design));
        }
    }

    /// Whether one more slot would leave the file small enough to be read.
    pub(crate) fn has_room_for(&self, name: &str, design: &StoredDesign) -> bool {
        let mut after = self.clone();
        after.set_slot(name, Some(design.clone()));
        let removed = after.removed.iter().map(|slot| (&slot.name, &slot.design));
        let sizes = after
            .slots
            .iter()
            .chain(removed)
            .map(|(name, design)| name.len() + design.size_bound());
        sizes.sum::<usize>() <= MAX_SLOT_BYTES
    }

    /// A name like this one that no slot has.
    pub(super) fn free_name(&self, wanted: &str) -> String {
        let mut name = wanted.to_owned();
        let mut count = 1;
        while self.slots.contains_key(&name) {
            count += 1;
            name = format!("{wanted} {count}");
        }
        name
    }

    pub(super) fn place_on(&mut self, level: &Level) {
        for design in self.all_mut() {
            design.place_on(level);
        }
    }

    fn all_mut(&mut self) -> impl Iterator<Item = &mut StoredDesign> {
        let removed = self.removed.iter_mut().map(|slot| &mut slot.design);
        [&mut self.current].into_iter().chain(self.slots.values_mut()).chain(removed)
    }
}

impl Document for Designs {
    const VERSION: i64 = 2;
    const HAS_CHECKSUM: bool = true;

    fn take_unread(&mut self) -> Option<String> {
        let mut unread: Vec<String> =
            self.all_mut().filter_map(StoredDesign::take_unread).collect();
        unread.extend(std::mem::take(&mut self.unknown).into_iter().map(|(key, _)| key));
        unread.into_iter().next()
    }

    fn merge_changes(&mut self, base: &Self, mine: &Self) {
        if mine.removed != base.removed {
            self.removed.clone_from(&mine.removed);
        }
        for name in base.slots.keys().chain(mine.slots.keys()) {
            let before = base.slots.get(name);
            let now = mine.slots.get(name);
            if now == before {
                continue;
            }
            if self.slots.get(name) != before {
                // Another copy has changed this slot too, and its bridge can be put back.
                self.set_slot(name, now.cloned());
            } else if let Some(design) = now {
                self.slots.insert(name.clone(), design.clone());
            } else {
                self.slots.remove(name);
            }
        }
        if mine.current != base.current {
            let theirs = std::mem::replace(&mut self.current, mine.current.clone());
            let is_known =
                theirs.has_members_of(&base.current) || theirs.has_members_of(&mine.current);
            if !is_known && theirs.member_count() > 0 {
                self.slots.insert(mine.displaced_slot.clone(), theirs);
            }
        }
    }

    /// Another copy's slots are taken in, but the bridge on this copy's board stays its own.
    fn seen_by(self, mine: &Self) -> Self {
        Self { current: mine.current.clone(), displaced_slot: mine.displaced_slot.clone(), ..self }
    }
}
