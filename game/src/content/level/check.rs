//! The faults that a level's keys can have together.

use super::Level;
use super::file::LevelFile;
use crate::content::items;
use skewback_files::{At, Report, Span, Value};
use skewback_physics::{Polygon, Vec2};

/// Joints nearer than this could not be told apart by pointing.
const LEAST_SPACING: f64 = 0.05;
const MOST_PARTS: usize = 2000;
const MOST_EVENTS: usize = 50;
const MOST_CORNERS: usize = 32;
/// Metres by which a vehicle may start under the surface and still get out.
const BURIED: f64 = 0.3;

/// Reports an outline that is hollow anywhere, or too small to be a shape.
pub(crate) fn check_convex(points: &At<Vec<[f64; 2]>>, report: &mut Report) {
    let outline = super::outline(points);
    let is_on_rim = |&point: &[f64; 2]| !outline.meets([point.into(); 2], -1e-6);
    if points.len() > MOST_CORNERS || outline.area() < 1e-3 || !points.iter().all(is_on_rim) {
        report.error(
            &points.span,
            format!("this must be a convex outline of 3 to {MOST_CORNERS} corners, with some area"),
        );
    }
}

pub(crate) fn outline(points: &[[f64; 2]]) -> Polygon {
    Polygon::around(points.iter().map(|&point| point.into()))
}

impl LevelFile {
    pub(super) fn all_joints(&self) -> impl Iterator<Item = &At<[f64; 2]>> {
        self.joints.iter().chain(&self.anchors)
    }

    /// Returns nothing where the level is too broken to look at further.
    pub(super) fn check(&self, written: &Value, report: &mut Report) -> Option<()> {
        let (joints, whole) = (Vec::from_iter(self.all_joints()), &written.span);
        let corners =
            self.ground.len() + self.rocks.iter().map(|rock| rock.points.len()).sum::<usize>();
        let blocks =
            self.blocks.len() + self.arches.iter().map(|arch| arch.blocks as usize).sum::<usize>();
        let members = self.members.iter().map(|members| members.joints.len()).sum::<usize>() / 5;
        let events = [
            self.traffic.len(),
            self.boats.len(),
            self.loads.len(),
            self.phases.len(),
            self.no_build.len(),
        ];
        if [joints.len(), corners, blocks, members].iter().any(|&count| count > MOST_PARTS)
            || events.iter().any(|&count| count > MOST_EVENTS)
        {
            return report.fail(whole, format!(
                "a level may have {MOST_PARTS} each of joints, blocks and corners of ground, {} members, and {MOST_EVENTS} each of vehicles, boats, loads, phases and zones",
                5 * MOST_PARTS
            ));
        }
        let runs = || self.members.iter().map(|members| &members.joints);
        let numbers =
            [&self.fixed, &self.latches].into_iter().chain(&self.roads).chain(runs()).flatten();
        let missing =
            Vec::from_iter(numbers.filter(|number| number.value as usize >= joints.len()));
        for number in &missing {
            report.error(
                &number.span,
                format!(
                    "there is no joint {}; the {} joints are numbered from 0",
                    number.value,
                    joints.len()
                ),
            );
        }
        for pair in
            runs().flat_map(|run| run.windows(2)).filter(|pair| pair[0].value == pair[1].value)
        {
            report.error(&pair[1].span, "a member needs two different joints");
        }
        for (index, joint) in joints.iter().enumerate() {
            let is_near = |other: &&At<[f64; 2]>| {
                (Vec2::from(other.value) - Vec2::from(joint.value)).length() < LEAST_SPACING
            };
            if let Some(twin) = joints[..index].iter().position(is_near) {
                report.error(
                    &joint.span,
                    format!("joint {index} is within {LEAST_SPACING} m of joint {twin}"),
                );
            }
        }
        self.no_build
            .iter()
            .chain(self.blocks.iter().map(|block| &block.points))
            .for_each(|points| check_convex(points, report));
        let mut require = |holds: bool, span: &Span, message: &str| {
            if !holds {
                report.error(span, message)
            }
        };
        require(
            matches!(self.ground[..], [first, .., last] if first[0] < last[0]),
            &self.ground.span,
            "the ground needs at least two points, running from left to right",
        );
        self.rocks.iter().for_each(|rock| {
            require(
                rock.points.len() >= 3,
                &rock.points.span,
                "a rock needs at least three corners",
            )
        });
        for arch in &self.arches {
            require(
                arch.rise.max(arch.thickness) <= arch.value.span / 2.0,
                &arch.span,
                "an arch's rise and thickness can be at most half its span",
            );
        }
        for pair in self.phases.windows(2) {
            require(
                pair[1].at >= pair[0].at + pair[0].seconds,
                &pair[1].span,
                "this phase begins before the one before it has ended",
            );
        }
        for span in self
            .boats
            .iter()
            .map(|boat| &boat.vehicle.span)
            .chain(self.flood.iter().map(|flood| &flood.span))
        {
            require(self.water.is_some(), span, "this needs the level to have `water`");
        }
        require(
            !items(written.get("traffic")).is_empty() || self.duration > 0.0,
            whole,
            "a level needs `traffic`, or else a `duration`",
        );
        missing.is_empty().then_some(())
    }
}

impl Level {
    /// What loads, but is unlikely to be meant.
    pub(super) fn warn_of_slips(&self, report: &mut Report) {
        let (rules, written) = (&self.rules, &self.definition.level);
        let mut warn = |is_wrong: bool, place: Option<&Value>, message: &str| {
            if is_wrong {
                report.warning(&place.unwrap_or(written).span, message)
            }
        };
        warn(
            rules.par > rules.budget,
            written.get("par"),
            "`par` is over the budget, so every crossing meets it",
        );
        warn(
            !rules.materials.is_empty()
                && rules.blocks.is_empty()
                && rules.joints.iter().all(|joint| !joint.fixed),
            None,
            "nothing can hold a bridge up; give the level `anchors`",
        );
        for (traffic, place) in rules.traffic.iter().zip(items(written.get("traffic"))) {
            warn(
                rules.is_underground(traffic.start, BURIED),
                Some(place),
                "this vehicle starts inside the ground",
            );
            warn(
                traffic.start.y < rules.fall_height,
                Some(place),
                "this vehicle starts under the `water`",
            );
        }
        for name in self.prompts.iter().filter_map(|prompt| prompt.material.as_ref()) {
            if self.materials.get(name).is_some() && rules.material(name).is_none() {
                report.warning(
                    &name.span,
                    "the level does not offer this material, so the prompt would never end",
                );
            }
        }
    }
}
