//! The edits that can be undone and redone.

use super::members::Serial;
use crate::{Action, Dial, Member};
use std::collections::VecDeque;

/// The oldest edits are forgotten once all of them have added and removed more members than this,
/// which takes about 200 MB.
const MAX_REMEMBERED: usize = 1_000_000;

/// A change to the members: removals, and then insertions.
#[derive(Clone, Debug, Default)]
pub(super) struct Edit {
    pub(super) remove: Vec<Serial>,
    pub(super) insert: Vec<(Serial, Member)>,
}

impl Edit {
    /// How many members it touches, as does the edit that undoes it.
    pub(super) fn size(&self) -> usize {
        self.remove.len() + self.insert.len()
    }
}

/// An edit that is taken from one side must be put on the other, inverted.
#[derive(Clone, Debug, Default)]
pub(super) struct History {
    pub(super) undo: VecDeque<Edit>,
    pub(super) redo: Vec<Edit>,
    /// The total size of both.
    size: usize,
    /// The dial that the last action turned, if that is all that it did.
    pub(super) last_dial: Option<Dial>,
}

impl History {
    /// Remembers how to undo a new edit, after which nothing can be redone.
    pub(super) fn add(&mut self, inverse: Edit) {
        self.size -= self.redo.drain(..).map(|edit| edit.size()).sum::<usize>();
        self.size += inverse.size();
        self.undo.push_back(inverse);
        while self.size > MAX_REMEMBERED
            && let Some(oldest) = self.undo.pop_front()
        {
            self.size -= oldest.size();
        }
    }

    /// Makes the last two edits one, if the second replaced just what the first had put in.
    pub(super) fn merge_last(&mut self) {
        let Some(second) = self.undo.pop_back() else { return };
        let replaced = second.insert.iter().map(|(serial, _)| serial);
        match self.undo.back_mut() {
            Some(first) if first.remove.iter().eq(replaced) => {
                self.size -= second.size();
                first.remove = second.remove;
            }
            _ => self.undo.push_back(second),
        }
    }

    /// Every member that undoing or redoing would bring back.
    pub(super) fn members_mut(&mut self) -> impl Iterator<Item = &mut Member> {
        let edits = self.undo.iter_mut().chain(&mut self.redo);
        edits.flat_map(|edit| &mut edit.insert).map(|(_, member)| member)
    }
}

/// The one dial that an action sets, if it does nothing else.
pub(super) fn dial_of(action: &Action) -> Option<Dial> {
    match action {
        Action::Set { dial, .. } => Some(*dial),
        Action::Several(edits) => {
            let first = dial_of(edits.first()?);
            if edits.iter().all(|edit| dial_of(edit) == first) { first } else { None }
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_oldest_edit_is_forgotten_only_past_the_limit() {
        let edit = |size| Edit { remove: vec![0; size], insert: Vec::new() };
        let sizes = |history: &History| history.undo.iter().map(Edit::size).collect::<Vec<_>>();
        let mut history = History::default();
        history.add(edit(2));
        history.add(edit(7));
        history.redo.extend(history.undo.pop_back());
        history.add(edit(MAX_REMEMBERED - 2));
        assert_eq!(sizes(&history), [2, MAX_REMEMBERED - 2]);
        history.add(edit(1));
        assert_eq!(sizes(&history), [MAX_REMEMBERED - 2, 1]);
    }
}
