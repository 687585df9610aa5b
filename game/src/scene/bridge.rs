//! Members, joints, the ghost and the marks of breaks.

use super::Painter;
use crate::app::{Game, Pose};
use crate::content::{Material, Texture};
use skewback_paint::{Color, DisplayList, Pattern, Point, Rect, Tile, Transform};
use skewback_rules::Member;
use skewback_ui::Theme;

/// Steps over which a break's ring closes in and its sparks fly.
const BURST_STEPS: f32 = 24.0;
const SPARKS: u8 = 8;
/// The share of a broken member's length that is left on each joint.
const STUB: f32 = 0.3;

/// The colour of a load, where 1 breaks the member.
pub(crate) fn gauge(game: &Game, ratio: f32) -> Color {
    let tokens = if game.saves.settings().safe_gauge {
        ["safe-gauge-low", "safe-gauge-middle", "safe-gauge-high"]
    } else {
        ["gauge-low", "gauge-middle", "gauge-high"]
    };
    let ([low, middle, high], ratio) = (tokens.map(|token| game.theme().color(token)), ratio.abs().min(1.0));
    if ratio < 0.5 { low.mix(middle, 2.0 * ratio) } else { middle.mix(high, 2.0 * ratio - 1.0) }
}

/// The `material` slot shows a length of the material that its value names.
pub(crate) fn draw_slot(game: &Game, list: &mut DisplayList, _slot: &str, value: &str, rect: Rect) {
    if let Some(material) = game.content.materials.get(value) {
        let scale = rect.size().y / game.theme().number("road-width").max(material.width);
        let inset = Point::new(rect.size().y / 2.0, 0.0);
        list.tile(bar(
            game.theme(),
            material,
            [rect.at(0.0, 0.5) + inset, rect.at(1.0, 0.5) - inset],
            scale,
            game.theme().color(&material.color),
        ));
    }
}

/// `scale` is pixels to a metre.
fn bar(theme: &Theme, material: &Material, [from, to]: [Point; 2], scale: f32, color: Color) -> Tile {
    let width = (material.width * scale).max(theme.number("least-member-width"));
    let edge = theme.number("member-edge").min(width / 4.0);
    let tile = Tile::line(from, to, width + edge, color).bordered(theme.color("member-outline"), edge);
    match material.texture {
        Texture::Plain => tile,
        Texture::Riveted => tile.patterned(Pattern::Dots, theme.color("member-marks"), 1.5 * width),
        Texture::Twisted => tile.patterned(Pattern::Hatch, theme.color("member-marks"), 1.8 * width),
    }
}

