//! The building tool: turns pointing, dragging and the keyboard's cursor into action strings.

use super::Game;
use skewback_paint::Point;
use skewback_physics::Vec2;
use skewback_rules::Refusal;

#[derive(Clone, Debug, Default)]
pub(crate) struct Tool {
    /// While it is over the scene.
    pub(super) pointer: Option<Point>,
    /// The joint that a drag began on.
    dragged_from: Option<usize>,
    /// The joint that was clicked or picked, from which the next member will start.
    armed: Option<usize>,
    /// The joint that the keyboard is on.
    cursor: Option<usize>,
    pub(super) panning: bool,
}

/// The member that would be built.
pub(crate) struct Ghost {
    pub(crate) from: usize,
    pub(crate) to: Vec2,
    pub(crate) length: f64,
    pub(crate) quote: Result<u32, Refusal>,
}

impl Tool {
    /// For a level that has lost joints.
    pub(super) fn forget_joints_from(&mut self, count: usize) {
        for joint in [&mut self.dragged_from, &mut self.armed, &mut self.cursor] {
            *joint = joint.filter(|&joint| joint < count);
        }
    }

    pub(super) fn cancel(&mut self) {
        (self.dragged_from, self.armed, self.panning) = (None, None, false);
    }

    pub(crate) fn origin(&self) -> Option<usize> {
        self.dragged_from.or(self.armed)
    }
}

impl Game {
    fn joint_on_screen(&self, joint: usize) -> Point {
        self.camera.to_screen(self.level.rules.joints[joint].at)
    }

    /// The joint under the keyboard's cursor or the pointer.
    pub(crate) fn target(&self) -> Option<usize> {
        if matches!(self.mode(), "run" | "replay") {
            return None;
        }
        self.tool.cursor.or_else(|| {
            let (pointer, reach) = (self.tool.pointer?, self.theme().number("pick-radius"));
            let distances = (0..self.level.rules.joints.len())
                .map(|joint| (joint, (self.joint_on_screen(joint) - pointer).length()));
            distances
                .filter(|&(_, distance)| distance <= reach)
                .min_by(|a, b| a.1.total_cmp(&b.1))
                .map(|(joint, _)| joint)
        })
    }

    /// The ends of the member that erasing would take.
    pub(crate) fn pointed_member(&self) -> Option<[usize; 2]> {
        let (joints, design) = (&self.level.rules.joints, self.session.design());
        let members =
            design.members().chain(design.set_aside()).map(|member| member.ends).filter(|ends| ends[1] < joints.len());
        match (self.tool.origin(), self.target()) {
            _ if self.mode() != "build" => None,
            (Some(from), Some(to)) => members.into_iter().find(|&ends| ends == [from.min(to), from.max(to)]),
            (None, Some(joint)) => members.filter(|ends| self.tool.cursor.is_some() && ends.contains(&joint)).last(),
            (Some(_), None) => None,
            (None, None) => {
                let (pointer, reach) = (
                    self.camera.to_world(self.tool.pointer?),
                    self.theme().number("pick-radius") / 2.0 / self.camera.scale(),
                );
                let distances =
                    members.map(|ends| (ends, pointer.distance_to_segment(joints[ends[0]].at, joints[ends[1]].at)));
                distances
                    .filter(|&(_, distance)| distance <= reach.into())
                    .min_by(|a, b| a.1.total_cmp(&b.1))
                    .map(|(ends, _)| ends)
            }
        }
    }

    pub(crate) fn ghost(&self) -> Option<Ghost> {
        let (from, level) = (self.tool.origin().filter(|_| self.mode() == "build")?, &self.level.rules);
        let target = self.target();
        let to = target
            .map(|joint| level.joints[joint].at)
            .or(self.tool.pointer.map(|pointer| self.camera.to_world(pointer)))?;
        let (length, material) = ((to - level.joints[from].at).length(), level.material(&self.material)?);
        let quote = match target {
            Some(joint) if joint == from => return None,
            Some(joint) => self.session.design().quote(level, &self.material, [from, joint]),
            None if length > material.longest => Err(Refusal::TooLong { length, longest: material.longest }),
            None => Ok(material.cost(length)),
        };
        Some(Ghost { from, to, length, quote })
    }

    /// `pointer` is nothing while the UI has it.
    pub(super) fn move_pointer(&mut self, pointer: Option<Point>) {
        if let (true, Some(from), Some(to)) = (self.tool.panning, self.tool.pointer, pointer) {
            self.camera.pan(to - from);
        }
        (self.tool.pointer, self.tool.cursor) = (pointer, None);
    }

    pub(super) fn press(&mut self) -> Option<String> {
        self.tool.cursor = None;
        self.tool.dragged_from = self.target();
        if self.tool.dragged_from.is_none() {
            (self.tool.armed, self.tool.panning) = (None, true);
        }
        // Taking hold of a joint after a test goes straight back to building.
        (self.tool.dragged_from.is_some() && self.mode() == "result").then(|| "stop".to_owned())
    }

    pub(super) fn release(&mut self) -> Option<String> {
        self.tool.panning = false;
        let from = self.tool.dragged_from.take()?;
        if self.target() == Some(from) {
            return self.pick();
        }
        self.tool.armed = None;
        Some(format!("{}:{from}:{}", self.material, self.target()?))
    }

    /// Starts a member at the target, or ends one there and starts the next.
    pub(super) fn pick(&mut self) -> Option<String> {
        let Some(joint) = self.target() else { return self.move_cursor(Point::ZERO) };
        let from = self.tool.armed.replace(joint)?;
        if from == joint {
            self.tool.armed = None;
            return None;
        }
        Some(format!("{}:{from}:{joint}", self.material))
    }

    pub(super) fn move_cursor(&mut self, direction: Point) -> Option<String> {
        let joints = (0..self.level.rules.joints.len()).map(|joint| (joint, self.joint_on_screen(joint)));
        self.tool.cursor = match self.tool.cursor {
            Some(joint) => self.joint_on_screen(joint).next_toward(direction, joints).or(Some(joint)),
            None => self.tool.armed.or((joints.len() > 0).then_some(0)),
        };
        self.camera.keep_in_sight(self.joint_on_screen(self.tool.cursor?));
        None
    }

    pub(super) fn erase_pointed(&mut self) -> Option<String> {
        self.pointed_member().map(|[a, b]| format!("erase:{a}:{b}"))
    }
}
