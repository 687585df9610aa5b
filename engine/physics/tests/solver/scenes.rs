//! Structures that the tests and the benchmark share.

use skewback_physics::{Link, Node, Vec2, World, WorldBuilder};

pub(crate) const GRAVITY: f64 = 9.81;
const BAYS_TO_A_SPAN: usize = 12;

#[derive(Clone, Debug, Default)]
pub(crate) struct Scene {
    pub(crate) nodes: Vec<Node>,
    pub(crate) links: Vec<Link>,
}

impl Scene {
    /// A steel Warren truss of 2 m bays with a pier every 24 m, and four links to a bay.
    ///
    /// Every 48 m it turns back on itself, on the other side of its deck. So it is one structure however long, yet
    /// stays near the origin, where engines that work in `f32` can resolve its stretch.
    pub(crate) fn viaduct(bays: usize) -> Self {
        let mut scene = Self::default();
        let lap = 2 * BAYS_TO_A_SPAN;
        let along =
            |bay: f64| 2.0 * ((bay % (2 * lap) as f64 - lap as f64).abs() - BAYS_TO_A_SPAN as f64);
        for bay in 0..=bays {
            scene.nodes.push(
                Node::new(Vec2::new(-along(bay as f64), 0.0), 400.0)
                    .fixed(bay % BAYS_TO_A_SPAN == 0 || bay == bays),
            );
        }
        for bay in 0..bays {
            let top = scene.nodes.len();
            scene.nodes.push(Node::new(
                Vec2::new(
                    -along(bay as f64 + 0.5),
                    if (bay / lap).is_multiple_of(2) { 1.7 } else { -1.7 },
                ),
                15.0,
            ));
            scene.links.extend([
                Link::new(bay, bay + 1, 1e8).roadway(true),
                Link::new(bay, top, 5e7),
                Link::new(top, bay + 1, 5e7),
            ]);
            scene.links.extend((bay > 0).then(|| Link::new(top - 1, top, 1e8)));
        }
        scene
    }

    /// A wall of 1 m squares, each with both diagonals, held at its two lower corners.
    pub(crate) fn slab(columns: usize, rows: usize) -> Self {
        let mut scene = Self::default();
        for index in 0..columns * rows {
            let (column, row) = (index / rows, index % rows);
            let place = Vec2::new(column as f64 - columns as f64 / 2.0, row as f64);
            scene.nodes.push(
                Node::new(place, 100.0).fixed(row == 0 && (column == 0 || column == columns - 1)),
            );
            let earlier = [
                (row > 0, 1),
                (column > 0, rows),
                (column > 0 && row > 0, rows + 1),
                (column > 0 && row < rows - 1, rows - 1),
            ];
            scene.links.extend(
                earlier
                    .into_iter()
                    .filter(|&(exists, _)| exists)
                    .map(|(_, back)| Link::new(index - back, index, 1e8)),
            );
        }
        scene
    }

    pub(crate) fn damped(mut self, damping: f64) -> Self {
        self.nodes.iter_mut().for_each(|node| node.damping = damping);
        self
    }

    /// The same structure, with its nodes and links in another order.
    pub(crate) fn shuffled(mut self, seed: u64) -> Self {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut places = Vec::from_iter(0..self.nodes.len());
        random.shuffle(&mut places);
        random.shuffle(&mut self.links);
        self.nodes
            .clone()
            .into_iter()
            .zip(&places)
            .for_each(|(node, &place)| self.nodes[place] = node);
        self.links.iter_mut().for_each(|link| link.ends = link.ends.map(|end| places[end]));
        self
    }

    pub(crate) fn builder(&self) -> WorldBuilder {
        let mut builder = WorldBuilder::new();
        for &node in &self.nodes {
            builder.add_node(node).unwrap();
        }
        for &link in &self.links {
            builder.add_link(link).unwrap();
        }
        builder
    }

    pub(crate) fn world(&self) -> World {
        let mut world = self.builder().build().unwrap();
        world.set_gravity(GRAVITY).unwrap();
        world
    }

    pub(crate) fn rest_length(&self, link: &Link) -> f64 {
        (self.nodes[link.ends[0]].position - self.nodes[link.ends[1]].position).length()
    }

    /// Hooke's law, from the nodes' places alone.
    pub(crate) fn force(&self, link: &Link, places: &[Vec2]) -> f64 {
        let force = link.ea
            * ((places[link.ends[0]] - places[link.ends[1]]).length() / self.rest_length(link)
                - 1.0);
        if link.cable { force.max(0.0) } else { force }
    }

    /// The greatest force left over on any free node, as a share of the greatest in any link. It is zero only
    /// at a true equilibrium, whatever found it.
    pub(crate) fn imbalance(&self, places: &[Vec2]) -> f64 {
        let mut left =
            Vec::from_iter(self.nodes.iter().map(|node| Vec2::new(0.0, -GRAVITY * node.mass)));
        let mut greatest: f64 = 0.0;
        for link in &self.links {
            let ([a, b], force) = (link.ends, self.force(link, places));
            let pull = (places[b] - places[a]) * (force / (places[b] - places[a]).length());
            (left[a], left[b], greatest) =
                (left[a] + pull, left[b] - pull, greatest.max(force.abs()));
        }
        left.iter()
            .zip(&self.nodes)
            .filter(|(_, node)| !node.fixed)
            .map(|(force, _)| force.length())
            .fold(0.0, f64::max)
            / greatest
    }
}

pub(crate) fn places(world: &World) -> Vec<Vec2> {
    (0..world.node_count()).map(|node| world.position(node)).collect()
}

pub(crate) fn run(world: &mut World, steps: u32) {
    (0..steps).for_each(|_| world.step());
}
