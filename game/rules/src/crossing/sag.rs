//! How far whatever is driven on has dropped.

use super::Crossing;
use skewback_physics::STATIONS;

impl Crossing {
    /// The greatest drop of any roadway, or of any stone that a wheel has been on, in metres.
    pub(super) fn current_sag(&self) -> f64 {
        let joints = self.structure.road_nodes.iter().map(|&node| self.sag_at(node));
        let road = self.world.bent_links().filter(|&bar| self.structure.bars[bar].link.roadway);
        let between_joints = road.map(|bar| self.sag_along(bar));
        let stones = self.driven_stones.iter().map(|&body| self.drop_of(body));
        joints.chain(between_joints).chain(stones).fold(0.0, f64::max)
    }

    /// Metres that a node is below where it was built.
    pub(super) fn sag_at(&self, node: usize) -> f64 {
        self.structure.nodes[node].y - self.world.position(node).y
    }

    /// The same for the lowest point of a bar.
    pub(super) fn sag_along(&self, bar: usize) -> f64 {
        let [at_a, at_b] = self.structure.bars[bar].link.ends.map(|node| self.sag_at(node));
        let [a, b] = self.current_ends(bar);
        let downward = (b - a).unit().x;
        let deflections = self.world.bend(bar).unwrap_or_default().deflections;
        let mut sag = f64::MIN;
        for (station, deflection) in deflections.into_iter().enumerate() {
            let share = station as f64 / (STATIONS - 1) as f64;
            sag = sag.max(at_a + (at_b - at_a) * share + deflection * downward);
        }
        sag
    }

    /// The same for a solid.
    pub(super) fn drop_of(&self, body: usize) -> f64 {
        self.structure.solids[body].centre.y - self.world.body(body).position.y
    }

    /// Notes the masonry that wheels stand on.
    pub(super) fn find_driven_stones(&mut self) {
        if self.structure.solids.is_empty() || !self.level.edition.switches().bears_between_joints {
            return;
        }
        let units: usize = self.level.traffic.iter().map(|traffic| traffic.units.len()).sum();
        let first_unit = self.structure.solids.len();
        for body in first_unit..first_unit + units {
            for stone in self.world.wheels(body).filter_map(|wheel| wheel.on_body) {
                if self
                    .structure
                    .solids
                    .get(stone)
                    .is_some_and(|solid| solid.block.mortar.is_some())
                {
                    self.driven_stones.insert(stone);
                }
            }
        }
    }
}
