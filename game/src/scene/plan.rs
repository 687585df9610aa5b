//! The bridge on the blueprint.

use super::Painter;
use super::members::{MemberPen, MemberStroke};
use crate::view::{DesignGeometry, PlanView, TroubleMark};
use skewback_paint::{Point, Tile};
use skewback_rules::End;

/// The size of the ring where the last test went wrong, as a share of its size in the test.
const TROUBLE_RING_SIZE: f32 = 0.8;
/// The opacity of that ring once the bridge has been changed.
const FADED_TROUBLE_OPACITY: f32 = 0.4;
/// The size of a joint between stones, as a share of any other's.
const STONE_JOINT_SIZE: f32 = 0.6;

impl Painter<'_> {
    /// Draws the design, with whatever the tool in hand shows behind it and over it.
    pub(super) fn draw_plan(&mut self, plan: &PlanView) {
        let geometry = &plan.geometry;
        let tool = &plan.tool;
        if let Some(reach) = tool.reach {
            self.draw_reach(reach);
        }
        self.draw_road_guides();
        if let Some(ghosts) = plan.advice.ghosts {
            self.draw_suggestions(ghosts);
        }
        self.draw_planned_masonry(&geometry.stones, plan.forecast);
        for set_aside in geometry.lines.iter().skip(geometry.members) {
            self.draw_refused_line(set_aside.places);
        }
        self.draw_selection(tool, geometry);
        self.draw_cut_highlights(plan.advice.cuts);
        self.draw_anchors();
        self.draw_planned_members(geometry, plan.forecast);
        if let Some(ghost) = &tool.ghost {
            self.draw_ghost(ghost);
        }
        self.draw_split_joints(geometry, tool.split_joint);
        self.draw_planned_joints(geometry);
        if let Some(preview) = plan.preview {
            self.draw_preview(preview);
        }
        self.draw_worst_load(geometry, plan.forecast);
        if !plan.forecast.is_empty() {
            self.draw_loose_members(geometry);
        }
        self.draw_cut_numbers(plan.advice.cuts);
        if let Some(handles) = &plan.handles {
            self.draw_handles(handles);
        }
        self.draw_gesture(tool.marks);
        if let Some(trouble) = plan.trouble {
            self.draw_last_trouble(trouble);
        }
        if let Some(cursor) = plan.cursor {
            self.draw_cursor(cursor);
        }
    }

    /// The line along which the level wants its road.
    fn draw_road_guides(&mut self) {
        let rules = &self.view.level.rules;
        for road in &rules.roads {
            for &[from, to] in road.array_windows() {
                let ends = self.pixels([rules.joints[from].at, rules.joints[to].at]);
                self.draw_dashed(ends, self.ink_width(), "ink-faint");
            }
        }
    }

    /// The road goes over the rest. The level's own members have no forecast.
    pub(super) fn draw_planned_members(&mut self, geometry: &DesignGeometry, forecast: &[f32]) {
        let pen = MemberPen::new(self.view);
        let scale = self.scale();
        let no_forecast: &[f32] = &[];
        for is_roadway in [false, true] {
            for (lines, loads) in [(&geometry.fixtures, no_forecast), (&geometry.lines, forecast)] {
                for (index, line) in lines.iter().enumerate() {
                    if let Some(look) = line.look
                        && line.roadway == is_roadway
                    {
                        let ends = self.pixels(line.places);
                        let load = loads.get(index).copied();
                        let stroke = MemberStroke { ends, scale, load, is_roadway };
                        pen.draw(self.list, &pen.looks[look], stroke);
                    }
                }
            }
        }
    }

    /// Joints that no link reaches are hollow, and those between stones are small as well.
    fn draw_planned_joints(&mut self, geometry: &DesignGeometry) {
        let full_radius = self.joint_radius();
        let paper = self.theme.color("paper");
        let rim = self.theme.color("joint");
        let ink = self.ink_width();
        for joint in geometry.joints.iter().filter(|joint| !joint.is_pinned) {
            let is_given = matches!(joint.end, End::Joint(_));
            let radius = if is_given { full_radius } else { full_radius * STONE_JOINT_SIZE };
            self.list.tile(Tile::disc(self.pixel(joint.place), radius, paper).bordered(rim, ink));
        }
        let pinned = geometry.joints.iter().filter(|joint| joint.is_pinned && !joint.is_welded);
        self.draw_joints(pinned.map(|joint| joint.place));
        let welded = geometry.joints.iter().filter(|joint| joint.is_welded);
        self.draw_welds(welded.map(|joint| joint.place));
    }

    /// The figure on the member that the forecast loads most.
    fn draw_worst_load(&mut self, geometry: &DesignGeometry, forecast: &[f32]) {
        let loads = forecast.iter().map(|load| load.abs());
        let worst = geometry.lines.iter().zip(loads).max_by(|(_, a), (_, b)| a.total_cmp(b));
        let Some((line, load)) = worst else { return };
        let [from, to] = self.pixels(line.places);
        let centre = from.lerp(to, 0.5) - Point::new(0.0, 2.0 * self.dash_length());
        let would_break = load >= 1.0;
        self.draw_badge("percent", load.into(), centre, would_break);
    }

    /// What merely falls bears no load, and would seem to be doing well.
    fn draw_loose_members(&mut self, geometry: &DesignGeometry) {
        let loose = geometry.loose_members(self.view.level);
        self.draw_highlights(loose.iter().map(|&index| geometry.lines[index].places), "refused");
        if let Some(&first) = loose.first() {
            let [from, to] = self.pixels(geometry.lines[first].places);
            self.draw_badge("scene-loose", 0.0, from.lerp(to, 0.5), true);
        }
    }

    fn draw_last_trouble(&mut self, trouble: TroubleMark) {
        self.list.opacity = if trouble.is_faded { FADED_TROUBLE_OPACITY } else { 1.0 };
        self.draw_trouble_ring(trouble.place, TROUBLE_RING_SIZE);
        self.list.opacity = 1.0;
    }
}
