//! What the pointer or the keyboard's cursor is aiming at, once it has snapped.

use super::{Game, Tool};

use skewback_physics::Vec2;
use skewback_rules::End;

const EVEN_ANGLE: f64 = std::f64::consts::PI / 12.0;
/// An even angle wins over the grid only where it is this much nearer.
const GRID_PREFERENCE: f64 = 2.5;

/// A quick test that most lines fail.
pub(in crate::app) fn may_reach([a, b]: [Vec2; 2], at: Vec2, reach: f64) -> bool {
    let spans = |a: f64, b: f64, at: f64| {
        (a - at < reach || b - at < reach) & (at - a < reach || at - b < reach)
    };
    spans(a.x, b.x, at.x) && spans(a.y, b.y, at.y)
}

pub(in crate::app) fn nearest<T>(found: impl Iterator<Item = (T, f64)>, reach: f64) -> Option<T> {
    found
        .filter(|&(_, distance)| distance <= reach)
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(item, _)| item)
}

impl Game {
    pub(crate) fn raw_aim(&self) -> Option<Vec2> {
        self.stage.pointer.cursor.or(self
            .stage
            .pointer
            .position
            .map(|pointer| self.stage.camera.to_world(pointer)))
    }

    /// Metres within which a joint takes the aim.
    pub(crate) fn reach(&self) -> f64 {
        let pointing = f64::from(self.theme().number("pick-radius") / self.stage.camera.scale());
        match (self.stage.level.rules.free, self.stage.pointer.cursor) {
            (false, _) => pointing,
            (true, Some(_)) => 0.6 * self.stage.level.grid,
            // The grid points beside a joint must stay within reach too.
            (true, None) => pointing.min(0.7 * self.stage.level.grid).max(pointing / 2.5),
        }
    }

    /// Each member, set aside or not, with the places of its ends.
    pub(super) fn lines(&self) -> impl Iterator<Item = ([End; 2], [Vec2; 2])> {
        let geometry = self.geometry();
        (0..geometry.lines.len())
            .map(move |index| (geometry.lines[index].ends, geometry.lines[index].places))
    }

    /// Those of them that may come within `reach` of a place.
    fn lines_near(&self, at: Vec2, reach: f64) -> impl Iterator<Item = ([End; 2], [Vec2; 2])> {
        self.lines().filter(move |&(_, line)| may_reach(line, at, reach))
    }

    pub(super) fn find_aim(&self) -> Option<End> {
        let (at, level, editor, reach) =
            (self.raw_aim()?, &self.stage.level.rules, &self.rest.editor, self.reach());
        let carried = editor.origin.filter(|_| editor.tool == Tool::Move);
        let geometry = self.geometry();
        let joints = geometry
            .joints
            .iter()
            .filter(|joint| (joint.place.x - at.x).abs() <= reach && Some(joint.end) != carried);
        let joints = joints.map(|joint| (joint.end, (joint.place - at).length()));
        if let Some(joint) = nearest(
            joints,
            if self.stage.pointer.is_free_hand && editor.origin.is_some() && level.free {
                reach / 4.0
            } else {
                reach
            },
        ) {
            return Some(joint);
        }
        if !level.free
            || (editor.origin.is_none()
                && editor.tool != Tool::Paste
                && level.is_underground(at, reach))
        {
            return None;
        }
        let from =
            editor.origin.filter(|_| carried.is_none()).and_then(|origin| level.place(origin));
        let others = self.lines_near(at, reach).filter(|(ends, _)| {
            editor.tool != Tool::Paste && ends.iter().all(|&end| Some(end) != carried)
        });
        let member =
            nearest(others.map(|(_, [a, b])| ([a, b], at.distance_to_segment(a, b))), 0.8 * reach);
        Some(End::at(match member {
            Some([a, b]) if self.stage.pointer.is_free_hand => a.lerp(b, at.nearest_share(a, b)),
            Some(line) => self.along(line, at, from),
            None if self.stage.pointer.is_free_hand => at,
            None => self.on_grid_or_angle(at, from),
        }))
    }

    pub(in crate::app) fn on_grid(&self, at: Vec2) -> Vec2 {
        [at.x, at.y]
            .map(|length| (length / self.stage.level.grid).round() * self.stage.level.grid)
            .into()
    }

    fn on_grid_or_angle(&self, at: Vec2, from: Option<Vec2>) -> Vec2 {
        let (grid, Some(from), None) = (self.on_grid(at), from, self.stage.pointer.cursor) else {
            return self.on_grid(at);
        };
        let (reach, step) = (at - from, self.stage.level.grid / 2.0);
        let way = Vec2::from_angle((reach.y.atan2(reach.x) / EVEN_ANGLE).round() * EVEN_ANGLE);
        let angled = from + way * ((reach.length() / step).round() * step);
        if (angled - at).length() * GRID_PREFERENCE < (grid - at).length() { angled } else { grid }
    }

    /// Where a member crosses the grid, or the upright through the start of the gesture.
    fn along(&self, [a, b]: [Vec2; 2], at: Vec2, from: Option<Vec2>) -> Vec2 {
        let (grid, across) = (self.on_grid(at), b - a);
        let x =
            from.map(|from| from.x).filter(|x| (x - at.x).abs() < self.reach()).unwrap_or(grid.x);
        let share = if across.x.abs() * 2.0 > across.y.abs() {
            (x - a.x) / across.x
        } else {
            (grid.y - a.y) / across.y
        };
        a.lerp(b, share.clamp(0.0, 1.0))
    }

    /// The member that erasing would take.
    pub(super) fn find_pointed(&self) -> Option<[End; 2]> {
        let (at, editor) = (self.raw_aim()?, &self.rest.editor);
        let joint = editor.aim.filter(|&aim| self.geometry().has_joint(aim));
        let mut members = self.lines().map(|(ends, _)| ends);
        match (editor.origin, joint) {
            (Some(from), Some(to)) => members.find(|&ends| ends == [from.min(to), from.max(to)]),
            (Some(_), None) if editor.tool != Tool::Select => None,
            (None, Some(joint)) => members
                .filter(|ends| self.stage.pointer.cursor.is_some() && ends.contains(&joint))
                .last(),
            _ => nearest(
                self.lines_near(at, self.reach())
                    .map(|(ends, [a, b])| (ends, at.distance_to_segment(a, b))),
                0.8 * self.reach(),
            ),
        }
    }
}
