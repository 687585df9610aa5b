//! The ground of a day's level, and the anchors in it.

use crate::dice::Dice;

pub(super) type Point = [f64; 2];

/// The most metres between the corners of a cliff, and by which one is out of line.
const CRAG: f64 = 1.1;
const ROUGHNESS: f64 = 0.22;

/// What a gap offers to build from, besides its two edges.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shape {
    Gorge,
    /// One low on each cliff.
    Ledges,
    /// Only the near cliff has one.
    Ledge,
    Island,
    Towers,
    /// Only one bank has one.
    Tower,
    /// One well back on each bank, to hold a mast.
    Backstays,
}

pub(super) struct Land {
    pub(super) span: f64,
    /// The height of the far bank. The near one's is 0.
    pub(super) far_height: f64,
    /// That of the river's bed.
    pub(super) bed: f64,
    /// The two edges come first.
    pub(super) anchors: Vec<Point>,
    pub(super) ground: Vec<Point>,
    /// They stand beside the road.
    pub(super) towers: Vec<Vec<Point>>,
}

/// One of the multiples of `step` from `least` to `most`.
pub(super) fn stepped(dice: &mut Dice, least: f64, most: f64, step: f64) -> f64 {
    least + step * dice.below(((most - least) / step).round() as usize + 1) as f64
}

impl Land {
    pub(super) fn draw(shape: Shape, span: f64, far_height: f64, dice: &mut Dice) -> Self {
        let bed = far_height.min(0.0) - stepped(dice, 7.0, 9.0, 0.5);
        let edges = vec![[0.0, 0.0], [span, far_height]];
        let mut land = Self {
            span,
            far_height,
            bed,
            anchors: edges,
            ground: vec![[0.0, 0.0]],
            towers: Vec::new(),
        };
        let ledge =
            [stepped(dice, 0.5, 1.5, 0.5), far_height.min(0.0) - stepped(dice, 2.0, 4.0, 0.5)];

        if matches!(shape, Shape::Ledges | Shape::Ledge) {
            land.cliff_to([ledge[0] - 0.7, ledge[1] + 0.1], dice);
            land.anchor_at(ledge);
        }
        let foot = dice.between(2.0, 2.8);
        land.cliff_to([foot, bed], dice);
        if shape == Shape::Island {
            let top = [span / 2.0 + stepped(dice, -2.0, 2.0, 1.0), ledge[1]];
            land.ground.push([top[0] - 1.8, bed]);
            land.cliff_to([top[0] - 0.7, top[1] - 0.15], dice);
            land.anchor_at(top);
            land.ground.push([top[0] + 0.7, top[1] - 0.2]);
            land.cliff_to([top[0] + 1.9, bed], dice);
        }
        land.ground.push([span - dice.between(2.0, 2.8), bed]);
        if shape == Shape::Ledges {
            land.cliff_to([span - ledge[0], ledge[1]], dice);
            land.anchors.push([span - ledge[0], ledge[1]]);
            land.ground.push([span - ledge[0] + 0.7, ledge[1] + 0.1]);
        }
        land.cliff_to([span, far_height], dice);

        let height = stepped(dice, 4.0, 7.0, 0.5);
        match shape {
            Shape::Towers => [0, 1].into_iter().for_each(|edge| land.raise_tower(edge, height)),
            Shape::Tower => land.raise_tower(dice.below(2), height + 1.0),
            Shape::Backstays => land.anchors.extend([[-4.0, 0.0], [span + 4.0, far_height]]),
            _ => {}
        }
        land
    }

    fn anchor_at(&mut self, place: Point) {
        self.ground.push(place);
        self.anchors.push(place);
    }

    fn cliff_to(&mut self, to: Point, dice: &mut Dice) {
        let from = self.ground[self.ground.len() - 1];
        let crags = ((to[1] - from[1]).abs() / CRAG).ceil().max(1.0);
        for crag in 1..crags as u32 {
            let share = f64::from(crag) / crags;
            let [x, y] = [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share);
            self.ground.push([
                x + dice.between(-ROUGHNESS, ROUGHNESS),
                y + dice.between(-ROUGHNESS, ROUGHNESS),
            ]);
        }
        self.ground.push(to);
    }

    fn raise_tower(&mut self, edge: usize, height: f64) {
        let [x, y] = self.anchors[edge];
        let x = if edge == 0 { x - 1.0 } else { x + 1.0 };
        let top = y + height - 0.2;
        self.towers.push(vec![[x - 0.65, y], [x + 0.65, y], [x + 0.45, top], [x - 0.45, top]]);
        self.anchors.push([x, y + height]);
    }
}
