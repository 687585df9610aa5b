use crate::{End, Level};

/// Lets a member of exactly the longest length through, whatever rounding did to it.
const LENGTH_SLACK: f64 = 1e-9;

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Member {
    pub material: String,
    /// Joint numbers, the lower first.
    pub ends: [usize; 2],
    pub cost: u32,
    /// Why the level, as it now stands, has no place for it.
    pub set_aside: Option<Refusal>,
}

/// Why a well-formed action was not carried out.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Refusal {
    SameJoint,
    NoSuchJoint(usize),
    NoFreeJoints,
    NoSuchMaterial(String),
    AlreadyThere,
    TooLong { length: f64, longest: f64 },
    OverBudget { cost: u32, left: u32 },
    NoSuchMember,
    NothingToUndo,
    NothingToRedo,
    NothingToRide,
    Running,
    CannotSimulate(skewback_physics::Error),
}

/// Doing an edit gives the edit that takes it back.
#[derive(Clone, Debug)]
enum Edit {
    Insert(usize, Member),
    Remove(usize),
    Replace(Vec<Member>),
}

/// The player's bridge, with its history.
#[derive(Clone, Debug, Default)]
pub struct Design {
    members: Vec<Member>,
    undo: Vec<Edit>,
    redo: Vec<Edit>,
}

impl Design {
    /// The members that are part of the bridge, in the order built.
    pub fn members(&self) -> impl Iterator<Item = &Member> {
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

    /// What a new member would cost, or why it would be refused.
    pub fn quote(&self, level: &Level, material: &str, [a, b]: [usize; 2]) -> Result<u32, Refusal> {
        let material = level.material(material).ok_or_else(|| Refusal::NoSuchMaterial(material.to_owned()))?;
        let ends = [a.min(b), a.max(b)];
        if ends[1] >= level.joints.len() {
            return Err(Refusal::NoSuchJoint(ends[1]));
        }
        if a == b {
            return Err(Refusal::SameJoint);
        }
        if self.members().any(|member| member.ends == ends) {
            return Err(Refusal::AlreadyThere);
        }
        let length = level.length(ends);
        if length > material.longest + LENGTH_SLACK {
            return Err(Refusal::TooLong { length, longest: material.longest });
        }
        let (cost, left) = (material.cost(length), level.budget.saturating_sub(self.cost()));
        if cost > left { Err(Refusal::OverBudget { cost, left }) } else { Ok(cost) }
    }

    pub(crate) fn add(&mut self, level: &Level, material: &str, ends: [End; 2]) -> Result<(), Refusal> {
        let ends = joints(ends)?;
        let cost = self.quote(level, material, ends)?;
        let member = Member { material: material.to_owned(), ends, cost, set_aside: None };
        self.edit(level, Edit::Insert(self.members.len(), member));
        Ok(())
    }

    pub(crate) fn erase(&mut self, level: &Level, ends: [End; 2]) -> Result<(), Refusal> {
        let ends = joints(ends)?;
        let matching = (0..self.members.len()).filter(|&index| self.members[index].ends == ends);
        let index = matching.min_by_key(|&index| self.members[index].set_aside.is_some());
        self.edit(level, Edit::Remove(index.ok_or(Refusal::NoSuchMember)?));
        Ok(())
    }

    pub(crate) fn clear(&mut self, level: &Level) {
        if !self.members.is_empty() {
            self.edit(level, Edit::Replace(Vec::new()));
        }
    }

    pub(crate) fn undo(&mut self, level: &Level) -> Result<(), Refusal> {
        let edit = self.undo.pop().ok_or(Refusal::NothingToUndo)?;
        let reverse = self.perform(level, edit);
        self.redo.push(reverse);
        Ok(())
    }

    pub(crate) fn redo(&mut self, level: &Level) -> Result<(), Refusal> {
        let edit = self.redo.pop().ok_or(Refusal::NothingToRedo)?;
        let reverse = self.perform(level, edit);
        self.undo.push(reverse);
        Ok(())
    }

    /// Holds every member against the level again. Those already placed have first call on the budget.
    pub(crate) fn refit(&mut self, level: &Level) {
        let mut order: Vec<usize> = (0..self.members.len()).collect();
        order.sort_by_key(|&index| self.members[index].set_aside.is_some());
        for member in &mut self.members {
            member.set_aside = Some(Refusal::NoSuchMember);
        }
        for index in order {
            self.members[index] = self.fitted(level, self.members[index].clone());
        }
    }

    fn fitted(&self, level: &Level, member: Member) -> Member {
        match self.quote(level, &member.material, member.ends) {
            Ok(cost) => Member { cost, set_aside: None, ..member },
            Err(reason) => Member { set_aside: Some(reason), ..member },
        }
    }

    fn edit(&mut self, level: &Level, edit: Edit) {
        let reverse = self.perform(level, edit);
        self.undo.push(reverse);
        self.redo.clear();
    }

    /// History may be older than the level, so whatever comes back is fitted afresh.
    fn perform(&mut self, level: &Level, edit: Edit) -> Edit {
        match edit {
            Edit::Insert(index, member) => {
                self.members.insert(index, self.fitted(level, member));
                Edit::Remove(index)
            }
            Edit::Remove(index) => Edit::Insert(index, self.members.remove(index)),
            Edit::Replace(members) => {
                let before = std::mem::replace(&mut self.members, members);
                self.refit(level);
                Edit::Replace(before)
            }
        }
    }
}

fn joints(ends: [End; 2]) -> Result<[usize; 2], Refusal> {
    match ends {
        [End::Joint(a), End::Joint(b)] => Ok([a.min(b), a.max(b)]),
        _ => Err(Refusal::NoFreeJoints),
    }
}
