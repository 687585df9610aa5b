//! The bridge on the drawing board, and the gesture under way.

use super::Painter;
use super::members::MemberPen;
use crate::view::{DesignGeometry, GestureMarks, GhostView, HandlesView, PlanView, Reach};
use skewback_paint::{Point, Rect, Tile};
use skewback_physics::Vec2;
use skewback_rules::End;

impl Painter<'_> {
    fn line(&self, ends: [End; 2]) -> Option<[Point; 2]> {
        Some(self.view.level.rules.places(ends)?.map(|place| self.pixel(place)))
    }

    pub(super) fn draw_plan(&mut self, plan: &PlanView) {
        let PlanView { geometry, tool, .. } = plan;
        let ink = self.theme.number("ink-width");
        self.guides(tool.reach);
        self.draw_planned_masonry(&geometry.stones, plan.forecast);
        for line in geometry.lines.iter().skip(geometry.members) {
            self.draw_dashed(line.places.map(|end| self.pixel(end)), 2.0 * ink, "refused");
        }
        let token = if tool.is_destructive { "refused" } else { "highlight" };
        if let Some(selection) = tool.selection {
            let selected = geometry.lines.iter().filter(|line| selection.contains(&line.ends));
            self.highlight(selected.map(|line| line.places), token);
        }
        self.highlight(tool.pointed.and_then(|ends| self.view.level.rules.places(ends)), token);

        self.draw_anchors();
        let pen = MemberPen::new(self.view);
        self.planned_members(&pen, plan);
        if let Some(ghost) = &tool.ghost {
            self.ghost(&pen, ghost);
        }
        self.planned_joints(geometry);
        self.overload_badge(plan.forecast);
        if let Some(handles) = &plan.handles {
            self.handles(handles);
        }
        self.gesture(tool.marks);
        if let Some(trouble) = plan.trouble {
            self.list.opacity = if trouble.is_faded { 0.4 } else { 1.0 };
            self.ring(self.pixel(trouble.place), 0.8);
            self.list.opacity = 1.0;
        }
        if let Some(cursor) = plan.cursor {
            self.cursor(self.pixel(cursor));
        }
    }

    /// The road goes over the rest.
    fn planned_members(&mut self, pen: &MemberPen, plan: &PlanView) {
        let scale = self.to_screen.scale();
        let geometry = &plan.geometry;
        for roadway in [false, true] {
            for (lines, loads) in [(&geometry.fixtures, &[][..]), (&geometry.lines, plan.forecast)]
            {
                for (index, line) in lines.iter().enumerate() {
                    if let Some(look) = line.look
                        && line.roadway == roadway
                    {
                        let ends = [self.pixel(line.places[0]), self.pixel(line.places[1])];
                        let load = loads.get(index).copied();
                        pen.member(self.list, &pen.looks[look], ends, scale, load, roadway);
                    }
                }
            }
        }
    }

    /// The keyboard's: four corners, like nothing else on the board, and edged so that they show on anything.
    fn cursor(&mut self, at: Point) {
        let ink = self.theme.number("ink-width");
        let reach = self.joint_radius() + 6.0 * ink;
        for (width, token) in [(3.2 * ink, "member-outline"), (1.5 * ink, "cursor")] {
            for (x, y) in [(-reach, -reach), (-reach, reach), (reach, -reach), (reach, reach)] {
                for end in [Point::new(x / 2.0, y), Point::new(x, y / 2.0)] {
                    self.list.tile(Tile::line(
                        at + Point::new(x, y),
                        at + end,
                        width,
                        self.theme.color(token),
                    ));
                }
            }
        }
    }

    /// The reach of the member being drawn, and the line of the road.
    fn guides(&mut self, reach: Option<Reach>) {
        let level = &self.view.level.rules;
        let ink = self.theme.number("ink-width");
        if let Some(Reach { centre, radius }) = reach {
            let radius = radius as f32 * self.to_screen.scale();
            let disc = Tile::disc(self.pixel(centre), radius, self.theme.color("reach"));
            self.list.tile(disc.bordered(self.theme.color("ink-faint"), ink / 2.0));
        }
        for pair in level.roads.iter().flat_map(|road| road.windows(2)) {
            self.draw_dashed(
                [0, 1].map(|end| self.pixel(level.joints[pair[end]].at)),
                ink,
                "ink-faint",
            );
        }
    }

    /// Those that no link reaches are hollow, and those between stones are small.
    fn planned_joints(&mut self, geometry: &DesignGeometry) {
        let level = &self.view.level.rules;
        let radius = self.joint_radius();
        let ([paper, rim], ink) = (
            ["paper", "joint"].map(|token| self.theme.color(token)),
            self.theme.number("ink-width"),
        );
        level
            .joints
            .iter()
            .filter(|joint| joint.latch)
            .for_each(|joint| self.latch(self.pixel(joint.at)));
        for joint in geometry.joints.iter().filter(|joint| !joint.is_pinned) {
            let radius = radius * if matches!(joint.end, End::Joint(_)) { 1.0 } else { 0.6 };
            self.list.tile(Tile::disc(self.pixel(joint.place), radius, paper).bordered(rim, ink));
        }
        self.draw_joints(
            geometry.joints.iter().filter(|joint| joint.is_pinned).map(|joint| joint.place),
        );
    }

    fn ghost(&mut self, pen: &MemberPen, ghost: &GhostView) {
        let ink = self.theme.number("ink-width");
        match *ghost {
            GhostView::Members(members) => {
                let pieces = members.iter().filter_map(|member| {
                    Some((self.line(member.ends)?, self.ghost_width(&member.material)))
                });
                self.ghost_members(pen, &pieces.collect::<Vec<_>>());
            }
            GhostView::Stroke { line, material, is_refused } => {
                let stroke = line.map(|end| self.pixel(end));
                let width = self.ghost_width(material);
                if is_refused {
                    self.draw_dashed(stroke, width.min(5.0 * ink), "refused");
                } else {
                    self.ghost_members(pen, &[(stroke, width)]);
                }
            }
            GhostView::Refused(ref lines) => {
                for line in lines {
                    self.draw_dashed(line.map(|end| self.pixel(end)), 2.0 * ink, "refused");
                }
            }
        }
    }

    fn ghost_width(&self, material: &str) -> f32 {
        let metres = self.view.level.materials.get(material).map_or(0.0, |material| material.width);
        (metres * self.to_screen.scale()).max(2.0 * self.theme.number("ink-width"))
    }

    /// Each piece is a line and its width.
    fn ghost_members(&mut self, pen: &MemberPen, pieces: &[([Point; 2], f32)]) {
        let color = self.theme.color("ghost");
        let ink = self.theme.number("ink-width");
        for &([from, to], width) in pieces {
            let line = Tile::line(from, to, width, color).bordered(pen.outline, ink / 2.0);
            self.list.tile(Tile {
                half_size: line.half_size - Point::new(width / 2.0, 0.0),
                radius: ink,
                ..line
            });
        }
        for end in pieces.iter().flat_map(|&(line, _)| line) {
            self.list.tile(
                Tile::disc(end, 0.55 * self.joint_radius(), color).bordered(pen.outline, ink / 2.0),
            );
        }
    }

    /// The figure on the member that the forecast loads most.
    fn overload_badge(&mut self, worst: &[f32]) {
        let loaded =
            self.view.design.members().zip(worst).max_by(|a, b| a.1.abs().total_cmp(&b.1.abs()));
        if let Some(([from, to], ratio)) =
            loaded.and_then(|(member, ratio)| Some((self.line(member.ends)?, ratio.abs())))
        {
            let at = from.lerp(to, 0.5) - Point::new(0.0, 2.0 * self.theme.number("dash"));
            self.draw_badge("percent", ratio.into(), at, ratio >= 1.0);
        }
    }

    /// The level editor's.
    fn handles(&mut self, handles: &HandlesView) {
        let ink = self.theme.number("ink-width");
        let highlight = self.theme.color("highlight");
        let side = Point::splat(1.6 * self.joint_radius());
        for &place in &handles.squares {
            let square =
                Tile::new(Rect::around(self.pixel(place), side), self.theme.color("paper"));
            self.list.tile(square.rounded(ink).bordered(highlight, ink));
        }
        if let Some(drag) = handles.drag {
            self.draw_dashed(drag.map(|end| self.pixel(end)), ink, "highlight");
        }
        for &place in &handles.rings {
            self.list.tile(Tile::ring(
                self.pixel(place),
                self.joint_radius() + 4.0 * ink,
                highlight,
                1.3 * ink,
            ));
        }
    }

    fn gesture(&mut self, marks: GestureMarks) {
        let ink = self.theme.number("ink-width");
        let highlight = self.theme.color("highlight");
        match marks {
            GestureMarks::None => {}
            GestureMarks::Marquee { from, to } => {
                let rect = Rect::holding([self.view.camera.to_screen(from), self.pixel(to)]);
                self.list.tile(Tile::new(rect, highlight.faded(0.1)).bordered(highlight, ink));
            }
            GestureMarks::Rings { origin, aim, is_refused } => {
                self.gesture_ring(origin, "highlight");
                self.gesture_ring(aim, if is_refused { "refused" } else { "highlight" });
            }
        }
    }

    fn gesture_ring(&mut self, place: Option<Vec2>, token: &str) {
        let Some(place) = place else { return };
        let ink = self.theme.number("ink-width");
        let radius = self.joint_radius() + 3.0 * ink;
        let at = self.view.camera.to_screen(place);
        self.list.tile(Tile::ring(at, radius, self.theme.color(token), 1.3 * ink));
    }
}
