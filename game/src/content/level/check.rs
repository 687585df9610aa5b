//! The faults that a level's keys can have together.

use super::Level;
use super::file::{LevelFile, Traffic};
use crate::content::{check_convex, items};
use skewback_files::{At, Report, Value};
use skewback_physics::Vec2;
use std::collections::{BTreeMap, BTreeSet};

/// Joints nearer than this many metres could not be told apart by pointing.
const MIN_JOINT_SPACING: f64 = 0.05;
/// The most joints, the most blocks, and the most corners of ground.
const MAX_PARTS: usize = 2000;
/// The most members that a level builds itself.
const MAX_MEMBERS: usize = 10_000;
/// The most vehicles, and likewise the most boats, aircraft, loads, phases, events and zones.
const MAX_EVENTS: usize = 50;
/// The most requirements, and the most challenges.
const MAX_GOALS: usize = 12;
/// Metres by which a vehicle may start under the surface and still get out.
const MAX_START_DEPTH: f64 = 0.3;
/// The same for a joint.
const MAX_JOINT_DEPTH: f64 = 1.0;

impl LevelFile {
    /// Reports every fault, and returns whether the level is sound enough to turn into rules.
    pub(super) fn check(&self, written: &Value, report: &mut Report) -> bool {
        if !self.check_counts(written, report) {
            return false;
        }
        let all_joints_exist = self.check_joint_numbers(report);
        self.check_member_ends(report);
        self.check_supports(report);
        self.check_joint_spacing(report);
        self.check_shapes(report);
        self.check_phases(report);
        self.check_water(report);
        self.check_goals(report);
        // The written list is asked, since one that could not be read has been reported already.
        let has_traffic = !items(written.get("traffic")).is_empty();
        if !has_traffic && self.duration <= 0.0 {
            report.error(&written.span, "a level needs `traffic`, or else a `duration`");
        }
        all_joints_exist
    }

    /// Returns whether there is no more of anything than a level may have.
    fn check_counts(&self, written: &Value, report: &mut Report) -> bool {
        let rock_corners: usize = self.rocks.iter().map(|rock| rock.points.len()).sum();
        let arch_stones: usize = self.arches.iter().map(|arch| arch.blocks as usize).sum();
        let members = self.members.iter().map(|run| run.joints.len().saturating_sub(1)).sum();
        let checkpoints = self.traffic.iter().map(|traffic| traffic.checkpoints.len()).sum();
        // What is counted, the keys that give it, how many there are, and how many there may be.
        let counts: [(&str, &[&str], usize, usize); _] = [
            ("joints", &["joints", "anchors"], self.all_joints().count(), MAX_PARTS),
            (
                "corners of ground",
                &["rocks", "ground"],
                self.ground.len() + rock_corners,
                MAX_PARTS,
            ),
            ("blocks", &["blocks", "arches"], self.blocks.len() + arch_stones, MAX_PARTS),
            ("members", &["members"], members, MAX_MEMBERS),
            ("vehicles", &["traffic"], self.traffic.len(), MAX_EVENTS),
            ("boats", &["boats"], self.boats.len(), MAX_EVENTS),
            ("aircraft", &["aircraft"], self.aircraft.len(), MAX_EVENTS),
            ("checkpoints", &["traffic"], checkpoints, MAX_PARTS),
            ("loads", &["loads"], self.loads.len(), MAX_EVENTS),
            ("phases", &["phases"], self.phases.len(), MAX_EVENTS),
            ("requirements", &["require"], self.require.len(), MAX_GOALS),
            ("challenges", &["challenges"], self.challenges.len(), MAX_GOALS),
            ("events", &["events"], self.events.len(), MAX_EVENTS),
            ("zones", &["no-build"], self.no_build.len(), MAX_EVENTS),
        ];
        let mut all_fit = true;
        for (what, keys, count, most) in counts {
            if count > most {
                let place = keys.iter().find_map(|key| written.get(key)).unwrap_or(written);
                let message = format!("a level may have {most} {what}, and this has {count}");
                report.error(&place.span, message);
                all_fit = false;
            }
        }
        all_fit
    }

