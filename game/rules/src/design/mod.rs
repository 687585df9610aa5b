//! The player's bridge, with its history.

mod draft;
mod fitting;
mod grid;
mod joint_map;
mod level_joints;
mod refusal;
mod strokes;

use crate::{Action, End, Level};
use draft::Draft;
use level_joints::LevelJoints;
use std::sync::Arc;

pub use joint_map::JointMap;
pub use refusal::Refusal;

const MAX_MEMBERS: usize = 20_000;
/// A larger design is written as one action, since each stroke is checked against all before it.
const MAX_WRITTEN_STROKES: usize = 1000;
/// Past this many edits in a gesture, it pays to sort the members into a grid first.
const MAX_EDITS_WITHOUT_GRID: usize = 16;

/// One straight piece of the player's bridge.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Member {
    /// The id of its material.
    pub material: Arc<str>,
    /// The joints that it joins, in the order that [`End`] sorts in.
    pub ends: [End; 2],
    /// What it takes from the budget.
    pub cost: u32,
    /// Why the level, as it now stands, has no place for it. With none, it is part of the bridge.
    pub set_aside: Option<Refusal>,
}

impl Member {
    /// Whether it is part of the bridge, and not set aside.
    fn is_placed(&self) -> bool {
        self.set_aside.is_none()
    }
}

/// The ends in the order that a [`Member`] keeps them.
fn sorted([a, b]: [End; 2]) -> [End; 2] {
    [a.min(b), a.max(b)]
}

/// A change to the list of members: removals, and then insertions.
#[derive(Clone, Debug, Default)]
struct Edit {
    /// Indices in the list as it was, in rising order.
    remove: Vec<usize>,
    /// In rising order of index.
    insert: Vec<Insertion>,
}

#[derive(Clone, Debug)]
struct Insertion {
    /// Its index in the list that results.
    index: usize,
    member: Member,
}

impl Insertion {
    /// Puts members one after another, from `first_index` on.
    fn in_a_row(first_index: usize, members: impl IntoIterator<Item = Member>) -> Vec<Self> {
        (first_index..).zip(members).map(|(index, member)| Self { index, member }).collect()
    }
}

/// What the player has built, with the edits that can be undone and redone.
#[derive(Clone, Debug, Default)]
pub struct Design {
    /// In the order built, those set aside included.
    members: Arc<Vec<Member>>,
    mirror: Option<f64>,
    undo: Vec<Edit>,
    redo: Vec<Edit>,
    /// Whether the level has changed since some of the history was made, so that an edit may bring
    /// back members that do not fit.
    level_has_changed: bool,
}

impl Design {
    /// A design of these members, by material and ends. Those that the level has no place for are
    /// set aside, so it never fails.
    pub fn of(level: &Level, members: &[(String, [End; 2])]) -> Result<Self, Refusal> {
        let joints = LevelJoints::of(level);
        let mut members: Vec<Member> = members
            .iter()
            .map(|(material, ends)| Member {
                material: material.as_str().into(),
                ends: sorted(ends.map(|end| joints.snap(end))),
                cost: 0,
                set_aside: None,
            })
            .collect();
        fitting::refit(level, &mut members);
        Ok(Self { members: members.into(), ..Self::default() })
    }

    /// The members that are part of the bridge, in the order built.
    pub fn members(&self) -> impl Iterator<Item = &Member> + Clone {
        self.members.iter().filter(|member| member.is_placed())
    }

