//! The player's bridge, with its history.

mod cost;
mod draft;
mod fitting;
mod grid;
mod history;
mod joint_map;
mod level_joints;
mod member;
mod members;
mod piles;
mod refusal;
mod splits;
mod stones;
mod strokes;
mod tunnels;
mod work;

use crate::{Action, End, Level};
use draft::Draft;
use history::{Edit, History};
use level_joints::LevelJoints;
use member::read_material;
use members::{Members, Serial};
use std::sync::Arc;
use work::Work;

pub use joint_map::JointMap;
pub use member::Member;
pub use refusal::Refusal;
pub use splits::SplitJoints;
pub(crate) use splits::half_of_fixture;

const MAX_MEMBERS: usize = 20_000;
/// A larger design is written as one action, since each stroke is checked against all before it.
const MAX_WRITTEN_STROKES: usize = 1000;

/// What the player has built, with the edits that can be undone and redone.
#[derive(Clone, Debug, Default)]
pub struct Design {
    members: Arc<Members>,
    /// Higher than that of any member, in the bridge or in its history.
    next_serial: Serial,
    /// With none, as in a design that has met no level, they are sorted afresh for each gesture.
    level_joints: Option<Arc<LevelJoints>>,
    mirror: Option<f64>,
    /// Whether edits may pass the budget, where the level allows that.
    overspends: bool,
    history: History,
    /// What its actions have taken so far.
    work: u64,
    /// Whether the level has changed since some of the history was made, so that an edit may bring
    /// back members that do not fit.
    level_has_changed: bool,
}

impl Design {
    /// A design of these members, by material and ends. Those that the level has no place for are
    /// set aside, so it never fails.
    pub fn of(level: &Level, members: &[(String, [End; 2])]) -> Result<Self, Refusal> {
        Ok(Self::empty(level).filled_with(level, members))
    }

    /// The same after [`Action::Overspend`], so that the budget sets nothing aside.
    pub fn overspending(level: &Level, members: &[(String, [End; 2])]) -> Self {
        Self { overspends: true, ..Self::empty(level) }.filled_with(level, members)
    }

    fn filled_with(mut self, level: &Level, members: &[(String, [End; 2])]) -> Self {
        self.members = Arc::new(self.fit_list(level, members, &Work::default()));
        self.next_serial = members.len();
        self
    }

    /// The most that edits may bring its cost to.
    fn spending_limit(&self, level: &Level) -> u32 {
        if self.overspends && !level.forbids_overspending { u32::MAX } else { level.budget }
    }

    fn empty(level: &Level) -> Self {
        Self { level_joints: Some(Arc::new(LevelJoints::of(level))), ..Self::default() }
    }

    /// The members that are part of the bridge, in the order built.
    pub fn members(&self) -> impl Iterator<Item = &Member> + Clone {
        self.members.all().values().filter(|member| member.is_placed())
    }

    /// The members that the level has no place for, as it now stands.
    pub fn set_aside(&self) -> impl Iterator<Item = &Member> {
        self.members.all().values().filter(|member| !member.is_placed())
    }

    /// What the bridge costs, leaving out members that are set aside.
    pub fn cost(&self) -> u32 {
        cost::rounded(self.members.cost())
    }

    /// Whether there is an edit to take back.
    pub fn can_undo(&self) -> bool {
        !self.history.undo.is_empty()
    }

    /// Whether there is an edit that was taken back and can be made again.
    pub fn can_redo(&self) -> bool {
        !self.history.redo.is_empty()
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
        let mut actions = Vec::new();
        if self.cost() > level.budget {
            actions.push(Action::Overspend(true));
        }
        let first_stroke = actions.len();
        for member in self.members() {
            actions.push(Action::Add { material: member.written_material(), ends: member.ends });
        }
        if actions.len() > MAX_WRITTEN_STROKES || !self.is_built_by(level, &actions) {
            actions.truncate(first_stroke);
            actions.push(Action::Load(self.members().map(material_and_ends).collect()));
        }
        actions
    }

    /// Whether these actions build just this bridge from nothing. A stroke for each member may
    /// not, since strokes split and merge what they touch.
    fn is_built_by(&self, level: &Level, actions: &[Action]) -> bool {
        let mut rebuilt = Self::empty(level);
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
        Self {
            members: self.members.clone(),
            next_serial: self.next_serial,
            level_joints: self.level_joints.clone(),
            mirror: self.mirror,
            overspends: self.overspends,
            ..Self::default()
        }
    }

    /// The work that its actions have taken, refused ones included. It is counted and not timed,
    /// so it is the same on every machine. A hundred million is about a second.
    pub fn work(&self) -> u64 {
        self.work
    }