    /// Returns whether every number that should name a joint does.
    fn check_joint_numbers(&self, report: &mut Report) -> bool {
        let mut lists = vec![&self.fixed, &self.latches];
        lists.extend(&self.roads);
        lists.extend(self.supports.iter().map(|support| &support.joints));
        lists.extend(self.members.iter().map(|members| &members.joints));

        let joint_count = self.all_joints().count();
        let mut all_exist = true;
        for number in lists.into_iter().flatten() {
            if number.value as usize >= joint_count {
                let message = format!(
                    "there is no joint {}; the {joint_count} joints are numbered from 0",
                    number.value
                );
                report.error(&number.span, message);
                all_exist = false;
            }
        }
        all_exist
    }

    fn check_supports(&self, report: &mut Report) {
        let fixed: BTreeSet<u32> = self.fixed.iter().map(|number| number.value).collect();
        for support in &self.supports {
            if support.clamped && support.roller {
                report.error(&support.span, "a support cannot be both `clamped` and a `roller`");
            }
            for number in &support.joints {
                if (number.value as usize) < self.joints.len() && !fixed.contains(number) {
                    let message =
                        format!("joint {} is not `fixed`, so it is no support", number.value);
                    report.error(&number.span, message);
                }
            }
        }
    }

    fn check_member_ends(&self, report: &mut Report) {
        for members in &self.members {
            for [start, end] in members.joints.array_windows() {
                if start.value == end.value {
                    report.error(&end.span, "a member needs two different joints");
                }
            }
        }
    }

    fn check_joint_spacing(&self, report: &mut Report) {
        // The earlier joints in each square of a grid, so that only neighbours are measured.
        let mut squares: BTreeMap<(i64, i64), Vec<(usize, Vec2)>> = BTreeMap::new();
        for (index, joint) in self.all_joints().enumerate() {
            let place = Vec2::from(joint.value);
            let [x, y] = joint.map(|metres| (metres / MIN_JOINT_SPACING).floor() as i64);
            let around = (x - 1..=x + 1).flat_map(|x| squares.range((x, y - 1)..=(x, y + 1)));
            let is_near =
                |(_, other): &&(usize, Vec2)| (*other - place).length() < MIN_JOINT_SPACING;
            let near = around.filter_map(|(_, joints)| joints.iter().find(is_near));
            let too_near = near.map(|&(other, _)| other).min();
            squares.entry((x, y)).or_default().push((index, place));
            if let Some(other) = too_near {
                report.error(
                    &joint.span,
                    format!("joint {index} is within {MIN_JOINT_SPACING} m of joint {other}"),
                );
            }
        }
    }

    fn check_shapes(&self, report: &mut Report) {
        for zone in &self.no_build {
            check_convex(zone, report);
        }
        for block in &self.blocks {
            check_convex(&block.points, report);
        }
        let runs_rightward = match self.ground.as_slice() {
            [[first_x, _], .., [last_x, _]] => first_x < last_x,
            _ => false,
        };
        if !runs_rightward {
            report.error(
                &self.ground.span,
                "the ground needs at least two points, running from left to right",
            );
        }
        for rock in &self.rocks {
            if rock.points.len() < 3 {
                report.error(&rock.points.span, "a rock needs at least three corners");
            }
        }
        for At { value: arch, span: place } in &self.arches {
            if arch.rise.max(arch.thickness) > arch.span / 2.0 {
                report.error(place, "an arch's rise and thickness can be at most half its span");
            }
        }
    }

    fn check_phases(&self, report: &mut Report) {
        for [earlier, later] in self.phases.array_windows() {
            if later.at < earlier.at + earlier.seconds {
                report.error(&later.span, "this phase begins before the one before it has ended");
            }
        }
        let count = self.phases.len();
        let checkpoints = self.traffic.iter().flat_map(|traffic| &traffic.checkpoints);
        for number in checkpoints.filter_map(|checkpoint| checkpoint.phase.as_ref()) {
            if !(1..=count).contains(&(number.value as usize)) {
                let message = format!(
                    "there is no phase {}; the {count} phases are numbered from 1",
                    number.value
                );
                report.error(&number.span, message);
            }
        }
    }