    /// The members that stopped fitting when the level changed.
    pub fn set_aside(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| !member.is_placed())
    }

    /// What the bridge costs, leaving out members that are set aside.
    pub fn cost(&self) -> u32 {
        self.members().map(|member| member.cost).sum()
    }

    /// Whether there is an edit to take back.
    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    /// Whether there is an edit that was taken back and can be made again.
    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    /// How many metres of a material the bridge uses.
    pub fn metres(&self, level: &Level, material: &str) -> f64 {
        fitting::metres_used(level, material, self.members())
    }

    /// Every member, set aside or not, as [`Action::Load`] takes them.
    pub fn listed(&self) -> Vec<(String, [End; 2])> {
        self.members().chain(self.set_aside()).map(material_and_ends).collect()
    }

    /// The plainest actions that build just this bridge, with its members in the same order.
    pub fn actions(&self, level: &Level) -> Vec<Action> {
        let strokes: Vec<Action> = self
            .members()
            .map(|member| Action::Add { material: member.material.to_string(), ends: member.ends })
            .collect();
        if strokes.len() <= MAX_WRITTEN_STROKES && self.is_built_by(level, &strokes) {
            strokes
        } else {
            vec![Action::Load(self.members().map(material_and_ends).collect())]
        }
    }

    /// Whether these actions build just this bridge from nothing. A stroke for each member may
    /// not, since strokes split and merge what they touch.
    fn is_built_by(&self, level: &Level, actions: &[Action]) -> bool {
        let mut rebuilt = Self::default();
        for action in actions {
            if rebuilt.act(level, action).is_err() {
                return false;
            }
        }
        rebuilt.members().eq(self.members())
    }

    /// The x that edits are mirrored about, in metres, if they are.
    pub fn mirror(&self) -> Option<f64> {
        self.mirror
    }

    /// The same bridge with no history, which is cheap to copy.
    pub fn bare(&self) -> Self {
        Self { members: self.members.clone(), mirror: self.mirror, ..Self::default() }
    }

    /// Whether one is a copy of the other, with no edit to either since. It takes no time.
    pub fn is_copy_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.members, &other.members)
    }

    /// The members that an edit would add, and then those that it would take away; or why it
    /// would be refused.
    pub fn preview(&self, level: &Level, action: &Action) -> Result<[Vec<Member>; 2], Refusal> {
        let edit = self.plan(level, action)?;
        let added = edit.insert.into_iter().map(|insertion| insertion.member).collect();
        let removed = edit.remove.into_iter().map(|index| self.members[index].clone()).collect();
        Ok([added, removed])
    }

    /// Carries out an action that is about building. If it is refused, nothing has changed.
    pub(crate) fn act(&mut self, level: &Level, action: &Action) -> Result<(), Refusal> {
        match action {
            Action::Mirror(axis) => self.mirror = *axis,
            Action::Load(members) => {
                if members.len() > MAX_MEMBERS {
                    return Err(Refusal::TooMany { most: MAX_MEMBERS });
                }
                let loaded = Self::of(level, members)?;
                let edit = Edit {
                    remove: (0..self.members.len()).collect(),
                    insert: Insertion::in_a_row(0, Arc::unwrap_or_clone(loaded.members)),
                };
                self.apply_with_undo(level, edit);
            }
            Action::Undo => {
                let edit = self.undo.pop().ok_or(Refusal::NothingToUndo)?;
                let inverse = self.apply(level, edit);
                self.redo.push(inverse);
            }
            Action::Redo => {
                let edit = self.redo.pop().ok_or(Refusal::NothingToRedo)?;
                let inverse = self.apply(level, edit);
                self.undo.push(inverse);
            }
            _ => {
                let edit = self.plan(level, action)?;
                self.apply_with_undo(level, edit);
            }
        }
        Ok(())
    }

    /// Carries the bridge and its history over to a level that has changed.
    pub(crate) fn change_level(&mut self, level: &Level, joints: &JointMap) {
        let history = self.undo.iter_mut().chain(&mut self.redo).flat_map(|edit| &mut edit.insert);
        let remembered = history.map(|insertion| &mut insertion.member);
        for member in Arc::make_mut(&mut self.members).iter_mut().chain(remembered) {
            member.ends = sorted(member.ends.map(|end| joints.end(end)));
        }
        self.refit(level);
    }

    /// Checks every member against a level that has changed.
    fn refit(&mut self, level: &Level) {
        self.level_has_changed = true;
        fitting::refit(level, Arc::make_mut(&mut self.members).as_mut_slice());
    }

    /// Works out what a gesture would change.
    fn plan(&self, level: &Level, action: &Action) -> Result<Edit, Refusal> {
        let mut draft = Draft::new(level, &self.members);
        if let Action::Several(edits) = action
            && edits.len() > MAX_EDITS_WITHOUT_GRID
        {
            draft.build_grid();
        }
        draft.apply_gesture(action, self.mirror)?;
        draft.finish()
    }

    /// Makes a new edit and adds it to the history, unless it changes nothing.
    fn apply_with_undo(&mut self, level: &Level, edit: Edit) {
        if edit.remove.is_empty() && edit.insert.is_empty() {
            return;
        }
        let inverse = self.apply(level, edit);
        self.undo.push(inverse);
        self.redo.clear();
    }

    /// Makes an edit, and returns the edit that undoes it.
    fn apply(&mut self, level: &Level, edit: Edit) -> Edit {
        debug_assert!(edit.remove.is_sorted());
        debug_assert!(edit.insert.is_sorted_by_key(|insertion| insertion.index));
        let members = Arc::make_mut(&mut self.members);
        let mut inverse = Edit::default();

        let mut index = 0;
        members.retain(|member| {
            let is_removed = edit.remove.binary_search(&index).is_ok();
            if is_removed {
                inverse.insert.push(Insertion { index, member: member.clone() });
            }
            index += 1;
            !is_removed
        });
        for Insertion { index, member } in edit.insert {
            members.insert(index, member);
            inverse.remove.push(index);
        }

        if self.level_has_changed {
            self.refit(level);
        }
        inverse
    }
}

fn material_and_ends(member: &Member) -> (String, [End; 2]) {
    (member.material.to_string(), member.ends)
}
