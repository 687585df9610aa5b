//! The bridge on the drawing board, and the gesture under way.

use super::Painter;
use super::members::Pen;
use crate::app::Tool;
use crate::workshop::handles;
use skewback_paint::{Point, Rect, Tile};
use skewback_rules::{End, Member};

impl Painter<'_> {
    fn line(&self, ends: [End; 2]) -> Option<[Point; 2]> {
        Some(self.game.level.rules.places(ends)?.map(|place| self.at(place)))
    }

    pub(super) fn plan(&mut self) {
        let (game, editor, geometry, ink) =
            (self.game, &self.game.editor, self.game.geometry(), self.theme.number("ink-width"));
        let worst = game
            .forecaster
            .answer()
            .filter(|_| game.mode() == "build")
            .map_or(&[][..], |forecast| &forecast.worst);
        self.guides();
        self.planned_solids(&geometry.stones, worst);
        for line in geometry.lines.iter().skip(geometry.members) {
            self.dashed(line.places.map(|end| self.at(end)), 2.0 * ink, "refused");
        }
        let selected = geometry
            .lines
            .iter()
            .filter(|line| editor.selection.contains(&line.ends))
            .map(|line| line.places);
        let pointed = editor.pointed.and_then(|ends| game.level.rules.places(ends));
        self.highlight(
            selected.chain(pointed),
            if editor.tool == Tool::Erase { "refused" } else { "highlight" },
        );

        self.anchors();
        let (pen, scale) = (Pen::new(game), self.view.scale());

        for roadway in [false, true] {
            for (lines, worst) in [(&geometry.fixtures, &[][..]), (&geometry.lines, worst)] {
                for (index, line) in
                    lines.iter().enumerate().filter(|(_, line)| line.roadway == roadway)
                {
                    let (Some(look), ends) =
                        (line.look, [self.at(line.places[0]), self.at(line.places[1])])
                    else {
                        continue;
                    };
                    pen.member(
                        self.list,
                        &pen.looks[look],
                        ends,
                        scale,
                        worst.get(index).copied(),
                        roadway,
                    );
                }
            }
        }
        self.ghost(&pen);
        self.planned_joints();
        self.overload_badge(worst);
        if game.is_siting {
            self.handles();
        } else {
            self.gesture();
            self.list.opacity = if game.is_reworked { 0.4 } else { 1.0 };
            game.trouble().into_iter().for_each(|place| _ = self.ring(self.at(place), 0.8));
            self.list.opacity = 1.0;
        }
        editor.cursor.into_iter().for_each(|cursor| self.cursor(self.at(cursor)));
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
    fn guides(&mut self) {
        let (game, level, theme, ink) =
            (self.game, &self.game.level.rules, self.theme, self.theme.number("ink-width"));
        let origin = game
            .editor
            .origin()
            .filter(|_| game.editor.tool == Tool::Draw)
            .and_then(|origin| level.place(origin));
        if let (Some(from), Some(material)) = (origin, level.material(&game.material)) {
            let reach = Tile::disc(
                self.at(from),
                material.longest as f32 * self.view.scale(),
                theme.color("reach"),
            );
            self.list.tile(reach.bordered(theme.color("ink-faint"), ink / 2.0));
        }
        for pair in level.roads.iter().flat_map(|road| road.windows(2)) {
            self.dashed([0, 1].map(|end| self.at(level.joints[pair[end]].at)), ink, "ink-faint");
        }
    }

    /// Those that no link reaches are hollow, and those between stones are small.
    fn planned_joints(&mut self) {
        let (level, geometry, radius) =
            (&self.game.level.rules, self.game.geometry(), self.joint_radius());
        let ([paper, rim], ink) = (
            ["paper", "joint"].map(|token| self.theme.color(token)),
            self.theme.number("ink-width"),
        );
        level
            .joints
            .iter()
            .filter(|joint| joint.latch)
            .for_each(|joint| self.latch(self.at(joint.at)));
        for joint in geometry.joints.iter().filter(|joint| !joint.is_pinned) {
            let radius = radius * if matches!(joint.end, End::Joint(_)) { 1.0 } else { 0.6 };
            self.list.tile(Tile::disc(self.at(joint.place), radius, paper).bordered(rim, ink));
        }
        self.joints(
            geometry.joints.iter().filter(|joint| joint.is_pinned).map(|joint| joint.place),
        );
    }

    fn ghost(&mut self, pen: &Pen) {
        let Some(ghost) = &self.game.editor.ghost else { return };
        let (color, ink) = (self.theme.color("ghost"), self.theme.number("ink-width"));
        let width = |id: &str| {
            self.game
                .level
                .materials
                .get(id)
                .map_or(0.0, |material| material.width * self.view.scale())
                .max(2.0 * ink)
        };
        let stroke = ghost.line.map(|end| self.at(end));
        let pieces = match &ghost.change {
            Ok([added, _]) if added.is_empty() => vec![(stroke, width(&self.game.material))],
            Ok([added, _]) => added
                .iter()
                .filter_map(|Member { material, ends, .. }| {
                    Some((self.line(*ends)?, width(material)))
                })
                .collect(),
            Err(_) if self.game.editor.tool == Tool::Paste => {
                let game = self.game;
                return game.carried(ghost.line[1]).for_each(|line| {
                    self.dashed(line.map(|end| self.at(end)), 2.0 * ink, "refused")
                });
            }
            Err(_) => {
                return self.dashed(stroke, width(&self.game.material).min(5.0 * ink), "refused");
            }
        };
        for &([from, to], width) in &pieces {
            let line = Tile::line(from, to, width, color).bordered(pen.outline, ink / 2.0);
            self.list.tile(Tile {
                half_size: line.half_size - Point::new(width / 2.0, 0.0),
                radius: ink,
                ..line
            });
        }
        for end in pieces.into_iter().flat_map(|(line, _)| line) {
            self.list.tile(
                Tile::disc(end, 0.55 * self.joint_radius(), color).bordered(pen.outline, ink / 2.0),
            );
        }
    }

    /// The figure on the member that the forecast loads most.
    fn overload_badge(&mut self, worst: &[f32]) {
        let loaded = self
            .game
            .session
            .design()
            .members()
            .zip(worst)
            .max_by(|a, b| a.1.abs().total_cmp(&b.1.abs()));
        if let Some(([from, to], ratio)) =
            loaded.and_then(|(member, ratio)| Some((self.line(member.ends)?, ratio.abs())))
        {
            let at = from.lerp(to, 0.5) - Point::new(0.0, 2.0 * self.theme.number("dash"));
            self.badge(
                "percent",
                ratio.into(),
                at,
                if ratio >= 1.0 { ["refused", "paper"] } else { ["paper", "ink"] },
            );
        }
    }

    /// The level editor's.
    fn handles(&mut self) {
        let (game, ink, highlight) =
            (self.game, self.theme.number("ink-width"), self.theme.color("highlight"));
        let (selected, side) = (game.selected_handle(), Point::splat(1.6 * self.joint_radius()));
        for handle in handles(&game.level)
            .into_iter()
            .filter(|handle| !matches!(handle.kind, "anchor" | "joint"))
        {
            self.list.tile(
                Tile::new(Rect::around(self.at(handle.place), side), self.theme.color("paper"))
                    .rounded(ink)
                    .bordered(highlight, ink),
            );
        }
        let aim = game
            .workshop
            .as_ref()
            .filter(|workshop| workshop.is_dragging || workshop.adding.is_some())
            .and(game.site_aim());
        if let Some((handle, aim)) = selected
            .as_ref()
            .zip(aim)
            .filter(|_| game.workshop.as_ref().is_some_and(|workshop| workshop.is_dragging))
        {
            self.dashed([handle.place, aim].map(|end| self.at(end)), ink, "highlight");
        }
        for place in [selected, game.pointed_handle()]
            .into_iter()
            .flatten()
            .map(|handle| handle.place)
            .chain(aim)
        {
            self.list.tile(Tile::ring(
                self.at(place),
                self.joint_radius() + 4.0 * ink,
                highlight,
                1.3 * ink,
            ));
        }
    }

    fn gesture(&mut self) {
        let (game, editor, ink, highlight) = (
            self.game,
            &self.game.editor,
            self.theme.number("ink-width"),
            self.theme.color("highlight"),
        );
        let [origin, aim] = [editor.origin(), editor.aim]
            .map(|end| game.level.rules.place(end?).map(|place| game.camera.to_screen(place)));
        match (editor.tool, origin.zip(game.raw_aim())) {
            (Tool::Select, Some((from, to))) => self.list.tile(
                Tile::new(Rect::holding([from, self.at(to)]), highlight.faded(0.1))
                    .bordered(highlight, ink),
            ),
            (Tool::Select | Tool::Erase | Tool::Change, _) => {}
            _ => {
                let is_refused = editor.ghost.as_ref().is_some_and(|ghost| ghost.change.is_err());
                for (at, color) in [
                    (origin, highlight),
                    (aim, if is_refused { self.theme.color("refused") } else { highlight }),
                ] {
                    at.into_iter().for_each(|at| {
                        self.list.tile(Tile::ring(
                            at,
                            self.joint_radius() + 3.0 * ink,
                            color,
                            1.3 * ink,
                        ))
                    });
                }
            }
        }
    }
}