impl Painter<'_> {
    fn joint_radius(&self) -> f32 {
        self.metres("joint-radius").max(self.theme.number("least-joint-radius"))
    }

    fn member(&mut self, member: &Member, ends: [Point; 2], ratio: Option<f32>) {
        let Some(material) = self.game.content.materials.get(&member.material) else { return };
        let (theme, mut scale) = (self.theme, self.view.scale());
        if self.game.level.rules.is_roadway(member.ends) {
            let road = Tile::line(
                ends[0],
                ends[1],
                self.metres("road-width"),
                theme.color(if ratio.is_some() { "road" } else { "planned-road" }),
            );
            self.list.tile(road);
            scale *= (theme.number("road-width") * 0.55 / material.width).min(1.0);
        }
        let tile = bar(
            theme,
            material,
            ends,
            scale,
            ratio.map_or(theme.color(&material.color), |ratio| gauge(self.game, ratio)),
        );
        // Bands say "near its limit" to those who cannot tell by colour.
        let is_strained = ratio.is_some_and(|ratio| ratio.abs() >= theme.number("strained"));
        self.list.tile(if is_strained {
            tile.patterned(Pattern::Hatch, theme.color("member-outline"), 4.0 * tile.half_size.y.max(2.0))
        } else {
            tile
        });
    }

    /// Roadway goes last, so that it runs unbroken in front of the truss.
    fn members_in_order(&self) -> Vec<(usize, Member)> {
        let mut members = Vec::from_iter(self.game.shown().design().members().cloned().enumerate());
        members.sort_by_key(|(_, member)| self.game.level.rules.is_roadway(member.ends));
        members
    }

    fn anchors(&mut self) {
        let radius = self.joint_radius();
        for joint in self.game.level.rules.joints.iter().filter(|joint| joint.fixed) {
            let at = self.at(joint.at);
            for (size, lift, token) in [(1.25, 0.45, "member-outline"), (1.0, 0.0, "anchor")] {
                let placed = Transform::new(at - Point::new(0.0, lift * radius), size * radius).scaled(1.0, -1.0);
                self.list.shape(&self.scenery.anchor, placed, self.theme.color(token));
            }
        }
    }

    fn joint(&mut self, at: Point) {
        let (radius, dark) = (self.joint_radius(), self.theme.color("member-outline"));
        self.list.tile(Tile::disc(at, radius, self.theme.color("joint")).bordered(dark, radius / 4.0));
        self.list.tile(Tile::disc(at, radius * 0.3, dark));
    }

    pub(super) fn standing_bridge(&mut self, pose: &Pose) {
        let Some(crossing) = self.game.shown().crossing() else { return };
        self.anchors();
        for (index, member) in self.members_in_order() {
            let [Some(a), Some(b)] = member.ends.map(|joint| pose.joints[joint].map(|at| self.at(at))) else {
                continue;
            };
            match crossing.ratio(index) {
                Some(ratio) => self.member(&member, [a, b], Some(ratio as f32)),
                None => {
                    let stub =
                        (b - a).unit() * (STUB * self.game.level.rules.length(member.ends) as f32 * self.view.scale());
                    let droop = Point::new(0.0, stub.length() / 4.0);
                    [[a, a + stub + droop], [b, b - stub + droop]]
                        .into_iter()
                        .for_each(|ends| self.member(&member, ends, Some(1.0)));
                }
            }
        }
        for (joint, now) in self.game.level.rules.joints.iter().zip(&pose.joints) {
            now.or(joint.fixed.then_some(joint.at)).into_iter().for_each(|at| self.joint(self.at(at)));
        }
    }

    pub(super) fn break_marks(&mut self) {
        let Some(crossing) = self.game.shown().crossing() else { return };
        let (theme, radius) = (self.theme, self.metres("break-radius").max(2.0 * self.joint_radius()));
        for mark in crossing.marks() {
            let age = if self.game.reduced_motion() || crossing.is_finished() {
                1.0
            } else {
                ((crossing.steps() - mark.step) as f32 / BURST_STEPS).min(1.0)
            };
            let (at, radius, width) =
                (self.at(mark.place), radius * (1.0 + (1.0 - age).powi(3)), theme.number("break-width"));
            self.list.tile(Tile::ring(at, radius + width / 3.0, theme.color("break-edge"), width * 5.0 / 3.0));
            self.list.tile(Tile::ring(at, radius, theme.color("break"), width));
            for spark in 0..SPARKS {
                let way = Point::from_angle(f32::from(spark) * 2.4 + mark.step as f32) * (radius * (0.6 + 2.0 * age));
                self.list.tile(Tile::line(
                    at + way,
                    at + way * 1.2,
                    width / 1.5,
                    theme.color("spark").faded(1.0 - age),
                ));
            }
        }
    }

    pub(super) fn planned_bridge(&mut self) {
        let (game, theme, joints) = (self.game, self.theme, &self.game.level.rules.joints);
        let (design, radius, pen, dash) =
            (game.shown().design(), self.joint_radius(), theme.number("ink-width"), theme.number("dash"));
        let ends = |ends: [usize; 2]| ends.map(|joint| game.camera.to_screen(joints[joint].at));
        let dashed = |[from, to]: [Point; 2], width: f32, token: &str| {
            Tile::line(from, to, width, Color::CLEAR).patterned(Pattern::Dashes, theme.color(token), dash)
        };
        let origin = game.tool.origin().filter(|_| game.mode() == "build");
        if let (Some(from), Some(material)) = (origin, game.level.rules.material(&game.material)) {
            let reach =
                Tile::disc(self.at(joints[from].at), material.longest as f32 * self.view.scale(), theme.color("reach"));
            self.list.tile(reach.bordered(theme.color("ink-faint"), pen / 2.0));
        }
        for pair in game.level.rules.roads.iter().flat_map(|road| road.windows(2)) {
            self.list.tile(dashed(ends([pair[0], pair[1]]), pen, "ink-faint"));
        }
        for member in design.set_aside().filter(|member| member.ends[1] < joints.len()) {
            self.list.tile(dashed(ends(member.ends), 2.0 * pen, "refused"));
        }
        if let Some([from, to]) = game.pointed_member().map(ends) {
            self.list.tile(Tile::line(
                from,
                to,
                self.metres("road-width") + 4.0 * pen,
                theme.color("highlight").faded(0.45),
            ));
        }
        self.anchors();
        for (_, member) in self.members_in_order() {
            self.member(&member, ends(member.ends), None);
        }
        let ghost = game.ghost();
        if let (Some(ghost), Some(material)) = (&ghost, game.content.materials.get(&game.material)) {
            let line = [self.at(joints[ghost.from].at), self.at(ghost.to)];
            let allowed = bar(theme, material, line, self.view.scale(), theme.color("ghost"));
            self.list.tile(if ghost.quote.is_ok() {
                allowed
            } else {
                dashed(line, 2.0 * allowed.half_size.y, "refused")
            });
        }

        let mut used = vec![false; joints.len()];
        design.members().flat_map(|member| member.ends).for_each(|joint| used[joint] = true);
        for (joint, used) in joints.iter().zip(used) {
            if used || joint.fixed {
                self.joint(self.at(joint.at));
            } else {
                self.list.tile(
                    Tile::disc(self.at(joint.at), radius, theme.color("paper")).bordered(theme.color("joint"), pen),
                );
            }
        }
        for joint in origin.into_iter().chain(game.target()) {
            let refused = Some(joint) != origin && ghost.as_ref().is_some_and(|ghost| ghost.quote.is_err());
            self.list.tile(Tile::ring(
                self.at(joints[joint].at),
                radius + 4.0 * pen,
                theme.color(if refused { "refused" } else { "highlight" }),
                1.5 * pen,
            ));
        }
    }
}
