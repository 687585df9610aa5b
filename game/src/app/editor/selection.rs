//! Working on many members at once.

use super::{Game, Tool};
use skewback_physics::Vec2;
use skewback_rules::{Action, End};

/// Members by material and ends. They are carried by the lowest of their leftmost joints.
pub(in crate::app) type Copied = Vec<(String, [Vec2; 2])>;

fn flipped(copied: &mut Copied, upright: bool) {
    let (mut low, mut high) = (f64::INFINITY, f64::NEG_INFINITY);
    let coordinate: fn(&mut Vec2) -> &mut f64 =
        if upright { |end| &mut end.y } else { |end| &mut end.x };
    for end in copied.iter_mut().flat_map(|(_, ends)| ends).map(coordinate) {
        (low, high) = (low.min(*end), high.max(*end));
    }
    copied
        .iter_mut()
        .flat_map(|(_, ends)| ends)
        .map(coordinate)
        .for_each(|end| *end = low + high - *end);
}

fn additions(copied: &Copied, offset: Vec2) -> impl Iterator<Item = Action> {
    copied.iter().map(move |(material, ends)| Action::Add {
        material: material.clone(),
        ends: ends.map(|end| End::at(end + offset)),
    })
}

impl Game {
    pub(super) fn members_across(&self, [from, to]: [Vec2; 2]) -> Vec<[End; 2]> {
        let parts = |[a, b]: [Vec2; 2], [c, d]: [Vec2; 2]| {
            (b - a).cross(c - a) * (b - a).cross(d - a) < 0.0
        };
        self.lines()
            .filter(|&(_, line)| parts(line, [from, to]) && parts([from, to], line))
            .map(|(ends, _)| ends)
            .collect()
    }

    pub(super) fn toggle_pointed(&mut self) {
        match self.find_pointed() {
            Some(member) if !self.rest.editor.selection.remove(&member) => {
                self.rest.editor.selection.extend([member])
            }
            Some(_) => {}
            None => self.rest.editor.selection.clear(),
        }
    }

    pub(super) fn select_box(&mut self) {
        let (Some(a), Some(b)) = (
            self.rest.editor.origin.and_then(|origin| self.stage.level.rules.place(origin)),
            self.raw_aim(),
        ) else {
            return;
        };
        let holds =
            |at: &Vec2| (at.x - a.x) * (at.x - b.x) <= 1e-3 && (at.y - a.y) * (at.y - b.y) <= 1e-3;
        self.rest.editor.selection =
            self.lines().filter(|(_, line)| line.iter().all(holds)).map(|(ends, _)| ends).collect();
        if self.rest.editor.selection.is_empty() && !self.members_across([a, b]).is_empty() {
            self.say("nothing-selected", &[]);
        }
    }

    pub(in crate::app) fn select_all(&mut self) {
        self.rest.editor.choose(Tool::Select);
        self.rest.editor.selection = self.lines().map(|(ends, _)| ends).collect();
    }

    /// What the eraser or the brush has been drawn over, or else what it points at.
    pub(super) fn use_on_swept(&mut self) -> Option<Action> {
        if self.rest.editor.tool == Tool::Erase {
            return self.erase_pointed();
        }
        self.rest.editor.selection.extend(self.rest.editor.pointed);
        let action = self.change_selected();
        self.rest.editor.selection.clear();
        action
    }

    pub(in crate::app) fn change_selected(&self) -> Option<Action> {
        let changes = self
            .rest
            .editor
            .selection
            .iter()
            .map(|&ends| Action::Change { material: self.rest.material.clone(), ends });
        (changes.len() > 0).then(|| Action::Several(changes.collect()))
    }

    /// The selection, or else the member or the joint that is pointed at.
    pub(in crate::app) fn erase_pointed(&mut self) -> Option<Action> {
        let selected = Vec::from_iter(
            std::mem::take(&mut self.rest.editor.selection).into_iter().map(Action::Erase),
        );
        let joint = self.rest.editor.aim.filter(|aim| {
            self.rest.editor.origin.is_none() && self.lines().any(|(ends, _)| ends.contains(aim))
        });
        (!selected.is_empty())
            .then_some(Action::Several(selected))
            .or(self.rest.editor.pointed.map(Action::Erase))
            .or(joint.map(Action::EraseJoint))
    }

    fn selected(&self) -> Copied {
        let members = self
            .stage
            .session
            .design()
            .members()
            .filter(|member| self.rest.editor.selection.contains(&member.ends));
        members
            .filter_map(|member| {
                Some((member.material.to_string(), self.stage.level.rules.places(member.ends)?))
            })
            .collect()
    }

    pub(in crate::app) fn copy(&mut self) {
        self.rest.copied = Some(self.selected())
            .filter(|selected| !selected.is_empty())
            .unwrap_or(std::mem::take(&mut self.rest.copied));
    }

    pub(super) fn pasted(&self, at: Vec2) -> Action {
        Action::Several(additions(&self.rest.copied, at - self.paste_handle()).collect())
    }

    fn paste_handle(&self) -> Vec2 {
        let ends = self.rest.copied.iter().flat_map(|(_, ends)| *ends);
        ends.min_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y))).unwrap_or_default()
    }

    /// Where the copied members would lie, allowed or not.
    pub(crate) fn carried(&self, at: Vec2) -> impl Iterator<Item = [Vec2; 2]> {
        let offset = at - self.paste_handle();
        self.rest.copied.iter().map(move |(_, ends)| ends.map(|end| end + offset))
    }

    /// What is being pasted, or else the selection where it stands.
    pub(in crate::app) fn flip(&mut self, upright: bool) -> Option<Action> {
        if self.rest.editor.tool == Tool::Paste {
            flipped(&mut self.rest.copied, upright);
            return None;
        }
        let mut selected = self.selected();
        flipped(&mut selected, upright);
        let action = Action::Several(
            self.rest
                .editor
                .selection
                .iter()
                .map(|&ends| Action::Erase(ends))
                .chain(additions(&selected, Vec2::ZERO))
                .collect(),
        );
        if let Ok([added, _]) =
            self.stage.session.design().preview(&self.stage.level.rules, &action)
        {
            self.rest.editor.selection =
                added.iter().take(selected.len()).map(|member| member.ends).collect();
        }
        (!selected.is_empty()).then_some(action)
    }
}