    /// Whether one is a copy of the other, with no edit to either since. It takes no time.
    pub fn is_copy_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.members, &other.members)
    }

    /// The members that an edit would add, and then those that it would take away; or why it
    /// would be refused.
    pub fn preview(&self, level: &Level, action: &Action) -> Result<[Vec<Member>; 2], Refusal> {
        let edit = self.plan(level, action, &Work::default())?;
        let added = edit.insert.into_iter().map(|(_, member)| member).collect();
        let removed = edit.remove.iter().map(|serial| self.members.all()[serial].clone()).collect();
        Ok([added, removed])
    }

    /// The bridge that an edit would leave, with no history; or why the edit would be refused.
    pub fn after(&self, level: &Level, action: &Action) -> Result<Self, Refusal> {
        let mut design = self.bare();
        design.act(level, action)?;
        Ok(design.bare())
    }

    /// Carries out an action that is about building. If it is refused, nothing has changed.
    pub(crate) fn act(&mut self, level: &Level, action: &Action) -> Result<(), Refusal> {
        let work = Work::default();
        let result = self.act_counting(level, action, &work);
        self.work += work.done();
        result?;
        // A slider sends every value that it passes.
        let dial = history::dial_of(action);
        if std::mem::replace(&mut self.history.last_dial, dial) == dial && dial.is_some() {
            self.history.merge_last();
        }
        Ok(())
    }

    fn act_counting(&mut self, level: &Level, action: &Action, work: &Work) -> Result<(), Refusal> {
        match action {
            Action::Mirror(axis) => self.mirror = *axis,
            Action::Overspend(true) if level.forbids_overspending => {
                return Err(Refusal::NoOverspending);
            }
            Action::Overspend(is_on) => self.overspends = *is_on,
            Action::Load(list) => {
                if list.len() > MAX_MEMBERS {
                    return Err(Refusal::TooMany { most: MAX_MEMBERS });
                }
                let remove = self.members.all().keys().copied().collect();
                let insert = self.fit_list(level, list, work).into_list();
                self.apply_new(level, Edit { remove, insert }, work);
            }
            Action::Undo => {
                let edit = self.history.undo.pop_back().ok_or(Refusal::NothingToUndo)?;
                let inverse = self.apply_remembered(level, edit, work);
                self.history.redo.push(inverse);
            }
            Action::Redo => {
                let edit = self.history.redo.pop().ok_or(Refusal::NothingToRedo)?;
                let inverse = self.apply_remembered(level, edit, work);
                self.history.undo.push_back(inverse);
            }
            _ => {
                let edit = self.plan(level, action, work)?;
                self.apply_new(level, edit, work);
            }
        }
        Ok(())
    }

    /// Indexes the members and joints for the level that is about to be played.
    pub(crate) fn index_for(&mut self, level: &Level) {
        self.level_joints = Some(Arc::new(LevelJoints::of(level)));
        let mut members = Members::default();
        for (serial, member) in self.take_members() {
            members.insert(level, serial, member);
        }
        self.members = Arc::new(members);
    }

    /// Carries the bridge and its history over to a level that has changed.
    pub(crate) fn change_level(&mut self, level: &Level, joints: &JointMap) {
        let mut list = self.take_members();
        for member in list.iter_mut().map(|(_, member)| member).chain(self.history.members_mut()) {
            member.set_ends(member.ends.map(|end| joints.end(end)));
        }
        self.members =
            Arc::new(fitting::fit(level, self.spending_limit(level), list, &Work::default()));
        self.level_joints = Some(Arc::new(LevelJoints::of(level)));
        self.level_has_changed = true;
    }

    fn take_members(&mut self) -> Vec<(Serial, Member)> {
        Arc::unwrap_or_clone(std::mem::take(&mut self.members)).into_list()
    }

    fn level_joints(&self, level: &Level) -> Arc<LevelJoints> {
        self.level_joints.clone().unwrap_or_else(|| Arc::new(LevelJoints::of(level)))
    }

    /// New members, by material and ends, with those that do not fit set aside.
    fn fit_list(&self, level: &Level, list: &[(String, [End; 2])], work: &Work) -> Members {
        let joints = self.level_joints(level);
        let members = list.iter().map(|(material, ends)| {
            let (material, settings) = read_material(material);
            Member::new(material, settings, ends.map(|end| joints.snap(end, work)))
        });
        fitting::fit(
            level,
            self.spending_limit(level),
            (self.next_serial..).zip(members).collect(),
            work,
        )
    }

    /// Works out what a gesture would change.
    fn plan(&self, level: &Level, action: &Action, work: &Work) -> Result<Edit, Refusal> {
        let joints = self.level_joints(level);
        let mut draft = Draft::new(level, &joints, self, work);
        draft.apply_gesture(action, self.mirror)?;
        draft.finish()
    }

    /// Makes a new edit and adds it to the history, unless it changes nothing.
    fn apply_new(&mut self, level: &Level, edit: Edit, work: &Work) {
        if edit.size() == 0 {
            return;
        }
        if let Some((last, _)) = edit.insert.last() {
            self.next_serial = last + 1;
        }
        let inverse = self.apply(level, edit, work);
        self.history.add(inverse);
        // It may have made room for members that the change of level set aside.
        if self.level_has_changed && self.members.placed_count() < self.members.all().len() {
            self.refit(level, work);
        }
    }

    /// Makes an edit from the history, and returns the edit that undoes it.
    fn apply_remembered(&mut self, level: &Level, edit: Edit, work: &Work) -> Edit {
        let inverse = self.apply(level, edit, work);
        if self.level_has_changed {
            self.refit(level, work);
        }
        inverse
    }

    /// Makes an edit, and returns the edit that undoes it.
    fn apply(&mut self, level: &Level, edit: Edit, work: &Work) -> Edit {
        work.add_each(edit.size(), work::CHANGE + level.materials.len() as u64);
        let members = Arc::make_mut(&mut self.members);
        let removed = edit.remove.into_iter().map(|serial| (serial, members.remove(level, serial)));
        let inverse = Edit {
            insert: removed.collect(),
            remove: edit.insert.iter().map(|&(serial, _)| serial).collect(),
        };
        for (serial, member) in edit.insert {
            members.insert(level, serial, member);
        }
        inverse
    }

    /// Checks every member against the level.
    fn refit(&mut self, level: &Level, work: &Work) {
        self.members =
            Arc::new(fitting::fit(level, self.spending_limit(level), self.take_members(), work));
    }
}

fn material_and_ends(member: &Member) -> (String, [End; 2]) {
    (member.written_material(), member.ends)
}