    fn check_water(&self, report: &mut Report) {
        if self.water.is_some() {
            return;
        }
        let message = "this needs the level to have `water`";
        for boat in &self.boats {
            report.error(&boat.vehicle.span, message);
        }
        if let Some(flood) = &self.flood {
            report.error(&flood.span, message);
        }
    }
}

impl Level {
    /// Warns of what loads, but is unlikely to be meant.
    pub(super) fn warn_of_likely_mistakes(&self, traffic: &[At<Traffic>], report: &mut Report) {
        let rules = &self.rules;
        let written = &self.definition.level;
        if rules.par > rules.budget {
            let place = written.get("par").unwrap_or(written);
            report.warning(&place.span, "`par` is over the budget, so every crossing meets it");
        }
        let has_support = !rules.blocks.is_empty() || rules.joints.iter().any(|joint| joint.fixed);
        if !rules.materials.is_empty() && !has_support {
            report.warning(&written.span, "nothing can hold a bridge up; give the level `anchors`");
        }
        self.warn_of_buried_anchors(report);
        self.warn_of_idle_traffic(traffic, report);
        self.warn_of_bad_starts(traffic, report);
        self.warn_of_endless_prompts(report);
    }

    fn warn_of_buried_anchors(&self, report: &mut Report) {
        let written = ["joints", "anchors"].map(|key| items(self.definition.level.get(key)));
        for (joint, written) in self.rules.joints.iter().zip(written.into_iter().flatten()) {
            if self.rules.is_underground(joint.at, MAX_JOINT_DEPTH) {
                let message = "this lies so deep inside the ground that nothing can be built to it";
                report.warning(&written.span, message);
            }
        }
    }

    fn warn_of_idle_traffic(&self, all_traffic: &[At<Traffic>], report: &mut Report) {
        let rules = &self.rules;
        let Some(first) = all_traffic.first() else { return };
        if all_traffic.iter().all(|traffic| traffic.optional) && rules.requirements.is_empty() {
            let message = "every vehicle is `optional`, so nothing has to cross; add a `require`";
            report.warning(&first.span, message);
        }
        let has_road = rules.materials.iter().any(|offer| offer.road || offer.stone.is_some())
            || !rules.roads.is_empty()
            || !rules.fixtures.is_empty()
            || !rules.blocks.is_empty();
        if !has_road
            && !rules.materials.is_empty()
            && let Some(materials) = self.definition.level.get("materials")
        {
            report.warning(&materials.span, "none of these can be driven on; offer `road`");
        }
        for traffic in all_traffic {
            let waits: f64 = traffic.checkpoints.iter().map(|checkpoint| checkpoint.wait).sum();
            if traffic.at + waits >= rules.time_limit {
                report.warning(&traffic.span, "this vehicle is still waiting at the `time-limit`");
            }
        }
    }

    /// Goes by the traffic as written, since the rules' lacks any entry that is at fault.
    fn warn_of_bad_starts(&self, all_traffic: &[At<Traffic>], report: &mut Report) {
        for traffic in all_traffic {
            let start = Vec2::from(traffic.start);
            if self.rules.is_underground(start, MAX_START_DEPTH) {
                report.warning(&traffic.span, "this vehicle starts inside the ground");
            }
            if start.y < self.rules.fall_height {
                report.warning(&traffic.span, "this vehicle starts under the `water`");
            }
        }
    }

    fn warn_of_endless_prompts(&self, report: &mut Report) {
        let offered: BTreeSet<&str> =
            self.rules.materials.iter().map(|material| material.id.as_str()).collect();
        for prompt in &self.prompts {
            if let Some(id) = &prompt.material
                && self.materials.get(id).is_some()
                && !offered.contains(id.as_str())
            {
                report.warning(
                    &id.span,
                    "the level does not offer this material, so the prompt would never end",
                );
            }
        }
    }
}
