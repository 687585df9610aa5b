//! The player's bridge, with its history.

mod draft;
mod fitting;
mod grid;

use crate::{Action, End, Level};
use draft::Draft;
use std::sync::Arc;

const MOST_MEMBERS: usize = 20_000;
/// A larger design is written as one action, since each stroke is held against all before it.
const MOST_STROKES: usize = 1000;
/// Past this many edits in a gesture, it pays to sort the members by place first.
const FEW_EDITS: usize = 16;

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Member {
    pub material: Arc<str>,
    /// The lower first.
    pub ends: [End; 2],
    pub cost: u32,
    /// Why the level, as it now stands, has no place for it.
    pub set_aside: Option<Refusal>,
}

/// Why a well-formed action was not carried out.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Refusal {
    SameJoint,
    NoSuchJoint(End),
    NoFreeJoints,
    /// One of the level's own joints cannot be moved.
    GivenJoint,
    NoSuchMaterial(String),
    AlreadyThere,
    TooLong {
        length: f64,
        longest: f64,
    },
    OverBudget {
        cost: u32,
        left: u32,
    },
    OutOfStock {
        stock: f64,
    },
    Underground,
    InZone,
    TooMany {
        most: usize,
    },
    NoSuchMember,
    NothingToUndo,
    NothingToRedo,
    NothingToRide,
    Running,
    CannotSimulate(skewback_physics::Error),
}

/// Members to take out and then to put in, each by its place in rising order. Making it gives its reverse.
#[derive(Clone, Debug, Default)]
struct Edit {
    remove: Vec<usize>,
    insert: Vec<(usize, Member)>,
}

#[derive(Clone, Debug, Default)]
pub struct Design {
    members: Arc<Vec<Member>>,
    mirror: Option<f64>,
    undo: Vec<Edit>,
    redo: Vec<Edit>,
    /// The level has changed since some of the history was made.
    outdated: bool,
}

impl Design {
    /// The members that are part of the bridge, in the order built.
    pub fn members(&self) -> impl Iterator<Item = &Member> + Clone {
        self.members.iter().filter(|member| member.set_aside.is_none())
    }

    /// The members that stopped fitting when the level changed.
    pub fn set_aside(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| member.set_aside.is_some())
    }

    pub fn cost(&self) -> u32 {
        self.members().map(|member| member.cost).sum()
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    /// How much of a material it uses.
    pub fn metres(&self, level: &Level, material: &str) -> f64 {
        self.members()
            .filter(|member| *member.material == *material)
            .map(|member| fitting::length(level, member.ends))
            .sum()
    }

    /// Those that the level has no place for are set aside.
    pub fn of(level: &Level, members: &[(String, [End; 2])]) -> Result<Self, Refusal> {
        if members.len() > MOST_MEMBERS {
            return Err(Refusal::TooMany { most: MOST_MEMBERS });
        }
        let given = |end: End| {
            let place = level.place(end).filter(|_| matches!(end, End::Point(_)));
            level
                .joints
                .iter()
                .position(|joint| {
                    place.is_some_and(|place| (joint.at - place).length() < fitting::MERGING)
                })
                .map_or(end, End::Joint)
        };
        let mut members = Vec::from_iter(members.iter().map(|(material, ends)| {
            let [a, b] = ends.map(given);
            Member {
                material: material.as_str().into(),
                ends: [a.min(b), a.max(b)],
                cost: 0,
                set_aside: None,
            }
        }));
        fitting::refit(level, &mut members);
        Ok(Self { members: members.into(), ..Self::default() })
    }

    /// Every member, set aside or not, as [`Action::Load`] takes them.
    pub fn listed(&self) -> Vec<(String, [End; 2])> {
        self.members()
            .chain(self.set_aside())
            .map(|member| (member.material.to_string(), member.ends))
            .collect()
    }

    /// The plainest actions that build just this bridge, with its members in the same order.
    pub fn actions(&self, level: &Level) -> Vec<Action> {
        let members =
            Vec::from_iter(self.members().map(|member| (member.material.to_string(), member.ends)));
        let strokes = Vec::from_iter(
            members.iter().cloned().map(|(material, ends)| Action::Add { material, ends }),
        );
        let mut rebuilt = Self::default();
        let is_same = strokes.len() <= MOST_STROKES
            && strokes.iter().all(|stroke| rebuilt.act(level, stroke).is_ok())
            && rebuilt.members().eq(self.members());
        if is_same { strokes } else { vec![Action::Load(members)] }
    }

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

    /// The members that an edit would add, and those it would take away; or why it would be refused.
    pub fn preview(&self, level: &Level, action: &Action) -> Result<[Vec<Member>; 2], Refusal> {
        let Edit { remove, insert } = self.plan(level, action)?;
        Ok([
            insert.into_iter().map(|(_, member)| member).collect(),
            remove.into_iter().map(|index| self.members[index].clone()).collect(),
        ])
    }

    fn plan(&self, level: &Level, action: &Action) -> Result<Edit, Refusal> {
        let mut draft = Draft::new(
            level,
            &self.members,
            matches!(action, Action::Several(edits) if edits.len() > FEW_EDITS),
        );
        draft.make(action, self.mirror)?;
        draft.finish()
    }

    pub(crate) fn act(&mut self, level: &Level, action: &Action) -> Result<(), Refusal> {
        match *action {
            Action::Mirror(axis) => self.mirror = axis,
            Action::Load(ref members) => {
                let insert =
                    Self::of(level, members)?.members.iter().cloned().enumerate().collect();
                self.record(level, Edit { remove: (0..self.members.len()).collect(), insert });
            }
            Action::Undo => {
                let edit = self.undo.pop().ok_or(Refusal::NothingToUndo)?;
                let reverse = self.perform(level, edit);
                self.redo.push(reverse);
            }
            Action::Redo => {
                let edit = self.redo.pop().ok_or(Refusal::NothingToRedo)?;
                let reverse = self.perform(level, edit);
                self.undo.push(reverse);
            }
            _ => self.record(level, self.plan(level, action)?),
        }
        Ok(())
    }

    fn record(&mut self, level: &Level, edit: Edit) {
        if !edit.remove.is_empty() || !edit.insert.is_empty() {
            let reverse = self.perform(level, edit);
            self.undo.push(reverse);
            self.redo.clear();
        }
    }

    /// Holds every member against the level again.
    pub(crate) fn refit(&mut self, level: &Level) {
        self.outdated = true;
        fitting::refit(level, Arc::make_mut(&mut self.members).as_mut_slice());
    }

    fn perform(&mut self, level: &Level, edit: Edit) -> Edit {
        let (members, mut places) = (Arc::make_mut(&mut self.members), 0..);
        let taken = members.extract_if(.., |_| {
            places.next().is_some_and(|place| edit.remove.binary_search(&place).is_ok())
        });
        let reverse = Edit {
            insert: edit.remove.iter().copied().zip(Vec::from_iter(taken)).collect(),
            remove: edit.insert.iter().map(|&(index, _)| index).collect(),
        };
        edit.insert.into_iter().for_each(|(index, member)| members.insert(index, member));
        if self.outdated {
            self.refit(level);
        }
        reverse
    }
}
